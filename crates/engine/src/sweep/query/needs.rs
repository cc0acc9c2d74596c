//! Suits a layout to what a question needs, and to the memory that there is.

use pegsol_rules::Position;

use crate::answer::Counting;
use crate::bitboard::Unit;
use crate::context::Context;
use crate::method::QuestionKind;
use crate::sweep::driver::Keeping;
use crate::sweep::layout::Layout;
use crate::sweep::limits::CHUNK_ROWS;
use crate::sweep::plan::Plan;
use crate::sweep::storage::Format;

/// Which levels the first sweep of a question holds on to.
pub fn keeping(kind: QuestionKind) -> Keeping {
    match kind {
        QuestionKind::Decide | QuestionKind::Census(Counting { winning: false, .. }) => {
            Keeping::Window
        }
        QuestionKind::FindWinning | QuestionKind::Census(Counting { winning: true, .. }) => {
            Keeping::All
        }
    }
}

/// How a sweep from `start` stores its rows. All ranks call this together.
pub fn format(layout: &Layout, start: Position, keeping: Keeping, context: &Context) -> Format {
    let units = match keeping {
        Keeping::All => layout.units(start),
        Keeping::Window => layout.window_units(start),
    };
    let ranks = context.ranks();
    let bytes = units * Unit::BYTES as u64 / ranks.size() as u64;
    let is_short_of_memory = bytes > context.budget.free_memory() as u64 / 4 * 3;
    // Levels that are all kept, with no disk to spill to, may become a table that needs plain rows.
    let packs = match keeping {
        Keeping::All => is_short_of_memory && context.spill().is_some(),
        Keeping::Window => is_short_of_memory || layout.is_crowded(),
    };
    ranks.broadcast(if packs { Format::Packed } else { Format::Plain })
}

/// The variant of a layout to start a question with.
pub fn adapt(mut layout: Layout, kind: QuestionKind, context: &Context) -> Layout {
    // Spreading the levels gains nothing where all of them are kept.
    if keeping(kind) == Keeping::Window && layout.is_crowded() {
        layout = layout.spread();
    }
    if context.spill().is_none() {
        return layout;
    }
    // Long rows are quick, but the sources of a chunk must fit in memory. Short rows need larger
    // tables. So the border between the halves moves only as far as it must.
    let budget = &context.budget;
    let excess = |layout: &Layout| {
        let rows_at_once = CHUNK_ROWS * (layout.core() + budget.threads().count());
        let row_bytes = layout.longest_row() * Unit::BYTES as u64;
        let bytes = Plan::bytes(layout) as u64 + rows_at_once as u64 * row_bytes;
        bytes.saturating_sub(budget.memory_limit() as u64 / 2)
    };
    layout
        .with_each_border()
        .into_iter()
        .min_by_key(excess)
        .unwrap_or(layout)
}
