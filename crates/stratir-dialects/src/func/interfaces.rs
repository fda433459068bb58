//! How the generic transforms see functions and calls.

use stratir_core::interfaces::*;
use stratir_core::{Attribute, Block, Context, Ir, Operands, Result};

use super::{CallIndirectOp, CallOp, ConstantOp, FuncOp, ReturnOp};
use crate::common::calls::function_and_call;

function_and_call!(FuncOp, CallOp);

impl Inlining for FuncOp {
    fn may_inline(&self, cx: &Context, _: &InlineSite) -> bool {
        !self.no_inline(cx)
    }
}

impl RegionTerminator for ReturnOp {}

impl InlinedReturn for ReturnOp {
    fn create_branch(&self, ir: &mut Ir<'_>, target: Block) -> Result<()> {
        let cx = ir.context();
        crate::cf::BranchOp::create(ir, self.location(cx), &self.operands(cx).to_vec(), target).map(drop)
    }
}

impl Inlining for CallOp {
    fn may_inline(&self, cx: &Context, _: &InlineSite) -> bool {
        !self.no_inline(cx)
    }
}

impl Call for CallIndirectOp {
    fn called(&self, cx: &Context) -> Callee {
        Callee::Value(self.callee(cx))
    }

    fn call_arguments<'c>(&self, cx: &'c Context) -> Operands<'c> {
        self.callee_operands(cx)
    }
}

impl Constant for ConstantOp {
    fn constant(&self, cx: &Context) -> Option<Attribute> {
        self.attribute(cx, "value")
    }
}
