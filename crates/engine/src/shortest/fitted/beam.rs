//! One beam over whole moves, from one end.
//!
//! A layer holds the best positions with one number of pegs, each between two moves. A move of `k`
//! jumps leads `k` layers on, so the children of one layer are offered to many:
//!
//! ```text
//!     pegs      40        39        38        37
//!             [layer] -> [    ] -> [    ] -> [    ]
//!                |__________________^          ^
//!                |_____________________________|
//! ```
//!
//! Layers go by pegs, and not by moves, so that all ways to a position meet in one layer, and so
//! that only positions with equally many pegs are ever compared.

use std::mem;

use pegsol_rules::Jump;

use super::course::Course;
use super::moves::{Move, MoveLister};
use super::ranking::{MOVE, Ranking};
use super::selection::{Node, Offers, Selection, Standing};
use crate::bitboard::Key;
use crate::frontier::{Frontier, SavedFrontier};
use crate::options::cost;
use crate::options::fitted::{LEARNING, MAX_MOVES_TRIED, PARENTS_PER_TASK};
use crate::runtime::{Budget, Limit, Reservation};
use crate::shortest::bound::Bound;
use crate::shortest::chains::End;
use crate::shortest::pruning::Pruning;

/// The budget is checked after about so much work.
const WORK_PER_CHECK: u64 = 1_000_000;

pub struct MoveBeam<const N: usize> {
    pub end: End,
    pub width: usize,
    /// The pegs of its first layer.
    pub first_pegs: usize,
    /// The layers that have been expanded, from the first on. Their keys are canonical.
    pub(super) layers: Vec<Frontier<N, Standing>>,
    /// Their copies in the checkpoint, as far as it has them.
    pub(super) saved: Vec<SavedFrontier>,
    /// What has been offered to the other layers.
    pub(super) selection: Selection<N>,
    selection_memory: Reservation,
}

/// What a beam ranks its children by, and what it cuts them by.
pub struct Judges<'a, const N: usize> {
    pub ranking: &'a Ranking,
    /// A solution with more moves is of no use.
    pub max_moves: usize,
    /// These two are there if the course has only one start.
    pub bound: Option<&'a Bound<N>>,
    pub pruning: Option<&'a mut Pruning>,
}

impl<const N: usize> MoveBeam<N> {
    pub fn new(course: &Course<N>, end: End, width: usize, budget: &Budget) -> Result<Self, Limit> {
        let origins = course.origins(end);
        let first_pegs = origins[0].len();
        let layer_count = first_pegs - course.last_pegs(end) + 1;
        let bytes = Self::bytes(width, layer_count);
        let beam = Self {
            selection_memory: budget.reserve(bytes)?,
            end,
            width,
            first_pegs,
            layers: Vec::new(),
            saved: Vec::new(),
            selection: Selection::new(width, first_pegs + 1),
        };
        let mut offers = Offers::new(&beam.selection);
        for &origin in origins {
            let key = course.graph.symmetries.canonical(origin);
            offers.add(first_pegs, key, Standing::default());
        }
        offers.flush();
        Ok(beam)
    }

    /// The greatest width at which a beam takes no more than so many bytes.
    pub fn max_width(course: &Course<N>, bytes: usize) -> usize {
        let layer_count = course.origins(End::Start)[0].len() - course.last_pegs(End::Start) + 1;
        bytes / Self::bytes(1, layer_count + 1)
    }

    /// The most memory that the selection takes for so many layers.
    fn bytes(width: usize, layers: usize) -> usize {
        width.saturating_mul(2 * layers * size_of::<Node<N>>())
    }

    /// The layers that are still to be expanded.
    pub fn layers_left(&self, course: &Course<N>) -> usize {
        self.first_pegs + 1 - course.last_pegs(self.end) - self.layers.len()
    }

    /// Expands the next layer. If it fails, some children have been offered, which does no harm:
    /// they are offered again.
    pub fn advance(
        &mut self,
        course: &Course<N>,
        mut judges: Judges<N>,
        budget: &Budget,
    ) -> Result<(), Limit> {
        let pegs = self.first_pegs - self.layers.len();
        let layer = self.selection.layer(pegs, budget)?;
        budget.add_work(cost::MOVE_BEAM_KEEP * layer.len() as u64);
        if pegs > course.last_pegs(self.end) {
            if let Some(pruning) = &mut judges.pruning {
                pruning.learn(&layer, LEARNING, &course.graph.movegen, budget)?;
            }
            self.expand(&layer, course, &judges, budget)?;
        }
        self.selection.forget(pegs);
        self.push_layer(layer, course)
    }

    pub(super) fn push_layer(
        &mut self,
        layer: Frontier<N, Standing>,
        course: &Course<N>,
    ) -> Result<(), Limit> {
        self.layers.push(layer);
        let bytes = Self::bytes(self.width, self.layers_left(course));
        self.selection_memory.resize(bytes)
    }

    fn expand(
        &self,
        layer: &Frontier<N, Standing>,
        course: &Course<N>,
        judges: &Judges<N>,
        budget: &Budget,
    ) -> Result<(), Limit> {
        let runs = layer.runs(PARENTS_PER_TASK.div_ceil(N * N));
        budget.threads().share(runs.len(), &|tasks| {
            let mut lister = MoveLister::new(course, self.end, judges.ranking, MAX_MOVES_TRIED);
            let mut offers = Offers::new(&self.selection);
            for task in tasks {
                for parent in runs[task] {
                    self.offer_children(parent, course, judges, &mut lister, &mut offers);
                    if lister.work > WORK_PER_CHECK {
                        budget.add_work(mem::take(&mut lister.work));
                        budget.check()?;
                    }
                }
            }
            offers.flush();
            budget.add_work(lister.work);
            Ok(())
        })
    }

    fn offer_children(
        &self,
        parent: &Node<N>,
        course: &Course<N>,
        judges: &Judges<N>,
        lister: &mut MoveLister<N>,
        offers: &mut Offers<N>,
    ) {
        let moves = parent.value.moves + 1;
        let Some(moves_left) = judges.max_moves.checked_sub(moves as usize) else {
            return;
        };
        let last_pegs = course.last_pegs(self.end);
        let symmetries = &course.graph.symmetries;
        let images = symmetries.images(parent.key);
        let pruning = judges
            .pruning
            .as_deref()
            .map(|pruning| (pruning, pruning.weigh(parent.key)));
        let needs = |bound: &Bound<N>, key| {
            bound.to_other_end(self.end, course.graph.on_board(self.end, key))
        };
        // A move hardly raises the bound, so it cuts no child of a parent with moves to spare.
        let bound = judges
            .bound
            .filter(|bound| needs(bound, parent.key) >= moves_left);

        let may_win = |child: &Move<N>| {
            if child.peg_count == last_pegs {
                return course.stray_pegs(self.end, child.pegs) == 0;
            }
            let is_heavy_enough = pruning.as_ref().is_none_or(|&(pruning, weighed)| {
                let after = |weighed, &jump| pruning.after(&weighed, jump);
                pruning.allows(&child.jumps.iter().fold(weighed, after))
            });
            is_heavy_enough && bound.is_none_or(|bound| needs(bound, child.pegs) <= moves_left)
        };
        lister.for_each(parent.key, &mut |child| {
            let rank = child.estimate + moves as i32 * MOVE;
            if offers.has_room_for(child.peg_count, rank) && may_win(child) {
                let key = symmetries.canonical_after_all(&images, child.jumps);
                offers.add(child.peg_count, key, Standing { rank, moves });
            }
        });
    }

    /// The layer with so many pegs, if it has been expanded.
    pub fn layer(&self, pegs: usize) -> Option<&Frontier<N, Standing>> {
        self.layers.get(self.first_pegs.checked_sub(pegs)?)
    }

    /// The jumps between a position of its layers, or an image of one, and its origin, the latest
    /// first. There are none only if its layers have come from a forged checkpoint.
    pub fn way_back(&self, course: &Course<N>, mut pegs: Key<N>) -> Option<Vec<Jump>> {
        let graph = &course.graph;
        let standing = self
            .layer(pegs.len())?
            .get(graph.symmetries.canonical(pegs))?;
        let mut way = Vec::new();
        for moves in (0..standing.moves).rev() {
            let earlier = self.layers[..self.first_pegs - pegs.len()].iter().rev();
            let mut candidates = earlier
                .flat_map(Frontier::entries)
                .filter(|node| node.value.moves == moves)
                .map(|node| node.key);
            pegs = graph.step_back(self.end, pegs, &mut candidates, &mut way)?;
        }
        course.origins(self.end).contains(&pegs).then_some(way)
    }
}
