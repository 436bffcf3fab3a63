//! The letters that a PDF uses, as a font inside it.

use std::collections::BTreeMap;
use std::io::Write;

use ab_glyph::Font;
use damascene_fonts_inter::INTER_VARIABLE;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::font::{self, FONT};
use crate::WriteError;

/// The name of a part of a font begins with any six capitals.
const NAME: Name = Name(b"BONDES+Inter-Regular");
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// A PDF measures glyphs in thousandths of the text's height.
const UNITS: f32 = 1000.0;

pub struct EmbeddedFont {
    glyphs: GlyphRemapper,
    /// By the number of its glyph in the embedded font.
    letters: BTreeMap<u16, char>,
}

impl Default for EmbeddedFont {
    fn default() -> Self {
        Self { glyphs: GlyphRemapper::new(), letters: BTreeMap::new() }
    }
}

impl EmbeddedFont {
    /// Two bytes for each letter.
    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let glyphs = text.chars().map(|letter| {
            let glyph = self.glyphs.remap(FONT.glyph_id(letter).0);
            self.letters.entry(glyph).or_insert(letter);
            glyph
        });
        glyphs.flat_map(u16::to_be_bytes).collect()
    }

    pub fn write(&self, pdf: &mut Pdf, id: Ref, ids: &mut Ref) -> Result<(), WriteError> {
        let [glyphs_id, descriptor_id, letters_id, file_id] = [(); 4].map(|()| ids.bump());
        pdf.type0_font(id)
            .base_font(NAME)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs_id)
            .to_unicode(letters_id);

        let mut glyphs = pdf.cid_font(glyphs_id);
        glyphs.subtype(CidFontType::Type2).base_font(NAME).system_info(IDENTITY);
        glyphs.font_descriptor(descriptor_id).cid_to_gid_map_predefined(Name(b"Identity"));
        let mut widths = glyphs.widths();
        for (&glyph, &letter) in &self.letters {
            widths.same(glyph, glyph, UNITS * font::advance(letter));
        }
        widths.finish();
        glyphs.finish();

        let [ascent, descent] = [FONT.ascent_unscaled(), FONT.descent_unscaled()]
            .map(|height| UNITS * height / font::units_per_em());
        pdf.font_descriptor(descriptor_id)
            .name(NAME)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(-UNITS, 2.0 * descent, 3.0 * UNITS, 1.5 * ascent))
            .italic_angle(0.0)
            .ascent(ascent)
            .descent(descent)
            .cap_height(0.75 * ascent)
            .stem_v(90.0)
            .font_file2(file_id);

        pdf.cmap(letters_id, &self.letter_map());
        let file =
            subsetter::subset(INTER_VARIABLE, 0, &self.glyphs).map_err(|_| WriteError::Encoding)?;
        pdf.stream(file_id, &deflate(&file)?)
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), file.len() as i32);
        Ok(())
    }

    /// What a viewer needs to search and copy the text.
    fn letter_map(&self) -> Vec<u8> {
        let mut map = UnicodeCmap::new(Name(b"Letters"), IDENTITY);
        for (&glyph, &letter) in &self.letters {
            map.pair(glyph, if font::has(letter) { letter } else { char::REPLACEMENT_CHARACTER });
        }
        map.finish().into_vec()
    }
}

pub fn deflate(bytes: &[u8]) -> Result<Vec<u8>, WriteError> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).map_err(|_| WriteError::Encoding)
}
