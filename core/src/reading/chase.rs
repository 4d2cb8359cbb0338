//! A fight for liberties in the open: ataris, ladders, nets and snapbacks.

use super::search::{EVERYWHERE, Ground, Kind, Outlook, Step};
use super::{Fight, Position};
use crate::board::{Player, PointSet};

#[derive(Debug)]
pub(super) struct Chase(pub(super) Fight);

#[derive(Clone, Copy, Debug)]
pub(super) struct State {
    position: Position,
    defender: Player,
}

impl Chase {
    pub(super) fn state(&self, position: Position) -> State {
        State { position, defender: self.0.defender }
    }

    /// The empty points that are read.
    pub(super) fn points(&self, position: &Position) -> PointSet {
        let chains = position.chains(self.0.defender, self.0.stones);
        let chased = chains.filter(|&chain| position.liberties(chain).len() < self.0.freedom);
        chased.map(|chain| moves(position, self.0.defender, chain)).collect()
    }
}

impl Ground for Chase {
    type State = State;

    fn key(state: &State) -> u64 {
        state.position.key()
    }

    fn is_defenders_turn(state: &State) -> bool {
        state.position.to_move == state.defender
    }

    fn steps(&self, last: &Step<State>, mut each: impl FnMut(Step<State>)) {
        let position = &last.state.position;
        let mut give = |next, kind| {
            each(Step {
                state: self.state(next),
                kind,
                played: EVERYWHERE,
                touched: EVERYWHERE,
                promise: 1.0,
            });
        };
        for at in self.points(position) {
            if let Some((next, _)) = position.placing(at) {
                give(next, if position.ko == Some(at) { Kind::Retake } else { Kind::Stone });
            }
        }
        give(position.passed(), if position.ko.is_some() { Kind::PassForKo } else { Kind::Pass });
    }

    fn outlook(&self, State { position, .. }: &State) -> Outlook {
        if self.0.is_captured(&position.board) {
            return Outlook::won(false, EVERYWHERE);
        }
        let chains = position.chains(self.0.defender, self.0.stones);
        match chains
            .map(|chain| position.liberties(chain).len())
            .min()
            .filter(|&fewest| fewest < self.0.freedom)
        {
            None => Outlook::won(true, EVERYWHERE),
            Some(fewest) => Outlook::Open {
                attack: 4.0 * fewest.pow(3) as f32,
                defence: 4.0 * (self.0.freedom - fewest).pow(2) as f32,
            },
        }
    }
}

fn moves(position: &Position, defender: Player, chain: PointSet) -> PointSet {
    let board = &position.board;
    let liberties = position.liberties(chain);
    let near = chain | liberties;
    let short_of = |player: Player, beside: PointSet, most: usize| {
        let chains = position.chains(player, beside.adjacent(board.occupied()));
        chains.filter(|&chain| position.liberties(chain).len() <= most).collect::<PointSet>()
    };
    let jumps = position.liberties(liberties);
    if position.to_move == defender {
        let prey = short_of(defender.opponent(), near, liberties.len().min(2));
        let friends = short_of(defender, liberties, 2);
        let their_prey = short_of(defender.opponent(), friends, 1);
        let slow = if liberties.len() > 1 {
            jumps | position.liberties(friends | their_prey)
        } else {
            PointSet::EMPTY
        };
        liberties | position.liberties(prey) | slow
    } else {
        let endangered = short_of(defender.opponent(), chain, 1);
        let rescues = position.liberties(endangered | short_of(defender, endangered, 1));
        liberties | rescues | if liberties.len() <= 2 { jumps } else { PointSet::EMPTY }
    }
}
