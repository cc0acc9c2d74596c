//! The ordinary beams, jump by jump, steered towards solutions of few moves.
//!
//! They need no training and take any goal. So they give a fair game in the first moments, and on
//! boards so large that a model would take hours to fit.

use pegsol_rules::{Hole, Jump, Problem, move_count};

use super::chains::{Chains, End};
use super::space::MoveSpace;
use crate::beam::{Beam, Guide, Judgement};
use crate::bitboard::Key;
use crate::clearing::Clearing;
use crate::context::Context;
use crate::options::cost;
use crate::options::shortest::{
    BEAM_LEARNING, CLEARING_MOVE_COSTS, FIRST_BEAM_WIDTH, MIN_JUMPS_TO_CLEAR, MOVE_COSTS, MoveCosts,
};
use crate::runtime::Interrupt;

/// Runs a beam from each end, side by side, and gives the shorter of their solutions if either has
/// at most `max_moves`. Each round weighs moves in another way, and every second one is wider.
pub fn run_round<const N: usize>(
    problem: &Problem,
    round: usize,
    max_moves: usize,
    context: &Context,
) -> Result<Option<Vec<Jump>>, Interrupt> {
    if let Some(jumps) = clear(problem, round, context)?
        && move_count(&jumps) <= max_moves
    {
        return Ok(Some(jumps));
    }
    let width = FIRST_BEAM_WIDTH.saturating_mul(1 << (round / 2).min(30));
    let pairs = (N * problem.board().size().pow(2)) as u64;
    let work = (width as u64).saturating_mul(cost::BEAM_FORESEEN * pairs);
    context.budget.check_slice(work)?;
    let space = &MoveSpace::<N>::new(problem);
    let mut runs = vec![(End::Start, problem)];
    if !space.reversals.is_empty() {
        runs.push((End::Goal, &space.reversals[round % space.reversals.len()]));
    }

    let solutions = context.budget.threads().map(runs.len(), &|index| {
        let (end, problem) = runs[index];
        let guide = FewestMoves {
            space,
            end,
            jumps: problem.board().jumps(),
            chains: space.graph.chains(end),
            costs: MOVE_COSTS[round % MOVE_COSTS.len()],
            max_moves,
        };
        let job = &context.with_budget(context.budget.for_parallel_job());
        let outcome = Beam::<N>::new(problem, round).solve(&guide, width, job);
        context.budget.add_work(job.budget.work());
        let mut solution = outcome.map_err(Interrupt::into_limit)?;
        if let (End::Goal, Some(jumps)) = (end, &mut solution) {
            jumps.reverse();
        }
        Ok(solution)
    })?;
    Ok(solutions
        .into_iter()
        .flatten()
        .min_by_key(|jumps| move_count(jumps)))
}

/// On a very large board a narrow beam seldom gets to the end, unless it plays near one front.
fn clear(
    problem: &Problem,
    round: usize,
    context: &Context,
) -> Result<Option<Vec<Jump>>, Interrupt> {
    let is_long = problem.start().len() >= problem.goal().fewest_pegs() + MIN_JUMPS_TO_CLEAR;
    if !is_long || !Clearing::suits(problem) {
        return Ok(None);
    }
    let attempt = 1 + round as u32;
    let move_cost = CLEARING_MOVE_COSTS[round % CLEARING_MOVE_COSTS.len()];
    Clearing { attempt }.in_few_moves(problem, move_cost, context)
}

/// Makes a position dearer for each move that it took, and for each that it is sure to need.
struct FewestMoves<'a, const N: usize> {
    space: &'a MoveSpace<N>,
    end: End,
    jumps: &'a [Jump],
    chains: &'a Chains<N>,
    costs: MoveCosts,
    /// A solution with more moves is of no use.
    max_moves: usize,
}

#[derive(Clone, Copy, Default)]
struct MovesSoFar {
    count: u16,
    /// Where the peg of the last move stands, if it can go on jumping.
    moving_peg: Option<Hole>,
}

impl<const N: usize> Guide<N> for FewestMoves<'_, N> {
    type State = MovesSoFar;
    const CHILD_WORK: u64 = cost::BEAM_CHILD_WITH_MOVES * N as u64;
    const LEARNING_WORK: u64 = BEAM_LEARNING;

    #[inline(always)]
    fn after(&self, moves: MovesSoFar, jump: usize, pegs: Key<N>) -> MovesSoFar {
        let (before, after) = self.end.path(self.jumps[jump]);
        let is_new_move = moves.moving_peg != Some(before);
        MovesSoFar {
            count: moves.count + u16::from(is_new_move),
            moving_peg: self.chains.can_go_on(jump, pegs).then_some(after),
        }
    }

    #[inline(always)]
    fn judge(&self, moves: MovesSoFar, pegs: Key<N>) -> Option<Judgement> {
        // The moving peg may yet go anywhere at no cost, so the bounds leave it out.
        let moving_peg = moves.moving_peg.map_or(Key::EMPTY, Key::of);
        let settled = self.space.graph.on_board(self.end, pegs) ^ moving_peg;
        let to_come = match self.end {
            End::Start => self.space.bound.to_goal(settled),
            End::Goal => {
                // Taken back further, its move may turn out to be the one that a region needs.
                let spared = usize::from(moves.moving_peg.is_some());
                self.space.bound.since_start(settled).saturating_sub(spared)
            }
        };
        if usize::from(moves.count) + to_come > self.max_moves {
            return None;
        }
        Some(Judgement {
            cost: self.costs.made * i64::from(moves.count) + self.costs.to_come * to_come as i64,
            tag: moves.moving_peg.map_or(0, |hole| hole.index() as u64 + 1),
        })
    }
}
