//! One run of a beam, layer by layer.

use pegsol_rules::{Jump, Problem};

use super::guide::Guide;
use super::selection::{Child, Link, Selection};
use super::shape::ShapeCost;
use crate::bitboard::{GoalTest, Key, KeySymmetries, MoveGen, mix};
use crate::context::Context;
use crate::linear::Pruner;
use crate::options::{cost, pruner};
use crate::runtime::{Budget, Interrupt, Limit, Stage};

/// The budget is checked after so many parents.
const PARENTS_PER_CHECK: usize = 256;

/// A beam search of one problem, which can be run at any width.
pub struct Beam<const N: usize> {
    problem: Problem,
    movegen: MoveGen<N>,
    symmetries: KeySymmetries<N>,
    shape: ShapeCost<N>,
}

#[derive(Clone, Copy)]
struct Node<const N: usize, S> {
    pegs: Key<N>,
    /// The cost of its shape, less that of the start.
    cost: i64,
    state: S,
}

impl<const N: usize> Beam<N> {
    /// Each `style` weighs the features of a position in its own way.
    pub fn new(problem: &Problem, style: usize) -> Self {
        let board = problem.board();
        let mut group = problem.symmetries();
        if N > 1 {
            // On a large board, finding symmetric duplicates costs more than it saves.
            group.truncate(1);
        }
        Self {
            problem: problem.clone(),
            movegen: MoveGen::new(board),
            symmetries: KeySymmetries::new(board, &group),
            shape: ShapeCost::new(problem, style),
        }
    }

    /// A solution, if one is found among `width` positions of each layer.
    pub fn solve<G: Guide<N>>(
        &self,
        guide: &G,
        width: usize,
        context: &Context,
    ) -> Result<Option<Vec<Jump>>, Interrupt> {
        let budget = &context.budget;
        let goal = GoalTest::new(self.problem.goal());
        let start = self.problem.start();
        let max_depth = start
            .len()
            .saturating_sub(self.problem.goal().fewest_pegs());
        // Two layers of nodes, the selection and its cache, and a link in each layer.
        let bytes_each = 2 * size_of::<Node<N, G::State>>()
            + 3 * size_of::<Child>()
            + size_of::<Link>() * (16 + max_depth);
        let _memory = budget.reserve(width.saturating_mul(bytes_each))?;
        budget.add_work(cost::BEAM_SETUP * width as u64);

        let mut nodes = vec![Node {
            pegs: Key::new(start),
            cost: 0,
            state: G::State::default(),
        }];
        let mut history: Vec<Vec<Link>> = Vec::new();
        let mut selection = Selection::new(width);
        let mut pruner = Pruner::new(&self.problem);
        loop {
            if let Some(winner) = nodes.iter().position(|node| goal.is_met(node.pegs)) {
                return Ok(Some(trace(&self.problem, &history, winner)));
            }
            if history.len() == max_depth || nodes.is_empty() {
                return Ok(None);
            }
            budget.check_slice(0)?;
            let sample = || {
                let step = nodes.len().div_ceil(pruner::SAMPLE);
                nodes.iter().step_by(step).map(|node| node.pegs).collect()
            };
            pruner.learn(
                &sample,
                G::LEARNING_WORK * nodes.len() as u64,
                &self.movegen,
                budget,
            )?;

            let children = self.offer_children(guide, &nodes, &pruner, &mut selection, budget)?;
            let links = selection.take();
            let child =
                |link: &Link| self.child(guide, &nodes[link.parent as usize], link.jump as usize);
            nodes = links.iter().map(child).collect();
            history.push(links);
            budget.add_work(G::CHILD_WORK * children + cost::BEAM_KEEP * nodes.len() as u64);
            context
                .reporter
                .progress(Stage::Beam { width }, history.len(), max_depth);
        }
    }

    /// Offers all children of a layer to `selection`, and says how many there were.
    fn offer_children<G: Guide<N>>(
        &self,
        guide: &G,
        nodes: &[Node<N, G::State>],
        pruner: &Pruner,
        selection: &mut Selection,
        budget: &Budget,
    ) -> Result<u64, Limit> {
        let mut children = 0;
        for (parent, node) in nodes.iter().enumerate() {
            if parent % PARENTS_PER_CHECK == 0 {
                budget.check()?;
            }
            let images = self.symmetries.images(node.pegs);
            let slack = pruner.slack(node.pegs);
            self.movegen.for_each_jump(node.pegs, |jump| {
                children += 1;
                let child = self.child(guide, node, jump);
                let Some(judgement) = guide.judge(child.state, child.pegs) else {
                    return;
                };
                let rank = child.cost + judgement.cost;
                if selection.has_room_for(rank) && pruner.allows(&slack, jump) {
                    let canonical = self.symmetries.canonical_after(&images, jump);
                    selection.offer(Child {
                        rank,
                        hash: canonical.hash() ^ mix(judgement.tag),
                        link: Link {
                            parent: parent as u32,
                            jump: jump as u32,
                        },
                    });
                }
            });
        }
        Ok(children)
    }

    #[inline]
    fn child<G: Guide<N>>(
        &self,
        guide: &G,
        node: &Node<N, G::State>,
        jump: usize,
    ) -> Node<N, G::State> {
        let pegs = node.pegs ^ self.movegen.line(jump);
        Node {
            pegs,
            cost: node.cost + self.shape.change(jump, node.pegs),
            state: guide.after(node.state, jump, pegs),
        }
    }
}

/// The jumps that lead to a node of the last layer.
pub fn trace(problem: &Problem, history: &[Vec<Link>], mut node: usize) -> Vec<Jump> {
    let mut jumps = Vec::with_capacity(history.len());
    for layer in history.iter().rev() {
        let link = layer[node];
        jumps.push(problem.board().jumps()[link.jump as usize]);
        node = link.parent as usize;
    }
    jumps.reverse();
    jumps
}
