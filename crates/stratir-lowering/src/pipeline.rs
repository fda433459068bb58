//! `lower-to-llvm`: every lowering, in an order that works.

use stratir_core::builtin::{ModuleOp, UnrealizedConversionCastOp};
use stratir_core::define::TypedOp;
use stratir_core::interfaces::FunctionLike;
use stratir_core::symbols::Visibility;
use stratir_core::{Attribute, Context, Error, Ir, Op, Result, Type, message};
use stratir_dialects::{affine, arith, complex as complex_ops, func, linalg, scf};
use stratir_passes::conversion::{ConversionTarget, reconcile_unrealized_casts};
use stratir_passes::manager::{PassManager, Pipeline};
use stratir_passes::rewrite::erase_unreachable_blocks;
use stratir_passes::{Changed, Options, Pass, PassInfo, PassRun};

use crate::complex::{self, Range};
use crate::func::EMIT_C_INTERFACE;
use crate::math;
use crate::passes::DIALECTS;
use crate::support::{LlvmTypes, Lowering, llvm_target};

/// Lowers a module that verifies, with any mix of the standard dialects on buffers, to the llvm dialect.
///
/// It is [`LowerToLlvm`] with its default options.
pub fn lower_to_llvm(ir: &mut Ir<'_>, module: Op) -> Result<()> {
    LowerToLlvm::new().apply(ir, module)
}

/// The `lower-to-llvm` pass. An op that it cannot lower is an error, after which the module is partly lowered.
#[derive(Clone, Debug, Default)]
pub struct LowerToLlvm {
    emits_c_interface: bool,
}

impl LowerToLlvm {
    /// The pass that adds a C interface only to the functions that have the attribute `llvm.emit_c_interface`.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets whether every public function with a body gets a C interface, named `_mlir_ciface_` and its own name.
    #[must_use]
    pub fn emit_c_interface(self, emits_c_interface: bool) -> Self {
        Self { emits_c_interface }
    }

    /// Runs the pass on a module, and verifies the result.
    pub fn apply(&self, ir: &mut Ir<'_>, module: Op) -> Result<()> {
        let mut pipeline = Pipeline::new("builtin.module");
        pipeline.add(self.clone())?;
        PassManager::new(pipeline).run(ir, module).map(drop)
    }
}

impl Pass for LowerToLlvm {
    fn info(&self) -> PassInfo {
        PassInfo::new("lower-to-llvm", "Lower any mix of the standard dialects on buffers to the llvm dialect")
            .with_display_name("LowerToLLVMPass")
            .on("builtin.module")
    }

    fn options(&mut self, options: &mut Options) {
        options.add("emit-c-interface", "Add a C interface to every public function", &mut self.emits_c_interface);
    }

    fn run(&self, ir: &mut Ir, root: Op, run: &mut PassRun) -> Result<Changed> {
        let cx = ir.context();
        stratir_dialects::all().try_for_each(|dialect| cx.register_dialect(dialect))?;
        first_error(cx, root, refuse_unsupported)?;
        if self.emits_c_interface {
            request_c_interfaces(ir, root)?;
        }
        // No branch converts the arguments of a block that none leads to.
        root.regions(cx).try_for_each(|region| erase_unreachable_blocks(ir, region).map(drop))?;
        let types = LlvmTypes::at(cx, root, 0)?;

        linalg::ConvertLinalgToLoops::default().run(ir, root, run)?;
        affine::LowerAffine::default().run(ir, root, run)?;
        crate::vector::simplify_for_llvm(ir, root)?;
        crate::expand_memref::expand_for_llvm(ir, root, run)?;
        // Those two stages compute their indices with affine ops.
        affine::LowerAffine::default().run(ir, root, run)?;
        expand_scalar_ops(ir, root, types)?;
        scf::ConvertScfToCf::default().run(ir, root, run)?;

        let mut target = llvm_target();
        target.legal_op::<ModuleOp>();
        Lowering::new(types)
            .apply_full(ir, root, &target, |patterns| DIALECTS.iter().for_each(|(_, add)| add(patterns)))?;
        reconcile_unrealized_casts(ir, root)?;
        first_error(cx, root, refuse_cast)?;
        Ok(Changed::Yes)
    }
}

/// Rewrites the ops of arith, math and complex that have no direct lowering.
fn expand_scalar_ops(ir: &mut Ir<'_>, root: Op, types: LlvmTypes) -> Result<bool> {
    let mut target = ConversionTarget::new();
    target
        .legal_otherwise_if(|cx, op| {
            !crate::arith::small_floats::is_rewritten(cx, op) && !math::rest::is_rewritten(cx, op)
        })
        .illegal_op::<arith::ScalingExtFOp>()
        .illegal_op::<arith::ScalingTruncFOp>()
        .illegal_dialect("complex")
        .legal_op::<complex_ops::ConstantOp>()
        .legal_op::<complex_ops::CreateOp>()
        .legal_op::<complex_ops::ReOp>()
        .legal_op::<complex_ops::ImOp>();
    Lowering::new(types).apply(ir, root, &target, |patterns| {
        crate::arith::expand::add_scaling(patterns);
        crate::arith::small_floats::add_patterns(patterns);
        math::rest::add_patterns(patterns);
        complex::standard::add_patterns(patterns, Range::Improved);
        complex::standard::add_bitcast(patterns);
    })
}

fn request_c_interfaces(ir: &mut Ir<'_>, root: Op) -> Result<()> {
    let cx = ir.context();
    for function in root.region(cx, 0).ops(cx).filter_map(|op| op.cast::<func::FuncOp>(cx)) {
        if function.symbol_visibility(cx) == Visibility::Public && !function.body(cx).is_empty(cx) {
            ir.set_attribute(function.op(), EMIT_C_INTERFACE, Attribute::unit(cx))?;
        }
    }
    Ok(())
}

/// Fails with the error that `check` gives for the first op, in the order of the text.
fn first_error(cx: &Context, root: Op, check: fn(&Context, Op) -> Option<Error>) -> Result<()> {
    let mut error = None;
    root.walk(cx).pre_order().any_op(|op| {
        error = check(cx, op);
        error.is_some()
    });
    error.map_or(Ok(()), Err)
}

fn refuse_unsupported(cx: &Context, op: Op) -> Option<Error> {
    if let dialect @ ("gpu" | "async") = op.name(cx).dialect_name(cx) {
        return Some(op.op_error(cx, format!("cannot be lowered to LLVM: the {dialect} dialect is not lowered yet")));
    }
    let function = op.cast::<func::FuncOp>(cx);
    let signature = function.into_iter().flat_map(|it| [it.input_types(cx), it.output_types(cx)].concat());
    let tensor: Type = op.operand_types(cx).chain(op.result_types(cx)).chain(signature).find(|ty| ty.is_tensor(cx))?;
    let text = message!(cx, "cannot be lowered to LLVM: tensors are not lowered yet, so {} must be a memref", tensor);
    Some(op.op_error(cx, text))
}

fn refuse_cast(cx: &Context, op: Op) -> Option<Error> {
    op.cast::<UnrealizedConversionCastOp>(cx)?;
    let (from, to): (Vec<Type>, Vec<Type>) = (op.operand_types(cx).collect(), op.result_types(cx).collect());
    Some(op.op_error(cx, message!(cx, "cannot be lowered to LLVM: nothing converts ({}) to ({})", from, to)))
}
