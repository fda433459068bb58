//! Values and their uses.

use stratir::ValueDefinition;
use stratir::text::PrintOptions;

use crate::access::Access;
use crate::block::Block;
use crate::convert::{for_each, wrong_type};
use crate::operation::{AsmState, OpView};
use crate::prelude::*;
use crate::sequence::Sequence;
use crate::type_id::{TypeId, has_casters};

/// The result of an op, or the argument of a block.
#[pyclass(frozen, subclass, generic, module = "stratir.ir")]
pub(crate) struct Value(pub(crate) Held<raw::Value>);

/// A value that an op defines.
#[pyclass(frozen, subclass, extends = Value, module = "stratir.ir")]
pub(crate) struct OpResult;

/// A value that a block defines.
#[pyclass(frozen, subclass, extends = Value, module = "stratir.ir")]
pub(crate) struct BlockArgument;

impl Value {
    /// An `OpResult` or a `BlockArgument`, passed through the caster for its type if there is one.
    #[inline]
    pub(crate) fn wrap(py: Python<'_>, held: Held<raw::Value>) -> Object<'_> {
        if has_casters() { Self::wrap_and_cast(py, held) } else { Self::plain_object(py, held) }
    }

    fn plain_object(py: Python<'_>, held: Held<raw::Value>) -> Object<'_> {
        let is_argument = held.read(py, raw::Value::is_argument)?;
        let base = PyClassInitializer::from(Self(held));
        match is_argument {
            true => Bound::new(py, base.add_subclass(BlockArgument)).map(Bound::into_any),
            false => Bound::new(py, base.add_subclass(OpResult)).map(Bound::into_any),
        }
    }

    #[inline(never)]
    fn wrap_and_cast(py: Python<'_>, held: Held<raw::Value>) -> Object<'_> {
        held.read(py, |value, cx| TypeId::of_type(cx, value.ty(cx)))?.cast_value(Self::plain_object(py, held)?)
    }

    /// The value that an object is, if any. Testing for one class is quicker than for its subclasses too.
    #[inline(always)]
    fn of<'a>(object: &'a Bound<'_, PyAny>) -> Option<&'a Self> {
        if let Ok(result) = object.cast_exact::<OpResult>() {
            Some(result.as_super().get())
        } else if let Ok(argument) = object.cast_exact::<BlockArgument>() {
            Some(argument.as_super().get())
        } else {
            object.cast::<Self>().ok().map(Bound::get)
        }
    }

    #[inline(always)]
    fn replace_uses(&self, with: &Bound<'_, PyAny>) -> PyResult<()> {
        let replacement = &Self::of(with).ok_or_else(|| wrong_type("a Value", with))?.0;
        self.0.briefly(with.py(), |value, cx| {
            let replacement = replacement.within(cx)?;
            cx.edit(|ir| ir.replace_all_uses_with(value, replacement))
        })
    }

    /// The value that an operand argument stands for: itself, or the only result of an op or of a list of results.
    #[inline(always)]
    pub(crate) fn of_operand(object: &Bound<'_, PyAny>, cx: &Access<'_>) -> PyResult<raw::Value> {
        match Self::of(object) {
            Some(value) => value.0.within(cx),
            None => Self::only_result(object, cx),
        }
    }

    fn only_result(object: &Bound<'_, PyAny>, cx: &Access<'_>) -> PyResult<raw::Value> {
        if let Ok(op) = object.cast::<OperationBase>() {
            let op = op.get().handle()?;
            op.within(cx).and_then(|_| op.single_result(cx))
        } else if object.is_instance_of::<Sequence>() && object.len()? == 1 {
            object.get_item(0)?.cast::<Self>()?.get().0.within(cx)
        } else {
            Err(wrong_type("a Value", object))
        }
    }

    fn cast(value: &Bound<'_, Self>, class: &str, is_argument: bool) -> PyResult<PyClassInitializer<Self>> {
        if value.get().0.read(value.py(), raw::Value::is_argument)? != is_argument {
            return Err(value_error(format!("Cannot cast value to {class} (from {})", value.repr()?)));
        }
        Ok(Self(value.get().0.clone()).into())
    }

    fn is(object: &Bound<'_, PyAny>, is_argument: bool) -> PyResult<bool> {
        let Ok(value) = object.cast::<Self>() else { return Ok(false) };
        Ok(value.get().0.read(object.py(), raw::Value::is_argument)? == is_argument)
    }
}

#[pymethods]
impl Value {
    // Python subclasses may take further arguments.
    #[new]
    #[pyo3(signature = (value, *_args, **_kwargs))]
    fn new(value: &Self, _args: &Bound<'_, PyTuple>, _kwargs: Option<&Bound<'_, PyDict>>) -> Self {
        Self(value.0.clone())
    }

    #[pyo3(signature = (value, *_args, **_kwargs))]
    fn __init__(
        &self,
        value: &Bound<'_, Self>,
        _args: &Bound<'_, PyTuple>,
        _kwargs: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<()> {
        value.get().0.check(value.py())
    }

    /// The context that it belongs to.
    #[getter]
    fn context(&self, py: Python<'_>) -> Py<Context> {
        self.0.tree.context.clone_ref(py)
    }

    /// Its type.
    #[getter(r#type)]
    fn ty<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.0.tree.types.wrap(self.0.read(py, raw::Value::ty)?, self.0.context(py))
    }

    /// Changes its type, and nothing else.
    fn set_type(&self, py: Python<'_>, r#type: &Type) -> PyResult<()> {
        let ty = r#type.within(self.0.context(py))?;
        self.0.access(py)?.edit(|ir| ir.set_type(self.0.raw, ty))
    }

    /// Where it came from.
    #[getter]
    fn location<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.0.read(py, raw::Value::location)?.wrap(self.0.context(py))
    }

    /// The op or the block that defines it.
    #[getter]
    fn owner<'py>(&self, py: Python<'py>) -> Object<'py> {
        match self.0.read(py, raw::Value::definition)? {
            ValueDefinition::Result(op, _) => OpView::wrap(py, self.0.with(op)),
            ValueDefinition::Argument(block, _) => Bound::new(py, Block(self.0.with(block))).map(Bound::into_any),
        }
    }

    /// Its uses, newest first, as they are now.
    #[getter]
    fn uses(&self, py: Python<'_>) -> PyResult<crate::iterator::OpOperandIterator> {
        let uses = self.0.read(py, |value, cx| value.uses(cx).collect())?;
        Ok(crate::iterator::OpOperandIterator::new(self.0.with(uses)))
    }

    /// Makes every use of it a use of `with_`.
    #[pyo3(signature = (with_, /))]
    fn replace_all_uses_with(&self, with_: &Bound<'_, PyAny>) -> PyResult<()> {
        self.replace_uses(with_)
    }

    /// Makes every use of it a use of `with_`, but for those in `exceptions`, which is one op or several.
    fn replace_all_uses_except(&self, with_: &Self, exceptions: &Bound<'_, PyAny>) -> PyResult<()> {
        let (cx, mut ops) = (self.0.access(exceptions.py())?, Vec::new());
        let mut add =
            |_, op: &Bound<'_, PyAny>| op.cast::<OperationBase>()?.get().handle()?.within(&cx).map(|op| ops.push(op));
        if exceptions.is_instance_of::<OperationBase>() { add(0, exceptions) } else { for_each(exceptions, add) }?;
        let replacement = with_.0.within(&cx)?;
        cx.edit(|ir| ir.replace_all_uses_except(self.0.raw, replacement, &ops))
    }

    /// Its name in print, such as `%0`. To name many values, make one `AsmState` and pass that.
    #[pyo3(signature = (use_local_scope = None, use_name_loc_as_prefix = false, *, state = None))]
    fn get_name<'py>(
        &self,
        py: Python<'py>,
        use_local_scope: Option<&Bound<'py, PyAny>>,
        use_name_loc_as_prefix: bool,
        state: Option<&Bound<'py, AsmState>>,
    ) -> PyResult<String> {
        if let Some(state) = state.or_else(|| use_local_scope?.cast().ok()) {
            let state = state.get();
            return self.0.read(py, |value, _| state.name_of(value).to_owned());
        }
        let is_local = use_local_scope.map_or(Ok(false), Bound::is_truthy)?;
        let options = PrintOptions::new().local_scope(is_local).name_location_as_prefix(use_name_loc_as_prefix);
        self.0.access_for_job(py)?.job(|cx| self.0.raw.to_operand_text(cx, &options))
    }

    /// The same value as an object of the most specific class that fits it.
    fn maybe_downcast<'py>(&self, py: Python<'py>) -> Object<'py> {
        Self::wrap(py, self.0.clone())
    }

    /// Writes it to standard error.
    fn dump(&self, py: Python<'_>) -> PyResult<()> {
        let text = self.0.access_for_job(py)?.job(|cx| self.0.raw.to_text(cx))?;
        crate::convert::print_to_stderr(py, &text)
    }

    fn __str__(slf: &Bound<'_, Self>) -> PyResult<String> {
        let value = &slf.get().0;
        let text = value.access_for_job(slf.py())?.job(|cx| value.raw.to_text(cx))?;
        let class = match () {
            () if slf.is_instance_of::<OpResult>() => "OpResult",
            () if slf.is_instance_of::<BlockArgument>() => "BlockArgument",
            () => "Value",
        };
        Ok(format!("{class}({text})"))
    }

    fn __eq__(&self, other: &Bound<'_, PyAny>) -> bool {
        Self::of(other).is_some_and(|other| other.0.raw == self.0.raw)
    }

    fn __hash__(&self) -> u64 {
        hash_of(self.0.raw)
    }
}

#[pymethods]
impl OpResult {
    #[new]
    fn new(value: &Bound<'_, Value>) -> PyResult<PyClassInitializer<Self>> {
        Ok(Value::cast(value, "OpResult", false)?.add_subclass(Self))
    }

    /// Whether `other` can be cast to this class.
    #[staticmethod]
    fn isinstance(other: &Bound<'_, PyAny>) -> PyResult<bool> {
        Value::is(other, false)
    }

    /// Its position among the results of its op.
    #[getter]
    fn result_number(slf: &Bound<'_, Self>) -> PyResult<usize> {
        slf.as_super().get().0.read(slf.py(), raw::Value::index)
    }
}

#[pymethods]
impl BlockArgument {
    #[new]
    fn new(value: &Bound<'_, Value>) -> PyResult<PyClassInitializer<Self>> {
        Ok(Value::cast(value, "BlockArgument", true)?.add_subclass(Self))
    }

    /// Whether `other` can be cast to this class.
    #[staticmethod]
    fn isinstance(other: &Bound<'_, PyAny>) -> PyResult<bool> {
        Value::is(other, true)
    }

    /// Its position among the arguments of its block.
    #[getter]
    fn arg_number(slf: &Bound<'_, Self>) -> PyResult<usize> {
        slf.as_super().get().0.read(slf.py(), raw::Value::index)
    }

    /// Changes where it is said to come from.
    fn set_location(slf: &Bound<'_, Self>, loc: &Location) -> PyResult<()> {
        let value = &slf.as_super().get().0;
        let location = loc.within(value.context(slf.py()))?;
        value.access(slf.py())?.edit(|ir| ir.set_argument_location(value.raw, location))
    }
}

/// CPython's quick way of calling a method is only for objects of exactly the class that defines it.
macro_rules! repeat_hot_methods {
    ($($class:ident),*) => {$(
        #[pymethods]
        impl $class {
            /// Makes every use of it a use of `with_`.
            #[pyo3(signature = (with_, /))]
            fn replace_all_uses_with(slf: &Bound<'_, Self>, with_: &Bound<'_, PyAny>) -> PyResult<()> {
                slf.as_super().get().replace_uses(with_)
            }
        }
    )*};
}

repeat_hot_methods!(OpResult, BlockArgument);

/// One use of a value.
#[pyclass(frozen, module = "stratir.ir")]
pub(crate) struct OpOperand {
    pub(crate) op: Held<raw::Op>,
    /// Its position among the operands of its op.
    #[pyo3(get)]
    pub(crate) operand_number: usize,
}

#[pymethods]
impl OpOperand {
    /// The op that uses the value.
    #[getter]
    fn owner<'py>(&self, py: Python<'py>) -> Object<'py> {
        OpView::wrap(py, self.op.clone())
    }
}
