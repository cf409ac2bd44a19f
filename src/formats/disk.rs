//! Bounded reading and all-or-nothing writing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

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
    // A rename would replace a link, a pipe or a read-only file instead of respecting it.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Some(old) if !old.is_file() => return fs::write(&path, bytes),
        Some(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    // The default temporary file is private, which a file meant for sharing should not be.
    let folder = path.parent().unwrap_or(&path);
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}
