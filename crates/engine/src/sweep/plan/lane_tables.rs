//! What the kernel does to whole blocks, as tables for single lanes.

use super::lanes::LanesWithPegs;
use super::tables::Plan;

pub struct LaneTables {
    /// For each symmetry: the lane to which it takes each lane of a block of class 0, and the bits
    /// in which that differs for each class.
    pub turned: Vec<(Vec<u32>, Vec<u32>)>,
    /// The pegs on the rim in each lane of a block of class 0, and in lane 0 of each class. They
    /// are added without carry.
    pub rim_of_lane: Vec<u64>,
    pub rim_of_class: Vec<u64>,
    pub by_class_and_pegs: Vec<Vec<LanesWithPegs>>,
}

impl LaneTables {
    pub fn bytes(plan: &Plan) -> usize {
        let masks = plan.lanes.class_count() * (plan.layout.size() - plan.layout.core() + 1) / 8;
        (4 * plan.symmetries.len() + 8 + masks) << plan.lanes.index_bits()
    }

    pub fn new(plan: &Plan) -> Self {
        let lanes = &plan.lanes;
        let rim_of_lane: Vec<u64> = (0..1 << plan.layout.free())
            .map(|lane| lanes.rim_pegs(lane, 0))
            .collect();
        let rim_of_class: Vec<u64> = (0..lanes.class_count())
            .map(|class| lanes.rim_pegs(0, class))
            .collect();
        let mut turned = Vec::new();
        for symmetry in &plan.symmetries {
            let turn = |rims: &[u64]| {
                rims.iter()
                    .map(|&rim| lanes.lane(symmetry.image(rim)) as u32)
                    .collect()
            };
            turned.push((turn(&rim_of_lane), turn(&rim_of_class)));
        }
        Self {
            turned,
            rim_of_lane,
            rim_of_class,
            by_class_and_pegs: lanes.by_class_and_pegs(lanes.block_len()),
        }
    }
}
