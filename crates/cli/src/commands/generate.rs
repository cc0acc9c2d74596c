//! `pegsol generate`: new puzzles, as problem files or on a worksheet.

use std::hash::{BuildHasher, RandomState};
use std::io;

use pegsol_api::runtime::Budget;
use pegsol_api::{
    Difficulty, GeneratedPuzzle, MAX_PUZZLES, NoPuzzle, PuzzleOptions, Stop, pictures,
};
use pegsol_notation::problem_file;
use serde::Serialize;

use crate::args::{ProblemArgs, named};
use crate::invocation::Invocation;
use crate::outcome::{Failure, Outcome, Status};
use crate::output::{Out, PictureFile, messages};

/// A seed that we choose is below this, so that it is easy to type again.
const NEW_SEED_BOUND: u64 = 1_000_000_000;

/// Make new puzzles, each sure to be solvable
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pegsol generate english --size 11 --difficulty hard > puzzle.txt
  pegsol generate triangle:5 --unique --count 12 --output worksheet.svg")]
pub struct Generate {
    /// The number of pegs [default: a third of the holes, at most 12]
    #[arg(long, value_name = "PEGS")]
    size: Option<usize>,
    /// By how seldom random play wins it
    #[arg(long, ignore_case = true, value_parser = named(&Difficulty::ALL, Difficulty::name))]
    difficulty: Option<Difficulty>,
    /// The same seed and options always give the same puzzle [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// With one solution, apart from symmetry and the order of independent jumps
    #[arg(long)]
    unique: bool,
    /// Make this many, one a line
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MAX_PUZZLES as i64))]
    count: u16,
    /// Draw a worksheet in this .svg or .png file, and its answers in NAME-answers beside it
    #[arg(long, value_name = "FILE", value_parser = PictureFile::parse)]
    output: Option<PictureFile>,
    #[command(flatten)]
    problem: ProblemArgs,
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    first: &'a GeneratedPuzzle,
    puzzles: &'a [GeneratedPuzzle],
    #[serde(flatten)]
    worksheet: Option<&'a Worksheet>,
}

/// What has become of a worksheet.
#[derive(Serialize)]
#[serde(untagged)]
enum Worksheet {
    Written { output: String, answers: String },
    Stopped(Stop),
}

impl Generate {
    pub fn run(self, invocation: &mut Invocation) -> Outcome {
        let parsed = self.problem.read()?;
        if let Some(output) = &self.output {
            output.check()?;
            answers_beside(output).check()?;
        }
        let count = usize::from(self.count);
        let seed = self.seed.unwrap_or_else(new_seed);
        let options = PuzzleOptions {
            size: self.size,
            difficulty: self.difficulty,
            unique: self.unique,
        };
        let context = invocation.context();
        let puzzles = match pegsol_api::generate(&parsed, options, seed, count, &context) {
            Ok(puzzles) => puzzles,
            Err(NoPuzzle::Stopped { limit }) => {
                let stop = Stop::from(limit);
                invocation.answer(&parsed, &stop, |out| {
                    out.paragraph(&messages::stopped("No puzzle", stop))
                })?;
                return Ok(Status::Undecided);
            }
            Err(reason) => return Err(Failure::new(reason)),
        };

        let written = match &self.output {
            Some(output) => write_worksheet(output, &puzzles, &context.budget).map(Some),
            None => Ok(None),
        };
        let answer = Answer {
            first: &puzzles[0],
            puzzles: &puzzles,
            worksheet: written.as_ref().ok().and_then(Option::as_ref),
        };
        invocation.answer(&parsed, &answer, |out| write(&puzzles, out))?;
        if let Some(Worksheet::Stopped(stop)) = written? {
            messages::tell(messages::stopped("The worksheet is not complete", stop));
            return Ok(Status::Undecided);
        }
        Ok(Status::Yes)
    }
}

fn answers_beside(output: &PictureFile) -> PictureFile {
    output.with_suffix("answers")
}

/// Draws the worksheet and its answers.
fn write_worksheet(
    output: &PictureFile,
    puzzles: &[GeneratedPuzzle],
    budget: &Budget,
) -> Result<Worksheet, Failure> {
    let exercise = |made: &GeneratedPuzzle| pictures::Exercise {
        problem: made.puzzle.problem.clone(),
        solution: made.puzzle.solution.clone(),
        seed: made.seed,
    };
    let exercises: Vec<_> = puzzles.iter().map(exercise).collect();
    let sheets = pictures::worksheet(&exercises).expect("there is at least one puzzle");
    let answers = answers_beside(output);
    for (file, sheet) in [(output, sheets.questions), (&answers, sheets.answers)] {
        if let Some(stop) = file.write(&sheet, budget)? {
            return Ok(Worksheet::Stopped(stop));
        }
        messages::tell(format!("Wrote {}.", file.name()));
    }
    Ok(Worksheet::Written {
        output: output.name(),
        answers: answers.name(),
    })
}

/// A random seed. The standard library gives randomness only as the keys of its hash maps.
fn new_seed() -> u64 {
    RandomState::new().hash_one(()) % NEW_SEED_BOUND
}

/// Writes one puzzle as a problem file, or several as a batch.
fn write(puzzles: &[GeneratedPuzzle], out: &mut Out) -> io::Result<()> {
    for made in puzzles {
        let title = format!(
            "Seed {}; random play won {} of {} games",
            made.seed, made.random_wins, made.random_games
        );
        let problem = &made.puzzle.problem;
        if puzzles.len() == 1 {
            out.lines(problem_file::write(problem, Some(&title)).lines())?;
        } else {
            out.line(problem_file::write_line(problem, Some(&title)))?;
        }
    }
    Ok(())
}
