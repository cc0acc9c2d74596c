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

    /// Fails if a folder is given to a search for a game that cannot use it.
    pub fn refuse_unless(&self, is_long_search: bool) -> Result<(), Failure> {
        let option = match (&self.spill, &self.checkpoint) {
            (Some(_), _) if !is_long_search => "--spill",
            (_, Some(_)) if !is_long_search => "--checkpoint",
            _ => return Ok(()),
        };
        Err(Failure::new(format!(
            "only the search for any solution of one problem, 'solve --shortest' and \
             'table --shortest --best' can use {option}, and not with marked pegs or pairs"
        )))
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
