//! Measuring the set that is built in.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use agehama_core::Cancel;
use agehama_core::board::{Board, Player, Symmetry};
use agehama_core::game::{Game, RuleSet, Setup};
use agehama_core::neural::{Evaluator, Network};
use agehama_core::opponent::Rank;
use agehama_core::problem::{ProblemRating, Solver, problems};
use anyhow::Result;

use crate::grade::{opponent, solves};
use crate::select::agreement;

const EVALUATIONS: usize = 8;

pub(crate) fn run(network: Arc<Network>, sample: usize) -> Result<()> {
    let mut solver = Solver::new(network);
    let mut chosen = problems().to_vec();
    // An id is a hash.
    chosen.sort_by_key(|problem| problem.id);
    chosen.truncate(sample);
    let mut agreed = 0;
    for problem in &chosen {
        // A short search is enough for most.
        if agreement(&mut solver, problem, EVALUATIONS)?.is_some()
            || agreement(&mut solver, problem, 8 * EVALUATIONS)?.is_some()
        {
            agreed += 1;
        } else {
            println!("{problem}");
        }
    }
    println!("agreed on {agreed} of {}", chosen.len());
    Ok(())
}

pub(crate) fn practise(network: &Arc<Network>, rank: Rank, count: usize) -> Result<()> {
    let mut rating = ProblemRating::default();
    let mut tried = HashSet::new();
    let mut results = Vec::new();
    for seed in 100..100 + count as u64 {
        let Some(problem) =
            rating.choose(problems().iter().filter(|problem| !tried.contains(&problem.id)), seed)
        else {
            break;
        };
        let shown = problem.turned(Symmetry::ALL[seed as usize % 8], Player::BOTH[seed as usize / 8 % 2]);
        let is_solved = solves(&mut opponent(network, rank, seed)?, &shown)?;
        rating.record(problem.grade, is_solved);
        tried.insert(problem.id);
        results.push(is_solved);
    }
    let settled = &results[results.len() / 4..];
    let solved = settled.iter().filter(|&&is_solved| is_solved).count();
    println!(
        "{rank} solved {solved} of its last {} problems, and is rated {}",
        settled.len(),
        Rank::nearest(rating.steps().into())
    );
    time_replies(network)
}

fn time_replies(network: &Arc<Network>) -> Result<()> {
    let mut times: Vec<Duration> = Vec::new();
    for problem in problems() {
        for at in
            problem.game().legal_points(problem.player) & problem.focus().spread(problem.board.points(), 1)
        {
            let mut game = problem.game();
            game.play(at.into())?;
            let start = Instant::now();
            problem.reply(&game, &mut problem.reader(&Cancel::new()))?;
            times.push(start.elapsed());
        }
    }
    times.sort();
    let (mut evaluator, game) =
        (Evaluator::new(network.clone()), Game::new(Setup::new(Board::new(19)?, RuleSet::Japanese))?);
    let start = Instant::now();
    (0..50).try_for_each(|_| evaluator.evaluate(&game, Symmetry::default()).map(drop))?;
    let [median, slowest] = [times.len() / 2, times.len() - 1].map(|place| times[place]);
    println!(
        "{} replies: median {median:.1?}, slowest {slowest:.1?}; 50 evaluations on 19×19: {:.1?}",
        times.len(),
        start.elapsed()
    );
    Ok(())
}
