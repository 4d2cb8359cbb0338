//! The part of a record's tree that is near the present node.

use agehama_core::board::Player;
use agehama_core::sgf::{Cursor, NodeId, Record};

use crate::screen::{Icon, Item, TreeNode, Ui, control, move_words};
use crate::text::message;

const COLUMNS: usize = 7;
/// How many of those come before the present node.
const BEHIND: usize = 2;
const ROWS: usize = 3;
/// Of a fork with more branches, only so many around the present one are laid out.
const MOST_BRANCHES: usize = 50;

#[derive(Clone, Copy)]
struct Spot {
    node: NodeId,
    column: usize,
    row: usize,
    parent_row: usize,
    /// How many moves lead to it.
    moves: usize,
}

pub(super) fn show<I>(cursor: &Cursor, ui: &mut Ui<I>, go: fn(NodeId) -> I) {
    let record = cursor.record();
    let behind: Vec<_> =
        std::iter::successors(Some(cursor.node()), |&node| record.parent(node)).take(BEHIND + 1).collect();
    let (&first, later) = behind.split_last().expect("the present node is there");
    let moves = cursor.move_count() - later.iter().filter(|&&node| record.has_move(node)).count();
    let mut spots = lay_out(record, first, moves, later);
    let rows = spots.iter().map(|spot| spot.row + 1).max().unwrap_or(1);
    let own_row = spots.iter().find(|spot| spot.node == cursor.node()).map_or(0, |spot| spot.row);
    let top = own_row.saturating_sub(ROWS / 2).min(rows.saturating_sub(ROWS));
    spots.retain(|spot| (top..top + ROWS).contains(&spot.row));
    spots.sort_by_key(|spot| (spot.row, spot.column));
    let mut node = |spot: &Spot| {
        let turn = record.move_at(spot.node);
        let has_note = record.comment(spot.node).is_some();
        let mut words = match turn {
            Some((player, played)) => {
                message("numbered-move").with("number", spot.moves).with("move", move_words(player, played))
            }
            None => message(if spot.node == NodeId::ROOT { "starting-position" } else { "no-move" }),
        };
        if has_note {
            words = message("with-comment").with("move", words);
        }
        let mut press = control(format!("node-{}-{}", spot.column, spot.row), go(spot.node)).label(words);
        if let Some((player, _)) = turn {
            press = press.icon(if player == Player::Black { Icon::BlackStone } else { Icon::WhiteStone });
        }
        TreeNode {
            button: ui.button(press.selected(spot.node == cursor.node())),
            text: turn.map(|_| spot.moves.to_string()).unwrap_or_default(),
            column: spot.column as u32,
            row: (spot.row - top) as u32,
            rise: record.parent(spot.node).map(|_| (spot.row - spot.parent_row) as u32),
            has_note,
            goes_on: children(record, spot.node).any(|child| spots.iter().all(|shown| shown.node != child)),
        }
    };
    let nodes = spots.iter().map(&mut node).collect();
    let label = ui.say("tree");
    ui.screen.items.push(Item::Tree { label, columns: COLUMNS as u32, nodes });
}

fn children(record: &Record, node: NodeId) -> impl Iterator<Item = NodeId> {
    record.children(node).filter(|&child| !record.is_stop(child))
}

/// Each line takes the highest row in which it meets no other. Later forks are laid first, so that no lines cross.
/// `way` leads to the present node.
fn lay_out(record: &Record, first: NodeId, moves: usize, way: &[NodeId]) -> Vec<Spot> {
    let mut free_rows = [0; COLUMNS];
    let mut spots = Vec::new();
    let mut starts = vec![(Spot { node: first, column: 0, row: 0, parent_row: 0, moves }, 0)];
    while let Some((mut spot, least_row)) = starts.pop() {
        let line: Vec<_> = record
            .line_from(spot.node)
            .take(COLUMNS - spot.column)
            .filter(|&node| !record.is_stop(node))
            .collect();
        let span = spot.column.saturating_sub(1)..spot.column + line.len();
        let row = (span.start..span.end).map(|column| free_rows[column]).fold(least_row, usize::max);
        // The way down from the fork takes the column before.
        free_rows[span.start] = free_rows[span.start].max(row);
        free_rows[spot.column..span.end].fill(row + 1);
        for node in line {
            spot = Spot { node, row, ..spot };
            spots.push(spot);
            let next = |child| Spot {
                node: child,
                column: spot.column + 1,
                row,
                parent_row: row,
                moves: spot.moves + usize::from(record.has_move(child)),
            };
            let taken = record.children(node).position(|child| way.contains(&child)).unwrap_or(0);
            let others = record
                .children(node)
                .skip(taken.saturating_sub(MOST_BRANCHES / 2).max(1))
                .take(MOST_BRANCHES);
            let others = others.filter(|&child| !record.is_stop(child));
            let others: Vec<_> = others.take_while(|_| spot.column + 1 < COLUMNS).map(next).collect();
            starts.extend(others.into_iter().rev().map(|start| (start, row + 1)));
            spot = record.children(node).next().map_or(spot, next);
        }
    }
    spots
}
