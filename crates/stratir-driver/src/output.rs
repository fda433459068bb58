//! Where the result goes. A regular file is replaced whole, and only on success; anything else is written in place.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// An open output. Dropping it without [`commit`](Self::commit) leaves a regular file as it was.
pub(crate) enum Output {
    /// Standard output, a device or a pipe.
    Stream(Box<dyn Write>),
    /// A new file beside the target, to take its place. The two `may_swap` if the target exists, and is not the input.
    Replacement { temporary: NamedTempFile, target: PathBuf, may_swap: bool },
    /// A file in a folder that takes no new files. The result waits in memory.
    Deferred { result: Vec<u8>, file: File },
}

impl Output {
    /// Opens a path, or standard output if it is `-`.
    pub(crate) fn open(path: &Path, input: &Path) -> io::Result<Self> {
        if path.as_os_str() == "-" {
            return Ok(Self::Stream(Box::new(io::stdout())));
        }
        let Some(target) = follow_links(path) else {
            return Ok(Self::Stream(Box::new(OpenOptions::new().append(true).open(path)?)));
        };
        // Opening does not truncate. It refuses what the user may not write, which a rename would go around.
        let file = match OpenOptions::new().write(true).open(path) {
            Ok(file) => file,
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Ok(Self::Replacement { temporary: create_beside(&target, None)?, target, may_swap: false });
            }
            Err(error) => return Err(error),
        };
        let metadata = file.metadata()?;
        if !metadata.is_file() {
            return Ok(Self::Stream(Box::new(file)));
        }
        match create_beside(&target, Some(&metadata)) {
            Ok(temporary) => Ok(Self::Replacement { temporary, target, may_swap: is_another_file(input, &metadata) }),
            Err(error) if matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem) => {
                Ok(Self::Deferred { result: Vec::new(), file })
            }
            Err(error) => Err(error),
        }
    }

    /// The writer for the result. It does little or no buffering of its own.
    pub(crate) fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stream(stream) => stream,
            Self::Replacement { temporary, .. } => temporary.as_file_mut(),
            Self::Deferred { result, .. } => result,
        }
    }

    /// Puts the result in its place.
    pub(crate) fn commit(self) -> io::Result<()> {
        match self {
            Self::Stream(mut stream) => stream.flush(),
            Self::Replacement { temporary, target, may_swap: true } if swap(temporary.path(), &target) => Ok(()),
            Self::Replacement { temporary, target, .. } => {
                temporary.persist(target).map(drop).map_err(|fault| fault.error)
            }
            Self::Deferred { result, mut file } => file.set_len(0).and_then(|()| file.write_all(&result)),
        }
    }
}

#[cfg(unix)]
fn is_another_file(path: &Path, file: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    let path = if path.as_os_str() == "-" { Path::new("/dev/stdin") } else { path };
    path.metadata().is_ok_and(|other| (other.dev(), other.ino()) != (file.dev(), file.ino()))
}

#[cfg(not(unix))]
fn is_another_file(_: &Path, _: &Metadata) -> bool {
    false
}

/// Gives two files each other's names, and tells whether it could.
///
/// A rename over a file makes ext4 write the new one to disk first, against a loss of power. That is worth its time
/// only where the input is replaced, since any other output can be made again.
#[cfg(target_os = "linux")]
fn swap(first: &Path, second: &Path) -> bool {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    second.is_file() && renameat_with(CWD, first, CWD, second, RenameFlags::EXCHANGE).is_ok()
}

#[cfg(not(target_os = "linux"))]
fn swap(_: &Path, _: &Path) -> bool {
    false
}

/// The path at the end of a chain of symbolic links, where there need not be a file yet.
///
/// Gives nothing for a name of an open descriptor, such as `/dev/stdout`: whoever holds the descriptor would not see a
/// file that replaced the one behind it.
fn follow_links(path: &Path) -> Option<PathBuf> {
    // Past this many, the system reports the loop when the path is opened.
    const MAX_LINKS: usize = 64;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        if path.starts_with("/dev/fd") || path.starts_with("/proc") {
            return None;
        }
        let Ok(next) = fs::read_link(&path) else { break };
        path.pop();
        path.push(next);
    }
    Some(path)
}

/// An empty file in the folder of `target`, with the owner and permissions of the file that it will replace.
fn create_beside(target: &Path, replaced: Option<&Metadata>) -> io::Result<NamedTempFile> {
    let folder = target.parent().ok_or(ErrorKind::NotFound)?;
    // `make_in`, unlike `tempfile_in`, gives a new file the usual permissions and keeps its random name out of errors.
    let temporary = tempfile::Builder::new().prefix(".stratir-").suffix(".tmp").make_in(folder, |path| {
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        if replaced.is_some() {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        options.write(true).create_new(true).open(path)
    })?;
    if let Some(replaced) = replaced {
        // Only root can give a file away, and some file systems have no permissions. Neither should stop the work.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(&temporary, None, Some(replaced.gid()));
            let _ = fchown(&temporary, Some(replaced.uid()), None);
        }
        let _ = temporary.as_file().set_permissions(replaced.permissions());
    }
    Ok(temporary)
}
