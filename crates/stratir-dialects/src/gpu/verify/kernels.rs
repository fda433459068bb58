//! Checks of kernels, of launches, and that the two agree.

use stratir_core::builtin::ModuleOp as HostModule;
use stratir_core::define::*;
use stratir_core::interfaces::FunctionLike;
use stratir_core::symbols::SymbolTables;
use stratir_core::{
    Attribute, AttributeKind, Context, NamedAttribute, Op, Result, bail_op, ensure_at, ensure_op, message,
};

use super::memory;
use crate::common::calls::signature;
use crate::gpu::interfaces::workgroup_count;
use crate::gpu::{
    BinaryOp, CONTAINER_MODULE, FuncOp, KERNEL, LaunchFuncOp, LaunchOp, ModuleOp, ReturnOp, TerminatorOp,
};

/// The operand groups of both kinds of launch.
const CLUSTER_SIZES: [usize; 3] = [7, 8, 9];
const KERNEL_OPERANDS: usize = 11;

pub(in crate::gpu) fn has_flag(cx: &Context, op: Op, name: &str) -> bool {
    op.discardable_attribute(cx, name) == Some(Attribute::unit(cx))
}

pub(in crate::gpu) fn dialect_attribute(cx: &Context, op: Op, entry: NamedAttribute) -> Result<()> {
    match &*entry.name.text(cx) {
        name @ ("gpu.known_block_size" | "gpu.known_grid_size" | "gpu.known_cluster_size") => {
            let Some(sizes) = DenseI32ArrayAttr::get(cx, entry.value) else {
                bail_op!(cx, op, "{name} must be a dense i32 array");
            };
            ensure_op!(cx, op, sizes.len() == 3, "{name} must contain exactly 3 elements");
            Ok(())
        }
        CONTAINER_MODULE if entry.value == Attribute::unit(cx) => container(cx, op),
        _ => Ok(()),
    }
}

/// Checks the launches that are directly in the functions of `module` against their kernels.
fn container(cx: &Context, module: Op) -> Result<()> {
    let is_module = module.is::<HostModule>(cx);
    ensure_at!(cx, module, is_module, "expected '{CONTAINER_MODULE}' attribute to be attached to 'builtin.module'");
    let mut tables = SymbolTables::new();
    let members = module.regions(cx).flat_map(|body| body.ops(cx));
    let inner_ops = members.flat_map(|member| member.regions(cx)).flat_map(|body| body.ops(cx));
    inner_ops
        .filter(|op| op.is::<LaunchFuncOp>(cx))
        .try_for_each(|launch| launched_kernel(cx, &mut tables, module, launch))
}

/// Neither the launch nor the kernel has been verified yet.
fn launched_kernel(cx: &Context, tables: &mut SymbolTables, module: Op, launch: Op) -> Result<()> {
    let Some(reference) = launch.attribute(cx, "kernel") else { return Ok(()) };
    let AttributeKind::SymbolRef { root, .. } = reference.kind(cx) else { return Ok(()) };
    let Some(holder) = tables.lookup_in(cx, module, root) else {
        bail_op!(cx, launch, "kernel container '{}' is undefined", root);
    };
    if holder.is::<BinaryOp>(cx) {
        return Ok(());
    }
    ensure_op!(cx, launch, holder.is::<ModuleOp>(cx), "kernel module '{}' is undefined", root);
    let Some(kernel) = tables.lookup_in(cx, module, reference) else {
        bail_op!(cx, launch, "kernel function '{}' is undefined", reference);
    };
    if kernel.interface::<dyn FunctionLike>(cx).is_none() {
        let error = launch.op_error(cx, message!(cx, "referenced kernel '{}' is not a function", reference));
        return Err(error.with_note(cx, Some(kernel.location(cx)), "see the kernel definition here"));
    }
    ensure_op!(cx, launch, has_flag(cx, kernel, KERNEL), "kernel function is missing the '{KERNEL}' attribute");
    // Any other function has been lowered, which changes its signature.
    if !kernel.is::<FuncOp>(cx) {
        return Ok(());
    }
    let (given, wanted) = (launch.operand_group(cx, KERNEL_OPERANDS), signature(cx, kernel).0);
    let (given_count, wanted_count) = (given.len(), wanted.len());
    ensure_op!(
        cx,
        launch,
        given_count == wanted_count,
        "got {given_count} kernel operands but expected {wanted_count}"
    );
    for (index, (given, &wanted)) in given.types().zip(wanted).enumerate() {
        ensure_op!(cx, launch, given == wanted, "type of function argument {index} does not match");
    }
    Ok(())
}

pub(in crate::gpu) fn cluster_sizes(cx: &Context, launch: Op) -> Result<()> {
    let [x, y, z] = CLUSTER_SIZES.map(|group| launch.operand_group(cx, group).len());
    ensure_op!(cx, launch, x == y && y == z, "cluster size must be all present");
    Ok(())
}

pub(in crate::gpu) fn launch_function(cx: &Context, op: LaunchFuncOp) -> Result<()> {
    let Some(module) = op.ancestors(cx).find(|outer| outer.is::<HostModule>(cx)) else {
        bail_op!(cx, op, "expected to belong to a module");
    };
    let is_container = has_flag(cx, module, CONTAINER_MODULE);
    ensure_op!(
        cx,
        op,
        is_container,
        "expected the closest surrounding module to have the '{CONTAINER_MODULE}' attribute"
    );
    cluster_sizes(cx, op.op())?;
    let [x, y, z] = CLUSTER_SIZES.map(|group| op.operand_group(cx, group).types().next());
    ensure_op!(cx, op, x == y && y == z, "expects types of the cluster dimensions must be the same");
    Ok(())
}

pub(in crate::gpu) fn launch_body(cx: &Context, op: LaunchOp) -> Result<()> {
    let (body, ids_and_sizes) = (op.body(cx), op.id_and_size_count(cx));
    let has_enough = body.arguments(cx).len() >= ids_and_sizes.saturating_add(workgroup_count(cx, op.op()));
    ensure_op!(cx, op, has_enough, "unexpected number of region arguments");
    memory::buffers(cx, op.op(), &op.buffers(cx))?;
    let mut exits = body.blocks(cx).filter_map(|block| block.last_op(cx)).filter(|end| end.successor_count(cx) == 0);
    if let Some(exit) = exits.find(|exit| !exit.is::<TerminatorOp>(cx)) {
        let error = exit.error(cx, "expected 'gpu.terminator' or a terminator with successors");
        return Err(error.with_note(cx, Some(op.location(cx)), "in 'gpu.launch' body region"));
    }
    let are_indices = body.arguments(cx).take(ids_and_sizes).all(|argument| argument.ty(cx).is_index(cx));
    ensure_op!(cx, op, are_indices, "expected the ids and sizes among the region arguments to be of type 'index'");
    Ok(())
}

pub(in crate::gpu) fn function(cx: &Context, op: FuncOp) -> Result<()> {
    let (body, (inputs, results)) = (op.body(cx), signature(cx, op.op()));
    ensure_op!(cx, op, !op.is_kernel(cx) || results.is_empty(), "expected void return type for kernel function");
    ensure_op!(cx, op, !body.is_empty(cx), "expected body with at least one block");
    let least = inputs.len().saturating_add(workgroup_count(cx, op.op()));
    ensure_op!(cx, op, body.arguments(cx).len() >= least, "expected at least {least} arguments to body region");
    for (index, (actual, declared)) in body.arguments(cx).map(|argument| argument.ty(cx)).zip(inputs).enumerate() {
        ensure_op!(
            cx,
            op,
            actual == *declared,
            "expected body region argument #{index} to be of type {}, got {}",
            declared,
            actual
        );
    }
    memory::buffers(cx, op.op(), &op.buffers(cx))
}

pub(in crate::gpu) fn return_types(cx: &Context, op: ReturnOp) -> Result<()> {
    let Some(function) = op.parent_op(cx) else { return Ok(()) };
    let results = signature(cx, function).1;
    if results.len() != op.operand_count(cx) {
        let error = op.op_error(cx, format!("expected {} result operands", results.len()));
        return Err(error.with_note(cx, Some(function.location(cx)), "return type declared here"));
    }
    for (index, (actual, &declared)) in op.operand_types(cx).zip(results).enumerate() {
        ensure_op!(cx, op, actual == declared, "unexpected type `{}' for operand #{index}", actual);
    }
    Ok(())
}
