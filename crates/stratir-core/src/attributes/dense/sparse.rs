//! Sparse elements: a list of positions, and the value at each.

use super::view::flat_index;
use super::{Encoding, element_count};
use crate::{Attribute, AttributeKind as Kind, Context, DenseElements, Error, Result, Type, message};

/// The elements of a `sparse<...>` attribute. [`Attribute::as_sparse_elements`] gives it.
#[derive(Clone, Copy, Debug)]
pub struct SparseElements<'a> {
    cx: &'a Context,
    ty: Type,
    indices: DenseElements<'a>,
    values: DenseElements<'a>,
}

impl Attribute {
    /// The elements of a `sparse<...>` attribute.
    pub fn as_sparse_elements(self, cx: &Context) -> Option<SparseElements<'_>> {
        let Kind::SparseElements { ty, indices, values } = self.kind(cx) else { return None };
        SparseElements::new(cx, ty, indices, values)
    }
}

impl<'a> SparseElements<'a> {
    fn new(cx: &'a Context, ty: Type, indices: Attribute, values: Attribute) -> Option<Self> {
        Some(Self { cx, ty, indices: indices.as_dense_elements(cx)?, values: values.as_dense_elements(cx)? })
    }

    /// The shaped type.
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// The positions, as `i64` elements with a row for each value.
    pub fn indices(&self) -> DenseElements<'a> {
        self.indices
    }

    /// The values that are given.
    pub fn values(&self) -> DenseElements<'a> {
        self.values
    }

    /// The position of each value. If the indices are a splat all are the same, and only the first is given.
    fn positions(&self) -> impl Iterator<Item = Vec<i64>> {
        let rank = self.ty.rank(self.cx).unwrap_or(0) as u64;
        let count = if self.indices.is_splat() || rank == 0 { self.values.count().min(1) } else { self.values.count() };
        (0..count).map(move |row| (0..rank).filter_map(|dim| self.indices.int(row * rank + dim)?.to_i64()).collect())
    }

    /// The element at these indices, one for each dimension: the first value given for them, or else zero or the
    /// empty string. This searches all the positions.
    pub fn get_at(&self, indices: &[i64]) -> Option<Attribute> {
        let (cx, element) = (self.cx, self.ty.element_type(self.cx));
        flat_index(self.ty.shape(cx)?, indices)?;
        if let Some(row) = self.positions().position(|position| position == indices) {
            return self.values.get(row as u64);
        }
        match Encoding::of(cx, element) {
            Some(encoding) => Attribute::dense_from_bytes(cx, self.ty, &vec![0; encoding.size()]).ok()?.as_splat(cx),
            None => Some(Attribute::intern(cx, Kind::String { bytes: b"", ty: Some(element) })),
        }
    }
}

pub(super) fn verify(cx: &Context, ty: Type, indices: Attribute, values: Attribute) -> Result<()> {
    element_count(cx, ty)?;
    let sparse = SparseElements::new(cx, ty, indices, values).filter(|sparse| {
        sparse.indices.ty().element_type(cx) == Type::integer(cx, 64)
            && sparse.values.ty().element_type(cx) == ty.element_type(cx)
    });
    let Some(sparse) = sparse else {
        return Err(Error::new(message!(cx, "expected dense 'i64' indices and dense {} values", ty.element_type(cx))));
    };
    let [shape, indices_shape, values_shape] =
        [ty, sparse.indices.ty(), sparse.values.ty()].map(|ty| ty.shape(cx).unwrap_or_default());
    let &[count] = values_shape else { return Err(Error::new("expected 1-d tensor for sparse element values")) };
    if indices_shape != [count, shape.len() as i64] && (indices_shape != [count] || shape.len() != 1) {
        return Err(Error::new(message!(
            cx,
            "expected shape ([{}]); inferred shape of indices literal ([{}]); inferred shape of values literal ([{}])",
            shape,
            indices_shape,
            values_shape
        )));
    }
    let outside = sparse.positions().enumerate().find(|(_, position)| flat_index(shape, position).is_none());
    let Some((row, position)) = outside else { return Ok(()) };
    let position: Vec<u64> = position.into_iter().map(i64::cast_unsigned).collect();
    Err(Error::new(message!(
        cx,
        "sparse index #{row} is not contained within the value shape, with index=[{}], and type={}",
        position,
        ty
    )))
}
