//! Checks of the ops on the matrices of a subgroup.

use stratir_core::{Context, Result, Value, ensure_at};

use crate::gpu::{MMAMatrixType, SubgroupMmaComputeOp, SubgroupMmaLoadMatrixOp, SubgroupMmaStoreMatrixOp};

fn has_role(cx: &Context, matrix: Value, role: &str) -> bool {
    matrix.ty(cx).cast::<MMAMatrixType>(cx).is_some_and(|ty| ty.operand(cx) == role.as_bytes())
}

fn rows_and_columns(cx: &Context, matrix: Value) -> [i64; 2] {
    matrix.ty(cx).cast::<MMAMatrixType>(cx).and_then(|ty| ty.shape(cx)[..].try_into().ok()).unwrap_or_default()
}

pub(in crate::gpu) fn load(cx: &Context, op: SubgroupMmaLoadMatrixOp) -> Result<()> {
    let has_dense_rows = op.src_memref(cx).ty(cx).is_last_dim_unit_stride(cx);
    ensure_at!(cx, op, has_dense_rows, "expected source memref most minor dim must have unit stride");
    Ok(())
}

pub(in crate::gpu) fn store(cx: &Context, op: SubgroupMmaStoreMatrixOp) -> Result<()> {
    let has_dense_rows = op.dst_memref(cx).ty(cx).is_last_dim_unit_stride(cx);
    ensure_at!(cx, op, has_dense_rows, "expected destination memref most minor dim must have unit stride");
    let is_sum = has_role(cx, op.src(cx), "COp");
    ensure_at!(cx, op, is_sum, "expected the operand matrix being stored to have 'COp' operand type");
    Ok(())
}

pub(in crate::gpu) fn compute(cx: &Context, op: SubgroupMmaComputeOp) -> Result<()> {
    let (a, b, c) = (op.op_a(cx), op.op_b(cx), op.op_c(cx));
    let is_in_order = has_role(cx, a, "AOp") && has_role(cx, b, "BOp") && has_role(cx, c, "COp");
    ensure_at!(cx, op, is_in_order, "operands must be in the order AOp, BOp, COp");
    let [a, b, c] = [a, b, c].map(|matrix| rows_and_columns(cx, matrix));
    ensure_at!(cx, op, a[1] == b[0] && c == [a[0], b[1]], "operand shapes do not satisfy matmul constraints");
    Ok(())
}
