//! What a caller asks to have drawn: a sheet of words and captioned boards.

use pegsol_notation::Naming;
use pegsol_rules::{Jump, Position};

/// The colour of a mark. Its text must tell as much, for those who print in grey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Tint {
    None,
    Warm,
    Cool,
    Green,
}

/// A letter or a number on a hole.
#[derive(Clone, Debug)]
pub struct Mark {
    /// What it says. A hole whose mark is empty is drawn as usual.
    pub text: String,
    /// Its colour.
    pub tint: Tint,
}

/// One drawing of the board.
#[derive(Clone, Debug, Default)]
pub struct Panel {
    /// The lines below it.
    pub caption: Vec<String>,
    /// The pegs.
    pub pegs: Position,
    /// The jumps to be played from there, drawn as arrows.
    pub jumps: Vec<Jump>,
    /// Holes to point out, such as those of the goal.
    pub ringed: Position,
    /// A mark for each hole, or none at all.
    pub marks: Vec<Mark>,
    /// The lines to write on, below the caption.
    pub ruled_lines: usize,
}

/// A part of a sheet, as wide as the page.
#[derive(Clone, Debug)]
pub enum Block {
    /// A title of the pages that follow. It begins a new one.
    Chapter(String),
    /// Some sentences, which are broken into lines.
    Paragraph(String),
    /// Lines for a pupil's name and the date.
    NameLine,
    /// The picture of the rule: three holes before a jump, and after it.
    JumpRule,
    /// Panels, in rows.
    Panels(Vec<Panel>),
}

/// Words, and panels of one board.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// The board, and the names of its holes.
    pub naming: Naming,
    /// What stands at the top.
    pub title: Option<String>,
    /// Its parts, from top to bottom.
    pub blocks: Vec<Block>,
    /// Whether it is printed smaller, if that gets it on one page.
    pub prefers_one_page: bool,
}

impl Sheet {
    /// One with nothing but a title and panels.
    pub fn of_panels(naming: &Naming, title: Option<String>, panels: Vec<Panel>) -> Self {
        Self {
            naming: naming.clone(),
            title,
            blocks: vec![Block::Panels(panels)],
            prefers_one_page: false,
        }
    }

    /// What a screen reader, or a list of documents, calls it.
    pub(crate) fn name(&self) -> &str {
        self.title.as_deref().unwrap_or("Peg solitaire")
    }

    /// The panels of each block that has some.
    pub(crate) fn groups(&self) -> impl Iterator<Item = &[Panel]> {
        self.blocks.iter().filter_map(|block| match block {
            Block::Panels(panels) => Some(panels.as_slice()),
            _ => None,
        })
    }

    /// All its panels.
    pub(crate) fn panels(&self) -> impl Iterator<Item = &Panel> {
        self.groups().flatten()
    }

    /// The number of panels in the largest block.
    pub(crate) fn most_panels(&self) -> usize {
        self.groups().map(<[Panel]>::len).max().unwrap_or(0).max(1)
    }

    /// Whether it has more than a title and panels.
    pub(crate) fn has_words(&self) -> bool {
        self.groups().count() < self.blocks.len()
    }
}
