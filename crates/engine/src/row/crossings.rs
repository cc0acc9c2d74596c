//! The crossings that a search has met, and the steps from each to the next.
//!
//! A step looks at three holes. It knows the order of the jumps over the left and the middle one,
//! and fits in those over the right one, in every way that is legal for the middle hole. Steps are
//! the same all along the row, so they are worked out once.

use std::collections::HashMap;

/// No game jumps over one hole more often. The module's documentation has the reason.
const MAX_JUMPS_OVER: usize = 3;

/// One of the three holes of a step.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Place {
    Left,
    Middle,
    Right,
}

/// A jump, as a step sees it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct LocalJump {
    pub over: Place,
    pub goes_right: bool,
}

impl LocalJump {
    /// Whether it puts a peg on the middle hole. Otherwise it takes one from there.
    fn fills_middle(self) -> bool {
        match self.over {
            Place::Left => self.goes_right,
            Place::Middle => false,
            Place::Right => !self.goes_right,
        }
    }

    /// The same jump as the next step sees it, if that does.
    fn in_next_step(self) -> Option<Self> {
        let over = match self.over {
            Place::Left => return None,
            Place::Middle => Place::Left,
            Place::Right => Place::Middle,
        };
        Some(Self { over, ..self })
    }
}

/// One way to go on from a crossing.
pub struct Step {
    /// The jumps over all three holes, in the order of play.
    pub order: Vec<LocalJump>,
    /// How many of them pass over the right hole.
    pub new_jumps: usize,
    /// Whether the middle hole has a peg when the game is over.
    pub leaves_peg: bool,
    /// The number of the crossing at the middle and the right hole.
    pub next: usize,
}

/// Numbers the crossings as they are met.
pub struct Crossings {
    numbers: HashMap<Vec<LocalJump>, usize>,
    known: Vec<Crossing>,
}

struct Crossing {
    /// The jumps over the left and the middle hole.
    order: Vec<LocalJump>,
    /// The steps if the middle hole starts empty, and if it starts with a peg, once they are known.
    steps: [Option<Vec<Step>>; 2],
}

impl Crossings {
    /// The number of the crossing that has no jumps.
    pub const QUIET: usize = 0;

    pub fn new() -> Self {
        let mut crossings = Self {
            numbers: HashMap::new(),
            known: Vec::new(),
        };
        crossings.number(Vec::new());
        crossings
    }

    /// The steps from a crossing, given whether its middle hole starts with a peg.
    pub fn steps(&mut self, crossing: usize, has_peg: bool) -> &[Step] {
        let start = usize::from(has_peg);
        if self.known[crossing].steps[start].is_none() {
            let steps = self.find_steps(crossing, has_peg);
            self.known[crossing].steps[start] = Some(steps);
        }
        self.known[crossing].steps[start].get_or_insert_default()
    }

    fn find_steps(&mut self, crossing: usize, has_peg: bool) -> Vec<Step> {
        let given = self.known[crossing].order.clone();
        let mut steps = Vec::new();
        // The beginnings of orders, each with its number of new jumps and the peg that it leaves.
        let mut unfinished = vec![(Vec::new(), 0, has_peg)];
        while let Some((order, new_jumps, has_peg)) = unfinished.pop() {
            let followed_by = |jump| [&order[..], &[jump]].concat();
            if new_jumps < MAX_JUMPS_OVER {
                // The middle hole decides the direction: its peg must leave, or one must come.
                let jump = LocalJump {
                    over: Place::Right,
                    goes_right: has_peg,
                };
                unfinished.push((followed_by(jump), new_jumps + 1, !has_peg));
            }
            match given.get(order.len() - new_jumps) {
                Some(&jump) if jump.fills_middle() != has_peg => {
                    unfinished.push((followed_by(jump), new_jumps, !has_peg));
                }
                Some(_) => {}
                None => {
                    let next = order.iter().filter_map(|jump| jump.in_next_step());
                    steps.push(Step {
                        next: self.number(next.collect()),
                        order,
                        new_jumps,
                        leaves_peg: has_peg,
                    });
                }
            }
        }
        steps
    }

    fn number(&mut self, order: Vec<LocalJump>) -> usize {
        *self.numbers.entry(order).or_insert_with_key(|order| {
            self.known.push(Crossing {
                order: order.clone(),
                steps: [None, None],
            });
            self.known.len() - 1
        })
    }
}
