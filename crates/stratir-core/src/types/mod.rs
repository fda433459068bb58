//! Types: immutable, and interned, so that equal types have equal handles.

mod construct;
mod layout;
mod queries;
pub(crate) mod recursive;
pub(crate) mod storage;

use crate::define::ParametricDef;
use crate::handle::handle;
use crate::{Attribute, FloatKind, Identifier};

handle! {
    /// The type of a value. Look inside with [`kind`](Self::kind).
    Type
}

/// The size of a dimension, a stride or an offset that is only known at run time; `?` in text.
pub const DYNAMIC: i64 = i64::MIN;

/// How an integer type reads its top bit.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Signedness {
    /// `i32`: each op decides.
    Signless,
    /// `si32`.
    Signed,
    /// `ui32`.
    Unsigned,
}

/// What a [`Type`] is made of. [`Type::kind`] gives it, and [`Type::get`] makes a type from it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum TypeKind<'a> {
    /// `i1`, `si8`, `ui64`.
    Integer { width: u32, signedness: Signedness },
    /// `index`.
    Index,
    /// `f32`, `bf16` and the rest.
    Float(FloatKind),
    /// `none`.
    None,
    /// `(i32, f32) -> i1`.
    Function { inputs: &'a [Type], results: &'a [Type] },
    /// `tuple<i32, f32>`.
    Tuple(&'a [Type]),
    /// `complex<f32>`.
    Complex(Type),
    /// `vector<2x[4]xf32>`. `scalable` has one flag for each dimension.
    Vector { shape: &'a [i64], scalable: &'a [bool], element: Type },
    /// `tensor<2x?xf32, encoding>`.
    RankedTensor { shape: &'a [i64], element: Type, encoding: Option<Attribute> },
    /// `tensor<*xf32>`.
    UnrankedTensor(Type),
    /// `memref<2x?xf32, layout, memory_space>`. An identity map and memory space 0 are both `None`.
    MemRef { shape: &'a [i64], element: Type, layout: Option<Attribute>, memory_space: Option<Attribute> },
    /// `memref<*xf32, memory_space>`.
    UnrankedMemRef { element: Type, memory_space: Option<Attribute> },
    /// A type of an unregistered dialect, with the text that follows the dialect's name.
    Opaque { dialect: Identifier, data: &'a [u8] },
    /// A type that a dialect defines. An optional parameter that is absent is `None`.
    Dialect { def: &'static ParametricDef, parameters: &'a [Option<Attribute>] },
}
