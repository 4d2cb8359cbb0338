//! The feature `serde`. Values take the form of the text that people and other programs know, and those forms last.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::{Board, ByPlayer, Player, Point, PointSet};
use crate::game::{Compensation, Game, KoRule, Move, Outcome, RuleSet, Rules, Score, Setup};
use crate::score::Ownership;

macro_rules! as_text {
    ($($(#[$feature:meta])? $type:ty: $write:expr, $read:expr;)*) => {$(
        $(#[$feature])?
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> String = $write;
                serializer.serialize_str(&write(self))
            }
        }

        $(#[$feature])?
        impl<'a> Deserialize<'a> for $type {
            fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
                let read: fn(&str) -> Option<Self> = $read;
                read(&String::deserialize(deserializer)?).ok_or_else(|| D::Error::custom(concat!("not a valid ", stringify!($type))))
            }
        }
    )*};
}

/// Moves with their colours, such as `B:E5 W:pass`.
#[derive(Default)]
struct Turns(Vec<(Player, Move)>);

as_text! {
    Point: Point::to_string, |text| text.parse().ok();
    Move: Move::to_string, |text| text.parse().ok();
    Score: Score::to_string, score;
    Outcome: Outcome::to_string, outcome;
    Player: |player| player.letter().into(), player;
    RuleSet: |set| set.id().into(), |text| text.parse().ok();
    Board: |board| board.to_string().trim_end().replace('\n', "/"), |text| text.parse().ok();
    PointSet: PointSet::to_string, |text| text.split_whitespace().map(|at| at.parse::<Point>().ok()).collect();
    Ownership: write_ownership, read_ownership;
    Turns: write_turns, read_turns;
    #[cfg(feature = "neural")]
    crate::opponent::Level: ToString::to_string, |text| text.parse().ok();
    #[cfg(feature = "neural")]
    crate::opponent::Rank: ToString::to_string, |text| text.parse().ok();
}

/// `Score`'s own reader is for a komi, and has its limits.
fn score(text: &str) -> Option<Score> {
    let score = Score::from_half_points((text.parse::<f64>().ok()? * 2.0) as i32);
    (score.to_string() == text).then_some(score)
}

fn player(letter: &str) -> Option<Player> {
    Player::BOTH.into_iter().find(|player| letter.chars().eq([player.letter()]))
}

fn outcome(text: &str) -> Option<Outcome> {
    match text.split_once('+') {
        Some((winner, "R")) => Some(Outcome::WonByResignation(player(winner)?)),
        Some((winner, "T")) => Some(Outcome::WonOnTime(player(winner)?)),
        Some((winner, margin)) => Some(Outcome::Won(player(winner)?, score(margin)?)),
        None => [Outcome::Tie, Outcome::NoResult].into_iter().find(|outcome| outcome.to_string() == text),
    }
}

/// A letter for each point and each tenth: from `a`, surely White's, to `u`, surely Black's.
fn write_ownership(ownership: &Ownership) -> String {
    let letter = |value: &f32| char::from(b'k'.saturating_add_signed((10.0 * value).round() as i8));
    ownership.toward_black().iter().map(letter).collect()
}

fn read_ownership(text: &str) -> Option<Ownership> {
    let values = text.bytes().map(|letter| (f32::from(letter) - f32::from(b'k')) / 10.0);
    Ownership::new(&Board::new(text.len().isqrt()).ok()?, values.collect()).ok()
}

fn write_turns(turns: &Turns) -> String {
    let turns: Vec<_> =
        turns.0.iter().map(|(player, played)| format!("{}:{played}", player.letter())).collect();
    turns.join(" ")
}

fn read_turns(text: &str) -> Option<Turns> {
    let turn = |text: &str| Some((player(text.get(..1)?)?, text.get(1..)?.strip_prefix(':')?.parse().ok()?));
    text.split_whitespace().map(turn).collect::<Option<_>>().map(Turns)
}

/// Not SGF, whose reader must guess at some of this. A field that is missing has its usual value.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct GameFields {
    size: Option<usize>,
    start: Option<Board>,
    rules: RuleSet,
    ko: Option<KoRule>,
    suicide: Option<bool>,
    compensation: Option<Compensation>,
    komi: Option<Score>,
    handicap: u32,
    prisoners: ByPlayer<u32>,
    first: Option<Player>,
    moves: Turns,
    /// After how many moves play was resumed, each time.
    resumed: Vec<usize>,
    resigned: Option<Player>,
    to_move: Option<Player>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Setup { board, rules, komi, handicap, to_move, prisoners } = *self.setup();
        let fields = GameFields {
            size: Some(board.size()),
            start: Some(board),
            rules: rules.set(),
            ko: Some(rules.ko()),
            suicide: Some(rules.allows_suicide()),
            compensation: Some(rules.compensation()),
            komi: Some(komi),
            handicap,
            prisoners,
            first: Some(to_move),
            moves: Turns(self.moves().collect()),
            resumed: (1..=self.move_count()).filter(|&moves| self.was_resumed_after(moves)).collect(),
            resigned: self.resigned(),
            to_move: Some(self.to_move()),
        };
        fields.serialize(serializer)
    }
}

impl<'a> Deserialize<'a> for Game {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        GameFields::deserialize(deserializer)?.into_game().map_err(D::Error::custom)
    }
}

impl GameFields {
    fn into_game(self) -> Result<Game, Box<dyn std::error::Error>> {
        let usual = Rules::from(self.rules);
        let mut game = Game::new(Setup {
            board: self.start.map_or_else(|| Board::new(self.size.unwrap_or(19)), Ok)?,
            rules: usual
                .with_ko(self.ko.unwrap_or(usual.ko()))
                .with_suicide(self.suicide.unwrap_or(usual.allows_suicide()))
                .with_compensation(self.compensation.unwrap_or(usual.compensation())),
            komi: self.komi.unwrap_or(self.rules.komi_with_handicap(self.handicap)),
            handicap: 0,
            to_move: self.first.unwrap_or(if self.handicap > 0 { Player::White } else { Player::Black }),
            prisoners: self.prisoners,
        })?;
        game.set_handicap(self.handicap);
        for (player, played) in self.moves.0 {
            game.play_as_recorded(player, played)?;
            if self.resumed.binary_search(&game.move_count()).is_ok() {
                game.resume();
            }
        }
        game.set_to_move(self.to_move.unwrap_or(game.to_move()));
        if let Some(player) = self.resigned {
            game.resign(player);
        }
        Ok(game)
    }
}
