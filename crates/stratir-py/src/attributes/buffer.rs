//! The buffer protocol: arrays in, and dense elements out.

#![allow(unsafe_code, reason = "the protocol is one of raw pointers")]

use std::ffi::{CStr, c_int};
use std::ptr::null_mut;

use pyo3::buffer::PyUntypedBuffer;
use pyo3::exceptions::{PyBufferError, PyMemoryError};
use pyo3::ffi;
use pyo3::types::PyMemoryView;
use stratir::Signedness;

use super::elements::view;
use super::*;

const _: () = assert!(cfg!(target_endian = "little"), "dense elements are lent and taken as they are stored");

/// A buffer that was passed in.
pub(super) struct Array<'py> {
    /// A `memoryview`, or a NumPy array whose dtype the protocol cannot name, such as `bfloat16`.
    object: Bound<'py, PyAny>,
    format: String,
    item_size: u32,
    pub(super) shape: Vec<i64>,
}

impl<'py> Array<'py> {
    pub(super) fn of(given: &Bound<'py, PyAny>) -> PyResult<Self> {
        let (object, format) = match PyMemoryView::from(given) {
            Ok(view) => (view.clone().into_any(), view.getattr("format")?),
            Err(_) if given.hasattr("dtype")? && given.hasattr("tobytes")? => (given.clone(), given.getattr("dtype")?),
            Err(error) => return Err(error),
        };
        let format = format.str()?.to_str()?.trim_start_matches(['@', '=', '<']).to_owned();
        if format.starts_with(['>', '!']) || format.contains('O') {
            return Err(value_error(format!("the array must hold little-endian numbers, but its format is {format}")));
        }
        Ok(Self {
            format,
            item_size: object.getattr("itemsize")?.extract()?,
            shape: object.getattr("shape")?.extract()?,
            object,
        })
    }

    pub(super) fn is_bool(&self) -> bool {
        self.format == "?"
    }

    pub(super) fn natural_alignment(&self) -> u32 {
        1 << self.item_size.max(1).trailing_zeros()
    }

    pub(super) fn element_type(&self, cx: &raw::Context, is_signless: bool) -> PyResult<raw::Type> {
        let integer = |signedness| {
            let signedness = if is_signless { Signedness::Signless } else { signedness };
            raw::Type::get(cx, TypeKind::Integer { width: self.item_size * 8, signedness })
        };
        let float = |kind| raw::Type::float(cx, kind);
        match self.format.as_str() {
            "?" => Ok(raw::Type::bool(cx)),
            "b" | "h" | "i" | "l" | "q" | "n" => integer(Signedness::Signed),
            "B" | "H" | "I" | "L" | "Q" | "N" => integer(Signedness::Unsigned),
            "e" => Ok(float(FloatKind::F16)),
            "bfloat16" => Ok(float(FloatKind::BF16)),
            "f" => Ok(float(FloatKind::F32)),
            "d" => Ok(float(FloatKind::F64)),
            "Zf" => raw::Type::complex(cx, float(FloatKind::F32)),
            "Zd" => raw::Type::complex(cx, float(FloatKind::F64)),
            other => Err(raw::Error::new(format!("unimplemented array format conversion from format: {other}"))),
        }
        .or_value_error()
    }

    /// Lends the elements in row-major order. `read` must not run Python code.
    pub(super) fn with_bytes<R>(&self, read: impl FnOnce(&[u8]) -> R) -> PyResult<R> {
        if let Ok(buffer) = PyUntypedBuffer::get(&self.object)
            && buffer.is_c_contiguous()
            && buffer.len_bytes() > 0
        {
            // SAFETY: a contiguous buffer is `len_bytes` long, and stays where it is until `buffer` is dropped. The GIL
            // is held throughout, so no Python code writes to it meanwhile.
            return Ok(read(unsafe { std::slice::from_raw_parts(buffer.buf_ptr().cast(), buffer.len_bytes()) }));
        }
        Ok(read(self.object.call_method0("tobytes")?.extract()?))
    }
}

/// The `struct` format and the size of an element.
fn format_of(cx: &raw::Context, element: raw::Type) -> Option<(&'static CStr, usize)> {
    Some(match element.kind(cx) {
        TypeKind::Index => (c"q", 8),
        TypeKind::Integer { width: 1, .. } => (c"?", 1),
        TypeKind::Integer { width: width @ (8 | 16 | 32 | 64), signedness } => {
            let formats =
                if signedness == Signedness::Unsigned { [c"B", c"H", c"I", c"Q"] } else { [c"b", c"h", c"i", c"q"] };
            (formats[width.ilog2() as usize - 3], width as usize / 8)
        }
        TypeKind::Float(FloatKind::F16) => (c"e", 2),
        TypeKind::Float(FloatKind::F32) => (c"f", 4),
        TypeKind::Float(FloatKind::F64) => (c"d", 8),
        TypeKind::Complex(part) if part.float_kind(cx)? == FloatKind::F32 => (c"Zf", 8),
        TypeKind::Complex(part) if part.float_kind(cx)? == FloatKind::F64 => (c"Zd", 16),
        _ => return None,
    })
}

/// What a lent buffer points to, besides the attribute's own bytes.
struct Loan {
    shape: Vec<isize>,
    strides: Vec<isize>,
    /// A splat written out, for a reader that cannot take strides of zero.
    expanded: Vec<u8>,
}

/// Fills in all of a `Py_buffer` but its owner.
fn lend(attribute: &Bound<'_, DenseElementsAttr>, flags: c_int) -> PyResult<ffi::Py_buffer> {
    let (cx, elements, wants) = (attribute.parts().1, view(attribute)?, |flag| flags & flag == flag);
    let unsupported = || PyBufferError::new_err("unsupported data type for conversion to Python buffer");
    let (format, size) = format_of(cx, elements.ty().element_type(cx)).ok_or_else(unsupported)?;
    let bytes = elements.bytes().ok_or_else(unsupported)?;
    if wants(ffi::PyBUF_WRITABLE) {
        return Err(PyBufferError::new_err("attributes cannot be written to"));
    }
    let too_large = || PyBufferError::new_err("the elements are too many for a buffer");
    let shape: Vec<isize> = elements.ty().shape(cx).unwrap_or_default().iter().map(|&size| size as isize).collect();
    if wants(ffi::PyBUF_F_CONTIGUOUS) && shape.iter().filter(|&&size| size > 1).count() > 1 {
        return Err(PyBufferError::new_err("the elements are in row-major order"));
    }
    let len = isize::try_from(elements.count()).ok().and_then(|count| count.checked_mul(size.cast_signed()));
    let len = len.ok_or_else(too_large)?;
    let needs_contiguous = !wants(ffi::PyBUF_STRIDES)
        || [ffi::PyBUF_C_CONTIGUOUS, ffi::PyBUF_F_CONTIGUOUS, ffi::PyBUF_ANY_CONTIGUOUS].into_iter().any(wants);
    let is_shared = bytes.len() < len.cast_unsigned();

    let mut loan = Box::new(Loan { strides: vec![0; shape.len()], shape, expanded: Vec::new() });
    if is_shared && needs_contiguous {
        loan.expanded.try_reserve_exact(len.cast_unsigned()).map_err(|_| PyMemoryError::new_err(()))?;
        loan.expanded.extend(bytes.iter().cycle().take(len.cast_unsigned()));
    }
    if !is_shared || needs_contiguous {
        let mut stride = size.cast_signed();
        for (slot, size) in loan.strides.iter_mut().zip(&loan.shape).rev() {
            (*slot, stride) = (stride, stride.saturating_mul(*size));
        }
    }
    let mut buffer = ffi::Py_buffer::new();
    buffer.buf = if loan.expanded.is_empty() { bytes } else { &loan.expanded }.as_ptr().cast_mut().cast();
    (buffer.len, buffer.itemsize, buffer.readonly) = (len, size.cast_signed(), 1);
    buffer.ndim = if wants(ffi::PyBUF_ND) { loan.shape.len().try_into()? } else { 1 };
    buffer.format = if wants(ffi::PyBUF_FORMAT) { format.as_ptr().cast_mut() } else { null_mut() };
    if !loan.shape.is_empty() {
        buffer.shape = if wants(ffi::PyBUF_ND) { loan.shape.as_mut_ptr() } else { null_mut() };
        buffer.strides = if wants(ffi::PyBUF_STRIDES) { loan.strides.as_mut_ptr() } else { null_mut() };
    }
    buffer.internal = Box::into_raw(loan).cast();
    Ok(buffer)
}

#[pymethods]
impl DenseElementsAttr {
    unsafe fn __getbuffer__(slf: Bound<'_, Self>, target: *mut ffi::Py_buffer, flags: c_int) -> PyResult<()> {
        let (buffer, outcome) = match lend(&slf, flags) {
            Ok(buffer) => (ffi::Py_buffer { obj: slf.into_ptr(), ..buffer }, Ok(())),
            Err(error) => (ffi::Py_buffer::new(), Err(error)),
        };
        // SAFETY: Python passes a buffer to fill. Interned bytes never move or change while their context lives, and
        // the reference in `obj` keeps that alive until the buffer is released.
        unsafe { target.write(buffer) };
        outcome
    }

    unsafe fn __releasebuffer__(&self, target: *mut ffi::Py_buffer) {
        // SAFETY: Python releases each buffer once, and `internal` is the box that `lend` made for it.
        drop(unsafe { Box::from_raw((*target).internal.cast::<Loan>()) });
    }
}
