//! `memref-expand` and `expand-realloc`.

use stratir_core::define::{FoldResult, Matched, PatternResult, TypedOp};
use stratir_core::{Attribute, DYNAMIC, Ir, Op, Result, Type, TypeKind, Value};
use stratir_dialects::arith::{CmpIPredicate, MulIOp};
use stratir_dialects::internal::split;
use stratir_dialects::memref::{AllocOp, CopyOp, DeallocOp, DimOp, LoadOp, ReallocOp, ReshapeOp, SubViewOp};
use stratir_passes::rewrite::{PatternSet, apply_patterns_once};
use stratir_passes::{Changed, Options, Pass, PassInfo, PassRun};

use super::{View, fixed, known_or};
use crate::emit::{Emitter, emit, replace};

/// The `memref-expand` pass: turns each `memref.reshape` to a known rank into a `memref.reinterpret_cast`.
#[derive(Clone, Debug, Default)]
pub(super) struct MemRefExpand;

impl Pass for MemRefExpand {
    fn info(&self) -> PassInfo {
        PassInfo::new("memref-expand", "Turn reshapes to a known rank into casts").with_display_name("ExpandOpsPass")
    }

    fn run(&self, ir: &mut Ir, op: Op, _: &mut PassRun) -> Result<Changed> {
        Ok(apply_patterns_once(ir, op, PatternSet::new().add(reshape))?.into())
    }
}

fn reshape(ir: &mut Ir<'_>, op: ReshapeOp) -> PatternResult {
    let cx = ir.context();
    let ty = op.to_value(cx).ty(cx);
    let shape = ty.shape(cx).filter(|_| ty.memory_space(cx) == op.source(cx).ty(cx).memory_space(cx)).matched()?;
    replace(ir, *op, |e| {
        let (mut sizes, mut strides, mut stride) = (Vec::new(), Vec::new(), fixed(cx, 1));
        for (dim, &known) in shape.iter().enumerate().rev() {
            let size = if known == DYNAMIC {
                let index = e.index(dim as i64)?;
                let size = emit!(e, LoadOp(op.shape(cx), &[index]));
                e.index_cast(Type::index(cx), size)?
            } else {
                e.index(known)?
            };
            sizes.insert(0, known_or(cx, known, size));
            strides.insert(0, stride);
            stride = match stride {
                _ if dim == 0 => break,
                FoldResult::Attribute(stride) if known != DYNAMIC => {
                    fixed(cx, stride.as_i64(cx).unwrap_or_default().wrapping_mul(known))
                }
                _ => {
                    let stride = e.index_value(stride)?;
                    emit!(e, MulIOp(stride, size)).into()
                }
            };
        }
        View { base: op.source(cx), offset: fixed(cx, 0), sizes, strides }.cast_to(e, ty)
    })
}

/// The `expand-realloc` pass: allocates and copies if a `memref.realloc` grows its buffer, and else casts it.
#[derive(Clone, Debug)]
pub(super) struct ExpandRealloc {
    emit_deallocs: bool,
}

impl Default for ExpandRealloc {
    fn default() -> Self {
        Self { emit_deallocs: true }
    }
}

impl Pass for ExpandRealloc {
    fn info(&self) -> PassInfo {
        PassInfo::new("expand-realloc", "Turn reallocations into allocations and copies")
            .with_display_name("ExpandReallocPass")
    }

    fn options(&mut self, options: &mut Options) {
        options.add("emit-deallocs", "Free the old buffer after copying it", &mut self.emit_deallocs);
    }

    fn run(&self, ir: &mut Ir, op: Op, _: &mut PassRun) -> Result<Changed> {
        let frees = self.emit_deallocs;
        let pattern = move |ir: &mut Ir<'_>, op: ReallocOp| replace(ir, *op, |e| realloc(e, op, frees));
        Ok(apply_patterns_once(ir, op, PatternSet::new().add(pattern))?.into())
    }
}

fn realloc(e: &mut Emitter, op: ReallocOp, frees: bool) -> Result<Value> {
    let cx = e.cx;
    let (source, ty) = (op.source(cx), op.to_value(cx).ty(cx));
    let length = |ty: Type| ty.shape(cx).map_or(DYNAMIC, |shape| shape[0]);
    let old_size = match length(source.ty(cx)) {
        DYNAMIC => {
            let zero = e.index(0)?;
            emit!(e, DimOp(source, zero)).into()
        }
        size => fixed(cx, size),
    };
    let new_size = op.dynamic_result_size(cx).map_or_else(|| fixed(cx, length(ty)), FoldResult::Value);
    let (old, new) = (e.index_value(old_size)?, e.index_value(new_size)?);
    let grows = e.compare(CmpIPredicate::Ult, old, new)?;
    let grow = |e: &mut Emitter| {
        let alloc = AllocOp::create(e.ir, e.location, ty, op.dynamic_result_size(cx).as_slice(), &[])?;
        if let Some(alignment) = op.attribute(cx, "alignment") {
            e.ir.set_attribute(alloc.op(), "alignment", alignment)?;
        }
        let (buffer, (shape, sizes)) = (alloc.to_value(cx), split(cx, &[old_size]));
        let (element, layout) = (ty.element_type(cx), Some(Attribute::strided_layout(cx, 0, &[1])));
        let part =
            Type::get(cx, TypeKind::MemRef { shape: &shape, element, layout, memory_space: ty.memory_space(cx) })?;
        // A static slice that is larger than its buffer does not verify, even in a branch that never runs.
        if shape[0] == DYNAMIC || length(ty) == DYNAMIC || shape[0] <= length(ty) {
            let part = emit!(e, SubViewOp(part, buffer, &[], &sizes, &[], &[0], &shape, &[1]));
            CopyOp::create(e.ir, e.location, source, part)?;
        }
        if frees {
            DeallocOp::create(e.ir, e.location, source)?;
        }
        Ok(Some(buffer))
    };
    let view = View { base: source, offset: fixed(cx, 0), sizes: vec![new_size], strides: vec![fixed(cx, 1)] };
    Ok(e.if_else(grows, Some(ty), grow, |e| view.cast_to(e, ty).map(Some))?.unwrap_or(source))
}
