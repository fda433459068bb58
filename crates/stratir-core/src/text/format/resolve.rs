//! Turns what has been read of an op into its state: finds the types that the text left out, and resolves operands.

use smallvec::SmallVec;
use stratir_schema::{Arity, OpFormat, Subject, TypeSource, TypeStep};

use super::CompiledOp;
use super::parsed::{ALL, Parsed, RESULT, Tag};
use crate::define::{Derived, Layout, OpDef, segment_sizes};
use crate::text::{Parser, Position};
use crate::{Error, OpState, Result, Type, message};

pub(super) fn finish(
    p: &mut Parser<'_>,
    def: &'static OpDef,
    compiled: &CompiledOp,
    parsed: &mut Parsed,
    state: &mut OpState,
) -> Result<()> {
    let format = &compiled.format;
    if !def.regions.is_empty() {
        add_regions(p, def, parsed, state)?;
    }
    if !def.successors.is_empty() {
        state.successors.extend(parsed.successors.in_order(def.successors.len()));
    }
    let mut resolver = Resolver { def, format, parsed, state };
    for step in &format.types {
        resolver.apply(p, step)?;
    }
    if compiled.has_sizes {
        resolver.set_sizes(p);
    }
    resolver.add_results();
    resolver.add_operands(p)?;
    if format.infers_results {
        let inferred = def.infer_results(p.context(), state).map_err(|error| match error.message() {
            "" => p.error_at(p.name_position(), "failed to infer returned types"),
            _ => error,
        });
        state.result_types.extend(inferred?);
    }
    Ok(())
}

#[inline(never)]
fn add_regions(p: &mut Parser<'_>, def: &OpDef, parsed: &mut Parsed, state: &mut OpState) -> Result<()> {
    if parsed.regions.first(ALL).is_none() {
        for (tag, region) in (0..).zip(def.regions) {
            if !region.is_variadic && parsed.regions.first(tag).is_none() {
                parsed.regions.push(tag, p.create_region()?);
            }
        }
    }
    parsed.regions.in_order(def.regions.len()).for_each(|region| state.regions.push(region));
    Ok(())
}

struct Resolver<'a> {
    def: &'static OpDef,
    format: &'a OpFormat,
    parsed: &'a mut Parsed,
    state: &'a mut OpState,
}

impl Resolver<'_> {
    /// Gives the target of `step` its types, as if the text had had them.
    #[inline]
    fn apply(&mut self, p: &Parser<'_>, step: &TypeStep) -> Result<()> {
        let (tag, written) = match step.target {
            Subject::Operand(group) => (group as Tag, self.operand_count(group)),
            Subject::Result(group) => (group as Tag + RESULT, 1),
            Subject::Attribute(_) => return Ok(()),
        };
        let group = self.def.group(step.target);
        let (ty, count): Derived = match step.source {
            // A list takes its types one by one from another list.
            TypeSource::Same(from) if self.is_list(from) && self.is_list(step.target) => {
                let types: SmallVec<[Type; 4]> = self.parsed.types.of(Self::tag_of(from)).collect();
                self.parsed.types.group(tag).extend(types);
                return Ok(());
            }
            TypeSource::Buildable => match group.and_then(|group| group.constraint.build(p.context())) {
                Some(ty) => (ty, None),
                None => return Ok(()),
            },
            TypeSource::Same(_) if written == 0 => return Ok(()),
            TypeSource::Same(from) => (self.first_type(p, from)?, None),
            TypeSource::Derived { from, function } => match self.derive(p, from, function, written == 0)? {
                Some(derived) => derived,
                None => return Ok(()),
            },
        };
        if let Some(count) = count.filter(|&count| count != written) {
            if tag < RESULT {
                return Err(count_error(p, self.position(p, tag), written, count));
            }
            if count > crate::limits::MAX_ENTITIES.min(p.text().len()) {
                return Err(p.error_at(p.name_position(), format!("cannot have {count} results")));
            }
        }
        self.parsed.types.group(tag).extend(std::iter::repeat_n(ty, count.unwrap_or(written)));
        Ok(())
    }

    #[inline]
    fn operand_count(&self, group: usize) -> usize {
        match self.def.operands[group].arity {
            Arity::One => 1,
            _ if !self.format.all_operands => self.parsed.operands.of(group as Tag).count(),
            _ => self.share(self.parsed.operands.of(ALL).count(), self.def.operands),
        }
    }

    /// How many of `total` values each group of variable length gets.
    fn share(&self, total: usize, groups: &[crate::define::ValueDef]) -> usize {
        let fixed = groups.iter().filter(|group| group.arity == Arity::One).count();
        total.saturating_sub(fixed) / (groups.len() - fixed).max(1)
    }

    #[inline]
    fn is_list(&self, subject: Subject) -> bool {
        let is_own = if matches!(subject, Subject::Operand(_)) {
            !self.format.all_operand_types
        } else {
            !self.format.all_result_types
        };
        self.def.group(subject).is_some_and(|group| group.is_variadic()) && is_own
    }

    #[inline]
    fn tag_of(subject: Subject) -> Tag {
        match subject {
            Subject::Result(group) => group as Tag + RESULT,
            Subject::Operand(index) | Subject::Attribute(index) => index as Tag,
        }
    }

    #[inline]
    fn find_type(&self, p: &Parser<'_>, subject: Subject) -> Option<Type> {
        let (all, groups, group) = match subject {
            Subject::Attribute(slot) => return self.def.property_in(p.context(), self.state, slot)?.ty(p.context()),
            Subject::Operand(group) if self.format.all_operand_types => (ALL, self.def.operands, group),
            Subject::Result(group) if self.format.all_result_types => (ALL + RESULT, self.def.results, group),
            _ => return self.parsed.types.first(Self::tag_of(subject)),
        };
        let share = self.share(self.parsed.types.of(all).count(), groups);
        let start = groups[..group].iter().map(|group| if group.arity == Arity::One { 1 } else { share }).sum();
        self.parsed.types.of(all).nth(start)
    }

    #[inline]
    fn first_type(&self, p: &Parser<'_>, subject: Subject) -> Result<Type> {
        self.find_type(p, subject).ok_or_else(|| {
            let name = match subject {
                Subject::Attribute(slot) => self.def.properties[slot].name,
                _ => self.def.group(subject).map_or("", |group| group.name),
            };
            p.error_at(p.name_position(), format!("expected a type for '{name}'"))
        })
    }

    /// Applies a relation's function. If the target `is_empty`, it does not matter that there may be no answer.
    #[inline(never)]
    fn derive(&self, p: &Parser<'_>, from: Subject, function: usize, is_empty: bool) -> Result<Option<Derived>> {
        if is_empty && self.find_type(p, from).is_none() {
            return Ok(None);
        }
        let (cx, source) = (p.context(), self.first_type(p, from)?);
        let fail = |message: String| Err(p.error_at(p.name_position(), message));
        if let Some(group) = self.def.group(from).filter(|group| !group.constraint.admits(cx, source)) {
            return fail(message!(cx, "'{}' {}", group.name, group.mismatch(cx, source)));
        }
        match self.def.derive(cx, function, source) {
            Ok(derived) => Ok(Some(derived)),
            Err(_) if is_empty => Ok(None),
            Err(relation) => fail(format!("failed to verify that {relation}")),
        }
    }

    #[inline(never)]
    fn set_sizes(&mut self, p: &Parser<'_>) {
        let (cx, def, parsed) = (p.context(), self.def, &*self.parsed);
        if !self.format.all_operands {
            if let Layout::Segments(slot) = def.prepared().operands {
                let sizes = (0..def.operands.len()).map(|group| parsed.operands.of(group as Tag).count());
                self.state.set_property(slot, Some(segment_sizes(cx, sizes)));
            }
            for (tag, group) in (0..).zip(def.operands) {
                if let Some(slot) = group.lengths_slot() {
                    self.state.set_property(slot, Some(segment_sizes(cx, parsed.lengths.of(tag))));
                }
            }
        }
        if let (Layout::Segments(slot), false) = (def.prepared().results, self.format.all_result_types) {
            let sizes = (0..def.results.len()).map(|group| parsed.types.of(group as Tag + RESULT).count());
            self.state.set_property(slot, Some(segment_sizes(cx, sizes)));
        }
    }

    #[inline]
    fn add_results(&mut self) {
        let tags = if self.format.all_result_types { ALL..ALL + 1 } else { 0..self.def.results.len() as Tag };
        for tag in tags {
            self.parsed.types.of(tag + RESULT).for_each(|ty| self.state.result_types.push(ty));
        }
    }

    #[cold]
    fn position(&self, p: &Parser<'_>, tag: Tag) -> Position {
        let single = || self.parsed.operands.first(tag).map(|operand| operand.position());
        self.parsed.positions.first(tag).or_else(single).unwrap_or(p.name_position())
    }

    #[inline]
    fn add_operands(&mut self, p: &mut Parser<'_>) -> Result<()> {
        let (parsed, groups) = (&*self.parsed, self.def.operands.len());
        if self.format.all_operands || self.format.all_operand_types {
            let (operands, types) = (parsed.operands.in_order(groups), parsed.types.in_order(groups));
            let (operand_count, type_count) = (operands.clone().count(), types.clone().count());
            if operand_count != type_count {
                return Err(count_error(p, self.position(p, ALL), operand_count, type_count));
            }
            for (operand, ty) in operands.zip(types) {
                self.state.operands.push(p.resolve_operand(operand, ty)?);
            }
            return Ok(());
        }
        for tag in 0..groups as Tag {
            let (mut operands, mut types) = (parsed.operands.of(tag), parsed.types.of(tag));
            loop {
                let fault = match (operands.next(), types.next()) {
                    (None, None) => break,
                    (Some(operand), Some(ty)) => match p.resolve_operand(operand, ty) {
                        Ok(value) => {
                            self.state.operands.push(value);
                            continue;
                        }
                        Err(error) => Some(error),
                    },
                    _ => None,
                };
                return Err(self.group_error(p, tag, fault));
            }
        }
        Ok(())
    }

    /// A wrong number of types comes before the `fault` of any one operand.
    #[cold]
    fn group_error(&self, p: &Parser<'_>, tag: Tag, fault: Option<Error>) -> Error {
        let (operands, types) = (self.parsed.operands.of(tag).count(), self.parsed.types.of(tag).count());
        fault.filter(|_| operands == types).unwrap_or_else(|| count_error(p, self.position(p, tag), operands, types))
    }
}

#[cold]
fn count_error(p: &Parser<'_>, position: Position, operands: usize, types: usize) -> Error {
    p.error_at(
        position,
        format!("number of operands and types do not match: got {operands} operands and {types} types"),
    )
}
