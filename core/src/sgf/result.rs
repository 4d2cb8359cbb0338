//! `RE`, as the format has it and as Japanese, Chinese and Korean servers word it.

use super::komi::amount;
use super::value::folded;
use crate::board::Player;
use crate::game::{Outcome, Score};

const BLACK: [char; 3] = ['黒', '黑', '흑'];
const WHITE: [char; 2] = ['白', '백'];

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
    if margin == "r" || has_any(&["+res", "resign", "中押", "中盘", "中盤", "불계"]) {
        return Some(Outcome::WonByResignation(winner));
    }
    // 반칙 is a forfeit, not half a point.
    let lead = Score::try_from(amount(margin).filter(|_| !margin.contains("반칙"))?).ok()?;
    Some(Outcome::from_black_lead(if winner == Player::Black { lead } else { -lead }))
}

/// Who won, and the text that says by how much.
fn winner(text: &str) -> Option<(Player, &str)> {
    let prefixes =
        [("b+", Player::Black), ("w+", Player::White), ("black", Player::Black), ("white", Player::White)];
    prefixes.into_iter().find_map(|(prefix, player)| Some((player, text.strip_prefix(prefix)?))).or_else(
        || {
            let rest = &text[text.find(|c| BLACK.contains(&c) || WHITE.contains(&c))?..];
            Some((if rest.starts_with(BLACK) { Player::Black } else { Player::White }, rest))
        },
    )
}
