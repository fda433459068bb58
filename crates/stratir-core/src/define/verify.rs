//! Checks one op against its table, in MLIR's order and with MLIR's messages.

use smallvec::SmallVec;
use stratir_schema::Arity;

use super::groups::{Layout, lengths};
use super::op::Prepared;
use super::op_trait::Phase;
use super::{AnyRegion, OpDef, OpTrait, PropertyDef, TraitFlags, ValueDef};
use crate::storage::records::OpRecord;
use crate::{Attribute, Context, Error, Op, OpState, Result, Type, bail_op, ensure_at, ensure_op, message};

/// How many there must be, and whether there may be more.
pub(super) type Count = (usize, bool);

impl OpDef {
    /// The checks that come before those of the ops inside: the table, the traits, and the `verify` hook. If it
    /// `is_repeat`, another op of its signature has passed them.
    pub(crate) fn verify_op(&self, cx: &Context, op: Op, record: &OpRecord, is_repeat: bool) -> Result<()> {
        let prepared = self.prepared();
        if let Some(verify) = self.hooks.closures.and_then(|closures| closures.verify_first.as_ref()) {
            verify(cx, op)?;
        }
        if is_repeat {
            return self.verify_repeat_with_regions(cx, op, prepared);
        }
        let counts = [&record.regions.len, &record.result_count, &record.successor_count, &record.operand_count];
        let counts = counts.map(|count| count.get() as usize);
        let fits = |(count, &(wanted, is_open)): (usize, &Count)| count == wanted || (is_open && count > wanted);
        if !self.successors.is_empty() || !counts.into_iter().zip(&prepared.counts).all(fits) {
            self.verify_counts(cx, op, prepared)?;
        }
        self.verify_traits(cx, op, prepared, Phase::Structure)?;
        if !self.properties.is_empty() {
            self.verify_properties(cx, op, record, prepared)?;
        }
        if !self.operands.is_empty() {
            verify_types(cx, op, "operand", self.operands, prepared.operands, op.operand_types(cx))?;
        }
        if !self.results.is_empty() {
            verify_types(cx, op, "result", self.results, prepared.results, op.result_types(cx))?;
        }
        self.verify_traits(cx, op, prepared, Phase::Types)?;
        self.verify_region_constraints(cx, op)?;
        self.verify_traits(cx, op, prepared, Phase::Op)?;
        self.hooks.verify.map_or(Ok(()), |verify| verify(cx, op))
    }

    fn verify_repeat_with_regions(&self, cx: &Context, op: Op, prepared: &Prepared) -> Result<()> {
        let checks = &prepared.individual_checks;
        let (early, rest) = checks.split_at(checks.iter().take_while(|(phase, _)| *phase < Phase::Op).count());
        let check = |&(phase, op_trait): &(Phase, &OpTrait)| op_trait.check(cx, self, op, phase);
        early.iter().try_for_each(check)?;
        self.verify_region_constraints(cx, op)?;
        rest.iter().take_while(|(phase, _)| *phase == Phase::Op).try_for_each(check)?;
        prepared.individual_hook.map_or(Ok(()), |verify| verify(cx, op))
    }

    /// The checks that come after those of the ops inside: the traits', and the `verify_regions` hook. The `settled`
    /// traits are known to hold.
    pub(crate) fn verify_op_regions(&self, cx: &Context, op: Op, settled: TraitFlags) -> Result<()> {
        let prepared = self.prepared();
        for op_trait in &prepared.checks[Phase::Regions as usize] {
            if op_trait.flags == TraitFlags::NONE || !settled.contains(op_trait.flags) {
                op_trait.check(cx, self, op, Phase::Regions)?;
            }
        }
        // The trait lets shapes be merely compatible, but the type that it implies for a result is exact.
        let differs_from_operand = || op.result_types(cx).any(|ty| Some(ty) != op.operand_types(cx).next());
        if self.hooks.infer.is_some()
            || (prepared.flags.contains(TraitFlags::SAME_TYPES)
                && prepared.result_plan.is_some()
                && differs_from_operand())
        {
            self.verify_inferred_results(cx, op)?;
        }
        self.hooks.verify_regions.map_or(Ok(()), |verify| verify(cx, op))
    }

    /// Whether [`verify_repeat`](Self::verify_repeat) has anything to do.
    pub(crate) fn has_individual_checks(&self) -> bool {
        let hooks = self.hooks;
        !self.prepared().individual_checks.is_empty()
            || self.prepared().individual_hook.is_some()
            || hooks.infer.is_some()
            || hooks.verify_regions.is_some()
    }

    /// All the checks that are left for an op once another of its signature has passed, in the same order.
    pub(crate) fn verify_repeat(&self, cx: &Context, op: Op) -> Result<()> {
        let Prepared { individual_checks: checks, individual_hook, .. } = self.prepared();
        let run = |is_late: bool| {
            let mut due = checks.iter().filter(|(phase, _)| (*phase == Phase::Regions) == is_late);
            due.try_for_each(|&(phase, op_trait)| op_trait.check(cx, self, op, phase))
        };
        run(false)?;
        individual_hook.map_or(Ok(()), |verify| verify(cx, op))?;
        run(true)?;
        if self.hooks.infer.is_some() {
            self.verify_inferred_results(cx, op)?;
        }
        self.hooks.verify_regions.map_or(Ok(()), |verify| verify(cx, op))
    }

    #[inline(always)]
    fn verify_traits(&self, cx: &Context, op: Op, prepared: &Prepared, phase: Phase) -> Result<()> {
        let traits = &prepared.checks[phase as usize];
        if traits.is_empty() { Ok(()) } else { self.verify_each(cx, op, traits, phase) }
    }

    #[inline(never)]
    fn verify_each(&self, cx: &Context, op: Op, traits: &[&OpTrait], phase: Phase) -> Result<()> {
        traits.iter().try_for_each(|op_trait| op_trait.check(cx, self, op, phase))
    }

    /// How many regions, results, successors and operands an op must have.
    pub(super) fn counts(&self, operands: Layout, results: Layout) -> [Count; 4] {
        let values = |groups: &[ValueDef], layout| match layout {
            Layout::Fixed => (groups.len(), false),
            _ => (groups.iter().filter(|group| group.arity == Arity::One).count(), true),
        };
        let list = |len: usize, is_open: bool| (len - usize::from(is_open), is_open);
        [
            list(self.regions.len(), self.regions.last().is_some_and(|last| last.is_variadic)),
            values(self.results, results),
            list(self.successors.len(), self.successors.last().is_some_and(|last| last.is_variadic)),
            values(self.operands, operands),
        ]
    }

    #[inline(never)]
    fn verify_counts(&self, cx: &Context, op: Op, prepared: &Prepared) -> Result<()> {
        let count = |noun: Noun, found: usize| {
            let (wanted, is_open) = prepared.counts[noun as usize];
            let fits = found == wanted || (is_open && found > wanted);
            if fits { Ok(()) } else { Err(count_error(cx, op, noun, wanted, is_open, found)) }
        };
        count(Noun::Region, op.region_count(cx))?;
        count(Noun::Result, op.result_count(cx))?;
        count(Noun::Successor, op.successor_count(cx))?;
        let is_local = op.successors(cx).all(|block| block.parent_region(cx) == op.parent_region(cx));
        ensure_at!(cx, op, is_local, "reference to block defined in another region");
        count(Noun::Operand, op.operand_count(cx))
    }

    fn verify_properties(&self, cx: &Context, op: Op, record: &OpRecord, prepared: &Prepared) -> Result<()> {
        let verify_segments = |slot: usize, noun: &str, groups: usize, total: usize| {
            let (name, count) = (self.properties[slot].name, self.verify_sizes(cx, op, slot, noun, total)?);
            let fits = count == groups;
            ensure_op!(
                cx,
                op,
                fits,
                "'{name}' attribute for specifying {noun} segments must have {groups} elements, but got {count}"
            );
            Result::<()>::Ok(())
        };
        if let Layout::Segments(slot) = prepared.operands {
            verify_segments(slot, "operand", self.operands.len(), op.operand_count(cx))?;
        }
        if let Layout::Segments(slot) = prepared.results {
            verify_segments(slot, "result", self.results.len(), op.result_count(cx))?;
        }
        for &slot in &prepared.required {
            ensure_op!(
                cx,
                op,
                record.property(cx, slot).is_some(),
                "requires attribute '{}'",
                self.properties[slot].name
            );
        }
        for (property, id) in self.properties.iter().zip(record.property_ids(cx)) {
            if id != 0 {
                property.verify(cx, cx.attribute_by_id(id)).map_err(|fault| op.op_error(cx, fault))?;
            }
        }
        Ok(())
    }

    /// Checks that the sizes in `slot` add up to `total`, and gives their number.
    fn verify_sizes(&self, cx: &Context, op: Op, slot: usize, noun: &str, total: usize) -> Result<usize> {
        let name = self.properties[slot].name;
        let Some(sizes) = op.property(cx, slot).and_then(|sizes| sizes.as_dense_i32_array(cx)) else {
            bail_op!(cx, op, "requires dense i32 array attribute '{name}'");
        };
        ensure_op!(cx, op, sizes.iter().all(|&size| size >= 0), "'{name}' attribute cannot have negative elements");
        let sum: u64 = sizes.iter().map(|&size| size as u64).sum();
        let fits = sum == total as u64;
        ensure_op!(
            cx,
            op,
            fits,
            "{noun} count ({total}) does not match with the total size ({sum}) specified in attribute '{name}'"
        );
        Ok(sizes.len())
    }

    #[inline(always)]
    fn verify_region_constraints(&self, cx: &Context, op: Op) -> Result<()> {
        if self.regions.iter().all(|region| region.constraint == AnyRegion) {
            Ok(())
        } else {
            self.verify_each_region(cx, op)
        }
    }

    fn verify_each_region(&self, cx: &Context, op: Op) -> Result<()> {
        for (index, region) in op.regions(cx).enumerate() {
            let def = &self.regions[index.min(self.regions.len() - 1)];
            let (name, constraint) = (def.name, def.constraint);
            let fits = constraint.admits(cx, region);
            ensure_op!(cx, op, fits, "region #{index} ('{name}') failed to verify constraint: {constraint}");
        }
        Ok(())
    }

    fn verify_inferred_results(&self, cx: &Context, op: Op) -> Result<()> {
        let mut state = OpState::with_packed_location(op.name(cx), op.packed_location(cx));
        state.operands.extend(op.operands(cx));
        state.properties.extend(op.property_slots(cx));
        state.attributes.extend_from_slice(op.discardable_attributes(cx));
        state.regions.extend(op.regions(cx));
        let actual: SmallVec<[Type; 4]> = op.result_types(cx).collect();
        let checked = self.infer_results(cx, &state).and_then(|inferred| {
            let fits = inferred[..] == actual[..]
                || self.hooks.compatible_results.is_some_and(|compatible| compatible(cx, &inferred, &actual));
            let actual = &actual[..];
            ensure_op!(
                cx,
                op,
                fits,
                "inferred type(s) {} are incompatible with return type(s) of operation {}",
                inferred,
                actual
            );
            Ok(())
        });
        checked.map_err(|error| {
            let summary = op.op_error(cx, "failed to infer returned types");
            // A hook that has nothing to add fails with an empty message.
            if error.message().is_empty() { summary } else { error.or_at(cx, op.location(cx)).and(summary) }
        })
    }
}

impl PropertyDef {
    /// Checks a value against the constraint. The error is what follows `'name' op `.
    #[inline]
    pub(crate) fn verify(&self, cx: &Context, value: Attribute) -> Result<(), String> {
        if self.constraint.admits(cx, value) {
            return Ok(());
        }
        let noun = if self.constraint.is_native { "property" } else { "attribute" };
        Err(message!(cx, "{noun} '{}' failed to satisfy constraint: {}", self.name, self.constraint.summary))
    }
}

#[derive(Clone, Copy)]
enum Noun {
    Region,
    Result,
    Successor,
    Operand,
}

#[cold]
fn count_error(cx: &Context, op: Op, noun: Noun, wanted: usize, is_open: bool, found: usize) -> Error {
    let or_more = if is_open { " or more" } else { "" };
    let text = match (noun, wanted, is_open) {
        (Noun::Region, 0, false) => "requires zero regions".into(),
        (Noun::Region, 1, false) => "requires one region".into(),
        (Noun::Region, ..) => format!("expected {wanted}{or_more} regions"),
        (Noun::Result, 0, false) => "requires zero results".into(),
        (Noun::Result, 1, false) => "requires one result".into(),
        (Noun::Result, ..) => format!("expected {wanted}{or_more} results"),
        (Noun::Successor, 1, false) => format!("requires 1 successor but found {found}"),
        (Noun::Successor, _, false) => format!("requires {wanted} successors but found {found}"),
        (Noun::Successor, ..) => format!("requires at least {wanted} successors but found {found}"),
        (Noun::Operand, 0, false) => "requires zero operands".into(),
        (Noun::Operand, 1, false) => "requires a single operand".into(),
        (Noun::Operand, ..) => format!("expected {wanted}{or_more} operands, but found {found}"),
    };
    op.op_error(cx, text)
}

/// Checks the size of each group, and the type of each value.
#[inline]
fn verify_types(
    cx: &Context,
    op: Op,
    noun: &str,
    groups: &[ValueDef],
    layout: Layout,
    mut types: impl ExactSizeIterator<Item = Type>,
) -> Result<()> {
    let check = |group: &ValueDef, index: usize, ty: Type| {
        if group.constraint.admits(cx, ty) { Ok(()) } else { Err(type_error(cx, op, noun, group, index, ty)) }
    };
    let (share, sizes) = match layout {
        Layout::Fixed => {
            return groups.iter().zip(types).enumerate().try_for_each(|(index, (group, ty))| check(group, index, ty));
        }
        Layout::Shared { variable, .. } => {
            let rest = types.len() - (groups.len() - variable);
            ensure_op!(cx, op, rest.is_multiple_of(variable), "requires {noun} groups of the same size");
            (rest / variable, &[][..])
        }
        Layout::Segments(slot) => (0, lengths(cx, op.property(cx, slot))),
    };
    let mut start = 0;
    for (position, group) in groups.iter().enumerate() {
        let implied = if group.arity == Arity::One { 1 } else { share };
        let size = sizes.get(position).map_or(implied, |&size| size as usize);
        let wanted = match group.arity {
            Arity::One if size != 1 => Some("1"),
            Arity::Optional if size > 1 => Some("0 or 1"),
            _ => None,
        };
        if let Some(wanted) = wanted {
            bail_op!(cx, op, "{noun} group starting at #{start} requires {wanted} element, but found {size}");
        }
        if let Some(slot) = group.lengths_slot()
            && let Some(def) = op.def(cx)
        {
            def.verify_sizes(cx, op, slot, group.name, size)?;
        }
        (start..start + size).zip(&mut types).try_for_each(|(index, ty)| check(group, index, ty))?;
        start += size;
    }
    Ok(())
}

#[cold]
fn type_error(cx: &Context, op: Op, noun: &str, group: &ValueDef, index: usize, ty: Type) -> Error {
    op.op_error(cx, message!(cx, "{noun} #{index} {}", group.mismatch(cx, ty)))
}

impl ValueDef {
    /// The end of the message for a value whose type does not satisfy the constraint.
    #[cold]
    pub(crate) fn mismatch(&self, cx: &Context, ty: Type) -> String {
        let variadic = if self.is_variadic() { "variadic of " } else { "" };
        message!(cx, "must be {variadic}{}, but got {}", self.constraint.summary(), ty)
    }
}
