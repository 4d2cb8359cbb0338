use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Neg, Sub};
use std::str::FromStr;

use crate::board::Player;

/// A number of points, exact to the half: a komi, a total or a lead.
///
/// ```
/// use agehama_core::game::Score;
///
/// let komi: Score = "6.5".parse()?;
/// assert_eq!((Score::from_points(10) - komi).to_string(), "3.5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i32);

/// A number that cannot be a komi.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a komi: expected a whole or half number from -1000 to 1000")]
pub struct KomiError(String);

impl Score {
    /// No points.
    pub const ZERO: Self = Self(0);

    /// Whole points.
    pub const fn from_points(points: i32) -> Self {
        Self(points.saturating_mul(2))
    }

    /// Half points: 13 is 6.5.
    pub const fn from_half_points(halves: i32) -> Self {
        Self(halves)
    }

    /// The number of half points.
    pub const fn half_points(self) -> i32 {
        self.0
    }

    /// The number of points.
    pub fn points(self) -> f64 {
        f64::from(self.0) / 2.0
    }

    /// A point for each thing counted.
    pub(crate) fn of(count: impl TryInto<i32>) -> Self {
        Self::from_points(count.try_into().unwrap_or(i32::MAX))
    }
}

/// Takes a komi: a whole or half number from -1000 to 1000.
impl TryFrom<f64> for Score {
    type Error = KomiError;

    fn try_from(points: f64) -> Result<Self, KomiError> {
        let halves = points * 2.0;
        if halves.abs() <= 2000.0 && halves.fract() == 0.0 {
            Ok(Self(halves as i32))
        } else {
            Err(KomiError(format!("{points:?}")))
        }
    }
}

/// Reads a komi.
impl FromStr for Score {
    type Err = KomiError;

    fn from_str(text: &str) -> Result<Self, KomiError> {
        let komi = text.trim().parse::<f64>().ok().and_then(|points| Self::try_from(points).ok());
        komi.ok_or_else(|| KomiError(text.chars().take(20).collect()))
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Score {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.points(), f)
    }
}

impl fmt::Debug for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// How a game came out. It prints as in SGF: `B+3.5`, `W+R`, `B+T`, `0` or `Void`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// This player won by so many points.
    Won(Player, Score),
    /// This player won because the other resigned.
    WonByResignation(Player),
    /// Both have the same total (*jigo*).
    Tie,
    /// A long cycle voided the game.
    NoResult,
    /// This player won because the other's time was up.
    WonOnTime(Player),
}

impl Outcome {
    /// Who won, if anyone did.
    pub fn winner(self) -> Option<Player> {
        match self {
            Self::Won(winner, _) | Self::WonByResignation(winner) | Self::WonOnTime(winner) => Some(winner),
            Self::Tie | Self::NoResult => None,
        }
    }

    /// The outcome of a count in which Black leads by so much.
    pub fn from_black_lead(lead: Score) -> Self {
        match lead.cmp(&Score::ZERO) {
            Ordering::Greater => Self::Won(Player::Black, lead),
            Ordering::Less => Self::Won(Player::White, -lead),
            Ordering::Equal => Self::Tie,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Won(winner, lead) => write!(f, "{}+{lead}", winner.letter()),
            Self::WonByResignation(winner) => write!(f, "{}+R", winner.letter()),
            Self::WonOnTime(winner) => write!(f, "{}+T", winner.letter()),
            Self::Tie => f.write_str("0"),
            Self::NoResult => f.write_str("Void"),
        }
    }
}
