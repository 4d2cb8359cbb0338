//! Results that carry over to other positions.

use super::State;
use crate::reading::search::{EVERYWHERE, Outcome, Step, Terms};

/// For each side, a list for each vertex and one for a pass.
const LISTS: usize = 2 * 65;
/// A list is searched for each move, so the older half goes once it is so long.
const LONGEST_LIST: usize = 192;

/// Each holds wherever its zone looks the same. They are listed by the move that led to them.
#[derive(Debug)]
pub(super) struct Patterns(Vec<Vec<(State, Terms, Outcome)>>);

fn list(step: &Step<State>) -> usize {
    2 * step.played.trailing_zeros() as usize + step.state.mover
}

impl Patterns {
    pub(super) fn new() -> Self {
        Self(vec![Vec::new(); LISTS])
    }

    pub(super) fn keep(&mut self, step: &Step<State>, terms: Terms, outcome: Outcome) {
        let patterns = &mut self.0[list(step)];
        if patterns.len() == LONGEST_LIST {
            patterns.drain(..LONGEST_LIST / 2);
        }
        if outcome.zone != EVERYWHERE {
            patterns.push((step.state, terms, outcome));
        }
    }

    pub(super) fn recall(&self, step: &Step<State>, terms: Terms) -> Option<Outcome> {
        let State { stones, stake, kos, .. } = step.state;
        let fits = |&&(known, known_terms, outcome): &&(State, Terms, Outcome)| {
            ((known.stones[0] ^ stones[0]) | (known.stones[1] ^ stones[1]) | (known.kos ^ kos)) & outcome.zone
                == 0
                && known.stake == stake
                && if outcome.defender_wins {
                    known_terms.is_as_hard_as(terms)
                } else {
                    terms.is_as_hard_as(known_terms)
                }
        };
        self.0[list(step)].iter().rev().find(fits).map(|&(.., outcome)| outcome)
    }
}
