use agehama_core::game::IllegalMove;
use agehama_core::neural::{EvaluationError, LoadError};
use agehama_core::{score, sgf};

use crate::board::signed;

/// Why a call did nothing. Each `detail` is a sentence in English, whose wording may change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, uniffi::Error)]
pub enum AgehamaError {
    /// A vertex off the board, an impossible setup, or another argument out of range.
    #[error("{detail}")]
    InvalidArgument {
        /// What is wrong.
        detail: String,
    },
    /// The rules forbid the move.
    #[error("{detail}")]
    IllegalMove {
        /// The rule.
        reason: Illegality,
        /// The move and the rule.
        detail: String,
    },
    /// The count cannot be corrected so.
    #[error("{detail}")]
    Refused {
        /// Why not.
        reason: Refusal,
        /// The point and the reason.
        detail: String,
    },
    /// The file is no record of a game of Go that can be played out.
    #[error("{detail}")]
    BadSgf {
        /// The line of the file, from 1, if the fault has a place.
        line: Option<i32>,
        /// The place and the fault.
        detail: String,
    },
    /// A neural network could not be loaded or run.
    #[error("{detail}")]
    BadNetwork {
        /// Why not.
        detail: String,
    },
    /// The call's `Cancel` was set.
    #[error("cancelled")]
    Cancelled,
    /// Any cause that a later version adds.
    #[error("{detail}")]
    Other {
        /// The cause.
        detail: String,
    },
}

/// The rule that forbids a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, uniffi::Enum)]
pub enum Illegality {
    /// A stone is there already.
    Occupied,
    /// The stone would have no liberty, and captures nothing.
    Suicide,
    /// It would retake a ko at once.
    Ko,
    /// It would bring back an earlier board.
    Superko,
    /// A player has resigned.
    Resigned,
    /// Any rule that a later version adds.
    Other,
}

/// Why a tap on a count changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, uniffi::Enum)]
pub enum Refusal {
    /// The region touches both colours, so it stays neutral.
    NotSurrounded,
    /// The point holds a stone that is not marked dead.
    LivingStone,
    /// These rules count the board as it stands.
    NothingToCorrect,
    /// Any reason that a later version adds.
    Other,
}

impl AgehamaError {
    pub(crate) fn invalid(detail: impl ToString) -> Self {
        Self::InvalidArgument { detail: detail.to_string() }
    }
}

impl From<IllegalMove> for Illegality {
    fn from(error: IllegalMove) -> Self {
        match error {
            IllegalMove::Occupied(_) => Illegality::Occupied,
            IllegalMove::Suicide(_) => Illegality::Suicide,
            IllegalMove::Ko(_) => Illegality::Ko,
            IllegalMove::PositionalSuperko(_) | IllegalMove::SituationalSuperko(_) => Illegality::Superko,
            IllegalMove::Resigned => Illegality::Resigned,
            _ => Illegality::Other,
        }
    }
}

impl From<IllegalMove> for AgehamaError {
    fn from(error: IllegalMove) -> Self {
        Self::IllegalMove { reason: error.into(), detail: error.to_string() }
    }
}

impl From<score::Refusal> for AgehamaError {
    fn from(error: score::Refusal) -> Self {
        let reason = match error {
            score::Refusal::NotSurrounded(_) => Refusal::NotSurrounded,
            score::Refusal::LivingStone(_) => Refusal::LivingStone,
            score::Refusal::NothingToCorrect => Refusal::NothingToCorrect,
            score::Refusal::NoStone(_) => return Self::invalid(error),
            _ => Refusal::Other,
        };
        Self::Refused { reason, detail: error.to_string() }
    }
}

impl From<sgf::Error> for AgehamaError {
    fn from(error: sgf::Error) -> Self {
        Self::BadSgf { line: error.line().map(signed), detail: error.to_string() }
    }
}

impl From<LoadError> for AgehamaError {
    fn from(error: LoadError) -> Self {
        Self::BadNetwork { detail: error.to_string() }
    }
}

impl From<EvaluationError> for AgehamaError {
    fn from(error: EvaluationError) -> Self {
        Self::BadNetwork { detail: error.to_string() }
    }
}
