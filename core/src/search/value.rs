//! What a position is worth, always for Black.

use std::f32::consts::FRAC_2_PI;

use crate::board::{Board, Player};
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

/// What the search maximises: the win, and a little for points.
#[derive(Clone, Copy, Debug)]
pub(super) struct Utility {
    /// The score that is expected now. Points count most near it, so a decided game is still played well.
    centre: f32,
    size: f32,
    /// Whether only the lead counts.
    for_points: bool,
}

impl Utility {
    pub(super) fn new(board: &Board, expected: Value, for_points: bool) -> Self {
        Self { centre: expected.score, size: board.size() as f32, for_points }
    }

    pub(super) fn of(&self, player: Player, value: Value) -> f32 {
        if self.for_points {
            return player.sign() * value.lead / (0.85 * self.size);
        }
        // A score that is still uncertain says less.
        let squash =
            |points: f32, scale: f32| FRAC_2_PI * (points / (scale + 0.25 * value.score_stdev)).atan();
        let points = 0.1 * squash(value.score, 2.0 * self.size)
            + 0.3 * squash(value.score - self.centre, 0.75 * self.size);
        player.sign() * (value.win + points)
    }
}
