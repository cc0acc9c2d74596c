//! A board is holes and lines of three. A lattice is one way to make them, and a network the other.
//!
//! The holes are numbered in the order of their names, so that a position can be a set of bits. On
//! a lattice that is reading order. What follows from the lines is computed on first use.
//!
//! ```text
//!     a b c
//!   1   o          0
//!   2 o o o      1 2 3       The cell b2 is hole 2.
//!   3   o          4
//! ```

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use crate::automorphisms;
use crate::board_error::{BoardError, MAX_SPAN};
use crate::cell::Cell;
use crate::class::{self, Class};
use crate::jump::Jump;
use crate::lattice::Lattice;
use crate::name::{JumpName, Name};
use crate::network::Network;
use crate::position::{Hole, MAX_HOLES, Position};
use crate::symmetry::{self, Group, Symmetry};

/// Holes, and the lines along which pegs jump. Cloning is cheap.
#[derive(Clone)]
pub struct Board(Arc<Geometry>);

struct Geometry {
    kind: Kind,
    /// The cell of each hole. On a lattice they are sorted, so a binary search finds a cell's hole.
    cells: Vec<Cell>,
    lattice_jumps: OnceLock<Vec<Jump>>,
    /// The class of a single peg on each hole.
    classes: OnceLock<Vec<Class>>,
    group: OnceLock<Group>,
    symmetries: OnceLock<Vec<Symmetry>>,
}

#[derive(Clone, PartialEq, Eq)]
enum Kind {
    Lattice(Lattice),
    Network {
        network: Network,
        has_coordinates: bool,
    },
}

impl Board {
    /// The board of these cells, moved so that `a1` is the top left of their bounding box.
    ///
    /// Hole `i` is the `i`-th distinct cell in reading order.
    pub fn new(
        lattice: Lattice,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, BoardError> {
        // One cell past the limit is enough to refuse a list, however long it is.
        let mut cells: Vec<Cell> = cells.into_iter().take(MAX_HOLES + 1).collect();
        if cells.len() > MAX_HOLES {
            return Err(BoardError::TooManyHoles);
        }
        cells.sort_unstable();
        cells.dedup();
        Ok(Self::of(Kind::Lattice(lattice), moved_to_corner(cells)?))
    }

    /// The board of a network. It has no coordinates, and so its cells are just one row.
    pub fn of_network(network: Network) -> Self {
        let columns = 0..network.names().len() as i32;
        let cells = columns.map(|column| Cell::new(column, 0)).collect();
        Self::of(
            Kind::Network {
                network,
                has_coordinates: false,
            },
            cells,
        )
    }

    /// This network, to be drawn with each hole on its cell.
    ///
    /// # Panics
    ///
    /// Panics if it is no network, or if there is not one cell for each hole.
    pub fn with_coordinates(&self, cells: Vec<Cell>) -> Result<Self, BoardError> {
        let network = self.network().expect("a lattice has its own cells").clone();
        assert_eq!(cells.len(), self.size());
        if (1..cells.len()).any(|index| cells[..index].contains(&cells[index])) {
            return Err(BoardError::SharedCell);
        }
        Ok(Self::of(
            Kind::Network {
                network,
                has_coordinates: true,
            },
            moved_to_corner(cells)?,
        ))
    }

    fn of(kind: Kind, cells: Vec<Cell>) -> Self {
        Self(Arc::new(Geometry {
            kind,
            cells,
            lattice_jumps: OnceLock::new(),
            classes: OnceLock::new(),
            group: OnceLock::new(),
            symmetries: OnceLock::new(),
        }))
    }

    /// A board with these holes and the jumps of another lattice, unless this is a network.
    pub fn with_lattice(&self, lattice: Lattice) -> Option<Self> {
        self.lattice()?;
        Some(Self::of(Kind::Lattice(lattice), self.0.cells.clone()))
    }

    /// Whether both boards are the same cells, each on some lattice.
    pub fn has_cells_of(&self, other: &Self) -> bool {
        self.lattice().is_some() && other.lattice().is_some() && self.0.cells == other.0.cells
    }

    /// The lattice that gives the directions of the jumps, unless the board is a network.
    #[inline]
    pub fn lattice(&self) -> Option<Lattice> {
        match self.0.kind {
            Kind::Lattice(lattice) => Some(lattice),
            Kind::Network { .. } => None,
        }
    }

    /// The network, unless the board is on a lattice.
    #[inline]
    pub fn network(&self) -> Option<&Network> {
        match &self.0.kind {
            Kind::Lattice(_) => None,
            Kind::Network { network, .. } => Some(network),
        }
    }

    /// Whether its cells show how to draw it.
    pub fn has_coordinates(&self) -> bool {
        !matches!(
            self.0.kind,
            Kind::Network {
                has_coordinates: false,
                ..
            }
        )
    }

    /// The number of holes.
    #[inline]
    pub fn size(&self) -> usize {
        self.0.cells.len()
    }

    /// The number of columns in the bounding box.
    pub fn width(&self) -> i32 {
        let cells = self.0.cells.iter();
        cells.map(|cell| cell.column + 1).max().unwrap_or(0)
    }

    /// The number of rows in the bounding box.
    pub fn height(&self) -> i32 {
        let cells = self.0.cells.iter();
        cells.map(|cell| cell.row + 1).max().unwrap_or(0)
    }

    /// All holes, in order.
    #[inline]
    pub fn holes(
        &self,
    ) -> impl DoubleEndedIterator<Item = Hole> + ExactSizeIterator + Clone + use<> {
        (0..self.size()).map(Hole::new)
    }

    /// The position with a peg in every hole.
    #[inline]
    pub fn full(&self) -> Position {
        self.holes().collect()
    }

    /// `position` with pegs and empty holes swapped.
    #[inline]
    pub fn complement(&self, position: Position) -> Position {
        self.full() - position
    }

    /// The cell of a hole. In a network it serves only for drawing.
    #[inline]
    pub fn cell(&self, hole: Hole) -> Cell {
        self.0.cells[hole.index()]
    }

    /// The cells of a set of holes, in the order of the holes.
    pub fn cells(&self, holes: Position) -> Vec<Cell> {
        holes.iter().map(|hole| self.cell(hole)).collect()
    }

    /// The hole at a cell of the lattice, if there is one.
    #[inline]
    pub fn hole(&self, cell: Cell) -> Option<Hole> {
        self.lattice()?;
        self.0.cells.binary_search(&cell).ok().map(Hole::new)
    }

    /// The name of a hole.
    #[inline]
    pub fn name(&self, hole: Hole) -> Name {
        match self.network() {
            Some(network) => network.names()[hole.index()],
            None => self.cell(hole).into(),
        }
    }

    /// The names of a set of holes, in order.
    pub fn names(&self, holes: Position) -> Vec<Name> {
        holes.iter().map(|hole| self.name(hole)).collect()
    }

    /// The hole that has this name, if there is one.
    #[inline]
    pub fn hole_named(&self, name: Name) -> Option<Hole> {
        match self.network() {
            Some(network) => network.hole(name),
            None => self.hole(name.cell()?),
        }
    }

    /// The name of a jump, which no other jump has.
    #[inline]
    pub fn jump_name(&self, jump: Jump) -> JumpName {
        let mut name = JumpName::new(self.name(jump.from), self.name(jump.to), None);
        if self.network().is_some() {
            let mut others = self.jumps_from(jump.from).iter();
            name.over = Some(self.name(jump.over));
            name.shows_over = others.any(|other| other.to == jump.to && other.over != jump.over);
        }
        name
    }

    /// The name of each jump.
    pub fn jump_names(&self, jumps: &[Jump]) -> Vec<JumpName> {
        jumps.iter().map(|&jump| self.jump_name(jump)).collect()
    }

    /// The holes one step from `hole`.
    pub fn neighbours(&self, hole: Hole) -> impl Iterator<Item = Hole> {
        let steps = self.lattice().into_iter().flat_map(Lattice::steps);
        let on_lattice = steps.filter_map(move |step| self.hole(self.cell(hole).step(step, 1)));
        let in_network = self
            .network()
            .map_or(&[][..], |network| network.neighbours(hole));
        on_lattice.chain(in_network.iter().copied())
    }

    /// Each two neighbours, the earlier first.
    pub fn links(&self) -> impl Iterator<Item = [Hole; 2]> {
        let pairs = self
            .holes()
            .flat_map(|hole| self.neighbours(hole).map(move |other| [hole, other]));
        pairs.filter(|[hole, other]| hole < other)
    }

    /// The number of lines that pass over a hole which is far from any edge.
    pub fn lines_over_inner_hole(&self) -> usize {
        if let Some(lattice) = self.lattice() {
            return lattice.axes().len();
        }
        let mut lines_over = vec![0; self.size()];
        for line in self.lines() {
            lines_over[line.over.index()] += 1;
        }
        lines_over.into_iter().max().unwrap_or(0)
    }

    /// Every jump that the board has room for, in sorted order.
    #[inline]
    pub fn jumps(&self) -> &[Jump] {
        match &self.0.kind {
            &Kind::Lattice(lattice) => self
                .0
                .lattice_jumps
                .get_or_init(|| self.find_jumps(lattice)),
            Kind::Network { network, .. } => network.jumps(),
        }
    }

    fn find_jumps(&self, lattice: Lattice) -> Vec<Jump> {
        let mut jumps = Vec::new();
        for from in self.holes() {
            let cell = self.cell(from);
            for step in lattice.steps() {
                if let Some(over) = self.hole(cell.step(step, 1))
                    && let Some(to) = self.hole(cell.step(step, 2))
                {
                    jumps.push(Jump { from, over, to });
                }
            }
        }
        jumps.sort_unstable();
        jumps
    }

    /// The jumps that start on a hole, in sorted order.
    pub fn jumps_from(&self, hole: Hole) -> &[Jump] {
        let jumps = self.jumps();
        let first = jumps.partition_point(|jump| jump.from < hole);
        let end = jumps.partition_point(|jump| jump.from <= hole);
        &jumps[first..end]
    }

    /// The lines of three holes. Each is given as the jump along it that goes to the later hole.
    #[inline]
    pub fn lines(&self) -> impl Iterator<Item = Jump> {
        self.jumps()
            .iter()
            .copied()
            .filter(|jump| jump.from < jump.to)
    }

    /// The jumps that can be played in `position`, in sorted order.
    #[inline]
    pub fn legal_jumps(&self, position: Position) -> impl Iterator<Item = Jump> {
        self.jumps()
            .iter()
            .copied()
            .filter(move |jump| jump.is_legal(&position))
    }

    /// The class of `position`, which no jump changes.
    pub fn class(&self, position: Position) -> Class {
        let hole_classes = self
            .0
            .classes
            .get_or_init(|| class::of_each_hole(self.holes(), self.lines()));
        let mut class = Class::default();
        for hole in position.iter() {
            class = class ^ hole_classes[hole.index()];
        }
        class
    }

    /// The group of its symmetries: the rotations and reflections of a lattice, or the
    /// automorphisms of a network.
    pub fn group(&self) -> &Group {
        self.0.group.get_or_init(|| match self.lattice() {
            Some(lattice) => Group::new(self.size(), symmetry::all(lattice, &self.0.cells), true),
            None => automorphisms::group(self.size(), self.jumps(), &[]),
        })
    }

    /// The symmetries that searches use. They are a group, and the identity comes first.
    ///
    /// On a lattice they are all that there are. A network may have more.
    #[inline]
    pub fn symmetries(&self) -> &[Symmetry] {
        self.0.symmetries.get_or_init(|| match self.lattice() {
            Some(lattice) => symmetry::all(lattice, &self.0.cells),
            None => self.group().small_subgroup(),
        })
    }

    /// The rotation of the lattice by 180 degrees, if it maps the board onto itself.
    pub fn half_turn(&self) -> Option<Symmetry> {
        symmetry::half_turn(self.lattice()?, &self.0.cells)
    }
}

/// Moves cells so that `a1` is the top left of their bounding box.
fn moved_to_corner(mut cells: Vec<Cell>) -> Result<Vec<Cell>, BoardError> {
    let left = cells
        .iter()
        .map(|cell| cell.column)
        .min()
        .ok_or(BoardError::NoHoles)?;
    let top = cells
        .iter()
        .map(|cell| cell.row)
        .min()
        .ok_or(BoardError::NoHoles)?;
    for cell in &mut cells {
        let distance = cell.column.abs_diff(left).max(cell.row.abs_diff(top));
        if distance >= MAX_SPAN as u32 {
            return Err(BoardError::TooWide);
        }
        *cell = Cell::new(cell.column - left, cell.row - top);
    }
    Ok(cells)
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.0.cells == other.0.cells && self.0.kind == other.0.kind)
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.lattice(), &self.0.cells, self.jumps()).hash(state);
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.names(self.full());
        match self.lattice() {
            Some(lattice) => write!(f, "{lattice} board {names:?}"),
            None => {
                let lines = self
                    .lines()
                    .map(|line| line.holes().map(|hole| self.name(hole)));
                write!(
                    f,
                    "network {names:?} with lines {:?}",
                    Vec::from_iter(lines)
                )
            }
        }
    }
}
