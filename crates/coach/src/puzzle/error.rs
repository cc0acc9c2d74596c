//! Why no puzzle could be made.

use pegsol_engine::Limit;
use serde::Serialize;

use super::options::Difficulty;

/// Why there is no puzzle. Its message says what the variant and its fields mean.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum NoPuzzle {
    #[error(
        "a puzzle needs more pegs than its goal has, and an empty hole; \
         on this board, give a --size from {least} to {most}"
    )]
    BadSize { least: usize, most: usize },
    #[error("this board has no room for a jump that leads to the goal")]
    NoRoom,
    #[error("no solvable position of {size} pegs was found on this board; try a smaller --size")]
    NoneFound { size: usize },
    #[error(
        "no puzzle of {size} pegs with a single solution was found on this board; \
         try a smaller --size"
    )]
    NoneUnique { size: usize },
    #[error(
        "every puzzle of {size} pegs that was tried is too easy to be {}; try a larger --size",
        difficulty.name()
    )]
    TooEasy { size: usize, difficulty: Difficulty },
    #[error("give a --count from 1 to {most}")]
    BadCount { most: usize },
    #[error("only {found} different puzzles were found; give a smaller --count or another --size")]
    TooFew { found: usize },
    #[error(
        "only {found} such puzzles exist, not counting turns and mirrors; \
         give a smaller --count or another --size"
    )]
    TooFewExist { found: usize },
    #[error("--size: give the smaller number first, as in 4-12")]
    FallingSizes,
    #[error("--size: a range is for a set of puzzles; add --graded")]
    RangeWithoutSet,
    #[error("--size: a graded or symmetric puzzle to this goal has at most {most} pegs")]
    TooLargeToRate { most: usize },
    #[error("the budget ran out")]
    Stopped { limit: Limit },
}

impl NoPuzzle {
    /// Whether the same options may give a puzzle with another seed.
    pub const fn depends_on_seed(&self) -> bool {
        matches!(
            self,
            Self::NoneFound { .. } | Self::NoneUnique { .. } | Self::TooEasy { .. }
        )
    }
}

impl From<Limit> for NoPuzzle {
    fn from(limit: Limit) -> Self {
        Self::Stopped { limit }
    }
}
