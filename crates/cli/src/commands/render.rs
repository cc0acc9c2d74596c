//! `pegsol render`: draws a picture in a file.

use std::path::{Path, PathBuf};

use pegsol_api::pictures::{self, Sheet};
use serde_json::json;

use crate::args::{MOVES_HELP, NamingArgs, PROBLEM_HELP, ProblemOptions, SheetArgs};
use crate::input;
use crate::invocation::Invocation;
use crate::outcome::{Failure, Outcome, Status};
use crate::output::{PictureFile, messages};

/// Draw a position, a game or a proof: a sheet as SVG, PNG or PDF, or an animation as GIF
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pegsol render english-arrow --output arrow.svg
  pegsol render english --moves game.txt --title 'My game' --output game.gif
  pegsol prove european --json | pegsol render --certificate - --output why.pdf")]
pub struct Render {
    #[arg(help = PROBLEM_HELP, required_unless_present = "certificate")]
    problem: Option<String>,
    #[arg(long, help = MOVES_HELP, allow_hyphen_values = true)]
    moves: Option<String>,
    /// Draw this certificate instead, on a page that explains it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["problem", "moves"])]
    certificate: Option<PathBuf>,
    /// The file to write, ending in .svg, .png, .gif or .pdf
    #[arg(long, value_name = "FILE", value_parser = PictureFile::parse)]
    output: PictureFile,
    #[command(flatten)]
    sheet: SheetArgs,
    #[command(flatten)]
    naming: NamingArgs,
    #[command(flatten)]
    options: ProblemOptions,
}

impl Render {
    pub fn run(self, invocation: &mut Invocation) -> Outcome {
        let sheet = match &self.certificate {
            Some(path) => self.proof_sheet(path)?,
            None => self.game_sheet()?,
        };
        let file = self.output.on_paper(self.sheet.paper);
        file.check()?;
        if let Some(stop) = file.write(&sheet, &invocation.context().budget)? {
            invocation.item(&stop, || messages::stopped("No picture", stop))?;
            return Ok(Status::Undecided);
        }
        let output = file.name();
        invocation.item(&json!({ "output": output }), || format!("Wrote {output}."))?;
        Ok(Status::Yes)
    }

    fn game_sheet(&self) -> Result<Sheet, Failure> {
        let problem = self.problem.as_deref().unwrap_or_default();
        let parsed = self.options.read(problem, self.moves.as_deref())?;
        let jumps = parsed.legal_moves()?;
        let naming = self.naming.on(parsed.problem.board())?;
        let title = self.sheet.title.clone().or(parsed.title);
        Ok(pictures::game(&parsed.problem, &jumps, &naming, title))
    }

    /// A false proof is refused, because its picture would look as convincing as a true one's.
    fn proof_sheet(&self, path: &Path) -> Result<Sheet, Failure> {
        let (problem, proof) = input::certificate(path)?;
        if let Some(flaw) = pegsol_api::check(&problem, &proof).flaw() {
            let message = format!("{} is not valid: {flaw}", input::name(path));
            let json = json!({ "text": message });
            return Err(Failure::Invalid { message, json });
        }
        let naming = self.naming.on(problem.board())?;
        Ok(pictures::proof(
            &problem,
            &proof,
            &naming,
            self.sheet.title.clone(),
        ))
    }
}
