//! Networks are trained near the fair komi. Far from it their leads fall short, and jump from move to move.

use std::borrow::Cow;

use crate::game::{Game, Score};

const MOST_POINTS: f64 = 10.0;
const FAIR_HALF_POINTS: i32 = 14;

/// The game with a komi that networks know, and what to add to Black's lead in it. What a move loses is the same
/// at any komi.
pub(crate) fn with_usual_komi(game: &Game) -> (Cow<'_, Game>, f32) {
    if game.komi().points().abs() <= MOST_POINTS {
        return (Cow::Borrowed(game), 0.0);
    }
    let mut usual = game.clone();
    usual.set_komi(Score::from_half_points(FAIR_HALF_POINTS - game.komi().half_points().rem_euclid(2)));
    let surplus = (usual.komi() - game.komi()).points() as f32;
    (Cow::Owned(usual), surplus)
}
