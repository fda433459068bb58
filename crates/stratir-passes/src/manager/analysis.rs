//! Analyses, and the cache that keeps them from one pass to the next.

use std::any::{Any, TypeId};
use std::sync::Arc;

use stratir_core::{Context, HashMap, Op};

/// Facts about an op that passes share until one of them changes it.
pub trait Analysis: Send + Sync + 'static {
    /// Works out the facts.
    fn compute(cx: &Context, op: Op) -> Self;
}

/// The analyses of one op, and those of ops inside it. A worker takes out the cache of its op, so none needs a lock.
#[derive(Default)]
pub(super) struct Cache {
    own: Vec<Arc<dyn Any + Send + Sync>>,
    /// `None` until it is needed, because most caches stay empty.
    nested: Option<HashMap<Op, Cache>>,
}

impl Cache {
    pub(super) fn get<A: Analysis>(&self) -> Option<Arc<A>> {
        self.own.iter().find(|analysis| analysis.is::<A>())?.clone().downcast().ok()
    }

    pub(super) fn insert<A: Analysis>(&mut self, analysis: Arc<A>) {
        self.own.push(analysis);
    }

    pub(super) fn nested(&mut self, op: Op) -> &mut Cache {
        self.nested.get_or_insert_default().entry(op).or_default()
    }

    pub(super) fn take_nested(&mut self, op: Op) -> Cache {
        self.nested.as_mut().and_then(|nested| nested.remove(&op)).unwrap_or_default()
    }

    pub(super) fn put_nested(&mut self, op: Op, cache: Cache) {
        if !cache.is_empty() {
            *self.nested(op) = cache;
        }
    }

    /// Forgets the analyses whose types are not among `preserved`, at every level.
    pub(super) fn invalidate(&mut self, preserved: &[TypeId]) {
        self.own.retain(|analysis| preserved.contains(&(**analysis).type_id()));
        self.nested = self.nested.take().filter(|_| !preserved.is_empty());
        if let Some(nested) = &mut self.nested {
            nested.retain(|_, cache| {
                cache.invalidate(preserved);
                !cache.is_empty()
            });
        }
    }

    fn is_empty(&self) -> bool {
        self.own.is_empty() && self.nested.as_ref().is_none_or(HashMap::is_empty)
    }
}

/// The caches of the ops around the one that a pass runs on, innermost first.
pub(super) struct OuterCaches<'a> {
    pub(super) cache: &'a Cache,
    pub(super) next: Option<&'a OuterCaches<'a>>,
}

impl OuterCaches<'_> {
    pub(super) fn get<A: Analysis>(&self) -> Option<Arc<A>> {
        std::iter::successors(Some(self), |outer| outer.next).find_map(|outer| outer.cache.get())
    }
}
