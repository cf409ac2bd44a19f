//! Locks on files, which the system frees when a window crashes.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use same_file::Handle;

#[derive(Debug)]
pub struct Lock {
    path: PathBuf,
    file: Handle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LockError {
    HeldElsewhere,
    /// The folder allows none.
    Impossible,
}

impl Lock {
    pub fn take(path: &Path) -> Result<Self, LockError> {
        let open = || {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            Handle::from_file(File::create(path)?)
        };
        let file = open().map_err(|_| LockError::Impossible)?;
        match file.as_file().try_lock() {
            Ok(()) => Ok(Self { path: path.to_owned(), file }),
            Err(TryLockError::WouldBlock) => Err(LockError::HeldElsewhere),
            Err(TryLockError::Error(_)) => Err(LockError::Impossible),
        }
    }

    /// For a lock that is held only during a write. A window that hangs must not hang this one.
    pub fn wait_for(path: &Path) -> Result<Self, LockError> {
        let deadline = Instant::now() + Duration::from_millis(500);
        loop {
            match Self::take(path) {
                Err(LockError::HeldElsewhere) if Instant::now() < deadline => {
                    thread::sleep(Duration::from_millis(2));
                }
                lock => return lock,
            }
        }
    }

    /// A lock keeps nobody out once its file was deleted.
    pub fn holds(&self) -> bool {
        Handle::from_path(&self.path).is_ok_and(|file| file == self.file)
    }
}

/// A child process that is just starting shares the file, so closing it might not free the lock.
impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.file.as_file().unlock();
    }
}
