//! Reads a graph in nauty's format graph6, as `graph6:CODE`.
//!
//! Each character from `?` to `~` holds six bits. The first gives the number of vertices; if that is
//! above 62, it is a `~` and the next three do. The other bits say of each pair of vertices whether
//! it is an edge, in the order 01, 02, 12, 03, 13, 23 and so on. The facts are those of
//! `formats.txt`, which comes with nauty.

use pegsol_rules::{Board, BoardError, Cell, Goal, Hole, MAX_HOLES, Name, Network, Problem};

use crate::board_names::named_problem;
use crate::error::{Error, Fault};
use crate::pasted::is_row_of_usual_marks;

/// What marks a text as a graph: our own prefix, and the header that `geng -h` writes.
const PREFIXES: [&str; 2] = ["graph6:", ">>graph6<<"];

const BITS_PER_CHARACTER: usize = 6;
const ZERO: u8 = b'?';
/// This value stands before a size of three characters.
const LONG_SIZE: u8 = 63;

/// The code after the prefix, if `text` is one line that has it.
pub(crate) fn find(text: &str) -> Option<&str> {
    let line = text.trim();
    let has_prefix = |prefix: &&str| {
        line.get(..prefix.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(prefix))
    };
    let prefix = PREFIXES.into_iter().find(has_prefix)?;
    (!line.contains('\n')).then(|| line[prefix.len()..].trim_start())
}

/// Whether a file that begins with this line is a list of bare codes, as `geng` writes.
///
/// A name, or a row such as `HPPPPPP`, may happen to be a code too. It is not taken for one.
pub fn begins_list(line: &str) -> bool {
    let line = line.trim();
    let is_something_else = || named_problem(line).is_ok() || is_row_of_usual_marks(line);
    line.starts_with(PREFIXES[1]) || (Code::read(line).is_ok() && !is_something_else())
}

/// A line of such a list, as the text of a problem.
pub fn with_prefix(line: &str) -> String {
    format!("{}{}", PREFIXES[0], find(line).unwrap_or(line))
}

/// The graph of a code, with `v0` empty and the goal of one peg anywhere.
pub(crate) fn read(code: &str) -> Result<Problem, Error> {
    let code = Code::read(code)?;
    let names: Vec<Name> = (0..code.size).map(vertex).collect();
    let pairs = (0..code.size).flat_map(|later| (0..later).map(move |earlier| [earlier, later]));
    let mut edges = Vec::new();
    for (index, pair) in pairs.enumerate() {
        let bits = code.edges[index / BITS_PER_CHARACTER];
        if bits >> (BITS_PER_CHARACTER - 1 - index % BITS_PER_CHARACTER) & 1 == 1 {
            edges.push(pair.map(|vertex| names[vertex]));
        }
    }
    let board = Board::of_network(Network::of_edges(&edges, &names)?);
    let start = board.complement(Hole::new(0).into());
    Ok(Problem::new(board, start, Goal::Any))
}

/// The name of a vertex. `v0`, `v1` and so on are the names of the cells in the column `v`.
pub fn vertex(number: usize) -> Name {
    Cell::new(i32::from(b'v' - b'a'), number as i32 - 1).into()
}

struct Code {
    size: usize,
    /// Six bits in each.
    edges: Vec<u8>,
}

impl Code {
    fn read(code: &str) -> Result<Self, Error> {
        let bad = |why| Error::from(Fault::BadGraph { why });
        if !code
            .bytes()
            .all(|byte| (ZERO..=ZERO + LONG_SIZE).contains(&byte))
        {
            return Err(bad("it may have only the characters from '?' to '~'"));
        }
        let values: Vec<u8> = code.bytes().map(|byte| byte - ZERO).collect();
        let (size, edges) = match &values[..] {
            [LONG_SIZE, high, middle, low, edges @ ..] => {
                let digits = [*high, *middle, *low].map(usize::from);
                (
                    digits
                        .iter()
                        .fold(0, |size, digit| size << BITS_PER_CHARACTER | digit),
                    edges,
                )
            }
            [size, edges @ ..] => (usize::from(*size), edges),
            [] => return Err(bad("it is empty")),
        };
        if size > MAX_HOLES {
            return Err(BoardError::TooManyHoles.into());
        }
        let pairs = size * size.saturating_sub(1) / 2;
        if edges.len() != pairs.div_ceil(BITS_PER_CHARACTER) {
            return Err(bad(
                "its length does not fit its number of vertices; put it in single quotes",
            ));
        }
        let padding = edges.len() * BITS_PER_CHARACTER - pairs;
        if edges.last().is_some_and(|last| last % (1 << padding) != 0) {
            return Err(bad("it has bits beyond its last pair of vertices"));
        }
        Ok(Self {
            size,
            edges: edges.to_vec(),
        })
    }
}
