use std::fmt;

use super::shape;
use crate::board::{Board, PointSet};
use crate::game::Game;

/// Who proposed the dead stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Judge {
    /// The shape judge, which needs no network.
    Shape,
    /// The marks that came with a record.
    Record,
}

impl Judge {
    /// The lasting name for files and flags.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Shape => "shape",
            Self::Record => "record",
        }
    }
}

impl fmt::Display for Judge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

/// A judge's answer about one position, for [`Counting::propose`](super::Counting::propose).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub(super) board: Board,
    pub(super) judge: Judge,
    pub(super) dead: PointSet,
    pub(super) unsettled: PointSet,
}

impl Proposal {
    /// The shape judge's answer.
    pub fn by_shape(game: &Game) -> Self {
        let (board, rules) = (*game.board(), game.rules());
        let dead =
            if rules.lifts_dead_stones() { shape::dead_stones(&board, rules) } else { PointSet::EMPTY };
        Self { board, judge: Judge::Shape, dead, unsettled: PointSet::EMPTY }
    }

    /// Who answered.
    pub fn judge(&self) -> Judge {
        self.judge
    }
}
