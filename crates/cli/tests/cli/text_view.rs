use crate::run::Shell;

#[test]
fn two_people_play_switch_language_save_and_carry_on() {
    let shell = Shell::new();
    let run =
        shell.run(&["play", "--size", "3"], "b2\r\nB2\nlanguage nn\na1 b1\nquit\nja\nmitt spel\n");
    assert!(run.out.contains("b2 is already taken."), "{run:?}");
    assert!(run.out.contains("2  .  X  .\n1  O [X] .\n   a  b  c"), "{run:?}");
    assert!(run.out.contains("Lagra som «mitt spel.bondesjakk»."), "{run:?}");

    let run = shell.run(&["play", "mitt spel.bondesjakk"], "c1\nb3\nsave\nundo\nsave\nquit\n");
    assert!(run.out.contains("Player 1 wins!"), "{run:?}");
    assert_eq!(shell.json(&["info", "mitt spel.bondesjakk"])["result"], "x");
}

#[test]
fn the_largest_board_is_drawn_round_the_last_move() {
    let run = Shell::new().run(&["play", "--size", "1000000"], "bdwgn1000000\n");
    let top = run.out.lines().find(|line| line.starts_with("1000000 ")).unwrap();
    assert!(top.ends_with("[X]") && top.matches('.').count() == 20, "{top}");
}
