//! The dialect's attributes and enums.

pub(super) mod debug_info;
#[doc(hidden)] // For stratir-backend.
pub mod dwarf;
pub(super) mod enums;
pub(super) mod general;
pub(super) mod metadata;

/// Constraints for parameters that are any attribute which passes a test. The parser refuses the others.
macro_rules! kinds {
    ($($(#[$doc:meta])* $name:ident = $summary:literal, $test:expr;)*) => {$(
        $(#[$doc])*
        pub enum $name {}

        impl AttrConstraint for $name {
            type Value<'c> = Attribute;
            const SUMMARY: &'static str = $summary;

            fn get(cx: &Context, attribute: Attribute) -> Option<Attribute> {
                let test: fn(&Context, Attribute) -> bool = $test;
                test(cx, attribute).then_some(attribute)
            }

            fn make(_: &Context, attribute: Attribute) -> Attribute {
                attribute
            }
        }
    )*};
}
use kinds;

use stratir_core::define::AttrConstraint;
use stratir_core::{Attribute, AttributeKind, Context};

kinds! {
    /// A `distinct[...]` attribute.
    Distinct = "distinct attribute", |cx, a| matches!(a.kind(cx), AttributeKind::Distinct { .. });
}
