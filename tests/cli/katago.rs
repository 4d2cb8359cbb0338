//! Comparisons with the real KataGo. `$KATAGO` is the program and `$KATAGO_NETWORK` a network of version 8 to 11.

use std::env;
use std::process::Command;

use agehama_core::board::Board;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::controller::Controller;
use crate::{Desk, GAME};

const GTP: &str = "rules = japanese\nnumSearchThreads = 1\nnumEigenThreadsPerModel = 1\n\
    logAllGTPCommunication = false\nlogSearchInfo = false\nassumeMultipleStartingBlackMovesAreHandicap = false\n";
const ANALYSIS: &str = "numAnalysisThreads = 1\nnumSearchThreads = 1\nnnMaxBatchSize = 1\nnumEigenThreadsPerModel = 1\n\
    nnCacheSizePowerOfTwo = 12\nnnMutexPoolSizePowerOfTwo = 8\nreportAnalysisWinratesAs = ";

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_else(|_| panic!("${name} is not set"))
}

fn katago(desk: &Desk, network: &str) -> Controller {
    let mut katago = Command::new(variable("KATAGO"));
    Controller::start(katago.args(["gtp", "-config", "gtp.cfg", "-model", network]).current_dir(&desk.0))
}

/// The numbers that follow a word in the answer to `kata-raw-nn`.
fn field(answer: &str, name: &str) -> Vec<f32> {
    let words = answer.split_whitespace().skip_while(|&word| word != name).skip(1);
    words.map_while(|word| word.parse().ok()).collect()
}

/// Plays a game with many passes, and compares the answers at each move.
fn compare(engines: &mut [Controller; 2], (size, rules): (usize, &str), random: &mut Random) {
    let both =
        |engines: &mut [Controller; 2], command: &str| engines.each_mut().map(|engine| engine.ask(command));
    let komi = f64::from(random.random_range(-10..20)) / 2.0;
    for command in [
        format!("boardsize {size}"),
        "clear_board".into(),
        format!("kata-set-rules {rules}"),
        format!("komi {komi}"),
    ] {
        both(engines, &command);
    }
    let points: Vec<_> = Board::new(size).unwrap().rows().flatten().collect();
    let mut moves = vec![];
    if size == 9 {
        moves.push(both(engines, "fixed_handicap 3")[0].clone());
    }
    while moves.len() < (2 * size * size).min(150) {
        let [ours, theirs] = both(engines, &format!("kata-raw-nn {}", random.random_range(0..8)));
        for (name, tolerance) in [
            ("policy", 0.01),
            ("policyPass", 0.01),
            ("whiteOwnership", 0.02),
            ("whiteWin", 0.01),
            ("whiteLead", 0.2),
        ] {
            let ours = field(&ours, name);
            let theirs = field(&theirs, name);
            let agree = |(one, other): (&f32, &f32)| {
                (one - other).abs() <= tolerance || (one.is_nan() && other.is_nan())
            };
            assert!(!ours.is_empty() && ours.len() == theirs.len());
            assert!(
                ours.iter().zip(&theirs).all(agree),
                "{name}, {size}×{size} {rules}, after {}",
                moves.join(" ")
            );
        }
        let policy: Vec<_> =
            points.iter().zip(field(&theirs, "policy")).filter(|(_, share)| !share.is_nan()).collect();
        let point = policy
            .choose_weighted(random, |(_, share)| share.sqrt() + 1e-3)
            .ok()
            .filter(|_| !random.random_ratio(1, 7));
        let played = point.map_or("pass".into(), |(point, _)| point.to_string());
        both(engines, &format!("play {} {played}", ["b", "w"][moves.len() % 2]));
        moves.push(played);
    }
}

#[test]
#[ignore = "needs KataGo"]
fn raw_outputs_agree_with_katago() {
    let desk = Desk::with(&[("gtp.cfg", GTP)]);
    let network = variable("KATAGO_NETWORK");
    let engines =
        &mut [Controller::start(&mut desk.command(["gtp", "--network", &network])), katago(&desk, &network)];
    let stone_counting =
        r#"{"scoring":"AREA","tax":"ALL","ko":"POSITIONAL","suicide":false,"friendlyPassOk":false}"#;
    let random = &mut Random::seed_from_u64(1);
    for rules in ["japanese", "chinese", "chinese-kgs", "aga", "new-zealand", "tromp-taylor", stone_counting]
    {
        for size in [2, 3, 4, 6, 9] {
            compare(engines, (size, rules), random);
        }
    }
    compare(engines, (19, "japanese"), random);
}

#[test]
#[ignore = "needs KataGo"]
fn the_analysis_engine_answers_whoever_it_reports_for() {
    for side in ["BLACK", "WHITE", "SIDETOMOVE"] {
        let desk = Desk::with(&[("game.sgf", GAME), ("analysis.cfg", &format!("{ANALYSIS}{side}\n"))]);
        let engine = format!(
            "{:?} analysis -config analysis.cfg -model {:?}",
            variable("KATAGO"),
            variable("KATAGO_NETWORK")
        );
        let run = crate::finish(
            &mut desk.command(["score", "game.sgf", "--json", "--judge", "katago", "--katago", &engine]),
        );
        let count: Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!(
            [&count["judge"], &count["dead"][0], &count["result"]],
            ["katago", "A3", "B+5.5"],
            "{count}"
        );
    }
}

#[test]
#[ignore = "needs KataGo"]
fn a_finished_game_is_passed_unless_it_is_to_be_cleaned_up() {
    let desk = Desk::with(&[("game.sgf", GAME)]);
    let mut engine = Controller::start(&mut desk.command(["gtp", "--network", &variable("KATAGO_NETWORK")]));
    for rules in ["japanese", "chinese"] {
        engine.ask("loadsgf game.sgf");
        engine.ask(&format!("kgs-rules {rules}"));
        assert_eq!(engine.ask("reg_genmove b"), "pass", "{rules}");
        while engine.ask("kgs-genmove_cleanup b") != "pass" {
            engine.ask("play w pass");
        }
        assert_eq!(engine.ask("final_status_list dead"), "", "{rules}");
    }
}
