//! A loaded network and the facts about it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::{fmt, fs::File, io::Read, path::Path};

use crate::{
    Kernel, LoadError, LoadOptions, MAX_SIZE, MIN_SIZE,
    conv::{Conv, Extent},
    format,
    model::Model,
};

/// A network's weights, packed for one kernel. Share it between threads in an `Arc`.
pub struct Network {
    pub(crate) name: String,
    pub(crate) version: u32,
    pub(crate) multipliers: Multipliers,
    pub(crate) assumes_suicide: bool,
    pub(crate) kernel: Kernel,
    pub(crate) weight_bytes: u64,
    pub(crate) extent: Extent,
    pub(crate) model: Model,
    pub(crate) runs: AtomicU64,
}

impl Network {
    /// Loads a `.bin.gz`, `.txt.gz`, `.bin` or `.txt` file. Its content tells which, not its name.
    ///
    /// ```
    /// use agehama_nn::{LoadError, LoadOptions, Network};
    ///
    /// let result = Network::from_path("missing.bin.gz", &LoadOptions::default());
    /// assert!(matches!(result, Err(LoadError::Read(_))));
    /// ```
    pub fn from_path(path: impl AsRef<Path>, options: &LoadOptions) -> Result<Self, LoadError> {
        Self::from_reader(File::open(path).map_err(LoadError::Read)?, options)
    }

    /// Loads such a file as it is read, so that it is never in memory as a whole.
    pub fn from_reader(mut file: impl Read, options: &LoadOptions) -> Result<Self, LoadError> {
        format::read(&mut file, options)
    }

    /// Loads the content of such a file.
    ///
    /// ```
    /// use agehama_nn::{LoadOptions, Network};
    ///
    /// # let file = agehama_nn::testing::RandomNetwork::default().to_bytes();
    /// let network = Network::from_bytes(&file, &LoadOptions::default())?;
    /// println!("{}: {} blocks of {} channels", network.name(), network.blocks(), network.channels());
    /// # Ok::<(), agehama_nn::LoadError>(())
    /// ```
    pub fn from_bytes(bytes: &[u8], options: &LoadOptions) -> Result<Self, LoadError> {
        Self::from_reader(bytes, options)
    }

    /// The name in the file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// KataGo's model version, which decides how outputs are post-processed.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// The number of blocks in the trunk. A nested block counts as one.
    pub fn blocks(&self) -> usize {
        self.model.blocks.len()
    }

    /// The number of channels in the trunk.
    pub fn channels(&self) -> usize {
        self.model.stem.outputs()
    }

    /// The memory that the packed weights and one [`Session`](crate::Session) take.
    pub fn memory_bytes(&self) -> u64 {
        self.weight_bytes + self.extent.session_bytes()
    }

    /// The kernel that runs this network.
    pub fn kernel(&self) -> Kernel {
        self.kernel
    }

    /// How many positions it has evaluated, on all threads.
    pub fn runs(&self) -> u64 {
        self.runs.load(Ordering::Relaxed)
    }

    /// The factors that turn [`Output::score_value`](crate::Output::score_value) into points and moves.
    pub fn multipliers(&self) -> Multipliers {
        self.multipliers
    }

    /// Whether its inputs should show pass-alive areas as if suicide were allowed, whatever the rules.
    pub fn assumes_suicide(&self) -> bool {
        self.assumes_suicide
    }

    /// The arithmetic in the convolutions and the attention of one evaluation. A `size` out of range counts as the nearest.
    pub fn multiply_adds(&self, size: usize) -> MultiplyAdds {
        let size = size.clamp(MIN_SIZE, MAX_SIZE);
        MultiplyAdds {
            direct: self.model.multiply_adds(size, Conv::direct_multiply_adds),
            executed: self.model.multiply_adds(size, Conv::executed_multiply_adds),
        }
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network")
            .field("name", &self.name)
            .field("version", &self.version)
            .field("kernel", &self.kernel)
            .finish_non_exhaustive()
    }
}

/// Two counts of the multiply-adds in one evaluation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MultiplyAdds {
    direct: u64,
    executed: u64,
}

impl MultiplyAdds {
    /// What convolution by its definition needs, whatever the kernel.
    pub fn direct(&self) -> u64 {
        self.direct
    }

    /// What the kernel executes: the count to compare with a processor's peak. For the fast kernels this is
    /// their matrix products, without Winograd's transforms or the first layer, which skips zeros.
    pub fn executed(&self) -> u64 {
        self.executed
    }
}

/// The factors for post-processing. Files carry them from version 13; older ones get the default.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Multipliers(pub(crate) [f32; 7]);

impl Multipliers {
    /// For temporal-difference scores, which only training uses.
    pub fn td_score(&self) -> f32 {
        self.0[0]
    }

    /// For the mean of the final score.
    pub fn score_mean(&self) -> f32 {
        self.0[1]
    }

    /// For the standard deviation of the final score.
    pub fn score_stdev(&self) -> f32 {
        self.0[2]
    }

    /// For the lead.
    pub fn lead(&self) -> f32 {
        self.0[3]
    }

    /// For the time until the game is decided.
    pub fn variance_time(&self) -> f32 {
        self.0[4]
    }

    /// For the squared short-term error of the value.
    pub fn shortterm_value_error(&self) -> f32 {
        self.0[5]
    }

    /// For the squared short-term error of the score.
    pub fn shortterm_score_error(&self) -> f32 {
        self.0[6]
    }
}

impl Default for Multipliers {
    fn default() -> Self {
        Self([20.0, 20.0, 20.0, 20.0, 40.0, 0.25, 30.0])
    }
}
