use serde_json::json;

use crate::run::Shell;

const GAMES: &str = "(;PB[Kari]PW[Ola]EV[NM]DT[2019-08-05]RE[B+R];B[hh];W[hg];B[ig];W[gi])\n\
                     (;PB[Ola]PW[Per]RE[0];B[hh];W[hg];B[gg];W[ii])\n(;B[hh];W[hh])";

fn library(shell: &Shell, arguments: &[&str]) -> serde_json::Value {
    shell.json(&[&["library"], arguments, &["--library", "l.sqlite"]].concat())
}

#[test]
fn games_are_imported_explored_found_and_exported() {
    let shell = Shell::new();
    std::fs::create_dir(shell.0.path().join("club")).unwrap();
    std::fs::write(shell.0.path().join("club/games.sgf"), GAMES).unwrap();
    std::fs::write(shell.0.path().join("club/photo.png"), "no game").unwrap();
    assert_eq!(
        library(&shell, &["import", "club"]),
        json!({ "added": 2, "duplicates": 0, "annotated": 0, "skipped": 1 })
    );

    let next = json!([{ "cell": "g7", "games": 2, "x": 1, "o": 0, "draws": 1 }]);
    assert_eq!(library(&shell, &["explore", "--moves", "i9 h9 h8"])["next"], next);
    assert_eq!(
        library(&shell, &["find", "--player", "ola", "--year", "2019"])["list"][0]["opening_name"],
        "Kagetsu"
    );
    assert_eq!(library(&shell, &["export", "--result", "x", "-o", "won.sgf"])["games"], 1);
    assert_eq!(shell.json(&["info", "won.sgf"])["details"]["event"], "NM");
    assert_eq!(library(&shell, &["import", "won.sgf"])["duplicates"], 1);
    let left = json!({ "number": 3, "name": "won.sgf", "games": 1 });
    assert_eq!(library(&shell, &["delete", "club"])["collections"][1], left);
    assert_eq!(library(&shell, &["explore"])["games"], 1);
}

#[test]
fn the_summary_tells_of_new_notes_and_names_need_no_accents() {
    let shell = Shell::new();
    let game = "(;PB[René]PW[Bjørn];B[hh];W[hg])";
    std::fs::write(shell.0.path().join("Tromsø.sgf"), game).unwrap();
    std::fs::write(shell.0.path().join("notes.sgf"), game.replace(')', "C[Direct])")).unwrap();
    library(&shell, &["import", "Tromsø.sgf"]);
    let run = shell.run(&["library", "import", "notes.sgf", "--library", "l.sqlite"], "");
    assert_eq!(run.out, "1 game got new notes or details.\n");
    let found = library(&shell, &["find", "--player", "bjorn", "--collection", "tromso.sgf"]);
    assert_eq!(found["games"], 1);
}

#[test]
fn the_report_tells_files_of_one_name_apart_and_counts_each_kind_of_loss() {
    let shell = Shell::new();
    let timed = "(;PB[A];B[hh]BL[10])(;PB[B];B[hh]BL[10]AR[aa:bb])";
    for (name, text) in [("1/a.sgf", ""), ("2/a.sgf", ""), ("2/b.sgf", timed)] {
        let path = shell.0.path().join("cup").join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    let run = shell.run(&["library", "import", "cup", "--library", "l.sqlite"], "");
    assert_eq!(
        run.out,
        "2 games were added. The library does not keep the times of the moves. \
         2 files or games were skipped.\n"
    );
    let said = run.err.replace('\\', "/");
    for part in ["“1/a.sgf”", "“2/a.sgf”", "lines on the board. This applies to 1 game."] {
        assert!(said.contains(part), "{said}");
    }
    assert_eq!(said.lines().count(), 3, "{said}");
}

#[test]
fn a_name_that_fits_two_collections_deletes_neither() {
    let shell = Shell::new();
    for (name, game) in [("Åse.sgf", "(;B[hh])"), ("Äse.sgf", "(;B[aa])")] {
        std::fs::write(shell.0.path().join(name), game).unwrap();
        library(&shell, &["import", name]);
    }
    let run = shell.run(&["library", "delete", "ase.sgf", "--library", "l.sqlite"], "");
    assert!(run.code == 1 && run.err.contains("fits the collections 2, 3"), "{run:?}");
    assert_eq!(library(&shell, &["delete", "Äse.sgf"])["collections"][1]["name"], "Åse.sgf");
}

#[test]
fn a_missing_file_and_an_export_onto_the_library_are_refused() {
    let shell = Shell::new();
    for arguments in [&["import", "missing.sgf"][..], &["export", "-o", "l.sqlite"]] {
        let run = shell.run(&[&["library", "--library", "l.sqlite"], arguments].concat(), "");
        assert_eq!((run.code, run.err.lines().count()), (1, 1), "{run:?}");
    }
    assert_eq!(library(&shell, &["explore"])["games"], 0);
}

/// Elsewhere, the test cannot choose the data folder.
#[cfg(target_os = "linux")]
#[test]
fn games_moves_in_an_earlier_releases_library_and_lists_and_exports_it() {
    let shell = Shell::new();
    assert_eq!(shell.json(&["games"]), json!({ "list": [], "people": [] }));
    let shell = Shell::new();
    let data = shell.0.path().join(".local/share/bondesjakk");
    std::fs::create_dir_all(&data).unwrap();
    std::fs::copy("../../tests/saved/library/v1.sqlite", data.join("library.sqlite")).unwrap();
    let listed = shell.json(&["games"]);
    let kari = listed["people"]
        .as_array()
        .unwrap()
        .iter()
        .find(|person| person["name"] == "Kari")
        .unwrap();
    assert_eq!(kari["rating"], 767);
    assert_eq!(listed["list"].as_array().unwrap().len(), 2);
    for game in listed["list"].as_array().unwrap() {
        assert_eq!(
            shell
                .run(&["games", "export", &game["number"].to_string(), "-o", "out.bondesjakk"], "")
                .code,
            0
        );
        let info = shell.json(&["info", "out.bondesjakk"]);
        let moves = json!(info["moves"].as_array().unwrap().len());
        assert_eq!(
            [&game["game"], &game["players"], &game["moves"], &game["finished"]],
            [&info["game"], &info["players"], &moves, &json!(true)]
        );
    }
    assert_eq!(shell.run(&["games", "export", "99", "-o", "out.sgf"], "").code, 1);
}

#[test]
fn a_player_has_an_own_score_on_either_side_or_one() {
    let shell = Shell::new();
    let more = "(;PB[Per]PW[Ola]RE[W+R];B[hh];W[aa])(;PB[Ola]PW[Olav]RE[0];B[aa])";
    std::fs::write(shell.0.path().join("games.sgf"), [GAMES, more].concat()).unwrap();
    library(&shell, &["import", "games.sgf"]);
    let score = |facts: &serde_json::Value| {
        ["games", "wins", "player_draws", "losses", "both_sides"].map(|key| facts[key].clone())
    };
    assert_eq!(score(&library(&shell, &["find", "--player", "ola"])), [4, 1, 1, 1, 1]);
    let as_o = ["--player", "\"ola\"", "--side", "o"];
    let with = |command: &[&str]| library(&shell, &[command, &as_o].concat());
    assert_eq!(score(&with(&["find"])), [2, 1, 0, 1, 0]);
    assert_eq!(score(&with(&["explore"])["next"][0]), [2, 1, 0, 1, 0]);
    assert_eq!(score(&with(&["export", "-o", "ola.sgf"])), [2, 1, 0, 1, 0]);
    let longest = with(&["find", "--sort", "moves", "--descending", "--limit", "1"]);
    assert_eq!(longest["list"][0]["players"], json!(["Kari", "Ola"]));
    assert_eq!(shell.run(&["library", "find", "--side", "x"], "").code, 2);
}

#[test]
fn a_score_sheet_is_added_as_plain_moves_and_its_wrong_move_is_named() {
    let shell = Shell::new();
    let sheet = ["add", "--opening", "taraguchi-10", "--x", "Kari", "--o", "Ola", "--result", "o"];
    let wrong = [&["library", "--library", "l.sqlite"], &sheet[..], &["--moves", "h8 h9 l9"]];
    let run = shell.run(&wrong.concat(), "");
    assert!(run.code == 1 && run.err.contains("Move 3, l9: This mark goes within"), "{run:?}");

    let rest = ["--moves", "h8 h9 i9 g7 j9 g9", "--date", "17.5.2026", "--on-time"];
    let added = library(&shell, &[&sheet[..], &rest].concat());
    assert_eq!((&added["added"], &added["choices_known"]), (&json!(1), &json!(false)));
    let found = ["--player", "ola", "--year", "2026", "--collection", "Score sheets"];
    assert_eq!(library(&shell, &[&["export", "-o", "a.sgf"], &found[..]].concat())["wins"], 1);
    let info = shell.json(&["info", "a.sgf"]);
    assert_eq!([&info["ending"], &info["details"]["opening_rule"]], ["time", "taraguchi-10"]);
}
