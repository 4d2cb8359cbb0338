//! What servers and editors really write.

use agehama_core::board::Player::{Black, White};
use agehama_core::game::{Compensation, IllegalMove, KoRule, RuleSet, Rules, Score};
use agehama_core::sgf::Warning;

use crate::{read, replay, stones};

#[test]
fn one_game_in_many_spellings() {
    for text in [
        "(;SZ[9];B[ee];W[cg];B[];W[])",
        "(;SZ[9:9];B[ee];W[cg];B[tt];W[pass])",
        "(SZ[9];B[ee];W[cg];B[];W[]))",
        "(;SiZe[9];Black[ee];White[cg];Black[tt];White[tt];)",
        "(;sz[9];b[EE];w[CG];b[];w[])",
        "(;SZ[9]B[ee]W[cg]B[]W[])",
        "(;SZ[9](;B[ee](;W[cg](;B[](;W[]))(;B[aa]))(;W[aa]))(;B[aa]))",
        " (\t; S\r\nZ [ 9 ]\r;B[e\r\ne];W\n[cg] ;B[ ];W[\n])\x1a\0",
        "Hello (again) :-( (;-) (FF[4] file)\n(;SZ[9];B[ee];W[cg];B[];W[])\n-- \n(bye) (;-)",
        "Round (2)\n(TE[x]SZ[9];B[ee];W[cg];B[];W[])\n1,50%,ee",
        "(;SZ[9];B[ee];W[cg];B[];W[])(;SZ[25];B[yy])",
        r"(;SZ[9]KM[]HA[]AB[]C[a\];B[aa\])\\];B[ee];W[cg];B[];W[])",
        "(;SZ[9]C[guest [3k]: hi\nhost [1d]: (hello)];B[ee];W[cg];B[];W[])",
    ] {
        let replay = replay(text);
        let found = (
            replay.game().board().size(),
            replay.move_count(),
            stones(&replay, Black),
            stones(&replay, White),
        );
        assert_eq!(found, (9, 4, "E5".into(), "C3".into()), "{text}");
    }
}

#[test]
fn mended_syntax_is_reported() {
    assert_eq!(read("(;\nPB[a [3k]]PW[b])").warnings(), [Warning::UnescapedBracket(2)]);
    assert_eq!(read("(;B[aa])\n\n;W[bb])").warnings(), [Warning::StrayMoves(3)]);
}

#[test]
fn komi_in_every_form() {
    for (property, komi, guessed) in [
        ("KM[6.50]", "6.5", false),
        ("KM[6,5]", "6.5", false),
        ("KM[-6.500000]", "-6.5", false),
        ("KM[+7]", "7", false),
        ("KM[６．５]", "6.5", false),
        ("KM[50]", "50", false),
        ("KO[6.5]", "6.5", false),
        ("AP[foxwq]KM[325]", "6.5", false),
        ("AP[foxwq]KM[350]", "7", false),
        ("AP[foxwq]KM[650]", "6.5", false),
        ("AP[foxwq]KM[700]", "7", false),
        ("AP[foxwq]KM[50]", "0.5", false),
        ("AP[foxwq]KM[7.5]", "7.5", false),
        ("KM[275]", "5.5", true),
        ("KM[750]", "7.5", true),
        ("KM[65]", "6.5", true),
        ("KM[3.75]", "7.5", true),
        ("KM[3又3/4子]", "7.5", true),
        ("KO[黒6目半]", "6.5", true),
        ("KM[五目半]", "5.5", true),
        ("KM[6집반]", "6.5", true),
        ("KM[逆コミ5目]", "-5", true),
        ("KM[6.3]", "6.5", true),
        ("KM[NaN]", "0", true),
        ("KM[1e99]", "0", true),
        ("KM[]", "0", true),
    ] {
        let replay = replay(&format!("(;RU[Japanese]{property})"));
        let found = (replay.game().komi().to_string(), !replay.warnings().is_empty());
        assert_eq!(found, (komi.into(), guessed), "{property}");
    }
}

#[test]
fn fox_means_more_than_it_says() {
    for (properties, komi, rules, warning) in [
        ("KM[0]HA[0]RU[Japanese]", "6.5", RuleSet::Japanese, Some(Warning::FoxKomi("6.5".parse().unwrap()))),
        ("KM[0]RU[Chinese]", "7.5", RuleSet::Chinese, Some(Warning::FoxKomi("7.5".parse().unwrap()))),
        ("KM[0]HA[1]RU[Japanese]", "0", RuleSet::Japanese, None),
        ("KM[0]HA[2]AB[aa][bb]RU[Japanese]", "0", RuleSet::Japanese, None),
        ("KM[0]HA[0]RU[Japanese]RE[B+3]", "0", RuleSet::Japanese, None),
        ("KM[375]RU[Chinese]", "7.5", RuleSet::Chinese, None),
        ("KM[375]RU[Japanese]", "7.5", RuleSet::Chinese, Some(Warning::FoxRules)),
        ("KM[375]", "7.5", RuleSet::Chinese, Some(Warning::FoxRules)),
    ] {
        let file = read(format!("(;AP[foxwq]{properties})"));
        assert_eq!(file.first().replay().unwrap().warnings(), warning.as_slice(), "{properties}");
        for file in [read(file.to_string()), file] {
            let game = file.first().replay().unwrap().into_game();
            assert_eq!((&*game.komi().to_string(), game.rules().set()), (komi, rules), "{properties}");
        }
    }
}

#[test]
fn a_komi_of_zero_can_be_given_to_a_record_from_fox() {
    let mut record = read("(;AP[foxwq]KM[0]RU[Japanese])").first().clone();
    record.set_komi(Score::ZERO);
    assert_eq!(record.replay().unwrap().warnings(), []);
    assert_eq!(replay(&record.to_string()).game().komi(), Score::ZERO);
}

#[test]
fn points_may_be_parted_by_commas() {
    let file = read("(;SZ[9]AB[aa,cc:cd]AW[ee])");
    assert_eq!(stones(&file.first().replay().unwrap(), Black), "C6 C7 A9");
    assert!(file.to_string().contains("AB[aa][cc:cd]AW[ee]"));
}

#[test]
fn rules_by_name_or_by_fallback() {
    let chinese = Rules::from(RuleSet::Chinese);
    for (name, rules, guessed) in [
        ("NZ", RuleSet::NewZealand.into(), false),
        ("cn", chinese, false),
        (
            "koSIMPLEscoreAREAtaxNONEsui0whbN-1",
            chinese.with_ko(KoRule::Simple).with_compensation(Compensation::AllButFirst),
            false,
        ),
        ("Chinese (2002)", chinese, true),
        ("GOE", chinese.with_suicide(true), true),
        ("StoneScoring", RuleSet::StoneCounting.into(), true),
        ("stone_scoring", RuleSet::StoneCounting.into(), true),
        ("house", Rules::default(), true),
        ("", Rules::default(), true),
    ] {
        let replay = replay(&format!("(;KM[7]RU[{name}])"));
        assert_eq!((replay.game().rules(), !replay.warnings().is_empty()), (rules, guessed), "{name}");
    }
}

#[test]
fn results_in_four_languages() {
    for (text, outcome) in [
        ("B+3.50", Some("B+3.5")),
        ("W+0.75", Some("W+1.5")),
        ("W+Resign", Some("W+R")),
        ("Draw", Some("0")),
        ("Void", Some("Void")),
        ("201手完, 黒中押し勝ち", Some("B+R")),
        ("250手完, 白半目勝ち", Some("W+0.5")),
        ("99수 흑 2집반승", Some("B+2.5")),
        ("白胜1又1/4子", Some("W+2.5")),
        ("White resigned", Some("B+R")),
        ("Black resigns", Some("W+R")),
        ("White wins by resignation", Some("W+R")),
        ("Black wins, White resigned", Some("B+R")),
        ("White resigned, Black wins", Some("B+R")),
        ("Black loses by 2.5", Some("W+2.5")),
        ("白中押し負け", Some("B+R")),
        ("黒投了", Some("W+R")),
        ("黑中盘负", Some("W+R")),
        ("백 불계패", Some("B+R")),
        ("흑 반칙승", None),
        ("B+Time", Some("B+T")),
        ("白時間切れ負け", Some("B+T")),
        ("B+Forfeit", None),
        ("B+", None),
    ] {
        let found = read(format!("(;RE[{text}])")).first().outcome();
        assert_eq!(found.map(|outcome| outcome.to_string()).as_deref(), outcome, "{text}");
    }
    assert_eq!(read("(;RE[?])").first().result(), None);
}

#[test]
fn handicaps_set_up_played_or_left_out() {
    for (rest, handicap, black, warning) in [
        ("HA[2]AB[cg][gc];W[aa]", 2, "C3 G7", None),
        ("HA[2];AB[cg]AB[gc];W[aa]", 2, "C3 G7", None),
        ("HA[2];B[cg];B[gc];W[aa]", 2, "C3 G7", None),
        ("HA[2];B[cg];W[];B[gc];W[aa]", 2, "C3 G7", None),
        ("HA[1];B[cg];W[aa]", 0, "C3", None),
        ("HA[2];W[aa]", 2, "C3 G7", Some(Warning::HandicapPlaced(2))),
        ("HD[2];W[aa]", 2, "C3 G7", Some(Warning::HandicapPlaced(2))),
        ("AB[cg][gc];W[aa]", 2, "C3 G7", Some(Warning::HandicapInferred(2))),
        ("AB[bg][gb];W[aa]", 2, "B3 G8", Some(Warning::HandicapInferred(2))),
        (";B[bg];B[gb];W[aa]", 2, "B3 G8", Some(Warning::HandicapInferred(2))),
        (";B[bg];W[];B[gb];W[aa]", 0, "B3 G8", None),
        (";B[bg];B[gb];W[aa];W[bb]", 0, "B3 G8", None),
        ("HA[3];W[aa]", 3, "C3 G3 G7", Some(Warning::HandicapPlaced(3))),
        ("HA[3];W[gg]", 3, "C3 C7 G7", Some(Warning::HandicapPlaced(3))),
        ("HA[2];W[gc]", 2, "G3 C7", Some(Warning::HandicapPlaced(2))),
        ("HA[4];B[cg];W[aa]", 0, "C3", Some(Warning::HandicapMismatch("4".into(), 0))),
    ] {
        let replay = replay(&format!("(;SZ[9]RU[AGA]KM[0.5]{rest})"));
        assert_eq!(
            (replay.game().setup().handicap, stones(&replay, Black)),
            (handicap, black.into()),
            "{rest}"
        );
        assert_eq!(replay.warnings(), warning.as_slice(), "{rest}");
    }
}

#[test]
fn stones_are_set_up_at_any_time() {
    let diagram = replay("(;SZ[4]AB[aa:bb]AW[dd:dc]PL[W])");
    assert_eq!(diagram.game().board(), &"XX../XX../...O/...O".parse().unwrap());
    assert_eq!((diagram.game().to_move(), diagram.knows_prisoners()), (White, false));

    let edited = replay("(;SZ[4];B[ba];W[aa];B[ab];AE[ba]AW[dd];W[ba])");
    assert_eq!(edited.game().board(), &".O../X.../..../...O".parse().unwrap());
    assert_eq!(
        (edited.move_count(), edited.game().prisoners().black, edited.knows_prisoners()),
        (4, 1, true)
    );
}

#[test]
fn illegal_moves_are_played_as_recorded() {
    let ko = replay("(;SZ[4]RU[JP]KM[0]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb])");
    assert_eq!(ko.warnings(), [Warning::IllegalMove(2, IllegalMove::Ko("B3".parse().unwrap()))]);

    let suicides = replay(&format!("(;SZ[4]RU[JP]KM[0]HA[0]AB[ba][ab]{})", ";W[aa]".repeat(25)));
    assert_eq!(suicides.game().prisoners().black, 25);
    assert_eq!(suicides.warnings()[10..], [Warning::MoreIllegalMoves(15)]);
}

#[test]
fn marks_hold_only_for_the_last_position() {
    assert_eq!(replay("(;SZ[4];B[bb];TB[aa:ab];W[])").marks().unwrap().black.to_string(), "A3 A4");
    assert_eq!(replay("(;SZ[4];B[bb]TB[aa];W[cc])").marks(), None);
    assert_eq!(replay("(;SZ[4]RU[JP]KM[0]TW[zz])").warnings(), [Warning::BadMarks("zz".into())]);
}

#[test]
fn a_forked_game_of_ogs_starts_from_a_position() {
    let position = replay("(;SZ[7]RU[Chinese]AB[bb][bd]AW[fb][fd];W[ee])");
    for node in ["B[bb][bd]AW[fb][fd]", "AW[fb][fd]\nB[bb] [bd]", "AB[bb][bd]W[fb][fd]", "B[bb][bd]W[fb][fd]"]
    {
        assert_eq!(replay(&format!("(;SZ[7]RU[Chinese];{node};W[ee])")).game(), position.game(), "{node}");
    }
    assert_eq!(replay("(;SZ[7];B[bb];B[bd]AW[fb];W[ee])").game().setup().handicap, 0);
    assert_eq!(replay("(;SZ[7];B[bb][bd];W[ee])").game().setup().handicap, 2);
}
