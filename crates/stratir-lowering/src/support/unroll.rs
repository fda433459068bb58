//! Elementwise ops on vectors of several dimensions, which are arrays of vectors to LLVM.

use smallvec::SmallVec;
use stratir_core::define::{PatternResult, TypedOp};
use stratir_core::{Error, Result, Type, Value};
use stratir_dialects::llvm::ArrayType;

use super::Builder;

/// Into how many pieces one op may be unrolled.
const MAX_PIECES: i64 = 1 << 20;

/// Every position in `shape`, in row-major order. It is an error if there are too many to unroll.
pub(crate) fn positions(shape: &[i64]) -> Result<impl Iterator<Item = SmallVec<[i64; 4]>> + use<>> {
    let count = shape.iter().try_fold(1i64, |count, &size| count.checked_mul(size).filter(|&it| it <= MAX_PIECES));
    let count =
        count.ok_or_else(|| Error::new(format!("cannot unroll a vector into more than {MAX_PIECES} pieces")))?;
    let shape = SmallVec::<[i64; 4]>::from(shape);
    Ok((0..count).map(move |mut rest| {
        let mut position = shape.clone();
        for place in position.iter_mut().rev() {
            (*place, rest) = (rest % *place, rest / *place);
        }
        position
    }))
}

impl Builder<'_, '_, '_> {
    /// Computes a value of the LLVM type `ty` with `build`, which gets a result type and operands: once for each
    /// innermost vector if `ty` is an array, and else just once. Operands that are no arrays go to each call whole.
    pub(crate) fn unroll(
        &mut self,
        ty: Type,
        operands: &[Value],
        mut build: impl FnMut(&mut Self, Type, &[Value]) -> Result<Value>,
    ) -> Result<Value> {
        let cx = self.cx;
        let (mut shape, mut row) = (SmallVec::<[i64; 4]>::new(), ty);
        while let Some(array) = row.cast::<ArrayType>(cx) {
            shape.push(array.length(cx).try_into().unwrap_or(i64::MAX));
            row = array.element(cx);
        }
        if shape.is_empty() {
            return build(self, ty, operands);
        }
        let empty = self.poison(ty)?;
        positions(&shape)?.try_fold(empty, |result, position| {
            let rows = operands.iter().map(|&operand| match operand.ty(cx).is::<ArrayType>(cx) {
                true => self.extract(operand, &position),
                false => Ok(operand),
            });
            let rows = rows.collect::<Result<SmallVec<[Value; 4]>>>()?;
            let piece = build(self, row, &rows)?;
            self.insert(result, piece, &position)
        })
    }

    /// Replaces an elementwise op that has one result with what [`unroll`](Self::unroll) gives.
    pub(crate) fn replace_elementwise(
        &mut self,
        op: impl TypedOp,
        operands: &[Value],
        build: impl FnMut(&mut Self, Type, &[Value]) -> Result<Value>,
    ) -> PatternResult {
        let ty = self.result_type(op)?;
        let result = self.unroll(ty, operands, build)?;
        self.replace(op, &[result])
    }
}
