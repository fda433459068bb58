//! Runs the printing program of an op.

use std::ops::Range;

use smallvec::SmallVec;
use stratir_schema::{Arity, Group, Item, PrintStep};

use super::directive::Origin;
use super::{CompiledOp, PrintedArguments, attributes};
use crate::define::{OpDef, TypeClass, ValueDef};
use crate::text::{Printer, RegionStyle};
use crate::{Attribute, Context, NamedAttribute, Op, Operands, Region, Results, Type};

/// Whether the op has a format or a hand-written printer.
#[inline]
pub(crate) fn has_custom_syntax(def: &OpDef) -> bool {
    def.hooks.print.is_some() || matches!(def.compiled(), Some(Ok(_)))
}

/// Prints what follows the op's name in custom form.
pub(crate) fn print_op(p: &mut Printer<'_>, def: &'static OpDef, op: Op) {
    if let Some(print) = def.hooks.print {
        print(p, op);
    } else if let Some(Ok(compiled)) = def.compiled() {
        OpParts { cx: p.context(), def, compiled, op }.run(p);
    }
}

/// An op that is being printed, by the items of its format.
#[derive(Clone, Copy)]
pub(super) struct OpParts<'c> {
    pub(super) cx: &'c Context,
    pub(super) def: &'static OpDef,
    compiled: &'static CompiledOp,
    pub(super) op: Op,
}

impl<'c> OpParts<'c> {
    #[inline]
    fn run(&self, p: &mut Printer<'_>) {
        let (program, mut next) = (&self.compiled.format.program, 0);
        while let Some(step) = program.print.get(next) {
            next += 1;
            match *step {
                PrintStep::Text(ref text) => match *text.as_bytes() {
                    // A copy of a known length needs no call.
                    [a] => _ = p.text([a]),
                    [a, b] => _ = p.text([a, b]),
                    [a, b, c] => _ = p.text([a, b, c]),
                    _ => _ = p.text(&**text),
                },
                PrintStep::Newline => _ = p.newline(),
                PrintStep::Print { item, qualified } => self.print(p, item, qualified),
                PrintStep::FunctionalType(inputs, results) => {
                    p.functional_type(self.types(inputs), self.types(results));
                }
                PrintStep::Custom(call) => {
                    let arguments = &program.calls[call].arguments;
                    (self.def.directives[call].print)(p, &PrintedArguments { arguments, origin: Origin::Op(*self) });
                }
                PrintStep::JumpIfAbsent { ref items, to } => {
                    if !items.iter().any(|&item| self.has(item)) {
                        next = to;
                    }
                }
                PrintStep::Jump(to) => next = to,
                // Only types and attributes have parameters.
                PrintStep::Fields { .. } => {}
            }
        }
    }

    #[inline]
    pub(super) fn operands(&self, group: Group) -> Operands<'c> {
        let all = self.op.operands(self.cx);
        if let Group::At(at) = group { all.slice(self.def.operand_range(self.cx, self.op, at)) } else { all }
    }

    #[inline]
    fn results(&self, group: Group) -> Results<'c> {
        let all = self.op.results(self.cx);
        if let Group::At(at) = group { all.slice(self.def.result_range(self.cx, self.op, at)) } else { all }
    }

    /// The types that `item` stands for; none if it is something else.
    #[inline]
    pub(super) fn types(&self, item: Item) -> impl Iterator<Item = Type> + Clone + use<'c> {
        let operands = if let Item::OperandTypes(group) = item { Some(self.operands(group).types()) } else { None };
        let results = if let Item::ResultTypes(group) = item { Some(self.results(group).types()) } else { None };
        operands.into_iter().flatten().chain(results.into_iter().flatten())
    }

    /// The positions of the regions or successors that `item` stands for. Only the last of either can be a list.
    pub(super) fn span(&self, item: Item) -> Range<usize> {
        match item {
            Item::Regions(Group::At(at)) if !self.def.regions[at].is_variadic => at..at + 1,
            Item::Successors(Group::At(at)) if !self.def.successors[at].is_variadic => at..at + 1,
            Item::Regions(Group::At(at)) | Item::Successors(Group::At(at)) => at..usize::MAX,
            Item::Regions(Group::All) | Item::Successors(Group::All) => 0..usize::MAX,
            _ => 0..0,
        }
    }

    pub(super) fn regions(&self, item: Item) -> impl Iterator<Item = Region> + Clone + use<'c> {
        let span = self.span(item);
        self.op.regions(self.cx).take(span.end).skip(span.start)
    }

    pub(super) fn successors(&self, item: Item) -> impl Iterator<Item = crate::Block> + Clone + use<'c> {
        let span = self.span(item);
        self.op.successors(self.cx).take(span.end).skip(span.start)
    }

    /// The property in `slot`, unless it is unset or has its default value.
    #[inline]
    fn notable_property(&self, slot: usize) -> Option<Attribute> {
        let (value, property) = (self.op.property(self.cx, slot)?, &self.def.properties[slot]);
        let default = property
            .default
            .and_then(|_| self.op.info(self.cx).property_defaults[slot].or_else(|| property.default_value(self.cx)));
        (default != Some(value)).then_some(value)
    }

    #[inline]
    fn has(&self, item: Item) -> bool {
        match item {
            Item::Attribute(slot) => self.notable_property(slot).is_some(),
            Item::Operands(Group::At(at)) if self.def.operands[at].arity == Arity::Nested => {
                self.op.operand_lists(self.cx, at).len() != 0
            }
            Item::Operands(group) | Item::OperandTypes(group) => !self.operands(group).is_empty(),
            Item::ResultTypes(group) => !self.results(group).is_empty(),
            Item::Regions(_) => self.regions(item).any(|region| !region.is_empty(self.cx)),
            Item::Successors(_) => self.successors(item).next().is_some(),
            Item::AttrDict | Item::AttrDictWithKeyword | Item::PropDict | Item::Parameter(_) => false,
        }
    }

    #[inline]
    fn print(&self, p: &mut Printer<'_>, item: Item, qualified: bool) {
        let (cx, def, op) = (self.cx, self.def, self.op);
        match item {
            Item::Operands(Group::At(at)) | Item::OperandTypes(Group::At(at))
                if def.operands[at].arity == Arity::Nested =>
            {
                p.list_with(op.operand_lists(cx, at), |p, list| {
                    p.text("(");
                    if matches!(item, Item::Operands(_)) { p.operands(list) } else { p.types(list.types()) }.text(")")
                });
            }
            Item::Operands(group) => _ = p.operands(self.operands(group)),
            Item::OperandTypes(group) => print_types(p, def.operands, group, qualified, self.operands(group).types()),
            Item::ResultTypes(group) => print_types(p, def.results, group, qualified, self.results(group).types()),
            Item::Attribute(slot) => {
                let property = &def.properties[slot];
                if let Some(value) = op.property(cx, slot).or_else(|| property.default_value(cx)) {
                    attributes::print_property(p, property.constraint, value, qualified);
                }
            }
            Item::AttrDict | Item::AttrDictWithKeyword => self.print_attr_dict(p, item == Item::AttrDictWithKeyword),
            Item::PropDict => {
                if self.unplaced_properties().next().is_some() {
                    p.text(" <{").list(self.unplaced_properties()).text("}>");
                }
            }
            Item::Regions(_) => {
                p.list_with(self.regions(item), |p, region| p.region(region, self.style_of(region)));
            }
            Item::Successors(_) => _ = p.list(self.successors(item)),
            Item::Parameter(_) => {}
        }
    }

    fn unplaced_properties(&self) -> impl Iterator<Item = NamedAttribute> {
        self.compiled.unplaced.iter().filter_map(|&slot| {
            let value = self.notable_property(slot)?;
            Some(NamedAttribute { name: self.op.info(self.cx).property_names[slot], value })
        })
    }

    #[inline]
    pub(super) fn print_attr_dict(&self, p: &mut Printer<'_>, with_keyword: bool) {
        let discardable = self.op.discardable_attributes(self.cx);
        if discardable.is_empty() && self.unplaced_properties().next().is_none() {
            return;
        }
        let mut entries = SmallVec::<[NamedAttribute; 8]>::new();
        if !self.compiled.format.has_prop_dict {
            entries.extend(self.unplaced_properties());
        }
        entries.extend_from_slice(discardable);
        if !discardable.is_empty() && entries.len() > discardable.len() {
            entries.sort_by_key(|entry| entry.name.bytes(self.cx));
        }
        if with_keyword {
            p.optional_dictionary_with_keyword(entries, &[])
        } else {
            p.optional_dictionary(entries, &[])
        };
    }

    fn style_of(&self, region: Region) -> RegionStyle {
        let cx = self.cx;
        let is_bare =
            |last: Op| last.operand_count(cx) + last.result_count(cx) == 0 && last.attributes(cx).next().is_none();
        let is_implied = self.def.prepared().implicit_terminator.is_some()
            && region.entry_block(cx).and_then(|block| block.terminator(cx)).is_some_and(is_bare);
        RegionStyle::new(true, !is_implied)
    }
}

#[inline]
fn print_types(
    p: &mut Printer<'_>,
    groups: &[ValueDef],
    group: Group,
    qualified: bool,
    mut types: impl Iterator<Item = Type>,
) {
    if let (Group::At(at), false) = (group, qualified)
        && let (Arity::One, TypeClass::Dialect(_)) = (groups[at].arity, groups[at].constraint.class)
        && let Some(ty) = types.next()
    {
        p.stripped_type(ty);
        return;
    }
    p.types(types);
}
