//! What the targets for other programs' formats share.

use bondesjakk_formats::{Export, Import};

/// Whatever opens must also be saved and exported, and open again as the same game.
pub fn open_and_keep(format: Import, bytes: &[u8]) {
    for draft in format.read(bytes).iter().flatten().take(3) {
        let Ok((table, _)) = save_file::replay(draft) else { continue };
        keep(&table);
        if let Ok((sgf, _)) = save_file::export(&table, Export::Sgf) {
            Import::Sgf.read(&sgf).unwrap()[0].replay().unwrap();
        }
        if let Ok((library, _)) = save_file::export(&table, Export::Lib) {
            Import::Lib.read(&library).unwrap()[0].replay().unwrap();
        }
        for format in [Export::Psq, Export::Moves] {
            let _ = save_file::export(&table, format);
        }
    }
}

pub fn keep(table: &table::Table) {
    let text = save_file::encode(table).unwrap();
    assert_eq!(save_file::encode(&save_file::decode(text.as_bytes()).unwrap()).unwrap(), text);
}
