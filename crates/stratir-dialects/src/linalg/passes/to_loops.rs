//! The `convert-linalg-to-loops` pass.

use stratir_core::define::{Matched, PatternError, PatternResult, TypedOp, require};
use stratir_core::{AffineExpr, AffineMap, BlockPosition, InsertionPoint, Ir, Location, Mapping, Op, Result, Value};
use stratir_passes::rewrite::{GreedyDriver, PatternSet};
use stratir_passes::{Changed, Pass, PassInfo, PassRun};

use crate::affine::{self, BoundMap};
use crate::common::destination::works_on_buffers;
use crate::common::mixed::static_index;
use crate::linalg::structured::loop_sources;
use crate::linalg::{IndexOp, StructuredOp};
use crate::{arith, memref, scf, tensor};

/// Turns every structured op on buffers into `scf.for` loops around loads, its body, and stores.
///
/// Ops on tensors stay as they are.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ConvertLinalgToLoops;

impl Pass for ConvertLinalgToLoops {
    fn info(&self) -> PassInfo {
        PassInfo::new("convert-linalg-to-loops", "Lower structured ops on buffers to scf.for loops")
            .with_display_name("ConvertLinalgToLoopsPass")
    }

    fn run(&self, ir: &mut Ir, root: Op, _: &mut PassRun) -> Result<Changed> {
        let mut patterns = PatternSet::new();
        patterns.add(lower);
        // These tidy the loop bounds and the subscripts.
        patterns.add(canonicalize::<memref::DimOp>).add(canonicalize::<affine::ApplyOp>);
        patterns.add(tensor::dim_of_cast).add(tensor::dim_of_destination_style).add(tensor::dim_of_reshape);
        GreedyDriver::new().run(ir, root, &patterns)?;
        Ok(Changed::Yes)
    }
}

fn canonicalize<T: TypedOp>(ir: &mut Ir<'_>, op: T) -> PatternResult {
    let mut outcomes = op.op().def(ir).matched()?.patterns().iter().map(|pattern| pattern(ir, op.op()));
    outcomes.find(|outcome| !matches!(outcome, Err(PatternError::NoMatch))).matched()?
}

fn lower(ir: &mut Ir<'_>, op: StructuredOp) -> PatternResult {
    let (cx, location) = (ir.context(), op.location(ir));
    require(works_on_buffers(cx, op.op()) && op.init_operands(cx).types().all(|ty| ty.is_ranked_memref(cx)))?;
    let (maps, body) = (op.maps(cx), op.body(cx).matched()?);
    let sources = loop_sources(cx, &maps).matched()?;
    let indices = enter_loops(ir, op, &sources)?;

    let mut mapping = Mapping::new();
    for ((operand, argument), &map) in op.operands(cx).zip(body.arguments(cx)).zip(&maps) {
        if !operand.ty(cx).is_ranked_memref(cx) {
            mapping.map_value(argument, operand);
        } else if argument.is_used(cx) {
            let subscripts = subscripts(ir, location, map, &indices)?;
            mapping.map_value(argument, memref::LoadOp::create(ir, location, operand, &subscripts)?.to_value(cx));
        }
    }
    let inits = op.init_operands(cx);
    let targets = maps[inits.indices()].iter().map(|&map| subscripts(ir, location, map, &indices));
    let targets = targets.collect::<Result<Vec<_>>>()?;
    for inner in body.ops_without_terminator(cx) {
        match inner.cast::<IndexOp>(cx) {
            Some(index) => mapping.map_value(index.result(cx), indices[index.dim(cx) as usize]),
            None => _ = ir.clone_op(inner, &mut mapping)?,
        }
    }
    let elements = body.last_op(cx).into_iter().flat_map(|end| end.operands(cx));
    for ((element, init), subscripts) in elements.zip(inits).zip(targets) {
        memref::StoreOp::create(ir, location, mapping.value_or_same(element), init, &subscripts)?;
    }
    Ok(ir.erase_op(op.op())?)
}

/// Makes the loops, leaves the insertion point in the innermost, and gives their induction variables.
fn enter_loops(ir: &mut Ir<'_>, op: StructuredOp, sources: &[(usize, usize)]) -> Result<Vec<Value>> {
    let (cx, location) = (ir.context(), op.location(ir));
    // The sizes are read operand by operand, and not loop by loop.
    let mut order: Vec<usize> = (0..sources.len()).collect();
    order.sort_by_key(|&position| sources[position]);
    let mut sizes = vec![static_index(cx, 0); sources.len()];
    for position in order {
        let (buffer, dimension) = (op.operand(cx, sources[position].0), sources[position].1);
        sizes[position] = memref::mixed_size(ir, location, buffer, dimension)?;
    }
    let mut ranges = Vec::new();
    for size in sizes {
        let start = arith::constant_index(ir, location, 0)?;
        let end = arith::value_or_constant(ir, location, size)?;
        ranges.push((start, end, arith::constant_index(ir, location, 1)?));
    }
    let enter = |(start, end, step): (Value, Value, Value)| {
        let region = scf::ForOp::create(ir, location, &[], start, end, step, &[])?.region(cx);
        let body = ir.create_block(BlockPosition::End(region), [(start.ty(cx), location)])?;
        let end = ir.at(InsertionPoint::End(body), |ir| scf::YieldOp::create(ir, location, &[]))?;
        ir.set_insertion_point(InsertionPoint::Before(end.op()));
        Ok(body.argument(cx, 0))
    };
    ranges.into_iter().map(enter).collect()
}

/// Applies an indexing map to the induction variables.
fn subscripts(ir: &mut Ir<'_>, location: Location, map: AffineMap, indices: &[Value]) -> Result<Vec<Value>> {
    let cx = ir.context();
    let subscript = |&expr: &AffineExpr| {
        if let Some(position) = expr.as_dim(cx) {
            return Ok(indices[position]);
        }
        let bound = BoundMap::new(map.with_results(cx, &[expr])?, indices.iter().copied()).canonicalized(cx)?;
        Ok(affine::ApplyOp::create(ir, location, &bound.operands, bound.map)?.to_value(cx))
    };
    map.results(cx).iter().map(subscript).collect()
}
