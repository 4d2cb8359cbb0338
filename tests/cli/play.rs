use crate::Desk;

#[test]
fn a_game_is_played_counted_and_saved() {
    let desk = Desk::with(&[]);
    let input = format!("c3\nc3\nwhat\nundo\nundo\nhint\nestimate\n{}ok\n", "pass\n".repeat(40));
    let run = desk.feed("play --size 5 --level 3 --seed 1 --sgf game.sgf", input.as_bytes());
    let said = [
        "Black, You",
        "> White ",
        "There is a stone there already",
        "Type a point",
        "Move taken back",
        "Try ",
        "is ahead by about",
        "Counting",
    ];
    let rest = said.iter().fold(run.out.as_str(), |rest, words| rest.split_once(words).expect(words).1);
    let result = format!("W+{}", rest.rsplit_once("White wins by ").unwrap().1.trim());
    assert!(desk.read("game.sgf").contains(&format!("RE[{result}]")));
    assert!(desk.run("score game.sgf --json").out.contains(&format!(r#""result":"{result}""#)));
    assert!(desk.run("play --sgf game.sgf").errors.contains("exists already"));
}

#[test]
fn the_computer_begins_when_it_is_its_turn() {
    for arguments in ["play --white", "play --handicap 4"] {
        let run = Desk::with(&[]).feed(arguments, b"resign\n");
        assert!(
            run.status == 0 && run.out.contains('‹') && run.out.contains("wins by resignation"),
            "{}",
            run.out
        );
    }
    assert!(Desk::with(&[]).run("play --size 7 --handicap 5").errors.contains("from 2 to 4 stones"));
}

#[test]
fn gtp_plays_at_a_level() {
    let run = Desk::with(&[]).feed("gtp --level 1", b"boardsize 5\ngenmove b\nundo\nundo\n");
    assert_eq!(
        run.out.split("\n\n").map(|answer| answer.chars().take(1).collect::<String>()).collect::<String>(),
        "===?"
    );
    assert_eq!(Desk::with(&[]).run("gtp --level 11").status, 2);
}

#[test]
fn every_rank_plays_without_the_standard_network() {
    let desk = Desk::with(&[]);
    let run = desk.feed("gtp --rank 3d", b"boardsize 9\ngenmove b\n");
    assert!(run.status == 0 && run.errors.is_empty() && !run.out.contains('?'), "{}", run.errors);
    assert!(desk.feed("play --rank 3d", b"resign\n").out.contains("Agehama 3 dan"));
    assert!(desk.run("gtp --rank 4d").errors.contains("from 1d to 3d"));
    assert_eq!(desk.run("gtp --rank 5k --level 3").status, 2);
}
