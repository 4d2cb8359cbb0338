use serde_json::{Value, json};

use crate::{Desk, Run, finish};

const PROBLEM: &str = include_str!("../../examples/problem.sgf");

fn solve(files: &[(&str, &str)], arguments: &str) -> Run {
    let network = concat!(env!("CARGO_MANIFEST_DIR"), "/../core/network/agehama.bin.gz");
    let options = ["solve", "--evaluations", "100", "--network", network];
    finish(&mut Desk::with(files).command(options.into_iter().chain(arguments.split(' '))))
}

#[test]
fn it_solves_the_first_position_and_says_that_it_is_proved() {
    let run = solve(&[("a.sgf", PROBLEM)], "a.sgf");
    for part in ["Black plays B1.", "White's group at D1 C2", "dies.", "is proved"] {
        assert!(run.out.contains(part), "{}", run.out);
    }
    assert!(solve(&[("a.sgf", PROBLEM)], "a.sgf --positions 0").out.contains("is not proved"));
}

#[test]
fn json_has_a_line_for_each_file_that_can_be_solved() {
    let white = "(;SZ[9]PL[W]AB[ag:eg][eh][ei]AW[ah:dh][di])";
    let run =
        solve(&[("a.sgf", PROBLEM), ("b.sgf", "(;SZ[9])"), ("c.sgf", white)], "a.sgf b.sgf c.sgf --json");
    assert!(run.status == 1 && run.errors.contains("b.sgf: the board has no stones"), "{}", run.errors);
    let outline = |line: &str| {
        let line: Value = serde_json::from_str(line).unwrap();
        json!([line["player"], line["move"], line["status"], line["proved"]])
    };
    let lines: Vec<_> = run.out.lines().map(outline).collect();
    assert_eq!(lines, [json!(["B", "B1", "dies", true]), json!(["W", "B1", "lives", true])]);
}

#[test]
fn a_group_is_asked_about_by_one_of_its_stones() {
    let seki = [("a.sgf", include_str!("../../examples/seki.sgf"))];
    assert!(solve(&seki, "a.sgf --group G5").out.contains("lives in seki"));
    assert!(solve(&seki, "a.sgf --group A1").errors.contains("--group names A1, which has no stone"));
}
