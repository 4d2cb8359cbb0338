//! What a position shows without reading: that there are two eyes or can never be, or that stones are joined or cut.

use super::graph::{Bits, each, index, is_several};
use super::{ATTACKER, DEFENDER, Enclosure, State};
use crate::reading::search::{EVERYWHERE, Outlook, Zone};

impl Enclosure {
    pub(super) fn outlook_of_join(&self, state: &State) -> Outlook {
        let Some(first) =
            each(state.stake).next().filter(|_| state.stake == self.graph.bits(self.fight.stones))
        else {
            return Outlook::won(false, EVERYWHERE);
        };
        let chain = self.graph.flood(first, state.stones[DEFENDER]);
        let walls = self.anchored(state, ATTACKER);
        if state.stake & !chain == 0 {
            Outlook::won(true, self.guarded(state, DEFENDER, chain))
        } else if state.stake & !self.graph.flood(first, !walls) != 0 {
            Outlook::won(false, walls)
        } else {
            Outlook::Open { attack: 8.0, defence: 8.0 }
        }
    }

    pub(super) fn outlook_of_life(&self, state: &State) -> Outlook {
        if state.stake == 0 {
            return Outlook::won(false, 0);
        }
        let own = state.stones[DEFENDER];
        let group = self.graph.flood(state.stake, own);
        if let Some(chain) = self.graph.parts(group, self.anchors[DEFENDER]).next() {
            return Outlook::won(true, chain);
        }
        let walls = self.anchored(state, ATTACKER);
        let reach = self.reach(state.stake, walls);
        let room = self.room(reach, walls);
        let eyes = room & !own;
        if let Some(zone) = self.death(state, reach, eyes) {
            let spoilt = reach & !(room | self.barren | self.graph.adjacent(walls));
            let near = each(spoilt)
                .fold(self.graph.adjacent(reach), |near, point| near | self.diagonals[index(point)].0)
                & walls;
            return Outlook::won(false, self.guarded(state, ATTACKER, zone | near | room & own));
        }
        if let Some(zone) = self.life(state, reach) {
            return Outlook::won(true, zone);
        }
        let liberties = self.graph.adjacent(group) & self.empty(state);
        let comfort = eyes.count_ones().min(12) + liberties.count_ones().min(8);
        let odds = (0.15 * comfort as f32 - 1.0).exp2();
        let size = 64.0 * (1 + (reach & self.empty(state)).count_ones()) as f32;
        Outlook::Open { attack: size * odds, defence: size / odds }
    }

    /// The points of `reach` that the `walls` neither touch nor make false eyes.
    pub(super) fn room(&self, reach: Bits, walls: Bits) -> Bits {
        let untouched = reach & !self.barren & !self.graph.adjacent(walls);
        let is_real = |&point: &Bits| {
            let (diagonals, needed) = self.diagonals[index(point)];
            let hostile = diagonals & walls;
            hostile == 0 || needed == 2 && !is_several(hostile)
        };
        each(untouched).filter(is_real).sum()
    }

    /// The zone, but for the walls, if the stones at stake can neither get out of `reach` nor make two of `eyes`.
    fn death(&self, state: &State, reach: Bits, eyes: Bits) -> Option<Zone> {
        if reach & self.anchors[DEFENDER] != 0 {
            return None;
        }
        let empty = self.empty(state);
        let border = self.graph.adjacent(reach) & self.exits & !state.stones[ATTACKER];
        let exits = border & !(self.barred[DEFENDER] & empty);
        let gates = self.graph.adjacent(exits) & reach;
        // Each step to an exit must be one that a block answers.
        let is_open = exits & (self.barred[ATTACKER] | !empty) != 0
            || gates & !empty != 0
            || each(gates).any(|gate| is_several(self.graph.beside(gate) & exits));
        if is_open {
            return None;
        }
        let one_eye = |part: Bits| self.one_eye(state, eyes & part, gates);
        let zone = self.one_eye(state, eyes, gates).or_else(|| match is_several(state.stake) {
            true => self.graph.parts(reach, reach).try_fold(0, |zone, part| Some(zone | one_eye(part)?)),
            false => None,
        })?;
        Some(zone | gates | border)
    }

    /// The zone, if `eyes` make one eye at most: they are too few, or the attacker holds their vital point.
    fn one_eye(&self, state: &State, eyes: Bits, gates: Bits) -> Option<Zone> {
        match eyes.count_ones() {
            0 | 1 => return Some(0),
            2 if self.graph.adjacent(eyes) & eyes != 0 => return Some(0),
            7.. => return None,
            _ => {}
        }
        let theirs = state.stones[ATTACKER];
        each(eyes & theirs).find_map(|vital| {
            let arms = self.graph.beside(vital);
            let rest = eyes & !(vital | arms);
            // One more point may complete a square.
            let square =
                if rest == 0 || is_several(rest) { 0 } else { self.graph.beside(rest) & arms & eyes };
            let is_killing = rest == 0 || is_several(square) && rest & theirs == 0;
            let chain = self.graph.flood(vital, theirs);
            let is_calm = (chain | self.graph.adjacent(chain)) & gates == 0 && chain & !eyes == 0;
            (is_killing && is_calm).then_some(chain | arms & eyes | rest)
        })
    }

    /// The zone, if a stone at stake is pass-alive. This is Benson's test on the vertices.
    fn life(&self, state: &State, reach: Bits) -> Option<Zone> {
        let (own, empty) = (state.stones[DEFENDER], self.empty(state));
        let spaces = self.all & !own;
        let unfit = self.anchors[ATTACKER] & spaces | empty & !self.graph.adjacent(own);
        let enclosed = reach & spaces & !self.graph.flood(unfit, spaces);
        if !is_several(enclosed) {
            return None;
        }
        let mut zone = self.pass_alive(state, enclosed)?;
        // Two eyes are enough, and the smallest leave the attacker the fewest moves.
        let mut regions: Vec<_> = self.graph.parts(enclosed, zone).collect();
        regions.sort_unstable_by_key(|region| region.count_ones());
        for region in regions.into_iter().skip(1).rev() {
            zone = self.pass_alive(state, zone & enclosed & !region).unwrap_or(zone);
        }
        Some(zone)
    }

    /// The chains that have two of the regions of `enclosed` as eyes, and those regions, if they hold a stone at stake.
    fn pass_alive(&self, state: &State, mut enclosed: Bits) -> Option<Zone> {
        let (own, empty) = (state.stones[DEFENDER], self.empty(state));
        loop {
            self.graph.parts(enclosed, enclosed).nth(1)?;
            let mut alive = 0;
            let mut mortal = 0;
            for chain in self.graph.parts(own, self.graph.adjacent(enclosed)) {
                let around = self.graph.adjacent(chain);
                let mut vital =
                    self.graph.parts(enclosed, around).filter(|region| region & empty & !around == 0);
                if chain & self.anchors[DEFENDER] != 0 || vital.nth(1).is_some() {
                    alive |= chain;
                } else {
                    mortal |= chain;
                }
            }
            if alive & state.stake == 0 {
                return None;
            } else if mortal == 0 {
                return Some(alive | enclosed);
            }
            enclosed &= !self.graph.flood(self.graph.adjacent(mortal) & enclosed, enclosed);
        }
    }
}
