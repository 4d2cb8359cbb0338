//! One run of the search, as its threads share it.

use std::cmp::Reverse;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::cache::Cache;
use super::leaf::Leaf;
use super::tree::{Node, Reached, Step};
use super::value::Utility;
use super::{Focus, Limits};
use crate::Cancel;
use crate::board::{Symmetry, mix};
use crate::game::{Game, Status};
use crate::neural::{EvaluationError, Evaluator};
use crate::score::OwnershipMean;

pub(super) struct Shared<'a> {
    pub(super) game: &'a Game,
    pub(super) limits: &'a Limits,
    pub(super) focus: Option<&'a Focus>,
    pub(super) cancel: &'a Cancel,
    pub(super) start: Instant,
    pub(super) seed: u64,
    pub(super) utility: Utility,
    pub(super) tree_budget: usize,
    /// One lock is enough: a descent takes a hundredth of the time of an evaluation.
    pub(super) state: Mutex<State<'a>>,
}

pub(super) struct State<'a> {
    pub(super) root: Node,
    pub(super) tree_bytes: usize,
    pub(super) cache: &'a mut Cache,
    pub(super) ownership: OwnershipMean,
    /// Visits that were in the tree before this run.
    pub(super) kept: u32,
    /// Visits that are done or under way, kept ones included.
    pub(super) begun: u32,
    pub(super) error: Option<EvaluationError>,
}

/// How the board is turned for the position with this key.
pub(super) fn symmetry(key: u64, seed: u64) -> Symmetry {
    Symmetry::ALL[mix(key, seed) as usize % Symmetry::ALL.len()]
}

impl<'a> Shared<'a> {
    pub(super) fn lock(&self) -> MutexGuard<'_, State<'a>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// One thread's part: descend, evaluate, update, until a limit is reached.
    pub(super) fn work(&self, evaluator: &mut Evaluator, mut after_each_visit: impl FnMut()) {
        let mut game = self.game.clone();
        let mut path = Vec::new();
        while let Some(reached) = self.descend(&mut path) {
            let leaf = match reached {
                Reached::Leaf => self.evaluate(&mut game, &path, evaluator).map(Some),
                Reached::End(value) => Ok(Some(Leaf::end(value))),
                Reached::Busy => {
                    std::thread::yield_now();
                    Ok(None)
                }
            };
            self.update(&path, leaf);
            after_each_visit();
        }
    }

    fn descend(&self, path: &mut Vec<Step>) -> Option<Reached> {
        let mut state = self.lock();
        let left = self.limits.visits_left(state.begun, state.begun - state.kept, self.start.elapsed());
        let is_decided = self.limits.stop_when_decided && is_decided(&state.root, left);
        if left == 0 || is_decided || state.error.is_some() || self.cancel.is_cancelled() {
            return None;
        }
        state.begun += 1;
        Some(state.root.descend(self.game.to_move(), &self.utility, path))
    }

    fn evaluate(
        &self,
        game: &mut Game,
        path: &[Step],
        evaluator: &mut Evaluator,
    ) -> Result<Leaf, EvaluationError> {
        while game.move_count() > self.game.move_count() {
            game.undo();
        }
        for &(_, played) in path {
            // Only two positions with one key could bring this about; the line is then worth nothing.
            if game.play(played).is_err() {
                return Ok(Leaf::default());
            }
        }
        let key = Cache::key(game);
        // A long cycle depends on the whole history, which the key leaves out.
        let is_reusable = !matches!(game.status(), Status::Decided(_));
        if is_reusable && let Some(leaf) = self.lock().cache.get(key) {
            return Ok(leaf.clone());
        }
        let symmetry = symmetry(key, self.seed);
        let (leaf, ownership) = match self.focus {
            Some(focus) => (focus.leaf(game, evaluator, symmetry)?, None),
            None => Leaf::evaluate(game, evaluator, symmetry)?,
        };
        let mut state = self.lock();
        if let Some(ownership) = &ownership {
            state.ownership.add(ownership);
        }
        if is_reusable {
            state.cache.insert(key, leaf.clone());
        }
        Ok(leaf)
    }

    fn update(&self, path: &[Step], leaf: Result<Option<Leaf>, EvaluationError>) {
        let mut state = self.lock();
        let leaf = leaf.unwrap_or_else(|error| {
            state.error = Some(error);
            None
        });
        state.begun -= u32::from(leaf.is_none());
        state.tree_bytes += state.root.update(path, leaf.as_ref());
        if state.tree_bytes > self.tree_budget {
            // The least visited lines go. Their values stay in the sums of the positions before them.
            for fewest in (1..u32::BITS).map(|power| 1 << power) {
                state.tree_bytes = state.root.prune(fewest);
                if state.tree_bytes <= self.tree_budget / 2 {
                    break;
                }
            }
        }
    }
}

/// Whether no other move could catch up with the most visited one.
fn is_decided(root: &Node, visits_left: u32) -> bool {
    let mut most = [0, 0, 0];
    for edge in root.edges.iter().filter(|edge| edge.child.is_some()) {
        most[2] = edge.visits();
        most.sort_unstable_by_key(|&visits| Reverse(visits));
    }
    most[0] - most[1] > visits_left || (root.edges.len() == 1 && most[0] > 0)
}
