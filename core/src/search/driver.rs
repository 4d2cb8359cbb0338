use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use super::cache::Cache;
use super::leaf::Leaf;
use super::shared::{self, Shared, State};
use super::tree::Node;
use super::value::Utility;
use super::{Analysis, Focus, Limits, SearchOptions, finish};
use crate::Cancel;
use crate::board::{PointSet, Symmetry};
use crate::game::{Game, Move};
use crate::neural::{Evaluation, EvaluationError, Evaluator, Network};
use crate::score::OwnershipMean;

/// Searches positions with a network. It keeps its tree and cache, so use one for a whole game.
///
/// ```
/// # use std::sync::Arc;
/// use agehama_core::Cancel;
/// use agehama_core::board::Board;
/// use agehama_core::game::{Game, RuleSet, Setup};
/// use agehama_core::neural::{LoadOptions, Network};
/// use agehama_core::search::{Limits, Search, SearchOptions};
///
/// # let file = agehama_nn::testing::RandomNetwork::default().to_bytes();
/// let network = Arc::new(Network::from_bytes(&file, &LoadOptions::default())?);
/// let mut search = Search::new(network, &SearchOptions::default());
/// let mut game = Game::new(Setup::new(Board::new(9)?, RuleSet::Japanese))?;
///
/// let analysis = search.run(&game, &Limits::visits(50), &Cancel::new())?;
/// assert_eq!(analysis.visits, 50);
/// game.play(analysis.best)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search {
    /// The caller's thread uses this one.
    evaluator: Evaluator,
    helpers: Vec<Evaluator>,
    seed: u64,
    tree_budget: usize,
    cache: Cache,
    focus: Option<Focus>,
    pub(super) last: Option<(Game, Node)>,
}

impl Search {
    /// A search with an empty tree. Options beyond their stated range count as the nearest within it.
    pub fn new(network: Arc<Network>, options: &SearchOptions) -> Self {
        let memory = options.memory.clamp(1 << 20, isize::MAX as usize);
        // A larger cache gains nothing, and unlike the tree it is allocated at once.
        let cache_bytes = (memory / 4).min(256 << 20);
        Self {
            helpers: (1..options.threads.min(64)).map(|_| Evaluator::new(network.clone())).collect(),
            evaluator: Evaluator::new(network),
            seed: options.seed,
            tree_budget: memory - cache_bytes,
            cache: Cache::new(cache_bytes),
            focus: None,
            last: None,
        }
    }

    /// Searches for the side to move. A game that has ended is searched as if it went on.
    ///
    /// After `cancel` is set, it returns what it has within one evaluation. There is always a move.
    pub fn run(
        &mut self,
        game: &Game,
        limits: &Limits,
        cancel: &Cancel,
    ) -> Result<Analysis, EvaluationError> {
        self.run_with_progress(game, limits, cancel, Duration::MAX, |_| {})
    }

    /// As [`Self::run`], and calls `report` on this thread about once in each `interval`.
    pub fn run_with_progress(
        &mut self,
        game: &Game,
        limits: &Limits,
        cancel: &Cancel,
        interval: Duration,
        report: impl FnMut(&Analysis),
    ) -> Result<Analysis, EvaluationError> {
        let mut analysis = self.grow(game, limits, cancel, interval, report)?;
        if analysis.best == Move::Pass {
            let game = game.reopened();
            let root = self.last.iter().flat_map(|(_, root)| &root.edges);
            let likeliest: Vec<_> = root.filter_map(|edge| edge.played.point()).collect();
            let left = finish::leftover(&game, &analysis.ownership);
            let filling = || limits.must_capture(&game).then(|| left.filling(&likeliest))?;
            let chore = left.chore(&likeliest, PointSet::EMPTY).or_else(filling);
            analysis.best = self.verified(&left, chore.map_or(Move::Pass, Move::Play), limits, cancel)?;
        }
        Ok(analysis)
    }

    /// As [`Self::run`], but a pass is only proposed: the caller must see that it loses nothing.
    pub(crate) fn explore(
        &mut self,
        game: &Game,
        limits: &Limits,
        cancel: &Cancel,
    ) -> Result<Analysis, EvaluationError> {
        self.grow(game, limits, cancel, Duration::MAX, |_| {})
    }

    /// Within `work`, every search keeps to `focus`, and gives what is owned there as the lead.
    pub(crate) fn with_focus<T>(&mut self, focus: Focus, work: impl FnOnce(&mut Self) -> T) -> T {
        self.clear();
        self.focus = Some(focus);
        let result = work(self);
        self.focus = None;
        self.clear();
        result
    }

    fn grow(
        &mut self,
        game: &Game,
        limits: &Limits,
        cancel: &Cancel,
        interval: Duration,
        mut report: impl FnMut(&Analysis),
    ) -> Result<Analysis, EvaluationError> {
        let start = Instant::now();
        let game = game.reopened();
        let evaluation = self.evaluator.evaluate(&game, shared::symmetry(Cache::key(&game), self.seed))?;
        let old = self.subtree(&game).unwrap_or_default();
        let focus = self.focus.as_ref();
        let leaf = match focus {
            Some(focus) => focus.root(&evaluation, &limits.avoid),
            None => Leaf::root((&evaluation).into(), evaluation.moves(), &limits.avoid),
        };
        let mut root = Node::root(&leaf, old);
        let mut ownership = OwnershipMean::default();
        ownership.add(evaluation.ownership());
        let kept = root.stats.visits;
        let tree_bytes = root.prune(1);
        let size = game.board().size() as f32;
        let utility = match focus {
            Some(_) => Utility::Lead { unit: Focus::UNIT },
            None if limits.for_points => Utility::Lead { unit: 0.85 * size },
            None => Utility::Win { centre: root.stats.mean().score, size },
        };
        let state =
            State { root, tree_bytes, cache: &mut self.cache, ownership, kept, begun: kept, error: None };
        let seed = self.seed;
        let tree_budget = self.tree_budget;
        let state = Mutex::new(state);
        let shared = Shared { game: &game, limits, focus, cancel, start, seed, utility, tree_budget, state };

        thread::scope(|scope| {
            for evaluator in &mut self.helpers {
                // If the system has no thread to spare, the others do the work.
                let _ = thread::Builder::new().spawn_scoped(scope, || shared.work(evaluator, || {}));
            }
            let mut reported = start;
            shared.work(&mut self.evaluator, || {
                if reported.elapsed() >= interval {
                    report(&Analysis::of(&shared));
                    reported = Instant::now();
                }
            });
        });

        let analysis = Analysis::of(&shared);
        let (error, root) = {
            let mut state = shared.lock();
            (state.error.take(), std::mem::take(&mut state.root))
        };
        self.last = Some((game, root));
        error.map_or(Ok(analysis), Err)
    }

    /// Forgets the tree and the cache, so that the next search does not depend on earlier ones.
    pub fn clear(&mut self) {
        self.last = None;
        self.cache.clear();
    }

    /// How many evaluations it has made, on all threads.
    pub(crate) fn evaluations(&self) -> u64 {
        self.helpers.iter().chain([&self.evaluator]).map(|evaluator| evaluator.runs).sum()
    }

    /// How many positions [`Self::evaluate_each`] takes.
    pub(crate) fn threads(&self) -> usize {
        1 + self.helpers.len()
    }

    /// Evaluates a position on each thread.
    pub(crate) fn evaluate_each(&mut self, games: &[&Game]) -> Result<Vec<Evaluation>, EvaluationError> {
        let mut found = vec![None; games.len()];
        thread::scope(|scope| {
            let mut work = found.iter_mut().zip(games);
            let own = work.next();
            for ((found, game), helper) in work.zip(&mut self.helpers) {
                let evaluate = || *found = Some(helper.evaluate(game, Symmetry::default()));
                let _ = thread::Builder::new().spawn_scoped(scope, evaluate);
            }
            if let Some((found, game)) = own {
                *found = Some(self.evaluator.evaluate(game, Symmetry::default()));
            }
        });
        // If the system had no thread to spare, this one does the work.
        let finish = |(found, game): (Option<_>, &&Game)| {
            found.unwrap_or_else(|| self.evaluator.evaluate(game, Symmetry::default()))
        };
        found.into_iter().zip(games).map(finish).collect()
    }

    pub(crate) fn evaluator(&mut self) -> &mut Evaluator {
        &mut self.evaluator
    }

    /// The part of the last tree that is about `game`, if that continues the game last searched.
    fn subtree(&mut self, game: &Game) -> Option<Node> {
        let (mut followed, mut node) = self.last.take()?;
        for (_, played) in game.moves().skip(followed.move_count()) {
            node = *node.take_child(played)?;
            followed.play(played).ok()?;
        }
        (followed == *game).then_some(node)
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("evaluator", &self.evaluator).finish_non_exhaustive()
    }
}
