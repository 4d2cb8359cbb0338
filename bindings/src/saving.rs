//! The text in which a game or a count is saved. Every later version reads it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::AgehamaError;

const FORMAT: u64 = 1;
/// Over a hundred thousand moves.
const MOST_BYTES: usize = 1 << 20;

pub(crate) fn save(kind: &str, value: &impl Serialize) -> String {
    json!({"agehama": FORMAT, kind: value}).to_string()
}

pub(crate) fn restore<T: DeserializeOwned>(kind: &str, text: &str) -> Result<T, AgehamaError> {
    let refuse =
        |cause: &dyn std::fmt::Display| AgehamaError::invalid(format!("this is no saved {kind}: {cause}"));
    if text.len() > MOST_BYTES {
        return Err(refuse(&"it is larger than 1 MiB"));
    }
    let saved: Value = serde_json::from_str(text).map_err(|error| refuse(&error))?;
    match (saved["agehama"].as_u64(), saved.get(kind)) {
        (Some(FORMAT), Some(value)) => T::deserialize(value).map_err(|error| refuse(&error)),
        (Some(format), _) if format > FORMAT => Err(refuse(&"it comes from a newer version")),
        _ => Err(refuse(&format!("it was not written by the `save` of a {kind}"))),
    }
}
