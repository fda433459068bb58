//! The standard op interfaces, through which transforms work on ops of any dialect.
//!
//! An interface is a Rust trait that an op's typed view implements, and that its definition lists as `dyn Trait`.
//! [`Op::interface`](crate::Op::interface) finds it.

mod branch;
mod call;
mod cast;
mod constant;
mod effects;
mod inlining;
mod loops;
mod promotion;
mod region_branch;

pub use branch::Branch;
pub use call::{Call, Callee, FunctionLike};
pub use cast::Cast;
pub use constant::Constant;
pub use effects::{ConditionallySpeculatable, Effect, MemoryEffects, Speculatability};
pub use inlining::{InlineSite, InlinedReturn, Inlining, InliningRules};
pub use loops::LoopLike;
pub use promotion::{MemorySlot, PromotableAccess, PromotableAllocation, PromotableUser};
pub use region_branch::{RegionBranch, RegionSuccessor, RegionTerminator};

pub use crate::symbols::{Symbol, SymbolUser};
