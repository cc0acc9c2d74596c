//! `pegsol table`: every problem of a board. The text draws one board for each first vacancy, with
//! a verdict on each finish or second vacancy.

use std::io;

use pegsol_api::{
    Best, Judgement, LongRun, Objective, Session, Stop, TableAnswer, TableEntry, TableQuestion,
    Verdict, text,
};
use pegsol_notation::{Naming, moves};
use pegsol_rules::Hole;

use crate::args::{NamingArgs, ObjectiveArgs, ProblemArgs, StorageArgs};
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
    naming: NamingArgs,
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    pub storage: StorageArgs,
}

impl Table {
    pub fn run(mut self, invocation: &mut Invocation) -> Outcome {
        let parsed = self.problem.read_for_table(self.objective.conditions())?;
        let board = parsed.problem.board();
        let naming = &self.naming.on(board)?;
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
        invocation.answer(&parsed, &table, |out| self.write(naming, &table, out))?;
        if count_with(Judgement::Unknown, &table.problems) > 0 {
            Ok(Status::Undecided)
        } else {
            Ok(Status::Yes)
        }
    }

    fn write(&self, naming: &Naming, table: &TableAnswer, out: &mut Out) -> io::Result<()> {
        let entries = &table.problems;
        if entries.is_empty() {
            return out
                .line("No such problem can be solved: a colouring of the holes rules out each.");
        }
        if self.best {
            return write_best(&entries[0], naming, out);
        }
        out.paragraph(&self.summary(entries))?;
        out.blank_line()?;
        out.legend(&self.legend(entries))?;
        if self.pairs || self.objective.objective().heeds_goal() {
            let mut panels = Vec::new();
            for of_one_vacancy in entries.chunk_by(|a, b| vacancy(a) == vacancy(b)) {
                panels.push(self.panel(naming, of_one_vacancy));
            }
            out.panels(&panels)
        } else {
            out.lines(self.draw(naming, entries, None))
        }
    }

    /// The board of some entries that share their first vacancy.
    fn panel(&self, naming: &Naming, entries: &[TableEntry]) -> Panel {
        let vacancy = vacancy(&entries[0]);
        let preposition = if self.pairs { "With" } else { "From" };
        let caption = format!("{preposition} {}", naming.hole(vacancy));
        Panel::new(&caption, self.draw(naming, entries, Some(vacancy)))
    }

    /// Draws the mark of each problem on its second hole. If a first `vacancy` is given, only the
    /// problems that have it are drawn.
    fn draw(&self, naming: &Naming, entries: &[TableEntry], vacancy: Option<Hole>) -> Vec<String> {
        let mut marks = vec![paint(FAINT, "."); naming.board().size()];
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
        drawing::marked(naming, |hole| marks[hole.index()].clone())
    }

    fn summary(&self, entries: &[TableEntry]) -> String {
        let problems = text::count(entries.len(), "problem");
        let mut summary = format!("{problems}, not counting turns and mirrors");
        if self.objective.objective().heeds_goal() {
            let solved = count_with(Judgement::Solved, entries);
            let impossible = count_with(Judgement::Impossible, entries);
            let unknown = count_with(Judgement::Unknown, entries);
            summary += &format!(": {solved} solved, {impossible} impossible, {unknown} unknown");
        }
        summary += ".";
        let bounds = count_bounds(entries);
        if bounds > 0 {
            let scored = entries.iter().filter(|entry| entry.best.score.is_some());
            let proved = scored.count() - bounds;
            let best = self.what_is_counted();
            summary += &format!(
                " For {proved} of them {best} is proved, and for {bounds} there is only a bound."
            );
        }
        if let Some(stop) = entries.iter().find_map(|entry| stop_of(&entry.best)) {
            summary += &format!(" {}", messages::stopped("Not complete", stop));
        }
        summary
    }

    fn what_is_counted(&self) -> &'static str {
        match self.objective.objective() {
            Objective::AnySolution | Objective::FewestMoves => "the least number of moves",
            Objective::LongestSweep => "the greatest number of jumps in one move",
            Objective::FewestPegs => "the least number of pegs that can be left",
            Objective::MostPegs => "the greatest number of pegs with which a game can be stuck",
        }
    }

    fn legend(&self, entries: &[TableEntry]) -> String {
        let objective = self.objective.objective();
        let mut sentences = vec![match (self.pairs, objective.heeds_goal()) {
            (true, _) => "Each board has one empty hole (o), and a mark on each second one. A pair without a mark is like one on an earlier board.",
            (false, true) => "Each board is for one empty hole at the start, and has a mark on each hole for the last peg. A colouring rules out the holes without one.",
            (false, false) => "Each hole has the mark of the game that starts with it empty.",
        }
        .to_owned()];
        sentences.push(match objective {
            Objective::AnySolution => "Y is solved, N impossible and ? unknown.".into(),
            _ if objective.heeds_goal() => format!(
                "A number is {}; N is impossible and ? unknown.",
                self.what_is_counted()
            ),
            _ => format!("That is {}.", self.what_is_counted()),
        });
        if count_bounds(entries) > 0 {
            let sign = if objective.maximises() { '≥' } else { '≤' };
            sentences.push(format!(
                "With {sign} it is a bound: the best that was found."
            ));
        }
        sentences.join(" ")
    }
}

/// The entries whose games are not proved best.
fn count_bounds(entries: &[TableEntry]) -> usize {
    let scores = entries.iter().filter_map(|entry| entry.best.score);
    scores.filter(|score| !score.is_optimal()).count()
}

/// The limit that left an entry unknown, or with a bound.
fn stop_of(best: &Best) -> Option<Stop> {
    match best.verdict {
        Verdict::Unknown(limit) => Some(Stop { limit }),
        _ => best.score?.stop,
    }
}

fn write_best(entry: &TableEntry, naming: &Naming, out: &mut Out) -> io::Result<()> {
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
    out.lines(drawing::position(naming, problem.start()))?;
    let vacate = text::list(
        &naming.holes(naming.board().complement(problem.start())),
        "and",
    );
    let (length, end) = (
        text::game_length(jumps),
        text::named_goal(problem.goal(), naming),
    );
    let heading = paint(GOOD, "The best of all problems");
    out.next_paragraph(&format!(
        "{heading}: with {vacate} empty, {length}, to {end}."
    ))?;
    if let Some(sentences) = score.as_ref().and_then(score::describe) {
        out.paragraph(&sentences)?;
    }
    if !jumps.is_empty() {
        out.blank_line()?;
        out.paragraph(&moves::write(problem, jumps, naming.notation()).map_err(io::Error::other)?)?;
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
