//! Counts solutions and games, by carrying the number of ways to each position from layer to layer.
//!
//! A position that stands for an orbit carries the ways to all of its images.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use pegsol_rules::{Goal, Jump, Problem};

use crate::frontier::{Frontier, Sink, Value};
use crate::key::{Key, at_width};
use crate::mover::{Mover, wins};
use crate::wide::Wide;
use crate::winning::Winning;
use crate::{Budget, Limit, Stage};

/// Enough words for 1,023 choices among 8,192 jumps.
const WIDEST: usize = 208;

/// The ways to win. A solution ends when it first meets the goal.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Solutions {
    /// The sequences of jumps.
    pub count: BigUint,
    /// The chance of playing one, if each legal jump is equally likely.
    pub chance: f64,
}

/// The ways to a position, and the chance that random play comes there.
#[derive(Clone, Copy, Default)]
struct Ways<const W: usize>(Wide<W>, f64);

impl<const W: usize> Value for Ways<W> {
    #[inline(always)]
    fn merge(&mut self, other: Self) {
        self.0.add(other.0);
        self.1 += other.1;
    }
}

/// The games to count: those that win, or else all.
struct Walk<'a, const N: usize> {
    problem: &'a Problem,
    mover: Mover<N>,
    winning: Option<Winning<N>>,
}

impl<'a, const N: usize> Walk<'a, N> {
    fn new(problem: &'a Problem, winning: Option<Winning<N>>) -> Self {
        Self { problem, mover: Mover::new(problem.board(), &problem.symmetries()), winning }
    }

    /// The test of whether a game ends at a position.
    fn ends(&self) -> impl Fn(Key<N>) -> bool + Copy {
        let wins = wins(self.problem.goal());
        move |pegs| if self.winning.is_some() { wins(pegs) } else { self.mover.is_dead_end(pegs) }
    }

    fn count(&self, budget: &Budget) -> Result<Solutions, Limit> {
        let attempts = [
            Self::count_in::<2>,
            #[cfg(not(target_family = "wasm"))]
            Self::count_in::<6>,
            Self::count_in::<WIDEST>,
        ];
        attempts.iter().find_map(|attempt| attempt(self, budget).transpose()).expect("no count outgrows the widest")
    }

    /// Passes the ways to a position on to its children.
    #[inline(always)]
    fn spread<const W: usize>(&self, pegs: Key<N>, Ways(ways, chance): Ways<W>, sink: &mut Sink<N, Ways<W>>) {
        let (images, each) = (self.mover.images(pegs), Ways(ways, chance / self.mover.jump_count(pegs) as f64));
        // Gathering the allowed jumps with no branch lets their lookups overlap.
        let (mut open, mut count) = ([0; 16], 0);
        let mut pass_on =
            |open: &[usize]| open.iter().for_each(|&jump| sink.add(self.mover.least_after(&images, jump), each));
        self.mover.jumps(pegs, |jump| {
            open[count] = jump;
            count +=
                usize::from(self.winning.as_ref().is_none_or(|winning| winning.contains(pegs ^ self.mover.line(jump))));
            if count == open.len() {
                pass_on(&open[..std::mem::take(&mut count)]);
            }
        });
        pass_on(&open[..count]);
    }

    /// `None` if `W` words are too few.
    fn count_in<const W: usize>(&self, budget: &Budget) -> Result<Option<Solutions>, Limit> {
        let (start, ends, mut total) = (self.problem.start(), self.ends(), Ways::<W>::default());
        let mut layer = Frontier::of([(Key::new(start), Ways(Wide::one(), 1.0))], budget)?;
        for jumps in 0.. {
            let ended = |entries: &[(Key<N>, Ways<W>)]| {
                let mut sum = Ways::default();
                entries.iter().filter(|entry| ends(entry.0)).for_each(|entry| sum.merge(entry.1));
                sum
            };
            layer.summarise(budget, ended)?.into_iter().for_each(|sum| total.merge(sum));
            budget.report(Stage::Layers, jumps, start.len());
            layer = layer.expand(budget, |pegs, ways, sink| {
                if !ends(pegs) {
                    self.spread(pegs, ways, sink);
                }
            })?;
            if layer.is_empty() {
                break;
            }
        }
        Ok(total.0.exact().map(|count| Solutions { count, chance: total.1 }))
    }
}

/// The solutions of a problem.
pub fn solutions(problem: &Problem, budget: &Budget) -> Result<Solutions, Limit> {
    fn count<const N: usize>(problem: &Problem, budget: &Budget) -> Result<Solutions, Limit> {
        Walk::new(problem, Some(Winning::<N>::new(problem, budget)?)).count(budget)
    }
    if problem.class_allows() { at_width!(problem.board(), count(problem, budget)) } else { Ok(Solutions::default()) }
}

/// The sequences of jumps that end where no jump is legal, won or not.
pub fn games(problem: &Problem, budget: &Budget) -> Result<BigUint, Limit> {
    fn count<const N: usize>(problem: &Problem, budget: &Budget) -> Result<Solutions, Limit> {
        Walk::<N>::new(&problem.with_goal(Goal::Any), None).count(budget)
    }
    Ok(at_width!(problem.board(), count(problem, budget))?.count)
}

/// Takes solutions, until it breaks.
type VisitSolution<'a> = &'a mut dyn FnMut(&[Jump]) -> ControlFlow<()>;

/// Shows `visit` the solutions, in the order of their jumps.
pub fn list_solutions(problem: &Problem, budget: &Budget, visit: VisitSolution) -> Result<(), Limit> {
    fn list<const N: usize>(problem: &Problem, budget: &Budget, visit: VisitSolution) -> Result<(), Limit> {
        let winning = Winning::<N>::new(problem, budget)?;
        // Each position still to visit, with the jumps that lead to its parent and the jump from there.
        let (mut open, mut jumps) = (vec![(problem.start(), 0, None)], Vec::new());
        while let Some((position, depth, jump)) = open.pop() {
            jumps.splice(depth.., jump);
            if !problem.goal().is_met(position) {
                let (first, children) = (
                    open.len(),
                    problem.board().legal_jumps(position).map(|j| (j.toggle(position), jumps.len(), Some(j))),
                );
                open.extend(children.filter(|child| winning.contains(Key::new(child.0))));
                open[first..].reverse();
            } else if budget.check().map(|()| visit(&jumps))?.is_break() {
                break;
            }
        }
        Ok(())
    }
    if problem.class_allows() { at_width!(problem.board(), list(problem, budget, visit)) } else { Ok(()) }
}
