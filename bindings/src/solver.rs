use agehama_core::problem::{self, Effort, Question};
use agehama_core::reading::Position;

use crate::board::{points, vertices};
use crate::{AgehamaError, Cancel, Game, Lock, Network, Vertex};

/// Reads the life and death of a group: exactly where it can, and else with the network.
#[derive(Debug, uniffi::Object)]
pub struct Solver(pub(crate) Lock<problem::Solver>);

/// What becomes of a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, uniffi::Enum)]
pub enum Fate {
    /// It is captured, or cannot make two eyes.
    Dies,
    /// Its life hangs on a ko.
    Ko,
    /// It lives in seki.
    Seki,
    /// It lives, or gets away.
    Lives,
    /// Any fate that a later version adds.
    Other,
}

/// What a solver has found for the side to move.
#[derive(Clone, Debug, PartialEq, Eq, uniffi::Record)]
pub struct Solution {
    /// The stones at stake.
    pub stones: Vec<Vertex>,
    /// What becomes of them; none if the solver found no group in doubt.
    pub fate: Option<Fate>,
    /// The first moves that bring that about, best first. There are none if no move is needed, or none helps.
    pub answers: Vec<Vertex>,
    /// The best line of play.
    pub line: Vec<Vertex>,
    /// Whether it is read out to the end, given that the `assumed` stones live.
    pub is_proved: bool,
    /// The stones around the fight that the proof takes to live.
    #[uniffi(default = [])]
    pub assumed: Vec<Vertex>,
}

#[uniffi::export]
impl Solver {
    /// Keep one for many positions.
    #[uniffi::constructor]
    pub fn new(network: &Network) -> Result<Self, AgehamaError> {
        Ok(Self(Lock::new(problem::Solver::new(network.0.clone()))))
    }

    /// `target` is a stone of the group, and `area` is where to play. The solver finds whatever is left out. It is
    /// slow, so call it off the main thread.
    #[uniffi::method(default(target = None, area = None))]
    pub fn solve(
        &self,
        game: &Game,
        cancel: &Cancel,
        target: Option<Vertex>,
        area: Option<Vec<Vertex>>,
    ) -> Result<Solution, AgehamaError> {
        let game = game.snapshot();
        let position = Position::of(&game);
        let mut question = Question::default();
        question.rules = Some(game.rules());
        question.target = target.map(|target| target.on(&position.board)).transpose()?;
        question.area = area.map(|area| points(&area, &position.board)).transpose()?;
        if let Some(empty) = question.target.filter(|&target| position.board.get(target).is_none()) {
            return Err(AgehamaError::invalid(format!("{empty} holds no stone")));
        }
        let found =
            self.0.work(cancel, |solver, cancel| solver.solve(&position, question, Effort::USUAL, cancel))?;
        Ok(Solution {
            stones: vertices(found.stones),
            fate: found.fate.map(Fate::from),
            answers: found.answers.into_iter().map(Vertex::from).collect(),
            line: found.line.into_iter().map(Vertex::from).collect(),
            is_proved: found.is_proved,
            assumed: vertices(found.assumed),
        })
    }
}

impl From<problem::Fate> for Fate {
    fn from(fate: problem::Fate) -> Self {
        match fate {
            problem::Fate::Dies => Self::Dies,
            problem::Fate::Ko => Self::Ko,
            problem::Fate::Seki => Self::Seki,
            problem::Fate::Lives => Self::Lives,
        }
    }
}
