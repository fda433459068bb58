//! Types that follow from those of other operands and results.

use stratir_core::{Context, Error, OpState, Result, Type};

use super::shape::{Dim, count, dims, element, shape, vector_or_scalar, vector_type};

pub(super) fn doubled(cx: &Context, ty: Type) -> Option<Type> {
    let mut dims = dims(cx, ty);
    let last = dims.pop().unwrap_or(Dim::UNIT);
    dims.push(Dim { size: last.size.checked_mul(2)?, ..last });
    vector_type(cx, &dims, element(cx, ty)).ok()
}

pub(super) fn halved(cx: &Context, ty: Type) -> Option<Type> {
    let mut dims = dims(cx, ty);
    let last = dims.last_mut()?;
    last.size = (last.size / 2).max(1);
    vector_type(cx, &dims, element(cx, ty)).ok()
}

pub(super) fn elements(cx: &Context, ty: Type) -> Option<(Type, usize)> {
    Some((element(cx, ty), count(cx, ty)?.try_into().ok()?))
}

/// The type of the first operand, and the length of an array attribute.
fn source_and_length(cx: &Context, state: &OpState, name: &str) -> Result<(Type, usize)> {
    let source = state.operands().first().map(|source| source.ty(cx)).filter(|ty| ty.is_vector(cx));
    let length = state.attribute(cx, name).and_then(|array| array.as_dense_i64_array(cx)).map(<[_]>::len);
    source.zip(length).ok_or_else(|| Error::new(""))
}

pub(super) fn shuffle(cx: &Context, state: &OpState) -> Result<Vec<Type>> {
    let (source, length) = source_and_length(cx, state, "mask")?;
    if length == 0 {
        return Err(Error::new("'vector.shuffle' op invalid mask length"));
    }
    let sizes = [&[length as i64], shape(cx, source).get(1..).unwrap_or_default()].concat();
    Ok(vec![Type::vector(cx, &sizes, element(cx, source))?])
}

pub(super) fn extract(cx: &Context, state: &OpState) -> Result<Vec<Type>> {
    let (source, length) = source_and_length(cx, state, "static_position")?;
    Ok(vec![vector_or_scalar(cx, dims(cx, source).get(length..).unwrap_or_default(), element(cx, source))?])
}

/// An element may be extracted as a vector of one element, and the other way around.
pub(super) fn is_compatible_extract(cx: &Context, inferred: &[Type], actual: &[Type]) -> bool {
    let wraps =
        |vector: Type, scalar| vector.is_vector(cx) && shape(cx, vector) == [1] && element(cx, vector) == scalar;
    matches!((inferred, actual), (&[a], &[b]) if a == b || wraps(a, b) || wraps(b, a))
}
