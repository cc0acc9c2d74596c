//! The fitted search in a checkpoint: its two models, and the beams of its round.

use serde::{Deserialize, Serialize};

use super::beam::MoveBeam;
use super::course::Course;
use super::ranking::Model;
use super::rounds::Rounds;
use super::search::FittedSearch;
use super::selection::{Offers, Standing};
use crate::bitboard::Key;
use crate::external::{Checkpointer, PartRef};
use crate::frontier::{Frontier, FrontierRecord, SavedFrontier};
use crate::runtime::{Budget, Limit};
use crate::shortest::chains::End;

const ENTRY: &str = "shortest/fitted";
const FAULT: &str = "its beams do not fit its problem";

/// The entry's parts are the two models, as little-endian floats, and then the layers of each beam.
#[derive(Serialize, Deserialize)]
struct Record {
    rounds: Rounds,
    /// By [`End`].
    beams: [Option<BeamRecord>; 2],
}

#[derive(Serialize, Deserialize)]
struct BeamRecord {
    width: usize,
    /// How many of its layers have been expanded. The others hold what has been offered so far.
    expanded: usize,
    layers: Vec<FrontierRecord>,
}

impl<const N: usize> FittedSearch<N> {
    pub fn save(&mut self, checkpointer: &Checkpointer, budget: &Budget) -> Result<(), Limit> {
        let mut parts = Vec::new();
        for side in &self.sides {
            parts.push(write_model(&side.trainer.model, checkpointer)?);
        }
        let mut record = Record {
            rounds: self.rounds,
            beams: [None, None],
        };
        for (side, saved) in self.sides.iter_mut().zip(&mut record.beams) {
            if let Some((beam, _)) = &mut side.beam {
                let layers = write_layers(beam, &self.course, checkpointer, budget)?;
                *saved = Some(BeamRecord {
                    width: beam.width,
                    expanded: beam.layers.len(),
                    layers: layers.iter().map(|layer| layer.record).collect(),
                });
                parts.extend(layers.into_iter().map(|layer| layer.part));
            }
        }
        checkpointer.save(ENTRY, &record, parts)
    }

    /// Takes its entry out of the checkpoint.
    pub fn forget(checkpointer: &Checkpointer) {
        checkpointer.forget(ENTRY);
    }

    /// Goes on from the checkpoint, if that has an entry. A beam that does not fit in memory starts
    /// afresh.
    pub fn resume(&mut self, checkpointer: &Checkpointer, budget: &Budget) -> Result<(), Limit> {
        let Some((record, parts)) = checkpointer.load::<Record>(ENTRY)? else {
            return Ok(());
        };
        let layers = record.beams.iter().flatten().map(|beam| beam.layers.len());
        checkpointer.require(parts.len() == 2 + layers.sum::<usize>(), FAULT)?;
        self.rounds = record.rounds;
        let mut parts = parts.into_iter();
        for (side, part) in self.sides.iter_mut().zip(&mut parts) {
            read_model(&mut side.trainer.model, &part, checkpointer)?;
        }

        for (end, saved) in [End::Start, End::Goal].into_iter().zip(record.beams) {
            let Some(saved) = saved else {
                continue;
            };
            let layers: Vec<SavedFrontier> = (saved.layers.iter().zip(&mut parts))
                .map(|(&record, part)| SavedFrontier { record, part })
                .collect();
            let side = &mut self.sides[end as usize];
            match read_beam(end, &saved, layers, &self.course, checkpointer, budget) {
                Ok(beam) => side.beam = Some((beam, side.trainer.model.ranking())),
                Err(Limit::Memory) => {}
                Err(limit) => return Err(limit),
            }
        }
        Ok(())
    }
}

fn write_model(model: &Model, checkpointer: &Checkpointer) -> Result<PartRef, Limit> {
    let weights = model.weights.iter();
    let bytes: Vec<u8> = weights.flat_map(|weight| weight.to_le_bytes()).collect();
    let mut writer = checkpointer.create_part()?;
    writer.append(&[&bytes])?;
    writer.finish()
}

fn read_model(model: &mut Model, part: &PartRef, checkpointer: &Checkpointer) -> Result<(), Limit> {
    let mut bytes = vec![0; size_of_val(&model.weights[..])];
    checkpointer.require(
        part.bytes == bytes.len() as u64,
        "a model does not fit its board",
    )?;
    checkpointer.open_part(part).read(&mut [(0, &mut bytes)])?;
    let (weights, _) = bytes.as_chunks();
    model.weights = weights.iter().copied().map(f32::from_le_bytes).collect();
    Ok(())
}

/// Writes the layers that the checkpoint lacks, and gives them all.
fn write_layers<const N: usize>(
    beam: &mut MoveBeam<N>,
    course: &Course<N>,
    checkpointer: &Checkpointer,
    budget: &Budget,
) -> Result<Vec<SavedFrontier>, Limit> {
    let board = &course.graph.board;
    for layer in &beam.layers[beam.saved.len()..] {
        beam.saved
            .push(SavedFrontier::write(layer, board, checkpointer)?);
    }
    let mut layers = beam.saved.clone();
    for _ in 0..beam.layers_left(course) {
        let offered = beam
            .selection
            .layer(beam.first_pegs - layers.len(), budget)?;
        layers.push(SavedFrontier::write(&offered, board, checkpointer)?);
    }
    // Most of the later layers have had no offer yet.
    while layers.len() > beam.layers.len() && layers[layers.len() - 1].part.bytes == 0 {
        layers.pop();
    }
    Ok(layers)
}

fn read_beam<const N: usize>(
    end: End,
    record: &BeamRecord,
    layers: Vec<SavedFrontier>,
    course: &Course<N>,
    checkpointer: &Checkpointer,
    budget: &Budget,
) -> Result<MoveBeam<N>, Limit> {
    checkpointer.require(record.width > 0 && record.expanded <= layers.len(), FAULT)?;
    let mut beam = MoveBeam::new(course, end, record.width, budget)?;
    checkpointer.require(layers.len() <= beam.layers_left(course), FAULT)?;
    for (jumps, saved) in layers.into_iter().enumerate() {
        let pegs = beam.first_pegs - jumps;
        let belongs = |key: Key<N>| {
            let may_go_on = pegs > course.last_pegs(end) || course.stray_pegs(end, key) == 0;
            key.len() == pegs && may_go_on && course.graph.symmetries.canonical(key) == key
        };
        let layer: Frontier<N, Standing> =
            saved.read(&course.graph.board, &belongs, checkpointer, budget)?;
        if jumps < record.expanded {
            beam.push_layer(layer, course)?;
            beam.saved.push(saved);
        } else {
            let mut offers = Offers::new(&beam.selection);
            for node in layer.entries() {
                offers.add(pegs, node.key, node.value);
            }
            offers.flush();
        }
    }
    Ok(beam)
}
