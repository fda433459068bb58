//! The writer.
//!
//! [`scan`] turns runs of ops into tokens, whose types and attributes have numbers that hold only within the run.
//! [`tables`] then gives those their indices in the file, run by run, and [`emit`] turns the tokens into bytes. The
//! first and the last step use several threads. Where the runs are cut depends on the IR alone, and so do the bytes.

mod builtin;
mod emit;
mod encoder;
mod output;
mod properties;
mod resources;
mod scan;
mod tables;

use std::io;

pub use encoder::Encoder;

pub(super) use self::output::{Output, PutNumber};
use self::scan::Numbers;
use self::tables::Tables;
use super::NEWEST_VERSION;
use super::format::{MAGIC, section};
use crate::{Context, Error, Op, Result, parallel};

/// How many runs of ops are held as tokens at a time.
const RUNS_AT_A_TIME: usize = 16;

/// How to write bytecode. By default it has the newest version, and all the data of its resources.
#[derive(Clone, Debug)]
pub struct WriteOptions {
    version: u32,
    producer: String,
    elide_resource_data: bool,
}

impl Default for WriteOptions {
    fn default() -> Self {
        let producer = concat!("stratir", env!("CARGO_PKG_VERSION")).into();
        Self { version: NEWEST_VERSION, producer, elide_resource_data: false }
    }
}

impl WriteOptions {
    /// The default options.
    pub fn new() -> Self {
        Self::default()
    }

    /// The version of the format, up to [`NEWEST_VERSION`].
    #[must_use]
    pub fn version(self, version: u32) -> Self {
        Self { version, ..self }
    }

    /// What the file names as the program that wrote it.
    #[must_use]
    pub fn producer(self, producer: impl Into<String>) -> Self {
        Self { producer: producer.into(), ..self }
    }

    /// Whether resources are written without their data.
    #[must_use]
    pub fn elide_resource_data(self, elide_resource_data: bool) -> Self {
        Self { elide_resource_data, ..self }
    }
}

/// Writes an op, with all that is inside it, as a bytecode file. The writer gets few and large pieces.
///
/// Besides a failure of `writer`, it is an error if the op is stale, if it uses a value or a block from outside, or if
/// the version cannot hold it. Nothing has been written then, and the error has the kind
/// [`InvalidInput`](io::ErrorKind::InvalidInput) and holds an [`Error`].
pub fn write(cx: &Context, op: Op, options: &WriteOptions, writer: &mut dyn io::Write) -> io::Result<()> {
    encode(cx, op, options).map_err(|error| io::Error::new(io::ErrorKind::InvalidInput, error))?.write_to(writer)
}

fn encode<'c>(cx: &'c Context, op: Op, options: &WriteOptions) -> Result<Output<'c>> {
    op.check(cx)?;
    let version = options.version;
    if version > NEWEST_VERSION {
        return Err(
            op.error(cx, format!("unsupported version requested {version}, must be in range [0, {NEWEST_VERSION}]"))
        );
    }
    if options.producer.contains('\0') {
        return Err(Error::new("the name of the producer cannot have a null character"));
    }
    let mut tables = Tables::new(cx, version);
    let ir = encode_ops(cx, op, &mut tables)?;
    let (resource_sizes, resource_data) = resources::encode(&mut tables, options.elide_resource_data);

    let mut file = Output::from(MAGIC.to_vec());
    file.tail.put(version.into());
    file.tail.extend(options.producer.bytes().chain([0]));
    file.section(section::IR, ir);
    file.section(section::RESOURCE_SIZES, resource_sizes);
    file.section(section::RESOURCES, resource_data);
    // Resources are optional, so a file that ended with them could lose them unnoticed.
    tables.write_sections(&mut file);
    Ok(file)
}

fn encode_ops<'c>(cx: &Context, root: Op, tables: &mut Tables<'c>) -> Result<Output<'c>> {
    let (numbers, version) = (Numbers::new(cx), tables.version);
    let (outer, runs) = scan::root(cx, &numbers, version, root)?;
    let mut encoded_runs = Vec::with_capacity(runs.len());
    let scan = |runs: &[Vec<Op>]| parallel::map(cx, runs, |run| scan::run(cx, &numbers, version, run));
    let mut batches = runs.chunks(RUNS_AT_A_TIME);
    let mut scanned = scan(batches.next().unwrap_or_default());
    // One batch is scanned while the one before it is linked and emitted. Linking calls the hooks of dialects, so it stays
    // on this thread.
    while !scanned.is_empty() {
        let batch = batches.next().unwrap_or_default();
        let finish = || -> Result<()> {
            let mut linked = scanned.into_iter().map(|run| tables.link(run?)).collect::<Result<Vec<_>>>()?;
            let emitted = emit::all(cx, tables.attribute_count(), &mut linked, &[]);
            encoded_runs.extend(emitted.into_iter().map(|run| run.enter(tables).bytes));
            Ok(())
        };
        let (next, finished) = parallel::beside(cx, !batch.is_empty(), || scan(batch), finish);
        scanned = finished.map(|()| next)?;
    }
    let outer = tables.link(outer)?;
    let outer = emit::all(cx, tables.attribute_count(), &mut [outer], &encoded_runs).swap_remove(0);
    Ok(outer.enter(tables).around(encoded_runs))
}
