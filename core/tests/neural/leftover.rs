//! Is anything left to play? What the opponent, the search and the coach make of it.

use agehama_core::Cancel;
use agehama_core::board::Board;
use agehama_core::board::Player::{Black, White};
use agehama_core::coach::is_settled;
use agehama_core::game::{Game, Move, RuleSet, Score, Setup, Status};
use agehama_core::opponent::{Decision, Opponent};
use agehama_core::score::{Counting, Warning, decisive_leftover, leftover};

use crate::game;
use crate::opponent::{full_strength, opponent};

fn decide(opponent: &mut Opponent, game: &Game) -> Move {
    let Ok(Decision::Move(played)) = opponent.decide(game, &Cancel::new()) else { panic!("it resigned") };
    played
}

/// The end of a game in which Black only passes.
fn unopposed(mut game: Game, mut white: impl FnMut(&Game) -> Move) -> Game {
    while game.status() == Status::Playing {
        assert!(game.move_count() < 200, "{:?}", game.board());
        game.play(if game.to_move() == White { white(&game) } else { Move::Pass }).unwrap();
    }
    game
}

/// The same at two levels, and at full strength.
fn everybody_unopposed(game: &Game) -> [Game; 3] {
    let [one, other] = [1, 8].map(|level| {
        let mut white = opponent(level, 0);
        unopposed(game.clone(), |game| decide(&mut white, game))
    });
    [one, other, unopposed(game.clone(), |game| full_strength(game).parse().unwrap())]
}

fn is_open_for_white(game: &Game) -> bool {
    Counting::new(game).warnings().iter().any(|warning| matches!(warning, Warning::OpenBorder(White, _)))
}

fn handicap_game(size: usize, stones: u32, rules: RuleSet) -> Game {
    let mut setup = Setup::new(Board::new(size).unwrap(), rules).with_fixed_handicap(stones).unwrap();
    setup.komi = Score::ZERO;
    Game::new(setup).unwrap()
}

#[test]
fn a_border_is_closed_however_often_the_player_has_passed() {
    let mut open = game(".X.XO.. XXXXO.. .X.XO.. XXXX... .X.XO.. XXXXO.. .X.XO..", RuleSet::Japanese, "");
    open.set_komi(Score::from_points(20));
    for _ in 0..12 {
        open.play_as(Black, Move::Pass).unwrap();
    }
    let open = open.reopened();
    assert!(is_open_for_white(&open));
    for end in everybody_unopposed(&open) {
        assert!(!is_open_for_white(&end), "{:?}", end.board());
    }
}

#[test]
fn a_gap_that_is_unsafe_is_closed_further_back() {
    // A white stone at D4 would have one liberty.
    let rows = ".X.XO.. XXXXO.. .X.XO.. XXX.... .X.XO.. XXXXO.. .X.XO..";
    let open = game(rows, RuleSet::Japanese, "");
    assert!(is_open_for_white(&open));
    for end in everybody_unopposed(&open) {
        assert!(!is_open_for_white(&end), "{:?}", end.board());
    }
}

#[test]
fn dead_stones_with_an_eye_are_captured_where_none_is_lifted() {
    let rows = "..XO... XXXO... OOOO... ....... ....... ....... .......";
    for end in everybody_unopposed(&game(rows, RuleSet::TrompTaylor, "")) {
        assert!(end.board().stones(Black).is_empty(), "{:?}", end.board());
    }
}

#[test]
fn white_lives_against_a_handicap_that_is_not_used() {
    for (size, stones) in [(5, 4), (5, 5), (7, 4)] {
        let mut white = opponent(1, 0);
        let end =
            unopposed(handicap_game(size, stones, RuleSet::StoneCounting), |game| decide(&mut white, game));
        assert!(!end.board().pass_alive(White, false).is_empty(), "{:?}", end.board());
    }
}

#[test]
fn white_fights_on_while_it_has_room_for_two_eyes() {
    let with_room = "..... ..X.. .XXX. ..X.. .....";
    let without = "..X.. ..X.. XXXXX ..X.. ..X..";
    for level in [1, 8] {
        let plays =
            |rows| decide(&mut opponent(level, 0), &game(rows, RuleSet::StoneCounting, "pass")) != Move::Pass;
        assert_eq!([with_room, without].map(plays), [true, false], "level {level}");
    }
}

#[test]
fn against_four_stones_white_sometimes_lives() {
    let lives = |&seed: &u64| {
        let mut game = handicap_game(5, 4, RuleSet::StoneCounting);
        let mut players = [seed, seed + 1000].map(|seed| opponent(1, seed));
        while game.status() == Status::Playing {
            game.play(decide(&mut players[game.move_count() % 2], &game)).unwrap();
        }
        !game.board().stones(White).is_empty()
    };
    assert!((0..100).any(|seed| lives(&seed)));
}

#[test]
fn filling_at_once_waits_for_a_pass_and_for_the_dame() {
    let at_once = |rows: &str, rules, moves: &str| {
        let filled = opponent(1, 0).fill_at_once(&game(rows, rules, moves), &Cancel::new());
        filled.map(|game| game.board().stones(White).len())
    };
    let closed = ".XO.... XXO.... .XO.... XXO.... .XO.... XXO.... .XO....";
    assert_eq!(at_once(closed, RuleSet::StoneCounting, "pass"), Some(33));
    assert_eq!(at_once(closed, RuleSet::StoneCounting, "A1"), None);
    assert_eq!(at_once(closed, RuleSet::Chinese, "pass"), None);
    let with_dame = ".X.O... XX.O... .X.O... XX.O... .X.O... XX.O... .X.O...";
    assert_eq!(at_once(with_dame, RuleSet::StoneCounting, "pass"), None);
    assert_eq!(at_once(with_dame, RuleSet::StoneCounting, "pass C1 pass C2 pass"), Some(33));
}

#[test]
fn all_but_two_eyes_can_be_filled_and_the_dame_too() {
    let left = |rows| leftover(&game(rows, RuleSet::StoneCounting, ""), Black);
    assert_eq!(left("..XO./..XO./..XOO/..XO./..XO.").len(), 8);
    assert_eq!(left(".XXO./XXXO./.XXOO/XXXO./XXXO.").len(), 0);
    assert_eq!(left(".X.O./XXXO./.XXOO/XXXO./XXXO.").to_string(), "C5");
}

#[test]
fn a_pass_is_decisive_only_if_filling_changes_the_winner() {
    let decisive = |rows, rules| decisive_leftover(&game(rows, rules, "")).map(|points| points.len());
    assert_eq!(decisive("..XOO ..XO. ..XOO ..XO. ..XOO", RuleSet::StoneCounting), Some(8));
    assert_eq!(decisive("..XOO ..XO. ..XOO ..XO. ..XOO", RuleSet::Chinese), None);
    assert_eq!(decisive(".XO.. XXO.. .XO.. XXO.. .XO..", RuleSet::StoneCounting), None);
}

#[test]
fn nothing_is_left_once_the_dead_are_off_and_the_area_is_full() {
    let settled = |rows| {
        [RuleSet::Japanese, RuleSet::TrompTaylor, RuleSet::StoneCounting]
            .map(|rules| is_settled(&game(rows, rules, "")))
    };
    assert_eq!(settled(".X.XX XXXXX XXXXX XXXXX XXXXX"), [true; 3]);
    assert_eq!(settled(".X.X. XXXXX XXXXX XXXXX XXXXX"), [true, true, false]);
    assert_eq!(settled(".X.OX XXXXX XXXXX XXXXX XXXXX"), [true, false, false]);
    assert_eq!(settled(".X.XX XXXXX ..... ..... ....."), [false; 3]);
}
