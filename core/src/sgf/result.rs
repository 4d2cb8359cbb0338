//! `RE`, as the format has it and as Japanese, Chinese and Korean servers word it.

use super::komi::amount;
use super::value::folded;
use crate::board::Player;
use crate::game::{Outcome, Score};

/// In lower case.
pub(crate) const COLOURS: [(&str, Player); 7] = [
    ("black", Player::Black),
    ("黒", Player::Black),
    ("黑", Player::Black),
    ("흑", Player::Black),
    ("white", Player::White),
    ("白", Player::White),
    ("백", Player::White),
];
const WINS: [&str; 7] = ["+", "win", "won", "byresign", "勝", "胜", "승"];
const LOSES: [&str; 11] = ["resign", "lose", "lost", "負", "负", "敗", "败", "패", "投了", "输", "輸"];

pub(super) fn read(text: &str) -> Option<Outcome> {
    let text = folded(text);
    let has_any = |words: &[&str]| words.iter().any(|word| text.contains(word));
    if matches!(&*text, "0" | "b+0" | "w+0") || has_any(&["draw", "jigo", "持碁", "ジゴ", "和棋", "무승부"])
    {
        return Some(Outcome::Tie);
    }
    if has_any(&["void", "無勝負", "无胜负"]) {
        return Some(Outcome::NoResult);
    }
    let (winner, margin) = winner(&text)?;
    if margin == "r" || has_any(&["+res", "resign", "中押", "中盘", "中盤", "불계", "投了", "认输", "認輸"])
    {
        return Some(Outcome::WonByResignation(winner));
    }
    if margin == "t" || has_any(&["+time", "ontime", "時間切れ", "超时", "超時", "시간"]) {
        return Some(Outcome::WonOnTime(winner));
    }
    // 반칙 is a forfeit, not half a point.
    let lead = Score::try_from(amount(margin).filter(|_| !margin.contains("반칙"))?).ok()?;
    Some(Outcome::from_black_lead(if winner == Player::Black { lead } else { -lead }))
}

/// Who won, and the text that says by how much.
fn winner(text: &str) -> Option<(Player, &str)> {
    let short = [("b+", Player::Black), ("w+", Player::White)];
    if let Some(found) = short.iter().find_map(|&(prefix, player)| Some((player, text.strip_prefix(prefix)?)))
    {
        return Some(found);
    }
    let (_, named, rest) = first_named(text)?;
    let clause = first_named(rest).map_or(rest, |(at, ..)| &rest[..at]);
    let has_any = |words: &[&str]| words.iter().any(|word| clause.contains(word));
    Some((if has_any(&LOSES) && !has_any(&WINS) { named.opponent() } else { named }, rest))
}

/// Where a colour is first named, whose it is, and the text after it.
fn first_named(text: &str) -> Option<(usize, Player, &str)> {
    let found = COLOURS
        .iter()
        .filter_map(|&(word, player)| text.find(word).map(|at| (at, player, &text[at + word.len()..])));
    found.min_by_key(|&(at, ..)| at)
}
