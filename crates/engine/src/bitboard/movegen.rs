//! Finds the legal jumps of a key, many at a time.
//!
//! Holes are numbered in reading order, so many jumps have their three holes the same distances
//! apart. For example, every jump to the right goes from `i` over `i + 1` to `i + 2`. Two shifts
//! and three ANDs then test all the jumps of such a group at once.

use std::collections::BTreeMap;

use pegsol_rules::Board;

use super::key::Key;

/// Jumps whose three holes lie at the same offsets in a key.
struct JumpGroup<const N: usize> {
    /// The offsets of the other two holes from the one where the peg starts.
    over: isize,
    to: isize,
    /// The holes where the group's jumps start.
    starts: Key<N>,
    /// The first of them.
    first: usize,
    /// For each hole of `starts`, counted from the first, the index of its jump.
    jumps: Vec<u32>,
}

/// The jumps of a board. A jump goes by its index in [`Board::jumps`].
pub struct MoveGen<const N: usize> {
    full: Key<N>,
    groups: Vec<JumpGroup<N>>,
    /// The three holes of each jump.
    lines: Vec<Key<N>>,
}

impl<const N: usize> MoveGen<N> {
    pub fn new(board: &Board) -> Self {
        let mut groups: Vec<JumpGroup<N>> = Vec::new();
        let mut group_of_offsets = BTreeMap::new();
        let mut lines = Vec::with_capacity(board.jumps().len());
        for (index, jump) in board.jumps().iter().enumerate() {
            let over = jump.over.index() as isize - jump.from.index() as isize;
            let to = jump.to.index() as isize - jump.from.index() as isize;
            let at = *group_of_offsets.entry((over, to)).or_insert(groups.len());
            if at == groups.len() {
                groups.push(JumpGroup {
                    over,
                    to,
                    starts: Key::EMPTY,
                    first: jump.from.index(),
                    jumps: Vec::new(),
                });
            }
            // The jumps are sorted, so this one starts after all others of its group.
            let group = &mut groups[at];
            group.starts = group.starts | Key::of(jump.from);
            group
                .jumps
                .resize(jump.from.index() - group.first + 1, index as u32);
            lines.push(Key::of(jump.from) | Key::of(jump.over) | Key::of(jump.to));
        }
        Self {
            full: Key::new(board.full()),
            groups,
            lines,
        }
    }

    /// The pegs that can make a jump of `group`.
    #[inline]
    fn movable(&self, group: &JumpGroup<N>, pegs: Key<N>) -> Key<N> {
        let has_peg_to_take = pegs.seen_from(group.over);
        let has_room_to_land = self.complement(pegs).seen_from(group.to);
        pegs & group.starts & has_peg_to_take & has_room_to_land
    }

    /// Calls `visit` with each legal jump.
    #[inline(always)]
    pub fn for_each_jump(&self, pegs: Key<N>, mut visit: impl FnMut(usize)) {
        for group in &self.groups {
            let movable = self.movable(group, pegs);
            movable.for_each_hole(|from| visit(group.jumps[from - group.first] as usize));
        }
    }

    /// The legal jumps as a list, for code that need not be fast.
    pub fn legal_jumps(&self, pegs: Key<N>) -> Vec<usize> {
        let mut jumps = Vec::new();
        self.for_each_jump(pegs, |jump| jumps.push(jump));
        jumps
    }

    /// The number of legal jumps.
    #[inline(always)]
    pub fn jump_count(&self, pegs: Key<N>) -> usize {
        let mut count = 0;
        for group in &self.groups {
            count += self.movable(group, pegs).len();
        }
        count
    }

    #[inline]
    pub fn is_dead_end(&self, pegs: Key<N>) -> bool {
        self.groups
            .iter()
            .all(|group| self.movable(group, pegs).is_empty())
    }

    /// Swaps pegs and empty holes. The jumps that are legal in the complement are those that can
    /// have led to `pegs`.
    #[inline]
    pub fn complement(&self, pegs: Key<N>) -> Key<N> {
        pegs ^ self.full
    }

    /// The three holes of a jump. Toggling them plays the jump, or takes it back.
    #[inline]
    pub fn line(&self, jump: usize) -> Key<N> {
        self.lines[jump]
    }
}
