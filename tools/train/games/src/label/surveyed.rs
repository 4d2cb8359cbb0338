//! The atlas's positions under any rules and komi, with the network's view of each corrected by what was found.

use agehama_core::board::{Player, PointSet};
use agehama_core::game::{Game, Move, Score, Scoring, Status};
use agehama_core::neural::Evaluator;
use agehama_core::score::Counting;
use agehama_games::{Random, index, random_rules};
use anyhow::Result;
use rand::RngExt;
use rand::distr::weighted::WeightedIndex;
use rand::seq::IndexedRandom;

use crate::atlas::{Atlas, Place, Way};
use crate::sample::Sample;

/// The global feature that holds the komi for the side to move, in twenties, with all that the rules add to it.
const KOMI: usize = 5;
/// The points by which scores differ between rules for reasons that the atlas does not know.
const SLACK: f32 = 0.6;
/// The games whose endings make up the ownership.
const ENDINGS: usize = 4;

/// The more often a position was met, the surer its score and the likelier it is to be drawn.
pub(crate) fn samples(
    atlas: &Atlas,
    evaluator: &mut Evaluator,
    count: usize,
    random: &mut Random,
) -> Result<Vec<Sample>> {
    // After a pass, what is at stake depends on whether the rules lift dead stones.
    let places: Vec<_> = atlas.places().filter(|place| place.moves.last() != Some(&Move::Pass)).collect();
    let weights =
        WeightedIndex::new(places.iter().map(|place| (place.visits as f32 - 0.7).max(0.01).powf(0.85)))?;
    let mut samples = Vec::new();
    while samples.len() < count {
        let place = places[random.sample(&weights)];
        let mut game = Game::new(place.start.clone())?;
        place.moves.iter().try_for_each(|&played| game.play(played).map(drop))?;
        let mut sample = Sample::of(&varied(&game, place, random)?, evaluator)?;
        correct(&mut sample, atlas, &game, place, random)?;
        samples.push(sample);
    }
    Ok(samples)
}

/// With other rules, and a komi that is usual or nearly fair.
fn varied(game: &Game, place: &Place, random: &mut Random) -> Result<Game> {
    let mut varied = if random.random_bool(0.05) { Game::new(game.position())? } else { game.clone() };
    varied.set_rules(random_rules(random));
    let half_points = match random.random_range(0..10) {
        0..2 => random.random_range(0..=1),
        2..4 => random.random_range(12..=15),
        4..8 => (2.0 * place.score) as i32 + random.random_range(-8..=8),
        _ => (2.0 * place.score) as i32 + random.random_range(-40..=40),
    };
    varied.set_komi(Score::from_half_points(half_points));
    Ok(varied)
}

fn correct(
    sample: &mut Sample,
    atlas: &Atlas,
    game: &Game,
    place: &Place,
    random: &mut Random,
) -> Result<()> {
    let player = game.to_move();
    let mut owners = vec![0.0; sample.ownership.len()];
    let mut more_groups = 0.0;
    for _ in 0..ENDINGS {
        let areas = ending(atlas, game, random)?;
        for (area, share) in
            areas.into_iter().zip([1.0, -1.0].map(|sign| sign * player.sign() / ENDINGS as f32))
        {
            area.iter().for_each(|at| owners[index(game.board().size(), at)] += share);
            more_groups += share * area.components().count() as f32;
        }
    }
    let rules_cost = match sample.scoring {
        // The side to move plays one stone more than the other in every second game.
        Scoring::Territory => 0.5,
        Scoring::Stones => 2.0 * more_groups,
        _ => 0.0,
    };
    let lead = player.sign() * place.score + 20.0 * sample.overall[KOMI] - rules_cost;
    let lead = sample.lead.clamp(lead - SLACK, lead + SLACK);
    let doubt = 0.6 + 1.5 / (place.visits as f32).sqrt();
    sample.win = 1.0 / (1.0 + (-lead / doubt).exp());
    sample.loss = 1.0 - sample.win;
    (sample.lead, sample.score_mean) = (lead, lead);

    let black_share = |at| player.sign() * owners[index(game.board().size(), at)];
    let is_dead = |at| game.board().get(at).is_some_and(|side| side.sign() * black_share(at) < 0.0);
    let pass_is_alike = !game.board().occupied().iter().any(is_dead);
    let ways = atlas.ways(game);
    let best = ways.iter().map(|way| way.score).fold(f32::MIN, f32::max);
    for Way { played, score, .. } in ways.iter().filter(|way| pass_is_alike || way.played != Move::Pass) {
        let at = played.point().map_or(owners.len(), |at| index(game.board().size(), at));
        let loss = (best - score - SLACK).max(0.0);
        // A good move that the network never thought of must get a share to begin with.
        let least = if loss == 0.0 && played.point().is_some() && place.visits > 3 { 0.01 } else { 0.0 };
        sample.policy[at] = sample.policy[at].max(least) * (-loss.min(14.0) / doubt / 2.0).exp();
    }
    // A few endings say less than the network does where it is right already.
    let trust = if ways.is_empty() { 0.0 } else { 0.75 };
    sample.ownership.iter_mut().zip(owners).for_each(|(seen, found)| *seen += trust * (found - *seen));
    Ok(())
}

/// Black's and White's areas after good play from here.
fn ending(atlas: &Atlas, game: &Game, random: &mut Random) -> Result<[PointSet; 2]> {
    let mut game = game.clone();
    while game.status() == Status::Playing {
        if let Some(ownership) = atlas.place(&game).and_then(|place| place.settled.as_ref()) {
            let points = || game.board().points().iter();
            return Ok(
                Player::BOTH.map(|side| points().filter(|&at| ownership.toward(side, at) > 0.0).collect())
            );
        }
        let mut ways = atlas.ways(&game);
        ways.retain(|way| way.visits > 0);
        let best = ways.iter().map(|way| way.score).fold(f32::MIN, f32::max);
        let Ok(way) = ways.choose_weighted(random, |way| (2.0 * (way.score - best)).exp()) else { break };
        game.play(way.played)?;
    }
    let counting = Counting::new(&game);
    Ok(Player::BOTH.map(|side| game.board().stones(side) | counting.territory(side)))
}
