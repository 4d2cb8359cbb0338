//! Moves to think about twice, and the point at which no move is left.

use super::atari::{Atari, has_got_out};
use crate::board::{Board, Player, Point, PointSet};
use crate::game::{Game, Move};
use crate::reading::Position;
use crate::score::Leftover;

/// A pass that leaves less open space, or fewer stones in atari, is not worth a question.
const LEAST_SPACE: usize = 5;
const LEAST_STONES: usize = 2;

/// Why the side to move should look again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Caution {
    /// The move fills an eye without which these stones, until now beyond capture, can be captured.
    FillsEye(PointSet),
    /// The pass leaves the player's own stones in atari, and a move on their liberty gets them out.
    LeavesInAtari(Atari),
    /// The pass leaves the opponent's stones uncaptured.
    MissesCapture(Atari),
    /// The pass leaves these points, which neither side surrounds.
    LeavesOpen(PointSet),
}

impl Caution {
    /// What speaks against a move by the side to move.
    ///
    /// ```
    /// use agehama_core::coach::Caution;
    /// use agehama_core::game::{Game, RuleSet, Setup};
    ///
    /// let game = Game::new(Setup::new(".X.XO/XXXXO/OOOOO/...../.....".parse()?, RuleSet::Japanese))?;
    /// assert!(matches!(Caution::before(&game, "A5".parse()?), Some(Caution::FillsEye(_))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn before(game: &Game, played: Move) -> Option<Self> {
        match played {
            Move::Play(point) => endangered_by(game, point).map(Self::FillsEye),
            Move::Pass => before_pass(game),
        }
    }

    /// The stones or the points that it is about.
    pub fn points(self) -> PointSet {
        match self {
            Self::FillsEye(points) | Self::LeavesOpen(points) => points,
            Self::LeavesInAtari(atari) | Self::MissesCapture(atari) => atari.stones,
        }
    }
}

fn endangered_by(game: &Game, point: Point) -> Option<PointSet> {
    let player = game.to_move();
    let own = game.board().stones(player);
    let is_eye = PointSet::from(point).adjacent(game.board().points()).is_subset(own);
    let after = Position::of(game).after(point.into()).filter(|_| is_eye)?;
    let safe = |board: &Board| board.pass_alive(player, game.rules().allows_suicide()) & own;
    Some(safe(game.board()) - safe(&after.board)).filter(|stones| !stones.is_empty())
}

/// The shape judge only decides what is worth saying: dead stones need neither saving nor capturing.
fn before_pass(game: &Game) -> Option<Caution> {
    let player = game.to_move();
    let left = Leftover::by_shape(game);
    let matters =
        |atari: &Atari| atari.stones.len() >= LEAST_STONES && !atari.stones.intersects(left.counting.dead());
    let gets_out = |atari: &Atari| {
        let after = Position::of(game).after(atari.liberty.into());
        after.is_some_and(|after| has_got_out(&after, after.board.chain(atari.liberty)))
    };
    let own = Atari::largest(Atari::all(game, player).filter(matters).filter(gets_out));
    let theirs = || Atari::largest(Atari::all(game, player.opponent()).filter(matters));
    own.map(Caution::LeavesInAtari).or_else(|| theirs().map(Caution::MissesCapture)).or_else(|| {
        Some(left.open_space()).filter(|space| space.len() >= LEAST_SPACE).map(Caution::LeavesOpen)
    })
}

/// Whether no move can gain anything for the side to move: every point is beyond doubt one side's or the other's.
///
/// ```
/// use agehama_core::game::{Game, RuleSet, Setup};
///
/// let game = Game::new(Setup::new(".X.XX/XXXXX/XXXXX/XXXXX/XXXXX".parse()?, RuleSet::StoneCounting))?;
/// assert!(agehama_core::coach::is_settled(&game));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn is_settled(game: &Game) -> bool {
    let safe = |side: Player| game.board().pass_alive(side, game.rules().allows_suicide());
    let has_filling = || Leftover::by_shape(game).filling(&Vec::from_iter(game.board().empty())).is_some();
    safe(Player::Black) | safe(Player::White) == game.board().points()
        && (game.rules().lifts_dead_stones() || !has_filling())
}
