//! Measures text, and breaks it into lines.

/// A guess at a character's width in a font that is not known, as a share of the font's size.
pub const CHARACTER_WIDTH: f64 = 0.62;

/// The width of a text, as a multiple of the font's size.
fn width(text: &str) -> f64 {
    #[cfg(feature = "raster")]
    if let Some(width) = crate::font::width(text) {
        return width;
    }
    CHARACTER_WIDTH * text.chars().count() as f64
}

/// Breaks a text at its spaces, into lines that are at most `max_width` times the font's size.
pub fn wrap(text: &str, max_width: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if width(line) + width(" ") + width(word) <= max_width => {
                line.push(' ');
                line.push_str(word);
            }
            // Of two spaces in a row, neither is kept at a break.
            Some(_) if word.is_empty() => {}
            _ => lines.push(word.into()),
        }
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}
