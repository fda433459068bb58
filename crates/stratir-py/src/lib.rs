//! `stratir._native`, the extension module behind the Python package in `python/stratir`.
//!
//! Three rules keep it safe. A handle to IR is only read through [`ownership::Held`], which waits its turn at the
//! context and checks it. A type or an attribute is checked against the context before it meets another handle. And no
//! `Mutex` is held while Python code can run.
//!
//! The comments on classes and methods are their docstrings, which a test copies into `_native.pyi`.

mod access;
mod affine;
mod attributes;
mod block;
mod context;
mod convert;
mod define;
mod diagnostics;
mod dialects;
mod driver;
mod dynamic;
mod error;
mod insertion_point;
mod interfaces;
mod interned;
mod iterator;
mod jit;
mod location;
mod lock;
mod memo;
mod module;
mod operation;
mod ownership;
mod passes;
mod prelude;
mod rewrite;
mod sequence;
mod stack;
mod symbols;
mod tools;
mod type_id;
mod types;
mod value;

use pyo3::prelude::*;

/// The part of stratir's Python package that is written in Rust.
#[pymodule(name = "_native", gil_used = true)]
mod native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        block::{Block, Region},
        context::Context,
        diagnostics::{Diagnostic, DiagnosticHandler, DiagnosticInfo},
        insertion_point::InsertionPoint,
        interfaces::{_fits_loop_nest, _infer_result_types, _infers_result_types, _memory_effects, _speculatability},
        iterator::{BlockIterator, OpOperandIterator, OperationIterator},
        jit::Engine,
        module::Module,
        operation::{AsmState, OpAttributeMap, OpView, Operation, OperationBase},
        passes::{ExternalPass, PassManager},
        rewrite::{_apply_greedily, _apply_once, _replace_op},
        stack::_set_location_hook,
        symbols::SymbolTable,
        tools::_run_tool,
        type_id::{_note_caster, TypeId},
        value::{BlockArgument, OpOperand, OpResult, Value},
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        // A panic becomes an exception with the same message. The hook is this library's own, not the process's.
        if std::env::var_os("RUST_BACKTRACE").is_none() {
            std::panic::set_hook(Box::new(|_| {}));
        }
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        crate::affine::add_classes(module)?;
        crate::attributes::add_classes(module)?;
        crate::define::add_functions(module)?;
        crate::dialects::add_classes(module)?;
        crate::location::add_classes(module)?;
        crate::operation::add_create(module)?;
        crate::sequence::add_classes(module)?;
        crate::types::add_classes(module)
    }
}
