//! Checks of casts, and of ops on vectors and aggregates.

use stratir_core::Value;

use super::prelude::*;

pub(crate) fn bitcast(cx: &Context, op: BitcastOp) -> Result<()> {
    let (from, to) = (op.arg(cx).ty(cx), op.res(cx).ty(cx));
    let [source, target] = [from, to].map(|ty| ty.element_type(cx).cast::<PointerType>(cx));
    ensure_op!(cx, op, source.is_some() == target.is_some(), "can only cast pointers from and to pointers");
    if source.is_some() {
        ensure_op!(cx, op, from.is_vector(cx) || !to.is_vector(cx), "cannot cast pointer to vector of pointers");
        ensure_op!(cx, op, to.is_vector(cx) || !from.is_vector(cx), "cannot cast vector of pointers to pointer");
        let advice = "use 'llvm.addrspacecast' instead";
        ensure_op!(cx, op, source == target, "cannot cast pointers of different address spaces, {advice}");
    }
    Ok(())
}

pub(crate) fn extension(cx: &Context, op: Op) -> Result<()> {
    let (from, to) = (op.operand(cx, 0).ty(cx), op.result(cx, 0).ty(cx));
    let fault = match (types::vector_length(cx, from), types::vector_length(cx, to)) {
        (Some(_), None) => "input type is a vector but output type is an integer",
        (None, Some(_)) => "input type is an integer but output type is a vector",
        (input, output) if input != output => "input and output vectors are of incompatible shape",
        _ if to.element_type(cx).bit_width(cx) > from.element_type(cx).bit_width(cx) => return Ok(()),
        _ => "integer width of the output type is smaller or equal to the integer width of the input type",
    };
    Err(op.error(cx, fault))
}

pub(crate) fn dereferenceable(cx: &Context, op: Op) -> Result<()> {
    let is_valid = op.attribute(cx, "dereferenceable").is_none() || types::is_pointer(cx, op.result(cx, 0).ty(cx));
    ensure_op!(cx, op, is_valid, "expected op to return a single LLVM pointer type");
    Ok(())
}

pub(crate) fn shuffle(cx: &Context, op: ShuffleVectorOp) -> Result<()> {
    let is_valid = !op.v1(cx).ty(cx).is_scalable(cx) || op.mask(cx).iter().all(|&lane| lane == 0);
    ensure_op!(cx, op, is_valid, "expected a splat operation for scalable vectors");
    Ok(())
}

pub(crate) fn extract_value(cx: &Context, op: ExtractValueOp) -> Result<()> {
    let (container, result) = (op.container(cx).ty(cx), op.res(cx).ty(cx));
    let part = types::type_at(cx, container, op.position(cx)).map_err(|fault| op.op_error(cx, fault))?;
    ensure_op!(
        cx,
        op,
        part == result,
        "Type mismatch: extracting from {} should produce {} but this op returns {}",
        container,
        part,
        result
    );
    Ok(())
}

pub(crate) fn insert_value(cx: &Context, op: InsertValueOp) -> Result<()> {
    let (container, value) = (op.container(cx).ty(cx), op.value(cx).ty(cx));
    let part = types::type_at(cx, container, op.position(cx)).map_err(|fault| op.op_error(cx, fault))?;
    ensure_op!(cx, op, part == value, "Type mismatch: cannot insert {} into {}", value, container);
    Ok(())
}

pub(crate) fn sincos(cx: &Context, op: SincosOp) -> Result<()> {
    let (input, result) = (op.val(cx).ty(cx), op.res(cx).ty(cx));
    let is_pair = result.cast::<StructType>(cx).is_some_and(|pair| pair.fields(cx).eq([input; 2]));
    let wanted = "an homogeneous struct with two elements matching the operand type";
    ensure_op!(cx, op, is_pair, "expected result type to be {wanted}, but got {}", result);
    Ok(())
}

/// A gather or a scatter has one pointer for each lane of `data`. `number` is what MLIR calls that operand.
pub(crate) fn lane_pointers(cx: &Context, op: Op, pointers: Value, data: Value, number: u8) -> Result<()> {
    let wanted = data.ty(cx).with_element_type(cx, pointers.ty(cx).element_type(cx))?;
    ensure_op!(cx, op, pointers.ty(cx) == wanted, "expected operand #{number} type to be {}", wanted);
    Ok(())
}
