use agehama_core::board::{self, ByPlayer, PointSet};
use agehama_core::game::{self, IllegalMove};
use agehama_core::sgf::{Record, Replay};

use crate::board::{points, signed, vertices};
use crate::{AgehamaError, Board, Illegality, Lock, Outcome, Player, Setup, Vertex, saving, sgf};

/// A legal position and the moves that led to it. Any thread may use it, and no call is slow.
#[derive(Debug, uniffi::Object)]
pub struct Game {
    game: Lock<game::Game>,
    /// The territory that its record marks, and the board that this is about.
    marks: Option<(board::Board, ByPlayer<PointSet>)>,
}

/// What a player does with a turn. It prints as `D4`, `pass` or `resign`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, uniffi::Enum)]
#[uniffi::export(Display)]
pub enum Move {
    /// Places a stone.
    Play {
        /// Where it goes.
        vertex: Vertex,
    },
    /// Leaves the board as it is.
    Pass,
    /// Gives up.
    Resign,
}

/// A move that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, uniffi::Record)]
pub struct Turn {
    /// Who moved.
    pub player: Player,
    /// Where the stone went; none for a pass.
    pub vertex: Option<Vertex>,
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, uniffi::Enum)]
pub enum GameStatus {
    /// It is somebody's turn.
    Playing,
    /// Both have passed, so it is time to count. A further move resumes play.
    Passed,
    /// It has ended in any way that needs no count: so far, by resignation or a long cycle.
    Decided,
}

/// A game at one moment.
#[derive(Clone, Debug, PartialEq, uniffi::Record)]
pub struct GameState {
    /// The stones.
    pub board: Board,
    /// Whose turn it is.
    pub to_move: Player,
    /// Whether it goes on.
    pub status: GameStatus,
    /// The result, if it is decided without a count.
    pub outcome: Option<Outcome>,
    /// The stones that Black has taken.
    pub black_prisoners: i32,
    /// The stones that White has taken.
    pub white_prisoners: i32,
    /// The name of the rules, as in `Setup`.
    pub rules: String,
    /// The points that White receives.
    pub komi: f64,
    /// The number of handicap stones.
    pub handicap: i32,
}

#[uniffi::export]
impl Game {
    /// Starts a game, if the position is one that can stand on a board.
    #[uniffi::constructor]
    pub fn new(setup: Setup) -> Result<Self, AgehamaError> {
        setup.start().map(Self::from)
    }

    /// The game that `save` wrote.
    #[uniffi::constructor]
    pub fn restore(saved: &str) -> Result<Self, AgehamaError> {
        saving::restore::<game::Game>("game", saved).map(Self::from)
    }

    /// The whole game as text for `restore`, in this version or any later one.
    pub fn save(&self) -> Result<String, AgehamaError> {
        Ok(saving::save("game", &*self.game.lock()))
    }

    /// A game with the same moves, which goes its own way from here.
    pub fn copy(&self) -> Result<Self, AgehamaError> {
        Ok(Self { game: Lock::new(self.snapshot()), marks: self.marks })
    }

    /// The game as it stands.
    pub fn state(&self) -> Result<GameState, AgehamaError> {
        let game = self.game.lock();
        let (status, outcome) = match game.status() {
            game::Status::Passed => (GameStatus::Passed, None),
            game::Status::Decided(outcome) => (GameStatus::Decided, Some(outcome.into())),
            _ => (GameStatus::Playing, None),
        };
        Ok(GameState {
            board: game.board().into(),
            to_move: game.to_move().into(),
            status,
            outcome,
            black_prisoners: signed(game.prisoners().black),
            white_prisoners: signed(game.prisoners().white),
            rules: game.rules().set().id().into(),
            komi: game.komi().points(),
            handicap: signed(game.setup().handicap),
        })
    }

    /// The stones played and the passes, from the first.
    pub fn turns(&self) -> Result<Vec<Turn>, AgehamaError> {
        let game = self.game.lock();
        Ok(game.moves().map(Turn::from).collect())
    }

    /// Every point on which the side to move may play.
    pub fn legal_vertices(&self) -> Result<Vec<Vertex>, AgehamaError> {
        let game = self.game.lock();
        Ok(vertices(game.legal_points(game.to_move())))
    }

    /// Moves for the side whose turn it is.
    pub fn play(&self, played: Move) -> Result<(), AgehamaError> {
        let mut game = self.game.lock();
        let Some(played) = played.on(game.board())? else { return resign(game.to_move(), &mut game) };
        game.play(played)?;
        Ok(())
    }

    /// Moves for either side, in turn or not, and returns the stones that came off. The other side is then to move.
    ///
    /// With `is_forced`, as for a move that a server has accepted, suicide and the ko rule do not stop it.
    #[uniffi::method(default(is_forced = false))]
    pub fn play_as(
        &self,
        player: Player,
        played: Move,
        is_forced: bool,
    ) -> Result<Vec<Vertex>, AgehamaError> {
        let mut game = self.game.lock();
        let Some(played) = played.on(game.board())? else {
            return resign(player.into(), &mut game).map(|()| Vec::new());
        };
        let standing = game.board().occupied() | played.point().into_iter().collect();
        if is_forced {
            game.play_as_recorded(player.into(), played)?;
        } else {
            game.play_as(player.into(), played)?;
        }
        Ok(vertices(standing - game.board().occupied()))
    }

    /// The rule that forbids a move, or none if it is legal. By default it is asked for the side to move.
    #[uniffi::method(default(player = None))]
    pub fn why_illegal(
        &self,
        played: Move,
        player: Option<Player>,
    ) -> Result<Option<Illegality>, AgehamaError> {
        let game = self.game.lock();
        // Whoever may pass may resign.
        let played = played.on(game.board())?.unwrap_or(game::Move::Pass);
        Ok(game.check(player.map_or(game.to_move(), Into::into), played).err().map(Illegality::from))
    }

    /// Gives Black a free handicap on these points, and White the turn. The board must be empty, with no move played.
    pub fn place_handicap(&self, stones: Vec<Vertex>) -> Result<(), AgehamaError> {
        let mut game = self.game.lock();
        if game.move_count() > 0 {
            return Err(AgehamaError::invalid("a handicap must come before the first move"));
        }
        let setup = game.setup().clone().with_free_handicap(points(&stones, game.board())?);
        *game = setup.and_then(game::Game::new).map_err(AgehamaError::invalid)?;
        Ok(())
    }

    /// Resigns for either side, in turn or not.
    pub fn resign(&self, player: Player) -> Result<(), AgehamaError> {
        resign(player.into(), &mut self.game.lock())
    }

    /// Goes back to play after two passes or a long cycle. It takes two more passes to end the game again.
    pub fn resume(&self) -> Result<(), AgehamaError> {
        self.game.lock().resume();
        Ok(())
    }

    /// Takes back a resignation, or else the last move. False if there is neither.
    pub fn undo(&self) -> Result<bool, AgehamaError> {
        Ok(self.game.lock().undo())
    }

    /// The game as an SGF file, with its result if it is decided without a count.
    #[uniffi::method(default(black_name = None, white_name = None))]
    pub fn to_sgf(
        &self,
        black_name: Option<String>,
        white_name: Option<String>,
    ) -> Result<String, AgehamaError> {
        let game = self.snapshot();
        let mut record = Record::from_game(&game);
        self.marks_on(&game).map(|marks| record.set_marks(marks)).transpose()?;
        Ok(sgf::write(record, [black_name, white_name]))
    }
}

impl Game {
    /// The record's marks, if `snapshot` still has their board.
    pub(crate) fn marks_on(&self, snapshot: &game::Game) -> Option<ByPlayer<PointSet>> {
        self.marks.filter(|(board, _)| board == snapshot.board()).map(|(_, marks)| marks)
    }

    /// A copy for slow work, which must not hold the lock.
    pub(crate) fn snapshot(&self) -> game::Game {
        self.game.lock().clone()
    }
}

impl From<game::Game> for Game {
    fn from(game: game::Game) -> Self {
        Self { game: Lock::new(game), marks: None }
    }
}

impl From<Replay> for Game {
    fn from(replay: Replay) -> Self {
        let marks = replay.marks().map(|marks| (*replay.game().board(), marks));
        Self { marks, ..replay.into_game().into() }
    }
}

impl Move {
    /// `None` for a resignation, which the core does not take for a move.
    pub(crate) fn on(self, board: &board::Board) -> Result<Option<game::Move>, AgehamaError> {
        Ok(match self {
            Self::Play { vertex } => Some(vertex.on(board)?.into()),
            Self::Pass => Some(game::Move::Pass),
            Self::Resign => None,
        })
    }
}

pub(crate) fn moves(line: &[game::Move]) -> Vec<Move> {
    line.iter().copied().map(Move::from).collect()
}

impl From<(board::Player, game::Move)> for Turn {
    fn from((player, played): (board::Player, game::Move)) -> Self {
        Self { player: player.into(), vertex: played.point().map(Into::into) }
    }
}

impl From<game::Move> for Move {
    fn from(played: game::Move) -> Self {
        played.point().map_or(Self::Pass, |point| Self::Play { vertex: point.into() })
    }
}

fn resign(player: board::Player, game: &mut game::Game) -> Result<(), AgehamaError> {
    if let game::Status::Decided(game::Outcome::WonByResignation(_)) = game.status() {
        return Err(IllegalMove::Resigned.into());
    }
    game.resign(player);
    Ok(())
}
