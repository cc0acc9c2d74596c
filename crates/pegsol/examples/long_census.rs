//! Counts a board's positions for a minute at a time, with progress, spilling and a checkpoint.
//!
//! ```sh
//! cargo run --release --example long_census -- wiegleb saved
//! ```

use std::env;
use std::path::Path;
use std::time::Duration;

use pegsol::{Analysis, Budget, Counting, Limit};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, problem, folder] = &Vec::from_iter(env::args())[..] else {
        return Err("give a problem and a folder".into());
    };
    let folder = Path::new(folder);
    let budget = Budget::new()
        .time(Duration::from_secs(60))
        .spill(folder.join("spill"))
        .checkpoint(folder.join("checkpoint"), Duration::from_secs(20))
        .on_progress(|progress| eprint!("\r{} of {} ", progress.done, progress.total));

    let mut analysis = Analysis::new();
    let census = analysis.census(&problem.parse()?, Counting::all(), &budget);
    eprintln!();
    match (census.stopped(), analysis.disk_error()) {
        (None, _) => println!("{} positions can arise.", census.total()),
        (Some(Limit::Disk), Some(cause)) => return Err(cause.clone().into()),
        (Some(limit), _) => println!("Not finished, because {limit}. Run it again to go on."),
    }
    Ok(())
}
