//! The `gpu` dialect: kernels, their launches, and what host and device code need around them.

mod attributes;
mod canonicalize;
mod constraints;
mod fold;
mod interfaces;
mod ops;
mod syntax;
mod verify;

pub use attributes::*;
pub use ops::device::*;
pub use ops::host::*;
pub use ops::matrix::*;
pub use ops::sparse::*;
use stratir_core::interfaces::InliningRules;

stratir_core::dialect! {
    /// Kernels for GPUs, and the host code that launches them.
    dialect gpu {
        verify_attribute: verify::kernels::dialect_attribute,
        extensions: [InliningRules::OPS, canonicalize::MEMREF_PATTERNS],
        parts: [attributes::ATTRIBUTES, ops::device::DEVICE, ops::host::HOST, ops::matrix::MATRIX, ops::sparse::SPARSE]
    }
}

/// Marks a function as the entry point of a launch.
const KERNEL: &str = "gpu.kernel";
/// Marks a module that holds both kernels and their launches.
const CONTAINER_MODULE: &str = "gpu.container_module";
/// How many of the buffers that a kernel's body receives are in workgroup memory. The rest are private.
const WORKGROUP_COUNT: &str = "workgroup_attributions";
