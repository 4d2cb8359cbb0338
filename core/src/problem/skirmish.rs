//! A search with a network that stays inside an area, and counts only what is won there.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::ground::Ground;
use crate::Cancel;
use crate::board::{Point, Symmetry, mix};
use crate::game::{Game, Move, Setup};
use crate::neural::{EvaluationError, Evaluator};
use crate::reading::Position;
use crate::score::Ownership;

/// In stones: the worth of exploring, what an untried move is taken to lose, and the loss at which a move counts for little.
const CURIOSITY: f32 = 16.0;
const DOUBT: f32 = 1.5;
const REFUTED: f32 = 3.0;
/// The powers to which the policy is raised, for the first move and for later ones. A problem's answer is often one that it overlooks.
const FLATTENING: [f32; 2] = [0.3, 0.6];
/// The least and the most policy of playing elsewhere.
const PASS: [f32; 2] = [0.02, 0.15];

/// Positions that are reached in different orders are one node.
pub(super) struct Skirmish {
    /// The rules and the komi of every position.
    setup: Setup,
    ground: Ground,
    nodes: Vec<Node>,
    index: FxHashMap<u64, usize>,
}

struct Node {
    position: Position,
    /// A ko that the side to move may retake, since it has had a threat answered.
    open_ko: Option<Point>,
    ownership: Ownership,
    /// The value of the ground to Black, at first sight and after the search so far.
    first_sight: f32,
    value: f32,
    visits: u32,
    edges: Vec<Edge>,
}

#[derive(Clone, Copy)]
struct Edge {
    played: Move,
    prior: f32,
    visits: u32,
    /// The second is for a move that takes a ko, if the other side has a threat. That is so half of the time.
    children: [Option<usize>; 2],
}

/// What the search expects after a first move.
pub(super) struct Future<'a> {
    /// It begins with that move, and ends before a pass.
    pub(super) line: Vec<Point>,
    /// At the end of the line.
    pub(super) ownership: &'a Ownership,
    pub(super) has_ko: bool,
}

impl Skirmish {
    pub(super) fn new(
        evaluator: &mut Evaluator,
        game: &Game,
        ko: Option<Point>,
        ground: Ground,
    ) -> Result<Self, EvaluationError> {
        let mut skirmish =
            Self { setup: game.position(), ground, nodes: Vec::new(), index: FxHashMap::default() };
        skirmish.add(evaluator, game, Position { ko, ..Position::of(game) }, None)?;
        Ok(skirmish)
    }

    /// Evaluates so many more positions, all of them after `first` if that is given.
    pub(super) fn grow(
        &mut self,
        evaluator: &mut Evaluator,
        positions: usize,
        first: Option<Move>,
        cancel: &Cancel,
    ) -> Result<(), EvaluationError> {
        let first = self.nodes[0].edges.iter().position(|edge| Some(edge.played) == first);
        let goal = self.nodes.len() + positions;
        // A small fight runs out of new positions.
        for _ in 0..4 * positions {
            if self.nodes.len() >= goal || cancel.is_cancelled() {
                break;
            }
            self.descend(evaluator, first)?;
        }
        Ok(())
    }

    /// The stones that were tried first, the best first.
    pub(super) fn moves(&self) -> Vec<Move> {
        self.tried().into_iter().map(|edge| edge.played).collect()
    }

    /// How many more visits the best of them has than the next.
    pub(super) fn lead_in_visits(&self) -> usize {
        let tried = self.tried();
        let visits = |place: usize| tried.get(place).map_or(0, |edge| edge.visits as usize);
        visits(0) - visits(1)
    }

    fn tried(&self) -> Vec<&Edge> {
        let mut edges: Vec<_> =
            self.nodes[0].edges.iter().filter(|edge| edge.played != Move::Pass && edge.visits > 0).collect();
        edges.sort_by_key(|edge| Reverse(edge.visits));
        edges
    }

    pub(super) fn future(&self, first: Move) -> Future<'_> {
        let mut node = &self.nodes[0];
        let mut edge = node.edges.iter().find(|edge| edge.played == first);
        let mut moves = Vec::new();
        let mut has_ko = false;
        while let Some(&Edge { played, children: [Some(child), threatened], .. }) =
            edge.filter(|_| moves.len() < 12)
        {
            moves.push(played);
            has_ko |= threatened.is_some();
            node = &self.nodes[child];
            // One visit says no more than the policy.
            edge = node.edges.iter().max_by_key(|edge| edge.visits).filter(|edge| edge.visits > 1);
        }
        Future {
            line: moves.iter().map_while(|played| played.point()).collect(),
            ownership: &node.ownership,
            has_ko,
        }
    }

    fn descend(
        &mut self,
        evaluator: &mut Evaluator,
        mut first: Option<usize>,
    ) -> Result<(), EvaluationError> {
        let mut path: Vec<(usize, usize)> = Vec::new();
        let mut at = 0;
        while let Some(choice) = first.take().or_else(|| self.select(at)) {
            path.push((at, choice));
            let (child, is_new) = self.follow(evaluator, at, choice)?;
            if is_new || path.iter().any(|&(earlier, _)| earlier == child) {
                break;
            }
            at = child;
        }
        for (at, choice) in path.into_iter().rev() {
            self.nodes[at].edges[choice].visits += 1;
            self.nodes[at].visits += 1;
            self.nodes[at].value = self.backed_up(&self.nodes[at]);
        }
        Ok(())
    }

    /// The node that an edge leads to on this visit, and whether it had to be evaluated.
    fn follow(
        &mut self,
        evaluator: &mut Evaluator,
        at: usize,
        choice: usize,
    ) -> Result<(usize, bool), EvaluationError> {
        let Node { position, open_ko, .. } = self.nodes[at];
        let Edge { played, visits, children, .. } = self.nodes[at].edges[choice];
        let mut next = position.after(played).unwrap_or_else(|| position.passed());
        let has_threat = next.ko.is_some() && played.point() != open_ko && visits % 2 == 1;
        if let Some(child) = children[usize::from(has_threat)] {
            return Ok((child, false));
        }
        let key = mix(next.key(), has_threat.into());
        let known = self.index.get(&key).copied();
        let child = known.unwrap_or(self.nodes.len());
        if known.is_none() {
            let open_ko = next.ko.take_if(|_| has_threat);
            // The network is shown the last move, which tells it of a ko too.
            let game = match played {
                Move::Play(_) if !has_threat => self.game(position, Some(played)),
                _ => self.game(next, None),
            };
            self.add(evaluator, &game, next, open_ko)?;
            self.index.insert(key, child);
        }
        self.nodes[at].edges[choice].children[usize::from(has_threat)] = Some(child);
        Ok((child, known.is_none()))
    }

    fn game(&self, position: Position, played: Option<Move>) -> Game {
        let mut game = Game::from_checked(Setup {
            board: position.board,
            to_move: position.to_move,
            ..self.setup.clone()
        });
        played.map(|played| game.play(played));
        game
    }

    fn add(
        &mut self,
        evaluator: &mut Evaluator,
        game: &Game,
        position: Position,
        open_ko: Option<Point>,
    ) -> Result<(), EvaluationError> {
        let evaluation =
            evaluator.evaluate(game, Symmetry::ALL[position.key() as usize % Symmetry::ALL.len()])?;
        let weighed = |(played, prior): (Move, f32)| {
            let interest = self.ground.interest(played.point()?)?;
            position.after(played).map(|_| (played, interest * prior))
        };
        let inside: Vec<_> = evaluation.moves().filter_map(weighed).collect();
        let elsewhere = 1.0 - inside.iter().map(|(_, prior)| prior).sum::<f32>();
        let power = FLATTENING[usize::from(!self.nodes.is_empty())];
        let sum = inside.iter().map(|(_, prior)| prior.powf(power)).sum::<f32>().max(f32::MIN_POSITIVE);
        let priors = inside.iter().map(|&(played, prior)| (played, prior.powf(power) / sum));
        let priors = priors.chain([(Move::Pass, elsewhere.clamp(PASS[0], PASS[1]))]);
        let edges =
            priors.map(|(played, prior)| Edge { played, prior, visits: 0, children: [None; 2] }).collect();
        let ownership = evaluation.into_ownership();
        let first_sight = self.ground.value(&ownership);
        self.nodes.push(Node {
            position,
            open_ko,
            ownership,
            first_sight,
            value: first_sight,
            visits: 1,
            edges,
        });
        Ok(())
    }

    fn value(&self, edge: &Edge) -> Option<f32> {
        match edge.children.map(|child| child.map(|child| self.nodes[child].value)) {
            [Some(one), Some(other)] => Some(one.midpoint(other)),
            [one, _] => one,
        }
    }

    /// The mean of the moves by their visits, in which one that is worse than that counts for less.
    fn backed_up(&self, node: &Node) -> f32 {
        let sign = node.position.to_move.sign();
        let moves = || node.edges.iter().filter_map(|edge| Some((edge.visits as f32, self.value(edge)?)));
        let tried = || moves().chain([(1.0, node.first_sight)]);
        let mean = tried().map(|(visits, value)| visits * value).sum::<f32>() / node.visits as f32;
        let weight = |visits: f32, value: f32| visits * (sign * (value - mean) / REFUTED).min(0.0).exp();
        let sum: f32 = tried().map(|(visits, value)| weight(visits, value) * value).sum();
        sum / tried().map(|(visits, value)| weight(visits, value)).sum::<f32>()
    }

    fn select(&self, at: usize) -> Option<usize> {
        let node = &self.nodes[at];
        let sign = node.position.to_move.sign();
        let curiosity = CURIOSITY * (node.visits as f32).sqrt();
        let tried: f32 = node.edges.iter().filter(|edge| edge.visits > 0).map(|edge| edge.prior).sum();
        let untried = sign * node.value - DOUBT * tried.sqrt();
        let urgency = |edge: &Edge| {
            self.value(edge).map_or(untried, |value| sign * value)
                + curiosity * edge.prior / (1 + edge.visits) as f32
        };
        let urgencies = node.edges.iter().map(urgency).enumerate();
        urgencies.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(choice, _)| choice)
    }
}
