//! The rules of play: by diagram, against a slow twin, and against GNU Go.

mod clocks;
mod diagrams;
mod gnugo;
mod random_games;
mod serialized;
mod twin;

use agehama_core::board::Board;
use agehama_core::game::{Game, Move, Rules, Setup};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IteratorRandom;

fn empty_game(size: usize, rules: impl Into<Rules>) -> Game {
    Game::new(Setup::new(Board::new(size).unwrap(), rules)).unwrap()
}

/// A legal move for the side whose turn it is; now and then a pass.
fn random_move(game: &Game, random: &mut Random) -> Move {
    let point = game.legal_points(game.to_move()).iter().choose(random);
    point.filter(|_| !random.random_ratio(1, 12)).map_or(Move::Pass, Move::Play)
}
