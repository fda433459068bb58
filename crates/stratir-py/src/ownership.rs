//! Who keeps IR alive.
//!
//! Each op with no parent is the root of a [`Tree`], and is erased when the last reference to that goes. Every Python
//! handle holds the tree that it was found in, so a value keeps its module alive, and a tree holds its context. When a
//! root is put inside another op, its tree holds that op's tree from then on. Trees never form a cycle, because one is
//! only ever pointed at a tree that has a root.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, OnceLock, Weak};

use foldhash::HashMap;
use pyo3::exceptions::PyRuntimeError;
use stratir::Ir;

use crate::access::Access;
use crate::prelude::*;
use crate::types::TypeObjects;

pub(crate) struct Tree {
    pub(crate) context: Py<Context>,
    root: Option<raw::Op>,
    /// The tree that the root was put into, after which this one owns nothing.
    joined: OnceLock<Arc<Tree>>,
    /// The context cannot keep these, since they refer to it and it would never be freed.
    pub(crate) types: TypeObjects,
}

impl Tree {
    /// Takes charge of an op that has no parent.
    pub(crate) fn new(context: &Bound<'_, Context>, root: raw::Op) -> Arc<Self> {
        let tree = Self::with_root(context, Some(root));
        locked(&context.get().roots.state).owned.insert(root, Arc::downgrade(&tree));
        tree
    }

    /// For handles to IR that is still being read, and so has no owner yet. It keeps only the context alive.
    pub(crate) fn unowned(context: &Bound<'_, Context>) -> Arc<Self> {
        Self::with_root(context, None)
    }

    fn with_root(context: &Bound<'_, Context>, root: Option<raw::Op>) -> Arc<Self> {
        let context = context.clone().unbind();
        Arc::new(Self { context, root, joined: OnceLock::new(), types: TypeObjects::default() })
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        let Some(mut next) = self.joined.take() else {
            let (context, Some(root)) = (self.context.get(), self.root) else { return };
            context.roots.abandon(root);
            // Whoever holds the lock may be reading the op, and frees it on leaving. Otherwise that is done here.
            Python::try_attach(|py| context.lock.is_free().then(|| context.access(py).map(drop)));
            return;
        };
        // IR that is built from the inside out gives a chain as long as it is deep, so this must not recurse.
        while let Some(tree) = Arc::get_mut(&mut next) {
            let Some(further) = tree.joined.get().cloned() else { break };
            next = further;
        }
    }
}

/// The ops of a context that have no parent.
#[derive(Default)]
pub(crate) struct Roots {
    has_abandoned: AtomicBool,
    state: Mutex<RootState>,
}

#[derive(Default)]
struct RootState {
    owned: HashMap<raw::Op, Weak<Tree>>,
    /// Those that Python has let go of.
    abandoned: Vec<raw::Op>,
    /// Abandoned ones that other IR still used when they were last tried.
    in_use: Vec<raw::Op>,
    /// How many roots have been freed since `in_use` was last empty.
    freed: u64,
}

impl Roots {
    #[inline]
    pub(crate) fn has_abandoned(&self) -> bool {
        self.has_abandoned.load(Relaxed)
    }

    fn abandon(&self, root: raw::Op) {
        let mut state = locked(&self.state);
        state.owned.remove(&root);
        state.abandoned.push(root);
        self.has_abandoned.store(true, Relaxed);
    }

    #[cold]
    pub(crate) fn free_abandoned(&self, cx: &raw::Context) {
        let state = &mut *locked(&self.state);
        self.has_abandoned.store(false, Relaxed);
        let (mut ir, owned) = (Ir::new(cx), &state.owned);
        let mut stays = |op: &raw::Op| {
            op.is_live(cx) && op.parent_block(cx).is_none() && !owned.contains_key(op) && ir.erase_op(*op).is_err()
        };
        for op in state.abandoned.drain(..) {
            if stays(&op) {
                state.in_use.push(op);
                continue;
            }
            // Each retry costs the size of what is waiting, so they get rarer while they fail.
            state.freed += 1;
            if state.freed.is_power_of_two() {
                // Users are mostly abandoned after what they use, so going backwards frees a chain at once.
                state.in_use.reverse();
                state.in_use.retain(&mut stays);
                state.in_use.reverse();
            }
            if state.in_use.is_empty() {
                state.freed = 0;
            }
        }
    }

    /// The tree that `op` is in now, which differs from that of a handle if the op has been moved since.
    pub(crate) fn tree_of(&self, cx: &raw::Context, op: raw::Op) -> Option<Arc<Tree>> {
        let root = op.ancestors(cx).last().unwrap_or(op);
        locked(&self.state).owned.get(&root)?.upgrade()
    }

    /// Records that `op`, which may have been a root, is now inside another. Gives the tree that it is in.
    pub(crate) fn attached(&self, context: &Bound<'_, Context>, op: raw::Op) -> Arc<Tree> {
        let cx = &context.get().raw;
        let root = op.ancestors(cx).last().unwrap_or(op);
        let tree = self.tree_of(cx, root).unwrap_or_else(|| Tree::new(context, root));
        let former = locked(&self.state).owned.remove(&op).and_then(|tree| tree.upgrade());
        if let Some(former) = former {
            former.joined.get_or_init(|| tree.clone());
        }
        tree
    }
}

/// An op, a value, a block or a region.
pub(crate) trait Entity: Copy + Send + Sync {
    const NOUN: &str;

    fn is_live(self, cx: &raw::Context) -> bool;
}

macro_rules! entities {
    ($($ty:ident $noun:literal),*) => {$(
        impl Entity for raw::$ty {
            const NOUN: &str = $noun;

            #[inline]
            fn is_live(self, cx: &raw::Context) -> bool {
                raw::$ty::is_live(self, cx)
            }
        }
    )*};
}

entities!(Op "operation", Value "value", Block "block", Region "region");

/// A handle that keeps its IR from being freed. The IR may still be erased, so each use checks it.
#[derive(Clone)]
pub(crate) struct Held<T> {
    pub(crate) raw: T,
    pub(crate) tree: Arc<Tree>,
}

impl<T: Entity> Held<T> {
    /// Locks the context, and checks the handle.
    #[inline]
    pub(crate) fn access<'a>(&'a self, py: Python<'a>) -> PyResult<Access<'a>> {
        let cx = self.tree.context.get().access(py)?;
        if self.raw.is_live(&cx) { Ok(cx) } else { Err(stale(T::NOUN)) }
    }

    /// Like [`access`](Self::access), for a caller that goes on to a [job](Access::job).
    pub(crate) fn access_for_job<'a>(&'a self, py: Python<'a>) -> PyResult<Access<'a>> {
        self.tree.context.get().lock.give_way(py);
        self.access(py)
    }

    /// Checks the handle, and does [brief](Context::briefly) work with it.
    #[inline(always)]
    pub(crate) fn briefly<R>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(T, &Access<'_>) -> PyResult<R> + Send,
    ) -> PyResult<R> {
        let raw = self.raw;
        self.tree.context.get().briefly(py, |cx| if raw.is_live(cx) { work(raw, cx) } else { Err(stale(T::NOUN)) })
    }

    /// Reads something about the handle, without running Python code.
    #[inline(always)]
    pub(crate) fn read<R>(&self, py: Python<'_>, read: impl FnOnce(T, &raw::Context) -> R + Send) -> PyResult<R> {
        self.briefly(py, |raw, cx| Ok(read(raw, cx)))
    }

    /// Raises if the handle is stale.
    #[inline(always)]
    pub(crate) fn check(&self, py: Python<'_>) -> PyResult<()> {
        self.read(py, |_, _| ())
    }

    /// Checks a handle that is to be used along with others of `cx`.
    #[inline(always)]
    pub(crate) fn within(&self, cx: &Access<'_>) -> PyResult<T> {
        if self.raw.is_live(cx) { Ok(self.raw) } else { Err(self.refusal(cx.context())) }
    }

    #[cold]
    fn refusal(&self, context: &Context) -> PyErr {
        if std::ptr::eq(self.tree.context.get(), context) { stale(T::NOUN) } else { crate::error::foreign(T::NOUN) }
    }

    /// Another handle of the same tree.
    #[inline]
    pub(crate) fn with<U>(&self, raw: U) -> Held<U> {
        Held { raw, tree: self.tree.clone() }
    }

    #[inline]
    pub(crate) fn context<'a, 'py>(&'a self, py: Python<'py>) -> &'a Bound<'py, Context> {
        self.tree.context.bind(py)
    }
}

#[cold]
pub(crate) fn stale(noun: &str) -> PyErr {
    PyRuntimeError::new_err(format!("the {noun} has been invalidated: it was erased, or what held it was"))
}
