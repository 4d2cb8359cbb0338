use agehama_core::board::Player::{Black, White};
use agehama_core::board::{Board, Point, PointSet};
use agehama_core::game::{Game, IllegalMove, Move, Outcome, RuleSet, Setup, SetupError, Status};

use crate::empty_game;

const KO: &str = "
    .XO.
    XO.O
    .XO.
    ....";

/// Black may take at A6 and at A1, and White at F6.
const TRIPLE_KO: &str = "
    .OXOX.
    OX..OX
    ......
    ......
    OX....
    .OX...";

fn at(vertex: &str) -> Point {
    vertex.parse().unwrap()
}

fn points(vertices: &str) -> PointSet {
    vertices.split_whitespace().map(at).collect()
}

fn start(diagram: &str, rules: RuleSet) -> Game {
    Game::new(Setup::new(diagram.parse().unwrap(), rules)).unwrap()
}

fn play(game: &mut Game, moves: &str) -> Result<(), IllegalMove> {
    moves.split_whitespace().try_for_each(|played| game.play(played.parse().unwrap()).map(drop))
}

#[test]
fn a_move_without_a_liberty_may_capture_several_chains() {
    let mut game = start(".OOX/OXX./X.../....", RuleSet::Japanese);
    assert_eq!(game.play(at("A4").into()), Ok(points("A3 B4 C4")));
    assert_eq!(game.board(), &"X..X/.XX./X.../....".parse().unwrap());
    assert_eq!((game.prisoners().black, game.prisoners().white), (3, 0));
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = start(KO, RuleSet::Japanese);
    assert_eq!(play(&mut game, "B3"), Err(IllegalMove::Occupied(at("B3"))));
    assert_eq!(play(&mut game, "E1"), Err(IllegalMove::OffBoard(at("E1"))));
    assert_eq!(play(&mut game, "D4"), Err(IllegalMove::Suicide(at("D4"))));
    assert_eq!(game, start(KO, RuleSet::Japanese));
}

#[test]
fn only_some_rules_allow_suicide_and_none_of_one_stone() {
    for &set in RuleSet::ALL {
        let mut game = start("X.O./OO.O/..../....", set);
        assert_eq!(play(&mut game, "D4"), Err(IllegalMove::Suicide(at("D4"))));
        if matches!(set, RuleSet::NewZealand | RuleSet::TrompTaylor) {
            assert_eq!(game.play(at("B4").into()), Ok(points("A4 B4")));
            assert_eq!(game.prisoners().white, 2);
        } else {
            assert_eq!(play(&mut game, "B4"), Err(IllegalMove::Suicide(at("B4"))));
        }
    }
}

#[test]
fn a_ko_is_retaken_only_after_a_threat() {
    for &set in RuleSet::ALL {
        let mut game = start(KO, set);
        assert_eq!(play(&mut game, "C3 B3"), Err(IllegalMove::Ko(at("B3"))));
        assert_eq!(play(&mut game, "D1 A1 B3"), Ok(()));
    }
}

#[test]
fn a_snapback_is_no_ko() {
    let mut game = start("..OX./OOOX./XXXX./...../.....", RuleSet::Japanese);
    play(&mut game, "B5 A5").unwrap();
    assert_eq!(game.play(at("B5").into()).unwrap().len(), 5);
}

#[test]
fn a_triple_ko_is_void_or_forbidden() {
    let cycle = "A6 F6 A1 B6 E6 B1";
    let mut game = start(TRIPLE_KO, RuleSet::Japanese);
    play(&mut game, cycle).unwrap();
    assert_eq!(game.status(), Status::Decided(Outcome::NoResult));
    game.resume();
    assert_eq!(game.status(), Status::Playing);
    let verdict = |set| play(&mut start(TRIPLE_KO, set), cycle);
    assert_eq!(verdict(RuleSet::Chinese), Err(IllegalMove::PositionalSuperko(at("B1"))));
    assert_eq!(verdict(RuleSet::Aga), Err(IllegalMove::SituationalSuperko(at("B1"))));
}

#[test]
fn sending_two_and_returning_one_tells_the_superkos_apart() {
    let verdict = |set| play(&mut start(".X.X./OOXX./...../...../.....", set), "A5 C5 B5");
    assert_eq!(verdict(RuleSet::Chinese), Err(IllegalMove::PositionalSuperko(at("B5"))));
    assert_eq!(verdict(RuleSet::Japanese), Ok(()));
    assert_eq!(verdict(RuleSet::Aga), Ok(()));
}

#[test]
fn play_resumes_after_two_passes() {
    let mut game = empty_game(5, RuleSet::Japanese);
    let mut statuses = Vec::new();
    for moves in ["pass", "pass", "C3", "pass pass"] {
        play(&mut game, moves).unwrap();
        statuses.push(game.status());
    }
    game.resume();
    for _ in 0..2 {
        game.play(Move::Pass).unwrap();
        statuses.push(game.status());
    }
    assert_eq!(statuses, [Status::Playing, Status::Passed].repeat(3));
}

#[test]
fn a_resignation_ends_the_game_until_it_is_undone() {
    let mut game = empty_game(5, RuleSet::Japanese);
    game.resign(Black);
    game.resign(White);
    game.resume();
    assert_eq!(game.status(), Status::Decided(Outcome::WonByResignation(White)));
    assert_eq!(game.play(Move::Pass), Err(IllegalMove::Resigned));
    assert!(game.legal_points(Black).is_empty());
    assert!(game.undo());
    assert_eq!(play(&mut game, "C3"), Ok(()));
}

#[test]
fn white_moves_first_after_a_handicap() {
    let setup = empty_game(9, RuleSet::Chinese).position().with_fixed_handicap(5).unwrap();
    assert_eq!(
        (setup.board.stones(Black), setup.handicap, setup.to_move),
        (points("C3 G3 E5 C7 G7"), 5, White)
    );
}

#[test]
fn impossible_setups_are_refused() {
    let empty = || empty_game(9, RuleSet::Japanese).position();
    assert!(Board::new(1).is_err() && Board::new(20).is_err());
    assert_eq!(empty().with_fixed_handicap(10), Err(SetupError::Handicap { stones: 10, most: 9 }));
    assert_eq!(empty().with_free_handicap(points("A1")), Err(SetupError::Handicap { stones: 1, most: 80 }));
    assert_eq!(empty().with_free_handicap(points("A1 K1")), Err(SetupError::OffBoard(at("K1"))));
    assert_eq!(empty().with_fixed_handicap(2).unwrap().with_fixed_handicap(2), Err(SetupError::NotEmpty));
    let smothered = Setup::new("XO./O../...".parse().unwrap(), RuleSet::Japanese);
    assert_eq!(Game::new(smothered), Err(SetupError::NoLiberty(at("A3"))));
}
