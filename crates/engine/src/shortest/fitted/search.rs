//! Takes rounds of training and beams, each with more work than the one before.
//!
//! In a round, the model of one end is trained further, and a beam runs from that end. Then the same
//! is done from the other end. The second beam has a solution wherever it meets the first, so neither
//! need keep a good game all the way.

use pegsol_rules::{Jump, Problem};

use super::beam::{Judges, MoveBeam};
use super::course::Course;
use super::ranking::Ranking;
use super::rounds::Rounds;
use super::training::Trainer;
use crate::bitboard::Key;
use crate::context::Context;
use crate::options::fitted::MEMORY_SHARE;
use crate::runtime::{Budget, Limit, Reservation};
use crate::shortest::bound::Bound;
use crate::shortest::chains::End;
use crate::shortest::game::Game;
use crate::shortest::pruning::Pruning;
use crate::shortest::space::reversals;

pub struct FittedSearch<const N: usize> {
    pub(super) course: Course<N>,
    /// It is there if the course has only one start.
    bound: Option<Bound<N>>,
    /// By [`End`].
    pub(super) sides: [Side<N>; 2],
    pub(super) rounds: Rounds,
    _memory: Reservation,
}

/// What belongs to one end.
pub(super) struct Side<const N: usize> {
    pub trainer: Trainer<N>,
    pruning: Option<Pruning>,
    /// This round's beam once it has begun, with the ranking that it goes by.
    pub beam: Option<(MoveBeam<N>, Ranking)>,
}

impl<const N: usize> FittedSearch<N> {
    /// The search for some problems that differ only in their starts, if their goal allows one.
    pub fn new(problems: &[Problem], budget: &Budget) -> Result<Option<Self>, Limit> {
        let Some(course) = Course::new(problems) else {
            return Ok(None);
        };
        let bytes = course.windows.bytes() + 2 * Trainer::bytes(&course);
        let memory = budget.reserve(bytes)?;
        let only = match problems {
            [only] => Some(only),
            _ => None,
        };
        let side = |problem: Option<&Problem>| Side {
            trainer: Trainer::new(&course),
            pruning: problem.map(Pruning::new),
            beam: None,
        };
        let reversed = only.and_then(|problem| reversals(problem).pop());
        Ok(Some(Self {
            bound: only.map(Bound::new),
            sides: [side(only), side(reversed.as_ref())],
            rounds: Rounds::first(course.graph.board.size()),
            _memory: memory,
            course,
        }))
    }

    /// Whether it has just ended a round that was as wide as the memory allows.
    pub fn has_filled_memory(&self) -> bool {
        self.rounds.has_filled_memory() && self.beam(End::Start).is_none()
    }

    /// Trains one batch, or expands one layer. Gives a game of at most `max_moves` if it finds one.
    pub fn take_step(
        &mut self,
        max_moves: usize,
        context: &Context,
    ) -> Result<Option<Game>, Limit> {
        let budget = &context.budget;
        let work_before = budget.work();
        let end = self.rounds.end;
        let side = &mut self.sides[end as usize];
        let Some((beam, ranking)) = &mut side.beam else {
            if let Some(batch) = self.rounds.next_batch(self.course.graph.board.size()) {
                side.trainer.train(&self.course, batch, budget)?;
                self.rounds.finish_batch(budget.work() - work_before);
            } else {
                self.begin_beam(budget)?;
            }
            return Ok(None);
        };

        if beam.layers_left(&self.course) == 0 {
            self.rounds.finish_beam(beam.width);
            if self.rounds.end == End::Start {
                self.sides.iter_mut().for_each(|side| side.beam = None);
            }
            return Ok(None);
        }
        let judges = Judges {
            ranking,
            max_moves,
            bound: self.bound.as_ref(),
            pruning: side.pruning.as_mut(),
        };
        beam.advance(&self.course, judges, budget)?;
        self.rounds.add_work(budget.work() - work_before);
        // The layer is looked at only once, so this must not be cut short.
        self.find_game(max_moves, &context.with_budget(budget.without_stop()))
    }

    fn begin_beam(&mut self, budget: &Budget) -> Result<(), Limit> {
        let end = self.rounds.end;
        let fitting = MoveBeam::max_width(&self.course, budget.free_memory() / MEMORY_SHARE);
        let width = self.rounds.width().min(fitting as u64).max(1) as usize;
        let side = &mut self.sides[end as usize];
        let beam = MoveBeam::new(&self.course, end, width, budget)?;
        side.beam = Some((beam, side.trainer.model.ranking()));
        self.rounds.begin_beam(width);
        Ok(())
    }

    fn beam(&self, end: End) -> Option<&MoveBeam<N>> {
        self.sides[end as usize].beam.as_ref().map(|(beam, _)| beam)
    }

    /// The shortest game through the layer that was expanded last, unless it has over `max_moves`.
    fn find_game(&self, max_moves: usize, context: &Context) -> Result<Option<Game>, Limit> {
        let (course, end) = (&self.course, self.rounds.end);
        let beam = self.beam(end).expect("its beam has begun");
        let layer = beam.layers.last().expect("a layer has been expanded");
        let is_last = beam.layers_left(course) == 0;
        let other = self.beam(end.opposite()).filter(|_| !is_last);
        if other.is_none() && !is_last {
            return Ok(None);
        }
        let moves_to_come = |key: Key<N>| match other {
            Some(other) => {
                let key = course.graph.opposite(key);
                Some(other.layer(key.len())?.get(key)?.moves)
            }
            None => Some(0),
        };
        let best_by_shard = layer.map_shards(&context.budget, &|nodes| {
            let games = nodes
                .iter()
                .filter_map(|node| Some((node.value.moves + moves_to_come(node.key)?, node.key)));
            games.min()
        })?;
        let best = best_by_shard.into_iter().flatten().min();
        let Some((_, key)) = best.filter(|&(moves, _)| moves as usize <= max_moves) else {
            return Ok(None);
        };
        match self.game_through(course.graph.on_board(end, key), beam, other) {
            Some(game) => Ok(Some(game)),
            None => Err(context.broken_invariant("a position of a beam has no parent")),
        }
    }

    fn game_through(
        &self,
        middle: Key<N>,
        beam: &MoveBeam<N>,
        other: Option<&MoveBeam<N>>,
    ) -> Option<Game> {
        let mut ways: [Vec<Jump>; 2] = Default::default();
        for beam in [Some(beam), other].into_iter().flatten() {
            let key = self.course.graph.on_board(beam.end, middle);
            ways[beam.end as usize] = beam.way_back(&self.course, key)?;
        }
        let [to_start, to_goal] = ways;
        Some(Game::through(middle.position(), to_start, to_goal))
    }
}
