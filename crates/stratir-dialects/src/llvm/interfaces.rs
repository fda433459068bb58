//! How the generic transforms see the dialect's control flow, symbols, constants and effects.

use std::borrow::Cow;

use stratir_core::define::{TypedOp, ValueEffect};
use stratir_core::interfaces::*;
use stratir_core::symbols::{Symbol, SymbolTables};
use stratir_core::{Attribute, Context, Ir, Operands, Result, Type, Value};
use stratir_passes::mending::Mendable;

use super::*;
use crate::common::branches::switch_operands;

/// For branches whose successors take the operand groups from `$first` on, one each.
macro_rules! branches {
    ($($op:ty: $first:literal),*) => {$(
        impl Branch for $op {
            fn can_pass(&self, cx: &Context, ty: Type) -> bool {
                is_compatible(cx, ty)
            }

            fn successor_operands<'c>(&self, cx: &'c Context, successor: usize) -> Operands<'c> {
                self.operand_group(cx, $first + successor)
            }

            fn set_successor_operands(&self, ir: &mut Ir<'_>, successor: usize, values: &[Value]) -> Result<()> {
                ir.set_operand_group(self.op(), $first + successor, values)
            }
        }
    )*};
}

branches!(BrOp: 0, CondBrOp: 1, InvokeOp: 1);

impl Branch for SwitchOp {
    switch_operands!();

    fn can_pass(&self, cx: &Context, ty: Type) -> bool {
        is_compatible(cx, ty)
    }
}

impl Branch for IndirectBrOp {
    fn can_pass(&self, cx: &Context, ty: Type) -> bool {
        is_compatible(cx, ty)
    }

    fn successor_operands<'c>(&self, cx: &'c Context, successor: usize) -> Operands<'c> {
        self.succ_operands(cx).nth(successor).unwrap_or_else(|| self.op().operands(cx).slice(0..0))
    }

    fn set_successor_operands(&self, ir: &mut Ir<'_>, successor: usize, values: &[Value]) -> Result<()> {
        ir.set_operand_list(self.op(), 1, successor, values)
    }
}

impl RegionTerminator for ReturnOp {}

impl Call for FunctionCallOp {
    fn called(&self, cx: &Context) -> Callee {
        match self.callee(cx) {
            Some(name) => Callee::Symbol(Attribute::flat_symbol_ref(cx, name)),
            None => Callee::Value(self.operand(cx, 0)),
        }
    }

    fn call_arguments<'c>(&self, cx: &'c Context) -> Operands<'c> {
        let operands = self.callee_operands(cx);
        operands.slice(usize::from(self.callee(cx).is_none()).min(operands.len())..operands.len())
    }
}

impl Symbol for FuncOp {}
impl Symbol for GlobalValueOp {}
impl Symbol for ComdatOp {}
impl Symbol for ComdatSelectorOp {}

impl FunctionLike for FuncOp {
    fn input_types<'c>(&self, cx: &'c Context) -> Cow<'c, [Type]> {
        self.signature(cx).map(|ty| ty.inputs(cx).collect()).unwrap_or_default()
    }

    fn output_types<'c>(&self, cx: &'c Context) -> Cow<'c, [Type]> {
        Cow::from_iter(self.signature(cx).and_then(|ty| ty.output(cx)))
    }
}

macro_rules! constants {
    ($($op:ty: $value:expr;)*) => {$(
        impl Constant for $op {
            fn constant(&self, cx: &Context) -> Option<Attribute> {
                let value: fn(&Context, stratir_core::Op) -> Option<Attribute> = $value;
                value(cx, self.op())
            }
        }
    )*};
}

constants! {
    ConstantOp: |cx, op| op.property(cx, 0);
    AddressOfOp: |cx, op| op.property(cx, 0);
    BlockAddressOp: |cx, op| op.property(cx, 0);
    DSOLocalEquivalentOp: |cx, op| {
        DSOLocalEquivalentAttr::get(cx, op.property(cx, 0)?.as_flat_symbol_ref(cx)?).ok().map(Into::into)
    };
    UndefOp: |cx, _| Some(UndefAttr::get(cx).into());
    PoisonOp: |cx, _| Some(PoisonAttr::get(cx).into());
    ZeroOp: |cx, _| Some(ZeroAttr::get(cx).into());
}

/// Whether the divisor is a constant with which no division traps.
fn is_safe_divisor(cx: &Context, divisor: Value, is_signed: bool) -> bool {
    let constant = divisor.as_constant(cx).map(|value| value.as_splat(cx).unwrap_or(value));
    let value = fold::integer(cx, constant, divisor.ty(cx).element_type(cx));
    value.is_some_and(|value| !(value.is_zero() || is_signed && value.is_all_ones()))
}

macro_rules! divisions {
    ($($op:ty: $is_signed:literal),*) => {$(
        impl ConditionallySpeculatable for $op {
            fn speculatability(&self, cx: &Context) -> Speculatability {
                is_safe_divisor(cx, self.rhs(cx), $is_signed).into()
            }
        }
    )*};
}

divisions!(UDivOp: false, URemOp: false, SDivOp: true, SRemOp: true);

fn add_unknown_effects(add: &mut dyn FnMut(Effect)) {
    add(Effect::new(ValueEffect::Write, None));
    add(Effect::new(ValueEffect::Read, None));
}

macro_rules! accesses {
    ($($op:ty: $effect:ident),*) => {$(
        impl MemoryEffects for $op {
            fn collect_effects(&self, cx: &Context, add: &mut dyn FnMut(Effect)) {
                add(Effect::new(ValueEffect::$effect, self.addr(cx)));
                let is_plain = matches!(self.ordering(cx), AtomicOrdering::NotAtomic | AtomicOrdering::Unordered);
                // A volatile or ordered access must keep its place among all others.
                if self.volatile(cx) || !is_plain {
                    add_unknown_effects(add);
                }
            }
        }
    )*};
}

accesses!(LoadOp: Read, StoreOp: Write);

impl MemoryEffects for InlineAsmOp {
    fn collect_effects(&self, cx: &Context, add: &mut dyn FnMut(Effect)) {
        if self.has_side_effects(cx) {
            add_unknown_effects(add);
        }
    }
}

/// As in LLVM, the address of a block that has been erased is 1.
impl Mendable for BlockAddressOp {
    fn mend(&self, ir: &mut Ir<'_>) -> Result<bool> {
        let (cx, location) = (ir.context(), self.location(ir));
        if super::verify::globals::has_target(cx, *self, &mut SymbolTables::new()) != Some(false) {
            return Ok(false);
        }
        let one = ConstantOp::create(ir, location, Type::integer(cx, 64), Attribute::i64(cx, 1))?;
        let address = IntToPtrOp::create(ir, location, self.res(cx).ty(cx), one.to_value(cx))?;
        ir.replace_op_with(*self, address).map(|()| true)
    }
}
