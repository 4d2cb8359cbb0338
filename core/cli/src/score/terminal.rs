//! The count for people. Every mark has a glyph of its own, so colour only helps.

use agehama_core::board::{ByPlayer, Player, Point};
use agehama_core::score::Counting;
use anstyle::{Ansi256Color, AnsiColor, Color, Style};

use super::report::Report;
use crate::text::printable;

const BOLD: Style = Style::new().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();

/// Colours from the fixed part of the palette, which no theme changes.
const fn on_wood(colour: u8) -> Style {
    Ansi256Color(colour).on_default().bg_color(Some(Color::Ansi256(Ansi256Color(179))))
}
const LINES: Style = on_wood(94);
const CROSS: Style = on_wood(124).bold();
const INK: ByPlayer<Style> = ByPlayer { black: on_wood(16), white: on_wood(231).bold() };

const STONE: ByPlayer<char> = ByPlayer { black: '●', white: '○' };
const TERRITORY: ByPlayer<char> = ByPlayer { black: '▪', white: '▫' };

fn paint(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

pub(super) fn show(report: &Report) -> String {
    let counting = &report.counting;
    let mut lines = vec![paint(BOLD, printable(&report.path)), report.terms()];
    for player in Player::BOTH {
        lines.extend(report.short_name(player, 60).map(|name| format!("{player}: {}", printable(name))));
    }
    lines.push(String::new());
    lines.extend(board(counting));
    lines.extend([
        String::new(),
        legend(),
        String::new(),
        paint(BOLD, format!("{:13}{:>7}{:>7}", "", "Black", "White")),
    ]);
    lines.extend(
        report.sum().iter().map(|(label, sides)| format!("{label:13}{:>7}{:>7}", sides.black, sides.white)),
    );
    lines.push(String::new());
    for (label, stones) in [("Dead", counting.dead()), ("In seki", counting.seki())] {
        lines.extend((!stones.is_empty()).then(|| format!("{label}: {stones}")));
    }
    lines.extend([format!("Judge: {}", counting.judge().id()), paint(BOLD, report.verdict())]);
    lines.extend(
        report.warnings.iter().map(|text| format!("{} {}", paint(WARNING, "Warning:"), printable(text))),
    );
    lines.join("\n") + "\n"
}

fn board(counting: &Counting) -> Vec<String> {
    let board = counting.board();
    let (dead, territory) = (counting.dead(), ByPlayer::from_fn(|player| counting.territory(player)));
    let cell = |point: Point| {
        let owner = Player::BOTH.into_iter().find(|&player| territory[player].contains(point));
        let mark = match (board.get(point), owner) {
            (Some(player), _) => paint(INK[player], STONE[player]),
            (None, Some(player)) => paint(INK[player], TERRITORY[player]),
            (None, None) => paint(LINES, '·'),
        };
        mark + &paint(CROSS, if dead.contains(point) { '×' } else { ' ' })
    };
    let letters = board.rows().take(1).flatten().map(|point| format!(" {}", point.column_letter()));
    let letters = format!("   {}", letters.collect::<String>());
    let rows = board.rows().zip((1..=board.size()).rev()).map(|(row, number)| {
        format!("{number:2} {}{} {number}", paint(LINES, ' '), row.map(cell).collect::<String>())
    });
    [letters.clone()].into_iter().chain(rows).chain([letters]).collect()
}

fn legend() -> String {
    let sides = Player::BOTH.map(|player| {
        format!(
            "{} {player}  {} territory",
            paint(INK[player], STONE[player]),
            paint(INK[player], TERRITORY[player])
        )
    });
    format!("{}  {} dead  {} neutral", sides.join("  "), paint(CROSS, '×'), paint(LINES, '·'))
}
