//! One game after another, each followed by fights that start from its end or from a piece of it.

use std::borrow::Cow;

use agehama_core::board::{Board, ByPlayer, Player, Point, PointSet};
use agehama_core::game::{Game, Score, Status};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::style::{Level, Style};
use crate::{Answer, Random, start};

/// The teacher labels every third tick, so it sees an ending at least once.
const ENDING_TICKS: u32 = 4;

#[derive(Clone, Copy)]
enum Stage {
    /// Moves are mostly within `area`. A judge is shown the end if it is `counted`.
    Playing { moves_left: usize, area: PointSet, counted: bool },
    /// The last position, as a judge is shown it.
    Ending { ticks_left: u32 },
    /// One side has some moves in the other's territory, most of them unanswered.
    Invading { invader: Player, spot: Point, moves_left: u32 },
}

/// Where one game at a time is played.
pub struct Table {
    empty: Board,
    random: Random,
    game: Game,
    stage: Stage,
    styles: ByPlayer<Style>,
    /// A lead beyond this is soon taken back through the komi. In a decided game, moves and values say little.
    tolerance: f32,
    /// For so many ticks, every lead is.
    evenings: u32,
    /// Boards of this game, each with a place where stones are in danger.
    troubles: Vec<(Board, Point)>,
}

impl Table {
    /// With a game begun on this board.
    pub fn new(empty: Board, mut random: Random) -> Self {
        let mut table = Self {
            empty,
            game: start::game(empty, &mut random),
            stage: Stage::Ending { ticks_left: 0 },
            styles: ByPlayer::from_fn(|_| Style::random(Level::Strong, &mut random)),
            tolerance: 0.0,
            evenings: 0,
            troubles: Vec::new(),
            random,
        };
        table.begin_game();
        table
    }

    /// The position to ask about. Judges and problems come with no history, so some positions here do too.
    pub fn shown(&mut self) -> Cow<'_, Game> {
        let is_late = self.game.board().occupied().len() > self.empty.points().len() / 2;
        let forgets = self.random.random_bool(if is_late { 0.1 } else { 0.04 });
        if forgets { Cow::Owned(bare(&self.game)) } else { Cow::Borrowed(&self.game) }
    }

    /// Goes on by one step, given the view of what was [shown](Self::shown).
    pub fn advance(&mut self, answer: Answer) {
        self.even_out(answer);
        match self.stage {
            Stage::Playing { moves_left, area, counted } => self.play(answer, moves_left, area, counted),
            Stage::Ending { ticks_left: 0 } => self.follow_up(answer),
            Stage::Ending { ticks_left } => self.end(ticks_left - 1),
            Stage::Invading { invader, spot, moves_left } => self.invade(answer, invader, spot, moves_left),
        }
    }

    fn begin_game(&mut self) {
        self.game = start::game(self.empty, &mut self.random);
        self.troubles.clear();
        self.begin_play(self.empty.points().len() * 5 / 4 + 20, self.empty.points(), true);
        self.tolerance = match self.random.random_range(0..100) {
            0..40 => 0.2 * self.empty.size() as f32,
            40..65 => 0.8 * self.empty.size() as f32,
            65..85 => 2.2 * self.empty.size() as f32,
            _ => f32::INFINITY,
        };
        self.evenings = 0;
    }

    fn begin_play(&mut self, moves_left: usize, area: PointSet, counted: bool) {
        let random = &mut self.random;
        let shared = Level::random(random);
        self.styles = ByPlayer::from_fn(|_| {
            let level = if random.random_bool(0.85) { shared } else { Level::random(random) };
            Style::random(level, random)
        });
        self.stage = Stage::Playing { moves_left, area, counted };
    }

    fn begin_fight(&mut self, area: PointSet, counted: bool) {
        let moves = self.random.random_range(10..32);
        self.begin_play(moves, area, counted);
        if self.random.random_bool(0.8) {
            (self.evenings, self.tolerance) = (2, 3.0);
        }
    }

    fn play(&mut self, answer: Answer, moves_left: usize, area: PointSet, counted: bool) {
        let points = self.empty.points();
        if area == points && self.random.random_bool(2.0 / points.len() as f64) {
            self.note_trouble(answer);
        }
        let within = if self.random.random_bool(0.9) { area } else { points };
        let played = self.styles[self.game.to_move()].choose(&self.game, answer, within, &mut self.random);
        let goes_on = self.game.play(played).is_ok() && self.game.status() == Status::Playing;
        if goes_on && moves_left > 0 {
            self.stage = Stage::Playing { moves_left: moves_left - 1, area, counted };
        } else if counted {
            self.end(ENDING_TICKS);
        } else {
            self.cut_or_begin_game();
        }
    }

    fn end(&mut self, ticks_left: u32) {
        self.game = bare(&self.game);
        self.game.set_to_move(self.game.to_move().opponent());
        self.stage = Stage::Ending { ticks_left };
    }

    fn follow_up(&mut self, answer: Answer) {
        let board = *self.game.board();
        let invader = start::player(&mut self.random);
        let sign = invader.sign() * self.game.to_move().sign();
        let foreign: Vec<_> = board.empty().iter().filter(|&at| sign * answer.ownership(at) < -0.6).collect();
        match (foreign.choose(&mut self.random), self.random.random_range(0..100)) {
            (Some(&spot), 0..40) => {
                self.game.set_to_move(invader);
                self.stage = Stage::Invading { invader, spot, moves_left: self.random.random_range(2..12) };
            }
            (Some(&spot), 40..52) => {
                let mut position = self.game.position();
                start::thin(&mut position.board, spot, self.random.random_range(2..7), &mut self.random);
                position.to_move = invader;
                self.game = Game::new(position).expect("fewer stones have more liberties");
                self.begin_fight(board.points(), true);
            }
            _ => {
                self.note_trouble(answer);
                self.cut_or_begin_game();
            }
        }
    }

    fn invade(&mut self, answer: Answer, invader: Player, spot: Point, moves_left: u32) {
        let player = self.game.to_move();
        // Once the fight is open, further free moves would only decide it.
        let is_open = invader.sign() * player.sign() * answer.ownership(spot) > -0.3;
        let near: Vec<_> =
            self.game.legal_points(player).iter().filter(|at| at.distance(spot) <= 3).collect();
        let point = near.choose_weighted(&mut self.random, |&at| answer.policy(at).powf(0.7));
        if !is_open && moves_left > 0 && point.is_ok_and(|&at| self.game.play(at.into()).is_ok()) {
            self.game.set_to_move(if self.random.random_bool(0.25) { invader.opponent() } else { invader });
            self.stage = Stage::Invading { invader, spot, moves_left: moves_left - 1 };
            return;
        }
        self.troubles.push((*self.game.board(), spot));
        self.game = bare(&self.game);
        self.game.set_to_move(if self.random.random_bool(0.7) { invader.opponent() } else { invader });
        self.begin_fight(self.empty.points(), true);
    }

    /// Remembers a stone near the edge that is not safe.
    fn note_trouble(&mut self, answer: Answer) {
        let (board, player) = (*self.game.board(), self.game.to_move());
        let last = board.size() as u8 - 1;
        let is_low = |at: &Point| at.column().min(at.row()).min(last - at.column().max(at.row())) <= 2;
        let stones: Vec<_> = board.occupied().iter().filter(is_low).collect();
        let danger = |&at: &Point| {
            let safety = answer.ownership(at) * if board.get(at) == Some(player) { 1.0 } else { -1.0 };
            let crowd = PointSet::from(at).spread(board.points(), 2) & board.occupied();
            (1.05 - safety).clamp(0.0, 1.0) * (crowd.len() as f32).powi(2)
        };
        if stones.len() >= 10 {
            self.troubles.extend(stones.choose_weighted(&mut self.random, danger).map(|&at| (board, at)));
        }
    }

    fn cut_or_begin_game(&mut self) {
        let cuts = self.empty.size() >= 9 && !self.troubles.is_empty() && self.random.random_bool(0.55);
        if cuts {
            let (board, spot) = self.troubles.swap_remove(self.random.random_range(0..self.troubles.len()));
            if let Some(game) = start::cutting(&board, spot, &mut self.random) {
                self.game = game;
                return self.begin_fight(PointSet::from(spot).spread(board.points(), 5), false);
            }
        }
        self.begin_game();
    }

    fn even_out(&mut self, answer: Answer) {
        let is_due = answer.lead().abs() > self.tolerance && self.random.random_bool(0.25);
        if self.evenings > 0 || is_due {
            self.evenings = self.evenings.saturating_sub(1);
            let for_white = 2.0 * self.game.to_move().sign() * answer.lead().clamp(-400.0, 400.0);
            let change = Score::from_half_points(for_white as i32 + self.random.random_range(-4..=4));
            let most = Score::from_points(self.empty.points().len().min(180) as i32);
            self.game.set_komi((self.game.komi() + change).clamp(-most, most));
        }
    }
}

fn bare(game: &Game) -> Game {
    Game::new(game.position()).expect("a position that has stood on a board")
}
