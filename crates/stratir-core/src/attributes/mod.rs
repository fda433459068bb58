//! Attributes: constant data, immutable and interned like types. Locations are attributes too.

mod construct;
pub(crate) mod dense;
mod identifier;
mod location;
mod queries;
pub(crate) mod resource;
pub(crate) mod storage;

pub(crate) use construct::verify_opaque;
pub use dense::{DenseElements, SparseElements};
pub use identifier::{Identifier, NamedAttribute};
pub use location::{Location, LocationKind};
pub use resource::Resource;

use crate::define::{EnumDef, ParametricDef};
use crate::handle::handle;
use crate::storage::interner::Summary;
use crate::{AffineExpr, ApFloat, ApInt, Context, Result, Type};

handle! {
    /// A constant. Look inside with [`kind`](Self::kind), or with one of the `as_` methods.
    Attribute
}

/// What an [`Attribute`] is made of. [`Attribute::kind`] gives it, and [`Attribute::get`] makes an attribute from it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum AttributeKind<'a> {
    /// `unit`: its presence is all that it says.
    Unit,
    /// `42 : i32`, and `true` and `false` for `i1`. The value has the width of the type, or 64 bits for `index`.
    Integer { value: &'a ApInt, ty: Type },
    /// `1.5 : f32`. Floats are equal if their bits are.
    Float(ApFloat),
    /// `"text"`, or `"text" : type`. The bytes need not be UTF-8.
    String { bytes: &'a [u8], ty: Option<Type> },
    /// A type.
    Type(Type),
    /// `[a, b]`.
    Array(&'a [Attribute]),
    /// `{name = value}`, sorted by name.
    Dictionary(&'a [NamedAttribute]),
    /// `@root::@nested`.
    SymbolRef { root: Identifier, nested: &'a [Identifier] },
    /// `affine_map<(d0)[s0] -> (d0 + s0)>`.
    AffineMap { dims: u32, symbols: u32, results: &'a [AffineExpr] },
    /// `affine_set<(d0) : (d0 >= 0)>`. Each constraint is `== 0` if its flag is set, and `>= 0` otherwise.
    IntegerSet { dims: u32, symbols: u32, constraints: &'a [AffineExpr], is_equality: &'a [bool] },
    /// `strided<[4, 1], offset: ?>`.
    StridedLayout { offset: i64, strides: &'a [i64] },
    /// `array<i32: 1, 2>`, as little-endian elements. An `i1` takes one byte.
    DenseArray { element: Type, bytes: &'a [u8] },
    /// `dense<[1, 2]> : tensor<2xi32>`, as little-endian elements that each take whole bytes, `i1` too.
    /// If all elements are equal, `bytes` holds only one.
    DenseElements { ty: Type, bytes: &'a [u8] },
    /// `dense<["a", "b"]> : tensor<2x!t.string>`. If all elements are equal, there is only one.
    DenseStrings { ty: Type, strings: &'a [Identifier] },
    /// `dense_resource<name> : tensor<2xi32>`.
    DenseResource { ty: Type, resource: Resource },
    /// `sparse<indices, values> : tensor<9xi32>`, where both parts are dense elements.
    SparseElements { ty: Type, indices: Attribute, values: Attribute },
    /// `distinct[0]<referenced>`. [`Attribute::distinct`] makes one with a new `id`.
    Distinct { id: u32, referenced: Attribute },
    /// `loc(...)`.
    Location(LocationKind<'a>),
    /// An attribute of an unregistered dialect, with the text that follows the dialect's name.
    Opaque { dialect: Identifier, data: &'a [u8], ty: Option<Type> },
    /// A case, or a set of flags, of an enum that a dialect defines.
    Enum { def: &'static EnumDef, value: u64 },
    /// Any other attribute that a dialect defines. An optional parameter that is absent is `None`.
    Dialect { def: &'static ParametricDef, parameters: &'a [Option<Attribute>] },
}

/// A direct part of a type or an attribute.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum Nested {
    Type(Type),
    Attribute(Attribute),
}

impl Nested {
    pub(crate) fn summary(self, cx: &Context) -> Summary {
        match self {
            Self::Type(ty) => ty.summary(cx),
            Self::Attribute(attribute) => attribute.summary(cx),
        }
    }

    /// Keeps the first failure in `outcome`, for use in `for_each_nested`.
    pub(crate) fn check_into(self, cx: &Context, outcome: &mut Result<()>) {
        if outcome.is_ok() {
            *outcome = match self {
                Self::Type(ty) => ty.check(cx),
                Self::Attribute(attribute) => attribute.check(cx),
            };
        }
    }
}
