//! At these sizes, recursion would overflow the stack and quadratic work would never end.

use agehama_core::sgf::{Collection, ErrorKind};

use crate::read;

#[test]
fn variations_nest_100_000_deep() {
    let depth = 100_000;
    let file = read(format!("(;SZ[9]{}{})", "(;B[]".repeat(depth), ")(;W[aa])".repeat(depth)));
    let again = read(file.clone().to_string());
    assert_eq!(again.first().replay().unwrap().move_count(), depth);
    assert_eq!(again.to_string().matches("(;W[aa])").count(), depth);
    assert!(format!("{again:?}").len() > depth);
}

#[test]
fn a_record_of_16_mb_is_read() {
    let turn = format!(";B[aa]C[{}];W[];AE[aa:ii]", "a comment ".repeat(10));
    let turns = (16 << 20) / turn.len() + 1;
    let file = read(format!("(;SZ[9]{})", turn.repeat(turns)));
    assert_eq!(file.first().replay().unwrap().move_count(), 2 * turns);
    assert!(file.to_string().len() > 16 << 20);
}

#[test]
fn repeating_any_token_stays_linear() {
    for token in ["(", "(;", ";", "x", "] ", "]x", "[]", "(A[", "AB[aa]C[]", "CA[", " "] {
        for (before, after) in [("text", ""), ("(;C[]", ")")] {
            let text = format!("{before}{}{after}", token.repeat(100_000));
            match Collection::read(text.as_bytes()) {
                Ok(file) => assert!(file.to_string().starts_with("(;FF[4]")),
                Err(error) => assert!(error.to_string().len() < 200),
            }
        }
    }
}

#[test]
fn more_is_refused() {
    let kind = |bytes: &[u8]| Collection::read(bytes).unwrap_err().kind().clone();
    assert_eq!(kind(&vec![b' '; Collection::MAX_BYTES + 1]), ErrorKind::TooLarge);
    assert_eq!(kind(&b"(;)".repeat(Collection::MAX_RECORDS + 1)), ErrorKind::TooManyRecords);
}

#[test]
fn a_lower_limit_bounds_the_tree_too() {
    let read = |start: &str, unit: &str, count| {
        Collection::read_within(format!("({start}{})", unit.repeat(count)).as_bytes(), 1000)
    };
    for (start, unit, fits, too_many) in
        [("", ";C[]", 250, 251), ("", ";", 400, 500), (";XX", "[]", 500, 700)]
    {
        assert!(read(start, unit, fits).is_ok());
        assert_eq!(read(start, unit, too_many).unwrap_err().kind(), &ErrorKind::TooManyNodes);
    }
}
