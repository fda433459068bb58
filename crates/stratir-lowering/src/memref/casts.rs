//! Casts between ranked and unranked memrefs, and between memory spaces.

use stratir_dialects::llvm::DataLayout;

use super::prelude::*;

/// An unranked descriptor, with room on the stack for the ranked one. Gives that room and its size too.
pub(super) fn new_unranked(b: &mut Builder, ty: Type, rank: Value) -> Result<(UnrankedDescriptor, Value, Value)> {
    let mut descriptor = UnrankedDescriptor::poison(b, ty)?;
    descriptor.set_rank(b, rank)?;
    let (bytes, byte) = (descriptor.ranked_bytes(b)?, Type::integer(b.cx, 8));
    let ranked = b.alloca(byte, bytes)?;
    descriptor.set_ranked(b, ranked)?;
    Ok((descriptor, ranked, bytes))
}

/// The allocated and the aligned pointer of the ranked descriptor at `ranked`.
pub(super) fn load_pointers(b: &mut Builder, unranked: UnrankedDescriptor, ranked: Value) -> Result<[Value; 2]> {
    let pointer = pointer_to(b.cx, unranked.ty)?;
    let (allocated, address) = (b.load(pointer, ranked)?, unranked.aligned_address(b, ranked)?);
    Ok([allocated, b.load(pointer, address)?])
}

pub(super) fn store_pointers(
    b: &mut Builder,
    unranked: UnrankedDescriptor,
    ranked: Value,
    [allocated, aligned]: [Value; 2],
) -> Result<()> {
    b.store(allocated, ranked)?;
    let address = unranked.aligned_address(b, ranked)?;
    b.store(aligned, address)
}

pub(super) fn lower_cast(b: &mut Builder, op: memref::CastOp, operands: &Adaptor) -> PatternResult {
    let (cx, converted) = (b.cx, b.result_type(op)?);
    let (from, to) = (op.source(cx).ty(cx), op.dest(cx).ty(cx));
    let result = match (from.rank(cx), to.rank(cx)) {
        (Some(rank), None) => {
            let (ranked, rank) = (b.spill(operands[0])?, b.index(rank as i64)?);
            UnrankedDescriptor::pack(b, to, &[rank, ranked])?.value
        }
        (None, Some(_)) => {
            let ranked = UnrankedDescriptor::new(operands[0], from).ranked(b)?;
            b.load(converted, ranked)?
        }
        _ => operands[0],
    };
    b.replace(op, &[result])
}

pub(super) fn lower_memory_space_cast(
    b: &mut Builder,
    op: memref::MemorySpaceCastOp,
    operands: &Adaptor,
) -> PatternResult {
    b.result_type(op)?;
    let (cx, from, to) = (b.cx, op.source(b.cx).ty(b.cx), op.dest(b.cx).ty(b.cx));
    let pointer = pointer_to(cx, to)?;
    let cast = |b: &mut Builder, value| b.value(llvm::AddrSpaceCastOp::definition, pointer, &[value]);
    if to.is_ranked_memref(cx) {
        let mut fields = Descriptor::new(operands[0], from).unpack(b)?;
        (fields[0], fields[1]) = (cast(b, fields[0])?, cast(b, fields[1])?);
        let result = Descriptor::pack(b, to, &fields)?;
        return b.replace(op, &[result.value]);
    }
    let source = UnrankedDescriptor::new(operands[0], from);
    let (rank, old) = (source.rank(b)?, source.ranked(b)?);
    let (result, new, bytes) = new_unranked(b, to, rank)?;
    let [allocated, aligned] = load_pointers(b, source, old)?;
    let pointers = [cast(b, allocated)?, cast(b, aligned)?];
    store_pointers(b, result, new, pointers)?;
    // The numbers after the pointers stay as they are.
    let (old_numbers, new_numbers) = (source.offset_address(b, old)?, result.offset_address(b, new)?);
    let pointer_bytes = DataLayout::at(cx, op.op()).size(pointer).unwrap_or(8);
    let skipped = b.index(2 * pointer_bytes as i64)?;
    let bytes = b.sub(bytes, skipped)?;
    b.memcpy(new_numbers, old_numbers, bytes)?;
    b.replace(op, &[result.value])
}
