use agehama_core::sgf::Record;
use agehama_core::{game, score};

use crate::board::{points, vertices};
use crate::{AgehamaError, Cancel, Count, Game, Judge, Lock, Player, Verdict, Vertex, saving, sgf};

/// The count of a position, with a judge's marks and the player's corrections. Any thread may use it.
#[derive(Debug, uniffi::Object)]
pub struct Counting {
    game: game::Game,
    counting: Lock<score::Counting>,
}

#[uniffi::export]
impl Counting {
    /// Counts the game as it stands, at once, with the shape judge's marks. Later moves do not reach it.
    /// A record's own marks are taken instead, and count as the player's.
    #[uniffi::constructor]
    pub fn new(game: &Game) -> Result<Self, AgehamaError> {
        let snapshot = game.snapshot();
        let mut counting = score::Counting::new(&snapshot);
        if let Some(marks) = game.marks_on(&snapshot) {
            counting.use_marks(marks);
        }
        Ok(Self { counting: Lock::new(counting), game: snapshot })
    }

    /// The count that `save` wrote.
    #[uniffi::constructor]
    pub fn restore(saved: &str) -> Result<Self, AgehamaError> {
        let counting: score::Counting = saving::restore("count", saved)?;
        Ok(Self { game: counting.game().clone(), counting: Lock::new(counting) })
    }

    /// The game, the judge's answer and the marks as text for `restore`, in this version or any later one.
    pub fn save(&self) -> Result<String, AgehamaError> {
        Ok(saving::save("count", &*self.counting.lock()))
    }

    /// Takes a server's marks to the letter, in place of all others. Exactly the `dead` stones are lifted, and each is
    /// a prisoner. Every point that one colour then surrounds is territory unless it is `neutral`, also in seki and
    /// where it would have to be filled. Like a tap, this holds until `reset`.
    #[uniffi::method(default(neutral = []))]
    pub fn set_marks(&self, dead: Vec<Vertex>, neutral: Vec<Vertex>) -> Result<(), AgehamaError> {
        let board = self.game.board();
        Ok(self.counting.lock().set_marks(points(&dead, board)?, points(&neutral, board)?)?)
    }

    /// The marks and the sums as they stand.
    pub fn count(&self) -> Result<Count, AgehamaError> {
        Ok(Count::from(&*self.counting.lock()))
    }

    /// Asks a better judge, and takes its marks unless the player has tapped. It is slow, so call it off
    /// the main thread; other calls go on meanwhile. If it is cancelled, the marks stay as they are.
    pub fn ask(&self, judge: &Judge, cancel: &Cancel) -> Result<Verdict, AgehamaError> {
        let (proposal, failure) = cancel.guard(|cancel| judge.ask(&self.game, cancel))?;
        Ok(Verdict { is_shown: self.counting.lock().propose(proposal), failure })
    }

    /// On a stone, switches its group between dead and alive. On an empty point, switches its region
    /// between territory and neutral. The same tap again restores what was before.
    pub fn tap(&self, vertex: Vertex) -> Result<(), AgehamaError> {
        Ok(self.counting.lock().tap(vertex.on(self.game.board())?)?)
    }

    /// Switches one point, empty or under a dead stone, between territory and neutral.
    pub fn long_press(&self, vertex: Vertex) -> Result<(), AgehamaError> {
        Ok(self.counting.lock().long_press(vertex.on(self.game.board())?)?)
    }

    /// The stones, or else the points, on which the player's corrections change the winner against what the
    /// judge is sure of. If there are any, show them before the count is confirmed.
    pub fn disputed(&self) -> Result<Vec<Vertex>, AgehamaError> {
        Ok(vertices(self.counting.lock().disputed()))
    }

    /// Drops the player's corrections, and goes back to the latest judge's marks.
    pub fn reset(&self) -> Result<(), AgehamaError> {
        self.counting.lock().reset();
        Ok(())
    }

    /// A copy of the game on which to settle a doubt, with `first` to move. The count stays as it is.
    pub fn try_out(&self, first: Player) -> Result<Game, AgehamaError> {
        Ok(self.counting.lock().try_out(first.into()).into())
    }

    /// The game as an SGF file, with the territory marked. The result is that of the count, unless the
    /// game was decided without one. An unfinished game gets none.
    #[uniffi::method(default(black_name = None, white_name = None))]
    pub fn to_sgf(
        &self,
        black_name: Option<String>,
        white_name: Option<String>,
    ) -> Result<String, AgehamaError> {
        let counting = self.counting.lock();
        let mut record = Record::from_game(&self.game);
        record.set_count(&counting)?;
        Ok(sgf::write(record, [black_name, white_name]))
    }
}
