//! How promising a move looks. It decides how soon a fight is read out, and never the result.
//!
//! The weights are powers of two, for the defender and for the attacker. They were fitted by logistic regression to the
//! winning moves in 2,500 fights, which were made from our own problems by taking stones out.

use super::graph::{Bits, each, index, is_several};
use super::moves::Survey;
use super::{ATTACKER, DEFENDER, Enclosure, State};
use crate::reading::search::{Kind, Step};

/// For each way of keeping a tally, the weights of a move's wins and of its misses.
const TALLIES: [[[f32; 2]; 2]; 3] =
    [[[0.1, 0.1], [-3.7, -3.0]], [[1.5, 1.7], [-3.9, -4.7]], [[2.7, 3.5], [-2.3, -2.3]]];
/// The tallies overrate the two moves that won last.
const LATEST: [f32; 2] = [-2.0, -1.1];
/// A tally is halved at this sum, so that it follows the search.
const LONGEST_TALLY: u8 = 200;

/// Which moves have won so far in this fight.
#[derive(Debug)]
pub(super) struct History {
    /// By a hash of a move and its circumstances: how often it won, and how often another did.
    tallies: Vec<[u8; 2]>,
    latest: [[Bits; 2]; 2],
}

impl History {
    pub(super) fn new() -> Self {
        Self { tallies: vec![[0; 2]; 1 << 16], latest: [[0; 2]; 2] }
    }
}

impl Enclosure {
    /// The tallies of a move: among the stones next to it, among those a step further, and after the `last` move.
    fn slots(&self, state: &State, last: Bits, point: Bits) -> [usize; 3] {
        let near = if point == 0 { 0 } else { self.graph.beside(point) | self.diagonals[index(point)].0 };
        let wide = self.graph.adjacent(near) | near;
        let circumstances = [
            state.stones.map(|stones| stones & near),
            state.stones.map(|stones| stones & wide | point),
            [last, !0],
        ];
        circumstances.map(|[one, other]| {
            let hash = one.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ other.wrapping_mul(0xC2B2_AE3D_27D4_EB4F);
            let hash =
                (hash ^ hash >> 32).wrapping_add(2 * u64::from(point.trailing_zeros()) + state.mover as u64);
            (hash.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48) as usize
        })
    }

    /// Notes that `winner` won after `last`, where the other moves were open too.
    pub(super) fn credit(&mut self, last: &Step<State>, winner: Bits) {
        let state = &last.state;
        for point in each(self.empty(state)).chain([0]) {
            for slot in self.slots(state, last.played, point) {
                let tally = &mut self.history.tallies[slot];
                tally[usize::from(point != winner)] += 1;
                if tally[0] + tally[1] > LONGEST_TALLY {
                    *tally = tally.map(|count| count / 2);
                }
            }
        }
        let latest = &mut self.history.latest[state.mover];
        if latest[0] != winner {
            *latest = [winner, latest[0]];
        }
    }
}

/// The judge of one position's moves.
pub(super) struct Order<'a> {
    ground: &'a Enclosure,
    state: &'a State,
    last: Bits,
    survey: Survey,
    /// Kinds of points, with their weights.
    cues: [(Bits, [f32; 2]); 9],
}

impl<'a> Order<'a> {
    pub(super) fn new(ground: &'a Enclosure, state: &'a State, last: Bits, survey: Survey) -> Self {
        let Survey { walls, field, short, .. } = survey;
        let (own, theirs) = (short[state.mover], short[1 - state.mover]);
        let eyes = ground.room(field, walls) & !state.stones[DEFENDER];
        // Where one move closes an eye, and where one makes it false.
        let (mut closing, mut spoiling) = (0, 0);
        for eye in each(eyes) {
            let open = ground.graph.beside(eye) & !state.stones[DEFENDER];
            let (diagonals, needed) = ground.diagonals[index(eye)];
            if open.count_ones() <= 1 {
                closing |= open;
            }
            if open.count_ones() <= 2 && (needed == 1 || diagonals & walls != 0) {
                spoiling |= diagonals;
            }
        }
        let cues = [
            (eyes, [-1.1, -0.2]),
            (closing, [1.3, 1.7]),
            (spoiling, [0.3, 0.6]),
            (ground.anchors[ATTACKER] | ground.graph.adjacent(walls), [1.3, 0.4]),
            (ground.exits, [-0.7, 0.6]),
            (own[0], [1.5, 1.2]),
            (theirs[0], [1.1, 0.7]),
            (theirs[1], [0.4, 0.5]),
            (theirs[2], [0.6, 0.9]),
        ];
        Self { ground, state, last, survey, cues }
    }

    pub(super) fn promise(&self, step: &Step<State>) -> f32 {
        let (mover, point, history) = (self.state.mover, step.played, &self.ground.history);
        let mut sum = match step.kind {
            Kind::Pass => [-0.8, 0.2][mover],
            Kind::PassForKo => [1.5, 3.4][mover],
            Kind::Ko | Kind::Retake => self.shape(step) - 2.4,
            Kind::Stone => self.shape(step),
        };
        for (slot, [wins, misses]) in self.ground.slots(self.state, self.last, point).into_iter().zip(TALLIES)
        {
            let [won, missed] = history.tallies[slot].map(f32::from);
            sum += wins[mover] * won / (won + missed + 1.0)
                + misses[mover] * missed / (8.0 * won + missed + 4.0);
        }
        for (latest, weight) in history.latest[mover].into_iter().zip(LATEST) {
            sum += if latest == point { weight } else { 0.0 };
        }
        sum.exp2()
    }

    fn shape(&self, step: &Step<State>) -> f32 {
        let Self { ground: Enclosure { graph, diagonals, .. }, state, survey, .. } = self;
        let (mover, point) = (state.mover, step.played);
        let (own, beside) = (state.stones[mover], graph.beside(point));
        let taken = state.stones[1 - mover] & !step.state.stones[1 - mover];
        let is_self_atari = taken == 0
            && point & (survey.safe | survey.short[mover][2]) == 0
            && !is_several(graph.adjacent(graph.flood(point, own)) & survey.empty & !point);
        let counts = [
            ((beside & survey.empty).count_ones(), [0.3, 0.4]),
            ((beside & own).count_ones(), [-0.5, -0.1]),
            ((diagonals[index(point)].0 & own).count_ones(), [0.3, 0.4]),
            (is_several(taken).into(), [1.5, -1.2]),
            (is_self_atari.into(), [-2.7, -1.9]),
            ((is_self_atari && beside & own != 0).into(), [-3.9, -1.4]),
        ];
        let cues = self.cues.map(|(points, weights)| (u32::from(points & point != 0), weights));
        cues.into_iter().chain(counts).map(|(count, weights)| count as f32 * weights[mover]).sum()
    }
}
