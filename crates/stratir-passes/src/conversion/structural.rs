//! Patterns that keep an op and change only its types.

use stratir_core::define::{PatternResult, TypedOp};
use stratir_core::interfaces::FunctionLike;
use stratir_core::{Attribute, BlockPosition, Context, Op, OpState, Type, Value};

use super::{ConversionPatterns, Rewriter};

impl ConversionPatterns<'_> {
    /// Adds a pattern that converts the signature and the block arguments of function-like ops of the kind `T`, which
    /// keep a builtin function type in `function_type`. Each part of an argument or a result gets its attributes.
    pub fn add_signature_conversion<T: TypedOp>(&mut self) -> &mut Self {
        self.add_rewrite(|rewriter, op: T| convert_function(rewriter, op.op()))
    }

    /// Adds a pattern that converts the types of the operands, results and block arguments of ops of the kind `T`. It
    /// suits ops that only pass values on, such as calls, returns, branches and loops.
    pub fn add_type_conversion<T: TypedOp>(&mut self) -> &mut Self {
        self.add_one_to_many(|rewriter, op: T, operands| convert_types(rewriter, op.op(), operands))
    }
}

fn convert_function(rewriter: &mut Rewriter<'_, '_>, op: Op) -> PatternResult {
    let cx = rewriter.context();
    let ty = op.attribute(cx, "function_type").and_then(|ty| ty.as_type(cx)?.as_function(cx));
    let Some((inputs, results)) = ty.filter(|_| op.interface::<dyn FunctionLike>(cx).is_some()) else {
        return Err(rewriter.mismatch("it is not a function with a builtin function type"));
    };
    let inputs = rewriter.convert_signature(inputs.iter().copied())?;
    let results = rewriter.convert_signature(results.iter().copied())?;
    if rewriter.converter().is_legal_op(cx, op) {
        return Err(rewriter.mismatch("its types need no conversion"));
    }
    op.regions(cx).try_for_each(|body| rewriter.convert_region_types(body))?;
    for (name, signature) in [("arg_attrs", &inputs), ("res_attrs", &results)] {
        if let Some(attributes) = op.attribute(cx, name).and_then(|all| for_each_part(cx, all, signature)) {
            rewriter.set_attribute(op, name, attributes)?;
        }
    }
    let ty = Type::function(cx, &inputs.concat(), &results.concat());
    Ok(rewriter.set_attribute(op, "function_type", Attribute::from_type(cx, ty))?)
}

/// An array that has each element of `all` as often as its list in `parts` is long.
fn for_each_part<T>(cx: &Context, all: Attribute, parts: &[Vec<T>]) -> Option<Attribute> {
    let repeated = all.as_array(cx)?.iter().zip(parts).flat_map(|(&one, parts)| parts.iter().map(move |_| one));
    Some(Attribute::array(cx, &repeated.collect::<Vec<_>>()))
}

/// Segment sizes for when the values that `sizes` divides have become the lists in `parts`.
fn resized<T>(cx: &Context, sizes: Attribute, parts: &[Vec<T>]) -> Option<Attribute> {
    let mut lengths = parts.iter().map(Vec::len);
    let sizes = sizes.as_dense_i32_array(cx)?.iter();
    let sizes = sizes.map(|&size| lengths.by_ref().take(size.try_into().ok()?).sum::<usize>().try_into().ok());
    Some(Attribute::dense_i32_array(cx, &sizes.collect::<Option<Vec<i32>>>()?))
}

fn convert_types(rewriter: &mut Rewriter<'_, '_>, op: Op, operands: &[Vec<Value>]) -> PatternResult {
    let cx = rewriter.context();
    let results = rewriter.convert_signature(op.result_types(cx))?;
    op.regions(cx).try_for_each(|region| rewriter.require_convertible(region))?;
    if rewriter.converter().is_legal_op(cx, op) {
        return Err(rewriter.mismatch("its types need no conversion"));
    }
    let mut state = OpState::new(op.name(cx), op.location(cx));
    state.add_operands(operands.concat()).add_results(results.concat()).add_successors(op.successors(cx));
    state.add_attributes(op.discardable_attributes(cx).iter().copied());
    for slot in 0..op.def(cx).map_or(1, |def| def.properties().len()) {
        state.set_property(slot, op.property(cx, slot));
    }
    let mut update = |name, change: &dyn Fn(Attribute) -> Option<Attribute>| {
        op.attribute(cx, name).and_then(change).map(|value| _ = state.set_attribute(cx, name, value))
    };
    update("operandSegmentSizes", &|sizes| resized(cx, sizes, operands));
    update("resultSegmentSizes", &|sizes| resized(cx, sizes, &results));
    update("res_attrs", &|all| for_each_part(cx, all, &results));
    // The arguments of a call are its last operands.
    update("arg_attrs", &|all| {
        for_each_part(cx, all, &operands[operands.len().checked_sub(all.as_array(cx)?.len())?..])
    });
    if let Some(def) = op.def(cx) {
        for (group, slot) in def.operands().iter().enumerate().filter_map(|(at, it)| Some((at, it.lengths_slot()?))) {
            let parts = &operands[op.operand_group_range(cx, group)];
            update(def.properties()[slot].name(), &|sizes| resized(cx, sizes, parts));
        }
    }
    for _ in op.regions(cx) {
        state.add_region(rewriter.create_region()?);
    }
    let converted = rewriter.create(&state)?;
    for (old, new) in op.regions(cx).zip(converted.regions(cx)) {
        rewriter.move_blocks(old, BlockPosition::End(new))?;
        rewriter.convert_region_types(new)?;
    }
    let mut values = converted.results(cx);
    let values: Vec<Vec<Value>> = results.iter().map(|types| values.by_ref().take(types.len()).collect()).collect();
    Ok(rewriter.replace_op_with_many(op, &values)?)
}
