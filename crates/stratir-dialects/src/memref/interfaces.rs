//! How `memref` ops implement interfaces.

use stratir_core::define::{FoldResult, TypedOp};
use stratir_core::interfaces::*;
use stratir_core::symbols::SymbolTables;
use stratir_core::{Attribute, Context, DYNAMIC, Ir, Region, Result, Type, Value, bail_op, ensure_op};

use super::*;
use crate::arith;
use crate::common::mixed::join;
use crate::common::reify::ReifyResultShapes;
use crate::common::shapes::shape;
use crate::common::slices::offset_size_and_stride;

/// The buffer that `view` is a view of, if a `memref` op makes it so.
#[cfg_attr(not(feature = "bufferization"), allow(dead_code))]
pub(crate) fn view_source(cx: &Context, view: Value) -> Option<Value> {
    let op = view.defining_op(cx).filter(|_| view.index(cx) == 0)?;
    let is_view = op.is::<CastLikeOp>(cx)
        || op.is::<SubViewOp>(cx)
        || op.is::<ReinterpretCastOp>(cx)
        || op.is::<ViewOp>(cx)
        || op.is::<ReshapeOp>(cx)
        || op.is::<ExpandShapeOp>(cx)
        || op.is::<CollapseShapeOp>(cx)
        || op.is::<TransposeOp>(cx)
        || op.is::<AssumeAlignmentOp>(cx)
        || op.is::<ExtractStridedMetadataOp>(cx);
    is_view.then(|| op.operand(cx, 0))
}

impl Symbol for GlobalOp {}

impl SymbolUser for GetGlobalOp {
    fn verify_symbol_uses(&self, cx: &Context, tables: &mut SymbolTables) -> Result<()> {
        let (name, ty) = (self.name(cx).text(cx), self.to_value(cx).ty(cx));
        let symbol = tables.lookup_nearest(cx, self.op(), Attribute::flat_symbol_ref(cx, self.name(cx)));
        let Some(global) = symbol.and_then(|symbol| symbol.cast::<GlobalOp>(cx)) else {
            bail_op!(cx, self, "'{name}' does not reference a valid global memref");
        };
        // A global without a type is reported by its own verifier.
        let declared = global.attribute(cx, "type").and_then(|ty| ty.as_type(cx)).unwrap_or(ty);
        ensure_op!(
            cx,
            self,
            ty == declared,
            "result type {} does not match type {} of the global memref @{name}",
            ty,
            declared
        );
        Ok(())
    }
}

impl Cast for CastOp {
    fn are_cast_compatible(&self, cx: &Context, inputs: &[Type], outputs: &[Type]) -> bool {
        matches!((inputs, outputs), (&[from], &[to]) if are_cast_compatible(cx, from, to))
    }
}

impl Cast for MemorySpaceCastOp {
    fn are_cast_compatible(&self, cx: &Context, inputs: &[Type], outputs: &[Type]) -> bool {
        let all_but_space = |ty: Type| (ty.shape(cx), ty.element_type(cx), ty.layout(cx));
        matches!((inputs, outputs), (&[from], &[to]) if all_but_space(from) == all_but_space(to))
    }
}

impl RegionBranch for AllocaScopeOp {
    fn entry_successors(&self, cx: &Context, _: &[Option<Attribute>]) -> Vec<RegionSuccessor> {
        vec![RegionSuccessor::Region(self.body_region(cx))]
    }

    fn region_successors(&self, _: &Context, _: Region) -> Vec<RegionSuccessor> {
        vec![RegionSuccessor::Parent]
    }

    fn successor_inputs(&self, cx: &Context, successor: RegionSuccessor) -> Vec<Value> {
        if successor == RegionSuccessor::Parent { self.results(cx).collect() } else { Vec::new() }
    }
}

impl RegionTerminator for AllocaScopeReturnOp {}

impl RegionTerminator for AtomicYieldOp {}

offset_size_and_stride!(SubViewOp, |op, cx| [shape(cx, op.source(cx)).len(); 3]);
offset_size_and_stride!(ReinterpretCastOp, |op, cx| {
    let rank = shape(cx, op.to_value(cx)).len();
    [1, rank, rank]
});

impl ReifyResultShapes for ExpandShapeOp {
    fn reify_result_shape(&self, ir: &mut Ir<'_>, _: usize) -> Result<Vec<FoldResult>> {
        let cx = ir.context();
        let sizes = self.mixed_output_shape(cx).into_iter().zip(shape(cx, self.to_value(cx)));
        let dynamic = sizes.filter(|(_, written)| **written == DYNAMIC);
        let value = |(size, _)| arith::value_or_constant(ir, self.location(cx), size);
        let values: Vec<Value> = dynamic.map(value).collect::<Result<_>>()?;
        Ok(join(cx, shape(cx, self.to_value(cx)), values))
    }
}

impl ReifyResultShapes for AssumeAlignmentOp {
    fn reify_result_shape(&self, ir: &mut Ir<'_>, _: usize) -> Result<Vec<FoldResult>> {
        mixed_sizes(ir, self.location(ir), self.memref(ir))
    }
}
