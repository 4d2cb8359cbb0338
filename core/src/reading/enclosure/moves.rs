//! The legal moves in an enclosure.

use super::graph::{Bits, each, is_several};
use super::order::Order;
use super::{ATTACKER, DEFENDER, Enclosure, State};
use crate::reading::search::{Kind, Step};
use crate::reading::{Goal, Kos};

/// What is worked out once for all the moves of a position.
pub(super) struct Survey {
    pub(super) empty: Bits,
    /// The attacker's stones that cannot be captured.
    pub(super) walls: Bits,
    pub(super) field: Bits,
    /// For each side, the liberties of the chains that can be captured and have one, two, and more.
    pub(super) short: [[Bits; 3]; 2],
    /// Where a stone of the side to move cannot be captured.
    pub(super) safe: Bits,
}

impl Enclosure {
    /// Where a move can matter: what the attacker's `walls` leave open to the stones at stake.
    pub(super) fn field(&self, state: &State, walls: Bits) -> Bits {
        if self.fight.goal == Goal::Join {
            return self.all;
        }
        let reach = self.reach(state.stake, walls);
        reach | self.graph.adjacent(reach) & self.exits
    }

    pub(super) fn each_step(&self, state: &State, last: Bits, mut give: impl FnMut(Step<State>)) {
        let (mover, other) = (state.mover, 1 - state.mover);
        let empty = self.empty(state);
        let anchored = [DEFENDER, ATTACKER].map(|side| self.anchored(state, side));
        let mortal = [DEFENDER, ATTACKER].map(|side| state.stones[side] & !anchored[side]);
        let field = self.field(state, anchored[ATTACKER]);
        let mut short = [[0; 3]; 2];
        for side in [DEFENDER, ATTACKER] {
            for chain in self.graph.parts(mortal[side], field) {
                let liberties = self.graph.adjacent(chain) & empty;
                short[side][(liberties.count_ones() as usize).clamp(1, 3) - 1] |= liberties;
            }
        }
        let safe = self.anchors[mover] | self.graph.adjacent(anchored[mover]);
        let legal = safe | self.graph.adjacent(empty) | short[mover][1] | short[mover][2] | short[other][0];
        // Nobody plays on an exit but to run out, or to stop that.
        let idle = self.exits & !self.graph.adjacent(mortal[DEFENDER] | mortal[ATTACKER]);
        let order =
            Order::new(self, state, last, Survey { empty, walls: anchored[ATTACKER], field, short, safe });

        let kos = if self.fight.kos == Kos::Confirmation { state.kos } else { 0 };
        let passed = State { kos, mover: other, ..*state };
        for point in each(field & empty & legal & !(self.barred[mover] | idle)) {
            let mut step =
                Step { state: passed, kind: Kind::Stone, played: point, touched: point, promise: 0.0 };
            step.state.stones[mover] |= point;
            step.state.kos &= !point;
            if point & short[other][0] != 0 {
                let beside = self.graph.beside(point);
                let is_smothered = |&chain: &Bits| self.graph.adjacent(chain) & empty == point;
                let taken: Bits = self.graph.parts(mortal[other], beside).filter(is_smothered).sum();
                step.state.stones[other] &= !taken;
                step.state.stake &= !taken;
                step.touched |= taken | self.graph.adjacent(taken);
                if !is_several(taken) && beside & !state.stones[other] == 0 && point & safe == 0 {
                    step.state.kos |= taken;
                    step.kind = if state.kos & point == 0 { Kind::Ko } else { Kind::Retake };
                }
            }
            give(Step { promise: order.promise(&step), ..step });
        }
        let own_kos = state.kos & !self.graph.adjacent(state.stones[mover]);
        let pass = |kind, ko: Bits| {
            let step = Step {
                state: State { kos: kos & !ko, ..passed },
                kind,
                played: 0,
                touched: kos & ko,
                promise: 0.0,
            };
            Step { promise: order.promise(&step), ..step }
        };
        match own_kos {
            0 => give(pass(Kind::Pass, 0)),
            _ => each(own_kos).for_each(|ko| give(pass(Kind::PassForKo, ko))),
        }
    }
}
