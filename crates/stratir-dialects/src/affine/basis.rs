//! The basis of `affine.linearize_index` and `affine.delinearize_index`: a size for each digit, outermost first. The
//! first digit may go without one.

use stratir_core::define::FoldResult;
use stratir_core::{Context, Ir, Location, Result, Type, Value};

use super::{DelinearizeIndexOp, LinearizeIndexOp};
use crate::common::mixed;

/// The size of one digit. Only the first can be `None`.
pub(super) type Size = Option<FoldResult>;

pub(super) fn is_unit(cx: &Context, size: Size) -> bool {
    size.and_then(|size| size.as_constant_i64(cx)) == Some(1)
}

fn sizes(cx: &Context, digits: usize, statics: &[i64], dynamics: impl Iterator<Item = Value>) -> Vec<Size> {
    let unbounded = (digits > statics.len()).then_some(None);
    unbounded.into_iter().chain(mixed::join(cx, statics, dynamics).into_iter().map(Some)).collect()
}

fn split(cx: &Context, sizes: &[Size]) -> (Vec<i64>, Vec<Value>) {
    mixed::split(cx, &sizes.iter().copied().flatten().collect::<Vec<_>>())
}

impl DelinearizeIndexOp {
    pub(super) fn sizes(self, cx: &Context) -> Vec<Size> {
        sizes(cx, self.result_count(cx), self.static_basis(cx), self.dynamic_basis(cx))
    }
}

impl LinearizeIndexOp {
    pub(super) fn sizes(self, cx: &Context) -> Vec<Size> {
        sizes(cx, self.multi_index(cx).len(), self.static_basis(cx), self.dynamic_basis(cx))
    }
}

/// Splits `index` into a digit for each of `sizes`.
pub(super) fn delinearize(ir: &mut Ir<'_>, location: Location, index: Value, sizes: &[Size]) -> Result<Vec<Value>> {
    if sizes.is_empty() {
        return Ok(Vec::new());
    }
    let (types, (statics, dynamics)) = (vec![Type::index(ir); sizes.len()], split(ir, sizes));
    Ok(DelinearizeIndexOp::create(ir, location, &types, index, &dynamics, &statics)?.results(ir).to_vec())
}

/// Joins digits that have these sizes.
pub(super) fn linearize(
    ir: &mut Ir<'_>,
    location: Location,
    digits: &[Value],
    sizes: &[Size],
    is_disjoint: bool,
) -> Result<Value> {
    let (statics, dynamics) = split(ir, sizes);
    Ok(LinearizeIndexOp::build(ir, location, digits, &dynamics, &statics).disjoint(is_disjoint).finish()?.to_value(ir))
}
