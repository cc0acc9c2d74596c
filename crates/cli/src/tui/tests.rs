//! Plays games without a terminal, and looks at the frames that they would show.

use std::thread;
use std::time::Duration;

use crossterm::event::{Event, KeyCode};
use pegsol_api::runtime::Context;
use pegsol_api::{Judgement, ProblemSpec, Session};
use pegsol_notation::moves::Notation;
use pegsol_notation::{Game, Naming};
use pegsol_rules::Name;

use super::action::Action;
use super::frame::{PlacedSpan, Size};
use super::geometry::{Direction, Point};
use super::judge::{self, Answer, Finding, Judge, Question};
use super::state::State;
use super::{input, screen};

fn start(problem: &str) -> State {
    let spec = ProblemSpec {
        problem: problem.into(),
        ..ProblemSpec::default()
    };
    let problem = spec.read().unwrap().problem;
    let naming = Naming::usual(problem.board());
    State::new(Game::new(problem, None), naming, true)
}

/// Presses the key of each character, and lets the judge answer after each.
fn press(state: &mut State, keys: &str) {
    let size = Size {
        width: 80,
        height: 24,
    };
    for character in keys.chars() {
        let code = match character {
            '\n' => KeyCode::Enter,
            '\x08' => KeyCode::Backspace,
            _ => KeyCode::Char(character),
        };
        state.act(input::action(Event::Key(code.into()), state, size).unwrap());
        while state.question().is_some() {
            state.receive(answer(state));
        }
    }
}

fn played(state: &State) -> String {
    let jumps = state.board().jump_names(state.game.played());
    pegsol_api::text::jump_list(&jumps, &state.naming)
}

#[test]
fn a_move_can_be_typed_even_if_it_begins_with_a_shortcut() {
    let mut state = start("english-arrow");
    press(&mut state, "d3-d9\x081\n");
    assert!(screen(&state, 72, 22).contains("d3-d1 cannot be played: d1 is not empty."));
    let mut state = start("english");
    press(&mut state, "d2-d4 d5-d3\nb4-d4\n:d3-d5\n");
    assert_eq!(state.verdict(), Some(Judgement::Impossible));
    press(&mut state, "b3-d3\n");
    assert_eq!(played(&state), "d2-d4 d5-d3 b4-d4 d3-d5 b3-d3");
    press(&mut state, "what\n");
    assert!(screen(&state, 72, 22).contains("That is no move."));
}

#[test]
fn the_way_back_to_the_mistake_is_open_as_soon_as_the_game_is_lost() {
    let mut state = start("english-plus");
    state.has_light = false;
    press(&mut state, "b");
    assert!(screen(&state, 72, 22).contains("No jump has lost the game."));
    let mut state = start("english");
    state.has_light = false;
    press(&mut state, "d2-d4 d5-d3 b4-d4 d3-d5 d6-d4\nb");
    assert_eq!(played(&state), "d2-d4 d5-d3 b4-d4");
    assert!(screen(&state, 72, 22).contains("Jump 4, d3-d5, lost the game."));
}

#[test]
fn the_holes_have_the_names_that_moves_use() {
    let mut state = start("triangle:5");
    state.naming = Naming::new(state.board(), Notation::Numbers).unwrap();
    press(&mut state, "4-1\n");
    assert_eq!(played(&state), "4-1");
    insta::assert_snapshot!("numbers", screen(&state, 50, 22));
    insta::assert_snapshot!("hexagon", screen(&start("hexagon37"), 50, 17));
    press(&mut state, "?");
    insta::assert_snapshot!("keys", screen(&state, 50, 16));
}

/// Clicks each hole of a list such as `d4-d6 d3-f3`.
fn choose(state: &mut State, holes: &str) {
    for name in holes.split([' ', '-']) {
        let name = Name::new(name).unwrap();
        state.act(Action::Choose(state.board().hole_named(name).unwrap()));
    }
}

fn answer(state: &State) -> Answer {
    let question = state.question().unwrap();
    let finding = judge::examine(&mut Session::default(), &question, &Context::default());
    Answer { question, finding }
}

/// The characters in each row of the screen.
fn characters(state: &State, size: Size) -> Vec<Vec<char>> {
    let mut rows = Vec::new();
    for spans in screen::draw(state, size).rows {
        let mut row = vec![' '; size.width as usize];
        for PlacedSpan { x, span } in spans {
            for (index, character) in span.content().chars().enumerate() {
                row[x as usize + index] = character;
            }
        }
        rows.push(row);
    }
    rows
}

/// The screen as text, with each row in quotes so that its trailing spaces show.
fn screen(state: &State, width: i32, height: i32) -> String {
    let quoted = |row: &Vec<char>| format!("\"{}\"\n", String::from_iter(row));
    let rows = characters(state, Size { width, height });
    rows.iter().map(quoted).collect()
}

#[test]
fn a_game_from_its_hints_to_its_review_and_its_win() {
    let mut state = start("english-cross");
    state.act(Action::ChooseAtCursor);
    insta::assert_snapshot!("lifted", screen(&state, 72, 22));

    for action in [Action::PutDown, Action::Hint, Action::Hint, Action::Hint] {
        state.act(action);
    }
    state.receive(answer(&state));
    insta::assert_snapshot!("hint", screen(&state, 72, 22));

    choose(&mut state, "d4-d6 d3-f3");
    state.receive(answer(&state));
    insta::assert_snapshot!("review", screen(&state, 72, 22));

    state.act(Action::BackToMistake);
    choose(&mut state, "d3-f3 d5-d3 c3-e3 f3-d3 d2-d4");
    insta::assert_snapshot!("won", screen(&state, 72, 22));
}

#[test]
fn a_triangle_is_drawn_as_one_and_an_impossible_start_is_told() {
    let mut state = start("goal: b3; o/oo/o.o/oooo/ooooo");
    state.receive(answer(&state));
    insta::assert_snapshot!("triangle", screen(&state, 50, 19));
}

#[test]
fn a_graph_shows_its_edges_and_asks_which_peg_is_taken() {
    let mut state = start("graph6:Cl");
    choose(&mut state, "v2-v0");
    insta::assert_snapshot!("graph", screen(&state, 50, 19));
    choose(&mut state, "v3");
    assert_eq!(played(&state), "v2-(v3)-v0");
}

#[test]
fn a_verdict_never_outlives_its_position() {
    let mut state = start("english-cross");
    choose(&mut state, "d4-d6");
    let late = answer(&state);
    state.act(Action::Undo);
    state.receive(late);
    assert_eq!(state.verdict(), None);
    state.act(Action::Redo);
    assert_eq!(state.verdict(), Some(Judgement::Impossible));
}

#[test]
fn a_panic_of_the_judge_is_told_and_the_next_position_is_judged() {
    fn panics_on_six_pegs(session: &mut Session, asked: &Question, context: &Context) -> Finding {
        if let Question::Hint { problem, .. } = asked {
            assert_ne!(problem.start().len(), 6, "a fault for the test");
        }
        judge::examine(session, asked, context)
    }
    let mut judge = Judge::start(panics_on_six_pegs, Context::default());
    let mut wait_for_verdict = |state: &mut State| {
        while state.verdict().is_none() {
            judge.ask(state.question());
            thread::sleep(Duration::from_millis(5));
            for answer in judge.answers() {
                state.receive(answer);
            }
        }
        state.verdict()
    };
    let mut state = start("english-cross");
    assert_eq!(wait_for_verdict(&mut state), Some(Judgement::Unknown));
    assert!(screen(&state, 72, 22).contains("A fault in pegsol"));
    choose(&mut state, "d3-f3");
    assert_eq!(wait_for_verdict(&mut state), Some(Judgement::Solved));
}

#[test]
fn a_title_cannot_command_the_terminal_and_a_long_word_is_broken() {
    let mut state = start("oo.");
    state.game.title = Some("a\x1b[2Jb".into());
    state.say("x".repeat(40));
    let shown = screen(&state, 30, 18);
    assert!(shown.contains("a[2Jb"));
    assert_eq!(shown.matches('x').count(), 40);
}

/// Where the hole between the cursor's brackets is drawn.
fn cursor_on_screen(state: &State, size: Size) -> Point {
    for (y, row) in (0..).zip(characters(state, size)) {
        if let Some(bracket) = row.iter().position(|&character| character == '[') {
            let x = bracket as i32 + 1;
            return Point { x, y };
        }
    }
    panic!("the cursor is not on the screen");
}

#[test]
fn keys_reach_every_hole_and_clicks_find_it_on_a_small_screen() {
    use Direction::{Down, Left, Right, Up};

    let size = Size {
        width: 30,
        height: 18,
    };
    for problem in [
        "triangle:5",
        "hexagon37",
        "diamond41",
        "o#o/###/oo.",
        "rect:32x1",
        "cube:3x3x3",
        "graph6:IheA@GUAo",
    ] {
        let mut state = start(problem);
        let mut reached = vec![state.cursor];
        let mut unexplored = reached.clone();
        while let Some(hole) = unexplored.pop() {
            state.cursor = hole;
            let point = cursor_on_screen(&state, size);
            assert_eq!(screen::hole_at(&state, size, point), Some(hole));
            for direction in [Left, Right, Up, Down] {
                state.cursor = hole;
                state.act(Action::MoveCursor(direction));
                if !reached.contains(&state.cursor) {
                    reached.push(state.cursor);
                    unexplored.push(state.cursor);
                }
            }
        }
        assert_eq!(reached.len(), state.board().size(), "{problem}");
    }
}

#[test]
fn nothing_is_drawn_outside_a_tiny_screen() {
    let state = start("hexagon37");
    for width in 0..12 {
        for height in [0, 1, 2, 5, 400] {
            let rows = characters(&state, Size { width, height });
            assert_eq!(rows.len(), height as usize);
        }
    }
}
