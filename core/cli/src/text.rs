//! Text that came from a file or a user, on its way to a person.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

/// One line that cannot steer a terminal, reorder what follows it, or spoil an XML file.
pub(crate) fn printable(text: impl Display) -> String {
    let is_unsafe = |character: char| {
        character.is_control()
            || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
    };
    text.to_string().replace(is_unsafe, "\u{FFFD}")
}

/// Such as "1 move" or "2 moves".
pub(crate) fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Writes to standard error, which may be closed.
pub(crate) fn complain(message: impl Display) {
    writeln!(io::stderr(), "agehama: {}", printable(message)).ok();
}

/// Reads an option that is a time.
pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| *seconds > 0.0 && *seconds <= 1e6);
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds, above 0 and up to a million")
}

pub(crate) fn json_line(text: &str) -> String {
    // JSON allows these bare, but terminals obey some, and readers split lines at others.
    let mut line = String::new();
    for character in text.chars() {
        if character.is_control() || matches!(character, '\u{2028}' | '\u{2029}') {
            line += &format!("\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    line + "\n"
}
