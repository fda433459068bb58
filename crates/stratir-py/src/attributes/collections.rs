//! Arrays, dictionaries and dense arrays.

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyKeyError, PyRuntimeError};
use pyo3::types::PyIterator;

use super::*;
use crate::convert::{for_each, position};

fn elements<'a>(array: &'a Bound<'_, ArrayAttr>) -> &'a [raw::Attribute] {
    let (attribute, cx, _) = array.parts();
    attribute.as_array(cx).unwrap_or_default()
}

/// The array of `start` followed by the attributes in an iterable.
fn array<'py>(context: &Bound<'py, Context>, start: &[raw::Attribute], more: &Bound<'py, PyAny>) -> Object<'py> {
    let mut all = start.to_vec();
    for_each(more, |index, item| {
        let invalid =
            || format!("Invalid attribute when attempting to create an ArrayAttribute (item {index} is {item:?})");
        all.push(raw::Attribute::of(item).ok_or_else(|| PyRuntimeError::new_err(invalid()))?.within(context)?);
        Ok(())
    })?;
    make(context, Kind::Array(&all))
}

#[pymethods]
impl ArrayAttr {
    /// The array of these attributes.
    #[staticmethod]
    #[pyo3(signature = (attributes, context = None))]
    fn get<'py>(attributes: &Bound<'py, PyAny>, context: MaybeContext<'py>) -> Object<'py> {
        array(&context_or_current(attributes.py(), context)?, &[], attributes)
    }

    fn __len__(slf: &Bound<'_, Self>) -> usize {
        elements(slf).len()
    }

    fn __getitem__<'py>(slf: &Bound<'py, Self>, index: isize) -> Object<'py> {
        elements(slf)[position(index, elements(slf).len(), "ArrayAttribute index out of range")?].wrap(slf.parts().2)
    }

    fn __iter__(slf: &Bound<'_, Self>) -> PyResult<ArrayAttributeIterator> {
        Ok(ArrayAttributeIterator(elements(slf).wrap(slf.parts().2)?.try_iter()?.unbind()))
    }

    fn __add__<'py>(slf: &Bound<'py, Self>, more: &Bound<'py, PyAny>) -> Object<'py> {
        array(slf.parts().2, elements(slf), more)
    }
}

fn entries<'a>(dictionary: &'a Bound<'_, DictAttr>) -> &'a [raw::NamedAttribute] {
    let (attribute, cx, _) = dictionary.parts();
    attribute.as_dictionary(cx).unwrap_or_default()
}

#[pymethods]
impl DictAttr {
    /// The dictionary of these attributes.
    #[staticmethod]
    #[pyo3(signature = (value = None, context = None))]
    fn get<'py>(py: Python<'py>, value: Option<&Bound<'py, PyDict>>, context: MaybeContext<'py>) -> Object<'py> {
        let context = context_or_current(py, context)?;
        let entry = |(name, value): (Bound<'py, PyAny>, Bound<'py, PyAny>)| {
            let value = raw::Attribute::unwrap(&value, &context)?;
            Ok(raw::NamedAttribute::new(&context.get().raw, name.extract::<&str>()?, value))
        };
        make(&context, Kind::Dictionary(&value.into_iter().flatten().map(entry).collect::<PyResult<Vec<_>>>()?))
    }

    fn __len__(slf: &Bound<'_, Self>) -> usize {
        entries(slf).len()
    }

    fn __contains__(slf: &Bound<'_, Self>, name: Text<'_>) -> bool {
        let (dictionary, cx, _) = slf.parts();
        dictionary.lookup(cx, name.0).is_some()
    }

    fn __getitem__<'py>(slf: &Bound<'py, Self>, key: &Bound<'py, PyAny>) -> Object<'py> {
        let (dictionary, cx, context) = slf.parts();
        if let Ok(name) = key.cast::<PyString>() {
            let missing = || PyKeyError::new_err(format!("attempt to access a non-existent attribute: {name}"));
            return dictionary.lookup(cx, name.to_str()?).ok_or_else(missing)?.wrap(context);
        }
        let index = position(key.extract()?, entries(slf).len(), "attempt to access out of bounds attribute")?;
        NamedAttribute::wrap(entries(slf)[index], context)
    }

    fn __iter__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyIterator>> {
        list_of(slf.py(), entries(slf).iter().map(|&entry| NamedAttribute::wrap(entry, slf.parts().2)))?.try_iter()
    }
}

/// The Rust type of the elements of a dense array.
trait Number: Copy + for<'py> IntoPyObject<'py> {
    fn read(bytes: &[u8]) -> Self;
    fn append(object: &Bound<'_, PyAny>, bytes: &mut Vec<u8>) -> PyResult<()>;
}

impl Number for bool {
    fn read(bytes: &[u8]) -> Self {
        bytes != [0]
    }

    fn append(object: &Bound<'_, PyAny>, bytes: &mut Vec<u8>) -> PyResult<()> {
        object.is_truthy().map(|flag| bytes.push(flag.into()))
    }
}

macro_rules! numbers {
    ($($ty:ty),*) => {$(
        impl Number for $ty {
            fn read(bytes: &[u8]) -> Self {
                Self::from_le_bytes(std::array::from_fn(|index| bytes[index]))
            }

            fn append(object: &Bound<'_, PyAny>, bytes: &mut Vec<u8>) -> PyResult<()> {
                object.extract::<Self>().map(|number| bytes.extend(number.to_le_bytes()))
            }
        }
    )*};
}

numbers!(i8, i16, i32, i64, f32, f64);

fn array_bytes<'a>((attribute, cx, _): (raw::Attribute, &'a raw::Context, &Bound<'_, Context>)) -> &'a [u8] {
    if let Kind::DenseArray { bytes, .. } = attribute.kind(cx) { bytes } else { &[] }
}

/// The dense array of `start` followed by the numbers in an iterable.
fn dense_array<'py, T: Number>(
    context: &Bound<'py, Context>,
    element: Element,
    start: &[u8],
    more: &Bound<'py, PyAny>,
) -> Object<'py> {
    let mut bytes = start.to_vec();
    for_each(more, |_, item| T::append(item, &mut bytes))?;
    make(context, Kind::DenseArray { element: element.ty(&context.get().raw), bytes: &bytes })
}

macro_rules! iterators {
    ($($name:ident),*) => {
        $(
            /// Goes through the elements of an array.
            #[pyclass(frozen, module = "stratir.ir")]
            struct $name(Py<PyIterator>);

            #[pymethods]
            impl $name {
                fn __iter__(slf: Bound<'_, Self>) -> Bound<'_, Self> {
                    slf
                }

                fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
                    self.0.bind(py).clone().next().transpose()
                }
            }
        )*

        pub(super) fn add_iterators(module: &Bound<'_, PyModule>) -> PyResult<()> {
            $(module.add_class::<$name>()?;)*
            Ok(())
        }
    };
}

macro_rules! dense_arrays {
    ($($class:ident, $iterator:ident: $element:ident as $ty:ty;)*) => {
        iterators!(ArrayAttributeIterator, $($iterator),*);

        $(
            #[pymethods]
            impl $class {
                /// The array of these values.
                #[staticmethod]
                #[pyo3(signature = (values, context = None))]
                fn get<'py>(values: &Bound<'py, PyAny>, context: MaybeContext<'py>) -> Object<'py> {
                    dense_array::<$ty>(&context_or_current(values.py(), context)?, Element::$element, &[], values)
                }

                fn __len__(slf: &Bound<'_, Self>) -> usize {
                    array_bytes(slf.parts()).len() / size_of::<$ty>()
                }

                fn __getitem__<'py>(slf: &Bound<'py, Self>, index: isize) -> Object<'py> {
                    let index = position(index, Self::__len__(slf), "DenseArray index out of range")?;
                    let mut elements = array_bytes(slf.parts()).chunks_exact(size_of::<$ty>());
                    elements.nth(index).map(<$ty>::read).into_bound_py_any(slf.py())
                }

                fn __iter__(slf: &Bound<'_, Self>) -> PyResult<$iterator> {
                    let elements = array_bytes(slf.parts()).chunks_exact(size_of::<$ty>()).map(<$ty>::read);
                    Ok($iterator(PyList::new(slf.py(), elements)?.try_iter()?.unbind()))
                }

                fn __add__<'py>(slf: &Bound<'py, Self>, more: &Bound<'py, PyAny>) -> Object<'py> {
                    dense_array::<$ty>(slf.parts().2, Element::$element, array_bytes(slf.parts()), more)
                }
            }
        )*
    };
}

dense_arrays! {
    DenseBoolArrayAttr, DenseBoolArrayIterator: Bool as bool;
    DenseI8ArrayAttr, DenseI8ArrayIterator: I8 as i8;
    DenseI16ArrayAttr, DenseI16ArrayIterator: I16 as i16;
    DenseI32ArrayAttr, DenseI32ArrayIterator: I32 as i32;
    DenseI64ArrayAttr, DenseI64ArrayIterator: I64 as i64;
    DenseF32ArrayAttr, DenseF32ArrayIterator: F32 as f32;
    DenseF64ArrayAttr, DenseF64ArrayIterator: F64 as f64;
}
