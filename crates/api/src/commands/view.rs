//! `view`: all that the page needs to draw a game and take the next jump.

use pegsol_notation::{layout, problem_file};
use pegsol_rules::{Goal, Hole, Jump, Lattice, Name, Problem, move_count, toggle_all};
use serde::Serialize;

/// The answer to `view`: a game, after some legal jumps.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ViewAnswer {
    /// The problem file of its start, on one line.
    problem: String,
    title: Option<String>,
    lattice: Option<Lattice>,
    holes: Vec<Place>,
    /// It is there if there is no lattice.
    #[serde(skip_serializing_if = "Option::is_none")]
    network: Option<NetworkView>,
    /// `any`, `exact` or `reach`.
    #[cfg_attr(feature = "schema", schemars(extend("enum" = ["any", "exact", "reach"])))]
    goal: &'static str,
    /// The holes that the goal names.
    targets: Vec<Name>,
    /// The pegs after the jumps.
    pegs: Vec<Name>,
    /// The jumps that were played, each as from, over and to.
    played: Vec<[Name; 3]>,
    move_count: usize,
    /// The jumps that can be played next.
    legal: Vec<[Name; 3]>,
    won: bool,
}

/// What a drawing of a network needs.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct NetworkView {
    /// Each two neighbours.
    links: Vec<[Name; 2]>,
    /// Each jump of the board, as from, over and to.
    jumps: Vec<[Name; 3]>,
    /// The least distance between two holes, in columns and rows.
    spacing: f64,
}

/// A hole's name, and where it lies.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Place {
    name: Name,
    column: i32,
    row: i32,
}

/// The game after `jumps`, which must be legal.
pub fn view(problem: &Problem, title: Option<&str>, jumps: &[Jump]) -> ViewAnswer {
    let board = problem.board();
    let pegs = toggle_all(problem.start(), jumps);
    let names_of = |jump: Jump| jump.holes().map(|hole| board.name(hole));
    let cells = layout::lay_out(board);
    let place = |hole: Hole| Place {
        name: board.name(hole),
        column: cells[hole.index()].column,
        row: cells[hole.index()].row,
    };
    let network = board.network().map(|_| NetworkView {
        links: board
            .links()
            .map(|link| link.map(|hole| board.name(hole)))
            .collect(),
        jumps: board.jumps().iter().copied().map(names_of).collect(),
        spacing: layout::spacing(&cells),
    });
    ViewAnswer {
        problem: problem_file::write_line(problem, title),
        title: title.map(str::to_owned),
        lattice: board.lattice(),
        holes: board.holes().map(place).collect(),
        network,
        goal: match problem.goal() {
            Goal::Any => "any",
            Goal::Exact(_) => "exact",
            Goal::Reach(_) => "reach",
        },
        targets: board.names(problem.goal().holes()),
        pegs: board.names(pegs),
        played: jumps.iter().copied().map(names_of).collect(),
        move_count: move_count(jumps),
        legal: board.legal_jumps(pegs).map(names_of).collect(),
        won: problem.goal().is_met(pegs),
    }
}
