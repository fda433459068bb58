//! The reader.
//!
//! [`file`] finds the sections and indexes their tables. [`ops`] then builds the IR, isolated regions on several
//! threads, and asks a [`Decoder`] for each type and attribute, which is decoded when it is first needed.

mod builtin;
mod cursor;
mod decoder;
mod file;
mod ops;
mod properties;
mod resources;

pub use decoder::Decoder;

pub(super) use self::cursor::Cursor;
use self::file::{File, Header};
use crate::{Block, Error, Ir, Location, Op, OpName, OpState, Result};

/// Reads the ops of a file into a new module, and gives that with its block. Errors are at `location` too.
pub(crate) fn read_module(mut ir: Ir<'_>, bytes: &[u8], location: Location) -> Result<(Op, Block)> {
    let cx = ir.context();
    let mut cursor = Cursor::new(bytes);
    let header = Header::read(&mut cursor).map_err(|error| error.or_at(cx, location))?;
    let explain = |error: Error| {
        let note = format!("in bytecode version {} produced by: {}", header.version, header.producer());
        error.or_at(cx, location).with_note(cx, location, note)
    };
    let file = File::read(cx, header, cursor).map_err(explain)?;

    let (region, body) = (ir.create_region()?, ir.create_empty_block()?);
    ir.place_block(body, region, None);
    let module = ir.create_unchecked(OpState::new(OpName::new(cx, "builtin.module"), location).add_region(region))?;
    let Err(failure) = ops::read_top_level(ir.for_reader(), &file, body) else { return Ok((module, body)) };
    ir.discard_blocks(&[body]);
    failure.placeholders.into_iter().for_each(|placeholder| ir.discard_placeholder(placeholder));
    ir.erase_op(module).and(Err(explain(failure.error)))
}
