//! The options that let long work use the disk.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::values::duration;
use crate::outcome::Failure;

#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Long runs")]
pub struct StorageArgs {
    /// Keep in this folder the positions that do not fit in the memory limit
    #[arg(long, value_name = "DIR")]
    pub spill: Option<PathBuf>,
    /// Save the work in this folder, and go on from what it has
    #[arg(long, value_name = "DIR")]
    pub checkpoint: Option<PathBuf>,
    /// The work that may be lost, such as 30s or 1h
    #[arg(long, value_name = "TIME", requires = "checkpoint")]
    #[arg(default_value = "10m", value_parser = duration)]
    pub checkpoint_every: Duration,
}

impl StorageArgs {
    pub const fn uses_disk(&self) -> bool {
        self.spill.is_some() || self.checkpoint.is_some()
    }

    /// Fails if an option is given that the search for a game cannot use.
    pub fn allow_only(&self, can_spill: bool, can_checkpoint: bool) -> Result<(), Failure> {
        if self.spill.is_some() && !can_spill {
            return Err(Failure::new(
                "only the search for any solution of one problem, with no marked pegs, can use --spill",
            ));
        }
        if self.checkpoint.is_some() && !can_checkpoint {
            return Err(Failure::new(
                "only the search for any solution of one problem, 'solve --shortest' and \
                 'table --shortest --best' can use --checkpoint, and not with marked pegs or pairs",
            ));
        }
        Ok(())
    }

    /// Whether a file lies in a folder that is not there yet, but that these options will make.
    pub fn will_make_folder_of(&self, file: &Path) -> bool {
        let Some(folder) = file.parent().filter(|folder| folder != &Path::new("")) else {
            return false;
        };
        let mut made = self.spill.iter().chain(&self.checkpoint);
        !folder.exists() && made.any(|made| made.starts_with(folder))
    }
}
