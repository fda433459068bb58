//! The `lower-affine` pass.

mod control;
pub(super) mod indices;
mod memory;

use stratir_core::define::{FoldResult, Folded, TypedOp};
use stratir_core::{Context, Diagnostic, InsertionPoint, Ir, Mapping, Op, Result, Severity, Value};
use stratir_passes::{Changed, Pass, PassInfo, PassRun};

use super::{DIALECT, MapOp, MaxOp, YieldOp};
use crate::scf;

/// Rewrites the ops of `affine` as those of `arith`, `scf`, `memref` and `vector`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LowerAffine;

impl Pass for LowerAffine {
    fn info(&self) -> PassInfo {
        PassInfo::new("lower-affine", "Rewrite affine ops as arith, scf, memref and vector ops")
            .with_display_name("LowerAffinePass")
    }

    fn run(&self, ir: &mut Ir, root: Op, _: &mut PassRun) -> Result<Changed> {
        let cx = ir.context();
        let children = |op: Op| op.regions(cx).flat_map(|region| region.ops(cx)).rev();
        // Old ops stay until the end, so that the fold of a later one can still compose their maps with its own.
        let (mut pending, mut lowered): (Vec<_>, Vec<_>) = (children(root).collect(), Vec::new());
        while let Some(op) = pending.pop() {
            let results = ir.at(InsertionPoint::Before(op), |ir| {
                let folded = if is_final(cx, op) { None } else { fold(ir, op)? };
                if folded.is_some() {
                    return Ok(folded);
                }
                pending.extend(children(op));
                if !op.def(cx).is_some_and(|def| def.dialect() == &DIALECT) || is_left_undefined(cx, op) {
                    return Ok(None);
                }
                lower(ir, op).map(Some)
            })?;
            lowered.extend(results.map(|results| (op, results)));
        }
        replace_all(ir, &lowered)?;
        Ok(Changed::Yes)
    }
}

/// Whether `op` is of a dialect that this pass makes. As in MLIR, all other ops are folded on the way.
fn is_final(cx: &Context, op: Op) -> bool {
    matches!(op.name(cx).dialect_name(cx), "arith" | "memref" | "scf" | "vector")
}

/// Whether `op` computes an index that has no value, and so stays as it is. If so, this warns about it.
fn is_left_undefined(cx: &Context, op: Op) -> bool {
    let Some(map) = op.cast::<MapOp>(cx).map(|op| op.map(cx)) else { return false };
    let mut parts = map.results(cx).iter().flat_map(|result| result.subexprs(cx));
    let Some(message) = parts.find_map(|part| indices::divisor_fault(cx, part)) else { return false };
    cx.emit(&Diagnostic::new(Severity::Warning, message).at(cx, op.location(cx)));
    true
}

/// Folds `op` as far as it goes, and gives the values that stand for its results if it folds away.
fn fold(ir: &mut Ir<'_>, op: Op) -> Result<Option<Vec<Value>>> {
    // Bounds and conditions settle within a few rounds, unless their operands depend on themselves.
    const MAX_ROUNDS: usize = 16;
    if op.as_constant(ir).is_some() {
        return Ok(None);
    }
    for _ in 0..MAX_ROUNDS {
        match ir.fold(op)? {
            Some(Folded::InPlace) => {}
            Some(folded) => return materialize(ir, op, folded.results()),
            None => break,
        }
    }
    Ok(None)
}

/// The values for what `op` has folded to, unless one needs a constant that `arith` does not have.
fn materialize(ir: &mut Ir<'_>, op: Op, results: &[FoldResult]) -> Result<Option<Vec<Value>>> {
    let cx = ir.context();
    let (mut values, mut constants) = (Vec::new(), Vec::new());
    for (&result, ty) in results.iter().zip(op.result_types(cx)) {
        match result {
            FoldResult::Value(value) => values.push(value),
            FoldResult::Attribute(value) => {
                let made =
                    op.def(cx).and_then(|def| def.dialect().materialize_constant(ir, value, ty, op.location(cx)));
                constants.extend(made);
                values.extend(made.filter(|&made| is_final(cx, made)).map(|made| made.to_value(cx)));
            }
        }
    }
    if values.len() == results.len() && values.iter().all(|value| value.defining_op(cx) != Some(op)) {
        return Ok(Some(values));
    }
    ir.erase_ops(&constants).map(|()| None)
}

/// Builds what takes the place of `op`, and gives the values that stand for its results.
fn lower(ir: &mut Ir<'_>, op: Op) -> Result<Vec<Value>> {
    let cx = ir.context();
    let location = op.location(cx);
    if let Some(op) = op.cast::<MapOp>(cx) {
        let is_max = op.cast::<MaxOp>(cx).is_some();
        Ok(vec![indices::extremum(ir, location, &op.bound_map(cx), .., is_max)?])
    } else if let Some(op) = op.cast(cx) {
        control::for_loop(ir, op)
    } else if let Some(op) = op.cast(cx) {
        control::conditional(ir, op)
    } else if let Some(op) = op.cast(cx) {
        control::parallel(ir, op)
    } else if let Some(op) = op.cast::<YieldOp>(cx) {
        // A parallel loop has been given its `scf.reduce` already.
        if op.op().next(cx).is_none() {
            scf::YieldOp::create(ir, location, &op.operands(cx).to_vec())?;
        }
        Ok(Vec::new())
    } else if let Some(op) = op.cast(cx) {
        indices::delinearize(ir, op)
    } else if let Some(op) = op.cast(cx) {
        Ok(vec![indices::linearize(ir, op)?])
    } else {
        Ok(memory::access(ir, op)?.results(cx).to_vec())
    }
}

/// Replaces each op with its values, which may be results of others among them.
fn replace_all(ir: &mut Ir<'_>, lowered: &[(Op, Vec<Value>)]) -> Result<()> {
    let cx = ir.context();
    let mut replaced = Mapping::new();
    for (op, values) in lowered {
        for (old, mut new) in op.results(cx).zip(values.iter().copied()) {
            while let Some(next) = replaced.value(new) {
                new = next;
            }
            if new == old {
                return Err(op.op_error(cx, "cannot be lowered, because its result is defined as itself"));
            }
            ir.replace_all_uses_with(old, new)?;
            replaced.map_value(old, new);
        }
    }
    lowered.iter().try_for_each(|&(op, _)| ir.erase_op(op))
}
