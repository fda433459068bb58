//! The attributes of an op, as a mapping.

use pyo3::exceptions::PyKeyError;

use crate::attributes::NamedAttribute;
use crate::convert::position;
use crate::prelude::*;

/// The attributes and properties of an op. A name gives an attribute, and a position gives a `NamedAttribute`.
#[pyclass(frozen, mapping, module = "stratir.ir")]
pub(crate) struct OpAttributeMap(pub(crate) Held<raw::Op>);

impl OpAttributeMap {
    fn entries(&self, py: Python<'_>) -> PyResult<Vec<raw::NamedAttribute>> {
        self.0.read(py, |op, cx| op.attributes(cx).collect())
    }

    fn find(&self, py: Python<'_>, name: &[u8]) -> PyResult<Option<raw::Attribute>> {
        self.0.read(py, |op, cx| op.attribute(cx, name))
    }
}

#[pymethods]
impl OpAttributeMap {
    fn __len__(&self, py: Python<'_>) -> PyResult<usize> {
        self.0.read(py, |op, cx| op.attributes(cx).len())
    }

    fn __contains__(&self, py: Python<'_>, name: Text<'_>) -> PyResult<bool> {
        Ok(self.find(py, name.0)?.is_some())
    }

    fn __getitem__<'py>(&self, key: &Bound<'py, PyAny>) -> Object<'py> {
        let (py, context) = (key.py(), self.0.context(key.py()));
        if let Ok(name) = key.cast::<PyString>() {
            let missing = || PyKeyError::new_err(format!("attempt to access a non-existent attribute: {name}"));
            return self.find(py, name.to_str()?.as_bytes())?.ok_or_else(missing)?.wrap(context);
        }
        let entries = self.entries(py)?;
        let index = position(key.extract()?, entries.len(), "attempt to access out of bounds attribute")?;
        NamedAttribute::wrap(entries[index], context)
    }

    fn __setitem__(&self, py: Python<'_>, name: Text<'_>, attr: &Attribute) -> PyResult<()> {
        let value = attr.within(self.0.context(py))?;
        self.0.access(py)?.edit(|ir| ir.set_attribute(self.0.raw, name.0, value))
    }

    fn __delitem__(&self, py: Python<'_>, name: Text<'_>) -> PyResult<()> {
        let removed = self.0.access(py)?.edit(|ir| ir.remove_attribute(self.0.raw, name.0))?;
        removed.map(drop).ok_or_else(|| PyKeyError::new_err("attempt to delete a non-existent attribute"))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.keys(py)?.try_iter().map(Bound::into_any)
    }

    /// The attribute of this name, or else `default`.
    #[pyo3(signature = (key, default = None))]
    fn get<'py>(&self, py: Python<'py>, key: Text<'_>, default: Option<Bound<'py, PyAny>>) -> Object<'py> {
        match (self.find(py, key.0)?, default) {
            (None, Some(default)) => Ok(default),
            (found, _) => found.wrap(self.0.context(py)),
        }
    }

    /// The names.
    fn keys<'py>(&self, py: Python<'py>) -> List<'py> {
        let cx = &self.0.context(py).get().raw;
        PyList::new(py, self.entries(py)?.iter().map(|entry| entry.name.text(cx)))
    }

    /// The attributes.
    fn values<'py>(&self, py: Python<'py>) -> List<'py> {
        list_of(py, self.entries(py)?.iter().map(|entry| entry.value.wrap(self.0.context(py))))
    }

    /// Each name with its attribute.
    fn items<'py>(&self, py: Python<'py>) -> List<'py> {
        let context = self.0.context(py);
        let pair = |entry: raw::NamedAttribute| Ok((entry.name.text(&context.get().raw), entry.value.wrap(context)?));
        PyList::new(py, self.entries(py)?.into_iter().map(pair).collect::<PyResult<Vec<_>>>()?)
    }
}
