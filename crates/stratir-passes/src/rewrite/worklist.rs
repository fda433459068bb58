//! The ops that the greedy driver has yet to visit. The list listens to the IR, and takes in what a change may affect.

use std::cell::RefCell;
use std::rc::Rc;

use stratir_core::side_table::HandleSet;
use stratir_core::{Block, Context, Listener, Op, Region, Value};

use super::Strictness;

/// A stack of ops, each at most once. Erased ops stay in it, and are passed over.
pub(super) struct Worklist<'c> {
    state: RefCell<State>,
    /// Only what is inside is visited.
    scope: Option<Region>,
    strictness: Strictness,
    /// The listener that there was before the driver began.
    pub(super) outer: Option<Rc<dyn Listener + 'c>>,
}

#[derive(Default)]
struct State {
    stack: Vec<Op>,
    members: HandleSet<Op>,
    /// The ops that may be visited, unless the strictness allows any.
    allowed: HandleSet<Op>,
}

impl<'c> Worklist<'c> {
    pub(super) fn new(scope: Option<Region>, strictness: Strictness, outer: Option<Rc<dyn Listener + 'c>>) -> Self {
        Self { state: RefCell::default(), scope, strictness, outer }
    }

    pub(super) fn allow(&self, op: Op) {
        self.state.borrow_mut().allowed.insert(op);
    }

    /// An op that is waiting already keeps its place.
    #[inline]
    pub(super) fn push(&self, op: Op) {
        let state = &mut *self.state.borrow_mut();
        if (self.strictness == Strictness::AnyOp || state.allowed.contains(op)) && state.members.insert(op) {
            state.stack.push(op);
        }
    }

    /// Pushes an op and then the ops around it, since a change inside an op may let a pattern match that op.
    #[inline]
    pub(super) fn push_with_ancestors(&self, cx: &Context, op: Op) {
        if op.parent_region(cx) == self.scope {
            return self.push(op);
        }
        if let Some(depth) = op.ancestors(cx).position(|op| op.parent_region(cx) == self.scope) {
            op.ancestors(cx).take(depth + 1).for_each(|op| self.push(op));
        }
    }

    #[inline]
    pub(super) fn pop(&self, cx: &Context) -> Option<Op> {
        let state = &mut *self.state.borrow_mut();
        let op = std::iter::from_fn(|| state.stack.pop()).find(|op| op.is_live(cx))?;
        state.members.remove(op);
        Some(op)
    }

    pub(super) fn is_empty(&self, cx: &Context) -> bool {
        !self.state.borrow().stack.iter().any(|op| op.is_live(cx))
    }

    pub(super) fn reverse(&self) {
        self.state.borrow_mut().stack.reverse();
    }

    pub(super) fn clear(&self) {
        let state = &mut *self.state.borrow_mut();
        state.stack.drain(..).for_each(|op| state.members.remove(op));
    }

    #[inline]
    fn forward(&self, tell: impl FnOnce(&dyn Listener)) {
        if let Some(outer) = &self.outer {
            tell(&**outer);
        }
    }
}

/// Whether `value` will have at most one user without `leaving`, so that its op may be dead or may merge with that user.
fn keeps_at_most_one_user(cx: &Context, value: Value, leaving: Op) -> bool {
    // An op can use one value any number of times; looking at every use for each of them would be quadratic.
    const MAX_USES: usize = 256;
    let mut others = value.users(cx).take(MAX_USES).filter(|&user| user != leaving);
    others.next().is_none_or(|first| others.all(|user| user == first))
}

impl Listener for Worklist<'_> {
    fn op_inserted(&self, cx: &Context, op: Op) {
        self.forward(|outer| outer.op_inserted(cx, op));
        if self.strictness == Strictness::ExistingAndNewOps {
            self.allow(op);
        }
        self.push_with_ancestors(cx, op);
    }

    fn op_modified(&self, cx: &Context, op: Op) {
        self.forward(|outer| outer.op_modified(cx, op));
        self.push_with_ancestors(cx, op);
    }

    fn op_replaced(&self, cx: &Context, op: Op, replacements: &[Value]) {
        self.forward(|outer| outer.op_replaced(cx, op, replacements));
    }

    fn op_erased(&self, cx: &Context, op: Op) {
        self.forward(|outer| outer.op_erased(cx, op));
        for operand in op.operands(cx) {
            if let Some(definition) = operand.defining_op(cx)
                && keeps_at_most_one_user(cx, operand, op)
            {
                self.push_with_ancestors(cx, definition);
            }
        }
    }

    fn block_inserted(&self, cx: &Context, block: Block) {
        self.forward(|outer| outer.block_inserted(cx, block));
    }

    fn block_erased(&self, cx: &Context, block: Block) {
        self.forward(|outer| outer.block_erased(cx, block));
    }
}
