//! What several features ask about problems.

use agehama_core::problem::{Problem, ProblemRating, problems};
use chrono::NaiveDate;

use super::World;

impl World {
    pub(crate) fn date(&self) -> NaiveDate {
        self.today.parse().unwrap_or_default()
    }

    /// Before the first problem it is the player's rank.
    pub(crate) fn problem_rating(&self) -> ProblemRating {
        let rank = || ProblemRating::new(self.own_rank(self.scale().size()).steps().into());
        self.profile.solving.rating.unwrap_or_else(rank)
    }

    pub(crate) fn due_problems(&self) -> impl Iterator<Item = &'static Problem> {
        let (solving, today) = (&self.profile.solving, self.date());
        // The set is not read for a player who has missed none.
        let all = if solving.missed.is_empty() { &[] } else { problems() };
        all.iter().filter(move |problem| solving.is_due(problem.id, today))
    }

    /// Keeps a collection unless it is here already, and returns its number.
    pub(crate) fn add_collection(&mut self, name: String, sgf: String) -> u64 {
        let numbers = self.files.collections();
        let is_same = |number: &u64| {
            self.files.read_collection(*number, sgf.len()).is_ok_and(|bytes| bytes == sgf.as_bytes())
        };
        numbers.iter().copied().find(is_same).unwrap_or_else(|| {
            let number = numbers.first().map_or(1, |newest| newest + 1);
            self.files.write_collection(number, Some(sgf));
            self.profile.solving.collections.insert(number, name);
            number
        })
    }
}
