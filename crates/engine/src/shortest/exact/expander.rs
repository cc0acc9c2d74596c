//! Makes the positions that one more move leads to.
//!
//! Whether a jump is legal, loses, or needs too many moves, is each a toss-up. So the jumps of many
//! positions go through each test together, in a *wave*, and no test takes a branch.
//!
//! ```text
//!     parents -> jumps -> those that may win -> those within the bound -> children
//!                  ^                 |
//!                  +-- open moves <--+
//! ```
//!
//! A move can have as many jumps as there are pegs. The open moves wait on a stack, and the latest
//! make the next wave, so that few wait at once.

use super::bloom::BloomFilter;
use super::judge::{Judge, Played};
use super::side::Side;
use crate::bitboard::{Key, ones};
use crate::frontier::{Entry, Sink};
use crate::options::shortest::WAVE_WORDS;
use crate::runtime::Sieve;
use crate::shortest::bound::GROUP;
use crate::shortest::chains::End;
use crate::shortest::space::MoveSpace;
use crate::simd::{Backend, Kernel, Simd};

/// Makes the children of the last level of one side.
pub struct MoveExpander<'a, const N: usize> {
    pub space: &'a MoveSpace<N>,
    pub side: &'a Side<N>,
    /// A child must be able to reach the other end in so many more moves.
    pub moves_left: usize,
    /// If the new level is the last, a child must be on the other side's last level, which this
    /// filter holds.
    pub other_side: Option<BloomFilter>,
    pub backend: Backend,
}

impl<const N: usize> MoveExpander<'_, N> {
    /// Says how many jumps it has tried.
    pub fn add_children(&self, parents: &[Entry<N>], sink: &mut Sink<N>) -> u64 {
        match &self.side.table {
            // Only a board of one word has a table.
            Some(table) if N == 1 => self.add_children_judged_by(table, parents, sink),
            _ => self.add_children_judged_by(&self.side.pruning, parents, sink),
        }
    }

    fn add_children_judged_by(
        &self,
        judge: &impl Judge<N>,
        parents: &[Entry<N>],
        sink: &mut Sink<N>,
    ) -> u64 {
        let mut waves = Waves {
            expander: self,
            judge,
            parents,
            sink,
            notes: Vec::new(),
            jumps: Sieve::default(),
            promising: Sieve::default(),
            open_moves: Sieve::default(),
            children: Sieve::default(),
            tried: 0,
        };
        // Each back end compiles it all again, which pays only for the commonest width.
        if N == 1 {
            self.backend.run(&mut waves);
        } else {
            waves.expand_parents();
        }
        waves.tried
    }
}

struct Waves<'a, 's, const N: usize, J: Judge<N>> {
    expander: &'a MoveExpander<'a, N>,
    judge: &'a J,
    parents: &'a [Entry<N>],
    sink: &'a mut Sink<'s, N>,
    /// The judge's notes on the positions from which the jumps of this wave are played.
    notes: Vec<J::Notes>,
    /// Those jumps, each with an index into `notes`.
    jumps: Sieve<Played<N, usize>>,
    /// Room for those of them that pass a first test.
    promising: Sieve<Played<N, usize>>,
    open_moves: Sieve<Played<N, J::Notes>>,
    children: Sieve<Key<N>>,
    tried: u64,
}

impl<const N: usize, J: Judge<N>> Kernel for &mut Waves<'_, '_, N, J> {
    /// It leaves the vectors to the compiler.
    #[inline(always)]
    fn run<S: Simd>(self, _simd: S) {
        self.expand_parents();
    }
}

impl<const N: usize, J: Judge<N>> Waves<'_, '_, N, J> {
    const WAVE_LEN: usize = WAVE_WORDS.div_ceil(N);

    #[inline(always)]
    fn expand_parents(&mut self) {
        for parents in self.parents.chunks(Self::WAVE_LEN) {
            self.begin_moves(parents);
            if self.expander.side.end == End::Start {
                self.keep_promising_jumps();
            }
            loop {
                let first_new = self.open_moves.len();
                self.judge
                    .sift(&self.jumps, &self.notes, &mut self.open_moves);
                self.add_children(first_new);
                if self.sink.is_stopped() {
                    return;
                }
                if self.open_moves.is_empty() {
                    break;
                }
                self.go_on_with_moves();
            }
        }
    }

    /// Makes a wave of the first jumps of moves.
    #[inline(always)]
    fn begin_moves(&mut self, parents: &[Entry<N>]) {
        let graph = &self.expander.space.graph;
        self.notes.clear();
        self.jumps.clear();
        for (notes, parent) in parents.iter().enumerate() {
            self.notes.push(self.judge.notes(parent.key));
            self.jumps.reserve(graph.board.jumps().len());
            for jumps in graph.chains(self.expander.side.end).all().chunks(64) {
                let mut legal = 0;
                for (index, next) in jumps.iter().enumerate() {
                    legal |= u64::from(next.is_legal(parent.key)) << index;
                }
                for index in ones(legal) {
                    let (pegs, jump) = (parent.key ^ jumps[index].line, jumps[index].jump);
                    self.jumps.push_if(Played { pegs, jump, notes }, true);
                }
            }
        }
        self.tried += self.jumps.len() as u64;
    }

    /// Makes a wave of the jumps that go on with the latest open moves.
    #[inline(always)]
    fn go_on_with_moves(&mut self) {
        let side = self.expander.side;
        let chains = self.expander.space.graph.chains(side.end);
        let left_open = self.open_moves.len().saturating_sub(Self::WAVE_LEN);
        self.notes.clear();
        self.jumps.clear();
        for (notes, open) in self.open_moves[left_open..].iter().enumerate() {
            self.notes.push(open.notes);
            let has_pegs_to_spare = open.pegs.len() > side.min_pegs;
            let onwards = chains.onwards(open.jump);
            self.jumps.reserve(onwards.len());
            for next in onwards {
                let (pegs, jump) = (open.pegs ^ next.line, next.jump);
                let is_played = has_pegs_to_spare & next.is_legal(open.pegs);
                self.jumps.push_if(Played { pegs, jump, notes }, is_played);
            }
        }
        self.open_moves.truncate(left_open);
        self.tried += self.jumps.len() as u64;
    }

    /// Drops the first jumps after which no move can be of use.
    ///
    /// A move can break into a full region only with its first jump. So when no move is to spare,
    /// this one test cuts most of them, however long they would be.
    #[inline(always)]
    fn keep_promising_jumps(&mut self) {
        let MoveExpander {
            space, moves_left, ..
        } = *self.expander;
        self.promising.clear();
        self.promising.reserve(self.jumps.len());
        for group in self.jumps.chunks(GROUP) {
            let mut settled = [Key::EMPTY; GROUP];
            for (settled, played) in settled.iter_mut().zip(group) {
                *settled = played.pegs & !space.graph.movegen.line(played.jump);
            }
            for (&played, needs) in group.iter().zip(space.bound.after_these_moves(settled)) {
                self.promising.push_if(played, needs <= moves_left);
            }
        }
        std::mem::swap(&mut self.jumps, &mut self.promising);
    }

    /// Gives the sink what the open moves from `first` on lead to, if they end there.
    #[inline(always)]
    fn add_children(&mut self, first: usize) {
        let MoveExpander {
            space,
            side,
            moves_left,
            ref other_side,
            ..
        } = *self.expander;
        let ended = &self.open_moves[first..];
        self.children.clear();
        self.children.reserve(ended.len());
        if let Some(filter) = other_side {
            for played in ended {
                let child = space.graph.symmetries.canonical(played.pegs);
                self.children.push_if(child, filter.may_contain(child));
            }
            for &child in self.children.iter() {
                self.sink.add(child);
            }
            return;
        }
        for group in ended.chunks(GROUP) {
            let mut positions = [Key::EMPTY; GROUP];
            for (position, played) in positions.iter_mut().zip(group) {
                *position = space.graph.on_board(side.end, played.pegs);
            }
            let mut needs = space.bound.of_group(side.end, positions);
            for database in &side.patterns {
                for (needs, position) in needs.iter_mut().zip(&positions[..group.len()]) {
                    *needs = database.moves(position.0[0]).max(*needs);
                }
            }
            for (played, needs) in group.iter().zip(needs) {
                self.children.push_if(played.pegs, needs <= moves_left);
            }
        }
        for &child in self.children.iter() {
            self.sink.add(space.graph.symmetries.canonical(child));
        }
    }
}
