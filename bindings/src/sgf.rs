use std::sync::Arc;

use agehama_core::board::Player;
use agehama_core::sgf::{Collection, Record};

use crate::board::signed;
use crate::record_file::place;
use crate::{AgehamaError, Game};

/// One record of an SGF file.
#[derive(Debug, uniffi::Record)]
pub struct SgfRecord {
    /// The main line, played out. It is never resigned, so that play can go on. A `Counting` of it
    /// starts from the record's marks, if it has any.
    pub game: Arc<Game>,
    /// Black's name.
    pub black_name: Option<String>,
    /// White's name.
    pub white_name: Option<String>,
    /// The result in the record's own words.
    pub result: Option<String>,
    /// What was guessed or let pass, in English.
    pub warnings: Vec<String>,
    /// How many records the file has.
    pub records_in_file: i32,
}

/// Reads a record from an SGF, GIB, NGF or UGF file in any common encoding, or from a zip of them.
/// `index` counts the file's records from 0. For more than one record, or for its tree, use a `RecordFile`.
#[uniffi::export(default(index = 0))]
pub fn read_sgf(file: Vec<u8>, index: i32) -> Result<SgfRecord, AgehamaError> {
    let file = Collection::read(&file)?;
    let record = &file.records()[place(&file, index)?];
    let replay = record.replay()?;
    Ok(SgfRecord {
        black_name: record.name(Player::Black),
        white_name: record.name(Player::White),
        result: record.result(),
        warnings: file.warnings().iter().chain(replay.warnings()).map(ToString::to_string).collect(),
        records_in_file: signed(file.records().len()),
        game: Arc::new(replay.into()),
    })
}

pub(crate) fn write(mut record: Record, names: [Option<String>; 2]) -> String {
    for (player, name) in Player::BOTH.into_iter().zip(names) {
        if let Some(name) = name {
            record.set_name(player, &name);
        }
    }
    record.to_string()
}
