//! `--split-input-file`: cutting the input into chunks that are processed apart.

use std::ops::Range;

/// What separates chunks, in the input and in the output, unless a flag says otherwise.
pub(crate) const DEFAULT_MARKER: &str = "// -----";

/// Text that matches a marker but for this many bytes at the end is probably a mistyped one.
const NEAR_MISS_SLACK: usize = 2;

/// The outcome of looking for markers.
#[derive(PartialEq, Debug)]
pub(crate) struct Split {
    /// The text between the markers; at least one range.
    pub(crate) chunks: Vec<Range<usize>>,
    /// Where each near miss stops matching for certain.
    pub(crate) near_misses: Vec<usize>,
}

/// Cuts at each marker, wherever in a line it stands. An empty marker cuts nowhere.
pub(crate) fn split(text: &[u8], marker: &[u8]) -> Split {
    let (mut chunks, mut near_misses, mut start) = (Vec::new(), Vec::new(), 0);
    let stem = if marker.len() > NEAR_MISS_SLACK { &marker[..marker.len() - NEAR_MISS_SLACK] } else { marker };
    if !marker.is_empty() {
        for at in memchr::memmem::find_iter(text, stem) {
            if at < start {
                continue;
            }
            let end = at + marker.len();
            // A marker that is the very end of the input starts no chunk.
            if text[at..].starts_with(marker) && end < text.len() {
                chunks.push(start..at);
                start = end;
            } else {
                near_misses.push(at + stem.len());
            }
        }
    }
    chunks.push(start..text.len());
    Split { chunks, near_misses }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chunks<'t>(text: &'t str, marker: &str) -> Vec<&'t str> {
        split(text.as_bytes(), marker.as_bytes()).chunks.into_iter().map(|chunk| &text[chunk]).collect()
    }

    #[test]
    fn cuts_at_every_marker() {
        assert_eq!(chunks("a\n// -----\nb // ----- c", DEFAULT_MARKER), ["a\n", "\nb ", " c"]);
        assert_eq!(chunks("// -----\na", DEFAULT_MARKER), ["", "\na"]);
        assert_eq!(chunks("a;b", ";"), ["a", "b"]);
        assert_eq!(chunks("a====b", "===="), ["a", "b"]);
        assert_eq!(chunks("ab", ""), ["ab"]);
    }

    #[test]
    fn a_short_marker_is_a_near_miss() {
        let Split { chunks, near_misses } = split(b"a\n// ----\nb", DEFAULT_MARKER.as_bytes());
        assert_eq!((chunks.len(), near_misses), (1, vec![8]));
    }
}
