//! Whole files in and out, and what happens when that fails.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Problem, Saved};
use crate::formats::decode_text;
use crate::record::stored::StoredError;

const UNFINISHED_WRITE: &str = ".writing-";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    ReadWrite,
    /// For the command line, which only reports.
    ReadOnly,
}

#[derive(Debug)]
pub struct Disk {
    pub access: Access,
    pub problems: Vec<Problem>,
    /// Files that could not be read, and so must not be replaced.
    protected: HashSet<PathBuf>,
    /// Files whose last write failed. The player hears of it once, not every second.
    failing: HashSet<PathBuf>,
}

impl Disk {
    pub fn new(access: Access) -> Self {
        Self { access, problems: Vec::new(), protected: HashSet::new(), failing: HashSet::new() }
    }

    /// `None` for a missing file, and for one that is reported as a problem.
    pub fn read<T>(
        &mut self,
        path: &Path,
        parse: impl FnOnce(&str) -> Result<T, StoredError>,
    ) -> Option<T> {
        // What kept a file from being read may have passed, so every read tries again.
        let already_told = self.protected.remove(path);
        let file = path.to_owned();
        let problem = match fs::read(path).map(|bytes| parse(&decode_text(&bytes))) {
            Ok(Ok(value)) => return Some(value),
            Err(error) if is_absent(&error) => return None,
            Err(error) => Problem::Unreadable { file, cause: error.kind() },
            Ok(Err(StoredError::Newer(_))) => Problem::Newer { file },
            Ok(Err(StoredError::Damaged(cause))) => {
                Problem::Damaged { moved_to: self.move_aside(path), file, cause }
            }
        };
        if !matches!(problem, Problem::Damaged { moved_to: Some(_), .. }) {
            self.protected.insert(path.to_owned());
        }
        if !already_told || !self.protected.contains(path) {
            self.problems.push(problem);
        }
        None
    }

    /// Makes the next read of `path` report its problem even if that was told before.
    pub fn tell_again(&mut self, path: &Path) {
        self.protected.remove(path);
    }

    /// Tells whether the file now holds `text`.
    pub fn write(&mut self, what: Saved, path: &Path, text: &str) -> bool {
        if !self.may_change(path) {
            return false;
        }
        let written = replace(path, text);
        match &written {
            Ok(()) => _ = self.failing.remove(path),
            Err(error) if self.failing.insert(path.to_owned()) => {
                let (file, cause) = (path.to_owned(), error.kind());
                self.problems.push(Problem::NotSaved { what, file, cause });
            }
            Err(_) => {}
        }
        written.is_ok()
    }

    pub fn remove(&mut self, path: &Path) {
        if self.may_change(path)
            && let Err(error) = fs::remove_file(path)
            && !is_absent(&error)
        {
            log::warn!("cannot remove {}: {error}", path.display());
        }
    }

    /// Removes what a killed write left in `folder`, sparing any that another window has under way.
    pub fn sweep(&mut self, folder: &Path) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            if entry.file_name().to_string_lossy().starts_with(UNFINISHED_WRITE)
                && age().is_some_and(|age| age > Duration::from_secs(60))
            {
                self.remove(&entry.path());
            }
        }
    }

    pub fn may_change(&self, path: &Path) -> bool {
        self.access == Access::ReadWrite && !self.protected.contains(path)
    }

    fn move_aside(&self, path: &Path) -> Option<PathBuf> {
        let aside = (1..)
            .map(|number| path.with_added_extension(format!("damaged-{number}")))
            .find(|name| !name.exists())?;
        (self.may_change(path) && fs::rename(path, &aside).is_ok()).then_some(aside)
    }
}

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Writes beside the file and renames, so a kill leaves the old file or the new one.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    // A rename would replace a link, such as one into a folder of dotfiles.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().prefix(UNFINISHED_WRITE).tempfile_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_data()?;
    file.persist(&path)?;
    Ok(())
}
