//! The `convert-scf-to-cf` pass.

use stratir_core::define::TypedOp;
use stratir_core::{
    ApInt, Attribute, AttributeKind, Block, BlockPosition, Context, Diagnostic, InsertionPoint, Ir, Location, Op,
    Region, Result, Severity, Type, Value,
};
use stratir_passes::{Changed, Options, Pass, PassInfo, PassRun};

use super::canonicalize::fold_negated_condition;
use super::structure::{body, inline_reductions, terminator};
use super::*;
use crate::arith::{self, AddIOp, CmpIOp, CmpIPredicate, IndexCastOp};
use crate::cf::{self, BranchOp, CondBranchOp, SwitchOp};
use crate::common::splitting::can_split_at;

/// Replaces loops and conditionals by blocks and branches.
#[derive(Clone, Debug)]
pub struct ConvertScfToCf {
    allow_pattern_rollback: bool,
}

impl Default for ConvertScfToCf {
    fn default() -> Self {
        Self { allow_pattern_rollback: true }
    }
}

impl Pass for ConvertScfToCf {
    fn info(&self) -> PassInfo {
        PassInfo::new("convert-scf-to-cf", "Replace structured control flow by blocks and branches")
            .with_display_name("SCFToControlFlowPass")
    }

    fn options(&mut self, options: &mut Options) {
        let help = "Accepted for compatibility: the pass never has to undo a change";
        options.add("allow-pattern-rollback", help, &mut self.allow_pattern_rollback);
    }

    fn run(&self, ir: &mut Ir, root: Op, _: &mut PassRun) -> Result<Changed> {
        let cx = ir.context();
        // Last ops first, so that a split moves only the ops up to the previous split. Outer ops first, so that each
        // block moves once.
        let mut structured = Vec::new();
        root.walk(cx).pre_order().reverse().ops(|op| {
            if op != root && op.region_count(cx) != 0 && op.name(cx).dialect_name(cx) == "scf" && !op.is_terminator(cx)
            {
                structured.push(op);
            }
        });
        if let Some(op) = structured.iter().rfind(|op| op.is::<ForallOp>(cx) && op.result_count(cx) != 0) {
            return Err(op.error(cx, "failed to legalize operation 'scf.forall' that was explicitly marked illegal"));
        }
        structured.iter().try_for_each(|&op| lower(ir, op))?;
        Ok((!structured.is_empty()).into())
    }
}

fn lower(ir: &mut Ir, op: Op) -> Result<()> {
    let cx = ir.context();
    let name = |op: Op| op.name(cx).as_str(cx);
    if let Some(parent) = op.parent_op(cx).filter(|_| !can_split_at(cx, op)) {
        let message = format!("'{}' is not lowered, because '{}' holds only one block", name(op), name(parent));
        cx.emit(&Diagnostic::new(Severity::Warning, message).at(cx, op.location(cx)));
        return Ok(());
    }
    ir.set_insertion_point(InsertionPoint::Before(op));
    if let Some(op) = op.cast(cx) {
        lower_for(ir, op)
    } else if let Some(op) = op.cast(cx) {
        lower_if(ir, op)
    } else if let Some(op) = op.cast(cx) {
        lower_while(ir, op)
    } else if let Some(op) = op.cast(cx) {
        lower_switch(ir, op)
    } else if let Some(op) = op.cast(cx) {
        lower_parallel(ir, op)
    } else if let Some(op) = op.cast(cx) {
        lower_forall(ir, op)
    } else if let Some(op) = op.cast(cx) {
        inline_execute_region(ir, op)
    } else {
        Ok(())
    }
}

/// Moves what follows `op` to a new block. New ops then go between `op` and the end of its block.
fn split_after(ir: &mut Ir, op: Op) -> Result<Block> {
    let rest = ir.split_block(InsertionPoint::After(op))?;
    ir.set_insertion_point(op.parent_block(ir).map(InsertionPoint::End));
    Ok(rest)
}

/// Gives `block` an argument for each result of `op`, and puts them in its place.
fn replace_by_arguments(ir: &mut Ir, op: Op, block: Block) -> Result<()> {
    let cx = ir.context();
    for result in op.results(cx) {
        let argument = ir.add_argument(block, result.ty(cx), op.location(cx))?;
        ir.replace_all_uses_with(result, argument)?;
    }
    ir.erase_op(op)
}

/// Moves the blocks of `region` in front of `exit`, and makes each `scf.yield` a branch to it. The branches are at
/// `location`, or else where the yields were. Gives the entry block, which is `exit` for an empty region.
fn inline_region(ir: &mut Ir, region: Region, exit: Block, location: Option<Location>) -> Result<Block> {
    let cx = ir.context();
    for last in region.blocks(cx).filter_map(|block| block.last_op(cx)).filter(|last| last.is::<YieldOp>(cx)) {
        let location = location.unwrap_or_else(|| last.location(cx));
        ir.at(InsertionPoint::Before(last), |ir| BranchOp::create(ir, location, &last.operands(cx).to_vec(), exit))?;
        ir.erase_op(last)?;
    }
    let entry = region.entry_block(cx).unwrap_or(exit);
    ir.move_blocks(region, BlockPosition::Before(exit))?;
    Ok(entry)
}

/// Attributes of the `llvm` dialect, such as loop annotations, belong on the branch that closes a loop.
fn copy_annotations(ir: &mut Ir, from: Op, back_edge: Op) -> Result<()> {
    let cx = ir.context();
    for entry in from.discardable_attributes(cx).iter().filter(|entry| is_llvm(cx, entry.value)) {
        ir.set_attribute(back_edge, entry.name.bytes(cx), entry.value)?;
    }
    Ok(())
}

fn is_llvm(cx: &Context, attribute: Attribute) -> bool {
    matches!(attribute.kind(cx), AttributeKind::Dialect { def, .. } if def.dialect().name() == "llvm")
}

fn lower_for(ir: &mut Ir, op: ForOp) -> Result<()> {
    let (cx, location) = (ir.context(), op.location(ir));
    let (header, counter, last) = (op.body(cx), op.induction_variable(cx), terminator(cx, op.region(cx)));
    let exit = split_after(ir, op.op())?;
    let initial: Vec<_> = [op.lower_bound(cx)].into_iter().chain(op.init_args(cx)).collect();
    ir.move_block(header, BlockPosition::Before(exit))?;
    BranchOp::create(ir, location, &initial, header)?;
    let iteration = ir.split_block(InsertionPoint::Start(header))?;

    ir.set_insertion_point(InsertionPoint::End(iteration));
    let stepped = AddIOp::create(ir, location, counter, op.step(cx))?.to_value(cx);
    let next: Vec<_> = [stepped].into_iter().chain(last.operands(cx)).collect();
    let back_edge = BranchOp::create(ir, location, &next, header)?;
    copy_annotations(ir, op.op(), back_edge.op())?;
    ir.erase_op(last)?;

    ir.set_insertion_point(InsertionPoint::End(header));
    let predicate = if op.unsigned_cmp(cx) { CmpIPredicate::Ult } else { CmpIPredicate::Slt };
    let goes_on = CmpIOp::create(ir, location, counter, op.upper_bound(cx), predicate)?.to_value(cx);
    CondBranchOp::create(ir, location, goes_on, &[], &[], iteration, exit)?;
    ir.replace_op(op.op(), &header.arguments(cx).skip(1).collect::<Vec<_>>())
}

fn lower_if(ir: &mut Ir, op: IfOp) -> Result<()> {
    let (cx, location) = (ir.context(), op.location(ir));
    fold_negated_condition(ir, op, &[]);
    let mut exit = split_after(ir, op.op())?;
    if op.result_count(cx) != 0 {
        let merge = ir.create_block(BlockPosition::Before(exit), [])?;
        ir.at(InsertionPoint::End(merge), |ir| BranchOp::create(ir, location, &[], exit))?;
        exit = merge;
    }
    let then = inline_region(ir, op.then_region(cx), exit, Some(location))?;
    let otherwise = inline_region(ir, op.else_region(cx), exit, Some(location))?;
    CondBranchOp::create(ir, location, op.condition(cx), &[], &[], then, otherwise)?;
    replace_by_arguments(ir, op.op(), exit)
}

pub(super) fn inline_execute_region(ir: &mut Ir, op: ExecuteRegionOp) -> Result<()> {
    let (cx, location) = (ir.context(), op.location(ir));
    let exit = split_after(ir, op.op())?;
    let entry = inline_region(ir, op.region(cx), exit, Some(location))?;
    BranchOp::create(ir, location, &[], entry)?;
    replace_by_arguments(ir, op.op(), exit)
}

fn lower_switch(ir: &mut Ir, op: IndexSwitchOp) -> Result<()> {
    let (cx, location) = (ir.context(), op.location(ir));
    let exit = split_after(ir, op.op())?;
    let targets =
        op.case_regions(cx).map(|region| inline_region(ir, region, exit, None)).collect::<Result<Vec<_>>>()?;
    let default = inline_region(ir, op.default_region(cx), exit, None)?;

    let width = if op.cases(cx).iter().all(|&case| i32::try_from(case).is_ok()) { 32 } else { 64 };
    let ty = Type::integer(cx, width);
    let flag = IndexCastOp::create(ir, location, ty, op.arg(cx))?.to_value(cx);
    let values = cf::case_values(cx, ty, op.cases(cx).iter().map(|&case| ApInt::from_i64(width, case)).collect())?;
    let switch = SwitchOp::create(ir, location, flag, &[], &vec![&[][..]; targets.len()], default, &targets)?;
    values.into_iter().try_for_each(|values| ir.set_attribute(switch.op(), "case_values", values))?;
    replace_by_arguments(ir, op.op(), exit)
}

fn lower_while(ir: &mut Ir, op: WhileOp) -> Result<()> {
    let cx = ir.context();
    let (before, after) = (body(cx, op.before(cx)), body(cx, op.after(cx)));
    let (test, last) = (terminator(cx, op.before(cx)), terminator(cx, op.after(cx)));
    let passed = test.operands(cx).slice(1..usize::MAX).to_vec();
    // If the second region only passes its arguments back, the test can branch straight to the first.
    let is_do_while = after.first_op(cx) == Some(last) && last.operands(cx).eq(after.arguments(cx));
    let exit = split_after(ir, op.op())?;
    ir.move_block(before, BlockPosition::Before(exit))?;
    BranchOp::create(ir, op.location(cx), &op.inits(cx).to_vec(), before)?;
    if !is_do_while {
        ir.move_block(after, BlockPosition::Before(exit))?;
    }

    ir.set_insertion_point(InsertionPoint::End(before));
    let onward = if is_do_while { before } else { after };
    let mut back_edge =
        CondBranchOp::create(ir, test.location(cx), test.operand(cx, 0), &passed, &[], onward, exit)?.op();
    ir.erase_op(test)?;
    if !is_do_while {
        ir.set_insertion_point(InsertionPoint::End(after));
        back_edge = BranchOp::create(ir, last.location(cx), &last.operands(cx).to_vec(), before)?.op();
        ir.erase_op(last)?;
    }
    copy_annotations(ir, op.op(), back_edge)?;
    ir.replace_op(op.op(), &passed)
}

/// Replaces a parallel loop by a nest of lowered `scf.for` ops, one for each entry of the bounds.
fn lower_nest(ir: &mut Ir, op: Op, [lower, upper, steps]: [Vec<Value>; 3], mut carried: Vec<Value>) -> Result<()> {
    let (cx, location) = (ir.context(), op.location(ir));
    let (mut loops, mut counters) = (Vec::<ForOp>::new(), Vec::new());
    for ((lower, upper), step) in lower.into_iter().zip(upper).zip(steps) {
        let types: Vec<_> = carried.iter().map(|value| value.ty(cx)).collect();
        let inner = ForOp::create(ir, location, &types, lower, upper, step, &carried)?;
        if !loops.is_empty() {
            YieldOp::create(ir, location, &inner.results(cx).to_vec())?;
        }
        let arguments = carried.iter().map(|value| (value.ty(cx), value.location(cx)));
        let arguments = [(lower.ty(cx), location)].into_iter().chain(arguments);
        let block = ir.create_block(BlockPosition::End(inner.region(cx)), arguments)?;
        ir.set_insertion_point(InsertionPoint::End(block));
        carried = block.arguments(cx).skip(1).collect();
        counters.push(block.argument(cx, 0));
        loops.push(inner);
    }

    let point = loops.last().map_or(InsertionPoint::Before(op), |innermost| InsertionPoint::End(innermost.body(cx)));
    let last = terminator(cx, op.region(cx, 0));
    ir.inline_block(body(cx, op.region(cx, 0)), point, &counters)?;
    inline_reductions(ir, last, &mut carried)?;
    let Some(outermost) = loops.first() else { return ir.erase_op(op) };
    YieldOp::create(ir, location, &carried)?;
    ir.replace_op_with(op, outermost.op())?;
    loops.into_iter().try_for_each(|nested| lower_for(ir, nested))
}

fn lower_parallel(ir: &mut Ir, op: ParallelOp) -> Result<()> {
    let cx = ir.context();
    let bounds = op.bounds(cx).map(|values| values.to_vec());
    lower_nest(ir, op.op(), bounds, op.init_vals(cx).to_vec())
}

fn lower_forall(ir: &mut Ir, op: ForallOp) -> Result<()> {
    let (cx, location) = (ir.context(), op.location(ir));
    let [lower, upper, steps] = op.bounds(cx).map(|bounds| -> Result<Vec<Value>> {
        bounds.into_iter().map(|bound| arith::value_or_constant(ir, location, bound)).collect()
    });
    lower_nest(ir, op.op(), [lower?, upper?, steps?], Vec::new())
}
