//! Ops that define other dialects, and [`load`], which makes those dialects usable.
//!
//! ```
//! # mod stratir { pub use {stratir_core::*, stratir_dialects as dialects}; }
//! use stratir::dialects::irdl;
//! use stratir::text::Source;
//! use stratir::{Context, Type};
//!
//! let cx = Context::new();
//! irdl::load_source(&cx, &Source::new("time.mlir", "irdl.dialect @time { irdl.type @instant }"))?;
//! assert_eq!(Type::parse(&cx, "!time.instant")?.to_text(&cx), "!time.instant");
//! # Ok::<(), stratir_core::Error>(())
//! ```

mod load;
mod ops;
mod syntax;
mod verify;

pub use load::{load, load_source};
pub use ops::*;
