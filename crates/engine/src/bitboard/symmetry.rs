//! Applies a board's symmetries to keys.
//!
//! The images of a position under the symmetries form its orbit. A search keeps only the least of
//! them, the canonical one, which makes its layers up to twelve times smaller.
//!
//! Only a census of a network up to symmetry has a larger group. That gets no tables.

use std::ops::BitXor;

use pegsol_rules::{Board, Hole, MAX_SYMMETRIES, Symmetry};

use super::bits::LinearMap;
use super::key::Key;

/// Wider keys would need too many tables, and are turned hole by hole.
const MAX_TABLED_WORDS: usize = 2;

/// A group of symmetries. Each goes by its index, and the identity is 0.
pub struct KeySymmetries<const N: usize> {
    group: Vec<Symmetry>,
    /// If keys are narrow: the symmetries after the identity, as tables. Each has one for each word
    /// of a key and each word of its image.
    maps: Vec<LinearMap>,
    /// For each jump in turn, the image of its three holes under each symmetry.
    line_images: Vec<Key<N>>,
}

/// A position under each symmetry. With these, the images of a child cost one XOR each.
pub struct Images<const N: usize>([Key<N>; MAX_SYMMETRIES]);

impl<const N: usize> Images<N> {
    #[inline]
    pub fn original(&self) -> Key<N> {
        self.0[0]
    }
}

impl<const N: usize> KeySymmetries<N> {
    /// `group` must be a group, with the identity first.
    pub fn new(board: &Board, group: &[Symmetry]) -> Self {
        let tabled = if group.len() <= MAX_SYMMETRIES {
            group
        } else {
            &group[..1]
        };
        debug_assert!(board.holes().all(|hole| group[0].hole(hole) == hole));
        let mut line_images = Vec::with_capacity(board.jumps().len() * tabled.len());
        for jump in board.jumps() {
            for symmetry in tabled {
                let image = |hole| Key::of(symmetry.hole(hole));
                line_images.push(image(jump.from) | image(jump.over) | image(jump.to));
            }
        }
        let mut maps = Vec::new();
        if N <= MAX_TABLED_WORDS {
            for symmetry in &tabled[1..] {
                let images = board.holes().map(|hole| Key::of(symmetry.hole(hole)));
                let mut images: Vec<Key<N>> = images.collect();
                images.resize(board.size().max(64 * (N - 1) + 1), Key::EMPTY);
                for of_word in images.chunks(64) {
                    for word in 0..N {
                        let bits: Vec<u64> = of_word.iter().map(|image| image.0[word]).collect();
                        maps.push(LinearMap::new(&bits));
                    }
                }
            }
        }
        Self {
            group: group.to_vec(),
            maps,
            line_images,
        }
    }

    /// The image of `pegs` under a symmetry other than the identity.
    #[inline]
    fn image(&self, symmetry: usize, pegs: Key<N>) -> Key<N> {
        let first_map = (symmetry - 1) * N * N;
        let Some(maps) = self.maps.get(first_map..first_map + N * N) else {
            return self.image_hole_by_hole(symmetry, pegs);
        };
        let mut image = Key::EMPTY;
        for (index, map) in maps.iter().enumerate() {
            image.0[index % N] |= map.apply(pegs.0[index / N]);
        }
        image
    }

    #[inline(never)]
    fn image_hole_by_hole(&self, symmetry: usize, pegs: Key<N>) -> Key<N> {
        let symmetry = &self.group[symmetry];
        let mut image = Key::EMPTY;
        pegs.for_each_hole(|hole| image.insert(symmetry.hole(Hole::new(hole))));
        image
    }

    #[inline]
    pub fn images(&self, pegs: Key<N>) -> Images<N> {
        let mut images = [pegs; MAX_SYMMETRIES];
        for (symmetry, image) in images.iter_mut().enumerate().take(self.group.len()).skip(1) {
            *image = self.image(symmetry, pegs);
        }
        Images(images)
    }

    /// The least image, which stands for the orbit.
    #[inline]
    pub fn canonical(&self, pegs: Key<N>) -> Key<N> {
        let mut least = pegs;
        for symmetry in 1..self.group.len() {
            least = least.min(self.image(symmetry, pegs));
        }
        least
    }

    /// The least image of a position in which one hole is singled out, and of that hole.
    #[inline]
    pub fn canonical_with_hole(&self, pegs: Key<N>, hole: Hole) -> (Key<N>, Hole) {
        let mut least = (pegs, hole);
        for symmetry in 1..self.group.len() {
            least = least.min((self.image(symmetry, pegs), self.group[symmetry].hole(hole)));
        }
        least
    }

    /// The canonical form of the position that results from toggling a jump's three holes.
    #[inline]
    pub fn canonical_after(&self, images: &Images<N>, jump: usize) -> Key<N> {
        let order = self.group.len();
        if order > MAX_SYMMETRIES {
            return self.canonical(images.original() ^ self.line_images[jump]);
        }
        let lines = &self.line_images[jump * order..][..order];
        let mut least = images.0[0] ^ lines[0];
        for (&line, &image) in lines[1..].iter().zip(&images.0[1..]) {
            least = least.min(image ^ line);
        }
        least
    }

    /// The same after several jumps, under a group that has tables.
    #[inline]
    pub fn canonical_after_all(&self, images: &Images<N>, jumps: &[usize]) -> Key<N> {
        let order = self.group.len();
        let image_after = |symmetry: usize| {
            let lines = jumps
                .iter()
                .map(|jump| self.line_images[jump * order + symmetry]);
            lines.fold(images.0[symmetry], BitXor::bitxor)
        };
        (1..order).map(image_after).fold(image_after(0), Key::min)
    }

    /// The distinct images, under a group that has tables.
    pub fn orbit(&self, pegs: Key<N>) -> impl Iterator<Item = Key<N>> + use<N> {
        let Images(images) = self.images(pegs);
        let is_new = move |&symmetry: &usize| !images[..symmetry].contains(&images[symmetry]);
        (0..self.group.len())
            .filter(is_new)
            .map(move |symmetry| images[symmetry])
    }

    /// Their number.
    #[inline]
    pub fn orbit_size(&self, pegs: Key<N>) -> usize {
        let order = self.group.len();
        let Images(images) = self.images(pegs);
        let keeping = images[..order].iter().filter(|&&image| image == pegs);
        order / keeping.count()
    }
}
