//! `mlir-c/IR.h`.

mod block;
mod context;
mod interned;
mod location;
mod module;
mod op_attributes;
mod operation;
mod printing;
mod region;
mod state;
mod symbol_table;
mod value;

pub(crate) use block::typed_arguments;
pub(crate) use printing::OpPrintingFlags;
