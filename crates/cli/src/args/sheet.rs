//! The options of a sheet that is written to a file.

use pegsol_api::pictures::Paper;

use super::values::named;

#[derive(clap::Args)]
pub struct SheetArgs {
    /// The words at the top of the sheet
    #[arg(long, requires = "output")]
    pub title: Option<String>,
    /// The size of a PDF's pages
    #[arg(long, default_value = "a4", requires = "output")]
    #[arg(ignore_case = true, value_parser = named(&Paper::ALL, Paper::name))]
    pub paper: Paper,
}
