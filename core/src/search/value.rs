//! What a position is worth, always for Black.

use std::f32::consts::FRAC_2_PI;

use crate::board::Player;
use crate::game::Score;
use crate::neural::Evaluation;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Value {
    /// The chance to win less the chance to lose.
    pub(super) win: f32,
    pub(super) lead: f32,
    /// The final margin, which unlike the lead allows for the risks that each side will take.
    pub(super) score: f32,
    pub(super) score_stdev: f32,
}

impl From<&Evaluation> for Value {
    fn from(evaluation: &Evaluation) -> Self {
        Self {
            win: evaluation.win_probability(Player::Black) - evaluation.win_probability(Player::White),
            lead: evaluation.lead(Player::Black),
            score: evaluation.score_mean(Player::Black),
            score_stdev: evaluation.score_stdev(),
        }
    }
}

impl Value {
    /// The value of a game that Black has finished ahead by so much.
    pub(super) fn of_margin(margin: Score) -> Self {
        let points = margin.points() as f32;
        Self { win: margin.half_points().signum() as f32, lead: points, score: points, score_stdev: 0.0 }
    }
}

/// Sums of values.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stats {
    pub(super) visits: u32,
    /// Of `win`, `lead`, `score` and `score_stdev`, and then of the square of `win`.
    sums: [f64; 5],
}

impl Stats {
    pub(super) fn add(&mut self, Value { win, lead, score, score_stdev }: Value) {
        self.merge(&Self { visits: 1, sums: [win, lead, score, score_stdev, win * win].map(f64::from) });
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.visits += other.visits;
        for (sum, more) in self.sums.iter_mut().zip(other.sums) {
            *sum += more;
        }
    }

    pub(super) fn mean(&self) -> Value {
        let [win, lead, score, score_stdev, _] = self.means();
        Value { win, lead, score, score_stdev }
    }

    /// How far the mean of `win` may be from the truth, with room to spare.
    pub(super) fn doubt(&self) -> f32 {
        let ([win, .., square], visits) = (self.means(), self.visits.max(1) as f32);
        // A few visits that happen to agree prove little.
        4.0 * (((square - win * win).max(0.0) + 0.25 / visits) / visits).sqrt()
    }

    fn means(&self) -> [f32; 5] {
        let share = 1.0 / f64::from(self.visits.max(1));
        self.sums.map(|sum| (sum * share) as f32)
    }
}

/// What the search maximises.
#[derive(Clone, Copy, Debug)]
pub(super) enum Utility {
    /// The win, and a little for points. Those count most near `centre`, the score that is expected now, so a decided
    /// game is still played well.
    Win { centre: f32, size: f32 },
    /// The lead alone. The larger the unit, the more is explored.
    Lead { unit: f32 },
}

impl Utility {
    pub(super) fn of(&self, player: Player, value: Value) -> f32 {
        match *self {
            Self::Lead { unit } => player.sign() * value.lead / unit,
            Self::Win { centre, size } => {
                // A score that is still uncertain says less.
                let squash = |points: f32, scale: f32| {
                    FRAC_2_PI * (points / (scale + 0.25 * value.score_stdev)).atan()
                };
                let points =
                    0.1 * squash(value.score, 2.0 * size) + 0.3 * squash(value.score - centre, 0.75 * size);
                player.sign() * (value.win + points)
            }
        }
    }
}
