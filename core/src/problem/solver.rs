//! Solving any position: a network finds the fight and the likely move, and exact search proves it where it can.

use std::sync::Arc;

use super::opinion::opinion;
use super::{Fate, Fight, Reader, Unread, area};
use crate::Cancel;
use crate::board::{Board, Player, Point, PointSet};
use crate::game::Move;
use crate::neural::{EvaluationError, Network};
use crate::reading::Position;
use crate::search::{Search, SearchOptions};

/// A fight with more empty points is not tried by exact search.
const MOST_EMPTY_POINTS: usize = 15;
/// A proof about fewer stones is likely to miss the point of a position.
const LEAST_STONES: usize = 3;
pub(super) const LONGEST_LINE: usize = 11;

/// What is asked of a position. The solver finds whatever is left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// Where to play.
    pub area: Option<PointSet>,
    /// A stone of the group whose fate is asked.
    pub target: Option<Point>,
}

/// The bounds of a solver's work on one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// Runs of the network.
    pub evaluations: usize,
    /// Positions of exact search.
    pub positions: usize,
}

impl Effort {
    /// A few seconds on a desktop, with the standard network.
    pub const USUAL: Self = Self::new(1600, 2_000_000);
    /// For a player who waits.
    pub const BRIEF: Self = Self::new(120, 200_000);

    /// With no positions nothing is proved.
    pub const fn new(evaluations: usize, positions: usize) -> Self {
        Self { evaluations, positions }
    }
}

/// What a solver has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The stones at stake, which are of one colour. There may be none.
    pub stones: PointSet,
    /// What becomes of them.
    pub fate: Option<Fate>,
    /// The first moves that bring that about, the best first. There is none if it is so whoever plays.
    pub answers: Vec<Point>,
    /// The best move, and how play goes on against the best resistance.
    pub line: Vec<Point>,
    /// Whether exact search has shown the fate and the answers. It takes the stones around the fight to live.
    pub is_proved: bool,
}

impl Solution {
    /// The first move of the line, or a pass.
    pub fn best(&self) -> Move {
        self.line.first().map_or(Move::Pass, |&at| at.into())
    }
}

/// Finds the fate of a group, and the moves that decide it.
#[derive(Debug)]
pub struct Solver {
    search: Search,
}

impl Solver {
    /// The [standard](crate::neural::STANDARD_NETWORK) network solves far more than the embedded one.
    pub fn new(network: Arc<Network>) -> Self {
        Self { search: Search::new(network, &SearchOptions::default()) }
    }

    /// Solves for the side to move. After `cancel` is set it soon returns a hasty answer.
    pub fn solve(
        &mut self,
        position: &Position,
        question: Question,
        effort: Effort,
        cancel: &Cancel,
    ) -> Result<Solution, EvaluationError> {
        let board = &position.board;
        let question = Question { target: question.target.filter(|&at| board.get(at).is_some()), ..question };
        let opinion = opinion(&mut self.search, position, question, effort.evaluations, cancel)?;
        let mut positions = effort.positions;
        for fight in question.fights(board, &opinion) {
            let proved = prove(fight, *position, &opinion, &mut positions, cancel).ok().flatten();
            // Unless it was asked about, a group that no move changes is not the problem.
            if let Some(proved) =
                proved.filter(|proved| question.target.is_some() || !proved.answers.is_empty())
            {
                return Ok(proved);
            }
        }
        Ok(opinion)
    }
}

impl Question {
    /// The fate of the group with this stone.
    pub fn about(target: Point) -> Self {
        Self { area: None, target: Some(target) }
    }

    /// The fights that are small enough to read, the largest chain first. Where the board is mostly empty, the problem
    /// is about a chain that is shut in, even if the network sees no danger to it. In a game it is what the network says.
    fn fights(&self, board: &Board, opinion: &Solution) -> Vec<Fight> {
        let is_sparse = 2 * board.occupied().spread(board.points(), 1).len() < board.points().len();
        let shut_in = if is_sparse { area::shut_in(board) } else { PointSet::EMPTY };
        let largest = |player| (board.stones(player) & shut_in).components().max_by_key(PointSet::len);
        let mut chains = match self.target {
            Some(at) => vec![board.chain(at)],
            None if is_sparse => Player::BOTH.into_iter().filter_map(largest).collect(),
            None => vec![opinion.stones],
        };
        chains.retain(|chain| self.target.is_some() || chain.len() >= LEAST_STONES);
        chains.sort_by_key(|chain| std::cmp::Reverse(chain.len()));
        let fight = |target: Point| {
            let living = board.occupied() - (area::shut_in(board) & board.stones(board.get(target)?));
            let area = self.area.unwrap_or_else(|| area::around(board, target, living));
            Fight::within(board, target, area).filter(|_| (area & board.empty()).len() <= MOST_EMPTY_POINTS)
        };
        chains.into_iter().filter_map(PointSet::first).filter_map(fight).collect()
    }
}

/// A solution that holds however the border of the fight is drawn, if there is one. It lowers `positions` by those used.
fn prove(
    fight: Fight,
    position: Position,
    opinion: &Solution,
    positions: &mut usize,
    cancel: &Cancel,
) -> Result<Option<Solution>, Unread> {
    let mover = position.to_move;
    let mut strict = Reader::new(fight.favouring(mover.opponent()), std::mem::take(positions), cancel);
    let fate = strict.fate(position)?;
    let is_settled = strict.gets(position.passed(), mover, fate)?;
    let mut answers = if is_settled { Vec::new() } else { strict.answers(position, fate)? };
    answers.sort_by_key(|answer| opinion.answers.iter().position(|at| at == answer).unwrap_or(usize::MAX));
    let mut lenient = Reader::new(fight.favouring(mover), strict.positions_left(), cancel);
    let is_certain = lenient.gets(position, mover.opponent(), fate)?;
    *positions = lenient.positions_left();
    if !is_certain {
        return Ok(None);
    }
    // The proof stands even if the hardest resistance takes too long to find.
    let first = answers.first().and_then(|&at| position.after(at.into()));
    let rest = first.and_then(|next| strict.line(next, mover, fate, LONGEST_LINE - 1).ok());
    let line = answers.first().copied().into_iter().chain(rest.into_iter().flatten()).collect();
    Ok(Some(Solution {
        stones: position.board.chain(fight.target()),
        fate: Some(fate),
        answers,
        line,
        is_proved: true,
    }))
}
