//! The context: the owner of all IR, types and attributes.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::affine::AffineEntry;
use crate::attributes::resource::Resources;
use crate::attributes::storage::AttributeEntry;
use crate::define::DialectDef;
use crate::define::runtime::PortableCache;
use crate::handle::{GENERATION_BITS, Handle, SERIAL_COUNT};
use crate::ir::op_name::OpNames;
use crate::storage::interner::Interner;
use crate::storage::records::Arena;
use crate::storage::slots::Slots;
use crate::storage::source_map::SourceMap;
use crate::types::storage::TypeEntry;
use crate::{Attribute, Diagnostic, Error, Result, Type};

type Handler = Arc<dyn Fn(&Context, &Diagnostic) -> bool + Send + Sync>;

/// Owns ops, blocks, regions, types and attributes, and knows the registered dialects.
///
/// All of those are named by small `Copy` handles. Reading through a handle takes the context, as in
/// `op.operand(cx, 0)`; changing the IR takes an [`Ir`](crate::Ir). Everything is freed when the context is dropped.
#[repr(C)] // What is read most comes first, where the instructions that reach it are shorter.
pub struct Context {
    /// The tag of this context's interned handles, and of the first generation of each slot.
    pub(crate) tag: u32,
    pub(crate) arena: Arena,
    /// Unlike the tag, this never comes back.
    pub(crate) identity: u64,
    pub(crate) types: Interner<TypeEntry>,
    pub(crate) type_bodies: crate::types::recursive::Bodies,
    pub(crate) attributes: Interner<AttributeEntry>,
    pub(crate) affine_exprs: Interner<AffineEntry>,
    pub(crate) op_names: OpNames,
    pub(crate) portables: PortableCache,
    pub(crate) sources: SourceMap,
    pub(crate) resources: Resources,
    pub(crate) distinct_count: AtomicU32,
    /// Whether any type, or any attribute but a location, may have an alias. If not, printing needs no first pass.
    pub(crate) has_aliases: AtomicBool,
    /// The allocators of writers that have finished, with their free lists.
    #[allow(clippy::vec_box, reason = "writers take the boxes out and put them back")]
    pub(crate) idle_slots: Mutex<Vec<Box<Slots>>>,
    dialects: boxcar::Vec<&'static DialectDef>,
    handlers: Mutex<(u64, Vec<(HandlerId, Handler)>)>,
    allow_unregistered: AtomicBool,
    multithreading: AtomicBool,
}

/// Names a handler added with [`Context::add_diagnostic_handler`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct HandlerId(u64);

/// The serial number that was given out last, and those of the contexts that are alive.
static SERIALS: Mutex<(u32, BTreeSet<u32>)> = Mutex::new((0, BTreeSet::new()));

/// Locks a mutex whose contents stay consistent even if a holder panicked.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Serials go round, so one comes back only after a million other contexts.
fn claim_serial() -> u32 {
    let (last, alive) = &mut *lock(&SERIALS);
    assert!(alive.len() < SERIAL_COUNT as usize - 1, "too many contexts are alive at once");
    loop {
        *last = *last % (SERIAL_COUNT - 1) + 1;
        if alive.insert(*last) {
            return *last;
        }
    }
}

impl Context {
    /// A context that knows only the builtin dialect.
    pub fn new() -> Self {
        static CREATED: AtomicU64 = AtomicU64::new(0);
        let cx = Self {
            identity: CREATED.fetch_add(1, Relaxed),
            tag: claim_serial() << GENERATION_BITS | 1,
            arena: Arena::new(),
            types: Interner::new(),
            type_bodies: Default::default(),
            attributes: Interner::new(),
            affine_exprs: Interner::new(),
            op_names: OpNames::new(),
            portables: PortableCache::new(),
            sources: SourceMap::default(),
            resources: Resources::default(),
            distinct_count: AtomicU32::new(0),
            has_aliases: AtomicBool::new(false),
            idle_slots: Mutex::default(),
            dialects: boxcar::Vec::new(),
            handlers: Mutex::default(),
            allow_unregistered: AtomicBool::new(false),
            multithreading: AtomicBool::new(true),
        };
        crate::types::storage::intern_common(&cx);
        crate::attributes::storage::intern_common(&cx);
        crate::affine::intern_common(&cx);
        cx.dialects.push(&crate::builtin::DIALECT);
        cx
    }

    /// A number from 1 to 2^20 - 1 that no other live context has.
    #[inline]
    #[doc(hidden)] // For the C API.
    pub fn serial(&self) -> u32 {
        self.tag >> GENERATION_BITS
    }

    /// The [serial](Self::serial) of the context that a handle belongs to, given what its `to_bits` gives.
    #[inline]
    #[doc(hidden)] // For the C API.
    pub fn serial_of(bits: u64) -> u32 {
        (bits >> (32 + GENERATION_BITS)) as u32
    }

    /// Makes a dialect's ops, types and attributes known. Nothing is done for them until they are used.
    ///
    /// Registering a dialect again does nothing. It is an error if another dialect has its name.
    /// Ops that were made before their dialect was registered stay unregistered.
    pub fn register_dialect(&self, dialect: &'static DialectDef) -> Result<()> {
        match self.dialect(dialect.name()) {
            Some(known) if std::ptr::eq(known, dialect) => {}
            Some(_) => return Err(Error::new(format!("another dialect is named '{}'", dialect.name()))),
            None => drop(self.dialects.push(dialect)),
        }
        Ok(())
    }

    /// Registers each of several dialects, such as `stratir::dialects::all()`.
    pub fn register_dialects(&self, dialects: impl IntoIterator<Item = &'static DialectDef>) -> Result<()> {
        dialects.into_iter().try_for_each(|dialect| self.register_dialect(dialect))
    }

    /// The registered dialect of this name.
    pub fn dialect(&self, name: &str) -> Option<&'static DialectDef> {
        self.dialects().find(|dialect| dialect.name() == name)
    }

    /// The registered dialects, in the order of their registration.
    pub fn dialects(&self) -> impl Iterator<Item = &'static DialectDef> + '_ {
        self.dialects.iter().map(|(_, dialect)| *dialect)
    }

    /// Whether ops, types and attributes of unknown dialects are accepted. They are not by default.
    pub fn allows_unregistered_dialects(&self) -> bool {
        self.allow_unregistered.load(Relaxed)
    }

    /// Accepts or refuses ops, types and attributes of unknown dialects.
    pub fn allow_unregistered_dialects(&self, allow: bool) {
        self.allow_unregistered.store(allow, Relaxed);
    }

    /// Whether large jobs may use more than one thread. They may by default; results are the same either way.
    pub fn is_multithreading_enabled(&self) -> bool {
        self.multithreading.load(Relaxed)
    }

    /// Lets large jobs use more than one thread, or not.
    pub fn enable_multithreading(&self, enable: bool) {
        self.multithreading.store(enable, Relaxed);
    }

    /// How many threads a large job may use. All contexts share one pool.
    #[doc(hidden)] // For the C API.
    pub fn thread_count(&self) -> usize {
        if self.is_multithreading_enabled() { rayon::current_num_threads() } else { 1 }
    }

    /// Adds a handler for [`emit`](Self::emit). The newest handler is asked first, and gives true if it dealt with the
    /// diagnostic.
    pub fn add_diagnostic_handler(
        &self,
        handler: impl Fn(&Context, &Diagnostic) -> bool + Send + Sync + 'static,
    ) -> HandlerId {
        let (count, handlers) = &mut *lock(&self.handlers);
        *count += 1;
        handlers.push((HandlerId(*count), Arc::new(handler)));
        HandlerId(*count)
    }

    /// Removes a handler, and tells whether it was there.
    pub fn remove_diagnostic_handler(&self, id: HandlerId) -> bool {
        let handlers = &mut lock(&self.handlers).1;
        handlers.iter().position(|(other, _)| *other == id).map(|at| handlers.remove(at)).is_some()
    }

    /// Reports a diagnostic that does not stop the work at hand, such as a warning or a remark.
    /// If no handler deals with it, it goes to standard error.
    pub fn emit(&self, diagnostic: &Diagnostic) {
        // Handlers run without the lock, so that they may emit, add and remove in turn.
        let handlers = lock(&self.handlers).1.clone();
        if !handlers.iter().rev().any(|(_, handler)| handler(self, diagnostic)) {
            use std::io::Write;
            // There is nowhere left to report a failure of standard error.
            let _ = writeln!(std::io::stderr(), "{diagnostic}");
        }
    }

    #[inline(always)]
    pub(crate) fn interned_handle(&self, id: u32) -> Handle {
        Handle::new(id, self.tag)
    }

    #[inline(always)]
    pub(crate) fn type_by_id(&self, id: u32) -> Type {
        Type(self.interned_handle(id))
    }

    #[inline(always)]
    pub(crate) fn attribute_by_id(&self, id: u32) -> Attribute {
        Attribute(self.interned_handle(id))
    }

    /// Checks that an interned handle is one of this context's.
    #[inline(always)]
    pub(crate) fn check_interned(&self, handle: Handle, what: &str) -> Result<()> {
        if handle.tag() == self.tag { Ok(()) } else { Err(self.bad_handle(handle, what)) }
    }

    #[cold]
    #[inline(never)]
    pub(crate) fn bad_handle(&self, handle: Handle, what: &str) -> Error {
        let is_ours = handle.tag() >> GENERATION_BITS == self.tag >> GENERATION_BITS;
        let fault = if is_ours { "has been erased" } else { "belongs to another context" };
        Error::new(format!("{what} #{} {fault}", handle.index()))
    }

    /// What a plain accessor does with a stale or foreign handle.
    #[cold]
    #[inline(never)]
    #[track_caller]
    pub(crate) fn misused(&self, handle: Handle, what: &str) -> ! {
        panic!("{}", self.bad_handle(handle, what).message())
    }
}

impl Default for Context {
    fn default() -> Self {
        Self::new()
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        lock(&SERIALS).1.remove(&(self.tag >> GENERATION_BITS));
    }
}

impl std::fmt::Debug for Context {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Context#{}", self.tag >> GENERATION_BITS)
    }
}
