//! Boards, which give out the holes, positions and jumps that belong to them.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use pegsol_api::{ProblemSpec, text};
use pegsol_notation::text::quote;
use pegsol_notation::{graph6, read_holes};
use pegsol_rules::{
    self as rules, BoardError, Cell, JumpName, MAX_HOLES, MAX_LINES, Name, Network,
};

use super::hole::Hole;
use super::jump::Jump;
use super::lattice::Lattice;
use super::position::Position;
use crate::error::Error;

/// Up to 1,024 holes, and the lines of three along which pegs jump. Cloning is cheap.
///
/// It is parsed from the text of any [`Problem`](crate::Problem), whose start and goal are dropped.
///
/// ```
/// use pegsol::Board;
///
/// let board: Board = "english".parse()?;
/// let centre = board.hole("d4")?;
/// assert_eq!((centre.index(), board.coordinates(centre)), (16, Some((3, 3))));
/// assert_eq!(board.legal_jumps(board.complement(centre.into())).count(), 4);
/// # Ok::<(), pegsol::Error>(())
/// ```
#[derive(Clone)]
pub struct Board(Arc<Parts>);

struct Parts {
    rules: rules::Board,
    names: OnceLock<Vec<String>>,
    jumps: OnceLock<Vec<Jump>>,
}

impl Board {
    pub(crate) fn new(rules: rules::Board) -> Self {
        Self(Arc::new(Parts {
            rules,
            names: OnceLock::new(),
            jumps: OnceLock::new(),
        }))
    }

    /// The board with a hole at each column and row. It is moved so that the least of each is 0.
    ///
    /// # Errors
    ///
    /// Fails if there are no holes or too many, or if they span more than 1,024 columns or rows.
    pub fn from_cells(
        lattice: Lattice,
        cells: impl IntoIterator<Item = (i32, i32)>,
    ) -> Result<Self, Error> {
        let cells = cells
            .into_iter()
            .map(|(column, row)| Cell::new(column, row));
        let board = rules::Board::new(lattice.to_rules(), cells);
        board.map(Self::new).map_err(Error::bad_input)
    }

    /// The board of a graph, on which every path of two edges is a line. Its holes are given by
    /// their indices, and named `v0`, `v1` and so on.
    ///
    /// # Errors
    ///
    /// Fails if an edge is a loop or has a hole that is not there, or if the board is too large.
    pub fn from_edges(
        holes: usize,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, Error> {
        let edges = edges.into_iter().map(|(one, other)| [one, other]);
        Self::from_links(holes, edges, Network::of_edges)
    }

    /// The same for a board with just these lines of three, each with its middle hole second.
    ///
    /// # Errors
    ///
    /// Fails if a line has a hole twice or one that is not there, or if the board is too large.
    pub fn from_lines(
        holes: usize,
        lines: impl IntoIterator<Item = [usize; 3]>,
    ) -> Result<Self, Error> {
        Self::from_links(holes, lines, Network::of_lines)
    }

    fn from_links<const N: usize>(
        holes: usize,
        links: impl IntoIterator<Item = [usize; N]>,
        network_of: impl Fn(&[[Name; N]], &[Name]) -> Result<Network, BoardError>,
    ) -> Result<Self, Error> {
        if holes > MAX_HOLES {
            return Err(Error::bad_input(BoardError::TooManyHoles));
        }
        let names: Vec<Name> = (0..holes).map(graph6::vertex).collect();
        let mut named_links = Vec::new();
        for link in links {
            if let Some(index) = link.into_iter().find(|&index| index >= holes) {
                let message = format!("there is no hole {index} among {holes}, counted from 0");
                return Err(Error::bad_input(message));
            }
            // A link may be given in both directions.
            if named_links.len() == 2 * MAX_LINES {
                return Err(Error::bad_input(BoardError::TooManyLines));
            }
            named_links.push(link.map(|index| names[index]));
        }
        let network = network_of(&named_links, &names).map_err(Error::bad_input)?;
        Ok(Self::new(rules::Board::of_network(network)))
    }

    /// Its lattice, unless it is given by its lines or edges.
    pub fn lattice(&self) -> Option<Lattice> {
        self.rules().lattice().map(Lattice::new)
    }

    /// Its holes, in reading order.
    pub fn holes(
        &self,
    ) -> impl DoubleEndedIterator<Item = Hole> + ExactSizeIterator + Clone + use<> {
        self.rules().holes().map(Hole)
    }

    /// The hole with this name, such as `d4`.
    ///
    /// # Errors
    ///
    /// Fails if the text names no hole of the board, or several.
    pub fn hole(&self, name: &str) -> Result<Hole, Error> {
        match Vec::from_iter(self.position(name)?.iter())[..] {
            [hole] => Ok(hole),
            _ => Err(Error::bad_input(format!("{} is not one hole", quote(name)))),
        }
    }

    /// The name of a hole, unless it is none of this board's.
    pub fn name(&self, hole: Hole) -> Option<&str> {
        let name_all = || {
            let names = self.rules().names(self.rules().full());
            names.iter().map(Name::to_string).collect()
        };
        let names = self.0.names.get_or_init(name_all);
        names.get(hole.index()).map(String::as_str)
    }

    /// The column and row of a hole, from 0 at the top left. There are none for a hole of another
    /// board, or on a board that is given by its lines alone.
    pub fn coordinates(&self, hole: Hole) -> Option<(usize, usize)> {
        if hole.index() >= self.rules().size() || !self.rules().has_coordinates() {
            return None;
        }
        let cell = self.rules().cell(hole.0);
        Some((cell.column as usize, cell.row as usize))
    }

    /// The position with pegs on some holes, such as `c3,e5`.
    ///
    /// # Errors
    ///
    /// Fails if the text is no list of this board's holes.
    pub fn position(&self, holes: &str) -> Result<Position, Error> {
        let found = read_holes(holes, self.rules()).map_err(Error::bad_input)?;
        Ok(Position(found.holes))
    }

    /// The position with a peg on every hole.
    pub fn full(&self) -> Position {
        Position(self.rules().full())
    }

    /// `position` with its pegs and empty holes swapped.
    pub fn complement(&self, position: Position) -> Position {
        Position(self.rules().complement(position.0))
    }

    /// Every jump that the board has room for, in the order of their holes.
    #[inline]
    pub fn jumps(&self) -> &[Jump] {
        self.0.jumps.get_or_init(|| {
            let jumps = self.rules().jumps().iter();
            jumps.map(|&jump| Jump::new(self.rules(), jump)).collect()
        })
    }

    /// The jump that is displayed as this text, such as `d2-d4`. For other notations, see
    /// [`Problem::read_moves`](crate::Problem::read_moves).
    ///
    /// # Errors
    ///
    /// Fails if the text is not one jump that the board has room for.
    pub fn jump(&self, text: &str) -> Result<Jump, Error> {
        let no_jump = |cause: &dyn fmt::Display| {
            Error::bad_input(format!("{} is no jump: {cause}", quote(text)))
        };
        let name = |word: &str| Name::new(word.trim().trim_matches(['(', ')']));
        let name = match Vec::from_iter(text.splitn(4, '-').map(name))[..] {
            [Some(from), Some(to)] => JumpName::new(from, to, None),
            [Some(from), Some(over), Some(to)] if text.contains('(') => {
                JumpName::new(from, to, Some(over))
            }
            _ => return Err(no_jump(&"write its two ends, such as d2-d4")),
        };
        let named = self.rules().jumps_named(name);
        match named.map_err(|illegal| no_jump(&illegal))?[..] {
            [jump] => Ok(Jump::new(self.rules(), jump)),
            _ => Err(no_jump(&rules::Illegal::Ambiguous)),
        }
    }

    /// The jumps that can be played in `position`, in the order of [`Board::jumps`].
    ///
    /// Only the board's first call allocates. The iterator has its own copy of the position, so a
    /// search can play and undo each jump as it comes.
    #[inline]
    pub fn legal_jumps(&self, position: Position) -> impl Iterator<Item = Jump> + Clone {
        let is_legal = move |jump: &&Jump| jump.holes.is_legal(&position.0);
        self.jumps().iter().filter(is_legal).copied()
    }

    /// A position in characters, with the names of the rows and columns.
    pub fn draw(&self, position: Position) -> String {
        text::draw_position(self.rules(), position.0)
    }

    #[inline]
    pub(crate) fn rules(&self) -> &rules::Board {
        &self.0.rules
    }

    /// The public form of some of the rules' jumps.
    pub(crate) fn wrap_jumps(&self, jumps: &[rules::Jump]) -> Vec<Jump> {
        let wrap = |&jump| Jump::new(self.rules(), jump);
        jumps.iter().map(wrap).collect()
    }

    /// The jump that an answer names.
    pub(crate) fn jump_named(&self, name: JumpName) -> Jump {
        let named = self.rules().jumps_named(name);
        Jump::new(self.rules(), named.expect("the jump is on the board")[0])
    }

    pub(crate) fn jumps_named(&self, names: &[JumpName]) -> Vec<Jump> {
        names.iter().map(|&name| self.jump_named(name)).collect()
    }

    /// The holes that an answer names.
    pub(crate) fn holes_named(&self, names: &[Name]) -> Position {
        let hole = |&name| self.rules().hole_named(name);
        Position(names.iter().filter_map(hole).collect())
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let parsed = ProblemSpec::new(text).read().map_err(Error::of_input)?;
        Ok(Self::new(parsed.problem.board().clone()))
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.rules() == other.rules()
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.rules().hash(state);
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules().fmt(f)
    }
}
