//! The shuffles that pack and unpack a unit, for the back ends that have no instruction for it.

use super::ops::Pieces;

/// For each set of present pieces: the piece from which each piece of the result comes.
#[repr(align(32))]
pub struct Shuffles {
    pub compress: [Pieces; 256],
    /// A shuffle ignores all but three bits of a source. So 8 is added to the source of a present
    /// piece, which leaves zero to mark the others.
    pub expand: [Pieces; 256],
}

pub static SHUFFLES: Shuffles = {
    let mut compress = [[0; 8]; 256];
    let mut expand = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (present, piece) = (entry / 8, entry % 8);
        if present >> piece & 1 == 1 {
            let place = (present % (1_usize << piece)).count_ones();
            compress[present][place as usize] = piece as u32;
            expand[present][piece] = 8 + place;
        }
        entry += 1;
    }
    Shuffles { compress, expand }
};
