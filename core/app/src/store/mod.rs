//! The app's folder: one file of state, a file for each saved game and for its review, collections of problems, and a network.
//!
//! A player may keep files of their own in it, so nothing is removed or replaced for its name alone, unless that
//! name has `agehama` in it.

mod disk;
mod writer;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

pub(crate) use disk::{read_at_most, write_atomically};
use fs4::{FileExt, TryLockError};
pub use writer::Saves;
use writer::Writer;

const STATE: &str = "state.json";
const GAMES: &str = "games";
const PROBLEMS: &str = "problems";
const LOCK: &str = "lock";
const REVIEW: &str = "agehama-review";
const NETWORK: &str = "network-";

const MOST_STATE_BYTES: usize = 16 << 20;

/// Why the app cannot start, or cannot save.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum Error {
    #[error("cannot use {}: {cause}", path.display())]
    Folder { path: PathBuf, cause: std::io::Error },
    #[error("another Agehama is using {}", .0.display())]
    InUse(PathBuf),
    #[error("cannot save: {0}")]
    Save(std::io::Error),
}

/// The folder's files, as they will be once all is written. Any thread may have a copy.
#[derive(Clone)]
pub(crate) struct Files {
    folder: PathBuf,
    pub(crate) saves: Saves,
}

/// The hold on the folder.
pub(crate) struct Store {
    folder: PathBuf,
    writer: Writer,
    /// Declared after the writer, so that it is let go once all is written.
    _lock: Lock,
}

struct Lock(File);

/// Closing the file is not enough while a child process that is just starting has a copy of it.
impl Drop for Lock {
    fn drop(&mut self) {
        FileExt::unlock(&self.0).ok();
    }
}

fn unusable(path: &Path) -> impl FnOnce(io::Error) -> Error + use<> {
    let path = path.to_owned();
    move |cause| Error::Folder { path, cause }
}

impl Store {
    pub(crate) fn open(folder: &Path) -> Result<Self, Error> {
        let state = folder.join(STATE);
        if !folder.join(LOCK).exists() && is_foreign(&state) {
            return Err(unusable(&state)(io::Error::other("it belongs to another program")));
        }
        for shelf in [GAMES, PROBLEMS] {
            fs::create_dir_all(folder.join(shelf)).map_err(unusable(folder))?;
        }
        let lock =
            File::options().create(true).append(true).open(folder.join(LOCK)).map_err(unusable(folder))?;
        // The standard library cannot lock on Android. A file system without locks is let pass.
        if let Err(TryLockError::WouldBlock) = FileExt::try_lock(&lock) {
            return Err(Error::InUse(folder.into()));
        }
        disk::remove_unfinished(folder);
        disk::remove_unfinished(&folder.join(GAMES));
        disk::remove_unfinished(&folder.join(PROBLEMS));
        let writer = Writer::start(state).map_err(unusable(folder))?;
        Ok(Self { folder: folder.into(), writer, _lock: Lock(lock) })
    }

    pub(crate) fn files(&self) -> Files {
        Files { folder: self.folder.clone(), saves: self.writer.saves() }
    }
}

/// Whether it is whole JSON, and yet no state of any release.
fn is_foreign(state: &Path) -> bool {
    let bytes = read_at_most(state, MOST_STATE_BYTES).unwrap_or_default();
    serde_json::from_slice(&bytes)
        .is_ok_and(|json: serde_json::Value| !json["format"].is_u64() && json["profile"].is_null())
}

impl Files {
    /// `None` before the first save. One that is far too large reads as empty. One that cannot be read is an error,
    /// since it may be whole.
    pub(crate) fn read_state(&self) -> Result<Option<Vec<u8>>, Error> {
        let path = self.folder.join(STATE);
        match read_at_most(&path, MOST_STATE_BYTES) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Ok(Some(Vec::new())),
            read => read.map(Some).map_err(unusable(&path)),
        }
    }

    /// Keeps the state under a new name, which it returns. It stays in place too, until the next save.
    pub(crate) fn set_state_aside(&self, why: &str) -> Result<String, Error> {
        let mut names = (1..).map(|number| format!("state-{why}-{number}.json"));
        let name = names.find(|name| !self.folder.join(name).exists()).unwrap_or_default();
        let state = self.folder.join(STATE);
        let copy = |file: &mut File| io::copy(&mut File::open(&state)?, file).map(drop);
        // A full disk has no room for a copy.
        let aside = self.folder.join(&name);
        write_atomically(&aside, copy).or_else(|_| fs::rename(&state, &aside)).map_err(unusable(&state))?;
        Ok(name)
    }

    /// The numbers of the networks that a state which was set aside may have named.
    pub(crate) fn orphaned_networks(&self) -> Vec<u64> {
        let names: Vec<_> = disk::entries(&self.folder)
            .filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()))
            .collect();
        let has_set_aside =
            names.iter().any(|name| name.starts_with("state-damaged-") || name.starts_with("state-newer-"));
        let number = |name: &String| {
            name.strip_prefix(NETWORK)?.parse().ok().filter(|number| *name == format!("{NETWORK}{number}"))
        };
        names.iter().filter(|_| has_set_aside).filter_map(number).collect()
    }

    /// Soon, and after the games that it refers to.
    pub(crate) fn save_state(&self, state: Vec<u8>) {
        self.saves.save(state);
    }

    /// Why the last attempt to save failed, if it did.
    pub(crate) fn trouble(&self) -> Option<io::Error> {
        self.saves.trouble()
    }

    fn sgf_path(&self, shelf: &str, number: u64) -> PathBuf {
        self.folder.join(shelf).join(format!("{number}.sgf"))
    }

    fn game_path(&self, number: u64) -> PathBuf {
        self.sgf_path(GAMES, number)
    }

    /// The numbers of the saved games, newest first.
    pub(crate) fn games(&self) -> Vec<u64> {
        self.numbers(GAMES)
    }

    /// The numbers of the collections of problems, newest first.
    pub(crate) fn collections(&self) -> Vec<u64> {
        self.numbers(PROBLEMS)
    }

    fn numbers(&self, shelf: &str) -> Vec<u64> {
        let paths = self.saves.list(&self.folder.join(shelf));
        let number = |path: &PathBuf| {
            let number: u32 = path.file_stem()?.to_str()?.parse().ok()?;
            Some(u64::from(number)).filter(|&number| *path == self.sgf_path(shelf, number))
        };
        let mut numbers: Vec<_> = paths.iter().filter_map(number).collect();
        numbers.sort_unstable_by(|one, other| other.cmp(one));
        numbers
    }

    pub(crate) fn next_game(&self) -> u64 {
        self.games().first().map_or(1, |newest| newest + 1)
    }

    pub(crate) fn read_game(&self, number: u64, limit: usize) -> io::Result<Vec<u8>> {
        self.read(&self.game_path(number), limit)
    }

    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        self.saves.unwritten(path).unwrap_or_else(|| read_at_most(path, limit))
    }

    pub(crate) fn write_game(&self, number: u64, sgf: String) {
        self.saves.write(self.game_path(number), sgf.into_bytes());
    }

    pub(crate) fn remove_game(&self, number: u64) {
        self.saves.remove(self.game_path(number));
        self.write_review(number, None);
    }

    pub(crate) fn read_review(&self, number: u64) -> io::Result<Vec<u8>> {
        self.read(&self.game_path(number).with_extension(REVIEW), MOST_STATE_BYTES)
    }

    /// `None` removes it.
    pub(crate) fn write_review(&self, number: u64, review: Option<Vec<u8>>) {
        self.replace(self.game_path(number).with_extension(REVIEW), review);
    }

    pub(crate) fn read_collection(&self, number: u64, limit: usize) -> io::Result<Vec<u8>> {
        self.read(&self.sgf_path(PROBLEMS, number), limit)
    }

    /// `None` removes it.
    pub(crate) fn write_collection(&self, number: u64, sgf: Option<String>) {
        self.replace(self.sgf_path(PROBLEMS, number), sgf.map(String::into_bytes));
    }

    fn replace(&self, path: PathBuf, content: Option<Vec<u8>>) {
        match content {
            Some(bytes) => self.saves.write(path, bytes),
            None => self.saves.remove(path),
        }
    }

    pub(crate) fn network_path(&self, number: u64) -> PathBuf {
        self.folder.join(format!("{NETWORK}{number}"))
    }

    pub(crate) fn remove_network(&self, number: u64) {
        self.saves.remove(self.network_path(number));
    }

    /// A file that exists while a network is being loaded.
    pub(crate) fn loading_marker(&self) -> PathBuf {
        self.folder.join("agehama-loading")
    }
}
