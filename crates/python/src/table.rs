//! The table of all winning positions, asked about whole arrays.

use numpy::{PyReadonlyArray2, PyReadwriteArray2};
use pegsol_api::WinningTable;
use pyo3::prelude::*;

use crate::errors::of_stop;
use crate::problem::Problem;
use crate::rows;
use crate::work::Limits;

#[pyclass(frozen, module = "pegsol._native")]
pub struct Table {
    problem: Problem,
    table: WinningTable,
}

#[pymethods]
impl Table {
    #[new]
    fn new(py: Python<'_>, problem: Problem, limits: Limits) -> PyResult<Self> {
        limits.run(py, move |context| {
            let table = WinningTable::new(problem.rules(), context).map_err(of_stop)?;
            Ok(Self { problem, table })
        })?
    }

    /// Marks each position that can win, in a column of one byte.
    fn mark_winning(
        &self,
        py: Python<'_>,
        positions: PyReadonlyArray2<'_, u8>,
        mut verdicts: PyReadwriteArray2<'_, u8>,
    ) -> PyResult<()> {
        let (positions, verdicts) = (positions.as_slice()?, verdicts.as_slice_mut()?);
        let positions = positions.chunks_exact(self.problem.board().size());
        py.detach(|| {
            for (row, verdict) in positions.zip(verdicts) {
                *verdict = self.table.can_win(&rows::to_position(row)).into();
            }
        });
        Ok(())
    }

    /// Marks the jumps of each position after which it can still be won.
    fn mark_winning_jumps(
        &self,
        py: Python<'_>,
        positions: PyReadonlyArray2<'_, u8>,
        mut masks: PyReadwriteArray2<'_, u8>,
    ) -> PyResult<()> {
        let (positions, masks) = (positions.as_slice()?, masks.as_slice_mut()?);
        let board = self.problem.board();
        let mark_jumps = |row: &[u8], mask: &mut [u8]| {
            let position = rows::to_position(row);
            // Most positions are lost, and for those one lookup is enough.
            if !self.table.can_win(&position) {
                return mask.fill(0);
            }
            for (mark, jump) in mask.iter_mut().zip(board.jumps()) {
                let wins = jump.is_legal(&position) && self.table.can_win(&jump.toggle(position));
                *mark = wins.into();
            }
        };
        py.detach(|| rows::for_each_mask(board, positions, masks, mark_jumps));
        Ok(())
    }

    /// The indices of the jumps of a solution from the position in a row.
    fn solution(&self, row: &[u8]) -> Option<Vec<usize>> {
        let solution = self.table.solution(rows::to_position(row))?;
        Some(self.problem.indices_of(solution.jumps()))
    }
}
