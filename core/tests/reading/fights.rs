use agehama_core::Cancel;
use agehama_core::board::{Board, Player, Point, PointSet, Symmetry};
use agehama_core::reading::{Fate, Fight, Kos, Proof, Reader, Unread};

use crate::corner::{black_to_move, corner};

fn reader(board: &Board, target: &str) -> Reader {
    let wall = board.stones(Player::Black).components().filter(|chain| chain.len() >= 5).collect();
    Reader::new(Fight::among(board, target.parse().unwrap(), wall).unwrap(), 500_000, &Cancel::new())
}

fn names(points: Vec<Point>) -> String {
    points.into_iter().collect::<PointSet>().to_string()
}

#[test]
fn eye_spaces_have_the_fates_that_books_give() {
    use Fate::*;
    for (name, rows, target, attacked, answers, defended) in [
        ("three in a row", "XXXXX OOOOX ...OX", "A2", Dies, "B1", Lives),
        ("four in a row", "XXXXXXX XOOOOOOX XO....OX", "B2", Lives, "", Lives),
        ("square four", "XXXX OOOX ..OX ..OX", "A3", Dies, "", Dies),
        ("bulky five", "XXXXX OOOXX ..OOX ...OX", "A3", Dies, "B1", Lives),
        ("six in the corner with no liberty", "XXXXX OOOOX ...OX ...OX", "A3", Dies, "B2", Lives),
        ("six in the corner with one", "XXXXXX OOOOXX ...O.X ...OXX", "A3", Ko, "", Lives),
        ("six in the corner with two", "XXXXXX OOOOXX ...O.X ...O.X", "A3", Lives, "", Lives),
        ("three stones in five points", "XXXXXXXXX XOOOOOOOX XO.XXX.OX", "B2", Seki, "", Seki),
    ] {
        let board = corner(rows);
        let (mut reader, position) = (reader(&board, target), black_to_move(board));
        assert_eq!(
            [reader.fate(position), reader.fate(position.passed())],
            [Ok(attacked), Ok(defended)],
            "{name}"
        );
        if !answers.is_empty() {
            assert_eq!(names(reader.answers(position, attacked).unwrap()), answers, "{name}");
        }
    }
}

#[test]
fn stones_inside_an_eye_are_read_even_if_they_are_said_to_live() {
    let board = corner("XXXXXXXX OOOOOOOX XX....OX .XX.X.OX");
    let fight = Fight::among(&board, "A3".parse().unwrap(), board.stones(Player::Black)).unwrap();
    assert!(fight.area().unwrap().contains("A1".parse().unwrap()));
}

#[test]
fn a_chase_finds_a_net_where_the_ladder_is_broken() {
    let broken = corner("......O.. ......... ......... .X....... .XO...... ..XX..... ......... .........");
    let mut reader =
        Reader::new(Fight::chase(&broken, "C4".parse().unwrap()).unwrap(), 100_000, &Cancel::new());
    assert_eq!(reader.quickest(black_to_move(broken), Fate::Dies), Ok("D5".parse().ok()));
    assert_eq!(reader.fate(black_to_move(broken).passed()), Ok(Fate::Lives));
}

#[test]
fn reading_stops_at_its_limit_and_when_it_is_cancelled() {
    let board = corner("XXXXXXX OOOOO.X ....O.X ....O.X");
    let fight =
        Fight::within(&board, "A3".parse().unwrap(), corner("XXXXXX XXXXXX XXXXXX").occupied()).unwrap();
    let cancel = Cancel::new();
    assert_eq!(Reader::new(fight, 50, &cancel).fate(black_to_move(board)), Err(Unread::TooLarge));
    cancel.cancel();
    assert_eq!(Reader::new(fight, usize::MAX, &cancel).fate(black_to_move(board)), Err(Unread::Cancelled));
}

/// The fate, the answers and the stones that the problem on a board is about, with Black to move.
fn solved(board: Board, positions: usize) -> Option<(Fate, String, PointSet)> {
    let position = black_to_move(board);
    let mut proof = Proof::find(position, None, &mut positions.clone(), &Cancel::new()).ok()??;
    Some((proof.fate, names(proof.answers(position).ok()?), proof.strict.fight().stones()))
}

#[test]
fn a_kill_takes_the_whole_group() {
    // E1 would capture the eight stones on the right, and let the corner live.
    let board = corner("....XXXXX XXXXXOOOX OOOOXOOOX ...O.OOXX");
    assert_eq!(solved(board, 100_000), Some((Fate::Dies, "B1".into(), board.stones(Player::White))));
}

#[test]
fn a_wall_that_is_short_of_liberties_can_be_captured() {
    // White has one eye, and C3 and D3, which cut it off, have one liberty.
    let board = corner("..OO.... XXOOOO.. XOXX.... XOOOXXX. XO.OX...");
    let fight = Fight::around(&board, "B2".parse().unwrap()).unwrap();
    assert!(!fight.assumed(&board).contains("C3".parse().unwrap()));
    assert!(fight.assumed(&board).contains("G2".parse().unwrap()));
    assert_eq!(
        Reader::new(fight, 100_000, &Cancel::new()).fate(black_to_move(board).passed()),
        Ok(Fate::Lives)
    );
}

#[test]
fn neither_a_turn_of_the_board_nor_more_effort_changes_a_proof() {
    let board = corner(".XXXX. .OOOXX ...OOX ......");
    let (fate, answers, _) = solved(board, 1_000_000).unwrap();
    let mut results = Vec::new();
    for positions in [30, 300, 3_000, 300_000] {
        let found = solved(board, positions);
        assert!(found.as_ref().is_none_or(|found| (found.0, &found.1) == (fate, &answers)));
        for symmetry in Symmetry::ALL {
            let turned = |at: &str| symmetry.point(at.parse().unwrap(), &board);
            let expected =
                found.as_ref().map(|found| (found.0, names(found.1.split(' ').map(turned).collect())));
            assert_eq!(solved(symmetry.board(&board), positions).map(|found| (found.0, found.1)), expected);
        }
        results.push(found.is_some());
    }
    assert!(!results[0] && results[3]);
}

#[test]
fn bent_four_is_a_ko_in_play_and_dead_in_the_confirmation() {
    let board = corner("XXXXXX OOOOOX .OOOOX XXX.OX");
    let (fight, position) =
        (Fight::around(&board, "A3".parse().unwrap()).unwrap(), black_to_move(board).passed());
    let fate = |kos| Reader::new(fight.with_kos(kos), 10_000, &Cancel::new()).fate(position);
    assert_eq!([Kos::Threats, Kos::Confirmation].map(fate), [Ok(Fate::Ko), Ok(Fate::Dies)]);
    assert_eq!(fight.is_bent_four(position, &mut 10_000, &Cancel::new()), Ok(true));

    // Here the ko has begun, and White lives by winning it.
    let board = corner("XXXXX OOXXX XOOOX .X.OX");
    let fight = Fight::around(&board, "A3".parse().unwrap()).unwrap();
    assert_eq!(fight.is_bent_four(black_to_move(board).passed(), &mut 10_000, &Cancel::new()), Ok(false));
}
