use agehama_core::board::{self, Board, ByPlayer};
use agehama_core::game::{self, RuleSet, Rules};
use serde::de::DeserializeOwned;

use crate::board::{empty_board, unsigned};
use crate::{AgehamaError, Player, Vertex};

/// How a game starts. Everything but the size has a default.
#[derive(Clone, Debug, PartialEq, uniffi::Record)]
pub struct Setup {
    /// The number of lines each way, from 2 to 19.
    pub size: i32,
    /// `japanese`, `korean`, `chinese`, `aga`, `new-zealand`, `tromp-taylor` or `stone-counting`.
    #[uniffi(default = "japanese")]
    pub rules: String,
    /// The whole or half points that White receives. By default, what is usual in an even game, also
    /// with a handicap.
    #[uniffi(default = None)]
    pub komi: Option<f64>,
    /// The number of handicap stones. From 2 up they go on the star points in GTP's order, unless stones are given.
    #[uniffi(default = 0)]
    pub handicap: i32,
    /// Black's stones at the start.
    #[uniffi(default = [])]
    pub black: Vec<Vertex>,
    /// White's stones at the start.
    #[uniffi(default = [])]
    pub white: Vec<Vertex>,
    /// Who moves first. By default Black, or White after a handicap of 2 or more.
    #[uniffi(default = None)]
    pub to_move: Option<Player>,
    /// The stones that Black has taken before this position.
    #[uniffi(default = 0)]
    pub black_prisoners: i32,
    /// The stones that White has taken before this position.
    #[uniffi(default = 0)]
    pub white_prisoners: i32,
    /// Which repetitions are forbidden, if not as in the rules: `simple`, `positional` or `situational`.
    #[uniffi(default = None)]
    pub ko: Option<String>,
    /// Whether a chain may fill its own last liberty, if not as in the rules.
    #[uniffi(default = None)]
    pub suicide: Option<bool>,
    /// What White gets for Black's handicap stones, if not as in the rules: `nothing`, `each-stone` or `all-but-first`.
    #[uniffi(default = None)]
    pub compensation: Option<String>,
}

impl Setup {
    pub(crate) fn start(&self) -> Result<game::Game, AgehamaError> {
        let mut setup = game::Setup::new(self.board()?, self.rules()?);
        setup.handicap = unsigned("a handicap", self.handicap)?;
        if setup.handicap >= 2 {
            setup.to_move = board::Player::White;
            if setup.board.occupied().is_empty() {
                let stones = setup.handicap;
                setup = setup.with_fixed_handicap(stones).map_err(AgehamaError::invalid)?;
            }
        }
        if let Some(komi) = self.komi {
            setup.komi = komi.try_into().map_err(AgehamaError::invalid)?;
        }
        setup.to_move = self.to_move.map_or(setup.to_move, Into::into);
        setup.prisoners = ByPlayer {
            black: unsigned("Black's prisoners", self.black_prisoners)?,
            white: unsigned("White's prisoners", self.white_prisoners)?,
        };
        game::Game::new(setup).map_err(AgehamaError::invalid)
    }

    fn rules(&self) -> Result<Rules, AgehamaError> {
        let usual = Rules::from(self.rules.parse::<RuleSet>().map_err(AgehamaError::invalid)?);
        let rules = usual.with_suicide(self.suicide.unwrap_or(usual.allows_suicide()));
        let rules = rules.with_ko(setting("ko", self.ko.as_deref(), usual.ko())?);
        Ok(rules.with_compensation(setting(
            "compensation",
            self.compensation.as_deref(),
            usual.compensation(),
        )?))
    }

    fn board(&self) -> Result<Board, AgehamaError> {
        let mut board = empty_board(self.size)?;
        for (player, stones) in board::Player::BOTH.into_iter().zip([&self.black, &self.white]) {
            for stone in stones {
                let point = stone.on(&board)?;
                if board.get(point) == Some(player.opponent()) {
                    return Err(AgehamaError::invalid(format!("{point} has a stone of each colour")));
                }
                board.set(point, Some(player));
            }
        }
        Ok(board)
    }
}

fn setting<T: DeserializeOwned>(what: &str, name: Option<&str>, usual: T) -> Result<T, AgehamaError> {
    let read = |name: &str| serde_json::from_value(name.into());
    name.map_or(Ok(usual), read).map_err(|error| AgehamaError::invalid(format!("{what}: {error}")))
}
