//! The `mem2reg` pass.
//!
//! The work for a slot grows with its uses and with the blocks in which its value is needed, not with its region.

mod merge_points;
mod promote;
mod users;

use stratir_core::interfaces::PromotableAllocation;
use stratir_core::{Ir, Op, Result, Visit};

use self::merge_points::DominatorTrees;
use self::promote::Promotion;
use crate::{Changed, Options, Pass, PassInfo, PassRun};

const PROMOTED_SLOTS: &str = "promoted slots";
const NEW_ARGUMENTS: &str = "new block args";

/// Replaces memory that holds one value, and is only loaded and stored, with SSA values and block arguments.
#[derive(Clone, Debug)]
pub struct Mem2Reg {
    region_simplify: bool,
}

impl Default for Mem2Reg {
    fn default() -> Self {
        Self { region_simplify: true }
    }
}

impl Pass for Mem2Reg {
    fn info(&self) -> PassInfo {
        PassInfo::new("mem2reg", "Turn memory slots into SSA values")
            .with_display_name("Mem2Reg")
            .statistic(PROMOTED_SLOTS, "Slots that became values")
            .statistic(NEW_ARGUMENTS, "Block arguments added to carry them")
    }

    fn options(&mut self, options: &mut Options) {
        options.add("region-simplify", "Has no effect, as in MLIR 22", &mut self.region_simplify);
    }

    fn run(&self, ir: &mut Ir, root: Op, run: &mut PassRun) -> Result<Changed> {
        let cx = ir.context();
        let mut allocations = Vec::new();
        root.walk(cx).ops(|op| {
            allocations.extend(op.interface::<dyn PromotableAllocation>(cx).map(|_| op).filter(|&op| op != root));
            Visit::Advance
        });
        let mut trees = DominatorTrees::default();
        let (mut slots, mut arguments) = (0, 0);
        // A slot whose pointer is stored in another can be promoted once that other has been.
        loop {
            let slots_before = slots;
            for &op in &allocations {
                let Some(allocation) = op.is_live(cx).then(|| op.interface::<dyn PromotableAllocation>(cx)).flatten()
                else {
                    continue;
                };
                let mut candidates =
                    allocation.promotable_slots(cx).into_iter().filter(|slot| slot.pointer().is_used(cx));
                if let Some(promotion) = candidates.find_map(|slot| Promotion::plan(cx, op, slot, &mut trees)) {
                    arguments += promotion.new_argument_count();
                    slots += 1;
                    promotion.apply(ir, allocation, &trees)?;
                }
            }
            if slots == slots_before {
                break;
            }
            allocations.retain(|op| op.is_live(cx));
        }
        run.count(PROMOTED_SLOTS, slots);
        run.count(NEW_ARGUMENTS, arguments);
        Ok((slots != 0).into())
    }
}
