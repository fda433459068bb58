//! Labels, phi nodes and branches.

use std::cmp::Reverse;

use stratir_core::interfaces::Branch;

use crate::body::{Body, Edge};
use crate::prelude::*;

/// The column of the comment after a label.
const COMMENT_COLUMN: usize = 50;

fn forwarded(cx: &Context, (branch, index): Edge, argument: usize) -> Result<Value> {
    let value = branch.interface::<dyn Branch>(cx).and_then(|it| it.successor_operands(cx, index).get(argument));
    value.ok_or_else(|| branch.error(cx, untranslatable(cx, branch).message()))
}

impl Body<'_, '_> {
    /// The label of the block that `edge` starts in.
    fn source(&self, (branch, _): Edge) -> Rc<str> {
        branch.parent_block(self.cx).map_or_else(Rc::default, |block| self.labels[&block].clone())
    }

    /// The number of the phi for `argument` in the detour with this label.
    fn detour_phi(label: &str, argument: usize) -> usize {
        label.parse().unwrap_or(0) + 1 + argument
    }

    fn write_label(&mut self, label: &str, predecessors: &[Rc<str>]) {
        put!(self.out, "\n{label}:{:1$};", "", (COMMENT_COLUMN - 1).saturating_sub(label.len()).max(1));
        self.out.push_str(if predecessors.is_empty() { " No predecessors!" } else { " preds = " });
        predecessors.iter().enumerate().for_each(|(index, label)| put!(self.out, "{}%{label}", comma(index)));
        self.out.push('\n');
    }

    /// Writes the label of `block`, and a phi for each argument.
    pub(crate) fn write_block_start(&mut self, block: Block) -> Result<()> {
        let (cx, label) = (self.cx, self.labels[&block].clone());
        if block.is_entry(cx) {
            if label.parse::<usize>().is_err() {
                put!(self.out, "{label}:\n");
            }
            return Ok(());
        }
        let mut edges: Vec<Edge> = block.uses(cx).collect();
        // Detours are made last, and the latest use of a block comes first.
        edges.sort_by_key(|edge| Reverse(self.detours.get(edge).and_then(|label| label.parse::<usize>().ok())));
        let from = |body: &Self, edge: Edge| body.detours.get(&edge).cloned().unwrap_or_else(|| body.source(edge));
        let mut by_rank = edges.clone();
        by_rank.sort_by_key(|edge| {
            let rank = edge.0.parent_block(cx).map(|block| self.ranks[&block]);
            Reverse((rank, self.detours.contains_key(edge)))
        });
        self.write_label(&label, &by_rank.into_iter().map(|edge| from(self, edge)).collect::<Vec<_>>());
        for (argument, phi) in block.arguments(cx).enumerate() {
            self.out.push_str("  ");
            self.value(phi)?;
            put!(self.out, " = phi {} ", self.writer.ty(phi.ty(cx))?);
            for (index, &edge) in edges.iter().enumerate() {
                put!(self.out, "{}[ ", comma(index));
                match self.detours.get(&edge) {
                    Some(detour) => put!(self.out, "%{}", Self::detour_phi(detour, argument)),
                    None => self.value(forwarded(cx, edge, argument)?)?,
                }
                let from = from(self, edge);
                put!(self.out, ", %{from} ]");
            }
            self.write_location(|| phi.location(cx))?;
            self.out.push('\n');
        }
        Ok(())
    }

    pub(crate) fn write_detour(&mut self, edge: Edge) -> Result<()> {
        let (cx, (branch, index)) = (self.cx, edge);
        if branch.is::<llvm::IndirectBrOp>(cx) {
            return Err(Error::new("an indirect branch cannot pass two lists of operands to one block in LLVM IR"));
        }
        let (label, source, target) = (self.detours[&edge].clone(), self.source(edge), branch.successor(cx, index));
        self.write_label(&label, std::slice::from_ref(&source));
        for (argument, phi) in target.arguments(cx).enumerate() {
            put!(self.out, "  %{} = phi {} [ ", Self::detour_phi(&label, argument), self.writer.ty(phi.ty(cx))?);
            self.value(forwarded(cx, edge, argument)?)?;
            put!(self.out, ", %{source} ]");
            self.write_location(|| phi.location(cx))?;
            self.out.push('\n');
        }
        put!(self.out, "  br label %{}", self.labels[&target]);
        self.write_location(|| branch.location(cx))?;
        self.out.push('\n');
        Ok(())
    }

    /// Writes `before`, and where a branch goes for its successor at `index`.
    pub(crate) fn successor(&mut self, before: &str, branch: Op, index: usize) {
        let label = self.detours.get(&(branch, index)).unwrap_or(&self.labels[&branch.successor(self.cx, index)]);
        put!(self.out, "{before}label %{label}");
    }

    pub(crate) fn write_branch(&mut self, op: Op, opcode: &str) -> Result<()> {
        let cx = self.cx;
        match opcode {
            "br" => self.successor("br ", op, 0),
            "cond_br" => {
                self.typed("br ", op.operand(cx, 0))?;
                (0..2).for_each(|index| self.successor(", ", op, index));
            }
            "indirectbr" => {
                self.typed("indirectbr ", op.operand(cx, 0))?;
                self.out.push_str(", [");
                (0..op.successor_count(cx)).for_each(|index| self.successor(comma(index), op, index));
                self.out.push(']');
            }
            _ => self.write_switch(op)?,
        }
        Ok(())
    }

    fn write_switch(&mut self, op: Op) -> Result<()> {
        let (cx, flag) = (self.cx, op.operand(self.cx, 0));
        self.typed("switch ", flag)?;
        self.successor(", ", op, 0);
        self.out.push_str(" [");
        let cases = op.field(cx, "case_values").and_then(|cases| cases.as_dense_elements(cx));
        let mut seen = HashSet::default();
        for (case, index) in cases.into_iter().flat_map(|cases| cases.attributes()).zip(1..op.successor_count(cx)) {
            if !seen.insert(case) {
                return Err(Error::new(message!(cx, "LLVM IR cannot have the case {} twice in a switch", case)));
            }
            let case = self.writer.attribute_constant(case, flag.ty(cx))?;
            put!(self.out, "\n    {}", self.writer.typed_constant(&case)?);
            self.successor(", ", op, index);
        }
        self.out.push_str("\n  ]");
        Ok(())
    }
}
