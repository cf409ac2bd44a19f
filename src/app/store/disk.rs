//! Whole files in and out, and what happens when that fails.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fmt, thread};

use super::{Saved, StoreError, SyntaxError};
use crate::formats::atomic_write::{StagedFile, UNFINISHED_PREFIX, sync_folder};
use crate::formats::decode_text;
use crate::record::stored::StoredError;

/// The pauses between tries at a file that a virus scanner or a syncing service has open.
const PATIENCE_MS: [u64; 5] = [2, 8, 20, 50, 120];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    ReadWrite,
    /// For the command line, which only reports.
    ReadOnly,
}

/// Why a file's text is of no use.
pub enum ParseError {
    Newer,
    Damaged { cause: String, syntax: Option<SyntaxError> },
}

impl From<StoredError> for ParseError {
    fn from(error: StoredError) -> Self {
        match error {
            StoredError::Newer(_) => Self::Newer,
            damage => Self::Damaged { cause: damage.to_string(), syntax: None },
        }
    }
}

impl From<SyntaxError> for ParseError {
    fn from(syntax: SyntaxError) -> Self {
        Self::Damaged { cause: syntax.to_string(), syntax: Some(syntax) }
    }
}

type MayChange = dyn FnMut(&Path) -> io::Result<()> + Send;

/// Is asked before every change to a file, and can make it fail.
pub struct WriteHook(pub Box<MayChange>);

impl fmt::Debug for WriteHook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("WriteHook")
    }
}

#[derive(Debug)]
pub struct Disk {
    pub access: Access,
    pub errors: Vec<StoreError>,
    pub hook: WriteHook,
    /// Files that could not be read, and so must not be replaced.
    protected: HashSet<PathBuf>,
    /// Files whose last write failed. The player hears of it once, not every second.
    failing: HashSet<PathBuf>,
}

impl Disk {
    pub fn new(access: Access) -> Self {
        Self {
            access,
            errors: Vec::new(),
            hook: WriteHook(Box::new(|_| Ok(()))),
            protected: HashSet::new(),
            failing: HashSet::new(),
        }
    }

    /// `None` for a missing file, and for one that is reported as a error.
    pub fn read<T, E: Into<ParseError>>(
        &mut self,
        path: &Path,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Option<T> {
        // What kept a file from being read may have passed, so every read tries again.
        let already_told = self.protected.remove(path);
        let file = path.to_owned();
        let parsed = fs::read(path).map(|bytes| parse(&decode_text(&bytes)).map_err(Into::into));
        let error = match parsed {
            Ok(Ok(value)) => return Some(value),
            Err(error) if is_absent(&error) => return None,
            Err(error) => StoreError::Unreadable { file, cause: error.kind() },
            Ok(Err(ParseError::Newer)) => StoreError::Newer { file },
            Ok(Err(ParseError::Damaged { cause, syntax })) => {
                StoreError::Damaged { moved_to: self.move_aside(path), file, cause, syntax }
            }
        };
        if !matches!(error, StoreError::Damaged { moved_to: Some(_), .. }) {
            self.protected.insert(path.to_owned());
        }
        if !already_told || !self.protected.contains(path) {
            self.errors.push(error);
        }
        None
    }

    /// Makes the next read of `path` report its error even if that was told before.
    pub fn tell_again(&mut self, path: &Path) {
        self.protected.remove(path);
    }

    /// Tells whether the file holds `text`.
    pub fn write(&mut self, what: Saved, path: &Path, text: &str) -> bool {
        if !self.may_change(path) {
            return false;
        }
        let written = self.replace(path, text);
        self.report(what, path, written)
    }

    /// Tells no one. `false` is for a file that must stay as it is.
    pub fn try_write(&mut self, path: &Path, text: &str) -> io::Result<bool> {
        if self.may_change(path) { self.replace(path, text).map(|()| true) } else { Ok(false) }
    }

    /// For a write whose failure costs the player nothing.
    pub fn write_quietly(&mut self, path: &Path, text: &str) -> bool {
        self.may_change(path) && logged(path, self.replace(path, text))
    }

    pub fn append(&mut self, path: &Path, text: &str) -> io::Result<()> {
        let append =
            || File::options().create(true).append(true).open(path)?.write_all(text.as_bytes());
        if self.may_change(path) { self.change(path, append) } else { Ok(()) }
    }

    /// Tells whether the file is gone.
    pub fn remove(&mut self, what: Saved, path: &Path) -> bool {
        let removed = (self.access == Access::ReadWrite).then(|| self.unlink(path));
        removed.is_some_and(|removed| self.report(what, path, removed))
    }

    /// Removes a file that does no harm if it stays.
    pub fn discard(&mut self, path: &Path) {
        if self.may_change(path) {
            logged(path, self.unlink(path));
        }
    }

    /// The names in `folder`. Removes what a killed write left there, sparing any under way.
    pub fn list(&mut self, folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder).inspect_err(|error| {
            if !is_absent(error) {
                let (file, cause) = (folder.to_owned(), error.kind());
                self.errors.push(StoreError::Unreadable { file, cause });
            }
        });
        let mut names = Vec::new();
        for entry in entries.into_iter().flatten().flatten() {
            let Ok(name) = entry.file_name().into_string() else { continue };
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            // macOS leaves hidden companions of files on foreign disks.
            if !name.starts_with('.') {
                names.push(name);
            } else if name.starts_with(UNFINISHED_PREFIX) && age() > Some(Duration::from_secs(60)) {
                self.discard(&entry.path());
            }
        }
        names
    }

    pub fn may_change(&self, path: &Path) -> bool {
        self.access == Access::ReadWrite && !self.protected.contains(path)
    }

    /// Tells whether the change was made, and the player if not.
    pub fn report(&mut self, what: Saved, path: &Path, change: io::Result<()>) -> bool {
        match &change {
            Ok(()) => _ = self.failing.remove(path),
            Err(error) if self.failing.insert(path.to_owned()) => {
                let (file, cause) = (path.to_owned(), error.kind());
                self.errors.push(StoreError::NotSaved { what, file, cause });
            }
            Err(_) => {}
        }
        change.is_ok()
    }

    fn move_aside(&mut self, path: &Path) -> Option<PathBuf> {
        let aside = (1..)
            .map(|number| path.with_added_extension(format!("damaged-{number}")))
            .find(|name| !name.exists())?;
        self.rename(path, &aside).is_ok().then_some(aside)
    }

    fn unlink(&mut self, path: &Path) -> io::Result<()> {
        let removed = self.change(path, || fs::remove_file(path));
        removed.or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
    }

    fn replace(&mut self, path: &Path, text: &str) -> io::Result<()> {
        let (folder, is_new) = (path.parent().unwrap_or(Path::new(".")), !path.exists());
        fs::create_dir_all(folder)?;
        self.commit(path, StagedFile::new(path, text.as_bytes())?)?;
        if is_new {
            // A power cut must not undo this and keep the removal of its predecessor.
            sync_folder(folder);
        }
        Ok(())
    }

    pub fn commit(&mut self, path: &Path, mut file: StagedFile) -> io::Result<()> {
        self.change(path, || file.commit())
    }

    pub fn rename(&mut self, path: &Path, to: &Path) -> io::Result<()> {
        if !self.may_change(path) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        self.change(path, || fs::rename(path, to))
    }

    /// The one way in which a file changes.
    fn change(&mut self, path: &Path, mut act: impl FnMut() -> io::Result<()>) -> io::Result<()> {
        let mut pauses = PATIENCE_MS.into_iter();
        loop {
            match ((self.hook.0)(path).and_then(|()| act()), pauses.next()) {
                (Err(error), Some(ms)) if is_held_open(&error) => {
                    thread::sleep(Duration::from_millis(ms));
                }
                (result, _) => return result,
            }
        }
    }
}

pub fn is_absent(error: &io::Error) -> bool {
    use io::ErrorKind::{InvalidFilename, NotADirectory, NotFound};

    // Windows may call a path that leads through a file an invalid name.
    matches!(error.kind(), NotFound | NotADirectory)
        || (cfg!(windows) && error.kind() == InvalidFilename)
}

fn is_held_open(error: &io::Error) -> bool {
    // Access denied, a sharing violation and a lock violation.
    let on_windows = cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33));
    on_windows || error.kind() == io::ErrorKind::ResourceBusy
}

fn logged(path: &Path, change: io::Result<()>) -> bool {
    change.inspect_err(|error| log::warn!("cannot change {}: {error}", path.display())).is_ok()
}
