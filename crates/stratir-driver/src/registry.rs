//! What a tool knows beyond the builtin dialect.

use stratir_core::define::DialectDef;
use stratir_core::{Context, Result};

/// The dialects that a tool offers. The builtin dialect is always among them.
#[derive(Clone, Default)]
pub struct Registry {
    dialects: Vec<&'static DialectDef>,
}

impl Registry {
    /// A registry with only the builtin dialect.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a dialect. Adding it again does nothing; two dialects of one name are an error when the tool runs.
    #[must_use]
    pub fn with_dialect(self, dialect: &'static DialectDef) -> Self {
        self.with_dialects([dialect])
    }

    /// Adds several dialects.
    #[must_use]
    pub fn with_dialects(mut self, dialects: impl IntoIterator<Item = &'static DialectDef>) -> Self {
        self.dialects.extend(dialects);
        self
    }

    /// A new context that knows the dialects.
    pub(crate) fn new_context(&self) -> Result<Context> {
        let cx = Context::new();
        self.dialects.iter().try_for_each(|dialect| cx.register_dialect(dialect))?;
        Ok(cx)
    }
}

impl std::fmt::Debug for Registry {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.dialects.iter().map(|dialect| dialect.name())).finish()
    }
}
