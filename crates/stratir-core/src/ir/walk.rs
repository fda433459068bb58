//! Walks over nested ops, blocks or regions.

use crate::limits::with_stack;
use crate::{Block, Context, Op, Ops, Region};

/// What a walk does after a callback. A callback that returns `()` always advances.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Visit {
    /// Go on.
    Advance,
    /// Go on, but not into what was just visited. In post-order that has been done already.
    Skip,
    /// End the walk.
    Interrupt,
}

impl From<()> for Visit {
    #[inline]
    fn from((): ()) -> Self {
        Self::Advance
    }
}

impl Visit {
    /// Whether this is [`Interrupt`](Self::Interrupt). A whole walk gives that if one of its callbacks did.
    #[inline]
    pub fn is_interrupted(self) -> bool {
        self == Self::Interrupt
    }
}

#[derive(Clone)]
enum Root<'c> {
    Op(Op),
    Ops(Ops<'c>),
    Block(Block),
    Region(Region),
}

/// A walk that has not run yet. It is in post-order and forward unless it is told otherwise, and includes its root.
///
/// A callback may erase the op or block that it is given in post-order, or in pre-order if it then skips.
///
/// ```
/// # use stratir_core::{Context, Op, Visit};
/// fn count_outermost_with_regions(cx: &Context, root: Op) -> usize {
///     let mut count = 0;
///     root.walk(cx).pre_order().ops(|op| {
///         if op == root || op.region_count(cx) == 0 {
///             return Visit::Advance;
///         }
///         count += 1;
///         Visit::Skip
///     });
///     count
/// }
/// ```
#[derive(Clone)]
#[must_use = "a walk does nothing until `ops`, `blocks` or `regions` is called"]
pub struct Walk<'c> {
    cx: &'c Context,
    root: Root<'c>,
    pre_order: bool,
    reverse: bool,
}

macro_rules! walk_roots {
    ($($root:ident),*) => {$(
        impl $root {
            /// A walk from here.
            pub fn walk(self, cx: &Context) -> Walk<'_> {
                Walk { cx, root: Root::$root(self), pre_order: false, reverse: false }
            }
        }
    )*};
}
walk_roots!(Op, Block, Region);

impl<'c> Ops<'c> {
    /// A walk over these ops and what they hold. It does not visit their block.
    pub fn walk(self, cx: &'c Context) -> Walk<'c> {
        Walk { cx, root: Root::Ops(self), pre_order: false, reverse: false }
    }
}

impl Walk<'_> {
    /// Visits each thing before what it holds.
    pub fn pre_order(self) -> Self {
        Self { pre_order: true, ..self }
    }

    /// Visits regions, blocks and ops from last to first.
    pub fn reverse(self) -> Self {
        Self { reverse: true, ..self }
    }

    /// Runs the walk over ops.
    pub fn ops<V: Into<Visit>>(self, mut visit: impl FnMut(Op) -> V) -> Visit {
        self.run(Callback::Ops(&mut |op| visit(op).into()))
    }

    /// Runs the walk over blocks.
    pub fn blocks<V: Into<Visit>>(self, mut visit: impl FnMut(Block) -> V) -> Visit {
        self.run(Callback::Blocks(&mut |block| visit(block).into()))
    }

    /// Runs the walk over regions.
    pub fn regions<V: Into<Visit>>(self, mut visit: impl FnMut(Region) -> V) -> Visit {
        self.run(Callback::Regions(&mut |region| visit(region).into()))
    }

    /// The ops that the walk would visit, in its order.
    pub fn collect_ops(self) -> Vec<Op> {
        let mut ops = Vec::new();
        self.ops(|op| ops.push(op));
        ops
    }

    /// Whether `test` holds for any op, stopping at the first.
    pub fn any_op(self, mut test: impl FnMut(Op) -> bool) -> bool {
        self.ops(|op| if test(op) { Visit::Interrupt } else { Visit::Advance }).is_interrupted()
    }

    fn run(self, callback: Callback<'_>) -> Visit {
        let mut walker = Walker { cx: self.cx, pre_order: self.pre_order, reverse: self.reverse, callback };
        let finished = match self.root {
            Root::Op(op) => walker.op(op),
            Root::Ops(ops) => walker.each(ops, Walker::op),
            Root::Block(block) => walker.block(block),
            Root::Region(region) => walker.region(region),
        };
        if finished { Visit::Advance } else { Visit::Interrupt }
    }
}

enum Callback<'f> {
    Ops(&'f mut dyn FnMut(Op) -> Visit),
    Blocks(&'f mut dyn FnMut(Block) -> Visit),
    Regions(&'f mut dyn FnMut(Region) -> Visit),
}

/// Its methods give false once the walk is interrupted.
struct Walker<'c, 'f> {
    cx: &'c Context,
    pre_order: bool,
    reverse: bool,
    callback: Callback<'f>,
}

impl Walker<'_, '_> {
    #[inline]
    fn each<T>(&mut self, mut items: impl DoubleEndedIterator<Item = T>, walk: impl Fn(&mut Self, T) -> bool) -> bool {
        if self.reverse { items.rev().all(|item| walk(self, item)) } else { items.all(|item| walk(self, item)) }
    }

    /// What a callback has erased is neither entered nor visited, whatever the callback answered.
    #[inline]
    fn node(
        &mut self,
        is_live: impl Fn() -> bool,
        visit: impl Fn(&mut Callback<'_>) -> Visit,
        enter: impl FnOnce(&mut Self) -> bool,
    ) -> bool {
        if !self.pre_order {
            return enter(self) && !(is_live() && visit(&mut self.callback).is_interrupted());
        }
        match visit(&mut self.callback) {
            Visit::Advance => !is_live() || enter(self),
            answer => !answer.is_interrupted(),
        }
    }

    #[inline]
    fn op(&mut self, op: Op) -> bool {
        let cx = self.cx;
        let nested = |walker: &mut Self| {
            with_stack(|| walker.each(op.regions(cx), |walker, region| !op.is_live(cx) || walker.region(region)))
        };
        self.node(
            || op.is_live(cx),
            |callback| if let Callback::Ops(visit) = callback { visit(op) } else { Visit::Advance },
            |walker| op.region_count(cx) == 0 || nested(walker),
        )
    }

    fn block(&mut self, block: Block) -> bool {
        let cx = self.cx;
        self.node(
            || block.is_live(cx),
            |callback| if let Callback::Blocks(visit) = callback { visit(block) } else { Visit::Advance },
            |walker| walker.each(block.ops(cx), Self::op),
        )
    }

    fn region(&mut self, region: Region) -> bool {
        let cx = self.cx;
        self.node(
            || region.is_live(cx),
            |callback| if let Callback::Regions(visit) = callback { visit(region) } else { Visit::Advance },
            |walker| walker.each(region.blocks(cx), Self::block),
        )
    }
}
