//! Pages as a PDF. Figures stay shapes, and texts stay text that can be searched and copied.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::figure::{BASELINE, Colour, Figure, Picture, STROKE_WIDTH};
use super::font;
use super::page::{A4, Page};
use super::pdf_font::{EmbeddedFont, deflate};
use crate::{Loss, WriteError};

const FONT_NAME: Name = Name(b"F");
/// How far a Bézier curve's handles reach, for a quarter of a circle of radius 1.
const HANDLE: f32 = 0.5523;

/// The file, and the letters that the font lacks.
pub fn write(pages: Vec<Page>, title: &str) -> Result<(Vec<u8>, Vec<Loss>), WriteError> {
    let (mut pdf, mut ids) = (Pdf::new(), Ref::new(1));
    let [catalogue, tree, info, font_id] = [(); 4].map(|()| ids.bump());
    let (mut embedded, mut page_ids) = (EmbeddedFont::default(), Vec::new());
    for page in &pages {
        let (page_id, content_id) = (ids.bump(), ids.bump());
        let mut writer = pdf.page(page_id);
        writer.parent(tree).media_box(Rect::new(0.0, 0.0, A4[0], A4[1])).contents(content_id);
        writer.resources().fonts().pair(FONT_NAME, font_id);
        writer.finish();
        pdf.stream(content_id, &deflate(&draw(page, &mut embedded))?).filter(Filter::FlateDecode);
        page_ids.push(page_id);
    }
    pdf.catalog(catalogue).pages(tree);
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    let mut about = pdf.document_info(info);
    about.creator(TextStr("Bondesjakk"));
    if !title.is_empty() {
        about.title(TextStr(title));
    }
    about.finish();
    embedded.write(&mut pdf, font_id, &mut ids)?;
    let pictures = pages
        .iter()
        .flat_map(|page| page.pictures.iter().map(|placed| &placed.picture).chain([&page.words]));
    Ok((pdf.finish(), font::losses(pictures.flat_map(Picture::texts))))
}

fn draw(page: &Page, font: &mut EmbeddedFont) -> Vec<u8> {
    let mut content = Content::new();
    // A PDF counts upwards from the foot of the page.
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, A4[1]]);
    content.set_line_width(STROKE_WIDTH);
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    for placed in &page.pictures {
        let ([x, y], scale) = (placed.corner, placed.scale);
        content.save_state().transform([scale, 0.0, 0.0, scale, x, y]);
        placed.picture.figures.iter().for_each(|figure| draw_figure(&mut content, figure, font));
        content.restore_state();
    }
    page.words.figures.iter().for_each(|figure| draw_figure(&mut content, figure, font));
    content.finish().into_vec()
}

fn draw_figure(content: &mut Content, figure: &Figure, embedded: &mut EmbeddedFont) {
    match *figure {
        Figure::Block { corner: [x, y], size: [width, height], colour } => {
            set_fill(content, colour).rect(x, y, width, height).fill_nonzero();
        }
        Figure::Disc { centre: [x, y], radius, colour } => {
            // With the centre as the origin, every stone has the same words, which pack well.
            let (r, h) = (radius, rounded(HANDLE * radius));
            set_fill(content, colour).save_state().transform([1.0, 0.0, 0.0, 1.0, x, y]);
            content.move_to(r, 0.0).cubic_to(r, h, h, r, 0.0, r).cubic_to(-h, r, -r, h, -r, 0.0);
            content.cubic_to(-r, -h, -h, -r, 0.0, -r).cubic_to(h, -r, r, -h, r, 0.0);
            content.fill_nonzero().restore_state();
        }
        Figure::Strokes { ref points, colour } => {
            let Some((&[x, y], rest)) = points.split_first() else { return };
            let [red, green, blue] = shares(colour);
            content.set_stroke_rgb(red, green, blue).move_to(x, y);
            rest.iter().for_each(|&[x, y]| _ = content.line_to(x, y));
            content.stroke();
        }
        Figure::Text { centre: [x, y], height, ref text, colour } => {
            let (left, baseline) = (x - font::width(text, height) / 2.0, y + BASELINE * height);
            set_fill(content, colour).begin_text().set_font(FONT_NAME, height);
            content.set_text_matrix([1.0, 0.0, 0.0, -1.0, rounded(left), rounded(baseline)]);
            content.show(Str(&embedded.encode(text))).end_text();
        }
    }
}

fn set_fill(content: &mut Content, colour: Colour) -> &mut Content {
    match shares(colour) {
        // A printer then uses its black ink alone.
        [grey, ..] if colour == [colour[0]; 3] => content.set_fill_gray(grey),
        [red, green, blue] => content.set_fill_rgb(red, green, blue),
    }
}

fn shares(colour: Colour) -> [f32; 3] {
    colour.map(|part| rounded(f32::from(part) / 255.0))
}

fn rounded(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}
