use std::sync::Arc;

use super::{OwnershipProvider, OwnershipRequest, ProviderError};
use crate::Cancel;
use crate::board::Symmetry;
use crate::game::{Game, Setup};
use crate::neural::{Evaluator, Network};
use crate::score::OwnershipMean;

/// One view of the board is now and then fooled where its mirror image is not.
const VIEWS: [usize; 4] = [0, 3, 5, 6];

/// Ownership from a network that runs in this process, averaged over a few symmetries.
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
        for view in VIEWS {
            if cancel.is_cancelled() {
                return Err(ProviderError::new("cancelled"));
            }
            mean.add(evaluator.evaluate(&game, Symmetry::ALL[view]).map_err(ProviderError::new)?.ownership());
        }
        Ok(mean.values())
    }
}
