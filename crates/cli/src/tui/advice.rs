//! The sentences below the board: how the game stands, and the hints that were asked for.

use pegsol_api::text::count;
use pegsol_api::{HintAnswer, Judgement};
use pegsol_rules::move_count;

use super::state::{HintLevel, State};
use super::typing;

const BACK: &str = "Press b to go back to the mistake.";

pub fn advice(state: &State) -> String {
    let played = state.game.played();
    match state.typed.as_deref() {
        Some("") => return typing::how_to_type(&state.naming, state.game.position()),
        Some(typed) => return format!("Your move: {typed}_"),
        None => {}
    }
    if state.is_won() {
        let jumps = count(played.len(), "jump");
        let moves = count(move_count(played), "move");
        return format!("You have won, in {jumps} ({moves})!");
    }
    if let Some(jump) = state.takings().next() {
        let landing = state.naming.hole(jump.to);
        return format!("There are several ways to {landing}. Choose the peg to jump over.");
    }
    if state.has_judge_failed() {
        return "A fault in pegsol kept it from judging this position. You can play on; \
                the details are printed when you quit."
            .into();
    }
    if state.is_stuck() {
        return on_dead_end(state);
    }
    if state.seeks_mistake {
        return "Looking for the jump that lost the game…".into();
    }
    if state.hint_level > HintLevel::None {
        return match state.hint() {
            Some(hint) => on_request(state, hint),
            None => "Judging…".into(),
        };
    }
    if played.is_empty() {
        return at_start(state).into();
    }
    if state.verdict() == Some(Judgement::Impossible) {
        return format!("You cannot win from here. {BACK}");
    }
    String::new()
}

fn at_start(state: &State) -> &'static str {
    if state.verdict() == Some(Judgement::Impossible) {
        "This problem is impossible, but you can try to leave few pegs. 'pegsol solve' suggests others."
    } else {
        "Jump a peg over its neighbour into an empty hole. The neighbour is removed."
    }
}

fn on_dead_end(state: &State) -> String {
    let Some(review) = state.review() else {
        return "No jump is left. Looking for the one that lost the game…".into();
    };
    let summary = review.summary(&state.game.problem, state.game.played(), &state.naming);
    match review.losing_jump {
        Some(_) => format!("No jump is left. {summary} Press b to go back to it."),
        None => format!("No jump is left. {summary}"),
    }
}

/// As much of a hint as the player has asked for.
fn on_request(state: &State, hint: &HintAnswer) -> String {
    let problem = &state.game.problem.with_start(state.game.position());
    let naming = &state.naming;
    let mut sentences = vec![hint.headline(problem).to_owned()];
    sentences.extend(hint.outlook(problem, naming));
    if state.hint_level > HintLevel::Verdict {
        sentences.extend(hint.next_step(problem, naming, state.hint_level == HintLevel::Jump));
    }
    match state.hint_level {
        HintLevel::None | HintLevel::Verdict => sentences.push("Press h for a peg to move.".into()),
        HintLevel::Peg => sentences.push("Press h for its jump.".into()),
        HintLevel::Jump => {}
    }
    if hint.verdict == Judgement::Impossible && !state.game.played().is_empty() {
        sentences.push(BACK.into());
    }
    sentences.join(" ")
}
