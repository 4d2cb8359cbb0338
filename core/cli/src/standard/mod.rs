//! Where the standard network is on this machine, and `agehama network`.

mod fetch;

use std::env;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use agehama_app::PackedNetwork;
use agehama_core::neural::STANDARD_NETWORK;
use agehama_core::opponent::{EMBEDDED_NETWORK_RANK, Rank};
use anyhow::{Context, Result};

use crate::terminal::print;
use crate::text::complain;

/// A local copy, so that nothing is fetched.
const COPY: &str = "AGEHAMA_NETWORK";
/// Another address to fetch it from.
const MIRROR: &str = "AGEHAMA_NETWORK_URL";

fn variable(name: &str) -> Option<std::ffi::OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

fn cached() -> Option<PathBuf> {
    Some(dirs::cache_dir()?.join("agehama").join(STANDARD_NETWORK.name))
}

/// A copy that has been checked. It is fetched if there is none.
pub(crate) fn path() -> Result<PathBuf> {
    if let Some(path) = variable(COPY).map(PathBuf::from) {
        fetch::check(&STANDARD_NETWORK, &path).with_context(|| format!("{COPY}: {}", path.display()))?;
        return Ok(std::path::absolute(path)?);
    }
    let path =
        cached().with_context(|| format!("there is no cache folder for the standard network: set {COPY}"))?;
    if fetch::check(&STANDARD_NETWORK, &path).is_err() {
        let usual = [STANDARD_NETWORK.folder, STANDARD_NETWORK.name].concat();
        let url = variable(MIRROR).map_or(usual, |url| url.to_string_lossy().into());
        fetch::fetch(&STANDARD_NETWORK, &url, &path).with_context(|| {
            format!("cannot fetch the standard network from {url} ({COPY} can name a copy)")
        })?;
    }
    Ok(path)
}

/// As [`path`]. If there is no copy to be had, the embedded network stands in for a rank that it holds.
pub(crate) fn for_rank(rank: Rank) -> Result<Option<PathBuf>> {
    match path() {
        Err(cause) if rank <= EMBEDDED_NETWORK_RANK => {
            complain(format_args!("warning: the embedded network plays {rank}: {cause:#}"));
            Ok(None)
        }
        found => found.map(Some).with_context(|| {
            format!("{rank} needs the standard network, since the embedded one plays up to {EMBEDDED_NETWORK_RANK}")
        }),
    }
}

/// For the app's screens, which do without it rather than wait for a download.
pub(crate) fn if_at_hand() -> Option<Arc<dyn PackedNetwork>> {
    let path = variable(COPY).map(PathBuf::from).or_else(|| cached().filter(|path| path.exists()))?;
    Some(Arc::new(OnDisk(path)))
}

struct OnDisk(PathBuf);

impl PackedNetwork for OnDisk {
    fn read(&self) -> io::Result<Vec<u8>> {
        fetch::check(&STANDARD_NETWORK, &self.0).map_err(io::Error::other)
    }
}

pub(crate) fn run() -> Result<()> {
    Ok(print(&format!("{}\n", path()?.display()))?)
}
