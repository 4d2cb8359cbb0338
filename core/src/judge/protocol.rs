//! The JSON lines of KataGo's analysis engine.

use serde_json::{Value, json};

use super::{OwnershipRequest, ProviderError};
use crate::board::Player;
use crate::game::{KoRule, Scoring};

pub(super) fn query(id: &str, request: &OwnershipRequest, visits: u32) -> Value {
    let OwnershipRequest { board, to_move, rules, komi } = request;
    let stones_of = |player: Player| {
        board.stones(player).iter().map(move |point| json!([player.letter(), point.to_string()]))
    };
    let (scoring, tax) = match rules.scoring() {
        Scoring::Territory => ("TERRITORY", "SEKI"),
        Scoring::Area => ("AREA", "NONE"),
        Scoring::Stones => ("AREA", "ALL"),
    };
    let ko = match rules.ko() {
        KoRule::Simple => "SIMPLE",
        KoRule::Positional => "POSITIONAL",
        KoRule::Situational => "SITUATIONAL",
    };
    json!({
        "id": id,
        "boardXSize": board.size(),
        "boardYSize": board.size(),
        "initialStones": Player::BOTH.into_iter().flat_map(stones_of).collect::<Vec<_>>(),
        "initialPlayer": to_move.letter(),
        "moves": [],
        "rules": {
            "scoring": scoring,
            "tax": tax,
            "ko": ko,
            "suicide": rules.allows_suicide(),
            // The komi already holds it.
            "whiteHandicapBonus": "0",
        },
        // KataGo refuses any beyond these.
        "komi": komi.points().clamp(-150.0, 150.0),
        "maxVisits": visits,
        "includeOwnership": true,
        // Otherwise the engine's own configuration decides whose ownership is positive.
        "overrideSettings": { "reportAnalysisWinratesAs": "BLACK" },
    })
}

pub(super) fn terminate(id: &str) -> Value {
    json!({ "id": format!("stop-{id}"), "action": "terminate", "terminateId": id })
}

/// What a line of the engine's output says of the query `id`, if anything.
pub(super) fn answer(line: &str, id: &str) -> Option<Result<Vec<f32>, ProviderError>> {
    let fail = |cause: String| Some(Err(ProviderError::new(cause)));
    // Wrapper scripts print banners, which are no answers.
    if !line.trim_start().starts_with('{') {
        return None;
    }
    let reply: Value = match serde_json::from_str(line) {
        Ok(reply) => reply,
        Err(error) => return fail(format!("the engine's answer is not JSON: {error}")),
    };
    // An error about a query that could not be read has no id.
    if reply.get("id").is_some_and(|theirs| theirs != id) {
        return None;
    }
    if let Some(error) = reply.get("error") {
        return fail(format!("the engine refused the position: {}", excerpt(&error.to_string())));
    }
    if let Some(warning) = reply.get("warning").map(Value::to_string) {
        let ignored = warning.contains("reportAnalysisWinratesAs");
        return if ignored {
            fail(format!("the engine cannot report for Black: {}", excerpt(&warning)))
        } else {
            None
        };
    }
    if reply.get("id").is_none() || reply["isDuringSearch"] == true {
        return None;
    }
    let Some(values) = reply["ownership"].as_array() else {
        return fail("the engine's answer has no ownership".into());
    };
    // KataGo writes NaN as null.
    Some(Ok(values.iter().map(|value| value.as_f64().map_or(f32::NAN, |value| value as f32)).collect()))
}

/// The start of another program's words, without control characters.
pub(super) fn excerpt(text: &str) -> String {
    text.trim().chars().filter(|c| !c.is_control()).take(200).collect()
}
