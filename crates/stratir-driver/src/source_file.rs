//! A text in memory, with its lines found on demand.

use std::ops::{Deref, Range};
use std::sync::OnceLock;

/// The input, or another file that a location names.
pub(crate) struct SourceFile {
    name: String,
    bytes: Box<dyn Deref<Target = [u8]> + Send + Sync>,
    line_starts: OnceLock<Vec<usize>>,
}

impl SourceFile {
    pub(crate) fn new(name: String, bytes: impl Deref<Target = [u8]> + Send + Sync + 'static) -> Self {
        Self { name, bytes: Box::new(bytes), line_starts: OnceLock::new() }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// As in the parser, a line ends at LF, CRLF or a lone CR.
    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| {
            let bytes = self.bytes();
            let breaks = memchr::memchr2_iter(b'\n', b'\r', bytes);
            let ends = breaks.filter(|&at| bytes[at] == b'\n' || bytes.get(at + 1) != Some(&b'\n'));
            std::iter::once(0).chain(ends.map(|at| at + 1)).collect()
        })
    }

    /// The text of a line, without its ending. Lines count from 1, and a final line break is followed by an empty one.
    pub(crate) fn line(&self, number: usize) -> Option<&[u8]> {
        let starts = self.line_starts();
        let span: Range<usize> = *starts.get(number.checked_sub(1)?)?..*starts.get(number).unwrap_or(&self.bytes.len());
        let line = &self.bytes[span];
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        Some(line.strip_suffix(b"\r").unwrap_or(line))
    }

    /// Every line with its number.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (usize, &[u8])> {
        (1..).map_while(|number| Some((number, self.line(number)?)))
    }

    /// The line and column of a byte, both from 1.
    pub(crate) fn position(&self, offset: usize) -> (usize, usize) {
        if offset == 0 {
            // Input that is not split and has no error never pays for the table of lines.
            return (1, 1);
        }
        let starts = self.line_starts();
        let line = starts.partition_point(|&start| start <= offset);
        (line, offset - starts[line - 1] + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_ending_counts_once() {
        let file = SourceFile::new("f".into(), b"a\r\nb\rc\n\nd\n".to_vec());
        assert_eq!(file.lines().map(|(_, line)| line).collect::<Vec<_>>(), [&b"a"[..], b"b", b"c", b"", b"d", b""]);
        assert_eq!([1, 3, 5, 10].map(|offset| file.position(offset)), [(1, 2), (2, 1), (3, 1), (6, 1)]);
        assert_eq!(file.line(0), None);
    }
}
