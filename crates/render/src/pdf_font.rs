//! Embeds in a PDF those glyphs of the built-in font that its pages use.
//!
//! The font is a composite one, whose codes are the two-byte numbers of the glyphs. A map from those
//! back to characters lets a reader search and copy the text. See ISO 32000-1, sections 9.7 to 9.10.

use std::collections::BTreeMap;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::GlyphId;

use crate::error::Error;
use crate::font::{self, FONT};

/// The six capitals mark it as a subset.
const FONT_NAME: Name = Name(b"PEGSOL+DejaVuSans");
const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};
/// A PDF must state the thickness of upright stems, though only a font that is not embedded needs it.
const STEM_WIDTH: f32 = 90.0;
/// The usual balance of speed and size, from 0 to 10.
const COMPRESSION_LEVEL: u8 = 6;

/// The glyphs that have been used so far.
#[derive(Default)]
pub struct Subset {
    remapper: GlyphRemapper,
    /// The character of each glyph, by its number in the subset.
    characters: BTreeMap<u16, char>,
}

impl Subset {
    /// The codes that show a text.
    pub fn encode(&mut self, text: &str) -> Result<Vec<u8>, Error> {
        let mut codes = Vec::new();
        for character in text.chars() {
            let glyph = FONT
                .glyph_index(character)
                .ok_or(Error::NoGlyph(character))?;
            let code = self.remapper.remap(glyph.0);
            self.characters.insert(code, character);
            codes.extend(code.to_be_bytes());
        }
        Ok(codes)
    }

    /// Writes the font as the object `id`, with the objects that it needs.
    pub fn embed(&self, pdf: &mut Pdf, id: Ref, next_id: &mut Ref) -> Result<(), Error> {
        let [glyphs, descriptor, file, to_unicode] = [(); 4].map(|()| next_id.bump());
        pdf.type0_font(id)
            .base_font(FONT_NAME)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(to_unicode);

        let advance = |glyph| FONT.glyph_hor_advance(GlyphId(glyph)).unwrap_or(0);
        let widths = self
            .remapper
            .remapped_gids()
            .map(|glyph| thousandths(advance(glyph)));
        let mut glyph_font = pdf.cid_font(glyphs);
        glyph_font
            .subtype(CidFontType::Type2)
            .base_font(FONT_NAME)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"));
        glyph_font.widths().consecutive(0, widths);
        glyph_font.finish();

        let bounds = FONT.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(thousandths);
        pdf.font_descriptor(descriptor)
            .name(FONT_NAME)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(thousandths(FONT.ascender()))
            .descent(thousandths(FONT.descender()))
            .cap_height(thousandths(
                FONT.capital_height().unwrap_or(FONT.ascender()),
            ))
            .stem_v(STEM_WIDTH)
            .font_file2(file);

        let subset = subsetter::subset(font::file(), 0, &self.remapper).map_err(Error::encoding)?;
        pdf.stream(file, &compressed(&subset))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), subset.len() as i32);

        let mut characters = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&code, &character) in &self.characters {
            characters.pair(code, character);
        }
        pdf.cmap(to_unicode, &characters.finish());
        Ok(())
    }
}

/// The data of a stream with the filter `FlateDecode`.
pub fn compressed(bytes: &[u8]) -> Vec<u8> {
    compress_to_vec_zlib(bytes, COMPRESSION_LEVEL)
}

/// A length in the font's units, as a PDF measures it: in thousandths of the font's size.
fn thousandths(length: impl Into<f32>) -> f32 {
    1000.0 * length.into() / f32::from(FONT.units_per_em())
}
