//! The parts of the ops that the table does not name: bodies, terminators and the roles of block arguments.

use stratir_core::define::FoldResult;
use stratir_core::{Block, BlockPosition, Context, InsertionPoint, Ir, Location, Op, Operands, Region, Result, Value};

use super::{ForOp, ForallOp, InParallelOp, ParallelOp};
use crate::common::mixed;

/// How many operands of an `scf.for` come before the initial values.
pub(super) const FOR_CONTROL_OPERANDS: usize = 3;

/// The attributes of an `scf.forall` that hold its static bounds, in the order of its operand groups.
pub(super) const BOUND_NAMES: [&str; 3] = ["staticLowerBound", "staticUpperBound", "staticStep"];

/// The block of a region that the table requires to have one.
pub(super) fn body(cx: &Context, region: Region) -> Block {
    region.entry_block(cx).expect("the region constraint has been verified")
}

/// The last op of such a block, in an op that has been verified with all it holds.
pub(super) fn terminator(cx: &Context, region: Region) -> Op {
    body(cx, region).last_op(cx).expect("a verified block has a terminator")
}

/// The operands of [`terminator`].
pub(super) fn yielded(cx: &Context, region: Region) -> Operands<'_> {
    terminator(cx, region).operands(cx)
}

/// Moves the ops of a single-block region to `point`, with `arguments` in place of its own, and gives what it yielded.
pub(super) fn inline_body(
    ir: &mut Ir,
    region: Region,
    point: InsertionPoint,
    arguments: &[Value],
) -> Result<Vec<Value>> {
    let cx = ir.context();
    let last = terminator(cx, region);
    ir.inline_block(body(cx, region), point, arguments)?;
    let values = last.operands(cx).to_vec();
    ir.erase_op(last)?;
    Ok(values)
}

/// Replaces the terminator of a parallel loop by the ops that combine each of its operands into `accumulated`.
pub(super) fn inline_reductions(ir: &mut Ir, reduce: Op, accumulated: &mut [Value]) -> Result<()> {
    let cx = ir.context();
    for ((accumulated, region), value) in accumulated.iter_mut().zip(reduce.regions(cx)).zip(reduce.operands(cx)) {
        *accumulated = inline_body(ir, region, InsertionPoint::Before(reduce), &[*accumulated, value])?[0];
    }
    ir.erase_op(reduce)
}

/// Ends the body of an `scf.forall` with an empty `scf.forall.in_parallel`, unless it has a terminator.
pub(super) fn ensure_in_parallel(ir: &mut Ir, region: Region, location: Location) -> Result<()> {
    let cx = ir.context();
    let block = match region.last_block(cx) {
        Some(block) => block,
        None => ir.create_block(BlockPosition::End(region), [])?,
    };
    if !block.last_op(cx).is_some_and(|last| last.is_terminator(cx)) {
        let in_parallel = ir.at(InsertionPoint::End(block), |ir| InParallelOp::create(ir, location))?;
        ir.create_block(BlockPosition::End(in_parallel.region(cx)), [])?;
    }
    Ok(())
}

/// The shared tensor that an op in an `scf.forall.in_parallel` writes to. `None` if the op does not belong there.
pub(super) fn parallel_destination(cx: &Context, op: Op) -> Option<Value> {
    op.operands(cx).get(1).filter(|_| op.name(cx).as_str(cx) == "tensor.parallel_insert_slice")
}

impl ForOp {
    /// The block that is repeated.
    pub fn body(self, cx: &Context) -> Block {
        body(cx, self.region(cx))
    }

    /// The block argument that counts.
    pub fn induction_variable(self, cx: &Context) -> Value {
        self.body(cx).argument(cx, 0)
    }
}

impl ForallOp {
    /// The block that is repeated. Its arguments are the induction variables, then the shared tensors.
    pub fn body(self, cx: &Context) -> Block {
        body(cx, self.region(cx))
    }

    /// The number of induction variables.
    pub fn rank(self, cx: &Context) -> usize {
        self.static_lower_bound(cx).len()
    }

    /// The lower bounds, the upper bounds and the steps.
    pub(super) fn bounds(self, cx: &Context) -> [Vec<FoldResult>; 3] {
        let as_index = |bound: FoldResult| match bound {
            FoldResult::Attribute(_) => bound.as_constant_i64(cx).map_or(bound, |bound| mixed::static_index(cx, bound)),
            FoldResult::Value(_) => bound,
        };
        let join = |integers, values| mixed::join(cx, integers, values).into_iter().map(as_index).collect();
        [
            join(self.static_lower_bound(cx), self.dynamic_lower_bound(cx)),
            join(self.static_upper_bound(cx), self.dynamic_upper_bound(cx)),
            join(self.static_step(cx), self.dynamic_step(cx)),
        ]
    }
}

impl ParallelOp {
    /// The block that is repeated. Its arguments are the induction variables.
    pub fn body(self, cx: &Context) -> Block {
        body(cx, self.region(cx))
    }

    /// The lower bounds, the upper bounds and the steps.
    pub(super) fn bounds(self, cx: &Context) -> [Operands<'_>; 3] {
        [self.lower_bound(cx), self.upper_bound(cx), self.step(cx)]
    }
}
