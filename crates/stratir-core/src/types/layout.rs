//! How a memref lays out its elements: strides, offset and contiguity.

use crate::{
    AffineExpr, AffineExprKind, AffineMap, AffineOperator, Attribute, AttributeKind, Context, DYNAMIC, Type, TypeKind,
};

impl Type {
    /// The strides and the offset of a ranked memref, in elements, with [`DYNAMIC`] for those that are not known.
    /// Fails if its layout is a map that cannot be put that way.
    pub fn strides_and_offset(self, cx: &Context) -> Option<(Vec<i64>, i64)> {
        let TypeKind::MemRef { shape, layout, .. } = self.kind(cx) else { return None };
        let Some(layout) = layout else { return Some((row_major_strides(shape), 0)) };
        match layout.kind(cx) {
            AttributeKind::StridedLayout { offset, strides } => Some((strides.to_vec(), offset)),
            AttributeKind::AffineMap { results: [address], .. } => split_address(cx, *address, shape.len()),
            _ => None,
        }
    }

    /// Whether it is a ranked memref that has [strides](Self::strides_and_offset).
    pub fn is_strided(self, cx: &Context) -> bool {
        self.strides_and_offset(cx).is_some()
    }

    /// Whether it is a strided memref whose last stride, if it has any, is 1.
    pub fn is_last_dim_unit_stride(self, cx: &Context) -> bool {
        self.strides_and_offset(cx).is_some_and(|(strides, _)| strides.last().is_none_or(|&stride| stride == 1))
    }

    /// Whether it has no layout, or one whose map is the identity, as that of `strided<[1]>` is.
    pub fn has_identity_layout(self, cx: &Context) -> bool {
        self.layout(cx).is_none() || self.layout_map(cx).is_some_and(|map| map.is_identity(cx))
    }

    /// The layout of a ranked memref as a map.
    pub fn layout_map(self, cx: &Context) -> Option<AffineMap> {
        let TypeKind::MemRef { shape, layout, .. } = self.kind(cx) else { return None };
        let Some(layout) = layout else { return Some(AffineMap::identity(cx, shape.len())) };
        match layout.kind(cx) {
            AttributeKind::StridedLayout { offset, strides } => Some(AffineMap::strided(cx, offset, strides)),
            _ => layout.as_affine_map(cx),
        }
    }

    /// A memref without its layout if that is the row-major one, and else with its layout as a simplified map.
    /// Other types, and layouts with several results, stay as they are.
    pub fn canonicalize_strided_layout(self, cx: &Context) -> Self {
        let TypeKind::MemRef { shape, element, layout: Some(_), memory_space } = self.kind(cx) else { return self };
        let Some(map) = self.layout_map(cx).filter(|map| map.result_count(cx) == 1) else { return self };
        let layout = if shape.is_empty() {
            if map != AffineMap::constants(cx, &[0]) {
                return self;
            }
            None
        } else {
            let map = map.simplify(cx);
            (map.results(cx) != [AffineExpr::row_major_address(cx, shape)]).then_some(Attribute::from(map))
        };
        Self::get(cx, TypeKind::MemRef { shape, element, layout, memory_space }).unwrap_or(self)
    }

    /// How many of the last dimensions of a ranked memref are known to lie in memory without gaps.
    pub fn contiguous_trailing_dims(self, cx: &Context) -> usize {
        let TypeKind::MemRef { shape, layout, .. } = self.kind(cx) else { return 0 };
        if layout.is_none() {
            return shape.len();
        }
        let Some((strides, _)) = self.strides_and_offset(cx) else { return 0 };
        let mut expected = 1i64;
        // A dimension of size 1 never steps, so its stride does not matter.
        for (count, (&size, &stride)) in shape.iter().zip(&strides).rev().enumerate().filter(|(_, dim)| *dim.0 != 1) {
            if stride != expected {
                return count;
            }
            match expected.checked_mul(size).filter(|_| size != DYNAMIC) {
                Some(next) => expected = next,
                None => return count + 1,
            }
        }
        shape.len()
    }

    /// Whether it is a memref of static shape whose elements lie in row-major order without gaps, at any offset.
    pub fn is_static_contiguous_row_major(self, cx: &Context) -> bool {
        self.has_static_shape(cx) && self.is_strided(cx) && Some(self.contiguous_trailing_dims(cx)) == self.rank(cx)
    }
}

impl AffineMap {
    /// The map of `strided<[strides], offset: offset>`, with a symbol for each [`DYNAMIC`] value, the offset's first.
    pub fn strided(cx: &Context, offset: i64, strides: &[i64]) -> Self {
        let mut symbols = 0;
        let offset = constant_or_symbol(cx, offset, &mut symbols);
        let address = strides.iter().enumerate().fold(offset, |address, (position, &stride)| {
            address.add(cx, AffineExpr::dim(cx, position).mul(cx, constant_or_symbol(cx, stride, &mut symbols)))
        });
        Self::of(cx, strides.len(), symbols, [address])
    }
}

impl AffineExpr {
    /// The position of an element in a row-major array of this shape. Each stride that is not known is a symbol,
    /// numbered from the innermost.
    pub(crate) fn row_major_address(cx: &Context, shape: &[i64]) -> Self {
        let mut symbols = 0;
        let strides = row_major_strides(shape).into_iter().enumerate().rev();
        let terms = strides.map(|(at, stride)| Self::dim(cx, at).mul(cx, constant_or_symbol(cx, stride, &mut symbols)));
        terms.fold(Self::constant(cx, 0), |address, term| address.add(cx, term)).simplify(cx)
    }
}

fn constant_or_symbol(cx: &Context, value: i64, symbols: &mut usize) -> AffineExpr {
    if value != DYNAMIC {
        return AffineExpr::constant(cx, value);
    }
    *symbols += 1;
    AffineExpr::symbol(cx, *symbols - 1)
}

/// As in MLIR, the strides outside an empty dimension are not known.
fn row_major_strides(shape: &[i64]) -> Vec<i64> {
    let mut strides = vec![DYNAMIC; shape.len()];
    let mut next = Some(1i64);
    for (stride, &size) in strides.iter_mut().zip(shape).rev() {
        let Some(known) = next else { break };
        *stride = known;
        next = known.checked_mul(size).filter(|_| size > 0);
    }
    strides
}

/// The coefficient of each dimension in `address`, and what is left over.
fn split_address(cx: &Context, address: AffineExpr, rank: usize) -> Option<(Vec<i64>, i64)> {
    let zero = AffineExpr::constant(cx, 0);
    let (mut strides, mut offset) = (vec![zero; rank], zero);
    let mut pending = vec![(address.simplify(cx), AffineExpr::constant(cx, 1))];
    while let Some((expr, factor)) = pending.pop() {
        match expr.kind(cx) {
            AffineExprKind::Dim(position) => strides[position] = strides[position].add(cx, factor),
            AffineExprKind::Binary(AffineOperator::Add, lhs, rhs) => pending.extend([(rhs, factor), (lhs, factor)]),
            AffineExprKind::Binary(AffineOperator::Mul, lhs, rhs) if lhs.is_symbolic_or_constant(cx) => {
                pending.push((rhs, factor.mul(cx, lhs)));
            }
            AffineExprKind::Binary(AffineOperator::Mul, lhs, rhs) if rhs.is_symbolic_or_constant(cx) => {
                pending.push((lhs, factor.mul(cx, rhs)));
            }
            AffineExprKind::Binary(..) => return None,
            _ => offset = offset.add(cx, expr.mul(cx, factor)),
        }
    }
    let value = |expr: AffineExpr| expr.simplify(cx).as_constant(cx).unwrap_or(DYNAMIC);
    Some((strides.into_iter().map(value).collect(), value(offset)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn memref(cx: &Context, shape: &[i64], layout: Option<Attribute>) -> Type {
        Type::get(cx, TypeKind::MemRef { shape, element: Type::index(cx), layout, memory_space: None }).unwrap()
    }

    #[test]
    fn strides_survive_the_trip_through_a_map() {
        let cx = &Context::new();
        for (strides, offset) in [([12, 4, 1], 0), ([DYNAMIC, -4, 2], 7), ([0, DYNAMIC, DYNAMIC], DYNAMIC)] {
            let ty = memref(cx, &[2, 3, 4], Some(AffineMap::strided(cx, offset, &strides).into()));
            assert_eq!(ty.strides_and_offset(cx), Some((strides.to_vec(), offset)));
        }
        assert_eq!(memref(cx, &[2, DYNAMIC, 4], None).strides_and_offset(cx), Some((vec![DYNAMIC, 4, 1], 0)));
        assert!(!memref(cx, &[2, 2], Some(AffineMap::permutation(cx, &[1, 0]).unwrap().into())).is_strided(cx));
    }

    #[test]
    fn row_major_layouts_are_recognized() {
        let cx = &Context::new();
        let strided = |shape, offset, strides| memref(cx, shape, Some(Attribute::strided_layout(cx, offset, strides)));
        assert_eq!(strided(&[2, 3], 0, &[3, 1]).canonicalize_strided_layout(cx), memref(cx, &[2, 3], None));
        assert!(strided(&[2, 3], 1, &[3, 1]).canonicalize_strided_layout(cx).layout(cx).is_some());
        assert!(strided(&[2, 1, 3], 5, &[3, 99, 1]).is_static_contiguous_row_major(cx));
        assert_eq!(strided(&[2, 2, 3], 0, &[7, 3, 1]).contiguous_trailing_dims(cx), 2);
    }
}
