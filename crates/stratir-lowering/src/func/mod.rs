//! `convert-func-to-llvm`: functions, calls and returns, under MLIR's calling convention.

mod calls;
mod convention;
mod definition;
mod wrappers;

use crate::support::Patterns;

/// Asks for a function that C can call, or for a call to one that C defines.
pub(crate) const EMIT_C_INTERFACE: &str = "llvm.emit_c_interface";

pub(crate) fn add_patterns(patterns: &mut Patterns<'_>) {
    patterns
        .add_rewrite(definition::lower_function)
        .add(calls::lower_call)
        .add(calls::lower_indirect_call)
        .add(calls::lower_constant)
        .add(calls::lower_return);
}
