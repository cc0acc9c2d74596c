//! `count`: counts solutions and games, or lists solutions.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use pegsol_coach::puzzle::Rating;
use pegsol_engine::{self as engine, Context};
use pegsol_rules::Problem;
use serde::{Deserialize, Serialize};

use crate::answer::{Solution, Stop, Verdict};
use crate::session::Session;

/// The answer to `count`. A count that was not finished is left out.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CountAnswer {
    /// The sequences of jumps that win, in decimal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<String>,
    /// If only the shortest solutions are counted, and there are any, their moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub move_count: Option<usize>,
    /// The chance of a win if each legal jump is equally likely.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub random_win_probability: Option<f64>,
    /// The same as a puzzle's rating, if it can be solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    /// The sequences of jumps that end in a dead end, in decimal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub games: Option<String>,
    /// Those games by the pegs that they leave, the fewest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finishes: Option<Vec<Finish>>,
    /// Whether all that was asked for was counted.
    pub complete: bool,
    /// If not, why.
    #[serde(flatten)]
    pub stop: Option<Stop>,
}

/// The games that are stuck with some number of pegs.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Finish {
    /// The pegs that are left.
    pub pegs: usize,
    /// The number of games, in decimal.
    pub games: String,
}

/// What `count` is asked for. The default is the solutions alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Counts {
    /// Only the solutions that have the fewest moves, and not all of them.
    pub shortest: bool,
    /// All games too.
    pub games: bool,
    /// All games too, and by the pegs that they leave.
    pub by_finish: bool,
}

/// Counts the solutions of a problem, and what else is asked for.
pub fn count(problem: &Problem, counts: Counts, context: &Context) -> CountAnswer {
    let mut answer = CountAnswer::default();
    match answer.fill_in(problem, counts, context) {
        Ok(()) => answer.complete = true,
        Err(stop) => answer.stop = Some(stop),
    }
    answer
}

impl CountAnswer {
    fn fill_in(
        &mut self,
        problem: &Problem,
        counts: Counts,
        context: &Context,
    ) -> Result<(), Stop> {
        if counts.shortest {
            self.count_shortest(problem, context)?;
        } else {
            let solutions = engine::solutions(problem, context)?;
            self.solutions = Some(solutions.count.to_string());
            self.random_win_probability = Some(to_ten_digits(solutions.chance));
            self.rating = Rating::of_chance(solutions.chance);
        }
        if counts.by_finish {
            self.count_by_finish(problem, context)?;
        } else if counts.games {
            self.games = Some(engine::games(problem, context)?.to_string());
        }
        Ok(())
    }

    fn count_shortest(&mut self, problem: &Problem, context: &Context) -> Result<(), Stop> {
        // The session's tables are dropped before the count needs their memory.
        let verdict = Session::default().shortest(problem, context);
        match verdict {
            Verdict::Solved(solution) => {
                if let Some(stop) = solution.stop() {
                    return Err(stop);
                }
                self.move_count = Some(solution.move_count());
                let solutions =
                    engine::solutions_in_moves(problem, solution.move_count(), context)?;
                self.solutions = Some(solutions.to_string());
            }
            Verdict::Impossible(_) => self.solutions = Some("0".into()),
            Verdict::Unknown(limit) => return Err(Stop { limit }),
        }
        Ok(())
    }

    fn count_by_finish(&mut self, problem: &Problem, context: &Context) -> Result<(), Stop> {
        let by_length = engine::games_by_length(problem, context)?;
        let mut finishes = Vec::new();
        for (jumps, games) in by_length.iter().enumerate().rev() {
            if *games != BigUint::ZERO {
                finishes.push(Finish {
                    pegs: problem.start().len() - jumps,
                    games: games.to_string(),
                });
            }
        }
        self.games = Some(by_length.iter().sum::<BigUint>().to_string());
        self.finishes = Some(finishes);
        Ok(())
    }
}

/// Shows `visit` the solutions, in the order of their jumps, until it breaks.
pub fn list_solutions(
    problem: &Problem,
    context: &Context,
    mut visit: impl FnMut(Solution) -> ControlFlow<()>,
) -> Result<(), Stop> {
    let mut check_and_visit = |jumps: &[_]| visit(Solution::checked(problem, jumps.to_vec()));
    engine::list_solutions(problem, context, &mut check_and_visit).map_err(Stop::from)
}

/// Rounds a chance to ten significant digits. Later ones would show only errors of rounding.
fn to_ten_digits(chance: f64) -> f64 {
    let scale = 10f64.powf(9.0 - chance.log10().floor());
    if scale.is_finite() {
        (chance * scale).round() / scale
    } else {
        chance
    }
}
