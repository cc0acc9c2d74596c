//! No recursion grows with the input: the longest games there are run on a small stack.

use std::ops::ControlFlow;
use std::thread;

use pegsol_rules::{Board, Cell, Goal, Hole, Lattice, Problem, move_count};

use super::shortest::search_exactly;
use crate::bitboard::MAX_KEY_WORDS;
use crate::{
    Context, Counting, Decision, ProofKind, Solver, census, list_solutions, prove, shorten,
    solutions,
};

const SMALL_STACK: usize = 256 << 10;

/// The row `oo.o.o.` and so on, of 1,023 holes. One peg clears it in a move of 511 jumps.
fn longest_move() -> Problem {
    let board = Board::new(
        Lattice::Square,
        (0..1023).map(|column| Cell::new(column, 0)),
    )
    .unwrap();
    let pegs = (0..1023).filter(|hole| *hole == 0 || hole % 2 == 1);
    Problem::new(board, pegs.map(Hole::new).collect(), Goal::Any)
}

fn on_small_stack(test: fn()) {
    let thread = thread::Builder::new().stack_size(SMALL_STACK).spawn(test);
    thread.unwrap().join().unwrap();
}

#[test]
fn a_move_of_511_jumps_is_found_and_proved_shortest() {
    on_small_stack(|| {
        let problem = longest_move();
        let context = Context::default();
        let Ok(Decision::Solved(jumps)) = Solver::default().solve(&problem, &context) else {
            panic!("it can be solved");
        };
        assert_eq!(
            move_count(&shorten(&problem, jumps, &context).game.jumps),
            1
        );

        // The solver's answer is shortest already, so the exact search must be asked by itself.
        let jumps = search_exactly::<MAX_KEY_WORDS>(&problem, 2, false, &Context::default())
            .unwrap()
            .unwrap();
        assert_eq!(jumps.len(), 511);
        assert_eq!(move_count(&jumps), 1);
    });
}

#[test]
fn a_game_of_511_jumps_is_counted_and_listed() {
    on_small_stack(|| {
        let problem = longest_move();
        let context = Context::default();
        assert_eq!(
            census(&problem, Counting::default(), &context).layers.len(),
            512
        );
        assert_eq!(prove(&problem, ProofKind::Class, &context.budget), Ok(None));

        let mut listed = 0u32;
        let mut note = |_: &[_]| {
            listed += 1;
            ControlFlow::Continue(())
        };
        list_solutions(&problem, &context, &mut note).unwrap();
        assert!(listed > 0);
        assert_eq!(solutions(&problem, &context).unwrap().count, listed.into());
    });
}
