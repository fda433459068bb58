//! The text of ops by their signature, with gaps for the operands. A repeat is copied instead of being printed.

use std::ops::Range;

use super::Printer;
use crate::ir::signature::{SignatureKey, SignatureTable};
use crate::{Op, Value};

const STRETCH_LEN: usize = 30;
const LONGEST_TEXT: usize = 8 * STRETCH_LEN;
/// The stretches of signatures that have lost their place pile up, so past this many all are forgotten.
const MOST_STRETCHES: usize = 4096;
const NO_OPERAND: u8 = u8::MAX;

/// Some text, and the operand that follows it. Its fixed size makes it quick to copy.
#[derive(Clone, Copy)]
struct Stretch {
    bytes: [u8; STRETCH_LEN],
    len: u8,
    operand: u8,
}

#[derive(Clone, Copy, Default)]
enum Known {
    /// Its text is recorded if it comes again, so that signatures which never repeat cost little.
    #[default]
    SeenOnce,
    /// Its text may depend on more than the signature.
    Irregular,
    /// The start and end of its stretches.
    Text(u16, u16),
}

#[derive(Default)]
pub(super) struct Repeats {
    table: SignatureTable<Known>,
    stretches: Vec<Stretch>,
}

/// Where the operands are in the buffer.
pub(super) type Marks = smallvec::SmallVec<[(Range<usize>, Value); 4]>;

impl Printer<'_> {
    /// Runs `print`, which prints the text that the signature of an op may decide, unless that text is known.
    #[inline(always)]
    pub(super) fn repeat_or(&mut self, op: Op, is_generic: bool, print: impl FnOnce(&mut Self)) {
        let (cx, record, mut key) = (self.cx, op.record(self.cx), SignatureKey::default());
        let Some(cache) = self.cache.as_mut().filter(|_| !record.has_regions() && key.read(cx, record)) else {
            return print(self);
        };
        let (repeats, hash) = (cache.repeats.get_or_insert_default(), key.hash);
        let known = match repeats.table.place(hash) {
            (other, known) if key.is(other) => *known,
            place => {
                *place = (key.signature, Known::SeenOnce);
                return print(self);
            }
        };
        match known {
            Known::Text(start, end) => self.copy_stretches(op, start.into()..end.into()),
            Known::Irregular => print(self),
            Known::SeenOnce if !is_generic && !op.def(cx).is_some_and(|def| def.has_plain_format()) => {
                repeats.table.place(hash).1 = Known::Irregular;
                print(self);
            }
            Known::SeenOnce => {
                self.marks = Some(Marks::new());
                let start = self.hold(print);
                self.record(op, hash, start);
            }
        }
    }

    #[inline(always)]
    fn copy_stretches(&mut self, op: Op, range: Range<usize>) {
        let (operands, cache) = (op.operands(self.cx), self.cache.take());
        let stretches = cache.as_ref().and_then(|cache| cache.repeats.as_ref()?.stretches.get(range));
        for stretch in stretches.unwrap_or_default() {
            self.padded_text(&stretch.bytes, stretch.len.into());
            if let Some(operand) = operands.get(stretch.operand.into()) {
                self.operand(operand);
            }
        }
        self.cache = cache;
    }

    #[inline(never)]
    fn record(&mut self, op: Op, hash: u32, mut start: usize) {
        let (marks, operands) = (self.marks.take().unwrap_or_default(), op.operands(self.cx));
        let Some(repeats) = self.cache.as_mut().and_then(|cache| cache.repeats.as_deref_mut()) else { return };
        if self.out.len() - start > LONGEST_TEXT || self.out[start..].contains(&b'\n') || self.error.is_some() {
            return repeats.table.place(hash).1 = Known::Irregular;
        }
        // A value that is used twice does not show which operand went where.
        if operands.clone().enumerate().any(|(index, value)| operands.clone().take(index).any(|other| other == value)) {
            return;
        }
        if repeats.stretches.len() > MOST_STRETCHES {
            return *repeats = Repeats::default();
        }
        let first = repeats.stretches.len() as u16;
        let number = |value| operands.clone().position(|other| other == value).map_or(NO_OPERAND, |at| at as u8);
        let gaps = marks.into_iter().map(|(range, value)| (range, number(value)));
        for (gap, operand) in gaps.chain([(self.out.len()..self.out.len(), NO_OPERAND)]) {
            let mut text = &self.out[start..gap.start];
            loop {
                let (mut bytes, len) = ([0; STRETCH_LEN], text.len().min(STRETCH_LEN));
                bytes[..len].copy_from_slice(&text[..len]);
                text = &text[len..];
                let operand = if text.is_empty() { operand } else { NO_OPERAND };
                repeats.stretches.push(Stretch { bytes, len: len as u8, operand });
                if text.is_empty() {
                    break;
                }
            }
            start = gap.end;
        }
        repeats.table.place(hash).1 = Known::Text(first, repeats.stretches.len() as u16);
    }
}
