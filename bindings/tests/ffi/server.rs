//! Following a server: its notation, its moves and its count.

use agehama_ffi::Player::{Black, White};
use agehama_ffi::{Counting, Game, Illegality, Move, Setup, parse_move, parse_vertex};

use crate::{assert_invalid, at, named, setup, stone};

#[test]
fn points_are_read_and_written_both_ways() {
    for (text, size) in [("D4", 19), ("d4", 19), ("dp", 19), (" DP ", 19), ("df", 9)] {
        assert_eq!(parse_vertex(text, size).unwrap(), at(3, 3), "{text}");
    }
    assert_eq!((at(8, 18).to_string(), at(8, 18).to_sgf(19).unwrap()), ("J19".into(), "ia".into()));
    assert!(["pass", "", "tt", ".."].iter().all(|text| parse_move(text, 19) == Ok(Move::Pass)));
    assert_eq!([stone("dp"), Move::Pass, stone("Resign")].map(|it| it.to_string()), ["D4", "pass", "resign"]);
    assert_eq!(at(-1, 40).to_string(), "(-1, 40)");
    assert_invalid(parse_vertex("K10", 9), "no move on a 9×9 board");
    assert_invalid(parse_vertex("pass", 9), "no point");
    assert_invalid(at(9, 0).to_sgf(9), "off the 9×9 board");
}

fn ko() -> Game {
    Game::new(Setup { black: named("A2 B1 B3"), white: named("B2 C1 C3 D2"), ..setup(5) }).unwrap()
}

#[test]
fn a_forced_move_breaks_the_ko_rule_and_gives_its_captures() {
    let game = ko();
    assert_eq!(game.play_as(Black, stone("C2"), false).unwrap(), named("B2"));
    assert_eq!(game.why_illegal(stone("B2"), None).unwrap(), Some(Illegality::Ko));
    assert_eq!(game.why_illegal(stone("B2"), Some(Black)).unwrap(), None);
    assert!(game.play_as(White, stone("B2"), false).is_err());
    assert_eq!(game.play_as(White, stone("B2"), true).unwrap(), named("C2"));
    game.play_as(White, stone("D1"), false).unwrap();
    game.play_as(White, stone("E2"), false).unwrap();
    assert_eq!(game.play_as(Black, stone("E1"), true).unwrap(), named("E1"), "a suicide comes off");
    assert!(game.play_as(Black, stone("B2"), true).is_err(), "no server can put a stone on another");
    assert_eq!(Game::restore(&game.save().unwrap()).unwrap().state(), game.state());
}

#[test]
fn a_copy_goes_its_own_way() {
    let game = ko();
    let copy = game.copy().unwrap();
    copy.play(stone("C2")).unwrap();
    assert_eq!((game.turns().unwrap().len(), copy.turns().unwrap().len()), (0, 1));
}

#[test]
fn the_details_of_the_rules_are_settings() {
    let chinese = Setup { rules: "chinese".into(), komi: Some(0.0), ..setup(9) };
    for (compensation, points) in [(None, 3), (Some("all-but-first"), 2), (Some("nothing"), 0)] {
        let game =
            Game::new(Setup { compensation: compensation.map(Into::into), ..chinese.clone() }).unwrap();
        game.place_handicap(named("A1 E5 J9")).unwrap();
        assert_eq!(Counting::new(&game).unwrap().count().unwrap().white.compensation, points);
        assert_eq!(game.state().unwrap().to_move, White);
        assert_invalid(game.place_handicap(named("B1 B2")), "empty board");
    }
    for suicide in [false, true] {
        let game = Game::new(Setup {
            black: named("A1"),
            white: named("A2 B2 C1"),
            suicide: Some(suicide),
            ..setup(5)
        });
        assert_eq!(game.unwrap().why_illegal(stone("B1"), None).unwrap().is_none(), suicide);
    }
    assert_invalid(Game::new(Setup { ko: Some("super".into()), ..setup(5) }), "`positional`");
}

/// White must connect at E1 once Black fills C1, and has two dead stones inside Black's area.
fn ending() -> Counting {
    let black = named("B1 B2 C2 D2 C3 C4 C5 C6 C7");
    let white = named("D1 F1 E2 F2 D3 E3 D4 D5 D6 D7 A6 A7");
    Counting::new(&Game::new(Setup { black, white, komi: Some(0.0), ..setup(7) }).unwrap()).unwrap()
}

#[test]
fn a_servers_marks_are_taken_to_the_letter() {
    let counting = ending();
    let own = counting.count().unwrap();
    assert!(own.neutral.contains(&named("E1")[0]));
    counting.set_marks(named("A6 A7"), vec![]).unwrap();
    assert_eq!(counting.count().unwrap().white.total, own.white.total + 1.0);
    // Half a chain, in an area that then counts for nobody.
    counting.set_marks(named("A6"), named("G7")).unwrap();
    let count = counting.count().unwrap();
    assert_eq!((count.dead, count.black.dead, count.black.territory), (named("A6"), 1, vec![]));
    assert_eq!(count.white.total, own.white.total);
    assert_invalid(counting.set_marks(named("G7"), vec![]), "G7 holds no stone");
    counting.reset().unwrap();
    assert_eq!(counting.count().unwrap(), own);
}

#[test]
fn a_saved_count_comes_back_as_it_was() {
    let counting = ending();
    let changes: [&dyn Fn(); 4] = [
        &|| {},
        &|| counting.tap(named("E1")[0]).unwrap(),
        &|| counting.tap(named("A6")[0]).unwrap(),
        &|| counting.set_marks(named("A6"), named("G7")).unwrap(),
    ];
    for change in changes {
        change();
        let restored = Counting::restore(&counting.save().unwrap()).unwrap();
        assert_eq!(
            (restored.count(), restored.to_sgf(None, None)),
            (counting.count(), counting.to_sgf(None, None))
        );
    }
    assert_invalid(Counting::restore(&ko().save().unwrap()), "no saved count");
    assert_invalid(Game::restore(r#"{"agehama": 2}"#), "newer version");
    assert_invalid(Game::restore("(;SZ[9])"), "no saved game");
}

#[test]
fn the_first_saved_format_opens() {
    let saved = r#"{"agehama":1,"count":{"game":{"size":3,"start":".X./XX./..O","rules":"japanese","komi":"0.5","first":"W",
        "moves":"W:pass B:pass"},"judge":"builtin","dead":"","unsettled":"",
        "corrected":{"dead":"C1","neutral":"A3","territory":"A1 B1 C1 C2 C3","as_it_stands":true,"is_exact":true}}}"#;
    assert_eq!(Counting::restore(saved).unwrap().count().unwrap().outcome.text, "B+5.5");
}
