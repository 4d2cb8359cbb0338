use agehama_core::board::{ByPlayer, Player, Point, PointSet};
use agehama_core::game::{Game, IllegalMove, Move, Outcome, Scoring, Status};
use agehama_core::opponent::Rank;
use agehama_core::score::filled_in;
use serde::{Deserialize, Serialize};

use super::{Marksheet, Timing};
use crate::screen::terms::player_name;
use crate::text::Message;

/// What a table is for. There is at most one of each, so a lesson does not end a game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", try_from = "String")]
pub(crate) enum Slot {
    Game,
    Practice,
    /// A game from a real board.
    Entered,
    /// A position of a saved game.
    Recorded,
    /// The count that ends the course.
    Lesson,
}

/// As a key it is read as text, since `salvage` cannot find its way through one that is read as an enum.
impl TryFrom<String> for Slot {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let all = [Self::Game, Self::Practice, Self::Entered, Self::Recorded, Self::Lesson];
        all.into_iter().find(|slot| serde_json::json!(slot) == name).ok_or("no such table")
    }
}

impl Slot {
    /// Whether the player can leave it and come back.
    pub(crate) fn is_lasting(self) -> bool {
        matches!(self, Self::Game | Self::Practice)
    }
}

/// A game from its first move to its result.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Table {
    /// A lasting table's is that of no other, on any device.
    #[serde(default)]
    pub(crate) id: u64,
    pub(crate) game: Game,
    pub(crate) computer: Option<Computer>,
    #[serde(default)]
    pub(crate) phase: Phase,
    /// After playing on from a count: its territory, where a move of one's own costs a point.
    #[serde(default)]
    pub(super) counted: ByPlayer<PointSet>,
    #[serde(default)]
    pub(crate) date: String,
    /// Its number among the saved games, once it is one.
    pub(crate) number: Option<u64>,
    /// The saved game that it was taken from.
    pub(crate) source: Option<u64>,
    /// The page of the course that it belongs to.
    pub(crate) lesson: Option<String>,
    /// Whether its result goes into the player's rank.
    #[serde(default)]
    pub(crate) is_rated: bool,
    /// Whether the solver was asked about its count.
    #[serde(default)]
    pub(crate) has_had_help: bool,
    #[serde(default)]
    pub(crate) is_teaching: bool,
    #[serde(default)]
    pub(crate) timing: Timing,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Computer {
    pub(crate) plays: Player,
    pub(crate) rank: Rank,
    pub(crate) seed: u64,
}

impl Default for Computer {
    fn default() -> Self {
        Self { plays: Player::White, rank: Rank::WEAKEST, seed: 0 }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Phase {
    #[default]
    Playing,
    Counting(Marksheet),
    Over {
        outcome: Option<Outcome>,
        count: Option<Marksheet>,
    },
}

impl Table {
    pub(crate) fn new(game: Game, phase: Phase, date: &str) -> Self {
        let counted = ByPlayer::default();
        Self {
            id: 0,
            game,
            computer: None,
            phase,
            counted,
            date: date.into(),
            number: None,
            source: None,
            lesson: None,
            is_rated: false,
            has_had_help: false,
            is_teaching: false,
            timing: Timing::default(),
        }
    }

    /// Lets go of saved games that are gone, since their numbers may be given out again.
    pub(crate) fn forget_games(&mut self, is_gone: impl Fn(u64) -> bool) {
        self.number.take_if(|number| is_gone(*number));
        self.source.take_if(|number| is_gone(*number));
    }

    pub(crate) fn is_playing(&self) -> bool {
        matches!(self.phase, Phase::Playing)
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    /// Whether the player has put anything into it that has yet to come to a result.
    pub(crate) fn is_under_way(&self) -> bool {
        !self.is_over() && self.last_human_move().is_some()
    }

    /// The marks, during the count and after it.
    pub(crate) fn sheet(&self) -> Option<&Marksheet> {
        match &self.phase {
            Phase::Playing => None,
            Phase::Counting(sheet) => Some(sheet),
            Phase::Over { count, .. } => count.as_ref(),
        }
    }

    /// The marks, while they can still be corrected.
    pub(crate) fn sheet_mut(&mut self) -> Option<(&mut Marksheet, &Game)> {
        let Phase::Counting(sheet) = &mut self.phase else { return None };
        Some((sheet, &self.game))
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let Phase::Over { outcome, count } = &self.phase else { return None };
        let counted =
            || count.as_ref().map_or(Outcome::NoResult, |sheet| sheet.counting(&self.game).outcome());
        Some(outcome.unwrap_or_else(counted))
    }

    /// What it is for the player's rank, if it goes no further: a loss while it is in play, and the judge's result
    /// where the marks are disputed.
    pub(crate) fn outcome_for_rank(&self) -> Outcome {
        match (self.sheet(), self.outcome()) {
            (Some(sheet), _) if self.is_disputed() => {
                let mut judged = sheet.clone();
                judged.reset();
                judged.counting(&self.game).outcome()
            }
            (_, Some(outcome)) => outcome,
            (Some(sheet), None) => sheet.counting(&self.game).outcome(),
            (None, None) => Outcome::WonByResignation(self.human().opponent()),
        }
    }

    pub(crate) fn winner(&self) -> Option<Player> {
        self.outcome()?.winner()
    }

    /// Whether the judge objects to its marks.
    pub(crate) fn is_disputed(&self) -> bool {
        self.sheet().is_some_and(|sheet| !sheet.disputed(&self.game).is_empty())
    }

    /// Whether every move made by a tap is in `saved` too.
    pub(crate) fn adds_nothing_to(&self, saved: &Game) -> bool {
        let length = self.last_human_move().map_or(0, |last| last + 1);
        self.game.setup().board == saved.setup().board
            && self.game.moves().take(length).eq(saved.moves().take(length))
    }

    pub(crate) fn is_computer(&self, player: Player) -> bool {
        self.computer.is_some_and(|computer| computer.plays == player)
    }

    /// The one who plays against the computer, or else the side to move.
    pub(crate) fn human(&self) -> Player {
        self.computer.map_or(self.game.to_move(), |computer| computer.plays.opponent())
    }

    pub(crate) fn name(&self, player: Player) -> Message {
        let rank = self.computer.filter(|computer| computer.plays == player).map(|computer| computer.rank);
        player_name(player, rank, self.computer.is_some())
    }

    pub(crate) fn awaits_computer(&self) -> bool {
        self.is_playing() && self.is_computer(self.game.to_move())
    }

    /// Whether the last move was a pass, so that another would end the game.
    pub(crate) fn has_passed(&self) -> bool {
        let mut after = self.game.clone();
        after.play(Move::Pass).is_ok() && after.status() != self.game.status()
    }

    pub(crate) fn last_human_move(&self) -> Option<usize> {
        self.game.moves().rposition(|(player, _)| !self.is_computer(player))
    }

    /// Returns the stones that came off.
    pub(crate) fn play(&mut self, played: Move) -> Result<PointSet, IllegalMove> {
        let captured = self.game.play(played)?;
        self.follow_game();
        Ok(captured)
    }

    /// Ends the play, if the moves have.
    pub(super) fn follow_game(&mut self) {
        match self.game.status() {
            _ if !self.is_playing() => return,
            Status::Passed => self.phase = Phase::Counting(Marksheet::start(&self.game)),
            Status::Decided(outcome) => self.phase = Phase::Over { outcome: Some(outcome), count: None },
            _ => {}
        }
        if !self.game.rules().lifts_dead_stones() {
            self.confirm();
        }
    }

    /// Goes back to before the last move that was made by a tap. Passes in a row go together where the computer may
    /// have made them, as it filled in.
    pub(crate) fn undo(&mut self) {
        let taps =
            || self.game.moves().enumerate().rev().filter(|(_, (player, _))| !self.is_computer(*player));
        let is_filling = self.computer.is_some() && self.game.rules().scoring() == Scoring::Stones;
        let passes = taps().take_while(|(_, (_, played))| is_filling && *played == Move::Pass);
        let first = passes.last().or_else(|| taps().next()).map_or(0, |(number, _)| number);
        for _ in first..self.game.move_count() {
            self.game.undo();
        }
        // Where play went on after an end, it must go on again.
        self.game.resume();
        self.timing.rewind(&self.game);
        self.counted = ByPlayer::default();
    }

    /// Where only stones count: fills in the rest of the human's area, and ends the game.
    pub(crate) fn fill_in(&mut self) {
        self.game = filled_in(&self.game, self.human());
        self.phase = Phase::Playing;
        self.follow_game();
    }

    pub(crate) fn resign(&mut self, player: Player) {
        self.phase = Phase::Over { outcome: Some(Outcome::WonByResignation(player.opponent())), count: None };
    }

    pub(crate) fn lose_on_time(&mut self, player: Player) {
        self.phase = Phase::Over { outcome: Some(Outcome::WonOnTime(player.opponent())), count: None };
    }

    pub(crate) fn confirm(&mut self) {
        if let Some((sheet, game)) = self.sheet_mut() {
            sheet.is_waiting = false;
            self.phase =
                Phase::Over { outcome: Some(sheet.counting(game).outcome()), count: Some(sheet.clone()) };
        }
    }

    pub(crate) fn recount(&mut self) {
        if let Some(sheet) = self.sheet() {
            self.phase = Phase::Counting(sheet.clone());
        }
    }

    pub(crate) fn play_on(&mut self) {
        if let Some(sheet) = self.sheet() {
            let counting = sheet.counting(&self.game);
            self.counted = ByPlayer::from_fn(|player| {
                counting.territory(player).iter().filter(|&at| counting.costs_a_point(player, at)).collect()
            });
        }
        self.phase = Phase::Playing;
        self.game.resume();
    }

    pub(crate) fn costs_a_point(&self, point: Point) -> bool {
        self.counted[self.game.to_move()].contains(point)
    }
}
