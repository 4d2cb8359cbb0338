//! What the solver says of a group in "Try it out".

use agehama_core::board::{Point, PointSet};
use agehama_core::problem::{Effort, Fate, Question, Solver};
use agehama_core::reading::Position;
use serde::{Deserialize, Serialize};

use super::trial::Intent;
use crate::jobs::{Fault, Means, Task, Watch};
use crate::screen::{Mark, Picture};
use crate::text::{Message, message};
use crate::world::Teacher;

#[derive(Serialize, Deserialize)]
pub(crate) struct Verdict {
    stones: PointSet,
    answer: Option<Point>,
    words: Message,
}

impl Verdict {
    /// Marks the stones and the move, and returns what to say.
    pub(super) fn show(&self, picture: &mut Picture) -> Message {
        picture.mark(Mark::Triangle, self.stones);
        picture.mark(Mark::Hint, self.answer);
        self.words.clone()
    }
}

#[derive(PartialEq)]
pub(super) struct Reading {
    pub(super) position: Position,
    pub(super) stone: Point,
    pub(super) teacher: Means<Teacher>,
}

impl Task for Reading {
    type Intent = Intent;

    fn run(&self, watch: &Watch<Intent>) -> Result<Intent, Fault> {
        self.teacher.0.ask(watch, Intent::StandIn, |network| {
            let question = Question::about(self.stone);
            let solution =
                Solver::new(network).solve(&self.position, question, Effort::BRIEF, watch.cancel())?;
            let answer = solution.answers.first().copied();
            let fate = message(format!("fate-{}", solution.fate.map_or("", Fate::id)));
            let words = answer
                .map(|at| message("fate-answer").with("point", at))
                .into_iter()
                .fold(fate, Message::then);
            let words = words.then(if solution.is_proved { "fate-proved" } else { "fate-guessed" });
            Ok(Intent::Read(Verdict { stones: solution.stones, answer, words }))
        })
    }

    fn failed(&self, cause: String) -> Intent {
        Intent::Failed(cause)
    }
}
