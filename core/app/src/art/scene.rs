use crate::screen::{PointView, Stone};

/// A fight in the middle of a 19×19 board, top row first: the white stone at its centre is one move from becoming agehama.
#[cfg_attr(feature = "uniffi", uniffi::export)]
pub fn art_points() -> Vec<PointView> {
    let scene = ["......O...", "..O..XO.O.", "....XOXO..", "..X...XO.X", "...X...X.."];
    let sign =
        |row: usize, column: usize| scene.get(row.checked_sub(7)?)?.chars().nth(column.checked_sub(4)?);
    let stone = |index: usize| match sign(index / 19, index % 19) {
        Some('X') => Some(Stone::Black),
        Some('O') => Some(Stone::White),
        _ => None,
    };
    (0..19 * 19).map(|index| PointView { stone: stone(index), ..PointView::default() }).collect()
}
