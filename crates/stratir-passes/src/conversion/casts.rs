//! Removing `unrealized_conversion_cast` ops that cancel out or are unused.

use stratir_core::builtin::UnrealizedConversionCastOp as CastOp;
use stratir_core::define::TypedOp;
use stratir_core::{Context, HashMap, Ir, Op, Result};

/// Removes the casts inside `root` that lead back to the types that they came from, and those that nothing uses. It
/// tells whether there were any.
pub fn reconcile_unrealized_casts(ir: &mut Ir<'_>, root: Op) -> Result<bool> {
    let cx = ir.context();
    root.check(cx)?;
    let mut casts = Vec::new();
    root.walk(cx).ops(|op| casts.extend(op.cast::<CastOp>(cx).filter(|_| op != root)));
    reconcile(ir, &casts)?;
    Ok(casts.iter().any(|cast| !cast.is_live(cx)))
}

/// The cast whose results are exactly the inputs of `cast`.
fn previous(cx: &Context, cast: CastOp) -> Option<CastOp> {
    let earlier = cast.inputs(cx).get(0)?.defined_by::<CastOp>(cx)?;
    earlier.outputs(cx).eq(cast.inputs(cx)).then_some(earlier)
}

/// Reconciles just these casts.
pub(super) fn reconcile(ir: &mut Ir<'_>, casts: &[CastOp]) -> Result<()> {
    let cx = ir.context();
    for &cast in casts {
        let chain = std::iter::successors(Some(cast), |&cast| previous(cx, cast));
        let mut inputs = chain.take(MAX_CHAIN).map(|cast| cast.inputs(cx));
        if let Some(inputs) = inputs.find(|inputs| inputs.types().eq(cast.result_types(cx))) {
            ir.replace_all_op_uses_with(cast.op(), &inputs.to_vec())?;
        }
    }
    // Casts may keep one another alive, in a cycle too, so liveness spreads from the other users.
    let mut is_needed: HashMap<Op, bool> = casts.iter().map(|cast| (cast.op(), false)).collect();
    let has_other_user = |cast: &Op| cast.users(cx).any(|user| !is_needed.contains_key(&user));
    let mut pending: Vec<Op> = casts.iter().map(|cast| cast.op()).filter(has_other_user).collect();
    while let Some(cast) = pending.pop() {
        if is_needed.get_mut(&cast).is_some_and(|is_needed| !std::mem::replace(is_needed, true)) {
            pending.extend(cast.operands(cx).filter_map(|input| input.defining_op(cx)));
        }
    }
    let unused = || casts.iter().map(|cast| cast.op()).filter(|cast| !is_needed[cast]);
    unused().try_for_each(|cast| ir.set_operands(cast, &[]))?;
    unused().try_for_each(|cast| ir.erase_op(cast))
}

/// How far back a chain of casts to ever new types is searched, which keeps the work linear.
const MAX_CHAIN: usize = 64;
