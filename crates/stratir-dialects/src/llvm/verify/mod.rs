//! The checks that the tables cannot state.

pub(super) mod attributes;
pub(super) mod calls;
pub(super) mod constants;
pub(super) mod control;
pub(super) mod functions;
pub(super) mod globals;
pub(super) mod memory;
pub(super) mod values;

mod prelude {
    pub(super) use stratir_core::define::{EnumValue, TypedOp};
    pub(super) use stratir_core::symbols::{SymbolTables, SymbolUser};
    pub(super) use stratir_core::{Attribute, Context, Op, Result, Type, bail_op, ensure_at, ensure_op};

    pub(super) use crate::llvm::*;
}
