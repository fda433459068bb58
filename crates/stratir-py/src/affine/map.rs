//! Affine maps.

use super::{AffineExpr, Count};
use crate::prelude::*;

family! {
    /// A function from dimensions and symbols to a list of affine expressions.
    AffineMap, "affine map"
}

impl Wrap for raw::AffineMap {
    fn wrap<'py>(self, context: &Bound<'py, Context>) -> Object<'py> {
        AffineMap::make(self, context)
    }
}

fn build<'py>(
    py: Python<'py>,
    context: MaybeContext<'py>,
    make: impl FnOnce(&raw::Context) -> raw::Result<raw::AffineMap>,
) -> Object<'py> {
    let context = context_or_current(py, context)?;
    make(&context.get().raw).or_value_error()?.wrap(&context)
}

impl AffineMap {
    fn result_count(&self, wanted: Count) -> PyResult<usize> {
        let fits = wanted.0 <= self.raw.result_count(self.cx());
        if fits { Ok(wanted.0) } else { Err(value_error("number of results out of bounds")) }
    }
}

#[pymethods]
impl AffineMap {
    /// The map with these results.
    #[staticmethod]
    #[pyo3(signature = (dim_count, symbol_count, exprs, context = None))]
    fn get<'py>(
        dim_count: Count,
        symbol_count: Count,
        exprs: &Bound<'py, PyAny>,
        context: MaybeContext<'py>,
    ) -> Object<'py> {
        let context = context_or_current(exprs.py(), context)?;
        let results = unwrap_all(exprs, &context)?;
        build(exprs.py(), Some(context), |cx| raw::AffineMap::get(cx, dim_count.0, symbol_count.0, &results))
    }

    /// The map with no inputs and this one result.
    #[staticmethod]
    #[pyo3(signature = (value, context = None))]
    fn get_constant<'py>(py: Python<'py>, value: i64, context: MaybeContext<'py>) -> Object<'py> {
        build(py, context, |cx| Ok(raw::AffineMap::constants(cx, &[value])))
    }

    /// The map with no inputs and no results.
    #[staticmethod]
    #[pyo3(signature = (context = None))]
    fn get_empty<'py>(py: Python<'py>, context: MaybeContext<'py>) -> Object<'py> {
        build(py, context, |cx| Ok(raw::AffineMap::constants(cx, &[])))
    }

    /// The map that gives back its dimensions.
    #[staticmethod]
    #[pyo3(signature = (n_dims, context = None))]
    fn get_identity<'py>(py: Python<'py>, n_dims: Count, context: MaybeContext<'py>) -> Object<'py> {
        build(py, context, |cx| Ok(raw::AffineMap::identity(cx, n_dims.0)))
    }

    /// The map that gives back its last `n_results` dimensions.
    #[staticmethod]
    #[pyo3(signature = (n_dims, n_results, context = None))]
    fn get_minor_identity<'py>(
        py: Python<'py>,
        n_dims: Count,
        n_results: Count,
        context: MaybeContext<'py>,
    ) -> Object<'py> {
        if n_results.0 > n_dims.0 {
            return Err(value_error("number of results out of bounds"));
        }
        build(py, context, |cx| Ok(raw::AffineMap::minor_identity(cx, n_dims.0, n_results.0)))
    }

    /// The map that gives back its dimensions in this order.
    #[staticmethod]
    #[pyo3(signature = (permutation, context = None))]
    fn get_permutation<'py>(py: Python<'py>, permutation: Vec<usize>, context: MaybeContext<'py>) -> Object<'py> {
        let context = context_or_current(py, context)?;
        let message = "Invalid permutation when attempting to create an AffineMap";
        let map = raw::AffineMap::permutation(&context.get().raw, &permutation);
        map.map_err(|_| pyo3::exceptions::PyRuntimeError::new_err(message))?.wrap(&context)
    }

    /// The maps without the symbols that none of them uses.
    #[staticmethod]
    #[pyo3(signature = (maps, context = None))]
    fn compress_unused_symbols<'py>(maps: &Bound<'py, PyAny>, context: MaybeContext<'py>) -> List<'py> {
        let context = context_or_current(maps.py(), context)?;
        let (cx, all) = (&context.get().raw, unwrap_all(maps, &context)?);
        let unused = raw::AffineMap::unused_symbols(cx, &all);
        list_of(maps.py(), all.iter().map(|map| map.compress_symbols(cx, &unused).wrap(&context)))
    }

    /// The map with only the results at these positions.
    fn get_submap<'py>(&self, py: Python<'py>, result_positions: Vec<usize>) -> Object<'py> {
        let map = self.raw.sub_map(self.cx(), result_positions);
        map.map_err(|_| value_error("result position out of bounds"))?.wrap(self.owner(py))
    }

    /// The map with only its first `n_results` results.
    fn get_major_submap<'py>(&self, py: Python<'py>, n_results: Count) -> Object<'py> {
        self.raw.major_sub_map(self.cx(), self.result_count(n_results)?).wrap(self.owner(py))
    }

    /// The map with only its last `n_results` results.
    fn get_minor_submap<'py>(&self, py: Python<'py>, n_results: Count) -> Object<'py> {
        self.raw.minor_sub_map(self.cx(), self.result_count(n_results)?).wrap(self.owner(py))
    }

    /// The map with one expression replaced by another, and with this many dimensions and symbols.
    fn replace<'py>(
        &self,
        py: Python<'py>,
        expr: &AffineExpr,
        replacement: &AffineExpr,
        n_result_dims: Count,
        n_result_syms: Count,
    ) -> Object<'py> {
        let (old, new) = (expr.within(self.owner(py))?, replacement.within(self.owner(py))?);
        self.raw.replace(self.cx(), old, new, n_result_dims.0, n_result_syms.0).or_value_error()?.wrap(self.owner(py))
    }

    /// Whether it gives back each dimension once, and nothing else.
    #[getter]
    fn is_permutation(&self) -> bool {
        self.raw.is_permutation(self.cx())
    }

    /// Whether it gives back each dimension at most once, and nothing else.
    #[getter]
    fn is_projected_permutation(&self) -> bool {
        self.raw.is_projected_permutation(self.cx())
    }

    /// Its results.
    #[getter]
    fn results<'py>(&self, py: Python<'py>) -> Object<'py> {
        python_item!(py, "stratir._support", "AffineExprList")?
            .call1((self.raw.results(self.cx()).wrap(self.owner(py))?,))
    }
}
