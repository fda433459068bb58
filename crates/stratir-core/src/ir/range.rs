//! Views of consecutive operands or results of an op.

use std::ops::Range;

use crate::{Context, Type, Value};

macro_rules! value_range {
    ($(#[$doc:meta])* $name:ident, $what:literal, |$cx:ident, $slot:ident| $value_id:expr) => {
        $(#[$doc])*
        ///
        /// It is an iterator that can also be indexed and sliced. Do not keep it across a change to the op.
        #[derive(Clone)]
        pub struct $name<'c> {
            cx: &'c Context,
            slots: Range<u32>,
        }

        impl<'c> $name<'c> {
            #[inline(always)]
            pub(crate) fn new(cx: &'c Context, start: u32, len: u32) -> Self {
                Self { cx, slots: start..start + len }
            }

            #[inline(always)]
            fn id_at($cx: &Context, $slot: u32) -> u32 {
                $value_id
            }

            #[inline(always)]
            fn value_at(&self, slot: u32) -> Value {
                self.cx.arena.value(Self::id_at(self.cx, slot))
            }

            /// Whether there are none.
            #[inline]
            pub fn is_empty(&self) -> bool {
                self.slots.is_empty()
            }

            /// The value at `index`, if there are that many.
            #[inline]
            pub fn get(&self, index: usize) -> Option<Value> {
                (index < self.slots.len()).then(|| self.value_at(self.slots.start + index as u32))
            }

            /// The value at `index`. Panics if there are not that many.
            #[inline]
            #[track_caller]
            pub fn at(&self, index: usize) -> Value {
                match self.get(index) {
                    Some(value) => value,
                    None => panic!(concat!("there is no ", $what, " #{}"), index),
                }
            }

            /// The part in `range`, cut short where that goes past the end.
            #[inline]
            pub fn slice(&self, range: Range<usize>) -> Self {
                let end = range.end.min(self.slots.len());
                let start = range.start.min(end);
                Self::new(self.cx, self.slots.start + start as u32, (end - start) as u32)
            }

            /// The types of the values.
            #[inline]
            pub fn types(&self) -> impl DoubleEndedIterator<Item = Type> + ExactSizeIterator + Clone + use<'c> {
                let cx = self.cx;
                self.slots.clone().map(move |slot| cx.type_by_id(cx.arena.values.at(Self::id_at(cx, slot)).ty.get()))
            }

            /// The values.
            pub fn to_vec(&self) -> Vec<Value> {
                self.clone().collect()
            }
        }

        impl Iterator for $name<'_> {
            type Item = Value;

            #[inline(always)]
            fn next(&mut self) -> Option<Value> {
                self.slots.next().map(|slot| self.value_at(slot))
            }

            #[inline]
            fn nth(&mut self, n: usize) -> Option<Value> {
                self.slots.nth(n).map(|slot| self.value_at(slot))
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                self.slots.size_hint()
            }
        }

        impl DoubleEndedIterator for $name<'_> {
            #[inline]
            fn next_back(&mut self) -> Option<Value> {
                self.slots.next_back().map(|slot| self.value_at(slot))
            }
        }

        impl ExactSizeIterator for $name<'_> {}
    };
}

value_range! {
    /// Consecutive operands of an op.
    Operands, "operand", |cx, slot| cx.arena.uses.at(slot).target.get()
}

value_range! {
    /// Consecutive results of an op.
    Results, "result", |_cx, slot| slot
}

impl Operands<'_> {
    /// The operand numbers that these have in their op; `0..0` if there are none.
    pub fn indices(&self) -> Range<usize> {
        if self.is_empty() {
            return 0..0;
        }
        let arena = &self.cx.arena;
        let first = arena.ops.at(arena.uses.at(self.slots.start).owner.get()).first_operand.get();
        let start = self.slots.start.wrapping_sub(first) as usize;
        start..start + self.len()
    }
}
