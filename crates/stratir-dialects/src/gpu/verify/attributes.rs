//! Checks of the parameters of types and attributes.

use stratir_core::{Attribute, Context, Error, Result, Type};

use crate::gpu::KernelMetadataAttr;
use crate::gpu::constraints::{is_matrix_element, is_target};

fn ensure(holds: bool, fault: &'static str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::new(fault)) }
}

pub(in crate::gpu) fn matrix(cx: &Context, rank: usize, element: Type, role: &[u8]) -> Result<()> {
    ensure(matches!(role, b"AOp" | b"BOp" | b"COp"), "operand expected to be one of AOp, BOp or COp")?;
    ensure(rank == 2, "MMAMatrixType must have exactly two dimensions")?;
    ensure(is_matrix_element(cx, element), "MMAMatrixType elements must be SI8, UI8, I32, F16, F32, or F64")
}

pub(in crate::gpu) fn kernel_metadata(cx: &Context, name: &[u8], arguments: Option<&[Attribute]>) -> Result<()> {
    ensure(!name.is_empty(), "the kernel name can't be empty")?;
    let are_dictionaries = arguments.unwrap_or_default().iter().all(|entries| entries.as_dictionary(cx).is_some());
    ensure(are_dictionaries, "all attributes in the array must be a dictionary attribute")
}

pub(in crate::gpu) fn kernel_table(cx: &Context, kernels: &[Attribute]) -> Result<()> {
    let names = kernels.iter().filter_map(|kernel| Some(kernel.cast::<KernelMetadataAttr>(cx)?.name(cx)));
    ensure(names.clone().is_sorted(), "expected the kernels to be sorted by name")?;
    ensure(names.is_sorted_by(|a, b| a != b), "expected all kernels to be uniquely named")
}

pub(in crate::gpu) fn object(cx: &Context, target: Attribute) -> Result<()> {
    ensure(is_target(cx, target), "the target attribute must implement or promise the `gpu::TargetAttrInterface`")
}

pub(in crate::gpu) fn select_object(cx: &Context, target: Option<Attribute>) -> Result<()> {
    let Some(target) = target else { return Ok(()) };
    match target.as_ap_int(cx) {
        Some(index) => ensure(!index.is_negative(), "the object index must be positive"),
        None => ensure(is_target(cx, target), "the target attribute must be a GPU Target attribute"),
    }
}
