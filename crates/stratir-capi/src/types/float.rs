//! `mlir-c/BuiltinTypes.h`: float types.

use stratir::FloatKind::*;

use crate::prelude::*;

api! { cx;
    /// A float type of any kind, and its bits.
    fn mlirTypeIsAFloat(ty: Type) -> bool { ty.is_float(cx) }
    fn mlirFloatTypeGetWidth(ty: Type) -> u32 { ty.float_kind(cx).expected("a float type")?.width() }
    /// The type `f4E2M1FN`.
    fn mlirFloat4E2M1FNTypeGetTypeID() -> Raw<TypeID> { TypeID::named(F4E2M1FN.name()) }
    fn mlirFloat4E2M1FNTypeGetName() -> &'static str { "builtin.f4E2M1FN" }
    fn mlirTypeIsAFloat4E2M1FN(ty: Type) -> bool { ty.float_kind(cx) == Some(F4E2M1FN) }
    fn mlirFloat4E2M1FNTypeGet(_context: Cx) -> Type { Type::float(cx, F4E2M1FN) }
    /// The type `f6E2M3FN`.
    fn mlirFloat6E2M3FNTypeGetTypeID() -> Raw<TypeID> { TypeID::named(F6E2M3FN.name()) }
    fn mlirFloat6E2M3FNTypeGetName() -> &'static str { "builtin.f6E2M3FN" }
    fn mlirTypeIsAFloat6E2M3FN(ty: Type) -> bool { ty.float_kind(cx) == Some(F6E2M3FN) }
    fn mlirFloat6E2M3FNTypeGet(_context: Cx) -> Type { Type::float(cx, F6E2M3FN) }
    /// The type `f6E3M2FN`.
    fn mlirFloat6E3M2FNTypeGetTypeID() -> Raw<TypeID> { TypeID::named(F6E3M2FN.name()) }
    fn mlirFloat6E3M2FNTypeGetName() -> &'static str { "builtin.f6E3M2FN" }
    fn mlirTypeIsAFloat6E3M2FN(ty: Type) -> bool { ty.float_kind(cx) == Some(F6E3M2FN) }
    fn mlirFloat6E3M2FNTypeGet(_context: Cx) -> Type { Type::float(cx, F6E3M2FN) }
    /// The type `f8E5M2`.
    fn mlirFloat8E5M2TypeGetTypeID() -> Raw<TypeID> { TypeID::named(F8E5M2.name()) }
    fn mlirFloat8E5M2TypeGetName() -> &'static str { "builtin.f8E5M2" }
    fn mlirTypeIsAFloat8E5M2(ty: Type) -> bool { ty.float_kind(cx) == Some(F8E5M2) }
    fn mlirFloat8E5M2TypeGet(_context: Cx) -> Type { Type::float(cx, F8E5M2) }
    /// The type `f8E4M3`.
    fn mlirFloat8E4M3TypeGetTypeID() -> Raw<TypeID> { TypeID::named(F8E4M3.name()) }
    fn mlirFloat8E4M3TypeGetName() -> &'static str { "builtin.f8E4M3" }
    fn mlirTypeIsAFloat8E4M3(ty: Type) -> bool { ty.float_kind(cx) == Some(F8E4M3) }
    fn mlirFloat8E4M3TypeGet(_context: Cx) -> Type { Type::float(cx, F8E4M3) }
    /// The type `f8E4M3FN`.
    fn mlirFloat8E4M3FNTypeGetTypeID() -> Raw<TypeID> { TypeID::named(F8E4M3FN.name()) }
    fn mlirFloat8E4M3FNTypeGetName() -> &'static str { "builtin.f8E4M3FN" }
    fn mlirTypeIsAFloat8E4M3FN(ty: Type) -> bool { ty.float_kind(cx) == Some(F8E4M3FN) }
    fn mlirFloat8E4M3FNTypeGet(_context: Cx) -> Type { Type::float(cx, F8E4M3FN) }
    /// The type `f8E5M2FNUZ`.
    fn mlirFloat8E5M2FNUZTypeGetTypeID() -> Raw<TypeID> { TypeID::named(F8E5M2FNUZ.name()) }
    fn mlirFloat8E5M2FNUZTypeGetName() -> &'static str { "builtin.f8E5M2FNUZ" }
    fn mlirTypeIsAFloat8E5M2FNUZ(ty: Type) -> bool { ty.float_kind(cx) == Some(F8E5M2FNUZ) }
    fn mlirFloat8E5M2FNUZTypeGet(_context: Cx) -> Type { Type::float(cx, F8E5M2FNUZ) }
    /// The type `f8E4M3FNUZ`.
    fn mlirFloat8E4M3FNUZTypeGetTypeID() -> Raw<TypeID> { TypeID::named(F8E4M3FNUZ.name()) }
    fn mlirFloat8E4M3FNUZTypeGetName() -> &'static str { "builtin.f8E4M3FNUZ" }
    fn mlirTypeIsAFloat8E4M3FNUZ(ty: Type) -> bool { ty.float_kind(cx) == Some(F8E4M3FNUZ) }
    fn mlirFloat8E4M3FNUZTypeGet(_context: Cx) -> Type { Type::float(cx, F8E4M3FNUZ) }
    /// The type `f8E4M3B11FNUZ`.
    fn mlirFloat8E4M3B11FNUZTypeGetTypeID() -> Raw<TypeID> { TypeID::named(F8E4M3B11FNUZ.name()) }
    fn mlirFloat8E4M3B11FNUZTypeGetName() -> &'static str { "builtin.f8E4M3B11FNUZ" }
    fn mlirTypeIsAFloat8E4M3B11FNUZ(ty: Type) -> bool { ty.float_kind(cx) == Some(F8E4M3B11FNUZ) }
    fn mlirFloat8E4M3B11FNUZTypeGet(_context: Cx) -> Type { Type::float(cx, F8E4M3B11FNUZ) }
    /// The type `f8E3M4`.
    fn mlirFloat8E3M4TypeGetTypeID() -> Raw<TypeID> { TypeID::named(F8E3M4.name()) }
    fn mlirFloat8E3M4TypeGetName() -> &'static str { "builtin.f8E3M4" }
    fn mlirTypeIsAFloat8E3M4(ty: Type) -> bool { ty.float_kind(cx) == Some(F8E3M4) }
    fn mlirFloat8E3M4TypeGet(_context: Cx) -> Type { Type::float(cx, F8E3M4) }
    /// The type `f8E8M0FNU`.
    fn mlirFloat8E8M0FNUTypeGetTypeID() -> Raw<TypeID> { TypeID::named(F8E8M0FNU.name()) }
    fn mlirFloat8E8M0FNUTypeGetName() -> &'static str { "builtin.f8E8M0FNU" }
    fn mlirTypeIsAFloat8E8M0FNU(ty: Type) -> bool { ty.float_kind(cx) == Some(F8E8M0FNU) }
    fn mlirFloat8E8M0FNUTypeGet(_context: Cx) -> Type { Type::float(cx, F8E8M0FNU) }
    /// The type `bf16`.
    fn mlirBFloat16TypeGetTypeID() -> Raw<TypeID> { TypeID::named(BF16.name()) }
    fn mlirBF16TypeGetName() -> &'static str { "builtin.bf16" }
    fn mlirTypeIsABF16(ty: Type) -> bool { ty.float_kind(cx) == Some(BF16) }
    fn mlirBF16TypeGet(_context: Cx) -> Type { Type::float(cx, BF16) }
    /// The type `f16`.
    fn mlirFloat16TypeGetTypeID() -> Raw<TypeID> { TypeID::named(F16.name()) }
    fn mlirF16TypeGetName() -> &'static str { "builtin.f16" }
    fn mlirTypeIsAF16(ty: Type) -> bool { ty.float_kind(cx) == Some(F16) }
    fn mlirF16TypeGet(_context: Cx) -> Type { Type::float(cx, F16) }
    /// The type `f32`.
    fn mlirFloat32TypeGetTypeID() -> Raw<TypeID> { TypeID::named(F32.name()) }
    fn mlirF32TypeGetName() -> &'static str { "builtin.f32" }
    fn mlirTypeIsAF32(ty: Type) -> bool { ty.float_kind(cx) == Some(F32) }
    fn mlirF32TypeGet(_context: Cx) -> Type { Type::float(cx, F32) }
    /// The type `f64`.
    fn mlirFloat64TypeGetTypeID() -> Raw<TypeID> { TypeID::named(F64.name()) }
    fn mlirF64TypeGetName() -> &'static str { "builtin.f64" }
    fn mlirTypeIsAF64(ty: Type) -> bool { ty.float_kind(cx) == Some(F64) }
    fn mlirF64TypeGet(_context: Cx) -> Type { Type::float(cx, F64) }
    /// The type `tf32`.
    fn mlirFloatTF32TypeGetTypeID() -> Raw<TypeID> { TypeID::named(TF32.name()) }
    fn mlirTF32TypeGetName() -> &'static str { "builtin.tf32" }
    fn mlirTypeIsATF32(ty: Type) -> bool { ty.float_kind(cx) == Some(TF32) }
    fn mlirTF32TypeGet(_context: Cx) -> Type { Type::float(cx, TF32) }
}
