//! What the lowerings share. A pattern is `fn(&mut Builder, SomeOp, &Adaptor) -> PatternResult`.

mod builder;
mod descriptor;
mod direct;
mod formula;
mod instructions;
mod patterns;
mod runtime;
mod types;
mod unroll;

pub(crate) use builder::{Builder, OpKind};
pub(crate) use descriptor::{Descriptor, UnrankedDescriptor};
pub(crate) use direct::llvm_attributes;
pub(crate) use formula::{Formula, llvm_fast_math, shaped_like};
pub(crate) use instructions::Index;
pub(crate) use patterns::{AddPatterns, Lowering, Patterns, llvm_target};
pub(crate) use stratir_passes::conversion::Adaptor;
pub(crate) use types::{LlvmTypes, address_space, pointer_to};
pub(crate) use unroll::positions;
