//! Looks for one solution, keeping only the most promising positions of each layer. A failure proves nothing.

use pegsol_rules::{Board, Goal, Hole, Jump, Position, Problem};

use crate::key::Key;
use crate::mover::{Mover, wins};

use crate::{Budget, Limit, Stage};

/// What each edge between a peg and an empty hole costs. Pegs that stay together can go on jumping.
const EDGE: i64 = 16;

/// What a peg costs: for each step from the goal, on a hole that no jump passes over, and on one that few do. It is
/// worth `gate` for each corner that needs it to jump out.
#[derive(Clone, Copy)]
struct Style {
    far: i64,
    corner: i64,
    rim: i64,
    gate: i64,
}

/// Beams take these in turn. They did best, of a grid of 225, on 21 hard problems on eight boards.
const STYLES: [Style; 4] = [
    Style { far: 4, corner: 80, rim: 20, gate: 8 },
    Style { far: 8, corner: 80, rim: 8, gate: 8 },
    Style { far: 2, corner: 80, rim: 20, gate: 0 },
    Style { far: 8, corner: 80, rim: 0, gate: 8 },
];

/// A beam search of one problem, which can be run at any width.
pub struct Beam<const N: usize> {
    problem: Problem,
    mover: Mover<N>,
    /// By the index of the jump.
    effects: Vec<Effect<N>>,
}

/// What a jump does to a position's cost.
struct Effect<const N: usize> {
    /// The change in cost if no neighbour of its line has a peg.
    cost: i64,
    /// For each of its holes, the neighbours off its line. Empty if edges cost nothing.
    around: [Key<N>; 3],
}

#[derive(Clone, Copy)]
struct Node<const N: usize> {
    pegs: Key<N>,
    cost: i64,
}

#[derive(Clone, Copy)]
struct Child {
    cost: i64,
    hash: u64,
    parent: u32,
    jump: u16,
}

impl<const N: usize> Beam<N> {
    /// Each `style` weighs the features of a position in its own way.
    pub fn new(problem: &Problem, style: usize) -> Self {
        let board = problem.board();
        let (costs, edge) = match problem.goal() {
            Goal::Reach(target) => (pull_towards(board, target), 0),
            _ => (hole_costs(problem, style), EDGE),
        };
        let effect = |jump: &Jump| {
            let line = jump.toggle(Position::EMPTY);
            let around = jump.holes().map(|hole| board.neighbours(hole).collect::<Position>() - line);
            let [from, over, to] = jump.holes().map(|hole| costs[hole.index()]);
            let sides = around.map(|holes| holes.len() as i64);
            Effect {
                cost: to - from - over + edge * (sides[2] - sides[0] - sides[1]),
                around: if edge == 0 { [Key::EMPTY; 3] } else { around.map(Key::new) },
            }
        };
        // On a large board, finding twins under the symmetries costs more than it saves.
        let symmetries = problem.symmetries();
        let mover = Mover::new(board, &symmetries[..if N == 1 { symmetries.len() } else { 1 }]);
        Self { problem: problem.clone(), mover, effects: board.jumps().iter().map(effect).collect() }
    }

    /// A solution, if one is found among `width` positions a layer.
    pub fn run(&self, width: usize, budget: &Budget) -> Result<Option<Vec<Jump>>, Limit> {
        let (wins, start) = (wins(self.problem.goal()), self.problem.start());
        let depth = start.len().saturating_sub(self.problem.goal().fewest_pegs());
        let bytes_each = 2 * size_of::<Node<N>>() + 2 * size_of::<Child>() + size_of::<u64>() * (8 + depth);
        let _memory = budget.reserve(width.saturating_mul(bytes_each))?;
        let mut nodes = vec![Node { pegs: Key::new(start), cost: 0 }];
        let mut best = Best::new(width);
        budget.add_work(50 * width as u64);
        let mut history: Vec<Vec<(u32, u16)>> = Vec::new();
        loop {
            if let Some(winner) = nodes.iter().position(|node| wins(node.pegs)) {
                return Ok(Some(self.trace(&history, winner)));
            }
            if history.len() == depth || nodes.is_empty() {
                return Ok(None);
            }
            budget.check_turn(0)?;

            let mut children = 0;
            for (parent, node) in nodes.iter().enumerate() {
                if parent % 256 == 0 {
                    budget.check()?;
                }
                let images = self.mover.images(node.pegs);
                self.mover.jumps(node.pegs, |jump| {
                    let effect = &self.effects[jump];
                    let [from, over, to] = effect.around.map(|around| (around & node.pegs).len() as i64);
                    let cost = node.cost + effect.cost + 2 * EDGE * (from + over - to);
                    if cost <= best.bar.0 {
                        let hash = self.mover.least_after(&images, jump).hash();
                        best.offer(Child { cost, hash, parent: parent as u32, jump: jump as u16 });
                    }
                    children += 1;
                });
            }
            let chosen = best.take();
            let grow = |&Child { cost, parent, jump, .. }: &Child| Node {
                pegs: nodes[parent as usize].pegs ^ self.mover.line(jump.into()),
                cost,
            };
            nodes = chosen.iter().map(grow).collect();
            history.push(chosen.iter().map(|child| (child.parent, child.jump)).collect());
            budget.add_work((children * (10 + 5 * N) + 100 * nodes.len()) as u64);
            budget.report(Stage::Beam { width }, history.len(), depth);
        }
    }

    fn trace(&self, history: &[Vec<(u32, u16)>], mut node: usize) -> Vec<Jump> {
        let step_back = |layer: &Vec<(u32, u16)>| {
            let (parent, jump) = layer[node];
            node = parent as usize;
            self.problem.board().jumps()[usize::from(jump)]
        };
        let mut jumps: Vec<Jump> = history.iter().rev().map(step_back).collect();
        jumps.reverse();
        jumps
    }
}

/// The cheapest children of a layer. Ties go by hash, which spreads the beam.
struct Best {
    width: usize,
    children: Vec<Child>,
    /// No child at or above this is among the best.
    bar: (i64, u64),
    /// Hashes of children taken, by their top bits. A clash lets a twin through, which `take` removes.
    seen: Vec<u64>,
}

impl Best {
    const OPEN: (i64, u64) = (i64::MAX, 0);

    fn new(width: usize) -> Self {
        Self { width, children: Vec::new(), bar: Self::OPEN, seen: vec![0; (4 * width).next_power_of_two()] }
    }

    #[inline(always)]
    fn offer(&mut self, child: Child) {
        if (child.cost, child.hash) >= self.bar {
            return;
        }
        let slot = (child.hash >> 20) as usize & (self.seen.len() - 1);
        if std::mem::replace(&mut self.seen[slot], child.hash) != child.hash {
            self.children.push(child);
            if self.children.len() == 2 * self.width {
                self.cut();
            }
        }
    }

    fn cut(&mut self) {
        if self.children.len() > self.width {
            let (_, first_out, _) = self.children.select_nth_unstable_by_key(self.width, |c| (c.cost, c.hash));
            self.bar = (first_out.cost, first_out.hash);
            self.children.truncate(self.width);
        }
    }

    /// The best so far, cheapest first. It then starts afresh.
    fn take(&mut self) -> Vec<Child> {
        self.cut();
        self.bar = Self::OPEN;
        self.children.sort_unstable_by_key(|child| (child.cost, child.hash));
        self.children.dedup_by_key(|child| child.hash);
        std::mem::take(&mut self.children)
    }
}

/// The steps from each hole to the nearest of `targets`. A hole that is cut off from them is far from them.
pub fn distances(board: &Board, targets: Position) -> Vec<usize> {
    let mut distances = vec![usize::MAX; board.size()];
    let (mut ring, mut distance) = (targets, 0);
    while !ring.is_empty() {
        ring.iter().for_each(|hole| distances[hole.index()] = distance);
        ring = ring
            .iter()
            .flat_map(|hole| board.neighbours(hole))
            .filter(|h| distances[h.index()] == usize::MAX)
            .collect();
        distance += 1;
    }
    distances.into_iter().map(|steps| steps.min(distance)).collect()
}

/// What a peg costs on each hole: more far from the goal, and where few jumps can take it.
fn hole_costs(problem: &Problem, style: usize) -> Vec<i64> {
    let board = problem.board();
    let mut ways_to_take = vec![0; board.size()];
    board.lines().for_each(|line| ways_to_take[line.over.index()] += 1);
    let targets = match problem.goal() {
        Goal::Any => central_finish(problem).into_iter().collect(),
        goal => goal.holes(),
    };
    let distances = distances(board, targets);
    let Style { far, corner, rim, gate } = STYLES[style % STYLES.len()];
    let mut exits = vec![0; board.size()];
    board
        .jumps()
        .iter()
        .filter(|jump| ways_to_take[jump.from.index()] == 0)
        .for_each(|jump| exits[jump.over.index()] += 1);
    let cost = |hole: Hole| match ways_to_take[hole.index()] {
        _ if targets.len() > 1 && targets.contains(hole) => -corner,
        0 => corner,
        ways if ways < board.lattice().axes().len() => rim,
        _ => 0,
    };
    board.holes().map(|hole| cost(hole) - gate * exits[hole.index()] + far * distances[hole.index()] as i64).collect()
}

/// Of the holes where the class allows a last peg, the one nearest to all pegs.
fn central_finish(problem: &Problem) -> Option<Hole> {
    let board = problem.board();
    let spread = |&finish: &Hole| {
        let offsets = problem.start().iter().map(|peg| (board.cell(peg), board.cell(finish)));
        offsets.map(|(a, b)| i64::from(a.column - b.column).pow(2) + i64::from(a.row - b.row).pow(2)).sum::<i64>()
    };
    problem.finishes().into_iter().min_by_key(spread)
}

/// Worth falls by a little more than the golden ratio with each step, so a jump towards the target gains a little.
fn pull_towards(board: &Board, target: Position) -> Vec<i64> {
    let mut costs = vec![0; board.size()];
    for hole in target.iter() {
        for (cost, steps) in costs.iter_mut().zip(distances(board, hole.into())) {
            *cost -= (0..steps).fold(1 << 40, |worth: i64, _| worth * 3 / 5);
        }
    }
    costs
}
