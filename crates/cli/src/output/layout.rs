//! Fits styled text to a width: paragraphs, tables, and drawings side by side.

use std::mem;

use super::style::{STRONG, paint, shown_width};

/// The spaces between two panels.
const GAP: usize = 3;
/// A caption may be this wide even above a narrower drawing.
const MIN_CAPTION_WIDTH: usize = 12;

/// A drawing below its caption.
pub struct Panel {
    pub caption: Vec<String>,
    pub drawing: Vec<String>,
}

impl Panel {
    /// A panel whose caption is broken after a dash, a comma or a space to fit the drawing.
    pub fn new(caption: &str, drawing: Vec<String>) -> Self {
        let drawing_width = drawing.first().map_or(0, |line| shown_width(line));
        let width = drawing_width.max(MIN_CAPTION_WIDTH);
        let mut lines = Vec::new();
        let mut line = String::new();
        for part in caption.split_inclusive(['-', ' ', ',']) {
            if shown_width(&line) + shown_width(part.trim_end()) > width {
                lines.push(mem::take(&mut line));
            }
            line += part;
        }
        lines.push(line);
        Self {
            caption: lines,
            drawing,
        }
    }

    /// A panel whose caption stays on one line.
    pub fn named(name: &str, drawing: Vec<String>) -> Self {
        Self {
            caption: vec![name.into()],
            drawing,
        }
    }

    fn width(&self) -> usize {
        let lines = self.caption.iter().chain(&self.drawing);
        lines.map(|line| shown_width(line)).max().unwrap_or(0)
    }
}

/// Panels side by side, in as many rows as it takes to fit `width`.
pub fn side_by_side(panels: &[Panel], width: usize) -> Vec<String> {
    let pitch = panels.iter().map(Panel::width).max().unwrap_or(0) + GAP;
    // The last panel of a row needs no gap after it.
    let panels_per_row = (width.saturating_add(GAP) / pitch).max(1);
    let mut lines = Vec::new();
    for row in panels.chunks(panels_per_row) {
        if !lines.is_empty() {
            lines.push(String::new());
        }
        let captions: Vec<_> = row.iter().map(|panel| &panel.caption).collect();
        let drawings: Vec<_> = row.iter().map(|panel| &panel.drawing).collect();
        lines.extend(join_blocks(&captions, pitch));
        lines.extend(join_blocks(&drawings, pitch));
    }
    lines
}

/// Sets blocks of lines beside each other, each `pitch` columns after the one before.
fn join_blocks(blocks: &[&Vec<String>], pitch: usize) -> Vec<String> {
    let height = blocks.iter().map(|block| block.len()).max().unwrap_or(0);
    let mut lines = vec![String::new(); height];
    for (index, line) in lines.iter_mut().enumerate() {
        for block in blocks {
            let part = block.get(index).map_or("", String::as_str);
            line.push_str(part);
            line.push_str(&padding(part, pitch));
        }
    }
    lines
}

/// Breaks a text at its spaces into lines of at most `width`. Each word keeps a space after it.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    let mut line_width = 0;
    for word in text.split(' ') {
        let word_width = shown_width(word);
        if line_width > 0 && line_width + word_width > width {
            lines.push(mem::take(&mut line));
            line_width = 0;
        }
        line.push_str(word);
        line.push(' ');
        line_width += word_width + 1;
    }
    lines.push(line);
    lines
}

/// A table with each cell set to the right of its column. The first row is the heading.
pub fn columns<const N: usize>(rows: &[[String; N]]) -> Vec<String> {
    let mut widths = [0; N];
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = shown_width(cell).max(*width);
        }
    }
    let mut lines = Vec::new();
    for row in rows {
        let cells = row.iter().zip(widths);
        let cells: Vec<String> = cells
            .map(|(cell, width)| align_right(cell, width))
            .collect();
        lines.push(cells.join("  "));
    }
    if let Some(heading) = lines.first_mut() {
        *heading = paint(STRONG, &heading);
    }
    lines
}

pub fn align_right(text: &str, width: usize) -> String {
    padding(text, width) + text
}

/// The spaces that a text lacks to be `width` columns wide.
fn padding(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(shown_width(text)))
}
