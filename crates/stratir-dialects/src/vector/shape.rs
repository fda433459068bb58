//! Shapes of vectors. A scalar counts as having no dimensions.

use smallvec::SmallVec;
use stratir_core::{Attribute, Context, Result, Type, TypeKind, Value};

/// The index of `extract`, `insert` and `shuffle` that gives poison.
pub const POISON_INDEX: i64 = -1;

/// One dimension of a vector.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Dim {
    pub size: i64,
    pub is_scalable: bool,
}

impl Dim {
    pub const UNIT: Self = Self::fixed(1);

    pub const fn fixed(size: i64) -> Self {
        Self { size, is_scalable: false }
    }
}

impl std::fmt::Display for Dim {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.is_scalable { write!(f, "[{}]", self.size) } else { write!(f, "{}", self.size) }
    }
}

pub type Dims = SmallVec<[Dim; 4]>;

/// A type, or a value that stands for its type.
pub trait Typed: Copy {
    fn to_type(self, cx: &Context) -> Type;
}

impl Typed for Type {
    fn to_type(self, _: &Context) -> Type {
        self
    }
}

impl Typed for Value {
    fn to_type(self, cx: &Context) -> Type {
        self.ty(cx)
    }
}

pub fn shape(cx: &Context, typed: impl Typed) -> &[i64] {
    typed.to_type(cx).shape(cx).unwrap_or_default()
}

pub fn rank(cx: &Context, typed: impl Typed) -> usize {
    shape(cx, typed).len()
}

pub fn element(cx: &Context, typed: impl Typed) -> Type {
    typed.to_type(cx).element_type(cx)
}

pub fn dims(cx: &Context, typed: impl Typed) -> Dims {
    let scalable = typed.to_type(cx).scalable_dims(cx);
    let dim = |(index, &size)| Dim { size, is_scalable: scalable.get(index) == Some(&true) };
    shape(cx, typed).iter().enumerate().map(dim).collect()
}

/// The number of elements for a `vscale` of one, unless it overflows.
pub fn count(cx: &Context, typed: impl Typed) -> Option<i64> {
    product(shape(cx, typed))
}

/// The size of a scalar in the default data layout, if it has one there.
pub fn bit_width(cx: &Context, scalar: Type) -> Option<u32> {
    match scalar.complex_element(cx) {
        Some(part) => part.bit_width(cx)?.checked_mul(2),
        None => scalar.integer_storage_width(cx).or_else(|| scalar.bit_width(cx)),
    }
}

pub fn product(sizes: &[i64]) -> Option<i64> {
    sizes.iter().try_fold(1i64, |product, &size| product.checked_mul(size))
}

pub fn vector_type(cx: &Context, dims: &[Dim], element: Type) -> Result<Type> {
    let (shape, scalable): (SmallVec<[_; 4]>, SmallVec<[_; 4]>) =
        dims.iter().map(|dim| (dim.size, dim.is_scalable)).unzip();
    Type::get(cx, TypeKind::Vector { shape: &shape, scalable: &scalable, element })
}

pub fn vector_or_scalar(cx: &Context, dims: &[Dim], element: Type) -> Result<Type> {
    if dims.is_empty() { Ok(element) } else { vector_type(cx, dims, element) }
}

/// Why one type cannot be broadcast to another.
pub enum BroadcastFault {
    NotAVector,
    HigherRank,
    Mismatch(Dim, Dim),
}

pub fn broadcast_fault(cx: &Context, source: Type, result: Type) -> Option<BroadcastFault> {
    if source == element(cx, result) {
        return None;
    }
    if !source.is_vector(cx) {
        return Some(BroadcastFault::NotAVector);
    }
    let (source, result) = (dims(cx, source), dims(cx, result));
    let Some(added) = result.len().checked_sub(source.len()) else { return Some(BroadcastFault::HigherRank) };
    // MLIR lets `[1]` stretch to `[n]`, too.
    let stretches = |from: Dim, to: Dim| from.size == 1 && (to.is_scalable || !from.is_scalable);
    let (&from, &to) = source.iter().zip(&result[added..]).find(|&(&from, &to)| from != to && !stretches(from, to))?;
    Some(BroadcastFault::Mismatch(from, to))
}

/// Sizes, offsets or indices, one for each of some dimensions.
pub type Sizes = SmallVec<[i64; 4]>;

/// The values of an `I64ArrayAttr`.
pub fn integers(cx: &Context, array: &[Attribute]) -> Sizes {
    array.iter().filter_map(|entry| entry.as_i64(cx)).collect()
}

pub fn is_broadcastable(cx: &Context, source: Type, result: Type) -> bool {
    result.is_vector(cx) && broadcast_fault(cx, source, result).is_none()
}

/// The type of what a position of `depth` indices selects from a vector.
pub fn part_type(cx: &Context, vector: impl Typed, depth: usize) -> Option<Type> {
    vector_or_scalar(cx, dims(cx, vector).get(depth..)?, element(cx, vector)).ok()
}

/// The row-major number of the first element at a position. It is `None` if an index is dynamic or poison.
pub fn linearize(position: &[i64], sizes: &[i64]) -> Option<i64> {
    let indices = position.iter().chain(std::iter::repeat(&0));
    sizes.iter().zip(indices).try_fold(0i64, |number, (&size, &index)| {
        (0..size).contains(&index).then(|| number.checked_mul(size)?.checked_add(index))?
    })
}

/// The position of the element with a row-major number.
pub fn delinearize(mut number: i64, sizes: &[i64]) -> Sizes {
    let mut position = Sizes::from_slice(sizes);
    for index in position.iter_mut().rev() {
        (*index, number) = (number % *index, number / *index);
    }
    position
}
