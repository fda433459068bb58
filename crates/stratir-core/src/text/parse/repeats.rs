//! Ops whose line repeats an earlier one but for the names of its operands. These are made without being parsed.
//!
//! This is sound for the generic form and for plain formats, where the same text means the same throughout a file. The
//! token after the line belongs to the key, since it decided that the op ends there.

use std::hash::{BuildHasher, Hasher};

use smallvec::SmallVec;

use super::lexer::{Token, TokenKind, lex, value_name_end};
use super::text_map::may_use_alias;
use super::{Parser, UnresolvedOperand};
use crate::ir::Blueprint;
use crate::text::window::{WINDOW_LEN, Window, is_same_name};
use crate::{Block, Op, Result, Type, Value};

const LONGEST_KEY: usize = 192;
const MOST_OPERANDS: usize = 8;
const SLOT_COUNT: usize = 1024;

const ACCOUNT_COUNT: usize = 256;
const MOST_CREDIT: u8 = 64;
const CREDIT_FOR_REPEAT: u8 = 3;
const SAMPLE_STRIDE: u8 = 16;

/// Whether look-ups pay for the ops of one name, and of the few names that end like it.
///
/// A look-up in vain costs one credit, and a repeat earns what it saves. Without credit, only a sample is looked up.
#[derive(Clone, Copy)]
struct Account {
    credit: u8,
    /// How many lines to pass before the next look-up.
    pause: u8,
}

/// The line of an op, from its name up to its location.
pub(super) struct Line {
    /// The text without the names of values, and then the next token. It is written a window at a time.
    key: [u8; LONGEST_KEY + WINDOW_LEN],
    key_len: usize,
    hash: u64,
    /// Where each name starts and ends.
    names: [(usize, usize); MOST_OPERANDS],
    name_count: usize,
    end: usize,
    next: Token,
}

#[repr(C)]
struct Repeat {
    default_dialect: &'static str,
    blueprint: Blueprint,
    /// For each operand, which name of the line it is, and its type.
    operands: SmallVec<[(usize, Type); 3]>,
    key_len: usize,
    /// Last, since most of it is never read.
    key: [u8; LONGEST_KEY + WINDOW_LEN],
}

/// A line is only remembered when it comes a second time, so that lines which never repeat cost little.
#[derive(Default)]
struct Slot {
    hash: u64,
    repeat: Option<Box<Repeat>>,
}

pub(super) struct Repeats {
    line: Line,
    slots: Box<[Slot]>,
    hasher: foldhash::fast::RandomState,
    accounts: [Account; ACCOUNT_COUNT],
}

impl Default for Repeats {
    fn default() -> Self {
        let next = Token { kind: TokenKind::End, start: 0, end: 0 };
        let (key, names) = ([0; _], Default::default());
        Self {
            line: Line { key, key_len: 0, hash: 0, names, name_count: 0, end: 0, next },
            slots: (0..SLOT_COUNT).map(|_| Slot::default()).collect(),
            hasher: Default::default(),
            accounts: [Account { credit: MOST_CREDIT, pause: 0 }; _],
        }
    }
}

impl Repeats {
    /// Keeps only what cannot depend on the definition of an alias.
    pub(super) fn forget_aliases(&mut self) {
        for slot in &mut self.slots {
            slot.repeat.take_if(|repeat| may_use_alias(&repeat.key[..repeat.key_len]));
        }
    }
}

impl Line {
    /// Reads the line that starts at `at`. Gives nothing if it is too long, or cannot be a whole op.
    #[inline(always)]
    fn scan(&mut self, text: &[u8], mut at: usize) -> Option<()> {
        let mut len = 0;
        self.name_count = 0;
        loop {
            let window = Window::at(text, at)?;
            self.key.get_mut(len..len + WINDOW_LEN)?.copy_from_slice(&window.bytes());
            let plain = (window.is(b'%') | window.is(b'\n') | window.is(b'(')).first();
            (at, len) = (at + plain, len + plain);
            match text.get(at).filter(|_| plain < WINDOW_LEN) {
                None => {}
                Some(b'%') => {
                    let end = value_name_end(text, at).filter(|&end| text.get(end) != Some(&b'#'))?;
                    *self.names.get_mut(self.name_count)? = (at, end);
                    (at, len, self.name_count) = (end, len + 1, self.name_count + 1);
                }
                Some(b'(') if self.key[..len].ends_with(b" loc") => break (at, len) = (at - 4, len - 4),
                Some(b'(') => (at, len) = (at + 1, len + 1),
                Some(_) if text[at - 1] == b'\r' => break (at, len) = (at - 1, len - 1),
                Some(_) if text[at - 1] == b'{' => return None,
                Some(_) => break,
            }
        }
        (self.end, self.next) = (at, lex(text, at));
        let spelling = match self.next.kind {
            TokenKind::ValueName => b"%",
            _ => &text[self.next.start..self.next.end],
        };
        *self.key.get_mut(len)? = b'\n';
        self.key_len = len + 1 + spelling.len();
        match (spelling, self.key.get_mut(len + 1..self.key_len)?) {
            ([], _) => return None,
            ([only], [place]) => *place = *only,
            (_, place) => place.copy_from_slice(spelling),
        }
        Some(())
    }

    fn key(&self) -> &[u8] {
        &self.key[..self.key_len]
    }

    fn operand(&self, index: usize) -> UnresolvedOperand {
        let (start, end) = self.names[index];
        UnresolvedOperand { start, end, number: 0 }
    }
}

/// What is known about the line at the next token.
pub(super) enum Recall {
    /// Its op has been made, and the parser stands after it.
    Made(Op),
    /// It is worth [remembering](Parser::remember_op), with the line that starts here.
    Recurring(usize),
    Unknown,
}

impl Parser<'_> {
    /// Makes the op whose name comes next, if its line is a known one.
    #[inline(always)]
    pub(super) fn recall_op(&mut self, block: Block) -> Result<Recall> {
        let (len, last) = (self.token.end - self.token.start, self.text[self.token.end - 1]);
        let class = (len * 31 + usize::from(last)) % ACCOUNT_COUNT;
        match self.memos.repeats.as_mut().map(|repeats| &mut repeats.accounts[class]) {
            Some(Account { pause: 0, .. }) => return self.look_up_line(block, class),
            Some(account) => account.pause -= 1,
            None => {}
        }
        Ok(Recall::Unknown)
    }

    #[inline(never)]
    fn look_up_line(&mut self, block: Block, class: usize) -> Result<Recall> {
        let Some(mut repeats) = self.memos.repeats.take() else { return Ok(Recall::Unknown) };
        let (recalled, account) = (self.recall_from(&mut repeats, block), &mut repeats.accounts[class]);
        match recalled {
            Ok(Recall::Made(_)) => account.credit = MOST_CREDIT.min(account.credit + CREDIT_FOR_REPEAT),
            _ if account.credit == 0 => account.pause = SAMPLE_STRIDE,
            _ => account.credit -= 1,
        }
        self.memos.repeats = Some(repeats);
        recalled
    }

    #[inline(always)]
    fn recall_from(&mut self, Repeats { line, slots, hasher, .. }: &mut Repeats, block: Block) -> Result<Recall> {
        let start = self.token.start;
        if line.scan(self.text, start).is_none() {
            return Ok(Recall::Unknown);
        }
        let mut hasher = hasher.build_hasher();
        hasher.write(line.key());
        line.hash = hasher.finish();
        let slot = &mut slots[line.hash as usize % SLOT_COUNT];
        if slot.hash != line.hash {
            // What it holds stays, to be written over: its key tells that it is another line's.
            slot.hash = line.hash;
            return Ok(Recall::Unknown);
        }
        let is_same = |repeat: &&Repeat| {
            std::ptr::eq(repeat.default_dialect, self.default_dialect)
                && is_same_name(&repeat.key[..repeat.key_len], line.key())
        };
        let Some(repeat) = slot.repeat.as_deref().filter(is_same) else { return Ok(Recall::Recurring(start)) };
        let mut operands = SmallVec::<[Value; MOST_OPERANDS]>::new();
        for &(name, ty) in &repeat.operands {
            // Errors and forward references are left to the parser.
            let Some(value) = self.defined_value(line.operand(name)).filter(|value| value.ty(self.cx) == ty) else {
                return Ok(Recall::Unknown);
            };
            operands.push(value);
        }
        let location = self.origin.pack(self.cx, start);
        let op = self.ir.append_from_blueprint(block, &repeat.blueprint, &operands, location)?;
        (self.consumed, self.token) = (line.end, line.next);
        Ok(Recall::Made(op))
    }

    /// Remembers the op that has just been read up to its location, if its line was all of it.
    #[inline(never)]
    pub(super) fn remember_op(&mut self, op: Op, start: usize) {
        let cx = self.cx;
        let is_plain = self.text[start] == b'"' || op.def(cx).is_some_and(|def| def.has_plain_format());
        // With no regions, no other line has been scanned since.
        let Some(Repeats { line, .. }) = self.memos.repeats.as_deref().filter(|_| is_plain && op.region_count(cx) == 0)
        else {
            return;
        };
        if op.successor_count(cx) != 0 || self.consumed != line.end || op.operand_count(cx) != line.name_count {
            return;
        }
        let name_of = |value: Value| {
            let mut names = (0..line.name_count).filter(|&name| self.defined_value(line.operand(name)) == Some(value));
            // A value that is named twice does not show which name went where.
            names.next().filter(|_| names.next().is_none()).map(|name| (name, value.ty(cx)))
        };
        let Some(operands) = op.operands(cx).map(name_of).collect() else { return };
        let (key, key_len, default_dialect) = (line.key, line.key_len, self.default_dialect);
        let repeat = Repeat { key, key_len, default_dialect, blueprint: Blueprint::of(cx, op), operands };
        if let Some(Repeats { line, slots, .. }) = self.memos.repeats.as_deref_mut() {
            match &mut slots[line.hash as usize % SLOT_COUNT].repeat {
                Some(old) => **old = repeat,
                none => *none = Some(Box::new(repeat)),
            }
        }
    }
}
