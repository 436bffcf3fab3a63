use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Enough to guess from, and quick.
const SAMPLE_BYTES: usize = 1 << 16;

/// The text with `\n` for every line end.
pub fn decode(bytes: &[u8], declared: Option<&'static Encoding>) -> String {
    let (encoding, mark_len) =
        Encoding::for_bom(bytes).unwrap_or_else(|| (choose(bytes, declared), 0));
    let text = encoding.decode_without_bom_handling(&bytes[mark_len..]).0;
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Files often declare one encoding and use another, but text is rarely valid UTF-8 by chance.
pub fn choose(bytes: &[u8], declared: Option<&'static Encoding>) -> &'static Encoding {
    let fits = |encoding: &&'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some()
    };
    match bytes {
        [1..=127, 0, 1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, 0, 1..=127, ..] => UTF_16BE,
        _ => [UTF_8]
            .into_iter()
            .chain(declared.filter(|declared| declared.is_ascii_compatible()))
            .find(fits)
            .unwrap_or_else(|| guess(bytes)),
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(64)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&rest[..rest.len().min(SAMPLE_BYTES)], rest.len() <= SAMPLE_BYTES);
    // A short Nordic name fits many encodings, and is the likeliest here.
    detector.guess(Some(b"no"), Utf8Detection::Allow)
}

/// The encoding that is named after `key`, near the start.
pub fn declared(bytes: &[u8], key: &[u8]) -> Option<&'static Encoding> {
    let at = bytes
        .windows(key.len())
        .take(SAMPLE_BYTES)
        .position(|window| window.eq_ignore_ascii_case(key))?;
    Encoding::for_label(
        bytes[at + key.len()..]
            .split(|byte| b"]\"'".contains(byte))
            .find(|label| !label.is_empty())?,
    )
}
