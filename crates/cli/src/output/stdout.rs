//! Standard output: lines, paragraphs, drawings and JSON.

use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};

use anstream::adapter::strip_str;
use anstream::{AutoStream, ColorChoice};
use pegsol_api::Stop;
use serde::Serialize;

use super::layout::{Panel, side_by_side, wrap};
use super::messages;
use super::style::{FAINT, paint};

/// The width that is assumed where there is no terminal.
const DEFAULT_WIDTH: usize = 80;
/// Longer lines of prose are hard to read, however wide the terminal is.
const MAX_PARAGRAPH_WIDTH: usize = 100;

pub struct Out {
    writer: BufWriter<Stdout>,
    has_colour: bool,
}

impl Out {
    pub fn new() -> Self {
        // Making the stream also turns on the colours of a Windows console.
        let choice = AutoStream::auto(io::stdout()).current_choice();
        Self {
            writer: BufWriter::new(io::stdout()),
            has_colour: matches!(choice, ColorChoice::AlwaysAnsi),
        }
    }

    pub fn line(&mut self, text: impl Display) -> io::Result<()> {
        let mut text = text.to_string();
        if !self.has_colour {
            text = strip_str(&text).to_string();
        }
        writeln!(self.writer, "{}", text.trim_end())
    }

    pub fn blank_line(&mut self) -> io::Result<()> {
        writeln!(self.writer)
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
        for line in lines {
            self.line(line)?;
        }
        Ok(())
    }

    /// The lines of a text, broken at its spaces to fit.
    fn wrap(&self, text: &str) -> Vec<String> {
        wrap(text, width().min(MAX_PARAGRAPH_WIDTH))
    }

    /// Writes a text, broken at its spaces to fit.
    pub fn paragraph(&mut self, text: &str) -> io::Result<()> {
        self.lines(self.wrap(text))
    }

    /// Writes a blank line, and then a paragraph.
    pub fn next_paragraph(&mut self, text: &str) -> io::Result<()> {
        self.blank_line()?;
        self.paragraph(text)
    }

    /// Writes what the marks of the next drawings mean, and a blank line.
    pub fn legend(&mut self, text: &str) -> io::Result<()> {
        for line in self.wrap(text) {
            self.line(paint(FAINT, line))?;
        }
        self.blank_line()
    }

    /// Writes drawings side by side, in as many rows as it takes.
    pub fn panels(&mut self, panels: &[Panel]) -> io::Result<()> {
        self.lines(side_by_side(panels, width()))
    }

    /// Says that an answer is not complete, if a limit has cut it short.
    pub fn tell_if_stopped(&mut self, stop: Option<Stop>) -> io::Result<()> {
        match stop {
            Some(stop) => self.paragraph(&messages::stopped("Not complete", stop)),
            None => Ok(()),
        }
    }

    /// Writes one JSON document on a line.
    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.writer, value)?;
        writeln!(self.writer)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// The columns that a line may take.
fn width() -> usize {
    if let Ok(columns) = env::var("COLUMNS")
        && let Ok(width) = columns.parse()
    {
        return width;
    }
    match terminal_size::terminal_size_of(io::stdout()) {
        Some((width, _)) => width.0.into(),
        None => DEFAULT_WIDTH,
    }
}
