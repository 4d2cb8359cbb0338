//! Prints the milliseconds of one search from Rust, for the Kotlin benchmark to compare with.   search NETWORK VISITS

use std::env;
use std::error::Error;
use std::time::Instant;

use agehama_core::Cancel;
use agehama_core::board::Board;
use agehama_core::game::{Game, RuleSet, Setup};
use agehama_core::neural::{LoadOptions, Network};
use agehama_core::search::{Limits, Search, SearchOptions};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, network, visits] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("expected a network and a number of visits".into());
    };
    let network = Network::from_path(network, &LoadOptions::default())?;
    let game = Game::new(Setup::new(Board::new(19)?, RuleSet::Japanese))?;
    let mut search = Search::new(network.into(), &SearchOptions::default());
    let mut limits = Limits::default();
    limits.visits = Some(visits.parse()?);
    let start = Instant::now();
    search.run(&game, &limits, &Cancel::new())?;
    println!("{}", start.elapsed().as_secs_f64() * 1000.0);
    Ok(())
}
