//! Layers on disk give what layers in memory give.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use pegsol_rules::{Position, catalogue, move_count};
use proptest::prelude::*;

use super::mocks::{MockCheckpoint, MockDisk};
use super::oracle;
use super::random::{Coverage, Dice, Size, countings, for_all, problems};
use super::shortest::search_exactly;
use crate::bfs::{BreadthFirst, Layers};
use crate::bitboard::{Key, at_width, mix};
use crate::frontier::{SavedFrontier, StoredFrontier, Value, expand, expand_in_order, make_room};
use crate::method::{CountPositions, Decide, ListPositions, Method};
use crate::runtime::Interrupt;
use crate::{
    Budget, Context, Decision, FileReader, Limit, ScratchFile, Spill, Storage, games,
    list_solutions, solutions,
};

const SIZES: &[Size] = &[(4, 4), (5, 5), (8, 8), (2, 50), (9, 9), (12, 12)];

/// Asks with more and more memory until there is an answer, so that it has hardly enough.
///
/// Most of the limit is taken beforehand, which sends every finished layer to the disk.
pub fn with_least_memory<T>(
    threads: usize,
    disk: Arc<dyn Spill>,
    ask: impl Fn(&Context) -> Result<T, Limit>,
) -> Result<T, Limit> {
    const LIMIT: usize = 1 << 30;
    let budget = Budget::default().with_threads(threads);
    let context = Context::new(budget.with_memory(LIMIT as u64))
        .with_storage(Storage::default().with_spill(disk));
    let mut free = 1 << 10;
    loop {
        let _taken = context.budget.reserve(LIMIT - free).unwrap();
        match ask(&context) {
            Err(Limit::Memory) => free *= 2,
            outcome => return outcome,
        }
    }
}

/// A value that depends on the order in which it was merged.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct History(u64);

impl Value for History {
    const WORDS: usize = 1;

    fn merge(&mut self, other: Self) {
        self.0 = mix(self.0) ^ other.0;
    }

    fn write_words(self, words: &mut Vec<u64>) {
        words.push(self.0);
    }

    fn from_words(words: &[u64]) -> Option<Self> {
        Some(Self(words[0]))
    }
}

fn entries<V: Value>(frontier: &StoredFrontier<1, V>) -> Result<Vec<(Key<1>, V)>, Limit> {
    let mut all = Vec::new();
    frontier.for_each_run(&Budget::default(), &mut |entries| {
        all.extend(entries.iter().map(|entry| (entry.key, entry.value)));
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(all)
}

/// The children of a key in a random graph of 40,000 keys.
fn children(key: Key<1>) -> impl Iterator<Item = Key<1>> {
    (0..5).map(move |child| Key([1 + mix(key.0[0] * 5 + child) % 40_000]))
}

#[test]
fn large_maps_are_merged_in_the_same_order_on_disk() {
    let board = catalogue::problem("english").unwrap().board().clone();
    let walk = |context: &Context| {
        let checkpoint = Arc::new(MockCheckpoint::default());
        checkpoint.allow(usize::MAX, 1);
        let storage = Storage::default().with_checkpoint(checkpoint);
        let checkpointer = storage.checkpointer.as_ref().unwrap();
        let work_before = context.budget.work();
        let mut layer = StoredFrontier::from_keys(&[Key([1])], History(1), &context.budget)?;
        for _ in 0..9 {
            make_room([&mut layer], context)?;
            layer = expand_in_order(&layer, context, &|parents, buckets| {
                for parent in parents {
                    let value = History(parent.value.0 ^ parent.key.0[0]);
                    children(parent.key).for_each(|child| buckets.add(child, value));
                }
            })?;
            let saved = SavedFrontier::write(&layer, &board, checkpointer)?;
            layer = saved.read_stored(&board, &|_| true, checkpointer, context)?;
        }
        Ok((entries(&layer)?, context.budget.work() - work_before))
    };
    let expected = walk(&Context::default());
    for threads in [1, 3] {
        let peak = AtomicUsize::new(0);
        let spilled = with_least_memory(threads, Arc::new(MockDisk::default()), |context| {
            peak.store(context.budget.free_memory(), Relaxed);
            walk(context)
        });
        assert!(spilled == expected);
        // That is less than two layers take.
        assert!(peak.load(Relaxed) <= 1 << 20);
    }
}

#[test]
fn large_sets_are_compared_and_sampled_alike_on_disk() {
    let search = |context: &Context| {
        let budget = &context.budget;
        let mut levels = vec![StoredFrontier::from_keys(&[Key([1])], (), budget)?];
        let mut seen = Vec::new();
        while let Some(last) = levels.last().filter(|last| !last.is_empty()) {
            let next = expand(last, context, &|parents, sink| {
                let all = parents.iter().flat_map(|parent| children(parent.key));
                all.for_each(|child| sink.add(child));
            });
            let mut next = next.map_err(Interrupt::into_limit)?;
            next.retain(context, &|entries| {
                let mut is_new = vec![true; entries.len()];
                for level in &levels {
                    level.look_up(entries, budget, &mut |index, ()| is_new[index] = false)?;
                }
                Ok(is_new)
            })?;
            let copy = next.copy_to_memory(&Budget::default())?;
            for key in (0..40_000).step_by(999).map(|key| Key([key])) {
                assert_eq!(next.contains(key, budget)?, copy.contains(key));
            }
            seen.push((entries(&next)?, next.sample(100)?));
            levels.push(next);
            make_room(&mut levels, context)?;
        }
        Ok(seen)
    };
    let expected = search(&Context::default());
    for threads in [1, 3] {
        assert!(with_least_memory(threads, Arc::new(MockDisk::default()), search) == expected);
    }
}

#[test]
fn a_spilled_search_counts_lists_and_decides_as_the_oracle_does() {
    let coverage = Coverage::default();
    let cases = (problems(SIZES, 9), countings(), 1..4usize);
    for_all(80, cases, |(problem, counting, threads)| {
        if counting.symmetries(&problem).is_none() {
            return;
        }
        let problem = &problem;
        let disk = Arc::new(MockDisk::default());
        let census = with_least_memory(threads, disk.clone(), |context| {
            let mut question = CountPositions::new(problem, counting);
            let answer = BreadthFirst.answer(&mut question, context);
            answer.map_err(Interrupt::into_limit)
        });
        assert_eq!(census, Ok(oracle::census(problem, counting)));
        coverage.note_if(
            disk.is_used(),
            ["all", "winning"][counting.winning as usize],
        );

        let list = |context: &Context| {
            let mut listed: Vec<Position> = Vec::new();
            let mut question = ListPositions {
                problem,
                counting,
                jumps: problem.start().len() / 3,
                visit: &mut |position| {
                    listed.push(position);
                    ControlFlow::Continue(())
                },
            };
            let answer = BreadthFirst.answer(&mut question, context);
            answer.map_err(Interrupt::into_limit).map(|()| listed)
        };
        let listed = with_least_memory(threads, disk.clone(), list);
        assert_eq!(listed, list(&Context::default()));

        let decision = with_least_memory(threads, disk, |context| {
            at_width!(problem.board(), N => {
                let mut layers = Layers::<N>::pruned(problem, &problem.symmetries(), &context.budget)?;
                loop {
                    let answer = layers.answer(&mut Decide { problem }, context);
                    if let Some(decision) = answer.map_err(Interrupt::into_limit)? {
                        return Ok(decision);
                    }
                }
            })
        });
        match decision.unwrap() {
            Decision::Solved(jumps) => assert!(problem.is_solved_by(&jumps)),
            Decision::Impossible(_) => assert!(!oracle::is_solvable(problem)),
        }
    });
    coverage.assert_at_least(10, &["all", "winning"]);
}

/// A disk on which one read or write fails.
#[derive(Clone)]
struct FailingDisk {
    uses_left: Arc<AtomicUsize>,
    file: Option<Arc<dyn ScratchFile>>,
}

impl FailingDisk {
    fn file(&self) -> Result<&dyn ScratchFile, Limit> {
        match self.uses_left.fetch_sub(1, Relaxed) {
            0 => Err(Limit::Disk),
            _ => Ok(self.file.as_deref().unwrap()),
        }
    }
}

impl Spill for FailingDisk {
    fn create(&self) -> Result<Arc<dyn ScratchFile>, Limit> {
        Ok(Arc::new(Self {
            file: Some(MockDisk::default().create()?),
            ..self.clone()
        }))
    }
}

impl FileReader for FailingDisk {
    fn read(&self, pieces: &mut [(u64, &mut [u8])]) -> Result<(), Limit> {
        self.file()?.read(pieces)
    }
}

impl ScratchFile for FailingDisk {
    fn append(&self, pieces: &[&[u8]]) -> Result<(), Limit> {
        self.file()?.append(pieces)
    }
}

#[test]
fn a_spilled_count_is_right_unless_its_disk_fails() {
    let coverage = Coverage::default();
    for_all(80, (problems(SIZES, 8), any::<u64>()), |(problem, seed)| {
        let mut dice = Dice(seed);
        let count = |context: &Context| {
            let mut listed = Vec::new();
            list_solutions(&problem, context, &mut |jumps| {
                listed.push(jumps.to_vec());
                ControlFlow::Continue(())
            })?;
            let counted = solutions(&problem, context)?;
            // The methods add the same chances in different orders.
            let counted = (counted.count, counted.chance as f32);
            Ok((counted, games(&problem, context)?, listed))
        };
        let expected = count(&Context::default());
        let disk = Arc::new(MockDisk::default());
        let spilled = with_least_memory(1 + dice.below(3), disk.clone(), count);
        assert_eq!(spilled, expected);
        coverage.note_if(disk.is_used(), "spilled");

        let allowed = dice.below(100);
        let uses_left = Arc::new(AtomicUsize::new(allowed));
        let disk = FailingDisk {
            uses_left: uses_left.clone(),
            file: None,
        };
        let outcome = with_least_memory(1, Arc::new(disk), count);
        let has_failed = uses_left.load(Relaxed) > allowed;
        assert_eq!(
            outcome,
            if has_failed {
                Err(Limit::Disk)
            } else {
                expected
            }
        );
        coverage.note_if(has_failed, "failed");
    });
    coverage.assert_at_least(10, &["spilled", "failed"]);
}

#[test]
fn a_spilled_exact_search_finds_a_shortest_game() {
    let coverage = Coverage::default();
    for_all(120, problems(&SIZES[..3], 12), |problem| {
        let Some(fewest @ 1..) = oracle::fewest_moves(&problem) else {
            return;
        };
        let search = |context: &Context| search_exactly::<1>(&problem, fewest, false, context);
        let disk = Arc::new(MockDisk::default());
        let spilled = with_least_memory(2, disk.clone(), search).unwrap().unwrap();
        assert!(problem.is_solved_by(&spilled));
        assert_eq!(move_count(&spilled), fewest);
        coverage.note_if(disk.is_used(), "spilled");
    });
    coverage.assert_at_least(10, &["spilled"]);
}
