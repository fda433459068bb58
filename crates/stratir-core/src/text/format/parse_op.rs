//! Runs the parsing program of an op.

use smallvec::SmallVec;
use stratir_schema::{Argument, Arity, Group, Item, ParseStep, Program};

use super::directive::Target;
use super::parsed::{Parsed, Tag, tag, type_tag};
use super::{ParsedArguments, accept, attributes, expect, parametric, properties, resolve};
use crate::builtin::ModuleOp;
use crate::define::{DefinedOp, OpDef, TraitFlags, TypeClass, ValueDef, ensure_terminator_with};
use crate::text::parse::lexer::TokenKind;
use crate::text::{Delimiter, Parser};
use crate::{Attribute, BlockPosition, Context, OpName, OpState, Region, Result, Type};

/// Reads an op's custom form, from just after its name.
pub(crate) fn parse_op(p: &mut Parser<'_>, def: &'static OpDef, state: &mut OpState) -> Result<()> {
    if let Some(parse) = def.hooks.parse {
        return parse(p, state);
    }
    if def == ModuleOp::definition() && p.at_kind(TokenKind::LeftBrace) {
        return parse_plain_module(p, state);
    }
    let compiled = match def.compiled() {
        Some(Ok(compiled)) => compiled,
        Some(Err(fault)) => return Err(p.error_at(p.name_position(), format!("has an invalid format: {fault}"))),
        None => return Err(p.error_at(p.name_position(), "has no custom assembly form")),
    };
    let mut reader = OpReader { def, unplaced: &compiled.unplaced, state, parsed: Parsed::default() };
    reader.run(p, &compiled.format.program)?;
    resolve::finish(p, def, compiled, &mut reader.parsed, reader.state)
}

/// What the format of a module does if there is no name or attribute.
#[inline(never)]
fn parse_plain_module(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let region = p.parse_region(&[])?;
    state.add_region(region);
    if region.is_empty(p.context()) { p.ir().create_block(BlockPosition::End(region), []).map(drop) } else { Ok(()) }
}

struct OpReader<'s> {
    def: &'static OpDef,
    unplaced: &'static [usize],
    state: &'s mut OpState,
    parsed: Parsed,
}

impl OpReader<'_> {
    #[inline]
    fn run(&mut self, p: &mut Parser<'_>, program: &Program) -> Result<()> {
        let (mut next, mut clauses_seen) = (0, 0u64);
        while let Some(step) = program.parse.get(next) {
            next += 1;
            match *step {
                ParseStep::Expect(ref literal) => expect(p, literal)?,
                ParseStep::Accept { ref literal, otherwise } => {
                    if !accept(p, literal) {
                        next = otherwise;
                    }
                }
                ParseStep::Parse { item, optional, qualified } => self.item(p, item, optional, qualified)?,
                ParseStep::FunctionalType(inputs, results) => self.functional_type(p, inputs, results)?,
                ParseStep::Custom(call) => self.custom(p, call, &program.calls[call].arguments)?,
                ParseStep::SetUnit(slot) => _ = self.state.set_property(slot, Some(Attribute::unit(p.context()))),
                ParseStep::Once { number, ref keyword } => {
                    if clauses_seen >> number & 1 != 0 {
                        let fault = "clause can appear at most once in the expansion of the oilist directive";
                        return Err(p.error_at(p.name_position(), format!("`{keyword}` {fault}")));
                    }
                    clauses_seen |= 1 << number;
                }
                ParseStep::JumpIfAbsent { ref items, to } => {
                    if !items.iter().any(|&item| self.has(p.context(), item)) {
                        next = to;
                    }
                }
                ParseStep::Jump(to) => next = to,
                // Only types and attributes have parameters.
                ParseStep::Fields { .. } => {}
            }
        }
        Ok(())
    }

    fn has(&self, cx: &Context, item: Item) -> bool {
        let parsed = &self.parsed;
        match item {
            Item::Operands(group) => {
                parsed.operands.first(tag(group)).is_some() || parsed.lengths.first(tag(group)).is_some()
            }
            Item::Attribute(slot) => self.state.property(slot).is_some(),
            Item::Regions(group) => parsed.regions.of(tag(group)).any(|region| !region.is_empty(cx)),
            Item::Successors(group) => parsed.successors.first(tag(group)).is_some(),
            _ => type_tag(item).is_some_and(|tag| parsed.types.first(tag).is_some()),
        }
    }

    #[inline(always)]
    fn item(&mut self, p: &mut Parser<'_>, item: Item, optional: bool, qualified: bool) -> Result<()> {
        let def = self.def;
        let of = |groups: &'static [ValueDef], group| if let Group::At(at) = group { groups.get(at) } else { None };
        match item {
            Item::Operands(group) => self.operands(p, tag(group), of(def.operands, group)),
            Item::OperandTypes(group) => self.types(p, tag(group), of(def.operands, group), optional, qualified),
            Item::ResultTypes(group) => {
                self.types(p, tag(group) + super::parsed::RESULT, of(def.results, group), optional, qualified)
            }
            Item::Attribute(slot) => {
                let value = attributes::parse_property(p, &def.properties[slot], optional, qualified)?;
                self.state.set_property(slot, value);
                Ok(())
            }
            Item::AttrDict if !p.at_kind(TokenKind::LeftBrace) => Ok(()),
            Item::AttrDict | Item::AttrDictWithKeyword => {
                properties::parse_attr_dict(p, def, self.state, item == Item::AttrDictWithKeyword)
            }
            Item::PropDict => properties::parse_prop_dict(p, def, self.unplaced, self.state),
            Item::Regions(group) => self.regions(p, group, optional),
            Item::Successors(group) => self.successors(p, group),
            Item::Parameter(_) => Ok(()),
        }
    }

    #[inline(always)]
    fn operands(&mut self, p: &mut Parser<'_>, tag: Tag, group: Option<&ValueDef>) -> Result<()> {
        let parsed = &mut self.parsed;
        let arity = group.map_or(Arity::Variadic, |group| group.arity);
        if arity == Arity::One {
            return p.parse_operand().map(|operand| parsed.operands.push(tag, operand));
        }
        parsed.positions.push(tag, p.position());
        match arity {
            Arity::Optional => parsed.operands.group(tag).extend(p.parse_optional_operand()?),
            Arity::Nested => parenthesized_lists(p, |p| {
                let operands = p.parse_operand_list(Delimiter::None)?;
                parsed.lengths.push(tag, operands.len());
                parsed.operands.group(tag).extend(operands);
                Ok(())
            })?,
            _ => p.parse_operands_into(Delimiter::None, &mut parsed.operands.group(tag))?,
        }
        Ok(())
    }

    #[inline(always)]
    fn types(
        &mut self,
        p: &mut Parser<'_>,
        tag: Tag,
        group: Option<&ValueDef>,
        optional: bool,
        qualified: bool,
    ) -> Result<()> {
        let mut types = self.parsed.types.group(tag);
        match group {
            Some(ValueDef { arity: Arity::One, constraint, .. }) => {
                let ty = if qualified { p.parse_type()? } else { parse_type_of_class(p, constraint.class)? };
                types.extend([ty]);
            }
            Some(ValueDef { arity: Arity::Optional, .. }) => types.extend(p.parse_optional_type()?),
            Some(ValueDef { arity: Arity::Nested, .. }) => {
                parenthesized_lists(p, |p| if p.at(")") { Ok(()) } else { p.parse_type_list(&mut types) })?;
            }
            _ if optional => {
                let Some(first) = p.parse_optional_type()? else { return Ok(()) };
                types.extend([first]);
                if p.consume(",") {
                    p.parse_type_list(&mut types)?;
                }
            }
            _ => p.parse_type_list(&mut types)?,
        }
        Ok(())
    }

    #[inline(never)]
    fn functional_type(&mut self, p: &mut Parser<'_>, inputs: Item, results: Item) -> Result<()> {
        let (Some(inputs), Some(results)) = (type_tag(inputs), type_tag(results)) else { return Ok(()) };
        let mut result_types = SmallVec::<[Type; 4]>::new();
        p.parse_function_type(&mut self.parsed.types.group(inputs), &mut result_types)?;
        self.parsed.types.group(results).extend(result_types);
        Ok(())
    }

    #[inline(never)]
    fn custom(&mut self, p: &mut Parser<'_>, call: usize, arguments: &[Argument]) -> Result<()> {
        for argument in arguments {
            if let Argument::Bound(Item::Operands(group)) = argument {
                self.parsed.positions.push(tag(*group), p.position());
            }
        }
        let target = Target::Op(self.state, &mut self.parsed);
        (self.def.directives[call].parse)(p, &mut ParsedArguments { arguments, target })
    }

    #[inline(never)]
    fn regions(&mut self, p: &mut Parser<'_>, group: Group, optional: bool) -> Result<()> {
        let is_list = !matches!(group, Group::At(at) if !self.def.regions[at].is_variadic);
        if (is_list || optional) && !p.at("{") {
            return Ok(());
        }
        loop {
            let region = p.parse_region(&[])?;
            self.parsed.regions.push(tag(group), region);
            if !(optional && region.is_empty(p.context())) {
                self.complete_region(p, region)?;
            }
            if !(is_list && p.consume(",")) {
                return Ok(());
            }
        }
    }

    /// Adds the block and the terminator that the op's traits imply.
    fn complete_region(&self, p: &mut Parser<'_>, region: Region) -> Result<()> {
        let prepared = self.def.prepared();
        if let Some(name) = prepared.implicit_terminator {
            let terminator = |cx: &Context| OpState::at(OpName::new(cx, name), self.state.location);
            ensure_terminator_with(p.ir(), region, terminator)?;
        } else if prepared.flags.contains(TraitFlags::SINGLE_BLOCK) && region.is_empty(p.context()) {
            p.ir().create_block(BlockPosition::End(region), [])?;
        }
        Ok(())
    }

    #[inline(never)]
    fn successors(&mut self, p: &mut Parser<'_>, group: Group) -> Result<()> {
        let mut blocks = self.parsed.successors.group(tag(group));
        if matches!(group, Group::At(at) if !self.def.successors[at].is_variadic) {
            blocks.extend([p.parse_successor()?]);
        } else if let Some(first) = p.parse_optional_successor()? {
            blocks.extend([first]);
            while p.consume(",") {
                blocks.extend([p.parse_successor()?]);
            }
        }
        Ok(())
    }
}

/// Reads `(...), (...)`, which may be left out.
#[cold]
fn parenthesized_lists(p: &mut Parser<'_>, mut list: impl FnMut(&mut Parser<'_>) -> Result<()>) -> Result<()> {
    while p.consume("(") {
        list(p)?;
        p.expect(")")?;
        if !p.consume(",") {
            break;
        }
    }
    Ok(())
}

#[inline(always)]
fn parse_type_of_class(p: &mut Parser<'_>, class: TypeClass) -> Result<Type> {
    match class {
        TypeClass::Any => p.parse_type(),
        TypeClass::Builtin(Some(name), test) => p.parse_type_of(name, |ty, cx| test(cx, ty)),
        TypeClass::Builtin(None, test) => {
            let (position, ty) = (p.position(), p.parse_type()?);
            if test(p.context(), ty) { Ok(ty) } else { Err(p.error_at(position, "invalid kind of type specified")) }
        }
        TypeClass::Dialect(def) => parametric::parse_stripped_type(p, def),
    }
}
