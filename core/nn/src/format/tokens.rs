//! Words, numbers and arrays from a file that may be compressed. Nothing here reads without a limit.

use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read};

use flate2::read::MultiGzDecoder;

use super::{Result, corrupt};
use crate::{LoadError, output::all_finite};

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
/// Opens an array of little-endian floats. Without it, an array is written as words.
const BINARY_MARK: [u8; 5] = *b"@BIN@";
/// The longest word, and the longest run of white space.
const MAX_RUN: usize = 256;
const BUFFER_BYTES: usize = 1 << 16;

pub(super) struct Tokens<'a> {
    source: BufReader<Box<dyn Read + 'a>>,
    word: Vec<u8>,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(source: &'a mut dyn Read) -> Result<Self> {
        let mut start = Vec::new();
        source.take(GZIP_MAGIC.len() as u64).read_to_end(&mut start).map_err(LoadError::Read)?;
        let compressed = start == GZIP_MAGIC;
        let whole = Cursor::new(start).chain(source);
        let source: Box<dyn Read> =
            if compressed { Box::new(MultiGzDecoder::new(whole)) } else { Box::new(whole) };
        Ok(Self { source: BufReader::with_capacity(BUFFER_BYTES, source), word: Vec::new() })
    }

    /// A word from the very start, where anything odd means that this is some other kind of file.
    pub(super) fn opening_word(&mut self) -> Result<&str> {
        let complete = self.skip_space()? && self.scan()?;
        let text = str::from_utf8(&self.word).ok().filter(|text| !text.contains(char::is_control));
        text.filter(|_| complete).ok_or(LoadError::NotANetwork)
    }

    pub(super) fn word(&mut self) -> Result<&str> {
        self.next_byte()?;
        if !self.scan()? {
            return Err(if self.peek()?.is_none() {
                LoadError::Truncated
            } else {
                corrupt("a word is too long")
            });
        }
        str::from_utf8(&self.word).map_err(|_| corrupt("there is binary data where a word should be"))
    }

    pub(super) fn integer(&mut self) -> Result<u64> {
        let word = self.word()?;
        word.parse().map_err(|_| corrupt(format!("{word:?} is not a count")))
    }

    pub(super) fn flag(&mut self) -> Result<bool> {
        match self.integer()? {
            flag @ (0 | 1) => Ok(flag == 1),
            other => Err(corrupt(format!("{other} is not a flag"))),
        }
    }

    pub(super) fn float(&mut self) -> Result<f32> {
        let word = self.word()?;
        let number = word.parse().ok().filter(|number: &f32| number.is_finite());
        number.ok_or_else(|| corrupt(format!("{word:?} is not a finite number")))
    }

    /// Skips fields that the format keeps for the future. One that is set would change the network's meaning.
    pub(super) fn reserved(&mut self, count: usize, what: &str) -> Result<()> {
        for _ in 0..count {
            if self.integer()? != 0 {
                return Err(LoadError::UnsupportedFeature(what.to_owned()));
            }
        }
        Ok(())
    }

    /// The caller must have checked `count` against the budget.
    pub(super) fn floats(&mut self, count: usize) -> Result<Vec<f32>> {
        let mut values = Vec::with_capacity(count);
        if self.next_byte()? != BINARY_MARK[0] {
            for _ in 0..count {
                values.push(self.float()?);
            }
            return Ok(values);
        }
        let mut mark = [0; BINARY_MARK.len()];
        self.source.read_exact(&mut mark).map_err(classify)?;
        if mark != BINARY_MARK {
            return Err(corrupt("an array has no proper start"));
        }
        let mut buffer = [[0; 4]; 1024];
        while values.len() < count {
            let wanted = buffer.len().min(count - values.len());
            self.source.read_exact(buffer[..wanted].as_flattened_mut()).map_err(classify)?;
            values.extend(buffer[..wanted].iter().map(|&bytes| f32::from_le_bytes(bytes)));
        }
        if all_finite(&values) { Ok(values) } else { Err(corrupt("a weight is not a finite number")) }
    }

    /// Reads to the end, which is where gzip's checksum is verified.
    pub(super) fn finish(&mut self) -> Result<()> {
        self.skip_space()?;
        if self.peek()?.is_none() { Ok(()) } else { Err(corrupt("there is more data after the last layer")) }
    }

    /// The first byte after any white space, which stays unread.
    fn next_byte(&mut self) -> Result<u8> {
        if !self.skip_space()? {
            return Err(corrupt("there is too much white space"));
        }
        self.peek()?.ok_or(LoadError::Truncated)
    }

    /// Returns whether the white space ended within the limit.
    fn skip_space(&mut self) -> Result<bool> {
        for _ in 0..MAX_RUN {
            if !self.peek()?.is_some_and(|byte| byte.is_ascii_whitespace()) {
                return Ok(true);
            }
            self.source.consume(1);
        }
        Ok(false)
    }

    /// Reads into `self.word`, and returns whether white space ended it: otherwise a number may be cut short.
    fn scan(&mut self) -> Result<bool> {
        self.word.clear();
        while self.word.len() < MAX_RUN {
            match self.peek()? {
                None => break,
                Some(byte) if byte.is_ascii_whitespace() => return Ok(true),
                Some(byte) => self.word.push(byte),
            }
            self.source.consume(1);
        }
        Ok(false)
    }

    fn peek(&mut self) -> Result<Option<u8>> {
        loop {
            match self.source.fill_buf() {
                Ok(bytes) => return Ok(bytes.first().copied()),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(classify(error)),
            }
        }
    }
}

fn classify(error: io::Error) -> LoadError {
    match error.kind() {
        _ if error.raw_os_error().is_some() => LoadError::Read(error),
        ErrorKind::UnexpectedEof => LoadError::Truncated,
        _ => corrupt(error.to_string()),
    }
}
