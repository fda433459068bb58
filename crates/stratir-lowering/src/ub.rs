//! `convert-ub-to-llvm`.

use stratir_dialects::{llvm, ub};

use crate::support::Patterns;

pub(crate) fn add_patterns(patterns: &mut Patterns<'_>) {
    patterns.add(|b, op: ub::PoisonOp, _| {
        let ty = b.result_type(op)?;
        let poison = b.poison(ty)?;
        b.replace(op, &[poison])
    });
    patterns.add(|b, op: ub::UnreachableOp, _| {
        let location = b.location;
        llvm::UnreachableOp::create(b, location)?;
        b.replace(op, &[])
    });
}
