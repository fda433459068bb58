//! Types and attributes that belong to no context.

use std::cell::RefCell;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicUsize};
use std::sync::{Arc, OnceLock};

use crate::{Attribute, Context, Result, Type};

/// An attribute or a type that can be had in any context. It is kept as text, which each context reads once.
#[derive(Clone, Debug)]
pub struct Portable {
    /// Its place in the cache of each context. It is never 0.
    index: usize,
    text: Arc<str>,
}

thread_local! {
    /// Those that this thread is reading. Reading a type checks its parameters, which may ask for the type itself.
    static PENDING: RefCell<Vec<usize>> = const { RefCell::new(Vec::new()) };
}

impl Portable {
    pub(super) fn unchecked(text: &str) -> Self {
        static NEXT: AtomicUsize = AtomicUsize::new(1);
        Self { index: NEXT.fetch_add(1, Relaxed), text: text.into() }
    }

    /// The equal of `attribute` in any context.
    pub fn new(cx: &Context, attribute: Attribute) -> Self {
        Self::unchecked(&attribute.to_text(cx))
    }

    /// The equal of `ty` in any context.
    pub fn of_type(cx: &Context, ty: Type) -> Self {
        Self::new(cx, Attribute::from_type(cx, ty))
    }

    /// The attribute or type that is spelled so. It may be of a dialect that is not built yet, so only builtin syntax is
    /// checked here.
    pub fn parse(text: &str) -> Result<Self> {
        let cx = Context::new();
        cx.allow_unregistered_dialects(true);
        match Attribute::parse(&cx, text) {
            Ok(_) => Ok(Self::unchecked(text)),
            Err(error) => Err(crate::Error::new(format!("cannot read '{text}': {}", error.message()))),
        }
    }

    /// How it is spelled.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// It in `cx`, where a type is a type attribute. `None` if `cx` cannot read it, as when it lacks the dialect.
    #[inline]
    pub fn attribute(&self, cx: &Context) -> Option<Attribute> {
        let cached = cx.portables.slot(self.index);
        match cached.load(Acquire) {
            0 => self.read(cx).inspect(|attribute| cached.store(attribute.id(), Release)),
            id => Some(cx.attribute_by_id(id)),
        }
    }

    /// It in `cx`, if it is a type that `cx` can read.
    #[inline]
    pub fn ty(&self, cx: &Context) -> Option<Type> {
        self.attribute(cx)?.as_type(cx)
    }

    #[cold]
    fn read(&self, cx: &Context) -> Option<Attribute> {
        struct Pending;
        impl Drop for Pending {
            fn drop(&mut self) {
                PENDING.with_borrow_mut(Vec::pop);
            }
        }

        if PENDING.with_borrow(|pending| pending.contains(&self.index)) {
            return None;
        }
        PENDING.with_borrow_mut(|pending| pending.push(self.index));
        let _pending = Pending;
        crate::limits::with_stack(|| Attribute::parse(cx, &*self.text).ok())
    }
}

/// The ids that [`Portable`]s have in one context, or 0. Each chunk is twice as long as the one before.
pub(crate) struct PortableCache(OnceLock<Box<[Chunk; LEVELS]>>);

const LEVELS: usize = usize::BITS as usize;

type Chunk = OnceLock<Box<[AtomicU32]>>;

impl PortableCache {
    pub(crate) fn new() -> Self {
        Self(OnceLock::new())
    }

    #[inline]
    fn slot(&self, index: usize) -> &AtomicU32 {
        let (chunks, level) = (self.0.get_or_init(|| Box::new([const { OnceLock::new() }; LEVELS])), index.ilog2());
        &chunks[level as usize].get_or_init(|| bytemuck::zeroed_slice_box(1 << level))[index - (1 << level)]
    }
}
