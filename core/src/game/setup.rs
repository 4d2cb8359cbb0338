use super::{Rules, Score, fixed_handicap};
use crate::board::{Board, ByPlayer, Player, Point, PointSet};

/// How a game starts. Nothing here is checked until it becomes a [`Game`](super::Game).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The stones on the board, handicap stones among them.
    pub board: Board,
    /// The rules.
    pub rules: Rules,
    /// The points that White receives; negative if Black does.
    pub komi: Score,
    /// How many of Black's stones are a handicap.
    pub handicap: u32,
    /// Who moves first.
    pub to_move: Player,
    /// The stones that each side has taken before this position.
    pub prisoners: ByPlayer<u32>,
}

/// Why a game cannot start so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The chain through this point has no liberty.
    #[error("the chain at {0} has no liberty")]
    NoLiberty(Point),
    /// Too few or too many handicap stones.
    #[error("a handicap of {stones} is not possible here: {}", handicap_range(*most))]
    Handicap {
        /// The number asked for.
        stones: u32,
        /// The largest number possible.
        most: u32,
    },
    /// A handicap stone lies off the board.
    #[error("{0} is off the board")]
    OffBoard(Point),
    /// There are stones on the board before the handicap.
    #[error("a handicap needs an empty board")]
    NotEmpty,
}

fn handicap_range(most: u32) -> String {
    if most < 2 { "the board is too small".into() } else { format!("it takes from 2 to {most} stones") }
}

impl Setup {
    /// An even game from this board: Black to move, and the usual komi of the rules.
    pub fn new(board: Board, rules: impl Into<Rules>) -> Self {
        let rules = rules.into();
        let komi = rules.set().komi();
        let prisoners = ByPlayer::default();
        Self { board, rules, komi, handicap: 0, to_move: Player::Black, prisoners }
    }

    /// Gives Black stones on the star points, and White the first move. Komi stays as it is.
    pub fn with_fixed_handicap(self, stones: u32) -> Result<Self, SetupError> {
        let stones = fixed_handicap(&self.board, stones)?;
        self.with_free_handicap(stones)
    }

    /// Gives Black stones of their own choosing, and White the first move. Komi stays as it is.
    pub fn with_free_handicap(mut self, stones: PointSet) -> Result<Self, SetupError> {
        let count = stones.len() as u32;
        let most = self.board.points().len() as u32 - 1;
        if !self.board.occupied().is_empty() {
            return Err(SetupError::NotEmpty);
        }
        if let Some(point) = (stones - self.board.points()).first() {
            return Err(SetupError::OffBoard(point));
        }
        if !(2..=most).contains(&count) {
            return Err(SetupError::Handicap { stones: count, most });
        }
        self.board.set(stones, Some(Player::Black));
        Ok(Self { handicap: count, to_move: Player::White, ..self })
    }

    pub(crate) fn check(&self) -> Result<(), SetupError> {
        let smothered = Player::BOTH.into_iter().find_map(|player| {
            let stones = self.board.stones(player);
            (stones - self.board.empty().adjacent(stones).flood(stones)).first()
        });
        let most = self.board.points().len() as u32 - 1;
        match smothered {
            Some(point) => Err(SetupError::NoLiberty(point)),
            None if self.handicap > most => Err(SetupError::Handicap { stones: self.handicap, most }),
            None => Ok(()),
        }
    }
}
