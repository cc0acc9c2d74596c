//! Counts the games of the triangle with a search of its own, by playing and undoing jumps.
//!
//! ```sh
//! cargo run --release --example own_search
//! ```

use pegsol::{Error, Position, Problem};

#[derive(Default)]
struct Tally {
    games: u64,
    wins: u64,
}

fn search(problem: &Problem, position: &mut Position, tally: &mut Tally) -> Result<(), Error> {
    let mut is_stuck = true;
    for jump in problem.board().legal_jumps(*position) {
        is_stuck = false;
        position.play(jump)?;
        search(problem, position, tally)?;
        position.undo(jump)?;
    }
    if is_stuck {
        tally.games += 1;
        tally.wins += u64::from(problem.goal().is_met_by(*position));
    }
    Ok(())
}

fn main() -> Result<(), Error> {
    let problem: Problem = "triangle:5".parse()?;
    let mut tally = Tally::default();
    search(&problem, &mut problem.start(), &mut tally)?;
    println!("{} of {} games are won.", tally.wins, tally.games);
    Ok(())
}
