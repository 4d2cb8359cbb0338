//! One labelled position. `mend.py` reads its bytes.

use std::io::{self, Write};

use agehama_core::board::Symmetry;
use agehama_core::game::{Game, Move, Scoring};
use agehama_core::neural::{EvaluationError, Evaluator};
use agehama_games::{GLOBAL_FEATURES, write_features};

/// All is for the side to move, with the top row first.
pub(crate) struct Sample {
    pub(crate) scoring: Scoring,
    planes: Vec<u32>,
    pub(crate) overall: [f32; GLOBAL_FEATURES],
    /// The pass is last.
    pub(crate) policy: Vec<f32>,
    pub(crate) ownership: Vec<f32>,
    pub(crate) win: f32,
    pub(crate) loss: f32,
    pub(crate) score_mean: f32,
    score_stdev: f32,
    pub(crate) lead: f32,
}

impl Sample {
    /// As the network sees it.
    pub(crate) fn of(game: &Game, evaluator: &mut Evaluator) -> Result<Self, EvaluationError> {
        let seen = evaluator.evaluate(game, Symmetry::default())?;
        let player = game.to_move();
        let mut planes = vec![0; game.board().points().len()];
        let mut overall = [0.0; GLOBAL_FEATURES];
        write_features(game, &mut planes, &mut overall);
        let moves = game.board().rows().flatten().map(Move::Play).chain([Move::Pass]);
        Ok(Self {
            scoring: game.rules().scoring(),
            planes,
            overall,
            policy: moves.map(|played| seen.policy(played).unwrap_or(0.0)).collect(),
            ownership: seen.ownership().toward_black().iter().map(|owner| player.sign() * owner).collect(),
            win: seen.win_probability(player),
            loss: seen.win_probability(player.opponent()),
            score_mean: seen.score_mean(player),
            score_stdev: seen.score_stdev(),
            lead: seen.lead(player),
        })
    }

    pub(crate) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let scalars = [self.win, self.loss, self.score_mean, self.score_stdev, self.lead];
        let floats = [&self.overall[..], &self.policy, &self.ownership, &scalars].concat();
        let mut words = self.planes.iter().copied().chain(floats.into_iter().map(f32::to_bits));
        words.try_for_each(|word| out.write_all(&word.to_le_bytes()))
    }
}
