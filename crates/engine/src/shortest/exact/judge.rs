//! The two ways in which the exact search tells that a position is lost.

use crate::bitboard::{Key, ones};
use crate::runtime::Sieve;
use crate::shortest::pruning::{Pruning, Weighed};
use crate::sweep::Table;

/// A jump that has been played, and the position that it has led to.
#[derive(Clone, Copy, Default)]
pub struct Played<const N: usize, Notes> {
    pub pegs: Key<N>,
    pub jump: usize,
    pub notes: Notes,
}

/// Cuts keys from which the other end cannot be reached.
pub trait Judge<const N: usize> {
    /// What it keeps of a position, to be quicker with its children.
    type Notes: Copy + Default;

    fn notes(&self, pegs: Key<N>) -> Self::Notes;

    /// Adds to `kept` those of `jumps` that may win. Each comes with the index of the notes on the
    /// position before it.
    fn sift(
        &self,
        jumps: &[Played<N, usize>],
        notes: &[Self::Notes],
        kept: &mut Sieve<Played<N, Self::Notes>>,
    );
}

/// It must hold the keys that can reach the other end.
impl<const N: usize> Judge<N> for Table {
    type Notes = ();

    #[inline(always)]
    fn notes(&self, _pegs: Key<N>) {}

    #[inline(always)]
    fn sift(&self, jumps: &[Played<N, usize>], _notes: &[()], kept: &mut Sieve<Played<N, ()>>) {
        kept.reserve(jumps.len());
        for jumps in jumps.chunks(64) {
            for index in ones(self.contains_each(jumps.iter().map(|played| played.pegs.0[0]))) {
                let Played { pegs, jump, .. } = jumps[index];
                kept.push_if(
                    Played {
                        pegs,
                        jump,
                        notes: (),
                    },
                    true,
                );
            }
        }
    }
}

impl<const N: usize> Judge<N> for Pruning {
    type Notes = Weighed;

    #[inline(always)]
    fn notes(&self, pegs: Key<N>) -> Weighed {
        self.weigh(pegs)
    }

    #[inline(always)]
    fn sift(
        &self,
        jumps: &[Played<N, usize>],
        notes: &[Weighed],
        kept: &mut Sieve<Played<N, Weighed>>,
    ) {
        kept.reserve(jumps.len());
        for &Played {
            pegs,
            jump,
            notes: index,
        } in jumps
        {
            let notes = self.after(&notes[index], jump);
            kept.push_if(Played { pegs, jump, notes }, self.allows(&notes));
        }
    }
}
