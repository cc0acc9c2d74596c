//! `generate`: new puzzles, one for each seed.

use pegsol_coach::puzzle::{self, NoPuzzle, Puzzle, PuzzleOptions};
use pegsol_engine::Context;
use pegsol_notation::{diagram, problem_file};
use pegsol_rules::{Goal, JumpName};
use serde::Serialize;

use crate::answer::Solution;
use crate::input::ParsedProblem;

/// The most puzzles that one request makes.
pub const MAX_PUZZLES: usize = 200;

/// A seed may give no puzzle, or one that is already there, so more seeds than puzzles are tried.
const SEEDS_PER_PUZZLE: usize = 4;
const EXTRA_SEEDS: usize = 8;

/// A new puzzle.
#[derive(Clone, Debug, Serialize)]
pub struct GeneratedPuzzle {
    /// Its start.
    pub diagram: String,
    /// With the same board and options, this gives it again.
    pub seed: u64,
    /// Its problem file, on one line.
    pub problem: String,
    /// The jumps of a solution.
    pub solution: Vec<JumpName>,
    /// The random games that were played to rate it.
    pub random_games: u32,
    /// How many of them were won.
    pub random_wins: u32,
    /// The same, in the rules' terms.
    #[serde(skip)]
    pub puzzle: Puzzle,
}

impl GeneratedPuzzle {
    fn new(puzzle: Puzzle, seed: u64) -> Self {
        let problem = &puzzle.problem;
        Solution::assert_solves(problem, &puzzle.solution);
        Self {
            diagram: diagram::write(problem.board(), problem.start()),
            seed,
            problem: problem_file::write_line(problem, None),
            solution: problem.board().jump_names(&puzzle.solution),
            random_games: puzzle.games,
            random_wins: puzzle.wins,
            puzzle,
        }
    }
}

/// `count` different puzzles, from `first_seed` and the seeds after it. Unless a goal was
/// given, theirs is one peg anywhere.
pub fn generate(
    parsed: &ParsedProblem,
    options: PuzzleOptions,
    first_seed: u64,
    count: usize,
    context: &Context,
) -> Result<Vec<GeneratedPuzzle>, NoPuzzle> {
    let setting = if parsed.states_goal {
        parsed.problem.clone()
    } else {
        parsed.problem.with_goal(Goal::Any)
    };
    if !(1..=MAX_PUZZLES).contains(&count) {
        return Err(NoPuzzle::BadCount { most: MAX_PUZZLES });
    }
    let mut made: Vec<GeneratedPuzzle> = Vec::new();
    for offset in 0..SEEDS_PER_PUZZLE * count + EXTRA_SEEDS {
        let seed = first_seed.wrapping_add(offset as u64);
        let puzzle = match puzzle::generate(&setting, options, seed, &context.budget) {
            Ok(puzzle) => puzzle,
            // The first seed is the user's own, so it is never replaced by another.
            Err(reason) if reason.depends_on_seed() && !made.is_empty() => continue,
            Err(reason) => return Err(reason),
        };
        if made
            .iter()
            .all(|other| other.puzzle.problem != puzzle.problem)
        {
            made.push(GeneratedPuzzle::new(puzzle, seed));
        }
        if made.len() == count {
            return Ok(made);
        }
    }
    Err(NoPuzzle::TooFew { found: made.len() })
}
