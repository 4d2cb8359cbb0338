use std::sync::Arc;

use agehama_core::board::Player;
use agehama_core::sgf::{Collection, Record};

use crate::board::signed;
use crate::{AgehamaError, GameRecord, Lock, Outcome};

/// A file of records, parsed once. Any thread may use it.
#[derive(Debug, uniffi::Object)]
pub struct RecordFile(Arc<Lock<Collection>>);

/// What a record says of its game, in its own words.
#[derive(Clone, Debug, PartialEq, uniffi::Record)]
pub struct RecordInfo {
    /// Black's name.
    pub black_name: Option<String>,
    /// Black's rank.
    pub black_rank: Option<String>,
    /// White's name.
    pub white_name: Option<String>,
    /// White's rank.
    pub white_rank: Option<String>,
    /// The game's own name.
    pub title: Option<String>,
    /// The tournament or other occasion.
    pub event: Option<String>,
    /// When it was played.
    pub date: Option<String>,
    /// The result.
    pub result: Option<String>,
    /// What that result means, if it is understood.
    pub outcome: Option<Outcome>,
    /// The number of lines each way; none if this is no game of Go on a board from 2×2 to 19×19.
    pub size: Option<i32>,
}

#[uniffi::export]
impl RecordFile {
    /// Reads SGF, GIB, NGF or UGF in any common encoding, or a zip of them.
    #[uniffi::constructor]
    pub fn new(file: Vec<u8>) -> Result<Self, AgehamaError> {
        Ok(Self(Arc::new(Lock::new(Collection::read(&file)?))))
    }

    /// An entry for each record, of which there is at least one. No game is played out for this.
    pub fn list(&self) -> Result<Vec<RecordInfo>, AgehamaError> {
        Ok(self.0.lock().records().iter().map(RecordInfo::from).collect())
    }

    /// The record at this place in `list`, from 0. Changes to it are changes to the file.
    pub fn record(&self, index: i32) -> Result<GameRecord, AgehamaError> {
        Ok(GameRecord::in_file(self.0.clone(), place(&self.0.lock(), index)?))
    }

    /// What was guessed or let pass in reading the file, in English.
    pub fn warnings(&self) -> Result<Vec<String>, AgehamaError> {
        Ok(self.0.lock().warnings().iter().map(ToString::to_string).collect())
    }

    /// All its records as one SGF file in UTF-8, with every property.
    pub fn to_sgf(&self) -> Result<String, AgehamaError> {
        Ok(self.0.lock().to_string())
    }
}

pub(crate) fn place(file: &Collection, index: i32) -> Result<usize, AgehamaError> {
    let count = file.records().len();
    let place = usize::try_from(index).ok().filter(|&index| index < count);
    place.ok_or_else(|| AgehamaError::invalid(format!("there is no record {index}: the file has {count}")))
}

impl From<&Record> for RecordInfo {
    fn from(record: &Record) -> Self {
        Self {
            black_name: record.name(Player::Black),
            black_rank: record.rank(Player::Black),
            white_name: record.name(Player::White),
            white_rank: record.rank(Player::White),
            title: record.title(),
            event: record.event(),
            date: record.date(),
            result: record.result(),
            outcome: record.outcome().map(Outcome::from),
            size: record.board().ok().map(|board| signed(board.size())),
        }
    }
}
