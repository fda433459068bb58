//! Reading dense elements and dense arrays.

use super::{Encoding, Scalar, element_count};
use crate::{ApFloat, ApInt, Attribute, AttributeKind as Kind, Context, Error, Identifier, Result, Type, message};

/// The elements of a `dense<...>` attribute, in row-major order. [`Attribute::as_dense_elements`] gives it.
///
/// A splat can stand for more elements than fit in memory, so look at [`is_splat`](Self::is_splat) before collecting.
///
/// ```
/// # use stratir_core::{Attribute, Context, Type};
/// let cx = &Context::new();
/// let ty = Type::tensor(cx, &[2, 2], Type::integer(cx, 8))?;
/// let elements = Attribute::dense_i64s(cx, ty, &[1, 2, 3, -4])?.as_dense_elements(cx).unwrap();
/// assert_eq!(elements.get_at(&[1, 1]).unwrap().as_i64(cx), Some(-4));
/// # Ok::<(), stratir_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct DenseElements<'a> {
    cx: &'a Context,
    ty: Type,
    count: u64,
    data: Data<'a>,
}

#[derive(Clone, Copy, Debug)]
enum Data<'a> {
    Numbers(Encoding, &'a [u8]),
    Strings(&'a [Identifier]),
}

impl Attribute {
    /// The elements of a `dense<...>` attribute.
    pub fn as_dense_elements(self, cx: &Context) -> Option<DenseElements<'_>> {
        let (ty, data) = match self.kind(cx) {
            Kind::DenseElements { ty, bytes } => (ty, Data::Numbers(Encoding::of(cx, ty.element_type(cx))?, bytes)),
            Kind::DenseStrings { ty, strings } => (ty, Data::Strings(strings)),
            _ => return None,
        };
        Some(DenseElements { cx, ty, count: element_count(cx, ty).ok()?, data })
    }

    /// The one value of dense elements that are all equal.
    pub fn as_splat(self, cx: &Context) -> Option<Attribute> {
        self.as_dense_elements(cx)?.splat_value()
    }

    /// Whether it is dense, sparse or resource elements.
    pub fn is_elements(self, cx: &Context) -> bool {
        use Kind::*;
        matches!(
            self.kind(cx),
            DenseElements { .. } | DenseStrings { .. } | DenseResource { .. } | SparseElements { .. }
        )
    }

    /// The elements of an `array<...>` of any element type, as integer or float attributes.
    pub fn dense_array_elements(self, cx: &Context) -> Option<impl ExactSizeIterator<Item = Attribute>> {
        let Kind::DenseArray { element, bytes } = self.kind(cx) else { return None };
        let scalar = Scalar::of(cx, element)?;
        Some(bytes.chunks_exact(scalar.size()).map(move |bytes| scalar.attribute(cx, element, bytes)))
    }
}

impl<'a> DenseElements<'a> {
    /// The shaped type.
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// The number of elements. It saturates.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Whether one stored element stands for all. That is so whenever all are equal.
    pub fn is_splat(&self) -> bool {
        match self.data {
            Data::Numbers(encoding, bytes) => bytes.len() == encoding.size(),
            Data::Strings(strings) => strings.len() == 1,
        }
    }

    /// The value of a splat.
    pub fn splat_value(&self) -> Option<Attribute> {
        self.is_splat().then(|| self.stored(0))
    }

    /// The stored little-endian bytes of numeric elements. Each takes whole bytes, and a splat has only one.
    pub fn bytes(&self) -> Option<&'a [u8]> {
        self.numbers().map(|(_, bytes)| bytes)
    }

    pub(crate) fn numbers(&self) -> Option<(Encoding, &'a [u8])> {
        if let Data::Numbers(encoding, bytes) = self.data { Some((encoding, bytes)) } else { None }
    }

    /// The stored elements that are not numbers.
    pub(crate) fn strings(&self) -> &'a [Identifier] {
        if let Data::Strings(strings) = self.data { strings } else { &[] }
    }

    /// Where the element at `index` is stored.
    fn position(&self, index: u64) -> usize {
        if self.is_splat() { 0 } else { index as usize }
    }

    fn stored(&self, position: usize) -> Attribute {
        let (cx, element) = (self.cx, self.ty.element_type(self.cx));
        let (encoding, bytes) = match self.data {
            Data::Numbers(encoding, bytes) => (encoding, &bytes[position * encoding.size()..][..encoding.size()]),
            Data::Strings(strings) => {
                return Attribute::intern(cx, Kind::String { bytes: strings[position].bytes(cx), ty: Some(element) });
            }
        };
        let Some(part) = element.complex_element(cx) else { return encoding.scalar.attribute(cx, element, bytes) };
        let (real, imaginary) = bytes.split_at(encoding.scalar.size());
        Attribute::array(cx, &[real, imaginary].map(|bytes| encoding.scalar.attribute(cx, part, bytes)))
    }

    /// The element at `index`: a number, an array of the two parts of a complex number, or a string.
    pub fn get(&self, index: u64) -> Option<Attribute> {
        (index < self.count).then(|| self.stored(self.position(index)))
    }

    /// The element at these indices, one for each dimension.
    pub fn get_at(&self, indices: &[i64]) -> Option<Attribute> {
        self.get(flat_index(self.ty.shape(self.cx)?, indices)?.min(self.count.saturating_sub(1)))
    }

    /// The elements, as [`get`](Self::get) gives them.
    pub fn attributes(self) -> impl Iterator<Item = Attribute> + 'a {
        (0..self.count).map(move |index| self.stored(self.position(index)))
    }

    /// The bytes of the scalar at `index`, where a complex element counts as two.
    fn scalar(&self, index: u64) -> Option<(Scalar, &'a [u8])> {
        let (encoding, bytes) = self.numbers()?;
        let (element, part) = if encoding.is_complex { (index / 2, index as usize % 2) } else { (index, 0) };
        let size = encoding.scalar.size();
        (element < self.count)
            .then(|| (encoding.scalar, &bytes[self.position(element) * encoding.size() + part * size..][..size]))
    }

    /// The integer at `index`. A complex element counts as two: its real part, then its imaginary part.
    pub fn int(&self, index: u64) -> Option<ApInt> {
        let (Scalar::Integer { width, .. }, bytes) = self.scalar(index)? else { return None };
        Some(ApInt::from_le_bytes(width, bytes))
    }

    /// The float at `index`. A complex element counts as two: its real part, then its imaginary part.
    pub fn float(&self, index: u64) -> Option<ApFloat> {
        let (Scalar::Float(kind), bytes) = self.scalar(index)? else { return None };
        Some(Scalar::read_float(kind, bytes))
    }

    /// Every [`int`](Self::int), if the elements are made of integers.
    pub fn ints(self) -> Option<impl Iterator<Item = ApInt> + 'a> {
        matches!(self.numbers()?.0.scalar, Scalar::Integer { .. }).then(|| (0..).map_while(move |at| self.int(at)))
    }

    /// Every [`float`](Self::float), if the elements are made of floats.
    pub fn floats(self) -> Option<impl Iterator<Item = ApFloat> + 'a> {
        matches!(self.numbers()?.0.scalar, Scalar::Float(_)).then(|| (0..).map_while(move |at| self.float(at)))
    }

    /// The same elements in another type with the same element type. Only a splat can change their number.
    pub fn reshape(&self, ty: Type) -> Result<Attribute> {
        let cx = self.cx;
        ty.check(cx)?;
        if ty.element_type(cx) != self.ty.element_type(cx) {
            return Err(Error::new(message!(cx, "cannot reshape the elements of {} to {}", self.ty, ty)));
        }
        match self.data {
            Data::Numbers(_, bytes) => Attribute::dense_from_bytes(cx, ty, bytes),
            Data::Strings(strings) => Attribute::get(cx, Kind::DenseStrings { ty, strings }),
        }
    }

    /// The same bits as elements of another type of the same width.
    pub fn bitcast(&self, element: Type) -> Result<Attribute> {
        let cx = self.cx;
        let ty = self.ty.with_element_type(cx, element)?;
        let width = |encoding: Encoding| encoding.scalar.width() as usize * encoding.scalar_count();
        match (self.numbers(), Encoding::of(cx, element)) {
            (Some((old, bytes)), Some(new)) if width(old) == width(new) && old.size() == new.size() => {
                Attribute::dense_from_bytes(cx, ty, bytes)
            }
            _ => Err(Error::new(message!(cx, "cannot bitcast the elements of {} to {}", self.ty, element))),
        }
    }
}

/// The row-major position of an element, if the indices are within the shape. It saturates.
pub(super) fn flat_index(shape: &[i64], indices: &[i64]) -> Option<u64> {
    if indices.len() != shape.len() {
        return None;
    }
    shape.iter().zip(indices).try_fold(0u64, |flat, (&size, &index)| {
        (0..size).contains(&index).then(|| flat.saturating_mul(size as u64).saturating_add(index as u64))
    })
}
