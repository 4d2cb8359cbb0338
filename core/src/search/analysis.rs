use super::finish;
use super::shared::Shared;
use super::tree::Edge;
use super::value::Stats;
use crate::board::Player;
use crate::game::Move;
use crate::score::Ownership;

/// What a search has found. Win rates and leads are those of the side to move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The side to move.
    pub player: Player,
    /// The move to play: the first candidate, unless it is time to pass or something must be done before that.
    pub best: Move,
    /// The moves that were tried, best first.
    pub candidates: Vec<Candidate>,
    /// How many positions the search has looked at.
    pub visits: u32,
    /// The chance to win, from 0 to 1. A tie or no result counts half.
    pub win_rate: f32,
    /// The lead in points.
    pub lead: f32,
    /// The standard deviation of the final margin.
    pub score_stdev: f32,
    /// The mean over the positions that this run evaluated.
    pub ownership: Ownership,
}

/// A move that a search has tried. The figures are those of the side that plays it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// The move.
    pub played: Move,
    /// How many positions after it were looked at.
    pub visits: u32,
    /// How likely the network alone is to choose it.
    pub prior: f32,
    /// The chance to win after it.
    pub win_rate: f32,
    /// A win rate that it very probably reaches, which is lower the fewer visits it had.
    pub win_rate_bound: f32,
    /// The lead after it.
    pub lead: f32,
    /// The standard deviation of the final margin after it.
    pub score_stdev: f32,
    /// What the search maximises: from -1 for a loss to 1 for a win, and up to 0.4 either way for points.
    /// A search [for points](super::Limits::for_points) has a share of the lead here.
    pub utility: f32,
    /// The expected line of play, beginning with this move.
    pub variation: Vec<Move>,
}

impl Analysis {
    pub(super) fn of(shared: &Shared) -> Self {
        let player = shared.game.to_move();
        let state = shared.lock();
        let win_rate = |stats: &Stats| (1.0 + player.sign() * stats.mean().win) / 2.0;
        let candidate = |edge: &Edge| {
            let child = edge.visited()?;
            let value = child.stats.mean();
            Some(Candidate {
                played: edge.played,
                visits: child.stats.visits,
                prior: edge.prior,
                win_rate: win_rate(&child.stats),
                win_rate_bound: win_rate(&child.stats) - child.stats.doubt() / 2.0,
                lead: player.sign() * value.lead,
                score_stdev: value.score_stdev,
                utility: shared.utility.of(player, value),
                variation: [edge.played].into_iter().chain(child.main_line()).collect(),
            })
        };
        let mut candidates: Vec<_> = state.root.edges.iter().filter_map(candidate).collect();
        rank(&mut candidates);
        let moves: Vec<Move> = state.root.edges.iter().map(|edge| edge.played).collect();
        let stats = state.root.stats;
        let mut analysis = Self {
            player,
            best: candidates.first().map_or(moves[0], |candidate| candidate.played),
            candidates,
            visits: stats.visits,
            win_rate: win_rate(&stats),
            lead: player.sign() * stats.mean().lead,
            score_stdev: stats.mean().score_stdev,
            ownership: state.ownership.of(shared.game.board()),
        };
        drop(state);
        let may_pass = moves.contains(&Move::Pass) && !shared.limits.must_capture(shared.game);
        if may_pass && finish::is_content(shared.game, &analysis) {
            analysis.best = Move::Pass;
        }
        analysis
    }
}

/// Most visited first; but a move that was found late leads once it is surely the best.
fn rank(candidates: &mut [Candidate]) {
    candidates.sort_by_key(|candidate| std::cmp::Reverse(candidate.visits));
    let enough = candidates.first().map_or(0, |most| (most.visits / 6).max(4));
    let assured =
        |candidate: &Candidate| candidate.utility - 2.0 * (candidate.win_rate - candidate.win_rate_bound);
    let contenders = candidates.iter().take_while(|candidate| candidate.visits >= enough).enumerate();
    if let Some((best, _)) = contenders.max_by(|(_, one), (_, other)| assured(one).total_cmp(&assured(other)))
    {
        candidates[..=best].rotate_right(1);
    }
}
