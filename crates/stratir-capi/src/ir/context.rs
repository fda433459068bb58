//! `mlir-c/IR.h`: contexts.

use stratir::OpName;

use crate::dialects::{DialectRegistry, load};
use crate::prelude::*;

fn create(is_threaded: bool) -> Cx {
    let cx = Host::create();
    cx.enable_multithreading(is_threaded);
    cx
}

api! { cx;
    /// A context that the caller owns. It knows the builtin dialect, and those of the registry if there is one.
    fn mlirContextCreate() -> Cx { create(true) }
    fn mlirContextCreateWithThreading(is_threaded: bool) -> Cx { create(is_threaded) }
    fn mlirContextCreateWithRegistry(registry: Object<DialectRegistry>, is_threaded: bool) -> Cx {
        let context = create(is_threaded);
        registry.add_to(context).map(|()| context)?
    }
    /// Whether two handles name one context.
    fn mlirContextEqual(first: Raw<Cx>, second: Raw<Cx>) -> bool { first == second }
    /// Frees a context and all the IR in it. No call that uses the context may be under way.
    fn mlirContextDestroy(context: Raw<Cx>) {
        if context != Raw::NULL {
            let host = context.host().filter(|&host| !std::ptr::eq(host, cx));
            Host::destroy(host.expected("a context that has not been destroyed")?.serial());
        }
    }
    /// Whether ops, types and attributes of unknown dialects are accepted.
    fn mlirContextSetAllowUnregisteredDialects(_context: Cx, allow: bool) { cx.allow_unregistered_dialects(allow) }
    fn mlirContextGetAllowUnregisteredDialects(_context: Cx) -> bool { cx.allows_unregistered_dialects() }
    /// How many dialects the context knows. A registered dialect is ready for use, so the two counts agree.
    fn mlirContextGetNumRegisteredDialects(_context: Cx) -> usize { cx.dialects().count() }
    fn mlirContextGetNumLoadedDialects(_context: Cx) -> usize { cx.dialects().count() }
    /// Registers the dialects of a registry.
    fn mlirContextAppendDialectRegistry(_context: Cx, registry: Object<DialectRegistry>) { registry.add_to(cx)? }
    /// Registers the dialects that the registered ones build on.
    fn mlirContextLoadAllAvailableDialects(_context: Cx) {
        cx.dialects().collect::<Vec<_>>().into_iter().try_for_each(|dialect| load(cx, dialect).map(drop))?
    }
    /// Whether a registered dialect defines an op of this name.
    fn mlirContextIsRegisteredOperation(_context: Cx, name: &str) -> bool { OpName::new(cx, name).def(cx).is_some() }
    /// Lets large jobs use the threads that all contexts share, or not.
    fn mlirContextEnableMultithreading(_context: Cx, enable: bool) { cx.enable_multithreading(enable) }
    /// How many threads a large job may use.
    fn mlirContextGetNumThreads(_context: Cx) -> u32 { cx.thread_count() as u32 }
}
