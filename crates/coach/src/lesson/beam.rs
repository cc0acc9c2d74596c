//! A beam search whose steps are purges and single jumps.
//!
//! A layer holds the positions after some number of jumps, so a purge of six leads six layers on.
//! Positions are ranked by the cost of remembering the way to them, plus the engine's heuristic,
//! which prefers a shape that is likely to be solvable.

use std::collections::BTreeSet;
use std::{mem, slice};

use pegsol_engine::{Context, Heuristic, Limit};
use pegsol_rules::{Jump, Position, Problem, toggle_all};

use super::package::Package;
use super::purge::Purge;
use super::steps::{plain_jump_cost, purge_cost};

/// The beam's width is this, divided by the work of one position in every layer.
const EFFORT: usize = 20_000_000;
const MIN_WIDTH: usize = 3;
const MAX_WIDTH: usize = 1000;
/// A layer is pruned when it has grown to this many times the width.
const GROWTH_BEFORE_PRUNING: usize = 4;
/// The layers that are still being filled take the memory of at most this many pruned ones.
const SPARE_LAYERS: usize = 40;
/// Where lost positions are known, the heuristic is divided by this, as it need only break ties.
const HEURISTIC_DISCOUNT: i64 = 8;

/// A position, and the last step on the way to it.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub pegs: Position,
    /// The cost of remembering the way here.
    pub cost: i64,
    /// The cost plus the heuristic. Lower is better.
    rank: i64,
    parent_layer: usize,
    parent_index: usize,
    /// The jumps from the parent. There are none at the start.
    jumps: &'a [Jump],
}

/// A layer that is still being filled.
#[derive(Clone)]
struct Candidates<'a> {
    nodes: Vec<Node<'a>>,
    /// No position of this rank or worse can be among the best.
    cutoff: i64,
}

impl Candidates<'_> {
    /// Keeps the `width` best, each position once and in the order of rank.
    fn prune(&mut self, width: usize) {
        self.nodes
            .sort_unstable_by_key(|node| (node.rank, node.pegs));
        let mut seen = BTreeSet::new();
        self.nodes
            .retain(|node| seen.len() <= width && seen.insert(node.pegs));
        if let Some(first_dropped) = self.nodes.get(width) {
            self.cutoff = first_dropped.rank;
        }
        self.nodes.truncate(width);
    }
}

pub struct PurgeBeam<'a> {
    problem: &'a Problem,
    /// The purges, indexed by the empty hole of their catalyst.
    purges_by_hole: Vec<Vec<&'a Purge>>,
    layers: Vec<Vec<Node<'a>>>,
}

impl<'a> PurgeBeam<'a> {
    pub fn new(problem: &'a Problem, purges: &'a [Purge]) -> Self {
        let mut purges_by_hole = vec![Vec::new(); problem.board().size()];
        for purge in purges {
            purges_by_hole[purge.hole.index()].push(purge);
        }
        Self {
            problem,
            purges_by_hole,
            layers: Vec::new(),
        }
    }

    /// The finished layers, by their number of jumps. Each has its best position first.
    pub fn layers(&self) -> &[Vec<Node<'a>>] {
        &self.layers
    }

    /// The jumps from the start to a position of a finished layer.
    pub fn jumps_to(&self, node: &Node<'a>) -> Vec<Jump> {
        let mut jumps = Vec::new();
        let mut node = node;
        while !node.jumps.is_empty() {
            jumps.extend(node.jumps.iter().rev());
            node = &self.layers[node.parent_layer][node.parent_index];
        }
        jumps.reverse();
        jumps
    }

    /// Fills the layers. With `can_win`, it keeps only the positions that pass that test.
    pub fn run(
        &mut self,
        can_win: Option<impl Fn(Position) -> bool>,
        context: &Context,
    ) -> Result<(), Limit> {
        let start = self.problem.start();
        let depth = start
            .len()
            .saturating_sub(self.problem.goal().fewest_pegs());
        let width = self.width(depth);
        let bytes = (depth + SPARE_LAYERS) * width * size_of::<Node>();
        let _memory = context.budget.reserve(bytes)?;
        let heuristic = Heuristic::new(self.problem);
        let discount = if can_win.is_some() {
            HEURISTIC_DISCOUNT
        } else {
            1
        };

        let empty = Candidates {
            nodes: Vec::new(),
            cutoff: i64::MAX,
        };
        let mut candidates = vec![empty; depth + 1];
        candidates[0].nodes.push(Node {
            pegs: start,
            cost: 0,
            rank: 0,
            parent_layer: 0,
            parent_index: 0,
            jumps: &[],
        });

        for played in 0..=depth {
            candidates[played].prune(width);
            let layer = mem::take(&mut candidates[played].nodes);
            for (index, parent) in layer.iter().enumerate() {
                context.budget.check()?;
                for (package, jumps) in self.steps_from(parent.pegs) {
                    let Some(target) = candidates.get_mut(played + jumps.len()) else {
                        continue;
                    };
                    let pegs = toggle_all(parent.pegs, jumps);
                    let step_cost = match package {
                        Some(package) => purge_cost(package),
                        None => plain_jump_cost(parent.jumps.len() == 1),
                    };
                    let cost = parent.cost + step_cost;
                    let rank = cost + heuristic.of(pegs) / discount;
                    if rank >= target.cutoff || can_win.as_ref().is_some_and(|test| !test(pegs)) {
                        continue;
                    }
                    target.nodes.push(Node {
                        pegs,
                        cost,
                        rank,
                        parent_layer: played,
                        parent_index: index,
                        jumps,
                    });
                    if target.nodes.len() == GROWTH_BEFORE_PRUNING * width {
                        target.prune(width);
                    }
                }
            }
            self.layers.push(layer);
        }
        Ok(())
    }

    /// The positions to keep of each layer, so that all boards take about as long.
    fn width(&self, depth: usize) -> usize {
        let board = self.problem.board();
        // A package lies along two axes, so this is 1 on the square lattice and more on the others.
        let orientations = (board.lines_over_inner_hole().pow(2) / 4).max(1);
        let work_per_position = board.size().pow(2) * orientations;
        (EFFORT / (depth.max(8) * work_per_position)).clamp(MIN_WIDTH, MAX_WIDTH)
    }

    /// The purges that can be played in a position, and then its plain jumps.
    fn steps_from(&self, pegs: Position) -> Vec<(Option<Package>, &'a [Jump])> {
        let board = self.problem.board();
        let mut steps = Vec::new();
        for hole in board.complement(pegs).iter() {
            for purge in &self.purges_by_hole[hole.index()] {
                if purge.pegs.iter().all(|&peg| pegs.contains(peg)) {
                    steps.push((Some(purge.package), purge.jumps.as_slice()));
                }
            }
        }
        for jump in board.jumps() {
            if jump.is_legal(&pegs) {
                steps.push((None, slice::from_ref(jump)));
            }
        }
        steps
    }
}
