//! What the dialect's ops ask of their operands and results.
#![allow(non_upper_case_globals, reason = "constraints are named as in MLIR")]

use stratir_core::define::{AnyVectorOfAnyRank, TypeConstraint};
use stratir_core::{Context, Type};

use super::*;

/// For each kind of scalar, the constraint for a vector of it and the one for either.
macro_rules! elementwise {
    ($($vector:ident, $either:ident: $summary:literal $test:expr;)*) => {$(
        #[allow(dead_code, reason = "not every kind needs both")]
        pub(crate) const $vector: TypeConstraint = AnyVectorOfAnyRank.refined(
            concat!("LLVM dialect-compatible vector of ", $summary),
            |cx, ty| vector_element(cx, ty).is_some_and(|element| $test(cx, element)),
        );
        pub(crate) const $either: TypeConstraint = TypeConstraint::new(
            concat!($summary, " or LLVM dialect-compatible vector of ", $summary),
            |cx, ty| $test(cx, vector_element(cx, ty).unwrap_or(ty)),
        );
    )*};
}

elementwise! {
    IntVector, Ints: "signless integer" is_integer;
    AnySignVector, AnySignInts: "integer" |cx, ty: Type| ty.is_integer(cx);
    Mask, Bools: "1-bit signless integer" |cx, ty: Type| ty.is_bool(cx);
    FloatVector, Floats: "floating point LLVM type" is_float;
    PointerVector, Pointers: "LLVM pointer type" is_pointer;
}

fn is_integer(cx: &Context, ty: Type) -> bool {
    ty.is_signless_integer(cx)
}

pub(crate) const LlvmType: TypeConstraint = TypeConstraint::new("LLVM dialect-compatible type", is_compatible_outside);
pub(crate) const Float: TypeConstraint = TypeConstraint::new("floating point LLVM type", is_float);
pub(crate) const Pointer: TypeConstraint = PointerType.qualified();
pub(crate) const Token: TypeConstraint = TokenType;
pub(crate) const Loadable: TypeConstraint = TypeConstraint::new("LLVM type with size", is_loadable);
pub(crate) const Aggregate: TypeConstraint = TypeConstraint::new("LLVM aggregate type", is_aggregate);
pub(crate) const Struct: TypeConstraint = TypeConstraint::new("LLVM structure type", |cx, ty| ty.is::<StructType>(cx));
pub(crate) const Vector: TypeConstraint =
    AnyVectorOfAnyRank.refined("LLVM dialect-compatible vector type", |cx, ty| vector_element(cx, ty).is_some());
pub(crate) const BuiltinFloatVector: TypeConstraint =
    AnyVectorOfAnyRank.refined("LLVM dialect-compatible vector of floating-point", |cx, ty| FloatVector.admits(cx, ty));
pub(crate) const PlainPointer: TypeConstraint = Pointer
    .refined("LLVM pointer in address space 0", |cx, ty| ty == *PointerType::plain(cx))
    .buildable(|cx| *PointerType::plain(cx));
pub(crate) const Primitive: TypeConstraint = TypeConstraint::new("primitive LLVM type", |cx, ty| {
    is_compatible_outside(cx, ty) && !ty.is::<VoidType>(cx) && !ty.is::<FuncType>(cx)
});
pub(crate) const NonAggregate: TypeConstraint = TypeConstraint::new("LLVM-compatible non-aggregate type", |cx, ty| {
    is_compatible_outside(cx, ty) && !is_aggregate(cx, ty)
});
pub(crate) const IntsOrPointers: TypeConstraint = TypeConstraint::new(
    "signless integer or LLVM dialect-compatible vector of signless integer or LLVM pointer type or \
     LLVM dialect-compatible vector of LLVM pointer type",
    |cx, ty| Ints.admits(cx, ty) || Pointers.admits(cx, ty),
);
pub(crate) const IntOrPointer: TypeConstraint =
    TypeConstraint::new("signless integer or LLVM pointer type", |cx, ty| is_integer(cx, ty) || is_pointer(cx, ty));
pub(crate) const Updatable: TypeConstraint = TypeConstraint::new(
    "floating point LLVM type or LLVM pointer type or signless integer or \
     LLVM dialect-compatible fixed-length vector type",
    |cx, ty| is_float(cx, ty) || IntOrPointer.admits(cx, ty) || (Vector.admits(cx, ty) && !ty.is_scalable(cx)),
);
