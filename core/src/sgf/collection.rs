use std::fmt;

use super::formats::{self, Room};
use super::{Error, Record, Warning, charset};

/// The records of one file; there is at least one. It prints as FF\[4\].
#[derive(Clone, Debug)]
pub struct Collection {
    pub(super) records: Vec<Record>,
    pub(super) warnings: Vec<Warning>,
}

impl Collection {
    /// The largest file that is read. Variations may nest as deeply as fits in it.
    pub const MAX_BYTES: usize = 32 << 20;
    /// The most records that a file may hold.
    pub const MAX_RECORDS: usize = 250_000;
    /// The most files that a zip may hold.
    pub const MAX_FILES: usize = 50_000;

    /// Reads SGF, GIB, NGF or UGF in any common encoding, or a zip of such files that unpacks to no more than
    /// [`Self::MAX_BYTES`]. Text around the records is skipped, and no move is checked until a record is
    /// replayed.
    ///
    /// ```
    /// use agehama_core::board::Player;
    /// use agehama_core::sgf::Collection;
    ///
    /// let shift_jis = Collection::read(b"(;CA[Shift_JIS]PB[\x91\xe3\x95\\]PW[x])")?;
    /// assert_eq!(shift_jis.first().name(Player::Black).unwrap(), "代表");
    ///
    /// let cut = Collection::read(b"(;SZ[9]\n;B[e").unwrap_err();
    /// assert_eq!(cut.to_string(), "line 2, column 3: the file ends inside a value");
    /// # Ok::<(), agehama_core::sgf::Error>(())
    /// ```
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        formats::read(bytes, Room { bytes: Self::MAX_BYTES, trees: usize::MAX })
    }

    /// The same in less memory: a zip may unpack to `most_unpacked` bytes, and the trees may take ten times as
    /// many. That is room for a node with a value for every four of those bytes.
    pub fn read_within(bytes: &[u8], most_unpacked: usize) -> Result<Self, Error> {
        formats::read(
            bytes,
            Room { bytes: most_unpacked.min(Self::MAX_BYTES), trees: most_unpacked.saturating_mul(10) },
        )
    }

    /// A file's text in the encoding that [`read`](Self::read) finds, even if it holds no record that can be read.
    pub fn decode(bytes: &[u8]) -> String {
        charset::detect(bytes).0.decode(bytes).0.into()
    }

    /// The first record.
    pub fn first(&self) -> &Record {
        &self.records[0]
    }

    /// Every record, in the order of the file.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// Every record, to be changed.
    pub fn records_mut(&mut self) -> &mut [Record] {
        &mut self.records
    }

    /// What was guessed or mended in the file's text. A [`Replay`](super::Replay) has the warnings
    /// about the game.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}

impl fmt::Display for Collection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.records.iter().try_for_each(|record| record.fmt(f))
    }
}
