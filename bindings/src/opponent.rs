use agehama_core::opponent::{self, Decision, Level, Rank};

use crate::board::unsigned;
use crate::network::search_options;
use crate::{AgehamaError, Cancel, Game, Lock, Move, Network};

/// A network that needs more memory is refused.
const MOST_MEGABYTES: i32 = 300;

/// The computer as a player. It remembers nothing: a move follows from the game and the seed alone.
///
/// Its methods are slow, so call them off the main thread. Each works on a copy of the game, and waits
/// for the call before it, unless it is cancelled.
#[derive(Debug, uniffi::Object)]
pub struct Opponent(Lock<opponent::Opponent>);

/// How a game stands before its end.
#[derive(Clone, Debug, PartialEq, uniffi::Record)]
pub struct Estimate {
    /// By how many points Black is expected to win, komi included; negative if White is.
    pub black_lead: f64,
    /// A value for each point, top row first and each row from the left: 1 is Black's, -1 is White's.
    pub ownership: Vec<f32>,
}

#[uniffi::export]
impl Opponent {
    /// `level` is from 1, for a first day, to 10. The same `seed` gives the same answers to the same
    /// moves; by default each opponent has another.
    #[uniffi::constructor(default(seed = None))]
    pub fn new(level: i32, seed: Option<i64>) -> Result<Self, AgehamaError> {
        let level = Level::new(unsigned("a level", level)?).map_err(AgehamaError::invalid)?;
        Ok(Self(Lock::new(opponent::Opponent::new(Network::embedded()?.0, level, &search_options(seed)))))
    }

    /// `rank` is from `25k` to `1k`, or from `1d` to `3d`. The ranks are calibrated for the embedded network,
    /// which plays unless `network_path` names another. Loading that is slow, so do it off the main thread.
    #[uniffi::constructor(default(network_path = None, seed = None))]
    pub fn with_rank(
        rank: String,
        network_path: Option<String>,
        seed: Option<i64>,
    ) -> Result<Self, AgehamaError> {
        let network =
            network_path.map_or_else(Network::embedded, |path| Network::from_path(path, MOST_MEGABYTES))?;
        Self::using(&network, rank, seed)
    }

    /// The same with a network that is loaded already.
    #[uniffi::constructor(default(seed = None))]
    pub fn using(network: &Network, rank: String, seed: Option<i64>) -> Result<Self, AgehamaError> {
        let rank: Rank = rank.parse().map_err(AgehamaError::invalid)?;
        let opponent = opponent::Opponent::ranked(network.0.clone(), rank, &search_options(seed));
        Ok(Self(Lock::new(opponent.map_err(AgehamaError::invalid)?)))
    }

    /// Chooses for the side to move, without playing.
    pub fn decide(&self, game: &Game, cancel: &Cancel) -> Result<Move, AgehamaError> {
        Ok(match self.think(game, cancel, opponent::Opponent::decide)? {
            Decision::Move(played) => played.into(),
            Decision::Resign => Move::Resign,
        })
    }

    /// A good move for the side to move, whatever the rank. It is never to resign.
    pub fn hint(&self, game: &Game, cancel: &Cancel) -> Result<Move, AgehamaError> {
        self.think(game, cancel, opponent::Opponent::hint).map(Move::from)
    }

    /// The score and the ownership that the position promises, whatever the rank.
    pub fn estimate(&self, game: &Game, cancel: &Cancel) -> Result<Estimate, AgehamaError> {
        let found = self.think(game, cancel, opponent::Opponent::estimate)?;
        Ok(Estimate {
            black_lead: found.black_lead.into(),
            ownership: found.ownership.toward_black().to_vec(),
        })
    }
}

impl Opponent {
    fn think<T, E: Into<AgehamaError>>(
        &self,
        game: &Game,
        cancel: &Cancel,
        work: impl FnOnce(
            &mut opponent::Opponent,
            &agehama_core::game::Game,
            &agehama_core::Cancel,
        ) -> Result<T, E>,
    ) -> Result<T, AgehamaError> {
        let game = game.snapshot();
        self.0.work(cancel, |opponent, cancel| work(opponent, &game, cancel))
    }
}
