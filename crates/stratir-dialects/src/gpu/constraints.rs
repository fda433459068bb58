//! The constraints on the operands and attributes of `gpu` ops.
#![allow(non_upper_case_globals)]

use stratir_core::define::*;
use stratir_core::{Attribute, AttributeKind, Context, Type};

use super::attributes::*;

fn is_scalar(cx: &Context, ty: Type) -> bool {
    AnySignlessInteger.admits(cx, ty) || AnyFloat.admits(cx, ty)
}

fn is_one_of(cx: &Context, ty: Type, choices: &[TypeConstraint]) -> bool {
    choices.iter().any(|choice| choice.admits(cx, ty))
}

fn has_rank_one(cx: &Context, ty: Type) -> bool {
    ty.shape(cx).is_some_and(|shape| shape.len() == 1)
}

/// `si8` or `ui8`.
const SignedOrUnsignedByte: TypeConstraint = TypeConstraint::new("8-bit signed or unsigned integer", |cx, ty| {
    AnyInteger.admits(cx, ty) && !AnySignlessInteger.admits(cx, ty) && ty.bit_width(cx) == Some(8)
});

pub(super) fn is_matrix_element(cx: &Context, ty: Type) -> bool {
    is_one_of(cx, ty, &[SignedOrUnsignedByte, I32, F16, F32, F64])
}

pub(super) fn matrix_element(cx: &Context, ty: Type) -> Option<Type> {
    Some(ty.cast::<MMAMatrixType>(cx)?.element(cx))
}

pub(super) const AsyncToken: TypeConstraint =
    TypeConstraint::new("async token type", |cx, ty| ty.is::<AsyncTokenType>(cx))
        .buildable(|cx| AsyncTokenType::get(cx).into());

pub(super) const DenseTensor: TypeConstraint =
    TypeConstraint::new("dense tensor handle type", |cx, ty| ty.is::<SparseDnTensorHandleType>(cx))
        .buildable(|cx| SparseDnTensorHandleType::get(cx).into());

pub(super) const SparseMatrix: TypeConstraint =
    TypeConstraint::new("sparse matrix handle type", |cx, ty| ty.is::<SparseSpMatHandleType>(cx))
        .buildable(|cx| SparseSpMatHandleType::get(cx).into());

pub(super) const Product: TypeConstraint =
    TypeConstraint::new("SpGEMM operation handle type", |cx, ty| ty.is::<SparseSpGEMMOpHandleType>(cx))
        .buildable(|cx| SparseSpGEMMOpHandleType::get(cx).into());

pub(super) const Scalar: TypeConstraint = TypeConstraint::new("Integer or Float", is_scalar);

pub(super) const ScalarOrVector: TypeConstraint =
    TypeConstraint::new("Integer or Float or fixed-length vector of Integer or Float values of ranks 1", |cx, ty| {
        is_scalar(cx, ty)
            || AnyFixedVectorOfAnyRank.admits(cx, ty) && has_rank_one(cx, ty) && is_scalar(cx, ty.element_type(cx))
    });

pub(super) const Printable: TypeConstraint = TypeConstraint::new("integer or index or floating-point", |cx, ty| {
    is_one_of(cx, ty, &[AnyInteger, Index, AnyFloat])
});

pub(super) const LaunchSize: TypeConstraint =
    TypeConstraint::new("index or 32-bit signless integer or 64-bit signless integer", |cx, ty| {
        is_one_of(cx, ty, &[Index, I32, I64])
    });

pub(super) const ByteBuffer: TypeConstraint = AnyMemRef
    .refined("1D memref of 8-bit signless integer values", |cx, ty| {
        has_rank_one(cx, ty) && I8.admits(cx, ty.element_type(cx))
    });

pub(super) const Matrix: TypeConstraint = TypeConstraint::new("MMAMatrix type", |cx, ty| ty.is::<MMAMatrixType>(cx));

pub(super) const StoredMatrix: TypeConstraint = Matrix.with_summary(
    "gpu.mma_matrix of 8-bit signed integer or 8-bit unsigned integer or 32-bit signless integer or 16-bit float or \
     32-bit float or 64-bit float values",
);

pub(super) const FactorMatrix: TypeConstraint = TypeConstraint::new(
    "gpu.mma_matrix of 8-bit signed integer or 8-bit unsigned integer or 16-bit float or 32-bit float or 64-bit float \
     values",
    |cx, ty| matrix_element(cx, ty).is_some_and(|element| !I32.admits(cx, element)),
);

pub(super) const SumMatrix: TypeConstraint = TypeConstraint::new(
    "gpu.mma_matrix of 32-bit signless integer or 16-bit float or 32-bit float or 64-bit float values",
    |cx, ty| matrix_element(cx, ty).is_some_and(|element| !SignedOrUnsignedByte.admits(cx, element)),
);

pub(super) const MatrixFill: TypeConstraint = TypeConstraint::new(
    "8-bit signed integer or 8-bit unsigned integer or 32-bit signless integer or 16-bit float or 32-bit float",
    |cx, ty| is_one_of(cx, ty, &[SignedOrUnsignedByte, I32, F16, F32]),
);

pub(super) const MatrixBuffer: TypeConstraint = AnyMemRef.refined(
    "memref of 8-bit signless integer or 32-bit signless integer or 16-bit float or 32-bit float or 64-bit float or \
     vector of 8-bit signless integer or 32-bit signless integer or 16-bit float or 32-bit float or 64-bit float \
     values of ranks 1 values",
    |cx, ty| {
        let element = ty.element_type(cx);
        let is_row = AnyVectorOfAnyRank.admits(cx, element) && has_rank_one(cx, element);
        is_one_of(cx, if is_row { element.element_type(cx) } else { element }, &[I8, I32, F16, F32, F64])
    },
);

/// Whether `attribute` may describe a target. Those belong to vendors' dialects, such as `nvvm`, which are not
/// registered, so any attribute of an unregistered dialect passes.
pub(super) fn is_target(cx: &Context, attribute: Attribute) -> bool {
    matches!(attribute.kind(cx), AttributeKind::Opaque { .. })
}

stratir_core::attr_constraint! {
    /// A size along each of the three axes.
    pub SizeHint: DenseI32ArrayAttr = "i32 dense array attribute with 3 elements (if present)"
        where |_, sizes| sizes.len() == 3;
    /// A number that is not negative.
    pub NonNegative: I32Attr = "32-bit signless integer attribute whose minimum value is 0"
        where |_, value| value >= 0;
    /// A power of two.
    pub PowerOfTwo: I32Attr = "32-bit signless integer attribute whose value is a power of two > 0"
        where |_, value| value.cast_unsigned().is_power_of_two();
    /// The targets that a module is compiled for.
    pub Targets: ArrayAttr = "array of GPU target attributes with at least 1 elements"
        where |cx, targets| !targets.is_empty() && targets.iter().all(|&target| is_target(cx, target));
    /// The objects of a binary.
    pub Objects: ArrayAttr = "an array of GPU object attributes with at least 1 elements"
        where |cx, objects| !objects.is_empty() && objects.iter().all(|object| object.is::<ObjectAttr>(cx));
    /// What embeds a binary in host code.
    pub OffloadingHandler: AnyAttr = "any attribute with the `OffloadingTranslationAttrTrait` trait."
        where |cx, handler| handler.is::<SelectObjectAttr>(cx);
}
