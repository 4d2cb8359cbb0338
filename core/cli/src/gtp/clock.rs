//! The time that the controller allows.

use std::fmt;
use std::time::Duration;

use agehama_core::board::{ByPlayer, Player};
use anyhow::{Result, bail};

use super::arguments::Arguments;

/// By default there is no limit.
#[derive(Default)]
pub(super) struct Clock {
    /// The main time, if there is a limit.
    main: Option<Duration>,
    overtime: Option<Left>,
    fischer: Option<Fischer>,
    /// What the controller last reported.
    reported: ByPlayer<Option<Left>>,
}

/// Main time to which each move adds.
#[derive(Clone, Copy)]
struct Fischer {
    increment: Duration,
    most_main: Duration,
    most_for_a_move: Duration,
}

/// The time that a player has.
#[derive(Clone, Copy)]
pub(super) enum Left {
    /// Main time, after which overtime may come.
    Main(Duration),
    /// Canadian overtime: this long for so many stones.
    Stones(Duration, u32),
    /// Byo-yomi: this long for the move, and so many periods.
    Periods(Duration, u32),
}

impl Clock {
    /// From `time_settings`, where a period with no stones to play in it means no limit.
    pub(super) fn from_gtp(args: &mut Arguments) -> Result<Self> {
        let main = args.seconds()?;
        let period = args.seconds()?;
        let stones = args.last("a number of stones")?;
        Ok(match (period, stones) {
            (Duration::ZERO, _) => Self::new(main, None),
            (_, 0) => Self::default(),
            _ => Self::new(main, Some(Left::Stones(period, stones))),
        })
    }

    /// From `kgs-time_settings`.
    pub(super) fn from_kgs(args: &mut Arguments) -> Result<Self> {
        let clock = match args.read("a kind of time", Some)?.to_ascii_lowercase().as_str() {
            "none" => Self::default(),
            "absolute" => Self::new(args.seconds()?, None),
            "canadian" => Self::from_gtp(args)?,
            "byoyomi" | "byo-yomi" => {
                let main = args.seconds()?;
                let period = args.seconds()?;
                let periods = args.parse("a number of periods")?;
                Self::new(main, (periods > 0 && !period.is_zero()).then_some(Left::Periods(period, periods)))
            }
            _ => bail!("syntax error: expected none, absolute, canadian or byoyomi"),
        };
        args.end().map(|()| clock)
    }

    /// From `kata-time_settings`, which has the kinds of KGS and two more.
    pub(super) fn from_kata(args: &mut Arguments) -> Result<Self> {
        let kind = args.0.first().map(|kind| kind.to_ascii_lowercase()).unwrap_or_default();
        if kind != "fischer" && kind != "fischer-capped" {
            return Self::from_kgs(args);
        }
        args.0 = &args.0[1..];
        let main = args.seconds()?;
        let increment = args.seconds()?;
        // A negative limit is none.
        let mut limit = || match kind.as_str() {
            "fischer" => Ok(Duration::MAX),
            _ => args.read("a number of seconds", |word| {
                let seconds = word.parse::<f64>().ok().filter(|seconds| seconds.is_finite())?;
                Some(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
            }),
        };
        let fischer = Fischer { increment, most_main: limit()?, most_for_a_move: limit()? };
        args.end()?;
        Ok(Self { fischer: Some(fischer), ..Self::new(main, None) })
    }

    fn new(main: Duration, overtime: Option<Left>) -> Self {
        Self { main: Some(main), overtime, ..Self::default() }
    }

    /// From `time_left`, whose last number counts periods under byo-yomi, and is 0 in main time.
    pub(super) fn set_left(&mut self, args: &mut Arguments) -> Result<()> {
        let player = args.player()?;
        let time = args.seconds()?;
        let count = args.last("a number of stones")?;
        self.reported[player] = Some(match (count, self.overtime) {
            (0, _) => Left::Main(time),
            (_, Some(Left::Periods(..))) => Left::Periods(time, count),
            _ => Left::Stones(time, count),
        });
        Ok(())
    }

    /// Gives both players their whole time for a new game.
    pub(super) fn restart(&mut self) {
        self.reported = ByPlayer::default();
    }

    /// How long to think about a move, with about so many to come. `None` if there is no limit.
    pub(super) fn allowance(&self, player: Player, moves_to_come: usize) -> Option<Duration> {
        let share = match (self.left(player)?, self.fischer) {
            (Left::Main(time), Some(fischer)) => {
                let share = (time / (moves_to_come as u32 + 10)).saturating_add(fischer.increment);
                // The increment comes only after the move.
                share.min(time / 2).min(fischer.most_for_a_move)
            }
            (Left::Main(time), None) => {
                let after = self.overtime.map_or(Duration::ZERO, Left::for_each_move);
                (time / (moves_to_come as u32 + 10)).max(after)
            }
            (overtime, _) => overtime.for_each_move(),
        };
        // The rest is for the way to the server.
        Some(share.saturating_sub(Duration::from_secs(1)).max(share / 2))
    }

    /// Runs the clock for a move, for controllers that never say what is left.
    pub(super) fn spend(&mut self, player: Player, spent: Duration) {
        self.reported[player] = match self.left(player) {
            Some(Left::Main(time)) => {
                let left = time.saturating_sub(spent);
                let refilled =
                    |fischer: Fischer| left.saturating_add(fischer.increment).min(fischer.most_main);
                Some(Left::Main(self.fischer.map_or(left, refilled)))
            }
            Some(Left::Stones(time, stones @ 2..)) => {
                Some(Left::Stones(time.saturating_sub(spent), stones - 1))
            }
            Some(last @ Left::Stones(..)) => Some(self.overtime.unwrap_or(last)),
            unchanged => unchanged,
        };
    }

    /// `None` if there is no limit.
    pub(super) fn left(&self, player: Player) -> Option<Left> {
        match self.reported[player].or(self.main.map(Left::Main))? {
            spent @ Left::Main(Duration::ZERO) => Some(self.overtime.unwrap_or(spent)),
            left => Some(left),
        }
    }
}

impl Left {
    fn for_each_move(self) -> Duration {
        match self {
            Self::Stones(time, stones) => time / stones.max(1),
            Self::Main(time) | Self::Periods(time, _) => time,
        }
    }
}

impl fmt::Display for Left {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Main(time) => write!(f, "{} s of main time", time.as_secs_f64()),
            Self::Stones(time, stones) => write!(f, "{} s for {stones} stones", time.as_secs_f64()),
            Self::Periods(time, periods) => write!(f, "{} s, {periods} periods", time.as_secs_f64()),
        }
    }
}
