//! Which encoding a file is in. chardetng wants a sentence or more, and many records have only two
//! names, so it merely nominates a candidate.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

use super::double_byte::unescape;
use super::likelihood::surprise;

const SAMPLE_BYTES: usize = 4096;

/// The encodings that Go records come in, each with how unusual it is, in bits.
const USUAL: [(&Encoding, u32); 8] = [
    (WINDOWS_1252, 0),
    (GBK, 0),
    (SHIFT_JIS, 0),
    (EUC_KR, 0),
    (UTF_8, 0),
    (BIG5, 1),
    (EUC_JP, 4),
    (WINDOWS_1251, 5),
];
const UNUSUAL: u32 = 7;

/// The candidates, likeliest first.
pub(super) fn likeliest(bytes: &[u8], declared: Option<&'static Encoding>) -> Vec<&'static Encoding> {
    let sample = sample(bytes);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    let mut candidates = USUAL.to_vec();
    for encoding in declared.into_iter().chain([detector.guess(None, Utf8Detection::Deny)]) {
        if candidates.iter().all(|&(known, _)| known != encoding) {
            candidates.push((encoding, UNUSUAL));
        }
    }
    candidates.sort_by_cached_key(|&(encoding, prior)| {
        let bits = surprise(&sample, encoding).min(surprise(&unescape(&sample, encoding), encoding));
        // Programs write these two labels without looking at the text.
        let trusted = declared == Some(encoding) && ![UTF_8, WINDOWS_1252].contains(&encoding);
        if trusted { bits * 3 / 4 } else { bits + prior + 8 }
    });
    candidates.into_iter().map(|(encoding, _)| encoding).collect()
}

/// The bytes that are not ASCII, with their neighbours.
fn sample(bytes: &[u8]) -> Vec<u8> {
    let is_near = |at: usize| !bytes[at.saturating_sub(3)..bytes.len().min(at + 3)].is_ascii();
    (0..bytes.len()).filter(|&at| is_near(at)).map(|at| bytes[at]).take(SAMPLE_BYTES).collect()
}
