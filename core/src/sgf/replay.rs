use super::walk::{ILLEGAL_MOVES_NAMED, Walk};
use super::{Error, NodeId, Record, Warning};
use crate::board::{ByPlayer, PointSet};
use crate::game::Game;

/// A record's main line, played out.
#[derive(Clone, Debug)]
pub struct Replay {
    game: Game,
    moves: usize,
    marks: Option<ByPlayer<PointSet>>,
    knows_prisoners: bool,
    comment: Option<String>,
    warnings: Vec<Warning>,
}

impl Replay {
    /// The game. Its history starts where the record last added or removed stones. It is never
    /// resigned, so that play can go on: [`Record::outcome`] tells of a resignation.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game, to play on.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// How many moves were played, passes included.
    pub fn move_count(&self) -> usize {
        self.moves
    }

    /// The territory that `TB` and `TW` mark in the last position, if they do.
    pub fn marks(&self) -> Option<ByPlayer<PointSet>> {
        self.marks
    }

    /// False if the record starts from a diagram, which does not say what was captured before it.
    pub fn knows_prisoners(&self) -> bool {
        self.knows_prisoners
    }

    /// The comment on the last move that was played, or on the start if there was none.
    ///
    /// ```
    /// let file = agehama_core::sgf::Collection::read(b"(;SZ[9];B[ee]C[Tengen.\r\nBold.];W[cc])")?;
    /// assert_eq!(file.first().replay_moves(1)?.comment(), Some("Tengen.\nBold."));
    /// assert_eq!(file.first().replay()?.comment(), None);
    /// # Ok::<(), agehama_core::sgf::Error>(())
    /// ```
    pub fn comment(&self) -> Option<&str> {
        self.comment.as_deref()
    }

    /// What was guessed or let pass.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}

impl Record {
    /// Plays the main line. A suicide or a ko violation is played with a warning; a move on a stone or
    /// off the board is an error.
    ///
    /// ```
    /// use agehama_core::sgf::Collection;
    ///
    /// let file = Collection::read(b"(;SZ[9];B[ee];W[ee])")?;
    /// let error = file.first().replay().unwrap_err();
    /// assert_eq!(error.to_string(), "line 1, column 17: move 2: E5 is occupied");
    /// # Ok::<(), agehama_core::sgf::Error>(())
    /// ```
    pub fn replay(&self) -> Result<Replay, Error> {
        self.replay_moves(usize::MAX)
    }

    /// Plays no more than so many moves of the main line. The turn is then with whoever made the next.
    ///
    /// ```
    /// use agehama_core::sgf::Collection;
    ///
    /// let file = Collection::read(b"(;SZ[9];B[ee];W[cc];B[gg])")?;
    /// assert_eq!(file.first().replay_moves(1)?.game().board().occupied().to_string(), "E5");
    /// # Ok::<(), agehama_core::sgf::Error>(())
    /// ```
    pub fn replay_moves(&self, limit: usize) -> Result<Replay, Error> {
        let (replay, fault) = self.replay_until_fault(limit)?;
        fault.map_or(Ok(replay), Err)
    }

    /// Plays no more than so many moves, and stops before a move or a change of stones that cannot be
    /// made, which it returns too. It fails only if there is no first position.
    ///
    /// ```
    /// use agehama_core::sgf::Collection;
    ///
    /// let file = Collection::read(b"(;SZ[9];B[ee];W[cc];B[cc];W[gg])")?;
    /// let (replay, fault) = file.first().replay_until_fault(usize::MAX)?;
    /// assert_eq!((replay.move_count(), fault.unwrap().move_number()), (2, Some(3)));
    /// # Ok::<(), agehama_core::sgf::Error>(())
    /// ```
    pub fn replay_until_fault(&self, most_moves: usize) -> Result<(Replay, Option<Error>), Error> {
        let mut walk = Walk::new(self)?;
        match self.follow(&mut walk, most_moves) {
            Err(fault) if !walk.started => Err(fault),
            followed => Ok((self.finish(walk), followed.err())),
        }
    }

    /// The game at any node.
    #[cfg(feature = "neural")]
    pub(crate) fn game_at(&self, node: NodeId) -> Result<Game, Error> {
        let mut walk = Walk::new(self)?;
        self.path_to(node).into_iter().try_for_each(|node| walk.enter(self, node))?;
        walk.settle(self)?;
        Ok(walk.game)
    }

    fn follow(&self, walk: &mut Walk, most_moves: usize) -> Result<(), Error> {
        for node in self.line_from(NodeId::ROOT) {
            if let Some((player, _)) = self.move_entry(node).filter(|_| walk.notes.moves == most_moves) {
                walk.set_up(self, node)?;
                walk.notes.turn = Some(player);
                break;
            }
            walk.enter(self, node)?;
        }
        walk.settle(self)
    }

    fn finish(&self, walk: Walk) -> Replay {
        let comment = walk.comment(self);
        let marks = walk.marks(self).transpose();
        let Walk { mut game, notes, knows_prisoners, mut warnings, .. } = walk;
        if let Some(player) = notes.turn {
            game.set_to_move(player);
        }
        if notes.illegal_moves > ILLEGAL_MOVES_NAMED {
            warnings.push(Warning::MoreIllegalMoves(notes.illegal_moves - ILLEGAL_MOVES_NAMED));
        }
        let marks = marks.unwrap_or_else(|value| {
            warnings.push(Warning::BadMarks(value));
            None
        });
        Replay { game, moves: notes.moves, marks, knows_prisoners, comment, warnings }
    }
}
