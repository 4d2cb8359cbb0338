//! `agehama bench`: how fast this machine runs a network.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use agehama_core::Cancel;
use agehama_core::board::{Board, Symmetry};
use agehama_core::game::{Game, Move, RuleSet, Setup};
use agehama_core::neural::{Evaluator, Kernel};
use agehama_core::search::{Limits, Search};
use anyhow::Result;

use crate::network::{MIB, NetworkOptions};
use crate::text::{plural, printable, seconds};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The board sizes to measure
    #[arg(long, value_name = "N,N", value_delimiter = ',', default_value = "9,13,19")]
    sizes: Vec<usize>,
    /// How long each measurement takes
    #[arg(long, value_name = "S", default_value = "1", value_parser = seconds)]
    seconds: Duration,
    #[command(flatten)]
    network: NetworkOptions,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let boards = options.sizes.iter().map(|&size| Board::new(size)).collect::<Result<Vec<_>, _>>()?;
    let start = Instant::now();
    let network = options.network.named_or_embedded()?;
    let loading = start.elapsed().as_secs_f64();
    let mut out = io::stdout().lock();
    let name = printable(network.name());
    let blocks = network.blocks();
    let channels = network.channels();
    let kernels: Vec<_> = Kernel::available().iter().map(ToString::to_string).collect();
    let search_options = options.network.search();
    writeln!(
        out,
        "{name}: {} of {channels} channels, version {}",
        plural(blocks, "block"),
        network.version()
    )?;
    writeln!(out, "Loaded in {loading:.2} s; takes {:.1} MiB", network.memory_bytes() as f64 / MIB as f64)?;
    writeln!(out, "Kernel {} (of {})\n", network.kernel(), kernels.join(", "))?;
    writeln!(
        out,
        "{:8}{:<42}Search, {}",
        "",
        "Evaluation, 1 thread",
        plural(search_options.threads, "thread")
    )?;
    writeln!(out, "{:8}{:<10}{:<12}{:<20}visits/s", "Board", "ms", "per second", "G multiply-adds/s")?;
    for board in boards {
        let (rate, game) = evaluations_per_second(Evaluator::new(network.clone()), board, options.seconds)?;
        let arithmetic = rate * network.multiply_adds(board.size()).executed() as f64 / 1e9;
        let mut search = Search::new(network.clone(), &search_options);
        let start = Instant::now();
        let visits = search.run(&game, &Limits::time(options.seconds), &Cancel::new())?.visits;
        let size = format!("{0}×{0}", board.size());
        let visits = f64::from(visits) / start.elapsed().as_secs_f64();
        writeln!(out, "{size:8}{:<10.3}{rate:<12.0}{arithmetic:<20.1}{visits:.0}", 1e3 / rate)?;
    }
    Ok(())
}

/// Lets the network play itself, so that the positions are real ones. Also returns one from the opening.
fn evaluations_per_second(mut evaluator: Evaluator, board: Board, time: Duration) -> Result<(f64, Game)> {
    let empty = Game::new(Setup::new(board, RuleSet::Chinese))?;
    let mut game = empty.clone();
    let mut opening = empty.clone();
    let start = Instant::now();
    let mut evaluations = 0;
    while evaluations == 0 || start.elapsed() < time {
        let evaluation = evaluator.evaluate(&game, Symmetry::ALL[evaluations % Symmetry::ALL.len()])?;
        evaluations += 1;
        match evaluation.moves().max_by(|one, other| one.1.total_cmp(&other.1)) {
            Some((played @ Move::Play(_), _)) if game.move_count() < board.points().len() => {
                game.play(played)?;
            }
            _ => game = empty.clone(),
        }
        if evaluations <= board.size() {
            opening = game.clone();
        }
    }
    Ok((evaluations as f64 / start.elapsed().as_secs_f64(), opening))
}
