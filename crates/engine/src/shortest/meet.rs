//! The exact search: levels of whole moves, from the start and from the goal, until they meet.
//!
//! A shortest solution of `f + g` moves has a position on level `f` from the start that is on level `g` from the goal.
//! So while the two last levels share none, the lower bound rises with each level.

use pegsol_rules::{Goal, Jump, Position, Problem};

use super::Geometry;
use super::chains::End;
use crate::frontier::{Frontier, Sink};
use crate::key::Key;
use crate::mover::{Images, wins};
use crate::pruner::{LEARNING, Pruner, Spare};
use crate::sweep::Table;
use crate::{Budget, Limit, Stage};

/// A new level drops the positions of this many earlier ones. Others are few, and do no harm.
const LEVELS_COMPARED: usize = 3;

/// The search from one end.
struct Side<const N: usize> {
    end: End,
    /// By the number of moves.
    levels: Vec<Frontier<N>>,
    pruner: Pruner,
}

pub struct Meet<'a, const N: usize> {
    geometry: &'a Geometry<'a, N>,
    /// From the start; and from the goal, unless that is met by too many positions to list.
    sides: Vec<Side<N>>,
    /// The positions that lie on a solution, if they are known.
    pub table: Option<Table>,
}

/// What one more level showed.
pub enum Step {
    /// A shortest solution.
    Met(Vec<Jump>),
    /// No solution has [`Meet::moves`] or fewer.
    Apart,
    /// None has the most moves that were allowed, or fewer.
    Exhausted,
}

impl<'a, const N: usize> Meet<'a, N> {
    /// The start must not meet the goal.
    pub fn new(geometry: &'a Geometry<'a, N>, budget: &Budget) -> Result<Self, Limit> {
        let Geometry { problem, mover, .. } = geometry;
        let side = |end, first: &[Position], towards: &Problem| {
            let levels = vec![Frontier::of(first.iter().map(|&position| (mover.least(position), ())), budget)?];
            Ok::<_, Limit>(Side { end, levels, pruner: Pruner::new(towards) })
        };
        let mut sides = vec![side(End::Start, &[problem.start()], problem)?];
        if let Some(reversed) = geometry.reversed.first() {
            sides.push(side(End::Goal, &geometry.reversed.iter().map(Problem::start).collect::<Vec<_>>(), reversed)?);
        }
        Ok(Self { geometry, sides, table: None })
    }

    /// The moves that the two sides have made between them.
    pub fn moves(&self) -> usize {
        self.sides.iter().map(|side| side.levels.len() - 1).sum()
    }

    /// The positions from which the next level will be made.
    pub fn next_size(&self) -> usize {
        self.sides.iter().map(|side| side.last().len()).min().unwrap_or(0)
    }

    /// Adds a level to the smaller side, with the positions that may lie on a solution of at most `most_moves`.
    pub fn step(&mut self, most_moves: usize, budget: &Budget) -> Result<Step, Limit> {
        let (geometry, smaller) =
            (self.geometry, self.sides.iter().position(|s| s.last().len() == self.next_size()).unwrap_or(0));
        budget.report(Stage::Layers, self.moves(), most_moves);
        let is_last = self.moves() + 1 == most_moves;
        if self.table.is_none() {
            let Side { levels, pruner, .. } = &mut self.sides[smaller];
            let last = &levels[levels.len() - 1];
            pruner.learn(
                last.iter().map(|entry| entry.0),
                last.len(),
                4 * LEARNING * last.len() as u64,
                &geometry.mover,
                budget,
            )?;
        }
        let (side, other) = (&self.sides[smaller], self.sides.get(1 - smaller));
        let wins = wins(geometry.problem.goal());
        let across = |pegs| geometry.mover.least_of(geometry.mover.complement(pegs));
        let meets = |pegs| other.map_or_else(|| wins(pegs), |other| other.last().get(across(pegs)).is_some());

        // The last level would be the largest. Only those of its positions that may meet are kept.
        let sieve = other
            .filter(|_| is_last)
            .map(|other| Sieve::new(other.last().iter().map(|e| across(e.0)), other.last().len(), budget));
        let grower = Grower {
            geometry,
            side,
            table: self.table.as_ref(),
            moves_left: most_moves - side.levels.len(),
            sieve: sieve.transpose()?,
        };
        let mut next = side.last().expand(budget, |pegs, (), sink| grower.grow(pegs, sink))?;
        budget.add_work(300 * side.last().len() as u64);
        next.retain(budget, |pegs, ()| {
            side.levels.iter().rev().take(LEVELS_COMPARED).all(|level| level.get(pegs).is_none())
        })?;
        let met = next.summarise(budget, |entries| entries.iter().map(|entry| entry.0).find(|&pegs| meets(pegs)))?;
        let step = if next.is_empty() || is_last { Step::Exhausted } else { Step::Apart };
        let end = side.end;
        self.sides[smaller].levels.push(next);
        let Some(pegs) = met.into_iter().flatten().min() else { return Ok(step) };
        let middle = if end == End::Start { pegs } else { geometry.mover.complement(pegs) };
        Ok(Step::Met(self.through(middle.position())))
    }

    /// The solution through a position that is on both last levels.
    fn through(&self, middle: Position) -> Vec<Jump> {
        let board = self.geometry.problem.board();
        let mut jumps = self.sides[0].way_back(self.geometry, middle);
        jumps.reverse();
        jumps.extend(self.sides.iter().skip(1).flat_map(|side| side.way_back(self.geometry, board.complement(middle))));
        jumps
    }
}

impl<const N: usize> Side<N> {
    fn last(&self) -> &Frontier<N> {
        &self.levels[self.levels.len() - 1]
    }

    /// The jumps from a position of the last level back to the first, in that order.
    fn way_back(&self, geometry: &Geometry<N>, mut position: Position) -> Vec<Jump> {
        let (board, mut way) = (geometry.problem.board(), Vec::new());
        let links = |later: &Jump, earlier: &Jump| {
            if self.end == End::Start { earlier.to == later.from } else { earlier.from == later.to }
        };
        for level in self.levels.iter().rev().skip(1) {
            let mut open = vec![(position, Vec::new())];
            let (found, chain) = loop {
                let (at, chain): (Position, Vec<Jump>) =
                    open.pop().expect("a position has a parent on the level before");
                if level.get(geometry.mover.least(at)).is_some() {
                    break (at, chain);
                }
                let earlier = board
                    .legal_jumps(board.complement(at))
                    .filter(|jump| chain.last().is_none_or(|later| links(later, jump)));
                open.extend(earlier.map(|jump| (jump.toggle(at), [&chain[..], &[jump]].concat())));
            };
            position = found;
            way.extend(chain);
        }
        way
    }
}

/// Makes the children of one level.
struct Grower<'a, const N: usize> {
    geometry: &'a Geometry<'a, N>,
    side: &'a Side<N>,
    table: Option<&'a Table>,
    /// The moves that a child may still take.
    moves_left: usize,
    sieve: Option<Sieve>,
}

impl<const N: usize> Grower<'_, N> {
    #[inline(always)]
    fn grow(&self, pegs: Key<N>, sink: &mut Sink<N, ()>) {
        let (images, spare) =
            (self.geometry.mover.images(pegs), self.side.pruner.spare(pegs).filter(|_| self.table.is_none()));
        self.geometry.mover.jumps(pegs, |jump| self.play(&images, &spare, jump, sink));
    }

    /// Adds the position after a jump, and those that the same peg can go on to.
    fn play(&self, images: &Images<N>, spare: &Option<Spare>, jump: usize, sink: &mut Sink<N, ()>) {
        let (Geometry { mover, bound, chains, .. }, Side { end, pruner, .. }) = (self.geometry, self.side);
        let pegs = images.original() ^ mover.line(jump);
        let position = if *end == End::Start { pegs } else { mover.complement(pegs) };
        if !pruner.allows(spare, jump)
            || self.table.is_some_and(|table| !table.contains_word(position.0[0]))
            || sink.is_stopped()
        {
            return;
        }
        let least = mover.least_after(images, jump);
        let needs = || if *end == End::Start { bound.to_goal(position) } else { bound.since_start(position) };
        if self.sieve.as_ref().map_or_else(|| needs() <= self.moves_left, |sieve| sieve.may_hold(least)) {
            sink.add(least, ());
        }
        let mut onwards = chains[*end as usize].after(jump, pegs).peekable();
        if onwards.peek().is_some() {
            let (images, spare) = (mover.images(pegs), pruner.after(spare, jump));
            onwards.for_each(|next| self.play(&images, &spare, next, sink));
        }
    }
}

/// A set of hashes, which holds each of its keys and a few in a hundred of all others.
struct Sieve {
    words: Vec<u64>,
    _memory: crate::budget::Reservation,
}

impl Sieve {
    fn new<const N: usize>(keys: impl Iterator<Item = Key<N>>, count: usize, budget: &Budget) -> Result<Self, Limit> {
        let words = (count / 8).next_power_of_two();
        let mut sieve = Self { _memory: budget.reserve(8 * words)?, words: vec![0; words] };
        for key in keys {
            let (word, bits) = sieve.place(key);
            sieve.words[word] |= bits;
        }
        Ok(sieve)
    }

    #[inline(always)]
    fn place<const N: usize>(&self, key: Key<N>) -> (usize, u64) {
        let hash = key.hash();
        ((hash >> 20) as usize & (self.words.len() - 1), 1 << (hash >> 58) | 1 << (hash >> 52 & 63))
    }

    #[inline(always)]
    fn may_hold<const N: usize>(&self, key: Key<N>) -> bool {
        let (word, bits) = self.place(key);
        self.words[word] & bits == bits
    }
}

/// The problems from each winning position's complement, if they are few.
pub fn reversals(problem: &Problem) -> Vec<Problem> {
    match problem.goal() {
        Goal::Any => problem
            .finishes()
            .into_iter()
            .filter_map(|hole| problem.with_goal(Goal::Exact(hole.into())).reversed())
            .collect(),
        _ => problem.reversed().into_iter().collect(),
    }
}
