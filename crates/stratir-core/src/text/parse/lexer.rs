//! Splits text into tokens. The text is bytes in any ASCII-compatible encoding, and a token is a pair of offsets.
//!
//! The lexer has no state, so a parser can look ahead, go back or start in the middle of a word for free.

/// What a token is. Keywords and the names of builtin types are all [`Word`](Self::Word)s.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum TokenKind {
    End,
    /// Text that is no token. The token starts at the fault and is empty, so no parser gets past it.
    Invalid(Fault),
    /// `name`, `arith.addi`, `i32`.
    Word,
    /// `@name` or `@"name"`.
    SymbolName,
    /// `#name`, which is also how the number of a result is written.
    AttributeName,
    /// `!name`.
    TypeName,
    /// `%name`.
    ValueName,
    /// `^name`.
    BlockName,
    /// `42` or `0x2A`, with no sign.
    Integer,
    /// `4.2e1`, with no sign.
    Float,
    String,
    Arrow,
    Colon,
    Comma,
    Ellipsis,
    Equal,
    Less,
    Greater,
    LeftBrace,
    RightBrace,
    LeftParen,
    RightParen,
    LeftSquare,
    RightSquare,
    Minus,
    Plus,
    Question,
    Slash,
    Star,
    Bar,
    /// `{-#`.
    MetadataBegin,
    /// `#-}`.
    MetadataEnd,
}

/// Why some text is no token.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Fault {
    Character,
    Ellipsis,
    SymbolName,
    AttributeName,
    TypeName,
    ValueName,
    BlockName,
    OpenString,
    Escape,
}

impl Fault {
    pub(super) fn message(self) -> &'static str {
        match self {
            Self::Character => "unexpected character",
            Self::Ellipsis => "expected three consecutive dots for an ellipsis",
            Self::SymbolName => "@ identifier expected to start with letter or '_'",
            Self::AttributeName => "invalid attribute name",
            Self::TypeName => "invalid type identifier",
            Self::ValueName => "invalid SSA name",
            Self::BlockName => "invalid block name",
            Self::OpenString => "expected '\"' in string literal",
            Self::Escape => "unknown escape in string literal",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Token {
    pub(crate) kind: TokenKind,
    pub(crate) start: usize,
    pub(crate) end: usize,
}

const SPACE: u8 = 1;
const DIGIT: u8 = 2;
const HEX_DIGIT: u8 = 4;
/// Continues a word or a symbol name.
const IN_WORD: u8 = 8;
/// Continues a name that follows `%`, `^`, `#` or `!`.
const IN_NAME: u8 = 16;
/// Stands for itself in a string.
const IN_STRING: u8 = 32;

static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut index = 0;
    while index < classes.len() {
        let byte = index as u8;
        let in_word = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.');
        classes[index] = (matches!(byte, b' ' | b'\t' | b'\n' | b'\r' | 0) as u8 * SPACE)
            | (byte.is_ascii_digit() as u8 * DIGIT)
            | (byte.is_ascii_hexdigit() as u8 * HEX_DIGIT)
            | (in_word as u8 * IN_WORD)
            | ((in_word || byte == b'-') as u8 * IN_NAME)
            | (!matches!(byte, b'"' | b'\\' | b'\n' | VERTICAL_TAB | FORM_FEED) as u8 * IN_STRING);
        index += 1;
    }
    classes
};

const VERTICAL_TAB: u8 = 0x0B;
const FORM_FEED: u8 = 0x0C;

#[inline(always)]
fn is(text: &[u8], at: usize, class: u8) -> bool {
    text.get(at).is_some_and(|&byte| CLASSES[usize::from(byte)] & class != 0)
}

#[inline(always)]
fn skip(text: &[u8], mut at: usize, class: u8) -> usize {
    // Most runs end within these few bytes, which need only one check of the bounds.
    if let Some(bytes) = text.get(at..).and_then(<[u8]>::first_chunk::<8>) {
        match bytes.iter().position(|&byte| CLASSES[usize::from(byte)] & class == 0) {
            Some(len) => return at + len,
            None => at += bytes.len(),
        }
    }
    while is(text, at, class) {
        at += 1;
    }
    at
}

/// The offset of the first byte from `at` on that is neither white space nor in a comment.
#[inline(always)]
pub(crate) fn skip_blanks(text: &[u8], at: usize) -> usize {
    let at = skip(text, at, SPACE);
    if text.get(at) == Some(&b'/') { skip_comments(text, at) } else { at }
}

#[inline(never)]
fn skip_comments(text: &[u8], mut at: usize) -> usize {
    while text[at..].starts_with(b"//") {
        let length = memchr::memchr2(b'\n', b'\r', &text[at..]).unwrap_or(text.len() - at);
        at = skip(text, at + length, SPACE);
    }
    at
}

/// The first token at or after `from`.
#[inline(always)]
pub(crate) fn lex(text: &[u8], from: usize) -> Token {
    use TokenKind::*;
    let start = skip_blanks(text, from);
    let Some(&first) = text.get(start) else { return Token { kind: End, start, end: start } };
    let next = start + 1;
    let (kind, end) = match first {
        b'a'..=b'z' | b'A'..=b'Z' | b'_' => (Word, skip(text, next, IN_WORD)),
        b'%' => return name(text, start, ValueName, Fault::ValueName),
        b'^' => return name(text, start, BlockName, Fault::BlockName),
        b'!' => return name(text, start, TypeName, Fault::TypeName),
        b'#' if text[next..].starts_with(b"-}") => (MetadataEnd, next + 2),
        b'#' => return name(text, start, AttributeName, Fault::AttributeName),
        b'@' => match text.get(next) {
            Some(b'"') => return string(text, start, next + 1, SymbolName),
            Some(b'a'..=b'z' | b'A'..=b'Z' | b'_') => (SymbolName, skip(text, next, IN_WORD)),
            _ => return invalid(Fault::SymbolName, next),
        },
        b'"' => return string(text, start, next, String),
        b'0'..=b'9' => number(text, start),
        b'-' if text.get(next) == Some(&b'>') => (Arrow, next + 1),
        b'{' if text[next..].starts_with(b"-#") => (MetadataBegin, next + 2),
        b'.' if text[next..].starts_with(b"..") => (Ellipsis, next + 2),
        b'.' => return invalid(Fault::Ellipsis, next),
        b':' => (Colon, next),
        b',' => (Comma, next),
        b'=' => (Equal, next),
        b'<' => (Less, next),
        b'>' => (Greater, next),
        b'{' => (LeftBrace, next),
        b'}' => (RightBrace, next),
        b'(' => (LeftParen, next),
        b')' => (RightParen, next),
        b'[' => (LeftSquare, next),
        b']' => (RightSquare, next),
        b'-' => (Minus, next),
        b'+' => (Plus, next),
        b'?' => (Question, next),
        b'/' => (Slash, next),
        b'*' => (Star, next),
        b'|' => (Bar, next),
        _ => return invalid(Fault::Character, start),
    };
    Token { kind, start, end }
}

#[cold]
fn invalid(fault: Fault, at: usize) -> Token {
    Token { kind: TokenKind::Invalid(fault), start: at, end: at }
}

/// After its sigil, a name is either all digits or starts with none.
#[inline(always)]
fn name(text: &[u8], start: usize, kind: TokenKind, fault: Fault) -> Token {
    let next = start + 1;
    let end = skip(text, next, if is(text, next, DIGIT) { DIGIT } else { IN_NAME });
    if end == next { invalid(fault, start) } else { Token { kind, start, end } }
}

/// Where the name ends whose `%` is at `start`, if it is one.
#[inline(always)]
pub(super) fn value_name_end(text: &[u8], start: usize) -> Option<usize> {
    let token = name(text, start, TokenKind::ValueName, Fault::ValueName);
    (token.kind == TokenKind::ValueName).then_some(token.end)
}

#[inline(always)]
fn number(text: &[u8], start: usize) -> (TokenKind, usize) {
    if text[start..].starts_with(b"0x") && is(text, start + 2, HEX_DIGIT) {
        return (TokenKind::Integer, skip(text, start + 2, HEX_DIGIT));
    }
    let end = skip(text, start, DIGIT);
    if text.get(end) != Some(&b'.') {
        return (TokenKind::Integer, end);
    }
    let end = skip(text, end + 1, DIGIT);
    let exponent = match text[end..] {
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => end + 2,
        [b'e' | b'E', b'0'..=b'9', ..] => end + 1,
        _ => end,
    };
    (TokenKind::Float, skip(text, exponent, DIGIT))
}

fn string(text: &[u8], start: usize, mut at: usize, kind: TokenKind) -> Token {
    loop {
        at += plain_length(&text[at..]);
        match text[at..] {
            [b'"', ..] => return Token { kind, start, end: at + 1 },
            [b'\\', b'"' | b'\\' | b'n' | b't', ..] => at += 2,
            [b'\\', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => at += 3,
            [b'\\', ..] => return invalid(Fault::Escape, at),
            _ => return invalid(Fault::OpenString, at),
        }
    }
}

/// How many bytes at the start of `rest` stand for themselves in a string.
#[inline(always)]
fn plain_length(rest: &[u8]) -> usize {
    // Names are short, and a search only pays for megabytes of hexadecimal data.
    const SHORT: usize = 32;
    let length = skip(&rest[..rest.len().min(SHORT)], 0, IN_STRING);
    if length < SHORT {
        return length;
    }
    let length = memchr::memchr3(b'"', b'\\', b'\n', rest).unwrap_or(rest.len());
    memchr::memchr2(VERTICAL_TAB, FORM_FEED, &rest[..length]).unwrap_or(length)
}
