//! `pegsol prove`: a proof that a problem is impossible, or the reason why there is none.

use std::io;
use std::path::PathBuf;

use pegsol_api::text::{self, Cause};
use pegsol_api::{JumpTimes, NoProof, ProofKind, ProveAnswer, Session};
use pegsol_notation::{Naming, moves};
use pegsol_rules::Problem;

use crate::args::{NamingArgs, ProblemArgs, named};
use crate::invocation::Invocation;
use crate::outcome::{Outcome, Status};
use crate::output::style::{BAD, GOOD, UNSURE, paint};
use crate::output::{Out, files, proof};

/// Prove that a problem is impossible, with a certificate that anyone can check
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pegsol prove european
  pegsol prove english --after 'd2-d4 d5-d3 b4-d4 d3-d5' --output proof.json

Exit status: 0 proved impossible, 1 found solvable, 3 no proof.")]
pub struct Prove {
    /// Use this argument alone [default: the simplest that works]
    #[arg(long, value_name = "METHOD", value_parser = named(&ProofKind::ALL, ProofKind::name))]
    by: Option<ProofKind>,
    /// Write the certificate to this file
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    naming: NamingArgs,
    #[command(flatten)]
    problem: ProblemArgs,
}

impl Prove {
    pub fn run(self, invocation: &mut Invocation) -> Outcome {
        let parsed = self.problem.read()?;
        let problem = &parsed.problem;
        let naming = &self.naming.on(problem.board())?;
        if let Some(path) = &self.output {
            files::check(path)?;
        }
        let answer = Session::default().prove(problem, self.by, &invocation.context());
        let mut written = Ok(());
        if let Some(path) = &self.output
            && let ProveAnswer::Impossible(certificate) = &answer
        {
            let json = serde_json::to_string(certificate).map_err(io::Error::from)?;
            written = files::write(path, format!("{json}\n").as_bytes());
        }
        invocation.answer(&parsed, &answer, |out| write(problem, &answer, naming, out))?;
        written?;
        Ok(match answer {
            ProveAnswer::Impossible(_) => Status::Yes,
            ProveAnswer::Solved(_) => Status::No,
            ProveAnswer::Unknown(_) => Status::Undecided,
        })
    }
}

fn write(
    problem: &Problem,
    answer: &ProveAnswer,
    naming: &Naming,
    out: &mut Out,
) -> io::Result<()> {
    match answer {
        ProveAnswer::Impossible(certificate) => {
            let verdict = paint(BAD, "Impossible.");
            if let Some(cause) = Cause::of(problem) {
                return out.paragraph(&format!("{verdict} {}", cause.describe(problem, naming)));
            }
            let goal = text::named_goal(problem.goal(), naming);
            out.paragraph(&format!("{verdict} No game reaches the goal: {goal}."))?;
            proof::write(problem, &certificate.proof, naming, out)
        }
        ProveAnswer::Solved(solution) => {
            let jumps = solution.jumps();
            let verdict = paint(GOOD, "Solvable");
            let length = text::game_length(jumps);
            out.paragraph(&format!("{verdict}, in {length}, so there is no proof."))?;
            let moves = moves::write(problem, jumps, naming.notation());
            out.next_paragraph(&moves.map_err(io::Error::other)?)
        }
        ProveAnswer::Unknown(no_proof) => write_no_proof(no_proof, naming, out),
    }
}

fn write_no_proof(no_proof: &NoProof, naming: &Naming, out: &mut Out) -> io::Result<()> {
    out.paragraph(&format!("{} {}", paint(UNSURE, "No proof."), no_proof.text))?;
    if let Some(terms) = &no_proof.fractional_solution {
        out.next_paragraph(
            "If jumps could be played in fractions and in any order, these would win. \
             That is why no weights can rule it out:",
        )?;
        out.paragraph(&describe_terms(terms, naming))?;
    }
    if let Some(terms) = &no_proof.integer_solution {
        out.next_paragraph(
            "These whole numbers of jumps would win, if there were an order in which to play them:",
        )?;
        out.paragraph(&describe_terms(terms, naming))?;
    }
    Ok(())
}

fn describe_terms(terms: &[JumpTimes], naming: &Naming) -> String {
    let describe = |term: &JumpTimes| format!("{}×{}", term.times, naming.rename_jump(term.jump));
    terms.iter().map(describe).collect::<Vec<_>>().join(" ")
}
