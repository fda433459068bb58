//! Iteration over the ops of a block and the blocks of a region.

use crate::{Block, Context, Op};

macro_rules! siblings {
    ($(#[$doc:meta])* $name:ident of $item:ident, $follow:ident) => {
        $(#[$doc])*
        ///
        /// It reads one step ahead, so the one that it gave last may be moved or erased. It ends early if the next one is.
        #[derive(Clone)]
        pub struct $name<'c> {
            cx: &'c Context,
            front: Option<$item>,
            back: Option<$item>,
        }

        impl<'c> $name<'c> {
            #[inline]
            pub(crate) fn new(cx: &'c Context, front: Option<$item>, back: Option<$item>) -> Self {
                Self { cx, front, back }
            }
        }

        impl Iterator for $name<'_> {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let item = self.front?;
                let record = item.live_record(self.cx)?;
                if self.front == self.back {
                    (self.front, self.back) = (None, None);
                } else {
                    self.front = self.cx.arena.$follow(&record.next);
                }
                Some(item)
            }
        }

        impl DoubleEndedIterator for $name<'_> {
            #[inline]
            fn next_back(&mut self) -> Option<$item> {
                let item = self.back?;
                let record = item.live_record(self.cx)?;
                if self.front == self.back {
                    (self.front, self.back) = (None, None);
                } else {
                    self.back = self.cx.arena.$follow(&record.prev);
                }
                Some(item)
            }
        }
    };
}

siblings! {
    /// Consecutive ops of a block.
    Ops of Op, linked_op
}

siblings! {
    /// The blocks of a region.
    Blocks of Block, linked_block
}

impl Op {
    /// Says that a walk in the order of the text has come to this op, through memory that is likely to be cold.
    #[inline]
    #[doc(hidden)] // For stratir-passes.
    pub fn look_past(self, cx: &Context) {
        cx.arena.look_past(self, self.record(cx));
    }

    /// The ops from this one to `last`, both included. Empty unless `last` is this op or a later one of its block.
    pub fn through(self, cx: &Context, last: Op) -> Ops<'_> {
        let is_range = self == last || self.is_before(cx, last);
        Ops::new(cx, is_range.then_some(self), is_range.then_some(last))
    }
}
