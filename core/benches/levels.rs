//! Measures the levels by playing games, which the built-in judge counts.
//!
//! `cargo bench -p agehama-core --bench levels -- [costs] [novice] [manners] [GAMES]`, or
//! `-- endings GAMES` to print the last positions of games between low levels as JSON lines.

use std::error::Error;
use std::time::{Duration, Instant};

use agehama_core::Cancel;
use agehama_core::board::{Board, Player, Point};
use agehama_core::game::{Game, Move, Outcome, RuleSet, Score, Setup, Status};
use agehama_core::judge::BuiltinJudge;
use agehama_core::neural::embedded_network;
use agehama_core::opponent::{Decision, Level, Opponent, Rank};
use agehama_core::score::{Counting, Warning};
use agehama_core::search::SearchOptions;
use agehama_core::sgf::Record;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Clone, Copy, Debug)]
enum Kind {
    Rank(Rank),
    /// Captures, escapes from atari, and otherwise plays near stones; it fills no eye.
    Novice,
}

struct Played {
    game: Game,
    outcome: Option<Outcome>,
    open_border: bool,
    /// Of each move up to level 5.
    times: Vec<Duration>,
}

fn main() -> Result<()> {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let games = words.iter().find_map(|word| word.parse().ok()).unwrap_or(100);
    let wanted = |part: &str| {
        words.iter().all(|word| word.parse::<u64>().is_ok()) || words.iter().any(|word| word == part)
    };
    if words.iter().any(|word| word == "endings") {
        return endings(games);
    }
    if wanted("costs") {
        costs(games)?;
    }
    if wanted("novice") {
        for (size, handicap) in [(5, 5), (9, 9)] {
            let setup = setup(size, RuleSet::StoneCounting)?.with_fixed_handicap(handicap)?;
            let wins = wins([Kind::Novice, Kind::Rank(Rank::WEAKEST)], &setup, games)?;
            println!("{size}×{size}, the novice with {handicap} stones against 25k: {wins} of {games}");
        }
    }
    if wanted("manners") { manners(10 * games) } else { Ok(()) }
}

fn setup(size: usize, rules: RuleSet) -> Result<Setup> {
    Ok(Setup::new(Board::new(size)?, rules))
}

fn level(number: u8) -> Kind {
    Kind::Rank(Level::new(number).unwrap_or_default().rank())
}

/// Black's wins.
fn wins(pair: [Kind; 2], setup: &Setup, games: u64) -> Result<usize> {
    let mut wins = 0;
    for seed in 0..games {
        let outcome = play(pair, setup.clone(), seed)?.outcome;
        wins += usize::from(outcome.and_then(Outcome::winner) == Some(Player::Black));
    }
    Ok(wins)
}

/// Area rules cost most, since each dame is a chore. The judge's evaluations are included, and so is the final count.
fn costs(games: u64) -> Result<()> {
    let network = embedded_network()?;
    for size in [9, 13, 19] {
        for rank in [Rank::WEAKEST, Rank::kyu(12)?, Rank::kyu(1)?, Rank::STRONGEST] {
            let before = network.runs();
            let mut moves = 0;
            for seed in 0..games {
                let played = play([Kind::Rank(rank); 2], setup(size, RuleSet::Chinese)?, seed)?;
                moves += played.game.move_count();
            }
            let each = (network.runs() - before) as f64 / moves as f64;
            println!("{size}×{size}, {rank}: {each:.1} evaluations a move");
        }
    }
    Ok(())
}

fn manners(games: u64) -> Result<()> {
    let random = &mut Random::seed_from_u64(0);
    let mut unfinished = 0;
    let mut open = 0;
    let mut times = Vec::new();
    for seed in 0..games {
        let size = *[5, 5, 6, 7, 7, 8, 9, 9, 9, 9, 9, 9, 11, 13, 19].choose(random).ok_or("no size")?;
        // The top levels are slow on large boards.
        let kinds = [(); 2].map(|()| level(random.random_range(1..=if size <= 7 { 10 } else { 8 })));
        let mut setup = setup(size, *RuleSet::ALL.choose(random).ok_or("no rules")?)?;
        if random.random_ratio(1, 5) {
            setup = setup.with_fixed_handicap(random.random_range(2..=4))?;
            setup.komi = Score::from_half_points(1);
        }
        let played = play(kinds, setup, seed)?;
        unfinished += usize::from(played.outcome.is_none());
        open += usize::from(played.open_border);
        if played.outcome.is_none() || played.open_border {
            println!("{kinds:?}: {}", Record::from_game(&played.game));
        }
        times.extend(played.times);
    }
    times.sort();
    println!("{games} games with no illegal move: {unfinished} did not end, {open} had an open border");
    let nearly_all = times[times.len() * 999 / 1000];
    let slowest = times[times.len() - 1];
    println!("Levels 1 to 5: 99.9% of moves within {nearly_all:.1?}, the slowest {slowest:.1?}");
    Ok(())
}

fn endings(games: u64) -> Result<()> {
    for seed in 0..games {
        let kinds = [seed % 4, seed / 4 % 4].map(|number| level(number as u8 + 1));
        let game = play(kinds, setup(if seed % 41 == 0 { 13 } else { 9 }, RuleSet::Japanese)?, seed)?.game;
        let rows: Vec<_> = game.board().to_string().lines().map(String::from).collect();
        println!("{}", serde_json::json!({ "id": format!("ending-{seed}"), "board": rows }));
    }
    Ok(())
}

fn play(kinds: [Kind; 2], setup: Setup, seed: u64) -> Result<Played> {
    let network = embedded_network()?;
    let cancel = Cancel::new();
    let random = &mut Random::seed_from_u64(seed);
    let mut options = SearchOptions::default();
    options.seed = seed;
    options.memory = 4 << 20;
    let mut opponents = kinds.map(|kind| match kind {
        Kind::Rank(rank) => Opponent::ranked(network.clone(), rank, &options).ok(),
        Kind::Novice => None,
    });
    let mut game = Game::new(setup)?;
    let mut times = Vec::new();
    let quickest = Level::new(5)?.rank();
    while game.status() == Status::Playing && game.move_count() < 6 * game.board().points().len() {
        let side = usize::from(game.to_move() == Player::White);
        let start = Instant::now();
        let decision = match &mut opponents[side] {
            Some(opponent) => opponent.decide(&game, &cancel)?,
            None => Decision::Move(novice(&game, random).map_or(Move::Pass, Move::Play)),
        };
        times.extend(matches!(kinds[side], Kind::Rank(rank) if rank <= quickest).then(|| start.elapsed()));
        match decision {
            Decision::Move(played) => game.play(played).map(drop)?,
            Decision::Resign => game.resign(game.to_move()),
        }
    }
    let (outcome, open_border) = match game.status() {
        Status::Decided(outcome) => (Some(outcome), false),
        Status::Passed => {
            let mut counting = Counting::new(&game);
            counting.propose(BuiltinJudge::new(embedded_network()?).ask(&game, &cancel));
            (Some(counting.outcome()), counting.warnings().iter().any(Warning::is_about_open_space))
        }
        _ => (None, false),
    };
    Ok(Played { game, outcome, open_border, times })
}

fn novice(game: &Game, random: &mut Random) -> Option<Point> {
    let board = game.board();
    let player = game.to_move();
    let is_no_eye = |&point: &Point| {
        (board.points() - board.stones(player)).iter().any(|other| point.distance(other) == 1)
    };
    let legal = game.legal_points(player);
    let open = || legal.iter().filter(is_no_eye);
    let mut last_liberty_of = |side: Player| {
        let liberties = board.stones(side).iter().map(|stone| board.liberties(stone));
        liberties
            .filter(|liberties| liberties.len() == 1)
            .flat_map(|liberties| liberties & legal)
            .choose(random)
    };
    last_liberty_of(player.opponent())
        .or_else(|| last_liberty_of(player))
        .or_else(|| {
            open()
                .filter(|&point| board.occupied().iter().any(|stone| point.distance(stone) <= 2))
                .choose(random)
        })
        .or_else(|| open().choose(random))
}
