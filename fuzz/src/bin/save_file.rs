#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    save_file::decode(bytes).iter().for_each(bondesjakk_fuzz::keep);
});
