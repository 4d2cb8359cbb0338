//! The points on which a result rests, carried back over a move.

use super::graph::{Bits, each, lowest};
use super::{ATTACKER, Enclosure, State};
use crate::reading::search::{EVERYWHERE, Step, Zone};

impl Enclosure {
    /// `zone` with what keeps the winner's stones in it on the board: a way to the outside, or their chain and a liberty.
    pub(super) fn guarded(&self, state: &State, winner: usize, mut zone: Zone) -> Zone {
        let stones = state.stones[winner];
        loop {
            let loose =
                zone & stones & !self.graph.flood(zone & stones & self.anchors[winner], zone & stones);
            let more = self.graph.adjacent(loose) & stones & !zone;
            if more == 0 {
                return self
                    .graph
                    .parts(loose, loose)
                    .fold(zone, |zone, chain| self.with_liberty(state, winner, chain, 0, zone));
            }
            zone |= more;
        }
    }

    /// `zone` with a chain of `side`, and with a liberty of it other than `taken` unless it needs none.
    fn with_liberty(&self, state: &State, side: usize, chain: Bits, taken: Bits, zone: Zone) -> Zone {
        let around = self.graph.adjacent(chain);
        let liberties = around & self.empty(state) & !taken;
        if chain & self.anchors[side] != 0 || liberties & zone != 0 {
            zone | chain
        } else if liberties == 0 {
            zone | chain | around
        } else {
            zone | chain | lowest(liberties)
        }
    }

    pub(super) fn before_win(&self, state: &State, step: &Step<State>, after: Zone) -> Zone {
        if after == EVERYWHERE {
            return after;
        }
        let (winner, loser) = (state.mover, 1 - state.mover);
        let mut zone = after | step.touched;
        if step.played != 0 {
            let beside = self.graph.beside(step.played);
            // What the move did not capture, it must not capture on another board.
            for chain in self.graph.parts(step.state.stones[loser], beside) {
                if chain & zone != 0 {
                    zone = self.with_liberty(state, loser, chain, step.played, zone);
                }
            }
            if step.state.kos & !state.kos != 0 {
                zone |= beside;
            }
            zone = self.guarded(&step.state, winner, zone);
        }
        self.guarded(state, winner, zone)
    }

    pub(super) fn before_loss(&self, state: &State, mut zone: Zone, untried: Zone) -> Zone {
        let (winner, loser) = (1 - state.mover, state.mover);
        // A point that could not be played here must be out of the question on another board too.
        for point in each(untried & self.empty(state) & !self.barred[loser]) {
            let beside = self.graph.beside(point);
            zone |= point | beside;
            for chain in self.graph.parts(state.stones[winner], beside) {
                zone = self.with_liberty(state, winner, chain, point, zone);
            }
            for chain in self.graph.parts(state.stones[loser], beside) {
                zone = self.with_liberty(state, loser, chain, point, zone);
            }
            if point & self.field(state, self.anchored(state, ATTACKER)) == 0 {
                zone |= self.anchored(state, ATTACKER);
            }
        }
        self.guarded(state, winner, zone)
    }
}
