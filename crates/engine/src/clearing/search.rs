//! One run of a narrow beam that plays only near the front.

use pegsol_rules::{Hole, Jump, Position, Problem};

use super::neighbours::Neighbours;
use super::route::Route;
use crate::beam::{Child, Link, Selection, trace};
use crate::bitboard::mix;
use crate::context::Context;
use crate::options::beam::EDGE_COST;
use crate::options::clearing::{CORNER_COST, ENDING_JUMPS, PROGRESS_WORTH, Style};
use crate::options::cost;
use crate::paths::distances;
use crate::runtime::{Budget, Interrupt, Limit, Stage};

/// The budget is checked after so many parents.
const PARENTS_PER_CHECK: usize = 1024;

/// More than a stop of the route takes, with its jumps, on any lattice.
const BYTES_PER_HOLE: usize = 4096;

/// How many positions of each layer are kept.
#[derive(Clone, Copy)]
pub struct Widths {
    pub usual: usize,
    /// For the last jumps, which have little choice if the finish is near a corner.
    pub ending: usize,
}

impl Widths {
    /// The memory of a search on a board of so many holes.
    fn bytes(self, holes: usize) -> usize {
        // Two layers of nodes, the selection and its cache, and a link in each layer.
        let links = size_of::<Link>() * (16 + ENDING_JUMPS);
        let in_ending = 2 * size_of::<Node>() + 3 * size_of::<Child>() + links;
        let before = self.usual.saturating_mul(size_of::<Link>() * holes);
        (self.ending.saturating_mul(in_ending))
            .saturating_add(before)
            .saturating_add(BYTES_PER_HOLE * holes)
    }
}

pub struct Search<'a> {
    problem: &'a Problem,
    jumps: &'a [Jump],
    neighbours: Neighbours,
    route: Route,
    /// What a peg costs on each hole, beside its edges.
    hole_costs: Vec<i64>,
    /// What each move costs.
    move_cost: i64,
}

#[derive(Clone, Copy)]
struct Node {
    pegs: Position,
    /// The index of the first stop that has a peg.
    front: usize,
    /// The cost of its shape and its moves, less that of the start.
    cost: i64,
    /// The XOR of a random word for each hole in which it differs from the start.
    hash: u64,
    /// Where the last jump has landed.
    landing: Option<Hole>,
}

impl<'a> Search<'a> {
    /// A solution, if one is found by clearing the board towards the holes of `finish`.
    pub fn solve(
        problem: &'a Problem,
        finish: Position,
        style: Style,
        widths: Widths,
        context: &Context,
    ) -> Result<Option<Vec<Jump>>, Interrupt> {
        let holes = problem.board().size();
        let budget = &context.budget;
        let _memory = budget.reserve(widths.bytes(holes))?;
        budget.add_work(cost::CLEARING_SETUP * holes as u64);
        match Self::new(problem, finish, style) {
            Some(search) => search.run(widths, context),
            None => Ok(None),
        }
    }

    fn new(problem: &'a Problem, finish: Position, style: Style) -> Option<Self> {
        let board = problem.board();
        let neighbours = Neighbours::new(board);
        let distances = distances(board, finish);
        let vacancy = board.complement(problem.start()).iter().next()?;
        let route = Route::new(board, &neighbours, &distances, style.band_width, vacancy)?;

        let jumped_over: Position = board.lines().map(|line| line.over).collect();
        let hole_cost = |hole: Hole| {
            let is_corner = !jumped_over.contains(hole);
            style.distance * distances[hole.index()] as i64 + CORNER_COST * i64::from(is_corner)
        };
        Some(Self {
            problem,
            jumps: board.jumps(),
            neighbours,
            route,
            move_cost: style.move_cost,
            hole_costs: board.holes().map(hole_cost).collect(),
        })
    }

    fn run(&self, widths: Widths, context: &Context) -> Result<Option<Vec<Jump>>, Interrupt> {
        let budget = &context.budget;
        let (start, goal) = (self.problem.start(), self.problem.goal());
        let depth = start.len().saturating_sub(goal.fewest_pegs());
        let mut nodes = vec![Node {
            pegs: start,
            front: self.route.front(&start, 0),
            cost: 0,
            hash: 0,
            landing: None,
        }];
        let mut history: Vec<Vec<Link>> = Vec::new();
        let mut width = widths.usual;
        let mut selection = Selection::new(width);
        while history.len() < depth
            && let Some(best) = nodes.first()
        {
            budget.check_slice(0)?;
            if depth - history.len() == ENDING_JUMPS {
                width = widths.ending;
                selection = Selection::new(width);
            }
            let stop = &self.route.stops[best.front];
            let links = if best.pegs.contains_all(stop.surroundings) {
                // Only the best position digs. There is little to choose on the way.
                budget.add_work(cost::CLEARING_DIG * self.jumps.len() as u64);
                let jump = self.dig_towards(stop.hole, best);
                Vec::from_iter(jump.map(|jump| Link { parent: 0, jump }))
            } else {
                self.offer_children(&nodes, &mut selection, budget)?;
                selection.take()
            };
            let child = |link: &Link| self.child(&nodes[link.parent as usize], link.jump);
            nodes = links.iter().map(child).collect();
            history.push(links);
            let stage = Stage::Beam { width };
            context.reporter.progress(stage, history.len(), depth);
        }
        let winner = nodes.iter().position(|node| goal.is_met(node.pegs));
        Ok(winner.map(|winner| trace(self.problem, &history, winner)))
    }

    /// Offers to `selection` what each node can play near its front.
    fn offer_children(
        &self,
        nodes: &[Node],
        selection: &mut Selection,
        budget: &Budget,
    ) -> Result<(), Limit> {
        let mut children = 0;
        for (parent, node) in (0..).zip(nodes) {
            if (parent as usize + 1).is_multiple_of(PARENTS_PER_CHECK) {
                budget.check()?;
            }
            for &jump in &self.route.stops[node.front].jumps {
                if self.jumps[jump as usize].is_legal(&node.pegs) {
                    children += 1;
                    let child = self.child(node, jump);
                    selection.offer(Child {
                        rank: child.cost - PROGRESS_WORTH * child.front as i64,
                        hash: child.hash,
                        link: Link { parent, jump },
                    });
                }
            }
        }
        budget.add_work(cost::CLEARING_KEEP * nodes.len() as u64 + cost::CLEARING_CHILD * children);
        Ok(())
    }

    /// The jump that empties the hole nearest to `target`. Played again and again, such jumps leave
    /// a trail whose holes are easy to clear later:
    ///
    /// ```text
    ///     . o o o o o o X    ->    o . . o o o o X    ->    o . o . . o o X
    /// ```
    fn dig_towards(&self, target: Hole, node: &Node) -> Option<u32> {
        let mut distances = vec![0; self.hole_costs.len()];
        for (hole, steps) in self.neighbours.outwards_from(target) {
            distances[hole.index()] = steps;
        }
        (0..)
            .zip(self.jumps)
            .filter(|(_, jump)| jump.is_legal(&node.pegs))
            .min_by_key(|&(index, jump)| {
                (distances[jump.from.index()], self.child(node, index).cost)
            })
            .map(|(index, _)| index)
    }

    #[inline]
    fn child(&self, parent: &Node, jump: u32) -> Node {
        let jump = self.jumps[jump as usize];
        let mut child = *parent;
        // The first two holes lose their pegs, and the third gains one.
        for (hole, sign) in jump.holes().into_iter().zip([-1, -1, 1]) {
            child.cost += sign * self.cost_of_peg(hole, &child.pegs);
            child.pegs.toggle(hole);
            child.hash ^= mix(hole.index() as u64 + 1);
        }
        child.cost += self.move_cost * i64::from(parent.landing != Some(jump.from));
        child.landing = Some(jump.to);
        // A peg may land on a hole that had been cleared, which moves the front back.
        let earliest = parent.front.min(self.route.places[jump.to.index()]);
        child.front = self.route.front(&child.pegs, earliest);
        child
    }

    /// What a peg on `hole` adds to the cost. It makes an edge with each empty hole beside it, and
    /// saves one with each peg.
    #[inline]
    fn cost_of_peg(&self, hole: Hole, pegs: &Position) -> i64 {
        let edge = |&other: &Hole| if pegs.contains(other) { -1 } else { 1 };
        let edges: i64 = self.neighbours.of(hole).iter().map(edge).sum();
        self.hole_costs[hole.index()] + EDGE_COST * edges
    }
}
