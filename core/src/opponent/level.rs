use std::fmt;
use std::str::FromStr;

use super::Rank;

/// One of ten steps on the scale of [ranks](Rank), from 1, for a first day, to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// Something that is no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a number from 1 to 10")]
#[non_exhaustive]
pub struct LevelError;

/// The [steps](Rank::steps) of each level, from 23 kyu to 2 dan.
const STEPS: [u8; 10] = [2, 6, 10, 14, 17, 20, 22, 23, 25, 26];

impl Level {
    /// The level for a first day.
    pub const WEAKEST: Self = Self(1);
    /// Full strength.
    pub const STRONGEST: Self = Self(10);

    /// The level with this number.
    pub const fn new(number: u8) -> Result<Self, LevelError> {
        if number >= Self::WEAKEST.0 && number <= Self::STRONGEST.0 {
            Ok(Self(number))
        } else {
            Err(LevelError)
        }
    }

    /// Every level, the weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::WEAKEST.0..=Self::STRONGEST.0).map(Self)
    }

    /// From 1 to 10.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The rank that it stands for.
    pub const fn rank(self) -> Rank {
        Rank(STEPS[self.0 as usize - 1])
    }
}

impl Default for Level {
    fn default() -> Self {
        Self::WEAKEST
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        Self::new(text.parse().map_err(|_| LevelError)?)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
