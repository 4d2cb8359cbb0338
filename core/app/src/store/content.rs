//! What a file is to hold. It is only written out on the writer's thread, so a large one holds up no screen.

use std::any::Any;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;

#[derive(Clone)]
pub(crate) struct Content(Arc<dyn Render>);

trait Render: Any + Send + Sync {
    fn render(&self, out: &mut dyn Write) -> io::Result<()>;
}

impl<F: Fn(&mut dyn Write) -> io::Result<()> + Send + Sync + 'static> Render for F {
    fn render(&self, out: &mut dyn Write) -> io::Result<()> {
        self(out)
    }
}

struct Text<T>(T);

impl<T: Display + Send + Sync + 'static> Render for Text<T> {
    fn render(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{}", self.0)
    }
}

impl Content {
    pub(crate) fn new(render: impl Fn(&mut dyn Write) -> io::Result<()> + Send + Sync + 'static) -> Self {
        Self(Arc::new(render))
    }

    pub(crate) fn text(text: impl Display + Send + Sync + 'static) -> Self {
        Self(Arc::new(Text(text)))
    }

    /// What was given to [`Self::text`], if that is a `T`.
    pub(super) fn source<T: 'static>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref().map(|Text(source)| source)
    }

    pub(crate) fn json(value: impl Serialize + Send + Sync + 'static) -> Self {
        Self::new(move |out| Ok(serde_json::to_writer(out, &value)?))
    }

    /// What a file holds now, even if another takes its name.
    pub(super) fn of_file(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        Ok(Self::part_of(Arc::new(file.into()), 0, length))
    }

    fn part_of(file: Arc<Mutex<File>>, start: u64, length: u64) -> Self {
        Self::new(move |out| {
            let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
            file.seek(SeekFrom::Start(start))?;
            io::copy(&mut Read::take(&mut *file, length), out).map(drop)
        })
    }

    pub(super) fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        self.0.render(out)
    }

    pub(crate) fn bytes(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write_to(&mut bytes).map(|()| bytes)
    }
}

impl PartialEq for Content {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// Holds contents on the disk until they are written, since a backup may be larger than the memory.
pub(crate) struct Spool(Arc<Mutex<File>>);

impl Spool {
    /// The file loses its name at once, so that no end of the process can leave it behind.
    pub(super) fn at(path: &Path) -> io::Result<Self> {
        let file = File::options().read(true).write(true).create(true).truncate(true).open(path)?;
        fs::remove_file(path)?;
        Ok(Self(Arc::new(file.into())))
    }

    pub(crate) fn keep(&self, text: &str) -> io::Result<Content> {
        let mut file = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let start = file.seek(SeekFrom::End(0))?;
        file.write_all(text.as_bytes())?;
        Ok(Content::part_of(self.0.clone(), start, text.len() as u64))
    }
}
