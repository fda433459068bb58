//! What nearly every module here uses.
//!
//! A class has the name that Python knows it by, and the handle that it wraps is that name in `raw`.

pub(crate) use pyo3::prelude::*;
pub(crate) use pyo3::types::{PyBytes, PyDict, PyList, PyString, PyTuple, PyType};
pub(crate) use stratir as raw;

pub(crate) use crate::attributes::Attribute;
pub(crate) use crate::context::Context;
pub(crate) use crate::convert::{Text, Wrap, hash_of, list_of, python_item};
pub(crate) use crate::error::{OrRaise, index_error, value_error};
pub(crate) use crate::interned::{Family, Interned, Member, Parts, family, subclasses, unwrap_all};
pub(crate) use crate::location::Location;
pub(crate) use crate::lock::locked;
pub(crate) use crate::operation::OperationBase;
pub(crate) use crate::ownership::Held;
pub(crate) use crate::stack::context_or_current;
pub(crate) use crate::types::Type;

pub(crate) type Object<'py> = PyResult<Bound<'py, PyAny>>;
pub(crate) type List<'py> = PyResult<Bound<'py, PyList>>;
pub(crate) type MaybeContext<'py> = Option<Bound<'py, Context>>;
pub(crate) type MaybeLocation<'py> = Option<Bound<'py, Location>>;
