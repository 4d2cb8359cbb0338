//! Exact search, against the shapes that books agree on and against a slow twin.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use agehama_core::Cancel;
use agehama_core::board::{Board, Player, Point, PointSet};
use agehama_core::game::{Game, Move, RuleSet, Setup};
use agehama_core::problem::{Fate, Fight, Reader, Unread};
use agehama_core::reading::Position;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

/// The last rows of a 9×9 board, which may be cut short.
pub(crate) fn corner(rows: &str) -> Board {
    let rows: Vec<_> = rows.split(' ').map(|row| format!("{row:.<9} ")).collect();
    format!("{}{}", "......... ".repeat(9 - rows.len()), rows.concat()).parse().unwrap()
}

pub(crate) fn black_to_move(board: Board) -> Position {
    Position::of(&Game::new(Setup::new(board, RuleSet::Japanese)).unwrap())
}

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

/// Whether Black can force the capture when nobody has ko threats, from the whole graph of positions.
fn twin_captures(start: Position, area: PointSet, target: Point) -> bool {
    let key = |position: &Position| (position.board, position.to_move, position.ko());
    let mut graph = HashMap::new();
    let mut waiting = vec![start];
    let mut won = HashSet::new();
    while let Some(position) = waiting.pop() {
        if position.board.get(target).is_none() {
            won.insert(key(&position));
        } else if let Entry::Vacant(place) = graph.entry(key(&position)) {
            let next: Vec<_> = area
                .iter()
                .map(Move::Play)
                .chain([Move::Pass])
                .filter_map(|played| position.after(played))
                .collect();
            place.insert(next.iter().map(key).collect::<Vec<_>>());
            waiting.extend(next);
        }
    }
    loop {
        let known = won.len();
        for (position, next) in &graph {
            let wins = next.iter().filter(|next| won.contains(*next)).count();
            if wins == next.len() || wins > 0 && position.1 == Player::Black {
                won.insert(*position);
            }
        }
        if won.len() == known {
            return won.contains(&key(&start));
        }
    }
}

#[test]
fn random_fights_agree_with_the_slow_twin() {
    let mut random = SmallRng::seed_from_u64(1);
    let mut fates = HashSet::new();
    for (rows, inside) in
        [("XXXXXX OOOO.X .....X", "XXXXX XXXXX"), ("XXXXX OOO.X ..OOX ....X", "XXXX XXXX XXXX")].repeat(40)
    {
        let (mut board, area) = (corner(rows), corner(inside).occupied());
        let target = board.stones(Player::White).first().unwrap();
        for at in area & board.empty() {
            board.set(
                at,
                [Some(Player::Black), Some(Player::White), None, None, None][random.random_range(0..5)],
            );
        }
        let Ok(game) = Game::new(Setup::new(board, RuleSet::Japanese)) else { continue };
        let mut reader = Reader::new(Fight::within(&board, target, area).unwrap(), 1_000_000, &Cancel::new());
        for position in [Position::of(&game), Position::of(&game).passed()] {
            let fate = reader.fate(position).unwrap();
            assert!(
                fate == Fate::Ko || (fate == Fate::Dies) == twin_captures(position, area, target),
                "{fate:?} {position:?}"
            );
            fates.insert(fate);
        }
    }
    assert!(fates.is_superset(&[Fate::Dies, Fate::Ko, Fate::Lives].into()));
}
