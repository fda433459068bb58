//! Ops whose regions pass control and values to one another and back.

use crate::define::Interface;
use crate::{Attribute, Context, Op, Operands, Region, Result, Type, Value, message};

/// Where control goes within a [`RegionBranch`] op.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum RegionSuccessor {
    /// Into one of its regions.
    Region(Region),
    /// Out of the op, which then has its results.
    Parent,
}

/// An op, such as a loop or a conditional, that says how control and values flow between it and its regions.
#[allow(unused_variables)]
pub trait RegionBranch {
    /// Where control may go when the op starts. `constants` has an entry for each operand.
    fn entry_successors(&self, cx: &Context, constants: &[Option<Attribute>]) -> Vec<RegionSuccessor>;

    /// Where control may go when one of its regions ends.
    fn region_successors(&self, cx: &Context, region: Region) -> Vec<RegionSuccessor>;

    /// The region arguments or results that receive values when control goes to `successor`.
    fn successor_inputs(&self, cx: &Context, successor: RegionSuccessor) -> Vec<Value>;

    /// The operands that go to the inputs of `successor` when the op starts. `None` stands for none.
    fn entry_operands<'c>(&self, cx: &'c Context, successor: RegionSuccessor) -> Option<Operands<'c>> {
        None
    }

    /// Whether a value of the first type may flow to an input of the second.
    fn are_types_compatible(&self, cx: &Context, from: Type, to: Type) -> bool {
        from == to
    }

    /// A shortcut for the verifier: true only if each edge certainly passes values of the types that it should.
    fn edges_plainly_fit(&self, cx: &Context) -> bool {
        false
    }
}

/// A terminator that ends a region and passes values on, as `scf.yield` and `func.return` do.
#[allow(unused_variables)]
pub trait RegionTerminator {
    /// How many leading operands are not passed on, as the condition of `scf.condition` is not.
    fn kept_operand_count(&self, cx: &Context) -> usize {
        0
    }

    /// Where control may go when the operands have these constant values, if that is narrower than what
    /// [`RegionBranch::region_successors`] says.
    fn successors_for_constants(&self, cx: &Context, constants: &[Option<Attribute>]) -> Option<Vec<RegionSuccessor>> {
        None
    }
}

impl Interface for dyn RegionTerminator {}

impl Op {
    /// The operands that it passes on, if it is a [`RegionTerminator`].
    pub fn forwarded_operands(self, cx: &Context) -> Option<Operands<'_>> {
        let kept = self.interface::<dyn RegionTerminator>(cx)?.kept_operand_count(cx);
        Some(self.operands(cx).slice(kept..usize::MAX))
    }
}

impl Interface for dyn RegionBranch {
    fn verify_regions(cx: &Context, op: Op) -> Result<()> {
        let Some(branch) = op.interface::<Self>(cx).filter(|branch| !branch.edges_plainly_fit(cx)) else {
            return Ok(());
        };
        for successor in branch.entry_successors(cx, &vec![None; op.operand_count(cx)]) {
            let operands = branch.entry_operands(cx, successor).unwrap_or_else(|| op.operands(cx).slice(0..0));
            verify_edge(cx, (op, branch), op, operands, successor)?;
        }
        for region in op.regions(cx) {
            for terminator in region.blocks(cx).filter_map(|block| block.last_op(cx)) {
                let Some(operands) = terminator.forwarded_operands(cx) else { continue };
                for successor in branch.region_successors(cx, region) {
                    verify_edge(cx, (op, branch), terminator, operands.clone(), successor)?;
                }
            }
        }
        Ok(())
    }
}

fn verify_edge(
    cx: &Context,
    (op, branch): (Op, &dyn RegionBranch),
    source: Op,
    operands: Operands<'_>,
    successor: RegionSuccessor,
) -> Result<()> {
    let inputs = branch.successor_inputs(cx, successor);
    let mut pairs = operands.types().zip(inputs.iter().map(|input| input.ty(cx))).enumerate();
    let fault = if operands.len() != inputs.len() {
        format!(
            "region branch point has {} operands, but region successor needs {} inputs",
            operands.len(),
            inputs.len()
        )
    } else if let Some((index, (from, to))) = pairs.find(|&(_, (from, to))| !branch.are_types_compatible(cx, from, to))
    {
        message!(cx, "successor operand type #{index} {} should match successor input type #{index} {}", from, to)
    } else {
        return Ok(());
    };
    let from = if source == op { "parent".to_owned() } else { message!(cx, "Operation {}", source.name(cx)) };
    let to = match successor {
        RegionSuccessor::Region(region) => format!("Region #{}", region.index(cx).unwrap_or_default()),
        RegionSuccessor::Parent => "parent".to_owned(),
    };
    let error = op.op_error(cx, format!("along control flow edge from {from} to {to}: {fault}"));
    Err(error.with_note(cx, source.location(cx), "region branch point"))
}
