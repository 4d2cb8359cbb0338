//! Finds the moves of a game that lost most.

use std::cmp::Reverse;
use std::sync::Arc;

use agehama_core::board::Player;
use agehama_core::game::Move;
use agehama_core::neural::Network;
use agehama_core::search::{Limits, Search};
use agehama_core::sgf::Cursor;
use serde::{Deserialize, Serialize};

use super::replay::Intent;
use crate::jobs::{Fault, Means, Task, Watch, search_options};
use crate::shelf::Saved;
use crate::world::Teacher;

/// Every position gets a glance, and those around the worst moves a closer look.
const GLANCE: u32 = 12;
const LOOK: u32 = 120;
const SUSPECTS: usize = 8;
const MOST_MISTAKES: usize = 5;
/// A smaller loss is within the network's own error.
const LEAST_POINTS: f32 = 2.0;

#[derive(Serialize, Deserialize)]
pub(crate) struct Review {
    /// Black's lead at the start and after each move, in tenths of a point.
    pub(super) leads: Vec<i32>,
    /// In the order of the game.
    pub(super) mistakes: Vec<Mistake>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Mistake {
    /// The move's number, from 1.
    pub(super) number: usize,
    pub(super) played: Move,
    pub(super) better: Move,
    pub(super) points_lost: u32,
}

/// What a search makes of the position after a move.
struct Finding {
    last: Option<(Player, Move)>,
    black_lead: f32,
    best: Move,
}

#[derive(PartialEq)]
pub(super) struct Reviewing(pub(super) Means<Arc<Saved>>, pub(super) Means<Teacher>);

impl Task for Reviewing {
    type Intent = Intent;

    fn run(&self, watch: &Watch<Intent>) -> Result<Intent, Fault> {
        let Self(Means(saved), Means(teacher)) = self;
        teacher.ask(watch, Intent::StandIn, |network| review(saved, network, watch))
    }

    fn failed(&self, cause: String) -> Intent {
        Intent::ReviewFailed(cause)
    }
}

fn review(saved: &Saved, network: Arc<Network>, watch: &Watch<Intent>) -> Result<Intent, Fault> {
    let mut search = Search::new(network, &search_options(0));
    let mut cursor = Cursor::new(saved.record.clone())?;
    let budget = (saved.length() + 1) * GLANCE as usize + 2 * SUSPECTS * LOOK as usize;
    let mut spent = 0;
    let mut study = |moves: usize, visits: u32| -> Result<Finding, Fault> {
        if watch.cancel().is_cancelled() {
            return Err("cancelled".into());
        }
        cursor.seek(moves).ok();
        let analysis = search.run(cursor.game(), &Limits::visits(visits), watch.cancel())?;
        spent += visits as usize;
        watch.report(spent, budget);
        let last = cursor.game().moves().next_back();
        Ok(Finding { last, black_lead: analysis.player.sign() * analysis.lead, best: analysis.best })
    };
    let mut findings =
        (0..=saved.length()).map(|moves| study(moves, GLANCE)).collect::<Result<Vec<_>, _>>()?;
    watch.post(Intent::Glanced(Review { leads: tenths(&findings), mistakes: Vec::new() }));

    // Against the computer, only the player's own moves are of interest.
    let is_own =
        |&number: &usize| findings[number].last.is_some_and(|(player, _)| saved.rank(player).is_none());
    let mut suspects: Vec<_> = (1..findings.len()).filter(is_own).collect();
    suspects.retain(|&number| loss(&findings, number) >= LEAST_POINTS / 2.0);
    suspects.sort_by(|&one, &other| loss(&findings, other).total_cmp(&loss(&findings, one)));
    let mut mistakes = Vec::new();
    for number in suspects.into_iter().take(SUSPECTS) {
        findings[number - 1] = study(number - 1, LOOK)?;
        findings[number] = study(number, LOOK)?;
        let better = findings[number - 1].best;
        let lost = loss(&findings, number);
        if let Some((_, played)) =
            findings[number].last.filter(|&(_, played)| lost >= LEAST_POINTS && played != better)
        {
            mistakes.push(Mistake { number, played, better, points_lost: lost.round() as u32 });
        }
    }
    mistakes.sort_by_key(|mistake| Reverse(mistake.points_lost));
    mistakes.truncate(MOST_MISTAKES);
    mistakes.sort_by_key(|mistake| mistake.number);
    Ok(Intent::Reviewed(Review { leads: tenths(&findings), mistakes }))
}

/// What the move with this number cost its player.
fn loss(findings: &[Finding], number: usize) -> f32 {
    let sign = findings[number].last.map_or(0.0, |(player, _)| player.sign());
    sign * (findings[number - 1].black_lead - findings[number].black_lead)
}

fn tenths(findings: &[Finding]) -> Vec<i32> {
    findings.iter().map(|finding| (finding.black_lead * 10.0).round() as i32).collect()
}
