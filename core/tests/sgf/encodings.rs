use agehama_core::board::Player;
use agehama_core::sgf::{Collection, Warning};
use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GB18030, GBK, ISO_2022_JP, KOI8_R, SHIFT_JIS, UTF_8};
use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use crate::read;

/// Two names in each. Among them are characters that end in the byte of `\` or of `]`.
const NAMES: &[(&Encoding, &str, &str)] = &[
    (SHIFT_JIS, "黒", "白"),
    (SHIFT_JIS, "県代表", "十段"),
    (SHIFT_JIS, "ゾウ", "好評"),
    (SHIFT_JIS, "ソラ", "うみ"),
    (EUC_JP, "くろばん", "白番の人"),
    (GBK, "黑方", "白方"),
    (GBK, "小明", "老师"),
    (GBK, "棋運", "圍棋愛好者"),
    (GB18030, "𠀀先生", "白棋"),
    (BIG5, "黑方", "白方"),
    (BIG5, "成功", "本因坊"),
    (BIG5, "許同學", "原因"),
    (EUC_KR, "흑", "백"),
    (EUC_KR, "바둑왕", "초보"),
    (EUC_KR, "똠 선생", "학생"),
    (WINDOWS_1252, "Invité", "Schüler"),
    (WINDOWS_1252, "Élève", "Niño"),
    (WINDOWS_1251, "Чёрные", "Белые"),
    (UTF_8, "黒 🙂", "Ünë"),
];

fn record(before: &str, black: &str, white: &str, after: &str) -> String {
    format!("(;{before}SZ[9]\nPB[{black}]PW[{white}]{after}\n;B[ee];W[cc])\n")
}

#[track_caller]
fn assert_names(bytes: &[u8], black: &str, white: &str) -> Collection {
    let file = read(bytes);
    let names = Player::BOTH.map(|player| file.first().name(player).unwrap_or_default());
    assert_eq!(names, [black, white], "{}", bytes.escape_ascii());
    assert_eq!(file.first().replay().unwrap().move_count(), 2);
    file
}

#[test]
fn names_are_read_with_ca_early_late_or_missing() {
    for &(encoding, black, white) in NAMES {
        let label = format!("CA[{}]", encoding.name());
        for (before, after) in [(&*label, ""), ("", &*label), ("", "")] {
            for line_end in ["\n", "\r\n"] {
                let text = record(before, black, white, after).replace('\n', line_end);
                let file = assert_names(&encoding.encode(&text).0, black, white);
                assert!(before == after || file.warnings().is_empty(), "{text}");
            }
        }
    }
}

#[test]
fn a_short_name_is_not_taken_for_utf_8_or_for_an_escape() {
    for (encoding, name) in [(GBK, "时越"), (SHIFT_JIS, "圭"), (UTF_8, "Jose\u{301}"), (UTF_8, "Гость")]
    {
        assert_names(&encoding.encode(&record("", name, "x", "")).0, name, "x");
    }
}

#[test]
fn a_wrong_ca_is_overruled() {
    for &(encoding, black, white) in NAMES {
        for label in ["CA[UTF-8]", "CA[ISO-8859-1]", "CA[]", "CA[nonsense]"] {
            assert_names(&encoding.encode(&record(label, black, white, "")).0, black, white);
        }
    }
    assert_names(record("CA[gb2312]", "黑方", "白方", "").as_bytes(), "黑方", "白方");
    let text = record("CA[gb2312]", "くろばんのひと", "白番の人", "");
    let file = assert_names(&SHIFT_JIS.encode(&text).0, "くろばんのひと", "白番の人");
    assert_eq!(file.warnings(), [Warning::GuessedEncoding("Shift_JIS")]);
}

#[test]
fn a_true_ca_settles_what_the_bytes_cannot() {
    for (encoding, label, name) in [
        (GBK, "gb2312", "魏"),
        (EUC_KR, "cp949", "棋客"),
        (KOI8_R, "KOI8-R", "Гость"),
        (WINDOWS_1250, "windows-1250", "Hráč"),
        (ISO_2022_JP, "ISO-2022-JP", "黒番"),
    ] {
        assert_names(&encoding.encode(&record(&format!("CA[{label}]"), name, "x", "")).0, name, "x");
    }
}

#[test]
fn trail_bytes_may_be_escaped() {
    for &(encoding, black, white) in NAMES {
        let escaped = |name| {
            let bytes = encoding.encode(name).0.into_owned();
            bytes
                .into_iter()
                .flat_map(|byte| b"\\]".contains(&byte).then_some(b'\\').into_iter().chain([byte]))
        };
        for label in [encoding.name(), ""] {
            let mut bytes = format!("(;CA[{label}]PB[").into_bytes();
            bytes.extend(escaped(black).chain(*b"]PW[").chain(escaped(white)).chain(*b"];B[ee];W[cc])"));
            assert_names(&bytes, black, white);
        }
    }
}

#[test]
fn half_a_character_does_not_swallow_the_bracket() {
    let file = assert_names(b"(;CA[gb2312]PB[\xba\xda\xb7]PW[x];B[ee];W[cc])", "黑\u{FFFD}", "x");
    assert_eq!(file.warnings(), [Warning::DamagedText("GBK")]);
}

#[test]
fn unicode_is_read_with_or_without_a_byte_order_mark() {
    for mark in ["", "\u{FEFF}"] {
        let text = mark.to_owned() + &record("", "封じ手", "𠀀", "").replace('\n', "\r\n");
        assert_names(text.as_bytes(), "封じ手", "𠀀");
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_names(&text.encode_utf16().flat_map(order).collect::<Vec<_>>(), "封じ手", "𠀀");
        }
    }
}
