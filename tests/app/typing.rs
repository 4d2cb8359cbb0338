//! Whatever is typed into a field comes back from the file.

use agehama_app::Item;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::phone::Phone;

/// What means something to SGF, to another format, or to the reader of encodings.
const PIECES: &str = "]|\\|[|(|)|;|:|(;B[aa])|\n|\n|\n9|\n19|\n0|\n40|\nPMABBQEEQ|\nGI9|\\HS|\\[GAME|\n[Header]|\n[Data]|CA[Shift_JIS]|\
    AP[foxwq]|ustar|%PDF-|PK| |\t|\u{1b}$B|\0|\u{FEFF}|\u{FFFD}|表|능|😀|\"|{\"format\":9}|x";
const LINES: [&str; 6] = ["black-name", "black-rank", "white-name", "white-rank", "event", "date"];

fn any_text(random: &mut Random, most: usize) -> String {
    // Some texts are nothing but lines of numbers.
    let is_numbers = random.random_bool(0.3);
    let pieces: Vec<_> =
        PIECES.split('|').filter(|piece| !is_numbers || piece.trim().parse::<u8>().is_ok()).collect();
    (0..random.random_range(0..most)).map(|_| *pieces.choose(random).unwrap()).collect()
}

/// SGF has no control characters, no space at either end, and in a name no line break.
fn as_sgf_keeps(text: &str, has_lines: bool) -> String {
    text.replace(|sign: char| sign.is_control() && !(has_lines && sign == '\n'), " ").trim().into()
}

fn field(phone: &Phone, wanted: &str) -> String {
    let text = |item: &Item| match item {
        Item::Field { id, text, .. } if id == wanted => Some(text.clone()),
        _ => None,
    };
    phone.screen.items.iter().find_map(text).unwrap()
}

#[test]
fn any_text_in_any_field_comes_back_with_the_game() {
    let random = &mut Random::seed_from_u64(1);
    let mut phone = Phone::new();
    phone.import("(;SZ[9]KM[6.5]RU[Japanese];B[ee];W[cc];B[gc];W[cg])");
    for _ in 0..300 {
        let [note, comment] = [(); 2].map(|()| any_text(random, 30));
        let lines = LINES.map(|id| (id, any_text(random, 10)));
        phone
            .press("edit comment")
            .write("comment", &comment)
            .press("keep-comment done details")
            .write("note", &note);
        for (id, text) in &lines {
            phone.write(id, text);
        }
        phone.home().restart();
        assert_eq!(phone.press("games game-1").says("9×9 · Japanese · komi 6.5").stones(), 4, "{note:?}");
        assert_eq!(field(phone.press("details"), "note"), as_sgf_keeps(&note, true));
        for (id, text) in &lines {
            assert_eq!(field(&phone, id), as_sgf_keeps(text, false));
        }
        assert_eq!(field(phone.press("done edit comment"), "comment"), as_sgf_keeps(&comment, true));
        phone.press("cancel done");
    }
}
