//! A game's clocks. They are worked out from how long each move took, so an undo gives the time back.

use std::time::Duration;

use agehama_core::board::{ByPlayer, Player};
use agehama_core::game::{Clock, Game, Overtime, TimeControl};
use serde::{Deserialize, Serialize};

/// The time that each player gets.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Allowance {
    pub(crate) kind: ClockKind,
    pub(crate) minutes: u32,
    /// Of a period, or what a move adds.
    pub(crate) seconds: u32,
    pub(crate) periods: u32,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ClockKind {
    None,
    Absolute,
    ByoYomi,
    Fischer,
}

impl Default for Allowance {
    fn default() -> Self {
        Self { kind: ClockKind::None, minutes: 10, seconds: 30, periods: 3 }
    }
}

impl Allowance {
    pub(crate) fn control(self) -> Option<TimeControl> {
        let seconds = Duration::from_secs(self.seconds.max(1).into());
        let overtime = match self.kind {
            ClockKind::None => return None,
            ClockKind::Absolute => Overtime::Absolute,
            ClockKind::ByoYomi => Overtime::ByoYomi { period: seconds, periods: self.periods.max(1) },
            ClockKind::Fischer => Overtime::Fischer(seconds),
        };
        Some(TimeControl { main: Duration::from_secs(60 * u64::from(self.main_minutes())), overtime })
    }

    /// Only byo-yomi can do without.
    pub(crate) fn main_minutes(self) -> u32 {
        self.minutes.max(u32::from(self.kind != ClockKind::ByoYomi))
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Timing {
    pub(crate) allowance: Allowance,
    /// The milliseconds that each move took. The last may be of the move under way.
    spent: Vec<u32>,
}

impl Timing {
    pub(crate) fn new(allowance: Allowance) -> Self {
        Self { allowance, spent: Vec::new() }
    }

    /// Charges the side to move.
    pub(crate) fn run(&mut self, game: &Game, time: Duration) {
        self.spent.resize(game.move_count() + 1, 0);
        let spent = &mut self.spent[game.move_count()];
        *spent = spent.saturating_add(time.as_millis().try_into().unwrap_or(u32::MAX));
    }

    /// Forgets the time since the game's last move.
    pub(super) fn rewind(&mut self, game: &Game) {
        self.spent.truncate(game.move_count());
    }

    /// Both clocks now, unless the game has none.
    pub(crate) fn clocks(&self, game: &Game) -> Option<ByPlayer<Clock>> {
        let start = Clock::new(self.allowance.control()?);
        let mut clocks = ByPlayer::from_fn(|_| start);
        for (player, clock) in self.after_each_move(game, start) {
            clocks[player] = clock;
        }
        clocks[game.to_move()].run(self.time_of(game.move_count()));
        Some(clocks)
    }

    /// Who made each move, and their clock after it.
    pub(crate) fn after_each_move(&self, game: &Game, start: Clock) -> impl Iterator<Item = (Player, Clock)> {
        let mut clocks = ByPlayer::from_fn(|_| start);
        game.moves().enumerate().map(move |(number, (player, _))| {
            clocks[player].run(self.time_of(number));
            clocks[player].press();
            (player, clocks[player])
        })
    }

    fn time_of(&self, number: usize) -> Duration {
        Duration::from_millis(self.spent.get(number).copied().unwrap_or_default().into())
    }
}
