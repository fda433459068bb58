//! Making types, and the rules that they have to meet.

use smallvec::{SmallVec, smallvec};

use super::storage::{COMMON_WIDTHS, FIRST_FLOAT_ID, FIRST_INTEGER_ID, INDEX_ID, NONE_ID};
use crate::limits::MAX_INTEGER_WIDTH;
use crate::{
    Attribute, AttributeKind, Context, DYNAMIC, Error, FloatKind, Result, Signedness, Type, TypeKind, message,
};

impl Type {
    /// The type of this kind. Fails if the kind breaks a rule of the type, or holds a handle of another context.
    pub fn get(cx: &Context, mut kind: TypeKind<'_>) -> Result<Self> {
        let mut owned = Ok(());
        kind.for_each_nested(|nested| nested.check_into(cx, &mut owned));
        owned?;
        verify(cx, kind)?;
        if let TypeKind::MemRef { layout, .. } = &mut kind {
            layout.take_if(|layout| layout.as_affine_map(cx).is_some_and(|map| map.is_identity(cx)));
        }
        if let TypeKind::MemRef { memory_space, .. } | TypeKind::UnrankedMemRef { memory_space, .. } = &mut kind {
            memory_space.take_if(|space| space.as_ap_int(cx).is_some_and(|value| value.is_zero()));
        }
        Ok(Self::intern(cx, kind))
    }

    /// `index`.
    #[inline]
    pub fn index(cx: &Context) -> Self {
        cx.type_by_id(INDEX_ID)
    }

    /// `none`.
    #[inline]
    pub fn none(cx: &Context) -> Self {
        cx.type_by_id(NONE_ID)
    }

    /// The signless integer type of this width.
    ///
    /// # Panics
    /// If the width is over [`MAX_INTEGER_WIDTH`]. Use [`get`](Self::get) for a width that comes from input.
    #[inline]
    pub fn integer(cx: &Context, width: u32) -> Self {
        if let Some(position) = COMMON_WIDTHS.iter().position(|&common| common == width) {
            return cx.type_by_id(FIRST_INTEGER_ID + position as u32);
        }
        assert!(width <= MAX_INTEGER_WIDTH, "integer bitwidth is limited to {MAX_INTEGER_WIDTH} bits");
        Self::intern(cx, TypeKind::Integer { width, signedness: Signedness::Signless })
    }

    /// `i1`.
    #[inline]
    pub fn bool(cx: &Context) -> Self {
        Self::integer(cx, 1)
    }

    /// The float type of this kind.
    #[inline]
    pub fn float(cx: &Context, kind: FloatKind) -> Self {
        cx.type_by_id(FIRST_FLOAT_ID + kind as u32)
    }

    /// `(inputs) -> (results)`.
    pub fn function(cx: &Context, inputs: &[Type], results: &[Type]) -> Self {
        Self::intern(cx, TypeKind::Function { inputs, results })
    }

    /// `tuple<types>`.
    pub fn tuple(cx: &Context, types: &[Type]) -> Self {
        Self::intern(cx, TypeKind::Tuple(types))
    }

    /// `complex<element>`.
    pub fn complex(cx: &Context, element: Type) -> Result<Self> {
        Self::get(cx, TypeKind::Complex(element))
    }

    /// A vector with no scalable dimension.
    pub fn vector(cx: &Context, shape: &[i64], element: Type) -> Result<Self> {
        let scalable: SmallVec<[bool; 8]> = smallvec![false; shape.len()];
        Self::get(cx, TypeKind::Vector { shape, scalable: &scalable, element })
    }

    /// A ranked tensor with no encoding.
    pub fn tensor(cx: &Context, shape: &[i64], element: Type) -> Result<Self> {
        Self::get(cx, TypeKind::RankedTensor { shape, element, encoding: None })
    }

    /// A ranked memref with the identity layout, in the default memory space.
    pub fn memref(cx: &Context, shape: &[i64], element: Type) -> Result<Self> {
        Self::get(cx, TypeKind::MemRef { shape, element, layout: None, memory_space: None })
    }

    /// This shaped type with another element type. For a type that is not shaped, `element` itself.
    pub fn with_element_type(self, cx: &Context, element: Type) -> Result<Self> {
        let mut kind = self.kind(cx);
        match &mut kind {
            TypeKind::Vector { element: old, .. }
            | TypeKind::RankedTensor { element: old, .. }
            | TypeKind::UnrankedTensor(old)
            | TypeKind::MemRef { element: old, .. }
            | TypeKind::UnrankedMemRef { element: old, .. } => *old = element,
            _ => return Ok(element),
        }
        Self::get(cx, kind)
    }

    /// This shaped type with another shape. Its encoding, layout, memory space and scalable flags are kept.
    pub fn with_shape(self, cx: &Context, shape: &[i64]) -> Result<Self> {
        let kind = match self.kind(cx) {
            TypeKind::Vector { scalable, element, .. } if !scalable.contains(&true) => {
                return Self::vector(cx, shape, element);
            }
            TypeKind::Vector { scalable, element, .. } => TypeKind::Vector { shape, scalable, element },
            TypeKind::RankedTensor { element, encoding, .. } => TypeKind::RankedTensor { shape, element, encoding },
            TypeKind::UnrankedTensor(element) => TypeKind::RankedTensor { shape, element, encoding: None },
            TypeKind::MemRef { element, layout, memory_space, .. } => {
                TypeKind::MemRef { shape, element, layout, memory_space }
            }
            TypeKind::UnrankedMemRef { element, memory_space } => {
                TypeKind::MemRef { shape, element, layout: None, memory_space }
            }
            _ => return Err(Error::new(message!(cx, "{} is not a shaped type", self))),
        };
        Self::get(cx, kind)
    }

    pub(crate) fn is_valid_tensor_element(self, cx: &Context) -> bool {
        use TypeKind::*;
        matches!(
            self.kind(cx),
            Integer { .. } | Index | Float(_) | Complex(_) | Vector { .. } | Opaque { .. } | Dialect { .. }
        )
    }

    pub(crate) fn is_valid_vector_element(self, cx: &Context) -> bool {
        match self.kind(cx) {
            TypeKind::Dialect { def, .. } => def.is_vector_element(),
            _ => self.is_int_or_index_or_float(cx),
        }
    }

    pub(crate) fn is_valid_memref_element(self, cx: &Context) -> bool {
        use TypeKind::*;
        match self.kind(cx) {
            Dialect { def, .. } => def.is_memref_element(),
            Complex(_) | Vector { .. } | MemRef { .. } | UnrankedMemRef { .. } => true,
            _ => self.is_int_or_index_or_float(cx),
        }
    }
}

fn verify(cx: &Context, kind: TypeKind<'_>) -> Result<()> {
    let are_sizes = |shape: &[i64]| shape.iter().all(|&size| size >= 0 || size == DYNAMIC);
    let fault = match kind {
        TypeKind::Integer { width, .. } if width > MAX_INTEGER_WIDTH => {
            format!("integer bitwidth is limited to {MAX_INTEGER_WIDTH} bits")
        }
        TypeKind::Complex(element) if !element.is_int_or_float(cx) => "invalid element type for complex".into(),
        TypeKind::Vector { element, .. } if !element.is_valid_vector_element(cx) => {
            "failed to verify 'elementType': VectorElementTypeInterface instance".into()
        }
        TypeKind::Vector { shape, .. } if shape.iter().any(|&size| size <= 0) => {
            message!(cx, "vector types must have positive constant sizes but got {}", shape)
        }
        TypeKind::Vector { shape, scalable, .. } if shape.len() != scalable.len() => {
            format!("number of dims must match, got {} and {}", scalable.len(), shape.len())
        }
        TypeKind::RankedTensor { shape, .. } if !are_sizes(shape) => "invalid tensor dimension size".into(),
        TypeKind::RankedTensor { element, .. } | TypeKind::UnrankedTensor(element)
            if !element.is_valid_tensor_element(cx) =>
        {
            message!(cx, "invalid tensor element type: {}", element)
        }
        TypeKind::MemRef { element, .. } | TypeKind::UnrankedMemRef { element, .. }
            if !element.is_valid_memref_element(cx) =>
        {
            "invalid memref element type".into()
        }
        TypeKind::MemRef { shape, .. } if !are_sizes(shape) => "invalid memref size".into(),
        TypeKind::MemRef { shape, layout, memory_space, .. } => {
            layout.map_or(Ok(()), |layout| verify_layout(cx, layout, shape.len()))?;
            return verify_memory_space(cx, memory_space);
        }
        TypeKind::UnrankedMemRef { memory_space, .. } => return verify_memory_space(cx, memory_space),
        TypeKind::Opaque { dialect, data } => return crate::attributes::verify_opaque(cx, dialect, data, None),
        TypeKind::Dialect { def, parameters } => return def.verify_parameters(cx, parameters),
        _ => return Ok(()),
    };
    Err(Error::new(fault))
}

fn verify_layout(cx: &Context, layout: Attribute, rank: usize) -> Result<()> {
    let fault = match layout.kind(cx) {
        AttributeKind::AffineMap { dims, .. } if dims as usize != rank => {
            format!("memref layout mismatch between rank and affine map: {rank} != {dims}")
        }
        AttributeKind::StridedLayout { strides, .. } if strides.len() != rank => {
            "expected the number of strides to match the rank".into()
        }
        AttributeKind::AffineMap { .. } | AttributeKind::StridedLayout { .. } => return Ok(()),
        _ => message!(cx, "{} is not a memref layout", layout),
    };
    Err(Error::new(fault))
}

fn verify_memory_space(cx: &Context, memory_space: Option<Attribute>) -> Result<()> {
    use AttributeKind::*;
    match memory_space.map(|space| space.kind(cx)) {
        None | Some(Integer { .. } | String { .. } | Dictionary(_) | Enum { .. } | Dialect { .. }) => Ok(()),
        _ => Err(Error::new("unsupported memory space Attribute")),
    }
}
