//! Finding and reading the files to import. Nothing here changes one.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::{ImportStop, RefusedFile};
use crate::formats::{self, Content, FormatError};
use crate::record::{Record, stored};

/// A file named so is meant to be a replay, so a failure to read it is worth telling.
const REPLAY_EXTENSIONS: [&str; 8] =
    [stored::EXTENSION, "avf", "evf", "mvf", "rmv", "rawvf", "mvr", "evfs"];
/// The start of 1990. An earlier date comes from an archive or a clock that had none.
const EARLIEST_DATE: Timestamp = Timestamp::constant(631_152_000, 0);
/// A clock in another time zone may be this far ahead.
const AHEAD: SignedDuration = SignedDuration::from_hours(26);

/// The files at and below `paths`, by name. `found` hears how many there are so far.
pub fn files(
    paths: &[PathBuf],
    data_folder: &Path,
    refused: &mut Vec<RefusedFile>,
    mut found: impl FnMut(usize) -> Result<(), ImportStop>,
) -> Result<Vec<PathBuf>, ImportStop> {
    // The data folder's running games are not to be imported as abandoned ones.
    let mut entered: HashSet<PathBuf> = fs::canonicalize(data_folder).into_iter().collect();
    let mut files = Vec::new();
    let mut to_visit: Vec<_> = paths.iter().rev().map(|path| (path.clone(), true)).collect();
    while let Some((path, was_named)) = to_visit.pop() {
        let refusal =
            |error| RefusedFile { file: path.clone(), cause: FormatError::unreadable(&error) };
        match fs::metadata(&path) {
            Ok(metadata) if metadata.is_dir() => {
                found(files.len())?;
                match entries(&path, &mut entered) {
                    Ok(entries) => to_visit.extend(entries.into_iter().rev().map(|it| (it, false))),
                    Err(error) => refused.push(refusal(error)),
                }
            }
            Ok(metadata) if metadata.is_file() => files.push(path),
            Err(error) if was_named || is_named_as_replay(&path) => refused.push(refusal(error)),
            // A link to nowhere, or a pipe or device whose reading might never end.
            _ => {}
        }
    }
    Ok(files)
}

/// A folder that links lead to again has none the second time.
fn entries(folder: &Path, entered: &mut HashSet<PathBuf>) -> io::Result<Vec<PathBuf>> {
    if !entered.insert(fs::canonicalize(folder)?) {
        return Ok(Vec::new());
    }
    let mut paths: Vec<_> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.sort_unstable();
    Ok(paths)
}

/// The game as it is to be stored, or `None` for a file that is no replay.
pub fn replay(file: &Path, imported_at: Timestamp) -> Result<Option<Record>, FormatError> {
    let mut record = match formats::open(file).map(|opened| opened.content) {
        Ok(Content::Replay(record)) => record,
        Err(error) if is_named_as_replay(file) => return Err(error),
        Ok(Content::Board(_)) | Err(_) => return Ok(None),
    };
    let is_plausible =
        |time: &Timestamp| *time >= EARLIEST_DATE && time.duration_since(imported_at) < AHEAD;
    let length = SignedDuration::from_millis(record.time_ms.into());
    let local_start = || TimeZone::system().to_timestamp(record.local_start?).ok();
    let written_at = || Timestamp::try_from(fs::metadata(file).ok()?.modified().ok()?).ok();
    let start = record.started_at.or_else(local_start).filter(is_plausible);
    let end = (record.ended_at.filter(is_plausible))
        .or_else(|| start?.checked_add(length).ok())
        .or_else(|| written_at().filter(is_plausible));
    record.local_start = record.local_start.filter(|_| start.is_some());
    record.started_at = start.or_else(|| end?.checked_sub(length).ok());
    (record.ended_at, record.imported_at) = (end, Some(imported_at));
    Ok(Some(record))
}

/// macOS leaves a `._` companion of each file on a foreign disk.
fn is_named_as_replay(file: &Path) -> bool {
    let (name, extension) = (file.file_name().unwrap_or_default(), file.extension());
    !name.as_encoded_bytes().starts_with(b"._")
        && extension
            .is_some_and(|it| REPLAY_EXTENSIONS.iter().any(|known| it.eq_ignore_ascii_case(known)))
}
