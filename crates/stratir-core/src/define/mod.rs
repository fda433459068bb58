//! Ops, types, attributes and enums as data.
//!
//! [`dialect!`](crate::dialect) turns declarations into the static tables of this module, and into thin typed views.
//! One verifier (`verify`) and one syntax engine (`text::format`) interpret the tables. What can be worked out from a
//! table is worked out once, on first use. `docs/defining-dialects.md` is the reference of the macro. [`runtime`] builds
//! the same tables while the program runs.

mod attr_constraints;
mod builder;
mod dialect;
mod enums;
mod groups;
mod hooks;
mod interface;
mod known_attribute;
mod op;
mod op_trait;
mod parametric;
mod property;
mod relations;
pub mod runtime;
#[doc(hidden)] // For the code that the macros emit.
pub mod support;
mod traits;
mod type_constraints;
mod verify;

pub use attr_constraints::*;
pub use builder::ensure_terminator;
pub(crate) use builder::ensure_terminator_with;
pub use dialect::{DialectDef, DialectPart};
pub use enums::{EnumCase, EnumDef, EnumValue};
pub(crate) use groups::{Layout, segment_sizes};
pub use groups::{OperandLists, ValueDef, ValueEffect};
pub use hooks::{FoldResult, Folded, ForeignPatterns, Matched, Pattern, PatternError, PatternResult, require};
pub use interface::{DefinedOp, Interface, TypedOp, View};
#[doc(hidden)]
pub use known_attribute::KnownAttribute;
pub(crate) use known_attribute::KnownAttributes;
pub use op::{
    AnyRegion, MaxSizedRegion, MinSizedRegion, Namer, OpDef, RegionConstraint, RegionDef, SizedRegion, SuccessorDef,
};
pub use op_trait::OpTrait;
pub(crate) use op_trait::TraitFlags;
pub use parametric::{MemRefElement, ParametricDef, VectorElement};
pub use property::{AttrConstraint, AttrSyntax, PropertyDef};
pub(crate) use property::{AttrDef, PropertyKind};
pub(crate) use relations::Derived;
pub use traits::*;
pub use type_constraints::*;

pub use crate::text::format::{Directive, ParsedArguments, PrintedArguments};

/// Defines a dialect: its ops, types, attributes and enums. See `docs/defining-dialects.md`.
///
/// ```
/// # use stratir_core as stratir;
/// use stratir::define::*;
///
/// stratir::dialect! {
///     /// Sums.
///     dialect calc
///
///     /// Adds two integers.
///     op add => AddOp {
///         operands { lhs: AnySignlessInteger, rhs: AnySignlessInteger }
///         results { sum: AnySignlessInteger }
///         traits { SameOperandsAndResultType }
///         format: "$lhs `,` $rhs attr-dict `:` type($sum)"
///     }
/// }
///
/// assert_eq!(DIALECT.op("calc.add").unwrap().doc(), "Adds two integers.");
/// ```
#[macro_export]
macro_rules! dialect {
    ($($declarations:tt)*) => {
        $crate::define::support::dialect! { $crate $($declarations)* }
    };
}

/// Definitions are statics, and each is equal only to itself.
macro_rules! identified_by_address {
    ($ty:ty, $name:ident) => {
        impl PartialEq for $ty {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                std::ptr::eq(self, other)
            }
        }

        impl Eq for $ty {}

        impl std::hash::Hash for $ty {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                std::ptr::hash(self, state);
            }
        }

        impl std::fmt::Debug for $ty {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.$name)
            }
        }
    };
}
use identified_by_address;

/// Public getters for the fields of a table. The fields themselves are public only for the sake of `dialect!`.
macro_rules! getters {
    ($($(#[$doc:meta])* $name:ident: $ty:ty;)*) => {$(
        $(#[$doc])*
        #[inline]
        pub fn $name(&self) -> $ty {
            self.$name
        }
    )*};
}
use getters;
