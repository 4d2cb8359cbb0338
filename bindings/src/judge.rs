use std::sync::Arc;

use agehama_core::game::Game;
use agehama_core::judge::{self, AnyJudge, KataGoJudge, NetworkProvider};
use agehama_core::score::Proposal;

use crate::board::duration;
use crate::{AgehamaError, HostProvider, Network, OwnershipProvider, start_logging};

/// Proposes the dead stones when a `Counting` asks. Keep one for many counts.
#[derive(Debug, uniffi::Object)]
pub struct Judge(AnyJudge);

/// What came of asking a judge.
#[derive(Clone, Debug, PartialEq, Eq, uniffi::Record)]
pub struct Verdict {
    /// False if the player had tapped. The answer then waits for `Counting.reset`.
    pub is_shown: bool,
    /// Why KataGo did not answer, if the built-in judge had to stand in.
    pub failure: Option<Failure>,
}

/// Why KataGo did not answer.
#[derive(Clone, Debug, PartialEq, Eq, uniffi::Record)]
pub struct Failure {
    /// The kind of cause.
    pub kind: FailureKind,
    /// The provider's own reason, or a sentence in English.
    pub detail: String,
}

/// How KataGo failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, uniffi::Enum)]
pub enum FailureKind {
    /// The provider threw, or the network could not be run.
    Failed,
    /// The answer is no ownership of this board.
    BadAnswer,
    /// No answer came in time.
    Silent,
    /// Any cause that a later version adds.
    Other,
}

#[uniffi::export]
impl Judge {
    /// The embedded network, checked by reading. It needs no download.
    #[uniffi::constructor]
    pub fn builtin() -> Result<Self, AgehamaError> {
        Ok(Self(AnyJudge::Builtin))
    }

    /// A KataGo network from a file, run in this process. Loading is slow, so do it off the main thread.
    ///
    /// A chain is dead when its mean ownership is at least `threshold` toward the opponent. A network
    /// that needs more memory than `memory_megabytes` is refused.
    #[uniffi::constructor(default(threshold = 0.6, patience_seconds = 10.0, memory_megabytes = 300))]
    pub fn with_network(
        path: String,
        threshold: f64,
        patience_seconds: f64,
        memory_megabytes: i32,
    ) -> Result<Self, AgehamaError> {
        Self::using(&Network::from_path(path, memory_megabytes)?, threshold, patience_seconds)
    }

    /// The same with a network that is loaded already.
    #[uniffi::constructor(default(threshold = 0.6, patience_seconds = 10.0))]
    pub fn using(network: &Network, threshold: f64, patience_seconds: f64) -> Result<Self, AgehamaError> {
        Self::katago(Arc::new(NetworkProvider::new(network.0.clone())), threshold, patience_seconds)
    }

    /// KataGo as the host runs it.
    ///
    /// A chain is dead when its mean ownership is at least `threshold` toward the opponent. If the
    /// provider throws, or is silent for `patience_seconds`, the built-in judge answers.
    #[uniffi::constructor(default(threshold = 0.6, patience_seconds = 10.0))]
    pub fn with_provider(
        provider: Arc<dyn OwnershipProvider>,
        threshold: f64,
        patience_seconds: f64,
    ) -> Result<Self, AgehamaError> {
        Self::katago(Arc::new(HostProvider(provider)), threshold, patience_seconds)
    }
}

impl Judge {
    fn katago(
        provider: Arc<dyn judge::OwnershipProvider>,
        threshold: f64,
        seconds: f64,
    ) -> Result<Self, AgehamaError> {
        start_logging();
        let patience = duration("the patience", seconds)?;
        let judge = KataGoJudge::new(provider).with_patience(patience).with_threshold(threshold as f32);
        Ok(Self(AnyJudge::KataGo(judge.map_err(AgehamaError::invalid)?)))
    }

    pub(crate) fn ask(&self, game: &Game, cancel: &agehama_core::Cancel) -> (Proposal, Option<Failure>) {
        let verdict = self.0.ask(game, cancel);
        (verdict.proposal, verdict.failure.map(Failure::from))
    }
}

impl From<judge::Failure> for Failure {
    fn from(failure: judge::Failure) -> Self {
        let kind = match failure {
            judge::Failure::Provider(_) | judge::Failure::Crashed => FailureKind::Failed,
            judge::Failure::BadAnswer(_) => FailureKind::BadAnswer,
            judge::Failure::Silent(_) => FailureKind::Silent,
            _ => FailureKind::Other,
        };
        Self { kind, detail: failure.to_string() }
    }
}
