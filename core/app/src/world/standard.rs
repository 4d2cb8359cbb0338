//! The standard network, which the host packs. It reviews, analyses, and marks dead stones if the player wants.

use std::io::{self, Read};
use std::sync::{Arc, Mutex, PoisonError};

use agehama_core::Cancel;
use agehama_core::judge::{NetworkProvider, OwnershipProvider, OwnershipRequest, ProviderError};
use agehama_core::neural::{LoadOptions, Network};

use crate::jobs::Fault;

/// How the app gets at the standard network.
pub trait PackedNetwork: Send + Sync {
    /// The file, to be read once. It is called off the main thread, whenever the network is needed and not in memory.
    fn open(&self) -> io::Result<Box<dyn Read>>;
}

pub(crate) struct Standard {
    packed: Arc<dyn PackedNetwork>,
    /// Held while it loads, so that all who need it share one copy.
    loaded: Mutex<Option<Arc<Network>>>,
}

impl Standard {
    /// `None` on 32-bit ARM, which has no fast kernel and would take seconds for each evaluation.
    pub(crate) fn new(packed: Arc<dyn PackedNetwork>) -> Option<Self> {
        cfg!(not(target_arch = "arm")).then(|| Self { packed, loaded: Mutex::default() })
    }

    /// Frees the memory as soon as no job uses it, unless it is loading.
    pub(crate) fn unload(&self) {
        if let Ok(mut loaded) = self.loaded.try_lock() {
            *loaded = None;
        }
    }

    pub(super) fn load(&self) -> Result<Arc<Network>, Fault> {
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        let network = match loaded.take() {
            Some(network) => network,
            None => Network::from_reader(self.packed.open()?, &LoadOptions::default())?.into(),
        };
        Ok(loaded.insert(network).clone())
    }
}

impl OwnershipProvider for Standard {
    fn ownership(&self, request: &OwnershipRequest, cancel: &Cancel) -> Result<Vec<f32>, ProviderError> {
        NetworkProvider::new(self.load().map_err(ProviderError::new)?).ownership(request, cancel)
    }
}
