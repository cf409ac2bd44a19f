//! Bounded reading and all-or-nothing writing.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::atomic_write::StagedFile;
use super::error::{FileError, IoDirection};
use super::{FormatError, MAX_BYTES};

fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What to call `path` in a message.
pub fn display_name(path: &Path) -> String {
    if is_standard_input(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// The bytes of a file, or of standard input for `-`. More than 64 MiB are refused.
pub fn read_input(path: &Path) -> Result<Vec<u8>, FormatError> {
    let failed = |error: io::Error| FormatError::io(IoDirection::Read, &error);
    let source: Box<dyn Read> = if is_standard_input(path) {
        Box::new(io::stdin().lock())
    } else {
        let metadata = fs::metadata(path).map_err(failed)?;
        if metadata.is_dir() {
            return Err(failed(io::ErrorKind::IsADirectory.into()));
        }
        if metadata.len() > MAX_BYTES as u64 {
            return Err(FormatError::new(FileError::TooLarge));
        }
        Box::new(File::open(path).map_err(failed)?)
    };
    // A pipe has no length to check beforehand.
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(failed)?;
    if bytes.len() > MAX_BYTES { Err(FormatError::new(FileError::TooLarge)) } else { Ok(bytes) }
}

/// Puts `bytes` at `path`, so that a crash leaves either the old file or the new one.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), FormatError> {
    write_and_rename(path, bytes).map_err(|error| FormatError::io(IoDirection::Write, &error))
}

fn write_and_rename(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A rename would replace a pipe or a read-only file instead of respecting it.
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => fs::write(path, bytes),
        Ok(old) if old.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        _ => StagedFile::new(path, bytes)?.commit(),
    }
}
