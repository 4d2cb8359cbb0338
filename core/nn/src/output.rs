//! What a network says about a position.

use crate::MAX_POINTS;

/// The raw outputs of a network's heads, all from the side of the player to move.
#[derive(Debug, Clone, PartialEq)]
pub struct Output {
    pub(crate) policy: Vec<f32>,
    pub(crate) value: [f32; 3],
    pub(crate) score_value: Vec<f32>,
    pub(crate) ownership: Vec<f32>,
}

impl Output {
    /// Reserves room for the largest board, so that filling it never allocates.
    pub(crate) fn new(score_values: usize) -> Self {
        Self {
            policy: Vec::with_capacity(MAX_POINTS + 1),
            value: [0.0; 3],
            score_value: vec![0.0; score_values],
            ownership: Vec::with_capacity(MAX_POINTS),
        }
    }

    /// A logit for each point, row by row, and then one for the pass. Illegal moves have logits too.
    ///
    /// This is the network's first policy. The optimistic one of version 12 and later is not given.
    pub fn policy(&self) -> &[f32] {
        &self.policy
    }

    /// The logits of a win, a loss and no result.
    pub fn value(&self) -> [f32; 3] {
        self.value
    }

    /// The score's mean and deviation, the lead and the variance time; from version 9 also the short-term
    /// errors of value and score. Neither softplus nor the [`Multipliers`](crate::Multipliers) are applied.
    pub fn score_value(&self) -> &[f32] {
        &self.score_value
    }

    /// The ownership of each point, row by row, before `tanh`.
    pub fn ownership(&self) -> &[f32] {
        &self.ownership
    }

    pub(crate) fn is_finite(&self) -> bool {
        [&self.policy[..], &self.value, &self.score_value, &self.ownership].into_iter().all(all_finite)
    }
}

/// Has no early exit, which lets the compiler use vectors.
pub(crate) fn all_finite(values: &[f32]) -> bool {
    values.iter().fold(true, |finite, value| finite & value.is_finite())
}
