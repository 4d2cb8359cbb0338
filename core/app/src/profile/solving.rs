use std::collections::{BTreeMap, BTreeSet};

use agehama_core::game::Game;
use agehama_core::problem::{Problem, ProblemRating};
use agehama_core::review::Mistake;
use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};

/// The days until a problem comes back: after a miss, and after each success since. Then it is learnt.
const INTERVALS: [u64; 5] = [1, 3, 7, 21, 60];
/// The oldest make room, since the whole profile is saved after every tap.
const MOST_MISTAKES: usize = 30;

/// How the player has done at problems.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Solving {
    /// There is none before the first problem.
    pub(crate) rating: Option<ProblemRating>,
    /// The ids of problems, ours and imported ones.
    pub(crate) solved: BTreeSet<u32>,
    pub(crate) missed: BTreeMap<u32, Card>,
    /// From the player's own games, the oldest first.
    mistakes: Vec<(Exercise, Card)>,
    /// The names of the imported collections, by the numbers of their files.
    pub(crate) collections: BTreeMap<u64, String>,
    /// Seeds each choice of a problem differently.
    pub(crate) served: u64,
}

/// When something comes back.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Card {
    due: NaiveDate,
    successes: usize,
}

/// A mistake, and the position before it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Exercise {
    pub(crate) game: Game,
    pub(crate) mistake: Mistake,
}

impl Card {
    /// The card after a try, unless that was its last. A success before it is due changes nothing.
    fn after(self, is_solved: bool, today: NaiveDate) -> Option<Self> {
        if is_solved && !self.is_due(today) {
            return Some(self);
        }
        let successes = if is_solved { self.successes.saturating_add(1) } else { 0 };
        Some(Self { due: today.checked_add_days(Days::new(*INTERVALS.get(successes)?))?, successes })
    }

    fn is_due(self, today: NaiveDate) -> bool {
        self.due <= today
    }
}

impl Exercise {
    /// It keeps only the last move of `game`, which shows where the play is and holds any ko.
    pub(crate) fn new(game: &Game, mistake: Mistake) -> Option<Self> {
        let mut before = game.reopened();
        let last = game.moves().next_back().filter(|_| before.undo());
        let mut short = Game::new(before.position()).ok()?;
        if let Some((player, played)) = last {
            short.play_as_recorded(player, played).ok()?;
        }
        short.set_to_move(mistake.player);
        Some(Self { game: short, mistake })
    }

    fn is_like(&self, other: &Self) -> bool {
        self.game.board() == other.game.board() && self.mistake.played == other.mistake.played
    }
}

impl Solving {
    pub(crate) fn has_met(&self, id: u32) -> bool {
        self.solved.contains(&id) || self.missed.contains_key(&id)
    }

    pub(crate) fn is_due(&self, id: u32, today: NaiveDate) -> bool {
        self.missed.get(&id).is_some_and(|card| card.is_due(today))
    }

    /// Only the first meeting with a problem moves the rating.
    pub(crate) fn record(
        &mut self,
        problem: &Problem,
        is_solved: bool,
        mut rating: ProblemRating,
        today: NaiveDate,
    ) {
        if !self.has_met(problem.id) {
            rating.record(problem.grade, is_solved);
            self.rating = Some(rating);
        }
        let card = self.missed.remove(&problem.id).or((!is_solved).then(Card::default));
        self.missed.extend(card.and_then(|card| Some((problem.id, card.after(is_solved, today)?))));
        self.solved.extend(is_solved.then_some(problem.id));
    }

    pub(crate) fn queue(&mut self, exercise: Exercise, today: NaiveDate) {
        self.keep(exercise, Card { due: today, successes: 0 });
    }

    fn keep(&mut self, exercise: Exercise, card: Card) {
        if !self.mistakes.iter().any(|(queued, _)| queued.is_like(&exercise)) {
            self.mistakes.push((exercise, card));
            self.mistakes.drain(..self.mistakes.len().saturating_sub(MOST_MISTAKES));
        }
    }

    pub(crate) fn due_mistakes(&self, today: NaiveDate) -> impl Iterator<Item = &Exercise> {
        self.mistakes.iter().filter(move |(_, card)| card.is_due(today)).map(|(exercise, _)| exercise)
    }

    pub(crate) fn record_mistake(&mut self, exercise: &Exercise, is_mended: bool, today: NaiveDate) {
        self.mistakes.retain_mut(|(queued, card)| {
            !queued.is_like(exercise) || card.after(is_mended, today).map(|next| *card = next).is_some()
        });
    }

    /// Adds what was done on another device. Where both have something, this one's stays, but the rating with more tries.
    pub(crate) fn add(&mut self, mut other: Self) {
        self.rating = [other.rating, self.rating].into_iter().flatten().max_by_key(ProblemRating::tries);
        other.missed.retain(|&id, _| !self.has_met(id));
        self.missed.append(&mut other.missed);
        self.solved.append(&mut other.solved);
        for (exercise, card) in other.mistakes {
            self.keep(exercise, card);
        }
    }
}
