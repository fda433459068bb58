//! Operations. `Operation` and `OpView` share a base class, which has nearly all their methods.

mod attributes;
mod create;
mod print;
mod view;
mod walk;

use std::sync::{Arc, Mutex, OnceLock};

use pyo3::exceptions::PyRuntimeError;

use crate::access::Access;
use crate::block::Block;
use crate::ownership::Tree;
use crate::prelude::*;
use crate::sequence::{self, Source};
use crate::value::Value;
pub(crate) use attributes::OpAttributeMap;
pub(crate) use create::{Recipe, create_with_regions, infer, infer_result_types, place, region_count};
pub(crate) use print::AsmState;
pub(crate) use view::{OpView, Operation, add_create};

/// What an `Operation` holds.
pub(crate) struct OpHandle {
    held: Held<raw::Op>,
    /// The tree that the op was last moved to through this handle, if it was.
    moved_to: OnceLock<Mutex<Arc<Tree>>>,
}

impl std::ops::Deref for OpHandle {
    type Target = Held<raw::Op>;

    #[inline]
    fn deref(&self) -> &Held<raw::Op> {
        &self.held
    }
}

impl OpHandle {
    /// Another handle of the tree that the op is in.
    #[inline]
    pub(crate) fn with<T>(&self, raw: T) -> Held<T> {
        #[cold]
        fn current(tree: &Mutex<Arc<Tree>>) -> Arc<Tree> {
            locked(tree).clone()
        }
        Held { raw, tree: self.moved_to.get().map_or_else(|| self.held.tree.clone(), current) }
    }

    fn follow(&self, tree: Arc<Tree>) {
        let slot = self.moved_to.get_or_init(|| Mutex::new(tree.clone()));
        let former = std::mem::replace(&mut *locked(slot), tree);
        drop(former);
    }

    /// Keeps alive the tree that the op has just been put in.
    pub(crate) fn note_attached(&self, py: Python<'_>) {
        let context = self.context(py);
        self.follow(context.get().roots.attached(context, self.raw));
    }

    pub(crate) fn move_to(&self, py: Python<'_>, cx: &Access<'_>, point: raw::InsertionPoint) -> PyResult<()> {
        let op = self.within(cx)?;
        cx.edit(|ir| ir.move_op(op, point))?;
        self.note_attached(py);
        Ok(())
    }

    /// The op's only result.
    #[inline(always)]
    pub(crate) fn single_result(&self, cx: &raw::Context) -> PyResult<raw::Value> {
        if self.raw.result_count(cx) == 1 { Ok(self.raw.result(cx, 0)) } else { Err(no_single_result(cx, self.raw)) }
    }
}

/// What `Operation` and `OpView` have in common.
#[pyclass(frozen, subclass, name = "_OperationBase", module = "stratir.ir")]
pub(crate) struct OperationBase(Role);

enum Role {
    Operation(OpHandle),
    /// Empty between `__new__` and `__init__`.
    View(OnceLock<Py<OperationBase>>),
}

impl OperationBase {
    #[inline]
    pub(crate) fn handle(&self) -> PyResult<&OpHandle> {
        match &self.0 {
            Role::Operation(handle) => Ok(handle),
            Role::View(operation) => match operation.get().map(|operation| &operation.get().0) {
                Some(Role::Operation(handle)) => Ok(handle),
                _ => Err(uninitialized()),
            },
        }
    }

    /// The `Operation` that an object is, or is a view of.
    pub(crate) fn operation_of<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, Self>> {
        match &slf.get().0 {
            Role::Operation(_) => Ok(slf.clone()),
            Role::View(operation) => Ok(operation.get().ok_or_else(uninitialized)?.bind(slf.py()).clone()),
        }
    }

    #[inline]
    fn list<'py>(&self, py: Python<'py>, source: fn(Held<raw::Op>) -> Source) -> Object<'py> {
        let op = self.handle()?;
        op.check(py)?;
        sequence::wrap(py, source(op.with(op.raw)))
    }

    fn move_next_to(&self, py: Python<'_>, other: &Self, point: fn(raw::Op) -> raw::InsertionPoint) -> PyResult<()> {
        let op = self.handle()?;
        let cx = op.access(py)?;
        op.move_to(py, &cx, point(other.handle()?.within(&cx)?))
    }
}

#[cold]
fn no_single_result(cx: &raw::Context, op: raw::Op) -> PyErr {
    let (name, count) = (op.name(cx).as_str(cx), op.result_count(cx));
    value_error(format!(
        "Cannot call .result on operation {name} which has {count} results (it is only valid for operations with a \
         single result)"
    ))
}

#[cold]
fn uninitialized() -> PyErr {
    PyRuntimeError::new_err("the view has no operation, because OpView.__init__ has not been called")
}

#[pymethods]
impl OperationBase {
    /// The generic form of this op.
    #[getter]
    fn operation<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, Self>> {
        Self::operation_of(slf)
    }

    /// This op as an object of the class that is registered for it, or else as a plain `OpView`.
    #[getter]
    fn opview<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        match slf.get().0 {
            Role::Operation(_) => OpView::of(slf.clone()),
            Role::View(_) => Ok(slf.clone().into_any()),
        }
    }

    /// The context that it belongs to.
    #[getter]
    fn context(&self, py: Python<'_>) -> PyResult<Py<Context>> {
        let op = self.handle()?;
        op.check(py).map(|()| op.tree.context.clone_ref(py))
    }

    /// Its full name, such as `arith.addi`.
    #[getter]
    fn name<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        let op = self.handle()?;
        Ok(op.context(py).get().op_name_string(py, op.read(py, raw::Op::name)?))
    }

    /// Where it came from.
    #[getter]
    fn location<'py>(&self, py: Python<'py>) -> Object<'py> {
        let op = self.handle()?;
        op.read(py, raw::Op::location)?.wrap(op.context(py))
    }

    #[setter]
    fn set_location(&self, py: Python<'_>, location: &Location) -> PyResult<()> {
        let op = self.handle()?;
        let location = location.within(op.context(py))?;
        op.access(py)?.edit(|ir| ir.set_location(op.raw, location))
    }

    /// Its attributes and properties, by name.
    #[getter]
    fn attributes(&self, py: Python<'_>) -> PyResult<OpAttributeMap> {
        let op = self.handle()?;
        op.read(py, |raw, _| OpAttributeMap(op.with(raw)))
    }

    /// The values that it uses. They can be assigned to.
    #[getter]
    fn operands<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.list(py, Source::Operands)
    }

    /// Its operands as uses, which know their op and position.
    #[getter]
    fn op_operands<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.list(py, Source::Uses)
    }

    /// The values that it defines.
    #[getter]
    fn results<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.list(py, Source::Results)
    }

    /// Its only result. With any other number, this is a `ValueError`.
    #[getter]
    fn result<'py>(&self, py: Python<'py>) -> Object<'py> {
        let op = self.handle()?;
        Value::wrap(py, op.with(op.briefly(py, |_, cx| op.single_result(cx))?))
    }

    /// The regions that it holds.
    #[getter]
    fn regions<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.list(py, Source::Regions)
    }

    /// The blocks that it branches to. They can be assigned to.
    #[getter]
    fn successors<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.list(py, Source::Successors)
    }

    /// The op that holds it, if any.
    #[getter]
    fn parent<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, Self>>> {
        let op = self.handle()?;
        op.read(py, raw::Op::parent_op)?.map(|parent| Operation::wrap(py, op.with(parent))).transpose()
    }

    /// The block that it is in. For a detached op this is a `ValueError`.
    #[getter]
    fn block(&self, py: Python<'_>) -> PyResult<Block> {
        let op = self.handle()?;
        let block = op.read(py, raw::Op::parent_block)?;
        Ok(Block(op.with(block.ok_or_else(|| value_error("Detached operation has no parent."))?)))
    }

    /// Whether it is in a block.
    #[getter]
    fn attached(&self, py: Python<'_>) -> PyResult<bool> {
        Ok(self.handle()?.read(py, raw::Op::parent_block)?.is_some())
    }

    /// Checks it and all that it holds. Returns true, or raises `MLIRError`.
    fn verify(&self, py: Python<'_>) -> PyResult<bool> {
        let op = self.handle()?;
        let verdict = op.access_for_job(py)?.job(|cx| raw::verify(cx, op.raw))?;
        crate::diagnostics::deliver_queued(op.context(py))?;
        verdict.or_mlir_error(op.context(py), "Verification failed").map(|()| true)
    }

    /// Puts it just after `other`.
    fn move_after(&self, py: Python<'_>, other: &Self) -> PyResult<()> {
        self.move_next_to(py, other, raw::InsertionPoint::After)
    }

    /// Puts it just before `other`.
    fn move_before(&self, py: Python<'_>, other: &Self) -> PyResult<()> {
        self.move_next_to(py, other, raw::InsertionPoint::Before)
    }

    /// Whether it comes before `other`, which must be in the same block.
    fn is_before_in_block(&self, py: Python<'_>, other: &Self) -> PyResult<bool> {
        let op = self.handle()?;
        let cx = op.access(py)?;
        let (other, block) = (other.handle()?.within(&cx)?, op.raw.parent_block(&cx));
        if block.is_none() || block != other.parent_block(&cx) {
            return Err(value_error("the operations are not in the same block"));
        }
        Ok(op.raw.is_before(&cx, other))
    }

    /// A deep copy, put at `ip` or the current insertion point. With neither, or with `ip=False`, it is detached.
    #[pyo3(signature = (ip = None))]
    fn clone<'py>(&self, py: Python<'py>, ip: Option<&Bound<'py, PyAny>>) -> Object<'py> {
        let op = self.handle()?;
        let clone = |ir: &mut raw::Ir<'_>| ir.clone_op(op.raw, &mut raw::Mapping::new());
        let copy = place(op.context(py), &op.access(py)?, ip, clone)?;
        OpView::wrap(py, copy)
    }

    /// Takes it out of its block. It then lives as long as this object or the one returned.
    fn detach_from_parent<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        let (py, op) = (slf.py(), slf.get().handle()?);
        let cx = op.access(py)?;
        if op.raw.parent_block(&cx).is_none() {
            return Err(value_error("Detached operation has no parent."));
        }
        cx.edit(|ir| ir.detach_op(op.raw))?;
        op.follow(Tree::new(op.context(py), op.raw));
        drop(cx);
        Self::opview(slf)
    }

    /// Erases it and all that it holds. It is a `ValueError` if anything that stays still uses it.
    fn erase(&self, py: Python<'_>) -> PyResult<()> {
        let op = self.handle()?;
        op.access(py)?.edit(|ir| ir.erase_op(op.raw))
    }

    /// Makes each of its operands that is `of` be `with_`.
    fn replace_uses_of_with(&self, py: Python<'_>, of: &Value, with_: &Value) -> PyResult<()> {
        let op = self.handle()?;
        let cx = op.access(py)?;
        let (old, new) = (of.0.within(&cx)?, with_.0.within(&cx)?);
        let mut positions = (0..op.raw.operand_count(&cx)).filter(|&index| op.raw.operand(&cx, index) == old);
        cx.edit(|ir| positions.try_for_each(|index| ir.set_operand(op.raw, index, new)))
    }

    /// Whether its definition has the trait that a class such as `IsTerminatorTrait` stands for.
    fn has_trait(&self, trait_cls: &Bound<'_, PyType>) -> PyResult<bool> {
        let op_trait = crate::interfaces::trait_of(trait_cls)?;
        self.handle()?.read(trait_cls.py(), |op, cx| op.has_trait(cx, op_trait))
    }

    fn __eq__(&self, other: &Bound<'_, PyAny>) -> PyResult<bool> {
        let Ok(other) = other.cast::<Self>() else { return Ok(false) };
        Ok(self.handle()?.raw == other.get().handle()?.raw)
    }

    fn __hash__(&self) -> PyResult<u64> {
        Ok(hash_of(self.handle()?.raw))
    }
}
