//! Ladders: chains that are captured by ataris alone. The networks learned from KataGo's verdicts, so
//! these follow its conventions on ko exactly.

use super::Position;
use crate::board::{Board, ByPlayer, Player, Point, PointSet};

/// A search of more positions than this counts as an escape.
const MOST_POSITIONS: u32 = 25_000;

#[derive(Clone, Copy, Default)]
pub(crate) struct Ladders {
    /// Stones with one or two liberties that do not escape, whoever moves first in the first case.
    pub(crate) caught: PointSet,
    /// By the colour of a chain with two liberties, the first moves that catch it.
    pub(crate) catching: ByPlayer<PointSet>,
}

impl Ladders {
    pub(crate) fn read(board: &Board, ko: Option<Point>) -> Self {
        Self::within(usize::MAX, board, ko)
    }

    /// As read by someone who sees only `horizon` moves ahead, and takes what lasts longer for an escape.
    pub(crate) fn within(horizon: usize, board: &Board, ko: Option<Point>) -> Self {
        let mut ladders = Self::default();
        for defender in Player::BOTH {
            for chain in board.stones(defender).components() {
                let is_caught =
                    |board: &Board| Chase::new(defender, horizon).defend(board, chain, 0) == Some(true);
                let liberties = chain.adjacent(board.empty());
                let catches = |&point: &Point| {
                    Some(point) != ko
                        && play(board, defender.opponent(), point).is_some_and(|(after, _)| is_caught(&after))
                };
                match liberties.len() {
                    1 if is_caught(board) => ladders.caught |= chain,
                    2 => {
                        let catching: PointSet = liberties.iter().filter(catches).collect();
                        ladders.catching[defender] |= catching;
                        ladders.caught |= if catching.is_empty() { PointSet::EMPTY } else { chain };
                    }
                    _ => {}
                }
            }
        }
        ladders
    }
}

/// Whether the opponent, moving first, captures `chain` by ataris alone. A snapback is no capture.
pub(crate) fn can_be_caught(board: &Board, defender: Player, chain: PointSet, ko: Option<Point>) -> bool {
    catching_move(board, defender, chain, ko).is_some()
}

/// Whether `chain`, in atari and to move, is captured whatever it does.
pub(crate) fn is_doomed(board: &Board, defender: Player, chain: PointSet) -> bool {
    Chase::new(defender, usize::MAX).defend(board, chain, 0) == Some(true)
}

/// The moves by which the side to move captures `chain` by ataris alone, while it runs. None if it gets away.
pub(crate) fn capture(mut position: Position, mut chain: PointSet) -> Vec<Point> {
    let defender = position.to_move.opponent();
    let mut moves = Vec::new();
    while let Some(attack) = catching_move(&position.board, defender, chain, position.ko) {
        let Some(attacked) = position.after(attack.into()) else { break };
        moves.push(attack);
        let way_out = attacked.liberties(chain & attacked.board.stones(defender)).first();
        // With no way out, the atari shows enough.
        let Some((run, next)) = way_out.and_then(|run| Some((run, attacked.after(run.into())?))) else {
            break;
        };
        moves.push(run);
        position = next;
        chain = chain.flood(position.board.stones(defender));
    }
    moves
}

/// Whether `chain`, in atari and to move, gets away, but only after a chase of so many moves.
pub(crate) fn escapes_after(position: Position, chain: PointSet, moves: usize) -> bool {
    let is_caught = |horizon, is_tiring| {
        Chase { defender: position.to_move, horizon, is_tiring, positions: 0 }.defend(
            &position.board,
            chain,
            0,
        )
    };
    is_caught(usize::MAX, false) == Some(false) && is_caught(moves, true) == Some(true)
}

fn catching_move(board: &Board, defender: Player, chain: PointSet, ko: Option<Point>) -> Option<Point> {
    let liberties = chain.adjacent(board.empty());
    let works = |&point: &Point| {
        let Some((after, _)) = play(board, defender.opponent(), point) else { return false };
        if liberties.len() == 1 {
            let snaps_back =
                chain.len() == 1 && after.chain(point).len() > 1 && after.liberties(point) == chain;
            return !snaps_back;
        }
        is_doomed(&after, defender, chain)
    };
    liberties.iter().filter(|&point| liberties.len() <= 2 && Some(point) != ko).find(works)
}

/// The board after a move that is no suicide, and the ko that it leaves.
fn play(board: &Board, player: Player, point: Point) -> Option<(Board, Option<Point>)> {
    let mut after = *board;
    let removed = after.place(player, point);
    (!removed.contains(point)).then(|| (after, after.ko_left_by(player, point, removed)))
}

/// Each method says whether the chain is caught, or `None` once the search has grown too large.
struct Chase {
    defender: Player,
    horizon: usize,
    /// Whether a chain that is still in atari at the horizon counts as caught.
    is_tiring: bool,
    positions: u32,
}

impl Chase {
    fn new(defender: Player, horizon: usize) -> Self {
        Self { defender, horizon, is_tiring: false, positions: 0 }
    }

    fn defend(&mut self, board: &Board, chain: PointSet, depth: usize) -> Option<bool> {
        if is_too_deep(board, depth) {
            return Some(true);
        }
        let liberties = chain.adjacent(board.empty());
        if liberties.len() >= 2 || depth > self.horizon {
            return Some(liberties.len() < 2 && self.is_tiring);
        }
        for point in liberties.iter().chain(self.captures(board, chain) - liberties) {
            let Some((after, ko)) = play(board, self.defender, point) else { continue };
            if !self.attack(&after, chain.flood(after.stones(self.defender)), ko, depth + 1)? {
                return Some(false);
            }
        }
        Some(true)
    }

    fn attack(&mut self, board: &Board, chain: PointSet, ko: Option<Point>, depth: usize) -> Option<bool> {
        self.positions += 2;
        if self.positions >= MOST_POSITIONS {
            return None;
        }
        let liberties = chain.adjacent(board.empty());
        let mut each = liberties.iter();
        let [one, other] = match (each.next(), each.next(), each.next()) {
            _ if is_too_deep(board, depth) => return Some(true),
            (Some(one), Some(other), None) => [one, other],
            (_, _, third) => return Some(third.is_none()),
        };
        if self.dies_in_double_ko(board, chain, liberties) {
            return Some(true);
        }
        // Blocking the more open side first nearly always finds the ladder at once.
        let openness = |point: Point| PointSet::from(point).adjacent(board.empty()).len();
        for point in if openness(other) > openness(one) { [other, one] } else { [one, other] } {
            // A ladder that needs a ko does not count.
            if let Some((after, None)) =
                play(board, self.defender.opponent(), point).filter(|_| Some(point) != ko)
                && self.defend(&after, chain, depth + 1)?
            {
                return Some(true);
            }
        }
        Some(false)
    }

    /// The points that capture a neighbour of the chain.
    fn captures(&self, board: &Board, chain: PointSet) -> PointSet {
        let theirs = board.stones(self.defender.opponent());
        let empty = board.empty();
        let liberties =
            theirs.components_at(chain.adjacent(theirs)).map(|neighbour| neighbour.adjacent(empty));
        liberties.filter(|liberties| liberties.len() == 1).collect()
    }

    /// Whether both liberties are ko mouths that the defender gains nothing by filling.
    fn dies_in_double_ko(&self, board: &Board, chain: PointSet, liberties: PointSet) -> bool {
        let is_mouth = |point: Point| {
            let around = PointSet::from(point).adjacent(board.points());
            let mut in_atari = around.iter().filter(|&stone| board.liberties(stone).len() == 1);
            around.is_subset(board.stones(self.defender))
                && in_atari.next().is_some_and(|stone| board.chain(stone).len() == 1)
                && in_atari.next().is_none()
                && play(board, self.defender, point)
                    .is_none_or(|(after, _)| after.liberties(point).len() <= 2)
        };
        !liberties.touches(board.empty())
            && liberties.iter().all(is_mouth)
            && self.captures(board, chain).is_empty()
    }
}

fn is_too_deep(board: &Board, depth: usize) -> bool {
    depth >= board.size() * board.size() * 3 / 2
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(diagram: &str) -> Ladders {
        Ladders::read(&diagram.parse().unwrap(), None)
    }

    #[test]
    fn a_ladder_runs_to_the_edge() {
        let ladders = read("....... ....... ....... ....... .XO.... ..XX... .......");
        assert_eq!(ladders.caught.to_string(), "C3");
        assert_eq!(ladders.catching.white.to_string(), "C4");
    }

    #[test]
    fn a_ladder_beyond_the_horizon_is_misread() {
        let board = "....... ....... ....... ....... .XO.... ..XX... .......".parse().unwrap();
        assert_eq!([4, 40].map(|horizon| Ladders::within(horizon, &board, None).caught.len()), [0, 1]);
    }

    fn position(diagram: &str, to_move: Player) -> (Position, PointSet) {
        let board: Board = diagram.parse().unwrap();
        (Position { board, to_move, ko: None }, board.chain("C3".parse().unwrap()))
    }

    #[test]
    fn a_capture_is_played_to_its_end() {
        let (mut position, chain) =
            position("....... ....... ....... ....... .XO.... ..XX... .......", Player::Black);
        let moves = capture(position, chain);
        for &point in &moves {
            position = position.after(point.into()).unwrap();
        }
        assert!(moves.len() > 9, "{moves:?}");
        assert_eq!(position.in_atari(Player::White), position.board.stones(Player::White));
        assert_eq!(position.after("G7".parse().unwrap()), None);
    }

    #[test]
    fn a_broken_ladder_is_told_from_a_plain_escape() {
        let escapes_late = |diagram| {
            let (position, chain) = position(diagram, Player::White);
            escapes_after(position, chain, 3)
        };
        assert!(escapes_late("....... .....O. ....... ..X.... .XO.... ..XX... ......."));
        assert!(!escapes_late("....... ....... ....... ..X.... .XO.... ..XX... ......."));
        assert!(!escapes_late("....... ....... ....... ..X.... .XO.... ..X.... ......."));
    }

    #[test]
    fn a_stone_in_its_path_breaks_a_ladder() {
        assert!(read("....... .....O. ....... ....... .XO.... ..XX... .......").caught.is_empty());
    }

    #[test]
    fn a_chain_in_atari_escapes_by_capturing() {
        let ladders = read("..... ..... X.... OXO.. XO...");
        assert!(!ladders.caught.contains("A2".parse().unwrap()));
    }
}
