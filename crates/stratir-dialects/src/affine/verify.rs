//! The verifiers.

use stratir_core::define::{EnumValue, TypedOp};
use stratir_core::{AffineMap, Context, DYNAMIC, Op, Operands, Result, Type, Value, bail_op, ensure_at, ensure_op};

use super::bound_map::{DMA_START_MAPS, DMA_WAIT_MAPS, DmaAccess, dma_operands};
use super::interfaces::is_loop_or_conditional;
use super::ops::*;
use super::validity::Role;
use crate::arith::AtomicRMWKind;

/// Checks that the first `dims` operands can be dimensions, and the others symbols.
fn roles(cx: &Context, op: Op, operands: impl ExactSizeIterator<Item = Value>, dims: usize) -> Result<()> {
    for (position, operand) in operands.enumerate() {
        let role = Role::of_input(position, dims);
        let name = if role == Role::Dim { "dimension id" } else { "symbol" };
        ensure_op!(cx, op, role.verify(cx, operand, op), "operand cannot be used as a {name}");
    }
    Ok(())
}

fn input_count(cx: &Context, op: Op, map: AffineMap, operands: usize) -> Result<()> {
    let is_right = operands == map.input_count(cx);
    ensure_op!(cx, op, is_right, "operand count and affine map dimension and symbol count must match");
    Ok(())
}

pub(super) fn apply(cx: &Context, op: ApplyOp) -> Result<()> {
    let map = op.map(cx);
    input_count(cx, op.op(), map, op.operand_count(cx))?;
    ensure_op!(cx, op, map.result_count(cx) == 1, "mapping must produce one value");
    for symbol in op.map_operands(cx).skip(map.dim_count(cx)) {
        let is_allowed = Role::Symbol.verify(cx, symbol, op.op()) || !Role::Dim.verify(cx, symbol, op.op());
        ensure_at!(cx, op, is_allowed, "dimensional operand cannot be used as a symbol");
    }
    Ok(())
}

pub(super) fn extremum(cx: &Context, op: MinMaxOp) -> Result<()> {
    input_count(cx, op.op(), op.map(cx), op.operand_count(cx))?;
    ensure_op!(cx, op, op.map(cx).result_count(cx) != 0, "affine map expect at least one result");
    Ok(())
}

pub(super) fn for_loop(cx: &Context, op: ForOp) -> Result<()> {
    let mut arguments = op.region(cx).arguments(cx);
    let has_counter = arguments.next().is_some_and(|counter| counter.ty(cx).is_index(cx));
    ensure_op!(cx, op, has_counter, "expected body to have a single index argument for the induction variable");
    let bounds = [
        ("lower", op.lower_bound_map(cx), op.lower_bound_operands(cx)),
        ("upper", op.upper_bound_map(cx), op.upper_bound_operands(cx)),
    ];
    for (_, map, operands) in &bounds {
        roles(cx, op.op(), operands.clone(), map.dim_count(cx))?;
    }
    for (side, map, operands) in bounds {
        ensure_op!(cx, op, map.result_count(cx) != 0, "expected {side} bound map to have at least one result");
        input_count(cx, op.op(), map, operands.len())?;
    }
    ensure_op!(cx, op, op.step(cx) >= 0, "expected step to be representable as a positive signed integer");
    let results = op.result_count(cx);
    for (what, count) in [("loop-carried values", op.inits(cx).len()), ("basic block args", arguments.len())] {
        ensure_op!(cx, op, count == results, "mismatch between the number of {what} and results");
    }
    Ok(())
}

pub(super) fn conditional(cx: &Context, op: IfOp) -> Result<()> {
    let set = op.condition(cx);
    let is_right = op.operand_count(cx) == set.input_count(cx);
    ensure_op!(cx, op, is_right, "operand count and condition integer set dimension and symbol count must match");
    roles(cx, op.op(), op.set_operands(cx), set.dim_count(cx))
}

pub(super) fn parallel(cx: &Context, op: ParallelOp) -> Result<()> {
    let (loops, steps) = (op.region(cx).arguments(cx).len(), op.steps(cx).len());
    let [lower, upper] = [op.lower_bounds_groups(cx), op.upper_bounds_groups(cx)]
        .map(|groups| groups.as_dense_elements(cx).map_or(0, |groups| groups.count()));
    ensure_op!(
        cx,
        op,
        [lower, upper, steps as u64] == [loops as u64; 3],
        "the number of region arguments ({loops}) and the number of map groups for lower ({lower}) and upper bound \
         ({upper}), and the number of steps ({steps}) must all match"
    );
    let sides = op.bounds(cx);
    for (name, side) in ["lower", "upper"].into_iter().zip(&sides) {
        let are_bounded = side.groups.iter().all(|group| !group.is_empty());
        ensure_op!(cx, op, are_bounded, "expected {name} bound map to have at least one result");
        let expected = side.groups.last().map_or(0, |group| group.end);
        let is_right = side.bounds.map.result_count(cx) == expected;
        ensure_op!(cx, op, is_right, "expected {name} bounds map to have {expected} results");
    }
    let reductions = op.reduction_kinds(cx);
    ensure_op!(cx, op, reductions.len() == op.result_count(cx), "a reduction must be specified for each output");
    for (kind, ty) in reductions.into_iter().zip(op.result_types(cx)) {
        ensure_op!(cx, op, can_reduce(cx, kind, ty), "result type cannot match reduction attribute");
    }
    for side in &sides {
        let bounds = &side.bounds;
        roles(cx, op.op(), bounds.operands.iter().copied(), bounds.map.dim_count(cx))?;
        input_count(cx, op.op(), bounds.map, bounds.operands.len())?;
    }
    let are_indices = op.region(cx).arguments(cx).all(|counter| counter.ty(cx).is_index(cx));
    ensure_op!(cx, op, are_indices, "expected the induction variables to be of index type");
    Ok(())
}

fn can_reduce(cx: &Context, kind: AtomicRMWKind, ty: Type) -> bool {
    match kind.keyword() {
        "addf" | "mulf" | "maximumf" | "minimumf" => ty.is_float(cx),
        "addi" | "muli" | "ori" | "andi" => ty.is_integer(cx),
        "maxs" | "mins" => ty.is_signed_integer(cx),
        "maxu" | "minu" => ty.is_unsigned_integer(cx),
        other => other == "assign",
    }
}

pub(super) fn terminator(cx: &Context, op: YieldOp) -> Result<()> {
    let Some(parent) = op.parent_op(cx).filter(|&parent| is_loop_or_conditional(cx, parent)) else {
        bail_op!(cx, op, "only terminates affine.if/for/parallel regions");
    };
    let is_right = parent.result_count(cx) == op.operand_count(cx);
    ensure_op!(cx, op, is_right, "parent of yield must have same number of results as the yield operands");
    let is_right = parent.result_types(cx).eq(op.operand_types(cx));
    ensure_op!(cx, op, is_right, "types mismatch between yield op and its parent");
    Ok(())
}

fn subscripts(cx: &Context, op: Op, memref: Value, map: AffineMap, indices: Operands<'_>) -> Result<()> {
    let is_right = Some(map.result_count(cx)) == memref.ty(cx).rank(cx);
    ensure_op!(cx, op, is_right, "affine map num results must equal memref rank");
    ensure_op!(cx, op, map.input_count(cx) == indices.len(), "expects as many subscripts as affine map inputs");
    roles(cx, op, indices, map.dim_count(cx))
}

pub(super) fn load(cx: &Context, op: LoadOp) -> Result<()> {
    let is_right = op.result(cx).ty(cx) == op.memref(cx).ty(cx).element_type(cx);
    ensure_op!(cx, op, is_right, "result type must match element type of memref");
    subscripts(cx, op.op(), op.memref(cx), op.map(cx), op.indices(cx))
}

pub(super) fn store(cx: &Context, op: StoreOp) -> Result<()> {
    let is_right = op.value(cx).ty(cx) == op.memref(cx).ty(cx).element_type(cx);
    ensure_op!(cx, op, is_right, "value to store must have the same type as memref element type");
    subscripts(cx, op.op(), op.memref(cx), op.map(cx), op.indices(cx))
}

fn same_elements(cx: &Context, op: Op, memref: Value, vector: Value) -> Result<()> {
    let is_right = memref.ty(cx).element_type(cx) == vector.ty(cx).element_type(cx);
    ensure_op!(cx, op, is_right, "requires memref and vector types of the same elemental type");
    Ok(())
}

pub(super) fn vector_load(cx: &Context, op: VectorLoadOp) -> Result<()> {
    subscripts(cx, op.op(), op.memref(cx), op.map(cx), op.indices(cx))?;
    same_elements(cx, op.op(), op.memref(cx), op.result(cx))
}

pub(super) fn vector_store(cx: &Context, op: VectorStoreOp) -> Result<()> {
    subscripts(cx, op.op(), op.memref(cx), op.map(cx), op.indices(cx))?;
    same_elements(cx, op.op(), op.memref(cx), op.value(cx))
}

/// Checks that `indices` can be dimensions. `name` says which they are.
fn dimensions(cx: &Context, op: Op, name: &str, mut indices: impl Iterator<Item = Value>) -> Result<()> {
    indices.try_for_each(|index| {
        let mnemonic = op.name(cx).as_str(cx).trim_start_matches("affine.");
        ensure_op!(cx, op, index.ty(cx).is_index(cx), "{name} to {mnemonic} must have 'index' type");
        let is_valid = Role::Dim.verify(cx, index, op);
        ensure_op!(cx, op, is_valid, "{name} must be a valid dimension or symbol identifier");
        Ok(())
    })
}

pub(super) fn prefetch(cx: &Context, op: PrefetchOp) -> Result<()> {
    let is_right = Some(op.map(cx).result_count(cx)) == op.memref(cx).ty(cx).rank(cx);
    ensure_op!(cx, op, is_right, "affine.prefetch affine map num results must equal memref rank");
    ensure_op!(cx, op, op.map(cx).input_count(cx) == op.indices(cx).len(), "too few operands");
    dimensions(cx, op.op(), "index", op.indices(cx))
}

/// Checks a DMA op. Each of its `maps` has `names` for its memref and its indices. `counts` says how many other
/// operands it may have.
fn dma(cx: &Context, op: Op, maps: &[&str], names: &[(&str, &str)], counts: &[usize]) -> Result<()> {
    for name in maps {
        let is_present = op.attribute(cx, name).is_some_and(|map| map.as_affine_map(cx).is_some());
        ensure_op!(cx, op, is_present, "requires an affine map attribute named '{name}'");
    }
    let Some((accesses, rest)) = dma_operands(cx, op, maps) else { bail_op!(cx, op, "incorrect number of operands") };
    for (DmaAccess { memref, .. }, (name, _)) in accesses.iter().zip(names) {
        ensure_op!(cx, op, memref.ty(cx).is_ranked_memref(cx), "expected DMA {name} to be of memref type");
    }
    ensure_op!(cx, op, counts.contains(&rest.len()), "incorrect number of operands");
    let are_indices = rest.iter().all(|count| count.ty(cx).is_index(cx));
    ensure_op!(cx, op, are_indices, "expected the number of elements and the strides to be of index type");
    let mut accesses = accesses.into_iter().zip(names);
    accesses.try_for_each(|(access, (_, name))| dimensions(cx, op, name, access.position.operands.into_iter()))
}

pub(super) fn dma_start(cx: &Context, op: Op) -> Result<()> {
    let names = [("source", "src index"), ("destination", "dst index"), ("tag", "tag index")];
    dma(cx, op, &DMA_START_MAPS, &names, &[1, 3])
}

pub(super) fn dma_wait(cx: &Context, op: Op) -> Result<()> {
    dma(cx, op, &DMA_WAIT_MAPS, &[("tag", "index")], &[1])
}

fn dynamic_sizes(cx: &Context, op: Op, sizes: &[i64], dynamic: usize) -> Result<()> {
    ensure_op!(
        cx,
        op,
        sizes.iter().filter(|&&size| size == DYNAMIC).count() == dynamic,
        "mismatch between dynamic and static basis (kDynamic marker but no corresponding dynamic basis entry) -- this \
         can only happen due to an incorrect fold/rewrite"
    );
    Ok(())
}

pub(super) fn delinearize(cx: &Context, op: DelinearizeIndexOp) -> Result<()> {
    let sizes = op.static_basis(cx);
    let is_right = matches!(op.result_count(cx).checked_sub(sizes.len()), Some(0 | 1));
    ensure_op!(cx, op, is_right, "should return an index for each basis element and up to one extra index");
    dynamic_sizes(cx, op.op(), sizes, op.dynamic_basis(cx).len())?;
    let are_positive = sizes.iter().all(|&size| size > 0 || size == DYNAMIC);
    ensure_op!(cx, op, are_positive, "no basis element may be statically non-positive");
    Ok(())
}

pub(super) fn linearize(cx: &Context, op: LinearizeIndexOp) -> Result<()> {
    let sizes = op.static_basis(cx);
    let is_right = matches!(op.multi_index(cx).len().checked_sub(sizes.len()), Some(0 | 1));
    ensure_op!(cx, op, is_right, "should be passed a basis element for each index except possibly the first");
    dynamic_sizes(cx, op.op(), sizes, op.dynamic_basis(cx).len())
}
