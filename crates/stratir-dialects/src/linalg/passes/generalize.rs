//! The `linalg-generalize-named-ops` pass.

use stratir_core::define::{AttrConstraint, PatternResult, TypedOp, require};
use stratir_core::{Attribute, BlockPosition, Ir, Op, Result};
use stratir_passes::rewrite::{GreedyDriver, PatternSet};
use stratir_passes::{Changed, Pass, PassInfo, PassRun};

use crate::linalg::{GenericOp, IteratorType, StructuredOp};

/// Turns every structured op into a `linalg.generic` that spells out its maps, loops and body.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GeneralizeNamedOps;

impl Pass for GeneralizeNamedOps {
    fn info(&self) -> PassInfo {
        PassInfo::new("linalg-generalize-named-ops", "Spell out each named op as a linalg.generic")
            .with_display_name("LinalgGeneralizeNamedOpsPass")
    }

    fn run(&self, ir: &mut Ir, root: Op, _: &mut PassRun) -> Result<Changed> {
        GreedyDriver::new().run(ir, root, PatternSet::new().add(generalize))?;
        Ok(Changed::Yes)
    }
}

fn generalize(ir: &mut Ir<'_>, op: StructuredOp) -> PatternResult {
    let cx = ir.context();
    require(!op.is::<GenericOp>(cx))?;
    let maps: Vec<Attribute> = op.maps(cx).into_iter().map(Into::into).collect();
    let loops: Vec<Attribute> = op.loops(cx).into_iter().map(|kind| IteratorType::make(cx, kind)).collect();
    let (types, inputs, inits) = (Vec::from_iter(op.result_types(cx)), op.input_operands(cx), op.init_operands(cx));
    let generic = GenericOp::create(ir, op.location(cx), &types, &inputs.to_vec(), &inits.to_vec(), &maps, &loops)?;
    ir.move_blocks(op.region(cx, 0), BlockPosition::End(generic.region(cx)))?;
    Ok(ir.replace_op_with(op.op(), generic.op())?)
}
