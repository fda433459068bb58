//! The owned form of types, and their interning.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::attributes::Nested;
use crate::define::ParametricDef;
use crate::storage::interner::Summary;
use crate::{Attribute, Context, FloatKind, Identifier, Result, Signedness, Type, TypeKind};

/// Tuples longer than this get an alias.
pub(crate) const LONGEST_INLINE_TUPLE: usize = 16;

// The ids that `intern_common` gives.
pub(super) const INDEX_ID: u32 = 1;
pub(super) const NONE_ID: u32 = 2;
pub(super) const FIRST_INTEGER_ID: u32 = 3;
pub(super) const COMMON_WIDTHS: [u32; 5] = [1, 8, 16, 32, 64];
pub(super) const FIRST_FLOAT_ID: u32 = FIRST_INTEGER_ID + COMMON_WIDTHS.len() as u32;

pub(crate) fn intern_common(cx: &Context) {
    let integers = COMMON_WIDTHS.map(|width| TypeKind::Integer { width, signedness: Signedness::Signless });
    let floats = FloatKind::ALL.iter().map(|&kind| TypeKind::Float(kind));
    for kind in [TypeKind::Index, TypeKind::None].into_iter().chain(integers).chain(floats) {
        Type::intern(cx, kind);
    }
}

pub(crate) struct TypeEntry {
    data: TypeData,
    summary: Summary,
    /// The id of the attribute that holds this type, or 0.
    attribute: AtomicU32,
}

impl PartialEq for TypeEntry {
    fn eq(&self, other: &Self) -> bool {
        self.data.kind() == other.data.kind()
    }
}

enum TypeData {
    Integer(u32, Signedness),
    Index,
    Float(FloatKind),
    None,
    /// Inputs then results, and the number of inputs.
    Function(Box<[Type]>, usize),
    Tuple(Box<[Type]>),
    Complex(Type),
    Vector(Box<[i64]>, Box<[bool]>, Type),
    RankedTensor(Box<[i64]>, Type, Option<Attribute>),
    UnrankedTensor(Type),
    MemRef(Box<[i64]>, Type, Option<Attribute>, Option<Attribute>),
    UnrankedMemRef(Type, Option<Attribute>),
    Opaque(Identifier, Box<[u8]>),
    Dialect(&'static ParametricDef, Box<[Option<Attribute>]>),
}

impl TypeData {
    fn new(kind: TypeKind<'_>) -> Self {
        match kind {
            TypeKind::Integer { width, signedness } => Self::Integer(width, signedness),
            TypeKind::Index => Self::Index,
            TypeKind::Float(kind) => Self::Float(kind),
            TypeKind::None => Self::None,
            TypeKind::Function { inputs, results } => Self::Function([inputs, results].concat().into(), inputs.len()),
            TypeKind::Tuple(types) => Self::Tuple(types.into()),
            TypeKind::Complex(element) => Self::Complex(element),
            TypeKind::Vector { shape, scalable, element } => Self::Vector(shape.into(), scalable.into(), element),
            TypeKind::RankedTensor { shape, element, encoding } => Self::RankedTensor(shape.into(), element, encoding),
            TypeKind::UnrankedTensor(element) => Self::UnrankedTensor(element),
            TypeKind::MemRef { shape, element, layout, memory_space } => {
                Self::MemRef(shape.into(), element, layout, memory_space)
            }
            TypeKind::UnrankedMemRef { element, memory_space } => Self::UnrankedMemRef(element, memory_space),
            TypeKind::Opaque { dialect, data } => Self::Opaque(dialect, data.into()),
            TypeKind::Dialect { def, parameters } => Self::Dialect(def, parameters.into()),
        }
    }

    // Inlined so that a caller's match on the kind becomes a match on the data.
    #[inline(always)]
    fn kind(&self) -> TypeKind<'_> {
        match *self {
            Self::Integer(width, signedness) => TypeKind::Integer { width, signedness },
            Self::Index => TypeKind::Index,
            Self::Float(kind) => TypeKind::Float(kind),
            Self::None => TypeKind::None,
            Self::Function(ref types, input_count) => {
                let (inputs, results) = types.split_at(input_count);
                TypeKind::Function { inputs, results }
            }
            Self::Tuple(ref types) => TypeKind::Tuple(types),
            Self::Complex(element) => TypeKind::Complex(element),
            Self::Vector(ref shape, ref scalable, element) => TypeKind::Vector { shape, scalable, element },
            Self::RankedTensor(ref shape, element, encoding) => TypeKind::RankedTensor { shape, element, encoding },
            Self::UnrankedTensor(element) => TypeKind::UnrankedTensor(element),
            Self::MemRef(ref shape, element, layout, memory_space) => {
                TypeKind::MemRef { shape, element, layout, memory_space }
            }
            Self::UnrankedMemRef(element, memory_space) => TypeKind::UnrankedMemRef { element, memory_space },
            Self::Opaque(dialect, ref data) => TypeKind::Opaque { dialect, data },
            Self::Dialect(def, ref parameters) => TypeKind::Dialect { def, parameters },
        }
    }
}

impl TypeKind<'_> {
    /// Visits the types and attributes directly inside.
    pub(crate) fn for_each_nested(self, mut visit: impl FnMut(Nested)) {
        let (types, more_types, attributes): (&[Type], &[Type], &[Option<Attribute>]) = match self {
            Self::Integer { .. } | Self::Index | Self::Float(_) | Self::None => return,
            Self::Function { inputs, results } => (inputs, results, &[]),
            Self::Tuple(types) => (types, &[], &[]),
            Self::Complex(element) | Self::UnrankedTensor(element) | Self::Vector { element, .. } => {
                (&[element], &[], &[])
            }
            Self::RankedTensor { element, encoding, .. } => (&[element], &[], &[encoding]),
            Self::MemRef { element, layout, memory_space, .. } => (&[element], &[], &[layout, memory_space]),
            Self::UnrankedMemRef { element, memory_space } => (&[element], &[], &[memory_space]),
            Self::Opaque { dialect, .. } => (&[], &[], &[Some(dialect.into())]),
            Self::Dialect { parameters, .. } => (&[], &[], parameters),
        };
        types.iter().chain(more_types).for_each(|&ty| visit(Nested::Type(ty)));
        attributes.iter().flatten().for_each(|&attribute| visit(Nested::Attribute(attribute)));
    }

    fn may_have_alias(self) -> bool {
        match self {
            Self::Tuple(types) => types.len() > LONGEST_INLINE_TUPLE,
            Self::Dialect { def, .. } => def.has_alias(),
            _ => false,
        }
    }
}

impl Type {
    /// Whether it is one of the scalar types that every context starts with, which takes no look-up to tell.
    #[inline(always)]
    pub(crate) fn is_common_scalar(self) -> bool {
        self.id() < FIRST_FLOAT_ID + FloatKind::ALL.len() as u32
    }

    /// Interns a kind that is valid and in canonical form. Panics if it holds a handle of another context.
    pub(crate) fn intern(cx: &Context, kind: TypeKind<'_>) -> Self {
        let make = |kind: TypeKind<'_>| {
            let mut summary = Summary::LEAF;
            kind.for_each_nested(|nested| summary.include(nested.summary(cx)));
            if kind.may_have_alias() {
                summary = Summary { nodes: 1, has_alias: true, ..summary };
                cx.has_aliases.store(true, Relaxed);
            }
            TypeEntry { data: TypeData::new(kind), summary, attribute: AtomicU32::new(0) }
        };
        cx.type_by_id(cx.types.intern(cx.types.hash(&kind), kind, |kind, entry| entry.data.kind() == *kind, make))
    }

    #[inline(always)]
    #[track_caller]
    fn entry(self, cx: &Context) -> &TypeEntry {
        if self.0.tag() != cx.tag {
            cx.misused(self.0, "type");
        }
        cx.types.get(self.id())
    }

    /// Says that a type of this kind is about to be interned, and is likely to be a rare one.
    #[inline]
    pub(crate) fn prefetch(cx: &Context, kind: TypeKind<'_>) {
        cx.types.prefetch(cx.types.hash(&kind));
    }

    /// Where the id of the attribute that holds it is kept.
    #[inline]
    pub(crate) fn attribute_link(self, cx: &Context) -> &AtomicU32 {
        &self.entry(cx).attribute
    }

    /// What the type is made of.
    #[inline(always)]
    #[track_caller]
    pub fn kind(self, cx: &Context) -> TypeKind<'_> {
        self.entry(cx).data.kind()
    }

    /// Fails if the type belongs to another context, in which case its other methods would panic.
    #[inline]
    pub fn check(self, cx: &Context) -> Result<()> {
        cx.check_interned(self.0, "type")
    }

    #[inline]
    pub(crate) fn summary(self, cx: &Context) -> Summary {
        self.entry(cx).summary
    }
}
