//! Checks of the ops on buffers.

use stratir_core::define::{AttrConstraint, TypedOp};
use stratir_core::{Context, Op, Result, Type, ensure_op};

use crate::common::shapes::{are_shapes_compatible, verify_dynamic_sizes};
use crate::gpu::interfaces::Buffers;
use crate::gpu::{AddressSpace, AllocOp, DynamicSharedMemoryOp, MemcpyOp};

fn address_space(cx: &Context, ty: Type) -> Option<AddressSpace> {
    AddressSpace::get(cx, ty.memory_space(cx)?)
}

/// Checks the buffers that a function or a launch declares. A numbered address space is not checked.
pub(super) fn buffers(cx: &Context, op: Op, buffers: &Buffers) -> Result<()> {
    let lists = [
        (&buffers.workgroup, AddressSpace::Workgroup, "workgroup"),
        (&buffers.private, AddressSpace::Private, "private"),
    ];
    for (list, wanted, name) in lists {
        for ty in list.iter().map(|buffer| buffer.ty(cx)) {
            ensure_op!(cx, op, ty.is_ranked_memref(cx), "expected memref type in attribution");
            let is_in_place = address_space(cx, ty).is_none_or(|space| space == wanted);
            ensure_op!(cx, op, is_in_place, "expected memory space {name} in attribution");
        }
    }
    Ok(())
}

pub(in crate::gpu) fn alloc(cx: &Context, op: AllocOp) -> Result<()> {
    let ty = op.memref(cx).ty(cx);
    verify_dynamic_sizes(cx, op.op(), ty, op.dynamic_sizes(cx).len())?;
    let symbols = ty.layout(cx).and_then(|_| ty.layout_map(cx)).map_or(0, |map| map.symbol_count(cx));
    let has_symbols = op.symbol_operands(cx).len() == symbols;
    ensure_op!(cx, op, has_symbols, "symbol operand count does not equal memref symbol count");
    Ok(())
}

pub(in crate::gpu) fn copy(cx: &Context, op: MemcpyOp) -> Result<()> {
    let (from, to) = (op.src(cx).ty(cx), op.dst(cx).ty(cx));
    ensure_op!(cx, op, from.element_type(cx) == to.element_type(cx), "arguments have incompatible element type");
    let fits = are_shapes_compatible(from.shape(cx).unwrap_or_default(), to.shape(cx).unwrap_or_default());
    ensure_op!(cx, op, fits, "arguments have incompatible shape");
    Ok(())
}

pub(in crate::gpu) fn dynamic_shared_memory(cx: &Context, op: DynamicSharedMemoryOp) -> Result<()> {
    let (ty, has_table) = (op.to_value(cx).ty(cx), op.ancestors(cx).any(|outer| outer.is_symbol_table(cx)));
    ensure_op!(cx, op, has_table, "must be inside an op with symbol table");
    let is_shared = address_space(cx, ty) == Some(AddressSpace::Workgroup);
    ensure_op!(cx, op, is_shared, "address space must be address_space<workgroup>");
    let is_dynamic = !ty.has_static_shape(cx);
    ensure_op!(cx, op, is_dynamic, "result memref type must be memref<?xi8, #gpu.address_space<workgroup>>");
    Ok(())
}
