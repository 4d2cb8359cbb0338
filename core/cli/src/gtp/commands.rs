//! The table of commands.

use agehama_core::game::{Score, fixed_handicap, free_handicap};
use anyhow::{Context, Result, ensure};

use super::analyze::{self, Dialect};
use super::arguments::Arguments;
use super::clock::Clock;
use super::output::Reply;
use super::session::Session;
use super::{player, raw, rules, status};

type Handler = fn(&mut Session, &mut Arguments) -> Result<String>;
/// One that writes lines while it works.
type Analyzer = fn(&mut Session, &mut Arguments, &mut Reply, Dialect) -> Result<String>;

const COMMANDS: &[(&str, Handler)] = &[
    ("protocol_version", |_, _| Ok("2".into())),
    ("name", |_, _| Ok("Agehama".into())),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").into())),
    ("known_command", |_, args| {
        args.last::<String>("a command").map(|name| names().any(|known| known == name).to_string())
    }),
    ("list_commands", |_, _| Ok(names().collect::<Vec<_>>().join("\n"))),
    ("quit", |_, _| Ok(String::new())),
    // The position
    ("boardsize", board_size),
    ("clear_board", |session, _| session.set_size(session.game.board().size()).map(done)),
    ("komi", komi),
    ("get_komi", |session, _| Ok(session.game.komi().to_string())),
    ("fixed_handicap", |session, args| session.place_handicap(args.last("a number")?, fixed_handicap)),
    ("place_free_handicap", |session, args| session.place_handicap(args.last("a number")?, free_handicap)),
    ("set_free_handicap", |session, args| session.set_free_handicap(args).map(done)),
    ("set_position", |session, args| session.set_position(args).map(done)),
    ("play", |session, args| session.play(args.player()?, args.last("a vertex or pass")?).map(done)),
    ("undo", |session, _| session.undo().map(done)),
    ("loadsgf", |session, args| session.load(args).map(done)),
    ("printsgf", |session, args| session.print(&args.rest())),
    ("showboard", |session, _| Ok(status::diagram(session))),
    // The count
    ("final_score", |session, _| Ok(session.count().outcome().to_string())),
    ("final_status_list", |session, args| status::list(session, &args.last::<String>("a status")?)),
    // The network
    ("genmove", |session, args| player::generate(session, args, false)),
    ("kgs-genmove_cleanup", |session, args| player::generate(session, args, true)),
    ("reg_genmove", player::suggest),
    ("kata-raw-nn", raw::evaluate),
    ("clear_cache", |session, _| {
        session.forget();
        Ok(String::new())
    }),
    // Any line stops an analysis; this one does nothing else.
    ("stop", |_, _| Ok(String::new())),
    // Rules
    ("kgs-rules", |session, args| {
        rules::for_kgs(&args.rest()).map(|new| session.game.set_rules(new)).map(done)
    }),
    ("kata-set-rules", |session, args| {
        rules::read(&args.rest()).map(|new| session.game.set_rules(new)).map(done)
    }),
    ("kata-get-rules", |session, _| rules::write(session.game.rules())),
    // Time
    ("time_settings", |session, args| Clock::from_gtp(args).map(|new| session.clock = new).map(done)),
    ("kgs-time_settings", |session, args| Clock::from_kgs(args).map(|new| session.clock = new).map(done)),
    ("kata-time_settings", |session, args| Clock::from_kata(args).map(|new| session.clock = new).map(done)),
    ("kata-list_time_settings", |_, _| Ok("none absolute byoyomi canadian fischer fischer-capped".into())),
    ("time_left", |session, args| session.clock.set_left(args).map(done)),
];

const ANALYZERS: &[(&str, Analyzer, Dialect)] = &[
    ("lz-analyze", analyze::ponder, Dialect::LeelaZero),
    ("kata-analyze", analyze::ponder, Dialect::KataGo),
    ("lz-genmove_analyze", analyze::play, Dialect::LeelaZero),
    ("kata-genmove_analyze", analyze::play, Dialect::KataGo),
];

pub(super) fn run(
    session: &mut Session,
    name: &str,
    arguments: &[&str],
    reply: &mut Reply,
) -> Result<String> {
    if let Some(&(_, analyzer, dialect)) = ANALYZERS.iter().find(|entry| entry.0 == name) {
        return analyzer(session, &mut Arguments(arguments), reply, dialect);
    }
    let (_, handler) = COMMANDS.iter().find(|entry| entry.0 == name).context("unknown command")?;
    handler(session, &mut Arguments(arguments))
}

fn names() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(|entry| entry.0).chain(ANALYZERS.iter().map(|entry| entry.0))
}

/// The answer of a command that has nothing to say.
fn done((): ()) -> String {
    String::new()
}

/// KataGo takes a width and a height, parted by a space or a colon.
fn board_size(session: &mut Session, args: &mut Arguments) -> Result<String> {
    let text = args.rest().replace(':', " ");
    let words: Vec<_> = text.split_whitespace().collect();
    let mut sides = Arguments(&words);
    let width: usize = sides.parse("a size")?;
    ensure!(sides.is_empty() || sides.last::<usize>("a size")? == width, "unacceptable size");
    session.set_size(width).map(done)
}

/// The protocol lets no komi fail. Any fraction only breaks ties, as a half does, and a million points decide
/// a game as surely as more would.
fn komi(session: &mut Session, args: &mut Arguments) -> Result<String> {
    let points =
        args.read("a number", |word| word.parse::<f64>().ok().filter(|points| points.is_finite()))?;
    args.end()?;
    let points = points.clamp(-1e6, 1e6);
    session.game.set_komi(Score::from_half_points((points.floor() + points.ceil()) as i32));
    Ok(String::new())
}
