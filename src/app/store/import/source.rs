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

/// So many files written within this of one another were copied then, not played.
const COPIED_FILES: usize = 6;
const COPIED_WITHIN: SignedDuration = SignedDuration::from_secs(3);

pub struct SourceFile {
    pub path: PathBuf,
    /// When it was last written, unless that can only be when it was copied.
    written_at: Option<Timestamp>,
}

/// The files at and below `paths`, by name. `found` hears how many there are so far.
pub fn files(
    paths: &[PathBuf],
    data_folder: &Path,
    refused: &mut Vec<RefusedFile>,
    mut found: impl FnMut(usize) -> Result<(), ImportStop>,
) -> Result<Vec<SourceFile>, ImportStop> {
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
            Ok(metadata) if metadata.is_file() => {
                let written_at = metadata.modified().ok().and_then(|time| time.try_into().ok());
                files.push(SourceFile { path, written_at });
            }
            Err(error) if was_named || is_named_as_replay(&path) => refused.push(refusal(error)),
            // A link to nowhere, or a pipe or device whose reading might never end.
            _ => {}
        }
    }
    forget_times_of_copying(&mut files);
    Ok(files)
}

fn forget_times_of_copying(files: &mut [SourceFile]) {
    let mut times: Vec<Timestamp> = files.iter().filter_map(|file| file.written_at).collect();
    times.sort_unstable();
    for file in files {
        file.written_at.take_if(|&mut time| {
            let before = times.partition_point(|&it| time.duration_since(it) > COPIED_WITHIN);
            let up_to = times.partition_point(|it| it.duration_since(time) <= COPIED_WITHIN);
            up_to - before >= COPIED_FILES
        });
    }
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
pub fn replay(file: &SourceFile, imported_at: Timestamp) -> Result<Option<Record>, FormatError> {
    let mut record = match formats::open(&file.path).map(|opened| opened.content) {
        Ok(Content::Replay(record)) => record,
        Err(error) if is_named_as_replay(&file.path) => return Err(error),
        Ok(Content::Board(_)) | Err(_) => return Ok(None),
    };
    let is_plausible =
        |time: &Timestamp| *time >= EARLIEST_DATE && time.duration_since(imported_at) < AHEAD;
    let length = SignedDuration::from_millis(record.time_ms.into());
    let local_start = || TimeZone::system().to_timestamp(record.local_start?).ok();
    let start = record.started_at.or_else(local_start).filter(is_plausible);
    let end = (record.ended_at.filter(is_plausible))
        .or_else(|| start?.checked_add(length).ok())
        .or(file.written_at.filter(is_plausible));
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
