//! The JSON Schema of the page's requests and of their replies. The page's types are generated from it.

use pegsol_coach::puzzle::NoPuzzle;
use pegsol_engine::Progress;
use pegsol_notation::Note;
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use crate::commands::census::CensusAnswer;
use crate::commands::convert::ConvertAnswer;
use crate::commands::count::CountAnswer;
use crate::commands::generate::GeneratedPuzzle;
use crate::commands::hint::HintAnswer;
use crate::commands::review::ReviewAnswer;
use crate::commands::solve::SolveAnswer;
use crate::commands::teach::TeachAnswer;
use crate::commands::view::ViewAnswer;
use crate::error::Error;
use crate::request::{DrawnProof, NamedBoard, Puzzles, Request};

/// The parts of a reply.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its schema is used")]
struct Replies {
    answers: Answers,
    progress: Progress,
    error: Refusal,
    note: Note,
}

/// The answer to each `ask` that the page uses.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its schema is used")]
struct Answers {
    boards: Vec<NamedBoard>,
    view: ViewAnswer,
    convert: ConvertAnswer,
    solve: SolveAnswer,
    best: SolveAnswer,
    prove: DrawnProof,
    count: CountAnswer,
    census: CensusAnswer,
    hint: HintAnswer,
    review: ReviewAnswer,
    teach: TeachAnswer,
    generate: GeneratedPuzzle,
    puzzles: Puzzles,
}

/// Why a request gets no answer.
#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "only its schema is used")]
enum Refusal {
    Input(Error),
    Puzzle(NoPuzzle),
}

/// Two schemas, named `request` and `replies`.
pub fn schemas() -> Value {
    let settings = SchemaSettings::draft07();
    let reading = settings.clone().for_deserialize().into_generator();
    let writing = settings.for_serialize().into_generator();
    json!({
        "request": reading.into_root_schema_for::<Request>(),
        "replies": writing.into_root_schema_for::<Replies>(),
    })
}
