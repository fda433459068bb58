//! Symbol tables.

use std::sync::Mutex;

use pyo3::exceptions::{PyKeyError, PyTypeError};
use stratir::Identifier;
use stratir::symbols::{NAME_ATTRIBUTE, VISIBILITY_ATTRIBUTE, Visibility};

use crate::operation::{OpView, Operation};
use crate::prelude::*;

const NO_NAME: &str = "Expected operation to have a symbol name.";

/// The symbols directly inside an op such as a module, by name. It knows those that were there when it was made, and
/// those inserted through it.
#[pyclass(frozen, mapping, module = "stratir.ir")]
pub(crate) struct SymbolTable {
    op: Held<raw::Op>,
    table: Mutex<raw::symbols::SymbolTable>,
}

impl SymbolTable {
    fn find(&self, py: Python<'_>, name: &str) -> PyResult<Option<raw::Op>> {
        self.op.read(py, |table, cx| {
            let is_still_there = |op: &raw::Op| {
                op.parent_op(cx) == Some(table) && op.symbol_name(cx).is_some_and(|it| it.bytes(cx) == name.as_bytes())
            };
            locked(&self.table).lookup_str(cx, name).filter(is_still_there)
        })
    }

    fn get(&self, py: Python<'_>, name: &str) -> PyResult<raw::Op> {
        self.find(py, name)?.ok_or_else(|| PyKeyError::new_err(format!("Symbol '{name}' not in the symbol table.")))
    }

    fn erase_symbol(&self, py: Python<'_>, symbol: raw::Op) -> PyResult<()> {
        self.op.access(py)?.edit(|ir| symbol.check(ir).and_then(|()| locked(&self.table).erase(ir, symbol)))
    }
}

fn required_attribute<'py>(py: Python<'py>, symbol: &OperationBase, name: &str, missing: &str) -> Object<'py> {
    let op = symbol.handle()?;
    op.read(py, |op, cx| op.attribute(cx, name))?.ok_or_else(|| value_error(missing))?.wrap(op.context(py))
}

fn set_on_symbol(py: Python<'_>, symbol: &OperationBase, name: &str, value: &str) -> PyResult<()> {
    required_attribute(py, symbol, NAME_ATTRIBUTE, NO_NAME)?;
    let op = symbol.handle()?;
    op.access(py)?.edit(|ir| ir.set_attribute(op.raw, name, Identifier::new(ir.context(), value)))
}

#[pymethods]
impl SymbolTable {
    #[new]
    #[pyo3(signature = (operation, /))]
    fn new(py: Python<'_>, operation: &OperationBase) -> PyResult<Self> {
        let op = operation.handle()?;
        let cx = op.access(py)?;
        if !op.raw.is_symbol_table(&cx) {
            return Err(PyTypeError::new_err("Operation is not a Symbol Table."));
        }
        let table = raw::symbols::SymbolTable::new(&cx, op.raw).or_value_error()?;
        Ok(Self { op: op.with(op.raw), table: Mutex::new(table) })
    }

    fn __contains__(&self, py: Python<'_>, name: &str) -> PyResult<bool> {
        Ok(self.find(py, name)?.is_some())
    }

    fn __getitem__<'py>(&self, py: Python<'py>, name: &str) -> Object<'py> {
        OpView::wrap(py, self.op.with(self.get(py, name)?))
    }

    fn __delitem__(&self, py: Python<'_>, name: &str) -> PyResult<()> {
        self.erase_symbol(py, self.get(py, name)?)
    }

    /// Adds a symbol, moving it in if it is detached, and returns its name. One that is taken gets a suffix.
    fn insert<'py>(&self, py: Python<'py>, operation: &OperationBase) -> Object<'py> {
        required_attribute(py, operation, NAME_ATTRIBUTE, NO_NAME)?;
        let (cx, op) = (self.op.access(py)?, operation.handle()?);
        let symbol = op.within(&cx)?;
        let name = cx.edit(|ir| locked(&self.table).insert(ir, symbol))?;
        op.note_attached(py);
        drop(cx);
        raw::Attribute::from(name).wrap(self.op.context(py))
    }

    /// Erases a symbol. References to it stay as they are.
    fn erase(&self, py: Python<'_>, operation: &OperationBase) -> PyResult<()> {
        self.erase_symbol(py, operation.handle()?.within(&self.op.access(py)?)?)
    }

    /// The name of a symbol.
    #[staticmethod]
    fn get_symbol_name<'py>(py: Python<'py>, symbol: &OperationBase) -> Object<'py> {
        required_attribute(py, symbol, NAME_ATTRIBUTE, NO_NAME)
    }

    /// Renames a symbol. References to it stay as they are.
    #[staticmethod]
    fn set_symbol_name(py: Python<'_>, symbol: &OperationBase, name: &str) -> PyResult<()> {
        set_on_symbol(py, symbol, NAME_ATTRIBUTE, name)
    }

    /// The visibility that a symbol states. It is a `ValueError` if it states none.
    #[staticmethod]
    fn get_visibility<'py>(py: Python<'py>, symbol: &OperationBase) -> Object<'py> {
        required_attribute(py, symbol, VISIBILITY_ATTRIBUTE, "Expected operation to have a symbol visibility.")
    }

    /// Makes a symbol `public`, `private` or `nested`.
    #[staticmethod]
    fn set_visibility(py: Python<'_>, symbol: &OperationBase, visibility: &str) -> PyResult<()> {
        if Visibility::from_keyword(visibility).is_none() {
            return Err(value_error("Expected visibility to be 'public', 'private' or 'nested'"));
        }
        set_on_symbol(py, symbol, VISIBILITY_ATTRIBUTE, visibility)
    }

    /// Redirects the references to one name that are inside `from_op`, outside any nested symbol table.
    #[staticmethod]
    fn replace_all_symbol_uses(
        py: Python<'_>,
        old_symbol: &str,
        new_symbol: &str,
        from_op: &OperationBase,
    ) -> PyResult<()> {
        let op = from_op.handle()?;
        let cx = op.access(py)?;
        let (old, new) = (Identifier::new(&cx, old_symbol), Identifier::new(&cx, new_symbol));
        let unknown = || value_error("Symbol rename failed: an unregistered op inside might be a symbol table");
        for found in raw::symbols::symbol_uses(&cx, op.raw).ok_or_else(unknown)? {
            if let raw::AttributeKind::SymbolRef { root, nested } = found.reference().kind(&cx)
                && root == old
            {
                let replacement = (found.reference(), raw::Attribute::symbol_ref(&cx, new, nested));
                cx.edit(|ir| ir.replace_symbol_references(found.user(), [replacement]))?;
            }
        }
        Ok(())
    }

    /// Calls `callback` with each symbol table in `from_op`, inner ones first, and with whether all uses of its
    /// symbols can be seen.
    #[staticmethod]
    fn walk_symbol_tables(
        from_op: &OperationBase,
        all_sym_uses_visible: bool,
        callback: &Bound<'_, PyAny>,
    ) -> PyResult<()> {
        let (py, root) = (callback.py(), from_op.handle()?);
        let mut tables = Vec::new();
        root.read(py, |root, cx| {
            // Nothing outside can name the symbols of a table that is private, unnamed, or inside an op that is none.
            let hides = |op: raw::Op| {
                !op.is_symbol_table(cx)
                    || op.symbol_name(cx).is_none()
                    || op.symbol_visibility(cx) == Visibility::Private
            };
            root.walk(cx).ops(|op| {
                if op.is_symbol_table(cx) {
                    let path = std::iter::successors(Some(op), |&op| op.parent_op(cx).filter(|_| op != root));
                    tables.push((op, all_sym_uses_visible || path.into_iter().any(hides)));
                }
            });
        })?;
        for (table, is_visible) in tables {
            let operation = Operation::wrap(py, root.with(table))?;
            callback.call1((operation, is_visible)).map_err(|error| crate::error::raised_in_callback(py, error))?;
        }
        Ok(())
    }
}
