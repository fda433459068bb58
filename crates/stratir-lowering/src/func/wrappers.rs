//! The `_mlir_ciface_` functions, which take each memref as a pointer to its descriptor, and write a result that is a
//! struct through a pointer in their first argument.

use stratir_core::define::{AttrConstraint, PatternResult, TypedOp};
use stratir_core::interfaces::FunctionLike;
use stratir_core::{Attribute, Block, BlockPosition, Identifier, InsertionPoint, Op, Result, Type, Value};
use stratir_dialects::func;
use stratir_dialects::llvm::{FuncType, Linkage, StructType};

use super::convention::Convention;
use super::definition::header;
use crate::support::{Builder, Descriptor, UnrankedDescriptor};

struct Interface<'a> {
    /// The types of the arguments before the lowering.
    inputs: Vec<Type>,
    signature: &'a [Vec<Type>],
    result: Option<Type>,
    /// The result, if it goes through memory.
    stored_result: Option<Type>,
}

/// Adds the C interface of `function`. If `lowered` has a body, the new function calls it; if not, it gets a body that
/// calls the new function, which C must define.
pub(super) fn add_c_interface(
    b: &mut Builder,
    function: func::FuncOp,
    lowered: Op,
    signature: &[Vec<Type>],
    result: Option<Type>,
) -> PatternResult {
    let (cx, pointer, name) = (b.cx, b.pointer_type(), function.sym_name(b.cx));
    let stored_result = result.filter(|ty| ty.is::<StructType>(cx));
    let interface = Interface { inputs: function.input_types(cx).into_owned(), signature, result, stored_result };
    let arguments = signature.iter().map(|types| if let [ty] = types[..] { ty } else { pointer });
    let c_inputs: Vec<Type> = stored_result.map(|_| pointer).into_iter().chain(arguments).collect();
    let c_name = Identifier::new(cx, [b"_mlir_ciface_", name.bytes(cx)].concat());
    let mut state = header(b, function.op(), FuncType::new(cx, &c_inputs, interface.c_result(), false)?)?;
    state.set_attribute(cx, "sym_name", c_name);
    if let Some(all) = function.attribute(cx, "arg_attrs").and_then(|all| all.as_array(cx)) {
        let all: Vec<_> = stored_result.map(|_| Attribute::dictionary(cx, [])).iter().chain(all).copied().collect();
        state.set_attribute(cx, "arg_attrs", Attribute::array(cx, &all));
    }
    if let Some(all) = lowered.attribute(cx, "res_attrs").filter(|_| stored_result.is_none()) {
        state.set_attribute(cx, "res_attrs", all);
    }
    let wrapper = b.create(&state)?;
    if lowered.region(cx, 0).is_empty(cx) {
        b.set_attribute(lowered, "linkage", Linkage::make(cx, Linkage::Private))?;
        let entry = add_entry_block(b, lowered, &signature.concat())?;
        Ok(b.at(InsertionPoint::End(entry), |b| interface.call_c(b, entry, c_name))?)
    } else {
        let entry = add_entry_block(b, wrapper, &c_inputs)?;
        Ok(b.at(InsertionPoint::End(entry), |b| interface.call_lowered(b, entry, name))?)
    }
}

fn add_entry_block(b: &mut Builder, function: Op, types: &[Type]) -> Result<Block> {
    let (body, location) = (function.region(b.cx, 0), b.location);
    b.create_block(BlockPosition::End(body), types.iter().map(|&ty| (ty, location)))
}

impl Interface<'_> {
    fn c_result(&self) -> Option<Type> {
        self.result.filter(|_| self.stored_result.is_none())
    }

    fn call_lowered(&self, b: &mut Builder, entry: Block, callee: Identifier) -> Result<()> {
        let (cx, mut passed) = (b.cx, Vec::new());
        let arguments = entry.arguments(cx).skip(self.stored_result.iter().len());
        for ((&ty, types), argument) in self.inputs.iter().zip(self.signature).zip(arguments) {
            if types.len() == 1 {
                passed.push(argument);
            } else {
                let descriptor = b.load(b.types.descriptor(cx, ty)?, argument)?;
                passed.extend(Convention::Descriptors.pass(b, descriptor, ty)?);
            }
        }
        match b.call(callee, &passed, self.result)? {
            Some(result) if self.stored_result.is_some() => {
                b.store(result, entry.argument(cx, 0))?;
                b.ret(None)
            }
            result => b.ret(result),
        }
    }

    fn call_c(&self, b: &mut Builder, entry: Block, callee: Identifier) -> Result<()> {
        let (cx, mut passed) = (b.cx, Vec::new());
        if let Some(ty) = self.stored_result {
            let one = b.index(1)?;
            passed.push(b.alloca(ty, one)?);
        }
        let mut arguments = entry.arguments(cx);
        for (&ty, types) in self.inputs.iter().zip(self.signature) {
            let fields: Vec<Value> = arguments.by_ref().take(types.len()).collect();
            let descriptor = match fields[..] {
                [argument] => {
                    passed.push(argument);
                    continue;
                }
                _ if ty.is_ranked_memref(cx) => Descriptor::pack(b, ty, &fields)?.value,
                _ => UnrankedDescriptor::pack(b, ty, &fields)?.value,
            };
            passed.push(b.spill(descriptor)?);
        }
        let returned = b.call(callee, &passed, self.c_result())?;
        let stored = self.stored_result.map(|ty| b.load(ty, passed[0])).transpose()?;
        b.ret(stored.or(returned))
    }
}
