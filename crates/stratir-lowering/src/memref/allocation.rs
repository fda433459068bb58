//! Buffers on the heap, on the stack and in globals.

use stratir_core::BlockPosition;
use stratir_core::define::{AttrConstraint, Matched};
use stratir_dialects::llvm::{ArrayType, DataLayout, Linkage};

use super::prelude::*;
use super::queries::allocated_pointer;
use crate::support::address_space;

/// What `aligned_alloc` gets at least, which is what `malloc` gives.
const MIN_ALIGNMENT: u64 = 16;

/// Stands for the allocation of a global, so that freeing it fails in a way that is easy to recognize.
const NOT_ALLOCATED: i64 = 0xdead_beef;

/// The sizes and strides of a new buffer.
struct Shape {
    sizes: Vec<Value>,
    strides: Vec<Value>,
    element_count: Value,
}

impl Shape {
    fn of(b: &mut Builder, ty: Type, dynamic_sizes: &[Value]) -> PatternResult<Self> {
        if !ty.has_identity_layout(b.cx) {
            return b.mismatch("only a memref with the identity layout can be allocated");
        }
        b.convert(ty)?;
        let (shape, mut dynamic_sizes) = (ty.shape(b.cx).unwrap_or_default(), dynamic_sizes.iter().copied());
        let sizes = shape.iter().map(|&size| index_or_next(b, size, &mut dynamic_sizes));
        let sizes: Vec<Value> = sizes.collect::<Result<_>>()?;
        let (mut element_count, mut known, mut strides) = (b.index(1)?, Some(1i64), Vec::new());
        for (&size, &value) in shape.iter().zip(&sizes).rev() {
            strides.push(element_count);
            let is_first = known == Some(1);
            known = match known.filter(|_| size != DYNAMIC).map(|count| count.checked_mul(size)) {
                Some(None) => return b.mismatch("the number of its elements does not fit in 64 bits"),
                product => product.flatten(),
            };
            element_count = match known {
                _ if is_first => value,
                Some(count) => b.index(count)?,
                None => b.mul(element_count, value)?,
            };
        }
        strides.reverse();
        Ok(Self { sizes, strides, element_count })
    }

    /// Replaces `op` with the descriptor of a buffer of this shape.
    fn replace(&self, b: &mut Builder, op: Op, allocated: Value, aligned: Value) -> PatternResult {
        let mut descriptor = Descriptor::poison(b, op.result(b.cx, 0).ty(b.cx))?;
        descriptor.set_allocated(b, allocated)?;
        descriptor.set_aligned(b, aligned)?;
        let offset = b.index(0)?;
        descriptor.set_offset(b, offset)?;
        (0..).zip(&self.sizes).try_for_each(|(dimension, &size)| descriptor.set_size(b, dimension, size))?;
        (0..).zip(&self.strides).try_for_each(|(dimension, &stride)| descriptor.set_stride(b, dimension, stride))?;
        b.replace(op, &[descriptor.value])
    }
}

/// Which functions get and release memory.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Allocator {
    pub(super) is_aligned: bool,
    pub(super) is_generic: bool,
}

/// `value` rounded up to a multiple of `alignment`.
fn round_up(b: &mut Builder, value: Value, alignment: Value) -> Result<Value> {
    let one = b.index(1)?;
    let bump = b.sub(alignment, one)?;
    let bumped = b.add(value, bump)?;
    let excess = b.apply(llvm::URemOp::definition, &[bumped, alignment])?;
    b.sub(bumped, excess)
}

fn in_space_of(b: &mut Builder, pointer: Value, ty: Type) -> Result<Value> {
    if pointer.ty(b.cx) == ty { Ok(pointer) } else { b.value(llvm::AddrSpaceCastOp::definition, ty, &[pointer]) }
}

fn alignment_of(b: &Builder, op: Op) -> Option<i64> {
    op.attribute(b.cx, "alignment")?.as_i64(b.cx).filter(|&bytes| bytes > 0)
}

impl Allocator {
    fn allocate(self, b: &mut Builder, arguments: &[Value], ty: Type) -> PatternResult<Value> {
        let name = match (self.is_generic, self.is_aligned) {
            (false, false) => "malloc",
            (false, true) => "aligned_alloc",
            (true, false) => "_mlir_memref_to_llvm_alloc",
            (true, true) => "_mlir_memref_to_llvm_aligned_alloc",
        };
        let plain = b.pointer_type();
        let pointer = b.call_runtime(name, arguments, Some(plain))?.matched()?;
        Ok(in_space_of(b, pointer, pointer_to(b.cx, ty)?)?)
    }

    pub(super) fn lower_alloc(self, b: &mut Builder, op: memref::AllocOp, operands: &Adaptor) -> PatternResult {
        let (cx, ty) = (b.cx, op.memref(b.cx).ty(b.cx));
        let (shape, element) = (Shape::of(b, ty, operands.group(op.dynamic_sizes(cx)))?, element_type(b, ty)?);
        let mut bytes = size_in_bytes(b, element, Index::Value(shape.element_count))?;
        if self.is_aligned {
            let element_bytes = DataLayout::at(cx, op.op()).size_and_alignment(element);
            let element_bytes = element_bytes.and_then(|(size, alignment)| size.checked_next_multiple_of(alignment));
            let natural = element_bytes.and_then(u64::checked_next_power_of_two).unwrap_or(0).max(MIN_ALIGNMENT);
            let wanted = alignment_of(b, op.op()).unwrap_or(natural as i64);
            // `aligned_alloc` takes only a multiple of the alignment.
            let static_sizes = ty.shape(cx).unwrap_or_default().iter().filter(|&&size| size != DYNAMIC);
            let factor =
                static_sizes.fold(element_bytes.unwrap_or(1), |factor, &size| factor.wrapping_mul(size as u64));
            let alignment = b.index(wanted)?;
            if !factor.is_multiple_of(wanted as u64) {
                bytes = round_up(b, bytes, alignment)?;
            }
            let pointer = self.allocate(b, &[alignment, bytes], ty)?;
            return shape.replace(b, op.op(), pointer, pointer);
        }
        let is_scalar = ty.element_type(cx).is_signless_int_or_index(cx) || ty.element_type(cx).is_float(cx);
        let alignment = match alignment_of(b, op.op()) {
            Some(alignment) => Some(b.index(alignment)?),
            None if is_scalar => None,
            None => Some(size_in_bytes(b, element, Index::Constant(1))?),
        };
        let Some(alignment) = alignment else {
            let pointer = self.allocate(b, &[bytes], ty)?;
            return shape.replace(b, op.op(), pointer, pointer);
        };
        let padded = b.add(bytes, alignment)?;
        let (allocated, index) = (self.allocate(b, &[padded], ty)?, b.types.index);
        let address = b.value(llvm::PtrToIntOp::definition, index, &[allocated])?;
        let address = round_up(b, address, alignment)?;
        let aligned = b.value(llvm::IntToPtrOp::definition, allocated.ty(cx), &[address])?;
        shape.replace(b, op.op(), allocated, aligned)
    }

    pub(super) fn lower_dealloc(self, b: &mut Builder, op: memref::DeallocOp, operands: &Adaptor) -> PatternResult {
        let (pointer, plain) = (allocated_pointer(b, operands[0], op.memref(b.cx).ty(b.cx))?, b.pointer_type());
        let pointer = in_space_of(b, pointer, plain)?;
        b.call_runtime(if self.is_generic { "_mlir_memref_to_llvm_free" } else { "free" }, &[pointer], None)?;
        b.replace(op, &[])
    }
}

pub(super) fn lower_alloca(b: &mut Builder, op: memref::AllocaOp, operands: &Adaptor) -> PatternResult {
    let (cx, location, ty) = (b.cx, b.location, op.memref(b.cx).ty(b.cx));
    let (shape, element) = (Shape::of(b, ty, operands.group(op.dynamic_sizes(cx)))?, element_type(b, ty)?);
    let alignment = alignment_of(b, op.op());
    let mut alloca = llvm::AllocaOp::build(b, location, pointer_to(cx, ty)?, shape.element_count, element);
    if let Some(alignment) = alignment {
        alloca = alloca.alignment(alignment);
    }
    let pointer = alloca.finish()?.to_value(cx);
    shape.replace(b, op.op(), pointer, pointer)
}

/// Puts the body between saving and restoring the top of the stack.
pub(super) fn lower_alloca_scope(b: &mut Builder, op: memref::AllocaScopeOp) -> PatternResult {
    let (cx, location, body) = (b.cx, b.location, op.body_region(b.cx));
    let results =
        op.op().result_types(cx).map(|ty| Ok((b.convert(ty)?, location))).collect::<PatternResult<Vec<_>>>()?;
    let ends = body.entry_block(cx).zip(body.last_block(cx).and_then(|block| block.terminator(cx)));
    let Some((first, end)) = ends else { return b.mismatch("its body is empty") };
    let (before, mut after) = split_around(b, op.op())?;
    if !results.is_empty() {
        let join = b.create_block(BlockPosition::Before(after), results)?;
        b.at(InsertionPoint::End(join), |b| llvm::BrOp::create(b, location, &[], after))?;
        after = join;
    }
    let arguments: Vec<Value> = after.arguments(cx).collect();
    b.move_blocks(body, BlockPosition::Before(after))?;
    let top = b.at(InsertionPoint::End(before), |b| -> Result<Value> {
        let pointer = b.pointer_type();
        let top = b.value(llvm::StackSaveOp::definition, pointer, &[])?;
        llvm::BrOp::create(b, location, &[], first).map(|_| top)
    })?;
    b.at(InsertionPoint::Before(end), |b| -> PatternResult {
        let values =
            end.operands(cx).map(|value| b.rewriter()?.convert_value(value)).collect::<PatternResult<Vec<_>>>()?;
        llvm::StackRestoreOp::create(b, location, top)?;
        llvm::BrOp::create(b, location, &values, after)?;
        Ok(())
    })?;
    b.replace(end, &[])?;
    b.replace(op, &arguments)
}

/// Nested arrays with the shape of a memref.
fn storage_type(b: &mut Builder, ty: Type) -> PatternResult<Type> {
    let (cx, element) = (b.cx, element_type(b, ty)?);
    let mut sizes = ty.shape(cx).unwrap_or_default().iter().rev();
    Ok(sizes.try_fold(element, |inner, &size| ArrayType::get(cx, inner, size as u64).map(Type::from))?)
}

pub(super) fn lower_global(b: &mut Builder, op: memref::GlobalOp) -> PatternResult {
    let (cx, global) = (b.cx, op.op());
    let ty = global.attribute(cx, "type").and_then(|ty| ty.as_type(cx)).filter(|ty| ty.has_identity_layout(cx));
    let Some(ty) = ty else { return b.mismatch("only a global with the identity layout can be lowered") };
    let Some(space) = address_space(cx, ty) else { return b.mismatch("its memory space is not a number") };
    // The ops that take its address could not be lowered with it.
    if ty.shape(cx).unwrap_or_default().iter().rev().try_fold(1i64, |count, &size| count.checked_mul(size)).is_none() {
        return b.mismatch("the number of its elements does not fit in 64 bits");
    }
    if !global.parent_op(cx).is_some_and(|parent| parent.is_symbol_table(cx) && parent.is_isolated_from_above(cx)) {
        return b.mismatch("only a global that is directly in a module can be lowered");
    }
    let storage = storage_type(b, ty)?;
    let is_public = global.symbol_visibility(cx) == stratir_core::symbols::Visibility::Public;
    let mut state = b.state(llvm::GlobalOp::definition);
    state
        .add_attributes(
            global
                .named_properties(cx)
                .filter(|property| matches!(property.name.bytes(cx), b"sym_name" | b"constant" | b"alignment")),
        )
        .set_attribute(cx, "linkage", Linkage::make(cx, if is_public { Linkage::External } else { Linkage::Private }))
        .set_attribute(cx, "global_type", Attribute::from_type(cx, storage))
        .set_attribute(cx, "addr_space", Attribute::i32(cx, space as i32));
    let is_uninitialized = op.initial_value(cx) == Some(Attribute::unit(cx));
    if let Some(value) = op.initial_value(cx).filter(|_| !is_uninitialized) {
        state.set_attribute(cx, "value", value.as_splat(cx).filter(|_| ty.rank(cx) == Some(0)).unwrap_or(value));
    }
    let initializer = b.create_region()?;
    let lowered = b.create(state.add_region(initializer))?;
    if is_uninitialized {
        let block = b.create_block(BlockPosition::End(lowered.region(cx, 0)), [])?;
        b.at(InsertionPoint::End(block), |b| {
            let undefined = b.value(llvm::UndefOp::definition, storage, &[])?;
            b.ret(Some(undefined))
        })?;
    }
    b.replace_symbol(op, lowered)
}

pub(super) fn lower_get_global(b: &mut Builder, op: memref::GetGlobalOp) -> PatternResult {
    let (cx, location, ty) = (b.cx, b.location, op.op().result(b.cx, 0).ty(b.cx));
    let (shape, element, pointer) = (Shape::of(b, ty, &[])?, element_type(b, ty)?, pointer_to(cx, ty)?);
    // The size is not used, but MLIR computes it too, and tests match its output line by line.
    size_in_bytes(b, element, Index::Value(shape.element_count))?;
    let (storage, global) = (storage_type(b, ty)?, llvm::AddressOfOp::create(b, location, pointer, op.name(cx))?);
    let first = b.gep(storage, global.to_value(cx), &vec![Index::Constant(0); shape.sizes.len() + 1])?;
    let marker = b.index(NOT_ALLOCATED)?;
    let allocated = b.value(llvm::IntToPtrOp::definition, pointer, &[marker])?;
    shape.replace(b, op.op(), allocated, first)
}
