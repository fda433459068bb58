//! `mlir-c/BuiltinAttributes.h`: dense and sparse elements.

use std::borrow::Cow;

use stratir::{AttributeKind as Kind, DenseElements};

use super::scalar::{Scalar, bool_bytes, check_element};
use crate::prelude::*;

fn dense(cx: Cx, it: Attribute) -> Result<DenseElements<'static>> {
    it.as_dense_elements(cx).expected("dense elements")
}

fn shaped_type(cx: Cx, it: Attribute) -> Result<Type> {
    it.ty(cx).filter(|_| it.is_elements(cx)).expected("an elements attribute")
}

fn dense_element_type(cx: Cx, it: Attribute) -> Option<Type> {
    if let Kind::DenseElements { ty, .. } = it.kind(cx) { Some(ty.element_type(cx)) } else { None }
}

fn sparse(cx: Cx, it: Attribute) -> Result<(Attribute, Attribute)> {
    view!(it.kind(cx), "sparse elements", Kind::SparseElements { indices, values, .. } => (indices, values))
}

fn make<T: Scalar>(cx: Cx, ty: Type, count: usize, values: Array<T>) -> Result<Attribute> {
    T::check(cx, ty).and_then(|()| Attribute::dense_from_bytes(cx, ty, values.bytes(count)?))
}

fn make_bools(cx: Cx, ty: Type, bytes: &[u8]) -> Result<Attribute> {
    expect(ty.element_type(cx).bit_width(cx) == Some(1), "elements of one bit")?;
    Attribute::dense_from_bytes(cx, ty, bytes)
}

fn make_halves(cx: Cx, ty: Type, count: usize, bits: Array<u16>) -> Result<Attribute> {
    check_element(cx, ty, true, 2).and_then(|()| Attribute::dense_from_bytes(cx, ty, bits.bytes(count)?))
}

fn splat<T: Scalar>(cx: Cx, ty: Type, value: T) -> Result<Attribute> {
    make(cx, ty, 1, Array::<T>::from_c(cx, &raw const value)?)
}

/// Without a position, the one value of a splat.
fn stored_position(elements: &DenseElements<'_>, position: Option<usize>) -> Result<usize> {
    match position {
        Some(position) => {
            in_range(position, elements.count() as usize).map(|at| if elements.is_splat() { 0 } else { at })
        }
        None => expect(elements.is_splat(), "a splat").map(|()| 0),
    }
}

fn get<T: Scalar>(cx: Cx, it: Attribute, position: Option<usize>) -> Result<T> {
    let elements = dense(cx, it)?;
    T::check(cx, elements.ty())?;
    T::at(elements.bytes().expected("numbers")?, stored_position(&elements, position)?)
}

fn get_string(cx: Cx, it: Attribute, position: Option<usize>) -> Result<&'static [u8]> {
    let elements = dense(cx, it)?;
    elements.get(stored_position(&elements, position)? as u64).and_then(|it| it.as_bytes(cx)).expected("strings")
}

/// The indices of one element, unless they are outside the shape.
fn indices(cx: Cx, it: Attribute, rank: usize, indices: ArrayMut<u64>) -> Result<Option<Vec<i64>>> {
    let (shape, indices) = (shaped_type(cx, it)?.shape(cx).unwrap_or_default(), indices.read(cx, rank)?);
    if shape.is_empty() {
        // MLIR also lets the one element of a shape with no dimensions be number 0.
        return Ok(matches!(indices[..], [] | [0]).then(Vec::new));
    }
    let is_inside = rank == shape.len() && indices.iter().zip(shape).all(|(&index, &size)| index < size as u64);
    Ok(is_inside.then(|| indices.into_iter().map(|index| index as i64).collect()))
}

api! { cx;
    /// What dense, sparse and resource elements all have. An element is named by an index for each dimension.
    fn mlirAttributeIsAElements(it: Attribute) -> bool { it.is_elements(cx) }
    fn mlirElementsAttrGetNumElements(it: Attribute) -> i64 {
        shaped_type(cx, it)?.element_count(cx).expected("a count of elements that fits")?
    }
    fn mlirElementsAttrIsValidIndex(it: Attribute, rank: usize, place: ArrayMut<u64>) -> bool {
        indices(cx, it, rank, place)?.is_some()
    }
    fn mlirElementsAttrGetValue(it: Attribute, rank: usize, place: ArrayMut<u64>) -> Attribute {
        let place = indices(cx, it, rank, place)?.expected("indices that are inside the shape")?;
        let element = match it.as_sparse_elements(cx) {
            Some(sparse) => sparse.get_at(&place),
            None => dense(cx, it)?.get_at(&place),
        };
        element.expected("indices that are inside the shape")?
    }

    /// `dense<...>`: of any elements, of integers or indices, or of floats.
    fn mlirDenseIntOrFPElementsAttrGetTypeID() -> Raw<TypeID> { TypeID::named("#dense_int_or_fp_elements") }
    fn mlirAttributeIsADenseElements(it: Attribute) -> bool { it.as_dense_elements(cx).is_some() }
    fn mlirAttributeIsADenseIntElements(it: Attribute) -> bool {
        dense_element_type(cx, it).is_some_and(|ty| ty.is_int_or_index(cx))
    }
    fn mlirAttributeIsADenseFPElements(it: Attribute) -> bool {
        dense_element_type(cx, it).is_some_and(|ty| ty.is_float(cx))
    }
    /// Dense elements of a statically shaped type, from a value for each in row-major order, or one for all.
    fn mlirDenseElementsAttrGet(ty: Type, count: usize, values: Array<Attribute>) -> Attribute {
        Attribute::dense(cx, ty, &values.read(cx, count)?)?
    }
    fn mlirDenseElementsAttrBoolGet(ty: Type, count: usize, values: Array<i32>) -> Attribute {
        make_bools(cx, ty, &bool_bytes(count, values)?)?
    }
    fn mlirDenseElementsAttrUInt8Get(ty: Type, count: usize, values: Array<u8>) -> Attribute {
        make(cx, ty, count, values)?
    }
    fn mlirDenseElementsAttrInt8Get(ty: Type, count: usize, values: Array<i8>) -> Attribute {
        make(cx, ty, count, values)?
    }
    fn mlirDenseElementsAttrUInt16Get(ty: Type, count: usize, values: Array<u16>) -> Attribute {
        make(cx, ty, count, values)?
    }
    fn mlirDenseElementsAttrInt16Get(ty: Type, count: usize, values: Array<i16>) -> Attribute {
        make(cx, ty, count, values)?
    }
    fn mlirDenseElementsAttrUInt32Get(ty: Type, count: usize, values: Array<u32>) -> Attribute {
        make(cx, ty, count, values)?
    }
    fn mlirDenseElementsAttrInt32Get(ty: Type, count: usize, values: Array<i32>) -> Attribute {
        make(cx, ty, count, values)?
    }
    fn mlirDenseElementsAttrUInt64Get(ty: Type, count: usize, values: Array<u64>) -> Attribute {
        make(cx, ty, count, values)?
    }
    fn mlirDenseElementsAttrInt64Get(ty: Type, count: usize, values: Array<i64>) -> Attribute {
        make(cx, ty, count, values)?
    }
    fn mlirDenseElementsAttrFloatGet(ty: Type, count: usize, values: Array<f32>) -> Attribute {
        make(cx, ty, count, values)?
    }
    fn mlirDenseElementsAttrDoubleGet(ty: Type, count: usize, values: Array<f64>) -> Attribute {
        make(cx, ty, count, values)?
    }
    fn mlirDenseElementsAttrBFloat16Get(ty: Type, count: usize, bits: Array<u16>) -> Attribute {
        make_halves(cx, ty, count, bits)?
    }
    fn mlirDenseElementsAttrFloat16Get(ty: Type, count: usize, bits: Array<u16>) -> Attribute {
        make_halves(cx, ty, count, bits)?
    }
    fn mlirDenseElementsAttrStringGet(ty: Type, count: usize, strings: ArrayMut<&[u8]>) -> Attribute {
        let strings = Vec::from_iter(strings.read(cx, count)?.into_iter().map(|text| Identifier::new(cx, text)));
        Attribute::get(cx, Kind::DenseStrings { ty, strings: &strings })?
    }
    /// The same from raw data, where `i1` takes a bit. It gives null if the size fits neither all elements nor one.
    fn mlirDenseElementsAttrRawBufferGet(ty: Type, size: Size, data: *const c_void) -> Option<Attribute> {
        Attribute::dense_from_raw(cx, ty, Array::<u8>::from_c(cx, data.cast())?.slice(size.0)?).ok()
    }
    /// Dense elements that all have one value.
    fn mlirDenseElementsAttrSplatGet(ty: Type, value: Attribute) -> Attribute { Attribute::splat(cx, ty, value)? }
    fn mlirDenseElementsAttrBoolSplatGet(ty: Type, value: bool) -> Attribute { make_bools(cx, ty, &[value.into()])? }
    fn mlirDenseElementsAttrUInt8SplatGet(ty: Type, value: u8) -> Attribute { splat(cx, ty, value)? }
    fn mlirDenseElementsAttrInt8SplatGet(ty: Type, value: i8) -> Attribute { splat(cx, ty, value)? }
    fn mlirDenseElementsAttrUInt32SplatGet(ty: Type, value: u32) -> Attribute { splat(cx, ty, value)? }
    fn mlirDenseElementsAttrInt32SplatGet(ty: Type, value: i32) -> Attribute { splat(cx, ty, value)? }
    fn mlirDenseElementsAttrUInt64SplatGet(ty: Type, value: u64) -> Attribute { splat(cx, ty, value)? }
    fn mlirDenseElementsAttrInt64SplatGet(ty: Type, value: i64) -> Attribute { splat(cx, ty, value)? }
    fn mlirDenseElementsAttrFloatSplatGet(ty: Type, value: f32) -> Attribute { splat(cx, ty, value)? }
    fn mlirDenseElementsAttrDoubleSplatGet(ty: Type, value: f64) -> Attribute { splat(cx, ty, value)? }
    /// The same elements in another shape.
    fn mlirDenseElementsAttrReshapeGet(it: Attribute, ty: Type) -> Attribute { dense(cx, it)?.reshape(ty)? }
    /// Whether all elements are equal, and then their value.
    fn mlirDenseElementsAttrIsSplat(it: Attribute) -> bool { dense(cx, it)?.is_splat() }
    fn mlirDenseElementsAttrGetSplatValue(it: Attribute) -> Attribute { it.as_splat(cx).expected("a splat")? }
    fn mlirDenseElementsAttrGetBoolSplatValue(it: Attribute) -> i32 { (get::<u8>(cx, it, None)? != 0).into() }
    fn mlirDenseElementsAttrGetUInt8SplatValue(it: Attribute) -> u8 { get(cx, it, None)? }
    fn mlirDenseElementsAttrGetInt8SplatValue(it: Attribute) -> i8 { get(cx, it, None)? }
    fn mlirDenseElementsAttrGetUInt32SplatValue(it: Attribute) -> u32 { get(cx, it, None)? }
    fn mlirDenseElementsAttrGetInt32SplatValue(it: Attribute) -> i32 { get(cx, it, None)? }
    fn mlirDenseElementsAttrGetUInt64SplatValue(it: Attribute) -> u64 { get(cx, it, None)? }
    fn mlirDenseElementsAttrGetInt64SplatValue(it: Attribute) -> i64 { get(cx, it, None)? }
    fn mlirDenseElementsAttrGetFloatSplatValue(it: Attribute) -> f32 { get(cx, it, None)? }
    fn mlirDenseElementsAttrGetDoubleSplatValue(it: Attribute) -> f64 { get(cx, it, None)? }
    fn mlirDenseElementsAttrGetStringSplatValue(it: Attribute) -> &'static [u8] { get_string(cx, it, None)? }
    /// One element, by its position in row-major order.
    fn mlirDenseElementsAttrGetBoolValue(it: Attribute, at: usize) -> bool { get::<u8>(cx, it, Some(at))? != 0 }
    fn mlirDenseElementsAttrGetUInt8Value(it: Attribute, at: usize) -> u8 { get(cx, it, Some(at))? }
    fn mlirDenseElementsAttrGetInt8Value(it: Attribute, at: usize) -> i8 { get(cx, it, Some(at))? }
    fn mlirDenseElementsAttrGetUInt16Value(it: Attribute, at: usize) -> u16 { get(cx, it, Some(at))? }
    fn mlirDenseElementsAttrGetInt16Value(it: Attribute, at: usize) -> i16 { get(cx, it, Some(at))? }
    fn mlirDenseElementsAttrGetUInt32Value(it: Attribute, at: usize) -> u32 { get(cx, it, Some(at))? }
    fn mlirDenseElementsAttrGetInt32Value(it: Attribute, at: usize) -> i32 { get(cx, it, Some(at))? }
    fn mlirDenseElementsAttrGetUInt64Value(it: Attribute, at: usize) -> u64 { get(cx, it, Some(at))? }
    fn mlirDenseElementsAttrGetInt64Value(it: Attribute, at: usize) -> i64 { get(cx, it, Some(at))? }
    fn mlirDenseElementsAttrGetFloatValue(it: Attribute, at: usize) -> f32 { get(cx, it, Some(at))? }
    fn mlirDenseElementsAttrGetDoubleValue(it: Attribute, at: usize) -> f64 { get(cx, it, Some(at))? }
    fn mlirDenseElementsAttrGetIndexValue(it: Attribute, at: usize) -> u64 { get(cx, it, Some(at))? }
    fn mlirDenseElementsAttrGetStringValue(it: Attribute, at: usize) -> &'static [u8] { get_string(cx, it, Some(at))? }
    /// The raw data of numeric elements, which lasts as long as the context. A splat has only one element.
    fn mlirDenseElementsAttrGetRawData(it: Attribute) -> *const c_void {
        match dense(cx, it)?.to_raw().expected("numbers")? {
            Cow::Borrowed(bytes) => bytes.as_ptr().cast(),
            Cow::Owned(bits) => lock(&cx.packed_bits).entry(it).or_insert(bits).as_ptr().cast(),
        }
    }

    /// `sparse<...>`: dense `i64` indices, and the dense values at them.
    fn mlirSparseElementsAttrGetTypeID() -> Raw<TypeID> { TypeID::named("#sparse_elements") }
    fn mlirAttributeIsASparseElements(it: Attribute) -> bool { matches!(it.kind(cx), Kind::SparseElements { .. }) }
    fn mlirSparseElementsAttribute(ty: Type, indices: Attribute, values: Attribute) -> Attribute {
        Attribute::get(cx, Kind::SparseElements { ty, indices, values })?
    }
    fn mlirSparseElementsAttrGetIndices(it: Attribute) -> Attribute { sparse(cx, it)?.0 }
    fn mlirSparseElementsAttrGetValues(it: Attribute) -> Attribute { sparse(cx, it)?.1 }
}
