//! Memory accesses as `memref` and `vector` ops.

use stratir_core::{Ir, Op, OpName, OpState, Result, bail_op, ensure_op, verify_shallow};

use super::indices::results;
use crate::affine::BoundMap;
use crate::affine::bound_map::{DMA_START_MAPS, DMA_WAIT_MAPS, dma_operands, trailing_map};

/// Makes the op that does what `op` does, with the results of its maps as indices.
pub(super) fn access(ir: &mut Ir<'_>, op: Op) -> Result<Op> {
    let cx = ir.context();
    let (name, dma_maps): (_, &[_]) = match op.name(cx).as_str(cx) {
        "affine.load" => ("memref.load", &[]),
        "affine.store" => ("memref.store", &[]),
        "affine.prefetch" => ("memref.prefetch", &[]),
        "affine.vector_load" => ("vector.load", &[]),
        "affine.vector_store" => ("vector.store", &[]),
        "affine.dma_start" => ("memref.dma_start", &DMA_START_MAPS),
        "affine.dma_wait" => ("memref.dma_wait", &DMA_WAIT_MAPS),
        _ => bail_op!(cx, op, "has no lowering"),
    };
    let (location, target) = (op.location(cx), OpName::new(cx, name));
    if target.def(cx).is_none() {
        bail_op!(cx, op, "is lowered to '{name}', whose dialect is not registered");
    }
    let mut state = OpState::new(target, location);
    if let Some((map, first)) = trailing_map(cx, op) {
        let indices = results(ir, location, &BoundMap::new(map, op.operands(cx).skip(first)), ..)?;
        state.add_operands(op.operands(cx).take(first)).add_operands(indices).add_results(op.result_types(cx));
        state.add_attributes(op.named_properties(cx).filter(|property| property.value != map.into()));
    } else if let Some((accesses, counts)) = dma_operands(cx, op, dma_maps) {
        for (position, access) in accesses.iter().enumerate() {
            let fits = access.memref.ty(cx).rank(cx) == Some(access.position.map.result_count(cx));
            ensure_op!(cx, op, fits, "cannot be lowered, because a memref does not have one index for each dimension");
            // `memref.dma_start` has the number of elements before the tag, and `memref.dma_wait` after it.
            if position == 2 {
                state.add_operands([counts[0]]);
            }
            state.add_operands([access.memref]).add_operands(results(ir, location, &access.position, ..)?);
        }
        state.add_operands(counts.into_iter().skip(usize::from(accesses.len() > 2)));
    }
    let lowered = ir.create(&state)?;
    // The ops of vector take fewer layouts than those of affine.
    if let Some(Err(error)) = name.starts_with("vector.").then(|| verify_shallow(cx, lowered)) {
        bail_op!(cx, op, "cannot be lowered, because {}", error.message());
    }
    Ok(lowered)
}
