//! Moves, as chains of jumps by one peg: played forwards, or taken back.

use pegsol_rules::{Board, Hole, Jump, Position};
use serde::{Deserialize, Serialize};

use crate::bitboard::Key;

/// The end of a solution that a search starts from.
///
/// A search from the goal takes jumps back. It holds complements, because the jumps that are legal
/// in the complement of a position are just those that can be taken back in the position itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    Start,
    Goal,
}

impl End {
    pub const fn opposite(self) -> Self {
        match self {
            Self::Start => Self::Goal,
            Self::Goal => Self::Start,
        }
    }

    /// Where the moving peg stands before a jump, and after it, as seen from this end.
    #[inline]
    pub fn path(self, jump: Jump) -> (Hole, Hole) {
        match self {
            Self::Start => (jump.from, jump.to),
            Self::Goal => (jump.to, jump.from),
        }
    }
}

/// Which jumps can follow each other in one move, as seen from one end.
pub struct Chains<const N: usize> {
    /// For each jump, the hole where it leaves the moving peg.
    landings: Vec<Hole>,
    /// For each hole, the jumps that go on from there.
    onwards: Vec<Vec<Onward<N>>>,
    all: Vec<Onward<N>>,
}

/// A jump, and the test of whether it is legal.
#[derive(Clone, Copy)]
pub struct Onward<const N: usize> {
    pub jump: usize,
    /// Its three holes, and those of them that must have a peg.
    pub line: Key<N>,
    pegs: Key<N>,
}

impl<const N: usize> Onward<N> {
    #[inline(always)]
    pub fn is_legal(&self, pegs: Key<N>) -> bool {
        pegs & self.line == self.pegs
    }
}

impl<const N: usize> Chains<N> {
    pub fn new(board: &Board, end: End) -> Self {
        let mut landings = Vec::new();
        let mut onwards = vec![Vec::new(); board.size()];
        for (index, &jump) in board.jumps().iter().enumerate() {
            let (before, after) = end.path(jump);
            landings.push(after);
            onwards[before.index()].push(Onward {
                jump: index,
                line: Key::new(jump.toggle(Position::EMPTY)),
                pegs: Key::of(jump.from) | Key::of(jump.over),
            });
        }
        let all = onwards.concat();
        Self {
            landings,
            onwards,
            all,
        }
    }

    /// All jumps of the board.
    #[inline(always)]
    pub fn all(&self) -> &[Onward<N>] {
        &self.all
    }

    /// The jumps that go on with the peg of `jump`, legal or not.
    #[inline(always)]
    pub fn onwards(&self, jump: usize) -> &[Onward<N>] {
        &self.onwards[self.landing(jump).index()]
    }

    /// The hole where a jump leaves the moving peg.
    #[inline]
    pub fn landing(&self, jump: usize) -> Hole {
        self.landings[jump]
    }

    /// The legal jumps that go on with the peg of `jump`, which has just led to `pegs`.
    #[inline]
    pub fn after(&self, jump: usize, pegs: Key<N>) -> impl DoubleEndedIterator<Item = usize> {
        let onwards = self.onwards(jump).iter();
        onwards
            .filter(move |next| next.is_legal(pegs))
            .map(|next| next.jump)
    }

    /// Whether there is such a jump.
    #[inline]
    pub fn can_go_on(&self, jump: usize, pegs: Key<N>) -> bool {
        self.after(jump, pegs).next().is_some()
    }

    /// Whether that peg can make so many more jumps. It says yes if its `tries` run out, which also
    /// bounds its depth.
    pub fn may_go_on_for(
        &self,
        jumps: usize,
        jump: usize,
        pegs: Key<N>,
        tries: &mut usize,
    ) -> bool {
        if jumps == 0 || *tries == 0 {
            return true;
        }
        *tries -= 1;
        let mut onwards = self.onwards(jump).iter();
        onwards.any(|next| {
            next.is_legal(pegs) && self.may_go_on_for(jumps - 1, next.jump, pegs ^ next.line, tries)
        })
    }
}
