//! The irdl dialect, whose ops define other dialects, and [`load`], which makes those dialects usable.
//!
//! ```
//! use stratir_core::text::Source;
//! use stratir_core::{Context, Type};
//! use stratir_dialects::irdl;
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
