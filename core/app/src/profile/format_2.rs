//! Format 2 gave the computer a level, where format 3 gives it a rank. It did not tell whether a game had been won.

use agehama_core::opponent::Level;
use serde_json::{Value, json};

pub(super) fn convert(profile: &mut Value) {
    if let Some(terms) = profile.get_mut("terms") {
        rank_for_level(terms);
    }
    if let Some(progress) = profile.get_mut("progress").and_then(Value::as_object_mut) {
        // So no later win is called the first.
        progress.entry("first_win").or_insert(0.into());
    }
    let tables = profile.get_mut("tables").and_then(Value::as_object_mut).into_iter().flatten();
    for computer in tables.filter_map(|(_, table)| table.get_mut("computer")) {
        rank_for_level(computer);
    }
}

fn rank_for_level(holder: &mut Value) {
    if let Some(level) = holder.as_object_mut().and_then(|fields| fields.remove("level")) {
        // A damaged level makes a damaged rank, of which the player is told.
        holder["rank"] = json!(serde_json::from_value(level).ok().map(Level::rank));
    }
}
