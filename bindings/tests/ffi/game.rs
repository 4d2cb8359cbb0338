use agehama_ffi::{
    AgehamaError, Cancel, Game, GameStatus, Illegality, Move, Opponent, Player, Setup, read_sgf,
};

use crate::{assert_invalid, at, setup};

fn play(game: &Game, column: i32, row: i32) -> Result<(), AgehamaError> {
    game.play(Move::Play { vertex: at(column, row) })
}

fn illegality(result: Result<(), AgehamaError>) -> Illegality {
    match result {
        Err(AgehamaError::IllegalMove { reason, .. }) => reason,
        other => panic!("{other:?}"),
    }
}

#[test]
fn impossible_setups_are_refused() {
    for (setup, words) in [
        (setup(-1), "size cannot be -1"),
        (setup(20), "20×20"),
        (Setup { rules: "martian".into(), ..setup(9) }, "unknown rules"),
        (Setup { komi: Some(f64::NAN), ..setup(9) }, "not a komi"),
        (Setup { handicap: -2, ..setup(9) }, "handicap cannot be -2"),
        (Setup { handicap: i32::MAX, ..setup(9) }, "from 2 to 9"),
        (Setup { white_prisoners: -1, ..setup(9) }, "prisoners cannot be -1"),
        (Setup { black: vec![at(9, 0)], ..setup(9) }, "off the 9×9 board"),
        (Setup { black: vec![at(256, 0)], ..setup(9) }, "off the 9×9 board"),
        (Setup { black: vec![at(1, 1)], white: vec![at(1, 1)], ..setup(9) }, "each colour"),
        (Setup { black: vec![at(0, 0)], white: vec![at(0, 1), at(1, 0)], ..setup(9) }, "no liberty"),
    ] {
        assert_invalid(Game::new(setup), words);
    }
}

#[test]
fn a_handicap_is_fixed_unless_stones_are_given() {
    let start = |setup| Game::new(setup).unwrap().state().unwrap();
    let fixed = start(Setup { handicap: 2, komi: Some(0.5), ..setup(9) });
    assert_eq!(
        (fixed.board.black, fixed.to_move, fixed.komi),
        (vec![at(2, 2), at(6, 6)], Player::White, 0.5)
    );
    let free = start(Setup { handicap: 2, black: vec![at(0, 0), at(1, 0)], ..setup(9) });
    assert_eq!((free.board.black, free.to_move, free.handicap), (vec![at(0, 0), at(1, 0)], Player::White, 2));
}

#[test]
fn a_refused_move_names_its_rule() {
    let black = vec![at(0, 1), at(1, 0)];
    let white = vec![at(1, 1), at(2, 0)];
    let game = Game::new(Setup { black, white, to_move: Some(Player::White), ..setup(5) }).unwrap();
    play(&game, 0, 0).unwrap();
    assert_eq!(game.state().unwrap().white_prisoners, 1);
    assert_eq!(illegality(play(&game, 1, 0)), Illegality::Ko);
    assert!(!game.legal_vertices().unwrap().contains(&at(1, 0)));
    assert_eq!(illegality(play(&game, 0, 0)), Illegality::Occupied);
}

#[test]
fn a_game_ends_and_goes_on() {
    let game = Game::new(setup(5)).unwrap();
    game.play(Move::Pass).unwrap();
    game.play(Move::Pass).unwrap();
    assert_eq!(game.state().unwrap().status, GameStatus::Passed);
    game.resume().unwrap();
    assert_eq!(game.state().unwrap().status, GameStatus::Playing);

    game.play(Move::Resign).unwrap();
    assert_eq!(illegality(game.resign(Player::White)), Illegality::Resigned);
    let outcome = game.state().unwrap().outcome.unwrap();
    assert_eq!((outcome.winner, outcome.margin, &*outcome.text), (Some(Player::White), None, "W+R"));
    assert!(game.to_sgf(None, None).unwrap().contains("RE[W+R]"));
    assert!(game.undo().unwrap());
    assert_eq!(game.state().unwrap().status, GameStatus::Playing);
}

#[test]
fn any_record_of_a_file_is_read() {
    let file = b"(;SZ[9])(;SZ[5]PW[Dosaku]RU[Martian];B[aa])";
    let record = read_sgf(file.into(), 1).unwrap();
    assert_eq!((record.records_in_file, record.white_name.as_deref()), (2, Some("Dosaku")));
    assert!(record.warnings.iter().any(|warning| warning.contains("Martian")), "{:?}", record.warnings);
    assert_eq!(record.game.state().unwrap().board.black, [at(0, 4)]);
    assert_invalid(read_sgf(file.into(), 2), "no record 2");
    assert_invalid(read_sgf(file.into(), -1), "no record -1");
}

#[test]
fn an_opponent_repeats_itself_only_with_a_seed() {
    let game = Game::new(setup(9)).unwrap();
    let openings = |seed| {
        let decide = |_| Opponent::new(1, seed).unwrap().decide(&game, &Cancel::new()).unwrap();
        let mut moves: Vec<_> = (0..12).map(decide).collect();
        moves.dedup();
        moves.len()
    };
    assert_eq!(openings(Some(-7)), 1);
    assert!(openings(None) > 1);
    assert_invalid(Opponent::new(11, None), "from 1 to 10");
    assert_invalid(Opponent::new(257, None), "cannot be 257");
}

#[test]
fn an_opponent_has_any_rank_that_its_network_holds() {
    let opponent = Opponent::with_rank("12k".into(), None, Some(1)).unwrap();
    let first = opponent.decide(&Game::new(setup(9)).unwrap(), &Cancel::new()).unwrap();
    assert!(matches!(first, Move::Play { .. }));
    assert!(Opponent::with_rank("3d".into(), None, None).is_ok());
    assert_invalid(Opponent::with_rank("30k".into(), None, None), "from 25k");
}
