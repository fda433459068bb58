//! The `llvm` dialect: LLVM IR's instructions, types, metadata and intrinsics.
#![allow(clippy::needless_update, reason = "`dialect!` fills in the hooks that are left out, and none is")]

mod attributes;
mod bytecode;
mod fold;
mod inlining;
mod interfaces;
mod intrinsics;
mod ops;
mod promotion;
mod syntax;
mod types;
mod verify;

pub use attributes::{debug_info::*, dwarf, enums::*, general::*, metadata::*};
pub use intrinsics::{math::*, memory::*, runtime::*, vector::*};
pub use ops::{arithmetic::*, control::*, globals::*, memory::*};
pub use types::table::*;
pub use types::{is_aggregate, is_compatible, is_float, is_pointer, layout::DataLayout};

stratir_core::dialect! {
    /// LLVM IR, as ops.
    dialect llvm {
        materialize_constant: fold::materialize,
        verify_attribute: verify::attributes::on_op,
        verify_argument_attribute: verify::attributes::on_argument,
        verify_result_attribute: verify::attributes::on_result,
        extensions: [bytecode::ENCODING, inlining::RULES],
        parts: [
            TYPES, ENUMS, GENERAL, METADATA, DEBUG_INFO, ARITHMETIC, MEMORY, CONTROL, GLOBALS, MATH_INTRINSICS,
            MEMORY_INTRINSICS, RUNTIME_INTRINSICS, VECTOR_INTRINSICS,
        ],
    }
}
