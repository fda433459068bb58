//! Patterns that turn `vector` ops into simpler ones, until LLVM has an instruction for each.

mod arithmetic;
mod contraction;
mod masks;
mod memory;
mod rearrangement;
mod slices;

pub(super) use arithmetic::ReductionStrategy;
pub(super) use contraction::ContractionStrategy;
pub(super) use masks::LaneNumbers;
use stratir_core::Op;
use stratir_dialects::internal::add_vector_simplifications;
use stratir_dialects::vector::{MaskOp, TransferReadOp, TransferWriteOp};
use stratir_passes::rewrite::PatternSet;

use crate::emit::canonicalize;

/// What `vector.transpose` is turned into.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub(super) enum TransposeStrategy {
    #[default]
    Elementwise,
    Shuffle,
    /// LLVM's intrinsic for transposing a matrix.
    Intrinsic,
}

/// The patterns that every lowering starts with.
pub(super) fn folds() -> PatternSet {
    let mut patterns = PatternSet::new();
    patterns.add(masks::full_mask);
    patterns
}

/// Adds what `convert-vector-to-llvm` applies before it converts.
pub(super) fn add_unrolling(
    patterns: &mut PatternSet,
    contraction: ContractionStrategy,
    transpose: TransposeStrategy,
    numbers: LaneNumbers,
) {
    add_vector_simplifications(patterns);
    match transpose {
        TransposeStrategy::Elementwise => &mut *patterns,
        TransposeStrategy::Shuffle => patterns.add(rearrangement::transpose_by_shuffle),
        TransposeStrategy::Intrinsic => patterns.add(rearrangement::transpose_by_intrinsic),
    };
    patterns
        .add(rearrangement::bitcast)
        .add(rearrangement::broadcast)
        .add(rearrangement::shape_cast)
        .add(rearrangement::interleave)
        .add(rearrangement::deinterleave)
        .add(rearrangement::transpose)
        .add(move |ir, op| contraction::contract(ir, op, contraction))
        .add(arithmetic::outer_product)
        .add(arithmetic::fma)
        .add(masks::constant_mask)
        .add(masks::create_mask_rows)
        .add(move |ir, op| masks::create_mask(ir, op, numbers))
        .add(masks::select_of_booleans)
        .add(|ir, op: TransferReadOp| masks::mask_out_of_bounds(ir, *op))
        .add(|ir, op: TransferWriteOp| masks::mask_out_of_bounds(ir, *op))
        .add(slices::insert_strided_slice)
        .add(slices::extract_strided_slice)
        .add(slices::step)
        .add(slices::from_elements)
        .add(slices::to_elements)
        .add(memory::read_to_load)
        .add(memory::write_to_store)
        .add(memory::gather_by_rows);
}

/// Adds the patterns of `lower-vector-mask`.
pub(super) fn add_unmasking(patterns: &mut PatternSet) {
    patterns.add(masks::masked_transfer).add(masks::masked_gather).add(canonicalize::<MaskOp>);
}

/// Adds the pattern of `lower-vector-multi-reduction`.
pub(super) fn add_multi_reduction(patterns: &mut PatternSet, strategy: ReductionStrategy) {
    patterns.add(move |ir, op| arithmetic::multi_reduction(ir, op, strategy));
}

/// Adds patterns for what no pass of MLIR's lowers.
pub(super) fn add_remaining(patterns: &mut PatternSet) {
    patterns
        .add(arithmetic::scan)
        .add(arithmetic::masked_reduction)
        .add(slices::extract_dynamic_row)
        .add(slices::insert_dynamic_row)
        .add(memory::scatter_by_rows)
        .add::<Op>(memory::access_by_rows)
        .add::<Op>(memory::access_by_lanes)
        .add_with_benefit::<Op>(2, memory::transfer_of_one_element);
}
