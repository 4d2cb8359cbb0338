use super::{Move, SetupError};
use crate::board::{Board, Player, Point, PointSet};

/// The largest handicap that has a fixed placement on this board; 0 below 5×5.
pub fn max_fixed_handicap(board: &Board) -> u32 {
    match board.size() {
        ..=4 => 0,
        5 => 5,
        size if size == 7 || size % 2 == 0 => 4,
        _ => 9,
    }
}

/// Where a fixed handicap goes: as GTP places it from 7×7 up, and on the second line below that.
///
/// ```
/// use agehama_core::board::Board;
///
/// let stones = agehama_core::game::fixed_handicap(&Board::new(19)?, 3)?;
/// assert_eq!(stones.to_string(), "D4 D16 Q16");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn fixed_handicap(board: &Board, stones: u32) -> Result<PointSet, SetupError> {
    let most = max_fixed_handicap(board);
    if !(2..=most).contains(&stones) {
        return Err(SetupError::Handicap { stones, most });
    }
    let (near, far, middle) = board.star_lines();
    let corners = [(near, near), (far, far), (near, far), (far, near)];
    let sides = [(near, middle), (far, middle), (middle, near), (middle, far)];
    let centre = (stones >= 5 && stones % 2 == 1).then_some((middle, middle));
    let around = corners.into_iter().chain(sides).take(stones as usize - usize::from(centre.is_some()));
    Ok(around.chain(centre).map(|(column, row)| Point::at(column, row)).collect())
}

/// Where people put a fixed handicap. It differs from GTP only in the third of three stones, which goes to the lower
/// right and leaves White the corner at their own right hand. Boards below 7×7 have no such custom.
///
/// ```
/// use agehama_core::board::Board;
///
/// let stones = agehama_core::game::customary_handicap(&Board::new(19)?, 3)?;
/// assert_eq!(stones.to_string(), "D4 Q4 Q16");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn customary_handicap(board: &Board, stones: u32) -> Result<PointSet, SetupError> {
    let placed = fixed_handicap(board, stones)?;
    let mirrored = || placed.iter().map(|point| Point::at(point.row(), point.column())).collect();
    Ok(if stones == 3 && board.size() >= 7 { mirrored() } else { placed })
}

/// A placement for a free handicap: the fixed one as far as it goes, then each stone as far from the
/// others as it can be, keeping off the edge.
///
/// ```
/// use agehama_core::board::Board;
/// use agehama_core::game::{fixed_handicap, free_handicap};
///
/// let board = Board::new(19)?;
/// assert_eq!((free_handicap(&board, 13)? - fixed_handicap(&board, 9)?).to_string(), "G7 N7 G13 N13");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn free_handicap(board: &Board, stones: u32) -> Result<PointSet, SetupError> {
    let most = board.points().len() as u32 - 1;
    if !(2..=most).contains(&stones) {
        return Err(SetupError::Handicap { stones, most });
    }
    let mut placed = fixed_handicap(board, stones.min(max_fixed_handicap(board))).unwrap_or_default();
    let last = board.size() as u8 - 1;
    let height = |point: Point| point.column().min(point.row()).min(last - point.column().max(point.row()));
    let squared = |one: u8, other: u8| u32::from(one.abs_diff(other)).pow(2);
    for _ in placed.len() as u32..stones {
        let room = |&point: &Point| {
            let distances = placed
                .iter()
                .map(|stone| squared(stone.column(), point.column()) + squared(stone.row(), point.row()));
            (distances.min().unwrap_or(1) * (1 + u32::from(height(point).min(2))).pow(2), height(point))
        };
        placed |= (board.points() - placed).iter().max_by_key(room).into_iter().collect();
    }
    Ok(placed)
}

/// How many stones Black played in a row on an empty board before the two took turns, if that is a handicap.
/// A position that is entered stone by stone does not go on in turns.
pub(crate) fn handicap_by_play(board: &Board, moves: impl Iterator<Item = (Player, Move)>) -> u32 {
    const TURNS_CHECKED: usize = 10;
    let mut moves = moves.peekable();
    let is_black_stone = |&(player, played): &(Player, Move)| player == Player::Black && played != Move::Pass;
    let stones = std::iter::from_fn(|| moves.next_if(is_black_stone)).count();
    let turns = [Player::White, Player::Black].into_iter().cycle().take(TURNS_CHECKED);
    let takes_turns = moves.zip(turns).all(|((player, _), turn)| player == turn);
    if takes_turns && (2..board.points().len()).contains(&stones) { stones as u32 } else { 0 }
}
