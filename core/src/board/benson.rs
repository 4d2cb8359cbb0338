//! Benson's algorithm: what stays a player's even if they only ever pass.

use super::{Board, Player, PointSet};

impl Board {
    /// A player's *pass-alive* stones, which the opponent cannot capture with any number of moves in a
    /// row, together with the regions they enclose in which the opponent cannot live.
    ///
    /// `suicide` says whether the opponent may give up a chain by filling its last liberty.
    ///
    /// ```
    /// use agehama_core::board::{Board, Player};
    ///
    /// let board: Board = ".X.X./XXXX./...../.OO../.....".parse()?;
    /// assert_eq!(board.pass_alive(Player::Black, false).len(), 8);
    /// assert!(board.pass_alive(Player::White, false).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pass_alive(&self, player: Player, suicide: bool) -> PointSet {
        let own = self.stones(player);
        let outside = self.points() - own;
        // With suicide the opponent can clear its own stones away, so their points count as empty.
        let open = if suicide { outside } else { self.empty() };
        let mut regions: Vec<PointSet> = outside.components().collect();
        let mut alive = own;
        loop {
            // Only regions whose open points all touch the player's stones can be vital to a chain.
            let reach = alive.adjacent(outside);
            let small: Vec<_> = regions.iter().filter(|&&region| (region & open).is_subset(reach)).collect();
            let has_two_vital_regions = |chain: &PointSet| {
                let around = chain.adjacent(outside);
                let mut vital =
                    small.iter().filter(|r| r.intersects(around) && (***r & open).is_subset(around));
                vital.nth(1).is_some()
            };
            let seeds = small.iter().copied().copied().collect::<PointSet>().adjacent(alive);
            let kept: PointSet = alive.components_at(seeds).filter(has_two_vital_regions).collect();
            regions.retain(|region| !region.touches(own - kept));
            if kept == alive {
                break;
            }
            alive = kept;
        }
        // One point away from the wall is room for one eye; it takes two to live.
        let secure =
            |region: &PointSet| region.touches(alive) && (*region - alive.adjacent(*region)).len() <= 1;
        alive | regions.into_iter().filter(secure).collect()
    }

    /// The pass-alive stones of both sides.
    pub(crate) fn pass_alive_stones(&self, suicide: bool) -> PointSet {
        Player::BOTH
            .into_iter()
            .map(|player| self.pass_alive(player, suicide) & self.stones(player))
            .collect()
    }
}
