//! The starts among which a set of puzzles is chosen.
//!
//! They come from taking jumps back from the wins, layer by layer. A large layer is cut down to a
//! random sample. So long as none has been cut, the pool has every puzzle that there is.

use std::collections::BTreeSet;

use pegsol_engine::{Budget, Limit};
use pegsol_rules::{Board, Goal, Position, Problem, Symmetry};

use super::backwards::{jumps_leading_to, winning_positions};
use super::random::Random;
use super::unique::UniqueSearch;

/// The most starts in a layer. Those with a single solution are slow to find, and so are fewer.
const WIDTH: usize = 1500;
const UNIQUE_WIDTH: usize = 250;
/// What a start takes, in the list of a layer and in the set that finds its duplicates.
const BYTES_PER_START: usize = 3 * size_of::<Position>();

/// Solvable starts with equally many pegs, in random order. No symmetry of the goal makes two alike.
pub struct Layer {
    pub pegs: usize,
    pub starts: Vec<Position>,
    /// Whether there are no others.
    pub is_complete: bool,
}

impl Layer {
    /// The positions that have won.
    pub fn of_wins(setting: &Problem) -> Self {
        Self {
            pegs: setting.goal().fewest_pegs(),
            starts: winning_positions(setting),
            // A goal that allows other pegs has more wins than these.
            is_complete: !matches!(setting.goal(), Goal::Reach(_)),
        }
    }

    /// The layer with one more peg. With a `unique_search`, its starts have a single solution.
    pub fn grown(
        &self,
        setting: &Problem,
        unique_search: Option<&mut UniqueSearch>,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        let board = setting.board();
        let symmetries = setting.with_start(board.full()).symmetries();
        let mut memory = budget.reserve(0)?;
        let mut seen = BTreeSet::new();
        let mut starts = Vec::new();
        for &pegs in &self.starts {
            budget.check()?;
            for jump in jumps_leading_to(board, pegs) {
                let start = jump.toggle(pegs);
                if seen.insert(canonical(start, &symmetries)) {
                    starts.push(start);
                }
            }
            memory.resize(starts.len() * BYTES_PER_START)?;
        }
        let mut starts = random.shuffled(starts);
        let mut is_complete = self.is_complete && starts.len() <= WIDTH;
        starts.truncate(WIDTH);

        if let Some(search) = unique_search {
            starts = search.keep_unique(starts, UNIQUE_WIDTH)?;
            is_complete = false;
        }
        Ok(Self {
            pegs: self.pegs + 1,
            starts,
            is_complete,
        })
    }
}

/// The least image of a position, which stands for all of them.
pub fn canonical(pegs: Position, symmetries: &[Symmetry]) -> Position {
    let images = symmetries.iter().map(|symmetry| symmetry.position(pegs));
    images.min().unwrap_or(pegs)
}

/// Whether some turn or mirror of the board leaves a position as it is.
pub fn is_symmetric(board: &Board, pegs: Position) -> bool {
    let others = &board.symmetries()[1..];
    others.iter().any(|symmetry| symmetry.keeps(pegs))
}
