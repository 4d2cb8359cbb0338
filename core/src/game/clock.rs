//! Thinking time. Nothing here reads the time of day: the caller says how long each move took.

use std::time::Duration;

/// How much time each player gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    /// The time at the start.
    pub main: Duration,
    /// What comes on top of that.
    pub overtime: Overtime,
}

/// The time beyond the main time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Overtime {
    /// There is none.
    Absolute,
    /// After the main time, each move gets a period. One that runs out is lost.
    ByoYomi {
        /// The length of a period.
        period: Duration,
        /// How many there are.
        periods: u32,
    },
    /// Each move adds this much.
    Fischer(Duration),
}

/// One player's clock.
///
/// ```
/// use std::time::Duration;
/// use agehama_core::game::{Clock, Overtime, TimeControl};
///
/// let overtime = Overtime::ByoYomi { period: Duration::from_secs(30), periods: 3 };
/// let mut clock = Clock::new(TimeControl { main: Duration::from_secs(60), overtime });
/// clock.run(Duration::from_secs(100));
/// assert_eq!((clock.left().as_secs(), clock.periods()), (20, Some(2)));
/// clock.press();
/// assert_eq!(clock.left().as_secs(), 30);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clock {
    overtime: Overtime,
    left: Duration,
    periods_begun: u32,
}

impl Clock {
    /// A clock at the start of a game.
    pub fn new(control: TimeControl) -> Self {
        let mut clock = Self { overtime: control.overtime, left: control.main, periods_begun: 0 };
        // With no main time, the first period begins at once.
        clock.run(Duration::ZERO);
        clock
    }

    /// Lets time pass.
    pub fn run(&mut self, time: Duration) {
        match (time.checked_sub(self.left), self.overtime) {
            (None, _) => self.left -= time,
            (Some(over), Overtime::ByoYomi { period, periods }) if !period.is_zero() => {
                let lost = u32::try_from(over.as_nanos() / period.as_nanos()).unwrap_or(u32::MAX);
                if lost < periods - self.periods_begun {
                    self.periods_begun += lost + 1;
                    self.left = period - (over - period * lost);
                } else {
                    self.periods_begun = periods;
                    self.left = Duration::ZERO;
                }
            }
            (Some(_), _) => self.left = Duration::ZERO,
        }
    }

    /// Ends a move. It changes nothing once the time is up.
    pub fn press(&mut self) {
        match self.overtime {
            _ if self.is_out() => {}
            Overtime::ByoYomi { period, .. } if self.periods_begun > 0 => self.left = period,
            Overtime::Fischer(increment) => self.left = self.left.saturating_add(increment),
            _ => {}
        }
    }

    /// What is left of the main time, or of the period.
    pub fn left(&self) -> Duration {
        self.left
    }

    /// Once byo-yomi has begun, how many periods are left with the present one.
    pub fn periods(&self) -> Option<u32> {
        match self.overtime {
            Overtime::ByoYomi { periods, .. } if self.periods_begun > 0 => {
                Some(periods - self.periods_begun + u32::from(!self.is_out()))
            }
            _ => None,
        }
    }

    /// Whether the time is up.
    pub fn is_out(&self) -> bool {
        self.left.is_zero()
    }
}
