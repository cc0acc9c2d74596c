//! A symmetry of the board, as it acts on pegs, on the blocks of a row and on the lanes of a block.

use pegsol_rules::Symmetry;

use super::lanes::Lanes;
use super::parity::Parity;
use super::permutation::Permutation;
use crate::bitboard::LinearMap;
use crate::sweep::layout::Layout;

pub struct SymmetryMap {
    /// The index of the symmetry that undoes it.
    pub inverse: usize,
    pegs: LinearMap,
    /// For each low half, the place of its image in a row.
    pub(super) places: Vec<u16>,
    pub lanes: Permutation,
}

impl SymmetryMap {
    /// `places` has the place of each low half in a row.
    pub fn new(symmetry: &Symmetry, layout: &Layout, lanes: &Lanes, places: &[u16]) -> Self {
        let undoes = |other: &Symmetry| {
            layout
                .holes()
                .all(|hole| other.hole(symmetry.hole(hole)) == hole)
        };
        let inverse = layout.symmetries().iter().position(undoes);
        let images: Vec<u64> = layout
            .holes()
            .map(|hole| layout.encode(symmetry.hole(hole).into()))
            .collect();
        let pegs = LinearMap::new(&images);
        Self {
            inverse: inverse.expect("the symmetries form a group"),
            places: (0..=layout.low_mask())
                .map(|low| places[pegs.apply(low) as usize])
                .collect(),
            pegs,
            lanes: Permutation::new(lane_target(&images, layout, lanes), lanes.class_count()),
        }
    }

    /// The same symmetry, followed by the complement, as it acts on blocks and lanes. `places` has
    /// the place of each low half in a row.
    pub fn complementing(&self, layout: &Layout, lanes: &Lanes, places: &[u16]) -> Self {
        let images: Vec<u64> = (0..layout.size()).map(|bit| self.image(1 << bit)).collect();
        let mut target = lane_target(&images, layout, lanes);
        for has_peg in &mut target[..layout.free()] {
            *has_peg = !*has_peg;
        }
        let place = |low| places[(self.image(low) ^ layout.low_mask()) as usize];
        Self {
            inverse: self.inverse,
            pegs: LinearMap::new(&images),
            places: (0..=layout.low_mask()).map(place).collect(),
            lanes: Permutation::new(target, lanes.class_count()),
        }
    }

    /// The image of some pegs.
    #[inline(always)]
    pub fn image(&self, pegs: u64) -> u64 {
        self.pegs.apply(pegs)
    }

    /// The place in a row of the block that has the image of this low half.
    #[inline(always)]
    pub fn place_of_image(&self, low: u64) -> usize {
        self.places[low as usize].into()
    }
}

/// Each bit of a lane's index after the symmetry, as a parity of its index before and of the
/// class of its block.
///
/// A free hole has a peg afterwards if the hole that goes there had one. `images` has the image of
/// each bit of the layout.
fn lane_target(images: &[u64], layout: &Layout, lanes: &Lanes) -> Vec<Parity> {
    let mut target: Vec<Parity> = (0..lanes.index_bits()).map(Parity::bit).collect();
    for (bit, &image) in images.iter().enumerate().skip(layout.core()) {
        let lane = lanes.lane(image);
        let goes_to_free_hole = lane != 0;
        if goes_to_free_hole {
            target[lane.trailing_zeros() as usize] = lanes.has_peg_in_any_class(bit);
        }
    }
    target
}
