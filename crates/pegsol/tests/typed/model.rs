//! Boards, positions, jumps and texts.

use std::collections::HashSet;
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::thread;

use pegsol::*;

use crate::problem;

#[test]
fn the_types_keep_their_traits() {
    fn plain<T: Clone + Debug + Send + Sync + UnwindSafe + RefUnwindSafe + 'static>() {}
    fn shared<T: Clone + Debug + Send + Sync>() {}
    fn value<T: Copy + Eq + Hash>() {}
    fn key<T: Eq + Hash>() {}
    fn error<T: std::error::Error + Into<Error>>() {}

    plain::<(
        Board,
        Hole,
        Position,
        Goal,
        Certificate,
        Best,
        Puzzle,
        Lesson,
        Hint,
        Review,
    )>();
    shared::<(
        WinningTable,
        Budget,
        Reader,
        Reading,
        Picture,
        Proof,
        Counts,
        PuzzleOptions,
    )>();
    value::<(
        Hole,
        Position,
        Jump,
        Goal,
        Lattice,
        Notation,
        Limit,
        ErrorKind,
        Progress,
    )>();
    value::<(
        Objective,
        Score,
        Sampling,
        Survey,
        Outlook,
        Purge,
        Difficulty,
        CountOptions,
    )>();
    key::<(Board, Problem, Solution, Search, Puzzle, Algebra)>();
    error::<Limit>();
    error::<IllegalJump>();
}

#[test]
fn a_jump_changes_three_holes_or_nothing() -> Result<(), Error> {
    let board: Board = "oo.o".parse()?;
    let [a, b, c, d] = ["a1", "b1", "c1", "d1"].map(|name| board.hole(name).unwrap());
    let jump = board.jump("a1-c1")?;
    assert_eq!([jump.origin(), jump.over(), jump.landing()], [a, b, c]);

    for bits in 0..16 {
        let before = Position::from_bits(bits);
        assert_eq!(before.to_bits(), Some(bits));
        let (mut played, mut undone) = (before, before);
        assert_eq!(played.play(jump).is_ok(), bits & 7 == 0b011);
        assert_eq!(undone.undo(jump).is_ok(), bits & 7 == 0b100);
        assert_eq!(played != before, before.can_play(jump));
        assert_eq!(undone != before, bits & 7 == 0b100);
        assert_eq!(before.after(jump), (played != before).then_some(played));
        assert_eq!(
            board.legal_jumps(before).any(|legal| legal == jump),
            played != before
        );
    }

    let mut position = Position::from_iter([a, d]);
    position.insert(b);
    position.remove(d);
    position.remove(d);
    assert_eq!(Vec::from_iter(position.iter()), [a, b]);
    assert_eq!(board.complement(position), board.position("c1,d1")?);
    assert_eq!(Position::new().play(jump).unwrap_err().jump(), jump);
    assert!(board.draw(position).contains("o o . ."));
    assert_eq!(problem("rect:12x12").start().to_bits(), None);
    Ok(())
}

#[test]
fn boards_are_built_from_cells_edges_and_lines() -> Result<(), Error> {
    let cells = (0..5).flat_map(|row| (0..=row).map(move |column| (column - 7, row)));
    let triangle = Board::from_cells(Lattice::Triangular, cells)?;
    assert_eq!(&triangle, problem("triangle:5").board());
    assert_eq!(triangle.lattice(), Some("triangular".parse()?));

    let square = Board::from_edges(4, [(0, 1), (1, 2), (2, 3), (3, 0)])?;
    assert_eq!(&square, problem("graph6:Cl").board());
    assert_eq!(square.jump("v2-(v1)-v0")?.over().index(), 1);
    assert!(
        square
            .jumps()
            .iter()
            .all(|jump| square.jump(&jump.to_string()) == Ok(*jump))
    );
    let hole = square.hole("v3")?;
    assert_eq!(
        (square.name(hole), square.coordinates(hole)),
        (Some("v3"), None)
    );
    assert_eq!(Board::from_lines(4, [[0, 1, 2]])?.jumps().len(), 2);

    let errors = [
        Board::from_cells(Lattice::Square, []).unwrap_err(),
        Board::from_cells(Lattice::Square, [(i32::MIN, 0), (i32::MAX, 0)]).unwrap_err(),
        Board::from_edges(usize::MAX, []).unwrap_err(),
        Board::from_edges(2, [(0, 2)]).unwrap_err(),
        Board::from_edges(2, std::iter::repeat((0, 1))).unwrap_err(),
        Board::from_lines(3, [[0, 1, 0]]).unwrap_err(),
        square.jump("v2-v0").unwrap_err(),
        triangle.jump("a1-a2").unwrap_err(),
        triangle.jump("a1-a3-a5").unwrap_err(),
        triangle.hole("a1,a2").unwrap_err(),
    ];
    assert!(
        errors
            .iter()
            .all(|error| error.kind() == ErrorKind::BadInput)
    );
    Ok(())
}

#[test]
fn things_of_another_board_are_refused() {
    let (small, large) = (problem("oo.o"), problem("english"));
    let (far_hole, far_jump) = (
        large.board().holes().last().unwrap(),
        large.board().jumps()[70],
    );
    assert!(small.with_start(large.start()).is_err());
    assert!(small.with_goal(Goal::Reach(far_hole.into())).is_err());
    assert_eq!(small.board().name(far_hole), None);
    assert_eq!(small.board().coordinates(far_hole), None);
    assert_eq!(
        small.replay(&[far_jump]).unwrap_err().kind(),
        ErrorKind::IllegalJump
    );
    assert!(Picture::of_game(&small, &[far_jump]).is_err());
    let search = Search::default().watch(far_hole);
    assert!(
        Analysis::new()
            .best(&small, &search, &Budget::new())
            .is_err()
    );
    let table = WinningTable::build(&small, &Budget::new()).unwrap();
    assert!(!table.can_win(far_hole.into()) && table.solution(far_hole.into()).is_none());
}

#[test]
fn a_game_is_written_and_read_in_each_notation() -> Result<(), Error> {
    let english = problem("english");
    let verdict = Analysis::new().solve(&english, &Budget::new());
    let solution = verdict.solution().unwrap();
    let game = solution.jumps();
    assert_eq!(solution.moves().map(<[Jump]>::len).sum::<usize>(), 31);
    let mut texts = HashSet::new();
    for name in [
        "algebraic",
        "letters",
        "pairs",
        "rowcol",
        "numbers-from-zero",
        "xy-from-one",
    ] {
        let notation: Notation = name.parse()?;
        assert_eq!(notation.to_string(), name);
        let text = english.write_moves(game, notation)?;
        assert_eq!(
            Reader::new()
                .notation(notation)
                .moves(&text)
                .read("english")?
                .moves(),
            game
        );
        texts.insert(text);
    }
    assert_eq!(texts.len(), 6);
    assert!(english.write_moves(game, Notation::Pddl).is_err());

    let backwards = Vec::from_iter(game.iter().rev().copied());
    let reversed = english.reversed().unwrap();
    assert!(reversed.goal().is_met_by(reversed.replay(&backwards)?));
    assert_eq!(
        english.read_moves("d1-d3").unwrap_err().kind(),
        ErrorKind::IllegalJump
    );
    Ok(())
}

#[test]
fn a_reader_says_what_it_has_guessed() -> Result<(), Error> {
    assert!(!Reader::new().read("1 1 2 1")?.notes().is_empty());
    let reader = Reader::new().lattice(Lattice::Diagonal).goal("o..\n...");
    let reading = reader.read_bytes(b"\xef\xbb\xbfpegsol 1\r\ntitle: Six\r\nooo\r\n.oo\r\n")?;
    assert_eq!(reading.title(), Some("Six"));
    assert_eq!(
        reading.problem().goal(),
        Goal::Exactly(Position::from_bits(1))
    );
    assert_eq!(reading.problem().board().lattice(), Some(Lattice::Diagonal));
    let marks = Reader::new().peg("2").off_board("0").shape(Shape::Drawn);
    assert_eq!(marks.read("0 2 0\n2 1 2")?.problem().diagram(), "#o#/o.o");
    assert_eq!(Reader::new().read_each("ooo\n.oo\n\nooo\noo.\n")?.len(), 2);
    assert!(Problem::catalogue().all(|name| name.parse::<Problem>().is_ok()));
    Ok(())
}

#[test]
fn threads_share_a_table_that_has_the_known_verdicts() {
    let table = &WinningTable::build(&problem("english"), &Budget::new()).unwrap();
    let known = include_str!("../known/positions.tsv");
    let mut rows = known.lines().map(|line| Vec::from_iter(line.split('\t')));
    let header = rows.next().unwrap();
    let column = |name| header.iter().position(|&other| other == name).unwrap();
    let [board, finish, diagram, verdict] = ["board", "finish", "diagram", "verdict"].map(column);
    let cases = Vec::from_iter(rows.filter(|row| row[board] == "english" && row[finish] == "d4"));
    assert!(cases.len() > 20);
    thread::scope(|scope| {
        for row in cases {
            scope.spawn(move || {
                let start = problem(row[diagram]).start();
                assert_eq!(table.can_win(start), row[verdict] == "solved");
                assert_eq!(table.solution(start).is_some(), row[verdict] == "solved");
            });
        }
    });
}
