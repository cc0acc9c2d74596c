//! Positions as the rows of an array, with a byte for each hole. Any byte but 0 is a peg.

use pegsol_rules::{Board, Hole, Jump, MAX_HOLES, Position};

pub fn to_position(row: &[u8]) -> Position {
    let mut words = [0; MAX_HOLES / 64];
    for (word, bytes) in words.iter_mut().zip(row.chunks(64)) {
        for (bit, &byte) in bytes.iter().enumerate() {
            *word |= u64::from(byte != 0) << bit;
        }
    }
    Position::from_words(&words)
}

pub fn of_position(board: &Board, position: Position) -> impl Iterator<Item = u8> + use<> {
    board
        .holes()
        .map(move |hole| position.contains(hole).into())
}

#[inline]
pub fn is_legal(jump: Jump, row: &[u8]) -> bool {
    let has_peg = |hole: Hole| row[hole.index()] != 0;
    has_peg(jump.from) & has_peg(jump.over) & !has_peg(jump.to)
}

/// Fills in a mask for each row of `positions`, with a byte for each jump of the board.
pub fn for_each_mask(
    board: &Board,
    positions: &[u8],
    masks: &mut [u8],
    fill: impl Fn(&[u8], &mut [u8]),
) {
    if !board.jumps().is_empty() {
        let masks = masks.chunks_exact_mut(board.jumps().len());
        for (row, mask) in positions.chunks_exact(board.size()).zip(masks) {
            fill(row, mask);
        }
    }
}
