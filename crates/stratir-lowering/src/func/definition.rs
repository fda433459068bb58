//! `func.func` to `llvm.func`.

use stratir_core::define::{AttrConstraint, DefinedOp, PatternResult, TypedOp};
use stratir_core::interfaces::FunctionLike;
use stratir_core::{
    Attribute, Block, BlockPosition, Context, HashSet, InsertionPoint, NamedAttribute, Op, OpState, Result, Type,
    bail_op,
};
use stratir_dialects::func;
use stratir_dialects::llvm::{self, FuncType, Linkage, MemoryEffectsAttr, ModRefInfo};

use super::convention::Convention;
use super::{EMIT_C_INTERFACE, wrappers};
use crate::support::Builder;

pub(super) const VARARGS: &str = "func.varargs";
const LINKAGE: &str = "llvm.linkage";
const READNONE: &str = "llvm.readnone";

pub(super) fn lower_function(b: &mut Builder, function: func::FuncOp) -> PatternResult {
    let (cx, op) = (b.cx, function.op());
    let convention = Convention::of(b, Some(op));
    let inputs = function.input_types(cx).into_owned();
    let mut signature = inputs.iter().map(|&ty| convention.argument_types(b, ty)).collect::<PatternResult<Vec<_>>>()?;
    let result = convention.packed_type(b, function.output_types(cx).iter().copied())?;
    let argument_attributes = op.attribute(cx, "arg_attrs").map(|all| convert_type_attributes(b, all)).transpose()?;
    let by_address = passed_by_address(cx, argument_attributes, &signature);
    let mut entry_signature = signature.clone();
    for &(index, pointee) in &by_address {
        (signature[index], entry_signature[index]) = (vec![b.pointer_type()], vec![pointee]);
    }
    let is_variadic = op.discardable_attribute(cx, VARARGS).and_then(|flag| flag.as_bool(cx)) == Some(true);
    let has_wrapper = op.discardable_attribute(cx, EMIT_C_INTERFACE).is_some() && convention == Convention::Descriptors;
    if has_wrapper && is_variadic {
        return Err(op.error(cx, "C interface for variadic functions is not supported yet.").into());
    }

    refuse_foreign_ops(cx, function, result)?;

    let mut state = header(b, op, FuncType::new(cx, &signature.concat(), result, is_variadic)?)?;
    add_llvm_attributes(cx, op, &mut state)?;
    if let Some(all) = argument_attributes.and_then(|all| spread_attributes(cx, all, &signature)) {
        state.set_attribute(cx, "arg_attrs", all);
    }
    if let Some(all) = op.attribute(cx, "res_attrs").filter(|_| function.output_types(cx).len() == 1) {
        state.set_attribute(cx, "res_attrs", all);
    }
    let lowered = b.create(&state)?;
    b.move_blocks(function.body(cx), BlockPosition::End(lowered.region(cx, 0)))?;
    if let Some(entry) = lowered.region(cx, 0).entry_block(cx) {
        let entry = b.rewriter()?.apply_signature(entry, &entry_signature)?;
        for &(index, pointee) in &by_address {
            load_argument(b, entry, signature[..index].iter().map(Vec::len).sum(), pointee)?;
        }
    }
    if has_wrapper {
        wrappers::add_c_interface(b, function, lowered, &signature, result)?;
    }
    b.replace_symbol(op, lowered)
}

/// Some ops of the llvm dialect are checked against the `llvm.func` around them, and in a `func.func` are not.
fn refuse_foreign_ops(cx: &Context, function: func::FuncOp, result: Option<Type>) -> Result<()> {
    let (mut tags, mut foreign) = (HashSet::default(), None);
    function.body(cx).walk(cx).any_op(|op| {
        let does_not_fit = op.is::<llvm::LandingpadOp>(cx)
            || op.is::<llvm::ResumeOp>(cx)
            || op.cast::<llvm::BlockTagOp>(cx).is_some_and(|op| !tags.insert(op.tag(cx).id(cx)))
            || op.is::<llvm::ReturnOp>(cx) && !op.operand_types(cx).eq(result);
        foreign = does_not_fit.then_some(op);
        does_not_fit
    });
    let Some(op) = foreign else { return Ok(()) };
    bail_op!(cx, op, "does not suit the 'llvm.func' that the function around it would be lowered to")
}

/// An `llvm.func` with no body yet, and the name, visibility and own attributes of `function`.
pub(super) fn header(b: &mut Builder, function: Op, ty: FuncType) -> Result<OpState> {
    let cx = b.cx;
    let is_kept = |entry: &NamedAttribute| ![LINKAGE, VARARGS, READNONE].contains(&&*entry.name.text(cx));
    let mut state = b.state(llvm::FuncOp::definition);
    state.add_attributes(function.discardable_attributes(cx).iter().copied().filter(is_kept));
    for name in ["sym_name", "sym_visibility"] {
        function.attribute(cx, name).map(|value| state.set_attribute(cx, name, value));
    }
    state.set_attribute(cx, "function_type", Attribute::from_type(cx, *ty)).add_region(b.create_region()?);
    Ok(state)
}

fn add_llvm_attributes(cx: &Context, function: Op, state: &mut OpState) -> Result<()> {
    if let Some(linkage) = function.discardable_attribute(cx, LINKAGE) {
        if Linkage::get(cx, linkage).is_none() {
            return Err(function.error(cx, "Contains llvm.linkage attribute not of type LLVM::LinkageAttr"));
        }
        state.set_attribute(cx, "linkage", linkage);
    }
    if let Some(flag) = function.discardable_attribute(cx, READNONE) {
        if flag != Attribute::unit(cx) {
            bail_op!(cx, function, "Contains llvm.readnone attribute not of type UnitAttr");
        }
        let none = ModRefInfo::None;
        state.set_attribute(cx, "memory_effects", *MemoryEffectsAttr::get(cx, none, none, none, none, none, none)?);
    }
    Ok(())
}

/// Converts the types in attributes of arguments such as `llvm.byval`.
fn convert_type_attributes(b: &mut Builder, all: Attribute) -> PatternResult<Attribute> {
    let (cx, mut converted) = (b.cx, Vec::new());
    for attributes in all.as_array(cx).unwrap_or_default() {
        let mut entries = attributes.as_dictionary(cx).unwrap_or_default().to_vec();
        for entry in entries.iter_mut().filter(|entry| entry.name.bytes(cx).starts_with(b"llvm.")) {
            if let Some(ty) = entry.value.as_type(cx) {
                entry.value = Attribute::from_type(cx, b.convert(ty)?);
            }
        }
        converted.push(Attribute::dictionary(cx, entries));
    }
    Ok(Attribute::array(cx, &converted))
}

/// The arguments that are no pointers, but are to be passed as ones, each with the type that it points to.
fn passed_by_address(cx: &Context, attributes: Option<Attribute>, signature: &[Vec<Type>]) -> Vec<(usize, Type)> {
    let all = attributes.and_then(|all| all.as_array(cx)).unwrap_or_default().iter().zip(signature).enumerate();
    all.filter(|(_, (_, types))| !matches!(types[..], [ty] if llvm::is_pointer(cx, ty)))
        .filter_map(|(index, (own, _))| {
            Some((index, own.lookup(cx, "llvm.byval").or_else(|| own.lookup(cx, "llvm.byref"))?.as_type(cx)?))
        })
        .collect()
}

/// Makes an argument of the entry block a pointer, and gives its users what that points to.
fn load_argument(b: &mut Builder, entry: Block, index: usize, pointee: Type) -> Result<()> {
    let (value, pointer) = (entry.argument(b.cx, index), b.pointer_type());
    let location = value.location(b.cx);
    let address = b.insert_argument(entry, index, pointer, location)?;
    let loaded = b.at(InsertionPoint::Start(entry), |b| b.load(pointee, address))?;
    b.replace_all_uses_with(value, loaded)?;
    b.erase_argument(entry, index + 1)
}

/// The attributes of the lowered arguments, if there are any. The fields of a descriptor get none.
pub(super) fn spread_attributes(cx: &Context, all: Attribute, signature: &[Vec<Type>]) -> Option<Attribute> {
    let empty = Attribute::dictionary(cx, []);
    let parts = all.as_array(cx)?.iter().zip(signature);
    let parts =
        parts.flat_map(|(&own, types)| std::iter::repeat_n(if types.len() == 1 { own } else { empty }, types.len()));
    let parts: Vec<Attribute> = parts.collect();
    parts.iter().any(|&part| part != empty).then(|| Attribute::array(cx, &parts))
}
