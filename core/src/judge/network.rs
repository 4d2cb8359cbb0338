use std::sync::Arc;

use super::builtin::VIEWS;
use super::{OwnershipProvider, OwnershipRequest, ProviderError};
use crate::Cancel;
use crate::board::Symmetry;
use crate::game::{Game, Setup};
use crate::neural::{Evaluator, Network, affordable};
use crate::score::OwnershipMean;

/// One view of the board is now and then fooled where its mirror image is not.
const FEWEST_VIEWS: u32 = 2;
const USUAL_VIEWS: u32 = 4;

/// Ownership from a network that runs in this process, averaged over four symmetries, or two if it is large.
#[derive(Clone, Debug)]
pub struct NetworkProvider {
    network: Arc<Network>,
}

impl NetworkProvider {
    /// A provider that runs this network.
    pub fn new(network: Arc<Network>) -> Self {
        Self { network }
    }
}

impl OwnershipProvider for NetworkProvider {
    fn ownership(&self, request: &OwnershipRequest, cancel: &Cancel) -> Result<Vec<f32>, ProviderError> {
        let setup = Setup {
            komi: request.komi,
            to_move: request.to_move,
            ..Setup::new(request.board, request.rules)
        };
        let game = Game::new(setup).map_err(ProviderError::new)?;
        let mut evaluator = Evaluator::new(self.network.clone());
        let mut mean = OwnershipMean::default();
        let views = affordable(USUAL_VIEWS, &self.network, request.board.size()).max(FEWEST_VIEWS);
        for view in VIEWS.into_iter().take(views as usize) {
            if cancel.is_cancelled() {
                return Err(ProviderError::new("cancelled"));
            }
            mean.add(evaluator.evaluate(&game, Symmetry::ALL[view]).map_err(ProviderError::new)?.ownership());
        }
        Ok(mean.values())
    }
}
