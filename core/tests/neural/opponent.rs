use agehama_core::Cancel;
use agehama_core::board::{Board, Player, Point};
use agehama_core::game::{Game, Move, RuleSet, Setup, Status};
use agehama_core::judge::BuiltinJudge;
use agehama_core::neural::embedded_network;
use agehama_core::opponent::{Decision, Level, Opponent};
use agehama_core::score::{Counting, Warning};
use agehama_core::search::{Limits, Search, SearchOptions};

use crate::{EMPTY, game};

/// Nothing can be gained here. The black stone at G5 is dead, and White leads by 5.5.
const FINISHED: &str = ".X.XO.O XXXXOOO .X.XO.X XXXXOO. .X.XO.O XXXXOOO .X.XO.O";

pub(crate) fn opponent(level: u8, seed: u64) -> Opponent {
    let mut options = SearchOptions::default();
    options.seed = seed;
    options.memory = 1 << 20;
    Opponent::new(embedded_network().unwrap(), Level::new(level).unwrap(), &options)
}

fn decide(level: u8, seed: u64, game: &Game) -> String {
    match opponent(level, seed).decide(game, &Cancel::new()).unwrap() {
        Decision::Move(played) => played.to_string(),
        Decision::Resign => "resign".into(),
    }
}

#[track_caller]
fn assert_every_level_plays(game: &Game, expected: &str) {
    for level in 1..=10 {
        assert_eq!(decide(level, level.into(), game), expected, "level {level}");
    }
}

#[test]
fn there_are_ten_levels() {
    assert_eq!(
        ["0", "1", "10", "11", "x"].map(|text| text.parse::<Level>().is_ok()),
        [false, true, true, false, false]
    );
}

#[test]
fn every_level_passes_when_nothing_is_left() {
    for rules in [RuleSet::Japanese, RuleSet::Chinese] {
        assert_every_level_plays(&game(FINISHED, rules, "pass"), "pass");
    }
}

#[test]
fn no_level_passes_with_its_border_open() {
    let open =
        game(".X.XO.O XXXXOOO .X.XO.O XX..OOO .X.XO.O XXXXOOO .X.XO.O", RuleSet::Japanese, "pass pass");
    for level in 1..=10 {
        // A learner may waste a move first, or close it one point short.
        let mut game = open.reopened();
        while let Ok(point) = decide(level, 0, &game).parse::<Point>() {
            assert!(level <= 5 || point.to_string() == "D4", "level {level} plays {point}");
            game.play(point.into()).unwrap();
            game.play(Move::Pass).unwrap();
        }
        assert!(Counting::new(&game).is_finished(), "level {level} passes on\n{}", game.board());
    }
}

#[test]
fn no_level_takes_a_large_handicap_for_a_finished_game() {
    for (size, stones) in [(5, 5), (9, 9), (13, 9)] {
        let setup = Setup::new(Board::new(size).unwrap(), RuleSet::Japanese).with_fixed_handicap(stones);
        let game = Game::new(setup.unwrap()).unwrap();
        for level in [1, 5, 8] {
            assert!(
                !["pass", "resign"].contains(&decide(level, 0, &game).as_str()),
                "{size}×{size}, level {level}"
            );
        }
    }
}

#[test]
fn every_level_takes_a_stone_in_seki() {
    let seki = ".O.O.OX.X OOOOOOXXX .O.O.OX.X OOOOOOXXX .OOXXXX.X OOOXXXXX. XXXOXXXX. O.XOOOOX. XXX.O.OX.";
    assert_every_level_plays(&game(seki, RuleSet::Japanese, ""), "B2");
}

#[test]
fn the_weakest_level_usually_answers_atari() {
    let game = game("....... ....... ...XX.. ..XOO.. ...X.O. ....O.. .......", RuleSet::Japanese, "E3");
    let answers = (0..40).filter(|&seed| decide(1, seed, &game) == "F4").count();
    assert!((20..40).contains(&answers), "{answers}");
}

#[test]
fn only_the_stronger_levels_resign_and_not_early() {
    let mut lost = game(EMPTY, RuleSet::Japanese, "");
    lost.set_komi("100".parse().unwrap());
    assert_ne!(decide(10, 0, &lost), "resign");
    for vertex in "C1 D1 C2 D2 C3 D3 C4 D4 B5 E5 A5 F5 B4 G5 A4 E4 B3 F4 A3 G4 B2 E3 A2 F3".split(' ') {
        lost.play(vertex.parse().unwrap()).unwrap();
    }
    assert_eq!([3, 8].map(|level| decide(level, 0, &lost) == "resign"), [false, true]);
}

#[test]
fn games_end_by_themselves_with_closed_borders() {
    let mut counted = 0;
    for (seed, &rules) in RuleSet::ALL.iter().cycle().take(21).enumerate() {
        let mut game = game(&vec![".".repeat(5 + seed % 3); 5 + seed % 3].join(" "), rules, "");
        let mut players = [1 + seed % 5, 1 + seed % 7].map(|level| opponent(level as u8, seed as u64));
        while game.status() == Status::Playing {
            assert!(game.move_count() < 300, "{rules} {:?}", game.board());
            match players[game.move_count() % 2].decide(&game, &Cancel::new()).unwrap() {
                Decision::Move(played) => assert!(game.play(played).is_ok()),
                Decision::Resign => game.resign(game.to_move()),
            }
        }
        let mut counting = Counting::new(&game);
        counting.propose(BuiltinJudge::new(embedded_network().unwrap()).ask(&game, &Cancel::new()));
        if game.status() != Status::Passed {
            let loser = Player::BOTH[game.move_count() % 2];
            assert!(
                loser.sign() * (counting.black_lead().points() as f32) < 0.0,
                "{rules} {:?}",
                game.board()
            );
        } else {
            assert!(
                !counting.warnings().iter().any(Warning::is_about_open_space),
                "{rules} {:?}",
                game.board()
            );
            counted += 1;
        }
    }
    assert!(counted >= 18, "only {counted} games came to a count");
}

#[test]
fn under_stone_counting_it_captures_the_dead_and_fills_down_to_two_eyes() {
    let mut game = game(FINISHED, RuleSet::StoneCounting, "");
    let mut white = opponent(1, 0);
    while game.status() == Status::Playing {
        game.play(Move::Pass).unwrap();
        let Ok(Decision::Move(played)) = white.decide(&game, &Cancel::new()) else { panic!() };
        game.play(played).unwrap();
    }
    let stones = game.board().stones(Player::White);
    assert_eq!(
        (stones.len(), game.board().pass_alive(Player::White, false).len()),
        (19, 21),
        "{:?}",
        game.board()
    );
}

#[test]
fn a_hint_and_an_estimate_are_good_at_any_level() {
    let mut opponent = opponent(1, 0);
    let cancel = Cancel::new();
    let kill = game("...OX.. OOOOX.. XXXXX.. ....... XXXXXXX OOOOOOO .......", RuleSet::Japanese, "");
    assert_eq!(opponent.hint(&kill, &cancel).unwrap().to_string(), "B7");
    let estimate = opponent.estimate(&game(FINISHED, RuleSet::Japanese, ""), &cancel).unwrap();
    assert!((estimate.black_lead + 5.5).abs() < 4.0, "{}", estimate.black_lead);
    assert!(estimate.ownership.toward(Player::White, "G5".parse().unwrap()) > 0.8);
}

pub(crate) fn full_strength(game: &Game) -> String {
    let mut search = Search::new(embedded_network().unwrap(), &SearchOptions::default());
    search.run(game, &Limits::visits(400), &Cancel::new()).unwrap().best.to_string()
}

#[test]
fn nobody_passes_with_a_large_group_in_atari() {
    // White's whole board has one liberty, and so have the black stones that fill it.
    let crowded = game("OOOOOOO OXXXXXO OXXXXXO OXXXXXO OOO..OO OOOOOOO OOOOOOO", RuleSet::Japanese, "E3");
    assert_every_level_plays(&crowded, "D3");
    assert_eq!(full_strength(&crowded), "D3");
    assert_eq!(opponent(1, 0).hint(&crowded, &Cancel::new()).unwrap().to_string(), "D3");
}

#[test]
fn nobody_leaves_a_ko_open() {
    let ko = game("..XO... ..XO... ..XO... .XO.O.. ..XO... ..XO... ..XO...", RuleSet::Japanese, "pass");
    assert_every_level_plays(&ko, "D4");
    assert_eq!(full_strength(&ko), "D4");
}

#[test]
fn behind_on_a_closed_board_it_passes() {
    let mut behind = game(&"....XO... ".repeat(9), RuleSet::Japanese, "");
    for _ in 0..3 {
        behind.play(Move::Pass).unwrap();
        assert_eq!([full_strength(&behind), decide(8, 0, &behind)], ["pass"; 2]);
        behind.play(Move::Pass).unwrap();
    }
}

#[test]
fn a_level_that_reads_leaves_a_lost_ladder() {
    let rows = "......... .O....... ......... ......... ......... .....XX.. ....XOOX. ..O..XO.. ......X..";
    let mut ladder = game(rows, RuleSet::Japanese, "");
    ladder.set_to_move(Player::White);
    assert!((0..5).all(|seed| decide(6, seed, &ladder) != "H2"));
}

#[test]
fn a_player_who_only_passes_is_not_kept_waiting() {
    for level in [2, 6] {
        let mut game = game(&format!("{} ", ".".repeat(19)).repeat(19), RuleSet::Japanese, "");
        let mut white = opponent(level, 0);
        while game.status() == Status::Playing {
            assert!(game.move_count() < 8, "level {level}");
            game.play(Move::Pass).unwrap();
            let Ok(Decision::Move(played)) = white.decide(&game, &Cancel::new()) else { panic!() };
            game.play(played).unwrap();
        }
    }
}

#[test]
fn a_clean_up_captures_the_dead_before_it_passes() {
    let finished = game(FINISHED, RuleSet::Chinese, "pass");
    for level in [1, 8] {
        let played = opponent(level, 0).clean_up(&finished, &Cancel::new()).unwrap();
        assert!(
            finished.board().liberties("G5".parse().unwrap()).contains(played.point().unwrap()),
            "{played}"
        );
    }
}
