/// What a problem teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Theme {
    Capture,
    Escape,
    Ladder,
    Net,
    Snapback,
    /// Connecting and cutting.
    Connect,
    Live,
    Kill,
    /// A capturing race.
    Race,
    Ko,
    Seki,
}

impl Theme {
    /// In the order in which they are learnt.
    pub const ALL: &[Self] = &[
        Self::Capture,
        Self::Escape,
        Self::Ladder,
        Self::Net,
        Self::Snapback,
        Self::Connect,
        Self::Live,
        Self::Kill,
        Self::Race,
        Self::Ko,
        Self::Seki,
    ];

    /// Its name in files, such as `snapback`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Capture => "capture",
            Self::Escape => "escape",
            Self::Ladder => "ladder",
            Self::Net => "net",
            Self::Snapback => "snapback",
            Self::Connect => "connect",
            Self::Live => "live",
            Self::Kill => "kill",
            Self::Race => "race",
            Self::Ko => "ko",
            Self::Seki => "seki",
        }
    }

    /// The theme with this name.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|theme| theme.id() == id)
    }
}
