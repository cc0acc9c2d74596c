//! `pegsol generate`: new puzzles, as problem files or on a worksheet.

use std::hash::{BuildHasher, RandomState};
use std::io;

use pegsol_api::runtime::Budget;
use pegsol_api::{Difficulty, GeneratedPuzzle, MAX_PUZZLES, NoPuzzle, PuzzleKind, Stop, pictures};
use pegsol_notation::{Naming, problem_file};
use serde::Serialize;

use crate::args::{NamingArgs, ProblemArgs, SheetArgs, named, peg_range};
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
  pegsol generate triangle:5 --graded --count 20 --size 4-12 --output booklet.pdf
  pegsol generate english --symmetric --count 6 --output worksheet.svg")]
pub struct Generate {
    /// The number of pegs [default: a third of the holes, at most 12]; with --graded, a range [default: 4-12]
    #[arg(long, value_name = "PEGS", value_parser = peg_range)]
    size: Option<[usize; 2]>,
    /// Puzzles that rise in their rating, with no two alike when turned or mirrored
    #[arg(long)]
    graded: bool,
    /// The same, with starts that are symmetric
    #[arg(long)]
    symmetric: bool,
    /// By how seldom random play wins it: beside others of its size, or with --graded by its rating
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
    /// Make a booklet in this .pdf file; or a worksheet in .svg or .png, with NAME-answers beside it
    #[arg(long, value_name = "FILE", value_parser = PictureFile::parse)]
    output: Option<PictureFile>,
    #[command(flatten)]
    sheet: SheetArgs,
    #[command(flatten)]
    naming: NamingArgs,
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
        let naming = &self.naming.on(parsed.problem.board())?;
        if let Some(output) = &self.output {
            output.check()?;
            answers_beside(output).check()?;
        }
        let count = usize::from(self.count);
        let seed = self.seed.unwrap_or_else(new_seed);
        let kind = PuzzleKind {
            sizes: self.size,
            graded: self.graded,
            symmetric: self.symmetric,
            difficulty: self.difficulty,
            unique: self.unique,
        };
        let context = invocation.context();
        let puzzles = match pegsol_api::generate(&parsed, kind, seed, count, &context) {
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

        let distinct = pegsol_api::count_distinct(&puzzles);
        if distinct < count {
            messages::note(format!(
                "only {distinct} of these differ by more than a turn or a mirror; with --graded, all do."
            ));
        }

        let written = match &self.output {
            Some(output) => self
                .write_worksheet(output, &puzzles, naming, &context.budget)
                .map(Some),
            None => Ok(None),
        };
        let answer = Answer {
            first: &puzzles[0],
            puzzles: &puzzles,
            worksheet: written.as_ref().ok().and_then(Option::as_ref),
        };
        invocation.answer(&parsed, &answer, |out| write(&puzzles, kind, out))?;
        if let Some(Worksheet::Stopped(stop)) = written? {
            messages::tell(messages::stopped("The worksheet is not complete", stop));
            return Ok(Status::Undecided);
        }
        Ok(Status::Yes)
    }

    /// Draws the worksheet and its answers.
    fn write_worksheet(
        &self,
        output: &PictureFile,
        puzzles: &[GeneratedPuzzle],
        naming: &Naming,
        budget: &Budget,
    ) -> Result<Worksheet, Failure> {
        let exercises = Vec::from_iter(puzzles.iter().map(pictures::Exercise::from));
        let exercises = pictures::Exercises::new(exercises)?;
        let sheets = pictures::worksheet(&exercises, naming, self.sheet.title.clone());
        let output = output.clone().on_paper(self.sheet.paper);
        let answers = answers_beside(&output);
        let files = if output.has_pages() {
            vec![(&output, sheets.into_booklet())]
        } else {
            vec![(&output, sheets.questions), (&answers, sheets.answers)]
        };
        for (file, sheet) in files {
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
}

/// The file that has the answers. A booklet has its own.
fn answers_beside(output: &PictureFile) -> PictureFile {
    if output.has_pages() {
        output.clone()
    } else {
        output.with_suffix("answers")
    }
}

/// A random seed. The standard library gives randomness only as the keys of its hash maps.
fn new_seed() -> u64 {
    RandomState::new().hash_one(()) % NEW_SEED_BOUND
}

/// Writes one puzzle as a problem file, or several as a batch.
fn write(puzzles: &[GeneratedPuzzle], kind: PuzzleKind, out: &mut Out) -> io::Result<()> {
    for (number, made) in (1..).zip(puzzles) {
        let seed = made.seed;
        let title = match made.rating {
            Some(rating) if kind.is_set() => {
                let (value, grade) = (rating.value(), rating.grade().name());
                format!("Puzzle {number} of seed {seed}; {grade}, rated {value:.2}")
            }
            _ => format!(
                "Seed {seed}; random play won {} of {} games",
                made.random_wins, made.random_games
            ),
        };
        let problem = &made.puzzle.problem;
        if puzzles.len() == 1 {
            out.lines(problem_file::write(problem, Some(&title)).lines())?;
        } else {
            out.line(problem_file::write_line(problem, Some(&title)))?;
        }
    }
    Ok(())
}
