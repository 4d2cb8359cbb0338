//! The exported interface, called from Rust. The Kotlin and Swift tests cover the crossing itself.

mod analysis;
mod counting;
mod game;
mod guide;
mod problems;
mod records;
mod server;

use agehama_ffi::{AgehamaError, Move, Setup, Vertex, parse_move, parse_vertex};

fn at(column: i32, row: i32) -> Vertex {
    Vertex { column, row }
}

fn named(names: &str) -> Vec<Vertex> {
    names.split_whitespace().map(|name| parse_vertex(name, 19).unwrap()).collect()
}

fn stone(name: &str) -> Move {
    parse_move(name, 19).unwrap()
}

/// What the other languages get by default.
fn setup(size: i32) -> Setup {
    Setup {
        size,
        rules: "japanese".into(),
        komi: None,
        handicap: 0,
        black: vec![],
        white: vec![],
        to_move: None,
        black_prisoners: 0,
        white_prisoners: 0,
        ko: None,
        suicide: None,
        compensation: None,
    }
}

#[track_caller]
fn assert_invalid<T: std::fmt::Debug>(result: Result<T, AgehamaError>, words: &str) {
    let error = result.unwrap_err();
    assert!(
        matches!(&error, AgehamaError::InvalidArgument { detail } if detail.contains(words)),
        "{error:?}"
    );
}
