//! `custom<Name>(...)`: hand-written syntax inside a declarative format.
//!
//! A directive reaches its arguments by position. Asking for an argument as something that it is not, such as the
//! operands of an attribute, is a mistake in the dialect and not in the input, and panics.

use stratir_schema::{Argument, Group, Item};

use super::parsed::{Parsed, Tag, tag, type_tag};
use super::print_op::OpParts;
use crate::define::OperandLists;
use crate::text::{Parser, Printer, UnresolvedOperand};
use crate::{Attribute, Block, Op, OpState, Operands, Region, Result, Type};

/// The two functions behind `custom<Name>(...)`, where `Name` is a constant of this type.
#[derive(Clone, Copy)]
pub struct Directive {
    pub(super) parse: fn(&mut Parser<'_>, &mut ParsedArguments<'_>) -> Result<()>,
    pub(super) print: fn(&mut Printer<'_>, &PrintedArguments<'_>),
}

impl Directive {
    /// The directive that these functions parse and print.
    pub const fn new(
        parse: fn(&mut Parser<'_>, &mut ParsedArguments<'_>) -> Result<()>,
        print: fn(&mut Printer<'_>, &PrintedArguments<'_>),
    ) -> Self {
        Self { parse, print }
    }
}

#[track_caller]
fn item(arguments: &[Argument], index: usize) -> Item {
    match arguments.get(index) {
        Some(&(Argument::Bound(item) | Argument::Ref(item))) => item,
        _ => misused(index, "a variable"),
    }
}

#[track_caller]
fn text(arguments: &[Argument], index: usize) -> Option<&str> {
    arguments
        .get(index)
        .map(|argument| if let Argument::Text(text) = argument { &**text } else { misused(index, "a string") })
}

#[cold]
#[track_caller]
fn misused(index: usize, wanted: &str) -> ! {
    panic!("argument #{index} of the custom directive is not {wanted}")
}

pub(super) enum Target<'a> {
    Op(&'a mut OpState, &'a mut Parsed),
    Parameters(&'a mut [Option<Attribute>]),
}

/// The arguments of a [`Directive`] while it parses: it fills in its own, and can read those given with `ref`.
///
/// At the start of an optional group, the directive counts as present if it fills in anything.
/// Each method panics if the argument at `index` is of another sort.
pub struct ParsedArguments<'a> {
    pub(super) arguments: &'a [Argument],
    pub(super) target: Target<'a>,
}

impl ParsedArguments<'_> {
    #[track_caller]
    fn locate(&self, index: usize, wanted: &str, select: fn(Item) -> Option<Tag>) -> (&Parsed, Tag) {
        match (&self.target, select(item(self.arguments, index))) {
            (Target::Op(_, parsed), Some(tag)) => (parsed, tag),
            _ => misused(index, wanted),
        }
    }

    #[track_caller]
    fn locate_mut(&mut self, index: usize, wanted: &str, select: fn(Item) -> Option<Tag>) -> (&mut Parsed, Tag) {
        match (&mut self.target, select(item(self.arguments, index))) {
            (Target::Op(_, parsed), Some(tag)) => (parsed, tag),
            _ => misused(index, wanted),
        }
    }

    /// The string literal at `index`, or `None` if the directive was given fewer arguments.
    #[track_caller]
    pub fn text(&self, index: usize) -> Option<&str> {
        text(self.arguments, index)
    }

    /// Adds operands to a group.
    #[track_caller]
    pub fn add_operands(&mut self, index: usize, operands: impl IntoIterator<Item = UnresolvedOperand>) {
        let (parsed, tag) = self.locate_mut(index, "operands", operand_tag);
        parsed.operands.group(tag).extend(operands);
    }

    /// Adds one list of operands to a nested group.
    #[track_caller]
    pub fn add_operand_list(&mut self, index: usize, operands: &[UnresolvedOperand]) {
        let (parsed, tag) = self.locate_mut(index, "operands", operand_tag);
        parsed.lengths.push(tag, operands.len());
        parsed.operands.group(tag).extend(operands.iter().copied());
    }

    /// The operands of a group so far.
    #[track_caller]
    pub fn operands(&self, index: usize) -> impl Iterator<Item = UnresolvedOperand> + Clone {
        let (parsed, tag) = self.locate(index, "operands", operand_tag);
        parsed.operands.of(tag)
    }

    /// Adds types to a `type(...)`: one for each operand or result, all lists of a nested group together.
    #[track_caller]
    pub fn add_types(&mut self, index: usize, types: impl IntoIterator<Item = Type>) {
        let (parsed, tag) = self.locate_mut(index, "types", type_tag);
        parsed.types.group(tag).extend(types);
    }

    /// The types of a `type(...)` so far.
    #[track_caller]
    pub fn types(&self, index: usize) -> impl Iterator<Item = Type> + Clone {
        let (parsed, tag) = self.locate(index, "types", type_tag);
        parsed.types.of(tag)
    }

    /// The first of those.
    #[track_caller]
    pub fn ty(&self, index: usize) -> Option<Type> {
        self.types(index).next()
    }

    /// Adds a region.
    #[track_caller]
    pub fn add_region(&mut self, index: usize, region: Region) {
        let select = |item| if let Item::Regions(group) = item { Some(tag(group)) } else { None };
        let (parsed, tag) = self.locate_mut(index, "a region", select);
        parsed.regions.push(tag, region);
    }

    /// Adds a successor.
    #[track_caller]
    pub fn add_successor(&mut self, index: usize, block: Block) {
        let select = |item| if let Item::Successors(group) = item { Some(tag(group)) } else { None };
        let (parsed, tag) = self.locate_mut(index, "a successor", select);
        parsed.successors.push(tag, block);
    }

    /// Sets an attribute or a parameter.
    #[track_caller]
    pub fn set_attribute(&mut self, index: usize, value: impl Into<Attribute>) {
        match (&mut self.target, item(self.arguments, index)) {
            (Target::Op(state, _), Item::Attribute(slot)) => _ = state.set_property(slot, Some(value.into())),
            (Target::Parameters(values), Item::Parameter(slot)) => values[slot] = Some(value.into()),
            _ => misused(index, "an attribute"),
        }
    }

    /// An attribute or a parameter, if it has been read.
    #[track_caller]
    pub fn attribute(&self, index: usize) -> Option<Attribute> {
        match (&self.target, item(self.arguments, index)) {
            (Target::Op(state, _), Item::Attribute(slot)) => state.property(slot),
            (Target::Parameters(values), Item::Parameter(slot)) => values[slot],
            _ => misused(index, "an attribute"),
        }
    }

    /// The state of the op, for [`Parser::parse_optional_attr_dict`] where the directive is given `attr-dict`.
    /// Panics in the format of a type or an attribute.
    #[track_caller]
    pub fn state(&mut self) -> &mut OpState {
        match &mut self.target {
            Target::Op(state, _) => state,
            Target::Parameters(_) => panic!("the custom directive is not part of an op"),
        }
    }
}

fn operand_tag(item: Item) -> Option<Tag> {
    if let Item::Operands(group) = item { Some(tag(group)) } else { None }
}

pub(super) enum Origin<'a> {
    Op(OpParts<'a>),
    Parameters(&'a [Option<Attribute>]),
}

/// The arguments of a [`Directive`] while it prints. Each method panics if the argument at `index` is of another sort.
pub struct PrintedArguments<'a> {
    pub(super) arguments: &'a [Argument],
    pub(super) origin: Origin<'a>,
}

impl<'a> PrintedArguments<'a> {
    #[track_caller]
    fn parts(&self) -> &OpParts<'a> {
        match &self.origin {
            Origin::Op(parts) => parts,
            Origin::Parameters(_) => panic!("the custom directive is not part of an op"),
        }
    }

    /// The op that is being printed. Panics in the format of a type or an attribute.
    #[track_caller]
    pub fn op(&self) -> Op {
        self.parts().op
    }

    /// The string literal at `index`, or `None` if the directive was given fewer arguments.
    #[track_caller]
    pub fn text(&self, index: usize) -> Option<&str> {
        text(self.arguments, index)
    }

    /// The operands of a group.
    #[track_caller]
    pub fn operands(&self, index: usize) -> Operands<'a> {
        let Item::Operands(group) = item(self.arguments, index) else { misused(index, "operands") };
        self.parts().operands(group)
    }

    /// The lists of a nested group.
    #[track_caller]
    pub fn operand_lists(&self, index: usize) -> OperandLists<'a> {
        let Item::Operands(Group::At(group)) = item(self.arguments, index) else { misused(index, "a group") };
        self.op().operand_lists(self.parts().cx, group)
    }

    /// The types of a `type(...)`.
    #[track_caller]
    pub fn types(&self, index: usize) -> impl Iterator<Item = Type> + Clone + use<'a> {
        let item = item(self.arguments, index);
        if type_tag(item).is_some() { self.parts().types(item) } else { misused(index, "types") }
    }

    /// The first of those.
    #[track_caller]
    pub fn ty(&self, index: usize) -> Option<Type> {
        self.types(index).next()
    }

    /// The regions of a variable.
    #[track_caller]
    pub fn regions(&self, index: usize) -> impl Iterator<Item = Region> + Clone + use<'a> {
        let item @ Item::Regions(_) = item(self.arguments, index) else { misused(index, "a region") };
        self.parts().regions(item)
    }

    /// The successors of a variable.
    #[track_caller]
    pub fn successors(&self, index: usize) -> impl Iterator<Item = Block> + Clone + use<'a> {
        let item @ Item::Successors(_) = item(self.arguments, index) else { misused(index, "a successor") };
        self.parts().successors(item)
    }

    /// An attribute or a parameter, if it is set.
    #[track_caller]
    pub fn attribute(&self, index: usize) -> Option<Attribute> {
        match (&self.origin, item(self.arguments, index)) {
            (Origin::Op(parts), Item::Attribute(slot)) => parts.op.property(parts.cx, slot),
            (Origin::Parameters(values), Item::Parameter(slot)) => values[slot],
            _ => misused(index, "an attribute"),
        }
    }

    /// Prints what `attr-dict` would, for a directive that is given it.
    #[track_caller]
    pub fn print_attr_dict(&self, p: &mut Printer<'_>) {
        self.parts().print_attr_dict(p, false);
    }
}
