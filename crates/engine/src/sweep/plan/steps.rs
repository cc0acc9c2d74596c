//! The jumps of a board, as they act on rows, blocks and lanes.
//!
//! A jump toggles three holes. Those in the high half lead to another row, those in the low half
//! to another block of it, and those on the rim to other lanes. A *step* is a jump in the direction
//! of the sweep, with all that worked out beforehand.

use pegsol_rules::{Jump, Position, Symmetry};
use serde::{Deserialize, Serialize};

use super::pattern::Pattern;
use super::tables::Plan;
use crate::options::cost;
use crate::runtime::{Budget, Limit, Reservation};
use crate::simd::LaneShift;

/// Whether a sweep plays jumps, or takes them back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// From heavy levels to light ones.
    Forwards,
    /// From light levels to heavy ones.
    Backwards,
}

impl Direction {
    /// The level that comes `distance` before `level`, if there can be one.
    #[inline]
    pub fn earlier_level(self, level: usize, distance: usize) -> Option<usize> {
        match self {
            Self::Forwards => Some(level + distance),
            Self::Backwards => level.checked_sub(distance),
        }
    }
}

/// All jumps of a board.
pub struct Steps {
    /// Those that touch the core.
    pub core: Vec<Step>,
    /// Those inside the rim.
    pub rim: Vec<RimStep>,
    /// Whether two lines of the rim share a hole, so that one of its jumps can lead to another.
    pub rim_lines_meet: bool,
    /// The greatest distance of a step.
    pub window: usize,
    _memory: Reservation,
}

/// A jump that touches the core, and so leads from one level to another.
pub struct Step {
    /// The positions that it leads to.
    pub result: Pattern,
    /// How many levels away they come from.
    pub distance: usize,
    /// How it moves lanes, unless it leaves the rim alone.
    pub shift: Option<LaneShift>,
    /// The units of a block that get a lane from it.
    pub units: Vec<u16>,
    /// Of each pair of units that it reads from, the first. A pair is a line of the cache.
    pub source_lines: Vec<u16>,
    /// Its image under each symmetry, as an index into [`Steps::core`].
    pub images: Vec<u16>,
    /// The blocks that it leads to, group by group.
    arrivals: Vec<Arrival>,
    /// Where the arrivals of each group begin, and where those of the last one end.
    group_starts: Vec<u32>,
}

/// A block that a step leads to, and the block that it comes from, by their places in their rows.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub to: u16,
    pub from: u16,
    /// The class of the low half that it leads to.
    pub class: u8,
}

/// A jump inside the rim, which leads from some lanes of a block to others of the same block.
pub struct RimStep {
    /// The positions that it leads to.
    pub result: Pattern,
    pub shift: LaneShift,
    /// The units of a block that get a lane from it.
    pub units: Vec<u16>,
}

impl Steps {
    pub fn new(plan: &Plan, direction: Direction, budget: &Budget) -> Result<Self, Limit> {
        let layout = &plan.layout;
        let jumps = layout.board().jumps();
        let bytes_each = 4 * plan.groups.len() + 128 * plan.lanes.block_len();
        let mut memory = budget.reserve(jumps.len() * bytes_each)?;
        let touches_core =
            |jump: &&Jump| layout.encode(jump.toggle(Position::EMPTY)) & layout.core_mask() != 0;
        let (core_jumps, rim_jumps): (Vec<Jump>, Vec<Jump>) = jumps.iter().partition(touches_core);

        let mut core = Vec::new();
        for &jump in &core_jumps {
            let images = layout
                .symmetries()
                .iter()
                .map(|symmetry| index_of_image(jump, symmetry, &core_jumps));
            let step = Step::new(plan, result_of(jump, direction, plan), images.collect());
            memory.grow(size_of_val(&step.arrivals[..]))?;
            core.push(step);
        }
        budget.add_work(cost::LOW_HALF << layout.low());

        let mut rim = Vec::new();
        let mut holes_in_rim_lines = 0;
        for &jump in &rim_jumps {
            let result = result_of(jump, direction, plan);
            holes_in_rim_lines |= result.holes;
            let shift = lane_shift(plan, &result);
            rim.push(RimStep {
                units: shift.target_units(plan.lanes.block_len()),
                shift,
                result,
            });
        }
        // Each line has two jumps, and three holes that are its own unless it meets another.
        let rim_lines = rim.len() / 2;
        Ok(Self {
            window: core.iter().map(|step| step.distance).max().unwrap_or(0),
            core,
            rim,
            rim_lines_meet: (holes_in_rim_lines.count_ones() as usize) < 3 * rim_lines,
            _memory: memory,
        })
    }
}

impl Step {
    fn new(plan: &Plan, result: Pattern, images: Vec<u16>) -> Self {
        let layout = &plan.layout;
        let low_mask = layout.low_mask();
        let identity = &plan.symmetries[0];
        let mut arrivals = Vec::with_capacity(1 << (low_mask & !result.holes).count_ones());
        let mut group_starts = vec![0];
        for group in &plan.groups {
            for (to, low) in group.iter().enumerate() {
                let pegs = u64::from(low.pegs);
                if result.fits(pegs, low_mask) {
                    let from = identity.place_of_image((pegs ^ result.holes) & low_mask);
                    arrivals.push(Arrival {
                        to: to as u16,
                        from: from as u16,
                        class: low.class,
                    });
                }
            }
            group_starts.push(arrivals.len() as u32);
        }

        let distance = layout
            .weigh(result.pegs)
            .abs_diff(layout.weigh(result.pegs ^ result.holes));
        assert!(
            distance > 0,
            "a jump that touches the core leads to another level"
        );
        let touches_rim = result.holes & !layout.core_mask() != 0;
        let shift = lane_shift(plan, &result);
        let units = shift.target_units(plan.lanes.block_len());
        let source_line = |unit: &u16| (unit ^ shift.unit_flip as u16) & !1;
        let mut source_lines: Vec<u16> = units.iter().map(source_line).collect();
        source_lines.dedup();
        Self {
            distance,
            shift: touches_rim.then_some(shift),
            units,
            source_lines,
            result,
            images,
            arrivals,
            group_starts,
        }
    }

    /// The blocks that it leads to, in a row of this group.
    #[inline(always)]
    pub fn arrivals(&self, group: usize) -> &[Arrival] {
        &self.arrivals[self.group_starts[group] as usize..self.group_starts[group + 1] as usize]
    }
}

/// The positions just after a jump has been played, or just after it has been taken back.
fn result_of(jump: Jump, direction: Direction, plan: &Plan) -> Pattern {
    let line = plan.layout.encode(jump.toggle(Position::EMPTY));
    let landing = plan.layout.encode(jump.to.into());
    match direction {
        Direction::Forwards => plan.pattern(line, landing),
        Direction::Backwards => plan.pattern(line, line ^ landing),
    }
}

/// The movement of lanes that leads to `result`.
fn lane_shift(plan: &Plan, result: &Pattern) -> LaneShift {
    let before = result.pegs ^ result.holes;
    LaneShift::new(plan.lanes.lane(before), plan.lanes.lane(result.pegs))
}

fn index_of_image(jump: Jump, symmetry: &Symmetry, core_jumps: &[Jump]) -> u16 {
    let [from, over, to] = jump.holes().map(|hole| symmetry.hole(hole));
    let index = core_jumps.binary_search(&Jump { from, over, to });
    index.expect("a layout's symmetries keep its core") as u16
}
