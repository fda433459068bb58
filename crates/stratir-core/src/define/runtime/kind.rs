//! The names that MLIR has for kinds of types and attributes.

use std::fmt;

use crate::{Attribute, AttributeKind, Context, FloatKind, LocationKind, Type, TypeKind};

/// The name of a kind of type or attribute, such as `builtin.integer`, `builtin.f32` or `llvm.ptr`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[doc(hidden)] // For the irdl dialect.
pub struct KindName<'a> {
    dialect: &'a str,
    mnemonic: &'a str,
}

/// Defines a function that names a kind, and the list of the builtin names that it gives.
macro_rules! kinds {
    ($list:ident, $function:ident($kind:ident) { $($pattern:pat => $name:literal,)* } $($rest:tt)*) => {
        const $list: &[&str] = &[$($name),*];

        #[inline]
        fn $function(kind: $kind<'_>) -> KindName<'static> {
            use $kind::*;
            let (dialect, mnemonic) = match kind {
                $($pattern => ("builtin", $name),)*
                $($rest)*
            };
            KindName { dialect, mnemonic }
        }
    };
}

kinds! {
    BUILTIN_TYPES, name_type(TypeKind) {
        Integer { .. } => "integer",
        Index => "index",
        None => "none",
        Function { .. } => "function",
        Tuple(_) => "tuple",
        Complex(_) => "complex",
        Vector { .. } => "vector",
        RankedTensor { .. } => "tensor",
        UnrankedTensor(_) => "unranked_tensor",
        MemRef { .. } => "memref",
        UnrankedMemRef { .. } => "unranked_memref",
        Opaque { .. } => "opaque",
    }
    Float(kind) => ("builtin", kind.name()),
    Dialect { def, .. } => (def.dialect.name, def.mnemonic),
}

kinds! {
    BUILTIN_ATTRIBUTES, name_attribute(AttributeKind) {
        Unit => "unit",
        Integer { .. } => "integer",
        Float(_) => "float",
        String { .. } => "string",
        Type(_) => "type",
        Array(_) => "array",
        Dictionary(_) => "dictionary",
        SymbolRef { .. } => "symbol_ref",
        AffineMap { .. } => "affine_map",
        IntegerSet { .. } => "integer_set",
        StridedLayout { .. } => "strided_layout",
        DenseArray { .. } => "dense_array",
        DenseElements { .. } => "dense_int_or_fp_elements",
        DenseStrings { .. } => "dense_string_elements",
        DenseResource { .. } => "dense_resource_elements",
        SparseElements { .. } => "sparse_elements",
        Distinct { .. } => "distinct",
        Opaque { .. } => "opaque",
        Location(LocationKind::Unknown) => "unknown_loc",
        Location(LocationKind::File { .. }) => "file_line_range",
        Location(LocationKind::Name { .. }) => "name_loc",
        Location(LocationKind::CallSite { .. }) => "call_site_loc",
        Location(LocationKind::Fused { .. }) => "fused_loc",
    }
    Enum { def, .. } => (def.dialect.name, def.mnemonic.unwrap_or(def.name)),
    Dialect { def, .. } => (def.dialect.name, def.mnemonic),
}

impl<'a> KindName<'a> {
    /// The name that is spelled so, without `!` or `#`.
    #[inline]
    pub fn new(name: &'a str) -> Self {
        let (dialect, mnemonic) = name.split_once('.').unwrap_or((name, ""));
        Self { dialect, mnemonic }
    }

    /// The kind of `ty`.
    #[inline]
    pub fn of_type(cx: &Context, ty: Type) -> Self {
        name_type(ty.kind(cx))
    }

    /// The kind of `attribute`.
    #[inline]
    pub fn of_attribute(cx: &Context, attribute: Attribute) -> Self {
        name_attribute(attribute.kind(cx))
    }

    /// The part before the first dot.
    pub fn dialect(self) -> &'a str {
        self.dialect
    }

    /// The part after the first dot.
    pub fn mnemonic(self) -> &'a str {
        self.mnemonic
    }

    /// Whether it is spelled so.
    #[inline]
    pub fn is(self, name: &str) -> bool {
        name.strip_prefix(self.dialect).and_then(|rest| rest.strip_prefix('.')) == Some(self.mnemonic)
    }

    /// Whether `cx` has types of this kind.
    pub fn is_known_type(self, cx: &Context) -> bool {
        let is_defined = cx.dialect(self.dialect).is_some_and(|it| it.types().any(|def| def.mnemonic == self.mnemonic));
        is_defined || self.is_builtin_type()
    }

    /// Whether `cx` has attributes of this kind.
    pub fn is_known_attribute(self, cx: &Context) -> bool {
        self.is_builtin_attribute()
            || cx.dialect(self.dialect).is_some_and(|dialect| {
                dialect.attributes().any(|def| def.mnemonic == self.mnemonic)
                    || dialect.enums().any(|def| def.mnemonic == Some(self.mnemonic))
            })
    }

    pub(super) fn is_builtin_type(self) -> bool {
        self.dialect == "builtin"
            && (BUILTIN_TYPES.contains(&self.mnemonic) || FloatKind::from_name(self.mnemonic.as_bytes()).is_some())
    }

    pub(super) fn is_builtin_attribute(self) -> bool {
        self.dialect == "builtin" && BUILTIN_ATTRIBUTES.contains(&self.mnemonic)
    }
}

impl fmt::Display for KindName<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.dialect, self.mnemonic)
    }
}
