//! Ops that describe a buffer anew.

use stratir_core::BlockPosition;
use stratir_dialects::llvm::ICmpPredicate;

use super::casts::{load_pointers, new_unranked, store_pointers};
use super::prelude::*;

/// A descriptor for the result of `op` with only its pointers set, which are those of its first operand.
fn with_same_buffer(b: &mut Builder, op: Op, source: Value) -> PatternResult<Descriptor> {
    let (cx, from) = (b.cx, op.operand(b.cx, 0).ty(b.cx));
    b.result_type(op)?;
    let mut result = Descriptor::poison(b, op.result(cx, 0).ty(cx))?;
    let ([allocated, aligned], _) = pointers(b, source, from)?;
    result.set_allocated(b, allocated)?;
    result.set_aligned(b, aligned)?;
    Ok(result)
}

/// The two pointers of a memref. For an unranked one it gives the address of the ranked descriptor too.
fn pointers(b: &mut Builder, descriptor: Value, ty: Type) -> Result<([Value; 2], Option<Value>)> {
    if ty.is_ranked_memref(b.cx) {
        let descriptor = Descriptor::new(descriptor, ty);
        return Ok(([descriptor.allocated(b)?, descriptor.aligned(b)?], None));
    }
    let descriptor = UnrankedDescriptor::new(descriptor, ty);
    let ranked = descriptor.ranked(b)?;
    Ok((load_pointers(b, descriptor, ranked)?, Some(ranked)))
}

pub(super) fn lower_reinterpret_cast(
    b: &mut Builder,
    op: memref::ReinterpretCastOp,
    operands: &Adaptor,
) -> PatternResult {
    let (cx, mut result) = (b.cx, with_same_buffer(b, op.op(), operands[0])?);
    let [mut offsets, mut sizes, mut strides] =
        [op.offsets(cx), op.sizes(cx), op.strides(cx)].map(|group| operands.group(group).iter().copied());
    let offset = index_or_next(b, op.static_offsets(cx).first().copied().unwrap_or(0), &mut offsets)?;
    result.set_offset(b, offset)?;
    for (dimension, (&size, &stride)) in op.static_sizes(cx).iter().zip(op.static_strides(cx)).enumerate() {
        let size = index_or_next(b, size, &mut sizes)?;
        result.set_size(b, dimension, size)?;
        let stride = index_or_next(b, stride, &mut strides)?;
        result.set_stride(b, dimension, stride)?;
    }
    b.replace(op, &[result.value])
}

pub(super) fn lower_transpose(b: &mut Builder, op: memref::TransposeOp, operands: &Adaptor) -> PatternResult {
    let (cx, source) = (b.cx, Descriptor::new(operands[0], op.r#in(b.cx).ty(b.cx)));
    let order = op.permutation(cx).results(cx).iter().map(|result| result.as_dim(cx));
    let Some(order) = order.collect::<Option<Vec<_>>>() else { return b.mismatch("its map is not a permutation") };
    if order.is_sorted() {
        return b.replace(op, operands);
    }
    let mut result = Descriptor::poison(b, op.op().result(cx, 0).ty(cx))?;
    for field in 0..3 {
        let value = b.extract(source.value, &[field])?;
        result.value = b.insert(result.value, value, &[field])?;
    }
    for (to, from) in order.into_iter().enumerate() {
        let size = source.size(b, from)?;
        result.set_size(b, to, size)?;
        let stride = source.stride(b, from)?;
        result.set_stride(b, to, stride)?;
    }
    b.replace(op, &[result.value])
}

/// The strides of the result of a view or a reshape, which has the identity layout.
fn result_strides(b: &mut Builder, op: Op) -> PatternResult<Vec<i64>> {
    b.result_type(op)?;
    match op.result(b.cx, 0).ty(b.cx).strides_and_offset(b.cx) {
        Some((strides, 0)) => Ok(strides),
        _ => b.mismatch("its result does not have the identity layout"),
    }
}

pub(super) fn lower_view(b: &mut Builder, op: memref::ViewOp, operands: &Adaptor) -> PatternResult {
    let (cx, strides) = (b.cx, result_strides(b, op.op())?);
    let source = Descriptor::new(operands[0], op.source(cx).ty(cx));
    let mut result = Descriptor::poison(b, op.op().result(cx, 0).ty(cx))?;
    let allocated = source.allocated(b)?;
    result.set_allocated(b, allocated)?;
    let aligned = source.aligned(b)?;
    let shifted = b.gep(Type::integer(cx, 8), aligned, &[Index::Value(operands[1])])?;
    result.set_aligned(b, shifted)?;
    let offset = b.index(0)?;
    result.set_offset(b, offset)?;
    let (mut dynamic_sizes, mut inner) = (operands[2..].iter().rev().copied(), None);
    for (dimension, (&size, stride)) in result.ty.shape(cx).unwrap_or_default().iter().zip(strides).enumerate().rev() {
        let size = index_or_next(b, size, &mut dynamic_sizes)?;
        result.set_size(b, dimension, size)?;
        let stride = match inner.filter(|_| stride == DYNAMIC) {
            Some((inner_stride, inner_size)) => b.mul(inner_stride, inner_size)?,
            None => b.index(stride)?,
        };
        result.set_stride(b, dimension, stride)?;
        inner = Some((stride, size));
    }
    b.replace(op, &[result.value])
}

pub(super) fn lower_reshape(b: &mut Builder, op: memref::ReshapeOp, operands: &Adaptor) -> PatternResult {
    if op.source(b.cx).ty(b.cx).memory_space(b.cx) != op.to_value(b.cx).ty(b.cx).memory_space(b.cx) {
        return b.mismatch("its source and its result are in different memory spaces");
    }
    let (cx, index) = (b.cx, b.types.index);
    let shape = Descriptor::new(operands[1], op.shape(cx).ty(cx));
    let Some(sizes) = op.op().result(cx, 0).ty(cx).shape(cx) else {
        return reshape_unranked(b, op, operands[0], shape);
    };
    let (strides, number) = (result_strides(b, op.op())?, element_type(b, shape.ty)?);
    let mut result = with_same_buffer(b, op.op(), operands[0])?;
    let offset = b.index(0)?;
    result.set_offset(b, offset)?;
    let mut inner_count = None;
    for (dimension, (&size, stride)) in sizes.iter().zip(strides).enumerate().rev() {
        let stride = inner_count.filter(|_| stride == DYNAMIC).map_or_else(|| b.index(stride), Ok)?;
        let size = if size == DYNAMIC {
            let (position, flags) = (b.index(dimension as i64)?, GEPNoWrapFlags::INBOUNDS | GEPNoWrapFlags::NUW);
            let address = shape.element_address(b, number, &[position], flags)?;
            let size = b.load(number, address)?;
            b.resize(size, index, true)?
        } else {
            b.index(size)?
        };
        result.set_size(b, dimension, size)?;
        result.set_stride(b, dimension, stride)?;
        inner_count = Some(b.mul(stride, size)?);
    }
    b.replace(op, &[result.value])
}

/// Fills in the sizes and strides in a loop, from the last dimension to the first.
fn reshape_unranked(b: &mut Builder, op: memref::ReshapeOp, source: Value, shape: Descriptor) -> PatternResult {
    let (cx, location, index) = (b.cx, b.location, b.types.index);
    let (from, number) = (op.source(cx).ty(cx), element_type(b, shape.ty)?);
    b.result_type(op)?;
    let (before, after) = split_around(b, op.op())?;
    let test = b.create_block(BlockPosition::Before(after), [(index, location); 2])?;
    let body = b.create_block(BlockPosition::Before(after), [])?;
    let (dimension, stride) = (test.argument(cx, 0), test.argument(cx, 1));
    let result = b.at(InsertionPoint::End(before), |b| -> Result<Value> {
        let rank = shape.size(b, 0)?;
        let (result, ranked, _) = new_unranked(b, op.op().result(cx, 0).ty(cx), rank)?;
        let (pointers, old) = pointers(b, source, from)?;
        let offset = match old {
            None => Descriptor::new(source, from).offset(b)?,
            Some(old) => {
                let address = UnrankedDescriptor::new(source, from).offset_address(b, old)?;
                b.load(index, address)?
            }
        };
        store_pointers(b, result, ranked, pointers)?;
        let address = result.offset_address(b, ranked)?;
        b.store(offset, address)?;
        let sizes = result.sizes_address(b, ranked)?;
        let strides = b.gep(index, sizes, &[Index::Value(rank)])?;
        let (given, one) = (shape.aligned(b)?, b.index(1)?);
        let last = b.sub(rank, one)?;
        llvm::BrOp::create(b, location, &[last, one], test)?;

        b.set_insertion_point(InsertionPoint::End(test));
        let zero = b.index(0)?;
        let goes_on = b.icmp(ICmpPredicate::Sge, dimension, zero)?;
        b.cond_br(goes_on, body, after)?;

        b.set_insertion_point(InsertionPoint::End(body));
        let address = b.gep(number, given, &[Index::Value(dimension)])?;
        let size = b.load(number, address)?;
        let size = b.resize(size, index, true)?;
        for (list, value) in [(sizes, size), (strides, stride)] {
            let address = b.gep(index, list, &[Index::Value(dimension)])?;
            b.store(value, address)?;
        }
        let (next_stride, next) = (b.mul(stride, size)?, b.sub(dimension, one)?);
        llvm::BrOp::create(b, location, &[next, next_stride], test).map(|_| result.value)
    })?;
    b.replace(op, &[result])
}
