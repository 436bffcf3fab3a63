#![no_main]

use bondesjakk_formats::Import;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    Import::detect(bytes, "");
    bondesjakk_fuzz::open_and_keep(Import::Sgf, bytes);
});
