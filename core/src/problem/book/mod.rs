//! A problem in an SGF file, with its author's lines and comments.

use std::collections::BTreeMap;

use super::{Effort, Question, Reply, Solver, Standing};
use crate::Cancel;
use crate::board::{Player, Point, PointSet};
use crate::game::{Game, Move};
use crate::neural::EvaluationError;
use crate::reading::Position;
use crate::sgf::{self, NodeId, Record, Sign};

/// A longer first line is a game's.
const LONGEST_LINE: usize = 60;
/// Where the solver judges, a player who has found so many moves has seen the point.
const LONGEST_SOLVED: usize = 7;

/// A record that is taken as a problem.
///
/// A line is right if a comment in it has `RIGHT`, `Correct` or `正解`, or a node has `TE`. If none has, the first line is.
#[derive(Clone, Debug)]
pub struct BookProblem {
    record: Record,
    /// The last node before the moves.
    start: NodeId,
    game: Game,
    /// The nodes of the right lines.
    right: rustc_hash::FxHashSet<NodeId>,
    is_marked: bool,
}

fn says_right(comment: &str) -> bool {
    let comment = comment.replace("不正解", "");
    let words: Vec<_> =
        comment.split(|sign: char| !sign.is_ascii_alphabetic()).filter(|word| !word.is_empty()).collect();
    let is_verdict = |before: &[&str]| {
        before.iter().all(|word| ["also", "that", "this", "is", "s", "yes"].contains(&&*word.to_lowercase()))
    };
    let correct = words.iter().position(|word| word.eq_ignore_ascii_case("correct"));
    comment.contains("正解")
        || comment.contains("RIGHT")
        || correct.is_some_and(|at| is_verdict(&words[..at]) || words[at] == "Correct")
}

impl BookProblem {
    /// `None` if the record sets up no stones of both colours.
    ///
    /// # Errors
    ///
    /// If its position cannot be read.
    pub fn new(record: Record) -> Result<Option<Self>, sgf::Error> {
        let mut game = record.replay_moves(0)?.into_game().reopened();
        if Player::BOTH.iter().any(|&player| game.board().stones(player).is_empty()) {
            return Ok(None);
        }
        let is_bare = |node: &NodeId| !record.has_move(*node);
        let start = record.line_from(NodeId::ROOT).take_while(is_bare).last().unwrap_or(NodeId::ROOT);
        if let Some((first, _)) = record.children(start).find_map(|node| record.move_at(node)) {
            game.set_to_move(first);
        }
        let is_marked = |node| {
            record
                .properties(node)
                .any(|(name, value)| name == "TE" || ["C", "N"].contains(&name) && says_right(&value))
        };
        let mut marked = Vec::new();
        let mut waiting: Vec<_> = record.children(start).collect();
        while let Some(node) = waiting.pop() {
            marked.extend(is_marked(node).then_some(node));
            waiting.extend(record.children(node));
        }
        let is_marked = !marked.is_empty();
        let mut right = rustc_hash::FxHashSet::default();
        for &node in &marked {
            let mut way = std::iter::successors(Some(node), |&node| record.parent(node));
            way.find(|&node| !right.insert(node));
        }
        // A line goes on past its last mark by its first variations.
        marked.retain(|&node| !record.children(node).any(|child| right.contains(&child)));
        let ends = if is_marked { marked } else { vec![start] };
        right.extend(ends.into_iter().flat_map(|node| record.line_from(node)));
        Ok(Some(Self { record, start, game, right, is_marked }))
    }

    /// Whether it is plainly no game: it has no result, and either marks its answer, or has a short line in one part of the board.
    pub fn is_plain(&self) -> bool {
        let board = self.game.board();
        let is_local = 2 * board.occupied().spread(board.points(), 2).len() < board.points().len();
        let moves = self.record.line_from(self.start).skip(1).take(LONGEST_LINE).count();
        self.record.result().is_none() && moves < LONGEST_LINE && (self.is_marked || is_local && moves > 0)
    }

    /// The record, whole.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The position, with the player to move.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// A number for its position that is the same in every release.
    pub fn id(&self) -> u32 {
        Position::of(&self.game).key() as u32
    }

    /// The area of its `VW` property, and a stone that it marks with a shape.
    pub fn question(&self) -> Question {
        Question::of(&self.record, self.start, self.game.board())
    }

    /// The stones, and the moves of the right lines.
    pub fn focus(&self) -> PointSet {
        let moves = self.right.iter().filter_map(|&node| self.record.move_at(node)?.1.point());
        self.game.board().occupied() | moves.collect()
    }

    /// The author's comment and signs after the moves of `game`, if the file has that line.
    pub fn notes(&self, game: &Game) -> (Option<String>, BTreeMap<Point, Sign>) {
        let Some(node) = self.node(game) else { return Default::default() };
        let mut nodes = std::iter::successors(Some(node), |&node| {
            self.record.parent(node).filter(|_| game.move_count() == 0)
        });
        let comment = nodes.find_map(|node| self.record.comment(node));
        // That word is meant for programs.
        let comment =
            comment.map(|text| text.replace("RIGHT", "").trim().to_owned()).filter(|text| !text.is_empty());
        (comment, self.record.signs(node))
    }

    /// The right way on from `game`: the file's, or else the solver's.
    pub fn solution(
        &self,
        game: &Game,
        solver: &mut Solver,
        cancel: &Cancel,
    ) -> Result<Vec<Point>, EvaluationError> {
        let nodes = std::iter::successors(self.node(game), |&node| self.right_child(node)).skip(1);
        let line: Vec<_> = nodes.map_while(|node| self.record.move_at(node)?.1.point()).collect();
        if line.is_empty() {
            return Ok(solver.solve(&Position::of(game), self.question(), Effort::BRIEF, cancel)?.line);
        }
        Ok(line)
    }

    /// The file's response to the last move of `game`, if it has that move.
    pub fn stored_reply(&self, game: &Game) -> Option<Reply> {
        let node = self.node(game)?;
        let is_right = self.right.contains(&node);
        let next = self.right_child(node).or_else(|| self.record.children(node).next());
        let standing = match next.and_then(|next| self.right_child(next)) {
            _ if !is_right => Standing::Failed,
            Some(_) => Standing::Open,
            None => Standing::Solved,
        };
        let point =
            next.and_then(|next| self.record.move_at(next)).filter(|(player, _)| *player == game.to_move());
        let point = point.and_then(|(_, played)| played.point());
        (is_right || point.is_some()).then_some(Reply { point, standing })
    }

    /// The response to the last move of `game`, which is the player's. Where the file lacks that move the solver
    /// replies. It takes the move as right if it is its own answer, which it must prove if the file has another.
    pub fn reply(&self, game: &Game, solver: &mut Solver, cancel: &Cancel) -> Result<Reply, EvaluationError> {
        if let Some(reply) = self.stored_reply(game) {
            return Ok(reply);
        }
        let mut before = game.clone();
        before.undo();
        let played = game.moves().next_back().and_then(|(_, played)| played.point());
        let has_answer = self.node(&before).and_then(|node| self.right_child(node)).is_some();
        let hoped = solver.solve(&Position::of(&before), self.question(), Effort::BRIEF, cancel)?;
        let is_answer = played.is_some_and(|at| hoped.answers.contains(&at));
        let is_right = is_answer && self.node(game).is_none() && (hoped.is_proved || !has_answer);
        let mut question = self.question();
        question.target = question.target.or(hoped.stones.first());
        let rest = match hoped.line.split_first() {
            Some((&first, rest)) if is_right && Some(first) == played => rest.to_vec(),
            _ => solver.solve(&Position::of(game), question, Effort::BRIEF, cancel)?.line,
        };
        Ok(match is_right {
            true if rest.len() > 1 && game.move_count() < LONGEST_SOLVED => {
                Reply { point: Some(rest[0]), standing: Standing::Open }
            }
            true => Reply { point: None, standing: Standing::Solved },
            false => Reply { point: rest.first().copied(), standing: Standing::Failed },
        })
    }

    fn right_child(&self, node: NodeId) -> Option<NodeId> {
        self.record.children(node).find(|child| self.right.contains(child) && self.record.has_move(*child))
    }

    fn node(&self, game: &Game) -> Option<NodeId> {
        let step = |node, turn: (Player, Move)| {
            let alike = self.record.children(node).filter(|&child| self.record.move_at(child) == Some(turn));
            alike.min_by_key(|child| !self.right.contains(child))
        };
        game.moves().try_fold(self.start, step)
    }
}

impl Question {
    /// What a node names: the area by `VW`, and the group by a triangle, square, circle or cross on its largest chain.
    pub fn of(record: &Record, node: NodeId, board: &crate::board::Board) -> Self {
        let shapes = record
            .signs(node)
            .into_iter()
            .filter(|(at, sign)| !matches!(sign, Sign::Label(_)) && board.get(*at).is_some());
        Self {
            area: record.view(node),
            target: shapes.map(|(at, _)| at).max_by_key(|&at| board.chain(at).len()),
        }
    }
}
