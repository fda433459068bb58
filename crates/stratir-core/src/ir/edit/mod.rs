//! Changing the IR.
//!
//! Every public method checks all of its arguments before it changes anything, and then tells the listener.

mod arguments;
mod attributes;
mod blocks;
mod clone;
mod create;
mod erase;
mod links;
mod operands;
mod placement;
mod scope;

use std::ops::Deref;
use std::rc::Rc;

pub use blocks::BlockPosition;
pub(crate) use create::Blueprint;

use crate::context::lock;
use crate::storage::slots::Slots;
use crate::{Block, Context, Op, Value};

/// A place between two ops of a block.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum InsertionPoint {
    /// Just before an op.
    Before(Op),
    /// Just after an op.
    After(Op),
    /// Before the first op of a block.
    Start(Block),
    /// After the last op of a block.
    End(Block),
}

/// Is told about the changes that an [`Ir`] makes.
#[allow(unused_variables)]
pub trait Listener {
    /// An op has been put in a block: a new one, or one that has moved.
    fn op_inserted(&self, cx: &Context, op: Op) {}
    /// An op's operands, successors, attributes, result types or location have changed.
    fn op_modified(&self, cx: &Context, op: Op) {}
    /// The uses of an op's results are about to move to `replacements`.
    fn op_replaced(&self, cx: &Context, op: Op, replacements: &[Value]) {}
    /// An op is about to be erased. It still has its operands. The ops inside it are announced first, last to first.
    fn op_erased(&self, cx: &Context, op: Op) {}
    /// A block has been put in a region.
    fn block_inserted(&self, cx: &Context, block: Block) {}
    /// A block is about to be erased.
    fn block_erased(&self, cx: &Context, block: Block) {}
}

/// One thread's access for changing the IR of a context: MLIR's builder and rewriter in one.
///
/// A method that gives an error, as on a stale or foreign handle, has changed nothing.
///
/// Several threads may each have one, if each keeps to its own isolated op; [`scoped`](Self::scoped) enforces that.
pub struct Ir<'c> {
    cx: &'c Context,
    /// Taken from the context on first use, and given back on drop.
    slots: Option<Box<Slots>>,
    /// Always `Before` or `End`, so that ops made one after another stay in order.
    insertion_point: Option<InsertionPoint>,
    listener: Option<Rc<dyn Listener + 'c>>,
    scope: Option<Op>,
}

impl<'c> Ir<'c> {
    /// Access to the whole context, with no insertion point.
    #[inline]
    pub fn new(cx: &'c Context) -> Self {
        Self { cx, slots: None, insertion_point: None, listener: None, scope: None }
    }

    /// Access to `scope`, to what is inside it and to IR that is detached from it. Any other change is an error, and so
    /// is moving or erasing `scope` itself.
    pub fn scoped(cx: &'c Context, scope: Op) -> Self {
        Self { cx, slots: None, insertion_point: None, listener: None, scope: Some(scope) }
    }

    /// Access for a reader to build detached IR with, unseen by the listener. It borrows this one's free slots.
    pub(crate) fn for_reader(&mut self) -> Self {
        let mut reader = Self::new(self.cx);
        reader.slots = self.slots.take();
        reader
    }

    /// The context. What is read through it stays usable while the IR is changed.
    #[inline(always)]
    pub fn context(&self) -> &'c Context {
        self.cx
    }

    /// Where new ops go. Without one they are left detached.
    #[inline]
    pub fn insertion_point(&self) -> Option<InsertionPoint> {
        self.insertion_point
    }

    /// Sets where new ops go. Ops made one after another then stay in that order.
    ///
    /// If the point is not a valid one, making an op there gives the error.
    #[inline]
    pub fn set_insertion_point(&mut self, point: impl Into<Option<InsertionPoint>>) {
        self.insertion_point = point.into().map(|point| match point {
            InsertionPoint::After(_) | InsertionPoint::Start(_) => match self.resolve(point) {
                Ok((block, next)) => next.map_or(InsertionPoint::End(block), InsertionPoint::Before),
                Err(_) => point,
            },
            _ => point,
        });
    }

    /// Runs `build` with new ops going to `point`, and then goes back to the insertion point that there was.
    pub fn at<R>(&mut self, point: impl Into<Option<InsertionPoint>>, build: impl FnOnce(&mut Self) -> R) -> R {
        let saved = self.insertion_point;
        self.set_insertion_point(point);
        let built = build(self);
        self.insertion_point = saved;
        built
    }

    /// Sets who is told about changes, and gives the listener that there was.
    pub fn set_listener(&mut self, listener: Option<Rc<dyn Listener + 'c>>) -> Option<Rc<dyn Listener + 'c>> {
        std::mem::replace(&mut self.listener, listener)
    }

    /// Tells the listener that an op has changed in a way that it cannot see, such as in the arguments of its blocks.
    #[inline]
    pub fn notify_modified(&self, op: Op) {
        self.notify(|listener, cx| listener.op_modified(cx, op));
    }

    #[inline(always)]
    fn notify(&self, tell: impl FnOnce(&dyn Listener, &Context)) {
        if let Some(listener) = &self.listener {
            tell(&**listener, self.cx);
        }
    }

    #[inline(always)]
    fn slots(&mut self) -> &mut Slots {
        #[cold]
        fn idle_or_new(cx: &Context) -> Box<Slots> {
            lock(&cx.idle_slots).pop().unwrap_or_default()
        }
        match &mut self.slots {
            Some(slots) => slots,
            absent => absent.insert(idle_or_new(self.cx)),
        }
    }
}

/// Lets an `Ir` stand wherever a context is read.
impl Deref for Ir<'_> {
    type Target = Context;

    #[inline(always)]
    fn deref(&self) -> &Context {
        self.cx
    }
}

impl Drop for Ir<'_> {
    #[inline]
    fn drop(&mut self) {
        if let Some(slots) = self.slots.take() {
            lock(&self.cx.idle_slots).push(slots);
        }
    }
}
