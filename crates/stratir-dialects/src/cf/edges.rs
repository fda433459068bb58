//! The edges that leave a branch: which values each carries, and which is taken.

use stratir_core::define::TypedOp;
use stratir_core::interfaces::Branch;
use stratir_core::{ApInt, Attribute, Block, Context, Ir, Location, Op, Operands, Result, Type, Value};

use super::{BranchOp, CondBranchOp, SwitchOp};
use crate::common::branches::switch_operands;

/// A successor with the values for its arguments.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Edge {
    pub(super) block: Block,
    pub(super) operands: Vec<Value>,
}

impl Edge {
    pub(super) fn of(cx: &Context, branch: &(impl Branch + TypedOp), successor: usize) -> Self {
        Self {
            block: branch.op().successor(cx, successor),
            operands: branch.successor_operands(cx, successor).to_vec(),
        }
    }

    /// Puts a plain branch along this edge in place of `op`.
    pub(super) fn replace(&self, ir: &mut Ir<'_>, op: Op) -> Result<()> {
        let branch = BranchOp::create(ir, op.location(ir), &self.operands, self.block)?;
        ir.replace_op_with(op, branch.op())
    }

    /// Leads the edge past its block if that only branches on, and tells whether it did.
    pub(super) fn shorten(&mut self, cx: &Context) -> bool {
        let Some(branch) = lone_branch(cx, self.block) else { return false };
        let is_local = |argument: Value| argument.users(cx).all(|user| user == branch.op());
        if !self.block.arguments(cx).all(is_local) || leads_to_ring(cx, branch) {
            return false;
        }
        let passed = |value: Value| match value.defining_block(cx) {
            Some(block) if block == self.block => self.operands[value.index(cx)],
            _ => value,
        };
        *self = Self { block: branch.dest(cx), operands: branch.dest_operands(cx).map(passed).collect() };
        true
    }
}

/// Whether blocks that only branch go round for ever from here. A ring further off is left to the driver's own guard.
fn leads_to_ring(cx: &Context, branch: BranchOp) -> bool {
    const FURTHEST: usize = 64;
    let onward = std::iter::successors(Some(branch), |branch| lone_branch(cx, branch.dest(cx)));
    onward.clone().skip(1).step_by(2).zip(onward).take(FURTHEST).any(|(hare, tortoise)| hare == tortoise)
}

/// The block's only op, if that is `cf.br`.
pub(super) fn lone_branch(cx: &Context, block: Block) -> Option<BranchOp> {
    block.first_op(cx)?.cast(cx)
}

impl Branch for BranchOp {
    fn successor_operands<'c>(&self, cx: &'c Context, _: usize) -> Operands<'c> {
        self.dest_operands(cx)
    }

    fn set_successor_operands(&self, ir: &mut Ir<'_>, _: usize, values: &[Value]) -> Result<()> {
        ir.set_operands(self.op(), values)
    }

    fn successor_for_constants(&self, cx: &Context, _: &[Option<Attribute>]) -> Option<Block> {
        Some(self.dest(cx))
    }
}

impl Branch for CondBranchOp {
    fn successor_operands<'c>(&self, cx: &'c Context, successor: usize) -> Operands<'c> {
        self.operand_group(cx, 1 + successor)
    }

    fn set_successor_operands(&self, ir: &mut Ir<'_>, successor: usize, values: &[Value]) -> Result<()> {
        ir.set_operand_group(self.op(), 1 + successor, values)
    }

    fn successor_for_constants(&self, cx: &Context, constants: &[Option<Attribute>]) -> Option<Block> {
        Some(self.successor(cx, usize::from(!(*constants.first()?)?.as_bool(cx)?)))
    }
}

impl Branch for SwitchOp {
    switch_operands!();

    fn successor_for_constants(&self, cx: &Context, constants: &[Option<Attribute>]) -> Option<Block> {
        if self.successor_count(cx) == 1 {
            return Some(self.default_destination(cx));
        }
        Some(self.successor(cx, self.successor_for(cx, (*constants.first()?)?.as_ap_int(cx)?)))
    }
}

impl SwitchOp {
    pub(super) fn values(self, cx: &Context) -> impl Iterator<Item = ApInt> {
        self.case_values(cx).and_then(|values| values.as_dense_elements(cx)?.ints()).into_iter().flatten()
    }

    /// The number of the successor that is taken for a flag.
    pub(super) fn successor_for(self, cx: &Context, flag: &ApInt) -> usize {
        self.values(cx).position(|value| value == *flag).map_or(0, |case| case + 1)
    }

    pub(super) fn cases(self, cx: &Context) -> Vec<(ApInt, Edge)> {
        let edges = self.case_destinations(cx).zip(self.case_operands(cx));
        self.values(cx).zip(edges.map(|(block, operands)| Edge { block, operands: operands.to_vec() })).collect()
    }

    pub(super) fn with_edges(
        ir: &mut Ir<'_>,
        location: Location,
        flag: Value,
        default: &Edge,
        cases: &[(ApInt, Edge)],
    ) -> Result<Self> {
        let operands: Vec<&[Value]> = cases.iter().map(|(_, edge)| &edge.operands[..]).collect();
        let blocks: Vec<Block> = cases.iter().map(|(_, edge)| edge.block).collect();
        let values = case_values(ir, flag.ty(ir), cases.iter().map(|(value, _)| value.clone()).collect())?;
        let switch = Self::build(ir, location, flag, &default.operands, &operands, default.block, &blocks);
        match values {
            Some(values) => switch.case_values(values).finish(),
            None => switch.finish(),
        }
    }
}

/// The attribute for the values of a switch's cases; none if it has no cases.
pub(crate) fn case_values(cx: &Context, ty: Type, values: Vec<ApInt>) -> Result<Option<Attribute>> {
    let attribute = || Attribute::dense_ints(cx, Type::vector(cx, &[values.len() as i64], ty)?, values.iter().cloned());
    (!values.is_empty()).then(attribute).transpose()
}
