//! `mlir-c/IR.h`: values and their uses.

use stratir::{Use, ValueDefinition};

use crate::prelude::*;

fn argument(cx: Cx, value: Value) -> Result<(Block, usize)> {
    view!(value.definition(cx), "a block argument", ValueDefinition::Argument(block, number) => (block, number))
}

fn result(cx: Cx, value: Value) -> Result<(Op, usize)> {
    view!(value.definition(cx), "the result of an op", ValueDefinition::Result(op, number) => (op, number))
}

api! { cx;
    /// Whether two handles name one value.
    fn mlirValueEqual(first: Raw<Value>, second: Raw<Value>) -> bool { first == second }
    /// The context, location and type of a value.
    fn mlirValueGetContext(_value: Value) -> Cx { cx }
    fn mlirValueGetLocation(value: Value) -> Location { value.location(cx) }
    fn mlirValueGetType(value: Value) -> Type { value.ty(cx) }
    fn mlirValueSetType(value: Value, ty: Type) { cx.ir().set_type(value, ty)? }
    /// A value that is an argument of a block.
    fn mlirValueIsABlockArgument(value: Value) -> bool { value.is_argument(cx) }
    fn mlirBlockArgumentGetOwner(value: Value) -> Block { argument(cx, value)?.0 }
    fn mlirBlockArgumentGetArgNumber(value: Value) -> usize { argument(cx, value)?.1 }
    fn mlirBlockArgumentSetType(value: Value, ty: Type) {
        argument(cx, value).and_then(|_| cx.ir().set_type(value, ty))?
    }
    fn mlirBlockArgumentSetLocation(value: Value, location: Location) {
        cx.ir().set_argument_location(value, location)?
    }
    /// A value that is a result of an op.
    fn mlirValueIsAOpResult(value: Value) -> bool { !value.is_argument(cx) }
    fn mlirOpResultGetOwner(value: Value) -> Op { result(cx, value)?.0 }
    fn mlirOpResultGetResultNumber(value: Value) -> usize { result(cx, value)?.1 }
    /// Makes the uses of `old` uses of `replacement`: all of them, or all but those in some ops.
    fn mlirValueReplaceAllUsesOfWith(old: Value, replacement: Value) {
        cx.ir().replace_all_uses_with(old, replacement)?
    }
    fn mlirValueReplaceAllUsesExcept(old: Value, replacement: Value, count: usize, exceptions: ArrayMut<Op>) {
        cx.ir().replace_all_uses_except(old, replacement, &exceptions.read(cx, count)?)?
    }
    /// Goes through the uses of a value, newest first, until the operand is null.
    fn mlirValueGetFirstUse(value: Value) -> Option<Use> { value.uses(cx).next() }
    fn mlirOpOperandGetNextUse(operand: Option<Use>) -> Option<Use> { operand.and_then(|operand| operand.next(cx)) }
    fn mlirOpOperandIsNull(operand: Raw<Use>) -> bool { operand == Raw::NULL }
    /// The value that an operand uses, its op, and its position there.
    fn mlirOpOperandGetValue(operand: Use) -> Value { operand.value(cx) }
    fn mlirOpOperandGetOwner(operand: Use) -> Op { operand.owner() }
    fn mlirOpOperandGetOperandNumber(operand: Use) -> u32 { operand.operand_number() as u32 }
}
