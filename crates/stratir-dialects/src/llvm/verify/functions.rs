//! Checks of `llvm.func`.

use std::collections::HashSet;

use super::prelude::*;

pub(crate) fn function(cx: &Context, op: FuncOp) -> Result<()> {
    ensure_op!(cx, op, op.linkage(cx) != Linkage::Common, "functions cannot have 'common' linkage");
    if op.body(cx).is_empty(cx) {
        let is_external = matches!(op.linkage(cx), Linkage::External | Linkage::ExternWeak);
        ensure_op!(cx, op, is_external, "external functions must have 'external' or 'extern_weak' linkage");
        return Ok(());
    }
    let is_torn = op.no_inline(cx) && op.always_inline(cx);
    ensure_at!(cx, op, !is_torn, "no_inline and always_inline attributes are incompatible");
    ensure_op!(cx, op, op.no_inline(cx) || !op.optimize_none(cx), "with optimize_none must also be no_inline");
    Ok(())
}

pub(crate) fn body(cx: &Context, op: FuncOp) -> Result<()> {
    let (mut exception, mut tags, mut outcome) = (None, HashSet::new(), Ok(()));
    let mut check = |inner: Op| {
        if let Some(pad) = inner.cast::<LandingpadOp>(cx) {
            let ty = pad.res(cx).ty(cx);
            let is_same = *exception.get_or_insert(ty) == ty;
            ensure_at!(cx, op, is_same, "'llvm.landingpad' should have a consistent result type inside a function");
        } else if let Some(resume) = inner.cast::<ResumeOp>(cx) {
            let ty = resume.value(cx).ty(cx);
            let is_same = *exception.get_or_insert(ty) == ty;
            ensure_at!(cx, op, is_same, "'llvm.resume' should have a consistent input type inside a function");
        } else if let Some(id) = inner.cast::<BlockTagOp>(cx).map(|it| it.tag(cx).id(cx)) {
            ensure_at!(cx, inner, tags.insert(id), "duplicate block tag '{id}' in the same function: ");
        }
        Ok(())
    };
    op.body(cx).walk(cx).any_op(|inner| {
        outcome = check(inner);
        outcome.is_err()
    });
    for (index, argument) in op.body(cx).arguments(cx).enumerate() {
        let is_compatible = outcome.is_err() || types::is_compatible(cx, argument.ty(cx));
        ensure_op!(cx, op, is_compatible, "entry block argument #{index} is not of LLVM type");
    }
    outcome
}
