//! A level as parts of a checkpoint.
//!
//! Each rank writes one part, which holds its run of chunks in order. After them come two bytes for
//! each chunk, with a bit for each of its rows that has a position.
//!
//! The rows are always plain, so that the format does not change with the way in which they are
//! packed.

use bytemuck::{cast_slice, cast_slice_mut};

use super::file::{ChunkFile, SavedPart};
use super::level::Level;
use super::row::{Format, Row};
use crate::bitboard::Unit;
use crate::context::Context;
use crate::external::Checkpointer;
use crate::options::sweep::WRITE_BYTES;
use crate::runtime::Limit;
use crate::sweep::plan::Plan;

/// Writes a rank's share of a level to the checkpoint, unless it has no position.
pub fn write_share(
    plan: &Plan,
    level: &Level,
    checkpointer: &Checkpointer,
    context: &Context,
) -> Result<Option<SavedPart>, Limit> {
    let share = level.share(context.ranks().rank());
    let occupied: Vec<usize> = share
        .clone()
        .filter(|&index| !level.chunks[index].is_empty())
        .collect();
    if occupied.is_empty() {
        return Ok(None);
    }

    let mut writer = checkpointer.create_part()?;
    let mut plain = Vec::new();
    let mut from_disk = Vec::new();
    for index in occupied {
        let chunk = &level.chunks[index];
        let mut units = &chunk.units[..];
        if let Some((file, offset)) = level.on_disk(index) {
            from_disk.resize(chunk.len(), Unit::ZERO);
            file.reader
                .read(&mut [(offset, cast_slice_mut(&mut from_disk))])?;
            units = &from_disk;
        }
        for row in plan.chunk_rows(index) {
            let stored = Row {
                units: &units[chunk.span(row)],
                format: level.format,
            };
            let len = plan.row_len(level.weight, row);
            plain.extend_from_slice(&stored.to_plain(len, context.backend));
            if size_of_val(&plain[..]) >= WRITE_BYTES {
                writer.append(&[cast_slice(&plain)])?;
                plain.clear();
            }
        }
    }

    let chunks = level.chunks[share.clone()].iter();
    let index: Vec<u8> = chunks
        .flat_map(|chunk| chunk.occupied_rows().to_le_bytes())
        .collect();
    writer.append(&[cast_slice(&plain), &index])?;
    Ok(Some(SavedPart {
        chunks: share,
        file: writer.finish()?,
    }))
}

/// A level whose rows stay in the checkpoint, where every rank can read them.
///
/// The checkpoint is rejected unless each part is exactly as long as the plan says it must be.
pub fn restore_level(
    plan: &Plan,
    weight: usize,
    parts: Vec<SavedPart>,
    checkpointer: &Checkpointer,
    context: &Context,
) -> Result<Level, Limit> {
    const MISFIT: &str = "one of its levels does not fit its layout";
    let mut level = Level::new(plan, weight, Format::Plain, context)?;
    let mut next_chunk = 0;
    for SavedPart { chunks, file: part } in &parts {
        let is_in_order = next_chunk <= chunks.start && chunks.start < chunks.end;
        checkpointer.require(is_in_order && chunks.end <= plan.chunk_count(), MISFIT)?;
        next_chunk = chunks.end;

        let mut index = vec![[0; 2]; chunks.len()];
        let Some(index_offset) = part.bytes.checked_sub(size_of_val(&index[..]) as u64) else {
            return Err(checkpointer.reject(MISFIT));
        };
        let mut file = ChunkFile::new(checkpointer.open_part(part), chunks.clone());
        file.reader
            .read(&mut [(index_offset, index.as_flattened_mut())])?;
        let occupied: Vec<u16> = index.into_iter().map(u16::from_le_bytes).collect();
        level.set_occupied_rows(plan, chunks.start, &occupied);
        for chunk in chunks.clone() {
            file.push(chunk, &level.chunks[chunk]);
        }
        checkpointer.require(file.bytes == index_offset, MISFIT)?;
        level.files.push(file);
    }
    level.saved = parts;
    Ok(level)
}
