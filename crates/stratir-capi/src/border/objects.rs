//! What C creates and destroys outside the IR, such as pass managers, and what a callback is lent.
//!
//! C holds a number that is never used again, not an address, so a handle that outlives its object is caught.

use std::any::Any;
use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use stratir::{Error, Result};

use super::{Cx, FromC, Raw, ToC, lock};

type Shard = Mutex<BTreeMap<u64, Arc<dyn Any + Send + Sync>>>;

/// The table is split by context, so that threads with a context each do not wait for one another.
fn shard<T>(raw: Raw<T>) -> &'static Shard {
    static SHARDS: [Shard; 61] = [const { Mutex::new(BTreeMap::new()) }; 61];
    &SHARDS[((raw.bits - raw.number()) % SHARDS.len() as u64) as usize]
}

/// A number that has not been given out before.
pub(crate) fn fresh_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Relaxed)
}

fn insert<T: Any + Send + Sync>(cx: Cx, object: Arc<T>) -> Raw<Object<T>> {
    let raw = Raw::numbered(cx, fresh_id());
    lock(shard(raw)).insert(raw.bits, object);
    raw
}

/// An argument that is such an object. It stays alive for the call even if a callback destroys it.
pub(crate) struct Object<T> {
    pub(crate) shared: Arc<T>,
}

impl<T: Any + Send + Sync> FromC for Object<T> {
    type Raw = Raw<Self>;

    fn context(raw: &Raw<Self>) -> Option<Cx> {
        raw.host().filter(|&cx| !std::ptr::eq(cx, super::Host::neutral()))
    }

    fn from_c(_: Cx, raw: Raw<Self>) -> Result<Self> {
        let object = lock(shard(raw)).get(&raw.bits).cloned();
        object.and_then(|object| object.downcast().ok()).map(|shared| Self { shared }).ok_or_else(|| {
            let name = std::any::type_name::<T>().rsplit("::").next().unwrap_or_default();
            Error::new(format!("the Mlir{name} is {}", if raw.bits == 0 { "null" } else { "no longer valid" }))
        })
    }
}

impl<T> Deref for Object<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.shared
    }
}

/// An argument whose handle the caller gives up. Null is allowed, as it is for `free`.
pub(crate) struct Owned<T>(pub(crate) Option<Arc<T>>);

impl<T: Any + Send + Sync> FromC for Owned<T> {
    type Raw = Raw<Object<T>>;

    fn context(raw: &Self::Raw) -> Option<Cx> {
        Object::context(raw)
    }

    fn from_c(cx: Cx, raw: Self::Raw) -> Result<Self> {
        let object = Option::<Object<T>>::from_c(cx, raw)?;
        lock(shard(raw)).remove(&raw.bits);
        Ok(Self(object.map(|object| object.shared)))
    }
}

/// A result that the caller owns.
pub(crate) struct New<T>(pub(crate) T);

impl<T: Any + Send + Sync> ToC for New<T> {
    type Raw = Raw<Object<T>>;
    const FAILED: Self::Raw = Raw::NULL;

    fn to_c(self, cx: Cx) -> Self::Raw {
        insert(cx, Arc::new(self.0))
    }
}

/// An object that C may use until this is dropped.
pub(crate) struct Loan<T>(Raw<Object<T>>);

impl<T: Any + Send + Sync> Loan<T> {
    pub(crate) fn new(cx: Cx, object: impl Into<Arc<T>>) -> Self {
        Self(insert(cx, object.into()))
    }

    pub(crate) fn raw(&self) -> Raw<Object<T>> {
        self.0
    }
}

impl<T> Drop for Loan<T> {
    fn drop(&mut self) {
        // Dropping the object may end other loans, so it happens after the lock is released.
        let object = lock(shard(self.0)).remove(&self.0.bits);
        drop(object);
    }
}

impl<T> ToC for Raw<T> {
    type Raw = Self;
    const FAILED: Self = Self::NULL;

    fn to_c(self, _: Cx) -> Self {
        self
    }
}
