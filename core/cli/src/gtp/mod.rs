//! `agehama gtp`: the Go Text Protocol, version 2. This file is the loop that reads and answers.

mod arguments;
mod clock;
mod commands;
mod rules;
mod session;
mod status;

use std::io::{self, BufRead, Read, Write};

use anyhow::{Result, anyhow};

use crate::judge::JudgeOptions;
use crate::text::printable;
use session::Session;

/// Many times what a full board needs in `set_position`.
const MAX_LINE: usize = 64 << 10;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    judge: JudgeOptions,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    match serve(&mut Session::new(options), io::stdin().lock(), io::stdout().lock()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn serve(session: &mut Session, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    while let Some(line) = Line::read(&mut input)? {
        let mut words = line.text.split(' ').filter(|word| !word.is_empty()).peekable();
        let id = words.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
        let name = words.next();
        let answer = match (id, name) {
            _ if line.was_cut => Err(anyhow!("the line is longer than {MAX_LINE} bytes")),
            (None, None) => continue,
            (_, name) => commands::run(session, name.unwrap_or_default(), &words.collect::<Vec<_>>()),
        };
        output.write_all(response(id.unwrap_or_default(), &answer).as_bytes())?;
        output.flush()?;
        if name == Some("quit") && answer.is_ok() {
            break;
        }
    }
    Ok(())
}

/// A command without its comment and control characters.
struct Line {
    text: String,
    was_cut: bool,
}

impl Line {
    fn read(input: &mut impl BufRead) -> io::Result<Option<Self>> {
        let mut bytes = Vec::new();
        if input.take(MAX_LINE as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let is_long = bytes.len() > MAX_LINE && !bytes.ends_with(b"\n");
        if is_long {
            input.skip_until(b'\n')?;
        }
        let text = String::from_utf8_lossy(&bytes).replace('\t', " ");
        let kept = text.chars().take_while(|&c| c != '#').filter(|&c| !c.is_control() && c != '\u{FEFF}');
        Ok(Some(Self { text: kept.collect(), was_cut: is_long && !text.contains('#') }))
    }
}

/// An empty line ends a response, so none may stand inside it.
fn response(id: &str, answer: &Result<String>) -> String {
    match answer {
        Ok(text) => {
            let lines =
                text.lines().enumerate().filter(|(index, line)| *index == 0 || !line.trim().is_empty());
            format!("={id} {}\n\n", lines.map(|(_, line)| printable(line)).collect::<Vec<_>>().join("\n"))
        }
        Err(error) => format!("?{id} {}\n\n", printable(format_args!("{error:#}"))),
    }
}
