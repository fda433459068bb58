//! Elementwise ops that have a counterpart in the llvm dialect.

use stratir_core::define::{AttrConstraint, EnumValue, PatternResult, TypedOp};
use stratir_core::{Attribute, Context, NamedAttribute, Op, Type};
use stratir_dialects::arith::IntegerOverflowFlags;
use stratir_dialects::llvm;

use super::formula::{fast_math_of, llvm_fast_math};
use super::{Builder, OpKind, Patterns};

impl Patterns<'_> {
    /// Lowers the ops of the kind `T` to `kind`, with the same operands and attributes.
    pub(crate) fn direct<T: TypedOp>(&mut self, kind: OpKind) -> &mut Self {
        self.direct_with::<T>(kind, |_| None)
    }

    /// Like [`direct`](Self::direct), for a counterpart that needs one more attribute.
    pub(crate) fn direct_with<T: TypedOp>(
        &mut self,
        kind: OpKind,
        more: fn(&Context) -> Option<NamedAttribute>,
    ) -> &mut Self {
        self.add(move |b, op: T, operands| b.replace_directly(op.op(), operands, kind, more(b.cx)))
    }
}

impl Builder<'_, '_, '_> {
    pub(crate) fn replace_directly(
        &mut self,
        op: Op,
        operands: &[stratir_core::Value],
        kind: OpKind,
        more: Option<NamedAttribute>,
    ) -> PatternResult {
        self.require_llvm_floats(op)?;
        let mut attributes = llvm_attributes(self.cx, op, kind);
        attributes.extend(more);
        self.replace_elementwise(op, operands, |b, ty, operands| b.value_with(kind, ty, operands, &attributes))
    }

    /// Makes the pattern not match if `op` computes with floats that are only integers to LLVM.
    pub(crate) fn require_llvm_floats(&mut self, op: Op) -> PatternResult {
        let cx = self.cx;
        let is_foreign = |ty: Type| ty.is_float(cx) && !llvm::is_float(cx, ty);
        if op.operand_types(cx).chain(op.result_types(cx)).any(|ty| is_foreign(ty.element_type(cx))) {
            return self.mismatch("LLVM cannot compute with floats of this type");
        }
        Ok(())
    }
}

/// The attributes of `op`, with its flags as an op of `kind` stores them.
pub(crate) fn llvm_attributes(cx: &Context, op: Op, kind: OpKind) -> Vec<NamedAttribute> {
    let properties = op.named_properties(cx).filter_map(|entry| match entry.name.bytes(cx) {
        b"fastmath" if kind().properties().iter().any(|it| it.name() == "fastmathFlags") => {
            llvm_fast_math(cx, fast_math_of(cx, op))
        }
        b"overflowFlags" => {
            let bits = IntegerOverflowFlags::get(cx, entry.value).map(EnumValue::bits).filter(|&bits| bits != 0)?;
            Some(NamedAttribute { value: Attribute::i32(cx, bits as i32), ..entry })
        }
        _ => Some(entry),
    });
    properties.chain(op.discardable_attributes(cx).iter().copied()).collect()
}
