//! The count for programs.

use agehama_core::board::{Player, PointSet};
use agehama_core::game::Score;
use anyhow::Result;
use serde::Serialize;
use serde_json::Number;

use super::report::Report;
use crate::text::json_line;

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    size: usize,
    komi: Number,
    handicap: u32,
    rules: &'static str,
    moves: usize,
    black_name: Option<String>,
    white_name: Option<String>,
    board: Vec<String>,
    dead: Vec<String>,
    seki: Vec<String>,
    must_fill: Vec<String>,
    territory: Vec<String>,
    prisoners: Sides<u32>,
    total: Sides<Number>,
    result: String,
    recorded_result: Option<String>,
    marked_result: Option<String>,
    judge: &'static str,
    warnings: &'a [String],
}

#[derive(Serialize)]
struct Sides<T> {
    black: T,
    white: T,
}

fn sides<T>(value: impl Fn(Player) -> T) -> Sides<T> {
    Sides { black: value(Player::Black), white: value(Player::White) }
}

/// 7, not 7.0.
fn number(score: Score) -> Number {
    let halves = score.half_points();
    Number::from_f64(score.points()).filter(|_| halves % 2 != 0).unwrap_or((halves / 2).into())
}

pub(super) fn line(report: &Report) -> Result<String> {
    let game = &report.game;
    let counting = &report.counting;
    let record = report.record();
    let vertices = |points: PointSet| points.iter().map(|point| point.to_string()).collect();
    let territory = sides(|player| counting.territory(player));
    let owner = |point| match (territory.black.contains(point), territory.white.contains(point)) {
        (true, _) => 'b',
        (_, true) => 'w',
        _ => '.',
    };
    let text = serde_json::to_string(&Line {
        file: &report.path,
        size: game.board().size(),
        komi: number(game.komi()),
        handicap: game.setup().handicap,
        rules: game.rules().set().id(),
        moves: report.moves,
        black_name: record.name(Player::Black),
        white_name: record.name(Player::White),
        board: game.board().to_string().lines().map(Into::into).collect(),
        dead: vertices(counting.dead()),
        seki: vertices(counting.seki()),
        must_fill: vertices(counting.must_fill()),
        territory: game.board().rows().map(|row| row.map(owner).collect()).collect(),
        prisoners: sides(|player| game.prisoners()[player]),
        total: sides(|player| number(counting.tally(player).total)),
        result: counting.outcome().to_string(),
        recorded_result: record.result(),
        marked_result: report.marked.map(|outcome| outcome.to_string()),
        judge: counting.judge().id(),
        warnings: &report.warnings,
    })?;
    Ok(json_line(&text))
}
