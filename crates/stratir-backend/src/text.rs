//! The spelling of names and strings.
//!
//! All of the users' text passes through here and comes out as printable ASCII. That leaves control characters free
//! to mark the numbers that are known only when the whole module has been seen.

use std::fmt::{self, Display, Write};

use stratir_core::{Error, Result};

/// Appends formatted text to a `String`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)+) => {{
        use std::fmt::Write as _;
        let _ = write!($out, $($format)+);
    }};
}
pub(crate) use put;

/// Bytes as a string literal.
pub(crate) struct Quoted<'a>(pub(crate) &'a [u8]);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for &byte in self.0 {
            match byte {
                b'\\' => f.write_str("\\\\"),
                b' '..=b'~' if byte != b'"' => f.write_char(byte.into()),
                _ => write!(f, "\\{byte:02X}"),
            }?;
        }
        f.write_char('"')
    }
}

/// The name of a global, a type or a comdat, after its sigil.
pub(crate) fn name(sigil: char, bytes: &[u8]) -> Result<String> {
    if bytes.is_empty() || bytes.contains(&0) {
        return Err(Error::new(format!("LLVM IR has no name {}: it is empty or has a null byte", Quoted(bytes))));
    }
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-._".contains(byte);
    Ok(if bytes.iter().all(is_plain) && !bytes[0].is_ascii_digit() {
        format!("{sigil}{}", String::from_utf8_lossy(bytes))
    } else {
        format!("{sigil}{}", Quoted(bytes))
    })
}

/// A word and a space after it, or nothing if the word is empty.
pub(crate) struct Word<'a>(pub(crate) &'a str);

impl Display for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() { Ok(()) } else { write!(f, "{} ", self.0) }
    }
}

/// `text` if `condition` holds.
pub(crate) fn when(condition: bool, text: &str) -> &str {
    if condition { text } else { "" }
}

/// What goes before the item at `index` of a list.
pub(crate) fn comma(index: usize) -> &'static str {
    when(index > 0, ", ")
}

/// Stands in the text for the number of a metadata node or of an attribute group.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Mark<const SIGIL: char>(pub(crate) usize);

/// A metadata node.
pub(crate) type Node = Mark<'!'>;

const DELIMITER: u8 = 1;

impl<const SIGIL: char> Display for Mark<SIGIL> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{SIGIL}{0}{1}{0}", char::from(DELIMITER), self.0)
    }
}

/// Splits `text` into runs that end with a mark's sigil, each with the mark's index, and a last run without.
pub(crate) fn split_at_marks(text: &str) -> impl Iterator<Item = (&str, Option<usize>)> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let Some(start) = memchr::memchr(DELIMITER, text.as_bytes()) else { return Some((text, None)) };
        let (index, after) = text[start + 1..].split_once(char::from(DELIMITER))?;
        rest = Some(after);
        Some((&text[..start], index.parse().ok()))
    })
}

/// The indices of the marks in `text` that have this sigil.
pub(crate) fn marks(text: &str, sigil: char) -> impl Iterator<Item = usize> {
    split_at_marks(text).filter_map(move |(before, index)| index.filter(|_| before.ends_with(sigil)))
}

/// Hands out numbers in the order in which they are asked for.
pub(crate) struct Numbering {
    numbers: Vec<Option<usize>>,
    /// The index that got each number.
    pub(crate) order: Vec<usize>,
}

impl Numbering {
    pub(crate) fn new(count: usize) -> Self {
        Self { numbers: vec![None; count], order: Vec::new() }
    }

    pub(crate) fn has(&self, index: usize) -> bool {
        self.numbers[index].is_some()
    }

    pub(crate) fn number(&mut self, index: usize) -> usize {
        *self.numbers[index].get_or_insert_with(|| {
            self.order.push(index);
            self.order.len() - 1
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_is_written_as_printable_text() {
        let all: Vec<u8> = (0..=255).collect();
        let text = Quoted(&all).to_string();
        assert!(text.bytes().all(|byte| (b' '..=b'~').contains(&byte)));
        assert_eq!(text.matches('"').count(), 2);
    }

    #[test]
    fn marks_are_found_by_sigil() {
        let text = format!("a {} {} {}", Mark::<'!'>(7), Mark::<'#'>(1), Mark::<'!'>(12));
        assert_eq!(marks(&text, '!').collect::<Vec<_>>(), [7, 12]);
        assert_eq!(marks(&text, '#').collect::<Vec<_>>(), [1]);
    }
}
