//! `pegsol table`: every problem of a board. The text draws one board for each first vacancy, with
//! a verdict on each finish or second vacancy.

use std::io;

use pegsol_api::{
    Best, Judgement, LongRun, Objective, Session, Stop, TableAnswer, TableEntry, TableQuestion,
    Verdict, text,
};
use pegsol_notation::moves::{self, Notation};
use pegsol_rules::{Board, Hole};

use crate::args::{ObjectiveArgs, ProblemArgs, StorageArgs};
use crate::invocation::Invocation;
use crate::outcome::{Outcome, Status};
use crate::output::style::{BAD, FAINT, GOOD, UNSURE, paint};
use crate::output::{Out, Panel, drawing, messages, score};

/// Decide every problem of a board from one vacancy to one peg
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pegsol table triangle:5 --shortest
  pegsol table triangle:7 --shortest --best
  pegsol table english --pairs
  pegsol table european --most-pegs")]
pub struct Table {
    /// Instead, the games that start with two empty holes and end with pegs on those two
    #[arg(long)]
    pairs: bool,
    /// Only one problem: one that has the board's best game, such as its shortest
    #[arg(long, requires = "objective")]
    best: bool,
    #[command(flatten)]
    objective: ObjectiveArgs,
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    pub storage: StorageArgs,
}

impl Table {
    pub fn run(mut self, invocation: &mut Invocation) -> Outcome {
        let parsed = self.problem.read_for_table(self.objective.conditions())?;
        let board = parsed.problem.board();
        let question = TableQuestion {
            board,
            pairs: self.pairs,
            objective: self.objective.objective(),
            marked: &parsed.marked,
        };
        let mut session = Session::default();
        let long_run = LongRun::best_of_table(question).filter(|_| self.best);
        self.storage.refuse_unless(long_run.is_some())?;
        let table = if let Some(run) = long_run {
            invocation.run_long(run, &parsed.problem, |context, invocation| {
                session.best_of_table(question, &invocation.telling_improvements(context))
            })?
        } else if self.best {
            session.best_of_table(question, &invocation.context())
        } else {
            session.table(question, &invocation.context())
        };
        invocation.answer(&parsed, &table, |out| self.write(board, &table, out))?;
        if count_with(Judgement::Unknown, &table.problems) > 0 {
            Ok(Status::Undecided)
        } else {
            Ok(Status::Yes)
        }
    }

    fn write(&self, board: &Board, table: &TableAnswer, out: &mut Out) -> io::Result<()> {
        let entries = &table.problems;
        if entries.is_empty() {
            return out.line("The class allows no such problem on this board.");
        }
        if self.best {
            return write_best(&entries[0], out);
        }
        if self.pairs || self.objective.objective().heeds_goal() {
            let mut panels = Vec::new();
            for of_one_vacancy in entries.chunk_by(|a, b| vacancy(a) == vacancy(b)) {
                panels.push(self.panel(board, of_one_vacancy));
            }
            out.panels(&panels)?;
        } else {
            out.lines(self.draw(board, entries, None))?;
        }
        out.next_paragraph(&self.summary(entries))
    }

    /// The board of some entries that share their first vacancy.
    fn panel(&self, board: &Board, entries: &[TableEntry]) -> Panel {
        let vacancy = vacancy(&entries[0]);
        let preposition = if self.pairs { "With" } else { "From" };
        let caption = format!("{preposition} {}", board.name(vacancy));
        Panel::new(&caption, self.draw(board, entries, Some(vacancy)))
    }

    /// Draws the mark of each problem on its second hole. If a first `vacancy` is given, only the
    /// problems that have it are drawn.
    fn draw(&self, board: &Board, entries: &[TableEntry], vacancy: Option<Hole>) -> Vec<String> {
        let mut marks = vec![paint(FAINT, "."); board.size()];
        if let Some(hole) = vacancy.filter(|_| self.pairs) {
            marks[hole.index()] = "o".into();
        }
        for entry in entries {
            for &[first, second] in &entry.orbit {
                if vacancy.is_none_or(|vacancy| vacancy == first) {
                    marks[second.index()] = mark(&entry.best);
                }
            }
        }
        drawing::marked(board, |hole| marks[hole.index()].clone())
    }

    fn summary(&self, entries: &[TableEntry]) -> String {
        let problems = text::count(entries.len(), "problem");
        let objective = self.objective.objective();
        let solved_mark = match objective {
            Objective::AnySolution => "Y",
            Objective::FewestMoves => "the fewest moves",
            Objective::LongestSweep => "the longest sweep",
            Objective::FewestPegs => "the fewest pegs that can be left",
            Objective::MostPegs => "the most pegs with which a game can be stuck",
        };
        let unmarked = match (self.pairs, objective.heeds_goal()) {
            (true, _) => " A pair that is not marked is like one on an earlier board.",
            (false, true) => " The class rules out the other finishes.",
            (false, false) => "",
        };
        if !objective.heeds_goal() {
            return format!("{problems} up to symmetry. Each vacancy has {solved_mark}.{unmarked}");
        }
        let solved = count_with(Judgement::Solved, entries);
        let impossible = count_with(Judgement::Impossible, entries);
        let unknown = count_with(Judgement::Unknown, entries);
        format!(
            "{problems} up to symmetry: {solved} solved ({solved_mark}), \
             {impossible} impossible (N), {unknown} unknown (?).{unmarked}"
        )
    }
}

fn write_best(entry: &TableEntry, out: &mut Out) -> io::Result<()> {
    let Best {
        problem,
        verdict,
        score,
    } = &entry.best;
    let jumps = match verdict {
        Verdict::Solved(solution) => solution.jumps(),
        Verdict::Impossible(_) => {
            return out.paragraph(&format!(
                "{} No problem of this table can be solved.",
                paint(BAD, "Impossible.")
            ));
        }
        &Verdict::Unknown(limit) => {
            return out.paragraph(&messages::stopped("Unknown", Stop { limit }));
        }
    };
    out.lines(drawing::start(problem))?;
    let (vacate, length, end) = (&entry.vacate, text::game_length(jumps), text::goal(problem));
    let heading = paint(GOOD, "The best of all problems");
    out.next_paragraph(&format!(
        "{heading}: with {vacate} vacant, {length}, to {end}."
    ))?;
    if let Some(sentences) = score.as_ref().and_then(score::describe) {
        out.paragraph(&sentences)?;
    }
    if !jumps.is_empty() {
        out.blank_line()?;
        out.paragraph(
            &moves::write(problem, jumps, Notation::default()).map_err(io::Error::other)?,
        )?;
    }
    Ok(())
}

fn vacancy(entry: &TableEntry) -> Hole {
    let [first, _] = entry.orbit[0];
    first
}

fn count_with(judgement: Judgement, entries: &[TableEntry]) -> usize {
    let judgements = entries
        .iter()
        .map(|entry| Judgement::of(&entry.best.verdict));
    judgements.filter(|&each| each == judgement).count()
}

fn mark(best: &Best) -> String {
    let score = best
        .score
        .filter(|score| score.objective != Objective::AnySolution);
    match (&best.verdict, score) {
        (Verdict::Impossible(_), _) => paint(BAD, "N"),
        (Verdict::Unknown(_), _) => paint(UNSURE, "?"),
        (_, None) => paint(GOOD, "Y"),
        (_, Some(score)) if score.is_optimal() => paint(GOOD, score.value),
        (_, Some(score)) if score.objective.maximises() => {
            paint(UNSURE, format!("≥{}", score.value))
        }
        (_, Some(score)) => paint(UNSURE, format!("≤{}", score.value)),
    }
}
