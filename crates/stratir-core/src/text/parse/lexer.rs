//! Splits text into tokens. The text is bytes in any ASCII-compatible encoding, and a token is a pair of offsets.
//!
//! The lexer has no state, so a parser can look ahead, go back or start in the middle of a word for free.

use crate::text::window::{Matches, WINDOW_LEN, Window, skip};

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

const VERTICAL_TAB: u8 = 0x0B;
const FORM_FEED: u8 = 0x0C;

#[inline(always)]
fn digits(window: Window) -> Matches {
    window.is_between(b'0', b'9')
}

fn hex_digits(window: Window) -> Matches {
    digits(window) | window.is_between(b'a', b'f') | window.is_between(b'A', b'F')
}

/// What continues a word or a symbol name.
#[inline(always)]
fn in_word(window: Window) -> Matches {
    window.is_letter() | digits(window) | window.is(b'_') | window.is(b'$') | window.is(b'.')
}

/// What continues a name that follows `%`, `^`, `#` or `!`.
#[inline(always)]
fn in_name(window: Window) -> Matches {
    window.is_letter() | digits(window) | window.is(b'_') | window.is(b'$') | window.is_between(b'-', b'.')
}

/// The tokens that are one byte, whatever follows it.
static MARKS: [Option<TokenKind>; 256] = {
    use TokenKind::*;
    let mut marks = [None; 256];
    let bytes = b":,=<>}()[]+?*|";
    let kinds = [
        Colon,
        Comma,
        Equal,
        Less,
        Greater,
        RightBrace,
        LeftParen,
        RightParen,
        LeftSquare,
        RightSquare,
        Plus,
        Question,
        Star,
        Bar,
    ];
    let mut index = 0;
    while index < kinds.len() {
        marks[bytes[index] as usize] = Some(kinds[index]);
        index += 1;
    }
    marks
};

/// The offset of the first byte from `at` on that is neither white space nor in a comment.
#[inline(never)]
pub(crate) fn skip_blanks(text: &[u8], mut at: usize) -> usize {
    loop {
        at = skip(text, at, |window| window.is(b' ') | window.is_between(b'\t', b'\n') | window.is(b'\r'));
        match text.get(at) {
            Some(0) => at += 1,
            Some(b'/') if text.get(at + 1) == Some(&b'/') => at = end_of_line(text, at),
            _ => return at,
        }
    }
}

#[inline(never)]
fn end_of_line(text: &[u8], at: usize) -> usize {
    memchr::memchr2(b'\n', b'\r', &text[at..]).map_or(text.len(), |len| at + len)
}

/// The first token at or after `from`.
#[inline(always)]
pub(crate) fn lex(text: &[u8], from: usize) -> Token {
    lex_common(text, from).unwrap_or_else(|| lex_any(text, from))
}

/// Reads a mark, a word, an integer or the name of a value, if it is short and little stands before it. It needs no loop or call.
#[inline(always)]
pub(super) fn lex_common(text: &[u8], from: usize) -> Option<Token> {
    let near: &[u8; 4 * WINDOW_LEN] = text.get(from..)?.first_chunk()?;
    let offset = match near[0] {
        b'\n' => 1 + Window::at(near, 1)?.is(b' ').leading().min(WINDOW_LEN),
        first => usize::from(first == b' '),
    };
    let (first, start) = (near[offset], from + offset);
    if let Some(kind) = MARKS[usize::from(first)] {
        return Some(Token { kind, start, end: start + 1 });
    }
    let rest = Window::at(near, offset + 1)?;
    let (kind, len) = if first.is_ascii_alphabetic() {
        match in_word(rest).leading() {
            WINDOW_LEN => (TokenKind::Word, WINDOW_LEN + in_word(Window::at(near, offset + 1 + WINDOW_LEN)?).leading()),
            len => (TokenKind::Word, len),
        }
    } else if first == b'%' {
        let len = if near[offset + 1].is_ascii_digit() { digits(rest) } else { in_name(rest) }.leading();
        (TokenKind::ValueName, Some(len).filter(|len| (1..WINDOW_LEN).contains(len))?)
    } else {
        return match (first, near[offset + 1]) {
            (b'-', b'>') => Some(Token { kind: TokenKind::Arrow, start, end: start + 2 }),
            (b'{', next) if next != b'-' => Some(Token { kind: TokenKind::LeftBrace, start, end: start + 1 }),
            (b'0'..=b'9', _) => {
                let len = Some(digits(rest).leading()).filter(|&len| len < WINDOW_LEN)?;
                let is_whole = !matches!(near[offset + 1 + len], b'.' | b'x');
                is_whole.then_some(Token { kind: TokenKind::Integer, start, end: start + 1 + len })
            }
            _ => None,
        };
    };
    (len < 2 * WINDOW_LEN).then_some(Token { kind, start, end: start + 1 + len })
}

/// What [`lex`] gives, for any text.
#[inline(never)]
pub(super) fn lex_any(text: &[u8], from: usize) -> Token {
    use TokenKind::*;
    let from = from + usize::from(text.get(from) == Some(&b' '));
    let start = if matches!(text.get(from), Some(b'!'..=b'.' | b'0'..)) { from } else { skip_blanks(text, from) };
    let Some(&first) = text.get(start) else { return Token { kind: End, start, end: start } };
    let next = start + 1;
    let (kind, end) = match first {
        b'a'..=b'z' | b'A'..=b'Z' | b'_' => (Word, skip(text, next, in_word)),
        b'%' => return name(text, start, ValueName, Fault::ValueName),
        b'^' => return name(text, start, BlockName, Fault::BlockName),
        b'!' => return name(text, start, TypeName, Fault::TypeName),
        b'#' if text[next..].starts_with(b"-}") => (MetadataEnd, next + 2),
        b'#' => return name(text, start, AttributeName, Fault::AttributeName),
        b'@' => match text.get(next) {
            Some(b'"') => return string(text, start, next + 1, SymbolName),
            Some(b'a'..=b'z' | b'A'..=b'Z' | b'_') => (SymbolName, skip(text, next, in_word)),
            _ => return invalid(Fault::SymbolName, next),
        },
        b'"' => return string(text, start, next, String),
        b'0'..=b'9' => number(text, start),
        b'-' if text.get(next) == Some(&b'>') => (Arrow, next + 1),
        b'{' if text[next..].starts_with(b"-#") => (MetadataBegin, next + 2),
        b'.' if text[next..].starts_with(b"..") => (Ellipsis, next + 2),
        b'.' => return invalid(Fault::Ellipsis, next),
        b'{' => (LeftBrace, next),
        b'-' => (Minus, next),
        b'/' => (Slash, next),
        _ => match MARKS[usize::from(first)] {
            Some(kind) => (kind, next),
            None => return invalid(Fault::Character, start),
        },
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
    let end =
        skip(
            text,
            next,
            |window| {
                if text.get(next).is_some_and(u8::is_ascii_digit) { digits(window) } else { in_name(window) }
            },
        );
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
    if text[start..].starts_with(b"0x") && text.get(start + 2).is_some_and(u8::is_ascii_hexdigit) {
        return (TokenKind::Integer, skip(text, start + 2, hex_digits));
    }
    let end = skip(text, start, digits);
    if text.get(end) != Some(&b'.') {
        return (TokenKind::Integer, end);
    }
    let end = skip(text, end + 1, digits);
    let exponent = match text[end..] {
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => end + 2,
        [b'e' | b'E', b'0'..=b'9', ..] => end + 1,
        _ => end,
    };
    (TokenKind::Float, skip(text, exponent, digits))
}

fn string(text: &[u8], start: usize, mut at: usize, kind: TokenKind) -> Token {
    loop {
        at = skip_plain(text, at);
        match text[at..] {
            [b'"', ..] => return Token { kind, start, end: at + 1 },
            [b'\\', b'"' | b'\\' | b'n' | b't', ..] => at += 2,
            [b'\\', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => at += 3,
            [b'\\', ..] => return invalid(Fault::Escape, at),
            _ => return invalid(Fault::OpenString, at),
        }
    }
}

/// Passes the bytes that stand for themselves in a string.
#[inline(always)]
pub(super) fn skip_plain(text: &[u8], mut at: usize) -> usize {
    // Names are short, and a wider search only pays for megabytes of hexadecimal data.
    for _ in 0..4 {
        let Some(window) = Window::at(text, at) else { break };
        let len = (window.is(b'"') | window.is(b'\\') | window.is_between(b'\n', FORM_FEED)).first();
        at += len;
        if len < WINDOW_LEN {
            return at;
        }
    }
    let rest = &text[at..];
    let len = memchr::memchr3(b'"', b'\\', b'\n', rest).unwrap_or(rest.len());
    at + memchr::memchr2(VERTICAL_TAB, FORM_FEED, &rest[..len]).unwrap_or(len)
}
