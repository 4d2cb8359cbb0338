use super::survey::Survey;
use crate::board::Player;
use crate::game::{Score, Scoring, Setup};

/// One side's sum. A part that the rules do not count is zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Surrounded points, those under dead stones included.
    pub territory: u32,
    /// Living stones on the board.
    pub stones: u32,
    /// The opponent's stones taken in play.
    pub prisoners: u32,
    /// The opponent's dead stones inside the territory.
    pub dead: u32,
    /// White's komi, which may be negative.
    pub komi: Score,
    /// White's points for Black's handicap stones.
    pub compensation: u32,
    /// All of the above.
    pub total: Score,
}

impl Tally {
    pub(super) fn new(position: &Setup, count: &Survey, player: Player) -> Self {
        let territory = count.territory[player];
        let mut tally = Self { territory: territory.len() as u32, ..Self::default() };
        if position.rules.scoring() == Scoring::Territory {
            tally.prisoners = position.prisoners[player];
            tally.dead = (count.prisoners & position.board.stones(player.opponent())).len() as u32;
        } else {
            tally.stones = (count.lifted.stones(player) & position.board.stones(player)).len() as u32;
        }
        if player == Player::White {
            tally.komi = position.komi;
            tally.compensation = position.rules.points_for_handicap(position.handicap);
        }
        let parts = [tally.territory, tally.stones, tally.prisoners, tally.dead, tally.compensation];
        tally.total = parts.into_iter().fold(tally.komi, |total, part| total + Score::of(part));
        tally
    }
}
