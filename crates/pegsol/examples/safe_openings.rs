//! Asks one table from several threads: how many openings of the central game keep the win?
//!
//! ```sh
//! cargo run --release --example safe_openings
//! ```

use std::thread;

use pegsol::{Budget, Error, Position, Problem, WinningTable};

/// The sequences of so many jumps from `position`, and how many of them can still be won.
fn openings(table: &WinningTable, position: Position, jumps: usize) -> (u64, u64) {
    if jumps == 0 {
        return (1, table.can_win(position).into());
    }
    let (mut all, mut safe) = (0, 0);
    let legal_jumps = table.board().legal_jumps(position);
    for next in legal_jumps.filter_map(|jump| position.after(jump)) {
        let (all_after, safe_after) = openings(table, next, jumps - 1);
        all += all_after;
        safe += safe_after;
    }
    (all, safe)
}

fn main() -> Result<(), Error> {
    let problem: Problem = "english".parse()?;
    let table = &WinningTable::build(&problem, &Budget::new())?;
    let start = problem.start();
    thread::scope(|scope| {
        let count = |jumps| (jumps, scope.spawn(move || openings(table, start, jumps)));
        for (jumps, worker) in [4, 5, 6, 7].map(count) {
            let (all, safe) = worker.join().expect("the search does not panic");
            println!("Of the {all} openings of {jumps} jumps, {safe} keep the win.");
        }
    });
    Ok(())
}
