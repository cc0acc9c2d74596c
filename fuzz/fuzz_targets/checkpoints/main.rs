//! A real checkpoint is forged, and then resumed.
//!
//! Checksums stop every random change, so the input is not a file. It chooses one of the frozen
//! checkpoints and a list of edits, after which the checksums are made right again. A run that is
//! stopped saves its state, and the rest of the input edits and resumes that in turn.
//!
//! A forged count can give a wrong answer that no reader could detect. So the target asks only that
//! the run ends, that a refusal has a reason, and that a solution is legal.

#![no_main]

mod edits;
mod files;

use std::path::Path;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use libfuzzer_sys::fuzz_target;
use pegsol_engine::{Budget, Context, Counting, Decision, Limit, Solver, Storage};
use pegsol_fuzz::{assert_printable, fast_clock};
use pegsol_notation::{Hints, read_problem};
use pegsol_rules::Problem;
use pegsol_store::{CheckpointFolder, Ledger, Question};

use crate::files::Files;

const FROZEN: &str = "../crates/pegsol/tests/frozen/checkpoints-1";

/// The most times that one input edits and resumes its checkpoint.
const MAX_ROUNDS: usize = 3;

/// The most edits in one round.
const MAX_EDITS: usize = 4;

/// The bytes that one run may reserve.
const MEMORY: u64 = 256 << 20;

static SAMPLES: LazyLock<Vec<Files>> = LazyLock::new(|| {
    let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join(FROZEN);
    let folders = frozen.read_dir().unwrap();
    let mut paths: Vec<_> = folders.map(|folder| folder.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| Files::read(path)).collect()
});

fuzz_target!(|input: &[u8]| {
    // An input that runs out of choices has simply ended.
    _ = forge_and_resume(&mut Unstructured::new(input));
});

fn forge_and_resume(input: &mut Unstructured) -> Result<()> {
    let mut files = input.choose(&SAMPLES)?.clone();
    let question: Question = serde_json::from_value(files.manifest.clone()).unwrap();
    let mut is_forged = false;
    for _ in 0..MAX_ROUNDS {
        // The run is stopped when it has read the clock so often.
        let readings: u8 = input.arbitrary()?;
        for _ in 0..input.int_in_range(0..=MAX_EDITS)? {
            edits::edit(&mut files, input)?;
            is_forged = true;
        }
        let folder = tempfile::tempdir().unwrap();
        files.write(folder.path());
        if let Err(refusal) = resume(folder.path(), &question, readings) {
            assert!(is_forged, "{refusal}");
            assert_printable(&refusal.to_string());
            break;
        }
        if input.is_empty() {
            break;
        }
        files = Files::read(folder.path());
    }
    Ok(())
}

/// Goes on from a checkpoint as the command does, until there is an answer or the time is up.
fn resume(folder: &Path, question: &Question, readings: u8) -> Result<(), pegsol_store::Error> {
    let ledger = Ledger::default();
    let checkpoint =
        CheckpointFolder::claim(folder, question.clone(), Duration::MAX, ledger.clone())?;
    let budget = Budget::default()
        .with_threads(1)
        .with_memory(MEMORY)
        .with_time(Duration::from_secs(readings.into()), fast_clock);
    let storage = Storage::default().with_checkpoint(Arc::new(checkpoint));
    let context = Context::new(budget).with_storage(storage);
    let reading = read_problem(&question.problem, &Hints::default()).unwrap();
    match ask(&question.command, &reading.problem, &context) {
        Err(Limit::Disk) => Err(ledger.take_error().expect("a refusal has a reason")),
        _ => Ok(()),
    }
}

fn ask(command: &str, problem: &Problem, context: &Context) -> Result<(), Limit> {
    match command {
        "solve" => {
            if let Decision::Solved(jumps) = Solver::default().solve(problem, context)? {
                let board = problem.board();
                let replay = board.replay(problem.start(), &board.jump_names(&jumps));
                assert_eq!(replay.jumps, jumps);
                assert!(problem.goal().is_met(replay.position));
            }
        }
        "solve --shortest" => {
            if let Decision::Solved(jumps) = Solver::default().solve(problem, context)? {
                let shortest = pegsol_engine::shorten(problem, jumps, context);
                assert!(problem.is_solved_by(&shortest.game.jumps));
                if let Some(limit) = shortest.stopped {
                    return Err(limit);
                }
            }
        }
        "count" => {
            pegsol_engine::solutions(problem, context)?;
            pegsol_engine::games(problem, context)?;
        }
        census => {
            let counting = Counting {
                symmetry: census.contains("--symmetry"),
                winning: census.contains("--winning"),
            };
            let census = pegsol_engine::census(problem, counting, context);
            // The command prints the total, so it must not overflow.
            census.total();
            if let Some(limit) = census.stopped {
                return Err(limit);
            }
        }
    }
    Ok(())
}
