//! The questions that exact search answers about a fight.

use std::cmp::Reverse;

use super::fight::{Fate, Fight};
use super::proof::{Budget, Proof, Unread, Verdict};
use crate::Cancel;
use crate::board::{Player, Point};
use crate::game::Move;
use crate::reading::Position;

/// Reads one fight exactly, and remembers what it has proved from one question to the next.
///
/// ```
/// use agehama_core::problem::{Fate, Fight, Reader};
/// use agehama_core::{Cancel, board::Board, game::*, reading::Position};
///
/// let board: Board = "......./......./......./......./XXXXX../OOOOX../...OX..".parse()?;
/// let position = Position::of(&Game::new(Setup::new(board, RuleSet::Japanese))?);
/// let fight = Fight::among(&board, "A2".parse()?, board.chain("A3".parse()?)).ok_or("no stone")?;
/// let mut reader = Reader::new(fight, 10_000, &Cancel::new());
/// assert_eq!(reader.fate(position)?, Fate::Dies);
/// assert_eq!(reader.answers(position, Fate::Dies)?, ["B1".parse()?]);
/// assert_eq!(reader.fate(position.passed())?, Fate::Lives);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Reader {
    fight: Fight,
    /// Whether the defender gets more than death, than a ko, and than a seki.
    proofs: [Proof; 3],
    budget: Budget,
}

impl Reader {
    /// A reader that looks at no more than so many positions, for all its questions together.
    pub fn new(fight: Fight, positions: usize, cancel: &Cancel) -> Self {
        let (defender, attacker) = (fight.defender, fight.defender.opponent());
        let sides = [(attacker, defender), (attacker, attacker), (defender, attacker)];
        let proofs = sides.map(|(prover, ko_winner)| Proof::new(fight, prover, ko_winner));
        Self { fight, proofs, budget: Budget { positions, cancel: cancel.clone() } }
    }

    /// How many positions it may still look at.
    pub fn positions_left(&self) -> usize {
        self.budget.positions
    }

    /// The chain's fate if both sides play their best.
    pub fn fate(&mut self, position: Position) -> Result<Fate, Unread> {
        let attacker = self.fight.defender.opponent();
        Ok(match self.gets(position, attacker, Fate::Ko)? {
            true if self.gets(position, attacker, Fate::Dies)? => Fate::Dies,
            true => Fate::Ko,
            false if self.fight.enclosure.is_some() && self.gets(position, attacker, Fate::Seki)? => {
                Fate::Seki
            }
            false => Fate::Lives,
        })
    }

    /// Whether a side can bring about this fate, or one that is better for it.
    pub fn gets(&mut self, position: Position, player: Player, fate: Fate) -> Result<bool, Unread> {
        Ok(self.verdict(position, player, fate)?.winner == player)
    }

    /// The moves by which the side to move gets this fate or better, the quickest first.
    pub fn answers(&mut self, position: Position, fate: Fate) -> Result<Vec<Point>, Unread> {
        let mut answers = Vec::new();
        for (at, next) in self.moves(position) {
            let verdict = self.verdict(next, position.to_move, fate)?;
            if verdict.winner == position.to_move {
                answers.push((verdict.length, Reverse(next.board.liberties(at).len().min(3)), at));
            }
        }
        answers.sort_unstable();
        Ok(answers.into_iter().map(|(.., at)| at).collect())
    }

    /// The capture of the chain, or else the first of the [answers](Self::answers).
    pub fn quickest(&mut self, position: Position, fate: Fate) -> Result<Option<Point>, Unread> {
        let capture = self.moves(position).find(|(_, next)| self.fight.is_captured(&next.board));
        match capture.filter(|_| position.to_move != self.fight.defender) {
            Some((at, _)) => Ok(Some(at)),
            None => Ok(self.answers(position, fate)?.first().copied()),
        }
    }

    /// The hardest try of the side to move, when the other side gets this fate. Only a move that must be answered counts.
    pub fn resistance(&mut self, position: Position, fate: Fate) -> Result<Option<Point>, Unread> {
        let winner = position.to_move.opponent();
        let mut tries = Vec::new();
        for (at, next) in self.moves(position) {
            if self.gets(next.passed(), winner, fate)? {
                continue;
            }
            let length = self.verdict(next, winner, fate)?.length;
            // In a chase the longest run is the natural try. In an enclosure long lines are mostly idle.
            let answers = if self.fight.enclosure.is_some() { self.answers(next, fate)?.len() } else { 0 };
            let is_sacrifice = next.board.liberties(at).len() == 1;
            tries.push((answers, Reverse(length), is_sacrifice, at));
        }
        Ok(tries.into_iter().min().map(|(.., at)| at))
    }

    /// The moves that follow when one side gets this fate as quickly as it can, and the other resists.
    pub fn line(
        &mut self,
        mut position: Position,
        winner: Player,
        fate: Fate,
        most: usize,
    ) -> Result<Vec<Point>, Unread> {
        let mut line = Vec::new();
        while !self.is_over(&position, fate) {
            let next = match position.to_move == winner {
                true => self.quickest(position, fate)?,
                false if line.len() + 1 < most => self.resistance(position, fate)?,
                false => None,
            };
            let Some((at, after)) = next.and_then(|at| Some((at, position.after(Move::Play(at))?))) else {
                break;
            };
            line.push(at);
            position = after;
        }
        Ok(line)
    }

    /// Whether the stones are gone, or the ko that decides their fate has begun.
    pub(super) fn is_over(&self, position: &Position, fate: Fate) -> bool {
        self.fight.is_captured(&position.board) || fate == Fate::Ko && position.ko.is_some()
    }

    /// The legal moves that belong to the fight, and where they lead.
    pub fn moves(&self, position: Position) -> impl Iterator<Item = (Point, Position)> + use<> {
        self.fight.moves(&position).iter().filter_map(move |at| Some((at, position.after(Move::Play(at))?)))
    }

    fn verdict(&mut self, position: Position, player: Player, fate: Fate) -> Result<Verdict, Unread> {
        // Nobody is in seki in a chase.
        let fate = if self.fight.enclosure.is_none() && player == self.fight.defender {
            fate.min(Fate::Seki)
        } else {
            fate
        };
        let question = (fate as usize).checked_sub(usize::from(player == self.fight.defender));
        match question.and_then(|question| self.proofs.get_mut(question)) {
            Some(proof) => proof.verdict(position, &mut self.budget),
            // Each side gets at least the worst.
            None => Ok(Verdict { winner: player, length: 0 }),
        }
    }
}
