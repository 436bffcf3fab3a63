#![no_main]

use bondesjakk_formats::Import;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    bondesjakk_fuzz::open_and_keep(Import::Psq, bytes);
    bondesjakk_fuzz::open_and_keep(Import::Rec { second_began: false }, bytes);
});
