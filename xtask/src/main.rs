//! Tasks for those who work on pegsol. `cargo xtask --help` lists them.

mod bench;
mod imports;
mod web;
mod workspace;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
enum Task {
    Bench(bench::Bench),
    /// Print the bytes that this machine reads from memory in a second
    Bandwidth,
    Imports(imports::Imports),
    Web(web::Web),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Bench(bench) => bench.run(),
        Task::Bandwidth => {
            println!("{:.0}", bench::bandwidth::measure());
            Ok(())
        }
        Task::Imports(imports) => imports.run(),
        Task::Web(web) => web.run(),
    }
}
