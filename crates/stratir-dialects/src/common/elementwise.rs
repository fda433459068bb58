//! The types of ops that work element by element.

use stratir_core::{Context, Type};

/// `element` if `ty` is a scalar, and else the shape of `ty` with such elements.
pub(crate) fn of_same_shape(cx: &Context, ty: Type, element: Type) -> Option<Type> {
    if ty.is_shaped(cx) { ty.with_element_type(cx, element).ok() } else { Some(element) }
}

/// The type of the answer to a question about each element of `ty`.
pub(crate) fn bool_of_same_shape(cx: &Context, ty: Type) -> Option<Type> {
    of_same_shape(cx, ty, Type::bool(cx))
}
