//! How many eyes a space is worth, in halves: half an eye is one that the next move decides.

use crate::board::{Board, Player, Point, PointSet};
use crate::game::{Rules, Scoring};
use crate::reading::eyes::true_points;

pub(super) const ONE_EYE: usize = 2;
pub(super) const TWO_EYES: usize = 4;

/// The vital point of a killing shape (*nakade*): the one move that leaves it a single eye.
fn vital_point(shape: PointSet) -> Option<PointSet> {
    if shape.len() > 6 {
        return None;
    }
    shape.iter().map(PointSet::from).find(|&centre| {
        let arms = centre.adjacent(shape);
        let rest = shape - centre - arms;
        // Beyond the arms there may be one point, which completes a square.
        rest.is_empty() || (rest.len() == 1 && rest.adjacent(arms).len() == 2)
    })
}

/// Whether capturing stones of this shape yields a single eye.
pub(crate) fn is_killing_shape(board: &Board, stones: PointSet, rules: Rules) -> bool {
    vital_point(stones).is_some()
        || (rules.scoring() == Scoring::Territory && is_bent_four_in_corner(board, stones))
}

/// Three in a row from a corner, and one more at the corner's other side.
fn is_bent_four_in_corner(board: &Board, stones: PointSet) -> bool {
    let corner = stones & board.corners();
    stones.len() == 4 && stones.is_subset(board.edge()) && corner.adjacent(stones).len() == 2
}

/// The worth of `player`'s enclosed `space`, if the opponent holds `hostile`. `board` has the dead stones on.
pub(super) fn worth(
    board: &Board,
    player: Player,
    space: PointSet,
    hostile: PointSet,
    rules: Rules,
) -> usize {
    let intruders = space & board.stones(player.opponent());
    true_points(board, space, hostile)
        .components()
        .map(|part| {
            let inside = (intruders & part).flood(intruders);
            // If capturing them means filling all else, only the intruders' own shape is left.
            let crowded =
                (part - inside).is_subset(inside.adjacent(part)) && inside.components().count() == 1;
            let splits = |point: &Point| (part - PointSet::from(*point)).components().nth(1).is_some();
            match part.len() {
                ..=2 => ONE_EYE,
                _ if crowded && is_killing_shape(board, inside, rules) => ONE_EYE,
                _ if crowded => TWO_EYES,
                7.. => TWO_EYES,
                // One way to split the space is half an eye; the opponent cannot take both of two.
                size => match (part - inside).iter().filter(splits).count() {
                    0 if size == 6 && vital_point(part).is_none() && inside.is_empty() => TWO_EYES,
                    ways => ONE_EYE + ways.min(2),
                },
            }
        })
        .sum()
}
