//! `convert-vector-to-scf`: turns transfers of several dimensions, and printing of vectors, into loops.

mod permutation;
mod print;
mod staging;
mod transfer;

use stratir_core::{Error, Ir, Op, Result};
use stratir_dialects::vector::{TransferReadOp, TransferWriteOp};
use stratir_passes::{Changed, Options, Pass, PassInfo, PassRun};

use super::{apply, rewrite};

/// How transfers are split.
#[derive(Clone, Copy, Debug)]
struct Unpacking {
    target_rank: usize,
    unrolls: bool,
    lowers_tensors: bool,
    /// Whether to lower what MLIR does not: transfers on memrefs of vectors, and printing of very wide scalars.
    is_complete: bool,
}

/// The `convert-vector-to-scf` pass.
#[derive(Clone, Debug)]
pub(super) struct ConvertVectorToScf {
    full_unroll: bool,
    target_rank: u32,
    lower_tensors: bool,
    lower_scalable: bool,
}

impl Default for ConvertVectorToScf {
    fn default() -> Self {
        Self { full_unroll: false, target_rank: 1, lower_tensors: false, lower_scalable: false }
    }
}

impl Pass for ConvertVectorToScf {
    fn info(&self) -> PassInfo {
        PassInfo::new("convert-vector-to-scf", "Turn transfers and printing of vectors into loops")
            .with_display_name("ConvertVectorToSCF")
    }

    fn options(&mut self, options: &mut Options) {
        options
            .add("full-unroll", "Repeat the body for each row instead of making loops", &mut self.full_unroll)
            .add("target-rank", "How many dimensions the transfers that are left may have", &mut self.target_rank)
            .add("lower-tensors", "Split transfers on tensors too", &mut self.lower_tensors)
            .add("lower-scalable", "Not supported: loops over scalable dimensions", &mut self.lower_scalable);
    }

    fn run(&self, ir: &mut Ir, op: Op, _: &mut PassRun) -> Result<Changed> {
        if self.lower_scalable {
            return Err(Error::new("'lower-scalable' is not supported: scalable dimensions are not turned into loops"));
        }
        let how = Unpacking {
            target_rank: self.target_rank as usize,
            unrolls: self.full_unroll,
            lowers_tensors: self.lower_tensors,
            is_complete: false,
        };
        lower(ir, op, how).map(Changed::from)
    }
}

/// Splits every transfer on a buffer. It unrolls, since a buffer that is allocated in a loop would use up the stack.
pub(super) fn lower_all(ir: &mut Ir<'_>, op: Op) -> Result<bool> {
    lower(ir, op, Unpacking { target_rank: 1, unrolls: true, lowers_tensors: false, is_complete: true })
}

fn lower(ir: &mut Ir<'_>, op: Op, how: Unpacking) -> Result<bool> {
    let (mut first, mut second) = (rewrite::folds(), rewrite::folds());
    first
        .add(permutation::read_then_transpose)
        .add(permutation::read_then_broadcast)
        .add(permutation::transpose_then_write)
        .add(permutation::broadcast_then_write);
    second
        .add(move |ir, op: TransferReadOp| transfer::unpack(ir, *op, how))
        .add(move |ir, op: TransferWriteOp| transfer::unpack(ir, *op, how))
        .add(print::print);
    if how.is_complete {
        second.add(print::print_wide).add_with_benefit(2, print::print_staged);
    }
    if how.target_rank == 1 {
        second
            .add(|ir, op: TransferReadOp| transfer::strided(ir, *op))
            .add(|ir, op: TransferWriteOp| transfer::strided(ir, *op));
    }
    Ok(apply(ir, op, &first)? | apply(ir, op, &second)?)
}
