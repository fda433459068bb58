//! Taking constant vectors apart and putting them together.

use stratir_core::{Attribute, Context, Type};

use crate::vector::shape::{Sizes, count, delinearize, linearize, shape};

/// A constant with more elements than this is only changed if the old one is likely to go away.
pub(crate) const MAX_COPIED_ELEMENTS: i64 = 256;

/// No fold spells out more elements than this, as a short text can describe a huge splat.
const MAX_ELEMENTS: i64 = 1 << 20;

/// The number of elements of a fixed-length vector, if it is reasonable to list them.
pub(crate) fn listable_count(cx: &Context, ty: Type) -> Option<i64> {
    count(cx, ty).filter(|&count| count <= MAX_ELEMENTS && !ty.is_scalable(cx))
}

pub(super) fn if_poison(cx: &Context, constant: Option<Attribute>) -> Option<Attribute> {
    constant.filter(|&constant| crate::ub::is_poison(cx, constant))
}

/// A scalar as a constant of type `ty`, in each element if that is a vector.
pub(super) fn filled(cx: &Context, ty: Type, scalar: Attribute) -> Option<Attribute> {
    (scalar.ty(cx) == Some(ty.element_type(cx))).then_some(())?;
    if ty.is_vector(cx) { Attribute::splat(cx, ty, scalar).ok() } else { Some(scalar) }
}

/// The row-major numbers of the elements in a box of a vector. Missing leading sizes are 1, and missing trailing
/// offsets 0.
fn box_elements(cx: &Context, whole: Type, offsets: &[i64], part: Type) -> Option<impl Iterator<Item = Option<i64>>> {
    let (bounds, sizes) = (shape(cx, whole), shape(cx, part));
    let (start, leading) = (linearize(offsets, bounds)?, bounds.len().checked_sub(sizes.len())?);
    let element = move |number| {
        let inside: Sizes = delinearize(number, sizes);
        start.checked_add(linearize(&inside, &bounds[leading..])?)
    };
    Some((0..listable_count(cx, part)?).map(element))
}

/// The part of a dense constant that has type `part` and starts at `offsets`.
pub(super) fn read_box(cx: &Context, whole: Attribute, offsets: &[i64], part: Type) -> Option<Attribute> {
    let whole = whole.as_dense_elements(cx)?;
    if let Some(scalar) = whole.splat_value() {
        return filled(cx, part, scalar);
    }
    let elements = box_elements(cx, whole.ty(), offsets, part)?.map(|number| whole.get(number? as u64));
    let elements: Vec<_> = elements.collect::<Option<_>>()?;
    if part.is_vector(cx) { Attribute::dense(cx, part, &elements).ok() } else { filled(cx, part, elements[0]) }
}

/// A dense constant with `part`, which is dense or a scalar, written at `offsets`.
pub(crate) fn write_box(cx: &Context, whole: Attribute, offsets: &[i64], part: Attribute) -> Option<Attribute> {
    let (whole, part_type, dense_part) = (whole.as_dense_elements(cx)?, part.ty(cx)?, part.as_dense_elements(cx));
    listable_count(cx, whole.ty())?;
    if dense_part.is_none() && part_type != whole.ty().element_type(cx) {
        return None;
    }
    let mut elements: Vec<_> = whole.attributes().collect();
    for (from, to) in (0..).zip(box_elements(cx, whole.ty(), offsets, part_type)?) {
        *elements.get_mut(to? as usize)? = dense_part.map_or(Some(part), |dense| dense.get(from))?;
    }
    Attribute::dense(cx, whole.ty(), &elements).ok()
}
