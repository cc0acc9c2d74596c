//! Spills, checkpoints and ranks change no answer, whatever goes wrong on the way.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use pegsol_rules::{Goal, Problem};
use proptest::prelude::*;

use super::mocks::{MockCheckpoint, MockDisk, on_ranks};
use super::oracle;
use super::random::{Coverage, Dice, Size, WIDE, countings, for_all, layout_with_low, problems};
use crate::method::{CountPositions, Decide, FindWinning, Method, Question};
use crate::runtime::Interrupt;
use crate::sweep::{Layout, Sweeper};
use crate::{
    Budget, Context, Decision, Limit, Reporter, Solver, Storage, census, games, solutions,
};

const SWEPT: &[Size] = &[(1, 9), (4, 4), (5, 3), (6, 3), (5, 4), (5, 5), (5, 5)];

/// Asks a question again and again, with one checkpoint, until there is an answer.
///
/// Each run has its own ranks, threads and memory, and may be killed or cancelled.
struct Mishaps<'a> {
    dice: Dice,
    /// It grows after each lack of it, so the run that gets through has hardly more than it needs.
    memory: Option<usize>,
    checkpoint: Arc<MockCheckpoint>,
    disk: Arc<MockDisk>,
    coverage: &'a Coverage,
}

impl<'a> Mishaps<'a> {
    fn new(seed: u64, memory: Option<usize>, coverage: &'a Coverage) -> Self {
        Self {
            dice: Dice(seed),
            memory,
            checkpoint: Arc::default(),
            disk: Arc::default(),
            coverage,
        }
    }

    fn ask<T>(mut self, ask: impl Fn(&Context) -> Result<T, Limit>) -> T {
        for run in 0..1000 {
            for name in self.checkpoint.contents().entries.keys() {
                self.coverage.note(name);
            }
            self.checkpoint
                .allow(self.dice.below(8 + 2 * run), 1 + self.dice.below(4));
            let ranks = 1 + self.dice.below(4);
            let spills = !self.dice.one_in(4);
            let contexts = (0..ranks)
                .map(|_| self.context(run, ranks, spills))
                .collect();

            let outcome = on_ranks(contexts, &ask);
            assert_eq!(self.checkpoint.contents().rejection, None);
            match outcome {
                Ok(answer) => {
                    self.coverage.note_if(self.disk.is_used(), "spilled");
                    self.coverage.note_if(ranks > 1, "ended on several ranks");
                    self.assert_no_part_is_left_over();
                    return answer;
                }
                Err(limit) => {
                    self.coverage.note(&format!("{limit:?}"));
                    if limit == Limit::Memory && spills {
                        self.memory = self.memory.map(|memory| memory / 7 * 8 + 64);
                    }
                }
            }
        }
        panic!("no run has given an answer: {:?}", self.coverage)
    }

    /// The context of one rank. About one rank of each run is cancelled, after a few steps.
    fn context(&mut self, run: usize, ranks: usize, spills: bool) -> Context {
        let cancel = Arc::new(AtomicBool::new(false));
        let mut budget = Budget::default()
            .with_threads(1 + self.dice.below(2))
            .with_cancel(cancel.clone());
        if let Some(memory) = self.memory {
            budget = budget.with_memory((memory + 512 * self.dice.below(4)) as u64);
        }
        let mut reporter = Reporter::default();
        if self.dice.one_in(ranks + 1) {
            let steps_left = AtomicUsize::new(self.dice.below(8 + run));
            reporter = reporter.with_progress(move |_| {
                cancel.fetch_or(steps_left.fetch_sub(1, Relaxed) == 0, Relaxed);
            });
        }
        let mut storage = Storage::default().with_checkpoint(self.checkpoint.clone());
        if spills {
            storage = storage.with_spill(self.disk.clone());
        }
        Context {
            budget,
            reporter,
            storage,
            ..Context::default()
        }
    }

    fn assert_no_part_is_left_over(&self) {
        let contents = self.checkpoint.contents();
        let has_only_answers = contents
            .entries
            .keys()
            .all(|name| name.starts_with("answer/"));
        if has_only_answers && !contents.entries.is_empty() {
            assert!(contents.parts.is_empty());
        }
    }
}

/// A layout with many chunks, and the memory of its tables.
fn small_layout(question: &impl Question, seed: u64) -> Option<(Layout, usize)> {
    let mut layout = layout_with_low(question.problem(), question.kind(), 2 + seed as usize % 4)?;
    if seed.is_multiple_of(3) {
        layout = layout.spread();
    }
    let context = Context::default();
    let _tables = Sweeper::begin(layout.clone(), question, &context).unwrap();
    Some((
        layout,
        context.budget.memory_limit() - context.budget.free_memory(),
    ))
}

fn sweep<Q: Question>(
    layout: &Layout,
    question: &mut Q,
    context: &Context,
) -> Result<Q::Answer, Limit>
where
    Sweeper: Method<Q>,
{
    let mut sweeper = Sweeper::begin(layout.clone(), question, context)?;
    sweeper
        .answer(question, context)
        .map_err(Interrupt::into_limit)
}

#[test]
fn a_swept_census_outlasts_mishaps() {
    let coverage = Coverage::default();
    for_all(
        120,
        (problems(SWEPT, 10), countings(), any::<u64>()),
        |(problem, counting, seed)| {
            if counting.symmetries(&problem).is_none() {
                return;
            }
            let Some((layout, memory)) =
                small_layout(&CountPositions::new(&problem, counting), seed)
            else {
                return;
            };
            let expected = oracle::census(&problem, counting);
            let layers = Mishaps::new(seed, Some(memory), &coverage).ask(|context| {
                let mut question = CountPositions::new(&problem, counting);
                let outcome = sweep(&layout, &mut question, context);
                assert!(expected.starts_with(&question.finished));
                outcome
            });
            assert_eq!(layers, expected);
        },
    );
    coverage.assert_at_least(10, &["sweep", "spilled", "Disk", "Memory", "Cancelled"]);
}

#[test]
fn a_swept_solution_outlasts_mishaps() {
    let coverage = Coverage::default();
    for_all(
        100,
        (problems(SWEPT, 10), any::<u64>()),
        |(problem, seed)| {
            let problem = &problem;
            let Some((layout, memory)) = small_layout(&Decide { problem }, seed) else {
                return;
            };
            let decide = |context: &Context| sweep(&layout, &mut Decide { problem }, context);
            let decision = Mishaps::new(seed, Some(memory), &coverage).ask(decide);
            assert_eq!(decision, decide(&Context::default()).unwrap());
            match decision.unwrap() {
                Decision::Solved(jumps) => assert!(problem.is_solved_by(&jumps)),
                Decision::Impossible(_) => assert!(!oracle::is_solvable(problem)),
            }
        },
    );
    coverage.assert_at_least(10, &["sweep", "spilled"]);
}

#[test]
fn the_positions_on_solutions_outlast_mishaps() {
    let coverage = Coverage::default();
    for_all(
        100,
        (problems(SWEPT, 10), any::<u64>()),
        |(problem, seed)| {
            let problem = &problem;
            let Some((layout, memory)) = small_layout(&FindWinning { problem }, seed) else {
                return;
            };
            let find = |context: &Context| sweep(&layout, &mut FindWinning { problem }, context);
            let found = Mishaps::new(seed, Some(memory), &coverage).ask(find);
            let winning = oracle::winning(problem);
            for position in oracle::reachable(problem).into_iter().flatten() {
                let can_win = winning.iter().any(|layer| layer.contains(&position));
                assert_eq!(found.contains_words(position.words()), can_win);
            }
        },
    );
    // Several ranks always give a sparse table.
    coverage.assert_at_least(10, &["sweep", "spilled", "ended on several ranks"]);
}

#[test]
fn whole_questions_outlast_mishaps_on_any_board() {
    let coverage = Coverage::default();
    for sizes in [SWEPT, WIDE] {
        for_all(
            60,
            (problems(sizes, 9), countings(), any::<u64>()),
            |(problem, counting, seed)| {
                if counting.symmetries(&problem).is_none() {
                    return;
                }
                let layers = Mishaps::new(seed, None, &coverage).ask(|context| {
                    let census = census(&problem, counting, context);
                    census.stopped.map_or(Ok(census.layers), Err)
                });
                assert_eq!(layers, oracle::census(&problem, counting));

                let count = |context: &Context| {
                    // The methods add the same chances in different orders.
                    let won = solutions(&problem, context)?;
                    Ok((won.count, won.chance as f32, games(&problem, context)?))
                };
                let resumed = Mishaps::new(seed, None, &coverage).ask(count);
                assert_eq!(Ok(resumed), count(&Context::default()));
            },
        );
    }
    coverage.assert_at_least(10, &["layers", "solutions", "games", "answer/solutions"]);
}

#[test]
fn a_search_that_is_resumed_gives_the_same_verdict_and_solution() {
    let coverage = Coverage::default();
    let sizes = &[(5, 4), (5, 5), (6, 5), (8, 8)];
    for_all(
        150,
        (problems(sizes, 16), any::<u64>()),
        |(problem, seed)| {
            let problem = with_one_finish(problem);
            let solve = |context: &Context| Solver::default().solve(&problem, context);
            let resumed = Mishaps::new(seed, None, &coverage).ask(solve);
            assert_eq!(Ok(resumed), solve(&Context::default()));
        },
    );
    coverage.assert_at_least(10, &["search"]);
}

/// Most random problems are decided at the first turn. Ending on one given hole is harder.
fn with_one_finish(problem: Problem) -> Problem {
    match problem.finishes().last() {
        Some(&finish) => problem.with_goal(Goal::Exact(finish.into())),
        None => problem,
    }
}
