//! Checks of allocations, addresses and atomic accesses.

use super::prelude::*;
use crate::llvm::AtomicOrdering::*;
use crate::llvm::types::layout::DataLayout;

pub(crate) fn alloca(cx: &Context, op: AllocaOp) -> Result<()> {
    let is_valid = op.elem_type(cx).cast::<TargetExtType>(cx).is_none_or(|ty| ty.supports_memory(cx));
    ensure_op!(cx, op, is_valid, "this target extension type cannot be used in alloca");
    Ok(())
}

pub(crate) fn gep(cx: &Context, op: GEPOp) -> Result<()> {
    let indices = op.raw_constant_indices(cx);
    let is_complete = indices.iter().filter(|&&index| index == DYNAMIC_INDEX).count() == op.dynamic_indices(cx).len();
    ensure_op!(cx, op, is_complete, "expected as many dynamic indices as specified in 'rawConstantIndices'");
    ensure_op!(
        cx,
        op,
        op.no_wrap_flags(cx) != GEPNoWrapFlags::INBOUNDS_FLAG,
        "'inbounds_flag' cannot be used directly."
    );
    let mut ty = op.elem_type(cx);
    for (position, &index) in indices.iter().enumerate().skip(1) {
        ty = if let Some(record) = ty.cast::<StructType>(cx) {
            ensure_op!(cx, op, index != DYNAMIC_INDEX, "expected index {position} indexing a struct to be constant");
            let field = record.field(cx, index.into());
            field.ok_or_else(|| op.op_error(cx, format!("index {position} indexing a struct is out of bounds")))?
        } else if let Some(array) = ty.cast::<ArrayType>(cx) {
            array.element(cx)
        } else {
            ensure_op!(cx, op, ty.is_vector(cx), "type {} cannot be indexed (index #{position})", ty);
            ty.element_type(cx)
        };
    }
    Ok(())
}

/// Whether `ty` is a scalar of a whole power of two of bytes.
fn is_atomic(cx: &Context, op: Op, ty: Type) -> bool {
    (ty.is_integer(cx) || types::is_pointer(cx, ty) || types::is_float(cx, ty))
        && DataLayout::at(cx, op).bits(ty).is_some_and(|bits| bits >= 8 && bits.is_power_of_two())
}

fn access(cx: &Context, op: MemoryAccessOp, ty: Type, ordering: AtomicOrdering, refused: AtomicOrdering) -> Result<()> {
    if ordering == NotAtomic {
        ensure_op!(cx, op, op.syncscope(cx).is_none(), "expected syncscope to be null for non-atomic access");
        return Ok(());
    }
    ensure_op!(cx, op, is_atomic(cx, op.op(), ty), "unsupported type {} for atomic access", ty);
    ensure_op!(cx, op, ordering != refused && ordering != AcqRel, "unsupported ordering '{}'", ordering.keyword());
    ensure_op!(cx, op, op.alignment(cx).is_some(), "expected alignment for atomic access");
    Ok(())
}

pub(crate) fn load(cx: &Context, op: LoadOp) -> Result<()> {
    super::values::dereferenceable(cx, op.op())?;
    access(cx, *op, op.res(cx).ty(cx), op.ordering(cx), Release)
}

pub(crate) fn store(cx: &Context, op: StoreOp) -> Result<()> {
    access(cx, *op, op.value(cx).ty(cx), op.ordering(cx), Acquire)
}

pub(crate) fn update(cx: &Context, op: AtomicRMWOp) -> Result<()> {
    use AtomicBinOp::*;
    let ty = op.val(cx).ty(cx);
    let (is_valid, fault) = match op.bin_op(cx) {
        Fadd | Fsub | Fmin | Fmax | Fminimum | Fmaximum => match types::vector_element(cx, ty) {
            Some(element) => (types::is_float(cx, element), "expected LLVM IR floating point type for vector element"),
            None => (types::is_float(cx, ty), "expected LLVM IR floating point type"),
        },
        Xchg => (is_atomic(cx, op.op(), ty), "unexpected LLVM IR type for 'xchg' bin_op"),
        _ => (ty.is_integer(cx) && matches!(ty.bit_width(cx), Some(8 | 16 | 32 | 64)), "expected LLVM IR integer type"),
    };
    ensure_op!(cx, op, is_valid, "{fault}");
    ensure_op!(cx, op, op.ordering(cx).bits() >= Monotonic.bits(), "expected at least 'monotonic' ordering");
    Ok(())
}

pub(crate) fn exchange(cx: &Context, op: AtomicCmpXchgOp) -> Result<()> {
    ensure_op!(cx, op, is_atomic(cx, op.op(), op.val(cx).ty(cx)), "unexpected LLVM IR type");
    let (success, failure) = (op.success_ordering(cx), op.failure_ordering(cx));
    ensure_op!(cx, op, success.bits().min(failure.bits()) >= Monotonic.bits(), "ordering must be at least 'monotonic'");
    ensure_op!(cx, op, !matches!(failure, Release | AcqRel), "failure ordering cannot be 'release' or 'acq_rel'");
    Ok(())
}

pub(crate) fn fence(cx: &Context, op: FenceOp) -> Result<()> {
    let is_valid = op.ordering(cx).bits() > Monotonic.bits();
    ensure_op!(cx, op, is_valid, "can be given only acquire, release, acq_rel, and seq_cst orderings");
    Ok(())
}
