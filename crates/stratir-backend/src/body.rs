//! The values and blocks of a function.
//!
//! A body takes three passes. The first, in an order where definitions come before uses, finds the values that are
//! constants. The second numbers the others and the blocks, in the order of the text, and the third writes.

use stratir_core::Region;

use crate::constants::{Constant, Kind};
use crate::prelude::*;

enum Slot {
    Constant(Constant),
    /// The value that a cast to the same type leaves as it is.
    Same(Value),
    Numbered(usize),
}

/// What each value of a function or an initializer is in LLVM IR.
#[derive(Default)]
pub(crate) struct Values(HashMap<Value, Slot>);

/// How a branch gets to a successor.
pub(crate) type Edge = (Op, usize);

pub(crate) struct Body<'w, 'c> {
    pub(crate) cx: &'c Context,
    pub(crate) writer: &'w mut Writer<'c>,
    pub(crate) out: &'w mut String,
    pub(crate) function: Op,
    pub(crate) subprogram: Option<Node>,
    values: Values,
    pub(crate) labels: HashMap<Block, Rc<str>>,
    /// A phi has one value for each predecessor, so a second edge between two blocks goes by way of a block of its own.
    pub(crate) detours: HashMap<Edge, Rc<str>>,
    /// The place of each block in the order of the first pass.
    pub(crate) ranks: HashMap<Block, usize>,
}

/// The label of the block that has this `#llvm.blocktag`. LLVM cannot read a numbered one outside of its function.
pub(crate) fn tag_label(cx: &Context, tag: Attribute) -> String {
    format!("tag{}", tag.number(cx, "id").unwrap_or(0))
}

/// The blocks in reverse post-order, first those that can be reached from the entry.
fn definition_order(cx: &Context, region: Region) -> Vec<Block> {
    let (mut order, mut seen) = (Vec::new(), HashSet::default());
    for root in region.blocks(cx) {
        if !seen.insert(root) {
            continue;
        }
        let (start, mut path) = (order.len(), vec![(root, root.successors(cx))]);
        while let Some((block, successors)) = path.last_mut() {
            match successors.find(|&next| seen.insert(next)) {
                Some(next) => path.push((next, next.successors(cx))),
                None => {
                    order.push(*block);
                    path.pop();
                }
            }
        }
        order[start..].reverse();
    }
    order
}

impl Values {
    fn constant(&self, value: Value) -> Option<&Constant> {
        if let Slot::Constant(constant) = self.0.get(&value)? { Some(constant) } else { None }
    }

    /// Notes what the result of `op` is, and tells whether it needs no instruction.
    fn fold(&mut self, writer: &mut Writer<'_>, op: Op) -> Result<bool> {
        let cx = writer.cx;
        if op.result_count(cx) != 1 || opcode(cx, op).is_empty() {
            return Ok(false);
        }
        let (result, mut slot) = (op.result(cx, 0), Slot::Numbered(0));
        let first = op.operands(cx).get(0);
        let is_idle = matches!(opcode(cx, op), "bitcast" | "addrspacecast" | "trunc" | "fpext" | "fptrunc")
            && first.is_some_and(|first| first.ty(cx) == result.ty(cx));
        if let Some(first) = first.filter(|_| is_idle) {
            slot = match self.0.get(&first) {
                Some(Slot::Constant(constant)) => Slot::Constant(constant.clone()),
                Some(&Slot::Same(value)) => Slot::Same(value),
                Some(Slot::Numbered(_)) => Slot::Same(first),
                None if first.is_argument(cx) => Slot::Same(first),
                None => slot,
            };
        } else if let Some(operands) = op.operands(cx).map(|it| self.constant(it).cloned()).collect::<Option<Vec<_>>>()
        {
            // With no other owner, an aggregate that is filled part by part is not copied each time.
            let consumed = first.filter(|first| {
                opcode(cx, op) == "insertvalue" && first.has_one_use(cx) && matches!(operands[0].kind, Kind::Parts(_))
            });
            if let Some(container) = consumed {
                self.0.insert(container, Slot::Constant(Constant::poison(container.ty(cx))));
            }
            match writer.fold(op, operands)? {
                Some(constant) => slot = Slot::Constant(constant),
                None if consumed.is_some() => {
                    return Err(Error::new("the constant is too large to change a part of it"));
                }
                None => {}
            }
        }
        let is_folded = !matches!(slot, Slot::Numbered(_));
        self.0.insert(result, slot);
        Ok(is_folded)
    }
}

impl Writer<'_> {
    /// What the region of a global or an alias returns.
    pub(crate) fn initializer(&mut self, block: Block) -> Result<Constant> {
        let (cx, mut values) = (self.cx, Values::default());
        for op in block.ops_without_terminator(cx) {
            at(cx, op, || match values.fold(self, op)? {
                true => Ok(()),
                false if opcode(cx, op).is_empty() => Err(untranslatable(cx, op)),
                false => Err(Error::new("unemittable constant value")),
            })?;
        }
        let returned = block.terminator(cx).and_then(|op| values.constant(op.operands(cx).get(0)?));
        returned.cloned().ok_or_else(|| Error::new("unemittable constant value"))
    }

    pub(crate) fn write_body(&mut self, out: &mut String, function: Op, subprogram: Option<Node>) -> Result<()> {
        let (cx, mut values) = (self.cx, Values::default());
        let order = definition_order(cx, function.region(cx, 0));
        for op in order.iter().flat_map(|block| block.ops(cx)) {
            at(cx, op, || values.fold(self, op))?;
        }
        let ranks = order.into_iter().zip(0..).collect();
        let (labels, detours) = Default::default();
        let mut body = Body { cx, writer: self, out, function, subprogram, values, labels, detours, ranks };
        let detours = body.number();
        for block in function.region(cx, 0).blocks(cx) {
            body.write_block(block)?;
        }
        detours.into_iter().try_for_each(|edge| at(cx, edge.0, || body.write_detour(edge)))
    }
}

impl Body<'_, '_> {
    /// Numbers values and blocks, and gives the edges that need a detour.
    fn number(&mut self) -> Vec<Edge> {
        let (cx, mut numbers, mut detours) = (self.cx, 0.., Vec::new());
        let mut next = || numbers.next().unwrap_or(0);
        for block in self.function.region(cx, 0).blocks(cx) {
            let (before, after) = if block.is_entry(cx) { (usize::MAX, 0) } else { (0, usize::MAX) };
            self.values.0.extend(block.arguments(cx).take(before).map(|value| (value, Slot::Numbered(next()))));
            let tag = block.ops(cx).find(|&op| op.is::<llvm::BlockTagOp>(cx)).and_then(|op| op.field(cx, "tag"));
            self.labels.insert(block, tag.map_or_else(|| next().to_string(), |tag| tag_label(cx, tag)).into());
            self.values.0.extend(block.arguments(cx).take(after).map(|value| (value, Slot::Numbered(next()))));
            for result in block.ops(cx).flat_map(|op| op.results(cx)) {
                let is_void = result.ty(cx).is::<llvm::VoidType>(cx);
                if let Some(Slot::Numbered(number)) = self.values.0.get_mut(&result).filter(|_| !is_void) {
                    *number = next();
                }
            }
            if let Some(branch) = block.last_op(cx).filter(|branch| branch.successor_count(cx) > 1) {
                let mut seen = HashSet::default();
                let successors = branch.successors(cx).enumerate();
                let repeated = successors.filter(|&(_, to)| to.argument_count(cx) > 0 && !seen.insert(to));
                detours.extend(repeated.map(|(index, _)| (branch, index)));
            }
        }
        for &(branch, index) in &detours {
            self.detours.insert((branch, index), next().to_string().into());
            // The detour has a phi for each argument, and they take the numbers after its own.
            branch.successor(cx, index).arguments(cx).for_each(|_| _ = next());
        }
        detours
    }

    fn write_block(&mut self, block: Block) -> Result<()> {
        let cx = self.cx;
        self.write_block_start(block)?;
        for op in block.ops(cx) {
            let result = op.results(cx).get(0);
            if !matches!(result.and_then(|result| self.values.0.get(&result)), None | Some(Slot::Numbered(_))) {
                continue;
            }
            at(cx, op, || {
                refuse_target_attributes(cx, op)?;
                match opcode(cx, op) {
                    "" => return Err(untranslatable(cx, op)),
                    "blocktag" => return self.check_tag(op, block),
                    "intr.dbg.value" | "intr.dbg.declare" | "intr.dbg.label" => return self.write_debug_record(op),
                    _ => self.out.push_str("  "),
                }
                if let Some(result) = result.filter(|result| !result.ty(cx).is::<llvm::VoidType>(cx)) {
                    self.value(result)?;
                    self.out.push_str(" = ");
                }
                self.write_instruction(op)?;
                self.write_attachments(op)
            })?;
        }
        Ok(())
    }

    fn check_tag(&self, op: Op, block: Block) -> Result<()> {
        let is_label = *self.labels[&block] == tag_label(self.cx, op.required(self.cx, "tag")?);
        if is_label { Ok(()) } else { Err(Error::new("a second tag in one block is not supported in LLVM IR output")) }
    }

    /// Writes `value` without its type.
    pub(crate) fn value(&mut self, value: Value) -> Result<()> {
        match self.values.0.get(&value) {
            Some(Slot::Constant(constant)) => self.writer.write_constant(self.out, constant)?,
            Some(&Slot::Same(value)) => self.value(value)?,
            Some(Slot::Numbered(number)) if !value.ty(self.cx).is::<llvm::VoidType>(self.cx) => {
                put!(self.out, "%{number}");
            }
            _ => {
                return Err(value.defining_op(self.cx).map_or_else(
                    || Error::new("an operand is defined outside of the function"),
                    |op| op.error(self.cx, untranslatable(self.cx, op).message()),
                ));
            }
        }
        Ok(())
    }

    pub(crate) fn ty(&mut self, ty: Type) -> Result<()> {
        self.out.push_str(&self.writer.ty(ty)?);
        Ok(())
    }

    /// Writes `before`, and `value` after its type.
    pub(crate) fn typed(&mut self, before: &str, value: Value) -> Result<()> {
        self.out.push_str(before);
        self.ty(value.ty(self.cx))?;
        self.out.push(' ');
        self.value(value)
    }

    pub(crate) fn typed_list(&mut self, values: impl IntoIterator<Item = Value>) -> Result<()> {
        values.into_iter().enumerate().try_for_each(|(index, value)| self.typed(comma(index), value))
    }

    /// What `write` writes, as a string of its own.
    pub(crate) fn captured(&mut self, write: impl FnOnce(&mut Self) -> Result<()>) -> Result<String> {
        let start = self.out.len();
        write(self)?;
        Ok(self.out.split_off(start))
    }
}
