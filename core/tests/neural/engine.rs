//! Shell scripts stand in for KataGo's analysis engine.

use std::sync::Arc;
use std::time::Duration;

use agehama_core::judge::{EngineProvider, Failure, KataGoJudge};
use agehama_core::score::Judge;

use crate::judge::{ask, failure};

fn engine(script: &str) -> KataGoJudge {
    KataGoJudge::new(Arc::new(EngineProvider::new("sh", ["-c", script])))
}

/// Runs `reply` for each query, with its id in `$id` and the query in `$query`.
fn answering(reply: &str) -> String {
    format!(r#"while read -r query; do id=${{query#*\"id\":}}; id=${{id%%,*}}; {reply}; done"#)
}

fn with_ownership(values: &str) -> String {
    format!(r#"echo "{{\"id\":$id,\"isDuringSearch\":false,\"ownership\":[{values}]}}""#)
}

fn right() -> String {
    with_ownership(&["1,1,1,-1,-1,-1,-1"; 7].join(","))
}

#[track_caller]
fn assert_answers(judge: &KataGoJudge) {
    let (counting, failure) = ask(judge);
    assert_eq!((failure, counting.judge(), counting.dead().to_string()), (None, Judge::KataGo, "F6".into()));
}

#[test]
fn banners_warnings_and_other_queries_are_passed_over() {
    let noise = r#"echo Welcome; echo '{"id":"other","error":"no"}'; echo "{\"id\":$id,\"warning\":\"hm\"}"
        echo "{\"id\":$id,\"isDuringSearch\":true,\"ownership\":[0]}"; echo chatter >&2"#;
    let judge = engine(&answering(&format!("{noise}; {}", right())));
    assert_answers(&judge);
    assert_answers(&judge);
}

#[test]
fn ownership_is_asked_for_from_blacks_side() {
    let wanted = r#"*'"includeOwnership":true'*'"moves":[]'*'"reportAnalysisWinratesAs":"BLACK"'*"#;
    assert_answers(&engine(&answering(&format!("case $query in {wanted}) {};; *) exit;; esac", right()))));
}

#[test]
fn a_bad_engine_is_stood_in_for_and_the_cause_is_named() {
    let missing = EngineProvider::new("no-such-engine", ["analysis"]);
    assert!(
        failure(&KataGoJudge::new(Arc::new(missing)))
            .to_string()
            .contains("\"no-such-engine\" could not be started")
    );
    for (script, cause) in [
        ("printf 'no \\033[1mmodel\\n' >&2".into(), "ended without an answer: no [1mmodel"),
        (answering("kill -9 $$"), "ended without an answer"),
        (answering(r#"echo "{\"id\":$id,\"error\":\"bad komi\"}""#), "refused the position: \"bad komi\""),
        (answering(r#"echo '{"error":"cannot parse"}'"#), "refused the position"),
        (
            answering(r#"echo "{\"id\":$id,\"warning\":\"Unknown: reportAnalysisWinratesAs\"}""#),
            "cannot report for Black",
        ),
        (answering(r#"echo "{\"id\":$id,\"noResults\":true}""#), "has no ownership"),
        (answering(&with_ownership("0,0,0,0")), "4 values, but the board has 49 points"),
        (answering(&with_ownership(&["null"; 49].join(","))), "A7 is not a number"),
        (answering(&with_ownership(&["NaN"; 49].join(","))), "is not JSON"),
    ] {
        let failure = failure(&engine(&script)).to_string();
        assert!(failure.contains(cause), "{failure}");
    }
}

#[test]
fn an_engine_that_never_reads_blocks_nobody() {
    let patience = Duration::from_millis(10);
    let judge = engine("exec sleep 60").with_patience(patience);
    // More queries than a pipe holds.
    for _ in 0..150 {
        assert_eq!(failure(&judge), Failure::Silent(patience));
    }
}

#[test]
fn an_engine_that_has_died_is_started_again() {
    let folder = tempfile::tempdir().unwrap();
    let started = folder.path().join("started");
    let judge =
        engine(&format!("[ -e {started:?} ] || {{ : >{started:?}; exit; }}; {}", answering(&right())));
    assert!(matches!(failure(&judge), Failure::Provider(_)));
    assert_answers(&judge);
}
