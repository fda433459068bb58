//! `mlir-c/BuiltinAttributes.h`: `array<T: ...>`.

use stratir::FloatKind;

use super::scalar::{Scalar, bool_bytes};
use crate::prelude::*;

fn make(cx: Cx, element: Type, bytes: &[u8]) -> Result<Attribute> {
    Attribute::get(cx, AttributeKind::DenseArray { element, bytes })
}

fn parts(cx: Cx, it: Attribute) -> Result<(Type, &'static [u8])> {
    view!(it.kind(cx), "a dense array", AttributeKind::DenseArray { element, bytes } => (element, bytes))
}

fn holds(cx: Cx, it: Attribute, wanted: Type) -> bool {
    matches!(it.kind(cx), AttributeKind::DenseArray { element, .. } if element == wanted)
}

fn get<T: Scalar>(cx: Cx, it: Attribute, position: usize) -> Result<T> {
    let (element, bytes) = parts(cx, it)?;
    T::check(cx, element).and_then(|()| T::at(bytes, position))
}

api! { cx;
    /// What the arrays of all element types have.
    fn mlirDenseArrayAttrGetTypeID() -> Raw<TypeID> { TypeID::named("#dense_array") }
    fn mlirDenseArrayGetNumElements(it: Attribute) -> usize {
        it.dense_array_elements(cx).expected("a dense array")?.len()
    }
    /// An array of `i1`.
    fn mlirAttributeIsADenseBoolArray(it: Attribute) -> bool { holds(cx, it, Type::bool(cx)) }
    fn mlirDenseBoolArrayGet(_context: Cx, count: usize, values: Array<i32>) -> Attribute {
        make(cx, Type::bool(cx), &bool_bytes(count, values)?)?
    }
    fn mlirDenseBoolArrayGetElement(it: Attribute, position: usize) -> bool { get::<u8>(cx, it, position)? != 0 }
    /// An array of `i8`.
    fn mlirAttributeIsADenseI8Array(it: Attribute) -> bool { holds(cx, it, Type::integer(cx, 8)) }
    fn mlirDenseI8ArrayGet(_context: Cx, count: usize, values: Array<i8>) -> Attribute {
        make(cx, Type::integer(cx, 8), values.bytes(count)?)?
    }
    fn mlirDenseI8ArrayGetElement(it: Attribute, position: usize) -> i8 { get(cx, it, position)? }
    /// An array of `i16`.
    fn mlirAttributeIsADenseI16Array(it: Attribute) -> bool { holds(cx, it, Type::integer(cx, 16)) }
    fn mlirDenseI16ArrayGet(_context: Cx, count: usize, values: Array<i16>) -> Attribute {
        make(cx, Type::integer(cx, 16), values.bytes(count)?)?
    }
    fn mlirDenseI16ArrayGetElement(it: Attribute, position: usize) -> i16 { get(cx, it, position)? }
    /// An array of `i32`.
    fn mlirAttributeIsADenseI32Array(it: Attribute) -> bool { holds(cx, it, Type::integer(cx, 32)) }
    fn mlirDenseI32ArrayGet(_context: Cx, count: usize, values: Array<i32>) -> Attribute {
        make(cx, Type::integer(cx, 32), values.bytes(count)?)?
    }
    fn mlirDenseI32ArrayGetElement(it: Attribute, position: usize) -> i32 { get(cx, it, position)? }
    /// An array of `i64`.
    fn mlirAttributeIsADenseI64Array(it: Attribute) -> bool { holds(cx, it, Type::integer(cx, 64)) }
    fn mlirDenseI64ArrayGet(_context: Cx, count: usize, values: Array<i64>) -> Attribute {
        make(cx, Type::integer(cx, 64), values.bytes(count)?)?
    }
    fn mlirDenseI64ArrayGetElement(it: Attribute, position: usize) -> i64 { get(cx, it, position)? }
    /// An array of `f32`.
    fn mlirAttributeIsADenseF32Array(it: Attribute) -> bool { holds(cx, it, Type::float(cx, FloatKind::F32)) }
    fn mlirDenseF32ArrayGet(_context: Cx, count: usize, values: Array<f32>) -> Attribute {
        make(cx, Type::float(cx, FloatKind::F32), values.bytes(count)?)?
    }
    fn mlirDenseF32ArrayGetElement(it: Attribute, position: usize) -> f32 { get(cx, it, position)? }
    /// An array of `f64`.
    fn mlirAttributeIsADenseF64Array(it: Attribute) -> bool { holds(cx, it, Type::float(cx, FloatKind::F64)) }
    fn mlirDenseF64ArrayGet(_context: Cx, count: usize, values: Array<f64>) -> Attribute {
        make(cx, Type::float(cx, FloatKind::F64), values.bytes(count)?)?
    }
    fn mlirDenseF64ArrayGetElement(it: Attribute, position: usize) -> f64 { get(cx, it, position)? }
}
