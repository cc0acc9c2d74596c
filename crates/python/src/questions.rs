//! One function for each question. Most give the command's JSON, which `docs/json.md` describes.

use std::ops::ControlFlow;

use numpy::{IntoPyArray, PyArray1};
use pegsol_api::runtime::Context;
use pegsol_api::{
    self as api, Certificate, Counting, Counts, Difficulty, LongRun, NoPuzzle, Objective,
    ParsedProblem, ProofKind, ProveAnswer, PuzzleKind, Sampling, Session, Stop, TableQuestion,
    text,
};
use pegsol_notation::Naming;
use pegsol_rules as rules;
use pegsol_rules::proof::Proof;
use pyo3::prelude::*;
use serde::Serialize;
use serde_json::json;

use crate::errors::{FalseProofError, bad_input, by_name, of_input, of_stop};
use crate::problem::Problem;
use crate::rows;
use crate::work::Limits;

/// What a jump of a listed solution takes, here and in Python.
const BYTES_PER_LISTED_JUMP: usize = 32;

fn to_json(answer: impl Serialize) -> String {
    serde_json::to_string(&answer).expect("the keys of an answer's maps are texts")
}

/// The objective of a keyword of `solve`, or else that of a planning task.
fn objective_of(keyword: Option<&str>, parsed: &ParsedProblem) -> PyResult<Objective> {
    let objective = match keyword {
        Some("shortest") => Objective::FewestMoves,
        Some("longest_sweep") => Objective::LongestSweep,
        Some("fewest_pegs") => Objective::FewestPegs,
        Some("most_pegs") => Objective::MostPegs,
        _ if parsed.asks_for_fewest_moves() => Objective::FewestMoves,
        _ => Objective::AnySolution,
    };
    parsed.check_objective(objective).map_err(of_input)?;
    Ok(objective)
}

/// An answer's JSON, with the problem that its game solves.
type Answer = (String, Problem);

fn answer_of(best: api::Best) -> Answer {
    (to_json(&best), Problem::new(best.problem))
}

#[pyfunction]
pub fn solve(
    py: Python<'_>,
    problem: Problem,
    objective: Option<&str>,
    limits: Limits,
) -> PyResult<Answer> {
    let objective = objective_of(objective, &problem.0)?;
    let parsed = problem.0.clone();
    limits.run_long(
        py,
        LongRun::solve(&parsed, objective),
        &problem,
        move |context| answer_of(Session::default().best(&parsed, objective, context).best),
    )
}

/// The problems share their tables, and each has the whole time limit.
#[pyfunction]
pub fn solve_all(
    py: Python<'_>,
    problems: Vec<Problem>,
    objective: Option<&str>,
    limits: Limits,
) -> PyResult<Vec<Answer>> {
    let mut questions = Vec::new();
    for Problem(parsed) in problems {
        questions.push((objective_of(objective, &parsed)?, parsed));
    }
    limits.run(py, move |context| {
        let mut session = Session::default();
        let mut answers = Vec::new();
        for (objective, parsed) in questions {
            let context = context.with_budget(context.budget.renewed());
            answers.push(answer_of(session.best(&parsed, objective, &context).best));
        }
        answers
    })
}

#[pyfunction]
pub fn survey(
    py: Python<'_>,
    problem: Problem,
    objective: Option<&str>,
    pairs: bool,
    best: bool,
    limits: Limits,
) -> PyResult<Vec<Answer>> {
    fn question(parsed: &ParsedProblem, objective: Objective, pairs: bool) -> TableQuestion<'_> {
        TableQuestion {
            board: parsed.problem.board(),
            pairs,
            objective,
            marked: &parsed.marked,
        }
    }
    let objective = objective_of(objective, &problem.0)?;
    let parsed = problem.0.clone();
    let long_run = LongRun::best_of_table(question(&parsed, objective, pairs)).filter(|_| best);
    limits.run_long(py, long_run, &problem, move |context| {
        let question = question(&parsed, objective, pairs);
        let table = if best {
            Session::default().best_of_table(question, context)
        } else {
            Session::default().table(question, context)
        };
        let entries = table.problems.into_iter();
        entries.map(|entry| answer_of(entry.best)).collect()
    })
}

/// The fields of `pegsol.Certificate` but for its problem, for a proof that has been checked.
fn describe_certificate(problem: &rules::Problem, proof: &Proof) -> serde_json::Value {
    json!({
        "kind": ProofKind::of(proof).name(),
        "argument": text::argument(problem, proof),
        "json": Certificate::write(problem, proof),
    })
}

#[pyfunction]
pub fn prove(
    py: Python<'_>,
    problem: Problem,
    by: Option<&str>,
    limits: Limits,
) -> PyResult<String> {
    let only = by_name("by", by, &ProofKind::ALL, ProofKind::name)?;
    limits.run(py, move |context| {
        match Session::default().prove(problem.rules(), only, context) {
            ProveAnswer::Impossible(Certificate { proof, .. }) => {
                let certificate = describe_certificate(problem.rules(), &proof);
                to_json(json!({ "verdict": "impossible", "certificate": certificate }))
            }
            answer => to_json(answer),
        }
    })
}

/// The problem and the proof of a certificate, which must be true.
pub fn read_checked(bytes: &[u8]) -> PyResult<(rules::Problem, Proof)> {
    let (problem, proof) = Certificate::read(bytes).map_err(of_input)?;
    match api::check(&problem, &proof).flaw() {
        Some(flaw) => Err(FalseProofError::new_err(flaw.to_owned())),
        None => Ok((problem, proof)),
    }
}

#[pyfunction]
pub fn check(py: Python<'_>, bytes: &[u8], limits: Limits) -> PyResult<Answer> {
    let bytes = bytes.to_vec();
    limits.run(py, move |_| {
        let (problem, proof) = read_checked(&bytes)?;
        Ok((
            to_json(describe_certificate(&problem, &proof)),
            Problem::new(problem),
        ))
    })?
}

#[pyfunction]
pub fn count(
    py: Python<'_>,
    problem: Problem,
    shortest: bool,
    games: bool,
    by_finish: bool,
    limits: Limits,
) -> PyResult<String> {
    let counts = Counts {
        shortest,
        games,
        by_finish,
    };
    let counted = problem.clone();
    limits.run_long(py, LongRun::count(counts), &problem, move |context| {
        to_json(api::count(counted.rules(), counts, context))
    })
}

/// The first solutions, each as the indices of its jumps.
#[pyfunction]
pub fn list_solutions(
    py: Python<'_>,
    problem: Problem,
    count: usize,
    limits: Limits,
) -> PyResult<Vec<Vec<usize>>> {
    let listed = problem.clone();
    let list = move |context: &Context| -> Result<_, Stop> {
        let mut memory = context.budget.reserve(0)?;
        let mut has_room = Ok(());
        let mut solutions = Vec::new();
        api::list_solutions(listed.rules(), context, |solution| {
            has_room = memory.grow(BYTES_PER_LISTED_JUMP * (solution.jumps().len() + 1));
            solutions.push(listed.indices_of(solution.jumps()));
            go_on_if(has_room.is_ok() && solutions.len() < count)
        })?;
        has_room?;
        solutions.truncate(count);
        Ok(solutions)
    };
    let solutions = limits.run_long(py, Some(LongRun::LIST), &problem, list)?;
    solutions.map_err(of_stop)
}

const fn go_on_if(condition: bool) -> ControlFlow<()> {
    if condition {
        ControlFlow::Continue(())
    } else {
        ControlFlow::Break(())
    }
}

#[pyfunction]
pub fn census(
    py: Python<'_>,
    problem: Problem,
    symmetry: bool,
    winning: bool,
    limits: Limits,
) -> PyResult<String> {
    let counting = Counting { symmetry, winning };
    api::check_census(problem.rules(), counting).map_err(of_input)?;
    let counted = problem.clone();
    limits.run_long(
        py,
        Some(LongRun::census(counting)),
        &problem,
        move |context| to_json(api::census(counted.rules(), counting, context)),
    )
}

/// The rows of a layer's positions, one after another.
#[pyfunction]
pub fn list_positions(
    py: Python<'_>,
    problem: Problem,
    jumps: usize,
    symmetry: bool,
    winning: bool,
    limits: Limits,
) -> PyResult<Bound<'_, PyArray1<u8>>> {
    let counting = Counting { symmetry, winning };
    api::check_census(problem.rules(), counting).map_err(of_input)?;
    let listed = problem.clone();
    let list = move |context: &Context| -> Result<_, Stop> {
        let board = listed.board();
        let mut memory = context.budget.reserve(0)?;
        let mut has_room = Ok(());
        let mut bytes = Vec::new();
        api::list_positions(listed.rules(), counting, jumps, context, |position| {
            if bytes.len() + board.size() > bytes.capacity() {
                let more = bytes.len() / 2 + board.size();
                has_room = memory.resize(bytes.len() + more);
                if has_room.is_err() {
                    return ControlFlow::Break(());
                }
                bytes.reserve_exact(more);
            }
            bytes.extend(rows::of_position(board, position));
            ControlFlow::Continue(())
        })?;
        has_room?;
        bytes.shrink_to_fit();
        Ok(bytes)
    };
    let bytes = limits.run_long(py, Some(LongRun::LIST), &problem, list)?;
    Ok(bytes.map_err(of_stop)?.into_pyarray(py))
}

/// The rows of a sample, one after another. `draws` has the count, whether they are distinct, and
/// the seed.
#[pyfunction]
pub fn sample(
    py: Python<'_>,
    problem: Problem,
    jumps: usize,
    winning: Option<bool>,
    draws: (usize, bool, u64),
    limits: Limits,
) -> PyResult<Bound<'_, PyArray1<u8>>> {
    let (count, distinct, seed) = draws;
    let sampling = Sampling {
        jumps,
        winning,
        count,
        distinct,
        seed,
    };
    let draw = move |context: &Context| -> Result<Vec<u8>, Stop> {
        let board = problem.board();
        let _memory = context.budget.reserve(count.saturating_mul(board.size()))?;
        let drawn = api::sample(problem.rules(), sampling, context)?.into_iter();
        Ok(drawn
            .flat_map(|position| rows::of_position(board, position))
            .collect())
    };
    Ok(limits.run(py, draw)?.map_err(of_stop)?.into_pyarray(py))
}

#[pyfunction]
pub fn hint(
    py: Python<'_>,
    problem: Problem,
    fewest_pegs: bool,
    limits: Limits,
) -> PyResult<String> {
    limits.run(py, move |context| {
        to_json(Session::default().hint(problem.rules(), fewest_pegs, context))
    })
}

/// The review of the problem's moves, and its summary.
#[pyfunction]
pub fn review(py: Python<'_>, problem: Problem, limits: Limits) -> PyResult<(String, String)> {
    let jumps = problem.game()?;
    limits.run(py, move |context| {
        let answer = Session::default().review(problem.rules(), &jumps, context);
        let naming = Naming::usual(problem.board());
        (
            to_json(&answer),
            answer.summary(problem.rules(), &jumps, &naming),
        )
    })
}

#[pyfunction]
pub fn teach(
    py: Python<'_>,
    problem: Problem,
    has_moves: bool,
    limits: Limits,
) -> PyResult<String> {
    let given = has_moves.then(|| problem.game()).transpose()?;
    limits.run(py, move |context| {
        to_json(Session::default().teach(problem.rules(), given.as_deref(), context))
    })
}

#[pyfunction]
pub fn verify(problem: Problem) -> String {
    to_json(api::verify(&problem.0))
}

#[pyfunction]
pub fn algebra(py: Python<'_>, problem: Problem, limits: Limits) -> PyResult<String> {
    limits.run(py, move |context| {
        to_json(api::algebra(problem.rules(), context))
    })
}

#[pyfunction]
pub fn advise(py: Python<'_>, problem: Problem, limits: Limits) -> PyResult<String> {
    limits.run(py, move |context| {
        to_json(api::Advice::new(problem.rules(), context))
    })
}

/// `kind` has the sizes, the difficulty, and whether the puzzles are unique, graded and symmetric.
#[pyfunction]
pub fn puzzles(
    py: Python<'_>,
    problem: Problem,
    kind: (Option<[usize; 2]>, Option<String>, [bool; 3]),
    seed: u64,
    count: usize,
    limits: Limits,
) -> PyResult<Vec<Answer>> {
    let (sizes, difficulty, [unique, graded, symmetric]) = kind;
    let options = PuzzleKind {
        sizes,
        graded,
        symmetric,
        difficulty: by_name(
            "difficulty",
            difficulty.as_deref(),
            &Difficulty::ALL,
            Difficulty::name,
        )?,
        unique,
    };
    // The goal is the problem's, even if that is only the usual one of its board.
    let setting = ParsedProblem::from(problem.rules().clone());
    let generate = move |context: &Context| api::generate(&setting, options, seed, count, context);
    let made = limits.run(py, generate)?.map_err(|reason| match reason {
        NoPuzzle::Stopped { limit } => of_stop(limit.into()),
        reason => bad_input(reason),
    })?;
    let describe = |made: api::GeneratedPuzzle| (to_json(&made), Problem::new(made.puzzle.problem));
    Ok(made.into_iter().map(describe).collect())
}
