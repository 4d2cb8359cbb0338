//! The process's memory while the standard network advises on 19×19. Linux only; `AGEHAMA_NETWORK` names the file.

use std::error::Error;
use std::sync::Arc;
use std::time::Instant;
use std::{env, fs, io};

use agehama_app::{Action, App, FileKind, Options, PackedNetwork};

struct Named(String);

impl PackedNetwork for Named {
    fn read(&self) -> io::Result<Vec<u8>> {
        fs::read(&self.0)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let standard = Arc::new(Named(env::var("AGEHAMA_NETWORK")?));
    let mut app = App::open(Options {
        folder: folder.path().join("app"),
        standard: Some(standard),
        ..Options::default()
    })?;
    let record = folder.path().join("game.sgf");
    fs::write(&record, "(;SZ[19]KM[6.5];B[pd];W[dp];B[pq];W[dd];B[ss];W[qo];B[fc];W[aa];B[pl];W[op])")?;
    let press = |id: &str| (id.to_owned(), Action::Press { id: id.into() });
    let actions = [
        ("first screen".into(), Action::Foreground { locale: "en".into(), today: String::new() }),
        (
            "import".into(),
            Action::OpenFile { kind: FileKind::Sgf, path: record.display().to_string(), name: String::new() },
        ),
        press("review"),
        press("explore"),
        press("play-from-here"),
        press("hint"),
        press("estimate"),
        ("low memory".into(), Action::LowMemory),
    ];
    for (name, action) in actions {
        let start = Instant::now();
        for job in app.send(action).jobs {
            job.run();
            app.finish(&job);
        }
        let status = fs::read_to_string("/proc/self/status")?;
        let size = |key| status.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default().trim();
        println!(
            "{name:16}{:8.3} s   now {}, at most {}",
            start.elapsed().as_secs_f64(),
            size("VmRSS:"),
            size("VmHWM:")
        );
    }
    Ok(())
}
