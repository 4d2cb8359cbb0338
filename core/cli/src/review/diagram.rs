//! The pictures of the review's page.

use agehama_core::board::{Board, Player, Point, PointSet};
use agehama_core::game::Move;
use agehama_core::review::Mistake;

use crate::svg::{COLOUR, Grid, WIDTH, WOOD, paint, text};

const RED: &str = "#c2301a";
const GRAPH_HEIGHT: f64 = 200.0;

/// A line of play as books print it, numbered from 1. A move where a stone stands is left to the caption.
pub(super) fn line_of_play(board: &Board, first: Player, line: &[Move], marked: PointSet) -> String {
    let mut board = *board;
    let mut numbered = Vec::new();
    for ((played, player), number) in line.iter().zip([first, first.opponent()].into_iter().cycle()).zip(1..)
    {
        if let Some(point) = played.point().filter(|&point| board.get(point).is_none()) {
            board.set(point, Some(player));
            numbered.push((point, player, number));
        }
    }
    let grid = Grid::new(&board);
    let mut shapes = grid.lines();
    for player in Player::BOTH {
        let stones: String = board.stones(player).iter().map(|point| grid.stone(point, "")).collect();
        shapes.push(format!("<g {}>{stones}</g>", paint(player)));
    }
    let unnumbered = marked - numbered.iter().map(|&(point, ..)| point).collect();
    shapes.extend(unnumbered.iter().map(|point| triangle(&grid, point)));
    for (point, player, number) in numbered {
        let (x, y) = grid.centre(point);
        let size = grid.step * 0.6;
        let ink = COLOUR[player.opponent()];
        let font = format!(r#"text-anchor="middle" font-size="{size:.0}" font-weight="bold" fill="{ink}""#);
        shapes.push(text(x, y + 0.36 * size, &font, &number.to_string()));
        if number == 1 {
            shapes.push(grid.stone(point, &format!(r#"fill="none" stroke="{RED}" stroke-width="4""#)));
        }
    }
    format!(
        r#"<svg viewBox="0 0 {WIDTH} {WIDTH}" aria-hidden="true" style="background:{WOOD}">{}</svg>"#,
        shapes.concat()
    )
}

fn triangle(grid: &Grid, point: Point) -> String {
    let (x, y) = grid.centre(point);
    let arm = grid.step * 0.26;
    let (top, side, base) = (y - arm, 1.7 * arm, -2.0 * arm);
    format!(r#"<path d="M{x:.1} {top:.1}l{arm:.1} {side:.1}h{base:.1}z" fill="{RED}"/>"#)
}

/// The more of its height is dark, the better Black stands. Each mistake is a link to its diagrams.
pub(super) fn graph(leads: &[f32], reach: f32, mistakes: &[Mistake]) -> String {
    let middle = GRAPH_HEIGHT / 2.0;
    let spot = |position: usize| {
        let x = WIDTH * position as f64 / (leads.len() - 1).max(1) as f64;
        (x, middle * f64::from(1.0 - 0.92 * leads[position] / reach))
    };
    let ridge: String = (0..leads.len()).map(spot).map(|(x, y)| format!("L{x:.1} {y:.1}")).collect();
    let dot = |mistake: &Mistake| {
        let (number, (x, y)) = (mistake.number, spot(mistake.number));
        format!(
            r##"<a href="#move-{number}"><title>Move {number}</title><circle cx="{x:.1}" cy="{y:.1}" r="7" fill="{RED}" stroke="#fff" stroke-width="2"/></a>"##
        )
    };
    format!(
        r##"<svg viewBox="0 0 {WIDTH} {GRAPH_HEIGHT}" style="background:{}"><title>The lead</title><path d="M0 {GRAPH_HEIGHT}{ridge}V{GRAPH_HEIGHT}" fill="#33302c"/><path d="M0 {middle}H{WIDTH}" stroke="#999"/>{}</svg>"##,
        COLOUR.white,
        mistakes.iter().map(dot).collect::<String>()
    )
}
