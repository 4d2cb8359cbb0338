use super::value::write_move;
use super::walk::{Notes, SET_UP, Walk};
use super::{Error, NodeId, Record};
use crate::board::{ByPlayer, Player, PointSet};
use crate::game::{Game, IllegalMove, Move};

/// A place in a record, with the game as it stands there. A step costs one move, however long the game is.
///
/// ```
/// use agehama_core::sgf::{Collection, Cursor};
///
/// let file = Collection::read(b"(;SZ[9];B[ee]C[Tengen.];W[cc];B[gg])")?;
/// let mut cursor = Cursor::new(file.first().clone())?;
/// cursor.seek(1)?;
/// assert_eq!(cursor.comment().unwrap(), "Tengen.");
/// cursor.play("G7".parse()?)?; // A new variation.
/// cursor.promote();
/// assert!(cursor.record().to_string().ends_with("\n(;W[gc])\n(;W[cc];B[gg]))\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cursor {
    record: Record,
    walk: Walk,
    node: NodeId,
    /// How to take back each step from the root to here.
    trail: Vec<Step>,
}

#[derive(Clone, Debug)]
enum Step {
    /// At most a move was played.
    Plain { notes: Notes, to_move: Player },
    /// The position was changed otherwise, from this.
    SetUp(Box<Walk>),
}

impl Cursor {
    /// A cursor at the root.
    ///
    /// # Errors
    /// If the record is not of a board that can be played on, or sets up stones off it.
    pub fn new(mut record: Record) -> Result<Self, Error> {
        record.move_out_of_root();
        let mut walk = Walk::new(&record)?;
        walk.enter(&record, NodeId::ROOT)?;
        walk.look_ahead(&record, NodeId::ROOT);
        Ok(Self { record, walk, node: NodeId::ROOT, trail: Vec::new() })
    }

    /// A cursor at the end of a new record of `game`.
    pub fn of_game(game: &Game) -> Self {
        let cursor = Self::new(Record::from_game(game))
            .and_then(|mut cursor| cursor.seek(usize::MAX).map(|()| cursor));
        cursor.expect("a game's own record can be replayed")
    }

    /// The record, with all that was played into it.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The record, to keep or to edit.
    pub fn into_record(self) -> Record {
        self.record
    }

    /// Where the cursor is.
    pub fn node(&self) -> NodeId {
        self.node
    }

    /// The game here. While nodes set up stones that cannot stand, it is the last game that could.
    pub fn game(&self) -> &Game {
        &self.walk.game
    }

    /// How many moves lead here, passes included.
    pub fn move_count(&self) -> usize {
        self.walk.notes.moves
    }

    /// The last comment since the last move.
    pub fn comment(&self) -> Option<String> {
        self.walk.comment(&self.record)
    }

    /// The territory that `TB` and `TW` mark in this position, if they do.
    pub fn marks(&self) -> Option<ByPlayer<PointSet>> {
        self.walk.marks(&self.record)?.ok()
    }

    /// Steps to the first child, and says whether there is one.
    ///
    /// # Errors
    /// If its move or its stones cannot be placed. The cursor then stays.
    pub fn forward(&mut self) -> Result<bool, Error> {
        let child = self.record.children(self.node).next();
        child.map_or(Ok(false), |child| self.enter(child).map(|()| true))
    }

    /// Steps to the parent, and says whether there is one.
    pub fn back(&mut self) -> bool {
        let Some((step, parent)) = self.trail.pop().zip(self.record.parent(self.node)) else { return false };
        self.take_back(step);
        self.node = parent;
        true
    }

    /// Goes back, or on by first children, to the last node after so many moves, or to the end of the line.
    ///
    /// # Errors
    /// As [`Self::forward`]. The cursor stops before the fault.
    pub fn seek(&mut self, moves: usize) -> Result<(), Error> {
        while self.move_count() > moves && self.back() {}
        while self.move_count() < moves || !self.is_before_a_move() {
            if !self.forward()? {
                break;
            }
        }
        Ok(())
    }

    /// Goes to any node.
    ///
    /// # Errors
    /// As [`Self::forward`]. The cursor stops before the fault.
    pub fn go_to(&mut self, node: NodeId) -> Result<(), Error> {
        let path = self.record.path_to(node);
        while path.get(self.trail.len()) != Some(&self.node) && self.back() {}
        path[self.trail.len() + 1..].iter().try_for_each(|&node| self.enter(node))
    }

    /// Plays for the side whose turn it is. See [`Self::play_as`].
    pub fn play(&mut self, played: Move) -> Result<PointSet, IllegalMove> {
        self.play_as(self.game().to_move(), played)
    }

    /// Steps to the child that has this move, which is added if there is none, and returns the stones that came off.
    ///
    /// # Errors
    /// If the rules forbid the move. Nothing is added then.
    pub fn play_as(&mut self, player: Player, played: Move) -> Result<PointSet, IllegalMove> {
        self.game().check(player, played)?;
        let before = self.game().board().occupied() | played.point().into_iter().collect();
        let known = self
            .record
            .children(self.node)
            .find(|&child| self.record.move_at(child) == Some((player, played)));
        if known.is_none_or(|child| self.enter(child).is_err()) {
            let child = self.record.add_child(self.node);
            self.record.add(
                child,
                &player.letter().to_string(),
                [write_move(played, self.walk.game.board())],
            );
            // Stones that are set up but cannot stand give way to the game that is shown.
            self.walk.drop_edit();
            self.enter(child).expect("the move is legal");
        }
        Ok(before - self.game().board().occupied())
    }

    /// Makes the main line run through this node.
    pub fn promote(&mut self) {
        self.record.promote(self.node);
    }

    /// Removes this node with all that follows it, and steps back. The root stays.
    pub fn remove(&mut self) {
        let node = self.node;
        self.back();
        self.record.remove(node);
    }

    /// Makes any change but to the root's stones and terms, and goes to the node that `change` returns, or as near as it can.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Record) -> NodeId) {
        while self.back() {}
        let node = change(&mut self.record);
        self.walk.reread_root(&self.record);
        self.go_to(node).ok();
    }

    fn is_before_a_move(&self) -> bool {
        self.record.children(self.node).next().is_some_and(|child| self.record.move_entry(child).is_some())
    }

    fn enter(&mut self, child: NodeId) -> Result<(), Error> {
        let step = if self.walk.is_settled() && !self.record.has_any(child, &SET_UP) {
            Step::Plain { notes: self.walk.notes.clone(), to_move: self.game().to_move() }
        } else {
            Step::SetUp(Box::new(self.walk.clone()))
        };
        if let Err(fault) = self.walk.enter(&self.record, child) {
            self.take_back(step);
            return Err(fault);
        }
        self.walk.look_ahead(&self.record, child);
        self.trail.push(step);
        self.node = child;
        Ok(())
    }

    fn take_back(&mut self, step: Step) {
        match step {
            Step::Plain { notes, to_move } => self.walk.rewind(notes, to_move),
            Step::SetUp(walk) => self.walk = *walk,
        }
    }
}
