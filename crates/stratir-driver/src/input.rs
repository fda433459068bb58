//! Reading the input, from a file or from standard input, as UTF-8.

use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use crate::options::Options;
use crate::source_file::SourceFile;

/// Reads a file, or standard input if `path` is `-`.
pub(crate) fn read(path: &Path, options: &Options) -> io::Result<SourceFile> {
    if path.as_os_str() != "-" {
        let bytes = if options.single_threaded { std::fs::read(path) } else { read_file(path) }?;
        return Ok(SourceFile::new(path.to_string_lossy().into_owned(), decode(bytes)));
    }
    let mut stdin = io::stdin().lock();
    if stdin.is_terminal() {
        let end = if cfg!(windows) { "ctrl-z" } else { "ctrl-d" };
        let _ = writeln!(io::stderr(), "(reading from the terminal: {end} ends the input, --help lists the flags)");
    }
    let mut bytes = Vec::new();
    stdin.read_to_end(&mut bytes)?;
    Ok(SourceFile::new("<stdin>".into(), decode(bytes)))
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    #[cfg(unix)]
    if let Some(bytes) = read_in_halves(path) {
        return Ok(bytes);
    }
    std::fs::read(path)
}

/// Reads a large regular file on two threads, since the time goes into faulting in the buffer. It leaves every other
/// case, and any error, to a plain read.
#[cfg(unix)]
fn read_in_halves(path: &Path) -> Option<Vec<u8>> {
    use std::os::unix::fs::FileExt;
    const SIZES: std::ops::Range<u64> = 4 << 20..1 << 30;
    let len = path.metadata().ok().filter(|metadata| metadata.is_file() && SIZES.contains(&metadata.len()))?.len();
    let (file, mut bytes) = (std::fs::File::open(path).ok()?, vec![0; len as usize]);
    let (first, second) = bytes.split_at_mut(len as usize / 2);
    std::thread::scope(|scope| {
        let other = std::thread::Builder::new().spawn_scoped(scope, || file.read_exact_at(second, len / 2)).ok()?;
        let own = file.read_exact_at(first, 0);
        other.join().ok()?.and(own).ok()
    })?;
    (file.read_at(&mut [0], len).ok()? == 0).then_some(bytes)
}

/// Follows a byte order mark. Bytes without one stay as they are, because strings and comments need not be UTF-8.
pub(crate) fn decode(mut bytes: Vec<u8>) -> Vec<u8> {
    match Encoding::for_bom(&bytes) {
        Some((encoding, mark)) if encoding == UTF_8 => drop(bytes.drain(..mark)),
        Some((encoding, _)) => bytes = encoding.decode_with_bom_removal(&bytes).0.into_owned().into_bytes(),
        None => {}
    }
    bytes
}
