//! Depth-first proof-number search (df-pn) of one question about a fight.

use rustc_hash::FxHashMap;

use super::fight::{Fight, Outlook};
use crate::Cancel;
use crate::board::{Player, Point, mix};
use crate::reading::Position;

/// How often the side that wins the kos may retake at once. With no limit a double ko would never end.
const THREATS: u8 = 3;
/// A longer line is given up, which bounds the stack.
const LONGEST_LINE: usize = 150;
const NEVER: u32 = u32::MAX;

/// Why a fight was not read to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unread {
    /// It takes more positions than were allowed.
    #[error("the fight is too large to read within the limit")]
    TooLarge,
    /// The search was told to stop.
    #[error("the reading was cancelled")]
    Cancelled,
}

/// How many more positions may be looked at.
#[derive(Clone, Debug)]
pub(super) struct Budget {
    pub(super) positions: usize,
    pub(super) cancel: Cancel,
}

/// Whether one side, the prover, can force an end to the fight in its favour. A fight that never ends is lost to it.
#[derive(Debug)]
pub(super) struct Proof {
    fight: Fight,
    prover: Player,
    ko_winner: Player,
    known: FxHashMap<u64, Entry>,
    line: Vec<u64>,
    /// Positions that were taken as lost to the prover because a line came back to them.
    repeated: FxHashMap<u64, State>,
    /// For each depth, the move that won there last. It often wins against the next try too.
    killers: Vec<Option<Point>>,
}

#[derive(Clone, Copy, Debug)]
struct State {
    position: Position,
    threats: u8,
}

/// A position as the side to move sees it.
#[derive(Clone, Copy, Debug)]
struct Entry {
    /// How much is left to read to show a win, and a loss. One is 0 once that is shown.
    win: u32,
    loss: u32,
    /// The most moves in a line of that proof.
    length: u16,
    /// Whether it rests on a repetition.
    is_tentative: bool,
}

/// The answer for one position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    pub(super) winner: Player,
    pub(super) length: u16,
}

struct Child {
    point: Option<Point>,
    state: State,
    key: u64,
    entry: Entry,
}

impl State {
    fn key(&self) -> u64 {
        mix(self.position.key(), self.threats.into())
    }
}

impl Entry {
    fn settled(is_won: bool) -> Self {
        let (win, loss) = if is_won { (0, NEVER) } else { (NEVER, 0) };
        Self { win, loss, length: 0, is_tentative: false }
    }

    fn is_settled(&self) -> bool {
        self.win == 0 || self.loss == 0
    }
}

impl Proof {
    pub(super) fn new(fight: Fight, prover: Player, ko_winner: Player) -> Self {
        let (known, repeated) = Default::default();
        Self {
            fight,
            prover,
            ko_winner,
            known,
            line: Vec::new(),
            repeated,
            killers: vec![None; LONGEST_LINE + 1],
        }
    }

    pub(super) fn verdict(&mut self, position: Position, budget: &mut Budget) -> Result<Verdict, Unread> {
        let state = State { position, threats: THREATS };
        loop {
            let entry = self.settle(state, budget)?;
            if !entry.is_tentative || self.confirm_repetitions(budget)? {
                let winner = if entry.win == 0 { position.to_move } else { position.to_move.opponent() };
                return Ok(Verdict { winner, length: entry.length });
            }
        }
    }

    fn settle(&mut self, state: State, budget: &mut Budget) -> Result<Entry, Unread> {
        self.line.clear();
        match self.look_up(&state, state.key()) {
            entry if entry.is_settled() => Ok(entry),
            _ => self.search(state, NEVER, NEVER, budget),
        }
    }

    /// What rests on repetitions holds if every repeated position is lost to the prover. Otherwise it is forgotten.
    fn confirm_repetitions(&mut self, budget: &mut Budget) -> Result<bool, Unread> {
        while let Some((&key, &state)) = self.repeated.iter().next() {
            let is_won = self.settle(state, budget)?.win == 0;
            if is_won == (state.position.to_move == self.prover) {
                self.known.retain(|_, entry| !entry.is_tentative);
                self.repeated.clear();
                return Ok(false);
            }
            self.repeated.remove(&key);
        }
        self.known.values_mut().for_each(|entry| entry.is_tentative = false);
        Ok(true)
    }

    fn look_up(&mut self, state: &State, key: u64) -> Entry {
        let is_defending = state.position.to_move == self.fight.defender;
        *self.known.entry(key).or_insert_with(|| match self.fight.outlook(&state.position) {
            Outlook::Doomed => Entry::settled(!is_defending),
            Outlook::Safe => Entry::settled(is_defending),
            Outlook::Open { capture, life } => {
                let (win, loss) = if is_defending { (life, capture) } else { (capture, life) };
                Entry { win, loss, length: 0, is_tentative: false }
            }
        })
    }

    /// Reads on until what is left to show a win, or a loss, reaches its limit.
    fn search(
        &mut self,
        state: State,
        win_limit: u32,
        loss_limit: u32,
        budget: &mut Budget,
    ) -> Result<Entry, Unread> {
        if budget.cancel.is_cancelled() {
            return Err(Unread::Cancelled);
        } else if self.line.len() >= LONGEST_LINE {
            return Err(Unread::TooLarge);
        }
        let key = state.key();
        self.line.push(key);
        let mut children = self.children(state);
        budget.positions = budget.positions.checked_sub(children.len().max(1)).ok_or(Unread::TooLarge)?;
        let entry = loop {
            let entry = combined(&children);
            if entry.win >= win_limit || entry.loss >= loss_limit {
                break entry;
            }
            children.sort_by_key(|child| child.entry.loss);
            // The favourite is kept until it is clearly worse than the next, which saves going back and forth.
            let next = children.get(1).map_or(NEVER, |child| child.entry.loss);
            let patience = next.saturating_add(next / 4 + 1).min(win_limit);
            let others = children.iter().filter(|child| child.entry.win > 0).count() as u32 - 1;
            let room = if loss_limit == NEVER { NEVER } else { loss_limit - others };
            children[0].entry = self.search(children[0].state, room, patience, budget)?;
            for child in children[1..].iter_mut().filter(|child| !child.entry.is_settled()) {
                child.entry = self.known[&child.key];
            }
        };
        if let Some(winner) = children.iter().find(|child| child.entry.loss == 0) {
            self.killers[self.line.len()] = winner.point;
        }
        self.line.pop();
        self.known.insert(key, entry);
        Ok(entry)
    }

    /// Where the moves lead. The list ends at one that is known to win.
    fn children(&mut self, State { position, threats }: State) -> Vec<Child> {
        let mover = position.to_move;
        let has_threats = mover == self.ko_winner;
        let points = self.fight.moves(&position);
        let stones = points.iter().filter_map(|at| {
            let threats = match position.ko == Some(at) {
                true => threats.checked_sub(1).filter(|_| has_threats)?,
                false => threats,
            };
            Some((Some(at), State { position: position.placing(at)?.0, threats }))
        });
        // The prover gains by a pass only if that frees a ko.
        let pass = (mover != self.prover || position.ko.is_some())
            .then(|| (None, State { position: position.passed(), threats }));
        let mut children = Vec::with_capacity(points.len() + 1);
        for (point, state) in pass.into_iter().chain(stones) {
            let key = state.key();
            let mut entry = if self.line.contains(&key) {
                self.repeated.insert(key, state);
                Entry { is_tentative: true, ..Entry::settled(mover == self.prover) }
            } else {
                self.look_up(&state, key)
            };
            if point.is_some() && point == self.killers[self.line.len()] && !entry.is_settled() {
                entry.loss = entry.loss.div_ceil(3);
            }
            children.push(Child { point, state, key, entry });
            if entry.loss == 0 && !entry.is_tentative {
                break;
            }
        }
        children
    }
}

/// A position's entry from those after its moves.
fn combined(children: &[Child]) -> Entry {
    let entries = || children.iter().map(|child| child.entry);
    let wins = entries().filter(|entry| entry.loss == 0);
    if let Some(best) = wins.min_by_key(|entry| (entry.is_tentative, entry.length)) {
        return Entry { length: best.length + 1, is_tentative: best.is_tentative, ..Entry::settled(true) };
    }
    let open = || entries().filter(|entry| entry.win > 0);
    match (open().map(|entry| entry.loss).min(), open().map(|entry| entry.win).max()) {
        // A sum would count again each position that is reached by several orders of moves.
        (Some(win), Some(hardest)) => {
            Entry { win, loss: hardest + open().count() as u32 - 1, length: 0, is_tentative: false }
        }
        _ => Entry {
            length: entries().map(|entry| entry.length + 1).max().unwrap_or(0),
            is_tentative: entries().any(|entry| entry.is_tentative),
            ..Entry::settled(false)
        },
    }
}
