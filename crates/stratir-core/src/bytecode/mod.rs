//! MLIR's binary format, usually stored as `.mlirbc`.
//!
//! [`parse_source`] takes bytecode as well as text, so most programs need only [`write()`].
//!
//! ```
//! # use stratir_core as stratir;
//! use stratir::bytecode::{self, WriteOptions};
//! use stratir::text::{ParseOptions, Source, parse_source};
//! use stratir::{Context, Ir};
//!
//! let cx = Context::new();
//! let module = parse_source(&mut Ir::new(&cx), &Source::new("a.mlir", "module @a {}"), &ParseOptions::new())?;
//! let mut bytes = Vec::new();
//! bytecode::write(&cx, module, &WriteOptions::new(), &mut bytes)?;
//! assert!(bytecode::is_bytecode(&bytes));
//! let copy = parse_source(&mut Ir::new(&cx), &Source::new("a.mlirbc", &bytes), &ParseOptions::new())?;
//! assert_eq!(copy.to_text(&cx), module.to_text(&cx));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod extension;
mod format;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use extension::{DialectEncoding, NativeProperty};
pub use read::Decoder;
pub(crate) use read::read_module;
pub use write::{Encoder, WriteOptions, write};

use crate::text::{ParseOptions, Source, parse_source};
use crate::{Error, Ir, Op, Result};

/// The newest version of the format. Every version from 0 on can be read and written.
pub const NEWEST_VERSION: u32 = 6;

/// Whether `bytes` start as bytecode does.
pub fn is_bytecode(bytes: &[u8]) -> bool {
    bytes.starts_with(format::MAGIC)
}

/// Does what [`parse_source`] does, but refuses text.
pub fn read(ir: &mut Ir<'_>, source: &Source<'_>, options: &ParseOptions) -> Result<Op> {
    if !is_bytecode(source.bytes()) {
        return Err(Error::new(format!("'{}' is not MLIR bytecode", source.name())));
    }
    parse_source(ir, source, options)
}
