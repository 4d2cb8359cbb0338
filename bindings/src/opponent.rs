use std::hash::{BuildHasher, RandomState};

use agehama_core::neural::{LoadOptions, Network, embedded_network};
use agehama_core::opponent::{self, Decision, Level, Rank};
use agehama_core::search::SearchOptions;

use crate::board::unsigned;
use crate::{AgehamaError, Cancel, Game, Lock, Move};

/// A network that needs more memory is refused.
const MOST_BYTES: u64 = 300_000_000;

/// The computer as a player. Use one for a whole game.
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
        Ok(Self(Lock::new(opponent::Opponent::new(embedded_network()?, level, &options(seed)))))
    }

    /// `rank` is from `25k` to `1k`, or from `1d` to `3d`. `network_path` names KataGo's b10, the standard network;
    /// loading it is slow, so do it off the main thread. Without it, a rank above level 10 is refused.
    #[uniffi::constructor(default(network_path = None, seed = None))]
    pub fn with_rank(
        rank: String,
        network_path: Option<String>,
        seed: Option<i64>,
    ) -> Result<Self, AgehamaError> {
        let rank: Rank = rank.parse().map_err(AgehamaError::invalid)?;
        let network = match network_path {
            Some(path) => {
                Network::from_path(path, &LoadOptions::default().with_memory_budget(MOST_BYTES))?.into()
            }
            None => embedded_network()?,
        };
        let opponent =
            opponent::Opponent::ranked(network, rank, &options(seed)).map_err(AgehamaError::invalid)?;
        Ok(Self(Lock::new(opponent)))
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
        let mut opponent = self.0.lock_unless(cancel)?;
        cancel.guard(|cancel| work(&mut opponent, &game, cancel))?.map_err(Into::into)
    }
}

fn options(seed: Option<i64>) -> SearchOptions {
    let mut options = SearchOptions::default();
    options.seed = seed.map_or_else(|| RandomState::new().hash_one(()), i64::cast_unsigned);
    options
}
