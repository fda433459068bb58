//! Calls, and the addresses of symbols.

use cranelift_codegen::ir::{self as clif, InstBuilder, types};
use stratir_core::{Attribute, Context, Identifier, Op, Type};
use stratir_dialects::llvm::{CallOp, FuncOp, FuncType};

use super::{MISFIT, Refusal, Translated, Translator};
use crate::compile::Definition;
use crate::emit::{ACCESS, Lane, Registers, Signature};
use crate::shape::Shapes;

/// How many aliases may stand between a name and its address.
const MAX_ALIASES: usize = 16;

/// An attribute of one argument of a function or a call.
fn argument_attribute(cx: &Context, op: Op, index: usize, name: &str) -> Option<Attribute> {
    op.attribute(cx, "arg_attrs")?.as_array(cx)?.get(index)?.lookup(cx, name)
}

/// The signature with these types, whose arguments have the attributes that any of `holders` gives them.
pub(crate) fn signature_of(
    cx: &Context,
    shapes: &mut Shapes,
    inputs: impl Iterator<Item = Type>,
    output: Option<Type>,
    holders: &[Op],
) -> Result<Signature, String> {
    let is_signed = |index| holders.iter().any(|&op| argument_attribute(cx, op, index, "llvm.signext").is_some());
    let inputs = inputs.enumerate().map(|(index, ty)| Ok((shapes.in_registers(cx, ty)?, is_signed(index))));
    let inputs = inputs.collect::<Result<_, String>>()?;
    Signature::new(inputs, output.map(|ty| shapes.in_registers(cx, ty)).transpose()?)
}

impl Translator<'_, '_> {
    pub(super) fn call(&mut self, op: Op) -> Translated {
        let (cx, call) = (self.cx, op.cast::<CallOp>(self.cx).ok_or(MISFIT)?);
        let symbol = call.callee(cx).map(|name| self.symbols.get(name)).transpose()?;
        let arguments = call.callee_operands(cx).skip(usize::from(symbol.is_none()));
        let (types, holders) = (arguments.clone().map(|value| value.ty(cx)), [op, symbol.map_or(op, |(op, _)| op)]);
        let signature = signature_of(cx, &mut self.shapes, types, op.result_types(cx).next(), &holders)?;
        if let Some((_, Definition::Import(_))) = symbol {
            let is_by_value =
                |index| holders.iter().any(|&op| argument_attribute(cx, op, index, "llvm.byval").is_some());
            if signature.has_wide_float() || (0..signature.inputs.len()).any(is_by_value) {
                return Err("an external function cannot be given or return f80, f128 or a 'byval' argument".into());
            }
        }
        let address = match call.callee(cx) {
            Some(name) => self.symbol_address(name, op)?,
            None => self.pointer(op, 0)?,
        };
        let declared = holders[1].cast::<FuncOp>(cx).and_then(|function| function.signature(cx));
        let stated = op.attribute(cx, "var_callee_type").and_then(|ty| ty.as_type(cx)?.cast::<FuncType>(cx));
        let fixed_inputs = stated.or(declared.filter(|ty| ty.is_variadic(cx))).map(|ty| ty.inputs(cx).len());
        let registers: Registers = arguments.flat_map(|value| self.values[&value].iter().copied()).collect();
        let result = self.emit.call(address, &signature, fixed_inputs, &registers);
        self.values.extend(op.results(cx).zip([result]));
        Ok(())
    }

    /// A `byval` argument comes as a pointer to the caller's data, which the function may not change.
    pub(super) fn copy_arguments_passed_by_value(&mut self, function: Op) -> Translated {
        for (index, argument) in function.region(self.cx, 0).arguments(self.cx).enumerate() {
            let Some(ty) = argument_attribute(self.cx, function, index, "llvm.byval") else { continue };
            let shape = self.shape_in(ty)?;
            let asked = argument_attribute(self.cx, function, index, "llvm.align").and_then(|n| n.as_i64(self.cx));
            let one = Lane::word(self.emit.word(1));
            let (copy, size) = (self.allocate(&shape, one, asked, true)?, self.emit.word(shape.size as i64));
            self.emit.call_c("memcpy", &[copy, self.values[&argument][0], size], None);
            self.values.insert(argument, [copy][..].into());
        }
        Ok(())
    }

    pub(super) fn address_of(&mut self, op: Op) -> Translated {
        let name = op.property(self.cx, 0).and_then(|name| name.as_flat_symbol_ref(self.cx)).ok_or(MISFIT)?;
        let address = self.symbol_address(name, op)?;
        self.set_result(op, [address][..].into())
    }

    fn symbol_address(&mut self, name: Identifier, user: Op) -> Translated<clif::Value> {
        let (op, definition) = self.symbols.get(name)?;
        Ok(match definition {
            Definition::Function(function) => self.emit.function_address(function),
            Definition::Data(address) => self.emit.word(address as i64),
            Definition::Import(number) => {
                self.used_imports.push((number, user));
                let slot = self.emit.word(self.symbols.slot_address(number) as i64);
                self.emit.ins().load(types::I64, ACCESS, slot, 0)
            }
            Definition::Computed => {
                if self.alias_depth == MAX_ALIASES {
                    return Err(format!("it leads through more than {MAX_ALIASES} aliases").into());
                }
                self.alias_depth += 1;
                let address = self.computed_address(op, user)?;
                self.alias_depth -= 1;
                address
            }
        })
    }

    /// What the resolver of an `ifunc` returns, or the region of an alias.
    fn computed_address(&mut self, op: Op, user: Op) -> Translated<clif::Value> {
        let cx = self.cx;
        if let Some(resolver) = op.attribute(cx, "resolver").and_then(|name| name.as_flat_symbol_ref(cx)) {
            let resolver = self.symbol_address(resolver, user)?;
            return Ok(self.emit.call_plain(resolver, &[], Some(types::I64)).ok_or(MISFIT)?);
        }
        let mut ops = op.region(cx, 0).ops(cx);
        let terminator = ops.next_back().ok_or(MISFIT)?;
        ops.try_for_each(|op| self.translate(op)).map_err(Refusal::Elsewhere)?;
        self.pointer(terminator, 0)
    }
}
