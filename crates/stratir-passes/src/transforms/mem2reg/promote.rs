//! Promoting one slot.

use std::cmp::Ordering;

use stratir_core::interfaces::{Branch, MemorySlot, PromotableAccess, PromotableAllocation, PromotableUser};
use stratir_core::{Block, Context, HashMap, HashSet, InsertionPoint, Ir, Op, Result, Value};

use super::merge_points::DominatorTrees;
use super::users::Users;

/// A slot that is known to be promotable.
pub(super) struct Promotion {
    slot: MemorySlot,
    /// The block of the allocation, where the slot starts out with the default value.
    home: Block,
    users: Users,
    /// The accesses of each block in their order. A block comes after its dominators.
    accesses: Vec<(Block, Vec<Op>)>,
    merge_points: Vec<Block>,
}

impl Promotion {
    pub(super) fn plan(cx: &Context, allocation: Op, slot: MemorySlot, trees: &mut DominatorTrees) -> Option<Self> {
        let home = slot.pointer().parent_block(cx).or(allocation.parent_block(cx))?;
        let users = Users::find(cx, slot)?;
        trees.add(cx, home.parent_region(cx)?);
        let accesses = group_by_block(cx, &users.accesses, trees);

        let (mut defining, mut reading) = (HashSet::from_iter([home]), Vec::new());
        for (block, ops) in accesses.iter().filter(|(block, _)| *block != home && trees.place(*block).is_some()) {
            let mut is_defined = false;
            for access in ops.iter().filter_map(|op| op.interface::<dyn PromotableAccess>(cx)) {
                if !is_defined && access.loads_from(cx, slot) {
                    reading.push(*block);
                }
                is_defined |= access.stores_to(cx, slot);
            }
            defining.extend(is_defined.then_some(*block));
        }
        let merge_points = if reading.is_empty() { Vec::new() } else { trees.merge_points(cx, &defining, reading) };
        let mut branches = merge_points.iter().flat_map(|block| block.uses(cx));
        let can_pass_values = branches
            .all(|(op, _)| op.interface::<dyn Branch>(cx).is_some_and(|it| it.can_pass(cx, slot.element_type())));
        drop(branches);
        can_pass_values.then_some(Self { slot, home, users, accesses, merge_points })
    }

    pub(super) fn new_argument_count(&self) -> usize {
        self.merge_points.len()
    }

    pub(super) fn apply(
        self,
        ir: &mut Ir<'_>,
        allocation: &dyn PromotableAllocation,
        trees: &DominatorTrees,
    ) -> Result<()> {
        let (cx, slot) = (ir.context(), self.slot);
        let default = ir.at(InsertionPoint::Start(self.home), |ir| allocation.create_default_value(ir, slot))?;
        let mut held = Held { trees, default, values: HashMap::from_iter([(self.home, default)]) };
        for &block in &self.merge_points {
            let argument = ir.add_argument(block, slot.element_type(), slot.pointer().location(cx))?;
            ir.at(InsertionPoint::Start(block), |ir| allocation.argument_added(ir, slot, argument))?;
            held.values.insert(block, argument);
        }
        for (block, ops) in &self.accesses {
            ops.iter().try_for_each(|&op| self.promote_access(ir, op, *block, &mut held))?;
        }
        for &block in &self.merge_points {
            for (op, index) in block.uses(cx).collect::<Vec<_>>() {
                let (Some(branch), Some(from)) = (op.interface::<dyn Branch>(cx), op.parent_block(cx)) else {
                    continue;
                };
                let passed: Vec<_> = branch.successor_operands(cx, index).chain([held.get(from)]).collect();
                branch.set_successor_operands(ir, index, &passed)?;
            }
        }
        self.remove_other_users(ir)?;
        allocation.remove_slot(ir, slot)?;
        let unused = default.defining_op(cx).filter(|op| !op.is_used(cx));
        unused.map_or(Ok(()), |op| ir.erase_op(op))
    }

    fn promote_access(&self, ir: &mut Ir<'_>, op: Op, block: Block, held: &mut Held<'_>) -> Result<()> {
        let cx = ir.context();
        let Some(access) = op.interface::<dyn PromotableAccess>(cx) else { return Ok(()) };
        let current = access.loads_from(cx, self.slot).then(|| held.get(block));
        ir.at(InsertionPoint::Before(op), |ir| -> Result<()> {
            let Some(stored) = access.promote(ir, self.slot, current)? else { return Ok(()) };
            held.set(block, stored);
            let mut users = self.users.others.iter().filter_map(|(user, _)| user.interface::<dyn PromotableUser>(cx));
            users.try_for_each(|user| user.value_stored(ir, stored))
        })?;
        ir.erase_op(op)
    }

    /// Each goes after the ops that use its results.
    fn remove_other_users(&self, ir: &mut Ir<'_>) -> Result<()> {
        let cx = ir.context();
        let mut left: HashMap<Op, _> = self.users.others.iter().map(|(op, uses)| (*op, uses)).collect();
        let mut pending: Vec<_> = self.users.others.iter().map(|(op, _)| (*op, None)).collect();
        while let Some((op, ready)) = pending.pop() {
            if let Some(uses) = ready {
                let Some(user) = op.interface::<dyn PromotableUser>(cx) else { continue };
                ir.at(InsertionPoint::Before(op), |ir| user.remove_uses(ir, uses))?;
            } else if let Some(uses) = left.remove(&op) {
                pending.push((op, Some(&uses[..])));
                pending.extend(op.users(cx).map(|user| (user, None)));
            }
        }
        Ok(())
    }
}

fn group_by_block(cx: &Context, accesses: &[Op], trees: &DominatorTrees) -> Vec<(Block, Vec<Op>)> {
    let (mut groups, mut positions) = (Vec::<(Block, Vec<Op>)>::new(), HashMap::default());
    for (op, block) in accesses.iter().filter_map(|&op| Some((op, op.parent_block(cx)?))) {
        let position = *positions.entry(block).or_insert(groups.len());
        if position == groups.len() {
            groups.push((block, Vec::new()));
        }
        groups[position].1.push(op);
    }
    groups.sort_by_key(|(block, _)| trees.place(*block).map_or(u32::MAX, |place| place.order));
    for (_, ops) in &mut groups {
        ops.sort_by(|&a, &b| match a.is_before(cx, b) {
            true => Ordering::Less,
            false if a == b => Ordering::Equal,
            false => Ordering::Greater,
        });
    }
    groups
}

/// What the slot holds in each block, as far as that block's accesses have been promoted.
struct Held<'t> {
    trees: &'t DominatorTrees,
    default: Value,
    values: HashMap<Block, Value>,
}

impl Held<'_> {
    /// A block with no value of its own has that of its immediate dominator, whose accesses are done by then.
    fn get(&mut self, block: Block) -> Value {
        let mut path = Vec::new();
        let mut dominators = std::iter::successors(Some(block), |&block| self.trees.place(block)?.parent);
        let known = dominators.find_map(|block| {
            let value = self.values.get(&block).copied();
            path.extend(value.is_none().then_some(block));
            value
        });
        let value = known.unwrap_or(self.default);
        self.values.extend(path.into_iter().map(|block| (block, value)));
        value
    }

    /// Unreachable code sees only the default value: it need not respect dominance, so it could store its own load.
    fn set(&mut self, block: Block, value: Value) {
        if self.trees.place(block).is_some() {
            self.values.insert(block, value);
        }
    }
}
