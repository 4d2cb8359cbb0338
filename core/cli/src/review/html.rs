//! The review as one page. It has no script, so that a mail program's preview shows all of it.

use agehama_core::board::{ByPlayer, PointSet};
use agehama_core::game::Move;
use agehama_core::review::{Mistake, Reason};
use agehama_core::sgf::Cursor;
use anyhow::Result;

use super::diagram;
use super::report::{Report, headline, sentence};
use crate::svg::escape;

const STYLE: &str = include_str!("page.css");

pub(super) fn page(report: &Report) -> Result<String> {
    let pairing = escape(&report.pairing());
    let details = escape(&report.details());
    let warnings: String = report
        .warnings
        .iter()
        .map(|text| format!("<p class=\"warning\">Note: {}</p>\n", escape(text)))
        .collect();
    let (heading, mistakes) = report.worst();
    let reach = report.reach();
    let graph = diagram::graph(&report.review.leads(), reach, &mistakes);
    let row = |(label, sides): (&str, ByPlayer<String>)| {
        format!("<tr><th>{label}</th><td>{}</td><td>{}</td></tr>\n", sides.black, sides.white)
    };
    let summary = report.summary().map(row).concat();
    let mut cursor = Cursor::new(report.record().clone())?;
    let sections =
        mistakes.iter().map(|mistake| section(mistake, &mut cursor)).collect::<Result<String>>()?;
    let network = escape(report.review.network());
    Ok(format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{pairing}</title>
<style>
{STYLE}</style>
</head>
<body>
<h1>{pairing}</h1>
<p>{details}</p>
{warnings}<figure>{graph}<figcaption>The lead after each move, from Black by {reach} points at the top to White by {reach} at the bottom. Each dot leads to a mistake.</figcaption></figure>
<table>
<thead><tr><th>Points lost a move</th><th>Black</th><th>White</th></tr></thead>
{summary}</table>
<h2>{heading}</h2>
{sections}<footer>Reviewed by Agehama with the network {network}.</footer>
</body>
</html>
"#
    ))
}

fn section(mistake: &Mistake, cursor: &mut Cursor) -> Result<String> {
    cursor.seek(mistake.number - 1)?;
    let board = cursor.game().board();
    let stones = mistake.reason.map_or(PointSet::EMPTY, Reason::stones) & board.occupied();
    let figure = |title: &str, line: &[Move]| {
        let moves: Vec<_> =
            line.iter().zip(1..).map(|(played, number)| format!("{number}&nbsp;{played}")).collect();
        let picture = diagram::line_of_play(board, mistake.player, line, stones);
        format!("<figure>{picture}<figcaption><b>{title}:</b> {}</figcaption></figure>", moves.join(", "))
    };
    Ok(format!(
        "<section id=\"move-{}\">\n<h3>{}</h3>\n<p>{}</p>\n<div>{}\n{}</div>\n</section>\n",
        mistake.number,
        headline(mistake),
        escape(&sentence(mistake)),
        figure("The move and its punishment", &[&[mistake.played], &mistake.punishment[..]].concat()),
        figure("Better", &mistake.better.line),
    ))
}
