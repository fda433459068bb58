//! The signatures that have passed the verifier on this thread.

use std::cell::RefCell;

use crate::Context;
use crate::define::OpDef;
use crate::ir::signature::{SignatureKey, SignatureTable};

/// The definition of an op, if it has checks that another op of the same signature cannot pass in its place.
pub(super) type Remaining = Option<&'static OpDef>;

/// With the [`Context::identity`] that the signature belongs to.
type Known = Option<Box<SignatureTable<(u64, Remaining)>>>;

thread_local! {
    static KNOWN: RefCell<Known> = const { RefCell::new(None) };
}

#[inline(always)]
pub(super) fn find(cx: &Context, key: &SignatureKey) -> Option<Remaining> {
    let find = |known: &RefCell<Known>| {
        let mut table = known.borrow_mut();
        let (other, (identity, remaining)) = table.as_mut()?.place(key.hash);
        (*identity == cx.identity && key.is(other)).then_some(*remaining)
    };
    KNOWN.try_with(find).ok()?
}

pub(super) fn insert(cx: &Context, key: &SignatureKey, remaining: Remaining) {
    let entry = (key.signature, (cx.identity, remaining));
    // A thread that is ending does without.
    let _ = KNOWN.try_with(|known| *known.borrow_mut().get_or_insert_default().place(key.hash) = entry);
}
