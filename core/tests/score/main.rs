//! Counting: by diagram, under the player's taps, and by properties of random games.

mod confirmation;
mod corrections;
mod must_fill;
mod positions;
mod properties;
mod totals;
mod warnings;

use agehama_core::board::{Board, Player, Point};
use agehama_core::game::{Game, Rules, Setup};
use agehama_core::score::Counting;

/// In a marked diagram `x` and `o` are dead stones, `b` and `w` territory, and `.` is neutral.
fn board(marked: &str) -> Board {
    marked.replace(['b', 'w'], ".").to_uppercase().parse().unwrap()
}

fn game(marked: &str, rules: impl Into<Rules>) -> Game {
    Game::new(Setup::new(board(marked), rules)).unwrap()
}

fn count(marked: &str, rules: impl Into<Rules>) -> Counting {
    Counting::new(&game(marked, rules))
}

fn at(vertex: &str) -> Point {
    vertex.parse().unwrap()
}

#[track_caller]
fn assert_shows(counting: &Counting, marked: &str) {
    let mark = |point| match (counting.board().get(point), counting.dead().contains(point)) {
        (Some(Player::Black), false) => 'X',
        (Some(Player::Black), true) => 'x',
        (Some(Player::White), false) => 'O',
        (Some(Player::White), true) => 'o',
        _ if counting.territory(Player::Black).contains(point) => 'b',
        _ if counting.territory(Player::White).contains(point) => 'w',
        _ => '.',
    };
    let shown: Vec<String> = counting.board().rows().map(|row| row.map(mark).collect()).collect();
    assert!(shown.iter().eq(marked.split_whitespace()), "the count shows\n{}", shown.join("\n"));
}

/// Black's three stones have the eye J1, White's group the eye J4, and G1 is their shared liberty.
const ONE_EYE_EACH: &str = "
    wwOXbbbbb
    wwOXbbbbb
    wwOXbbbbb
    wwOXbXXXX
    wwOXbXXOO
    wwOXbXXO.
    wwOXXXOOO
    wwOXXOOXX
    wwOXXO.X.";

/// The white stone at A2 has one liberty, inside a black group that is in seki.
const STONE_IN_SEKI: &str = "
    wwwwwOXbb
    wwwwwOXbb
    wwwwwOXbb
    wwwOOOXbb
    wwOXXXXbb
    OOOXXXXbb
    XXXOXXXXb
    O.XOOOOXb
    XXX.O.OXb";
