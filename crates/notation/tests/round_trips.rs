//! What is written reads back the same, and no text makes a reader panic.

use pegsol_notation::moves::{self, Notation};
use pegsol_notation::{Game, Hints, Sketch, diagram, problem_file, read_holes, read_problem, text};
use pegsol_rules::{Board, Cell, Goal, Jump, Lattice, Name, Network, Position, Problem, catalogue};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// Pieces of text that the readers look for.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "o", ".", "#", "/", "\n", "\r", " ", "\t", ";", ":", ",", "-", "→", "=", "(", ")", "[", "]",
    "{", "}", "\"", "x", "X", "d4", "1", "0", "42", "9999999999", "FED", "é", "●", "⚫", "pegsol 1",
    "goal:", "title:", "reach ", "rect:", "3x2:", "P", "H", "-1", "¤", "(define", "(:init",
    "(free a1-1)", "SAVEFILE:", "pegsol game 1", "/*", "a b c", "+--",
    "pegsol 2", "lines:", "edges:", "holes:", "vacant:", "coordinates:", "graph6:", "Cl", "~", "a b",
];

/// Boards on which every notation is tried that suits them.
const BOARDS: &[&str] = &["english", "european", "triangle:6", "rect:30x4", "rect:5x5"];

prop_compose! {
    /// A board of scattered holes, with any start and any kind of goal.
    fn problems()(
        cells in vec((0..30, 0..5), 1..120),
        lattice in select(&Lattice::ALL[..]),
        start_bits in any::<[u64; 2]>(),
        goal_bits in any::<[u64; 2]>(),
        goal_kind in any::<Index>(),
    ) -> Problem {
        let cells = cells.into_iter().map(|(column, row)| Cell::new(column, row));
        let board = Board::new(lattice, cells).unwrap();
        let start = Position::from_words(&start_bits) & board.full();
        let pegs = Position::from_words(&goal_bits) & board.full();
        let goal = *goal_kind.get(&[Goal::Any, Goal::Exact(pegs), Goal::Reach(pegs)]);
        Problem::new(board, start, goal)
    }
}

/// Names that look like cells, numbers, marks and words.
const NAMES: [&str; 12] = [
    "a1", "A1", "v0", "7", "07", "o", "x", "X", "to", "down", "é", "goal",
];

prop_compose! {
    /// A network of lines or of edges, with or without coordinates.
    fn networks()(
        triples in vec([select(&NAMES[..]), select(&NAMES[..]), select(&NAMES[..])], 0..20),
        is_graph: bool,
        has_coordinates: bool,
        start_bits: u64,
        goal_bits: u64,
        goal_kind: Index,
    ) -> Problem {
        let name = |text| Name::new(text).unwrap();
        let mut lines = Vec::from_iter(triples.iter().map(|triple| triple.map(name)));
        lines.retain(|[a, b, c]| a != b && b != c && a != c);
        let edges = Vec::from_iter(lines.iter().map(|&[a, b, _]| [a, b]));
        let network = if is_graph {
            Network::of_edges(&edges, &[name("lone")])
        } else {
            Network::of_lines(&lines, &[name("lone")])
        };
        let mut board = Board::of_network(network.unwrap());
        if has_coordinates {
            let cells = (0..board.size() as i32).map(|index| Cell::new(index % 3, index));
            board = board.with_coordinates(cells.collect()).unwrap();
        }
        let start = Position::from_words(&[start_bits | goal_bits >> 32]) & board.full();
        let pegs = Position::from_words(&[goal_bits]) & board.full();
        let goal = *goal_kind.get(&[Goal::Any, Goal::Exact(pegs), Goal::Reach(pegs)]);
        Problem::new(board, start, goal)
    }
}

/// Plays the legal jump that each choice picks, for as long as there is one.
fn play(problem: &Problem, choices: &[Index]) -> Vec<Jump> {
    let mut position = problem.start();
    let mut jumps = Vec::new();
    for choice in choices {
        let legal: Vec<Jump> = problem.board().legal_jumps(position).collect();
        if legal.is_empty() {
            break;
        }
        let jump = *choice.get(&legal);
        position = jump.toggle(position);
        jumps.push(jump);
    }
    jumps
}

/// Text that comes close to each form, and so gets further into the readers than random text.
fn near_misses() -> impl Strategy<Value = String> {
    vec(select(PIECES), 0..40).prop_map(|pieces| pieces.concat())
}

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn problem_files_read_back(
        problem in prop_oneof![problems(), networks()],
        title in prop::option::of("[a-z:;/é<]{1,9}"),
    ) {
        let file = problem_file::write(&problem, title.as_deref());
        let line = problem_file::write_line(&problem, title.as_deref());
        for text in [file, line] {
            let reading = read_problem(&text, &Hints::default()).unwrap();
            prop_assert_eq!(&reading.problem, &problem);
            prop_assert_eq!(&reading.title, &title);
        }
    }

    #[test]
    fn diagrams_read_back(problem in problems()) {
        let hints = Hints { lattice: problem.board().lattice(), ..Hints::default() };
        let text = diagram::write(problem.board(), problem.start());
        prop_assert_eq!(read_problem(&text, &hints).unwrap().problem, problem.with_goal(Goal::Any));
    }

    #[test]
    fn a_sketch_draws_every_hole(problem in prop_oneof![9 => problems(), 1 => networks()]) {
        let lines = Sketch::new(&pegsol_notation::Naming::usual(problem.board()), 1).draw(|_| "@".into(), str::to_owned);
        prop_assert_eq!(lines.concat().matches('@').count(), problem.board().size());
    }

    #[test]
    fn games_on_networks_read_back(problem in networks(), choices in vec(any::<Index>(), 0..9)) {
        let mut game = Game::new(problem.clone(), None);
        let jumps = play(&problem, &choices);
        for &jump in &jumps {
            game.play(jump);
        }
        game.go_to(jumps.len() / 2);
        prop_assert_eq!(Game::read(&game.write()).unwrap(), game);
    }

    #[test]
    fn moves_read_back(name in select(BOARDS), choices in vec(any::<Index>(), 0..30)) {
        let problem = catalogue::problem(name).unwrap();
        let board = problem.board();
        let jumps = play(&problem, &choices);
        let ends = board.jump_names(&jumps);
        for notation in Notation::ALL.into_iter().filter(|notation| notation.suits(board)) {
            let text = moves::write(&problem, &jumps, notation).unwrap();
            let told = moves::read(&text, board, problem.start(), Some(notation)).unwrap();
            prop_assert_eq!(&told.jumps, &ends);
            let recognised = moves::read(&text, board, problem.start(), None).unwrap();
            prop_assert!(recognised.jumps == ends || !recognised.notes.is_empty(), "{}", text);
        }
    }

    #[test]
    fn any_text_is_read_or_refused_in_printable_words(
        text in prop_oneof![near_misses(), ".*"],
        bytes in any::<Vec<u8>>(),
    ) {
        let english = catalogue::problem("english").unwrap();
        let board = english.board();
        let errors = [
            read_problem(&text, &Hints::default()).err(),
            read_holes(&text, board).err(),
            moves::read(&text, board, english.start(), None).err(),
            moves::header(&text, board).err(),
            text::decode(&bytes).err(),
        ];
        for error in errors.iter().flatten() {
            let message = error.to_string();
            prop_assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "{:?}", message);
        }
    }
}

#[test]
fn saved_games_read_back_and_no_part_of_one_does() {
    let problem = catalogue::problem("triangle:5").unwrap();
    let mut game = Game::new(problem.clone(), Some("played: twice".into()));
    for _ in 0..5 {
        let jump = problem.board().legal_jumps(game.position()).next();
        game.play(jump.unwrap());
    }
    for played in 0..=5 {
        game.go_to(played);
        let text = game.write();
        assert_eq!(Game::read(&text).unwrap(), game);
        assert_eq!(Game::read(&text.replace('\n', "\r\n")).unwrap(), game);
        for length in 0..text.trim_end().len() {
            assert!(Game::read(&text[..length]).is_err(), "{length}");
        }
    }
}
