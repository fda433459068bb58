//! How the generic transforms see functions and calls.

use stratir_core::define::TypedOp;
use stratir_core::interfaces::*;
use stratir_core::{Attribute, Block, Context, Ir, Operands, Result, Type};

use super::{CallIndirectOp, CallOp, ConstantOp, FuncOp, ReturnOp};
use crate::common::calls::signature;

impl Symbol for FuncOp {
    fn is_declaration(&self, cx: &Context) -> bool {
        self.body(cx).is_empty(cx)
    }
}

impl FunctionLike for FuncOp {
    fn input_types(&self, cx: &Context) -> Vec<Type> {
        signature(cx, self.op()).0.to_vec()
    }

    fn output_types(&self, cx: &Context) -> Vec<Type> {
        signature(cx, self.op()).1.to_vec()
    }
}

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

impl Call for CallOp {
    fn called(&self, cx: &Context) -> Callee {
        Callee::Symbol(Attribute::flat_symbol_ref(cx, self.callee(cx)))
    }

    fn call_arguments<'c>(&self, cx: &'c Context) -> Operands<'c> {
        self.operands(cx)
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
