//! What a rank is worth on each board.

use crate::board::Player;
use crate::game::{RuleSet, Score, Setup};
use crate::opponent::Rank;

/// What a stone is worth in komi.
const STONE: f64 = 14.0;

/// The ranks on one size of board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    size: usize,
    ranks_per_stone: f64,
    /// What a rank adds to the log-odds of a win: below 7 kyu, and above.
    log_odds: [f64; 2],
}

/// An opponent and terms that give a player an even chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FairGame {
    /// The computer's rank.
    pub rank: Rank,
    /// The player's colour.
    pub player: Player,
    /// Black's stones: none, or from two to nine.
    pub handicap: u32,
    /// White's komi.
    pub komi: Score,
}

impl Scale {
    /// The scales of 9×9, 13×13 and 19×19.
    pub const ALL: [Self; 3] = [
        Self { size: 9, ranks_per_stone: 2.5, log_odds: [0.35, 0.53] },
        Self { size: 13, ranks_per_stone: 1.5, log_odds: [0.45, 0.68] },
        Self { size: 19, ranks_per_stone: 1.0, log_odds: [0.6, 0.6] },
    ];

    /// The scale of a board size, if ranks are measured on it.
    pub fn of(size: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|scale| scale.size == size)
    }

    /// The size of its board.
    pub fn size(self) -> usize {
        self.size
    }

    /// How likely a player of so many [steps](Rank::steps) is to win an even game against another.
    pub fn chance(self, steps: f64, opponent: f64) -> f64 {
        let strength = |steps: f64| {
            let above = steps - f64::from(Rank::known_kyu(7).steps());
            above * self.log_odds[usize::from(above > 0.0)]
        };
        // Nothing is certain.
        1.0 / (1.0 + (strength(opponent) - strength(steps)).clamp(-20.0, 20.0).exp())
    }

    /// How many ranks a player gains by a game's handicap and komi.
    pub fn advantage(self, player: Player, setup: &Setup) -> f64 {
        self.advantage_of(player, setup.handicap, setup.komi, setup.rules.set())
    }

    /// By tradition, a handicap with half a point of komi makes up for as many stones as it has.
    fn advantage_of(self, player: Player, handicap: u32, komi: Score, rules: RuleSet) -> f64 {
        let stones = match handicap {
            0 | 1 => (RuleSet::Japanese.komi().max(rules.komi()) - komi).points() / STONE,
            _ => f64::from(handicap) + (0.5 - komi.points()) / STONE,
        };
        f64::from(player.sign()) * stones * self.ranks_per_stone
    }

    /// The fairest game for a player of so many [steps](Rank::steps), against no rank above `strongest`. In an
    /// even game the player has `colour`.
    ///
    /// ```
    /// use agehama_core::board::Player;
    /// use agehama_core::game::RuleSet;
    /// use agehama_core::opponent::Rank;
    /// use agehama_core::rating::Scale;
    ///
    /// // Three ranks below the weakest opponent.
    /// let fair = Scale::of(19).unwrap().fair_game(-3.0, Rank::STRONGEST, Player::White, RuleSet::Japanese);
    /// assert_eq!((fair.rank, fair.player, fair.handicap), (Rank::WEAKEST, Player::Black, 3));
    /// ```
    pub fn fair_game(self, steps: f64, strongest: Rank, colour: Player, rules: RuleSet) -> FairGame {
        let rank = Rank::nearest(steps).min(strongest);
        let gap = f64::from(rank.steps()) - steps;
        let even = FairGame { rank, player: colour, handicap: 0, komi: rules.komi() };
        if gap.abs() <= 0.5 {
            return even;
        }
        let player = if gap > 0.0 { Player::Black } else { Player::White };
        let with = |handicap| FairGame { rank, player, handicap, komi: Score::from_half_points(1) };
        let unfairness =
            |game: &FairGame| (self.advantage_of(game.player, game.handicap, game.komi, rules) - gap).abs();
        let games = [0].into_iter().chain(2..=9).map(with);
        games.fold(even, |best, game| if unfairness(&game) < unfairness(&best) { game } else { best })
    }
}
