//! The `duplicate-function-elimination` pass.

use stratir_core::define::TypedOp;
use stratir_core::symbols::{NAME_ATTRIBUTE, symbol_uses};
use stratir_core::{Attribute, Context, HashMap, Ir, NamedAttribute, Op, Result};
use stratir_passes::transforms::are_regions_equivalent;
use stratir_passes::{Changed, Pass, PassInfo, PassRun};

use super::FuncOp;

/// Erases each function that differs only in name from an earlier one of the module, and refers to that instead.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct DuplicateFunctionElimination;

impl Pass for DuplicateFunctionElimination {
    fn info(&self) -> PassInfo {
        PassInfo::new("duplicate-function-elimination", "Merge functions that differ only in name")
            .with_display_name("DuplicateFunctionEliminationPass")
            .on("builtin.module")
    }

    fn run(&self, ir: &mut Ir, module: Op, _: &mut PassRun) -> Result<Changed> {
        let cx = ir.context();
        let duplicates = find_duplicates(cx, module);
        // Where references cannot all be found, no function can go.
        let Some(uses) = symbol_uses(cx, module).filter(|_| !duplicates.is_empty()) else { return Ok(Changed::No) };
        let reference = |function: Op| Some(Attribute::symbol_ref(cx, function.symbol_name(cx)?, &[]));
        let renames: HashMap<_, _> = duplicates
            .iter()
            .filter_map(|&(duplicate, original)| reference(duplicate).zip(reference(original)))
            .collect();
        for found in uses {
            if let Some(&renamed) = renames.get(&found.reference()) {
                ir.replace_symbol_references(found.user(), [(found.reference(), renamed)])?;
            }
        }
        duplicates.into_iter().try_for_each(|(duplicate, _)| ir.erase_op(duplicate))?;
        Ok(Changed::Yes)
    }
}

/// Each duplicate directly in `module`, with the first function that is like it.
fn find_duplicates(cx: &Context, module: Op) -> Vec<(Op, Op)> {
    let mut originals = HashMap::<(Vec<NamedAttribute>, u64), Vec<Op>>::default();
    let mut duplicates = Vec::new();
    for function in module.region(cx, 0).ops(cx).filter_map(|op| op.cast::<FuncOp>(cx)).map(TypedOp::op) {
        let body = function.region(cx, 0);
        if body.is_empty(cx) {
            continue;
        }
        let attributes = function.attributes(cx).filter(|entry| entry.name.bytes(cx) != NAME_ATTRIBUTE.as_bytes());
        let alike = originals.entry((attributes.collect(), body.structural_hash(cx))).or_default();
        match alike.iter().find(|original| are_regions_equivalent(cx, original.region(cx, 0), body)) {
            Some(&original) => duplicates.push((function, original)),
            None => alike.push(function),
        }
    }
    duplicates
}
