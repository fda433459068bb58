//! What a tool knows beyond the builtin dialect.

use stratir_core::define::DialectDef;
use stratir_core::{Context, Result};
use stratir_passes::{Pass, PassRegistry};

/// The dialects and passes that a tool offers. The builtin dialect and the generic transforms are always among them.
#[derive(Clone)]
pub struct Registry {
    dialects: Vec<&'static DialectDef>,
    pub(crate) passes: PassRegistry,
}

impl Registry {
    /// A registry with only the builtin dialect and the generic transforms.
    pub fn new() -> Self {
        Self { dialects: Vec::new(), passes: PassRegistry::new() }
            .with_passes(stratir_passes::transforms::register_passes)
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

    /// Adds a pass, as in `with_pass(MyPass::default)`. Its name becomes a flag, unless the tool has that flag already.
    #[must_use]
    pub fn with_pass<P: Pass>(self, make: impl Fn() -> P + Send + Sync + 'static) -> Self {
        self.with_passes(|passes| _ = passes.add(make))
    }

    /// Adds the passes and pipelines that `register` adds.
    #[must_use]
    pub fn with_passes(mut self, register: impl FnOnce(&mut PassRegistry)) -> Self {
        register(&mut self.passes);
        self
    }

    /// A new context that knows the dialects.
    ///
    /// Apart and boxed, since each copy of a context on the stack would cost a short run four page faults.
    #[inline(never)]
    pub(crate) fn new_context(&self) -> Result<Box<Context>> {
        let cx = Box::<Context>::default();
        self.dialects.iter().try_for_each(|dialect| cx.register_dialect(dialect))?;
        Ok(cx)
    }
}

impl Default for Registry {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Registry {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.dialects.iter().map(|dialect| dialect.name())).finish()
    }
}
