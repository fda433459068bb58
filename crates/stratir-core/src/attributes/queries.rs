//! Views of an attribute as one kind. Each gives `None` for any other kind.

use super::AttributeKind as Kind;
use crate::{
    AffineMap, ApFloat, ApInt, Attribute, Context, Identifier, IntegerSet, Location, NamedAttribute, Signedness, Type,
    TypeKind,
};

macro_rules! views {
    ($($(#[$doc:meta])* $name:ident($this:ident) -> $ty:ty: $pattern:pat => $value:expr;)*) => {$(
        $(#[$doc])*
        #[inline]
        pub fn $name($this, cx: &Context) -> Option<$ty> {
            if let $pattern = $this.kind(cx) { Some($value) } else { None }
        }
    )*};
}

impl Attribute {
    views! {
        /// The value of an integer attribute.
        as_ap_int(self) -> &ApInt: Kind::Integer { value, .. } => value;
        /// The value of a float attribute.
        as_ap_float(self) -> ApFloat: Kind::Float(value) => value;
        /// The bytes of a string attribute.
        as_bytes(self) -> &[u8]: Kind::String { bytes, .. } => bytes;
        /// A string attribute with no type.
        as_identifier(self) -> Identifier: Kind::String { ty: None, .. } => Identifier(self);
        /// The type that a type attribute holds.
        as_type(self) -> Type: Kind::Type(ty) => ty;
        /// The elements of an array attribute.
        as_array(self) -> &[Attribute]: Kind::Array(elements) => elements;
        /// The entries of a dictionary, sorted by name.
        as_dictionary(self) -> &[NamedAttribute]: Kind::Dictionary(entries) => entries;
        /// The name in a symbol reference that is not nested.
        as_flat_symbol_ref(self) -> Identifier: Kind::SymbolRef { root, nested: [] } => root;
        /// An affine map attribute.
        as_affine_map(self) -> AffineMap: Kind::AffineMap { .. } => AffineMap(self);
        /// An integer set attribute.
        as_integer_set(self) -> IntegerSet: Kind::IntegerSet { .. } => IntegerSet(self);
        /// A location attribute.
        as_location(self) -> Location: Kind::Location(_) => Location(self);
    }

    /// The value of an integer attribute, if it fits: zero-extended if its type is unsigned, else sign-extended.
    /// So `true` is -1.
    #[inline]
    pub fn as_i64(self, cx: &Context) -> Option<i64> {
        let Kind::Integer { value, ty } = self.kind(cx) else { return None };
        match ty.kind(cx) {
            TypeKind::Integer { signedness: Signedness::Unsigned, .. } => value.to_u64()?.try_into().ok(),
            _ => value.to_i64(),
        }
    }

    /// The value of `true` or `false`.
    #[inline]
    pub fn as_bool(self, cx: &Context) -> Option<bool> {
        [false, true].into_iter().find(|&value| self == Self::bool(cx, value))
    }

    /// The values of an array attribute whose elements are all integers.
    pub fn as_array_of_i64(self, cx: &Context) -> Option<Vec<i64>> {
        self.as_array(cx)?.iter().map(|element| element.as_i64(cx)).collect()
    }

    /// The values of `array<i64: ...>`.
    #[inline]
    pub fn as_dense_i64_array(self, cx: &Context) -> Option<&[i64]> {
        self.dense_array_of(cx, Type::integer(cx, 64))
    }

    /// The values of `array<i32: ...>`.
    #[inline]
    pub fn as_dense_i32_array(self, cx: &Context) -> Option<&[i32]> {
        self.dense_array_of(cx, Type::integer(cx, 32))
    }

    /// The values of `array<i1: ...>`.
    pub fn as_dense_bool_array(self, cx: &Context) -> Option<&[bool]> {
        bytemuck::checked::try_cast_slice(self.dense_array_of::<u8>(cx, Type::bool(cx))?).ok()
    }

    /// The value under `name` in a dictionary.
    pub fn lookup(self, cx: &Context, name: impl AsRef<[u8]>) -> Option<Attribute> {
        let entries = self.as_dictionary(cx)?;
        let at = entries.binary_search_by(|entry| entry.name.bytes(cx).cmp(name.as_ref())).ok()?;
        Some(entries[at].value)
    }

    /// The type of the value that the attribute stands for, if it is of a kind that has one.
    /// That of a plain string is `none`.
    #[inline]
    pub fn ty(self, cx: &Context) -> Option<Type> {
        match self.kind(cx) {
            Kind::Integer { ty, .. }
            | Kind::DenseElements { ty, .. }
            | Kind::DenseStrings { ty, .. }
            | Kind::DenseResource { ty, .. }
            | Kind::SparseElements { ty, .. } => Some(ty),
            Kind::Float(value) => Some(Type::float(cx, value.kind())),
            Kind::String { ty, .. } | Kind::Opaque { ty, .. } => ty.or(Some(Type::none(cx))),
            Kind::Dialect { def, parameters } => def.attribute_type(cx, parameters),
            _ => None,
        }
    }
}
