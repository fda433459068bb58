//! The `strip-debuginfo` pass.

use stratir_core::{Ir, Location, Op, Result};

use crate::{Changed, Pass, PassInfo, PassRun};

/// Gives every op and block argument the unknown location.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct StripDebugInfo;

impl Pass for StripDebugInfo {
    fn info(&self) -> PassInfo {
        PassInfo::new("strip-debuginfo", "Replace every location with the unknown one")
            .with_display_name("StripDebugInfo")
    }

    fn run(&self, ir: &mut Ir, root: Op, _: &mut PassRun) -> Result<Changed> {
        let cx = ir.context();
        let unknown = Location::unknown(cx);
        for op in root.walk(cx).collect_ops() {
            ir.set_location(op, unknown)?;
            for block in op.regions(cx).flat_map(|region| region.blocks(cx)) {
                block.arguments(cx).try_for_each(|argument| ir.set_argument_location(argument, unknown))?;
            }
        }
        Ok(Changed::Yes)
    }
}
