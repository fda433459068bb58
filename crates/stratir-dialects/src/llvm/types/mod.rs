//! The dialect's types, and which builtin types LLVM has too.

pub(super) mod constraints;
pub(super) mod layout;
mod syntax;
pub(super) mod table;

use std::collections::HashSet;

use stratir_core::{Context, FloatKind, Type, TypeKind};

use table::*;

/// Whether `ty` is one of the dialect's own.
pub(super) fn is_own(cx: &Context, ty: Type) -> bool {
    matches!(ty.kind(cx), TypeKind::Dialect { def, .. } if def.dialect() == &super::DIALECT)
}

/// Whether `ty` is a pointer, into any address space.
#[doc(hidden)] // For stratir-lowering.
pub fn is_pointer(cx: &Context, ty: Type) -> bool {
    ty.is::<PointerType>(cx)
}

/// Whether `ty` is a struct or an array.
#[doc(hidden)] // For stratir-lowering.
pub fn is_aggregate(cx: &Context, ty: Type) -> bool {
    ty.is::<StructType>(cx) || ty.is::<ArrayType>(cx)
}

/// Whether `ty` is a float that LLVM has.
#[doc(hidden)] // For stratir-lowering and stratir-backend.
pub fn is_float(cx: &Context, ty: Type) -> bool {
    use FloatKind::*;
    matches!(ty.float_kind(cx), Some(BF16 | F16 | F32 | F64 | F80 | F128)) || ty.is::<PpcFp128Type>(cx)
}

/// The element type of `ty`, if it is a vector that LLVM has.
pub fn vector_element(cx: &Context, ty: Type) -> Option<Type> {
    let TypeKind::Vector { shape: [_], element, .. } = ty.kind(cx) else { return None };
    let is_scalar = element.is_signless_integer(cx) || is_pointer(cx, element) || is_float(cx, element);
    is_scalar.then_some(element)
}

/// The length of a one-dimensional vector, and whether it is scalable.
pub fn vector_length(cx: &Context, ty: Type) -> Option<(i64, bool)> {
    let TypeKind::Vector { shape: &[length], .. } = ty.kind(cx) else { return None };
    Some((length, ty.is_scalable(cx)))
}

/// `element`, or a vector of it with the shape of `like`.
pub(super) fn shaped_like(cx: &Context, like: Type, element: Type) -> Option<Type> {
    if like.is_vector(cx) { like.with_element_type(cx, element).ok() } else { Some(element) }
}

/// Whether LLVM has types of this kind, whatever is inside `ty`.
pub(super) fn is_compatible_outside(cx: &Context, ty: Type) -> bool {
    match ty.kind(cx) {
        TypeKind::Integer { .. } => ty.is_signless_integer(cx),
        TypeKind::Vector { shape, .. } => shape.len() == 1,
        _ => is_own(cx, ty) || is_float(cx, ty),
    }
}

/// Whether LLVM has `ty` and everything inside it.
pub fn is_compatible(cx: &Context, mut ty: Type) -> bool {
    let (mut pending, mut seen) = (Vec::new(), HashSet::new());
    while is_compatible_outside(cx, ty) {
        if ty.is_vector(cx) {
            pending.push(ty.element_type(cx));
        } else if let Some(array) = ty.cast::<ArrayType>(cx) {
            pending.push(array.element(cx));
        } else if let Some(record) = ty.cast::<StructType>(cx).filter(|_| seen.insert(ty)) {
            pending.extend(record.fields(cx));
        } else if let Some(function) = ty.cast::<FuncType>(cx).filter(|_| seen.insert(ty)) {
            pending.extend(function.inputs(cx).chain([function.return_type(cx)]));
        } else if let Some(target) = ty.cast::<TargetExtType>(cx).filter(|_| seen.insert(ty)) {
            pending.extend(types_in(cx, target.type_parameters(cx)));
        }
        let Some(next) = pending.pop() else { return true };
        ty = next;
    }
    false
}

/// Whether values of `ty` can be in memory.
pub(super) fn is_loadable(cx: &Context, ty: Type) -> bool {
    is_compatible_outside(cx, ty)
        && !(ty.is::<VoidType>(cx) || ty.is::<FuncType>(cx))
        && !ty.cast::<StructType>(cx).is_some_and(|record| record.is_opaque(cx))
        && ty.cast::<TargetExtType>(cx).is_none_or(|target| target.supports_memory(cx))
}

/// The type at `position` inside an aggregate, or what is wrong with the position.
pub(super) fn type_at(cx: &Context, container: Type, position: &[i64]) -> Result<Type, String> {
    use stratir_core::message;
    if !is_compatible(cx, container) {
        return Err(message!(cx, "expected LLVM IR Dialect type, got {}", container));
    }
    position.iter().try_fold(container, |ty, &index| {
        let inner = if let Some(array) = ty.cast::<ArrayType>(cx) {
            u64::try_from(index).is_ok_and(|index| index < array.length(cx)).then(|| array.element(cx))
        } else if let Some(record) = ty.cast::<StructType>(cx) {
            record.field(cx, index)
        } else {
            return Err(message!(cx, "expected LLVM IR structure/array type, got: {}", ty));
        };
        inner.ok_or_else(|| format!("position out of bounds: {index}"))
    })
}
