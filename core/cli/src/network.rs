//! The network that runs in this process, for every subcommand.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use agehama_core::neural::{Kernel, LoadOptions, Network, embedded_network, load_embedded_network};
use agehama_core::search::SearchOptions;
use anyhow::{Context, Result};

use crate::standard;
use crate::terminal::fresh_seed;

pub(crate) const MIB: u64 = 1 << 20;

#[derive(clap::Args)]
#[command(next_help_heading = "Network")]
pub(crate) struct NetworkOptions {
    /// A KataGo network to run instead of the embedded one (.bin.gz, .txt.gz, .bin or .txt)
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// How many threads search
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=64))]
    threads: u8,
    /// With one thread and a limit by visits, the same seed gives the same output [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Refuse a network that needs more memory than this
    #[arg(long, value_name = "MIB", default_value_t = 2048)]
    network_memory: u32,
    /// The memory for the search tree and its cache
    #[arg(long, value_name = "MIB", default_value_t = 16, value_parser = clap::value_parser!(u32).range(1..))]
    search_memory: u32,
    /// The instruction set to use instead of the fastest; `agehama bench` lists them
    #[arg(long, value_name = "NAME")]
    kernel: Option<Kernel>,
}

impl NetworkOptions {
    /// The network of `--network`, if there is one.
    pub(crate) fn named(&self) -> Result<Option<Arc<Network>>> {
        self.network.as_deref().map(|path| self.load(path)).transpose()
    }

    /// The standard network, which is fetched if it is not here.
    pub(crate) fn standard(&self) -> Result<Arc<Network>> {
        self.load(&standard::path()?)
    }

    pub(crate) fn named_or_embedded(&self) -> Result<Arc<Network>> {
        self.named()?.map_or_else(|| self.embedded(), Ok)
    }

    fn load(&self, path: &Path) -> Result<Arc<Network>> {
        Ok(Network::from_path(path, &self.loading()).with_context(|| path.display().to_string())?.into())
    }

    /// The built-in judge's own copy, unless it must run on another kernel.
    pub(crate) fn embedded(&self) -> Result<Arc<Network>> {
        Ok(if self.kernel.is_none() {
            embedded_network()?
        } else {
            load_embedded_network(&self.loading())?.into()
        })
    }

    fn loading(&self) -> LoadOptions {
        LoadOptions::default()
            .with_memory_budget(u64::from(self.network_memory) * MIB)
            .with_kernel(self.kernel.unwrap_or_else(Kernel::fastest))
    }

    pub(crate) fn search(&self) -> SearchOptions {
        let mut options = SearchOptions::default();
        options.threads = self.threads.into();
        options.memory = usize::try_from(u64::from(self.search_memory) * MIB).unwrap_or(usize::MAX);
        options.seed = self.seed.unwrap_or_else(fresh_seed);
        options
    }
}
