use agehama_core::review::{self, Reason};

use crate::board::{signed, unsigned, vertices};
use crate::game::moves;
use crate::network::search_options;
use crate::{AgehamaError, Cancel, GameRecord, Lock, Move, Network, Player, Vertex};

/// Goes through a record's main line, and finds its mistakes.
#[derive(Debug, uniffi::Object)]
pub struct Reviewer(Lock<review::Reviewer>);

/// What a reviewer has found so far.
#[derive(Clone, Debug, PartialEq, uniffi::Record)]
pub struct Review {
    /// From 0 to 1.
    pub progress: f64,
    /// Whether there is nothing more to find.
    pub is_complete: bool,
    /// Black's lead at the start and after each move, as far as it is known.
    pub black_leads: Vec<f32>,
    /// The moves that lost much, the worst first.
    pub mistakes: Vec<Mistake>,
}

/// A move that lost much.
#[derive(Clone, Debug, PartialEq, uniffi::Record)]
pub struct Mistake {
    /// The move's number, from 1.
    pub number: i32,
    /// Who made it.
    pub player: Player,
    /// The move.
    pub played: Move,
    /// What it lost.
    pub points_lost: f64,
    /// What to play in its place, and the line that follows.
    pub better: Vec<Move>,
    /// How the opponent makes use of it, beginning with the reply.
    pub punishment: Vec<Move>,
    /// Why it lost, if that could be checked: `captured`, `dies`, `let-off`, `caught-in-ladder`, `escapes-ladder`,
    /// `needless`, `elsewhere`, or one that a later version adds.
    pub reason: Option<String>,
    /// The stones that the reason is about, on the board after the move.
    pub stones: Vec<Vertex>,
}

#[uniffi::export]
impl Reviewer {
    /// It works on a copy of the record, up to the first move that cannot be played. `evaluations` bounds the work; by
    /// default that is 2,000, or five a move in a very long game.
    #[uniffi::constructor(default(evaluations = None))]
    pub fn new(
        record: &GameRecord,
        network: &Network,
        evaluations: Option<i32>,
    ) -> Result<Self, AgehamaError> {
        let mut reviewer =
            review::Reviewer::new(&record.snapshot(), network.0.clone(), &search_options(Some(0)))?;
        if let Some(evaluations) = evaluations {
            reviewer = reviewer.with_budget(unsigned("the evaluations", evaluations)?);
        }
        Ok(Self(Lock::new(reviewer)))
    }

    /// Does a little more of the work, and returns all that is known. Call it off the main thread, until the review is
    /// complete. After a step that was cancelled, the next goes on where it stopped.
    pub fn step(&self, cancel: &Cancel) -> Result<Review, AgehamaError> {
        self.0.work(cancel, |reviewer, cancel| reviewer.step(cancel).map(|_| reviewer.review().into()))
    }
}

impl From<&review::Review> for Review {
    fn from(review: &review::Review) -> Self {
        let mistake = |mistake: review::Mistake| Mistake {
            number: signed(mistake.number),
            player: mistake.player.into(),
            played: mistake.played.into(),
            points_lost: mistake.points_lost.into(),
            better: moves(&mistake.better.line),
            punishment: moves(&mistake.punishment),
            reason: mistake.reason.map(|reason| reason.id().into()),
            stones: vertices(mistake.reason.map(Reason::stones).unwrap_or_default()),
        };
        Self {
            progress: review.progress().into(),
            is_complete: review.is_complete(),
            black_leads: review.leads(),
            mistakes: review.worst_mistakes().into_iter().map(mistake).collect(),
        }
    }
}
