//! From bytes to text. `CA` is often missing or wrong, so it is evidence and no more.

mod double_byte;
mod guess;
mod likelihood;

use std::borrow::Cow;
use std::cmp::Reverse;

use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK, ISO_2022_JP, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs::{GB18030, WINDOWS_1252};

use super::parse::parse;
use super::{Collection, Error, Warning};

pub(super) fn read(bytes: &[u8]) -> Result<Collection, Error> {
    let (marked, bytes) = match Encoding::for_bom(bytes) {
        Some((encoding, length)) => (Some(encoding), &bytes[length..]),
        None => (unmarked_utf_16(bytes), bytes),
    };
    if let Some(encoding) = marked.filter(|&encoding| encoding != UTF_8 || str::from_utf8(bytes).is_ok()) {
        return decode(bytes, encoding);
    }
    let declared = declared(bytes);
    if let Ok(text) = str::from_utf8(bytes) {
        if text.is_ascii() && text.contains("\x1b$B") && declared != Some(UTF_8) {
            return decode(bytes, ISO_2022_JP);
        }
        if !is_utf_8_by_chance(text, declared) {
            return parse(text);
        }
    }

    // The syntax has a say too: in a wrong encoding, brackets go missing.
    let mut fallback = None;
    for encoding in guess::likeliest(bytes, declared).into_iter().take(3) {
        let mut reading = decode(bytes, encoding);
        if let Cow::Owned(unescaped) = double_byte::unescape(bytes, encoding) {
            reading = std::cmp::min_by_key(reading, decode(&unescaped, encoding), |reading| {
                (faults(reading), Reverse(reading.as_ref().map_or(0, values)))
            });
        }
        // ISO-8859-1 is the format's default, so reading it is no guess.
        if let Ok(file) = &mut reading
            && encoding != declared.unwrap_or(WINDOWS_1252)
        {
            file.warnings.insert(0, Warning::GuessedEncoding(encoding.name()));
        }
        if faults(&reading) == 0 {
            return reading;
        }
        fallback.get_or_insert(reading);
    }
    fallback.expect("there is always a candidate")
}

fn decode(bytes: &[u8], encoding: &'static Encoding) -> Result<Collection, Error> {
    let (text, damaged) = encoding.decode_without_bom_handling(bytes);
    let mut file = parse(&text)?;
    if damaged && file.records.iter().any(|record| record.text.contains(char::REPLACEMENT_CHARACTER)) {
        file.warnings.push(Warning::DamagedText(encoding.name()));
    }
    Ok(file)
}

fn faults(reading: &Result<Collection, Error>) -> usize {
    let is_syntax =
        |warning: &&Warning| matches!(warning, Warning::UnescapedBracket(_) | Warning::StrayMoves(_));
    reading.as_ref().map_or(usize::MAX, |file| file.warnings.iter().filter(is_syntax).count())
}

fn values(file: &Collection) -> usize {
    file.records.iter().map(|record| record.entries.len()).sum()
}

/// In UTF-16 every bracket has a zero byte beside it.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(1 << 16)];
    let brackets = head.iter().filter(|&&byte| byte == b'[').count();
    let count = |unit: [u8; 2]| head.chunks_exact(2).filter(|&pair| pair == unit).count();
    let (little, big) = (count([b'[', 0]), count([0, b'[']));
    (2 * little.max(big) > brackets).then_some(if little >= big { UTF_16LE } else { UTF_16BE })
}

/// A short Chinese or Korean name can be valid UTF-8, but hardly with a character of three bytes.
fn is_utf_8_by_chance(text: &str, declared: Option<&'static Encoding>) -> bool {
    let is_doubtful = || match declared {
        Some(encoding) => [GBK, BIG5, EUC_KR, EUC_JP].contains(&encoding),
        None => text.contains(likelihood::is_obscure),
    };
    !text.is_ascii() && text.chars().all(|character| character.len_utf8() <= 2) && is_doubtful()
}

/// The first `CA` that names an encoding, wherever it stands.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let brackets = bytes.iter().enumerate().filter(|&(_, &byte)| byte == b'[');
    brackets.filter(|&(at, _)| bytes[..at].trim_ascii_end().ends_with(b"CA")).find_map(|(at, _)| {
        let length = bytes[at + 1..].iter().take(40).position(|&byte| byte == b']')?;
        by_label(&bytes[at + 1..][..length])
    })
}

fn by_label(label: &[u8]) -> Option<&'static Encoding> {
    let bare: Vec<u8> = label.to_ascii_lowercase().into_iter().filter(u8::is_ascii_alphanumeric).collect();
    let encoding = match &bare[..] {
        b"cp932" | b"932" | b"shiftjis" | b"windows932" => SHIFT_JIS,
        b"cp936" | b"936" | b"ms936" | b"euccn" | b"windows936" => GBK,
        b"cp949" | b"949" | b"ms949" | b"uhc" | b"euckr" => EUC_KR,
        b"cp950" | b"950" | b"ms950" | b"windows950" => BIG5,
        b"eucjp" => EUC_JP,
        _ => {
            Encoding::for_label_no_replacement(label).or_else(|| Encoding::for_label_no_replacement(&bare))?
        }
    };
    // The two decode alike. A label that we could read byte by byte was not in UTF-16.
    Some(if encoding == GB18030 { GBK } else { encoding }).filter(|encoding| encoding.is_ascii_compatible())
}
