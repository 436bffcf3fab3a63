use bondesjakk_core::*;
use bondesjakk_formats::*;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

const PSQ: &str = "Piskvorky 15x15, 11:11, 0\n8,8,120\n9,7,5\n1,15\nKari\npbrain-2.exe\n-1\n";
const REC: &str = "Kari\nOla\n7,12,100\n8,11,31\n";
const SGF: &str = "(;GM[1]PB[Kari]SZ[15];B[hh]C[a \\] b](;W[ig];B[ao])(;W[hg]))\n(;GM[5];B[aa])";
const RIF: &str = r#"<?xml version="1.0"?><database><rules><rule id="7" name="Gomoku - Swap2"/></rules>
<games><game id="1" rule="7" black="2" white="1" bresult="0" tournament="4"><move>h8 i9</move><info>a &lt; b</info></game></games>
<players><player id="1" name="Ola" surname="&#197;s"/><player id="2" name="Kari" surname="B"/></players></database>"#;
/// A root, h8 with a comment, i9 with a label and a sibling, a1, and the sibling h9.
const LIB: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\0\0\x78\x08one\x08two\0\x69\x81\0\x01A\0\xe1\x40\x68\x40";

fn open(format: Import, bytes: impl AsRef<[u8]>) -> Document {
    format.read(bytes.as_ref()).unwrap()[0].replay().unwrap().0
}

fn error(format: Import, bytes: impl AsRef<[u8]>) -> (Cause, Place) {
    let error = format.read(bytes.as_ref()).and_then(|games| games[0].replay()).unwrap_err();
    (error.cause, error.place)
}

fn line(document: &Document) -> String {
    let game = &document.game;
    game.history()
        .map(|played| move_name(played, game.position().setup().size()))
        .collect::<Vec<_>>()
        .join(" ")
}

fn text(format: Export, document: &Document) -> String {
    String::from_utf8(format.write(document).unwrap().0).unwrap()
}

#[test]
fn each_format_puts_its_moves_in_the_right_squares() {
    assert_eq!(line(&open(Import::Psq, PSQ)), "h8 i9 a1");
    assert_eq!(open(Import::Psq, PSQ).names, ["Kari", "pbrain-2.exe"]);
    assert_eq!(line(&open(Import::Rec { second_began: false }, REC)), "h8 i9");
    assert_eq!(line(&open(Import::Sgf, SGF)), "h8 i9 a1");
    assert_eq!(Import::Sgf.read(SGF.as_bytes()).unwrap().len(), 2);
    assert_eq!(line(&open(Import::Pos, [3, 112, 98, 210])), "h8 i9 a1");
    assert_eq!(line(&open(Import::Moves, "H8i9, t20")), "h8 i9 t20");

    let rif = open(Import::Rif, RIF);
    assert_eq!(
        (line(&rif).as_str(), rif.game.position().setup().rule()),
        ("h8 i9 x-resigns", Rule::Exact)
    );
    assert_eq!(
        (rif.names[1].as_str(), rif.game.record().comment(NodeId::START)),
        ("Ola Ås", Some("a < b"))
    );
    assert!(
        text(Export::Sgf, &open(Import::Lib, LIB))
            .ends_with("B[hh]C[one\ntwo]LB[ig:A](\n;W[ig]\n;B[ao])(\n;W[hg]))\n")
    );
}

#[test]
fn line_ends_case_blank_lines_and_encodings_change_nothing() {
    for (format, sample) in [
        (Import::Psq, PSQ),
        (Import::Rec { second_began: false }, REC),
        (Import::Sgf, SGF),
        (Import::Rif, RIF),
    ] {
        let utf16 = format!("\u{feff}{sample}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let texts = [
            sample.replace('\n', "\r"),
            sample.replace('\n', " \r\n\r\n"),
            sample.to_uppercase(),
            sample.to_lowercase(),
            format!("\u{feff}\n{sample}"),
        ];
        for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(line(&open(format, &bytes)), line(&open(format, sample)), "{bytes:?}");
        }
    }
    let name = |bytes: &[u8]| open(Import::Sgf, bytes).names[0].clone();
    assert_eq!(name("(;CA[gb2312]PB[Bjørn])".as_bytes()), "Bjørn");
    assert_eq!(name(b"(;CA[UTF-8]PB[Bj\xf8rn \xc5sen])"), "Bjørn Åsen");
    // The last letter ends in the byte of a backslash.
    assert_eq!(name(b"(;PB[\x92\x86\x91\xba\x82\xb3\x82\xf1\x82\xcc\x95\x5c])"), "中村さんの表");
}

#[test]
fn a_game_that_runs_on_past_six_in_a_row_is_not_freestyle() {
    let rule = |moves| open(Import::Moves, moves).game.position().setup().rule();
    assert_eq!(rule("a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1"), Rule::Freestyle);
    assert_eq!(rule("a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1 k9"), Rule::Exact);
}

#[test]
fn damage_is_named_with_its_place() {
    assert_eq!(
        error(Import::Psq, PSQ.replace("9,7", "9:7").replace("1,15", "1,15,0")),
        (Cause::Unexpected("9:7,5".into()), Place::Line(3))
    );
    assert_eq!(
        error(Import::Psq, PSQ.replace("9,7", "8,8")),
        (Cause::Illegal("h8".into(), SquareRefusal::Occupied), Place::Move(2))
    );
    assert_eq!(
        error(Import::Sgf, "(;B[hh]\n;W[zz])"),
        (Cause::Unexpected("zz".into()), Place::Line(2))
    );
    assert_eq!(error(Import::Sgf, "(;B[hh];B[ii])"), (Cause::OutOfTurn, Place::Move(2)));
    assert_eq!(error(Import::Sgf, &SGF[..30]).0, Cause::Truncated);
    assert_eq!(error(Import::Rif, &RIF[..150]), (Cause::Truncated, Place::Line(2)));
    assert_eq!(error(Import::Lib, &LIB[..LIB.len() - 2]).0, Cause::Truncated);
    assert_eq!(error(Import::Pos, [3, 112]).0, Cause::Truncated);
    let (document, losses) =
        Import::Sgf.read(b"(;B[hh](;W[aa])(;W[hh];B[bb])(;W[cc]))").unwrap()[0].replay().unwrap();
    assert_eq!((document.game.record().len(), losses), (3, vec![Loss::IllegalVariations(1)]));
}

#[test]
fn sgf_keeps_everything_and_awkward_text_stays_text() {
    let awkward = "a]\\ <b> & (;W[aa])\nc";
    let setup = Setup::new(BoardSize::square(30).unwrap(), Rule::Exact, 4).unwrap();
    let mut game = Game::new(
        Position::arranged(
            setup,
            &[(Cell::new(29, 0), Mark::X), (Cell::new(1, 1), Mark::O)],
            Mark::O,
        )
        .unwrap(),
    );
    game.play(Move::Place(Cell::new(5, 5))).unwrap();
    game.set_comment(awkward.into());
    game.go_to(0);
    game.play(Move::Place(Cell::new(6, 6))).unwrap();
    game.play(Move::Timeout(Mark::X)).unwrap();
    let document =
        Document { game, names: ["1,2,3".into(), "<]\\>".into()], details: Default::default() };
    assert_eq!(Export::Sgf.write(&document).unwrap().1, []);
    let read = open(Import::Sgf, text(Export::Sgf, &document));
    assert_eq!((read.game.position(), &read.names), (document.game.position(), &document.names));
    let variation = read.game.record().children(NodeId::START).nth(1).unwrap();
    assert_eq!(read.game.record().comment(variation), Some(awkward));
    assert!(text(Export::Svg, &document).contains("&lt;]\\&gt;"));
    assert_eq!(Export::Psq.write(&document), Err(WriteError::SetUp));
}

#[test]
fn psq_says_what_it_drops() {
    let document =
        Document { names: ["1,2,3".into(), "two\n4,4,0".into()], ..open(Import::Sgf, SGF) };
    let (bytes, losses) = Export::Psq.write(&document).unwrap();
    assert_eq!(losses, [Loss::Variations, Loss::Comments]);
    let read = open(Import::Psq, bytes);
    assert_eq!((line(&read), read.names), (line(&document), ["1,2,3".into(), "two 4,4,0".into()]));
    let unbounded = open(Import::Moves, "-900,7 -899,8");
    assert_eq!(Export::Psq.write(&unbounded).unwrap().1, [Loss::Size]);
    assert_eq!(Export::Sgf.write(&open(Import::Moves, "0,0 90,0")), Err(WriteError::TooWide(52)));
}

#[test]
fn a_png_shows_the_stones() {
    let bytes = Export::Png.write(&open(Import::Moves, "a15 o15 h8")).unwrap().0;
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width as usize;
    let red_at = |x: usize| pixels[4 * (115 * width + x)];
    assert!(red_at(140) < 40 && red_at(width - 140) > 245);
}

#[test]
fn mangled_and_deeply_nested_files_never_panic() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let samples = [
        (Import::Psq, PSQ.as_bytes()),
        (Import::Rec { second_began: false }, REC.as_bytes()),
        (Import::Sgf, SGF.as_bytes()),
        (Import::Rif, RIF.as_bytes()),
        (Import::Lib, LIB),
        (Import::Pos, LIB),
    ];
    let mut opened = 0;
    for (format, sample) in samples.into_iter().cycle().take(3000) {
        let mut bytes = sample.to_vec();
        (0..2).for_each(|_| {
            bytes[rng.random_range(0..sample.len())] =
                sample[rng.random_range(0..sample.len())] ^ rng.random_range(0..2)
        });
        opened +=
            format.read(&bytes).into_iter().flatten().filter(|game| game.replay().is_ok()).count();
    }
    assert!(opened > 100);
    assert_eq!(
        line(&open(Import::Sgf, "(;".repeat(100_000) + "B[hh]" + &")".repeat(100_000))),
        "h8"
    );
    assert_eq!(error(Import::Rif, "<a>".repeat(100_000)).0, Cause::TooLarge(Limit::XmlDepth));
}

#[test]
fn passes_fouls_and_draws_come_back_from_sgf_and_cut_a_move_string_short() {
    use bondesjakk_core::{BoardSize, Game, Position, Rule, Setup, parse_move};
    let size = BoardSize::default();
    for words in ["h8 pass i9 drawn", "h8 a1 i8 pass j9 a5 j10 a7 foul:j8"] {
        let mut game = Game::new(Position::new(Setup::new(size, Rule::Renju, 5).unwrap()));
        for word in words.split(' ') {
            game.play(parse_move(word, size).unwrap()).unwrap();
        }
        let document = Document { game, names: Default::default(), details: Default::default() };
        let (sgf, losses) = Export::Sgf.write(&document).unwrap();
        let (read, notices) = Import::Sgf.read(&sgf).unwrap()[0].replay().unwrap();
        assert!(read.game.history().eq(document.game.history()), "{words}");
        assert_eq!((losses, notices), (vec![], vec![]));

        let (text, losses) = Export::Moves.write(&document).unwrap();
        assert_eq!(String::from_utf8(text).unwrap().trim(), words.split(" pass").next().unwrap());
        assert!(losses.contains(&Loss::AfterPass));
    }
}

#[test]
fn pictures_show_the_labels_of_the_position() {
    let labelled = |labels: &str| open(Import::Sgf, format!("(;B[hh]LB[aa:old];W[ig]{labels})"));
    let svg = text(Export::Svg, &labelled("LB[cc:a<b][hh:Z]SQ[dd]"));
    assert!([">a&lt;b<", ">Z<", "<polyline"].iter().all(|part| svg.contains(part)), "{svg}");
    assert!(!svg.contains(">old<"));

    let labels = ["", "LB[cc:A]", "LB[cc:B]", "TR[cc]", "SQ[cc]", "CR[cc]", "MA[cc]", "TR[ig]"];
    let small = |labels| open(Import::Sgf, format!("(;SZ[9];B[hh];W[ig]{labels})"));
    let pictures = labels.map(|labels| Export::Png.write(&small(labels)).unwrap());
    let different: std::collections::HashSet<_> = pictures.iter().map(|(png, _)| png).collect();
    assert_eq!(different.len(), labels.len());
    assert!(pictures.iter().all(|(_, losses)| losses.is_empty()));
    let losses = Export::Png.write(&small("LB[cc:黑]")).unwrap().1;
    assert_eq!(losses, [Loss::Letters(Excerpt::new("黑"))]);
}

/// Guards against: real libraries lost the lines in which their authors had overlooked a foul.
#[test]
fn a_library_that_goes_on_after_a_foul_comes_back_whole() {
    let mut file = b"\xffRenLib\xff\x03\x04".to_vec();
    file.resize(20, 0xff);
    // After f8 a1 g8 a3 h6 a5 h7 a7, either o15 or the double three h8, and then i8.
    let squares = [0, 0x76, 0xe1, 0x77, 0xc1, 0x98, 0xa1, 0x88, 0x81];
    file.extend(squares.into_iter().flat_map(|square| [square, 0]));
    file.extend([0x0f, 0xc0, 0x78, 0, 0x79, 0x40]);
    let (document, losses) = Import::Lib.read(&file).unwrap()[0].replay().unwrap();
    let record = document.game.record();
    let is_foul = |id| matches!(record.played(id), Some(bondesjakk_core::Move::Foul(_)));
    assert!(losses.is_empty() && record.positions().any(is_foul));
    assert_eq!(Export::Lib.write(&document), Ok((file, Vec::new())));
}
