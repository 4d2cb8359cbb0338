use agehama_core::board::{Board, Player};
use agehama_core::reading::Position;

/// The last rows of a 9×9 board, which may be cut short.
pub(crate) fn corner(rows: &str) -> Board {
    let rows: Vec<_> = rows.split(' ').map(|row| format!("{row:.<9} ")).collect();
    format!("{}{}", "......... ".repeat(9 - rows.len()), rows.concat()).parse().unwrap()
}

pub(crate) fn black_to_move(board: Board) -> Position {
    Position::new(board, Player::Black)
}
