//! KataGo's analysis engine as a child process.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use serde_json::Value;

use super::katago::POLL;
use super::{OwnershipProvider, OwnershipRequest, ProviderError, protocol};
use crate::Cancel;

/// An answer on 19×19 has some 20 kB. A longer line is cut here, and then fails to parse.
const LONGEST_LINE: u64 = 4 << 20;

/// Ownership from `katago analysis`, on a desktop. A phone allows no child process.
///
/// The engine starts at the first request and again after it has died, and ends when this is dropped.
/// One that is slow to start is left running, so it may answer a later request.
///
/// ```
/// use agehama_core::judge::{EngineProvider, KataGoJudge};
///
/// let engine = EngineProvider::new("katago", ["analysis", "-config", "analysis.cfg", "-model", "b10.bin.gz"]);
/// let judge = KataGoJudge::new(std::sync::Arc::new(engine));
/// ```
#[derive(Debug)]
pub struct EngineProvider {
    program: OsString,
    arguments: Vec<OsString>,
    visits: u32,
    process: Mutex<Option<Process>>,
}

impl EngineProvider {
    /// A provider that runs this command, with no shell, and asks for 16 visits.
    pub fn new(
        program: impl Into<OsString>,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        let arguments = arguments.into_iter().map(Into::into).collect();
        Self { program: program.into(), arguments, visits: 16, process: Mutex::new(None) }
    }

    /// Sets how many visits the engine searches for each answer; at least one.
    #[must_use]
    pub fn with_visits(self, visits: u32) -> Self {
        Self { visits: visits.max(1), ..self }
    }
}

impl OwnershipProvider for EngineProvider {
    fn ownership(&self, request: &OwnershipRequest, cancel: &Cancel) -> Result<Vec<f32>, ProviderError> {
        let mut slot = self.process.lock().unwrap_or_else(PoisonError::into_inner);
        let running = slot
            .take()
            .and_then(|mut process| matches!(process.child.try_wait(), Ok(None)).then_some(process));
        let process = slot.insert(match running {
            Some(process) => process,
            None => Process::start(Command::new(&self.program).args(&self.arguments)).map_err(|error| {
                ProviderError::new(format!("the engine {:?} could not be started: {error}", self.program))
            })?,
        });
        process.queries += 1;
        let id = process.queries.to_string();
        process.send(protocol::query(&id, request, self.visits));
        while !cancel.is_cancelled() {
            match process.output.recv_timeout(POLL).map(|line| protocol::answer(&line, &id)) {
                Ok(Some(answer)) => return answer,
                Ok(None) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    let words = process.last_words();
                    *slot = None;
                    return Err(ProviderError::new(format!("the engine ended without an answer{words}")));
                }
            }
        }
        process.send(protocol::terminate(&id));
        Err(ProviderError::new("cancelled"))
    }
}

/// Each pipe has a thread, so that an engine that stops reading or writing blocks no caller.
#[derive(Debug)]
struct Process {
    child: Child,
    input: Sender<Value>,
    output: Receiver<String>,
    last_complaint: Arc<Mutex<String>>,
    /// Closes when the engine's error stream does.
    complaints_end: Receiver<()>,
    queries: u64,
}

impl Process {
    fn start(command: &mut Command) -> io::Result<Self> {
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let ((input, queries), (lines, output)) = (mpsc::channel(), mpsc::sync_channel(16));
        let ((open, complaints_end), last_complaint) = (mpsc::channel(), Arc::<Mutex<String>>::default());
        let complaint = last_complaint.clone();
        let process = Self { child, input, output, last_complaint, complaints_end, queries: 0 };
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        let spawn =
            |work: Box<dyn FnOnce() + Send>| thread::Builder::new().name("agehama-engine".into()).spawn(work);
        spawn(Box::new(move || {
            // A failed write means that the engine has ended, which its output shows.
            let _ = queries.iter().try_for_each(|query| stdin.write_all(format!("{query}\n").as_bytes()));
        }))?;
        spawn(Box::new(move || {
            let _ = lines_of(stdout).try_for_each(|line| lines.send(line));
        }))?;
        spawn(Box::new(move || {
            for line in lines_of(stderr).filter(|line| !line.trim().is_empty()) {
                *complaint.lock().unwrap_or_else(PoisonError::into_inner) = protocol::excerpt(&line);
            }
            drop::<Sender<()>>(open);
        }))?;
        Ok(process)
    }

    fn send(&self, query: Value) {
        // As above, the output shows when the engine has ended.
        let _ = self.input.send(query);
    }

    /// The last line of its error stream, which says why it ended, as the end of a sentence.
    fn last_words(&self) -> String {
        let _ = self.complaints_end.recv_timeout(20 * POLL);
        let line = self.last_complaint.lock().unwrap_or_else(PoisonError::into_inner);
        if line.is_empty() { String::new() } else { format!(": {line}") }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn lines_of(pipe: impl Read) -> impl Iterator<Item = String> {
    let mut reader = BufReader::new(pipe);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok().filter(|&read| read > 0)?;
        Some(String::from_utf8_lossy(&line).into_owned())
    })
}
