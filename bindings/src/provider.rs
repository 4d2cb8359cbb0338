use std::sync::Arc;

use agehama_core::judge;

use crate::{Board, Cancel, Player};

/// A source of KataGo's ownership, which the host implements.
///
/// It is called on a thread of its own, which is abandoned if no answer comes in time. So it may block
/// or throw anything without harm, and may be called again while an earlier call still hangs.
#[uniffi::export(with_foreign)]
pub trait OwnershipProvider: Send + Sync {
    /// A value for each point, top row first and each row from the left: 1 is Black's, -1 is White's.
    ///
    /// Once `cancel` is set, nobody waits for the answer any more.
    fn ownership(&self, request: OwnershipRequest, cancel: Arc<Cancel>) -> Result<Vec<f32>, ProviderError>;
}

/// A position with no history: closing passes would change what KataGo's Japanese rules mean.
#[derive(Clone, Debug, PartialEq, uniffi::Record)]
pub struct OwnershipRequest {
    /// The stones.
    pub board: Board,
    /// Who is to move.
    pub to_move: Player,
    /// The name of the rules, as in `Setup`.
    pub rules: String,
    /// All that White gets apart from the board: komi, handicap compensation, and under territory
    /// scoring White's prisoners less Black's.
    pub komi: f64,
}

/// Why a provider has no answer, or what a listener threw.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, uniffi::Error)]
pub enum ProviderError {
    /// Whatever the cause.
    #[error("{reason}")]
    Failed {
        /// In words for the player.
        reason: String,
    },
}

/// Without this, uniffi panics on an exception of any other type.
impl From<uniffi::UnexpectedUniFFICallbackError> for ProviderError {
    fn from(error: uniffi::UnexpectedUniFFICallbackError) -> Self {
        log::warn!("the host threw {}", error.reason);
        // Kotlin's reason goes on with a stack trace.
        Self::Failed { reason: error.reason.lines().next().unwrap_or_default().into() }
    }
}

/// The host's provider, as the core takes one.
pub struct HostProvider(pub Arc<dyn OwnershipProvider>);

impl judge::OwnershipProvider for HostProvider {
    fn ownership(
        &self,
        request: &judge::OwnershipRequest,
        cancel: &agehama_core::Cancel,
    ) -> Result<Vec<f32>, judge::ProviderError> {
        let request = OwnershipRequest {
            board: Board::from(&request.board),
            to_move: request.to_move.into(),
            rules: request.rules.set().id().into(),
            komi: request.komi.points(),
        };
        self.0.ownership(request, Arc::new(Cancel(cancel.clone()))).map_err(judge::ProviderError::new)
    }
}
