use agehama_core::game;

use crate::Player;

/// How a game came out.
#[derive(Clone, Debug, PartialEq, uniffi::Record)]
pub struct Outcome {
    /// The winner; none after a tie or a void game.
    pub winner: Option<Player>,
    /// The winner's lead, and 0 for a tie; none if the game was not counted.
    pub margin: Option<f64>,
    /// As in SGF: `B+3.5`, `W+R`, `0` or `Void`.
    pub text: String,
}

impl From<game::Outcome> for Outcome {
    fn from(outcome: game::Outcome) -> Self {
        let margin = match outcome {
            game::Outcome::Won(_, lead) => Some(lead.points()),
            game::Outcome::Tie => Some(0.0),
            _ => None,
        };
        Self { winner: outcome.winner().map(Into::into), margin, text: outcome.to_string() }
    }
}
