//! The standard network, which the host packs. It plays the ranks, gives hints, estimates and reviews, and marks dead stones.

use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use agehama_core::Cancel;
use agehama_core::judge::{NetworkProvider, OwnershipProvider, OwnershipRequest, ProviderError};
use agehama_core::neural::{LoadOptions, Network, embedded_network};

use crate::jobs::{Fault, Watch};
use crate::text::{Message, message, quoted};

/// How the app gets at the standard network.
pub trait PackedNetwork: Send + Sync {
    /// The whole file. It is called off the main thread, whenever the network is needed and not in memory.
    fn read(&self) -> io::Result<Vec<u8>>;
}

pub(crate) struct Standard {
    packed: Arc<dyn PackedNetwork>,
    /// Held while it loads, so that all who need it share one copy.
    loaded: Mutex<Option<Arc<Network>>>,
}

impl Standard {
    pub(crate) fn new(packed: Arc<dyn PackedNetwork>) -> Self {
        Self { packed, loaded: Mutex::default() }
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
            None => Network::from_bytes(&self.packed.read()?, &LoadOptions::default())?.into(),
        };
        Ok(loaded.insert(network).clone())
    }
}

impl OwnershipProvider for Standard {
    fn ownership(&self, request: &OwnershipRequest, cancel: &Cancel) -> Result<Vec<f32>, ProviderError> {
        NetworkProvider::new(self.load().map_err(ProviderError::new)?).ownership(request, cancel)
    }
}

/// The best network that there is for play and advice.
#[derive(Clone, Default)]
pub(crate) struct Teacher(Option<Arc<Load>>);

type Load = dyn Fn() -> Result<Arc<Network>, Fault> + Send + Sync;

impl Teacher {
    pub(super) fn new(load: impl Fn() -> Result<Arc<Network>, Fault> + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(load)))
    }

    /// If its network fails, the page is told so by `excuse`, and the embedded one does the work.
    pub(crate) fn ask<I>(
        &self,
        watch: &Watch<I>,
        excuse: fn(Message) -> I,
        work: impl Fn(Arc<Network>) -> Result<I, Fault>,
    ) -> Result<I, Fault> {
        match self.0.as_ref().map(|load| load().and_then(&work)) {
            Some(Err(fault)) if !watch.cancel().is_cancelled() => {
                watch.post(excuse(message("standard-failed").with("cause", quoted(&fault.to_string(), 200))));
            }
            Some(result) => return result,
            None => {}
        }
        work(embedded_network()?)
    }
}
