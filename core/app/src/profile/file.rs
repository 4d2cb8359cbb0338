//! The stored file: a format, a profile, and a session that may be thrown away.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Profile, format_1, format_2, salvage};

/// Raise it whenever an older release could not read all of a profile, and keep a file of it as a test.
const FORMAT: u64 = 3;

/// What a file holds, in the present format.
#[derive(Default)]
pub(crate) struct Contents {
    pub(crate) profile: Profile,
    /// Whatever was stored beside it.
    pub(crate) session: Value,
    pub(crate) records: Records,
    pub(crate) trouble: Option<Trouble>,
}

/// The SGF files that a backup holds.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Records {
    /// Oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) games: Vec<String>,
    /// By the numbers under which the profile has their names.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) collections: BTreeMap<u64, String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Trouble {
    /// Some values of the profile had to be left out.
    Flawed,
    Damaged,
    Newer,
}

#[derive(Serialize)]
struct Stored<'a, S> {
    format: u64,
    profile: &'a Profile,
    #[serde(skip_serializing_if = "Option::is_none")]
    session: Option<S>,
    #[serde(flatten)]
    records: &'a Records,
}

/// The app's own file has a session, and a backup has the records.
pub(crate) fn write(profile: &Profile, session: Option<impl Serialize>, records: &Records) -> String {
    serde_json::to_string(&Stored { format: FORMAT, profile, session, records }).expect("all keys are text")
}

pub(crate) fn read(bytes: &[u8]) -> Contents {
    let lost = |trouble| Contents { trouble: Some(trouble), ..Contents::default() };
    let Ok(mut json @ Value::Object(_)) = serde_json::from_slice(bytes) else {
        return lost(Trouble::Damaged);
    };
    if json["format"].as_u64() > Some(FORMAT) {
        return lost(Trouble::Newer);
    }
    let is_format_1 = json["state"].is_object();
    if is_format_1 {
        json = format_1::convert(json["state"].take());
    }
    // This goes by what is there, since the number of the format may be what is damaged.
    format_2::convert(&mut json["profile"]);
    let (Some::<Profile>(mut profile), is_flawed) = salvage(json["profile"].take()) else {
        return lost(Trouble::Damaged);
    };
    profile.terms.mend();
    for table in profile.tables.values_mut() {
        table.follow_game();
        if is_format_1 {
            format_1::keep_count(table);
        }
    }
    Contents {
        profile,
        session: json["session"].take(),
        records: salvage(json).0.unwrap_or_default(),
        trouble: is_flawed.then_some(Trouble::Flawed),
    }
}
