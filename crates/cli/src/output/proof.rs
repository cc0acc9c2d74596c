//! Says in the terminal that a problem is impossible, and sets out the proof.

use std::io;

use pegsol_api::text::{self, Facts, Figure};
use pegsol_api::{Advice, Reason};
use pegsol_notation::Naming;
use pegsol_rules::proof::Proof;
use pegsol_rules::{Name, Position, Problem};

use super::drawing;
use super::layout::Panel;
use super::stdout::Out;
use super::style::{BAD, FAINT, STRONG, UNSURE, paint};

/// Writes that a problem is impossible, and what can be done instead.
pub fn write_verdict(reason: &Reason, naming: &Naming, out: &mut Out) -> io::Result<()> {
    out.paragraph(&format!(
        "{} {}",
        paint(BAD, "Impossible."),
        reason.headline(naming)
    ))?;
    let Some(advice) = reason.advice() else {
        return Ok(());
    };
    for sentence in advice.sentences(naming) {
        out.next_paragraph(&sentence)?;
    }
    match options_to_try(advice) {
        Some(options) => out.line(format!("For example, try {options}.")),
        None => Ok(()),
    }
}

/// The options that state one of the problems that are suggested.
fn options_to_try(advice: &Advice) -> Option<String> {
    if advice.best.is_some() {
        None
    } else if let Some(hole) = advice.solvable_starts.first() {
        Some(format!("--vacate {hole}"))
    } else if let Some(hole) = advice.solvable_finishes.first() {
        Some(format!("--finish {hole}"))
    } else {
        let hole = advice.starts_for_any_finish.first()?;
        Some(format!("--vacate {hole} --finish any"))
    }
}

/// Writes the kind of argument, and where to find more, unless the cause is plain.
pub fn write_why(reason: &Reason, out: &mut Out) -> io::Result<()> {
    if reason.cause().is_some() {
        return Ok(());
    }
    let more = match reason.kind() {
        "class" | "pagoda" => "'pegsol prove' shows why.",
        "integer" => "'pegsol prove' makes a certificate.",
        _ => "'pegsol prove' makes a certificate, unless that is too large.",
    };
    out.next_paragraph(&format!("{} rules the goal out. {more}", reason.argument()))
}

pub fn write(problem: &Problem, proof: &Proof, naming: &Naming, out: &mut Out) -> io::Result<()> {
    if let Proof::Cases { cases } = proof {
        let finishes: Vec<Name> = cases.iter().map(|case| case.finish).collect();
        out.next_paragraph(&text::cases_introduction(&finishes, naming))?;
    }
    let figures = text::explain(problem, proof, text::START);
    write_figures(&figures, problem.start(), naming, out)
}

/// Writes each figure. Its marks are drawn twice: all of them, and then those that have a peg, which
/// are the ones to count.
pub fn write_figures(
    figures: &[Figure],
    pegs: Position,
    naming: &Naming,
    out: &mut Out,
) -> io::Result<()> {
    for figure in figures {
        if let Some(finish) = figure.finish {
            let case = paint(STRONG, format!("To end on {}:", naming.rename(finish)));
            out.next_paragraph(&format!("{case} {}", figure.before))?;
        } else {
            out.next_paragraph(&figure.before)?;
        }
        if !figure.marks.is_empty() {
            let caption = match figure.facts {
                Facts::Weights { .. } => "The weights",
                Facts::Colouring { .. } => "The colours",
                _ => "The marks",
            };
            out.blank_line()?;
            out.panels(&[
                Panel::named(caption, draw_marks(figure, naming.board().full(), naming)),
                Panel::named("Those of the pegs", draw_marks(figure, pegs, naming)),
            ])?;
        }
        out.next_paragraph(&figure.after)?;
    }
    Ok(())
}

/// Draws the marks that a figure has on some holes.
fn draw_marks(figure: &Figure, holes: Position, naming: &Naming) -> Vec<String> {
    drawing::marked(naming, |hole| {
        let mark = &figure.marks[&naming.board().name(hole)];
        if holes.contains(hole) && !mark.is_empty() {
            paint(UNSURE, mark)
        } else {
            paint(FAINT, ".")
        }
    })
}
