//! `mlir-c/BuiltinTypes.h`: the types that are neither floats nor shaped.

use stratir::Signedness::{self, Signed, Signless, Unsigned};

use crate::prelude::*;

fn integer(cx: Cx, width: u32, signedness: Signedness) -> Result<Type> {
    Type::get(cx, TypeKind::Integer { width, signedness })
}

fn members(cx: Cx, ty: Type) -> Result<&'static [Type]> {
    view!(ty.kind(cx), "a tuple type", TypeKind::Tuple(members) => members)
}

fn signature(cx: Cx, ty: Type) -> Result<(&'static [Type], &'static [Type])> {
    ty.as_function(cx).expected("a function type")
}

fn opaque(cx: Cx, ty: Type) -> Result<(Identifier, &'static [u8])> {
    view!(ty.kind(cx), "an opaque type", TypeKind::Opaque { dialect, data } => (dialect, data))
}

api! { cx;
    /// The types `iN`, `siN` and `uiN`.
    fn mlirIntegerTypeGetTypeID() -> Raw<TypeID> { TypeID::named("!integer") }
    fn mlirIntegerTypeGetName() -> &'static str { "builtin.integer" }
    fn mlirTypeIsAInteger(ty: Type) -> bool { ty.is_integer(cx) }
    fn mlirIntegerTypeGet(_context: Cx, width: u32) -> Type { integer(cx, width, Signless)? }
    fn mlirIntegerTypeSignedGet(_context: Cx, width: u32) -> Type { integer(cx, width, Signed)? }
    fn mlirIntegerTypeUnsignedGet(_context: Cx, width: u32) -> Type { integer(cx, width, Unsigned)? }
    fn mlirIntegerTypeGetWidth(ty: Type) -> u32 {
        view!(ty.kind(cx), "an integer type", TypeKind::Integer { width, .. } => width)?
    }
    fn mlirIntegerTypeIsSignless(ty: Type) -> bool { ty.is_signless_integer(cx) }
    fn mlirIntegerTypeIsSigned(ty: Type) -> bool { ty.is_signed_integer(cx) }
    fn mlirIntegerTypeIsUnsigned(ty: Type) -> bool { ty.is_unsigned_integer(cx) }
    /// The type `index`.
    fn mlirIndexTypeGetTypeID() -> Raw<TypeID> { TypeID::named("!index") }
    fn mlirIndexTypeGetName() -> &'static str { "builtin.index" }
    fn mlirTypeIsAIndex(ty: Type) -> bool { ty.is_index(cx) }
    fn mlirIndexTypeGet(_context: Cx) -> Type { Type::index(cx) }
    /// The type `none`.
    fn mlirNoneTypeGetTypeID() -> Raw<TypeID> { TypeID::named("!none") }
    fn mlirNoneTypeGetName() -> &'static str { "builtin.none" }
    fn mlirTypeIsANone(ty: Type) -> bool { matches!(ty.kind(cx), TypeKind::None) }
    fn mlirNoneTypeGet(_context: Cx) -> Type { Type::none(cx) }
    /// The types `complex<T>`.
    fn mlirComplexTypeGetTypeID() -> Raw<TypeID> { TypeID::named("!complex") }
    fn mlirComplexTypeGetName() -> &'static str { "builtin.complex" }
    fn mlirTypeIsAComplex(ty: Type) -> bool { ty.is_complex(cx) }
    fn mlirComplexTypeGet(element: Type) -> Type { Type::complex(cx, element)? }
    fn mlirComplexTypeGetElementType(ty: Type) -> Type { ty.complex_element(cx).expected("a complex type")? }
    /// The types `tuple<...>`.
    fn mlirTupleTypeGetTypeID() -> Raw<TypeID> { TypeID::named("!tuple") }
    fn mlirTupleTypeGetName() -> &'static str { "builtin.tuple" }
    fn mlirTypeIsATuple(ty: Type) -> bool { matches!(ty.kind(cx), TypeKind::Tuple(_)) }
    fn mlirTupleTypeGet(_context: Cx, count: usize, types: Array<Type>) -> Type {
        Type::tuple(cx, &types.read(cx, count)?)
    }
    fn mlirTupleTypeGetNumTypes(ty: Type) -> usize { members(cx, ty)?.len() }
    fn mlirTupleTypeGetType(ty: Type, position: usize) -> Type { *nth(members(cx, ty)?, position)? }
    /// The types `(inputs) -> results`.
    fn mlirFunctionTypeGetTypeID() -> Raw<TypeID> { TypeID::named("!function") }
    fn mlirFunctionTypeGetName() -> &'static str { "builtin.function" }
    fn mlirTypeIsAFunction(ty: Type) -> bool { matches!(ty.kind(cx), TypeKind::Function { .. }) }
    fn mlirFunctionTypeGet(
        _context: Cx, input_count: usize, inputs: Array<Type>, result_count: usize, results: Array<Type>,
    ) -> Type {
        Type::function(cx, &inputs.read(cx, input_count)?, &results.read(cx, result_count)?)
    }
    fn mlirFunctionTypeGetNumInputs(ty: Type) -> usize { signature(cx, ty)?.0.len() }
    fn mlirFunctionTypeGetNumResults(ty: Type) -> usize { signature(cx, ty)?.1.len() }
    fn mlirFunctionTypeGetInput(ty: Type, position: usize) -> Type { *nth(signature(cx, ty)?.0, position)? }
    fn mlirFunctionTypeGetResult(ty: Type, position: usize) -> Type { *nth(signature(cx, ty)?.1, position)? }
    /// A type of an unregistered dialect, kept as text.
    fn mlirOpaqueTypeGetTypeID() -> Raw<TypeID> { TypeID::named("!opaque") }
    fn mlirOpaqueTypeGetName() -> &'static str { "builtin.opaque" }
    fn mlirTypeIsAOpaque(ty: Type) -> bool { matches!(ty.kind(cx), TypeKind::Opaque { .. }) }
    fn mlirOpaqueTypeGet(_context: Cx, dialect: &[u8], data: &[u8]) -> Type {
        Type::get(cx, TypeKind::Opaque { dialect: Identifier::new(cx, dialect), data })?
    }
    fn mlirOpaqueTypeGetDialectNamespace(ty: Type) -> &'static [u8] { opaque(cx, ty)?.0.bytes(cx) }
    fn mlirOpaqueTypeGetData(ty: Type) -> &'static [u8] { opaque(cx, ty)?.1 }
}
