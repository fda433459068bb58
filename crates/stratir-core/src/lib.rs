//! The IR, the builtin dialect, the text format and the verifier of stratir.
//!
//! This crate is internal: programs depend on `stratir`, which re-exports what is stable.

mod affine;
mod attributes;
pub mod builtin;
pub mod bytecode;
mod context;
pub mod define;
mod diagnostic;
mod dominance;
mod fold;
mod handle;
#[doc(hidden)] // For stratir-driver.
pub mod huge_pages;
pub mod interfaces;
mod ir;
pub mod limits;
#[doc(hidden)] // For the dialects.
pub mod memo;
mod message;
#[doc(hidden)] // For stratir-passes and stratir-driver.
pub mod parallel;
#[doc(hidden)] // For the other crates of stratir.
pub mod side_table;
mod stack;
mod storage;
pub mod symbols;
pub mod text;
mod types;
mod verify;

pub use affine::{AffineExpr, AffineExprKind, AffineMap, AffineOperator, FlatAffineExpr, IntegerSet};
pub use attributes::{
    Attribute, AttributeKind, DenseElements, Identifier, Location, LocationKind, NamedAttribute, Resource,
    SparseElements,
};
pub use context::{Context, HandlerId};
pub use diagnostic::{Diagnostic, Error, Result, Severity};
pub use dominance::Dominance;
pub use ir::*;
pub use message::MessagePart;
pub use stratir_numeric::{ApFloat, ApInt, FloatKind, Rounded, RoundingMode, Status};
pub use types::{DYNAMIC, Signedness, Type, TypeKind};
pub use verify::{VerifierRun, verify, verify_shallow};

/// A hash map with a fast hasher. Its order differs from run to run, so no output may follow it.
#[doc(hidden)]
pub type HashMap<K, V> = std::collections::HashMap<K, V, foldhash::fast::RandomState>;
/// A hash set with a fast hasher. Its order differs from run to run, so no output may follow it.
#[doc(hidden)]
pub type HashSet<T> = std::collections::HashSet<T, foldhash::fast::RandomState>;
