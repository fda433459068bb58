//! `mlir-c/BuiltinAttributes.h`: `dense_resource<...>`.

use stratir::{AttributeKind as Kind, Resource};

use super::scalar::{Scalar, bool_bytes};
use crate::prelude::*;

fn make(cx: Cx, ty: Type, name: &[u8], data: &[u8], alignment: usize) -> Result<Attribute> {
    let resource = Resource::new(cx, name);
    resource.set_data(cx, data, alignment.try_into().ok().expected("an alignment of at most 2^31")?)?;
    Attribute::get(cx, Kind::DenseResource { ty, resource })
}

fn make_of<T: Scalar>(cx: Cx, ty: Type, name: &[u8], count: usize, values: Array<T>) -> Result<Attribute> {
    make(cx, ty, name, values.bytes(count)?, align_of::<T>())
}

fn get<T: Scalar>(cx: Cx, it: Attribute, position: usize) -> Result<T> {
    let resource = view!(it.kind(cx), "resource elements", Kind::DenseResource { resource, .. } => resource)?;
    T::at(resource.data(cx).expected("a resource that has data")?, position)
}

api! { cx;
    /// Elements whose data is a named resource. A name that is taken gets a suffix.
    fn mlirDenseResourceElementsAttrGetName() -> &'static str { "builtin.dense_resource_elements" }
    fn mlirAttributeIsADenseResourceElements(it: Attribute) -> bool {
        matches!(it.kind(cx), Kind::DenseResource { .. })
    }
    /// The data is copied. `deleter` may be null; it is called when the context is destroyed, even after a failure.
    fn mlirUnmanagedDenseResourceElementsAttrGet(
        ty: Type, name: &[u8], buffer: UserData, size: Size, alignment: Size, _is_mutable: bool,
        deleter: Option<MlirResourceDeleter>, data: UserData,
    ) -> Attribute {
        if let Some(delete) = deleter {
            lock(&cx.deleters).push(Box::new(move || delete(data.pointer(), buffer.pointer(), size, alignment)));
        }
        make(cx, ty, name, Array::<u8>::from_c(cx, buffer.pointer().cast())?.slice(size.0)?, alignment.0)?
    }
    /// The same from a copy of an array.
    fn mlirUnmanagedDenseBoolResourceElementsAttrGet(
        ty: Type, name: &[u8], count: usize, values: Array<i32>,
    ) -> Attribute {
        make(cx, ty, name, &bool_bytes(count, values)?, 1)?
    }
    fn mlirUnmanagedDenseUInt8ResourceElementsAttrGet(
        ty: Type, name: &[u8], count: usize, values: Array<u8>,
    ) -> Attribute {
        make_of(cx, ty, name, count, values)?
    }
    fn mlirUnmanagedDenseInt8ResourceElementsAttrGet(
        ty: Type, name: &[u8], count: usize, values: Array<i8>,
    ) -> Attribute {
        make_of(cx, ty, name, count, values)?
    }
    fn mlirUnmanagedDenseUInt16ResourceElementsAttrGet(
        ty: Type, name: &[u8], count: usize, values: Array<u16>,
    ) -> Attribute {
        make_of(cx, ty, name, count, values)?
    }
    fn mlirUnmanagedDenseInt16ResourceElementsAttrGet(
        ty: Type, name: &[u8], count: usize, values: Array<i16>,
    ) -> Attribute {
        make_of(cx, ty, name, count, values)?
    }
    fn mlirUnmanagedDenseUInt32ResourceElementsAttrGet(
        ty: Type, name: &[u8], count: usize, values: Array<u32>,
    ) -> Attribute {
        make_of(cx, ty, name, count, values)?
    }
    fn mlirUnmanagedDenseInt32ResourceElementsAttrGet(
        ty: Type, name: &[u8], count: usize, values: Array<i32>,
    ) -> Attribute {
        make_of(cx, ty, name, count, values)?
    }
    fn mlirUnmanagedDenseUInt64ResourceElementsAttrGet(
        ty: Type, name: &[u8], count: usize, values: Array<u64>,
    ) -> Attribute {
        make_of(cx, ty, name, count, values)?
    }
    fn mlirUnmanagedDenseInt64ResourceElementsAttrGet(
        ty: Type, name: &[u8], count: usize, values: Array<i64>,
    ) -> Attribute {
        make_of(cx, ty, name, count, values)?
    }
    fn mlirUnmanagedDenseFloatResourceElementsAttrGet(
        ty: Type, name: &[u8], count: usize, values: Array<f32>,
    ) -> Attribute {
        make_of(cx, ty, name, count, values)?
    }
    fn mlirUnmanagedDenseDoubleResourceElementsAttrGet(
        ty: Type, name: &[u8], count: usize, values: Array<f64>,
    ) -> Attribute {
        make_of(cx, ty, name, count, values)?
    }
    /// One element, by its position in row-major order.
    fn mlirDenseBoolResourceElementsAttrGetValue(it: Attribute, at: usize) -> bool { get::<u8>(cx, it, at)? != 0 }
    fn mlirDenseUInt8ResourceElementsAttrGetValue(it: Attribute, at: usize) -> u8 { get(cx, it, at)? }
    fn mlirDenseInt8ResourceElementsAttrGetValue(it: Attribute, at: usize) -> i8 { get(cx, it, at)? }
    fn mlirDenseUInt16ResourceElementsAttrGetValue(it: Attribute, at: usize) -> u16 { get(cx, it, at)? }
    fn mlirDenseInt16ResourceElementsAttrGetValue(it: Attribute, at: usize) -> i16 { get(cx, it, at)? }
    fn mlirDenseUInt32ResourceElementsAttrGetValue(it: Attribute, at: usize) -> u32 { get(cx, it, at)? }
    fn mlirDenseInt32ResourceElementsAttrGetValue(it: Attribute, at: usize) -> i32 { get(cx, it, at)? }
    fn mlirDenseUInt64ResourceElementsAttrGetValue(it: Attribute, at: usize) -> u64 { get(cx, it, at)? }
    fn mlirDenseInt64ResourceElementsAttrGetValue(it: Attribute, at: usize) -> i64 { get(cx, it, at)? }
    fn mlirDenseFloatResourceElementsAttrGetValue(it: Attribute, at: usize) -> f32 { get(cx, it, at)? }
    fn mlirDenseDoubleResourceElementsAttrGetValue(it: Attribute, at: usize) -> f64 { get(cx, it, at)? }
}
