//! What stands for the values of replaced ops, and the casts between old and new types.
//!
//! A replaced op leaves the IR at once, but lives on, detached, until the conversion ends, and its users keep its
//! results until then. So folds and patterns see an op's operands as they were, as they do in MLIR, and a cast is made
//! only where converted code really meets code that is not.

use smallvec::SmallVec;
use stratir_core::builtin::UnrealizedConversionCastOp as CastOp;
use stratir_core::define::TypedOp;
use stratir_core::{
    Block, Context, Error, HashMap, HashSet, InsertionPoint, Ir, Location, Op, Result, Type, Value, message,
};

use super::casts::reconcile;
use super::{Materialization, TypeConverter};

pub(super) type Values = SmallVec<[Value; 2]>;

struct Bridge {
    cast: CastOp,
    is_to_source: bool,
    original_type: Type,
}

#[derive(Default)]
pub(super) struct Replacements {
    /// The new values are the operands of a detached cast, so that they follow later changes to the IR.
    holders: HashMap<Value, Op>,
    /// The keys of `holders`, oldest first.
    replaced: Vec<Value>,
    retired_ops: Vec<Op>,
    retired_blocks: Vec<Block>,
    inside_retired: HashSet<Op>,
    bridges: Vec<Bridge>,
    bridges_by_first_input: HashMap<Value, SmallVec<[CastOp; 1]>>,
}

impl Replacements {
    /// Whether `op` is out of the IR for good.
    pub(super) fn is_gone(&self, cx: &Context, op: Op) -> bool {
        !op.is_live(cx) || self.inside_retired.contains(&op) || op.parent_block(cx).is_none()
    }

    pub(super) fn is_retired(&self, op: Op) -> bool {
        self.retired_ops.contains(&op)
    }

    /// The newest values that stand for `values`.
    pub(super) fn newest(&self, cx: &Context, values: &[Value]) -> Result<Values> {
        let mut pending: SmallVec<[(Value, usize); 4]> = values.iter().rev().map(|&value| (value, 0)).collect();
        let mut newest = Values::new();
        while let Some((value, steps)) = pending.pop() {
            match self.holders.get(&value) {
                None => newest.push(value),
                Some(_) if steps > self.holders.len() => {
                    return Err(Error::new("values replace one another in a cycle"));
                }
                Some(holder) => pending.extend(holder.operands(cx).rev().map(|new| (new, steps + 1))),
            }
        }
        Ok(newest)
    }

    /// Records that `new` stands for `old`. If it is empty, what still needs `old` gets it from a cast at `point`.
    pub(super) fn replace(&mut self, ir: &mut Ir<'_>, old: Value, new: &[Value], point: InsertionPoint) -> Result<()> {
        let cx = ir.context();
        new.iter().try_for_each(|value| value.check(cx))?;
        if !old.is_used(cx) {
            return Ok(());
        }
        let (new, ty) = (self.newest(cx, new)?, old.ty(cx));
        if new.contains(&old) {
            return Err(Error::at(cx, old.location(cx), "cannot convert a value that is defined as itself"));
        }
        if self.holders.contains_key(&old) {
            return Err(Error::at(cx, old.location(cx), "a value can be replaced only once"));
        }
        if new.is_empty() {
            let cast = quietly(ir, Some(point), |ir| CastOp::create(ir, old.location(cx), &[ty], &[]))?;
            self.bridges.push(Bridge { cast, is_to_source: true, original_type: ty });
            return ir.replace_all_uses_with(old, cast.result(cx, 0));
        }
        let holder = ir.at(None, |ir| CastOp::create(ir, Location::unknown(cx), &[], &new))?;
        self.holders.insert(old, holder.op());
        self.replaced.push(old);
        Ok(())
    }

    /// Takes an op whose results have been replaced out of the IR.
    pub(super) fn retire_op(&mut self, ir: &mut Ir<'_>, op: Op) -> Result<()> {
        let cx = ir.context();
        if !op.is_used(cx) && op.regions(cx).all(|region| region.is_empty(cx)) {
            return ir.erase_op(op);
        }
        if ir.insertion_point() == Some(InsertionPoint::Before(op)) {
            ir.set_insertion_point(InsertionPoint::After(op));
        }
        ir.detach_op(op)?;
        if op.region_count(cx) != 0 {
            op.walk(cx).ops(|inner| _ = self.inside_retired.insert(inner));
        }
        self.retired_ops.push(op);
        Ok(())
    }

    /// Takes an empty block whose arguments have been replaced out of the IR.
    pub(super) fn retire_block(&mut self, ir: &mut Ir<'_>, block: Block) -> Result<()> {
        self.retired_blocks.push(block);
        ir.detach_block(block)
    }

    /// Values of `types` that stand for `value`.
    pub(super) fn view_as(&mut self, ir: &mut Ir<'_>, value: Value, types: &[Type]) -> Result<Values> {
        if types.is_empty() {
            return Ok(Values::new());
        }
        let newest = self.newest(ir, &[value])?;
        self.bridge(ir, value, newest, types, false)
    }

    fn bridge(
        &mut self,
        ir: &mut Ir<'_>,
        old: Value,
        new: Values,
        types: &[Type],
        is_to_source: bool,
    ) -> Result<Values> {
        let cx = ir.context();
        if new.iter().map(|value| value.ty(cx)).eq(types.iter().copied()) {
            return Ok(new);
        }
        let known = self.bridges_by_first_input.entry(new[0]).or_default();
        let fits = |cast: &&CastOp| {
            cast.is_live(cx)
                && cast.inputs(cx).eq(new.iter().copied())
                && cast.result_types(cx).eq(types.iter().copied())
        };
        if let Some(cast) = known.iter().rev().take(MAX_SHARED_BRIDGES).find(fits) {
            return Ok(cast.results(cx).collect());
        }
        let cast = quietly(ir, after_all(cx, &new), |ir| CastOp::create(ir, old.location(cx), types, &new))?;
        known.push(cast);
        self.bridges.push(Bridge { cast, is_to_source, original_type: old.ty(cx) });
        Ok(cast.results(cx).collect())
    }

    /// Moves the remaining uses to the new values, erases what was replaced, and removes the casts that cancel out.
    pub(super) fn commit(&mut self, ir: &mut Ir<'_>) -> Result<()> {
        let cx = ir.context();
        // Newest first, so that each chain of replacements is followed once.
        for old in self.replaced.iter().rev() {
            let holder = self.holders[old];
            if holder.operands(cx).any(|new| self.holders.contains_key(&new)) {
                ir.set_operands(holder, &self.newest(cx, &[*old])?)?;
            }
        }
        for &op in &self.retired_ops {
            if op.region_count(cx) == 0 {
                ir.set_operands(op, &[])?;
            } else {
                op.walk(cx).collect_ops().into_iter().try_for_each(|inner| ir.set_operands(inner, &[]))?;
            }
        }
        for old in std::mem::take(&mut self.replaced) {
            let holder = self.holders[&old];
            if old.is_live(cx) && old.is_used(cx) {
                let restored = self.bridge(ir, old, holder.operands(cx).collect(), &[old.ty(cx)], true)?;
                ir.replace_all_uses_with(old, restored[0])?;
            }
            ir.erase_op(holder)?;
        }
        self.retired_ops.drain(..).try_for_each(|op| ir.erase_op(op))?;
        self.retired_blocks.drain(..).try_for_each(|block| ir.erase_block(block))?;
        self.reconcile(ir)
    }

    pub(super) fn reconcile(&mut self, ir: &mut Ir<'_>) -> Result<()> {
        self.bridges.retain(|bridge| bridge.cast.is_live(ir));
        reconcile(ir, &self.bridges.iter().map(|bridge| bridge.cast).collect::<Vec<_>>())
    }

    /// Replaces the casts that are left by what the converter builds for them.
    pub(super) fn materialize(&self, ir: &mut Ir<'_>, converter: &TypeConverter<'_>) -> Result<()> {
        let cx = ir.context();
        for &Bridge { cast, is_to_source, original_type } in self.bridges.iter().filter(|it| it.cast.is_live(cx)) {
            let (inputs, types) = (cast.inputs(cx).to_vec(), cast.result_types(cx).collect::<Vec<_>>());
            let location = cast.location(cx);
            let request = Materialization { inputs: &inputs, result_types: &types, original_type, location };
            let built =
                ir.at(InsertionPoint::Before(cast.op()), |ir| converter.materialize(ir, is_to_source, &request))?;
            let Some(values) = built else { return Err(unresolved(cx, cast, &types)) };
            values.iter().try_for_each(|value| value.check(cx))?;
            if !values.iter().map(|value| value.ty(cx)).eq(types.iter().copied()) {
                return Err(cast.error(cx, message!(cx, "a materialization did not give values of ({})", types)));
            }
            ir.replace_op(cast.op(), &values)?;
        }
        Ok(())
    }
}

/// How many casts of one value are searched for one to share.
const MAX_SHARED_BRIDGES: usize = 8;

#[cold]
fn unresolved(cx: &Context, cast: CastOp, to: &[Type]) -> Error {
    let from: Vec<Type> = cast.operand_types(cx).collect();
    let text = message!(
        cx,
        "failed to legalize unresolved materialization from ({}) to ({}) that remained live after conversion",
        from,
        to
    );
    let user = cast.users(cx).next();
    let name = user.map_or("", |user| user.name(cx).as_str(cx));
    cast.error(cx, text).with_note(
        cx,
        user.map(|user| user.location(cx)),
        format!("see existing live user here: {name}"),
    )
}

/// Builds at `point`, unseen by the driver, which would take the op for a pattern's.
fn quietly<R>(ir: &mut Ir<'_>, point: Option<InsertionPoint>, build: impl FnOnce(&mut Ir<'_>) -> R) -> R {
    let listener = ir.set_listener(None);
    let built = ir.at(point, build);
    ir.set_listener(listener);
    built
}

/// The first place at which all the values are defined.
fn after_all(cx: &Context, values: &[Value]) -> Option<InsertionPoint> {
    let mut dominance = None;
    let last = values.iter().copied().reduce(|last, value| {
        let is_later = match (last.defining_op(cx), value.defining_op(cx)) {
            _ if last.parent_block(cx) != value.parent_block(cx) => {
                let blocks = last.parent_block(cx).zip(value.parent_block(cx));
                let dominance = dominance.get_or_insert_with(stratir_core::Dominance::new);
                blocks.is_some_and(|(earlier, later)| dominance.block_dominates(cx, earlier, later))
            }
            (Some(last), Some(op)) => last.is_before(cx, op),
            (last, _) => last.is_none(),
        };
        if is_later { value } else { last }
    })?;
    match last.defining_op(cx) {
        Some(op) => Some(InsertionPoint::After(op)),
        None => last.defining_block(cx).map(InsertionPoint::Start),
    }
}
