//! The JSON of verdicts, errors and notes. `docs/json.md` describes it.
//!
//! The answer of each command derives its own JSON. That of a [`Verdict`] and its parts is written
//! here, because its fields differ from theirs. An answer that holds one names a function from here
//! in `#[serde(serialize_with)]`.

use std::fmt::Display;

use pegsol_engine::Objective;
use pegsol_notation::Note;
use pegsol_rules::proof::Proof;
use pegsol_rules::{JumpName, Name};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::answer::{Advice, Best, Judgement, Reason, Score, Solution, Stop, Verdict};
use crate::text::Cause;

/// The JSON of a verdict: its name, and then the fields of its solution, its reason or its limit.
pub fn verdict(verdict: &Verdict) -> impl Serialize {
    verdict_fields(verdict)
}

fn verdict_fields(verdict: &Verdict) -> VerdictFields<'_> {
    let mut fields = VerdictFields {
        verdict: Judgement::of(verdict),
        solution: None,
        reason: None,
        stop: None,
    };
    match verdict {
        Verdict::Solved(solution) => fields.solution = Some(SolutionFields::new(solution)),
        Verdict::Impossible(reason) => fields.reason = Some(ReasonFields::new(reason)),
        &Verdict::Unknown(limit) => fields.stop = Some(Stop { limit }),
    }
    fields
}

/// The JSON of a solution.
pub fn solution(solution: &Solution) -> impl Serialize {
    SolutionFields::new(solution)
}

/// The code and data of an error or a note, with its message as `text`.
pub fn with_text(message: &(impl Serialize + Display)) -> Value {
    let mut json = json!(message);
    json["text"] = message.to_string().into();
    json
}

/// An answer, with what was inferred about its problem as `notes`.
pub fn with_notes(answer: impl Serialize, notes: &[Note]) -> impl Serialize {
    WithNotes {
        answer,
        notes: notes.iter().map(with_text).collect(),
    }
}

pub(crate) fn serialize_optional_verdict<S: Serializer>(
    value: &Option<Verdict>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    value.as_ref().map(verdict).serialize(serializer)
}

pub(crate) fn serialize_solution<S: Serializer>(
    value: &Solution,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    solution(value).serialize(serializer)
}

pub(crate) fn serialize_optional_reason<S: Serializer>(
    value: &Option<Reason>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    value.as_ref().map(ReasonFields::new).serialize(serializer)
}

impl Serialize for Best {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = BestFields {
            verdict: verdict_fields(&self.verdict),
            score: self.score.as_ref().map(ScoreFields::new),
        };
        fields.serialize(serializer)
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct BestFields<'a> {
    #[serde(flatten)]
    verdict: VerdictFields<'a>,
    #[serde(flatten)]
    score: Option<ScoreFields>,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ScoreFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    pegs_left: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sweep: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    optimal: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<usize>,
    #[serde(flatten)]
    stop: Option<Stop>,
}

impl ScoreFields {
    fn new(score: &Score) -> Self {
        let mut fields = Self {
            bound: (!score.is_optimal()).then_some(score.bound),
            ..Self::default()
        };
        match score.objective {
            // A solution has the other fields of a search for the fewest moves.
            Objective::FewestMoves => return fields,
            Objective::AnySolution => {}
            Objective::LongestSweep => fields.sweep = Some(score.value),
            Objective::FewestPegs | Objective::MostPegs => fields.pegs_left = Some(score.value),
        }
        fields.optimal = Some(score.is_optimal());
        fields.stop = score.stop;
        fields
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct VerdictFields<'a> {
    verdict: Judgement,
    #[serde(flatten)]
    solution: Option<SolutionFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<ReasonFields<'a>>,
    #[serde(flatten)]
    stop: Option<Stop>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct SolutionFields {
    jumps: Vec<JumpName>,
    jump_count: usize,
    move_count: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    optimal: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<usize>,
    #[serde(flatten)]
    stop: Option<Stop>,
}

impl SolutionFields {
    fn new(solution: &Solution) -> Self {
        let lower_bound = solution.lower_bound();
        Self {
            jumps: solution.names().to_vec(),
            jump_count: solution.jumps().len(),
            move_count: solution.move_count(),
            optimal: lower_bound.map(|_| solution.is_proved_shortest()),
            lower_bound,
            stop: solution.stop(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Reason"))]
pub(crate) struct ReasonFields<'a> {
    #[cfg_attr(feature = "schema", schemars(extend("enum" = ["class", "pagoda", "integer", "search"])))]
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<Value>"))]
    proof: Option<&'a Proof>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nodes: Option<usize>,
    finishes: &'a [Name],
    starts: &'a [Name],
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<Cause>,
    #[serde(flatten)]
    advice: Advice,
    text: String,
}

impl<'a> ReasonFields<'a> {
    fn new(reason: &'a Reason) -> Self {
        Self {
            kind: reason.kind(),
            proof: reason.pagoda.as_ref(),
            nodes: reason.nodes,
            finishes: reason.finishes(),
            starts: reason.starts(),
            cause: reason.cause(),
            advice: reason.advice().cloned().unwrap_or_default(),
            text: reason.to_string(),
        }
    }
}

#[derive(Serialize)]
struct WithNotes<T> {
    #[serde(flatten)]
    answer: T,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<Value>,
}
