//! The types of `mlir-c/Dialect/LLVM.h`, and the text that `mlir-c/Target/LLVMIR.h` gives.

use stratir::define::View;
use stratir::dialects::llvm::{ArrayType, FuncType, PointerType, StructType, VoidType};

use crate::prelude::*;

fn function(cx: Cx, ty: Type) -> Result<FuncType> {
    ty.cast(cx).expected("an llvm function type")
}

fn record(cx: Cx, ty: Type) -> Result<StructType> {
    ty.cast(cx).expected("an llvm struct type")
}

api! { cx;
    /// The types `!llvm.ptr<N>`.
    fn mlirLLVMPointerTypeGet(_context: Cx, address_space: u32) -> Type { PointerType::get(cx, address_space)?.into() }
    fn mlirLLVMPointerTypeGetName() -> &'static str { "llvm.ptr" }
    fn mlirLLVMPointerTypeGetTypeID() -> Raw<TypeID> { TypeID::of(PointerType::definition()) }
    fn mlirTypeIsALLVMPointerType(ty: Type) -> bool { ty.is::<PointerType>(cx) }
    fn mlirLLVMPointerTypeGetAddressSpace(ty: Type) -> u32 {
        ty.cast::<PointerType>(cx).expected("an llvm pointer type")?.address_space(cx)
    }
    /// The type `!llvm.void`.
    fn mlirLLVMVoidTypeGet(_context: Cx) -> Type { VoidType::get(cx).into() }
    fn mlirLLVMVoidTypeGetName() -> &'static str { "llvm.void" }
    /// The types `!llvm.array<N x T>`.
    fn mlirLLVMArrayTypeGet(element: Type, length: u32) -> Type { ArrayType::get(cx, element, length.into())?.into() }
    fn mlirLLVMArrayTypeGetName() -> &'static str { "llvm.array" }
    fn mlirLLVMArrayTypeGetElementType(ty: Type) -> Type {
        ty.cast::<ArrayType>(cx).expected("an llvm array type")?.element(cx)
    }
    /// The types `!llvm.func<T (...)>`.
    fn mlirLLVMFunctionTypeGet(result: Type, count: usize, inputs: Array<Type>, is_variadic: bool) -> Type {
        FuncType::new(cx, &inputs.read(cx, count)?, Some(result), is_variadic)?.into()
    }
    fn mlirLLVMFunctionTypeGetName() -> &'static str { "llvm.func" }
    fn mlirLLVMFunctionTypeGetNumInputs(ty: Type) -> usize { function(cx, ty)?.inputs(cx).len() }
    fn mlirLLVMFunctionTypeGetInput(ty: Type, position: usize) -> Type { nth(function(cx, ty)?.inputs(cx), position)? }
    fn mlirLLVMFunctionTypeGetReturnType(ty: Type) -> Type { function(cx, ty)?.return_type(cx) }
    /// What all the types `!llvm.struct<...>` have. A literal one has no name, and an opaque one no body.
    fn mlirTypeIsALLVMStructType(ty: Type) -> bool { ty.is::<StructType>(cx) }
    fn mlirLLVMStructTypeGetTypeID() -> Raw<TypeID> { TypeID::of(StructType::definition()) }
    fn mlirLLVMStructTypeGetName() -> &'static str { "llvm.struct" }
    fn mlirLLVMStructTypeIsLiteral(ty: Type) -> bool { record(cx, ty)?.name(cx).is_none() }
    fn mlirLLVMStructTypeIsPacked(ty: Type) -> bool { record(cx, ty)?.is_packed(cx) }
    fn mlirLLVMStructTypeIsOpaque(ty: Type) -> bool { record(cx, ty)?.is_opaque(cx) }
    fn mlirLLVMStructTypeGetNumElementTypes(ty: Type) -> usize { record(cx, ty)?.fields(cx).len() }
    fn mlirLLVMStructTypeGetElementType(ty: Type, position: usize) -> Type {
        nth(record(cx, ty)?.fields(cx), position)?
    }
    fn mlirLLVMStructTypeGetIdentifier(ty: Type) -> &'static [u8] {
        record(cx, ty)?.name(cx).expected("a struct type that has a name")?
    }
    /// A literal struct. An invalid one gives null after a diagnostic, which `Checked` places.
    fn mlirLLVMStructTypeLiteralGet(_context: Cx, count: usize, fields: Array<Type>, is_packed: bool) -> Type {
        StructType::literal(cx, &fields.read(cx, count)?, is_packed)?.into()
    }
    fn mlirLLVMStructTypeLiteralGetChecked(at: Location, count: usize, fields: Array<Type>, is_packed: bool) -> Type {
        StructType::literal(cx, &fields.read(cx, count)?, is_packed).map_err(|error| error.or_at(cx, at))?.into()
    }
    /// The struct of this name, which is opaque until it is given a body.
    fn mlirLLVMStructTypeIdentifiedGet(_context: Cx, name: &[u8]) -> Type { StructType::identified(cx, name).into() }
    fn mlirLLVMStructTypeOpaqueGet(_context: Cx, name: &[u8]) -> Type {
        Some(StructType::identified(cx, name)).filter(|ty| ty.is_opaque(cx)).expected("a name with no body yet")?.into()
    }
    /// A new struct with a body. If the name has a body already, it gets a suffix such as `.1`.
    fn mlirLLVMStructTypeIdentifiedNewGet(
        _context: Cx, name: &[u8], count: usize, fields: Array<Type>, is_packed: bool,
    ) -> Type {
        let suffixes = std::iter::once(String::new()).chain((1u64..).map(|number| format!(".{number}")));
        let mut candidates = suffixes.map(|suffix| StructType::identified(cx, [name, suffix.as_bytes()].concat()));
        let unused = candidates.find(|ty| ty.is_opaque(cx)).expected("a name that is free")?;
        unused.define(cx, &fields.read(cx, count)?, is_packed).map(|()| unused.into())?
    }
    /// Gives a named struct its body. It fails if the struct has another.
    fn mlirLLVMStructTypeSetBody(ty: Type, count: usize, fields: Array<Type>, is_packed: bool) -> MlirLogicalResult {
        MlirLogicalResult::of(record(cx, ty)?.define(cx, &fields.read(cx, count)?, is_packed).is_ok())
    }
    /// A module of the llvm dialect as the text of LLVM IR, for the caller to `free`, or null after a diagnostic.
    fn mlirTranslateModuleToLLVMIRToString(module: Op) -> *mut c_char {
        stratir::verify(cx, module)?;
        malloc_string(stratir::llvm_ir::translate(cx, module)?)?
    }
}
