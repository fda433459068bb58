//! Simplifying the values that any [`RegionBranch`] op passes between its regions, and changing its results.

use smallvec::{SmallVec, smallvec};
use stratir_core::define::{Matched, PatternResult, TypedOp, require};
use stratir_core::interfaces::{RegionBranch, RegionSuccessor};
use stratir_core::{BlockPosition, Context, HashMap, InsertionPoint, Ir, Op, OpState, Operands, Result, Type, Value};

type List<T> = SmallVec<[T; 4]>;

/// Makes an op like `op`, just before it, with other result types, and moves the blocks of `op` into it.
pub(crate) fn with_result_types(ir: &mut Ir, op: Op, types: impl IntoIterator<Item = Type>) -> Result<Op> {
    let cx = ir.context();
    let mut state = OpState::new(op.name(cx), op.location(cx));
    state.add_operands(op.operands(cx)).add_results(types).add_attributes(op.attributes(cx));
    for _ in op.regions(cx) {
        state.add_region(ir.create_region()?);
    }
    let new = ir.at(InsertionPoint::Before(op), |ir| ir.create(&state))?;
    op.regions(cx).zip(new.regions(cx)).try_for_each(|(from, to)| ir.move_blocks(from, BlockPosition::End(to)))?;
    Ok(new)
}

/// Replaces `op` by one that lacks the results marked in `dropped`, which have no uses.
pub(crate) fn drop_results(ir: &mut Ir, op: Op, dropped: &[bool]) -> Result<Op> {
    let cx = ir.context();
    let kept = || op.results(cx).filter(|result| !dropped[result.index(cx)]);
    let new = with_result_types(ir, op, kept().map(|result| result.ty(cx)))?;
    kept().zip(new.results(cx)).try_for_each(|(from, to)| ir.replace_all_uses_with(from, to))?;
    ir.erase_op(op)?;
    Ok(new)
}

/// For a loop with one counter and a body that ends in a `Yield`: whether `inits`, the other arguments of the body, what
/// it yields and the results all have the same types.
pub(crate) fn carries_same_types<Yield: TypedOp>(cx: &Context, op: Op, inits: Operands<'_>) -> bool {
    let Some(body) = op.regions(cx).next().and_then(|region| region.single_block(cx)) else { return false };
    let Some(last) = body.last_op(cx).filter(|last| last.is::<Yield>(cx)) else { return false };
    [body.argument_count(cx).wrapping_sub(1), last.operand_count(cx), op.result_count(cx)] == [inits.len(); 3]
        && inits.types().enumerate().all(|(index, ty)| {
            [body.argument(cx, index + 1), last.operand(cx, index), op.result(cx, index)]
                .iter()
                .all(|it| it.ty(cx) == ty)
        })
}

/// A run of operands that an op passes on when control leaves it.
#[derive(Clone, Copy, PartialEq)]
struct Sender {
    op: Op,
    first: usize,
}

impl Sender {
    fn value(self, cx: &Context, position: usize) -> Value {
        self.op.operand(cx, self.first + position)
    }
}

/// The region arguments or results that get values at one successor.
struct Receiver {
    successor: RegionSuccessor,
    inputs: Vec<Value>,
    senders: List<Sender>,
    /// Inputs are numbered through all receivers; this is the number of its first.
    base: usize,
}

/// All the edges of one op along which values pass.
struct Flow {
    op: Op,
    receivers: SmallVec<[Receiver; 3]>,
}

/// What an input may hold, once other inputs are looked through.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Nothing,
    One(Value),
    Many,
}

impl Origin {
    fn join(self, other: Self) -> Self {
        match (self, other) {
            (Self::Nothing, origin) | (origin, Self::Nothing) => origin,
            _ if self == other => self,
            _ => Self::Many,
        }
    }
}

impl Flow {
    fn of(cx: &Context, op: Op, branch: &dyn RegionBranch) -> Self {
        let mut flow = Self { op, receivers: SmallVec::new() };
        let unknown: SmallVec<[_; 8]> = smallvec![None; op.operand_count(cx)];
        for successor in branch.entry_successors(cx, &unknown) {
            if let Some(operands) = branch.entry_operands(cx, successor).filter(|operands| !operands.is_empty()) {
                flow.add_edge(cx, branch, Sender { op, first: operands.indices().start }, successor);
            }
        }
        for region in op.regions(cx) {
            for last in region.blocks(cx).filter_map(|block| block.last_op(cx)) {
                let Some(operands) = last.forwarded_operands(cx).filter(|operands| !operands.is_empty()) else {
                    continue;
                };
                for successor in branch.region_successors(cx, region) {
                    flow.add_edge(cx, branch, Sender { op: last, first: operands.indices().start }, successor);
                }
            }
        }
        flow
    }

    fn add_edge(&mut self, cx: &Context, branch: &dyn RegionBranch, sender: Sender, successor: RegionSuccessor) {
        match self.receivers.iter_mut().find(|receiver| receiver.successor == successor) {
            Some(receiver) => receiver.senders.push(sender),
            None => {
                let (inputs, base) = (branch.successor_inputs(cx, successor), self.input_count());
                self.receivers.push(Receiver { successor, inputs, senders: smallvec![sender], base });
            }
        }
    }

    fn input_count(&self) -> usize {
        self.receivers.last().map_or(0, |last| last.base + last.inputs.len())
    }

    fn number_of(&self, cx: &Context, value: Value) -> Option<usize> {
        self.receivers.iter().find_map(|receiver| {
            let position = value.index(cx).checked_sub(receiver.inputs.first()?.index(cx))?;
            (receiver.inputs.get(position) == Some(&value)).then_some(receiver.base + position)
        })
    }

    /// The origin of each input, by its number.
    fn origins(&self, cx: &Context) -> SmallVec<[Origin; 8]> {
        let mut origins: SmallVec<[_; 8]> = smallvec![Origin::Nothing; self.input_count()];
        let mut copies = List::new();
        for receiver in &self.receivers {
            for position in 0..receiver.inputs.len() {
                let to = receiver.base + position;
                for value in receiver.senders.iter().map(|sender| sender.value(cx, position)) {
                    match self.number_of(cx, value) {
                        Some(from) => copies.push((from, to)),
                        None => origins[to] = origins[to].join(Origin::One(value)),
                    }
                }
            }
        }
        // An origin changes at most twice, so this is linear in the number of copies.
        copies.sort_unstable();
        let mut pending = copies.clone();
        while let Some((from, to)) = pending.pop() {
            let joined = origins[to].join(origins[from]);
            if std::mem::replace(&mut origins[to], joined) != joined {
                let onward = &copies[copies.partition_point(|&(from, _)| from < to)..];
                pending.extend(onward.iter().copied().take_while(|&(from, _)| from == to));
            }
        }
        origins
    }

    /// Uses the only value that an input can hold in its place, where that value is visible.
    fn bypass_inputs(&self, ir: &mut Ir) -> Result<bool> {
        let (cx, mut changed) = (ir.context(), false);
        let inputs = self.receivers.iter().flat_map(|receiver| &receiver.inputs);
        for (&input, origin) in inputs.zip(self.origins(cx)) {
            let Origin::One(value) = origin else { continue };
            let is_outside = value.parent_block(cx).and_then(|block| block.parent_op(cx)) != Some(self.op);
            let is_beside = value.is_argument(cx) && value.defining_block(cx) == input.defining_block(cx);
            if input.is_used(cx) && (is_outside || is_beside) && value.ty(cx) == input.ty(cx) {
                ir.replace_all_uses_with(input, value)?;
                changed = true;
            }
        }
        Ok(changed)
    }

    /// Of the inputs of a receiver that get the same values from every sender, uses only the first.
    fn merge_inputs(&self, ir: &mut Ir) -> Result<bool> {
        let (cx, mut changed) = (ir.context(), false);
        for receiver in self.receivers.iter().filter(|receiver| receiver.inputs.len() > 1) {
            let mut first_with = HashMap::default();
            for (position, &input) in receiver.inputs.iter().enumerate() {
                let values: List<_> = receiver.senders.iter().map(|sender| sender.value(cx, position)).collect();
                let first = *first_with.entry(values).or_insert(input);
                if first != input && input.is_used(cx) {
                    ir.replace_all_uses_with(input, first)?;
                    changed = true;
                }
            }
        }
        Ok(changed)
    }

    /// For each receiver, which positions can go. Receivers that share a sender have to lose the same ones.
    fn dead_positions(&self, cx: &Context) -> List<List<bool>> {
        let unused = |receiver: &Receiver| receiver.inputs.iter().map(|input| !input.is_used(cx)).collect();
        let mut dead: List<List<bool>> = self.receivers.iter().map(unused).collect();
        let mut is_settled = !dead.iter().flatten().any(|&is_dead| is_dead);
        while !std::mem::replace(&mut is_settled, true) {
            for (a, left) in self.receivers.iter().enumerate() {
                for (b, right) in self.receivers.iter().enumerate().skip(a + 1) {
                    if dead[a] != dead[b] && left.senders.iter().any(|sender| right.senders.contains(sender)) {
                        dead[a] = dead[a].iter().zip(&dead[b]).map(|(a, b)| a & b).collect();
                        dead[b] = dead[a].clone();
                        is_settled = false;
                    }
                }
            }
        }
        dead
    }

    /// Erases the inputs that nothing uses, with the operands that feed them.
    fn erase_dead_inputs(&self, ir: &mut Ir) -> Result<bool> {
        let cx = ir.context();
        let (mut changed, mut dead_results) = (false, None);
        for (receiver, dead) in self.receivers.iter().zip(self.dead_positions(cx)) {
            if !dead.contains(&true) {
                continue;
            }
            changed = true;
            let is_dead = |index: usize, first| index.checked_sub(first).and_then(|at| dead.get(at)) == Some(&true);
            let earlier = || self.receivers.iter().take_while(|other| other.base < receiver.base);
            for sender in
                receiver.senders.iter().filter(|sender| !earlier().any(|other| other.senders.contains(sender)))
            {
                let operands = sender.op.operands(cx).enumerate();
                let kept: Vec<_> =
                    operands.filter(|&(index, _)| !is_dead(index, sender.first)).map(|(_, value)| value).collect();
                ir.set_operands(sender.op, &kept)?;
            }
            let first = receiver.inputs[0];
            let start = first.index(cx);
            match first.defining_block(cx).filter(|_| first.is_argument(cx)) {
                Some(block) => ir.erase_arguments(block, |index| is_dead(index, start))?,
                None => {
                    dead_results =
                        Some((0..self.op.result_count(cx)).map(|index| is_dead(index, start)).collect::<List<_>>())
                }
            }
        }
        match dead_results {
            Some(dead) => drop(drop_results(ir, self.op, &dead)?),
            None if changed => ir.notify_modified(self.op),
            None => {}
        }
        Ok(changed)
    }
}

/// Bypasses the region arguments and results that can hold only one value, merges those that always hold the same, and
/// erases those that are unused. The op must not have an attribute that counts its operands.
pub(crate) fn simplify_forwarded_values(ir: &mut Ir, op: Op) -> PatternResult {
    let cx = ir.context();
    let flow = Flow::of(cx, op, op.interface::<dyn RegionBranch>(cx).matched()?);
    require(flow.bypass_inputs(ir)? || flow.merge_inputs(ir)? || flow.erase_dead_inputs(ir)?)
}
