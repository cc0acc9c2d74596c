//! The jobs of the benchmark. Many take their problems from the tables of the tests.

use std::fs;

use anyhow::{Context, Result};
use pegsol_notation::diagram;
use pegsol_rules::{Jump, catalogue};

use crate::workspace;

/// Problems that `solve-classic` has besides those of shortest.tsv.
const LARGE_PROBLEMS: [&str; 5] = [
    "solve wiegleb --vacate e5 --finish e5",
    "solve wiegleb --vacate d1 --finish d1",
    "solve rect:6x6 --vacate b2 --finish b2",
    "solve rect:9x9 --vacate e5 --finish e5",
    "solve triangle:10 --vacate a3 --finish c6",
];

/// The problems of `solve-large`. The last has a finish that the first attempt misses.
const LARGEST_PROBLEMS: [&str; 5] = [
    "solve rect:33x30 --vacate q15 --finish any",
    "solve rect:30x30 --vacate a1 --finish a1",
    "solve rect:6x170 --vacate a1 --finish d85",
    "solve triangle:44 --vacate a1 --finish a1",
    "solve triangle:44 --vacate b3 --finish b3",
];

/// The positions that `solve-batch` solves.
const BATCH_SIZE: usize = 2000;

/// The graphs of `best-graphs`, and the vertices of each.
const GRAPHS: usize = 10_000;
const VERTICES: usize = 12;

/// Some runs of pegsol, which are reported on one line.
pub struct Job {
    pub name: &'static str,
    /// The arguments of each run.
    pub runs: Vec<String>,
    /// The standard input of each run.
    pub input: String,
    /// Whether the line gives the time of the slowest run. Otherwise it gives the sum.
    pub reports_slowest: bool,
    /// Whether it takes so long that it runs only when it is named.
    pub is_long: bool,
}

impl Job {
    /// A census spends nearly all of its time in sweeps.
    pub fn is_census(&self) -> bool {
        self.name.starts_with("census-")
    }

    fn single(name: &'static str, arguments: &str) -> Self {
        Self::sum_of(name, vec![arguments.into()])
    }

    fn sum_of(name: &'static str, runs: Vec<String>) -> Self {
        Self {
            name,
            runs,
            input: String::new(),
            reports_slowest: false,
            is_long: false,
        }
    }

    fn slowest_of(name: &'static str, runs: Vec<String>) -> Self {
        Self {
            reports_slowest: true,
            ..Self::sum_of(name, runs)
        }
    }

    fn with_input(self, input: String) -> Self {
        Self { input, ..self }
    }

    fn long(self) -> Self {
        Self {
            is_long: true,
            ..self
        }
    }
}

/// Every job, in the order of the report.
pub fn all() -> Result<Vec<Job>> {
    let problems = known_problems()?;
    let positions = known_positions()?;
    let mut jobs = census_jobs();
    jobs.extend(solve_jobs(&problems, &positions)?);
    jobs.extend(prove_jobs(&positions));
    jobs.extend(coach_jobs());
    jobs.push(Job::single("count-english", "count english"));
    jobs.push(Job::single("count-games", "count english --games"));
    jobs.extend(shortest_jobs(&problems));
    jobs.extend(objective_jobs()?);
    Ok(jobs)
}

fn census_jobs() -> Vec<Job> {
    let winning = "census english --winning --symmetry";
    let spilling = "census diamond41 --vacate e5 --memory-limit 256MiB --spill target/spill";
    let wiegleb = "census wiegleb";
    vec![
        Job::single("census-english", "census english"),
        Job::single("census-english-winning", winning),
        Job::single("census-european", "census european --vacate d3"),
        Job::single("census-diamond41", "census diamond41 --vacate e5"),
        Job::single("census-spill", spilling),
        Job::single("census-wiegleb", wiegleb).long(),
        Job::single("census-triangle7", "census triangle:7"),
        Job::single("census-6x6", "census rect:6x6"),
        Job::single("census-diagonal", "census english --lattice diagonal"),
    ]
}

fn solve_jobs(problems: &[KnownProblem], positions: &[KnownPosition]) -> Result<Vec<Job>> {
    let mut classic: Vec<String> = problems
        .iter()
        .map(|problem| format!("solve {}", problem.arguments))
        .collect();
    classic.extend(LARGE_PROBLEMS.map(String::from));
    let runs_on = |board: &str| {
        positions
            .iter()
            .filter(|position| position.board == board)
            .map(|position| format!("solve {}", position.arguments))
            .collect()
    };
    Ok(vec![
        Job::slowest_of("solve-classic", classic),
        Job::slowest_of("solve-large", LARGEST_PROBLEMS.map(String::from).into()),
        Job::slowest_of("solve-row", row_runs()),
        Job::slowest_of("solve-english", runs_on("english")),
        Job::slowest_of("solve-european", runs_on("european")),
        Job::single("solve-batch", "solve --batch - --finish d4").with_input(random_positions()?),
    ])
}

/// Questions on one row of 1,024 holes.
fn row_runs() -> Vec<String> {
    let row = "ooo.".repeat(256);
    let questions = ["--fewest-pegs", "--reach d1", "--reach d1,h1,l1,p1"];
    let mut runs = questions
        .map(|question| format!("solve {row} {question}"))
        .to_vec();
    runs.push("solve rect:1024x1 --vacate c1".into());
    runs
}

fn prove_jobs(positions: &[KnownPosition]) -> Vec<Job> {
    let runs_by = |proof: &str| {
        positions
            .iter()
            .filter(|position| position.proof == proof)
            .map(|position| format!("prove {} --by {proof}", position.arguments))
            .collect()
    };
    let tables = ["english", "european", "triangle:6"].map(|board| format!("table {board}"));
    vec![
        Job::slowest_of("prove-pagoda", runs_by("pagoda")),
        Job::slowest_of("prove-integer", runs_by("integer")),
        Job::slowest_of("prove-tables", tables.into()),
    ]
}

fn coach_jobs() -> Vec<Job> {
    let holes = ["d4", "d3", "d2", "c3", "c2", "c1"];
    let lessons = holes.map(|hole| format!("teach english --vacate {hole} --finish {hole}"));
    vec![
        Job::single("coach-hint", "hint english --after d2-d4,d5-d3,b4-d4"),
        Job::slowest_of("coach-lessons", lessons.into()),
    ]
}

fn shortest_jobs(problems: &[KnownProblem]) -> Vec<Job> {
    let runs_on = |board: &str| {
        problems
            .iter()
            .filter(|problem| problem.board == board)
            .map(|problem| format!("solve {} --shortest", problem.arguments))
            .collect()
    };
    let square = "solve rect:9x9 --finish e5 --shortest --time-limit 30s";
    vec![
        Job::single("shortest-central", "solve english --shortest"),
        Job::sum_of("shortest-triangle5", runs_on("triangle:5")),
        Job::sum_of("shortest-english", runs_on("english")).long(),
        Job::sum_of("shortest-european", runs_on("european")).long(),
        Job::sum_of("shortest-diamond41", runs_on("diamond41")).long(),
        Job::single("shortest-9x9", square).long(),
        Job::single("shortest-wiegleb", "solve wiegleb --shortest").long(),
        Job::single("shortest-triangle9", "table triangle:9 --shortest --best").long(),
    ]
}

fn objective_jobs() -> Result<Vec<Job>> {
    let worst_games = ["english", "european"].map(|board| format!("solve {board} --most-pegs"));
    let graphs = "solve --batch - --fewest-pegs --vacate any";
    Ok(vec![
        Job::single("best-fewest", "solve --batch - --fewest-pegs").with_input(random_positions()?),
        Job::sum_of("best-most", worst_games.into()),
        Job::single("best-sweep", "solve english --longest-sweep"),
        Job::single("best-graphs", graphs).with_input(random_graphs()),
    ])
}

/// A row of shortest.tsv: a board that starts with one hole vacant.
struct KnownProblem {
    board: String,
    /// The arguments that state it.
    arguments: String,
}

/// A row of positions.tsv: a position in the middle of a game.
struct KnownPosition {
    board: String,
    /// The arguments that state it.
    arguments: String,
    /// The kind of proof that shows it to be impossible, if it is.
    proof: String,
}

fn known_problems() -> Result<Vec<KnownProblem>> {
    let mut problems = Vec::new();
    for [board, vacate, finish] in read_table("shortest.tsv")? {
        let arguments = format!("{board} --vacate {vacate} --finish {finish}");
        problems.push(KnownProblem { board, arguments });
    }
    Ok(problems)
}

fn known_positions() -> Result<Vec<KnownPosition>> {
    let mut positions = Vec::new();
    for [board, diagram, finish, _, proof] in read_table("positions.tsv")? {
        positions.push(KnownPosition {
            board,
            arguments: format!("{diagram} --finish {finish}"),
            proof,
        });
    }
    Ok(positions)
}

/// The first `COLUMNS` cells of each row in one of the tests' tables, without its heading.
fn read_table<const COLUMNS: usize>(file: &str) -> Result<Vec<[String; COLUMNS]>> {
    let path = workspace::root().join("crates/pegsol/tests/known");
    let text = fs::read_to_string(path.join(file))?;
    let mut rows = Vec::new();
    for line in text.lines().skip(1) {
        let cells: Vec<String> = line.split('\t').map(String::from).collect();
        let row = cells
            .first_chunk()
            .with_context(|| format!("a row of {file} is too short"))?;
        rows.push(row.clone());
    }
    Ok(rows)
}

/// Positions after 5 to 18 random jumps of the central game, one to a line.
fn random_positions() -> Result<String> {
    let problem = catalogue::problem("english")?;
    let board = problem.board();
    let mut random = Random { state: 1 };
    let mut lines = String::new();
    for _ in 0..BATCH_SIZE {
        let mut position = problem.start();
        for _ in 0..5 + random.below(14) {
            let jumps: Vec<Jump> = board.legal_jumps(position).collect();
            if let Some(jump) = jumps.get(random.below(jumps.len())) {
                position = jump.toggle(position);
            }
        }
        lines += &diagram::write(board, position);
        lines.push('\n');
    }
    Ok(lines)
}

/// Problem files of one line each: a random tree, with up to four more edges.
fn random_graphs() -> String {
    let mut random = Random { state: 1 };
    let mut lines = String::new();
    for _ in 0..GRAPHS {
        let mut vertices = Vec::from_iter(1..VERTICES);
        for _ in 0..random.below(5) {
            vertices.push(1 + random.below(VERTICES - 1));
        }
        let mut edges = Vec::new();
        for vertex in vertices {
            edges.push(format!("v{} v{vertex}", random.below(vertex)));
        }
        lines += &format!("pegsol 2; edges: {}\n", edges.join(", "));
    }
    lines
}

/// A linear congruential generator. It is spelled out so that no update of a library can change the
/// positions, and with them the count of work.
struct Random {
    state: u64,
}

impl Random {
    const MULTIPLIER: u64 = 6_364_136_223_846_793_005;

    /// A number below `bound`, or zero if `bound` is zero.
    fn below(&mut self, bound: usize) -> usize {
        self.state = self.state.wrapping_mul(Self::MULTIPLIER).wrapping_add(1);
        (self.state >> 33) as usize % bound.max(1)
    }
}
