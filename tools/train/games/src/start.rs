//! How games begin: from an empty board, or from a piece of another game.

use agehama_core::board::{Board, Player, Point, PointSet};
use agehama_core::game::{Game, KoRule, RuleSet, Rules, Score, Setup, max_fixed_handicap};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::Random;

const RULES: [(RuleSet, u32); 6] = [
    (RuleSet::Japanese, 52),
    (RuleSet::Chinese, 32),
    (RuleSet::Aga, 5),
    (RuleSet::NewZealand, 3),
    (RuleSet::TrompTaylor, 4),
    (RuleSet::StoneCounting, 4),
];

/// Any rules, the common ones most often.
pub fn rules(random: &mut Random) -> Rules {
    let rules = Rules::from(RULES.choose_weighted(random, |rules| rules.1).expect("weights").0);
    if random.random_bool(0.04) {
        let ko = *[KoRule::Simple, KoRule::Positional, KoRule::Situational].choose(random).expect("rules");
        return rules.with_ko(ko).with_suicide(random.random());
    }
    rules
}

pub(crate) fn game(empty: Board, random: &mut Random) -> Game {
    let mut setup = Setup::new(empty, rules(random));
    let most = max_fixed_handicap(&empty);
    if most >= 2 && random.random_bool(0.16) {
        let stones = random.random_range(2..=most).min(random.random_range(2..=most + 3));
        setup = setup.with_fixed_handicap(stones).expect("a handicap in range");
        setup.komi = Score::from_half_points(1);
    } else if random.random_bool(0.1) {
        setup.komi = Score::from_half_points(1);
    } else if random.random_bool(0.25) {
        setup.komi = Score::from_half_points(random.random_range(-10..=26));
    }
    Game::new(setup).expect("a legal start")
}

/// Only the stones near `spot`, as in a problem. A few may be missing, which unsettles a settled group.
pub(crate) fn cutting(whole: &Board, spot: Point, random: &mut Random) -> Option<Game> {
    let size = whole.size() as u8;
    let [columns, rows] = [spot.column(), spot.row()].map(|line| {
        let reach = random.random_range(2..=(size / 3).clamp(3, 5));
        let (first, last) = (line.saturating_sub(reach), line + reach);
        (if first <= 2 { 0 } else { first })..=(if last + 3 >= size { size } else { last })
    });
    let is_inside = |at: &Point| columns.contains(&at.column()) && rows.contains(&at.row());
    let window: PointSet = whole.points().iter().filter(is_inside).collect();
    let mut board = *whole;
    board.set(whole.points() - window, None);
    // What is left of the neighbours would only be in the way.
    let rim = (whole.points() - window).adjacent(window);
    for chain in board.chains().filter(|chain| chain.len() <= 2 && chain.is_subset(rim)) {
        board.set(chain, None);
    }
    thin(&mut board, spot, random.random_range(0..4), random);
    let rules = if random.random_bool(0.7) { RuleSet::Chinese.into() } else { rules(random) };
    let mut setup = Setup::new(board, rules);
    setup.to_move = player(random);
    Game::new(setup).ok()
}

/// Takes some stones from around `spot`.
pub(crate) fn thin(board: &mut Board, spot: Point, stones: usize, random: &mut Random) {
    let near: Vec<_> = board.occupied().iter().filter(|at| at.distance(spot) <= 3).collect();
    board.set(near.sample(random, stones).copied().collect::<PointSet>(), None);
}

pub(crate) fn player(random: &mut Random) -> Player {
    if random.random() { Player::Black } else { Player::White }
}
