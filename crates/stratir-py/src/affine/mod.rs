//! Affine expressions, maps and sets.

mod expr;
mod map;
mod set;

use crate::prelude::*;
pub(crate) use expr::AffineExpr;
pub(crate) use map::AffineMap;
pub(crate) use set::IntegerSet;

/// A position or a number of dimensions or symbols.
#[derive(Clone, Copy)]
struct Count(usize);

impl<'a, 'py> FromPyObject<'a, 'py> for Count {
    type Error = PyErr;

    fn extract(object: Borrowed<'a, 'py, PyAny>) -> PyResult<Self> {
        /// Some functions make something for each dimension, so a wrong argument must not fill the memory.
        const LIMIT: usize = 1 << 20;
        let count = usize::try_from(object.extract::<i64>()?).ok().filter(|&count| count <= LIMIT);
        count.map(Self).ok_or_else(|| value_error(format!("expected a number from 0 to {LIMIT}")))
    }
}

macro_rules! input_counts {
    ($($class:ident),*) => {$(
        #[pymethods]
        impl $class {
            /// How many dimensions it has.
            #[getter]
            fn n_dims(&self) -> usize {
                self.raw.dim_count(self.cx())
            }

            /// How many symbols it has.
            #[getter]
            fn n_symbols(&self) -> usize {
                self.raw.symbol_count(self.cx())
            }

            /// How many dimensions and symbols it has.
            #[getter]
            fn n_inputs(&self) -> usize {
                self.raw.input_count(self.cx())
            }
        }
    )*};
}

input_counts!(AffineMap, IntegerSet);

pub(crate) fn add_classes(module: &Bound<'_, PyModule>) -> PyResult<()> {
    expr::add_subclasses(module)?;
    module.add_class::<AffineMap>()?;
    module.add_class::<IntegerSet>()
}
