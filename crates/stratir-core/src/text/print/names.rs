//! The names of values and blocks: how they are stored, and how they are printed.

use super::id_map::IdMap;
use super::survey::Survey;
use super::words::Words;
use super::{Printer, append_number, packed_digits};
use crate::{Block, Op, Region, Value};

/// A number, or the index of a word with [`Label::WORD`] set. Zero if nothing has been assigned.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Label(u32);

impl Label {
    pub(super) const NONE: Self = Self(0);
    const WORD: u32 = 1 << 31;

    pub(super) fn number(number: u32) -> Self {
        Self(number + 1)
    }

    pub(super) fn word(index: u32) -> Self {
        Self(index | Self::WORD)
    }
}

/// `%label`, or `%label#member` for one of several results that share a label.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct ValueName {
    pub(super) label: Label,
    /// One more than the position in its group, or zero if it is alone.
    pub(super) member: u32,
}

impl ValueName {
    /// Whether it shares its label with the result before it.
    pub(super) fn continues_group(self) -> bool {
        self.member > 1
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct BlockName {
    pub(super) label: Label,
    pub(super) position: u32,
}

/// The names of everything inside one op.
#[derive(Default)]
pub(super) struct Names {
    pub(super) values: IdMap<ValueName>,
    pub(super) blocks: IdMap<BlockName>,
    /// Ops with no results are numbered only for the comments that list users.
    pub(super) ops: IdMap<Label>,
    pub(super) survey: Survey,
    /// Each word once.
    pub(super) words: Words,
}

impl Names {
    /// Readies these names to be [absorbed](Self::absorb) by some that will have `count` words by then.
    pub(super) fn skip_words(&mut self, count: usize) {
        let shift = |label: &mut Label| label.0 += if label.0 & Label::WORD == 0 { 0 } else { count as u32 };
        self.values.for_each(|name| shift(&mut name.label));
        self.blocks.for_each(|name| shift(&mut name.label));
    }

    /// Takes in the names of other values and blocks, whose words then come after its own.
    pub(super) fn absorb(&mut self, other: Self) {
        fn either<T: Default + PartialEq>(own: T, other: T) -> T {
            if other == T::default() { own } else { other }
        }
        self.values.absorb(other.values, either);
        self.blocks.absorb(other.blocks, either);
        self.ops.absorb(other.ops, either);
        self.survey.absorb(other.survey);
        self.words.append(other.words);
    }
}

impl Printer<'_> {
    /// Prints the name of a value: `%0`, `%arg1`, `%2#1`.
    #[inline(never)]
    pub fn operand(&mut self, value: Value) -> &mut Self {
        match self.packed_name(value).filter(|_| self.marks.is_none()) {
            Some((bytes, len)) => self.padded_text(&bytes, len),
            // Some syntax depends on whether an item printed anything.
            None if self.is_collecting() => self.text("%"),
            None => self.any_operand(value),
        }
    }

    /// The whole name of a value and its length, in the usual case that it is short, its own, and not one of a group.
    #[inline(always)]
    pub(super) fn packed_name(&self, value: Value) -> Option<([u8; 16], usize)> {
        let names = self.names.filter(|_| self.shadowed.is_empty())?;
        let (bytes, len) = match names.values.get(value.id()) {
            ValueName { member: 1.., .. } => return None,
            ValueName { label: Label(label @ Label::WORD..), .. } => names.words.packed(label - Label::WORD)?,
            ValueName { label: Label(label), .. } => {
                packed_digits(label.wrapping_sub(1)).map(|(digits, len)| (digits.into(), len))?
            }
        };
        Some(((bytes << 8 | u128::from(b'%')).to_le_bytes(), len + 1))
    }

    #[inline(never)]
    fn any_operand(&mut self, value: Value) -> &mut Self {
        let (start, name) = (self.out.len(), self.value_name(value));
        self.group_name(name);
        if name.member != 0 {
            self.text("#").number(name.member - 1);
        }
        if let Some(marks) = &mut self.marks {
            marks.push((start..self.out.len(), value));
        }
        self
    }

    /// Prints the names of values with commas between them.
    #[inline]
    pub fn operands(&mut self, values: impl IntoIterator<Item = Value>) -> &mut Self {
        self.list(values)
    }

    /// Prints the name of a block: `^bb1`.
    pub fn successor(&mut self, block: Block) -> &mut Self {
        match self.names.map_or(Label::NONE, |names| names.blocks.get(block.id()).label) {
            Label::NONE => self.text("INVALIDBLOCK"),
            label => self.text(if label.0 & Label::WORD == 0 { "^bb" } else { "^" }).label(label),
        }
    }

    /// Gives the arguments of a region's entry block the names of other values, where there is one.
    /// The region must be isolated from above, or the text will not read back.
    pub fn shadow_region_arguments(
        &mut self,
        region: Region,
        names_from: impl IntoIterator<Item: Into<Option<Value>>>,
    ) -> &mut Self {
        let cx = self.cx;
        for (argument, outer) in region.arguments(cx).zip(names_from) {
            if let Some(outer) = outer.into() {
                self.shadowed.insert(argument, self.value_name(outer));
            }
        }
        self
    }

    #[inline]
    pub(super) fn value_name(&self, value: Value) -> ValueName {
        if !self.shadowed.is_empty()
            && let Some(&name) = self.shadowed.get(&value)
        {
            return name;
        }
        self.names.map(|names| names.values.get(value.id())).unwrap_or_default()
    }

    /// Prints the name of a value without its position in its group.
    pub(super) fn group_name(&mut self, name: ValueName) -> &mut Self {
        if name.label == Label::NONE { self.text("<<UNKNOWN SSA VALUE>>") } else { self.text("%").label(name.label) }
    }

    /// Prints the number of an op that has no results.
    pub(super) fn op_number(&mut self, op: Op) -> &mut Self {
        match self.names.map_or(Label::NONE, |names| names.ops.get(op.id())) {
            Label::NONE => self.text("<<UNKNOWN OPERATION>>"),
            label => self.text("%").label(label),
        }
    }

    /// Where a block comes in its region.
    pub(super) fn block_position(&self, block: Block) -> u32 {
        self.names.map_or(0, |names| names.blocks.get(block.id()).position)
    }

    fn label(&mut self, label: Label) -> &mut Self {
        match self.names {
            Some(names) if label.0 & Label::WORD != 0 => self.text(names.words.text(label.0 & !Label::WORD)),
            _ => self.number(label.0 - 1),
        }
    }

    #[inline(always)]
    fn number(&mut self, number: u32) -> &mut Self {
        append_number(&mut self.out, number);
        self
    }
}
