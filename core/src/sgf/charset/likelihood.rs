//! How unlike the text of a Go record some bytes look in an encoding. The figures are rough bits per
//! character: a block of 4,000 characters in everyday use costs 12 or a little more.

use std::collections::HashSet;
use std::sync::LazyLock;

use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8};

/// Characters that are frequent in names and in talk of Go. The same bytes are often valid as Chinese,
/// Japanese and Korean alike, and only this tells a name of two characters from noise.
static FREQUENT: LazyLock<HashSet<char>> = LazyLock::new(|| include_str!("frequent.txt").chars().collect());

const IMPOSSIBLE: u32 = 32;

pub(super) fn surprise(bytes: &[u8], encoding: &'static Encoding) -> u32 {
    let text = encoding.decode_without_bom_handling(bytes).0;
    let mut previous = ' ';
    let bits = text.chars().map(|character| {
        let before = std::mem::replace(&mut previous, character);
        let own = match character {
            '\\' => 12,
            '\0'..='\x7F' => 4,
            '\u{80}'..='\u{9F}' | '\u{E000}'..='\u{F8FF}' | char::REPLACEMENT_CHARACTER => IMPOSSIBLE,
            _ if encoding == UTF_8 && is_obscure(character) => 20,
            _ if encoding == UTF_8 => 20 - 4 * character.len_utf8() as u32,
            _ if encoding.is_single_byte() => alphabetic(character, before),
            _ => east_asian(character, encoding),
        };
        let is_latin = |letter: char| letter < '\u{250}';
        let mixes_scripts =
            before.is_alphabetic() && character.is_alphabetic() && is_latin(before) != is_latin(character);
        own + if mixes_scripts { 4 } else { 0 }
    });
    bits.sum()
}

/// Phonetic signs, bare accents and historic letters: what Chinese or Korean bytes spell as UTF-8.
pub(super) fn is_obscure(character: char) -> bool {
    matches!(character, '\u{220}'..='\u{385}' | '\u{3CF}'..='\u{3FF}' | '\u{460}'..='\u{48F}' | '\u{500}'..='\u{530}')
}

fn alphabetic(character: char, before: char) -> u32 {
    match character {
        _ if !character.is_alphabetic() => 12,
        _ if character.is_uppercase() && before.is_lowercase() => 14,
        // Accented letters stand among plain ones.
        ..'\u{250}' if before.is_ascii() => 6,
        ..'\u{250}' => 12,
        'ђ'..='џ' => 10,
        _ if character.is_lowercase() && before.is_alphabetic() => 5,
        _ if before.is_alphabetic() => 9,
        _ => 7,
    }
}

fn east_asian(character: char, encoding: &'static Encoding) -> u32 {
    let mut buffer = [0; 4];
    let (code, _, unmappable) = encoding.encode(character.encode_utf8(&mut buffer));
    let lead = if unmappable { 0 } else { code[0] };
    // Each national standard puts its everyday characters in one block.
    let everyday = match *code {
        _ if encoding == SHIFT_JIS => matches!(lead, 0x88..=0x97),
        _ if encoding == BIG5 => matches!(lead, 0xA4..=0xC6),
        [_, 0xA1..=0xFE] if encoding == GBK => matches!(lead, 0xB0..=0xD7),
        [_, 0xA1..=0xFE] if encoding == EUC_KR => matches!(lead, 0xB0..=0xC8),
        _ => encoding == EUC_JP && matches!(lead, 0xB0..=0xCF),
    };
    match (character, FREQUENT.contains(&character), everyday) {
        ('ぁ'..='ー', ..) if encoding == SHIFT_JIS || encoding == EUC_JP => 8,
        ('\u{3000}'..='〟' | '！'..='～', ..) => 10,
        ('｡'..='ﾟ', ..) => 8,
        (_, true, true) => 9,
        (_, true, false) => 12,
        ('가'..='힣', false, true) => 15,
        (_, false, true) => 14,
        _ => 19,
    }
}
