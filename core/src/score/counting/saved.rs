//! A count in the feature `serde`: its game, the judge's answer, and the marks if the player has changed them.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Counting;
use crate::board::PointSet;
use crate::game::Game;
use crate::score::survey::Marks;
use crate::score::{Judge, Proposal};

#[derive(Serialize, Deserialize)]
struct Saved {
    game: Game,
    judge: Judge,
    dead: PointSet,
    unsettled: PointSet,
    corrected: Option<Marks>,
}

impl Serialize for Counting {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Proposal { judge, dead, unsettled, .. } = *self.late.as_ref().unwrap_or(&self.proposal);
        let corrected = self.corrected.then_some(self.marks);
        Saved { game: self.game.clone(), judge, dead, unsettled, corrected }.serialize(serializer)
    }
}

impl<'a> Deserialize<'a> for Counting {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        let Saved { game, judge, dead, unsettled, corrected } = Saved::deserialize(deserializer)?;
        let mut counting = Self::with_proposal(&game, Proposal::new(&game, judge, dead, unsettled));
        if let Some(marks) = corrected {
            if !marks.dead.is_subset(game.board().occupied()) {
                return Err(D::Error::custom("a dead stone is not on the board"));
            }
            counting.correct(marks);
        }
        Ok(counting)
    }
}
