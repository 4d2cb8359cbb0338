use crate::Cancel;
use crate::board::{Board, Player};
use crate::game::{Game, Rules, Score};

/// A source of KataGo's ownership.
///
/// It is called on a thread of its own, which is abandoned if no answer comes in time. So it may block,
/// fail or panic without harm, and may be called again while an earlier call still hangs.
pub trait OwnershipProvider: Send + Sync {
    /// A value for each point, top row first and each row from the left: 1 is Black's, -1 is White's.
    ///
    /// Once `cancel` is set, nobody waits for the answer any more.
    fn ownership(&self, request: &OwnershipRequest, cancel: &Cancel) -> Result<Vec<f32>, ProviderError>;
}

/// A position with no history: closing passes would change what KataGo's Japanese rules mean.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OwnershipRequest {
    /// The stones.
    pub board: Board,
    /// Who is to move.
    pub to_move: Player,
    /// The rules.
    pub rules: Rules,
    /// All that White gets apart from the board: komi, handicap compensation, and under territory
    /// scoring White's prisoners less Black's.
    pub komi: Score,
}

impl OwnershipRequest {
    /// Asks about a game's position, as if it were `to_move`'s turn.
    pub fn new(game: &Game, to_move: Player) -> Self {
        Self { board: *game.board(), to_move, rules: game.rules(), komi: game.komi_of_bare_board() }
    }
}

/// Why a provider has no answer, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ProviderError(String);

impl ProviderError {
    /// An error with this cause.
    pub fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}
