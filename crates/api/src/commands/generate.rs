//! `generate`: new puzzles, either one for each seed or a set from one seed.

use std::collections::BTreeSet;

use pegsol_coach::puzzle::{
    self, CollectionOptions, Difficulty, MAX_RATED_JUMPS, MAX_RATED_POSITIONS, NoPuzzle, Puzzle,
    PuzzleOptions, Rating,
};
use pegsol_engine::Context;
use pegsol_notation::{diagram, problem_file};
use pegsol_rules::{Goal, JumpName, Problem};
use serde::{Deserialize, Serialize};

use crate::answer::Solution;
use crate::input::ParsedProblem;

/// The most puzzles that one request makes.
pub const MAX_PUZZLES: usize = 200;

/// A seed may give no puzzle, or one that is already there, so more seeds than puzzles are tried.
const SEEDS_PER_PUZZLE: usize = 4;
const EXTRA_SEEDS: usize = 8;
/// The positions that the ratings of all those puzzles may look at.
const RATED_POSITIONS_IN_ALL: usize = 2_000_000;

/// Which puzzles are wanted. Each field is the command line's option of the same name.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct PuzzleKind {
    /// The fewest and the most pegs. They may differ only in a set.
    pub sizes: Option<[usize; 2]>,
    /// For single puzzles, beside others of their size. In a set, the grade of their ratings.
    pub difficulty: Option<Difficulty>,
    /// Whether each has one solution.
    pub unique: bool,
    /// Whether they are a set, which rises in its ratings.
    pub graded: bool,
    /// Whether they are a set of symmetric starts.
    pub symmetric: bool,
}

impl PuzzleKind {
    /// Whether one seed gives them all together.
    pub const fn is_set(self) -> bool {
        self.graded || self.symmetric
    }
}

/// A new puzzle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GeneratedPuzzle {
    /// Its start.
    pub diagram: String,
    /// With the same board and options, this gives it again; or the set that it is in.
    pub seed: u64,
    /// Its problem file, on one line.
    pub problem: String,
    /// The jumps of a solution.
    pub solution: Vec<JumpName>,
    /// How hard it is, unless it has too many positions to rate.
    pub rating: Option<Rating>,
    /// The grade of that rating.
    pub grade: Option<Difficulty>,
    /// The random games that were played.
    pub random_games: u32,
    /// How many of them were won.
    pub random_wins: u32,
    /// The same, in the rules' terms.
    #[serde(skip)]
    pub puzzle: Puzzle,
}

impl GeneratedPuzzle {
    fn new(puzzle: Puzzle, rating: Option<Rating>, seed: u64) -> Self {
        let problem = &puzzle.problem;
        Solution::assert_solves(problem, &puzzle.solution);
        Self {
            diagram: diagram::write(problem.board(), problem.start()),
            seed,
            problem: problem_file::write_line(problem, None),
            solution: problem.board().jump_names(&puzzle.solution),
            rating,
            grade: rating.map(Rating::grade),
            random_games: puzzle.games,
            random_wins: puzzle.wins,
            puzzle,
        }
    }
}

/// `count` different puzzles. Unless a goal was given, theirs is one peg anywhere.
pub fn generate(
    parsed: &ParsedProblem,
    kind: PuzzleKind,
    seed: u64,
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
    let PuzzleKind {
        sizes,
        difficulty,
        unique,
        graded,
        symmetric,
    } = kind;
    if kind.is_set() {
        let options = CollectionOptions {
            sizes,
            graded,
            grade: difficulty,
            unique,
            symmetric,
        };
        let set = puzzle::collect(&setting, options, seed, count, context)?;
        let describe = |(puzzle, rating)| GeneratedPuzzle::new(puzzle, Some(rating), seed);
        return Ok(set.into_iter().map(describe).collect());
    }
    let size = match sizes {
        Some([least, most]) if least != most => return Err(NoPuzzle::RangeWithoutSet),
        sizes => sizes.map(|[size, _]| size),
    };
    one_for_each_seed(
        &setting,
        PuzzleOptions {
            size,
            difficulty,
            unique,
        },
        seed,
        count,
        context,
    )
}

/// How many of some puzzles differ, if those that a turn or a mirror makes alike count as one.
pub fn count_distinct(puzzles: &[GeneratedPuzzle]) -> usize {
    let problems = puzzles.iter().map(|made| &made.puzzle.problem);
    let canonical =
        |problem: &Problem| puzzle::canonical(problem.start(), problem.board().symmetries());
    BTreeSet::from_iter(problems.map(canonical)).len()
}

fn one_for_each_seed(
    setting: &Problem,
    options: PuzzleOptions,
    first_seed: u64,
    count: usize,
    context: &Context,
) -> Result<Vec<GeneratedPuzzle>, NoPuzzle> {
    let mut made: Vec<GeneratedPuzzle> = Vec::new();
    for offset in 0..SEEDS_PER_PUZZLE * count + EXTRA_SEEDS {
        let seed = first_seed.wrapping_add(offset as u64);
        let puzzle = match puzzle::generate(setting, options, seed, &context.budget) {
            Ok(puzzle) => puzzle,
            // The first seed is the user's own, so it is never replaced by another.
            Err(reason) if reason.depends_on_seed() && !made.is_empty() => continue,
            Err(reason) => return Err(reason),
        };
        if made
            .iter()
            .all(|other| other.puzzle.problem != puzzle.problem)
        {
            let mut rating = None;
            if puzzle.solution.len() <= MAX_RATED_JUMPS {
                // The ratings of many puzzles must not take far longer than making them.
                let positions = (RATED_POSITIONS_IN_ALL / count).min(MAX_RATED_POSITIONS);
                let chance = puzzle::win_chance(&puzzle.problem, positions, &context.budget)?;
                rating = chance.and_then(Rating::of_chance);
            }
            made.push(GeneratedPuzzle::new(puzzle, rating, seed));
        }
        if made.len() == count {
            return Ok(made);
        }
    }
    Err(NoPuzzle::TooFew { found: made.len() })
}
