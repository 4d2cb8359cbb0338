use super::history::{History, Turn, victim};
use super::{IllegalMove, KoRule, Move, Outcome, Rules, Score, Setup, SetupError, handicap_by_play};
use crate::board::{Board, ByPlayer, Player, Point, PointSet};

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// It is somebody's turn.
    Playing,
    /// Both have passed, so it is time to count. A further move resumes play.
    Passed,
    /// A resignation or a long cycle has decided it without a count. After a long cycle the players may
    /// agree to play on.
    Decided(Outcome),
}

/// A legal position and the moves that led to it.
///
/// ```
/// use agehama_core::board::Board;
/// use agehama_core::game::{Game, IllegalMove, RuleSet, Setup};
///
/// let mut game = Game::new(Setup::new(Board::new(9)?, RuleSet::Japanese))?;
/// for vertex in ["A2", "A1", "B1"] {
///     game.play(vertex.parse()?)?;
/// }
/// assert_eq!(game.prisoners().black, 1);
/// assert!(matches!(game.play("A1".parse()?), Err(IllegalMove::Suicide(_))));
/// game.undo();
/// assert_eq!(game.prisoners().black, 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    board: Board,
    to_move: Player,
    /// Taken by each side since the setup.
    captures: ByPlayer<u32>,
    history: History,
    /// After how many turns play was resumed, each time.
    resumptions: Vec<usize>,
    resigned: Option<Player>,
}

impl Game {
    /// Starts a game, if the position is one that can stand on a board.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        setup.check()?;
        Ok(Self::from_checked(setup))
    }

    pub(crate) fn from_checked(setup: Setup) -> Self {
        Self {
            board: setup.board,
            to_move: setup.to_move,
            captures: ByPlayer::default(),
            history: History::new((setup.board.fingerprint(), setup.to_move)),
            resumptions: Vec::new(),
            resigned: None,
            setup,
        }
    }

    /// How the game started.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The present position without its history, to start another game from.
    pub fn position(&self) -> Setup {
        Setup { board: self.board, to_move: self.to_move, prisoners: self.prisoners(), ..self.setup.clone() }
    }

    /// The board now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.setup.rules
    }

    /// Changes the rules from here on. Moves already played stay.
    pub fn set_rules(&mut self, rules: impl Into<Rules>) {
        self.setup.rules = rules.into();
    }

    /// The points that White receives.
    pub fn komi(&self) -> Score {
        self.setup.komi
    }

    /// Changes the komi.
    pub fn set_komi(&mut self, komi: Score) {
        self.setup.komi = komi;
    }

    /// How many of Black's first moves look like a handicap: two or more in a row on an empty board, after
    /// which the players take turns. Otherwise 0.
    pub fn handicap_by_play(&self) -> u32 {
        if self.setup.board.occupied().is_empty() { handicap_by_play(&self.board, self.moves()) } else { 0 }
    }

    /// Changes how many stones the handicap is said to be, and with that its compensation.
    pub fn set_handicap(&mut self, stones: u32) {
        self.setup.handicap = stones.min(self.board.points().len() as u32 - 1);
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Player {
        self.to_move
    }

    /// Gives the turn to a player without a pass.
    pub fn set_to_move(&mut self, player: Player) {
        self.to_move = player;
    }

    /// How many stones each side has taken. Stones lost by suicide count as taken by the opponent.
    pub fn prisoners(&self) -> ByPlayer<u32> {
        ByPlayer::from_fn(|player| self.setup.prisoners[player].saturating_add(self.captures[player]))
    }

    /// The moves so far, passes included.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (Player, Move)> + ExactSizeIterator {
        self.history.turns().iter().map(|turn| (turn.player, turn.played))
    }

    /// How many moves have been played, passes included.
    pub fn move_count(&self) -> usize {
        self.history.turns().len()
    }

    /// Whether the game goes on, waits for its count, or is decided.
    pub fn status(&self) -> Status {
        let has_moved = !self.since_resuming().is_empty();
        if let Some(loser) = self.resigned {
            Status::Decided(Outcome::WonByResignation(loser.opponent()))
        } else if self.passes_in_a_row() >= 2 {
            Status::Passed
        } else if has_moved && self.rules().ko() == KoRule::Simple && self.history.closed_long_cycle() {
            Status::Decided(Outcome::NoResult)
        } else {
            Status::Playing
        }
    }

    /// Whether `player` may make this move now, were it their turn.
    pub fn check(&self, player: Player, played: Move) -> Result<(), IllegalMove> {
        self.try_move(player, played)?.broken_rule.map_or(Ok(()), Err)
    }

    /// Every point on which `player` may play now, were it their turn.
    pub fn legal_points(&self, player: Player) -> PointSet {
        self.legal_and_suicidal_points(player).0
    }

    pub(crate) fn legal_and_suicidal_points(&self, player: Player) -> (PointSet, PointSet) {
        let empty = self.board.empty();
        // Neither ko nor suicide happens beside an empty point, and any other repetition needs a point
        // on which a stone has stood before.
        let mut doubtful = empty - empty.adjacent(empty);
        if self.resigned.is_some() {
            doubtful = empty;
        } else if self.rules().ko() != KoRule::Simple {
            doubtful |= self.history.ever_removed() & empty;
        }
        let mut legal = empty;
        let mut suicidal = PointSet::EMPTY;
        for point in doubtful {
            let Err(rule) = self.check(player, point.into()) else { continue };
            legal.remove(point);
            if let IllegalMove::Suicide(_) = rule {
                suicidal.insert(point);
            }
        }
        (legal, suicidal)
    }

    /// Plays for the side whose turn it is, and returns the stones that came off.
    pub fn play(&mut self, played: Move) -> Result<PointSet, IllegalMove> {
        self.play_as(self.to_move, played)
    }

    /// Plays for either side, in turn or not. It is then the other's turn.
    pub fn play_as(&mut self, player: Player, played: Move) -> Result<PointSet, IllegalMove> {
        let trial = self.try_move(player, played)?;
        trial.broken_rule.map_or(Ok(()), Err)?;
        self.commit(player, played, &trial);
        Ok(trial.removed)
    }

    /// Plays a move from a record, even if it is suicide or breaks the ko rule, and returns the rule
    /// that it broke. Only a move that cannot be made at all is an error.
    pub fn play_as_recorded(
        &mut self,
        player: Player,
        played: Move,
    ) -> Result<Option<IllegalMove>, IllegalMove> {
        let trial = self.try_move(player, played)?;
        self.commit(player, played, &trial);
        Ok(trial.broken_rule)
    }

    /// Ends the game with a loss for `player`, unless somebody has resigned already.
    pub fn resign(&mut self, player: Player) {
        self.resigned.get_or_insert(player);
    }

    /// Goes back to play after two passes or a long cycle. It takes two more passes to end the game again.
    pub fn resume(&mut self) {
        if self.resigned.is_none() && self.status() != Status::Playing {
            self.resumptions.push(self.history.turns().len());
        }
    }

    /// Takes back a resignation, or else the last move. False if there is neither.
    pub fn undo(&mut self) -> bool {
        if self.resigned.take().is_some() {
            return true;
        }
        let Some((turn, removed)) = self.history.backwards().next() else { return false };
        self.resumptions.pop_if(|after| *after == self.history.turns().len());
        self.history.pop(&self.board);
        turn.take_back(removed, &mut self.board);
        self.captures[victim(turn.player, turn.played, removed).opponent()] -= removed.len() as u32;
        self.to_move = turn.was_to_move;
        true
    }

    #[cfg(feature = "serde")]
    pub(crate) fn resigned(&self) -> Option<Player> {
        self.resigned
    }

    pub(crate) fn was_resumed_after(&self, moves: usize) -> bool {
        self.resumptions.binary_search(&moves).is_ok()
    }

    fn since_resuming(&self) -> &[Turn] {
        &self.history.turns()[self.resumptions.last().copied().unwrap_or(0)..]
    }

    /// How many passes the game ends with, up to two. Those before it was resumed do not count.
    pub(crate) fn passes_in_a_row(&self) -> usize {
        self.since_resuming().iter().rev().take(2).take_while(|turn| turn.played == Move::Pass).count()
    }

    #[cfg(feature = "neural")]
    pub(super) fn history(&self) -> &History {
        &self.history
    }

    /// The komi that gives the same result on this board with no prisoners and no handicap.
    #[cfg(feature = "neural")]
    pub(crate) fn komi_of_bare_board(&self) -> Score {
        let komi = self.komi() + Score::of(self.rules().points_for_handicap(self.setup.handicap));
        let ByPlayer { black, white } = self.prisoners();
        if self.rules().scoring() == super::Scoring::Territory {
            komi + Score::of(white) - Score::of(black)
        } else {
            komi
        }
    }

    /// A copy in which it is somebody's turn, however this game has ended.
    pub fn reopened(&self) -> Self {
        let mut game = Self { resigned: None, ..self.clone() };
        game.resume();
        game
    }

    /// A game that starts from the present position.
    #[cfg(feature = "neural")]
    pub(crate) fn without_history(&self) -> Self {
        Self::from_checked(self.position())
    }

    /// Where `player` may not play now because it would retake a ko at once.
    pub(crate) fn ko(&self, player: Player) -> Option<Point> {
        self.history.turns().last().filter(|turn| turn.player != player)?.ko
    }

    fn try_move(&self, player: Player, played: Move) -> Result<Trial, IllegalMove> {
        let mut after = self.board;
        let point = match played {
            _ if self.resigned.is_some() => return Err(IllegalMove::Resigned),
            Move::Pass => return Ok(Trial { after, removed: PointSet::EMPTY, broken_rule: None }),
            Move::Play(point) if !after.points().contains(point) => return Err(IllegalMove::OffBoard(point)),
            Move::Play(point) if after.get(point).is_some() => return Err(IllegalMove::Occupied(point)),
            Move::Play(point) => point,
        };
        let removed = after.place(player, point);
        let seen_with = |to_move| self.history.has_seen((after.fingerprint(), to_move));
        let broken_rule = match self.rules().ko() {
            _ if removed.contains(point) && !(self.rules().allows_suicide() && removed.len() > 1) => {
                Some(IllegalMove::Suicide(point))
            }
            _ if self.ko(player) == Some(point) => Some(IllegalMove::Ko(point)),
            KoRule::Simple => None,
            KoRule::Positional => {
                Player::BOTH.into_iter().any(seen_with).then_some(IllegalMove::PositionalSuperko(point))
            }
            KoRule::Situational => {
                seen_with(player.opponent()).then_some(IllegalMove::SituationalSuperko(point))
            }
        };
        Ok(Trial { after, removed, broken_rule })
    }

    fn commit(&mut self, player: Player, played: Move, trial: &Trial) {
        self.history.push((player, played), self.to_move, trial.removed, &trial.after);
        self.captures[victim(player, played, trial.removed).opponent()] += trial.removed.len() as u32;
        self.board = trial.after;
        self.to_move = player.opponent();
    }
}

/// What a move would do.
struct Trial {
    after: Board,
    removed: PointSet,
    broken_rule: Option<IllegalMove>,
}
