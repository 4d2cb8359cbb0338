//! A fight for liberties in the open: ataris, ladders, nets and snapbacks.

use super::fight::Outlook;
use crate::board::{Player, PointSet};
use crate::reading::Position;

/// A chain with this many liberties has got away.
const FREE: usize = 4;

pub(super) fn outlook(liberties: usize) -> Outlook {
    match liberties {
        FREE.. => Outlook::Safe,
        _ => Outlook::Open { capture: liberties.pow(3) as u32, life: (FREE - liberties).pow(2) as u32 },
    }
}

pub(super) fn moves(position: &Position, defender: Player, chain: PointSet) -> PointSet {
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
