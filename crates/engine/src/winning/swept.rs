//! Finds all winning positions with one sweep for each class.
//!
//! A goal of one position has one class. "One peg, anywhere" has that of each hole: nine on the
//! English board. Classes that a symmetry takes to each other share a sweep, which leaves three.

use pegsol_rules::{Board, Goal, Position, Problem, Symmetry};

use crate::bitboard::{LinearMap, Unit};
use crate::context::Context;
use crate::method::PositionSet;
use crate::planner::choose_layout_for_class;
use crate::runtime::Limit;
use crate::sweep::{Layout, Table};

/// The sweeps that a table needs, before they are run.
pub struct SweepPlan {
    /// Gives the class of a position, as one word.
    class_of: LinearMap,
    /// The classes that have a winning position, in order.
    classes: Vec<WinningClass>,
    /// For each sweep, a problem whose start has its class.
    sweeps: Vec<(Problem, Layout)>,
}

/// Where the positions of one class are looked up.
struct WinningClass {
    class: u64,
    /// Takes them to the class that was swept.
    symmetry: LinearMap,
    sweep: usize,
}

impl SweepPlan {
    /// The plan, unless the board cannot be swept.
    pub fn new(board: &Board, goal: Goal) -> Option<Self> {
        let full = Problem::new(board.clone(), board.full(), goal);
        // A board that has a layout has at most 64 holes, and few classes.
        choose_layout_for_class(&full)?;
        let class_of = linear_map(board, |peg| board.class(peg).residue());
        let symmetries: Vec<Symmetry> = full.symmetries();

        let mut classes = Vec::new();
        let mut sweeps: Vec<(Problem, Layout)> = Vec::new();
        for winner in one_winner_of_each_class(board, goal) {
            let find_sweep = |symmetry: &Symmetry| {
                let image = board.class(symmetry.position(winner));
                let has_image = |(member, _): &(Problem, _)| board.class(member.start()) == image;
                Some((symmetry.clone(), sweeps.iter().position(has_image)?))
            };
            let (symmetry, sweep) = match symmetries.iter().find_map(find_sweep) {
                Some(shared) => shared,
                None => {
                    let member = full.with_start(winner);
                    let layout = choose_layout_for_class(&member)?;
                    sweeps.push((member, layout));
                    (symmetries[0].clone(), sweeps.len() - 1)
                }
            };
            classes.push(WinningClass {
                class: class_of.apply(winner.words()[0]),
                symmetry: linear_map(board, |peg| symmetry.position(peg)),
                sweep,
            });
        }
        classes.sort_by_key(|entry| entry.class);
        Some(Self {
            class_of,
            classes,
            sweeps,
        })
    }

    /// The most memory that the finished table takes.
    pub fn bytes(&self) -> u64 {
        let units = |(_, layout): &(_, Layout)| layout.units_held(true);
        self.sum(units).saturating_mul(Unit::BYTES as u64)
    }

    pub fn work(&self) -> u64 {
        self.sum(|(member, layout)| layout.work(member.board().full()))
    }

    fn sum(&self, of_sweep: impl Fn(&(Problem, Layout)) -> u64) -> u64 {
        self.sweeps
            .iter()
            .map(of_sweep)
            .fold(0, u64::saturating_add)
    }

    pub fn sweep(self, context: &Context) -> Result<Box<dyn PositionSet>, Limit> {
        let mut tables = Vec::new();
        for (member, layout) in self.sweeps {
            tables.push(Table::winning(layout, &member, context)?);
        }
        Ok(Box::new(Swept {
            class_of: self.class_of,
            classes: self.classes,
            tables,
        }))
    }
}

/// The map on words that does to each peg what `image` does.
fn linear_map(board: &Board, image: impl Fn(Position) -> Position) -> LinearMap {
    let images = board.holes().map(|hole| image(hole.into()).words()[0]);
    LinearMap::new(&Vec::from_iter(images))
}

/// A position that meets the goal, for each class that has one.
fn one_winner_of_each_class(board: &Board, goal: Goal) -> Vec<Position> {
    let add = |winners: &mut Vec<Position>, winner: Position| {
        let class = board.class(winner);
        if winners.iter().all(|&other| board.class(other) != class) {
            winners.push(winner);
        }
    };
    let mut winners = Vec::new();
    match goal {
        Goal::Any => {
            for hole in board.holes() {
                add(&mut winners, hole.into());
            }
        }
        Goal::Exact(pegs) => winners.push(pegs),
        Goal::Reach(pegs) => {
            winners.push(pegs);
            for other_hole in board.complement(pegs).iter() {
                for winner in winners.clone() {
                    add(&mut winners, winner | other_hole.into());
                }
            }
        }
    }
    winners
}

struct Swept {
    class_of: LinearMap,
    classes: Vec<WinningClass>,
    tables: Vec<Table>,
}

/// Unlike most sets, this one can be asked about a position of any class.
impl PositionSet for Swept {
    fn contains_words(&self, words: &[u64]) -> bool {
        let class = self.class_of.apply(words[0]);
        let found = self
            .classes
            .binary_search_by_key(&class, |entry| entry.class);
        found.is_ok_and(|index| {
            let entry = &self.classes[index];
            self.tables[entry.sweep].contains_word(entry.symmetry.apply(words[0]))
        })
    }
}
