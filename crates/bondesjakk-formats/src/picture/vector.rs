use quick_xml::escape::escape;

use super::figure::{BASELINE, Colour, Figure, Picture, STROKE_WIDTH};

pub fn write(Picture { size: [width, height], figures }: &Picture) -> String {
    let fill = |[r, g, b]: &Colour| format!(r##"fill="#{r:02x}{g:02x}{b:02x}""##);
    let element = |figure: &Figure| match figure {
        Figure::Block { corner: [x, y], size: [width, height], colour } => {
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {}/>"#, fill(colour))
        }
        Figure::Disc { centre: [x, y], radius, colour } => {
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {}/>"#, fill(colour))
        }
        Figure::Strokes { points, colour: [r, g, b] } => {
            let points: Vec<_> = points.iter().map(|[x, y]| format!("{x},{y}")).collect();
            format!(
                r##"<polyline points="{}" fill="none" stroke="#{r:02x}{g:02x}{b:02x}" stroke-width="{STROKE_WIDTH}" stroke-linecap="round" stroke-linejoin="round"/>"##,
                points.join(" ")
            )
        }
        Figure::Text { centre: [x, y], height, text, colour } => {
            // XML has no way to write these two.
            let text = escape(text.replace(['\u{fffe}', '\u{ffff}'], ""));
            format!(
                r#"<text x="{x}" y="{:.1}" font-size="{height:.1}" {}>{text}</text>"#,
                y + BASELINE * height,
                fill(colour)
            )
        }
    };
    let opening = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Inter, sans-serif" text-anchor="middle">"#
    );
    [opening]
        .into_iter()
        .chain(figures.iter().map(element))
        .chain(["</svg>\n".into()])
        .collect::<Vec<_>>()
        .join("\n")
}
