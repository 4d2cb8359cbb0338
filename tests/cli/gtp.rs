use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::{Desk, GAME};

fn answers(desk: &Desk, input: impl AsRef<[u8]>) -> Vec<String> {
    let run = desk.feed("gtp --visits 4", input.as_ref());
    assert_eq!(run.status, 0);
    run.out.split_terminator("\n\n").map(|answer| answer.trim_end().to_owned()).collect()
}

/// Each line is a command, `->` and its answer; `…` stands for any text.
#[track_caller]
fn converse(script: &str) -> Desk {
    let desk = Desk::with(&[("a game.sgf", GAME), ("bare.sgf", "(;SZ[5];B[cc])")]);
    let (commands, expected): (Vec<_>, Vec<_>) =
        script.trim().lines().map(|line| line.trim().split_once(" -> ").unwrap()).unzip();
    let answers = answers(&desk, commands.join("\n"));
    assert_eq!(answers.len(), commands.len());
    for ((command, expected), answer) in commands.iter().zip(expected).zip(answers) {
        let fits = match expected.contains('…') {
            true => {
                answer.starts_with(&expected[..1]) && expected.split('…').all(|part| answer.contains(part))
            }
            false => answer == expected,
        };
        assert!(fits, "{command} gave {answer:?}, not {expected:?}");
    }
    desk
}

#[test]
fn lines_are_read_as_the_protocol_says() {
    let long = "x".repeat(200_000);
    let input = format!("\n# remark\n 7\tna\x01me # remark\r\n8 {long}\n#{long}\nfly\nquit\nname\n");
    let expected = ["=7 Agehama", "?8 the line is longer than 65536 bytes", "? unknown command", "="];
    assert_eq!(answers(&Desk::with(&[]), input), expected);
}

#[test]
fn moves_are_played_refused_and_undone() {
    converse(
        "protocol_version -> = 2
        known_command undo -> = true
        known_command fly -> = false
        boardsize 20 -> ? unacceptable size
        boardsize 3 -> =
        undo -> ? cannot undo
        play B a2 -> =
        play black B1 -> =
        play w D1 -> ? illegal move: D1 is off the board
        play w I1 -> ? syntax error…
        play w C3 C2 -> ? syntax error…
        play w PASS -> =
        undo -> =
        undo -> =
        showboard -> =… 2 X + . 2… 1 . . . 1…White to move
        komi NaN -> ? syntax error…
        komi -3 -> =
        clear_board -> =
        final_score -> = B+3",
    );
}

#[test]
fn handicaps_and_positions_are_set_up() {
    converse(
        "fixed_handicap 10 -> ? invalid number of stones…
        fixed_handicap 3 -> = D4 D16 Q16
        place_free_handicap 2 -> ? board not empty
        boardsize 2 -> =
        place_free_handicap 4 -> ? invalid number of stones…
        place_free_handicap 3 -> = …B2
        boardsize 9 -> =
        set_free_handicap A1 A1 -> ? bad vertex list…
        set_free_handicap A1 pass -> ? bad vertex list…
        set_free_handicap C3 -> ? bad vertex list…
        set_free_handicap C3 D4 -> =
        undo -> ? cannot undo
        set_position b A1 w A2 w B1 -> ? illegal position: the chain at A1 has no liberty
        set_position b A1 w A1 -> ? bad vertex list…
        printsgf -> = (;…HA[2]AB[df][cg]PL[W])
        set_position w A1 -> =
        printsgf -> = (;…HA[0]AW[ai]PL[B])",
    );
}

#[test]
fn records_are_loaded_counted_and_saved() {
    let desk = converse(
        "loadsgf a game.sgf -> =
        loadsgf gone.sgf -> ? cannot load file…
        final_score -> = B+5.5
        final_status_list dead -> = A3
        final_status_list alive -> = D1 D2 D3 D4 D5 D6 D7…E7
        final_status_list seki -> =
        final_status_list dame -> =
        final_status_list black_territory -> = A1 B1 C1 A2 B2 C2 B3 C3…
        final_status_list white_territory -> = F1 G1 F2…
        final_status_list undead -> ? syntax error…
        loadsgf a game.sgf 3 -> =
        printsgf saved.sgf -> =
        kgs-rules aga -> =
        loadsgf bare.sgf -> =
        showboard -> =…White to move; AGA rules, komi 2.5",
    );
    let saved = desk.read("saved.sgf");
    assert!(saved.contains("PW[Shiro]C[Kept.]\n;B[da];W[ea]\n(;)\n(;B[db]"), "{saved}");
}

#[test]
fn saving_over_the_loaded_file_loses_nothing() {
    let desk = converse(
        "loadsgf a game.sgf -> =
        undo -> =
        play w A1 -> =
        komi 0.5 -> =
        printsgf a game.sgf -> =
        loadsgf a game.sgf -> =
        final_score -> = B+8.5
        clear_board -> =
        printsgf -> =…KM[0.5])",
    );
    let saved = desk.read("a game.sgf");
    assert!(saved.contains("PB[Kuro]") && saved.ends_with("(;W[ag])\n(;W[]))\n"), "{saved}");
}

#[test]
fn other_programs_spellings_are_accepted() {
    converse(
        r#"komi 3.75 -> =
        get_komi -> = 3.5
        komi -2000 -> =
        get_komi -> = -2000
        komi 0.01 -> =
        get_komi -> = 0.5
        boardsize 9 13 -> ? unacceptable size
        boardsize 5:5 -> =
        boardsize 5 5 -> =
        kata-set-rules koSIMPLEscoreAREAtaxNONEsui0whbN-1 -> =
        kata-get-rules -> =…"ko":"SIMPLE","scoring":"AREA","suicide":false…"N-1"
        kata-genmove_analyze b ownership True noResultValue true -> =… ownership …play "#,
    );
}

#[test]
fn black_moves_in_a_row_are_a_handicap() {
    converse(
        "boardsize 5 -> =
        kgs-rules chinese -> =
        komi 0 -> =
        play b B2 -> =
        play b D4 -> =
        play w pass -> =
        final_score -> = B+23
        undo -> =
        undo -> =
        final_score -> = B+25",
    );
}

#[test]
fn games_differ_unless_there_is_a_seed() {
    let game = format!("clear_board\n{}", "genmove b\ngenmove w\n".repeat(6));
    let games = |options: &str| {
        let out = Desk::with(&[]).feed(&format!("gtp --level 1{options}"), game.repeat(2).as_bytes()).out;
        out.split("= \n").skip(1).map(str::to_owned).collect::<Vec<_>>()
    };
    let seeded = games(" --seed 1");
    assert_ne!(seeded[0], seeded[1]);
    assert_eq!(games(" --seed 1"), seeded);
    assert_ne!(games(""), games(""));
}

#[test]
fn rules_mean_what_they_mean_to_katago() {
    converse(
        r#"kata-get-rules -> = {…"ko":"SIMPLE","scoring":"TERRITORY","suicide":false,"tax":"SEKI"
        kgs-rules chinese -> =
        kata-get-rules -> = {…"ko":"POSITIONAL","scoring":"AREA"…"whiteHandicapBonus":"N"}
        kata-set-rules chinese -> =
        kata-get-rules -> = {…"ko":"SIMPLE","scoring":"AREA"
        kgs-rules new_zealand -> =
        kata-set-rules aga-button -> ? unsupported rules…
        kata-set-rules stone-scoring -> ? unsupported rules…
        kata-set-rules {"scoring":"TERRITORY","tax":"NONE"} -> ? unsupported rules…
        kata-set-rules {"ko":"SPIGHT"} -> ? ko must be one of…
        kata-get-rules -> = {…"ko":"SITUATIONAL","scoring":"AREA","suicide":true
        get_komi -> = 6.5"#,
    );
    let desk = Desk::with(&[]);
    for name in ["japanese", "chinese", "chinese-ogs", "aga", "nz", "tromp-taylor", "stone-counting"] {
        let first = answers(&desk, format!("kata-set-rules {name}\nkata-get-rules\nprintsgf"));
        let again = answers(&desk, format!("kata-set-rules {}\nkata-get-rules\nprintsgf", &first[1][2..]));
        assert_eq!(again, first);
    }
}

#[test]
fn play_takes_what_a_record_may_hold() {
    let moves = "boardsize 4\nplay b A2\nplay b B1\nplay w A1\nset_position b A3 b B4 b B2 w C4 w C2 w D3\n\
        play b C3\nplay w B3\nplay b C3\nplay w C3\n";
    let run = Desk::with(&[]).feed("gtp", moves.as_bytes());
    assert_eq!(run.out.split_whitespace().collect::<String>(), "========?illegalmove:C3isoccupied");
    assert!(
        run.errors.contains("A1 is suicide") && run.errors.contains("move 3 was played"),
        "{}",
        run.errors
    );
}

#[test]
fn the_rules_can_be_given_at_the_start() {
    for (rules, ko) in [("chinese", "POSITIONAL"), ("koSIMPLEscoreAREAtaxNONEsui0", "SIMPLE")] {
        let run =
            Desk::with(&[]).feed(&format!("gtp --rules {rules}"), b"boardsize 9\nkata-get-rules\nget_komi\n");
        assert!([ko, "AREA", "7.5"].iter().all(|part| run.out.contains(part)), "{}", run.out);
    }
    assert!(Desk::with(&[]).run("gtp --rules chess").errors.contains("chess"));
}

#[test]
fn a_fischer_clock_gains_up_to_its_cap() {
    converse(
        "kata-list_time_settings -> =…fischer-capped
        boardsize 5 -> =
        kata-time_settings fischer-capped 0.2 30 7.5 -1 -> =
        genmove b -> =…
        showboard -> =…0; 7.5 s of main time…0; 0.2 s of main time
        kata-time_settings fischer 60 -> ? syntax error…
        kata-time_settings byoyomi 0 2.5 3 -> =
        showboard -> =…2.5 s, 3 periods",
    );
}

#[test]
fn the_clock_follows_the_controller() {
    converse(
        "time_settings 600 300 25 -> =
        time_left w 120 7 -> =
        showboard -> =…0; 600 s of main time…0; 120 s for 7 stones
        kgs-time_settings byoyomi 0 30 5 -> =
        time_left b 12.5 2 -> =
        showboard -> =…0; 12.5 s, 2 periods…0; 30 s, 5 periods
        time_left b NaN 0 -> ? syntax error…
        kgs-time_settings hourglass -> ? syntax error…",
    );
}

#[test]
fn every_line_gets_one_answer_whatever_its_bytes() {
    let desk = Desk::with(&[]);
    let list = answers(&desk, "list_commands").remove(0);
    // Random bytes must not become the name of a file.
    let names: Vec<_> =
        list[2..].lines().filter(|name| !["quit", "printsgf", "loadsgf"].contains(name)).collect();
    let words =
        "b w A1 B2 C3 T19 pass 0 2 3 9 -1 1e400 99999999999999999999 6.5 dead seki chinese nz byoyomi {} {";
    let words: Vec<_> = words.split(' ').collect();
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut input = Vec::new();
    let lines = 20_000;
    for id in 0..lines {
        let mut line = names.choose(random).unwrap().to_string();
        if random.random() {
            line = format!("play {} {}{}", words[id % 2], ["A", "B", "C"][id % 3], random.random_range(1..4));
        } else {
            for _ in 0..random.random_range(0..5) {
                line += &format!(" {}", words.choose(random).unwrap());
            }
        }
        let mut bytes = line.into_bytes();
        while random.random_ratio(1, 4) {
            bytes.insert(random.random_range(0..=bytes.len()), random.random());
        }
        bytes.retain(|&byte| byte != b'\n');
        input.extend([format!("{id} ").as_bytes(), &bytes, b"\n"].concat());
    }
    let answers = answers(&desk, input);
    assert_eq!(answers.len(), lines);
    for (id, answer) in answers.iter().enumerate() {
        assert!(answer.starts_with(['=', '?']) && answer[1..].starts_with(&id.to_string()), "{answer}");
    }
}
