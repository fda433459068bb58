//! Writes modules of the llvm dialect as LLVM IR text.
//!
//! The text is what LLVM would print for the module that MLIR builds, so what LLVM's builder and printer do on their
//! own is done here too: operations on constants are folded, missing alignments come from the data layout, and values,
//! attribute groups and metadata are numbered in LLVM's order.
//!
//! This crate is internal: programs reach it as `stratir::llvm_ir`.

mod attributes;
mod body;
mod calls;
mod constants;
mod control_flow;
mod functions;
mod globals;
mod instructions;
mod intrinsics;
mod layout;
mod metadata;
mod module;
mod read;
mod text;
mod tool;
mod types;

pub use module::translate;
pub use tool::run;

/// What most files name.
mod prelude {
    pub(crate) use std::rc::Rc;

    pub(crate) use foldhash::{HashMap, HashSet};
    pub(crate) use stratir_core::define::{AttrConstraint, EnumValue};
    pub(crate) use stratir_core::limits::with_stack;
    pub(crate) use stratir_core::{
        ApFloat, ApInt, Attribute, AttributeKind, Block, Context, Error, Op, Result, Type, TypeKind, Value, message,
    };
    pub(crate) use stratir_dialects::llvm::{self, ArrayType, FuncType, PointerType, StructType};

    pub(crate) use crate::module::Writer;
    pub(crate) use crate::read::*;
    pub(crate) use crate::text::*;
}
