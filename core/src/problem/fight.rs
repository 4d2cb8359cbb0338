//! What an exact search is about: one chain, and the ground on which its fate is decided.

use super::chase;
use super::enclosure::Enclosure;
use crate::board::{Board, Player, Point, PointSet};
use crate::reading::Position;

/// What becomes of some stones, from the worst for their owner to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fate {
    /// They are captured, whoever has the ko threats.
    Dies,
    /// They are captured only if the attacker wins a ko.
    Ko,
    /// They cannot be captured, and cannot make two eyes.
    Seki,
    /// They make two eyes, get out, or join stones that live.
    Lives,
}

impl Fate {
    /// Its name in JSON, such as `seki`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Dies => "dies",
            Self::Ko => "ko",
            Self::Seki => "seki",
            Self::Lives => "lives",
        }
    }
}

/// A chain that one side wants to capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fight {
    pub(super) defender: Player,
    pub(super) target: Point,
    /// A chase has none.
    pub(super) enclosure: Option<Enclosure>,
}

/// How a fight stands, without reading.
pub(super) enum Outlook {
    Doomed,
    Safe,
    /// With guesses at how much reading it takes to show a capture, and an escape or life.
    Open {
        capture: u32,
        life: u32,
    },
}

impl Fight {
    pub(super) fn new(board: &Board, defender: Player, target: Point, area: Option<PointSet>) -> Self {
        Self {
            defender,
            target,
            enclosure: area.map(|area| Enclosure::new(board, area | board.chain(target))),
        }
    }

    /// A chase of the chain at `target`, wherever it runs, until it has four liberties.
    /// There is none for an empty point.
    pub fn chase(board: &Board, target: Point) -> Option<Self> {
        Some(Self::new(board, board.get(target)?, target, None))
    }

    /// A fight for the chain at `target` in an area. Any chain with a liberty two steps outside it is taken to live.
    pub fn within(board: &Board, target: Point, area: PointSet) -> Option<Self> {
        Some(Self::new(board, board.get(target)?, target, Some(area)))
    }

    /// A fight in the area that the `living` stones of both sides leave around the chain at `target`.
    pub fn among(board: &Board, target: Point, living: PointSet) -> Option<Self> {
        Self::within(board, target, super::area::around(board, target, living))
    }

    /// Whose chain it is.
    pub fn defender(&self) -> Player {
        self.defender
    }

    /// A stone of the chain.
    pub fn target(&self) -> Point {
        self.target
    }

    /// Where both sides may play. A chase has no bounds.
    pub fn area(&self) -> Option<PointSet> {
        self.enclosure.map(|enclosure| enclosure.area)
    }

    /// This fight with all doubt about its border settled for one side. What the other side gets even so is certain.
    pub fn favouring(mut self, player: Player) -> Self {
        if let Some(enclosure) = &mut self.enclosure {
            enclosure.is_leaky = player == self.defender;
        }
        self
    }

    pub(super) fn is_captured(&self, board: &Board) -> bool {
        !board.stones(self.defender).contains(self.target)
    }

    pub(super) fn outlook(&self, position: &Position) -> Outlook {
        if self.is_captured(&position.board) {
            return Outlook::Doomed;
        }
        let chain = position.board.chain(self.target);
        let liberties = position.liberties(chain);
        if liberties.len() == 1 && position.to_move != self.defender && position.ko != liberties.first() {
            return Outlook::Doomed;
        }
        match &self.enclosure {
            Some(enclosure) => enclosure.outlook(position, self.defender, chain),
            None => chase::outlook(liberties.len()),
        }
    }

    /// The empty points that are read.
    pub(super) fn moves(&self, position: &Position) -> PointSet {
        let chain = position.board.chain(self.target);
        match &self.enclosure {
            Some(enclosure) => enclosure.moves(position, self.defender, chain),
            None => chase::moves(position, self.defender, chain),
        }
    }
}
