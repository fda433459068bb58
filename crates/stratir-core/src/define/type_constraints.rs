//! Constraints on the types of operands and results. The stock ones have MLIR's names and summaries.

#![allow(non_upper_case_globals, reason = "constraints are named as in MLIR")]

use super::ParametricDef;
use super::runtime::{Portable, TypeSpec};
use crate::{Context, FloatKind, Type, TypeKind};

type Test = fn(&Context, Type) -> bool;

/// What the type of an operand or a result must be like.
///
/// ```
/// # use stratir_core as stratir;
/// use stratir::define::*;
///
/// const Bytes: TypeConstraint =
///     AnyMemRef.refined("memref of bytes", |cx, ty| I8.admits(cx, ty.element_type(cx)));
/// const Small: TypeConstraint = TypeConstraint::new("small type", |cx, ty| ty.bit_width(cx) == Some(8));
/// ```
#[derive(Clone, Copy)]
pub struct TypeConstraint {
    summary: &'static str,
    test: Test,
    refinement: Option<Refinement>,
    build: Option<Build>,
    pub(crate) class: TypeClass,
}

/// A second test.
#[derive(Clone, Copy)]
enum Refinement {
    Function(Test),
    Spec(&'static TypeSpec),
}

/// How to get the type that a format or a builder leaves out.
#[derive(Clone, Copy)]
enum Build {
    Function(fn(&Context) -> Type),
    Portable(&'static Portable),
}

/// The kind of type that a format insists on while parsing, before the verifier tests the constraint.
#[derive(Clone, Copy)]
pub(crate) enum TypeClass {
    Any,
    /// With the name that the error has for it, if any.
    Builtin(Option<&'static str>, Test),
    /// The text may leave out the prefix, and the printer does.
    Dialect(&'static ParametricDef),
}

impl TypeConstraint {
    /// The constraint that `test` holds. Messages call it `summary`.
    pub const fn new(summary: &'static str, test: fn(&Context, Type) -> bool) -> Self {
        Self { summary, test, refinement: None, build: None, class: TypeClass::Any }
    }

    /// The constraint that `test` holds as well. Formats read the same kinds of type as for `self`.
    /// A constraint can be refined once.
    #[must_use]
    pub const fn refined(self, summary: &'static str, test: fn(&Context, Type) -> bool) -> Self {
        assert!(self.refinement.is_none(), "this constraint is already refined; refine its base and test both");
        Self { summary, refinement: Some(Refinement::Function(test)), ..self }
    }

    /// The same constraint under another summary.
    #[must_use]
    pub const fn with_summary(self, summary: &'static str) -> Self {
        Self { summary, ..self }
    }

    /// Says which type to use where a format or a builder gives none. Declare a group that relies on it as `exact`.
    #[must_use]
    pub const fn buildable(self, build: fn(&Context) -> Type) -> Self {
        Self { build: Some(Build::Function(build)), ..self }
    }

    pub(super) fn built_as(self, ty: &'static Portable) -> Self {
        Self { build: Some(Build::Portable(ty)), ..self }
    }

    /// Replaces its tests, and keeps what formats need.
    pub(super) fn tested_by(self, spec: &'static TypeSpec) -> Self {
        Self { test: |_, _| true, refinement: Some(Refinement::Spec(spec)), ..self }
    }

    /// The same constraint, but formats read any type for it, and print a dialect's type with its prefix.
    #[must_use]
    pub const fn qualified(self) -> Self {
        Self { class: TypeClass::Any, ..self }
    }

    #[doc(hidden)]
    pub const fn of_dialect(self, def: &'static ParametricDef) -> Self {
        Self { class: TypeClass::Dialect(def), ..self }
    }

    const fn of_class(self, class: TypeClass) -> Self {
        Self { class, ..self }
    }

    /// What messages call it.
    pub const fn summary(&self) -> &'static str {
        self.summary
    }

    /// Whether `ty` satisfies it.
    #[inline]
    pub fn admits(&self, cx: &Context, ty: Type) -> bool {
        (self.test)(cx, ty)
            && self.refinement.is_none_or(|refinement| match refinement {
                Refinement::Function(test) => test(cx, ty),
                Refinement::Spec(spec) => spec.admits(cx, ty),
            })
    }

    /// Whether it knows which type to use where none is given.
    pub const fn is_buildable(&self) -> bool {
        self.build.is_some()
    }

    /// That type.
    #[inline]
    pub fn build(&self, cx: &Context) -> Option<Type> {
        match self.build? {
            Build::Function(build) => Some(build(cx)),
            Build::Portable(ty) => ty.ty(cx),
        }
    }
}

impl std::fmt::Debug for TypeConstraint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.summary)
    }
}

macro_rules! classes {
    ($($name:ident: $kind:pat => $text:expr;)*) => {$(
        const $name: TypeClass = TypeClass::Builtin($text, |cx, ty| matches!(ty.kind(cx), $kind));
    )*};
}

classes! {
    INTEGER: TypeKind::Integer { .. } => Some("builtin.integer");
    INDEX: TypeKind::Index => Some("builtin.index");
    FLOAT: TypeKind::Float(_) => None;
    COMPLEX: TypeKind::Complex(_) => Some("builtin.complex");
    FUNCTION: TypeKind::Function { .. } => Some("builtin.function");
    TUPLE: TypeKind::Tuple(_) => Some("builtin.tuple");
    VECTOR: TypeKind::Vector { .. } => Some("builtin.vector");
    TENSOR: TypeKind::RankedTensor { .. } | TypeKind::UnrankedTensor(_) => None;
    RANKED_TENSOR: TypeKind::RankedTensor { .. } => Some("builtin.tensor");
    UNRANKED_TENSOR: TypeKind::UnrankedTensor(_) => Some("builtin.unranked_tensor");
    MEMREF: TypeKind::MemRef { .. } | TypeKind::UnrankedMemRef { .. } => None;
    RANKED_MEMREF: TypeKind::MemRef { .. } => Some("builtin.memref");
    UNRANKED_MEMREF: TypeKind::UnrankedMemRef { .. } => Some("builtin.unranked_memref");
}

const SHAPED: TypeClass = TypeClass::Builtin(None, |cx, ty| ty.is_shaped(cx));

macro_rules! exact_types {
    ($($name:ident [$class:expr] $summary:literal, |$cx:ident| $ty:expr;)*) => {$(
        #[doc = concat!("`", $summary, "`. It is buildable.")]
        pub const $name: TypeConstraint =
            TypeConstraint::new($summary, |$cx, ty| ty == $ty).buildable(|$cx| $ty).of_class($class);
    )*};
}

exact_types! {
    I1 [INTEGER] "1-bit signless integer", |cx| Type::bool(cx);
    I8 [INTEGER] "8-bit signless integer", |cx| Type::integer(cx, 8);
    I16 [INTEGER] "16-bit signless integer", |cx| Type::integer(cx, 16);
    I32 [INTEGER] "32-bit signless integer", |cx| Type::integer(cx, 32);
    I64 [INTEGER] "64-bit signless integer", |cx| Type::integer(cx, 64);
    I128 [INTEGER] "128-bit signless integer", |cx| Type::integer(cx, 128);
    Index [INDEX] "index", |cx| Type::index(cx);
    BF16 [FLOAT] "bfloat16 type", |cx| Type::float(cx, FloatKind::BF16);
    F16 [FLOAT] "16-bit float", |cx| Type::float(cx, FloatKind::F16);
    F32 [FLOAT] "32-bit float", |cx| Type::float(cx, FloatKind::F32);
    F64 [FLOAT] "64-bit float", |cx| Type::float(cx, FloatKind::F64);
    NoneType [TypeClass::Any] "none type", |cx| Type::none(cx);
}

macro_rules! constraints {
    ($($(#[$doc:meta])* $name:ident $([$class:ident])? $summary:literal, $test:expr;)*) => {$(
        #[doc = concat!("`", $summary, "`.")]
        $(#[$doc])*
        pub const $name: TypeConstraint = TypeConstraint::new($summary, $test) $(.of_class($class))?;
    )*};
}

/// The type itself, or the element type of a vector or a tensor.
#[inline]
fn scalar(cx: &Context, ty: Type) -> Type {
    match ty.kind(cx) {
        TypeKind::Vector { element, .. }
        | TypeKind::RankedTensor { element, .. }
        | TypeKind::UnrankedTensor(element) => element,
        _ => ty,
    }
}

constraints! {
    AnyType "any type", |_, _| true;
    AnyInteger [INTEGER] "integer", |cx, ty| ty.is_integer(cx);
    AnySignlessInteger [INTEGER] "signless integer", |cx, ty| ty.is_signless_integer(cx);
    AnySignlessIntegerOrIndex "signless integer or index", |cx, ty| ty.is_signless_int_or_index(cx);
    AnyIntegerOrIndex "integer or index", |cx, ty| ty.is_int_or_index(cx);
    AnyFloat [FLOAT] "floating-point", |cx, ty| ty.is_float(cx);
    AnyComplex [COMPLEX] "complex-type", |cx, ty| ty.is_complex(cx);
    FloatComplex [COMPLEX] "complex type with floating-point elements",
        |cx, ty| ty.complex_element(cx).is_some_and(|element| element.is_float(cx));
    FunctionType [FUNCTION] "function type", |cx, ty| ty.as_function(cx).is_some();
    AnyTuple [TUPLE] "tuple", |cx, ty| matches!(ty.kind(cx), TypeKind::Tuple(_));

    /// An `i1`, or a vector or tensor of them.
    BoolLike "bool-like", |cx, ty| scalar(cx, ty).is_bool(cx);
    /// A signless integer, or a vector or tensor of them.
    SignlessIntegerLike "signless-integer-like", |cx, ty| scalar(cx, ty).is_signless_integer(cx);
    /// A signless integer or an `index`, or a vector or tensor of them.
    SignlessIntegerOrIndexLike "signless-integer-like", |cx, ty| scalar(cx, ty).is_signless_int_or_index(cx);
    /// A float, or a vector or tensor of them.
    FloatLike "floating-point-like", |cx, ty| scalar(cx, ty).is_float(cx);
    /// A signless integer or a float, or a vector or tensor of them.
    SignlessIntegerOrFloatLike "signless-integer-like or floating-point-like",
        |cx, ty| scalar(cx, ty).is_signless_integer(cx) || scalar(cx, ty).is_float(cx);

    AnyShaped [SHAPED] "shaped of any type values", |cx, ty| ty.is_shaped(cx);
    AnyVectorOfAnyRank [VECTOR] "vector of any type values", |cx, ty| ty.is_vector(cx);
    /// Its rank is at least 1.
    AnyVectorOfNonZeroRank [VECTOR] "vector of any type values", |cx, ty| ty.is_vector(cx) && ty.rank(cx) > Some(0);
    AnyFixedVectorOfAnyRank [VECTOR] "fixed-length vector of any type values",
        |cx, ty| ty.is_vector(cx) && !ty.is_scalable(cx);
    AnyScalableVectorOfAnyRank [VECTOR] "scalable vector of any type values", |cx, ty| ty.is_scalable(cx);
    AnyTensor [TENSOR] "tensor of any type values", |cx, ty| ty.is_tensor(cx);
    AnyRankedTensor [RANKED_TENSOR] "ranked tensor of any type values", |cx, ty| ty.is_ranked_tensor(cx);
    AnyUnrankedTensor [UNRANKED_TENSOR] "unranked tensor of any type values",
        |cx, ty| ty.is_tensor(cx) && ty.rank(cx).is_none();
    AnyStaticShapeTensor [RANKED_TENSOR] "statically shaped tensor of any type values",
        |cx, ty| ty.is_tensor(cx) && ty.has_static_shape(cx);
    AnyNon0RankedOrUnrankedTensor [TENSOR] "non-0-ranked or unranked tensor",
        |cx, ty| ty.is_tensor(cx) && ty.rank(cx) != Some(0);
    /// It is ranked.
    AnyMemRef [RANKED_MEMREF] "memref of any type values", |cx, ty| ty.is_ranked_memref(cx);
    AnyUnrankedMemRef [UNRANKED_MEMREF] "unranked.memref of any type values",
        |cx, ty| ty.is_memref(cx) && ty.rank(cx).is_none();
    AnyRankedOrUnrankedMemRef [MEMREF] "ranked or unranked memref of any type values", |cx, ty| ty.is_memref(cx);
    AnyNon0RankedOrUnrankedMemRef "unranked.memref of any type values or non-0-ranked.memref of any type values",
        |cx, ty| ty.is_memref(cx) && ty.rank(cx) != Some(0);
    AnyStaticShapeMemRef [RANKED_MEMREF] "statically shaped memref of any type values",
        |cx, ty| ty.is_memref(cx) && ty.has_static_shape(cx);
    AnyStridedMemRef [RANKED_MEMREF] "strided memref of any type values",
        |cx, ty| ty.is_ranked_memref(cx) && ty.is_strided(cx);
}
