//! A zip of records. A zip inside it is not opened.

use std::io::Read;

use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord, ZipSliceArchive};

use super::Room;
use crate::sgf::value::excerpt;
use crate::sgf::{Collection, Error, ErrorKind, Warning, charset};

/// The names of so many files tell their encoding.
const TELLING_NAMES: usize = 200;

pub(super) fn read(bytes: &[u8], whole: Room) -> Result<Collection, Error> {
    let broken = |cause: String| Error::from(ErrorKind::Archive(cause));
    let archive = ZipArchive::from_slice(bytes).map_err(|error| broken(error.to_string()))?;
    let entries = archive.entries().take(Collection::MAX_FILES + 1).collect::<Result<Vec<_>, _>>();
    let entries = entries.map_err(|error| broken(error.to_string()))?;
    if entries.len() > Collection::MAX_FILES {
        return Err(ErrorKind::TooManyFiles.into());
    }
    let paths: Vec<_> =
        entries.iter().take(TELLING_NAMES).map(|entry| entry.file_path().as_bytes()).collect();
    let (encoding, _) = charset::detect(&paths.join(&b'\n'));
    let mut all = Collection { records: Vec::new(), warnings: Vec::new() };
    let mut room = whole;
    let mut first_refusal = None;
    for entry in entries.iter().filter(|entry| !is_hidden(entry.file_path().as_bytes())) {
        let path = entry.file_path().as_bytes();
        let path = str::from_utf8(path).map_or_else(|_| encoding.decode(path).0, Into::into);
        let name = excerpt(path.rsplit(['/', '\\']).next().unwrap_or_default());
        let mut bytes = Vec::new();
        let unpacked = unpack(&archive, entry, room.bytes, &mut bytes);
        room.bytes = room.bytes.checked_sub(bytes.len()).ok_or(ErrorKind::UnpacksTooLarge(whole.bytes))?;
        match unpacked
            .map_err(|cause| broken(cause.to_string()))
            .and_then(|()| super::read_text(&bytes, room.trees))
        {
            Ok(mut file) => {
                for record in file.records.iter_mut() {
                    record.file = Some(name.as_str().into());
                    room.trees = room.trees.saturating_sub(record.storage.tree_bytes());
                }
                all.records.append(&mut file.records);
                file.warnings.retain(|warning| !all.warnings.iter().take(20).any(|known| known == warning));
                all.warnings.append(&mut file.warnings);
            }
            Err(error) if *error.kind() == ErrorKind::TooManyNodes => return Err(error),
            Err(error) => {
                all.warnings.push(Warning::SkippedFile(name.clone(), error.to_string()));
                first_refusal.get_or_insert(error.in_file(Some(&name)));
            }
        }
        if all.records.len() > Collection::MAX_RECORDS {
            return Err(ErrorKind::TooManyRecords.into());
        }
    }
    if all.records.is_empty() { Err(first_refusal.unwrap_or(ErrorKind::Empty.into())) } else { Ok(all) }
}

/// Whether it is a folder, or a file that a system adds. This goes by the bytes, since the encoding is a guess: in
/// Shift_JIS, GBK and Big5, that of `\` may be the second of a character.
fn is_hidden(path: &[u8]) -> bool {
    let is_utf8 = str::from_utf8(path).is_ok();
    let is_separator = |at: &usize| {
        path[*at] == b'/' || path[*at] == b'\\' && (is_utf8 || path[at.saturating_sub(1)].is_ascii())
    };
    let name = &path[(0..path.len()).rfind(is_separator).map_or(0, |at| at + 1)..];
    name.is_empty() || name.starts_with(b".") || name == b"Thumbs.db"
}

/// Stated sizes may be false, so one byte more than `room` is read at most.
fn unpack(
    archive: &ZipSliceArchive<&[u8]>,
    entry: &ZipFileHeaderRecord,
    room: usize,
    bytes: &mut Vec<u8>,
) -> Result<(), Box<dyn std::error::Error>> {
    let file = archive.get_entry(entry.wayfinder())?;
    let unpacked: Box<dyn Read> = match entry.compression_method() {
        _ if entry.flags().is_encrypted() => return Err("it has a password".into()),
        CompressionMethod::STORE => Box::new(file.data()),
        CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(file.data())),
        _ => return Err("it is neither stored nor deflated".into()),
    };
    file.verifying_reader(unpacked).take(room as u64 + 1).read_to_end(bytes)?;
    Ok(())
}
