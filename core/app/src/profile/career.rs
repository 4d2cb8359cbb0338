//! The player's rated games. The ratings are worked out from them, so a result can be corrected, and two devices' joined.

use agehama_core::opponent::Rank;
use agehama_core::rating::{Rating, Scale};
use serde::{Deserialize, Serialize};

use crate::screen::ranks::rating_words;
use crate::text::Message;

/// To give or take more ranks than this would tell a player nothing.
const MOST_DOUBT: u32 = 4;

/// Oldest first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Career(Vec<Event>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Event {
    #[serde(default)]
    date: String,
    what: What,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum What {
    /// The player said that this is their rank.
    Stated(Rank),
    Played(RatedGame),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct RatedGame {
    /// The computer's seed, which no other game has.
    #[serde(default)]
    pub(crate) id: u64,
    pub(crate) size: usize,
    pub(crate) opponent: Rank,
    /// The ranks that the player gained by handicap and komi.
    #[serde(default)]
    pub(crate) advantage: f64,
    /// 1 for a win.
    pub(crate) score: f64,
}

/// The player's rating on one board.
pub(crate) struct Standing {
    /// In steps above 25 kyu.
    pub(crate) steps: f64,
    pub(crate) range: [f64; 2],
    /// How many games it rests on.
    pub(crate) games: usize,
}

impl Career {
    pub(crate) fn has_begun(&self) -> bool {
        !self.0.is_empty()
    }

    pub(crate) fn state(&mut self, rank: Rank, date: &str) {
        self.0.pop_if(|last| matches!(last.what, What::Stated(_)));
        self.0.push(Event { date: date.into(), what: What::Stated(rank) });
    }

    /// A game that is counted again takes its own place.
    pub(crate) fn record(&mut self, game: RatedGame, date: &str) {
        let what = What::Played(game);
        match self.0.iter_mut().find(|event| event.game() == Some(game.id)) {
            Some(event) => event.what = what,
            None => self.0.push(Event { date: date.into(), what }),
        }
    }

    pub(crate) fn has(&self, id: u64) -> bool {
        self.0.iter().any(|event| event.game() == Some(id))
    }

    /// Adds another device's, by date.
    pub(crate) fn add(&mut self, mut other: Self) {
        other.0.retain(|event| !self.0.contains(event) && !event.game().is_some_and(|id| self.has(id)));
        if !other.0.is_empty() {
            self.0.append(&mut other.0);
            self.0.sort_by(|one, other| one.date.cmp(&other.date));
        }
    }

    pub(crate) fn standing(&self, scale: Scale) -> Standing {
        self.history(scale).pop().expect("a history has its start")
    }

    /// The rating before the first game on a board, and after each. A board starts from the rank that was last
    /// stated, or reached on any other.
    pub(crate) fn history(&self, scale: Scale) -> Vec<Standing> {
        let mut latest = 0.0;
        let mut boards = Scale::ALL.map(|scale| (scale, None));
        let mut history = Vec::new();
        for event in &self.0 {
            match event.what {
                What::Stated(rank) => {
                    latest = rank.steps().into();
                    boards = Scale::ALL.map(|scale| (scale, None));
                }
                What::Played(game) => {
                    let Some((board, rated)) = boards.iter_mut().find(|(board, _)| board.size() == game.size)
                    else {
                        continue;
                    };
                    let (rating, games) = rated.get_or_insert_with(|| (Rating::new(*board, latest), 0));
                    if *board == scale && *games == 0 {
                        history.push(Standing::guess(scale, latest));
                    }
                    rating.record(f64::from(game.opponent.steps()) - game.advantage, game.score);
                    *games += 1;
                    latest = rating.steps();
                    if *board == scale {
                        history.push(Standing { steps: latest, range: rating.range(), games: *games });
                    }
                }
            }
        }
        if boards.iter().any(|(board, rated)| *board == scale && rated.is_none()) {
            history.push(Standing::guess(scale, latest));
        }
        history
    }
}

impl Event {
    fn game(&self) -> Option<u64> {
        let What::Played(game) = self.what else { return None };
        Some(game.id)
    }
}

impl Standing {
    fn guess(scale: Scale, steps: f64) -> Self {
        Self { steps, range: Rating::new(scale, steps).range(), games: 0 }
    }

    /// The rank, and how sure it is.
    pub(crate) fn words(&self) -> Message {
        let doubt = (((self.range[1] - self.range[0]) / 2.0).round() as u32).max(1);
        let is_sure = self.games > 0 && doubt <= MOST_DOUBT;
        rating_words(if is_sure { "rank-measured" } else { "rank-guessed" }, self.steps).with("doubt", doubt)
    }
}
