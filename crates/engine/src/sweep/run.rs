//! Runs a sweep, one level after another.

use std::mem;

use super::kernel::{Puller, Sources};
use super::lanes::Pattern;
use super::level::{CHUNK_ROWS, Chunk, Level};
use super::plan::Plan;
use super::steps::{Direction, Steps};
use crate::bits::lowest;
use crate::{Budget, Limit, Stage};

/// Finds all positions that follow from some seeds.
pub struct Sweep<'a> {
    plan: &'a Plan,
    steps: Steps,
    seeds: Vec<Pattern>,
    within: Option<&'a [Level]>,
    /// By weight. Those that no step reads any more are dropped, unless `keeps_all`.
    levels: Vec<Level>,
    keeps_all: bool,
    /// The weights still to come, the next one last.
    ahead: Vec<usize>,
    total: usize,
}

impl<'a> Sweep<'a> {
    /// The plan's symmetries must keep the set of `seeds`.
    pub fn new(plan: &'a Plan, direction: Direction, seeds: Vec<Pattern>, budget: &Budget) -> Result<Self, Limit> {
        let top = plan.layout.weigh(lowest(plan.layout.core));
        let seeded = seeds.iter().flat_map(|seed| seed.levels(&plan.layout));
        let ahead: Vec<usize> = match direction {
            Direction::Forwards => seeded.max().map_or(Vec::new(), |first| (0..=first).collect()),
            Direction::Backwards => seeded.min().map_or(Vec::new(), |first| (first..=top).rev().collect()),
        };
        let (steps, levels) = (Steps::new(plan, direction, budget)?, (0..=top).map(|_| Level::default()).collect());
        Ok(Self { plan, steps, seeds, within: None, levels, keeps_all: false, total: ahead.len(), ahead })
    }

    /// Keeps only positions that another sweep of the same plan found.
    pub fn within(self, levels: &'a [Level]) -> Self {
        Self { within: Some(levels), ..self }
    }

    /// Leaves out the levels below `weight`.
    pub fn down_to(mut self, weight: usize) -> Self {
        self.ahead.retain(|&level| level >= weight);
        Self { total: self.ahead.len(), ..self }
    }

    /// All its levels, by weight.
    pub fn finish(mut self, budget: &Budget) -> Result<Vec<Level>, Limit> {
        self.keeps_all = true;
        while self.advance(budget)?.is_some() {}
        Ok(self.levels)
    }

    /// Computes the next level.
    pub fn advance(&mut self, budget: &Budget) -> Result<Option<&Level>, Limit> {
        let Some(weight) = self.ahead.pop() else { return Ok(None) };
        if let Some(stale) = self.steps.before(weight, self.steps.window + 1).filter(|_| !self.keeps_all) {
            self.levels.get_mut(stale).map(mem::take);
        }
        let source = |distance| self.levels.get(self.steps.before(weight, distance)?).filter(|l| !l.chunks.is_empty());
        let sources = Sources {
            plan: self.plan,
            steps: &self.steps,
            weight,
            earlier: self.steps.core.iter().filter_map(|step| Some((step, source(step.distance)?))).collect(),
            seeds: self.seeds.iter().filter(|seed| seed.levels(&self.plan.layout).contains(&weight)).collect(),
            within: self.within.map(|levels| &levels[weight]),
        };
        self.levels[weight] = compute(&sources, budget)?;
        budget.report(Stage::Sweep, self.total - self.ahead.len(), self.total);
        Ok(Some(&self.levels[weight]))
    }
}

fn compute(sources: &Sources, budget: &Budget) -> Result<Level, Limit> {
    let mut level = Level { weight: sources.weight, ..Level::default() };
    if sources.earlier.is_empty() && sources.seeds.is_empty() {
        return Ok(level);
    }
    let count = sources.plan.highs.len().div_ceil(CHUNK_ROWS);
    let index = budget.reserve(count * size_of::<Chunk>())?;
    let parts = budget.workers().share(count, |tasks| {
        let _scratch = budget.reserve(Puller::bytes(sources.plan))?;
        let (mut puller, mut chunks, mut memory) = (Puller::new(sources), Vec::new(), budget.reserve(0)?);
        for task in tasks {
            budget.check()?;
            let (starts, vectors) = puller.chunk(task);
            if !vectors.is_empty() {
                memory.grow(size_of_val(vectors))?;
                chunks.push((task, Chunk { starts, vectors: vectors.into() }));
            }
        }
        budget.add_work(puller.work);
        Ok((chunks, memory))
    })?;
    for (chunks, memory) in parts.into_iter().filter(|(chunks, _)| !chunks.is_empty()) {
        level.chunks.resize_with(count, Chunk::default);
        chunks.into_iter().for_each(|(task, chunk)| level.chunks[task] = chunk);
        level._memory.push(memory);
    }
    level._memory.extend((!level.chunks.is_empty()).then_some(index));
    Ok(level)
}
