//! `pegsol._native`: the native part of the Python package, whose public part is in `python/pegsol`.
//!
//! It is thin. A question goes to the crate `api`, and its answer comes back as the command's JSON,
//! which Python turns into its own objects. Holes and jumps cross as their indices, and arrays as
//! bytes that Python has checked and allocated. `python/pegsol/_native.pyi` has the types.
//!
//! | Module | Its job |
//! |---|---|
//! | `questions`, `table`, `sheet` | Whatever may take long |
//! | `games` | The steps of the Gymnasium environments |
//! | `work` | Runs long work without the interpreter's lock, and stops it on Ctrl-C |
//! | `problem`, `rows` | Problems, and positions as the rows of arrays |
//! | `errors` | The package's exceptions |

#![cfg(feature = "python")]

mod errors;
mod games;
mod problem;
mod questions;
mod rows;
mod sheet;
mod table;
mod work;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::games::Referee;
    #[pymodule_export]
    use crate::problem::{Problem, catalogue, decode};
    #[pymodule_export]
    use crate::questions::{
        advise, algebra, census, check, count, hint, list_positions, list_solutions, prove,
        puzzles, review, sample, solve, solve_all, survey, teach, verify,
    };
    #[pymodule_export]
    use crate::sheet::Sheet;
    #[pymodule_export]
    use crate::table::Table;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MAX_FILE_BYTES: usize = pegsol_api::MAX_CERTIFICATE_BYTES;

    /// Runs the `pegsol` command, and gives its exit status.
    #[pyfunction]
    fn run_command(py: Python<'_>, words: Vec<OsString>) -> u8 {
        py.detach(|| pegsol_cli::run_command(words, None))
    }
}
