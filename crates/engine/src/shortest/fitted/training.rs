//! Fits a model to one problem by self-play, with temporal-difference learning.
//!
//! A game takes the move with the best estimate, after adding much noise, so that the games differ
//! as widely as the positions of a beam do. Nearly all of them get stuck, which counts as some moves
//! for each stray peg. Then each position of the game gets a target: one move more than its best
//! child's estimate, corrected by a share of how wrong the estimates turned out to be further on.

use std::sync::Mutex;

use super::course::Course;
use super::moves::MoveLister;
use super::ranking::{MOVE, Model, Ranking};
use crate::bitboard::{Key, mix};
use crate::options::cost;
use crate::options::training::{
    GAMES_PER_TASK, HINDSIGHT, LOSS, MAX_MOVES_TRIED, NOISE, TASKS_PER_BATCH,
};
use crate::runtime::{Budget, Limit, lock};
use crate::shortest::chains::End;

/// A position, and the moves that it should be estimated to need.
type Example<const N: usize> = (Key<N>, f32);

pub struct Trainer<const N: usize> {
    pub model: Model,
    /// The examples of the last batch. They are fitted while the next one is played.
    examples: Vec<Example<N>>,
}

/// How one batch of games is played and fitted.
#[derive(Clone, Copy)]
pub struct Batch {
    pub end: End,
    /// The moves that each stray peg costs at the end of a game.
    pub stray_peg: f32,
    /// The share of each error that is taken out.
    pub rate: f32,
    pub seed: u64,
}

impl<const N: usize> Trainer<N> {
    pub fn new(course: &Course<N>) -> Self {
        Self {
            model: Model::new(&course.graph.board, &course.windows, &course.symmetries),
            examples: Vec::new(),
        }
    }

    /// The bytes that it takes, about: its model, a ranking, and two batches of examples.
    pub fn bytes(course: &Course<N>) -> usize {
        let examples = TASKS_PER_BATCH * GAMES_PER_TASK * course.graph.board.size();
        3 * size_of::<f32>() * course.windows.slot_count() + 2 * examples * size_of::<Example<N>>()
    }

    /// Plays a batch of games on all threads, while one of them fits the batch before.
    pub fn train(
        &mut self,
        course: &Course<N>,
        batch: Batch,
        budget: &Budget,
    ) -> Result<(), Limit> {
        let ranking = self.model.ranking();
        budget.add_work(cost::RANKING_SLOT * course.windows.slot_count() as u64);
        let model = Mutex::new(&mut self.model);
        let examples = &self.examples;
        let played = budget.threads().map(1 + TASKS_PER_BATCH, &|task| {
            if task == 0 {
                fit(&mut lock(&model), examples, course, batch, budget);
                return Ok(Vec::new());
            }
            let mut player = Player::new(course, &ranking, batch, task);
            for _ in 0..GAMES_PER_TASK {
                budget.check()?;
                player.play_game();
            }
            budget.add_work(player.lister.work);
            Ok(player.examples)
        })?;
        self.examples = played.concat();
        Ok(())
    }
}

fn fit<const N: usize>(
    model: &mut Model,
    examples: &[Example<N>],
    course: &Course<N>,
    batch: Batch,
    budget: &Budget,
) {
    // The positions of one game are alike, and fitting them in a row would overshoot.
    let mut order: Vec<usize> = (0..examples.len()).collect();
    let mut random = Random(batch.seed);
    for last in 1..order.len() {
        order.swap(last, random.below(last + 1));
    }
    let mut slots = Vec::new();
    for index in order {
        let (pegs, moves) = examples[index];
        course.windows.find_slots(&pegs.0, &mut slots);
        model.fit(&slots, pegs.len(), moves, batch.rate);
    }
    budget.add_work(cost::FIT_WINDOW * (examples.len() * slots.len()) as u64);
}

struct Player<'a, const N: usize> {
    course: &'a Course<N>,
    batch: Batch,
    lister: MoveLister<'a, N>,
    random: Random,
    examples: Vec<Example<N>>,
}

/// A turn of a game.
struct Turn<const N: usize> {
    before: Key<N>,
    after: Key<N>,
    /// The estimate after the best move, and that after the move that was played.
    best: i32,
    played: i32,
}

impl<'a, const N: usize> Player<'a, N> {
    fn new(course: &'a Course<N>, ranking: &'a Ranking, batch: Batch, task: usize) -> Self {
        Self {
            course,
            batch,
            lister: MoveLister::new(course, batch.end, ranking, MAX_MOVES_TRIED),
            random: Random(mix(batch.seed).wrapping_add(mix(task as u64))),
            examples: Vec::new(),
        }
    }

    fn play_game(&mut self) {
        let origins = self.course.origins(self.batch.end);
        let mut pegs = origins[self.random.below(origins.len())];
        let mut turns = Vec::new();
        while let Some(turn) = self.choose_move(pegs) {
            pegs = turn.after;
            turns.push(turn);
        }

        let in_moves = |estimate: i32| estimate as f32 / MOVE as f32;
        let mut target = in_moves(penalty(self.course, self.batch, pegs));
        self.examples.push((pegs, target));
        for turn in turns.iter().rev() {
            let surprise = target - in_moves(turn.played);
            target = 1.0 + in_moves(turn.best) + HINDSIGHT * surprise;
            self.examples.push((turn.before, target));
        }
    }

    /// The next turn, unless the game has ended.
    fn choose_move(&mut self, pegs: Key<N>) -> Option<Turn<N>> {
        let (course, batch) = (self.course, self.batch);
        let last_pegs = course.last_pegs(batch.end);
        if pegs.len() <= last_pegs {
            return None;
        }
        let max_noise = (NOISE * MOVE as f32) as usize;
        let mut best = i32::MAX;
        let mut least_with_noise = i32::MAX;
        let mut chosen = None;
        self.lister.for_each(pegs, &mut |child| {
            let estimate = if child.peg_count == last_pegs {
                penalty(course, batch, child.pegs)
            } else {
                child.estimate
            };
            best = best.min(estimate);
            let with_noise = estimate + self.random.below(max_noise) as i32;
            if with_noise < least_with_noise {
                least_with_noise = with_noise;
                chosen = Some((child.pegs, estimate));
            }
        });
        chosen.map(|(after, played)| Turn {
            before: pegs,
            after,
            best,
            played,
        })
    }
}

/// What it costs to end a game in this position.
fn penalty<const N: usize>(course: &Course<N>, batch: Batch, pegs: Key<N>) -> i32 {
    match course.stray_pegs(batch.end, pegs) {
        0 => 0,
        strays => ((LOSS + batch.stray_peg * strays as f32) * MOVE as f32) as i32,
    }
}

/// Numbers that look random, and are the same on every machine.
struct Random(u64);

impl Random {
    /// The next one, which is less than `count`.
    #[inline]
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(1);
        (((mix(self.0) >> 32) * count as u64) >> 32) as usize
    }
}
