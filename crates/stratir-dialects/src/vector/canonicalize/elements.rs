//! Patterns of the ops that take elements out of vectors and put them in.

use stratir_core::define::{Matched, PatternResult, require};
use stratir_core::{Ir, Op, Value};

use super::{extract_at, replace, replace_with_broadcast, replace_with_shape_cast};
use crate::vector::fold::constants::listable_count;
use crate::vector::matchers::{broadcast_source, repeated_source, shape_cast_source, splat_source};
use crate::vector::shape::*;
use crate::vector::*;

pub(crate) fn extract_of_broadcast(ir: &mut Ir<'_>, op: ExtractOp) -> PatternResult {
    let source = repeated_source(ir, op.source(ir)).matched()?;
    require(is_broadcastable(ir, source.ty(ir), op.result(ir).ty(ir)))?;
    replace_with_broadcast(ir, *op, source)
}

/// Extracting all elements of a shape cast is a shape cast.
pub(crate) fn extract_of_shape_cast(ir: &mut Ir<'_>, op: ExtractOp) -> PatternResult {
    let source = shape_cast_source(ir, op.source(ir)).matched()?;
    require(op.result(ir).ty(ir).is_vector(ir) && op.is_exact(ir))?;
    require(dims(ir, op.source(ir))[..op.static_position(ir).len()].iter().all(|&dim| dim == Dim::UNIT))?;
    replace_with_shape_cast(ir, *op, source)
}

pub(crate) fn extract_of_elements(ir: &mut Ir<'_>, op: ExtractOp) -> PatternResult {
    let cx = ir.context();
    let (source, ty) = (op.source(cx), op.result(cx).ty(cx));
    let elements = source.defined_by::<FromElementsOp>(cx).filter(|_| ty.is_vector(cx)).matched()?.elements(cx);
    let start = linearize(op.static_position(cx), shape(cx, source)).matched()? as usize;
    let part = elements.slice(start..start + count(cx, ty).matched()? as usize).to_vec();
    replace(ir, *op, |ir, location, ty| FromElementsOp::create(ir, location, ty, &part))
}

/// Inserting a vector that fills the destination only adds dimensions of size one.
pub(crate) fn insert_to_broadcast(ir: &mut Ir<'_>, op: InsertOp) -> PatternResult {
    let value = op.value_to_store(ir);
    require(value.ty(ir).is_vector(ir) && op.is_exact(ir))?;
    require(dims(ir, op.dest(ir))[..op.static_position(ir).len()].iter().all(|&dim| dim == Dim::UNIT))?;
    replace_with_broadcast(ir, *op, value)
}

pub(crate) fn insert_of_splats(ir: &mut Ir<'_>, op: InsertOp) -> PatternResult {
    let scalar = splat_source(ir, op.value_to_store(ir)).matched()?;
    require(splat_source(ir, op.dest(ir)) == Some(scalar))?;
    replace_with_broadcast(ir, *op, scalar)
}

/// A chain of inserts that sets every element is a `from_elements`.
pub(crate) fn inserts_to_elements(ir: &mut Ir<'_>, op: InsertOp) -> PatternResult {
    let cx = ir.context();
    let result = op.result(cx);
    require(!result.users(cx).any(|user| user.cast::<InsertOp>(cx).is_some_and(|next| next.dest(cx) == result)))?;
    let total = listable_count(cx, result.ty(cx)).matched()? as usize;
    // Each has one use, so the chain cannot run into a cycle that does not go through `op`, which ends it.
    let (mut chain, mut next) = (Vec::new(), Some(op));
    while let Some(insert) = next {
        require(insert.dynamic_position(cx).is_empty() && insert.is_exact(cx))?;
        let start = linearize(insert.static_position(cx), shape(cx, result)).matched()? as usize;
        chain
            .push((insert.value_to_store(cx), start..start + count(cx, insert.value_to_store(cx)).matched()? as usize));
        next = insert.dest(cx).defined_by(cx);
        require(next.is_none() || insert.dest(cx).has_one_use(cx))?;
    }
    require(chain.iter().map(|(_, range)| range.len()).sum::<usize>() >= total)?;
    let (mut is_set, mut unset) = (vec![false; total], total);
    let completes = chain.iter().position(|(_, range)| {
        unset -= is_set[range.clone()].iter().filter(|&&is_set| !is_set).count();
        is_set[range.clone()].fill(true);
        unset == 0
    });
    chain.truncate(completes.matched()? + 1);

    let mut elements = vec![result; total];
    for (value, range) in chain.into_iter().rev() {
        if value.ty(cx).is_vector(cx) {
            elements[range].copy_from_slice(&list_elements(ir, *op, value)?);
        } else {
            elements[range.start] = value;
        }
    }
    replace(ir, *op, |ir, location, ty| FromElementsOp::create(ir, location, ty, &elements))
}

fn list_elements(ir: &mut Ir<'_>, at: Op, vector: Value) -> PatternResult<Vec<Value>> {
    let types = vec![element(ir, vector); listable_count(ir, vector.ty(ir)).matched()? as usize];
    Ok(ToElementsOp::create(ir, at.location(ir), &types, vector)?.elements(ir).to_vec())
}

/// The elements of a broadcast are those of its source, repeated.
pub(crate) fn elements_of_broadcast(ir: &mut Ir<'_>, op: ToElementsOp) -> PatternResult {
    let cx = ir.context();
    let source = broadcast_source(cx, op.source(cx)).filter(|source| source.ty(cx).is_vector(cx)).matched()?;
    require(!op.source(cx).ty(cx).is_scalable(cx))?;
    let (from, to, elements) = (shape(cx, source), shape(cx, op.source(cx)), list_elements(ir, *op, source)?);
    let origin = |number: usize| {
        let position = delinearize(number as i64, to);
        let indices = position[to.len() - from.len()..].iter().zip(from);
        elements[indices.fold(0, |number, (index, size)| number * size + index % size) as usize]
    };
    Ok(ir.replace_op(*op, &(0..op.result_count(cx)).map(origin).collect::<Vec<_>>())?)
}

pub(crate) fn elements_to_broadcast(ir: &mut Ir<'_>, op: FromElementsOp) -> PatternResult {
    let first = op.elements(ir).get(0).matched()?;
    require(op.elements(ir).all(|element| element == first))?;
    replace_with_broadcast(ir, *op, first)
}

/// The elements of one subvector, extracted in order, are that subvector in another shape.
pub(crate) fn elements_to_shape_cast(ir: &mut Ir<'_>, op: FromElementsOp) -> PatternResult {
    let cx = ir.context();
    let elements = op.elements(cx);
    let first = elements.get(0).and_then(|first| first.defined_by::<ExtractOp>(cx)).matched()?;
    let (source, position, total) = (first.source(cx), first.static_position(cx), elements.len() as i64);
    let sizes = shape(cx, source);
    let depth = (0..sizes.len()).rev().find(|&depth| product(&sizes[depth..]) == Some(total)).matched()?;
    require(total > 1 && dims(cx, source)[depth..].iter().all(|dim| !dim.is_scalable))?;
    require(first.dynamic_position(cx).is_empty() && position.len() == sizes.len())?;
    let is_in_place = |(number, element): (i64, Value)| {
        element.defined_by::<ExtractOp>(cx).is_some_and(|extract| {
            let inside = extract.static_position(cx).strip_prefix(&position[..depth]);
            extract.source(cx) == source && inside.and_then(|inside| linearize(inside, &sizes[depth..])) == Some(number)
        })
    };
    require((0..).zip(elements).all(is_in_place))?;
    let part = extract_at(ir, op.location(cx), source, &position[..depth])?;
    let part = ir.fold_created_value(part)?;
    replace_with_shape_cast(ir, *op, part)
}
