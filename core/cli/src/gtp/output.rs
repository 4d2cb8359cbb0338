//! The response to one command. Most are written whole; an analysis writes its lines as they come.

use std::io::{self, Write};

use agehama_core::Cancel;
use anyhow::Result;

use crate::text::{complain, printable};

pub(super) struct Reply<'a> {
    id: &'a str,
    output: &'a mut dyn Write,
    is_open: bool,
    /// Set when the controller has sent another line, or is gone.
    pub(super) interrupt: &'a Cancel,
}

impl<'a> Reply<'a> {
    pub(super) fn new(id: &'a str, output: &'a mut dyn Write, interrupt: &'a Cancel) -> Self {
        Self { id, output, is_open: false, interrupt }
    }

    /// Says at once that the command has succeeded. Lines may follow.
    pub(super) fn open(&mut self) {
        self.is_open = true;
        self.line(&format!("={}", self.id));
    }

    pub(super) fn line(&mut self, line: &str) {
        // If nobody reads, `finish` will say so.
        if self.write(&format!("{line}\n")).is_err() {
            self.interrupt.cancel();
        }
    }

    pub(super) fn finish(mut self, answer: &Result<String>) -> io::Result<()> {
        let id = self.id;
        self.write(&match answer {
            Ok(text) if self.is_open && text.is_empty() => "\n".into(),
            Ok(text) if self.is_open => format!("{text}\n\n"),
            Err(error) if self.is_open => {
                complain(format_args!("{error:#}"));
                "\n".into()
            }
            Ok(text) => {
                // An empty line ends a response, so none may stand inside it.
                let lines =
                    text.lines().enumerate().filter(|(index, line)| *index == 0 || !line.trim().is_empty());
                format!("={id} {}\n\n", lines.map(|(_, line)| printable(line)).collect::<Vec<_>>().join("\n"))
            }
            Err(error) => format!("?{id} {}\n\n", printable(format_args!("{error:#}"))),
        })
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        self.output.write_all(text.as_bytes())?;
        self.output.flush()
    }
}
