//! Types that are known by a name and get their body later, so that they can contain themselves.
//!
//! The body is no parameter: it lives in a table of the context, and does not change once it is set.

use std::sync::{PoisonError, RwLock};

use crate::{Context, HashMap, Type};

#[derive(Default)]
pub(crate) struct Bodies(RwLock<HashMap<Type, Type>>);

impl Type {
    /// The body that [`define_body`](Self::define_body) gave it.
    pub fn body(self, cx: &Context) -> Option<Type> {
        cx.type_bodies.0.read().unwrap_or_else(PoisonError::into_inner).get(&self).copied()
    }

    /// Gives it a body, which may contain it, unless it has one. Tells whether `body` is now its body.
    ///
    /// The syntax of such a type goes through `Parser::inside_type` and `Printer::inside_type`.
    #[must_use]
    pub fn define_body(self, cx: &Context, body: Type) -> bool {
        *cx.type_bodies.0.write().unwrap_or_else(PoisonError::into_inner).entry(self).or_insert(body) == body
    }
}
