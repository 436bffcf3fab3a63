//! Diagrams, pages, worksheets and replays.

use std::io::Read;
use std::time::Duration;

use bondesjakk_core::{Cell, Game, Move, cell_name};
use bondesjakk_formats::{
    Animation, Diagram, DiagramStyle, Excerpt, Import, Loss, MAX_DIAGRAMS, MAX_REPLAYED_MOVES,
    Numbering, Worksheet, WorksheetProblem, WriteError,
};

fn game(moves: &str) -> Game {
    let format = if moves.starts_with('(') { Import::Sgf } else { Import::Moves };
    format.read(moves.as_bytes()).unwrap()[0].replay().unwrap().0.game
}

fn svg_texts(diagram: &Diagram, font_size: &str) -> Vec<String> {
    let svg = diagram.svg().unwrap();
    let elements = svg.lines().filter(|line| line.contains(&format!("font-size=\"{font_size}\"")));
    elements.map(|line| line.split(['>', '<']).nth(2).unwrap().to_owned()).collect()
}

/// The texts of each page, read back through the file's own map from glyphs to letters.
fn pdf_texts(pdf: &[u8]) -> Vec<Vec<String>> {
    let whole = String::from_utf8_lossy(pdf);
    let map =
        whole.split("beginbfchar").skip(1).map(|part| part.split("endbfchar").next().unwrap());
    let number = |hex: &str| u32::from_str_radix(hex.trim_matches(['<', '>']), 16).unwrap();
    let pairs = map.flat_map(str::lines).filter_map(|line| line.split_once(' '));
    let letters: std::collections::HashMap<_, _> = pairs
        .map(|(glyph, letter)| (number(glyph), char::from_u32(number(letter)).unwrap()))
        .collect();
    let starts = (0..pdf.len()).filter(|&at| pdf[at..].starts_with(b"\nstream\n"));
    let pages = starts.filter_map(|at| {
        let mut content = String::new();
        flate2::read::ZlibDecoder::new(&pdf[at + 8..]).read_to_string(&mut content).ok()?;
        let shown = content.lines().filter_map(|line| line.strip_suffix(" Tj"));
        let decode = |string: &str| {
            let bytes = pdf_string(string);
            bytes.chunks(2).map(|pair| letters[&(256 * pair[0] + pair[1])]).collect()
        };
        Some(shown.map(decode).collect())
    });
    pages.collect()
}

fn pdf_string(written: &str) -> Vec<u32> {
    let inner = &written[1..written.len() - 1];
    if written.starts_with('<') {
        let pairs = (0..inner.len()).step_by(2).map(|at| &inner[at..at + 2]);
        return pairs.map(|hex| u32::from_str_radix(hex, 16).unwrap()).collect();
    }
    let (mut letters, mut bytes) = (inner.chars(), Vec::new());
    while let Some(letter) = letters.next() {
        bytes.push(match (letter == '\\').then(|| letters.next().unwrap()) {
            None => letter.into(),
            Some(first @ '0'..='7') => {
                let digits: String = [first].into_iter().chain(letters.by_ref().take(2)).collect();
                u32::from_str_radix(&digits, 8).unwrap()
            }
            Some(other) => "btn_fr".find(other).map_or(other.into(), |at| 8 + at as u32),
        });
    }
    bytes
}

#[test]
fn numbers_begin_at_the_chosen_move_and_a_pass_counts() {
    let mut diagram = Diagram::of(&game("(;B[aa];W[bb];B[];W[cc];B[dd])"));
    for (numbering, wanted) in [
        (Numbering::From(1), "1 2 4 5"),
        (Numbering::From(4), "4 5"),
        (Numbering::AnewFrom(4), "1 2"),
        (Numbering::From(9), ""),
        (Numbering::None, ""),
    ] {
        diagram.style.numbering = numbering;
        let mut numbers = svg_texts(&diagram, "17.0");
        numbers.sort();
        assert_eq!(numbers.join(" "), wanted);
    }
}

#[test]
fn a_crop_holds_the_stones_and_labels_and_stays_on_the_board() {
    for (moves, corners) in [
        ("h8 i9 n9", "f6 o12"),
        ("a1 b2", "a1 g7"),
        ("(;B[hh]LB[ha:A])", "e6 k15"),
        ("(;SZ[5];B[cc])", "a1 e5"),
        ("-900,7 -899,8", "-902,5 -896,11"),
    ] {
        let game = game(moves);
        let mut diagram = Diagram::of(&game);
        diagram.style.is_cropped = true;
        let region = diagram.region().unwrap();
        let names =
            [region.min, region.max].map(|at| cell_name(at, game.position().setup().size()));
        assert_eq!(names.join(" "), corners);
    }
    assert_eq!(Diagram::of(&game("0,0 90,0")).region(), Err(WriteError::TooWide(60)));
}

#[test]
fn black_and_white_has_only_greys() {
    let mut diagram = Diagram::of(&game("(;SZ[7];B[cc];W[dd]TR[aa]LB[bb:A])"));
    let is_grey = |diagram: &Diagram| {
        let pixels = diagram.preview(120).unwrap().pixels;
        pixels.chunks(4).all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2])
    };
    assert!(!is_grey(&diagram));
    diagram.style.is_black_and_white = true;
    assert!(is_grey(&diagram));
}

#[test]
fn a_long_caption_is_broken_between_words_and_stays_text() {
    let mut diagram = Diagram::of(&game("(;SZ[7];B[cc])"));
    diagram.caption =
        "Black <b>wins</b> & White cannot\nstop it, whatever she may try first".into();
    let lines = svg_texts(&diagram, "19.0");
    assert!(lines.len() > 1);
    assert_eq!(
        lines.join(" "),
        "Black &lt;b&gt;wins&lt;/b&gt; &amp; White cannot stop it, whatever she may try first"
    );
    diagram.caption = "W".repeat(100_000);
    assert!(svg_texts(&diagram, "19.0").last().unwrap().ends_with('…'));
}

#[test]
fn a_pdf_has_six_diagrams_a_page_and_names_the_letters_that_it_lacks() {
    let mut diagrams = vec![Diagram::of(&game("h8 i9")); 7];
    diagrams[0].caption = "Blåbær (Ø) \\ Ход чёрных a\u{30a}".into();
    diagrams[6].caption = "last 黑".into();
    let (pdf, losses) = Diagram::pdf(&diagrams).unwrap();
    let pages = pdf_texts(&pdf);
    assert_eq!(pages.len(), 2);
    assert!(pages[0].contains(&"Blåbær (Ø) \\ Ход чёрных å".into()));
    assert!(pages[1].contains(&"last \u{fffd}".into()));
    assert_eq!(losses, [Loss::Letters(Excerpt::new("黑"))]);
    assert!(pdf.len() < 20_000, "{}", pdf.len());
    let too_many = vec![diagrams[1].clone(); MAX_DIAGRAMS + 1];
    assert_eq!(Diagram::pdf(&too_many), Err(WriteError::TooManyDiagrams));
}

#[test]
fn all_answers_are_on_the_last_page_and_nowhere_else() {
    let problem = WorksheetProblem {
        position: game("(;SZ[7]AB[cc][cd]AW[dd])").position().clone(),
        labels: Vec::new(),
        task: "Black to move".into(),
        caption: "Easy".into(),
        answer: vec![Cell::new(0, 0), Cell::new(1, 0)],
        answer_note: String::new(),
    };
    for count in [1, 7, 13, 100] {
        let worksheet = Worksheet {
            title: "Tuesday".into(),
            answers_title: "Answers".into(),
            problems: vec![problem.clone(); count],
            style: DiagramStyle::default(),
        };
        let pages = pdf_texts(&worksheet.pdf().unwrap().0);
        let (answers, problems) = pages.split_last().unwrap();
        let times = |page: &[String], text| page.iter().filter(|line| *line == text).count();
        assert_eq!(problems.len(), count.div_ceil(6));
        assert_eq!((times(answers, "Answers"), times(answers, "a1 b1")), (1, count));
        let problems = problems.concat();
        assert_eq!((times(&problems, "Easy"), times(&problems, "a1 b1")), (count, 0));
        assert!(problems.contains(&format!("{count}. Black to move")));
    }
}

/// What a viewer shows after each frame, with that frame's time, and the longest side.
fn gif_screens(bytes: &[u8]) -> (Vec<(Vec<u8>, u16)>, u32) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    let [width, height] = [decoder.width(), decoder.height()].map(usize::from);
    let (mut screen, mut screens) = (vec![0; 4 * width * height], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let x = usize::from(frame.left) + index % usize::from(frame.width);
            let y = usize::from(frame.top) + index / usize::from(frame.width);
            screen[4 * (y * width + x)..][..4].copy_from_slice(pixel);
        }
        screens.push((screen.clone(), frame.delay));
    }
    (screens, width.max(height) as u32)
}

#[test]
fn each_frame_of_a_gif_shows_the_diagram_of_its_position() {
    let mut game = game("(;SZ[5]AB[ea];B[aa];W[ee];B[];W[cc];AE[aa];B[bd])");
    let mut animation = Animation::of(&game);
    animation.move_time = Duration::from_millis(500);
    let (screens, side) = gif_screens(&animation.gif().unwrap().0);
    let times: Vec<_> = screens.iter().map(|(_, time)| *time).collect();
    assert_eq!(times, [50, 50, 50, 50, 50, 350]);
    for (ply, (screen, _)) in [0, 1, 2, 4, 5, 6].into_iter().zip(screens) {
        game.go_to(ply);
        let wanted = Diagram::of(&game).preview(side).unwrap().pixels;
        assert_eq!(screen.len(), wanted.len());
        let worst = screen.iter().zip(wanted).map(|(shown, wanted)| shown.abs_diff(wanted)).max();
        assert!(worst < Some(48), "{worst:?} after {ply} moves");
    }
}

#[test]
fn a_gif_past_the_limit_is_refused() {
    let mut game = game("h8");
    let cell = Cell::new(0, 0);
    for _ in 0..MAX_REPLAYED_MOVES / 2 {
        game.play(Move::Add(cell, bondesjakk_core::Mark::X)).unwrap();
        game.play(Move::Remove(cell, bondesjakk_core::Mark::X)).unwrap();
    }
    assert_eq!(Animation::of(&game).gif(), Err(WriteError::TooLongReplay));
}
