use std::io::Write;

use serde_json::json;

use crate::run::Shell;

#[test]
fn info_describes_what_new_wrote() {
    let shell = Shell::new();
    let moves = "f8 a1 g8 a3 h6 a5 h7 a7";
    shell.run(
        &["new", "--rule", "renju", "--moves", moves, "--name", "Bjørn \"B\" Åsen", "-o", "a"],
        "",
    );
    let expected = json!({
        "game": "bondesjakk", "games": 1, "size": 15, "rule": "renju", "length": 5, "players": ["Bjørn \"B\" Åsen", ""],
        "moves": moves.split(' ').collect::<Vec<_>>(), "result": null, "forbidden": ["h8"],
        "ending": null, "opening_name": null, "details": {}, "positions": 9,
    });
    assert_eq!(shell.json(&["info", "a"]), expected);

    shell.run(
        &[
            "new",
            "--size",
            "unbounded",
            "--length",
            "3",
            "--moves",
            "-1,0 5,5 0,0 5,6 1,0",
            "-o",
            "b",
        ],
        "",
    );
    let info = shell.json(&["info", "b"]);
    assert_eq!((&info["size"], &info["result"]), (&json!(null), &json!("x")));
}

#[test]
fn an_illegal_move_is_refused_by_its_number_and_nothing_is_written() {
    let shell = Shell::new();
    let run = shell.run(&["new", "--moves", "h8 i9 h8", "-o", "a", "--lang", "nb"], "");
    assert_eq!(
        (run.code, run.err.as_str()),
        (1, "bondesjakk-cli: Trekk 3 er ulovlig: h8 er allerede opptatt.\n")
    );
    assert!(!shell.0.path().join("a").exists());
}

#[test]
fn every_error_is_one_line_with_its_exit_code() {
    let cases: [(&[&str], i32); 5] = [
        (&["info", "no\nsuch"], 1),
        (&["play", "missing"], 1),
        (&["new"], 2),
        (&["new", "--size", "2", "-o", "a"], 2),
        (&["new", "--rule", "renju", "--length", "4", "-o", "a"], 2),
    ];
    for (arguments, code) in cases {
        let run = Shell::new().run(arguments, "");
        assert_eq!((run.code, run.err.lines().count(), run.out.as_str()), (code, 1, ""), "{run:?}");
    }
}

#[test]
fn the_name_gives_the_format_and_convert_spares_the_other_games_of_its_input() {
    let shell = Shell::new();
    shell.run(&["new", "--moves", "h8", "-o", "a.SGF"], "");
    let path = shell.0.path().join("a.SGF");
    let two_games = std::fs::read_to_string(&path).unwrap().repeat(2);
    assert!(two_games.starts_with("(;GM[4]"));
    std::fs::write(&path, &two_games).unwrap();
    assert_eq!(shell.run(&["convert", "a.SGF", "./a.SGF"], "").code, 1);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), two_games);
}

#[test]
fn convert_writes_a_library_in_the_encoding_that_is_asked_for_and_names_what_it_lacks() {
    let shell = Shell::new();
    std::fs::write(shell.0.path().join("a.sgf"), "(;RU[renju];B[hh]C[Ян må])").unwrap();
    let run = shell.run(&["convert", "a.sgf", "a.lib", "--encoding", "cp1251"], "");
    assert_eq!(run.err, "bondesjakk-cli: Left out: characters that the file cannot hold (å).\n");
    assert!(std::fs::read(shell.0.path().join("a.lib")).unwrap().ends_with(b"\xdf\xed m?\0"));
    assert_eq!(
        shell.json(&["info", "a.lib"])["details"],
        json!({"renlib_encoding": "windows-1251"})
    );

    assert_eq!(shell.run(&["convert", "a.sgf", "b.lib", "--encoding", "runes"], "").code, 2);
    assert_eq!(shell.run(&["convert", "a.sgf", "b.psq", "--encoding", "gbk"], "").code, 1);
}

#[test]
fn a_zip_is_read_by_info_and_by_the_import_of_its_folder() {
    let shell = Shell::new();
    std::fs::create_dir(shell.0.path().join("cup")).unwrap();
    let file = std::fs::File::create(shell.0.path().join("cup/all.ZIP")).unwrap();
    let mut writer = zip::ZipWriter::new(file);
    for (name, text) in [("1.sgf", "(;B[hh])"), ("2.sgf", "(;B[h"), ("3.txt", "c3 d4")] {
        writer.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    writer.finish().unwrap();

    let info = shell.json(&["info", "cup/all.ZIP", "--number", "2"]);
    assert_eq!((&info["games"], &info["moves"]), (&json!(2), &json!(["c3", "d4"])));
    let said = shell.run(&["info", "cup/all.ZIP"], "").err;
    assert!(said.contains("“2.sgf” in the archive. Line 1: The file is cut short"), "{said}");

    let imported = shell.json(&["library", "import", "cup", "--library", "l.sqlite"]);
    assert_eq!((&imported["added"], &imported["skipped"]), (&json!(2), &json!(1)));
}

#[test]
fn the_refusal_of_a_damaged_game_names_one_that_can_be_read() {
    let shell = Shell::new();
    std::fs::write(shell.0.path().join("a.sgf"), "(;B[hh];W[hh])(;B[aa];B[bb])(;B[cc])").unwrap();
    let run = shell.run(&["info", "a.sgf"], "");
    let hint = "The file has 3 games, and game 3 can be read. Choose it with --number 3.\n";
    assert!(run.code == 1 && run.err.contains("Move 2") && run.err.ends_with(hint), "{}", run.err);
}

#[test]
fn merge_makes_one_tree_with_every_line_and_comment() {
    let shell = Shell::new();
    let write = |name: &str, text: &str| std::fs::write(shell.0.path().join(name), text).unwrap();
    write("a.sgf", "(;B[hh]C[One];W[ig])(;B[hh];W[gg])");
    write("b.txt", "h8 i9 j10");
    write("c.sgf", "(;B[hh]C[Two])");
    write("large.sgf", "(;SZ[19];B[hh])");
    assert_eq!(shell.json(&["merge", "a.sgf", "b.txt", "c.sgf", "-o", "all.sgf"])["games"], 4);
    assert_eq!(shell.json(&["info", "all.sgf"])["positions"], 5);
    let merged = std::fs::read_to_string(shell.0.path().join("all.sgf")).unwrap();
    assert!(merged.contains("C[One\nTwo]"), "{merged}");

    let refused = shell.run(&["merge", "a.sgf", "large.sgf", "-o", "none.sgf"], "");
    assert!(refused.code == 1 && refused.err.contains("another board size"), "{refused:?}");
    assert!(!shell.0.path().join("none.sgf").exists());
}
