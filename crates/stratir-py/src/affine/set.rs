//! Integer sets.

use super::Count;
use crate::prelude::*;

family! {
    /// The points at which some affine expressions are zero, and others at least zero.
    IntegerSet, "integer set"
}

impl Wrap for raw::IntegerSet {
    fn wrap<'py>(self, context: &Bound<'py, Context>) -> Object<'py> {
        IntegerSet::make(self, context)
    }
}

#[pymethods]
impl IntegerSet {
    /// The set where each expression is `== 0` if its flag is true, and `>= 0` otherwise.
    #[staticmethod]
    #[pyo3(signature = (num_dims, num_symbols, exprs, eq_flags, context = None))]
    fn get<'py>(
        num_dims: Count,
        num_symbols: Count,
        exprs: &Bound<'py, PyAny>,
        eq_flags: Vec<bool>,
        context: MaybeContext<'py>,
    ) -> Object<'py> {
        let context = context_or_current(exprs.py(), context)?;
        let constraints = unwrap_all(exprs, &context)?;
        if constraints.len() != eq_flags.len() {
            return Err(value_error("Expected the number of constraints to match that of equality flags"));
        }
        if constraints.is_empty() {
            return Err(value_error("Expected non-empty list of constraints"));
        }
        let set = raw::IntegerSet::get(&context.get().raw, num_dims.0, num_symbols.0, &constraints, &eq_flags);
        set.or_value_error()?.wrap(&context)
    }

    /// The set with no points.
    #[staticmethod]
    #[pyo3(signature = (num_dims, num_symbols, context = None))]
    fn get_empty<'py>(py: Python<'py>, num_dims: Count, num_symbols: Count, context: MaybeContext<'py>) -> Object<'py> {
        let context = context_or_current(py, context)?;
        raw::IntegerSet::empty(&context.get().raw, num_dims.0, num_symbols.0).or_value_error()?.wrap(&context)
    }

    /// The set with each dimension and symbol replaced by an expression over new ones.
    fn get_replaced<'py>(
        &self,
        dim_exprs: &Bound<'py, PyAny>,
        symbol_exprs: &Bound<'py, PyAny>,
        num_result_dims: Count,
        num_result_symbols: Count,
    ) -> Object<'py> {
        let context = self.owner(dim_exprs.py());
        let (dims, symbols) = (unwrap_all(dim_exprs, context)?, unwrap_all(symbol_exprs, context)?);
        for (noun, given, wanted) in [
            ("dimension", dims.len(), self.raw.dim_count(self.cx())),
            ("symbol", symbols.len(), self.raw.symbol_count(self.cx())),
        ] {
            if given != wanted {
                let expected = format!("Expected the number of {noun} replacement expressions");
                return Err(value_error(format!("{expected} to match that of {noun}s")));
            }
        }
        let set =
            self.raw.replace_dims_and_symbols(self.cx(), &dims, &symbols, num_result_dims.0, num_result_symbols.0);
        set.or_value_error()?.wrap(context)
    }

    /// Whether it is the set that `get_empty` gives.
    #[getter]
    fn is_canonical_empty(&self) -> bool {
        self.raw.is_canonical_empty(self.cx())
    }

    /// How many constraints are `== 0`.
    #[getter]
    fn n_equalities(&self) -> usize {
        self.raw.equality_flags(self.cx()).iter().filter(|&&flag| flag).count()
    }

    /// How many constraints are `>= 0`.
    #[getter]
    fn n_inequalities(&self) -> usize {
        self.raw.equality_flags(self.cx()).len() - self.n_equalities()
    }

    /// Its constraints.
    #[getter]
    fn constraints<'py>(&self, py: Python<'py>) -> Object<'py> {
        let class = python_item!(py, "stratir._support", "IntegerSetConstraint")?;
        let pairs = self.raw.constraints(self.cx()).iter().zip(self.raw.equality_flags(self.cx()));
        let constraints = list_of(py, pairs.map(|(expr, flag)| class.call1((expr.wrap(self.owner(py))?, flag))))?;
        python_item!(py, "stratir._support", "IntegerSetConstraintList")?.call1((constraints,))
    }
}
