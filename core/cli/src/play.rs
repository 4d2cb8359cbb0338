//! `agehama play`: a game against the computer in the terminal.

use std::path::PathBuf;

use agehama_app::{Action, App, Screen, ScreenKind};
use agehama_core::board::{Board, Player};
use agehama_core::game::{Game, RuleSet, Score, Setup};
use agehama_core::opponent::{Level, Rank};
use anyhow::{Result, ensure};

use crate::shell::{draw, next_line, send, settle, understand};
use crate::terminal::{fresh_seed, print};
use crate::{files, standard};

const HELP: &str = "Type a point such as D4, or: pass, undo, hint, estimate, resign, quit.\n\
    In the count, a point corrects the marks. Then type ok, or: reset, resume.";

/// The words that stand for the app's buttons.
const WORDS: [(&str, &str); 5] = [
    ("ok", "confirm"),
    ("ok", "insist"),
    ("reset", "reset-marks"),
    ("resume", "play-on"),
    ("resume", "play-it-out"),
];
/// What is typed is meant, so these are pressed as soon as they are offered.
const CONFIRMATIONS: [&str; 3] = ["place", "yes-resign", "pass-anyway"];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The computer's rank, from 25k to 3d
    #[arg(long, conflicts_with = "level")]
    rank: Option<Rank>,
    /// Or one of ten ranks by its number, from 1 for a first day to 10
    #[arg(long, value_name = "N", default_value_t = Level::WEAKEST)]
    level: Level,
    /// The size of the board
    #[arg(long, value_name = "N", default_value_t = 9)]
    size: usize,
    /// Take the white stones
    #[arg(long)]
    white: bool,
    /// How many stones Black starts with; komi is then at most 0.5
    #[arg(long, value_name = "N", default_value_t = 0)]
    handicap: u32,
    /// The rules: japanese, korean, chinese, aga, new-zealand, tromp-taylor, stone-counting
    #[arg(long, default_value = "japanese")]
    rules: RuleSet,
    /// White's komi [default: the rules' own]
    #[arg(long, allow_negative_numbers = true)]
    komi: Option<Score>,
    /// Keep the game in this new file, saved after every move
    #[arg(long, value_name = "FILE")]
    sgf: Option<PathBuf>,
    /// With the same seed the computer gives the same answers [default: another each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    if let Some(path) = &options.sgf {
        ensure!(!path.exists(), "{} exists already: name a new file", path.display());
    }
    let game = start(options)?;
    let folder = tempfile::tempdir()?;
    let seed = options.seed.unwrap_or_else(fresh_seed);
    let mut app = App::open(agehama_app::Options {
        folder: folder.path().into(),
        seed,
        standard: standard::if_at_hand(),
        ..Default::default()
    })?;
    app.send(Action::Foreground { locale: "en".into(), today: String::new() });
    let rank = options.rank.unwrap_or(options.level.rank());
    let update = app.play(game, if options.white { Player::Black } else { Player::White }, rank);
    let (mut screen, mut announced) = settle(&mut app, update)?;
    print(&format!("{HELP}\n"))?;
    loop {
        if let Some((path, record)) = options.sgf.as_ref().zip(app.record()) {
            files::write(path, &record)?;
        }
        if screen.kind == ScreenKind::Result {
            let ending = Screen { menu: Vec::new(), buttons: Vec::new(), ..screen };
            return Ok(print(&format!("{}\n", draw(&ending).trim_end_matches(['>', ' ', '\n'])))?);
        }
        print(&format!("{}{}", moves(&announced, &screen), draw(&screen)))?;
        let action = loop {
            let Some(line) = next_line()? else { return Ok(()) };
            match action_for(&line, &screen) {
                Some(action) => break action,
                None => print(&format!("{HELP}\n> "))?,
            }
        };
        (screen, announced) = send(&mut app, action)?;
        if let Some(id) = CONFIRMATIONS.into_iter().find(|id| is_offered(id, &screen)) {
            (screen, announced) = send(&mut app, Action::Press { id: id.into() })?;
        }
    }
}

fn is_offered(id: &str, screen: &Screen) -> bool {
    screen.pressable().any(|button| button.id == id)
}

fn action_for(line: &str, screen: &Screen) -> Option<Action> {
    let known = WORDS.iter().find(|(word, id)| line.eq_ignore_ascii_case(word) && is_offered(id, screen));
    let leaves_the_game = |action: &Action| *action == Action::Back && screen.kind != ScreenKind::Settings;
    understand(known.map_or(line, |(_, id)| id), screen).filter(|action| !leaves_the_game(action))
}

/// What was announced but is not on the screen: the computer's move, and what it took.
fn moves(announced: &str, screen: &Screen) -> String {
    let is_shown =
        |line: &str| line == screen.title || screen.status.as_ref().is_some_and(|status| status.text == line);
    announced.lines().filter(|line| !is_shown(line)).map(|line| format!("{line}\n")).collect()
}

fn start(options: &Options) -> Result<Game> {
    let mut setup = Setup::new(Board::new(options.size)?, options.rules);
    if options.handicap >= 2 {
        setup = setup.with_fixed_handicap(options.handicap)?;
    }
    setup.komi = options.komi.unwrap_or(options.rules.komi_with_handicap(options.handicap));
    Ok(Game::new(setup)?)
}
