//! The one thread that writes. What it cannot write it keeps, and tries again with the next save.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::{fmt, fs, thread};

use super::Error;
use super::disk::{entries, write_atomically};

pub(super) struct Writer {
    shared: Arc<Shared>,
    thread: Option<thread::JoinHandle<()>>,
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    changed: Condvar,
}

#[derive(Default)]
struct Queue {
    /// What is not on the disk yet; `None` is a file to remove.
    files: BTreeMap<PathBuf, Option<Arc<[u8]>>>,
    /// The files as they were at the last save, and its state. Later ones wait for theirs.
    batch: Option<Batch>,
    last_state: Arc<[u8]>,
    asked: u64,
    tried: u64,
    trouble: Option<(io::ErrorKind, String)>,
    is_closing: bool,
}

#[derive(Clone)]
struct Batch {
    files: BTreeMap<PathBuf, Option<Arc<[u8]>>>,
    state: Arc<[u8]>,
}

/// A handle by which any thread can wait for an app's saves, without holding the app up.
#[derive(Clone)]
pub struct Saves(Arc<Shared>);

impl Saves {
    /// Waits until all is on the disk. After an error nothing is lost yet: each action and each call tries again.
    pub fn flush(&self) -> Result<(), Error> {
        let mut queue = self.0.lock();
        if queue.trouble.is_some() && !queue.is_closing {
            self.0.ask(&mut queue);
        }
        let asked = queue.asked;
        drop(queue);
        self.0
            .wait_while(|queue| queue.tried < asked)
            .trouble()
            .map_or(Ok(()), |cause| Err(Error::Save(cause)))
    }
}

impl fmt::Debug for Saves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Saves").finish_non_exhaustive()
    }
}

impl Queue {
    fn trouble(&self) -> Option<io::Error> {
        self.trouble.clone().map(|(kind, text)| io::Error::new(kind, text))
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_while(&self, holds: impl FnMut(&mut Queue) -> bool) -> MutexGuard<'_, Queue> {
        self.changed.wait_while(self.lock(), holds).unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self, state_path: &Path) {
        loop {
            let mut queue = self.wait_while(|queue| queue.batch.is_none() && !queue.is_closing);
            let (Some(batch), asked) = (queue.batch.take(), queue.asked) else { return };
            drop(queue);
            let result = self.carry_out(&batch, state_path);
            let mut queue = self.lock();
            queue.tried = asked;
            queue.trouble = result.err().map(|error| (error.kind(), error.to_string()));
            self.changed.notify_all();
        }
    }

    /// Removals come last, so that a state does not refer to a missing file wherever the process dies. But they
    /// do not wait for a write that fails, since on a full disk they make the room for it.
    fn carry_out(&self, batch: &Batch, state_path: &Path) -> io::Result<()> {
        let mut written = self.write_files(batch, state_path);
        let mut removed = Ok(());
        for (path, content) in batch.files.iter().filter(|(_, content)| content.is_none()) {
            match fs::remove_file(path) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => removed = Err(error),
                _ => self.forget(path, content),
            }
        }
        if written.is_err() && batch.files.values().any(Option::is_none) {
            written = self.write_files(batch, state_path);
        }
        written.and(removed)
    }

    fn write_files(&self, batch: &Batch, state_path: &Path) -> io::Result<()> {
        for (path, content) in &batch.files {
            // An earlier batch may have had it too.
            if let Some(bytes) = content.as_ref().filter(|_| self.lock().files.contains_key(path)) {
                write_atomically(path, |file| file.write_all(bytes))?;
                self.forget(path, content);
            }
        }
        write_atomically(state_path, |file| file.write_all(&batch.state))
    }

    fn forget(&self, path: &Path, written: &Option<Arc<[u8]>>) {
        let mut queue = self.lock();
        if queue.files.get(path) == Some(written) {
            queue.files.remove(path);
        }
    }

    fn ask(&self, queue: &mut Queue) {
        queue.batch = Some(Batch { files: queue.files.clone(), state: queue.last_state.clone() });
        queue.asked += 1;
        self.changed.notify_all();
    }
}

impl Writer {
    pub(super) fn start(state_path: PathBuf) -> io::Result<Self> {
        let shared = Arc::<Shared>::default();
        let theirs = shared.clone();
        let thread =
            thread::Builder::new().name("agehama-writer".into()).spawn(move || theirs.work(&state_path))?;
        Ok(Self { shared, thread: Some(thread) })
    }

    pub(super) fn saves(&self) -> Saves {
        Saves(self.shared.clone())
    }
}

impl Saves {
    /// It is written with the next save.
    pub(super) fn write(&self, path: PathBuf, bytes: Vec<u8>) {
        self.0.lock().files.insert(path, Some(bytes.into()));
    }

    /// It is removed with the next save.
    pub(super) fn remove(&self, path: PathBuf) {
        self.0.lock().files.insert(path, None);
    }

    pub(super) fn save(&self, state: Vec<u8>) {
        let mut queue = self.0.lock();
        if *queue.last_state != *state || !queue.files.is_empty() || queue.trouble.is_some() {
            queue.last_state = state.into();
            self.0.ask(&mut queue);
        }
    }

    pub(super) fn trouble(&self) -> Option<io::Error> {
        self.0.lock().trouble()
    }

    /// What reading a file will give, if it waits to be written or removed.
    pub(super) fn unwritten(&self, path: &Path) -> Option<io::Result<Vec<u8>>> {
        Some(self.0.lock().files.get(path)?.as_deref().map(Into::into).ok_or(io::ErrorKind::NotFound.into()))
    }

    /// The files in a folder, as they will be once all is written.
    pub(super) fn list(&self, folder: &Path) -> BTreeSet<PathBuf> {
        // Taken first: a file that is written meanwhile is then in at least one of the two.
        let unwritten = self.0.lock().files.clone();
        let mut paths: BTreeSet<_> = entries(folder).collect();
        for (path, content) in unwritten.into_iter().filter(|(path, _)| path.parent() == Some(folder)) {
            if content.is_some() {
                paths.insert(path)
            } else {
                paths.remove(&path)
            };
        }
        paths
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Err(error) = self.saves().flush() {
            log::error!("the last changes are lost: {error}");
        }
        self.shared.lock().is_closing = true;
        self.shared.changed.notify_all();
        self.thread.take().map(thread::JoinHandle::join);
    }
}
