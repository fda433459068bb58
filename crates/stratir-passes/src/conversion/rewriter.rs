//! What a conversion pattern changes the IR with.

use std::ops::{Deref, DerefMut};

use stratir_core::define::{PatternError, PatternResult, TypedOp};
use stratir_core::{Block, BlockPosition, Error, InsertionPoint, Ir, Op, Region, Result, Type, Value, message};

use super::TypeConverter;
use super::replacements::{Replacements, Values};
use super::types::Types;

/// Why a pattern did not match. It is put into words only if the conversion fails.
pub(super) enum Mismatch {
    Said(&'static str),
    Unconvertible(Type),
    NotOne(Type),
}

impl Mismatch {
    pub(super) fn describe(&self, cx: &stratir_core::Context) -> String {
        match *self {
            Self::Said(reason) => reason.into(),
            Self::Unconvertible(ty) => message!(cx, "the type {} cannot be converted", ty),
            Self::NotOne(ty) => message!(cx, "the type {} does not convert to exactly one type", ty),
        }
    }
}

/// An [`Ir`] that can also replace values with values of other types, and with any number of them.
///
/// Its [`replace_op`](Self::replace_op), [`replace_op_with`](Self::replace_op_with) and [`erase_op`](Self::erase_op)
/// hide those of `Ir`. They take the op out of the IR at once, but its users keep its old results until the conversion
/// ends: their patterns get the new values as converted operands.
pub struct Rewriter<'r, 'c> {
    pub(super) ir: &'r mut Ir<'c>,
    pub(super) converter: &'r TypeConverter<'r>,
    pub(super) replacements: Replacements,
    pub(super) mismatch: Option<Mismatch>,
}

impl<'r> Rewriter<'r, '_> {
    /// The conversion's type converter.
    pub fn converter(&self) -> &'r TypeConverter<'r> {
        self.converter
    }

    /// Gives [`PatternError::NoMatch`], and keeps `reason` for the error if no other pattern converts the op.
    pub fn mismatch(&mut self, reason: &'static str) -> PatternError {
        self.fail(Mismatch::Said(reason))
    }

    fn fail(&mut self, mismatch: Mismatch) -> PatternError {
        self.mismatch = Some(mismatch);
        PatternError::NoMatch
    }

    fn parts(&mut self, ty: Type) -> PatternResult<Types> {
        self.converter.parts(self.ir, ty).ok_or_else(|| self.fail(Mismatch::Unconvertible(ty)))
    }

    /// The one type that `ty` becomes. Without one, the pattern does not match.
    pub fn convert_type(&mut self, ty: Type) -> PatternResult<Type> {
        match *self.parts(ty)? {
            [converted] => Ok(converted),
            _ => Err(self.fail(Mismatch::NotOne(ty))),
        }
    }

    /// What the types become, in a list for each. If one cannot be converted, the pattern does not match.
    pub fn convert_signature(&mut self, types: impl IntoIterator<Item = Type>) -> PatternResult<Vec<Vec<Type>>> {
        types.into_iter().map(|ty| self.parts(ty).map(Types::into_vec)).collect()
    }

    /// The one value of the converted type that stands for `value`.
    pub fn convert_value(&mut self, value: Value) -> PatternResult<Value> {
        value.check(self.ir)?;
        let ty = self.convert_type(value.ty(self.ir))?;
        Ok(self.replacements.view_as(self.ir, value, &[ty])?[0])
    }

    /// The values of the converted types that stand for `value`.
    pub fn convert_to_many(&mut self, value: Value) -> PatternResult<Vec<Value>> {
        value.check(self.ir)?;
        let types = self.parts(value.ty(self.ir))?;
        Ok(self.replacements.view_as(self.ir, value, &types)?.into_vec())
    }

    /// Replaces each result of an op with one value, of any type.
    pub fn replace_op(&mut self, op: impl TypedOp, values: &[Value]) -> Result<()> {
        self.replace_results(op.op(), values.iter().map(std::slice::from_ref))
    }

    /// Replaces the results of an op with those of another.
    pub fn replace_op_with(&mut self, op: impl TypedOp, replacement: impl TypedOp) -> Result<()> {
        replacement.op().check(self.ir)?;
        self.replace_op(op, &replacement.op().results(self.ir).collect::<Values>())
    }

    /// Replaces each result of an op with a list of values.
    pub fn replace_op_with_many(&mut self, op: impl TypedOp, values: &[impl AsRef<[Value]>]) -> Result<()> {
        self.replace_results(op.op(), values.iter().map(AsRef::as_ref))
    }

    /// Erases an op. Its results may still have users, if those go too before the conversion ends.
    pub fn erase_op(&mut self, op: impl TypedOp) -> Result<()> {
        op.op().check(self.ir)?;
        self.replace_results(op.op(), std::iter::repeat_n(&[][..], op.op().result_count(self.ir)))
    }

    fn replace_results<'v>(&mut self, op: Op, values: impl ExactSizeIterator<Item = &'v [Value]>) -> Result<()> {
        let cx = self.ir.context();
        self.ir.check_writable(op)?;
        if op.parent_block(cx).is_none() {
            return Err(op.op_error(cx, "cannot be replaced, because it is not in a block"));
        }
        let (count, given) = (op.result_count(cx), values.len());
        if count != given {
            return Err(op.op_error(cx, format!("has {count} results, but {given} replacements were given")));
        }
        for (old, new) in op.results(cx).zip(values) {
            self.replacements.replace(self.ir, old, new, InsertionPoint::Before(op))?;
        }
        self.replacements.retire_op(self.ir, op)
    }

    /// Gives a block other arguments: those in `signature[i]` stand for its argument `i`.
    ///
    /// It gives the block that takes its place, to which branches now lead. Their operands are not changed.
    pub fn apply_signature(&mut self, block: Block, signature: &[Vec<Type>]) -> Result<Block> {
        let cx = self.ir.context();
        block.check(cx)?;
        let (count, given) = (block.argument_count(cx), signature.len());
        if count != given {
            return Err(Error::new(format!("the block has {count} arguments, but the signature has {given}")));
        }
        if block.argument_types(cx).zip(signature).all(|(old, new)| *new == [old]) {
            return Ok(block);
        }
        let arguments = block.arguments(cx).zip(signature);
        let arguments = arguments.flat_map(|(old, types)| types.iter().map(move |&ty| (ty, old.location(cx))));
        let converted = self.ir.create_block(BlockPosition::After(block), arguments)?;
        if let Some((first, last)) = block.first_op(cx).zip(block.last_op(cx)) {
            self.ir.move_ops(first, last, InsertionPoint::End(converted))?;
        }
        self.ir.replace_all_block_uses_with(block, converted)?;
        let mut arguments = converted.arguments(cx);
        for (old, types) in block.arguments(cx).zip(signature) {
            let new: Values = arguments.by_ref().take(types.len()).collect();
            self.replacements.replace(self.ir, old, &new, InsertionPoint::Start(converted))?;
        }
        self.replacements.retire_block(self.ir, block)?;
        Ok(converted)
    }

    /// Converts the types of a block's arguments, and gives the block that takes its place.
    pub fn convert_block_types(&mut self, block: Block) -> PatternResult<Block> {
        let cx = self.ir.context();
        block.check(cx)?;
        if block.argument_types(cx).all(|ty| self.converter.is_legal_type(cx, ty)) {
            return Ok(block);
        }
        let signature = self.convert_signature(block.argument_types(cx))?;
        Ok(self.apply_signature(block, &signature)?)
    }

    /// Converts the types of the arguments of all the blocks of a region, or of none.
    pub fn convert_region_types(&mut self, region: Region) -> PatternResult {
        let cx = self.ir.context();
        region.check(cx)?;
        self.require_convertible(region)?;
        let blocks: Vec<Block> = region.blocks(cx).collect();
        blocks.into_iter().try_for_each(|block| self.convert_block_types(block).map(drop))
    }

    pub(super) fn require_convertible(&mut self, region: Region) -> PatternResult {
        let cx = self.ir.context();
        region.blocks(cx).flat_map(|block| block.argument_types(cx)).try_for_each(|ty| self.parts(ty).map(drop))
    }
}

impl<'c> Deref for Rewriter<'_, 'c> {
    type Target = Ir<'c>;

    fn deref(&self) -> &Ir<'c> {
        self.ir
    }
}

impl<'c> DerefMut for Rewriter<'_, 'c> {
    fn deref_mut(&mut self) -> &mut Ir<'c> {
        self.ir
    }
}
