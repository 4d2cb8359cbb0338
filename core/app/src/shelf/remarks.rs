//! What the reader of records has to say, in the app's words.

use agehama_core::sgf::{self, ErrorKind, Warning};

use super::MOST_GAMES;
use crate::screen::terms::rules_name;
use crate::text::{Message, message, quoted, verbatim};

/// Nobody reads more warnings than this.
const MOST_DISTINCT: usize = 20;

pub(crate) fn refusal(error: &sgf::Error) -> Message {
    let cause = match error.kind() {
        ErrorKind::Empty => message("sgf-empty"),
        ErrorKind::NotSgf => message("sgf-not-sgf"),
        ErrorKind::OtherFormat(kind) => message("file-other-format").with("kind", kind.clone()),
        ErrorKind::UnmarkedUtf16 => message("file-utf-16"),
        ErrorKind::Archive(cause) => message("zip-broken").with("cause", quoted(cause, 200)),
        ErrorKind::UnpacksTooLarge(bytes) => message("zip-too-large").with("megabytes", bytes >> 20),
        ErrorKind::UnclosedValue | ErrorKind::UnclosedRecord => message("file-cut"),
        ErrorKind::Unexpected(_) | ErrorKind::Point(_) => message("sgf-garbled"),
        ErrorKind::NotGo(_) => message("sgf-not-go"),
        ErrorKind::Size(size) => message("sgf-size").with("size", quoted(size, 20)),
        ErrorKind::Move(_) => message("sgf-move"),
        ErrorKind::Setup(_) => message("sgf-setup"),
        ErrorKind::TooManyNodes => message("sgf-too-many-nodes"),
        ErrorKind::TooManyRecords | ErrorKind::TooManyFiles => {
            message("sgf-too-many-games").with("most", MOST_GAMES)
        }
        other => verbatim(other.to_string()),
    };
    match (error.move_number(), error.line()) {
        (Some(number), _) => message("sgf-at-move").with("cause", cause).with("number", number),
        (None, Some(line)) => message("sgf-at-line").with("cause", cause).with("number", line),
        (None, None) => cause,
    }
}

pub(crate) fn warning(warning: &Warning) -> Message {
    match warning {
        Warning::GuessedEncoding(name) => message("read-encoding").with("name", name.to_string()),
        Warning::DamagedText(_) => message("read-damaged-text"),
        Warning::UnescapedBracket(line) => message("read-bracket").with("number", *line),
        Warning::StrayMoves(line) => message("read-stray-moves").with("number", *line),
        Warning::SkippedFile(name, cause) => {
            message("read-skipped").with("name", quoted(name, 40)).with("cause", quoted(cause, 200))
        }
        Warning::CutShort => message("read-cut-short"),
        Warning::VariationsLeftOut => message("read-no-variations"),
        Warning::FoxKomi(komi) => message("read-fox-komi").with("komi", *komi),
        Warning::FoxRules => message("read-fox-rules"),
        Warning::NoRules => message("read-no-rules"),
        Warning::UnknownRules(name, set) => {
            message("read-unknown-rules").with("name", quoted(name, 40)).with("rules", rules_name(*set))
        }
        Warning::NoKomi => message("read-no-komi"),
        Warning::GuessedKomi(text, komi) => {
            message("read-komi").with("text", quoted(text, 40)).with("komi", *komi)
        }
        Warning::HandicapPlaced(stones) => message("read-handicap-placed").with("count", *stones),
        Warning::HandicapInferred(stones) => message("read-handicap-inferred").with("count", *stones),
        Warning::HandicapMismatch(_, stones) => message("read-handicap-mismatch").with("count", *stones),
        Warning::IllegalMove(number, _) => message("read-illegal-move").with("number", *number),
        Warning::MoreIllegalMoves(count) => message("read-illegal-moves").with("count", *count),
        Warning::BadMarks(_) => message("read-bad-marks"),
        other => verbatim(quoted(&other.to_string(), 200)),
    }
}

pub(crate) fn distinct(messages: impl IntoIterator<Item = Message>) -> Vec<Message> {
    let mut kept = Vec::new();
    for message in messages {
        if kept.len() < MOST_DISTINCT && !kept.contains(&message) {
            kept.push(message);
        }
    }
    kept
}
