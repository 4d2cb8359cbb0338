//! How games begin: size, rules, komi and handicap.

use agehama_core::board::Board;
use agehama_core::game::{Game, RuleSet, Score, Setup, max_fixed_handicap};
use anyhow::Result;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

/// By games. A 19×19 game costs twenty times one on 9×9, so the work is spread more evenly than this.
const SIZES: [(usize, u32); 15] = [
    (5, 20),
    (6, 8),
    (7, 70),
    (8, 30),
    (9, 720),
    (10, 14),
    (11, 20),
    (12, 6),
    (13, 60),
    (14, 2),
    (15, 4),
    (16, 2),
    (17, 2),
    (18, 2),
    (19, 40),
];

/// Territory games end with dead stones on the board, which is what a judge must learn.
const RULES: [(RuleSet, u32); 6] = [
    (RuleSet::Japanese, 56),
    (RuleSet::Chinese, 24),
    (RuleSet::Aga, 5),
    (RuleSet::NewZealand, 3),
    (RuleSet::TrompTaylor, 3),
    (RuleSet::StoneCounting, 9),
];

pub(crate) fn random_game(random: &mut impl Rng) -> Result<Game> {
    let board = Board::new(SIZES.choose_weighted(random, |size| size.1)?.0)?;
    let mut setup = Setup::new(board, RULES.choose_weighted(random, |rules| rules.1)?.0);
    if random.random_bool(0.15) {
        setup = setup.with_fixed_handicap(random.random_range(2..=max_fixed_handicap(&board)))?;
        setup.komi = Score::from_half_points(1);
    } else if random.random_bool(0.3) {
        setup.komi = Score::from_half_points(random.random_range(-8..=24));
    }
    Ok(Game::new(setup)?)
}
