//! Reading the input, from a file or from standard input, as UTF-8.

use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use crate::source_file::SourceFile;

/// Reads a file, or standard input if `path` is `-`.
pub(crate) fn read(path: &Path) -> io::Result<SourceFile> {
    if path.as_os_str() != "-" {
        return Ok(SourceFile::new(path.to_string_lossy().into_owned(), decode(std::fs::read(path)?)));
    }
    let mut stdin = io::stdin().lock();
    if stdin.is_terminal() {
        let _ = writeln!(io::stderr(), "(reading from the terminal: ctrl-d ends the input, --help lists the flags)");
    }
    let mut bytes = Vec::new();
    stdin.read_to_end(&mut bytes)?;
    Ok(SourceFile::new("<stdin>".into(), decode(bytes)))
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
