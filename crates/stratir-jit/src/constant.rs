//! Turning the attribute of a constant or a global into the bytes that it has in memory.

use stratir_core::{ApInt, Attribute, AttributeKind, Context, DenseElements, RoundingMode, Signedness, Type, TypeKind};
use stratir_dialects::llvm::{PoisonAttr, UndefAttr, ZeroAttr};

use crate::shape::{Form, Kind, Shape};

/// Writes `value` into `bytes`, which are zero and as many as `shape` has. Gives nothing if it is not of that shape.
pub(crate) fn write(cx: &Context, value: Attribute, shape: &Shape, bytes: &mut [u8]) -> Option<()> {
    match value.kind(cx) {
        AttributeKind::Integer { .. } | AttributeKind::Float(_) => {
            fill(shape, bytes, |_, kind| number(cx, value, kind))
        }
        AttributeKind::String { bytes: text, .. } => {
            bytes.get_mut(..text.len()).map(|start| start.copy_from_slice(text))
        }
        AttributeKind::Array(values) => values.iter().zip(0..).try_for_each(|(&value, index)| {
            let part = shape.part(index)?;
            write(cx, value, &part.shape, &mut bytes[part.offset as usize..][..part.shape.size as usize])
        }),
        AttributeKind::DenseElements { .. } => dense(cx, value.as_dense_elements(cx)?, shape, bytes),
        AttributeKind::DenseResource { ty, resource } => {
            let (data, width) = (resource.data(cx)?, scalar_type(cx, ty).bit_width(cx)?);
            let stride = width.div_ceil(8) as usize;
            fill(shape, bytes, |index, kind| {
                let element = data.get(index as usize * stride..)?.get(..stride)?;
                (kind.bits() == width).then(|| ApInt::from_le_bytes(width, element))
            })
        }
        AttributeKind::SparseElements { ty, .. } => sparse(cx, value, ty, shape, bytes),
        _ => (value.is::<ZeroAttr>(cx) || value.is::<UndefAttr>(cx) || value.is::<PoisonAttr>(cx)).then_some(()),
    }
}

/// The `width` bits that start at bit `start`.
pub(crate) fn read_bits(bytes: &[u8], start: u64, width: u32) -> ApInt {
    let covering = &bytes[(start / 8) as usize..(start + u64::from(width)).div_ceil(8) as usize];
    ApInt::from_le_bytes(covering.len() as u32 * 8, covering).lshr((start % 8) as u32).zext_or_trunc(width)
}

fn write_bits(bytes: &mut [u8], start: u64, value: &ApInt) {
    let first = (start / 8) as usize;
    if start.is_multiple_of(8) {
        value.write_le_bytes(&mut bytes[first..][..value.width().div_ceil(8) as usize]);
    } else {
        for bit in (0..value.width()).filter(|&bit| value.bit(bit)).map(|bit| start + u64::from(bit)) {
            bytes[(bit / 8) as usize] |= 1 << (bit % 8);
        }
    }
}

/// Writes each number in `shape` with what `element` gives for its place in their order.
fn fill(shape: &Shape, bytes: &mut [u8], mut element: impl FnMut(u64, Kind) -> Option<ApInt>) -> Option<()> {
    let (mut index, mut fits) = (0, true);
    shape.for_each_leaf(0, &mut |offset, kind, length| {
        for lane in 0..length as u64 {
            match element(index, kind) {
                Some(bits) => write_bits(bytes, offset * 8 + lane * u64::from(kind.bits()), &bits),
                None => fits = false,
            }
            index += 1;
        }
    });
    fits.then_some(())
}

/// The bits of a number as a `kind`.
fn number(cx: &Context, value: Attribute, kind: Kind) -> Option<ApInt> {
    match (value.kind(cx), kind) {
        (AttributeKind::Integer { value, ty }, Kind::Int(width)) => Some(resized(cx, value, ty, width)),
        (AttributeKind::Float(value), Kind::Float(kind)) if value.kind() != kind => {
            Some(value.convert(kind, RoundingMode::NearestTiesToEven).value().bitcast_to_int())
        }
        (AttributeKind::Float(value), _) => Some(value.bitcast_to_int()).filter(|bits| bits.width() == kind.bits()),
        _ => None,
    }
}

fn resized(cx: &Context, value: &ApInt, ty: Type, width: u32) -> ApInt {
    let is_unsigned = matches!(ty.kind(cx), TypeKind::Integer { signedness: Signedness::Unsigned, .. });
    if is_unsigned || value.width() == 1 { value.zext_or_trunc(width) } else { value.sext_or_trunc(width) }
}

/// The type of the numbers in a shaped type, whose elements may be complex.
fn scalar_type(cx: &Context, shaped: Type) -> Type {
    match shaped.element_type(cx).kind(cx) {
        TypeKind::Complex(part) => part,
        _ => shaped.element_type(cx),
    }
}

/// One of the numbers of `elements`, of which a complex element has two.
fn dense_number(cx: &Context, elements: DenseElements<'_>, index: u64, kind: Kind) -> Option<ApInt> {
    let ty = elements.ty().element_type(cx);
    let place = |index| if elements.is_splat() { 0 } else { index };
    if matches!(ty.kind(cx), TypeKind::Complex(_)) {
        number(cx, *elements.get(place(index / 2))?.as_array(cx)?.get(index as usize % 2)?, kind)
    } else if ty.is_float(cx) {
        Some(elements.float(place(index))?.bitcast_to_int()).filter(|bits| bits.width() == kind.bits())
    } else {
        Some(resized(cx, &elements.int(place(index))?, ty, kind.bits()))
    }
}

fn dense(cx: &Context, elements: DenseElements<'_>, shape: &Shape, bytes: &mut [u8]) -> Option<()> {
    let data = elements.bytes()?;
    // Pages that are never written cost nothing, and large buffers mostly start as zeros.
    if data.iter().all(|&byte| byte == 0) {
        return Some(());
    }
    let mut innermost = shape;
    while let Form::Array(element, _) = &innermost.form {
        innermost = element;
    }
    let width = elements.ty().element_type(cx).bit_width(cx);
    let has_same_layout = matches!(innermost.form, Form::Lanes(kind, length)
        if Some(kind.bits()) == width && kind.fills_register() && innermost.size == length as u64 * kind.stride());
    if has_same_layout && (elements.is_splat() || data.len() == bytes.len()) {
        bytes.chunks_exact_mut(data.len()).for_each(|chunk| chunk.copy_from_slice(data));
        return Some(());
    }
    fill(shape, bytes, |index, kind| dense_number(cx, elements, index, kind))
}

fn sparse(cx: &Context, value: Attribute, ty: Type, shape: &Shape, bytes: &mut [u8]) -> Option<()> {
    let (elements, sizes) = (value.as_sparse_elements(cx)?, ty.shape(cx)?);
    let parts = if scalar_type(cx, ty) == ty.element_type(cx) { 1 } else { 2 };
    let mut stored = stratir_core::HashMap::default();
    for entry in 0..elements.values().count() {
        let place = sizes.iter().zip(entry * sizes.len() as u64..).try_fold(0u64, |place, (&size, at)| {
            place.checked_mul(size as u64)?.checked_add(elements.indices().int(at)?.to_u64()?)
        })?;
        stored.entry(place).or_insert(entry);
    }
    fill(shape, bytes, |index, kind| match stored.get(&(index / parts)) {
        Some(entry) => dense_number(cx, elements.values(), entry * parts + index % parts, kind),
        None => Some(ApInt::zero(kind.bits())),
    })
}
