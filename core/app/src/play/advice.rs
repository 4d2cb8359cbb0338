//! What a teaching game says of a move that lost much.

use agehama_core::board::{Point, PointSet};
use agehama_core::opponent::{Cause, Slip};
use serde::{Deserialize, Serialize};

use crate::text::{Message, message};

#[derive(Serialize, Deserialize)]
pub(crate) struct Advice {
    pub(super) words: Message,
    /// Those that the words are about.
    pub(super) stones: PointSet,
    pub(super) better: Option<Point>,
}

impl From<Slip> for Advice {
    fn from(slip: Slip) -> Self {
        let better = slip.better.point();
        let (id, stones) = match slip.cause {
            _ if better.is_none() => ("slip-needless", PointSet::EMPTY),
            Cause::Captured(stones) => ("slip-captured", stones),
            Cause::Endangered(stones) => ("slip-endangered", stones),
            Cause::LetOff(stones) => ("slip-let-off", stones),
            Cause::Elsewhere => ("slip-elsewhere", PointSet::EMPTY),
            _ => ("slip-unknown", PointSet::EMPTY),
        };
        let words = message(id)
            .with("points", slip.points.round() as u32)
            .with("better", slip.better.to_string())
            .with("count", stones.len())
            .with("stone", stones.first().map(|stone| stone.to_string()).unwrap_or_default());
        Self { words, stones, better }
    }
}
