//! The tables of the instructions, and of what a module holds.

pub(super) mod arithmetic;
pub(super) mod control;
pub(super) mod globals;
pub(super) mod memory;

/// What the tables of ops and intrinsics name.
pub(super) mod prelude {
    pub(crate) use stratir_core::define::*;
    pub(crate) use stratir_core::interfaces::*;
    pub(crate) use stratir_core::{Context, Type};

    pub(crate) use crate::llvm::DIALECT;
    pub(crate) use crate::llvm::attributes::enums::{Visibility, *};
    pub(crate) use crate::llvm::attributes::{debug_info::*, general::*, metadata::*};
    pub(crate) use crate::llvm::syntax::directives::*;
    pub(crate) use crate::llvm::types::constraints::*;
    pub(crate) use crate::llvm::types::table::{FuncType, StructType};

    stratir_core::attr_constraint! {
        pub(crate) SignatureAttr: TypeAttr =
            "type attribute of LLVM function type" where |cx, ty| ty.is::<FuncType>(cx);
        pub(crate) AddressSpace: I32Attr =
            "32-bit signless integer attribute whose value is non-negative" where |_, space| space >= 0;
        pub(crate) VariableExpressions: ArrayOf<DIGlobalVariableExpressionAttr> = "an array of variable expressions";
    }
}
