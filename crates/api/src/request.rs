//! The web page's way in: one JSON request for every command, and one JSON reply.
//!
//! The local server and the WebAssembly module both answer through [`Session::reply`].
//!
//! ```text
//!   {"ask": "solve", "problem": "english", "vacate": "c1"}   ->   {"answer": …} or {"error": …}
//! ```

use std::fmt::Display;
use std::time::Duration;

use pegsol_coach::puzzle::PuzzleOptions;
use pegsol_engine::{Context, Counting, Objective};
use pegsol_notation::Naming;
use pegsol_notation::moves::Notation;
use pegsol_rules::{Goal, Jump, catalogue};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::answer::Judgement;
use crate::commands::census::census;
use crate::commands::convert::convert;
use crate::commands::count::{Counts, count};
use crate::commands::generate::{GeneratedPuzzle, PuzzleKind, generate};
use crate::commands::prove::ProveAnswer;
use crate::commands::view::{ViewAnswer, view};
use crate::error::Error;
use crate::input::{Conditions, ParsedProblem, ProblemSpec};
use crate::session::Session;
use crate::text::{self, Figure};
use crate::{json, pictures};

/// The most seconds that a request may take.
const MAX_SECONDS: u64 = 120;

/// A question about a problem.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Request {
    #[serde(flatten)]
    ask: Ask,
    #[serde(flatten)]
    spec: ProblemSpec,
    /// Whether the goal's pegs are only to be reached, whatever else is left.
    #[serde(default)]
    reaches: bool,
    seconds: Option<u64>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "ask", rename_all = "snake_case")]
enum Ask {
    Boards,
    View,
    Convert {
        to: Notation,
    },
    Render,
    Solve,
    Shortest,
    Best {
        objective: Objective,
        #[serde(flatten)]
        conditions: Conditions,
    },
    Prove,
    Count(Counts),
    Census,
    Hint {
        #[serde(default)]
        fewest: bool,
    },
    Review,
    Teach,
    Generate {
        #[serde(rename = "wish")]
        options: PuzzleOptions,
        seed: u64,
    },
    Puzzles {
        #[serde(flatten)]
        kind: PuzzleKind,
        seed: u64,
        count: usize,
    },
}

/// The answer to `prove`. If there is no proof, it has the command's other fields and no figures.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DrawnProof {
    verdict: Judgement,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    figures: Vec<Figure>,
}

/// The answer to `puzzles`.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Puzzles {
    puzzles: Vec<GeneratedPuzzle>,
}

/// An entry of the answer to `boards`.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct NamedBoard {
    name: &'static str,
    view: ViewAnswer,
}

/// An error of any type, as JSON.
struct Refusal(Value);

impl<E: Serialize + Display> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self(json::with_text(&error))
    }
}

impl Refusal {
    fn into_reply(self) -> Value {
        json!({ "error": self.0 })
    }
}

impl Request {
    /// Reads a request. The error is the reply to give.
    pub fn read(json: &[u8]) -> Result<Self, Value> {
        serde_json::from_slice(json).map_err(|error| {
            let cause = text::shortened(&error.to_string());
            Refusal::from(Error::BadRequest { cause }).into_reply()
        })
    }

    /// The time that it may take. The caller of [`Session::reply`] sets the deadline.
    pub fn time_limit(&self) -> Duration {
        Duration::from_secs(self.seconds.unwrap_or(MAX_SECONDS).min(MAX_SECONDS))
    }

    /// Whether it needs the rules alone, and no search.
    pub const fn is_quick(&self) -> bool {
        matches!(
            self.ask,
            Ask::Boards | Ask::View | Ask::Convert { .. } | Ask::Render
        )
    }

    fn read_problem(&self) -> Result<ParsedProblem, Error> {
        let mut spec = self.spec.clone();
        if let Ask::Best { conditions, .. } = &self.ask {
            spec.conditions = Some(conditions.clone());
        }
        let mut parsed = spec.read()?;
        if self.reaches {
            let goal = Goal::Reach(parsed.problem.goal().holes());
            parsed.problem = parsed.problem.with_goal(goal);
        }
        Ok(parsed)
    }
}

impl Session {
    /// The reply to a request: `{"answer": …}` or `{"error": …}`.
    pub fn reply(&mut self, request: &Request, context: &Context) -> Value {
        match self.answer(request, context) {
            Ok(answer) => json!({ "answer": answer }),
            Err(refusal) => refusal.into_reply(),
        }
    }

    fn answer(&mut self, request: &Request, context: &Context) -> Result<Value, Refusal> {
        if let Ask::Boards = request.ask {
            return Ok(json!(boards()));
        }
        let parsed = request.read_problem()?;
        let problem = &parsed.problem;
        let jumps = parsed.legal_moves()?;
        let answer = match request.ask {
            Ask::Boards => unreachable!("this is answered above, as it has no problem"),
            Ask::View => json!(view(problem, parsed.title.as_deref(), &jumps)),
            Ask::Convert { to } => json!(convert(&parsed, to, false)?),
            Ask::Render => render(&parsed, &jumps)?,
            Ask::Solve => {
                let mut answer = self.best(&parsed, Objective::AnySolution, context);
                answer.polish(&parsed, Objective::AnySolution, false, context);
                json!(answer)
            }
            Ask::Shortest => json!(json::verdict(&self.shortest(problem, context))),
            Ask::Best { objective, .. } => {
                parsed.check_objective(objective)?;
                json!(self.best(&parsed, objective, context))
            }
            Ask::Prove => match self.prove(problem, None, context) {
                // The page draws a proof, and has no use for the certificate.
                ProveAnswer::Impossible(certificate) => json!(DrawnProof {
                    verdict: Judgement::Impossible,
                    figures: text::explain(problem, &certificate.proof, text::START),
                }),
                answer => json!(answer),
            },
            Ask::Count(counts) => json!(count(problem, counts, context)),
            Ask::Census => json!(census(problem, Counting::default(), context)),
            Ask::Hint { fewest } => json!(self.hint(problem, fewest, context)),
            Ask::Review => json!(self.review(problem, &jumps, context)),
            Ask::Teach => {
                let given = request.spec.moves.is_some().then_some(jumps.as_slice());
                json!(self.teach(problem, given, context))
            }
            Ask::Generate { options, seed } => {
                let kind = PuzzleKind {
                    sizes: options.size.map(|size| [size; 2]),
                    difficulty: options.difficulty,
                    unique: options.unique,
                    ..PuzzleKind::default()
                };
                let puzzles = generate(&parsed, kind, seed, 1, context)?;
                json!(puzzles.first())
            }
            Ask::Puzzles { kind, seed, count } => json!(Puzzles {
                puzzles: generate(&parsed, kind, seed, count, context)?,
            }),
        };
        Ok(json!(json::with_notes(answer, &parsed.notes)))
    }
}

/// The name and the view of each example in the catalogue.
fn boards() -> Vec<NamedBoard> {
    let mut boards = Vec::new();
    for name in catalogue::examples() {
        if let Ok(problem) = catalogue::problem(name) {
            let view = view(&problem, None, &[]);
            boards.push(NamedBoard { name, view });
        }
    }
    boards
}

fn render(parsed: &ParsedProblem, jumps: &[Jump]) -> Result<Value, Error> {
    let naming = Naming::usual(parsed.problem.board());
    let sheet = pictures::game(&parsed.problem, jumps, &naming, parsed.title.clone());
    match sheet.svg(&mut pegsol_render::Unlimited) {
        Ok(svg) => Ok(json!({ "svg": svg })),
        Err(error) => Err(Error::BadRequest {
            cause: error.to_string(),
        }),
    }
}
