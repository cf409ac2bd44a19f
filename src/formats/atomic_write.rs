//! All-or-nothing writing: a crash leaves either the old file or the new one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// How the name of a file begins until it is whole.
pub const UNFINISHED_PREFIX: &str = ".writing-";

/// A file's new content, safely on disk beside it. Dropping it leaves the file as it was.
#[derive(Debug)]
pub struct StagedFile {
    content: Option<TempPath>,
    target: PathBuf,
}

impl StagedFile {
    pub fn new(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        // A rename would replace a link, such as one into a folder of dotfiles.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        // The default temporary file is private, which a file meant for sharing should not be.
        let mut file = tempfile::Builder::new()
            .prefix(UNFINISHED_PREFIX)
            .make_in(target.parent().unwrap_or(&target), |name| File::create_new(name))?;
        if let Ok(old) = fs::metadata(&target) {
            // A file system without permissions refuses this.
            let _ = file.as_file().set_permissions(old.permissions());
        }
        file.write_all(bytes)?;
        unless_unsupported(file.as_file().sync_all())?;
        Ok(Self { content: Some(file.into_temp_path()), target })
    }

    /// Puts the content in the file's place. After a failure it may be tried again.
    pub fn commit(&mut self) -> io::Result<()> {
        let Some(content) = self.content.take() else { return Ok(()) };
        content.persist(&self.target).map_err(|failure| {
            self.content = Some(failure.path);
            failure.error
        })
    }
}

/// Makes the new names in `folder` outlast a power cut. Windows cannot open a folder so.
pub fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// A file system that offers no sync, as many network shares do not, has still taken the bytes.
fn unless_unsupported(sync: io::Result<()>) -> io::Result<()> {
    // What `io::ErrorKind` has no name for.
    const CODES: &[i32] = if cfg!(windows) {
        // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED
        &[1, 50]
    } else if cfg!(target_os = "macos") {
        // ENOTTY, ENOTSUP and EOPNOTSUPP
        &[25, 45, 102]
    } else {
        // ENOTTY and ENOTSUP
        &[25, 95]
    };
    sync.or_else(|error| {
        let is_unsupported =
            matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
                || error.raw_os_error().is_some_and(|code| CODES.contains(&code));
        if is_unsupported { Ok(()) } else { Err(error) }
    })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_sync_that_is_not_offered_is_no_failure_but_a_full_disk_is() {
        let not_supported = if cfg!(target_os = "macos") { 45 } else { 95 };
        let passes = |code| unless_unsupported(Err(io::Error::from_raw_os_error(code))).is_ok();
        // EINVAL and ENOTTY; EIO and ENOSPC.
        assert_eq!([not_supported, 22, 25, 5, 28].map(passes), [true, true, true, false, false]);
    }
}
