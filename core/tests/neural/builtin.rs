use agehama_core::Cancel;
use agehama_core::board::{PointSet, Symmetry};
use agehama_core::game::{Game, RuleSet, Setup};
use agehama_core::judge::BuiltinJudge;
use agehama_core::neural::embedded_network;
use agehama_core::score::{Counting, Judge, Warning};

use crate::{FINISHED, game};

fn count(game: &Game, judge: &BuiltinJudge) -> Counting {
    let mut counting = Counting::new(game);
    assert!(counting.propose(judge.ask(game, &Cancel::new())));
    assert_eq!(counting.judge(), Judge::Builtin);
    counting
}

fn embedded() -> BuiltinJudge {
    BuiltinJudge::new(embedded_network().unwrap())
}

/// A game and its dead stones, which the diagram has in lower case.
fn labelled(marked: &str) -> (Game, PointSet) {
    let game = game(&marked.to_uppercase(), RuleSet::Japanese, "");
    let marks = game.board().rows().flatten().zip(marked.split_whitespace().flat_map(str::chars));
    let dead = marks.filter(|(_, mark)| mark.is_lowercase()).map(|(point, _)| point).collect();
    (game, dead)
}

#[track_caller]
fn check(judge: &BuiltinJudge, marked: &str) {
    let (game, dead) = labelled(marked);
    let board = *game.board();
    for symmetry in [0, 3, 5].map(|number| Symmetry::ALL[number]) {
        let turned = Game::new(Setup::new(symmetry.board(&board), RuleSet::Japanese)).unwrap();
        assert_eq!(
            count(&turned, judge).dead(),
            dead.iter().map(|point| symmetry.point(point, &board)).collect()
        );
    }
}

const SEKIS: [&str; 4] = [
    ".OOO.XO XXXXXXO OOOOOOO ....... ....... ....... .......",
    ".XXO... OXXO... XOOO... XXXOOOO ..XXXXX ....... .......",
    ".XO.OX. X.O.OX. OOOOXX. XXXXX.. ....... ....... .......",
    ".XO.O.OX. XXXOOOOX. .XXOXXXX. XOOOX.... OOXXX.... XXX...... ......... ......... .........",
];

#[test]
fn seki_and_the_precedents_have_no_cross() {
    for marked in SEKIS {
        check(&embedded(), marked);
    }
}

#[test]
fn large_dead_groups_are_marked() {
    for marked in [
        "XXX.oX. .ooooX. ooXXXX. XXX.... XXXXXXX OOOOOOO .......",
        "....... ....... XXXX... oooXX.. XXooX.. XX.oX.. ooooX..",
        // The L group, which the shape judge lets live.
        "......... ......... ..X...X.. ......... XXXX..... .ooX..X.. ..oX..... ..oXX.... ....X....",
    ] {
        check(&embedded(), marked);
    }
}

#[test]
fn stones_that_can_only_take_a_snapback_are_dead() {
    check(&embedded(), "....Xo. ....XoX XXXXXXO OOOOOOO ....... ....... .......");
}

#[test]
fn eternal_life_is_no_life() {
    check(
        &embedded(),
        ".X.o.Xo.X oXXXooXXX oooooX.X. XXXXXXXXX OOOOOOOOO ......... ......... ......... .........",
    );
}

#[test]
fn a_group_that_the_next_move_decides_is_reported() {
    let counting = count(
        &game("...OX.. OOOOX.. XXXXX.. ....... XXXXXXX OOOOOOO .......", RuleSet::Japanese, ""),
        &embedded(),
    );
    assert_eq!(counting.unsettled().to_string(), "A6 B6 C6 D6 D7");
    assert!(counting.warnings().contains(&Warning::Unsettled(counting.unsettled())));
}

#[test]
fn stones_that_can_only_connect_and_die_are_dead() {
    check(&embedded(), "..OX... ..OX... ..OX... ..OX... ..OOXXX ...OXXo ....O.o");
}

#[test]
fn the_shape_judge_answers_if_nobody_waits() {
    let cancel = Cancel::new();
    cancel.cancel();
    assert_eq!(embedded().ask(&game(FINISHED, RuleSet::Japanese, ""), &cancel).judge(), Judge::Shape);
}

/// Endings of games between levels 1 to 5, model-labelled by KataGo's b10 where it was sure of every chain. They are
/// all those with a seki or on which a judge erred, and those with the most dead stones. Nothing was trained on them.
#[test]
fn the_judges_keep_their_accuracy_on_our_own_endings() {
    let endings: Vec<_> = include_str!("endings.txt").lines().map(labelled).collect();
    let by_shape = endings.iter().filter(|(game, dead)| Counting::new(game).dead() == *dead).count();
    let builtin = endings.iter().filter(|(game, dead)| count(game, &embedded()).dead() == *dead).count();
    assert!(by_shape >= 34 && builtin >= 94, "{by_shape} and {builtin} of {}", endings.len());
}
