//! Applying a function on numbers to constants, be they scalars, splats or whole vectors and tensors.

use stratir_core::{ApFloat, ApInt, Attribute, AttributeKind, Context, DenseElements, Result, Type};

/// A sparse constant has to be spelled out to be folded, which is not worth it past this many elements.
const MAX_EXPANDED_ELEMENTS: i64 = 1 << 16;

/// A number that constants are made of: an [`ApInt`] or an [`ApFloat`].
pub(crate) trait Element: Clone {
    fn of_scalar(cx: &Context, constant: Attribute) -> Option<Self>;
    fn of_dense(elements: &DenseElements<'_>, index: u64) -> Option<Self>;
    fn into_scalar(self, cx: &Context, ty: Type) -> Option<Attribute>;
    fn collect(cx: &Context, ty: Type, elements: impl Iterator<Item = Self>) -> Option<Attribute>;
}

impl Element for ApInt {
    #[inline]
    fn of_scalar(cx: &Context, constant: Attribute) -> Option<Self> {
        constant.as_ap_int(cx).cloned()
    }

    fn of_dense(elements: &DenseElements<'_>, index: u64) -> Option<Self> {
        elements.int(index)
    }

    fn into_scalar(self, cx: &Context, ty: Type) -> Option<Attribute> {
        Attribute::ap_int(cx, ty, &self).ok()
    }

    fn collect(cx: &Context, ty: Type, elements: impl Iterator<Item = Self>) -> Option<Attribute> {
        Attribute::dense_ints(cx, ty, elements).ok()
    }
}

impl Element for ApFloat {
    #[inline]
    fn of_scalar(cx: &Context, constant: Attribute) -> Option<Self> {
        constant.as_ap_float(cx)
    }

    fn of_dense(elements: &DenseElements<'_>, index: u64) -> Option<Self> {
        elements.float(index)
    }

    fn into_scalar(self, cx: &Context, _: Type) -> Option<Attribute> {
        Some(Attribute::ap_float(cx, self))
    }

    fn collect(cx: &Context, ty: Type, elements: impl Iterator<Item = Self>) -> Option<Attribute> {
        Attribute::dense_floats(cx, ty, elements).ok()
    }
}

/// The numbers in a constant.
enum Source<'c, T> {
    /// A scalar or a splat.
    Uniform(T),
    Dense(DenseElements<'c>),
}

impl<'c, T: Element> Source<'c, T> {
    #[inline]
    fn of(cx: &'c Context, constant: Attribute) -> Option<Self> {
        if let Some(scalar) = T::of_scalar(cx, constant) {
            return Some(Self::Uniform(scalar));
        }
        let elements = constant.as_dense_elements(cx).or_else(|| expand_sparse(cx, constant)?.as_dense_elements(cx))?;
        if elements.is_splat() { T::of_dense(&elements, 0).map(Self::Uniform) } else { Some(Self::Dense(elements)) }
    }

    /// `None` if all elements are the same.
    fn count(&self) -> Option<u64> {
        match self {
            Self::Uniform(_) => None,
            Self::Dense(elements) => Some(elements.count()),
        }
    }

    #[inline]
    fn get(&self, index: u64) -> Option<T> {
        match self {
            Self::Uniform(value) => Some(value.clone()),
            Self::Dense(elements) => T::of_dense(elements, index),
        }
    }
}

#[cold]
fn expand_sparse(cx: &Context, constant: Attribute) -> Option<Attribute> {
    let sparse = constant.as_sparse_elements(cx)?;
    let (ty, values) = (sparse.ty(), sparse.values());
    let count = ty.element_count(cx).filter(|&count| count <= MAX_EXPANDED_ELEMENTS)?;
    let mut elements = vec![filled_with(cx, ty.element_type(cx), 0).ok()?; count as usize];
    let shape = ty.shape(cx)?;
    // Backwards, because the first of two entries for one place counts.
    for entry in (0..values.count()).rev() {
        let first = entry.checked_mul(shape.len() as u64)?;
        let place = shape.iter().zip(first..).try_fold(0u64, |place, (&size, index)| {
            place.checked_mul(size as u64)?.checked_add(sparse.indices().int(index)?.to_u64()?)
        })?;
        *elements.get_mut(place as usize)? = values.get(entry)?;
    }
    Attribute::dense(cx, ty, &elements).ok()
}

/// `value` as a constant of type `ty`: a scalar, or a splat if `ty` is shaped. `None` if its shape is not static.
#[inline]
pub(crate) fn uniform(cx: &Context, ty: Type, value: impl Element) -> Option<Attribute> {
    if !ty.is_shaped(cx) {
        return value.into_scalar(cx, ty);
    }
    Attribute::splat(cx, ty, value.into_scalar(cx, ty.element_type(cx))?).ok()
}

/// A whole number as an integer, an index or a float of type `ty`, or in each element if `ty` is shaped.
pub(crate) fn filled_with(cx: &Context, ty: Type, value: i64) -> Result<Attribute> {
    let element = ty.element_type(cx);
    let scalar = match element.float_kind(cx) {
        Some(kind) => Attribute::float(cx, kind, value as f64),
        None => Attribute::integer(cx, element, value)?,
    };
    if element == ty { Ok(scalar) } else { Attribute::splat(cx, ty, scalar) }
}

/// The constant of type `ty` that has `count` elements, or one for all if there is no count.
#[inline]
fn generate<R: Element>(
    cx: &Context,
    ty: Type,
    count: Option<u64>,
    mut element: impl FnMut(u64) -> Option<R>,
) -> Option<Attribute> {
    let Some(count) = count else { return uniform(cx, ty, element(0)?) };
    // If an element is missing, there are too few for the type.
    let mut made = 0;
    let constant = R::collect(cx, ty, (0..count).map_while(&mut element).inspect(|_| made += 1));
    constant.filter(|_| made == count)
}

/// Whether it is `#ub.poison`.
#[inline]
pub(crate) fn is_poison(cx: &Context, constant: Attribute) -> bool {
    matches!(constant.kind(cx), AttributeKind::Dialect { def, .. } if def.dialect().name() == "ub")
}

/// Applies `function` to each element of `operand`, giving a constant of type `ty`. Poison stays poison. It gives
/// `None` if the operand is no constant of such elements, or if `function` does for any of them.
#[inline]
pub(crate) fn fold_unary<T: Element, R: Element>(
    cx: &Context,
    operand: Option<Attribute>,
    ty: Type,
    mut function: impl FnMut(T) -> Option<R>,
) -> Option<Attribute> {
    let operand = operand?;
    let Some(source) = Source::of(cx, operand) else { return is_poison(cx, operand).then_some(operand) };
    generate(cx, ty, source.count(), |index| function(source.get(index)?))
}

/// Like [`fold_unary`], for two operands of one shape. If one is poison, the other need not be a constant.
#[inline]
pub(crate) fn fold_binary<T: Element, R: Element>(
    cx: &Context,
    operands: &[Option<Attribute>],
    ty: Type,
    mut function: impl FnMut(T, T) -> Option<R>,
) -> Option<Attribute> {
    let poison = || operands.iter().flatten().copied().find(|&operand| is_poison(cx, operand));
    let &[Some(lhs), Some(rhs)] = operands else { return poison() };
    let (Some(lhs), Some(rhs)) = (Source::of(cx, lhs), Source::of(cx, rhs)) else { return poison() };
    generate(cx, ty, lhs.count().or(rhs.count()), |index| function(lhs.get(index)?, rhs.get(index)?))
}
