//! `teach`: a solution in steps that can be remembered, most of them purges.

use pegsol_coach::{self as coach, Lesson, Package, Step};
use pegsol_engine::{Context, Decision};
use pegsol_rules::{Board, Jump, JumpName, Name, Problem};
use serde::Serialize;

use crate::answer::{Advice, Solution, Verdict};
use crate::json;
use crate::session::Session;

/// The answer to `teach`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TeachAnswer {
    /// The solution that it teaches, or why there is none. It is left out if the given moves do not
    /// win.
    #[serde(flatten, serialize_with = "json::serialize_optional_verdict")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<json::VerdictFields>"))]
    pub verdict: Option<Verdict>,
    /// Its steps.
    pub steps: Vec<LessonStep>,
}

/// A purge, or some plain jumps.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LessonStep {
    /// Which of the two it is.
    pub kind: StepKind,
    /// Its jumps.
    pub jumps: Vec<JumpName>,
    /// The pegs that are gone after it.
    pub removes: Vec<Name>,
    /// The holes that a purge uses and leaves as they were.
    pub catalyst: Vec<Name>,
    /// The same, in the rules' terms.
    #[serde(skip)]
    pub step: Step,
}

/// The kind of a step.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum StepKind {
    /// Plain jumps.
    Jumps,
    /// A purge.
    #[serde(untagged)]
    Purge(Package),
}

impl StepKind {
    /// The kind of `step`.
    pub fn of(step: &Step) -> Self {
        step.package.map_or(Self::Jumps, Self::Purge)
    }

    /// Its name in English.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Jumps => "Jumps",
            Self::Purge(Package::Two) => "Purge of two",
            Self::Purge(Package::Three) => "Purge of three",
            Self::Purge(Package::Four) => "Purge of four",
            Self::Purge(Package::Block) => "Block purge",
            Self::Purge(Package::L) => "L purge",
            Self::Purge(Package::Triangle) => "Triangle purge",
            Self::Purge(Package::Six) => "Purge of six",
        }
    }
}

impl Session {
    /// Finds a solution that is made of purges; or, if some legal jumps are `given`, the purges in
    /// those.
    pub fn teach(
        &mut self,
        problem: &Problem,
        given: Option<&[Jump]>,
        context: &Context,
    ) -> TeachAnswer {
        let board = problem.board();
        if let Some(jumps) = given {
            let steps = coach::split_into_steps(board, problem.start(), jumps);
            let solved = || Verdict::Solved(Solution::checked(problem, jumps.to_vec()));
            let verdict = problem.is_solved_by(jumps).then(solved);
            return TeachAnswer::new(board, verdict, steps);
        }

        let mut steps = Vec::new();
        let decision = match coach::lesson(&mut self.solver, problem, context) {
            Ok(Lesson::Steps(found)) => {
                steps = found;
                let jumps = steps.iter().flat_map(|step| step.jumps.clone());
                Ok(Decision::Solved(jumps.collect()))
            }
            Ok(Lesson::Impossible(refutation)) => Ok(Decision::Impossible(refutation)),
            Err(limit) => Err(limit),
        };
        let mut verdict = Verdict::new(problem, decision);
        if let Verdict::Impossible(reason) = &mut verdict {
            reason.set_advice(Advice::new(problem, context));
        }
        TeachAnswer::new(board, Some(verdict), steps)
    }
}

impl TeachAnswer {
    fn new(board: &Board, verdict: Option<Verdict>, steps: Vec<Step>) -> Self {
        let describe = |step: Step| LessonStep {
            kind: StepKind::of(&step),
            jumps: board.jump_names(&step.jumps),
            removes: board.names(step.removes),
            catalyst: board.names(step.catalyst),
            step,
        };
        Self {
            verdict,
            steps: steps.into_iter().map(describe).collect(),
        }
    }
}
