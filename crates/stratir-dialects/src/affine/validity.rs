//! Which values may be dimensions, and which may be symbols.
//!
//! A symbol is fixed for a whole run of its affine scope. A dimension is a symbol, an induction variable of an affine
//! loop, or an affine function of dimensions. Verifiers ask too, so nothing here trusts the ops that it looks at.

use std::cell::{Cell, LazyCell};

use smallvec::{SmallVec, smallvec};
use stratir_core::define::AffineScope;
use stratir_core::interfaces::ConditionallySpeculatable;
use stratir_core::limits::MAX_AFFINE_VALIDITY_OPS;
use stratir_core::{Context, DYNAMIC, HashMap, HashSet, Op, Region, Value, VerifierRun, verify_shallow};

use super::{ApplyOp, DelinearizeIndexOp, ForOp, LinearizeIndexOp, ParallelOp};
use crate::arith::{FloorDivSIOp, RemSIOp, RemUIOp};

/// What a value is to an affine map.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Dim,
    Symbol,
}

impl Role {
    /// The role of the input at `position` of a map with `dims` dimensions.
    pub(super) fn of_input(position: usize, dims: usize) -> Self {
        if position < dims { Self::Dim } else { Self::Symbol }
    }

    /// Whether `value` can have this role where it is defined. `None` if that takes too long to find out.
    pub(super) fn suits(self, cx: &Context, value: Value) -> Option<bool> {
        self.suits_in(cx, value, value.parent_region(cx))
    }

    /// Whether `value` can have this role for an op that is directly in the region `place`. `None` if that takes too
    /// long to find out: a pass changes the IR between its questions, so each search starts afresh.
    pub(super) fn suits_in(self, cx: &Context, value: Value, place: Option<Region>) -> Option<bool> {
        self.search(cx, value, place, &mut Verdicts::default(), MAX_AFFINE_VALIDITY_OPS)
    }

    /// Whether `value` can have this role for `op`, which is being verified.
    pub(super) fn verify(self, cx: &Context, value: Value, op: Op) -> bool {
        thread_local! {
            static KEPT: Cell<Option<(VerifierRun, Verdicts)>> = const { Cell::new(None) };
        }
        let run = VerifierRun::current();
        let mut verdicts = KEPT.take().filter(|kept| Some(kept.0) == run).map(|kept| kept.1).unwrap_or_default();
        let verdict = self.search(cx, value, op.parent_region(cx), &mut verdicts, usize::MAX);
        KEPT.set(run.map(|run| (run, verdicts)));
        verdict == Some(true)
    }

    /// Follows the rules depth first, until there are `max_verdicts`.
    fn search(
        self,
        cx: &Context,
        value: Value,
        place: Option<Region>,
        verdicts: &mut Verdicts,
        max_verdicts: usize,
    ) -> Option<bool> {
        // Finding the scope takes time in a deep nest, and the usual operands are settled without it.
        let scope = LazyCell::new(|| scope_of(cx, place?));
        // Each rule either settles a value or makes it depend on others, all of which have to hold.
        let mut pending: Demands = smallvec![(value, self)];
        // The questions that are still open, each with how many demands were pending before its own.
        let mut open: SmallVec<[(Question, usize); 4]> = SmallVec::new();
        loop {
            let Some((value, role)) = pending.pop() else { return Some(true) };
            while open.last().is_some_and(|&(_, earlier)| earlier > pending.len()) {
                open.pop();
            }
            if !value.ty(cx).is_index(cx) {
                break;
            }
            if role == Self::Dim && is_induction_variable(cx, value)
                || is_top_level(cx, value)
                || value.defining_op(cx).is_some_and(|op| op.as_constant(cx).is_some())
                || value.parent_region(cx) != place && is_fixed_in(cx, value, *scope)
            {
                continue;
            }
            let Some(op) = value.defining_op(cx) else { break };
            let question = (op, role, *scope);
            match verdicts.get(&question) {
                Some(true) => continue,
                Some(false) => break,
                None if verdicts.len() >= max_verdicts => return None,
                None => verdicts.insert(question, true),
            };
            open.push((question, pending.len()));
            if !role.demand(cx, op, &mut pending) {
                break;
            }
        }
        verdicts.extend(open.into_iter().map(|(question, _)| (question, false)));
        Some(false)
    }

    /// Adds what has to hold for the results of `op` to have this role. Gives false if they cannot.
    fn demand(self, cx: &Context, op: Op, pending: &mut Demands) -> bool {
        if is_dim_op(cx, op) {
            return demand_fixed_size(cx, op, pending).is_some();
        }
        let is_affine = op.cast::<ApplyOp>(cx).is_some()
            || op.cast::<LinearizeIndexOp>(cx).is_some()
            || op.cast::<DelinearizeIndexOp>(cx).is_some();
        let role = if is_affine { self } else { Self::Symbol };
        pending.extend(op.operands(cx).map(|operand| (operand, role)));
        // These are pure in MLIR, so its valid symbols include theirs whatever the divisor.
        let is_pure_in_mlir = op.is::<RemSIOp>(cx) || op.is::<RemUIOp>(cx) || op.is::<FloorDivSIOp>(cx);
        is_affine || is_pure_in_mlir || is_safe_to_ask(cx, op) && op.is_pure(cx)
    }
}

type Demands = SmallVec<[(Value, Role); 8]>;

/// Whether the results of an op can have a role in a scope.
type Question = (Op, Role, Option<Region>);

/// An open question counts as answered with yes, which ends the search where uses form a cycle.
type Verdicts = HashMap<Question, bool>;

/// An op's own answer about speculation may rely on its being valid, and a use can come before its definition.
fn is_safe_to_ask(cx: &Context, op: Op) -> bool {
    op.region_count(cx) != 0
        || op.interface::<dyn ConditionallySpeculatable>(cx).is_none()
        || verify_shallow(cx, op).is_ok()
}

/// The innermost region of an op with the trait `AffineScope` that is, or is around, `region`.
fn scope_of(cx: &Context, region: Region) -> Option<Region> {
    std::iter::successors(Some(region), |region| region.parent_region(cx)).find(|&region| is_scope(cx, region))
}

pub(super) fn is_scope(cx: &Context, region: Region) -> bool {
    region.parent_op(cx).is_some_and(|op| op.has_trait(cx, AffineScope))
}

/// Whether `value` is defined directly in an affine scope.
pub(super) fn is_top_level(cx: &Context, value: Value) -> bool {
    value.parent_region(cx).is_some_and(|home| is_scope(cx, home))
}

/// Whether `value` is defined directly in `scope`, or in a region around it that it can see.
fn is_fixed_in(cx: &Context, value: Value, scope: Option<Region>) -> bool {
    let home = value.parent_region(cx);
    let outer = |region: &Region| region.parent_op(cx).filter(|op| !op.is_isolated_from_above(cx))?.parent_region(cx);
    std::iter::successors(scope, outer).any(|region| Some(region) == home)
}

/// The `affine.for` whose induction variable is `value`.
pub(super) fn loop_of(cx: &Context, value: Value) -> Option<ForOp> {
    value.defining_block(cx).filter(|_| value.index(cx) == 0)?.parent_op(cx)?.cast(cx)
}

fn is_induction_variable(cx: &Context, value: Value) -> bool {
    let Some(owner) = value.defining_block(cx).and_then(|block| block.parent_op(cx)) else { return false };
    owner.cast::<ForOp>(cx).is_some() && value.index(cx) == 0 || owner.cast::<ParallelOp>(cx).is_some()
}

/// Whether `op` gives a size of a shaped value. It goes by name, because those dialects build on this one.
pub(super) fn is_dim_op(cx: &Context, op: Op) -> bool {
    matches!(op.name(cx).as_str(cx), "memref.dim" | "tensor.dim")
}

/// Adds what has to hold for the size that `dim` asks for to be a symbol. `None` if it cannot be one.
fn demand_fixed_size(cx: &Context, dim: Op, pending: &mut Demands) -> Option<()> {
    let shaped = dim.operands(cx).get(0)?;
    if is_scope(cx, shaped.parent_region(cx)?) {
        return Some(());
    }
    let axis = usize::try_from(dim.operands(cx).get(1)?.as_constant_i64(cx)?).ok()?;
    let mut source = shaped.defining_op(cx)?;
    let mut casts = HashSet::default();
    while source.name(cx).as_str(cx) == "memref.cast" && casts.insert(source) {
        source = source.operands(cx).get(0).filter(|from| from.ty(cx).is_ranked_memref(cx))?.defining_op(cx)?;
    }
    let size_group = match source.name(cx).as_str(cx) {
        "memref.alloc" => 0,
        "memref.view" | "memref.subview" => 2,
        _ => return None,
    };
    let shape = source.results(cx).get(0)?.ty(cx).shape(cx)?;
    if *shape.get(axis)? == DYNAMIC {
        let position = shape[..axis].iter().filter(|&&size| size == DYNAMIC).count();
        pending.push((source.operand_group(cx, size_group).get(position)?, Role::Symbol));
    }
    Some(())
}
