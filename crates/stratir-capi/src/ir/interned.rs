//! `mlir-c/IR.h`: what all types, attributes and identifiers have.

use stratir::{LocationKind, builtin};

use crate::dialects::Dialect;
use crate::prelude::*;

fn type_kind_id(kind: TypeKind<'_>) -> Raw<TypeID> {
    TypeID::named(match kind {
        TypeKind::Dialect { def, .. } => return TypeID::of(def),
        TypeKind::Integer { .. } => "!integer",
        TypeKind::Index => "!index",
        TypeKind::Float(kind) => kind.name(),
        TypeKind::None => "!none",
        TypeKind::Function { .. } => "!function",
        TypeKind::Tuple(_) => "!tuple",
        TypeKind::Complex(_) => "!complex",
        TypeKind::Vector { .. } => "!vector",
        TypeKind::RankedTensor { .. } => "!tensor",
        TypeKind::UnrankedTensor(_) => "!unranked_tensor",
        TypeKind::MemRef { .. } => "!memref",
        TypeKind::UnrankedMemRef { .. } => "!unranked_memref",
        _ => "!opaque",
    })
}

fn attribute_kind_id(kind: AttributeKind<'_>) -> Raw<TypeID> {
    use AttributeKind::*;
    TypeID::named(match kind {
        Dialect { def, .. } => return TypeID::of(def),
        Enum { def, .. } => return TypeID::of(def),
        Unit => "#unit",
        Integer { .. } => "#integer",
        Float(_) => "#float",
        String { .. } => "#string",
        Type(_) => "#type",
        Array(_) => "#array",
        Dictionary(_) => "#dictionary",
        SymbolRef { .. } => "#symbol_ref",
        AffineMap { .. } => "#affine_map",
        IntegerSet { .. } => "#integer_set",
        StridedLayout { .. } => "#strided_layout",
        DenseArray { .. } => "#dense_array",
        DenseElements { .. } => "#dense_int_or_fp_elements",
        DenseStrings { .. } => "#dense_string_elements",
        DenseResource { .. } => "#dense_resource_elements",
        SparseElements { .. } => "#sparse_elements",
        Distinct { .. } => "#distinct",
        Location(LocationKind::File { .. }) => "#file_line_range",
        Location(LocationKind::Name { .. }) => "#name_loc",
        Location(LocationKind::CallSite { .. }) => "#call_site_loc",
        Location(LocationKind::Fused { .. }) => "#fused_loc",
        Location(_) => "#unknown_loc",
        _ => "#opaque",
    })
}

api! { cx;
    /// Reads a type, or gives null after a diagnostic.
    fn mlirTypeParseGet(_context: Cx, text: &[u8]) -> Type { Type::parse(cx, text)? }
    /// The context of a type, the id of its kind, and the dialect of that kind.
    fn mlirTypeGetContext(_ty: Type) -> Cx { cx }
    fn mlirTypeGetTypeID(ty: Type) -> Raw<TypeID> { type_kind_id(ty.kind(cx)) }
    fn mlirTypeGetDialect(ty: Type) -> Dialect {
        Dialect(ty.as_parametric(cx).map_or(&builtin::DIALECT, |(def, _)| def.dialect()))
    }
    /// Whether two types are the same.
    fn mlirTypeEqual(first: Raw<Type>, second: Raw<Type>) -> bool { first == second }
    /// Prints a type to a callback, or to standard error.
    fn mlirTypePrint(ty: Option<Type>, callback: MlirStringCallback, data: UserData) {
        Printer(callback, data).print(ty.map_or("<<NULL TYPE>>".into(), |ty| ty.to_text(cx)))
    }
    fn mlirTypeDump(ty: Type) { dump(ty.to_text(cx)) }

    /// Reads an attribute, or gives null after a diagnostic.
    fn mlirAttributeParseGet(_context: Cx, text: &[u8]) -> Attribute { Attribute::parse(cx, text)? }
    /// The context of an attribute, the id of its kind, and the dialect of that kind.
    fn mlirAttributeGetContext(_attribute: Attribute) -> Cx { cx }
    fn mlirAttributeGetTypeID(attribute: Attribute) -> Raw<TypeID> { attribute_kind_id(attribute.kind(cx)) }
    fn mlirAttributeGetDialect(attribute: Attribute) -> Dialect {
        Dialect(match attribute.kind(cx) {
            AttributeKind::Dialect { def, .. } => def.dialect(),
            AttributeKind::Enum { def, .. } => def.dialect(),
            _ => &builtin::DIALECT,
        })
    }
    /// The type of an attribute, which is `none` for one that has none.
    fn mlirAttributeGetType(attribute: Attribute) -> Type { attribute.ty(cx).unwrap_or(Type::none(cx)) }
    /// Whether two attributes are the same.
    fn mlirAttributeEqual(first: Raw<Attribute>, second: Raw<Attribute>) -> bool { first == second }
    /// Prints an attribute to a callback, or to standard error.
    fn mlirAttributePrint(attribute: Option<Attribute>, callback: MlirStringCallback, data: UserData) {
        Printer(callback, data).print(attribute.map_or("<<NULL ATTRIBUTE>>".into(), |it| it.to_text(cx)))
    }
    fn mlirAttributeDump(attribute: Attribute) { dump(attribute.to_text(cx)) }
    /// Pairs a name with an attribute.
    fn mlirNamedAttributeGet(name: Raw<Identifier>, attribute: Raw<Attribute>) -> MlirNamedAttribute {
        MlirNamedAttribute { name, attribute }
    }

    /// A string that the context keeps one copy of.
    fn mlirIdentifierGet(_context: Cx, text: &[u8]) -> Identifier { Identifier::new(cx, text) }
    fn mlirIdentifierGetContext(_identifier: Identifier) -> Cx { cx }
    fn mlirIdentifierEqual(first: Raw<Identifier>, second: Raw<Identifier>) -> bool { first == second }
    fn mlirIdentifierStr(identifier: Identifier) -> &'static [u8] { identifier.bytes(cx) }
}
