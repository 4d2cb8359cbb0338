//! `HA` says how many stones there are. They may be set up, played as moves, or left out.

use std::cmp::Reverse;

use super::record::mover;
use super::value::{excerpt, folded, read_move, simple_text};
use super::{Error, ErrorKind, Record, Warning};
use crate::board::{Board, Player, Point, PointSet, Symmetry};
use crate::game::{Move, Setup, fixed_handicap, handicap_by_play};

/// By then the moves have shown where the stones cannot be.
const TELLING_MOVES: usize = 500;

/// Gives the handicap to the position before the first move. Tygem and Cyberoro have `HD` for `HA`.
pub(super) fn settle(record: &Record, setup: &mut Setup) -> Result<Option<Warning>, Error> {
    let board = setup.board;
    let black = board.stones(Player::Black);
    let moves = || {
        record.main_line().filter_map(|entry| {
            Some((mover(record.name_of(entry))?, read_move(record.value_of(entry), &board)))
        })
    };
    let first_mover = moves().next().map(|(player, _)| player);
    let Some(entry) = record.info("HA").or_else(|| record.info("HD")) else {
        setup.handicap = match first_mover {
            _ if board.occupied().is_empty() && !white_is_set_up(record) => {
                handicap_by_play(&board, moves().map_while(|(player, played)| Some((player, played?))))
            }
            Some(Player::White) if board.occupied() == black && black.len() >= 2 => black.len() as u32,
            _ => 0,
        };
        return Ok((setup.handicap > 0).then_some(Warning::HandicapInferred(setup.handicap)));
    };

    let written = simple_text(record.value_of(entry));
    let digits: String = folded(&written).chars().take_while(char::is_ascii_digit).collect();
    // A handicap of one is only the first move.
    let stated @ 2.. = digits.parse().unwrap_or(0) else { return Ok(None) };
    let before_white =
        moves().take_while(|&(player, played)| player == Player::Black || played == Some(Move::Pass));
    let as_moves = before_white.filter(|&(_, played)| played != Some(Move::Pass)).count();
    if board.occupied().is_empty() && as_moves == 0 {
        let stones = fixed_handicap(&board, stated)
            .map_err(|cause| record.error_at(entry, ErrorKind::Setup(cause)))?;
        setup.board.set(likeliest_placement(&board, stones, moves), Some(Player::Black));
        setup.handicap = stated;
        return Ok(Some(Warning::HandicapPlaced(stated)));
    }
    let found = (black.len() + as_moves).min(board.points().len() - 1) as u32;
    setup.handicap = if found >= 2 { stated.min(found) } else { 0 };
    Ok((setup.handicap != stated).then(|| Warning::HandicapMismatch(excerpt(&written), setup.handicap)))
}

/// Whether White is given stones before their first move, so that Black's first moves only make a position.
fn white_is_set_up(record: &Record) -> bool {
    record.main_line().map(|entry| record.name_of(entry)).find(|&name| name == "W" || name == "AW")
        == Some("AW")
}

/// The form of `stones` with which the record can be played furthest. Tradition, which has the third stone in
/// the lower right, comes before GTP, which has it in the top left.
fn likeliest_placement<Moves: Iterator<Item = (Player, Option<Move>)>>(
    empty: &Board,
    stones: PointSet,
    moves: impl Fn() -> Moves,
) -> PointSet {
    let last = empty.size() as u8 - 1;
    let traditional =
        stones.iter().map(|point| Point::at(last - point.column(), last - point.row())).collect();
    let playable = |&stones: &PointSet| {
        let mut board = *empty;
        board.set(stones, Some(Player::Black));
        let points =
            moves().filter_map(|(player, played)| Some((player, played?.point()?))).take(TELLING_MOVES);
        let fits = |&(player, point): &(Player, Point)| {
            let is_free = board.get(point).is_none();
            if is_free {
                board.place(player, point);
            }
            is_free
        };
        Reverse(points.take_while(fits).count())
    };
    let turned = Symmetry::ALL.map(|symmetry| symmetry.points(stones, empty));
    [traditional, stones].into_iter().chain(turned).min_by_key(playable).unwrap_or(stones)
}
