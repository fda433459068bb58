//! The passes that pipelines can name.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Pass;

/// The passes that the text of a pipeline can name.
#[derive(Clone, Default)]
pub struct PassRegistry {
    entries: BTreeMap<String, Arc<dyn Fn() -> Box<dyn Pass> + Send + Sync>>,
}

impl PassRegistry {
    /// Adds a pass, as in `registry.add(MyPass::default)`. It takes the place of any other of its name.
    pub fn add<P: Pass>(&mut self, make: impl Fn() -> P + Send + Sync + 'static) -> &mut Self {
        self.entries.insert(make().info().name.into_owned(), Arc::new(move || Box::new(make())));
        self
    }
}
