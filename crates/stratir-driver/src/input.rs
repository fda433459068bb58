//! Reading the input, from a file or from standard input, as UTF-8.

use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use crate::options::Options;
use crate::source_file::SourceFile;

/// Reads a file, or standard input if `path` is `-`.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub(crate) fn read(path: &Path, options: &Options) -> io::Result<SourceFile> {
    if path.as_os_str() != "-" {
        let name = path.to_string_lossy().into_owned();
        #[cfg(target_os = "linux")]
        if let Some(bytes) = read_into_huge_pages(path, options) {
            return Ok(match Encoding::for_bom(&bytes) {
                Some(_) => SourceFile::new(name, decode(bytes.to_vec())),
                None => SourceFile::new(name, bytes),
            });
        }
        return Ok(SourceFile::new(name, decode(std::fs::read(path)?)));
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

/// Reads a large regular file, whose time would go into the page faults of its buffer. It leaves every other case, and
/// any error, to a plain read.
#[cfg(target_os = "linux")]
fn read_into_huge_pages(path: &Path, options: &Options) -> Option<memmap2::MmapMut> {
    use std::os::unix::fs::FileExt;

    use rayon::prelude::*;
    use stratir_core::huge_pages;

    const SIZES: std::ops::Range<u64> = 4 << 20..1 << 31;
    let len = path.metadata().ok().filter(|metadata| metadata.is_file() && SIZES.contains(&metadata.len()))?.len();
    let (file, mut bytes) = (std::fs::File::open(path).ok()?, memmap2::MmapMut::map_anon(len as usize).ok()?);
    // It is only advice.
    let _ = bytes.advise(memmap2::Advice::HugePage);
    // Each part lies in one huge page.
    let start = bytes.as_ptr().addr();
    let (head, rest) = bytes.split_at_mut(start.wrapping_neg() % huge_pages::SIZE);
    let read = |part: &mut [u8]| {
        part.first_mut().into_iter().for_each(huge_pages::announce_byte);
        let offset = part.as_ptr().addr() - start;
        file.read_exact_at(part, offset as u64).ok()
    };
    let mut parts = std::iter::once(head).chain(rest.chunks_mut(huge_pages::SIZE));
    if options.single_threaded { parts.try_for_each(read) } else { parts.par_bridge().try_for_each(read) }?;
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
