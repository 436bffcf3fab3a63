#![no_main]

use bondesjakk_formats::Import;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for format in [Import::Moves, Import::PlayOk, Import::Yixin] {
        bondesjakk_fuzz::open_and_keep(format, bytes);
    }
});
