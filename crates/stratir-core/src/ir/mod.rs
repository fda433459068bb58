//! Ops, values, blocks and regions. Their handles read through a [`Context`](crate::Context); an [`Ir`] writes.

mod block;
mod edit;
mod mapping;
mod op;
mod op_attributes;
pub(crate) mod op_name;
mod range;
mod region;
mod siblings;
pub(crate) mod signature;
mod state;
mod structural_hash;
mod value;
mod walk;

pub use block::Block;
pub(crate) use edit::Blueprint;
pub use edit::{BlockPosition, InsertionPoint, Ir, Listener};
pub use mapping::Mapping;
pub use op::Op;
pub use op_name::OpName;
pub use range::{Operands, Results};
pub use region::Region;
pub use siblings::{Blocks, Ops};
pub use state::OpState;
pub(crate) use state::StateLocation;
pub(crate) use value::use_list;
pub use value::{Use, Value, ValueDefinition};
pub use walk::{Visit, Walk};

/// Gives an IR handle its checked lookups.
macro_rules! record_access {
    ($handle:ident, $record:ident in $table:ident, $what:literal) => {
        impl $handle {
            #[inline(always)]
            #[track_caller]
            pub(crate) fn record(self, cx: &$crate::Context) -> &$crate::storage::records::$record {
                match self.live_record(cx) {
                    Some(record) => record,
                    None => cx.misused(self.0, $what),
                }
            }

            #[inline(always)]
            pub(crate) fn try_record(self, cx: &$crate::Context) -> $crate::Result<&$crate::storage::records::$record> {
                self.live_record(cx).ok_or_else(|| cx.bad_handle(self.0, $what))
            }

            #[inline(always)]
            pub(crate) fn live_record(self, cx: &$crate::Context) -> Option<&$crate::storage::records::$record> {
                cx.arena.$table.get(self.id()).filter(|record| record.tag.get() == self.0.tag())
            }

            #[doc = concat!("Whether the ", $what, " belongs to this context and has not been erased.")]
            #[inline]
            pub fn is_live(self, cx: &$crate::Context) -> bool {
                self.live_record(cx).is_some()
            }

            #[doc = concat!("Fails if the ", $what, " has been erased or belongs to another context,")]
            /// in which case its accessors would panic.
            #[inline]
            pub fn check(self, cx: &$crate::Context) -> $crate::Result<()> {
                self.try_record(cx).map(drop)
            }
        }
    };
}
use record_access;
