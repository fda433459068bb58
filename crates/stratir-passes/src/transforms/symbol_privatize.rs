//! The `symbol-privatize` pass.

use stratir_core::symbols::{Symbol, Visibility};
use stratir_core::{HashSet, Ir, Op, Result};

use crate::{Changed, Options, Pass, PassInfo, PassRun};

/// Makes the symbols directly inside an op private, so that `symbol-dce` may erase those that nothing uses.
#[derive(Clone, Debug, Default)]
pub struct SymbolPrivatize {
    exclude: Vec<String>,
}

impl SymbolPrivatize {
    /// Leaves the symbol of this name as it is, as well as any others.
    #[must_use]
    pub fn exclude(mut self, name: impl Into<String>) -> Self {
        self.exclude.push(name.into());
        self
    }
}

impl Pass for SymbolPrivatize {
    fn info(&self) -> PassInfo {
        PassInfo::new("symbol-privatize", "Make symbols private").with_display_name("SymbolPrivatize")
    }

    fn options(&mut self, options: &mut Options) {
        options.add("exclude", "The symbols to leave as they are", &mut self.exclude);
    }

    fn run(&self, ir: &mut Ir, root: Op, _: &mut PassRun) -> Result<Changed> {
        let cx = ir.context();
        let excluded: HashSet<_> = self.exclude.iter().map(String::as_bytes).collect();
        let mut changed = Changed::No;
        for op in root.regions(cx).flat_map(|region| region.ops(cx)) {
            if op.interface::<dyn Symbol>(cx).is_some()
                && op.symbol_name(cx).is_some_and(|name| !excluded.contains(name.bytes(cx)))
                && op.symbol_visibility(cx) != Visibility::Private
            {
                ir.set_symbol_visibility(op, Visibility::Private)?;
                changed = Changed::Yes;
            }
        }
        Ok(changed)
    }
}
