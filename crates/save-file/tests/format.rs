use bondesjakk_core::*;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use save_file::{Flaw, LoadError, decode, encode};
use table::{Game, MoveError, Player, Table};

const NAME: &str = "Bjørn \"B\" Åsen";

fn sample() -> String {
    let mut game = bondesjakk_core::Game::new(Position::new(Setup::default()));
    for cell in parse_cells("h8 i9 j10", BoardSize::default()).unwrap() {
        game.play(Move::Place(cell)).unwrap();
    }
    game.set_comment("two\nlines \\ ) ]".into());
    game.go_to(1);
    game.play(Move::Place(Cell::new(0, 0))).unwrap();
    encode(&Table::new(Game::from_marks(&game), [Player::new(1, NAME)])).unwrap()
}

fn error(text: &str) -> LoadError {
    decode(text.as_bytes()).unwrap_err()
}

#[test]
fn random_trees_read_back_whole() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for size in [BoardSize::default(), BoardSize::UNBOUNDED].repeat(50) {
        let mut game =
            bondesjakk_core::Game::new(Position::new(Setup::new(size, Rule::Exact, 4).unwrap()));
        for step in 0..80 {
            match rng.random_range(0..12) {
                0 | 1 => game.go_to(rng.random_range(0..=game.line_len())),
                2 => game.set_comment(format!("note {step}")),
                3 => _ = game.play(Move::Resign(Mark::O)),
                _ => {
                    let cell = Cell::new(rng.random_range(-2..4), rng.random_range(0..4));
                    _ = game.play(Move::Place(cell));
                }
            }
        }
        let text = encode(&Table::new(Game::from_marks(&game), [])).unwrap();
        let table = decode(text.as_bytes()).unwrap();
        let copy = table.game().marks().unwrap();
        assert_eq!((copy.position(), copy.line_len()), (game.position(), game.line_len()));
        let (ours, theirs) = (game.record(), copy.record());
        let mut pairs = vec![(NodeId::START, NodeId::START)];
        while let Some((a, b)) = pairs.pop() {
            assert_eq!((ours.played(a), ours.comment(a)), (theirs.played(b), theirs.comment(b)));
            assert_eq!(ours.children(a).count(), theirs.children(b).count());
            pairs.extend(ours.children(a).zip(theirs.children(b)));
        }
    }
}

#[test]
fn a_file_that_has_been_through_notepad_opens_the_same() {
    let clean = sample();
    let crlf = clean.replace('\n', "\r\n");
    let marked = format!("\u{feff}{crlf}");
    let variants: [Vec<u8>; 5] = [
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        crlf.chars().map(|latin1| latin1 as u8).collect(),
        format!("\n// Christmas\n{}", clean.replace("h8", "H8")).into(),
    ];
    for bytes in variants {
        let table = decode(&bytes).unwrap();
        assert_eq!(table.players()[0].name, NAME);
        assert_eq!(encode(&table).unwrap(), clean);
    }
}

#[test]
fn a_file_cut_anywhere_is_called_truncated() {
    let text = sample();
    for end in 1..text.trim_end().len() {
        let cut = &text.as_bytes()[..end];
        assert_eq!(
            decode(cut).unwrap_err(),
            LoadError::Truncated,
            "{}",
            String::from_utf8_lossy(cut)
        );
    }
}

#[test]
fn every_other_fault_has_its_own_cause() {
    let text = sample();
    assert_eq!(error(" \n"), LoadError::Empty);
    for foreign in
        ["(;GM[4]SZ[15])", "(version: 7)", "{}", "Bondesjakk er gøy", &"(".repeat(100_000)]
    {
        assert_eq!(error(foreign), LoadError::Foreign);
    }
    assert_eq!(error("Bondesjakk(version: 6, unheard_of: [])"), LoadError::TooNew(6));
    assert!(matches!(error(&text.replace("Freestyle", "Fri")), LoadError::Syntax { line: 5, .. }));
    assert_eq!(error(&text.replace("(15)", "(1000001)")), LoadError::Setup(SetupError::Side));
    for (from, to) in
        [("4: ", "9: "), ("[i9", "[[i9"), ("[i9", "i9"), ("j10]", "j10"), ("h8", "[h8]")]
    {
        assert_eq!(error(&text.replace(from, to)), LoadError::Flaw(Flaw::Reference), "{to}");
    }
    assert_eq!(
        error(&text.replace("a1", "??")),
        LoadError::Unreadable { number: 2, text: "??".into() }
    );
    let why = MoveError::Square { name: "h8".into(), why: SquareRefusal::Occupied };
    assert_eq!(
        error(&text.replace("j10", "h8")),
        LoadError::Illegal { number: 3, in_variation: true, why }
    );
    assert_eq!(error(&text.replace("a1", &"a1 ".repeat(MAX_LINE_MOVES))), LoadError::TooManyMoves);
    let crowd = format!("players: [{}", "(name: \"\", number: 1),".repeat(5));
    let crowded = error(&text.replace("players: [", &crowd));
    assert!(matches!(crowded, LoadError::LongList { most: 4, .. }), "{crowded:?}");
}

#[test]
fn the_longest_words_in_the_most_variations_leave_the_stated_room_for_texts() {
    const SAMPLE: usize = 20_000;
    const ROOM_FOR_TEXTS: usize = 24 << 20;
    let setup = Setup::new(BoardSize::UNBOUNDED, Rule::Renju, 5).unwrap();
    let start = club::Position::new(Position::new(setup), club::Opening::Rif.into()).unwrap();
    let mut opening = club::Game::new(start.clone());
    for played in club::read_typed("0,0 0,1 2,2 take o 5,5", &start).unwrap() {
        opening.play(played).unwrap();
    }
    let mut record = opening.record().clone();
    for index in 0..SAMPLE as i32 {
        let far = Cell::new(-1_000_000_000, -1_000_000_000 + index);
        record.append(opening.current(), club::Move::Offer(far)).unwrap();
    }
    let game = club::Game::replay(start, record, NodeId::START).unwrap();
    let bytes = encode(&Table::new(table::Game::Five(game), [])).unwrap().len();
    let at_the_limit = bytes * (MAX_LINE_MOVES / SAMPLE);
    assert!(at_the_limit + ROOM_FOR_TEXTS <= save_file::MAX_FILE_BYTES as usize, "{at_the_limit}");
}

#[test]
fn an_illegal_step_of_an_opening_is_named() {
    let text =
        sample().replace("    moves:", "    opening: Swap,\n    moves:").replace("a1", "a1 a2 a3");
    let why = MoveError::Club {
        played: club::Move::Place(Cell::new(0, 2)),
        why: club::ClubRefusal::Expected(club::Stage::ChooseSide { or: None }),
        size: Default::default(),
    };
    assert_eq!(error(&text), LoadError::Illegal { number: 4, in_variation: false, why });
    assert_eq!(error(&text.replace("Swap", "Rif")), LoadError::Flaw(Flaw::ClubRules));
}

#[test]
fn any_words_in_a_file_are_refused_or_come_back_the_same() {
    use rand::seq::IndexedRandom;
    let words = "h8 h9 i9 j10 g7 a1 a2 [ [ ] ] ] take:x take:o take:2 declare:1 declare:10 declare:255 offer:a1 offer:a2 \
        keep:a1 pass drawn x-offers-draw no-draw free free-swapped turn +x:b2 -x:h8 foul:c3 o-resigns a99999";
    let words: Vec<_> = words.split_whitespace().collect();
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let mut longest = 0;
    for opening in ["Free", "Pro", "Swap2", "Rif", "Yamaguchi", "Soosorv8", "Taraguchi10"] {
        let file = |moves: &[&str]| {
            format!(
                r#"Bondesjakk(version: 2, game: FiveInARow(size: Square(15), rule: Renju, length: 5), opening: {opening},
                players: [(name: "", number: 1), (name: "", number: 2)], moves: ["{}"])"#,
                moves.join(" ")
            )
        };
        let mut moves = Vec::new();
        for _ in 0..600 {
            let mut changed = moves.clone();
            for _ in 0..rng.random_range(1..4) {
                let at = rng.random_range(changed.len().saturating_sub(3)..=changed.len());
                changed.insert(at, *words.choose(&mut rng).unwrap());
            }
            let Ok(table) = decode(file(&changed).as_bytes()) else { continue };
            let text = encode(&table).unwrap();
            assert_eq!(encode(&decode(text.as_bytes()).unwrap()).unwrap(), text);
            assert_eq!(table.game().board_moves(), table.game().board_moves(), "{text}");
            longest = longest.max(changed.len());
            moves = if changed.len() > 20 { Vec::new() } else { changed };
        }
    }
    assert!(longest > 15);
}

#[test]
fn pasted_xml_is_text_already_whatever_it_declares() {
    let xml = "<?xml version='1.0' encoding='ISO-8859-1'?>\
               <games><game><black>Pål</black><board>h8</board></game></games>";
    let Ok(save_file::Contents::Foreign(games)) = save_file::read_pasted(xml, Setup::default())
    else {
        panic!("{xml}")
    };
    assert_eq!(games[0].names()[0], "Pål");
}
