//! Affine expressions. They are simplified as they are made, so a sum may come back as a constant.

use stratir::AffineExprKind as Kind;
use stratir::AffineOperator::{self, Add, CeilDiv, FloorDiv, Mod, Mul};

use super::{AffineMap, Count};
use crate::convert::wrong_type;
use crate::prelude::*;

family! {
    /// An expression over dimensions and symbols. `+`, `-`, `*`, `//` and `%` work on it, with integers too.
    AffineExpr, "affine expression"
}

subclasses! {
    AffineExpr, ' ', unused, |expr, cx|
    /// An integer.
    AffineConstantExpr(AffineExpr) if expr.as_constant(cx).is_some();
    /// A dimension.
    AffineDimExpr(AffineExpr) if expr.as_dim(cx).is_some();
    /// A symbol.
    AffineSymbolExpr(AffineExpr) if expr.as_symbol(cx).is_some();
    /// An operator with two operands.
    AffineBinaryExpr(AffineExpr) if matches!(expr.kind(cx), Kind::Binary(..));
    /// A sum.
    AffineAddExpr(AffineBinaryExpr) if expr.as_binary(cx, Add).is_some();
    /// A product.
    AffineMulExpr(AffineBinaryExpr) if expr.as_binary(cx, Mul).is_some();
    /// A remainder.
    AffineModExpr(AffineBinaryExpr) if expr.as_binary(cx, Mod).is_some();
    /// A quotient that is rounded down.
    AffineFloorDivExpr(AffineBinaryExpr) if expr.as_binary(cx, FloorDiv).is_some();
    /// A quotient that is rounded up.
    AffineCeilDivExpr(AffineBinaryExpr) if expr.as_binary(cx, CeilDiv).is_some();
}

impl Wrap for raw::AffineExpr {
    fn wrap<'py>(self, context: &Bound<'py, Context>) -> Object<'py> {
        match self.kind(&context.get().raw) {
            Kind::Constant(_) => AffineConstantExpr::make(self, context),
            Kind::Dim(_) => AffineDimExpr::make(self, context),
            Kind::Symbol(_) => AffineSymbolExpr::make(self, context),
            Kind::Binary(Add, ..) => AffineAddExpr::make(self, context),
            Kind::Binary(Mul, ..) => AffineMulExpr::make(self, context),
            Kind::Binary(Mod, ..) => AffineModExpr::make(self, context),
            Kind::Binary(FloorDiv, ..) => AffineFloorDivExpr::make(self, context),
            Kind::Binary(CeilDiv, ..) => AffineCeilDivExpr::make(self, context),
            _ => AffineExpr::make(self, context),
        }
    }
}

/// Combines two operands, of which one may be an integer.
fn combine<'py>(
    lhs: &Bound<'py, PyAny>,
    rhs: &Bound<'py, PyAny>,
    operation: impl FnOnce(&raw::Context, raw::AffineExpr, raw::AffineExpr) -> raw::AffineExpr,
) -> Object<'py> {
    let expr = raw::AffineExpr::of(lhs).or_else(|| raw::AffineExpr::of(rhs));
    let context = expr.ok_or_else(|| wrong_type("AffineExpr", lhs))?.owner(lhs.py());
    let cx = &context.get().raw;
    let operand = |object| match raw::AffineExpr::of(object) {
        Some(expr) => expr.within(context),
        None => Ok(raw::AffineExpr::constant(cx, object.extract()?)),
    };
    operation(cx, operand(lhs)?, operand(rhs)?).wrap(context)
}

fn binary<'py>(operator: AffineOperator, lhs: &Bound<'py, PyAny>, rhs: &Bound<'py, PyAny>) -> Object<'py> {
    combine(lhs, rhs, |cx, lhs, rhs| raw::AffineExpr::binary(cx, operator, lhs, rhs))
}

macro_rules! operators {
    ($($operator:ident, $class:ident, $maker:ident, $doc:literal;)*) => {$(
        #[pymethods]
        impl AffineExpr {
            #[doc = $doc]
            #[staticmethod]
            #[pyo3(signature = (lhs, rhs, /))]
            fn $maker<'py>(lhs: &Bound<'py, PyAny>, rhs: &Bound<'py, PyAny>) -> Object<'py> {
                binary($operator, lhs, rhs)
            }
        }

        #[pymethods]
        impl $class {
            #[doc = $doc]
            #[staticmethod]
            #[pyo3(signature = (lhs, rhs, /))]
            fn get<'py>(lhs: &Bound<'py, PyAny>, rhs: &Bound<'py, PyAny>) -> Object<'py> {
                binary($operator, lhs, rhs)
            }
        }
    )*};
}

operators! {
    Add, AffineAddExpr, get_add, "`lhs + rhs`.";
    Mul, AffineMulExpr, get_mul, "`lhs * rhs`.";
    Mod, AffineModExpr, get_mod, "`lhs mod rhs`.";
    FloorDiv, AffineFloorDivExpr, get_floor_div, "`lhs floordiv rhs`.";
    CeilDiv, AffineCeilDivExpr, get_ceil_div, "`lhs ceildiv rhs`.";
}

macro_rules! leaves {
    ($($class:ident, $maker:ident($argument:ident: $ty:ty => $value:expr), $make:ident, $read:ident -> $out:ty, $doc:literal;)*) => {$(
        #[pymethods]
        impl AffineExpr {
            #[doc = $doc]
            #[staticmethod]
            #[pyo3(signature = ($argument, context = None))]
            fn $maker<'py>(py: Python<'py>, $argument: $ty, context: MaybeContext<'py>) -> Object<'py> {
                let context = context_or_current(py, context)?;
                raw::AffineExpr::$make(&context.get().raw, $value).wrap(&context)
            }
        }

        #[pymethods]
        impl $class {
            #[doc = $doc]
            #[staticmethod]
            #[pyo3(signature = ($argument, context = None))]
            fn get<'py>(py: Python<'py>, $argument: $ty, context: MaybeContext<'py>) -> Object<'py> {
                AffineExpr::$maker(py, $argument, context)
            }

            /// The number that it was made with.
            #[getter]
            fn $argument(slf: &Bound<'_, Self>) -> Option<$out> {
                let (expr, cx, _) = slf.parts();
                expr.$read(cx)
            }
        }
    )*};
}

leaves! {
    AffineConstantExpr, get_constant(value: i64 => value), constant, as_constant -> i64, "An integer as an expression.";
    AffineDimExpr, get_dim(position: Count => position.0), dim, as_dim -> usize, "The dimension at a position.";
    AffineSymbolExpr, get_symbol(position: Count => position.0), symbol, as_symbol -> usize, "The symbol at a position.";
}

#[pymethods]
impl AffineExpr {
    fn __add__<'py>(slf: &Bound<'py, Self>, other: &Bound<'py, PyAny>) -> Object<'py> {
        binary(Add, slf.as_any(), other)
    }

    fn __radd__<'py>(slf: &Bound<'py, Self>, other: &Bound<'py, PyAny>) -> Object<'py> {
        binary(Add, other, slf.as_any())
    }

    fn __mul__<'py>(slf: &Bound<'py, Self>, other: &Bound<'py, PyAny>) -> Object<'py> {
        binary(Mul, slf.as_any(), other)
    }

    fn __rmul__<'py>(slf: &Bound<'py, Self>, other: &Bound<'py, PyAny>) -> Object<'py> {
        binary(Mul, other, slf.as_any())
    }

    fn __mod__<'py>(slf: &Bound<'py, Self>, other: &Bound<'py, PyAny>) -> Object<'py> {
        binary(Mod, slf.as_any(), other)
    }

    fn __rmod__<'py>(slf: &Bound<'py, Self>, other: &Bound<'py, PyAny>) -> Object<'py> {
        binary(Mod, other, slf.as_any())
    }

    fn __floordiv__<'py>(slf: &Bound<'py, Self>, other: &Bound<'py, PyAny>) -> Object<'py> {
        binary(FloorDiv, slf.as_any(), other)
    }

    fn __rfloordiv__<'py>(slf: &Bound<'py, Self>, other: &Bound<'py, PyAny>) -> Object<'py> {
        binary(FloorDiv, other, slf.as_any())
    }

    fn __sub__<'py>(slf: &Bound<'py, Self>, other: &Bound<'py, PyAny>) -> Object<'py> {
        combine(slf.as_any(), other, |cx, lhs, rhs| lhs.sub(cx, rhs))
    }

    fn __rsub__<'py>(slf: &Bound<'py, Self>, other: &Bound<'py, PyAny>) -> Object<'py> {
        combine(other, slf.as_any(), |cx, lhs, rhs| lhs.sub(cx, rhs))
    }

    /// The expression with each dimension replaced by that result of a map.
    fn compose<'py>(&self, py: Python<'py>, map: &AffineMap) -> Object<'py> {
        self.raw.compose(self.cx(), map.within(self.owner(py))?).wrap(self.owner(py))
    }

    /// The expression with the dimensions from `offset` up to `num_dims` renumbered upwards by `shift`.
    #[pyo3(signature = (num_dims, shift, offset = Count(0)), text_signature = "($self, num_dims, shift, offset=0)")]
    fn shift_dims<'py>(&self, py: Python<'py>, num_dims: Count, shift: Count, offset: Count) -> Object<'py> {
        self.raw.shift_dims(self.cx(), offset.0..num_dims.0, shift.0).wrap(self.owner(py))
    }

    /// The expression with the symbols from `offset` up to `num_symbols` renumbered upwards by `shift`.
    #[pyo3(signature = (num_symbols, shift, offset = Count(0)), text_signature = "($self, num_symbols, shift, offset=0)")]
    fn shift_symbols<'py>(&self, py: Python<'py>, num_symbols: Count, shift: Count, offset: Count) -> Object<'py> {
        self.raw.shift_symbols(self.cx(), offset.0..num_symbols.0, shift.0).wrap(self.owner(py))
    }

    /// An expression over this many dimensions and symbols, with like terms collected.
    #[staticmethod]
    fn simplify_affine_expr<'py>(py: Python<'py>, expr: &Self, num_dims: Count, num_symbols: Count) -> Object<'py> {
        let cx = expr.cx();
        if expr.raw.dim_bound(cx) > num_dims.0 || expr.raw.symbol_bound(cx) > num_symbols.0 {
            return Err(value_error("the expression uses more dimensions or symbols than are given"));
        }
        expr.raw.simplify(cx).wrap(expr.owner(py))
    }
}

#[pymethods]
impl AffineBinaryExpr {
    /// The left operand.
    #[getter]
    fn lhs<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        let (expr, cx, context) = slf.parts();
        if let Kind::Binary(_, lhs, _) = expr.kind(cx) { Some(lhs) } else { None }.wrap(context)
    }

    /// The right operand.
    #[getter]
    fn rhs<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        let (expr, cx, context) = slf.parts();
        if let Kind::Binary(_, _, rhs) = expr.kind(cx) { Some(rhs) } else { None }.wrap(context)
    }
}
