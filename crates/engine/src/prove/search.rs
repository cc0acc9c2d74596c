//! Writes an exhaustive search down as a proof.
//!
//! It is a breadth-first search that is pruned by pagoda functions and their region tables. Each
//! layer is listed with the functions that cut its children. The checker works the tables out anew.

use std::collections::HashMap;

use pegsol_rules::proof::{
    MAX_SEARCH_BYTES, PositionList, Proof, Search, SearchLayer, Weight, check, max_positions,
};
use pegsol_rules::{Problem, Symmetry};

use crate::bitboard::{GoalTest, Key, KeySymmetries, MoveGen, at_width};
use crate::context::Context;
use crate::frontier::StoredFrontier;
use crate::linear::{Learning, Pruner, region_holes};
use crate::options::prove::{EFFORT, POSITIONS_FOR_REGIONS};
use crate::runtime::{Budget, Interrupt, Limit, Reservation};

/// The bytes of JSON that a weight takes at most, beside the name of its hole.
const WEIGHT_BYTES: usize = 10;
/// The bytes of memory that it takes.
const WEIGHT_MEMORY: usize = 128;

/// The proof, unless the problem can be solved or the search is too large for a certificate.
pub fn prove(problem: &Problem, budget: &Budget) -> Result<Option<Proof>, Interrupt> {
    let group = problem.goal_symmetries();
    let mut draft = Draft::new(problem, &group, budget)?;
    let is_complete = at_width!(problem.board(), N => search::<N>(&mut draft, &group, budget))?;
    let proof = Proof::Search(draft.search);
    Ok((is_complete && check(problem, &proof).is_ok()).then_some(proof))
}

/// Adds the layers to `draft`, and says whether they came to an end with no win.
fn search<const N: usize>(
    draft: &mut Draft,
    group: &[Symmetry],
    budget: &Budget,
) -> Result<bool, Interrupt> {
    let problem = draft.problem;
    let movegen = MoveGen::<N>::new(problem.board());
    let symmetries = KeySymmetries::new(problem.board(), group);
    let goal = GoalTest::new(problem.goal());
    let mut pruner = Pruner::new(problem);
    let start = symmetries.canonical(Key::new(problem.start()));
    let context = Context::new(budget.clone());
    let mut layer = StoredFrontier::from_keys(&[start], (), budget)?;
    let mut room = max_positions(problem.board());
    let mut pegs = problem.start().len();
    while !layer.is_empty() {
        let positions = layer.in_memory().expect("the context has no disk");
        if layer.len() > room || positions.keys().any(|key| goal.is_met(key)) {
            return Ok(false);
        }
        room -= layer.len();
        if layer.len() >= POSITIONS_FOR_REGIONS * problem.board().jumps().len() {
            draft.list_regions();
        }
        let mut learning = Learning {
            effort: EFFORT,
            with_regions: !draft.search.regions.is_empty(),
        };
        if pegs <= problem.goal().fewest_pegs() {
            // The children have too few pegs, which is to be too light if each peg weighs 1.
            let count_of_pegs = pruner.check(vec![1; problem.board().size()]);
            pruner.adopt(count_of_pegs.into_iter().collect());
            learning.effort = 0;
        }
        let children = pruner.children(&layer, learning, &movegen, &symmetries, &context)?;
        let _sorting = budget.reserve(layer.len() * size_of::<&[u64]>())?;
        let words = positions.entries().map(|entry| &entry.key.0[..]);
        if !draft.add_layer(PositionList::new(words.collect()), &pruner)? {
            return Ok(false);
        }
        layer = children;
        pegs = pegs.saturating_sub(1);
    }
    Ok(true)
}

/// A proof while it is being written.
struct Draft<'a> {
    problem: &'a Problem,
    search: Search,
    /// The place of each function in the proof's list. Most serve several layers.
    places: HashMap<Vec<i64>, usize>,
    /// About how long its JSON is.
    bytes: usize,
    memory: Reservation,
}

impl<'a> Draft<'a> {
    fn new(problem: &'a Problem, group: &[Symmetry], budget: &Budget) -> Result<Self, Limit> {
        let board = problem.board();
        let images = |symmetry: &Symmetry| {
            let holes = board.holes().map(|hole| symmetry.hole(hole));
            holes.map(|hole| board.name(hole)).collect()
        };
        Ok(Self {
            problem,
            search: Search {
                symmetries: group[1..].iter().map(images).collect(),
                regions: Vec::new(),
                pagodas: Vec::new(),
                layers: Vec::new(),
            },
            places: HashMap::new(),
            bytes: 0,
            memory: budget.reserve(0)?,
        })
    }

    fn list_regions(&mut self) {
        let names = |holes| self.problem.board().names(holes);
        self.search.regions = region_holes(self.problem).into_iter().map(names).collect();
    }

    /// Adds a layer whose children `pruner` cuts, and says whether a certificate can still hold all.
    fn add_layer(&mut self, positions: PositionList, pruner: &Pruner) -> Result<bool, Limit> {
        self.memory.grow(positions.bytes())?;
        self.bytes += positions.bytes();
        let mut pagodas = Vec::new();
        for function in pruner.functions() {
            pagodas.push(self.place_of(function.weights())?);
        }
        self.search.layers.push(SearchLayer { positions, pagodas });
        Ok(self.bytes <= MAX_SEARCH_BYTES)
    }

    /// The place of a function in the proof's list, to which it is added if it is new.
    fn place_of(&mut self, weights: &[i64]) -> Result<usize, Limit> {
        if let Some(&place) = self.places.get(weights) {
            return Ok(place);
        }
        self.memory.grow(WEIGHT_MEMORY * weights.len())?;
        let board = self.problem.board();
        let mut named = Vec::new();
        for (hole, &weight) in board.holes().zip(weights) {
            if weight != 0 {
                self.bytes += WEIGHT_BYTES + board.name(hole).to_string().len();
                named.push((board.name(hole), Weight(weight.into())));
            }
        }
        let place = self.search.pagodas.len();
        self.search.pagodas.push(named.into_iter().collect());
        self.places.insert(weights.to_vec(), place);
        Ok(place)
    }
}
