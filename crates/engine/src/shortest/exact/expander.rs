//! Makes the positions that one more move leads to.
//!
//! A move can have as many jumps as there are pegs, so its jumps are followed with a stack of our
//! own, and not by recursion.

use super::bloom::BloomFilter;
use super::side::Side;
use crate::bitboard::{Images, Key};
use crate::frontier::{Entry, Sink};
use crate::shortest::chains::End;
use crate::shortest::graph::MoveGraph;
use crate::shortest::pruning::Weighed;
use crate::shortest::space::MoveSpace;
use crate::sweep::Table;

/// Makes the children of the last level of one side.
pub struct MoveExpander<'a, const N: usize> {
    pub space: &'a MoveSpace<N>,
    pub side: &'a Side<N>,
    /// The positions that lie on a solution. If they are known, no pagoda function is needed.
    pub table: Option<&'a Table>,
    /// A child must be able to reach the other end in so many more moves.
    pub moves_left: usize,
    /// If the new level is the last, a child must be on the other side's last level, which this
    /// filter holds.
    pub other_side: Option<BloomFilter>,
}

/// A move whose peg can go on jumping.
struct OpenMove<const N: usize> {
    pegs: Key<N>,
    last_jump: usize,
    weighed: Weighed,
}

impl<const N: usize> MoveExpander<'_, N> {
    /// Says how many jumps it has tried.
    pub fn add_children(&self, parents: &[Entry<N>], sink: &mut Sink<N>) -> u64 {
        let MoveGraph {
            movegen,
            symmetries,
            ..
        } = &self.space.graph;
        let chains = self.space.graph.chains(self.side.end);
        let mut open_moves = Vec::new();
        let mut tried = 0;
        for parent in parents {
            let images = symmetries.images(parent.key);
            let weighed = match self.table {
                Some(_) => Weighed::default(),
                None => self.side.pruning.weigh(parent.key),
            };
            movegen.for_each_jump(parent.key, |jump| {
                tried += 1;
                if self.may_begin(parent.key, jump) {
                    self.play(&images, &weighed, jump, &mut open_moves, sink);
                }
            });
            while let Some(OpenMove {
                pegs,
                last_jump,
                weighed,
            }) = open_moves.pop()
            {
                let images = symmetries.images(pegs);
                for jump in chains.after(last_jump, pegs) {
                    tried += 1;
                    self.play(&images, &weighed, jump, &mut open_moves, sink);
                }
            }
        }
        tried
    }

    /// Whether a move that begins with this jump may be of use.
    ///
    /// A move can break into a full region only with its first jump. So when no move is to spare,
    /// this one test cuts most of them, however long they would be.
    #[inline(always)]
    fn may_begin(&self, parent: Key<N>, jump: usize) -> bool {
        let pegs = parent ^ self.space.graph.movegen.line(jump);
        let is_long = self.space.graph.chains(End::Start).can_go_on(jump, pegs);
        // The moving peg is the only one that is not where it was.
        let needs = || self.space.bound.after_this_move(parent & pegs);
        self.side.end == End::Goal || !is_long || needs() <= self.moves_left
    }

    /// Adds the position after one jump, and notes the move if it can go on from there.
    #[inline(always)]
    fn play(
        &self,
        before: &Images<N>,
        weighed: &Weighed,
        jump: usize,
        open_moves: &mut Vec<OpenMove<N>>,
        sink: &mut Sink<N>,
    ) {
        let Self { space, side, .. } = self;
        let pegs = before.original() ^ space.graph.movegen.line(jump);
        let position = space.graph.on_board(side.end, pegs);
        let weighed = side.pruning.after(weighed, jump);
        let may_win = match self.table {
            Some(table) => table.contains_word(position.0[0]),
            None => side.pruning.allows(&weighed),
        };
        if !may_win || sink.is_stopped() {
            return;
        }

        let canonical = || space.graph.symmetries.canonical_after(before, jump);
        let is_useful = match &self.other_side {
            Some(filter) => filter.may_contain(canonical()),
            None => space.bound.to_other_end(side.end, position) <= self.moves_left,
        };
        if is_useful {
            sink.add(canonical());
        }
        if space.graph.chains(side.end).can_go_on(jump, pegs) && pegs.len() > side.min_pegs {
            open_moves.push(OpenMove {
                pegs,
                last_jump: jump,
                weighed,
            });
        }
    }
}
