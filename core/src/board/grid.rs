use super::{ByPlayer, Player, Point, PointSet};

/// The points of each board size.
static POINTS: [PointSet; Board::MAX_SIZE as usize + 1] = {
    let mut sets = [PointSet::EMPTY; Board::MAX_SIZE as usize + 1];
    let mut size = 1;
    while size < sets.len() {
        sets[size] = sets[size - 1];
        let last = size as u8 - 1;
        let mut line = 0;
        while line <= last {
            sets[size].insert(Point::at(last, line));
            sets[size].insert(Point::at(line, last));
            line += 1;
        }
        size += 1;
    }
    sets
};

/// A square board with stones on it. It is small enough to copy freely.
///
/// Any arrangement is allowed here; a [`Game`](crate::game::Game) holds a legal one.
///
/// ```
/// use agehama_core::board::{Board, Player};
///
/// let board: Board = ".X./XO./...".parse()?;
/// assert_eq!(board.get("B2".parse()?), Some(Player::White));
/// assert_eq!(board.liberties("B2".parse()?).to_string(), "B1 C2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    size: u8,
    stones: ByPlayer<PointSet>,
}

/// A board size that is not supported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a {0}×{0} board is not supported: the size must be from 2 to 19")]
pub struct SizeError(usize);

impl Board {
    /// The smallest size.
    pub const MIN_SIZE: u8 = 2;
    /// The largest size.
    pub const MAX_SIZE: u8 = 19;

    /// An empty board with `size` lines each way.
    pub fn new(size: usize) -> Result<Self, SizeError> {
        match u8::try_from(size) {
            Ok(size @ Self::MIN_SIZE..=Self::MAX_SIZE) => Ok(Self { size, stones: ByPlayer::default() }),
            _ => Err(SizeError(size)),
        }
    }

    /// The number of lines each way.
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// Every point of the board.
    pub fn points(&self) -> PointSet {
        POINTS[self.size()]
    }

    /// The points as they are read: top row first, each row from the left.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Point> + use<>> + use<> {
        let size = self.size;
        (0..size).rev().map(move |row| (0..size).map(move |column| Point::at(column, row)))
    }

    /// One side's stones.
    pub fn stones(&self, player: Player) -> PointSet {
        self.stones[player]
    }

    /// The stones of both sides.
    pub fn occupied(&self) -> PointSet {
        self.stones.black | self.stones.white
    }

    /// The points with no stone.
    pub fn empty(&self) -> PointSet {
        self.points() - self.occupied()
    }

    /// Whose stone is on the point, if any.
    pub fn get(&self, point: Point) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.stones[player].contains(point))
    }

    /// Puts stones on the points, or with `None` clears them. Nothing is captured, and points off the
    /// board are ignored.
    pub fn set(&mut self, points: impl Into<PointSet>, stone: Option<Player>) {
        let points = points.into() & self.points();
        self.stones.black -= points;
        self.stones.white -= points;
        if let Some(player) = stone {
            self.stones[player] |= points;
        }
    }

    /// The chain through a point; empty if there is no stone.
    pub fn chain(&self, point: Point) -> PointSet {
        self.get(point).map_or(PointSet::EMPTY, |player| PointSet::from(point).flood(self.stones[player]))
    }

    /// Every chain, Black's first.
    pub fn chains(&self) -> impl Iterator<Item = PointSet> + use<> {
        self.stones.black.components().chain(self.stones.white.components())
    }

    /// The liberties of the chain through a point.
    pub fn liberties(&self, point: Point) -> PointSet {
        self.chain(point).adjacent(self.empty())
    }

    /// The dots that are printed on a board of this size.
    pub fn star_points(&self) -> PointSet {
        let (near, far, middle) = self.star_lines();
        let lines: &[u8] = match self.size {
            ..=6 => &[],
            15.. if self.size % 2 == 1 => &[near, middle, far],
            _ => &[near, far],
        };
        let dots = lines.iter().flat_map(|&row| lines.iter().map(move |&column| Point::at(column, row)));
        dots.chain((self.size % 2 == 1).then_some(Point::at(middle, middle))).collect()
    }

    /// The lines that carry star points and handicap stones: near, far and middle.
    pub(crate) fn star_lines(&self) -> (u8, u8, u8) {
        let near = match self.size {
            ..=6 => 1,
            7..=11 => 2,
            _ => 3,
        };
        (near, self.size - 1 - near, self.size / 2)
    }

    /// The points on the first line.
    pub(crate) fn edge(&self) -> PointSet {
        self.points() - POINTS[self.size() - 2].stepped_inwards()
    }

    pub(crate) fn corners(&self) -> PointSet {
        let last = self.size - 1;
        [(0, 0), (0, last), (last, 0), (last, last)].into_iter().map(|(x, y)| Point::at(x, y)).collect()
    }

    /// This board without the given stones.
    pub(crate) fn without(mut self, stones: PointSet) -> Self {
        self.set(stones, None);
        self
    }

    /// Plays on an empty point and returns the stones that came off: the opponent's, or else after a
    /// suicide the player's own, the new stone among them.
    pub(crate) fn place(&mut self, player: Player, point: Point) -> PointSet {
        debug_assert!(self.empty().contains(point));
        self.stones[player].insert(point);
        let stone = PointSet::from(point);
        let theirs = self.stones(player.opponent());
        let empty = self.empty();
        let smothered = |stones: PointSet| stones - empty.adjacent(stones);
        // A chain is captured when none of its stones touches an empty point.
        let captured_among = |stones: PointSet, seeds: PointSet| -> PointSet {
            let inner = smothered(stones);
            inner.components_at(seeds).filter(|part| !part.touches(stones - inner)).collect()
        };
        let mut removed = captured_among(theirs, stone.adjacent(theirs));
        if removed.is_empty() && !stone.touches(empty) {
            removed = captured_among(self.stones[player], stone);
        }
        self.set(removed, None);
        removed
    }

    /// Where the opponent could retake at once, now that a stone at `point` has taken `removed`.
    pub(crate) fn ko_left_by(&self, player: Player, point: Point, removed: PointSet) -> Option<Point> {
        let open = || PointSet::from(point).adjacent(self.points() - self.stones(player.opponent()));
        removed.first().filter(|_| removed.len() == 1 && open() == removed)
    }

    /// The place of a point of this board in the order of [`Self::rows`].
    pub(crate) fn index(&self, point: Point) -> usize {
        usize::from(self.size - 1 - point.row()) * self.size() + usize::from(point.column())
    }

    /// A hash of the stones that is the same on every machine.
    pub(crate) fn fingerprint(&self) -> u64 {
        self.stones.white.mixed_into(self.stones.black.mixed_into(self.size.into()))
    }
}
