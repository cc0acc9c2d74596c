//! Tunes pagoda functions, so that with their region tables they refute more of a layer.
//!
//! Linear programming knows nothing of the tables, and its functions leave them little to find. So
//! the weights are moved a little at a time instead. In each round:
//!
//! 1. Each position of a sample goes to the function that leaves it the least slack.
//! 2. That slack is the weight of the position, less that of the goal, less the losses of the
//!    regions' cheapest jumps. All of these are sums of weights, so it is plain which weights must
//!    rise, and which fall, to make it smaller. Positions that are nearly refuted pull hardest.
//! 3. The weights are mended, so that no jump gains.
//! 4. A function that no position wants gives its place to a variant of the busiest.
//!
//! The floats here only suggest weights. Each function is checked in whole numbers before it is used.

use pegsol_rules::{Board, Position};

use super::pagoda::Pagoda;
use super::pruner::Pruner;
use super::region_tables::RegionTables;
use super::regions::Regions;
use crate::bitboard::{Key, mix};
use crate::options::pruner::FUNCTIONS;
use crate::options::regions::{
    AIM_SHARE, BATCH, IDLE_SHARE, MENDING_PASSES, REACH, ROUND_WORK_PER_JUMP, STRIDE, TOTAL_WEIGHT,
    VARIATION,
};
use crate::runtime::Budget;

/// Functions are tuned only on boards whose keys have at most so many words. On larger ones, the
/// corners are too small a part to decide a game.
pub const MAX_WORDS: usize = 2;

/// For each hole, a number for each function.
type Weights = Vec<[f32; FUNCTIONS]>;

pub struct Tuner<'a> {
    board: &'a Board,
    regions: &'a Regions,
    wins: &'a [Position],
    weights: Weights,
    /// The last number that was drawn. The same layer always gets the same functions.
    random: u64,
}

/// A position of the sample, with the function that leaves it the least slack.
struct Trial {
    pegs: Position,
    function: usize,
    slack: i16,
}

impl<'a> Tuner<'a> {
    /// Goes on from the functions of `pruner`, and gives it random ones for its empty places.
    pub fn new(
        board: &'a Board,
        regions: &'a Regions,
        wins: &'a [Position],
        pruner: &mut Pruner,
    ) -> Self {
        let mut tuner = Self {
            board,
            regions,
            wins,
            weights: vec![[0.0; FUNCTIONS]; board.size()],
            random: 0,
        };
        for function in 0..FUNCTIONS {
            let known = pruner.functions().get(function).map(Pagoda::weights);
            for hole in 0..board.size() {
                tuner.weights[hole][function] = match known {
                    Some(weights) => weights[hole] as f32,
                    None => tuner.noise(),
                };
            }
        }
        tuner.mend_and_give_to(pruner);
        tuner
    }

    /// Improves the functions of `pruner` on some children of these parents.
    pub fn run_round(&mut self, parents: &[Position], pruner: &mut Pruner, budget: &Budget) {
        budget.add_work(ROUND_WORK_PER_JUMP * self.board.jumps().len() as u64);
        let tables = RegionTables::with_toll(1, pruner, self.regions, self.wins, budget);
        let trials = self.judge_children(parents, pruner, &tables);
        let mut slacks: Vec<i16> = trials.iter().map(|trial| trial.slack).collect();
        slacks.sort_unstable();
        let Some(&low_slack) = slacks.get(slacks.len() / AIM_SHARE) else {
            return;
        };
        let aim = f32::from(low_slack.max(0));

        let mut pulls = vec![[0.0; FUNCTIONS]; self.board.size()];
        let mut loads = [0.0; FUNCTIONS];
        for trial in &trials {
            let distance = (f32::from(trial.slack) - aim) / (REACH * self.unit());
            let mut strength = 1.0 / (1.0 + distance * distance);
            if distance < 0.0 {
                // There is less to gain from a position that is past the aim already.
                strength *= strength;
            }
            loads[trial.function] += strength;
            self.add_pull(&mut pulls, trial, strength, &tables);
        }
        for (weights, pulls) in self.weights.iter_mut().zip(&pulls) {
            for function in 0..FUNCTIONS {
                // The 1 keeps a few weak pulls from moving a function as far as many would.
                weights[function] += STRIDE * pulls[function] / (loads[function] + 1.0);
            }
        }
        self.replace_idlest(&loads);
        self.mend_and_give_to(pruner);
    }

    /// The trials of a batch of random children.
    fn judge_children(
        &mut self,
        parents: &[Position],
        pruner: &Pruner,
        tables: &RegionTables,
    ) -> Vec<Trial> {
        let mut trials = Vec::with_capacity(BATCH);
        let mut jumps = Vec::new();
        for _ in 0..BATCH {
            let parent = parents[self.below(parents.len())];
            jumps.clear();
            jumps.extend(self.board.legal_jumps(parent));
            if jumps.is_empty() {
                continue;
            }
            let pegs = jumps[self.below(jumps.len())].toggle(parent);
            let Some(slack) = pruner.slack(Key::<MAX_WORDS>::new(pegs)) else {
                continue;
            };
            let left = tables.left_of(slack, self.regions.patterns(pegs.words())).0;
            let function = (0..FUNCTIONS).min_by_key(|&function| left[function]);
            trials.extend(function.map(|function| Trial {
                pegs,
                function,
                slack: left[function],
            }));
        }
        trials
    }

    /// Adds to `pulls` the change of weights that lessens the slack of one position.
    fn add_pull(&self, pulls: &mut Weights, trial: &Trial, strength: f32, tables: &RegionTables) {
        let function = trial.function;
        for hole in trial.pegs.iter() {
            pulls[hole.index()][function] -= strength;
        }
        for hole in self.lightest_win(function).iter() {
            pulls[hole.index()][function] += strength;
        }
        let patterns = self.regions.patterns(trial.pegs.words());
        for region in 0..self.regions.count() {
            let mut pattern = patterns.of(region);
            while let Some(step) = tables.cheapest_step(self.regions, region, pattern, function) {
                let share = strength / f32::from(self.regions.sharers(step.jump.into()));
                let jump = self.board.jumps()[usize::from(step.jump)];
                pulls[jump.from.index()][function] += share;
                pulls[jump.over.index()][function] += share;
                pulls[jump.to.index()][function] -= share;
                pattern = step.to.into();
            }
        }
    }

    fn lightest_win(&self, function: usize) -> Position {
        let weigh = |win: &Position| -> f32 {
            let weights = win.iter().map(|hole| self.weights[hole.index()][function]);
            weights.sum()
        };
        let wins = self.wins.iter().copied();
        wins.min_by(|a, b| weigh(a).total_cmp(&weigh(b)))
            .unwrap_or_default()
    }

    fn replace_idlest(&mut self, loads: &[f32; FUNCTIONS]) {
        let by_load = |&a: &usize, &b: &usize| loads[a].total_cmp(&loads[b]);
        let mean = loads.iter().sum::<f32>() / FUNCTIONS as f32;
        if let Some(idlest) = (0..FUNCTIONS).min_by(by_load)
            && let Some(busiest) = (0..FUNCTIONS).max_by(by_load)
            && loads[idlest] < IDLE_SHARE * mean
        {
            for hole in 0..self.board.size() {
                self.weights[hole][idlest] = self.weights[hole][busiest] + VARIATION * self.noise();
            }
        }
    }

    fn mend_and_give_to(&mut self, pruner: &mut Pruner) {
        self.mend();
        let mut functions = Vec::new();
        for function in 0..FUNCTIONS {
            self.normalise(function);
            // A function that fails the check keeps its place with no weights, and refutes nothing.
            let checked = pruner.check(self.whole_weights(function));
            functions.extend(checked.or_else(|| pruner.check(vec![0; self.board.size()])));
        }
        pruner.adopt(functions);
    }

    /// Moves the weights towards the nearest under which no jump gains, by Hildreth's method. Each
    /// jump in turn pushes its three weights until it gains nothing, or takes back what it has
    /// pushed in vain.
    fn mend(&mut self) {
        let mut pushed = vec![[0.0_f32; FUNCTIONS]; self.board.jumps().len()];
        for _ in 0..MENDING_PASSES {
            for (jump, pushed) in self.board.jumps().iter().zip(&mut pushed) {
                let holes = jump.holes().map(|hole| hole.index());
                let [from, over, to] = (self.weights.get_disjoint_mut(holes))
                    .expect("a jump has three different holes");
                for function in 0..FUNCTIONS {
                    let wanted = (to[function] - from[function] - over[function]) * (1.0 / 3.0);
                    let undone = -pushed[function];
                    let push = if wanted > undone { wanted } else { undone };
                    pushed[function] += push;
                    from[function] += push;
                    over[function] += push;
                    to[function] -= push;
                }
            }
        }
    }

    /// Scales a function so that the mean size of its weights is 1.
    fn normalise(&mut self, function: usize) {
        let sizes = self.weights.iter().map(|weights| weights[function].abs());
        let mean = sizes.sum::<f32>() / self.board.size() as f32;
        if mean > f32::EPSILON {
            for weights in &mut self.weights {
                weights[function] /= mean;
            }
        }
    }

    /// A function in whole numbers. Rounding lets some jumps gain a little. Each jump takes one peg,
    /// so adding that little to every weight makes up for it.
    fn whole_weights(&self, function: usize) -> Vec<i64> {
        let whole = |weights: &[f32; FUNCTIONS]| (weights[function] * self.unit()).round() as i64;
        let weights: Vec<i64> = self.weights.iter().map(whole).collect();
        let mut most_gained = 0;
        for jump in self.board.jumps() {
            let [from, over, to] = jump.holes().map(|hole| weights[hole.index()]);
            most_gained = most_gained.max(to - from - over);
        }
        weights.iter().map(|weight| weight + most_gained).collect()
    }

    /// The whole weight that stands for 1.
    fn unit(&self) -> f32 {
        TOTAL_WEIGHT / self.board.size() as f32
    }

    /// A random number below `count`.
    fn below(&mut self, count: usize) -> usize {
        self.random = mix(self.random.wrapping_add(1));
        (((self.random >> 32) * count as u64) >> 32) as usize
    }

    /// A random number between -1 and 1.
    fn noise(&mut self) -> f32 {
        self.below(2001) as f32 / 1000.0 - 1.0
    }
}
