//! Ops that read a descriptor.

use stratir_dialects::llvm::StructType;

use super::prelude::*;

/// The pointer that a memref of type `ty`, ranked or not, is freed by.
pub(super) fn allocated_pointer(b: &mut Builder, descriptor: Value, ty: Type) -> Result<Value> {
    if ty.is_ranked_memref(b.cx) {
        return Descriptor::new(descriptor, ty).allocated(b);
    }
    let ranked = UnrankedDescriptor::new(descriptor, ty).ranked(b)?;
    b.load(pointer_to(b.cx, ty)?, ranked)
}

pub(super) fn lower_rank(b: &mut Builder, op: memref::RankOp, operands: &Adaptor) -> PatternResult {
    let ty = op.memref(b.cx).ty(b.cx);
    let rank = match ty.rank(b.cx) {
        Some(rank) => b.index(rank as i64)?,
        None => UnrankedDescriptor::new(operands[0], ty).rank(b)?,
    };
    b.replace(op, &[rank])
}

pub(super) fn lower_dim(b: &mut Builder, op: memref::DimOp, operands: &Adaptor) -> PatternResult {
    let (cx, index, ty) = (b.cx, b.types.index, op.source(b.cx).ty(b.cx));
    let Some(shape) = ty.shape(cx) else {
        // The sizes follow the offset, which is the last field that every rank has.
        let (ranked, pointer) = (UnrankedDescriptor::new(operands[0], ty).ranked(b)?, pointer_to(cx, ty)?);
        let start = *StructType::literal(cx, &[pointer, pointer, index], false)?;
        let (offset, one) = (b.gep(start, ranked, &[Index::Constant(0), Index::Constant(2)])?, b.index(1)?);
        let position = b.add(one, operands[1])?;
        let address = b.gep(index, offset, &[Index::Value(position)])?;
        let size = b.load(index, address)?;
        return b.replace(op, &[size]);
    };
    let dimension = op
        .index(cx)
        .as_constant_i64(cx)
        .or(operands[1].as_constant_i64(cx))
        .and_then(|known| usize::try_from(known).ok());
    let size = match dimension.and_then(|dimension| Some((dimension, *shape.get(dimension)?))) {
        Some((dimension, DYNAMIC)) => Descriptor::new(operands[0], ty).size(b, dimension)?,
        Some((_, size)) => b.index(size)?,
        None => {
            // Only memory can be indexed by a value.
            let (one, sizes) = (b.index(1)?, b.extract(operands[0], &[3])?);
            let slot = b.alloca(sizes.ty(cx), one)?;
            b.store(sizes, slot)?;
            let address = b.gep(sizes.ty(cx), slot, &[Index::Constant(0), Index::Value(operands[1])])?;
            b.load(index, address)?
        }
    };
    b.replace(op, &[size])
}

pub(super) fn lower_aligned_pointer(
    b: &mut Builder,
    op: memref::ExtractAlignedPointerAsIndexOp,
    operands: &Adaptor,
) -> PatternResult {
    let (cx, index, ty) = (b.cx, b.types.index, op.source(b.cx).ty(b.cx));
    let pointer = if ty.is_ranked_memref(cx) {
        Descriptor::new(operands[0], ty).aligned(b)?
    } else {
        let unranked = UnrankedDescriptor::new(operands[0], ty);
        let ranked = unranked.ranked(b)?;
        let address = unranked.aligned_address(b, ranked)?;
        b.load(pointer_to(cx, ty)?, address)?
    };
    let address = b.value(llvm::PtrToIntOp::definition, index, &[pointer])?;
    b.replace(op, &[address])
}

pub(super) fn lower_strided_metadata(
    b: &mut Builder,
    op: memref::ExtractStridedMetadataOp,
    operands: &Adaptor,
) -> PatternResult {
    let (cx, source) = (b.cx, Descriptor::new(operands[0], op.source(b.cx).ty(b.cx)));
    let (allocated, aligned) = (source.allocated(b)?, source.aligned(b)?);
    let base = Descriptor::from_static_shape(b, op.base_buffer(cx).ty(cx), allocated, aligned)?;
    let mut results = vec![base.value, source.offset(b)?];
    for get in [Descriptor::size, Descriptor::stride] {
        for dimension in 0..source.ty.rank(cx).unwrap_or(0) {
            results.push(get(source, b, dimension)?);
        }
    }
    b.replace(op, &results)
}
