//! The one dial behind the ranks, and the table that says where each rank is on it.

use super::{Level, Rank};
use crate::neural::Network;

/// `core/calibration` writes it. A line has a network's name, a board size, and the skill of each rank that the
/// network holds there, from 25 kyu up. The first network stands for any that is not listed.
const TABLE: &str = include_str!("skills.txt");

/// The [strongest rank](strongest_rank) of the embedded network, known without unpacking it.
pub const EMBEDDED_NETWORK_RANK: Rank = Level::STRONGEST.rank();

/// From 0, which overlooks nearly everything, to 10, which overlooks nothing. Each step above that doubles a search.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill(pub(super) f32);

/// How a move is chosen among those that good manners allow.
#[derive(Clone, Copy)]
pub(super) enum Style {
    /// At a glance, with a blindness from 0 to 1.
    Glance(f32),
    /// By a search of so many visits.
    Search(u32),
}

impl Style {
    pub(super) fn blindness(self) -> f32 {
        if let Self::Glance(blindness) = self { blindness } else { 0.0 }
    }
}

impl Skill {
    const SEES_ALL: f32 = 10.0;

    /// A rank that the network does not hold gets the strongest that it does.
    pub(super) fn of(rank: Rank, network: &Network, size: usize) -> Self {
        Self::among(rows(network.name()), rank, size)
    }

    /// With the standard network.
    pub(super) fn standard(rank: Rank, size: usize) -> Self {
        Self::among(rows(""), rank, size)
    }

    fn among(rows: impl Iterator<Item = Row>, rank: Rank, size: usize) -> Self {
        let nearest = rows.min_by_key(|row| row.size.abs_diff(size));
        let skills = nearest.into_iter().flat_map(Row::skills);
        Self(skills.take(usize::from(rank.steps()) + 1).last().unwrap_or_default())
    }

    pub(super) fn style(self) -> Style {
        // With two visits a search can only play the first move that it sees.
        match (self.0 - Self::SEES_ALL + 1.0).exp2().round() as u32 {
            visits @ 3.. => Style::Search(visits),
            _ => Style::Glance((1.0 - self.0 / Self::SEES_ALL).max(0.0)),
        }
    }
}

/// The strongest rank that a network holds on every board.
pub fn strongest_rank(network: &Network) -> Rank {
    let ranks = rows(network.name()).map(|row| row.skills().count()).min();
    Rank::nearest(ranks.unwrap_or_default() as f64 - 1.0)
}

#[derive(Clone, Copy)]
struct Row {
    network: &'static str,
    size: usize,
    skills: &'static str,
}

impl Row {
    fn read(line: &'static str) -> Option<Self> {
        let (network, rest) = line.split_once(' ')?;
        let (size, skills) = rest.split_once(' ')?;
        Some(Self { network, size: size.parse().ok()?, skills })
    }

    fn skills(self) -> impl Iterator<Item = f32> {
        self.skills.split_whitespace().map_while(|skill| skill.parse().ok())
    }
}

fn rows(network: &str) -> impl Iterator<Item = Row> {
    let all = || TABLE.lines().filter_map(Row::read);
    let listed = all().find(|row| row.network == network).or_else(|| all().next());
    all().filter(move |row| listed.is_some_and(|listed| listed.network == row.network))
}
