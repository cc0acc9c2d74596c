//! The sheet of a position or of a game.

use pegsol_notation::Naming;
use pegsol_render::{Panel, Sheet};
use pegsol_rules::{Jump, Problem, move_count};

use crate::text::{self, count};

/// The start alone or, with jumps, a panel for each move and one for the end.
pub fn game(problem: &Problem, jumps: &[Jump], naming: &Naming, title: Option<String>) -> Sheet {
    let mut pegs = problem.start();
    let mut panels = Vec::new();
    for (number, jumps_of_move) in (1..).zip(pegsol_rules::moves(jumps)) {
        panels.push(Panel {
            caption: vec![format!("{number}. {}", naming.one_move(jumps_of_move))],
            pegs,
            jumps: jumps_of_move.to_vec(),
            ..Panel::default()
        });
        for jump in jumps_of_move {
            pegs = jump.toggle(pegs);
        }
    }

    let caption = if jumps.is_empty() {
        format!("Goal: {}", text::named_goal(problem.goal(), naming))
    } else {
        let moves = count(move_count(jumps), "move");
        format!("{}, {moves}", count(jumps.len(), "jump"))
    };
    panels.push(Panel {
        caption: vec![caption],
        pegs,
        ringed: problem.goal().holes(),
        ..Panel::default()
    });
    Sheet::of_panels(naming, title, panels)
}
