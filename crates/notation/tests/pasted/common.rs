//! Positions in many spellings, and ways to read them.

use pegsol_notation::{Fault, Hints, Shape, Sketch, diagram, read_problem};
use pegsol_rules::{Goal, Hole, Problem, catalogue};

pub const CENTRAL: &str = "##ooo##/##ooo##/ooooooo/ooo.ooo/ooooooo/##ooo##/##ooo##";

/// The problem of leaving one peg anywhere, from one of our own diagrams.
pub fn drawn(diagram: &str) -> Problem {
    problem_of(diagram, &Hints::default())
}

pub fn in_shape(shape: Shape) -> Hints {
    Hints {
        shape: Some(shape),
        ..Hints::default()
    }
}

pub fn problem_of(text: &str, hints: &Hints) -> Problem {
    match read_problem(text, hints) {
        Ok(reading) => reading.problem,
        Err(error) => panic!("{error}\n{text}"),
    }
}

/// Our own diagram of the position in `text`.
pub fn read_with(text: &str, hints: &Hints) -> String {
    let problem = problem_of(text, hints);
    diagram::write(problem.board(), problem.start())
}

pub fn read(text: &str) -> String {
    read_with(text, &Hints::default())
}

pub fn fault(text: &str) -> Fault {
    read_problem(text, &Hints::default()).unwrap_err().fault
}

pub fn assert_reads(text: &str, problem: &Problem) {
    assert_eq!(&problem_of(text, &Hints::default()), problem, "{text}");
}

/// Positions with a quarter of their holes empty, and no symmetry.
pub fn positions() -> [Problem; 8] {
    let names = [
        "english",
        "european",
        "wiegleb",
        "diamond41",
        "asymmetric",
        "triangle:5",
        "triangle:8",
        "hexagon37",
    ];
    let has_peg = |hole: &Hole| hole.index() % 7 != 1 && hole.index() % 9 != 4;
    names.map(|name| {
        let problem = catalogue::problem(name).unwrap();
        let pegs = problem.board().holes().filter(has_peg).collect();
        problem.with_start(pegs).with_goal(Goal::Any)
    })
}

/// The rows of a position in other marks, with `gap` between them.
pub fn spelt(problem: &Problem, [peg, hole, off_board]: [&str; 3], gap: &str) -> Vec<String> {
    let respell = |mark| match mark {
        'o' => peg,
        '.' => hole,
        _ => off_board,
    };
    diagram::write(problem.board(), problem.start())
        .split('/')
        .map(|row| row.chars().map(respell).collect::<Vec<_>>().join(gap))
        .collect()
}

/// Repeats `form` for each row, with the row in place of the word `ROW`.
pub fn wrapped(rows: &[String], form: &str) -> String {
    rows.iter().map(|row| form.replace("ROW", row)).collect()
}

/// The lines in which we draw the start of a problem.
pub fn sketched(problem: &Problem, with_labels: bool) -> Vec<String> {
    let mark = |hole| {
        let has_peg = problem.start().contains(hole);
        String::from(if has_peg { "o" } else { "." })
    };
    let sketch = if with_labels {
        Sketch::new(&pegsol_notation::Naming::usual(problem.board()), 1)
    } else {
        Sketch::bare(problem.board(), 1)
    };
    sketch.draw(mark, str::to_owned)
}
