use std::sync::{Arc, Mutex, PoisonError};

use agehama_nn::{LoadError, LoadOptions, Network};

/// Agehama's own small network, which is part of the library. It is unpacked at the first call.
///
/// ```
/// let network = agehama_core::neural::embedded_network()?;
/// assert!(network.name().starts_with("agehama"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn embedded_network() -> Result<Arc<Network>, LoadError> {
    static LOADED: Mutex<Option<Arc<Network>>> = Mutex::new(None);
    let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
    match &*loaded {
        Some(network) => Ok(network.clone()),
        None => Ok(loaded.insert(Arc::new(load_embedded_network(&LoadOptions::default())?)).clone()),
    }
}

/// A copy of the [`embedded_network`] of its own, for instance with another kernel.
pub fn load_embedded_network(options: &LoadOptions) -> Result<Network, LoadError> {
    Network::from_bytes(include_bytes!("../../network/agehama.bin.gz"), options)
}
