//! The player has the last word.

use agehama_core::board::{ByPlayer, Player, PointSet};
use agehama_core::game::{Game, Move, RuleSet, Status};
use agehama_core::score::{Counting, Judge, Ownership, Proposal, Refusal, Warning};

use crate::{ONE_EYE_EACH, STONE_IN_SEKI, assert_shows, at, count, game};

const TWO_DEAD: &str = "
    bbbXOww
    bobXOww
    bboXOww
    bbbXOww
    bbbX.Ow
    bbbXOww
    bbbXOww";

/// A judge that is sure of just these stones' death.
pub(crate) fn proposal(game: &Game, dead: &str) -> Proposal {
    let value = |point: agehama_core::board::Point| match (
        game.board().get(point),
        dead.contains(&point.to_string()),
    ) {
        (Some(Player::Black), false) | (Some(Player::White), true) => 1.0,
        (Some(_), _) => -1.0,
        (None, _) => 0.0,
    };
    let ownership = Ownership::new(game.board(), game.board().rows().flatten().map(value).collect()).unwrap();
    Proposal::by_ownership(game, [&ownership; 2], Proposal::THRESHOLD)
}

#[test]
fn a_tap_on_a_stone_takes_along_those_that_share_its_fate() {
    let mut counting = count(TWO_DEAD, RuleSet::Japanese);
    assert_shows(&counting, TWO_DEAD);
    counting.tap(at("B6")).unwrap();
    assert_eq!(counting.dead(), PointSet::EMPTY);
    counting.tap(at("C5")).unwrap();
    assert_shows(&counting, TWO_DEAD);

    let mut apart = count("obXOw bbXOw bbXOw bbXOw obXOw", RuleSet::Japanese);
    apart.tap(at("A1")).unwrap();
    assert_eq!(apart.dead().to_string(), "A5");
}

#[test]
fn marking_a_wall_brings_the_stones_inside_it_back_to_life() {
    let mut counting = count(TWO_DEAD, RuleSet::Japanese);
    counting.tap(at("D4")).unwrap();
    assert_eq!(counting.dead(), counting.board().stones(Player::Black));
    assert_eq!(counting.tally(Player::White).dead, 7);
    counting.tap(at("D1")).unwrap();
    assert_shows(&counting, TWO_DEAD);
}

#[test]
fn a_tap_switches_a_region_and_a_long_press_one_point() {
    let mut counting = count(TWO_DEAD, RuleSet::Japanese);
    counting.long_press(at("G7")).unwrap();
    assert_eq!(counting.tally(Player::White).territory, 12);
    counting.tap(at("A7")).unwrap();
    let black = counting.tally(Player::Black);
    assert_eq!((black.territory, black.dead), (0, 0));
    counting.long_press(at("B6")).unwrap();
    assert_eq!(counting.tally(Player::Black).total.to_string(), "2");
    counting.reset();
    assert_shows(&counting, TWO_DEAD);
}

#[test]
fn an_eye_in_seki_can_be_made_territory() {
    let mut counting = count(ONE_EYE_EACH, RuleSet::Japanese);
    counting.tap(at("J1")).unwrap();
    assert_shows(&counting, &ONE_EYE_EACH.replace("O.X.", "O.Xb"));
}

#[test]
fn a_tap_that_can_change_nothing_says_why() {
    let mut counting = count(TWO_DEAD, RuleSet::Japanese);
    assert_eq!(counting.tap(at("E3")), Err(Refusal::NotSurrounded(at("E3"))));
    assert_eq!(counting.tap(at("H1")), Err(Refusal::OffBoard(at("H1"))));
    assert_eq!(counting.long_press(at("D1")), Err(Refusal::LivingStone(at("D1"))));
    assert_eq!(counting, count(TWO_DEAD, RuleSet::Japanese));
    for rules in [RuleSet::TrompTaylor, RuleSet::StoneCounting] {
        assert_eq!(count(TWO_DEAD, rules).tap(at("B6")), Err(Refusal::NothingToCorrect));
    }
}

#[test]
fn a_stone_marked_in_seki_counts_only_once_its_region_is_territory() {
    let mut counting = count(STONE_IN_SEKI, RuleSet::Japanese);
    let before = counting.black_lead();
    counting.tap(at("A2")).unwrap();
    assert_eq!((counting.dead(), counting.black_lead()), (at("A2").into(), before));
    assert!(counting.warnings().contains(&Warning::NotPrisoners(at("A2").into())));
    counting.tap(at("B2")).unwrap();
    assert_eq!((counting.black_lead() - before).to_string(), "3");
}

#[test]
fn every_judge_goes_through_the_filter_under_territory_rules() {
    for (rules, dead) in [(RuleSet::Japanese, ""), (RuleSet::Chinese, "A2"), (RuleSet::TrompTaylor, "")] {
        let game = game(STONE_IN_SEKI, rules);
        let mut counting = Counting::new(&game);
        assert!(counting.propose(proposal(&game, "A2")));
        assert_eq!((counting.dead().to_string(), counting.judge()), (dead.into(), Judge::KataGo), "{rules}");
    }
}

#[test]
fn a_late_answer_never_overrides_a_tap() {
    let game = game(TWO_DEAD, RuleSet::Japanese);
    let mut counting = Counting::new(&game);
    counting.long_press(at("G7")).unwrap();
    assert!(!counting.propose(proposal(&game, "")));
    assert_eq!((counting.dead().len(), counting.judge()), (2, Judge::Shape));
    counting.reset();
    assert_eq!((counting.dead().len(), counting.judge()), (0, Judge::KataGo));
}

#[test]
fn an_answer_about_another_position_is_dropped() {
    let mut counting = count(TWO_DEAD, RuleSet::Japanese);
    assert!(!counting.propose(proposal(&game(STONE_IN_SEKI, RuleSet::Japanese), "")));
    assert_eq!(counting, count(TWO_DEAD, RuleSet::Japanese));
}

#[test]
fn a_records_marks_are_taken_as_they_are() {
    let mut counting = count(TWO_DEAD, RuleSet::Japanese);
    let black = counting.territory(Player::Black) - PointSet::from(at("A7"));
    counting.use_marks(ByPlayer { black, white: at("G1").into() });
    assert_eq!((counting.judge(), counting.dead().len()), (Judge::Record, 2));
    assert_eq!(
        (counting.territory(Player::Black), counting.territory(Player::White)),
        (black, at("G1").into())
    );
}

#[test]
fn trying_it_out_leaves_the_count_alone() {
    let mut game = game(TWO_DEAD, RuleSet::Japanese);
    game.play(Move::Pass).and_then(|_| game.play(Move::Pass)).unwrap();
    let counting = Counting::new(&game);
    for first in Player::BOTH {
        let mut trial = counting.try_out(first);
        assert_eq!((trial.status(), trial.to_move()), (Status::Playing, first));
        trial.play(at("B5").into()).unwrap();
    }
    assert_shows(&counting, TWO_DEAD);
    assert!(
        counting.costs_a_point(Player::Black, at("B5")) && !counting.costs_a_point(Player::Black, at("E3"))
    );
    assert!(!count(TWO_DEAD, RuleSet::Chinese).costs_a_point(Player::Black, at("B5")));
}

#[test]
fn corrections_that_change_the_winner_are_disputed() {
    let mut counting = count(TWO_DEAD, RuleSet::Japanese);
    assert_eq!(counting.outcome().to_string(), "B+3.5");
    counting.long_press(at("A1")).unwrap();
    assert_eq!(counting.disputed(), PointSet::EMPTY);
    counting.tap(at("B6")).unwrap();
    assert_eq!(counting.disputed().to_string(), "C5 B6");

    counting.reset();
    counting.tap(at("A1")).unwrap();
    assert_eq!(counting.disputed().len(), 21);
}

#[test]
fn the_latest_judge_says_what_is_disputed() {
    let game = game(TWO_DEAD, RuleSet::Japanese);
    let mut counting = Counting::new(&game);
    counting.tap(at("B6")).unwrap();
    counting.propose(proposal(&game, ""));
    assert_eq!(counting.disputed(), PointSet::EMPTY);
}
