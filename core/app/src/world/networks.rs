//! Who can be asked for KataGo's opinion. The player's own network is tried, copied in, and loaded so that a crash
//! is noticed.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use agehama_core::Cancel;
use agehama_core::board::Symmetry;
use agehama_core::judge::{NetworkProvider, OwnershipProvider, OwnershipRequest, ProviderError};
use agehama_core::neural::{Evaluator, LoadError, LoadOptions, Network};

use super::analyst::Analyst;
use super::standard::{PackedNetwork, Standard};
use crate::profile::Terms;
use crate::store::write_atomically;
use crate::text::{Message, message, unreadable, verbatim};

/// Both for the file and for the memory. It admits KataGo's networks of up to 20 blocks.
const MOST_MEGABYTES: u32 = 500;
const MOST_BYTES: u64 = MOST_MEGABYTES as u64 * 1_000_000;

pub(crate) struct Networks {
    host: Option<Arc<dyn OwnershipProvider>>,
    standard: Option<Arc<Standard>>,
    marker: PathBuf,
    /// Held while a network loads, so that two never do at once.
    loaded: Mutex<Option<(PathBuf, Arc<Network>)>>,
}

/// Loads on the judge's own thread, which can be abandoned.
struct FromFile(Arc<Networks>, PathBuf);

impl OwnershipProvider for FromFile {
    fn ownership(&self, request: &OwnershipRequest, cancel: &Cancel) -> Result<Vec<f32>, ProviderError> {
        NetworkProvider::new(self.0.load(&self.1).map_err(ProviderError::new)?).ownership(request, cancel)
    }
}

impl Networks {
    pub(crate) fn new(
        host: Option<Arc<dyn OwnershipProvider>>,
        packed: Option<Arc<dyn PackedNetwork>>,
        marker: PathBuf,
    ) -> Self {
        let standard = packed.and_then(Standard::new).map(Arc::new);
        Self { host, standard, marker, loaded: Mutex::default() }
    }

    /// Whether KataGo can be asked though the player has picked no network.
    pub(crate) fn needs_no_file(&self) -> bool {
        self.host.is_some() || self.has_standard()
    }

    pub(crate) fn has_standard(&self) -> bool {
        self.standard.is_some()
    }

    /// Whether the standard network would be asked to mark dead stones, if the player has picked none.
    pub(super) fn marks_by_standard(&self) -> bool {
        self.host.is_none()
    }

    pub(super) fn analyst(self: &Arc<Self>, file: Option<PathBuf>) -> Analyst {
        let networks = self.clone();
        Analyst(match file {
            Some(path) => Some(Arc::new(move || Ok(networks.load(&path)?))),
            None => self.standard.clone().map(|standard| Arc::new(move || standard.load()) as _),
        })
    }

    /// Whether the last process died while it loaded a network. It says so only once.
    pub(crate) fn was_fatal(&self) -> bool {
        fs::remove_file(&self.marker).is_ok()
    }

    /// Frees the memory, unless a network is loading.
    pub(crate) fn unload(&self) {
        if let Ok(mut loaded) = self.loaded.try_lock() {
            *loaded = None;
        }
        if let Some(standard) = &self.standard {
            standard.unload();
        }
    }

    pub(crate) fn provider(
        self: &Arc<Self>,
        file: Option<&Path>,
    ) -> Result<Arc<dyn OwnershipProvider>, &'static str> {
        match file {
            Some(path) => Ok(Arc::new(FromFile(self.clone(), path.into()))),
            None => self.host.clone().or_else(|| Some(self.standard.clone()?)).ok_or("there is no network"),
        }
    }

    fn load(&self, path: &Path) -> Result<Arc<Network>, LoadError> {
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, network)) = loaded.take().filter(|(from, _)| from == path) {
            return Ok(loaded.insert((path.into(), network)).1.clone());
        }
        let network = self.guarded(|| Network::from_path(path, &options()))?;
        Ok(loaded.insert((path.into(), network.into())).1.clone())
    }

    /// If the system ends the process for its memory, the marker stays.
    fn guarded<T>(&self, work: impl FnOnce() -> T) -> T {
        if let Err(error) = File::create(&self.marker) {
            log::warn!("{}: {error}", self.marker.display());
        }
        let result = work();
        fs::remove_file(&self.marker).ok();
        result
    }

    /// On a thread of its own, since neither a slow disk nor the loader can be interrupted.
    pub(crate) fn try_and_copy(
        self: &Arc<Self>,
        from: &Path,
        to: &Path,
        cancel: &Cancel,
    ) -> Result<(), Message> {
        let (sender, receiver) = mpsc::channel();
        let networks = self.clone();
        let [from, to] = [from, to].map(Path::to_owned);
        let abandoned = cancel.clone();
        let work = move || {
            let mut loaded = networks.loaded.lock().unwrap_or_else(PoisonError::into_inner);
            *loaded = None;
            if !abandoned.is_cancelled() {
                let result = networks.guarded(|| try_once(&from)).and_then(|()| copy(&from, &to));
                if result.is_err() || abandoned.is_cancelled() {
                    fs::remove_file(&to).ok();
                }
                sender.send(result).ok();
            }
        };
        thread::Builder::new().spawn(work).map_err(|error| verbatim(error.to_string()))?;
        loop {
            match receiver.recv_timeout(Duration::from_millis(5)) {
                Ok(result) => return result,
                Err(RecvTimeoutError::Timeout) if !cancel.is_cancelled() => {}
                Err(_) => return Err(message("network-corrupt")),
            }
        }
    }
}

fn options() -> LoadOptions {
    LoadOptions::default().with_memory_budget(MOST_BYTES)
}

fn too_large() -> Message {
    message("network-too-large").with("megabytes", MOST_MEGABYTES)
}

fn copy(from: &Path, to: &Path) -> Result<(), Message> {
    let source = File::open(from).map_err(|error| unreadable(&error))?;
    write_atomically(to, |file| io::copy(&mut source.take(MOST_BYTES), file).map(drop))
        .map_err(|error| message("network-not-copied").with("cause", error.to_string()))
}

fn try_once(path: &Path) -> Result<(), Message> {
    if path.metadata().is_ok_and(|file| file.len() > MOST_BYTES) {
        return Err(too_large());
    }
    let network = Network::from_path(path, &options()).map_err(|error| match error {
        LoadError::Read(error) => unreadable(&error),
        LoadError::NotANetwork => message("network-foreign"),
        LoadError::Truncated => message("file-cut"),
        LoadError::Corrupt(_) => message("network-corrupt"),
        LoadError::OverBudget { .. } => too_large(),
        other => message("network-unsupported").with("cause", other.to_string()),
    })?;
    let evaluation = Terms::default()
        .game()
        .map(|game| Evaluator::new(network.into()).evaluate(&game, Symmetry::default()));
    evaluation.and_then(Result::ok).map(drop).ok_or_else(|| message("network-corrupt"))
}
