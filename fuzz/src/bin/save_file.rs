#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    controller::save::decode(bytes).iter().for_each(bondesjakk_fuzz::keep);
});
