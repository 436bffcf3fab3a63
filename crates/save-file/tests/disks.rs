//! What differs between the systems' file systems.

use table::Table;

fn game() -> Table {
    save_file::load("../../tests/saved/v1/variations.bondesjakk".as_ref()).unwrap()
}

#[test]
fn a_path_of_over_260_characters_is_saved_to_again_and_again() {
    let home = tempfile::tempdir().unwrap();
    let folder = (0..10)
        .fold(home.path().to_owned(), |path, _| path.join("blåbærsyltetøy på skiva til frukost"));
    std::fs::create_dir_all(&folder).unwrap();
    let path = folder.join("parti.bondesjakk");
    for _ in 0..2 {
        save_file::save(&game(), &path).unwrap();
    }
    assert_eq!(std::fs::read_to_string(&path).unwrap(), save_file::encode(&game()).unwrap());
    assert_eq!(folder.read_dir().unwrap().count(), 1);
}

#[cfg(windows)]
#[test]
fn a_save_waits_for_a_program_that_holds_the_file() {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;

    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("parti.bondesjakk");
    std::fs::write(&path, "old").unwrap();
    let scanner =
        std::fs::File::options().read(true).share_mode(FILE_SHARE_READ).open(&path).unwrap();
    assert!(matches!(save_file::save(&game(), &path), Err(save_file::SaveError::Other(_))));
    assert_eq!(std::fs::read(&path).unwrap(), b"old");

    std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_millis(200));
        drop(scanner);
    });
    save_file::save(&game(), &path).unwrap();
    assert_eq!(std::fs::read_to_string(&path).unwrap(), save_file::encode(&game()).unwrap());
    assert_eq!(home.path().read_dir().unwrap().count(), 1);
}
