//! The review inside a copy of the record, in SGF's standard properties. All that the record held stays.

use agehama_core::game::Move;
use agehama_core::review::{Mistake, Reason};
use agehama_core::sgf::{Editor, History, NodeId, Sign};
use anyhow::Result;

use super::report::{Report, sentence};

/// A move that loses this much is very bad, in SGF's words.
const VERY_BAD: f32 = 10.0;
const ANNOTATIONS: [&str; 4] = ["BM", "DO", "IT", "TE"];

pub(super) fn copy(report: &Report) -> Result<String> {
    let mut editor = Editor::new(report.record().clone(), History::default())?;
    let main_line: Vec<_> = editor.record().line_from(NodeId::ROOT).collect();
    let moves: Vec<_> =
        main_line.into_iter().filter(|&node| editor.record().move_at(node).is_some()).collect();
    let mistakes = report.review.mistakes();
    for mistake in &mistakes {
        explain(&mut editor, moves[mistake.number - 1], mistake)?;
    }
    let mut record = editor.record().clone();
    let mut add = |node, name, rivals: &[&str], value: &str| {
        let is_taken = record.properties(node).any(|(known, _)| rivals.contains(&known));
        if is_taken { Ok(()) } else { record.set_property(node, name, &[value]) }
    };
    for (&node, lead) in moves.iter().zip(&report.review.leads()[1..]) {
        add(node, "V", &["V"], &lead.to_string())?;
    }
    for mistake in &mistakes {
        let badness = if mistake.points_lost >= VERY_BAD { "2" } else { "1" };
        add(moves[mistake.number - 1], "BM", &ANNOTATIONS, badness)?;
    }
    let mut file = report.file.clone();
    file.records_mut()[0] = record;
    Ok(file.to_string())
}

fn explain(editor: &mut Editor, node: NodeId, mistake: &Mistake) -> Result<()> {
    editor.go_to(node)?;
    add_comment(editor, &sentence(mistake));
    let marked = editor.record().signs(node);
    let stones = mistake.reason.map(Reason::stones).into_iter().flatten();
    for stone in stones.filter(|stone| !marked.contains_key(stone)) {
        editor.set_sign(stone, Some(&Sign::Triangle));
    }
    add_line(editor, &mistake.punishment, &format!("This punishes move {}.", mistake.number));
    editor.go_to(editor.record().parent(node).unwrap_or(NodeId::ROOT))?;
    add_line(editor, &mistake.better.line, &format!("Better than {}.", mistake.played));
    Ok(())
}

fn add_line(editor: &mut Editor, line: &[Move], comment: &str) {
    for (index, &played) in line.iter().enumerate() {
        if editor.play(played).is_err() {
            break;
        }
        if index == 0 {
            add_comment(editor, comment);
        }
    }
}

/// After what is there, and only once.
fn add_comment(editor: &mut Editor, comment: &str) {
    let earlier = editor.record().comment(editor.cursor().node()).unwrap_or_default();
    if !earlier.contains(comment) {
        editor.set_comment(&format!("{earlier}\n\n{comment}"));
    }
}
