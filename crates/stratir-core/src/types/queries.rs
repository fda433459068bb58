//! Questions about a type that would otherwise each be a `match` on its kind.

use crate::{Attribute, Context, DYNAMIC, FloatKind, Signedness, Type, TypeKind};

macro_rules! predicates {
    ($($(#[$doc:meta])* $name:ident => $pattern:pat,)*) => {$(
        $(#[$doc])*
        #[inline]
        pub fn $name(self, cx: &Context) -> bool {
            use TypeKind::*;
            matches!(self.kind(cx), $pattern)
        }
    )*};
}

impl Type {
    predicates! {
        /// Whether it is an integer type of any signedness. `index` is not one.
        is_integer => Integer { .. },
        /// Whether it is `iN`.
        is_signless_integer => Integer { signedness: Signedness::Signless, .. },
        /// Whether it is `siN`.
        is_signed_integer => Integer { signedness: Signedness::Signed, .. },
        /// Whether it is `uiN`.
        is_unsigned_integer => Integer { signedness: Signedness::Unsigned, .. },
        /// Whether it is `i1`.
        is_bool => Integer { width: 1, signedness: Signedness::Signless },
        /// Whether it is `index`.
        is_index => Index,
        /// Whether it is a float type.
        is_float => Float(_),
        /// Whether it is an integer type or `index`.
        is_int_or_index => Integer { .. } | Index,
        /// Whether it is `iN` or `index`.
        is_signless_int_or_index => Integer { signedness: Signedness::Signless, .. } | Index,
        /// Whether it is an integer or a float type.
        is_int_or_float => Integer { .. } | Float(_),
        /// Whether it is an integer type, `index` or a float type.
        is_int_or_index_or_float => Integer { .. } | Index | Float(_),
        /// Whether it is a complex type.
        is_complex => Complex(_),
        /// Whether it is a vector.
        is_vector => Vector { .. },
        /// Whether it is a tensor, ranked or not.
        is_tensor => RankedTensor { .. } | UnrankedTensor(_),
        /// Whether it is a ranked tensor.
        is_ranked_tensor => RankedTensor { .. },
        /// Whether it is a memref, ranked or not.
        is_memref => MemRef { .. } | UnrankedMemRef { .. },
        /// Whether it is a ranked memref.
        is_ranked_memref => MemRef { .. },
        /// Whether it is a vector, a tensor or a memref.
        is_shaped => Vector { .. } | RankedTensor { .. } | UnrankedTensor(_) | MemRef { .. } | UnrankedMemRef { .. },
    }

    /// The width of an integer or a float type. `index` has none.
    #[inline]
    pub fn bit_width(self, cx: &Context) -> Option<u32> {
        match self.kind(cx) {
            TypeKind::Integer { width, .. } => Some(width),
            TypeKind::Float(kind) => Some(kind.width()),
            _ => None,
        }
    }

    /// The width of the values in integer attributes of this type: that of an integer type, and 64 for `index`.
    #[inline]
    pub fn integer_storage_width(self, cx: &Context) -> Option<u32> {
        match self.kind(cx) {
            TypeKind::Integer { width, .. } => Some(width),
            TypeKind::Index => Some(64),
            _ => None,
        }
    }

    /// The kind of a float type.
    #[inline]
    pub fn float_kind(self, cx: &Context) -> Option<FloatKind> {
        if let TypeKind::Float(kind) = self.kind(cx) { Some(kind) } else { None }
    }

    /// The inputs and the results of a function type.
    #[inline]
    pub fn as_function(self, cx: &Context) -> Option<(&[Type], &[Type])> {
        if let TypeKind::Function { inputs, results } = self.kind(cx) { Some((inputs, results)) } else { None }
    }

    /// The type of each part of a complex type.
    #[inline]
    pub fn complex_element(self, cx: &Context) -> Option<Type> {
        if let TypeKind::Complex(element) = self.kind(cx) { Some(element) } else { None }
    }

    /// The element type of a shaped type, and any other type itself.
    #[inline]
    pub fn element_type(self, cx: &Context) -> Type {
        match self.kind(cx) {
            TypeKind::Vector { element, .. }
            | TypeKind::RankedTensor { element, .. }
            | TypeKind::UnrankedTensor(element)
            | TypeKind::MemRef { element, .. }
            | TypeKind::UnrankedMemRef { element, .. } => element,
            _ => self,
        }
    }

    /// The sizes of a ranked shaped type, with [`DYNAMIC`] for those that are not known.
    #[inline]
    pub fn shape(self, cx: &Context) -> Option<&[i64]> {
        match self.kind(cx) {
            TypeKind::Vector { shape, .. } | TypeKind::RankedTensor { shape, .. } | TypeKind::MemRef { shape, .. } => {
                Some(shape)
            }
            _ => None,
        }
    }

    /// The number of dimensions of a ranked shaped type.
    #[inline]
    pub fn rank(self, cx: &Context) -> Option<usize> {
        self.shape(cx).map(<[i64]>::len)
    }

    /// Whether it is a ranked shaped type with no dynamic size.
    pub fn has_static_shape(self, cx: &Context) -> bool {
        self.shape(cx).is_some_and(|shape| !shape.contains(&DYNAMIC))
    }

    /// The product of the sizes of a static shape, unless it overflows.
    pub fn element_count(self, cx: &Context) -> Option<i64> {
        let shape = self.shape(cx).filter(|shape| !shape.contains(&DYNAMIC))?;
        if shape.contains(&0) { Some(0) } else { shape.iter().try_fold(1i64, |count, &size| count.checked_mul(size)) }
    }

    /// For each dimension of a vector, whether it is scalable. Empty for other types.
    #[inline]
    pub fn scalable_dims(self, cx: &Context) -> &[bool] {
        if let TypeKind::Vector { scalable, .. } = self.kind(cx) { scalable } else { &[] }
    }

    /// Whether it is a vector with a scalable dimension.
    #[inline]
    pub fn is_scalable(self, cx: &Context) -> bool {
        self.scalable_dims(cx).contains(&true)
    }

    /// The encoding of a ranked tensor.
    #[inline]
    pub fn encoding(self, cx: &Context) -> Option<Attribute> {
        if let TypeKind::RankedTensor { encoding, .. } = self.kind(cx) { encoding } else { None }
    }

    /// The layout of a ranked memref, unless it is the identity map.
    #[inline]
    pub fn layout(self, cx: &Context) -> Option<Attribute> {
        if let TypeKind::MemRef { layout, .. } = self.kind(cx) { layout } else { None }
    }

    /// The memory space of a memref, unless it is the default one.
    #[inline]
    pub fn memory_space(self, cx: &Context) -> Option<Attribute> {
        match self.kind(cx) {
            TypeKind::MemRef { memory_space, .. } | TypeKind::UnrankedMemRef { memory_space, .. } => memory_space,
            _ => None,
        }
    }
}
