use std::fmt;
use std::str::FromStr;

/// How many kyu ranks there are. 1 dan follows 1 kyu.
const KYUS: u8 = 25;
const DANS: u8 = 3;

/// A strength from 25 kyu to 3 dan. The stronger rank is the greater.
///
/// ```
/// use agehama_core::opponent::Rank;
///
/// let rank: Rank = "1k".parse()?;
/// assert_eq!(rank.raised(1).map(|next| next.to_string()).as_deref(), Some("1d"));
/// assert!(Rank::kyu(12)? < rank);
/// # Ok::<(), agehama_core::opponent::RankError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(pub(super) u8);

/// A rank that cannot be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RankError {
    /// It is not on the scale.
    #[error("a rank is from 25k to 1k, or from 1d to 3d")]
    Unknown,
}

impl Rank {
    /// 25 kyu.
    pub const WEAKEST: Self = Self(0);
    /// 3 dan.
    pub const STRONGEST: Self = Self(KYUS + DANS - 1);

    /// A kyu rank, from 25 to 1.
    pub const fn kyu(number: u8) -> Result<Self, RankError> {
        if number >= 1 && number <= KYUS { Ok(Self::known_kyu(number)) } else { Err(RankError::Unknown) }
    }

    /// A dan rank, from 1 to 3.
    pub const fn dan(number: u8) -> Result<Self, RankError> {
        if number >= 1 && number <= DANS { Ok(Self(KYUS - 1 + number)) } else { Err(RankError::Unknown) }
    }

    pub(crate) const fn known_kyu(number: u8) -> Self {
        Self(KYUS - number)
    }

    /// Every rank, the weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..=Self::STRONGEST.0).map(Self)
    }

    /// The rank whose [`steps`](Self::steps) are nearest to these.
    pub fn nearest(steps: f64) -> Self {
        Self((steps.round() as u8).min(Self::STRONGEST.0))
    }

    /// How many ranks it is above 25 kyu.
    pub const fn steps(self) -> u8 {
        self.0
    }

    /// The rank so many above this one, or below it, if there is one.
    pub fn raised(self, ranks: i8) -> Option<Self> {
        self.0.checked_add_signed(ranks).map(Self).filter(|&rank| rank <= Self::STRONGEST)
    }

    /// Whether it is a dan rank.
    pub const fn is_dan(self) -> bool {
        self.0 >= KYUS
    }

    /// The number in its name: 12 for 12 kyu, and 2 for 2 dan.
    pub const fn number(self) -> u8 {
        if self.is_dan() { self.0 + 1 - KYUS } else { KYUS - self.0 }
    }
}

/// Reads `12k`, `12 kyu`, `2D` and the like.
impl FromStr for Rank {
    type Err = RankError;

    fn from_str(text: &str) -> Result<Self, RankError> {
        let digits = text.find(|letter: char| !letter.is_ascii_digit()).ok_or(RankError::Unknown)?;
        let (number, kind) = text.split_at(digits);
        let number = number.parse().map_err(|_| RankError::Unknown)?;
        match kind.trim_start().to_ascii_lowercase().as_str() {
            "k" | "kyu" => Self::kyu(number),
            "d" | "dan" => Self::dan(number),
            _ => Err(RankError::Unknown),
        }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number(), if self.is_dan() { 'd' } else { 'k' })
    }
}
