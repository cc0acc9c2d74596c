//! Solves the problem in its argument in the fewest moves, or proves it impossible.
//!
//! ```sh
//! cargo run --release --example solve -- english
//! ```

use std::env;
use std::time::Duration;

use pegsol::{Analysis, Budget, Error, Proof, Reader, Verdict};

fn main() -> Result<(), Error> {
    let text = env::args().nth(1).unwrap_or_else(|| "triangle:5".into());
    let reading = Reader::new().read(&text)?;
    for note in reading.notes() {
        eprintln!("note: {note}");
    }
    let problem = reading.problem();
    println!("{}\n", problem.board().draw(problem.start()));

    let mut analysis = Analysis::new();
    let budget = Budget::new().time(Duration::from_secs(10));
    match analysis.shortest(problem, &budget) {
        Verdict::Solved(solution) => {
            let bound = solution.lower_bound().unwrap_or(0);
            println!("{solution}");
            println!(
                "{} moves; no solution has fewer than {bound}.",
                solution.move_count()
            );
        }
        Verdict::Impossible(reason) => match analysis.prove(problem, None, &budget) {
            Proof::Impossible(certificate) => println!("Impossible. {}", certificate.explain()),
            _ => println!("Impossible. {reason}"),
        },
        Verdict::Unknown(limit) => println!("Unknown: {limit}."),
    }
    Ok(())
}
