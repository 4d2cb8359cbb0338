//! Writes the positions from which `agehama_distil mend` teaches a network the small boards.

mod atlas;
mod sample;
mod surveyed;

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::sync::Arc;

use agehama_core::board::Board;
use agehama_core::neural::{Evaluator, LoadOptions, Network};
use agehama_games::{Answer, Random, Table};
use anyhow::{Context, Result, ensure};
use clap::Parser;
use rand::{RngExt, SeedableRng};

use crate::atlas::{Atlas, LARGEST_SIZE};
use crate::sample::Sample;

#[derive(Parser)]
#[command(about)]
struct Arguments {
    network: PathBuf,
    /// Where the file goes. Its name tells the size, the kind of label and the seed.
    folder: PathBuf,
    #[arg(long)]
    size: usize,
    #[arg(long)]
    positions: usize,
    /// Correct the labels by so many searched games. Without it they are the network's own, which keeps it as it is.
    #[arg(long)]
    descents: Option<u32>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<()> {
    let Arguments { network, folder, size, positions, descents, seed } = Arguments::parse();
    let loaded = Network::from_path(&network, &LoadOptions::default());
    let network = Arc::new(loaded.with_context(|| network.display().to_string())?);
    let empty = Board::new(size)?;
    let mut random = Random::seed_from_u64(seed << 8 | size as u64);
    let samples = match descents {
        Some(descents) => {
            ensure!(size <= LARGEST_SIZE, "only boards of up to {LARGEST_SIZE} lines can be surveyed");
            let mut atlas = Atlas::new(network.clone(), empty);
            for _ in 0..descents {
                atlas.descend(&mut random)?;
            }
            println!("{atlas}");
            surveyed::samples(&atlas, &mut Evaluator::new(network), positions, &mut random)?
        }
        None => kept(empty, &mut Evaluator::new(network), positions, &mut random)?,
    };
    let kind = if descents.is_some() { "surveyed" } else { "kept" };
    let path = folder.join(format!("{size}-{kind}-{seed}.bin"));
    let mut file = BufWriter::new(File::create(&path).with_context(|| path.display().to_string())?);
    samples.iter().try_for_each(|sample| sample.write(&mut file))?;
    Ok(file.flush()?)
}

/// The network's own view of positions from its games.
fn kept(empty: Board, evaluator: &mut Evaluator, count: usize, random: &mut Random) -> Result<Vec<Sample>> {
    let mut table = Table::new(empty, Random::seed_from_u64(random.random()));
    let label = |_| {
        let sample = Sample::of(&table.shown(), evaluator)?;
        let values = [&sample.policy[..], &sample.ownership, &[sample.lead]].concat();
        table.advance(Answer { size: empty.size(), values: &values });
        Ok(sample)
    };
    (0..count).map(label).collect()
}
