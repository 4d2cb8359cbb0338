//! Clocks in a record.

use super::{NodeId, Record};
use crate::board::Player;
use crate::game::{Clock, Overtime, TimeControl};

impl Record {
    /// States the time limits, and for each move of the main line its player's clock after it.
    ///
    /// ```
    /// use std::time::Duration;
    /// use agehama_core::game::{Clock, Overtime, TimeControl};
    /// use agehama_core::sgf::Collection;
    ///
    /// let overtime = Overtime::Fischer(Duration::from_secs(10));
    /// let control = TimeControl { main: Duration::from_secs(300), overtime };
    /// let mut record = Collection::read(b"(;SZ[9];B[ee])")?.first().clone();
    /// record.set_clocks(control, [Clock::new(control)]);
    /// assert!(record.to_string().ends_with("TM[300]OT[10 fischer]\n;B[ee]BL[300.0])\n"));
    /// # Ok::<(), agehama_core::sgf::Error>(())
    /// ```
    pub fn set_clocks(&mut self, control: TimeControl, clocks: impl IntoIterator<Item = Clock>) {
        // SGF leaves the words open. These are the ones that KGS and OGS write.
        let overtime = match control.overtime {
            Overtime::Absolute => None,
            Overtime::ByoYomi { period, periods } => {
                Some(format!("{periods}x{} byo-yomi", period.as_secs_f64()))
            }
            Overtime::Fischer(increment) => Some(format!("{} fischer", increment.as_secs_f64())),
        };
        self.set_info("TM", [control.main.as_secs_f64().to_string()]);
        self.set_info("OT", overtime);
        let moves: Vec<_> =
            self.line_from(NodeId::ROOT).filter_map(|node| Some((node, self.move_at(node)?.0))).collect();
        for ((node, player), clock) in moves.into_iter().zip(clocks) {
            let [time, periods] = if player == Player::Black { ["BL", "OB"] } else { ["WL", "OW"] };
            self.set(node, time, [format!("{:.1}", clock.left().as_secs_f64())]);
            self.set(node, periods, clock.periods().map(|periods| periods.to_string()));
        }
    }
}
