use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The detector would take seconds over a whole database.
const SAMPLE_BYTES: usize = 1 << 17;

/// The text of a file, in whichever encoding it has.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let words = bytes.split_inclusive(|byte| b" \n;(".contains(byte));
    let sample: Vec<u8> =
        words.filter(|word| !word.is_ascii()).flatten().copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    // A short Nordic name fits many encodings, and is the likeliest here.
    detector.guess(Some(b"no"), Utf8Detection::Allow).decode(bytes).0
}
