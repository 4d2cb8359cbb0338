//! Asks KataGo which stones are dead, and falls back when it does not answer.
//!
//! An [`OwnershipProvider`] is a source of KataGo's ownership: a network that runs in this process
//! ([`NetworkProvider`]), KataGo's analysis engine as a child process ([`EngineProvider`]), or the
//! host's own. A [`KataGoJudge`] turns its answers into a proposal for a count.

#[cfg(feature = "engine")]
mod engine;
mod katago;
mod network;
#[cfg(feature = "engine")]
mod protocol;
mod provider;

#[cfg(feature = "engine")]
pub use engine::EngineProvider;
pub use katago::{Failure, KataGoJudge, ThresholdError, Verdict};
pub use network::NetworkProvider;
pub use provider::{OwnershipProvider, OwnershipRequest, ProviderError};
