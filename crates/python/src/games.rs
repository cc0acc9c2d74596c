//! Steps many games at once, for the Gymnasium environments.
//!
//! Python owns the state: a row of pegs for each game, and a mask of the jumps that it may play.
//! A step changes three holes, so only the jumps that touch those are looked at again.

use numpy::{PyReadonlyArray1, PyReadonlyArray2, PyReadwriteArray1, PyReadwriteArray2};
use pegsol_rules::{Board, Goal, Jump};
use pyo3::prelude::*;

use crate::problem::Problem;
use crate::rows;

/// How a game stands. `python/pegsol/env/_games.py` has the same numbers.
#[derive(Clone, Copy)]
enum Status {
    Playing = 0,
    Won = 1,
    Stuck = 2,
    Forfeited = 3,
}

/// Knows the rules of one board and goal.
#[pyclass(frozen, module = "pegsol._native")]
pub struct Referee {
    board: Board,
    goal: Goal,
    /// The goal's holes, as a row.
    goal_row: Vec<u8>,
    /// For each hole, the jumps that touch it, with their indices.
    touching: Vec<Vec<(u32, Jump)>>,
}

#[pymethods]
impl Referee {
    #[new]
    fn new(problem: Problem) -> Self {
        let (board, goal) = (problem.board().clone(), problem.rules().goal());
        let mut touching = vec![Vec::new(); board.size()];
        for (index, &jump) in (0..).zip(board.jumps()) {
            for hole in jump.holes() {
                touching[hole.index()].push((index, jump));
            }
        }
        Self {
            goal_row: rows::of_position(&board, goal.holes()).collect(),
            board,
            goal,
            touching,
        }
    }

    /// Marks the jumps that may be played from each start. One that has won already has none.
    fn mark_actions(
        &self,
        starts: PyReadonlyArray2<'_, u8>,
        mut masks: PyReadwriteArray2<'_, u8>,
    ) -> PyResult<()> {
        let (starts, masks) = (starts.as_slice()?, masks.as_slice_mut()?);
        rows::for_each_mask(&self.board, starts, masks, |row, mask| {
            let is_won = self.is_won(row);
            for (mark, &jump) in mask.iter_mut().zip(self.board.jumps()) {
                *mark = (!is_won && rows::is_legal(jump, row)).into();
            }
        });
        Ok(())
    }

    /// Plays an action in each game that has not ended.
    fn step(
        &self,
        py: Python<'_>,
        mut pegs: PyReadwriteArray2<'_, u8>,
        mut masks: PyReadwriteArray2<'_, u8>,
        mut statuses: PyReadwriteArray1<'_, u8>,
        actions: PyReadonlyArray1<'_, i64>,
    ) -> PyResult<()> {
        let pegs = pegs.as_slice_mut()?.chunks_exact_mut(self.board.size());
        let masks = masks
            .as_slice_mut()?
            .chunks_exact_mut(self.board.jumps().len());
        let turns = statuses.as_slice_mut()?.iter_mut().zip(actions.as_slice()?);
        py.detach(|| {
            for ((row, mask), (status, &action)) in pegs.zip(masks).zip(turns) {
                if *status == Status::Playing as u8 {
                    *status = self.step_one(row, mask, action as usize) as u8;
                }
            }
        });
        Ok(())
    }
}

impl Referee {
    fn step_one(&self, row: &mut [u8], mask: &mut [u8], action: usize) -> Status {
        let is_allowed = mask.get(action) == Some(&1);
        if is_allowed {
            self.play(self.board.jumps()[action], row, mask);
        }
        let status = if self.is_won(row) {
            Status::Won
        } else if mask.iter().fold(0, |any, mark| any | mark) == 0 {
            Status::Stuck
        } else if is_allowed {
            return Status::Playing;
        } else {
            Status::Forfeited
        };
        mask.fill(0);
        status
    }

    fn play(&self, jump: Jump, row: &mut [u8], mask: &mut [u8]) {
        for hole in jump.holes() {
            row[hole.index()] ^= 1;
        }
        for hole in jump.holes() {
            for &(index, other) in &self.touching[hole.index()] {
                mask[index as usize] = rows::is_legal(other, row).into();
            }
        }
    }

    /// Here each byte of a row is 0 or 1.
    fn is_won(&self, row: &[u8]) -> bool {
        match self.goal {
            Goal::Any => row.iter().map(|&peg| u16::from(peg)).sum::<u16>() == 1,
            Goal::Exact(_) => row == self.goal_row,
            Goal::Reach(_) => row
                .iter()
                .zip(&self.goal_row)
                .all(|(peg, wanted)| peg >= wanted),
        }
    }
}
