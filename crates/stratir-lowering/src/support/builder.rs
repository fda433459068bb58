//! The builder that lowerings write with. Its methods for single instructions are in `instructions.rs`.

use std::ops::{Deref, DerefMut};

use stratir_core::define::{OpDef, PatternError, PatternResult, TypedOp};
use stratir_core::symbols::SymbolTables;
use stratir_core::{
    Block, BlockPosition, Context, Error, FloatKind, InsertionPoint, Ir, Location, NamedAttribute, Op, OpName, OpState,
    Result, Type, TypeKind, Value, verify_shallow,
};
use stratir_passes::conversion::Rewriter;

use super::{LlvmTypes, Lowering};

/// A kind of op, as in `llvm::AddOp::definition`.
pub(crate) type OpKind = fn() -> &'static OpDef;

enum Access<'b, 'r, 'c> {
    Plain(&'b mut Ir<'c>),
    Converting(&'b mut Rewriter<'r, 'c>, &'b Lowering),
}

/// An [`Ir`] with a location for new ops, the choices for types, and the conversion that it is part of, if any.
pub(crate) struct Builder<'b, 'r, 'c> {
    access: Access<'b, 'r, 'c>,
    pub(crate) cx: &'c Context,
    pub(crate) types: LlvmTypes,
    pub(crate) location: Location,
    /// The op that is being lowered and the op before it, for as long as dropping the ops between them undoes all.
    undoable: Option<(Op, Option<Op>)>,
}

impl<'b, 'r, 'c> Builder<'b, 'r, 'c> {
    /// A builder outside a conversion.
    pub(crate) fn new(ir: &'b mut Ir<'c>, types: LlvmTypes, location: Location) -> Self {
        Self { cx: ir.context(), access: Access::Plain(ir), types, location, undoable: None }
    }

    pub(super) fn converting(rewriter: &'b mut Rewriter<'r, 'c>, lowering: &'b Lowering, op: Op) -> Self {
        let cx = rewriter.context();
        let (location, undoable) = (op.location(cx), has_unusual_types(cx, op).then(|| (op, op.previous(cx))));
        Self { access: Access::Converting(rewriter, lowering), cx, types: lowering.types, location, undoable }
    }

    /// The conversion's rewriter, for what the builder has no method for.
    pub(crate) fn rewriter(&mut self) -> Result<&mut Rewriter<'r, 'c>> {
        match &mut self.access {
            Access::Converting(rewriter, _) => Ok(rewriter),
            Access::Plain(_) => Err(Error::new("types can be converted only in a conversion")),
        }
    }

    /// Runs `work` with the conversion's symbol tables.
    pub(crate) fn with_symbols<R>(&mut self, work: impl FnOnce(&mut Ir<'c>, &mut SymbolTables) -> R) -> R {
        self.undoable = None;
        match &mut self.access {
            Access::Converting(rewriter, lowering) => work(rewriter, &mut lowering.symbols.borrow_mut()),
            Access::Plain(ir) => work(ir, &mut SymbolTables::new()),
        }
    }

    /// The LLVM type for `ty`. Without one, the pattern does not match.
    pub(crate) fn convert(&mut self, ty: Type) -> PatternResult<Type> {
        self.rewriter()?.convert_type(ty)
    }

    /// The LLVM type for the first result of `op`.
    pub(crate) fn result_type(&mut self, op: impl TypedOp) -> PatternResult<Type> {
        self.convert(op.op().result(self.cx, 0).ty(self.cx))
    }

    /// Makes the pattern not match, for a reason that an error can give: `return b.mismatch("...")`.
    pub(crate) fn mismatch<T>(&mut self, reason: &'static str) -> PatternResult<T> {
        Err(self.rewriter().map_or(PatternError::NoMatch, |rewriter| rewriter.mismatch(reason)))
    }

    /// Whether the ops that were made for `op` are valid, as far as they are worth checking. The standard dialects take
    /// many more types than LLVM's instructions do, and the verifiers of those know best which.
    fn are_made_ops_valid(&self, op: Op) -> bool {
        let (cx, Some((_, before))) = (self.cx, self.undoable.filter(|&(lowered, _)| lowered == op)) else {
            return true;
        };
        let mut made =
            std::iter::successors(op.previous(cx), |op| op.previous(cx)).take_while(|&op| Some(op) != before);
        made.all(|op| verify_shallow(cx, op).is_ok())
    }

    /// Replaces an op with values, which in a conversion may have other types. This ends a pattern.
    pub(crate) fn replace(&mut self, op: impl TypedOp, values: &[Value]) -> PatternResult {
        if !self.are_made_ops_valid(op.op()) {
            return self.mismatch("LLVM has no instruction for these types");
        }
        Ok(match &mut self.access {
            Access::Converting(rewriter, _) => rewriter.replace_op(op, values),
            Access::Plain(ir) => ir.replace_op(op.op(), values),
        }?)
    }

    /// Replaces a symbol whose regions are empty by now with another of the same name, which lookups then find.
    pub(crate) fn replace_symbol(&mut self, old: impl TypedOp, new: Op) -> PatternResult {
        self.replace(old, &[])?;
        let Some(table) = new.parent_op(self.cx).filter(|parent| parent.is_symbol_table(self.cx)) else {
            return Ok(());
        };
        self.with_symbols(|ir, symbols| symbols.table(ir.context(), table).insert(ir, new))?;
        Ok(())
    }

    /// Runs `build` with new ops going to `point`.
    pub(crate) fn at<R>(&mut self, point: InsertionPoint, build: impl FnOnce(&mut Self) -> R) -> R {
        let saved = self.insertion_point();
        self.set_insertion_point(point);
        let built = build(self);
        self.set_insertion_point(saved);
        built
    }

    /// The start of an op of any dialect, for [`Ir::create`].
    pub(crate) fn state(&self, kind: OpKind) -> OpState {
        OpState::new(OpName::of(self.cx, kind()), self.location)
    }

    /// Makes an op of any dialect that has one result.
    pub(crate) fn value(&mut self, kind: OpKind, ty: Type, operands: &[Value]) -> Result<Value> {
        self.value_with(kind, ty, operands, &[])
    }

    /// Like [`value`](Self::value), with attributes.
    pub(crate) fn value_with(
        &mut self,
        kind: OpKind,
        ty: Type,
        operands: &[Value],
        attributes: &[NamedAttribute],
    ) -> Result<Value> {
        let mut state = self.state(kind);
        state.add_operands(operands.iter().copied()).add_results([ty]);
        for &entry in attributes {
            // An entry of a dictionary cannot set these flags, which are a native property.
            match entry.name.bytes(self.cx) {
                b"overflowFlags" => state.set_attribute(self.cx, "overflowFlags", entry.value),
                _ => state.add_attributes([entry]),
            };
        }
        Ok(self.create(&state)?.result(self.cx, 0))
    }

    /// Makes an op whose result has the type of its first operand.
    pub(crate) fn apply(&mut self, kind: OpKind, operands: &[Value]) -> Result<Value> {
        self.value(kind, operands[0].ty(self.cx), operands)
    }

    /// Splits the block of `op` just before it, and gives the two halves. The first gets no terminator.
    ///
    /// Where it can, it moves the first half, so that splitting a block from top to bottom takes linear time.
    pub(crate) fn split_before(&mut self, op: Op) -> Result<(Block, Block)> {
        let cx = self.cx;
        self.undoable = None;
        let block = op.parent_block(cx).ok_or_else(|| op.op_error(cx, "is not in a block"))?;
        if block.is_entry(cx) || block.argument_count(cx) != 0 {
            return Ok((block, self.split_block(InsertionPoint::Before(op))?));
        }
        let head = self.create_block(BlockPosition::Before(block), [])?;
        if let Some((first, last)) = block.first_op(cx).zip(op.previous(cx)) {
            self.move_ops(first, last, InsertionPoint::End(head))?;
        }
        self.replace_all_block_uses_with(block, head)?;
        Ok((head, block))
    }
}

/// Whether `op` is a single instruction on other types than those that every lowering is known to cope with.
fn has_unusual_types(cx: &Context, op: Op) -> bool {
    let is_usual = |ty: Type| match (if ty.is_memref(cx) { ty.element_type(cx) } else { ty }).kind(cx) {
        TypeKind::Integer { width, .. } => matches!(width, 1 | 8 | 16 | 32 | 64),
        TypeKind::Float(kind) => matches!(kind, FloatKind::F32 | FloatKind::F64),
        kind => matches!(kind, TypeKind::Index),
    };
    !(op.operand_types(cx).chain(op.result_types(cx)).all(is_usual) || op.is_terminator(cx))
}

impl<'c> Deref for Builder<'_, '_, 'c> {
    type Target = Ir<'c>;

    fn deref(&self) -> &Ir<'c> {
        match &self.access {
            Access::Plain(ir) => ir,
            Access::Converting(rewriter, _) => rewriter,
        }
    }
}

impl<'c> DerefMut for Builder<'_, '_, 'c> {
    fn deref_mut(&mut self) -> &mut Ir<'c> {
        match &mut self.access {
            Access::Plain(ir) => ir,
            Access::Converting(rewriter, _) => rewriter,
        }
    }
}
