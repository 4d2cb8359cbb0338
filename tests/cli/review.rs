use std::process::Command;

use agehama_core::sgf::{Collection, NodeId};
use serde_json::Value;

use crate::{Desk, Run, finish};

/// Black leaves three stones in atari.
const GAME: &str = r#"(;SZ[9]KM[6.5]RU[Japanese]PB[<img src=x onerror="document.title=1">]PW[</title><script>document.write(1)</script>]
    EV[a&amp;b]AB[gc][fd][ce:ee][ff][gg]AW[cd:ed][be][cf:ef]PL[B];B[hh]C[Mine.]TE[1];W[fe];B[aa])"#;

fn review(desk: &Desk, arguments: &str) -> Run {
    let network = concat!(env!("CARGO_MANIFEST_DIR"), "/../core/network/agehama.bin.gz");
    finish(&mut desk.command(["review", "--network", network].into_iter().chain(arguments.split(' '))))
}

#[test]
fn it_prints_the_graph_and_the_mistakes() {
    let run = review(&Desk::with(&[("a.sgf", &GAME.replace("EV[", "EV[\u{202E}"))]), "a.sgf");
    assert_eq!((run.status, &*run.errors), (0, ""));
    for part in ["0 │────", "Points lost a move", "Move 1, Black H2", "Black's 3 stones at C5", "Better: F5"]
    {
        assert!(run.out.contains(part), "{}", run.out);
    }
    assert!(!run.out.contains('\u{202E}'));
}

#[test]
fn json_has_a_line_for_each_file_and_an_entry_for_each_move_up_to_a_bad_one() {
    let desk = Desk::with(&[("a.sgf", GAME), ("b.sgf", "(;SZ[9];B[ee];W[];B[ee];W[cc])"), ("c.sgf", "no")]);
    let run = review(&desk, "a.sgf c.sgf b.sgf --json");
    assert!(run.status == 1 && run.errors.contains("c.sgf"), "{}", run.errors);
    let lines: Vec<Value> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let first = &lines[0]["moves"][0];
    assert!(first["points_lost"].as_f64() > Some(5.0) && first["black_lead"].is_number());
    assert_eq!(
        (&first["best"][0]["line"][0], &lines[0]["mistakes"][0]["reason"]),
        (&"F5".into(), &"captured".into())
    );
    assert_eq!(lines[1]["moves"].as_array().unwrap().len(), 2);
    assert!(lines[1]["warnings"].to_string().contains("only up to move 2: line 1"), "{}", lines[1]);
    assert_eq!(review(&desk, "a.sgf --json").out.trim(), run.out.lines().next().unwrap());
}

#[test]
fn the_copy_keeps_the_record_and_gains_comments_and_lines_only_once() {
    let desk = Desk::with(&[("a.sgf", &format!("{GAME}(;PB[Second])"))]);
    assert!(review(&desk, "a.sgf --sgf a.sgf").errors.contains("would replace"));
    review(&desk, "a.sgf --sgf b.sgf");
    let copy = Collection::read(desk.read("b.sgf").as_bytes()).unwrap();
    let record = copy.first();
    assert_eq!((copy.records().len(), record.replay().unwrap().move_count()), (2, 3));
    let [played, better] = record.children(NodeId::ROOT).collect::<Vec<_>>()[..] else { panic!("{record}") };
    assert!(
        record.comment(played).unwrap().starts_with("Mine.\n\nThat loses about")
            && record.signs(played).len() == 3
    );
    assert_eq!(record.comment(better).unwrap(), "Better than H2.");
    assert!(record.properties(played).all(|(name, _)| name != "BM") && desk.read("b.sgf").contains("BM["));
    assert_eq!(review(&desk, "b.sgf --sgf -").out, desk.read("b.sgf"));
}

#[test]
fn a_second_review_replaces_the_first_and_keeps_what_the_player_added() {
    let desk = Desk::with(&[("a.sgf", GAME)]);
    let fresh = review(&desk, "a.sgf --evaluations 300 --sgf -").out;
    let hasty = review(&desk, "a.sgf --evaluations 10 --sgf -").out;
    assert!(hasty.contains("That loses") && hasty != fresh);
    let added_to = hasty.replacen("Better than H2.", "Better than H2.\n\nI saw this.", 1);
    let unlisted = GAME.replace(";W[fe]", ";W[fe]V[99]BM[2]C[That loses about 99 points: A1 is better.]");
    let desk = Desk::with(&[("a.sgf", &hasty), ("b.sgf", &added_to), ("c.sgf", &unlisted)]);
    assert_eq!(review(&desk, "a.sgf --evaluations 300 --sgf -").out, fresh);
    assert!(review(&desk, "b.sgf --evaluations 300 --sgf -").out.contains("I saw this."));
    assert_eq!(review(&desk, "c.sgf --evaluations 300 --sgf -").out, fresh);
}

#[test]
fn a_folder_that_is_not_there_yet_does_not_lead_round_to_the_input() {
    let desk = Desk::with(&[("a.sgf", GAME)]);
    for target in ["new/../", "new/deeper/../../", "new/../a.sgf"] {
        assert!(review(&desk, &format!("a.sgf --sgf {target}")).errors.contains("would replace"), "{target}");
    }
    assert_eq!(desk.read("a.sgf"), GAME);
}

#[test]
fn the_page_needs_no_other_file_and_names_stay_text() {
    let page = review(&Desk::with(&[("a.sgf", GAME)]), "a.sgf --html -").out;
    assert!(
        page.contains("&lt;/title&gt;") && page.contains("a&amp;amp;b") && page.contains(r#"id="move-1""#)
    );
    assert!(["<script", "<img", "<link", "url(", "://"].iter().all(|outside| !page.contains(outside)));
}

#[test]
#[ignore = "needs Chromium"]
fn a_browser_shows_the_names_as_text_and_builds_every_picture() {
    let desk = Desk::with(&[("a.sgf", GAME)]);
    review(&desk, "a.sgf --html a.html");
    let folder = desk.0.path().display();
    let options =
        ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking", "--dump-dom"];
    let places = [format!("--user-data-dir={folder}/browser"), format!("file://{folder}/a.html")];
    let dom = finish(Command::new("chromium").args(options).args(places)).out;
    let names =
        r#"&lt;img src=x onerror="document.title=1"&gt; (Black) against &lt;/title&gt;&lt;script&gt;"#;
    assert!(dom.contains(&format!("<title>{names}")) && dom.contains(&format!("<h1>{names}")), "{dom}");
    assert!(!dom.contains("<img") && !dom.contains("<script"));
    assert_eq!(dom.matches("</svg>").count(), 1 + 2 * dom.matches("</section>").count());
}

#[test]
fn without_the_standard_network_it_says_what_to_do() {
    let run = Desk::with(&[("a.sgf", GAME)]).run("review a.sgf");
    assert!(run.status == 1 && run.errors.contains("AGEHAMA_NETWORK"), "{}", run.errors);
}
