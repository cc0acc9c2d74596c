//! Makes the next layer of a search that leaves out lost positions.

use crate::bitboard::{KeySymmetries, MoveGen};
use crate::context::Context;
use crate::frontier::{StoredFrontier, expand_stored};
use crate::linear::Pruner;
use crate::options::pruner::{SAMPLE, WORK_PER_POSITION};
use crate::options::regions::{TUNING_PER_POSITION, TUNING_SAMPLE};
use crate::runtime::Interrupt;

/// What [`Pruner::children`] gives, for a layer that may be on disk.
pub fn children<const N: usize>(
    pruner: &mut Pruner,
    layer: &StoredFrontier<N>,
    with_regions: bool,
    movegen: &MoveGen<N>,
    symmetries: &KeySymmetries<N>,
    context: &Context,
) -> Result<StoredFrontier<N>, Interrupt> {
    let budget = &context.budget;
    let positions = layer.len() as u64;
    let mut strengthening = None;
    if with_regions {
        let (sample, _) = layer.sample(TUNING_SAMPLE)?;
        let parents = || sample.iter().map(|pegs| pegs.position()).collect();
        strengthening = pruner.tune(&parents, TUNING_PER_POSITION * positions, budget)?;
    }
    if strengthening.is_none() {
        let (sample, _) = layer.sample(SAMPLE)?;
        let work = WORK_PER_POSITION * positions;
        pruner.learn(&|| sample.clone(), work, movegen, budget)?;
    }
    expand_stored(layer, context, &|parents, sink| {
        for parent in parents {
            let images = symmetries.images(parent.key);
            let slack = pruner.slack(parent.key);
            let regional = strengthening
                .as_ref()
                .map(|with| (with, with.regions.patterns(&parent.key.0)));
            movegen.for_each_jump(parent.key, |jump| {
                let is_allowed = match (pruner.slack_after(&slack, jump), regional) {
                    (Some(slack), Some((with, patterns))) => {
                        let patterns = with.regions.after(patterns, jump);
                        with.tables.left_of(slack, patterns).is_enough()
                    }
                    (slack, _) => slack.is_none_or(|slack| slack.is_enough()),
                };
                if is_allowed {
                    sink.add(symmetries.canonical_after(&images, jump));
                }
            });
        }
    })
}
