//! Strings, keywords and symbol names: what needs quotes, and how it is escaped.

use super::Printer;

/// The two upper-case hexadecimal digits of a byte.
pub(super) fn hex_digits(byte: u8) -> [u8; 2] {
    [byte >> 4, byte & 15].map(|digit| b"0123456789ABCDEF"[usize::from(digit)])
}

static IN_KEYWORD: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0u8);
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.');
        byte += 1;
    }
    table
};

static ESCAPED: [bool; 256] = {
    let (mut table, mut byte) = ([true; 256], b' ');
    while byte <= b'~' {
        table[byte as usize] = matches!(byte, b'"' | b'\\');
        byte += 1;
    }
    table
};

#[inline]
fn has_only_keyword_bytes(text: &[u8]) -> bool {
    text.iter().fold(true, |all, &byte| all & IN_KEYWORD[usize::from(byte)])
}

#[inline]
fn is_keyword(text: &[u8]) -> bool {
    text.first().is_some_and(|&first| first.is_ascii_alphabetic() || first == b'_') && has_only_keyword_bytes(text)
}

/// Whether the body of a dialect's type or attribute can follow a dot, as in `!dialect.name<...>`.
fn has_pretty_form(body: &[u8]) -> bool {
    let name_len = body.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_')).count();
    body.first().is_some_and(u8::is_ascii_alphabetic) && matches!(body[name_len..], [] | [b'<', .., b'>'])
}

/// Appends a name in a form that can follow `%`, `^` or `#`. Besides letters and digits, it may keep `punctuation`.
pub(super) fn sanitize(name: &[u8], punctuation: &[u8], out: &mut Vec<u8>) {
    if name.first().is_some_and(u8::is_ascii_alphabetic)
        && name.iter().all(|&it| it.is_ascii_alphanumeric() || it == b'_')
    {
        return out.extend_from_slice(name);
    }
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || punctuation.contains(&byte);
    // A leading digit, be it that of an escape, could clash with a numbered value.
    if name.first().is_some_and(|&first| first.is_ascii_digit() || !(is_allowed(first) || first == b' ')) {
        out.push(b'_');
    }
    for &byte in name {
        match byte {
            b' ' => out.push(b'_'),
            _ if is_allowed(byte) => out.push(byte),
            _ => out.extend_from_slice(&hex_digits(byte)[usize::from(byte < 16)..]),
        }
    }
}

impl Printer<'_> {
    /// Prints a string in quotes, with escapes.
    pub fn string(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        let mut rest = text.as_ref();
        self.out.push(b'"');
        let needs_escape = |&byte: &u8| ESCAPED[usize::from(byte)];
        while let Some(at) = rest.iter().position(needs_escape) {
            self.text(&rest[..at]).text("\\");
            match rest[at] {
                b'\\' => self.text("\\"),
                byte => self.text(hex_digits(byte)),
            };
            rest = &rest[at + 1..];
        }
        self.text(rest).text("\"")
    }

    /// Prints text bare if it is a keyword, and else as a string.
    pub fn keyword_or_string(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        if is_keyword(text.as_ref()) { self.text(text) } else { self.string(text) }
    }

    /// Prints `@name`.
    pub fn symbol_name(&mut self, name: impl AsRef<[u8]>) -> &mut Self {
        self.text("@");
        if name.as_ref().is_empty() { self.text("<<INVALID EMPTY SYMBOL>>") } else { self.keyword_or_string(name) }
    }

    /// Prints `#dialect.body` if the body allows it, and else `#dialect<body>`. The sigil of a type is `!`.
    pub(crate) fn dialect_symbol(
        &mut self,
        sigil: &str,
        dialect: impl AsRef<[u8]>,
        body: impl FnOnce(&mut Self),
    ) -> &mut Self {
        let start = self.text(sigil).text(dialect).text(".").hold(body);
        if !has_pretty_form(&self.out[start..]) {
            self.out[start - 1] = b'<';
            self.text(">");
        }
        self
    }
}
