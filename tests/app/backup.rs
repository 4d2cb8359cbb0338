use agehama_app::{Effect, FileKind, Theme};

use crate::counting::passed;
use crate::phone::Phone;

/// With a finished game, one under way, two pages of the course and the dark theme.
fn backup() -> String {
    let mut phone = passed();
    phone
        .press("confirm play-again")
        .tap("A1 B2")
        .back()
        .press("learn continue-course")
        .tap("C3")
        .press("next next answer-1")
        .back()
        .back();
    let shared = phone.press("settings theme-dark export").work().effects.remove(0);
    let Effect::Share { name, media_type, text } = shared else { panic!("{shared:?}") };
    assert_eq!([name, media_type], ["agehama-backup.json", "application/json"]);
    text
}

fn restore<'a>(phone: &'a mut Phone, text: &str) -> &'a mut Phone {
    assert_eq!(phone.press("settings restore").effects[0], Effect::PickFile { kind: FileKind::Sgf });
    phone.import(text)
}

#[test]
fn a_backup_brings_all_to_another_device() {
    let text = backup();
    let as_an_editor_saves_it =
        format!("\u{FEFF}{:#}\n", text.parse::<serde_json::Value>().unwrap()).replace('\n', "\r\n");
    for text in [text, as_an_editor_saves_it] {
        let mut phone = Phone::new();
        restore(&mut phone, &text).restart();
        assert_eq!(phone.says("2 of 80 pages").screen.theme, Theme::Dark);
        assert_eq!(phone.press("continue-game").stones(), 2);
        assert_eq!(
            phone.back().press("games").text(),
            "Black vs White: 2026-12-25 · 5×5 · White wins by 1.5"
        );
    }
}

#[test]
fn restoring_loses_nothing_here_and_adds_nothing_twice() {
    let text = backup();
    let mut phone = Phone::new();
    phone.import("(;SZ[9]PB[Aiko])").back().back().press("learn lesson-atari").tap("C2").back().back();
    phone.press("new-game side-both start").tap("E5").back();
    for _ in 0..2 {
        restore(&mut phone, &text).says("3 of 80 pages");
        assert_eq!(phone.press("continue-game").stones(), 1);
        phone.back().press("games").says("Aiko").says("White wins by 1.5").says("5×5 · Unfinished");
        assert_eq!(phone.listed_games(), 3);
        phone.back();
    }
}

#[test]
fn a_backup_that_is_cut_short_or_newer_is_refused_with_its_cause() {
    let text = backup();
    for (text, cause) in
        [(&text[..text.len() - 9], "damaged"), (&text.replace("\"format\":3", "\"format\":4"), "newer")]
    {
        let mut phone = Phone::new();
        restore(&mut phone, text).says(cause).press("ok");
        assert_eq!(phone.screen.theme, Theme::System);
        assert!(!phone.back().press("games").can("game-1"));
    }
}
