//! Operand and result groups: the named runs into which a definition divides an op's values.

use std::ops::Range;

use smallvec::SmallVec;
use stratir_schema::Arity;

use super::{OpDef, TypeConstraint, getters};
use crate::memo::AttributeMemo;
use crate::{Attribute, Context, Error, Ir, Op, OpState, Operands, Result, Results, Type, Value};

/// An operand or result group of a kind of op.
pub struct ValueDef {
    #[doc(hidden)]
    pub name: &'static str,
    #[doc(hidden)]
    pub doc: &'static str,
    #[doc(hidden)]
    pub constraint: &'static TypeConstraint,
    #[doc(hidden)]
    pub arity: Arity,
    /// For a nested group, the slot of the property that holds the lengths of its lists.
    #[doc(hidden)]
    pub lengths_slot: u16,
    #[doc(hidden)]
    pub effects: &'static [ValueEffect],
}

/// What an op does to the memory that one of its operands or results refers to.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum ValueEffect {
    /// Reads it.
    Read,
    /// Writes it.
    Write,
    /// Allocates it.
    Allocate,
    /// Frees it.
    Free,
}

impl ValueDef {
    getters! {
        /// Its name.
        name: &'static str;
        /// The first paragraph of its documentation.
        doc: &'static str;
        /// What the type of each of its values must be like.
        constraint: &'static TypeConstraint;
        /// The memory effects that the op has on each of its values.
        effects: &'static [ValueEffect];
    }

    /// Whether it holds no value or one.
    pub fn is_optional(&self) -> bool {
        self.arity == Arity::Optional
    }

    /// Whether it holds any number of values.
    pub fn is_variadic(&self) -> bool {
        matches!(self.arity, Arity::Variadic | Arity::Nested)
    }

    /// If its values form a list of lists, the slot of the property that holds the lengths of those.
    pub fn lengths_slot(&self) -> Option<usize> {
        (self.arity == Arity::Nested).then_some(self.lengths_slot.into())
    }
}

/// How the size of each group is found.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layout {
    /// Each holds one value.
    Fixed,
    /// The `variable` groups share equally what the others leave. The `first` of them is at this position.
    Shared { variable: usize, first: usize },
    /// The property in this slot has the sizes.
    Segments(usize),
}

impl Layout {
    pub(super) fn new(groups: &[ValueDef], segments_slot: Option<usize>) -> Self {
        let is_variable = |group: &ValueDef| group.arity != Arity::One;
        match (segments_slot, groups.iter().position(is_variable)) {
            (Some(slot), _) => Self::Segments(slot),
            (None, None) => Self::Fixed,
            (None, Some(first)) => {
                Self::Shared { variable: groups.iter().filter(|group| is_variable(group)).count(), first }
            }
        }
    }

    /// The positions of a group among `total` values. For an invalid op it may be cut short.
    #[inline(always)]
    fn range(
        self,
        cx: &Context,
        groups: &[ValueDef],
        group: usize,
        total: usize,
        property: impl FnOnce(usize) -> Option<Attribute>,
    ) -> Range<usize> {
        let (start, len) = match self {
            Self::Fixed => (group, 1),
            Self::Shared { first, .. } if group < first => (group, 1),
            Self::Shared { variable: 1, first } if group == first => (first, total.saturating_sub(groups.len() - 1)),
            _ if total == 0 => (0, 0),
            Self::Shared { variable, .. } => shared_segment(groups, variable, group, total),
            Self::Segments(slot) => segment(lengths(cx, property(slot)), group),
        };
        start.min(total)..start.saturating_add(len).min(total)
    }
}

/// The start and length of a group in a [`Layout::Shared`].
#[inline(never)]
fn shared_segment(groups: &[ValueDef], variable: usize, group: usize, total: usize) -> (usize, usize) {
    let rest = total.saturating_sub(groups.len() - variable);
    let share = if variable == 1 { rest } else { rest / variable };
    let size = |def: &ValueDef| if def.arity == Arity::One { 1 } else { share };
    (groups.iter().take(group).map(size).sum(), groups.get(group).map_or(0, size))
}

#[inline(always)]
pub(super) fn lengths(cx: &Context, property: Option<Attribute>) -> &[i32] {
    let Some(sizes) = property else { return &[] };
    sizes.dense_array_of(cx, Type::integer(cx, 32)).unwrap_or_default()
}

/// The start and length of a segment.
#[inline(always)]
fn segment(sizes: &[i32], index: usize) -> (usize, usize) {
    // A sum would be vectorized, which is slower for so few.
    let mut start = 0;
    for (position, &size) in sizes.iter().enumerate() {
        let size = size.max(0) as usize;
        if position == index {
            return (start, size);
        }
        start = start.saturating_add(size);
    }
    (start, 0)
}

/// The attribute that stores these segment sizes.
pub(crate) fn segment_sizes(cx: &Context, sizes: impl IntoIterator<Item = usize>) -> Attribute {
    // No op can have as many values as would overflow.
    let sizes: SmallVec<[i32; 8]> = sizes.into_iter().map(|size| size.try_into().unwrap_or(i32::MAX)).collect();
    if sizes.len() > 8 || sizes.iter().any(|&size| size >= u8::MAX.into()) {
        return Attribute::dense_i32_array(cx, &sizes);
    }
    thread_local!(static SHORT: AttributeMemo<u64> = const { AttributeMemo::new() });
    let key = sizes.iter().fold(0, |key, &size| key << 8 | (size as u64 + 1));
    SHORT.with(|memo| memo.get(cx, key, || Attribute::dense_i32_array(cx, &sizes)))
}

impl OpDef {
    #[inline]
    pub(crate) fn operand_range(&self, cx: &Context, op: Op, group: usize) -> Range<usize> {
        self.prepared().operands.range(cx, self.operands, group, op.operand_count(cx), |slot| op.property(cx, slot))
    }

    #[inline]
    pub(crate) fn result_range(&self, cx: &Context, op: Op, group: usize) -> Range<usize> {
        self.prepared().results.range(cx, self.results, group, op.result_count(cx), |slot| op.property(cx, slot))
    }
}

impl Op {
    /// The operand numbers of the group at this position in the op's definition. An empty group has its place too.
    #[inline]
    pub fn operand_group_range(self, cx: &Context, group: usize) -> Range<usize> {
        self.def(cx).map_or(0..0, |def| def.operand_range(cx, self, group))
    }

    /// The operands of the group at this position in the op's definition.
    pub fn operand_group(self, cx: &Context, group: usize) -> Operands<'_> {
        let record = self.record(cx);
        let total = record.operand_count.get() as usize;
        let property = |slot: usize| record.property(cx, slot);
        let range = match (total != 0).then(|| cx.op_names.def(record.name.get())).flatten() {
            Some(def) => def.prepared().operands.range(cx, def.operands, group, total, property),
            None => 0..0,
        };
        Operands::new(cx, record.first_operand.get() + range.start as u32, range.len() as u32)
    }

    /// The lists of a group of operands that is declared as `variadic(lengths)`. Any other group has none.
    pub fn operand_lists(self, cx: &Context, group: usize) -> OperandLists<'_> {
        let slot = self.def(cx).and_then(|def| def.operands.get(group)?.lengths_slot());
        let lengths = lengths(cx, slot.and_then(|slot| self.property(cx, slot)));
        OperandLists { rest: self.operand_group(cx, group), lengths }
    }

    /// The results of the group at this position in the op's definition.
    #[inline]
    pub fn result_group(self, cx: &Context, group: usize) -> Results<'_> {
        self.results(cx).slice(self.def(cx).map_or(0..0, |def| def.result_range(cx, self, group)))
    }

    /// The result of an op that has one. Panics if it has none.
    #[inline]
    #[track_caller]
    pub fn to_value(self, cx: &Context) -> Value {
        self.result(cx, 0)
    }
}

/// The lists of operands in a nested group.
#[derive(Clone)]
pub struct OperandLists<'c> {
    rest: Operands<'c>,
    lengths: &'c [i32],
}

impl<'c> Iterator for OperandLists<'c> {
    type Item = Operands<'c>;

    fn next(&mut self) -> Option<Operands<'c>> {
        let length = (*self.lengths.split_off_first()?).max(0) as usize;
        let list = self.rest.slice(0..length);
        self.rest = self.rest.slice(length..usize::MAX);
        Some(list)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.lengths.len(), Some(self.lengths.len()))
    }
}

impl ExactSizeIterator for OperandLists<'_> {}

impl OpState {
    /// The operands of the group at this position in the op's definition.
    pub fn operand_group(&self, cx: &Context, group: usize) -> &[Value] {
        let Some(def) = self.name.def(cx) else { return &[] };
        let property = |slot: usize| self.attribute(cx, def.properties[slot].name);
        &self.operands[def.prepared().operands.range(cx, def.operands, group, self.operands.len(), property)]
    }

    /// Sets `operandSegmentSizes`, given the size of each operand group.
    pub fn set_operand_segments(&mut self, cx: &Context, sizes: &[usize]) -> &mut Self {
        self.set_attribute(cx, "operandSegmentSizes", segment_sizes(cx, sizes.iter().copied()))
    }

    /// Sets `resultSegmentSizes`, given the size of each result group.
    pub fn set_result_segments(&mut self, cx: &Context, sizes: &[usize]) -> &mut Self {
        self.set_attribute(cx, "resultSegmentSizes", segment_sizes(cx, sizes.iter().copied()))
    }
}

impl Ir<'_> {
    /// Replaces the operands of the group at this position in the op's definition, and keeps its segment sizes right.
    pub fn set_operand_group(&mut self, op: Op, group: usize, values: &[Value]) -> Result<()> {
        let def = self.group_owner(op, group)?;
        let fits = match def.operands[group].arity {
            Arity::One => values.len() == 1,
            Arity::Optional => values.len() <= 1,
            Arity::Variadic => true,
            Arity::Nested => return Err(Error::new("a nested group of operands is set one list at a time")),
        };
        if !fits {
            let (name, count) = (def.operands[group].name, values.len());
            return Err(Error::new(format!("operand '{name}' of '{}' cannot hold {count} values", def.name)));
        }
        self.splice_group(op, def, group, def.operand_range(self, op, group), values)
    }

    /// Replaces one list of a nested group of operands, and keeps all sizes right.
    pub fn set_operand_list(&mut self, op: Op, group: usize, list: usize, values: &[Value]) -> Result<()> {
        let (cx, def) = (self.context(), self.group_owner(op, group)?);
        let sizes = |slot| lengths(cx, op.property(cx, slot));
        let Some(slot) = def.operands[group].lengths_slot().filter(|&slot| list < sizes(slot).len()) else {
            return Err(Error::new(format!("operand '{}' has no list #{list}", def.operands[group].name)));
        };
        let (offset, len) = segment(sizes(slot), list);
        let start = def.operand_range(cx, op, group).start + offset;
        self.splice_group(op, def, group, start..start + len, values)?;
        self.resize_segment(op, slot, list, len, values.len())
    }

    fn group_owner(&self, op: Op, group: usize) -> Result<&'static OpDef> {
        op.check(self)?;
        let def = op.def(self).filter(|def| group < def.operands.len());
        def.ok_or_else(|| Error::new(format!("'{}' has no operand group #{group}", op.name(self).as_str(self))))
    }

    fn splice_group(&mut self, op: Op, def: &OpDef, group: usize, range: Range<usize>, values: &[Value]) -> Result<()> {
        let removed = range.len();
        if let (1, &[value]) = (removed, values) {
            return self.set_operand(op, range.start, value);
        }
        self.splice_operands(op, range, values)?;
        match def.prepared().operands {
            Layout::Segments(slot) => self.resize_segment(op, slot, group, removed, values.len()),
            _ => Ok(()),
        }
    }

    fn resize_segment(&mut self, op: Op, slot: usize, index: usize, removed: usize, added: usize) -> Result<()> {
        let cx = self.context();
        let sizes = lengths(cx, op.property(cx, slot)).iter().map(|&size| size.max(0) as usize).enumerate();
        let sizes = sizes.map(|(at, size)| if at == index { size.saturating_sub(removed) + added } else { size });
        self.set_property(op, slot, Some(segment_sizes(cx, sizes)))
    }
}
