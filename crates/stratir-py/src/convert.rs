//! Small conversions between Python's values and Rust's.

use std::hash::{BuildHasher, Hash};

use pyo3::exceptions::PyTypeError;
use pyo3::types::PyInt;
use stratir::ApInt;

use crate::prelude::*;

/// Something that the Python half of the package defines. It is looked up once.
macro_rules! python_item {
    ($py:expr, $module:literal, $name:literal) => {{
        static ITEM: pyo3::sync::PyOnceLock<Py<PyAny>> = pyo3::sync::PyOnceLock::new();
        ITEM.import($py, $module, $name)
    }};
}
pub(crate) use python_item;

/// An interned handle that can be given to Python, as the most specific class that fits it.
pub(crate) trait Wrap: Copy {
    fn wrap<'py>(self, context: &Bound<'py, Context>) -> Object<'py>;
}

impl<T: Wrap> Wrap for Option<T> {
    fn wrap<'py>(self, context: &Bound<'py, Context>) -> Object<'py> {
        self.map_or_else(|| Ok(context.py().None().into_bound(context.py())), |item| item.wrap(context))
    }
}

impl<T: Wrap> Wrap for &[T] {
    fn wrap<'py>(self, context: &Bound<'py, Context>) -> Object<'py> {
        list_of(context.py(), self.iter().map(|item| item.wrap(context))).map(Bound::into_any)
    }
}

pub(crate) fn list_of<'py>(py: Python<'py>, items: impl IntoIterator<Item = Object<'py>>) -> List<'py> {
    PyList::new(py, items.into_iter().collect::<PyResult<smallvec::SmallVec<[_; 8]>>>()?)
}

/// Calls `visit` with the position and value of each item of an iterable. Lists and tuples need no iterator object.
#[inline]
pub(crate) fn for_each<'py>(
    items: &Bound<'py, PyAny>,
    mut visit: impl FnMut(usize, &Bound<'py, PyAny>) -> PyResult<()>,
) -> PyResult<()> {
    if let Ok(list) = items.cast_exact::<PyList>() {
        list.iter().enumerate().try_for_each(|(index, item)| visit(index, &item))
    } else if let Ok(tuple) = items.cast_exact::<PyTuple>() {
        tuple.iter_borrowed().enumerate().try_for_each(|(index, item)| visit(index, &item))
    } else {
        items.try_iter()?.enumerate().try_for_each(|(index, item)| visit(index, &item?))
    }
}

#[inline]
pub(crate) fn hash_of(value: impl Hash) -> u64 {
    foldhash::fast::FixedState::default().hash_one(value)
}

/// The position that a Python index stands for.
pub(crate) fn position(index: isize, len: usize, message: &str) -> PyResult<usize> {
    let position = if index < 0 { len.checked_add_signed(index) } else { Some(index.cast_unsigned()) };
    position.filter(|&position| position < len).ok_or_else(|| index_error(message))
}

/// A `str` or `bytes` argument.
pub(crate) struct Text<'a>(pub(crate) &'a [u8]);

impl<'a, 'py> FromPyObject<'a, 'py> for Text<'a> {
    type Error = PyErr;

    fn extract(object: Borrowed<'a, 'py, PyAny>) -> PyResult<Self> {
        if object.is_instance_of::<PyString>() {
            return object.extract::<&str>().map(|text| Self(text.as_bytes()));
        }
        object.extract().map(Self).map_err(|_| wrong_type("str or bytes", &object))
    }
}

#[cold]
pub(crate) fn wrong_type(expected: &str, object: &Bound<'_, PyAny>) -> PyErr {
    let found = object.get_type().name().map_or_else(|_| "another type".to_owned(), |name| name.to_string());
    PyTypeError::new_err(format!("expected {expected}, got {found}"))
}

/// The low `width` bits of anything that has `__index__`.
pub(crate) fn to_ap_int(value: &Bound<'_, PyAny>, width: u32) -> PyResult<ApInt> {
    if let Ok(small) = value.extract() {
        return Ok(ApInt::from_i64(width, small));
    }
    let (py, size) = (value.py(), width.div_ceil(8));
    let mask = PyInt::new(py, 1).lshift(size * 8)?.sub(1)?;
    let bits = python_item!(py, "operator", "index")?.call1((value,))?.bitand(mask)?;
    Ok(ApInt::from_le_bytes(width, bits.call_method1("to_bytes", (size, "little"))?.extract()?))
}

pub(crate) fn from_ap_int<'py>(py: Python<'py>, value: &ApInt, is_signed: bool) -> Object<'py> {
    match (is_signed, value.to_i64(), value.to_u64()) {
        (true, Some(small), _) => return Ok(PyInt::new(py, small).into_any()),
        (false, _, Some(small)) => return Ok(PyInt::new(py, small).into_any()),
        _ => {}
    }
    let mut bytes = vec![0; value.width().div_ceil(8) as usize];
    value.write_le_bytes(&mut bytes);
    let unsigned = py.get_type::<PyInt>().call_method1("from_bytes", (PyBytes::new(py, &bytes), "little"))?;
    if is_signed && value.is_negative() { unsigned.sub(PyInt::new(py, 1).lshift(value.width())?) } else { Ok(unsigned) }
}

/// Writes a line to Python's standard error, which a notebook or a test may have redirected.
pub(crate) fn print_to_stderr(py: Python<'_>, text: &str) -> PyResult<()> {
    let stream = py.import("sys")?.getattr("stderr")?;
    if !stream.is_none() {
        stream.call_method1("write", (format!("{}\n", text.trim_end_matches('\n')),))?;
    }
    Ok(())
}

/// Gives `class` a member `name` that is the member `original` of `source`.
pub(crate) fn alias(class: &Bound<'_, PyAny>, name: &str, source: &Bound<'_, PyAny>, original: &str) -> PyResult<()> {
    class.setattr(name, source.getattr("__dict__")?.get_item(original)?)
}
