//! A saved game's review, and its mistakes tried again.

use std::fs;

use agehama_app::{Action, FileKind, Item, Mark, ScreenKind};
use serde_json::Value;

use crate::phone::Phone;

/// Black leaves three stones in atari, and White takes them.
pub(crate) const CAPTURE: &str =
    "(;SZ[9]KM[6.5]PW[Agehama 9k]AB[gc][fd][ce:ee][ff][gg]AW[cd:ed][be][cf:ef]PL[B];B[hh];W[fe];B[ge])";

fn reviewed(sgf: &str) -> Phone {
    let mut phone = Phone::new();
    phone.import(sgf).press("review").work();
    phone
}

fn stored(phone: &mut Phone) -> Value {
    serde_json::from_slice(&fs::read(phone.saved(1).with_extension("agehama-review")).unwrap()).unwrap()
}

#[test]
fn it_opens_on_the_worst_mistake_and_says_and_shows_why() {
    let mut phone = reviewed(CAPTURE);
    phone
        .says("Move 1: Black H2. That loses about")
        .says("Black's 3 stones at C5 can now be captured. F5 saves them.");
    assert_eq!(
        ["H2", "F5", "D5"].map(|at| phone.at(at).mark),
        [Mark::Mistake, Mark::Hint, Mark::Noted].map(Some)
    );
    let is_marked = |item: &Item| matches!(item, Item::Timeline { leads, mistakes, .. } if leads[1] < leads[0] && mistakes[0] == 1);
    assert!(phone.screen.items.iter().any(is_marked));
    phone.says("Opening: Black").says("Endgame: Black –, White –").press("next-move previous-mistake");
    assert!(phone.announced().contains("can now be captured"));
    assert!(phone.press("ownership").points().iter().any(|point| point.owner.is_some()));
}

#[test]
fn the_punishment_plays_itself_and_can_be_stepped_through() {
    let mut phone = reviewed(CAPTURE);
    let stones = phone.stones();
    assert_eq!(phone.press("punishment").stones(), stones);
    assert_eq!(phone.wait(1).stones(), stones - 2);
    assert!(
        phone.announced().contains("3 Black stones captured") && phone.at("F5").label.as_deref() == Some("2")
    );
    assert_eq!(phone.press("previous-move").wait(5).stones(), stones);
    assert_eq!(phone.back().tap("F5").at("F5").label.as_deref(), Some("1"));
}

#[test]
fn any_position_gets_its_candidates_with_their_costs() {
    let mut phone = reviewed("(;SZ[9]KM[6.5];B[ee];W[eg];B[ff];W[aa])");
    for position in 1..=4 {
        phone.send(Action::Slide { position }).work().says("The best move is");
    }
    assert!(phone.points().iter().any(|point| point.weight > 0 && point.label.is_some()));
}

#[test]
fn it_is_kept_with_the_game_until_the_main_line_changes_or_the_game_is_deleted() {
    let mut phone = reviewed(CAPTURE);
    let screen = phone.screen.clone();
    phone.back().tap("A1").back().restart();
    assert!(phone.press("game-1 review").jobs.is_empty() && phone.screen == screen);
    phone.back().press("node-3-1 edit promote done review").says("Going through").work();
    let file = phone.saved(1).with_extension("agehama-review");
    fs::write(&file, "{\"network\":").unwrap();
    phone.restart();
    phone.says("Going through").work().says("Points lost a move").back().press("delete yes-delete").quit();
    assert!(!file.exists());
}

#[test]
fn a_review_that_is_killed_or_paused_halfway_goes_on() {
    let mut phone = Phone::new();
    let job = phone.import(include_str!("../../examples/seki.sgf")).press("review").jobs.pop().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| job.run());
        while !job.has_news() {
            std::thread::yield_now();
        }
        job.cancel();
    });
    phone.app().peek(&job);
    phone.restart();
    let half = stored(&mut phone);
    assert!(half["is_complete"] == false && half["spent"].as_u64() > Some(0));
    assert!(phone.press("pause-review").work().says("Points lost a move").jobs.is_empty());
    assert_eq!(stored(&mut phone), half);

    let job = phone.press("resume-review").jobs.pop().unwrap();
    job.run();
    phone.hand_back(&job);
    let whole = stored(&mut phone);
    assert!(whole["is_complete"] == true && whole["priors"] == half["priors"]);
}

#[test]
fn the_players_own_network_reviews_while_it_is_switched_on() {
    let mut phone = reviewed(CAPTURE);
    phone.says("model agehama-");
    let network = agehama_nn::testing::RandomNetwork::default().to_bytes();
    let file = phone.file("own.bin", network);
    phone.pick(FileKind::Network, &file).work().press("review-again").work();
    assert!(!phone.says("Reviewed with the model").text().contains("model agehama-"));
}

#[test]
fn a_mistake_is_tried_again_until_a_move_loses_little() {
    let mut phone = reviewed(CAPTURE);
    phone.press("retry-black").says("In the game, H2 lost about");
    let stones = phone.stones();
    phone.tap("A9").work().says("This is how White answers");
    assert!(!phone.status().contains("F5") && phone.wait(1).stones() == stones - 1);
    phone.press("try-again").tap("D5").says("There is a stone").tap("F5").work().says("the best move!");
    while phone.screen.kind == ScreenKind::Retry {
        phone.press(["done", "next", "answer"].into_iter().find(|id| phone.can(id)).unwrap());
    }
    phone.says("You mended 0 of").press("retry-black").tap("F5").work();
    while phone.screen.kind == ScreenKind::Retry {
        phone.press(["done", "next", "skip"].into_iter().find(|id| phone.can(id)).unwrap());
    }
    phone.says("You mended 1 of");
}

#[test]
fn between_two_people_either_sides_mistakes_can_be_chosen() {
    let mut phone = reviewed("(;SZ[9]KM[6.5];B[ee];W[aa];B[ii];W[cc])");
    assert!(phone.can("mistake-2") && phone.can("mistake-3"));
    assert!(!phone.press("white").can("mistake-3") && phone.can("retry-white") && !phone.can("retry-black"));
}
