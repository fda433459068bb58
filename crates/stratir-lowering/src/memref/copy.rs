//! `memref.copy`: one `memcpy` if both sides are contiguous, and else a call of the runtime's `memrefCopy`.

use super::prelude::*;

pub(super) fn lower_copy(b: &mut Builder, op: memref::CopyOp, operands: &Adaptor) -> PatternResult {
    let cx = b.cx;
    let sides = [(operands[0], op.source(cx).ty(cx)), (operands[1], op.target(cx).ty(cx))];
    let is_contiguous = |ty: Type| {
        let is_filled = || ty.element_count(cx).is_some_and(|count| count > 0) && ty.is_static_contiguous_row_major(cx);
        ty.is_ranked_memref(cx) && (ty.has_identity_layout(cx) || is_filled())
    };
    let element = element_type(b, sides[0].1)?;
    if sides.iter().all(|&(_, ty)| is_contiguous(ty)) {
        copy_bytes(b, sides.map(|(value, ty)| Descriptor::new(value, ty)), element)?;
    } else {
        copy_elements(b, sides, element)?;
    }
    b.replace(op, &[])
}

fn copy_bytes(b: &mut Builder, [source, target]: [Descriptor; 2], element: Type) -> Result<()> {
    let mut count = b.index(1)?;
    for dimension in 0..source.ty.rank(b.cx).unwrap_or(0) {
        let size = source.size(b, dimension)?;
        count = b.mul(count, size)?;
    }
    let element_bytes = size_in_bytes(b, element, Index::Constant(1))?;
    let bytes = b.mul(count, element_bytes)?;
    let mut start = |side: Descriptor| {
        let (aligned, offset) = (side.aligned(b)?, side.offset(b)?);
        b.gep(element, aligned, &[Index::Value(offset)])
    };
    let (from, to) = (start(source)?, start(target)?);
    b.memcpy(to, from, bytes)
}

fn copy_elements(b: &mut Builder, sides: [(Value, Type); 2], element: Type) -> Result<()> {
    let (cx, location, index, pointer) = (b.cx, b.location, b.types.index, b.pointer_type());
    // The descriptors are put on the stack, which must not grow with each round of a loop.
    let top = b.value(llvm::StackSaveOp::definition, pointer, &[])?;
    let mut unranked = |(value, ty): (Value, Type)| {
        let Some(rank) = ty.rank(cx) else { return Ok(value) };
        let (rank, ranked) = (b.int(index, rank as i64)?, b.spill(value)?);
        b.aggregate(*llvm::StructType::literal(cx, &[index, pointer], false)?, &[rank, ranked])
    };
    let (source, target) = (unranked(sides[0])?, unranked(sides[1])?);
    let one = b.index(1)?;
    let mut on_stack = |value: Value| {
        let slot = b.alloca(value.ty(cx), one)?;
        b.store(value, slot).map(|()| slot)
    };
    let (source, target) = (on_stack(source)?, on_stack(target)?);
    let element_bytes = size_in_bytes(b, element, Index::Constant(1))?;
    b.call_runtime("memrefCopy", &[element_bytes, source, target], None)?;
    llvm::StackRestoreOp::create(b, location, top).map(drop)
}
