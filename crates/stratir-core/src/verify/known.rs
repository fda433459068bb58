//! The signatures that have passed the verifier on this thread.

use std::cell::RefCell;

use crate::Context;
use crate::ir::signature::{Signature, SignatureTable};

/// With the [`Context::identity`] that the signature belongs to.
type Known = Option<Box<SignatureTable<u64>>>;

thread_local! {
    static KNOWN: RefCell<Known> = const { RefCell::new(None) };
}

#[inline(always)]
pub(super) fn contains(cx: &Context, signature: &Signature, hash: u32) -> bool {
    let is_there = |known: &RefCell<Known>| {
        known.borrow_mut().as_mut().is_some_and(|table| {
            let (other, identity) = table.place(hash);
            *identity == cx.identity && other == signature
        })
    };
    KNOWN.try_with(is_there).unwrap_or(false)
}

pub(super) fn insert(cx: &Context, signature: &Signature, hash: u32) {
    // A thread that is ending does without.
    let _ = KNOWN.try_with(|known| *known.borrow_mut().get_or_insert_default().place(hash) = (*signature, cx.identity));
}
