use crate::run::Shell;

#[test]
fn completions_know_the_flags_of_every_command() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let run = Shell::new().run(&["completions", shell], "");
        assert!(
            run.code == 0 && run.out.contains("fouls-lose") && run.out.contains("collection"),
            "{shell}"
        );
    }
}

#[test]
fn each_command_gets_a_man_page() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(Shell::new().run(&["manual", folder.path().to_str().unwrap()], "").code, 0);
    let page =
        std::fs::read_to_string(folder.path().join("bondesjakk-cli-library-import.1")).unwrap();
    assert!(page.contains(".SH SYNOPSIS"), "{page}");
}
