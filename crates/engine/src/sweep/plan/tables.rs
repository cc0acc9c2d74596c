//! Where each position of one class has its bit: its level, its row, its block and its lane.

use std::ops::Range;

use pegsol_rules::{Goal, Position};

use super::lanes::Lanes;
use super::pattern::Pattern;
use super::symmetry_map::SymmetryMap;
use crate::bitboard::{LinearMap, lowest_bits, words_by_popcount, words_with_popcount};
use crate::options::cost;
use crate::runtime::{Budget, Limit, Reservation};
use crate::sweep::layout::Layout;
use crate::sweep::limits::CHUNK_ROWS;

/// While the table of high halves is made, the budget is checked after so many.
const HALVES_PER_CHECK: usize = 1 << 16;
/// The bits that hold the index of a symmetry.
const SYMMETRY_BITS: usize = 4;

/// A canonical high half. Each level has a row for it.
#[derive(Clone, Copy)]
pub struct High {
    pub pegs: u64,
    pub weight: u16,
    /// The symmetries that keep it, one bit each.
    pub stabiliser: u16,
    /// The class that it leaves to the low half and the rim.
    pub class: u8,
}

/// A low half.
#[derive(Clone, Copy)]
pub struct Low {
    pub pegs: u32,
    pub class: u8,
}

/// Where a position has its bit.
#[derive(Clone, Copy)]
pub struct Place {
    pub level: usize,
    pub row: usize,
    /// Counted from the start of the row.
    pub bit: usize,
}

/// The tables that all sweeps of one layout and one class share.
pub struct Plan {
    pub layout: Layout,
    pub lanes: Lanes,
    /// The high half of each row. They are ordered by their number of pegs, so a run of rows has
    /// its sources in a few other runs. That keeps reads from disk and messages between ranks few.
    pub highs: Vec<High>,
    /// The low halves, in *groups*: those with one weight, and with classes that the rim can make
    /// up to the same total. The blocks of a row are always those of one group, in order.
    pub groups: Vec<Vec<Low>>,
    /// In the order of the layout's symmetries, so the identity is first.
    pub symmetries: Vec<SymmetryMap>,
    /// For every high half: the row that stands for it, and the symmetry that takes it there.
    rows_of_highs: Vec<u32>,
    /// For each weight of the high half, and then each class: the number of rows.
    row_counts: Vec<u64>,
    low_weights: Vec<u16>,
    /// The class of all its positions.
    class: u8,
    class_of_pegs: LinearMap,
    /// From the word of a position to the bits of the layout, and back.
    encoder: LinearMap,
    decoder: LinearMap,
    _memory: Reservation,
}

impl Plan {
    /// The plan for the class of `member`. The layout's symmetries must keep that class.
    pub fn new(layout: Layout, member: Position, budget: &Budget) -> Result<Self, Limit> {
        let board = layout.board();
        for symmetry in layout.symmetries() {
            let keeps_class = board.class(symmetry.position(member)) == board.class(member);
            assert!(keeps_class, "a sweep's symmetries keep its class");
        }
        let memory = budget.reserve(Self::bytes(&layout))?;
        let class_of_pegs = LinearMap::new(layout.classes());
        let bits: Vec<u64> = board
            .holes()
            .map(|hole| layout.encode(hole.into()))
            .collect();
        let holes: Vec<u64> = layout.holes().map(|hole| 1 << hole.index()).collect();
        let mut plan = Self {
            lanes: Lanes::new(&layout),
            highs: Vec::new(),
            groups: Vec::new(),
            symmetries: Vec::new(),
            rows_of_highs: vec![0; 1 << layout.high()],
            row_counts: vec![0; (layout.weigh(layout.high_mask()) + 1) << layout.rank()],
            low_weights: (0..=layout.low_mask())
                .map(|low| layout.weigh(low) as u16)
                .collect(),
            class: class_of_pegs.apply(layout.encode(member)) as u8,
            class_of_pegs,
            encoder: LinearMap::new(&bits),
            decoder: LinearMap::new(&holes),
            layout,
            _memory: memory,
        };

        let places = plan.group_low_halves();
        for symmetry in plan.layout.symmetries() {
            plan.symmetries.push(SymmetryMap::new(
                symmetry,
                &plan.layout,
                &plan.lanes,
                &places,
            ));
        }
        for (index, half) in words_by_popcount(plan.layout.high()).enumerate() {
            if index % HALVES_PER_CHECK == 0 {
                budget.check()?;
            }
            plan.add_high_half(half << plan.layout.low());
        }
        budget.add_work(cost::HIGH_HALF << plan.layout.high());
        Ok(plan)
    }

    /// About how much memory the plan for a layout takes.
    pub fn bytes(layout: &Layout) -> usize {
        let order = layout.symmetries().len();
        let for_high_halves = (4 + 32 / order) << layout.high();
        let for_low_halves = (16 + 2 * order) << layout.low();
        // A few hundred blocks serve as masks, here and in a tally.
        let for_masks = 64 << layout.free();
        for_high_halves + for_low_halves + for_masks
    }

    /// Fills `groups`, and gives the place of each low half in its group.
    fn group_low_halves(&mut self) -> Vec<u16> {
        let heaviest = self.layout.weigh(self.layout.low_mask());
        self.groups = vec![Vec::new(); self.group_index(heaviest + 1, 0)];
        let mut places = Vec::with_capacity(self.low_weights.len());
        for (pegs, &weight) in self.low_weights.iter().enumerate() {
            let class = self.class_of_pegs.apply(pegs as u64) as u8;
            let group = self.group_index(weight.into(), class);
            places.push(self.groups[group].len() as u16);
            self.groups[group].push(Low {
                pegs: pegs as u32,
                class,
            });
        }
        places
    }

    /// Gives a high half its row. Its canonical image must have one already, unless it is that.
    fn add_high_half(&mut self, pegs: u64) {
        let mut canonical = pegs;
        let mut to_canonical = 0;
        let mut stabiliser = 1;
        for (index, symmetry) in self.symmetries.iter().enumerate().skip(1) {
            let image = symmetry.image(pegs);
            stabiliser |= u16::from(image == pegs) << index;
            if image < canonical {
                canonical = image;
                to_canonical = index;
            }
        }
        let row = if canonical == pegs {
            let weight = self.layout.weigh(pegs);
            let class = self.class_left_by(pegs);
            self.row_counts[weight << self.layout.rank() | usize::from(class)] += 1;
            self.highs.push(High {
                pegs,
                weight: weight as u16,
                stabiliser,
                class,
            });
            self.highs.len() - 1
        } else {
            self.row_of(canonical).0
        };
        let half = (pegs >> self.layout.low()) as usize;
        self.rows_of_highs[half] = (row << SYMMETRY_BITS | to_canonical) as u32;
    }

    /// Each symmetry followed by the complement, which must keep the plan's class.
    pub fn complementing_symmetries(&self) -> Vec<SymmetryMap> {
        let places = &self.symmetries[0].places;
        let complementing =
            |map: &SymmetryMap| map.complementing(&self.layout, &self.lanes, places);
        self.symmetries.iter().map(complementing).collect()
    }

    /// The row that stands for a high half, and the symmetry that takes the half there.
    #[inline(always)]
    pub fn row_of(&self, high: u64) -> (usize, usize) {
        let entry = self.rows_of_highs[(high >> self.layout.low()) as usize] as usize;
        (entry >> SYMMETRY_BITS, entry % (1 << SYMMETRY_BITS))
    }

    /// The class that the other holes must have, beside `pegs`.
    #[inline(always)]
    pub fn class_left_by(&self, pegs: u64) -> u8 {
        self.class ^ self.class_of_pegs.apply(pegs) as u8
    }

    /// The rim can make up the lowest bits of a class, one for each fixed hole, so those are dropped.
    #[inline(always)]
    fn group_index(&self, low_weight: usize, class: u8) -> usize {
        (low_weight << self.layout.rank() | usize::from(class)) >> self.layout.fixed()
    }

    /// The group of a row whose high half has this weight and class, unless it has no block.
    #[inline(always)]
    pub fn group(&self, level: usize, high_weight: u16, class: u8) -> Option<usize> {
        let low_weight = level.checked_sub(high_weight.into())?;
        let group = self.group_index(low_weight, class);
        let lows = self.groups.get(group)?;
        (!lows.is_empty()).then_some(group)
    }

    /// The group of the image of a row that has blocks, and the class that its high half leaves.
    #[inline(always)]
    pub fn group_of_image(&self, level: usize, high: &High, symmetry: usize) -> (usize, u8) {
        let class = self.class_left_by(self.symmetries[symmetry].image(high.pegs));
        let group = self.group(level, high.weight, class);
        (group.expect("the image of a row is a row"), class)
    }

    /// The low halves of a row, one for each of its blocks.
    #[inline(always)]
    pub fn lows(&self, level: usize, high: &High) -> &[Low] {
        match self.group(level, high.weight, high.class) {
            Some(group) => &self.groups[group],
            None => &[],
        }
    }

    /// The units of a row, if it has a position.
    #[inline]
    pub fn row_len(&self, level: usize, row: usize) -> usize {
        self.lows(level, &self.highs[row]).len() * self.lanes.block_len()
    }

    /// The units of the longest row.
    pub fn max_row_len(&self) -> usize {
        let blocks = self.groups.iter().map(Vec::len).max().unwrap_or(0);
        blocks * self.lanes.block_len()
    }

    /// The number of chunks in a level.
    pub fn chunk_count(&self) -> usize {
        self.highs.len().div_ceil(CHUNK_ROWS)
    }

    /// The rows of a chunk.
    #[inline]
    pub fn chunk_rows(&self, chunk: usize) -> Range<usize> {
        let first = chunk * CHUNK_ROWS;
        first..self.highs.len().min(first + CHUNK_ROWS)
    }

    /// The units of a chunk, if each of its rows has a position.
    pub fn chunk_len(&self, level: usize, chunk: usize) -> usize {
        self.chunk_rows(chunk)
            .map(|row| self.row_len(level, row))
            .sum()
    }

    /// The units of a level, if each of its rows has a position.
    pub fn level_len(&self, level: usize) -> u64 {
        let mut blocks = 0;
        for (weight, by_class) in self.row_counts.chunks(1 << self.layout.rank()).enumerate() {
            for (class, &rows) in by_class.iter().enumerate() {
                if let Some(group) = self.group(level, weight as u16, class as u8) {
                    blocks += rows * self.groups[group].len() as u64;
                }
            }
        }
        blocks * self.lanes.block_len() as u64
    }

    /// The bit that stands for the position with this word, which must have the plan's class.
    #[inline(always)]
    pub fn locate(&self, word: u64) -> Place {
        let pegs = self.encoder.apply(word);
        debug_assert_eq!(self.class_left_by(pegs), 0);
        let low = pegs & self.layout.low_mask();
        let (row, symmetry) = self.row_of(pegs & self.layout.high_mask());
        let symmetry = &self.symmetries[symmetry];
        let stored = if self.symmetries.len() == 1 {
            pegs
        } else {
            symmetry.image(pegs)
        };
        Place {
            level: usize::from(self.highs[row].weight + self.low_weights[low as usize]),
            row,
            bit: symmetry.place_of_image(low) << self.lanes.index_bits() | self.lanes.lane(stored),
        }
    }

    /// The position that has these bits in the layout.
    pub fn decode(&self, pegs: u64) -> Position {
        Position::from_words(&[self.decode_word(pegs)])
    }

    /// The one word of that position.
    #[inline(always)]
    pub fn decode_word(&self, pegs: u64) -> u64 {
        self.decoder.apply(pegs)
    }

    /// The positions that have `pegs`, and no others, on `holes`.
    pub fn pattern(&self, holes: u64, pegs: u64) -> Pattern {
        Pattern::new(&self.layout, &self.lanes, holes, pegs)
    }

    /// The pattern of one position, if that has the plan's class.
    pub fn exactly(&self, position: Position) -> Option<Pattern> {
        let pegs = self.layout.encode(position);
        let all_holes = lowest_bits(self.layout.size());
        (self.class_left_by(pegs) == 0).then(|| self.pattern(all_holes, pegs))
    }

    /// The positions of the plan's class that have so many pegs.
    pub fn with_pegs(&self, count: usize) -> Vec<Pattern> {
        let all_holes = lowest_bits(self.layout.size());
        let mut patterns = Vec::new();
        for pegs in words_with_popcount(self.layout.size(), count) {
            if self.class_left_by(pegs) == 0 {
                patterns.push(self.pattern(all_holes, pegs));
            }
        }
        patterns
    }

    /// The winning positions of the plan's class.
    pub fn winners(&self, goal: Goal) -> Vec<Pattern> {
        match goal {
            Goal::Any => self
                .layout
                .holes()
                .filter_map(|hole| self.exactly(hole.into()))
                .collect(),
            Goal::Exact(position) => self.exactly(position).into_iter().collect(),
            Goal::Reach(holes) => {
                let pegs = self.layout.encode(holes);
                vec![self.pattern(pegs, pegs)]
            }
        }
    }
}
