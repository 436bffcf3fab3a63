//! A player's own score, sorting, and score sheets.

use bondesjakk_core::{BoardSize, Mark, Position, Rule, Setup, parse_cells};
use club::{Move, Opening, Sheet};
use library::*;
use tempfile::{TempDir, tempdir};

/// The last is the first again, with an event.
const GAMES: &str = "(;PB[Ann]PW[Bob]DT[2020]RE[B+R];B[hh];W[hg];B[ig])
    (;PB[Bob]PW[Ann]EV[åpen]DT[2018]RE[W+R];B[hh];W[gh])
    (;PB[Bob]PW[Ann]EV[Cup]RE[B+R];B[hh];W[ig];B[jf];W[aa])
    (;PB[Anna]PW[Ann]EV[Bob's cup]DT[2019]RE[0];B[hh])
    (;PB[?]PW[Cato];B[aa];W[bb];B[cc];W[dd];B[ee])
    (;PB[Ann]PW[Bob]EV[Zonal]DT[2020]RE[B+R];B[hh];W[hg];B[ig])";

fn stocked() -> (TempDir, Sources) {
    let folder = tempdir().unwrap();
    let mut sources = Sources::open(&folder.path().join("library.sqlite"), None).unwrap();
    let file = folder.path().join("games.sgf");
    std::fs::write(&file, GAMES).unwrap();
    import_files(&mut sources.library, &[file], &Default::default(), |_| {}).unwrap();
    (folder, sources)
}

fn position(moves: &str) -> Position {
    Position::composed(Setup::default(), parse_cells(moves, BoardSize::default()).unwrap()).unwrap()
}

fn player(text: &str, side: Option<Mark>) -> Filter {
    Filter { player: text.into(), side, ..Filter::default() }
}

fn score(wins: u32, draws: u32, losses: u32, both_sides: u32) -> Option<Score> {
    Some(Score { wins, draws, losses, both_sides })
}

#[test]
fn a_players_score_is_counted_from_that_players_side() {
    let (_folder, sources) = stocked();
    let library = &sources.library;
    let words = |text: &str| Filter { words: text.into(), ..Filter::default() };
    for (filter, games, expected) in [
        (player("ann", None), 4, score(2, 0, 1, 1)),
        (player("«ANN»", None), 4, score(2, 1, 1, 0)),
        (player("ann", Some(Mark::X)), 2, score(1, 1, 0, 0)),
        (player("\"ann\"", Some(Mark::X)), 1, score(1, 0, 0, 0)),
        (player("bob", Some(Mark::O)), 1, score(0, 0, 1, 0)),
        (player("nobody", Some(Mark::O)), 0, score(0, 0, 0, 0)),
        (words("anna"), 1, score(0, 1, 0, 0)),
        (words("\"bob\""), 3, score(1, 0, 2, 0)),
        // Two players, and a player and an event.
        (words("ann"), 4, None),
        (words("bob"), 4, None),
        (Filter::default(), 5, None),
    ] {
        for found in [library.find(&filter), library.explore(&position(""), &filter)] {
            let found = found.unwrap();
            assert_eq!((found.tally.games, found.score), (games, expected), "{filter:?}");
        }
    }
    assert_eq!(library.find(&words("ann")).unwrap().players, ["Ann", "Anna"]);
}

#[test]
fn each_next_move_has_the_players_score_with_its_mirrors() {
    let (_folder, sources) = stocked();
    let library = &sources.library;
    let found = library.explore(&position("h8"), &player("bob", None)).unwrap();
    let scores: Vec<_> = found.next.iter().map(|next| next.score).collect();
    assert_eq!(scores, [score(0, 0, 2, 0), score(1, 0, 0, 0)]);
}

#[test]
fn games_sort_by_every_column_and_the_unknown_come_last() {
    let (_folder, sources) = stocked();
    let library = &sources.library;
    // Each game has its own number of moves.
    for (column, ascending, descending) in [
        (Column::Moves, [1, 2, 3, 4, 5], [5, 4, 3, 2, 1]),
        (Column::Player(Mark::X), [3, 1, 4, 2, 5], [4, 2, 1, 3, 5]),
        (Column::Player(Mark::O), [1, 4, 2, 3, 5], [5, 3, 1, 4, 2]),
        (Column::Result, [4, 3, 1, 2, 5], [2, 1, 4, 3, 5]),
        (Column::Event, [2, 1, 4, 3, 5], [3, 4, 1, 2, 5]),
        (Column::Year, [2, 1, 3, 5, 4], [3, 1, 2, 5, 4]),
        (Column::Opening, [4, 3, 5, 1, 2], [3, 4, 5, 1, 2]),
    ] {
        for (is_descending, expected) in [(false, ascending), (true, descending)] {
            let mut games = library.find(&Filter::default()).unwrap().games;
            library.sort(&mut games, Order { column, is_descending }).unwrap();
            let moves: Vec<_> = library.listed(&games).unwrap().iter().map(|it| it.moves).collect();
            assert_eq!(moves, expected, "{column:?}");
        }
    }
}

fn sheet(opener: Option<Mark>, date: &str) -> ScoreSheet {
    ScoreSheet {
        names: ["Kari".into(), "Ola".into()],
        date: date.into(),
        play: Sheet {
            setup: Setup::new(BoardSize::default(), Rule::Renju, 5).unwrap(),
            opening: Opening::Rif,
            moves: "h8 h9 h7 h6 g7 f6".into(),
            offers: "i9".into(),
            opener,
            ending: Some(Move::Resign(Mark::O)),
        },
        ..ScoreSheet::default()
    }
}

#[test]
fn a_sheet_is_found_with_its_result_whoever_began_and_can_be_deleted() {
    let (_folder, mut sources) = stocked();
    let library = &mut sources.library;
    for (opener, date) in [(None, "2024"), (Some(Mark::X), "2025"), (Some(Mark::O), "17.5.2026")] {
        assert_eq!(library.add_sheet(sheet(opener, date).check().unwrap()).unwrap().added, 1);
    }
    let again = library.add_sheet(sheet(Some(Mark::O), "2026-05-17").check().unwrap());
    assert_eq!(again.unwrap().duplicates, 1);
    let explored = |library: &Library| {
        library.explore(&position("h8 h9 h7 h6"), &Filter::default()).unwrap().games
    };
    let found = library.find(&player("kari", Some(Mark::X))).unwrap();
    assert_eq!((found.score, &found.games), (score(3, 0, 0, 0), &explored(library)));

    let sgf = String::from_utf8(sources.export(&found.games).unwrap().sgf).unwrap();
    for part in ["PB[Kari]", "RE[B+R", "rif"] {
        assert_eq!(sgf.matches(part).count(), 3, "{part} in {sgf}");
    }

    let library = &mut sources.library;
    library.delete_sheet(found.games[1]).unwrap();
    assert_eq!(explored(library), [found.games[0], found.games[2]]);
    let sheets = library.collections().unwrap().pop().unwrap();
    assert_eq!((sheets.is_score_sheets(), sheets.games), (true, 2));
    for game in library.find(&Filter::default()).unwrap().games {
        library.delete_sheet(game).unwrap();
    }
    assert_eq!(library.find(&Filter::default()).unwrap().tally.games, 5);
    assert_eq!(library.collections().unwrap().len(), 2);
}

#[test]
fn a_date_is_kept_as_exact_as_it_was_given() {
    let date = |text| {
        let checked = sheet(None, text).check().ok()?;
        Some(checked.table.details().get("date").cloned().unwrap_or_default())
    };
    for (text, kept) in
        [("1.5.2026", "2026-05-01"), ("2026-5", "2026-05"), ("2026", "2026"), ("", "")]
    {
        assert_eq!(date(text).as_deref(), Some(kept));
    }
    for text in ["1.5.26", "2026-02-30", "May", "5/1/2026"] {
        assert_eq!(date(text), None, "{text}");
    }
}
