//! Reading and writing elements, and promises about their addresses.

use stratir_core::define::AttrConstraint;
use stratir_core::{BlockPosition, Identifier};
use stratir_dialects::arith::AtomicRMWKind;
use stratir_dialects::llvm::{AtomicBinOp, AtomicOrdering, StructType};

use super::prelude::*;

/// The address that `op` accesses. Its operand at `position` is the memref, and the indices follow.
fn address(
    b: &mut Builder,
    op: Op,
    operands: &[Value],
    position: usize,
    flags: GEPNoWrapFlags,
) -> PatternResult<Value> {
    let ty = op.operand(b.cx, position).ty(b.cx);
    let element = element_type(b, ty)?;
    Ok(Descriptor::new(operands[position], ty).element_address(b, element, &operands[position + 1..], flags)?)
}

/// Replaces a load or a store, whose indices are promised to be inside the memref.
fn lower_plain_access(b: &mut Builder, op: Op, operands: &[Value], stored: Option<Value>) -> PatternResult {
    let (cx, flags) = (b.cx, GEPNoWrapFlags::INBOUNDS | GEPNoWrapFlags::NUW);
    let address = address(b, op, operands, stored.iter().len(), flags)?;
    let mut state = b.state(if stored.is_some() { llvm::StoreOp::definition } else { llvm::LoadOp::definition });
    state.add_operands(stored.into_iter().chain([address]));
    if stored.is_none() {
        state.add_results([b.result_type(op)?]);
    }
    if let Some(alignment) = op.attribute(cx, "alignment") {
        state.set_attribute(cx, "alignment", alignment);
    }
    if op.attribute(cx, "nontemporal").and_then(|value| value.as_bool(cx)) == Some(true) {
        state.set_attribute(cx, "nontemporal", Attribute::unit(cx));
    }
    let loaded = b.create(&state)?.results(cx).next();
    b.replace(op, loaded.as_slice())
}

pub(super) fn lower_load(b: &mut Builder, op: memref::LoadOp, operands: &Adaptor) -> PatternResult {
    lower_plain_access(b, op.op(), operands, None)
}

pub(super) fn lower_store(b: &mut Builder, op: memref::StoreOp, operands: &Adaptor) -> PatternResult {
    lower_plain_access(b, op.op(), operands, Some(operands[0]))
}

pub(super) fn lower_prefetch(b: &mut Builder, op: memref::PrefetchOp, operands: &Adaptor) -> PatternResult {
    let (cx, location, address) = (b.cx, b.location, address(b, op.op(), operands, 0, GEPNoWrapFlags::NONE)?);
    let (is_write, is_data) = (op.is_write(cx).into(), op.is_data_cache(cx).into());
    llvm::PrefetchOp::create(b, location, address, is_write, op.locality_hint(cx), is_data)?;
    b.replace(op, &[])
}

pub(super) fn lower_atomic(b: &mut Builder, op: memref::AtomicRMWOp, operands: &Adaptor) -> PatternResult {
    let (cx, location) = (b.cx, b.location);
    let operation = match op.kind(cx) {
        AtomicRMWKind::AddF => AtomicBinOp::Fadd,
        AtomicRMWKind::AddI => AtomicBinOp::Add,
        AtomicRMWKind::AndI => AtomicBinOp::And,
        AtomicRMWKind::Assign => AtomicBinOp::Xchg,
        AtomicRMWKind::MaximumF => AtomicBinOp::Fmaximum,
        AtomicRMWKind::MaxNumF => AtomicBinOp::Fmax,
        AtomicRMWKind::MaxS => AtomicBinOp::Max,
        AtomicRMWKind::MaxU => AtomicBinOp::Umax,
        AtomicRMWKind::MinimumF => AtomicBinOp::Fminimum,
        AtomicRMWKind::MinNumF => AtomicBinOp::Fmin,
        AtomicRMWKind::MinS => AtomicBinOp::Min,
        AtomicRMWKind::MinU => AtomicBinOp::Umin,
        AtomicRMWKind::OrI => AtomicBinOp::Or,
        AtomicRMWKind::XOrI => AtomicBinOp::Xor,
        _ => return b.mismatch("LLVM has no atomic instruction of this kind; use 'memref.generic_atomic_rmw'"),
    };
    if operation != AtomicBinOp::Xchg && operands[0].ty(cx) != op.value(cx).ty(cx) {
        return b.mismatch("LLVM cannot compute with floats of this type");
    }
    let address = address(b, op.op(), operands, 1, GEPNoWrapFlags::NONE)?;
    let old = llvm::AtomicRMWOp::create(b, location, address, operands[0], operation, AtomicOrdering::AcqRel)?;
    b.replace(op, &[old.to_value(cx)])
}

/// Runs the body in a loop, until no other thread has written between the read and the write.
pub(super) fn lower_generic_atomic(
    b: &mut Builder,
    op: memref::GenericAtomicRMWOp,
    operands: &Adaptor,
) -> PatternResult {
    let (cx, location, ty) = (b.cx, b.location, b.result_type(op)?);
    let body = op.atomic_body(cx).entry_block(cx).filter(|body| body.argument_types(cx).eq([ty]));
    let Some((body, end)) = body.and_then(|body| Some((body, body.terminator(cx)?))) else {
        return b.mismatch("LLVM cannot compute with floats of this type");
    };
    // LLVM exchanges only integers.
    let bits = Type::integer(cx, ty.bit_width(cx).unwrap_or(0));
    if !matches!(ty.bit_width(cx), Some(8 | 16 | 32 | 64 | 128)) {
        return b.mismatch("LLVM cannot exchange values of this width atomically");
    }
    let reinterpret = |b: &mut Builder, value: Value, ty: Type| {
        if value.ty(cx) == ty { Ok(value) } else { b.value(llvm::BitcastOp::definition, ty, &[value]) }
    };
    let (before, after) = split_around(b, op.op())?;
    let attempt = b.create_block(BlockPosition::Before(after), [(ty, location)])?;
    let address = b.at(InsertionPoint::End(before), |b| -> PatternResult<Value> {
        let address = address(b, op.op(), operands, 0, GEPNoWrapFlags::NONE)?;
        let first = b.load(ty, address)?;
        llvm::BrOp::create(b, location, &[first], attempt)?;
        Ok(address)
    })?;
    let current = attempt.argument(cx, 0);
    b.inline_block(body, InsertionPoint::End(attempt), &[current])?;
    let found = b.at(InsertionPoint::Before(end), |b| -> PatternResult<Value> {
        let updated = b.rewriter()?.convert_value(end.operand(cx, 0))?;
        let (expected, updated) = (reinterpret(b, current, bits)?, reinterpret(b, updated, bits)?);
        let mut state = b.state(llvm::AtomicCmpXchgOp::definition);
        let ordering = |ordering| AtomicOrdering::make(cx, ordering);
        state
            .add_operands([address, expected, updated])
            .add_results([*StructType::literal(cx, &[bits, Type::bool(cx)], false)?])
            .set_attribute(cx, "success_ordering", ordering(AtomicOrdering::AcqRel))
            .set_attribute(cx, "failure_ordering", ordering(AtomicOrdering::Monotonic));
        let outcome = b.create(&state)?.to_value(cx);
        let (found, has_written) = (b.extract(outcome, &[0])?, b.extract(outcome, &[1])?);
        let found = reinterpret(b, found, ty)?;
        llvm::CondBrOp::create(b, location, has_written, &[], &[found], after, attempt)?;
        Ok(found)
    })?;
    b.replace(end, &[])?;
    b.replace(op, &[found])
}

fn first_element(b: &mut Builder, descriptor: Value, ty: Type) -> PatternResult<Value> {
    let element = element_type(b, ty)?;
    Ok(Descriptor::new(descriptor, ty).buffer(b, element)?)
}

/// `llvm.intr.assume` with one bundle.
fn assume(b: &mut Builder, always: Value, tag: &str, arguments: [Value; 2]) -> Result<()> {
    let (cx, location) = (b.cx, b.location);
    let tags = [Identifier::new(cx, tag).into()];
    llvm::AssumeOp::build(b, location, always, &[&arguments]).op_bundle_tags(&tags[..]).finish().map(drop)
}

pub(super) fn lower_assume_alignment(
    b: &mut Builder,
    op: memref::AssumeAlignmentOp,
    operands: &Adaptor,
) -> PatternResult {
    let cx = b.cx;
    let pointer = first_element(b, operands[0], op.memref(cx).ty(cx))?;
    let (always, alignment) = (b.int(Type::bool(cx), 1)?, b.index(op.alignment(cx).into())?);
    assume(b, always, "align", [pointer, alignment])?;
    b.replace(op, operands)
}

pub(super) fn lower_distinct_objects(
    b: &mut Builder,
    op: memref::DistinctObjectsOp,
    operands: &Adaptor,
) -> PatternResult {
    let cx = b.cx;
    if operands.len() > 1 {
        let pointers = operands.iter().zip(op.op().operand_types(cx)).map(|(&value, ty)| first_element(b, value, ty));
        let pointers: Vec<Value> = pointers.collect::<PatternResult<_>>()?;
        let always = b.int(Type::bool(cx), 1)?;
        for (index, &first) in pointers.iter().enumerate() {
            pointers[index + 1..]
                .iter()
                .try_for_each(|&second| assume(b, always, "separate_storage", [first, second]))?;
        }
    }
    b.replace(op, operands)
}
