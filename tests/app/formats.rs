//! What a release stored opens whole. Each released format has files in `formats/`, which must never be changed.

use std::fs;

use agehama_app::{Mark, PointView, ScreenKind, Theme};
use serde_json::{Value, json};

use crate::phone::Phone;

#[test]
fn format_1_opens_whole() {
    let mut phone = Phone::off(None);
    fs::write(phone.folder().join("state.json"), include_str!("formats/1.json")).unwrap();
    fs::create_dir(phone.folder().join("games")).unwrap();
    fs::write(phone.folder().join("games/1.sgf"), include_str!("formats/1.sgf")).unwrap();
    phone.restart();
    assert_eq!(
        (phone.screen.kind, phone.screen.theme, phone.dialog()),
        (ScreenKind::Counting, Theme::Dark, "".into())
    );
    assert_eq!((phone.at("A1").mark, phone.at("B3").mark), (Some(Mark::Neutral), Some(Mark::Dead)));
    phone.says("Corrected by you").press("settings").says("real.bin.gz").says("Threshold: 65%").back().back();
    phone.press("games").says("You vs Agehama 23 kyu: 2026-12-25 · 5×5 · Black wins by ").back();
    assert_eq!(phone.press("editor").says("Prisoners taken by Black: 1").stones(), 16);
    phone.back().press("learn").says("· 1/3").press("continue-course");
    assert!(phone.shows_button("4 stones (recommended)"));
    assert_eq!(phone.press("continue-game").stones(), 5);
}

pub(crate) fn opened(state: &str) -> Phone {
    let mut phone = Phone::off(None);
    fs::write(phone.folder().join("state.json"), state).unwrap();
    fs::write(phone.folder().join("lock"), "").unwrap();
    if state.contains("real.bin.gz") {
        fs::write(phone.folder().join("network-1"), "").unwrap();
    }
    phone.restart();
    phone
}

#[test]
fn a_result_of_format_1_keeps_its_false_eye() {
    let mut phone = opened(include_str!("formats/1-false-eye.json"));
    phone.restart();
    phone.says("White wins by 2.5").says("Total: Black 12, White 14.5");
    phone.press("recount reset-marks").says("White leads by 1.5");
}

/// What the lines of `1-screens.jsonl` hold of a screen.
fn outline(phone: &Phone) -> Value {
    let is_marked = |point: &&PointView| {
        point.stone.is_some() || point.mark.is_some() || point.owner.is_some() || point.is_doubtful
    };
    let points: Vec<_> = phone.points().iter().filter(is_marked).map(|point| point.spoken.as_str()).collect();
    // Format 1 had a stepper for the level, and no clocks, tree or coach.
    let is_new = |id: &str| {
        id.starts_with("level-") || id.starts_with("node-") || ["clock-none", "coach"].contains(&id)
    };
    let selected = phone.screen.pressable().filter(|button| button.is_selected && !is_new(&button.id));
    json!({
        "kind": format!("{:?}", phone.screen.kind),
        "title": phone.screen.title,
        "status": phone.status(),
        "dialog": phone.screen.dialog.as_ref().map(|dialog| &dialog.title),
        "selected": selected.map(|button| button.id.as_str()).collect::<Vec<_>>().join(" "),
        "points": points.join("; "),
    })
}

/// The same screen in today's words and order.
fn reworded(screen: &Value) -> Value {
    let changes = [
        ("Undo, and try another move", "Try another move"),
        ("Resign this game?", "Who resigns?"),
        ("Tap to place the stones as they stand", "Tap or slide to place the stones"),
        ("erase size-7 rules-chinese", "size-7 rules-chinese erase"),
        ("needs a network", "needs a model file"),
        (
            "18 more of your stones fit on the marked points, and each would count",
            "Passing now changes the result: 18 more of your stones fit on the marked points",
        ),
        // The coach marks a stone in atari.
        ("A4, white; B4, black; D4, black; A3, black", "A4, white, marked; B4, black; D4, black; A3, black"),
    ];
    serde_json::from_str(&changes.iter().fold(screen.to_string(), |text, (old, new)| text.replace(old, new)))
        .unwrap()
}

/// Each line is a folder that the release of format 1 wrote, and the screen that it showed.
#[test]
fn format_1_opens_on_the_same_screen_with_the_same_marks() {
    for line in include_str!("formats/1-screens.jsonl").lines() {
        let saved: Value = serde_json::from_str(line).unwrap();
        let mut phone = Phone::off(None);
        fs::create_dir(phone.folder().join("games")).unwrap();
        for (name, text) in saved["files"].as_object().unwrap() {
            fs::write(phone.folder().join(name), text.as_str().unwrap()).unwrap();
        }
        for format in [1, 2] {
            phone.restart();
            if saved["name"].as_str().unwrap().starts_with("review") {
                // Format 1 kept a review only while it was on the screen. The present one is made in its place.
                assert_eq!(phone.screen.kind, ScreenKind::Review);
                let points = saved["screen"]["points"].as_str().unwrap().split("; ");
                assert_eq!(phone.stones(), points.filter(|point| !point.contains("empty")).count());
                continue;
            }
            if saved["name"] == "lesson with steps" {
                // The moves that format 1 showed one by one are now the learner's to play, so the page starts anew.
                assert_eq!((phone.screen.title.as_str(), phone.stones()), ("The game", 0));
                continue;
            }
            assert_eq!(outline(&phone), reworded(&saved["screen"]), "{} in format {format}", saved["name"]);
        }
    }
}

#[test]
fn format_2_opens_whole() {
    let mut phone = opened(include_str!("formats/2.json"));
    phone.says("The judge disagrees about A3").back().says("Corrected by you.");
    assert_eq!((phone.screen.theme, phone.at("E5").mark), (Theme::Dark, Some(Mark::Neutral)));
    phone.back().says("Continue").says("3 of ");
    assert_eq!(phone.press("editor").says("Prisoners taken by Black: 1").stones(), 16);
    phone.back().press("learn continue-course");
    assert_eq!(phone.press("continue-game").stones(), 6);
}

#[test]
fn a_level_of_format_2_becomes_its_rank() {
    let mut state: Value = serde_json::from_str(include_str!("formats/2.json")).unwrap();
    state["profile"]["terms"]["level"] = json!("6");
    state["profile"]["tables"]["practice"]["computer"]["level"] = json!("3");
    let mut phone = opened(&state.to_string());
    phone.back().back().press("new-game side-black").says("Opponent: 5 kyu").back();
    assert_eq!(phone.press("learn continue-course continue-game").screen.seats[1].name, "Agehama 15 kyu");
}

#[test]
fn format_3_opens_whole() {
    let mut phone = opened(include_str!("formats/3.json"));
    assert_eq!(phone.says("That loses about").screen.seats[1].clock.as_deref(), Some("10:00"));
    assert_eq!(phone.screen.seats[0].clock.as_deref(), Some("9:53"));
    phone.back().press("your-rank").says("From 1 rated game").back();
    assert!(phone.press("new-game").says("Periods: 2").button("teaching").unwrap().is_selected);
}

#[test]
fn problems_of_format_3_open_whole() {
    let mut phone = opened(include_str!("formats/3-problems.json"));
    phone.says("2 due today").press("problems").says("Kill: 1 of").says("about 12 kyu");
    phone.press("missed-problems").says("Kill the marked group.");
    phone.back().press("own-mistakes").says("In the game, H2 lost about 17 points");
}

#[test]
fn a_review_of_format_3_opens_with_nothing_left_to_do() {
    let mut phone = Phone::new();
    fs::write(phone.folder().join("games/1.sgf"), include_str!("formats/3.sgf")).unwrap();
    fs::write(phone.folder().join("games/1.agehama-review"), include_str!("formats/3.agehama-review"))
        .unwrap();
    phone.press("games game-1 review").says("can now be captured").says("model g170-b10c128");
    assert!(phone.jobs.is_empty());
}
