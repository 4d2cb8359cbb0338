//! What may be wrong with a count, or with having passed.

use std::fmt;

use super::Proposal;
use super::survey::Survey;
use crate::board::{Board, Player, Point, PointSet};
use crate::game::{Scoring, Setup};

/// Something to look at before confirming a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// This side's border is open at these points, so the area behind them counts for nobody.
    OpenBorder(Player, PointSet),
    /// These points lie in open space that neither side has surrounded.
    Unclaimed(PointSet),
    /// These false eyes are not counted, since they must be filled once the dame are.
    FalseEyes(PointSet),
    /// These points are not counted, since their owner must play there once the dame are filled.
    NeedsProtection(PointSet),
    /// A stone in seki is no prisoner, but this side could make it one by capturing at this point.
    CaptureInSeki(Player, Point),
    /// These marked stones are not inside the opponent's territory, so they count nothing.
    NotPrisoners(PointSet),
    /// The judge is unsure of these stones: their fate may depend on who plays first.
    Unsettled(PointSet),
}

impl Warning {
    /// Whether it is [`Self::OpenBorder`] or [`Self::Unclaimed`]: there are points left to play for.
    pub fn is_about_open_space(&self) -> bool {
        matches!(self, Self::OpenBorder(..) | Self::Unclaimed(_))
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OpenBorder(player, at) => {
                write!(f, "{player}'s border is still open at {at}: the area behind it counts for nobody")
            }
            Self::Unclaimed(points) => {
                write!(f, "the game looks unfinished: {} points lie in open space", points.len())
            }
            Self::FalseEyes(at) => write!(f, "not counted, as false eyes that must be filled: {at}"),
            Self::NeedsProtection(at) => {
                write!(f, "not counted, as a move is needed there once the dame are filled: {at}")
            }
            Self::CaptureInSeki(player, at) => {
                write!(f, "a stone left in seki counts nothing: {player} would gain by capturing at {at}")
            }
            Self::NotPrisoners(at) => write!(f, "marked, but outside territory and so no prisoners: {at}"),
            Self::Unsettled(at) => write!(f, "in doubt, and perhaps decided by who plays first: {at}"),
        }
    }
}

pub(super) fn all(
    position: &Setup,
    count: &Survey,
    marked: PointSet,
    proposal: Option<&Proposal>,
) -> Vec<Warning> {
    let some = |points: PointSet| (!points.is_empty()).then_some(points);
    let scoring = position.rules.scoring();
    let mut warnings = Vec::new();
    if scoring != Scoring::Stones {
        let mut open_space = count.lifted.empty() - count.regions.own.black - count.regions.own.white;
        for player in Player::BOTH {
            let (gaps, behind) = open_borders(count, player);
            warnings.extend(some(gaps).map(|gaps| Warning::OpenBorder(player, gaps)));
            open_space -= behind | gaps;
        }
        let far_from_stones = open_space - count.lifted.occupied().adjacent(open_space);
        let unclaimed = open_space.components_at(far_from_stones).filter(|space| space.len() >= 4);
        warnings.extend(some(unclaimed.collect()).map(Warning::Unclaimed));
    }
    if scoring == Scoring::Territory {
        let is_eye = |&point: &Point| {
            let around = PointSet::from(point).adjacent(position.board.points());
            Player::BOTH.into_iter().any(|player| around.is_subset(count.lifted.stones(player)))
        };
        let false_eyes: PointSet = count.must_fill.iter().filter(is_eye).collect();
        warnings.extend(some(false_eyes).map(Warning::FalseEyes));
        warnings.extend(some(count.must_fill - false_eyes).map(Warning::NeedsProtection));
        for player in Player::BOTH {
            let captures = captures_in_seki(count, player);
            warnings.extend(captures.iter().map(|at| Warning::CaptureInSeki(player, at)));
        }
        warnings.extend(some(marked - count.prisoners).map(Warning::NotPrisoners));
    }
    warnings.extend(proposal.and_then(|proposal| some(proposal.unsettled)).map(Warning::Unsettled));
    warnings
}

/// The points at which `player` could close off some dame as territory, and those dame.
fn open_borders(count: &Survey, player: Player) -> (PointSet, PointSet) {
    let board = &count.lifted;
    let dame = count.regions.dame;
    let wall = board.stones(player) - count.seki[player];
    let exposed = board.stones(player.opponent()).adjacent(dame);
    let mut gaps = PointSet::EMPTY;
    let mut behind = PointSet::EMPTY;
    for area in (dame - exposed).components() {
        let gap = area.adjacent(exposed);
        // An area is somebody's only if more of its rim is wall than gap.
        if wall.adjacent(area).len() >= gap.len() {
            gaps |= gap;
            behind |= area;
        }
    }
    (gaps, behind)
}

/// Where `player` can capture a stone or two inside an eye in seki, and keep the seki.
fn captures_in_seki(count: &Survey, player: Player) -> PointSet {
    let board = &count.lifted;
    let own = count.seki[player] & count.lifted.stones(player);
    let is_free_capture = |&point: &Point| {
        let mut after: Board = *board;
        let taken = after.place(player, point);
        let enclosed = taken.adjacent(after.points() - taken).is_subset(own | point.into());
        (1..=2).contains(&taken.len()) && enclosed && after.liberties(point).len() >= 2
    };
    own.adjacent(count.regions.dame).iter().filter(is_free_capture).collect()
}
