use crate::board::{Board, Player, Point, PointSet, mix};
use crate::game::{Game, Move};

/// A board, the turn and the ko: a game without its history, which is cheap to copy. Suicide is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The stones.
    pub board: Board,
    /// Whose turn it is.
    pub to_move: Player,
    pub(crate) ko: Option<Point>,
}

impl Position {
    /// A position in which no ko has just been taken.
    pub fn new(board: Board, to_move: Player) -> Self {
        Self { board, to_move, ko: None }
    }

    /// A game's present position.
    pub fn of(game: &Game) -> Self {
        Self { board: *game.board(), to_move: game.to_move(), ko: game.ko(game.to_move()) }
    }

    /// Where the side to move may not retake a ko.
    pub fn ko(&self) -> Option<Point> {
        self.ko
    }

    /// The position after a pass.
    pub fn passed(&self) -> Self {
        Self { board: self.board, to_move: self.to_move.opponent(), ko: None }
    }

    /// The position after a move, if that is legal.
    pub fn after(&self, played: Move) -> Option<Self> {
        let Move::Play(point) = played else { return Some(self.passed()) };
        let is_open = self.board.empty().contains(point) && self.ko != Some(point);
        Some(is_open.then(|| self.placing(point))??.0)
    }

    /// The position after a stone on an empty point, ko or not, and the stones that it took. None for suicide.
    pub(crate) fn placing(&self, point: Point) -> Option<(Self, PointSet)> {
        let mut next = self.passed();
        let removed = next.board.place(self.to_move, point);
        next.ko = next.board.ko_left_by(self.to_move, point, removed);
        (!removed.contains(point)).then_some((next, removed))
    }

    /// Whether a stone on an empty point takes a single one, only to be taken back with more.
    pub fn is_snapback(&self, point: Point) -> bool {
        self.placing(point).is_some_and(|(next, taken)| {
            taken.len() == 1 && next.ko.is_none() && next.board.liberties(point) == taken
        })
    }

    /// The empty points beside any of `points`.
    pub fn liberties(&self, points: PointSet) -> PointSet {
        points.adjacent(self.board.empty())
    }

    /// The chains of `player` that hold a point of `seeds`.
    pub fn chains(&self, player: Player, seeds: PointSet) -> impl Iterator<Item = PointSet> + use<> {
        self.board.stones(player).components_at(seeds)
    }

    /// The stones of `player` that have one liberty.
    pub fn in_atari(&self, player: Player) -> PointSet {
        self.board.stones(player).components().filter(|&chain| self.liberties(chain).len() == 1).collect()
    }

    /// The regions that touch no opposing stone, with `dead` lifted.
    pub fn surrounded(&self, player: Player, dead: PointSet) -> PointSet {
        let theirs = self.board.stones(player.opponent()) - dead;
        (self.board.empty() | dead).components().filter(|region| !region.touches(theirs)).collect()
    }

    pub(crate) fn key(&self) -> u64 {
        let ko = self.ko.map_or(0, |point| 1 + self.board.index(point) as u64);
        mix(self.board.fingerprint(), ko << 1 | u64::from(self.to_move == Player::Black))
    }
}
