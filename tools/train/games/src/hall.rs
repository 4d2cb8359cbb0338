//! Many games at once, for a trainer that runs the networks. `games.py` is the other side of this interface.
//!
//! Each tick shows one position of every game. The trainer answers with a network's view of each, and the games
//! go on by one step.

#![allow(unsafe_code)]

use std::slice;

use agehama_core::board::Board;
use rand::SeedableRng;
use rayon::prelude::*;

use crate::{Answer, GLOBAL_FEATURES, Random, Table, write_features};

/// Games of one size.
struct Hall {
    area: usize,
    tables: Vec<Table>,
}

/// Null if there is no such size. A hall lasts as long as the process.
#[unsafe(no_mangle)]
extern "C" fn hall_new(size: usize, games: usize, seed: u64) -> Option<Box<Hall>> {
    let board = Board::new(size).ok()?;
    let table = |number| Table::new(board, Random::seed_from_u64(seed << 32 | (size as u64) << 24 | number));
    Some(Box::new(Hall { area: size * size, tables: (0..games as u64).map(table).collect() }))
}

/// Takes every game a step further.
///
/// # Safety
/// `answers` has an [`Answer`] to each position that was last shown.
#[unsafe(no_mangle)]
unsafe extern "C" fn hall_advance(hall: &mut Hall, answers: *const f32) {
    let (size, each) = (hall.area.isqrt(), 2 * hall.area + 2);
    // SAFETY: the caller promises the length.
    let answers = unsafe { slice::from_raw_parts(answers, hall.tables.len() * each) };
    let pairs = hall.tables.par_iter_mut().zip(answers.par_chunks(each));
    pairs.for_each(|(table, values)| table.advance(Answer { size, values }));
}

/// Writes each game's features: a word of bits for each point, and the global ones.
///
/// # Safety
/// Both arrays have room for all games.
#[unsafe(no_mangle)]
unsafe extern "C" fn hall_show(hall: &mut Hall, planes: *mut u32, overall: *mut f32) {
    let games = hall.tables.len();
    // SAFETY: the caller promises the length.
    let planes = unsafe { slice::from_raw_parts_mut(planes, games * hall.area) };
    // SAFETY: likewise.
    let overall = unsafe { slice::from_raw_parts_mut(overall, games * GLOBAL_FEATURES) };
    let outputs = planes.par_chunks_mut(hall.area).zip(overall.par_chunks_mut(GLOBAL_FEATURES));
    let pairs = hall.tables.par_iter_mut().zip(outputs);
    pairs.for_each(|(table, (planes, overall))| write_features(&table.shown(), planes, overall));
}
