//! The printer.

use crate::{Attribute, Context, Location, Op, Type, Value};

macro_rules! to_text {
    ($($ty:ty),*) => {$(
        impl $ty {
            /// Its text.
            pub fn to_text(self, _cx: &Context) -> String {
                format!("{self:?}")
            }
        }
    )*};
}
to_text!(Type, Attribute, Location, Value, Op);

pub(crate) fn op_in_message(cx: &Context, op: Op) -> String {
    op.to_text(cx)
}
