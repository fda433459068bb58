//! `libstratir_c`: stratir behind the C API of MLIR 22.
//!
//! `border` holds the `api!` macro and nearly all the `unsafe` code, and `abi` the C types. Every other file is the
//! functions of one `mlir-c` header, or of a part of one. The test `c_api` makes our own header from these files.

mod abi;
mod affine_expr;
mod affine_map;
mod attributes;
mod border;
mod diagnostics;
mod dialects;
mod execution_engine;
mod integer_set;
mod interfaces;
mod ir;
mod llvm;
mod pass;
mod pass_list;
mod rewrite;
mod support;
mod types;

/// What every file of functions needs.
mod prelude {
    pub(crate) use std::ffi::{c_char, c_void};
    pub(crate) use std::sync::{Arc, Mutex};

    pub(crate) use stratir::builtin::ModuleOp;
    pub(crate) use stratir::{
        AffineExpr, AffineMap, Attribute, AttributeKind, Block, BlockPosition, Error, Identifier, InsertionPoint,
        IntegerSet, Location, NamedAttribute, Op, Region, Result, Type, TypeKind, Value,
    };

    pub(crate) use crate::abi::*;
    pub(crate) use crate::border::*;
    pub(crate) use crate::support::{TypeID, dump};
}
