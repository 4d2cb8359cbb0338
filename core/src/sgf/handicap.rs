//! `HA` says how many stones there are. They may be set up, played as moves, or left out.

use super::record::mover;
use super::value::{excerpt, folded, read_move, simple_text};
use super::{Error, ErrorKind, Record, Warning};
use crate::board::Player;
use crate::game::{Move, Setup, fixed_handicap};

/// Gives the handicap to the position before the first move. Tygem and Cyberoro have `HD` for `HA`.
pub(super) fn settle(record: &Record, setup: &mut Setup) -> Result<Option<Warning>, Error> {
    let board = setup.board;
    let black = board.stones(Player::Black);
    let moves = || {
        record.main_line().iter().filter_map(|entry| {
            Some((mover(record.name_of(entry))?, read_move(record.value_of(entry), &board)))
        })
    };
    let first_mover = moves().next().map(|(player, _)| player);
    let Some(entry) = record.info("HA").or_else(|| record.info("HD")) else {
        let on_stars = black.len() >= 2 && board.occupied() == black && black.is_subset(board.star_points());
        if on_stars && first_mover == Some(Player::White) {
            setup.handicap = black.len() as u32;
            return Ok(Some(Warning::HandicapInferred(setup.handicap)));
        }
        return Ok(None);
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
        setup.board.set(stones, Some(Player::Black));
        setup.handicap = stated;
        return Ok(Some(Warning::HandicapPlaced(stated)));
    }
    let found = (black.len() + as_moves).min(board.points().len() - 1) as u32;
    setup.handicap = if found >= 2 { stated.min(found) } else { 0 };
    Ok((setup.handicap != stated).then(|| Warning::HandicapMismatch(excerpt(&written), setup.handicap)))
}
