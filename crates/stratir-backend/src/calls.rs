//! Calls of functions and of inline assembly, and what they share with calls of intrinsics.

use stratir_dialects::llvm::{AsmDialect, FuncOp, TailCallKind};

use crate::attributes::Attributes;
use crate::body::Body;
use crate::functions::calling_convention;
use crate::instructions::flags;
use crate::prelude::*;
use crate::types::{address_space, in_space};

pub(crate) enum Operand {
    Value(Value),
    /// One that is made from an attribute, and spelled already.
    Text(String),
}

pub(crate) struct Argument {
    pub(crate) ty: Type,
    pub(crate) operand: Operand,
    pub(crate) attributes: Attributes,
}

pub(crate) struct Call {
    pub(crate) callee: String,
    /// That of the pointer to the callee.
    pub(crate) address_space: u64,
    /// The signature of a variadic callee, which the arguments do not tell.
    pub(crate) variadic: Option<Type>,
    pub(crate) arguments: Vec<Argument>,
    pub(crate) attributes: Attributes,
}

impl Call {
    pub(crate) fn new(callee: String, address_space: u64, arguments: Vec<Argument>) -> Self {
        Self { callee, address_space, variadic: None, arguments, attributes: Attributes::default() }
    }
}

pub(crate) fn return_type(cx: &Context, op: Op) -> Type {
    op.result_types(cx).next().unwrap_or_else(|| llvm::VoidType::get(cx).into())
}

impl Body<'_, '_> {
    /// `values` as the arguments of `op`, with its `arg_attrs`.
    pub(crate) fn arguments(&mut self, op: Op, values: impl Iterator<Item = Value>) -> Result<Vec<Argument>> {
        let argument = |(index, value): (usize, Value)| {
            let attributes = self.writer.parameter_attributes(op, "arg_attrs", index)?;
            Ok(Argument { ty: value.ty(self.cx), operand: Operand::Value(value), attributes })
        };
        values.enumerate().map(argument).collect()
    }

    pub(crate) fn write_function_call(&mut self, op: Op) -> Result<()> {
        let cx = self.cx;
        let mut operands = op.operand_group(cx, 0);
        let (callee, space) = match op.field(cx, "callee") {
            Some(symbol) => (self.writer.symbol_name(symbol)?, self.writer.layout.program_space),
            None => {
                let pointer = operands.next().ok_or_else(|| untranslatable(cx, op))?;
                (self.captured(|body| body.value(pointer))?, address_space(cx, pointer.ty(cx)).into())
            }
        };
        let mut call = Call::new(callee, space, self.arguments(op, operands)?);
        call.variadic = op.field(cx, "var_callee_type").and_then(|ty| ty.as_type(cx));
        call.attributes.add_common(cx, op)?;
        self.write_call(op, call)?;
        if op.successor_count(cx) == 2 {
            self.successor("\n          to ", op, 0);
            self.successor(" unwind ", op, 1);
        }
        Ok(())
    }

    pub(crate) fn write_inline_asm(&mut self, op: Op) -> Result<()> {
        let cx = self.cx;
        let callee = format!(
            "asm {}{}{}{}, {}",
            when(op.flag(cx, "has_side_effects"), "sideeffect "),
            when(op.flag(cx, "is_align_stack"), "alignstack "),
            when(op.read::<AsmDialect>(cx, "asm_dialect") == Some(AsmDialect::Intel), "inteldialect "),
            Quoted(op.string(cx, "asm_string").unwrap_or_default()),
            Quoted(op.string(cx, "constraints").unwrap_or_default())
        );
        let mut arguments = self.arguments(op, op.operands(cx))?;
        for (argument, entries) in arguments.iter_mut().zip(op.list(cx, "operand_attrs")) {
            if let Some(ty) = entries.lookup(cx, "elementtype").and_then(|ty| ty.as_type(cx)) {
                argument.attributes.add("elementtype", format_args!("({})", self.writer.ty(ty)?));
            }
        }
        self.write_call(op, Call::new(callee, 0, arguments))
    }

    pub(crate) fn write_call(&mut self, op: Op, call: Call) -> Result<()> {
        let cx = self.cx;
        let tail = ["TailCallKind", "tail_call_kind"].into_iter().find_map(|name| op.read::<TailCallKind>(cx, name));
        let space = match call.address_space {
            0 if self.writer.layout.program_space != 0 => " addrspace(0)".into(),
            space => in_space(space),
        };
        put!(
            self.out,
            "{}{} {}{}{}{}{} {}(",
            Word(tail.filter(|&tail| tail != TailCallKind::None).map_or("", TailCallKind::keyword)),
            if op.successor_count(cx) == 0 { "call" } else { "invoke" },
            flags(cx, op),
            calling_convention(cx, op),
            Word(&self.writer.parameter_attributes(op, "res_attrs", 0)?.text()),
            Word(space.trim_start()),
            self.writer.ty(call.variadic.unwrap_or(return_type(cx, op)))?,
            call.callee
        );
        for (index, argument) in call.arguments.iter().enumerate() {
            put!(self.out, "{}{} {}", comma(index), self.writer.ty(argument.ty)?, Word(&argument.attributes.text()));
            match &argument.operand {
                &Operand::Value(value) => self.value(value)?,
                Operand::Text(text) => self.out.push_str(text),
            }
        }
        let caller = self.function.cast::<FuncOp>(cx).and_then(|function| function.signature(cx));
        if tail == Some(TailCallKind::MustTail) && caller.is_some_and(|caller| caller.is_variadic(cx)) {
            put!(self.out, "{}...", comma(call.arguments.len()));
        }
        put!(self.out, "){}", self.writer.groups.of_call(&call.attributes.group_text()));
        self.write_bundles(op)
    }

    /// The operands of bundles are the last of any op that has them.
    fn write_bundles(&mut self, op: Op) -> Result<()> {
        let cx = self.cx;
        let sizes = op.field(cx, "op_bundle_sizes").and_then(|sizes| sizes.as_dense_i32_array(cx)).unwrap_or_default();
        let total: usize = sizes.iter().map(|&size| size.max(0) as usize).sum();
        let mut operands = op.operands(cx).skip(op.operand_count(cx).saturating_sub(total));
        let tags = op.list(cx, "op_bundle_tags");
        for (index, (tag, &size)) in tags.iter().zip(sizes).enumerate() {
            put!(
                self.out,
                "{}{}(",
                if index == 0 { " [ " } else { ", " },
                Quoted(tag.as_bytes(cx).unwrap_or_default())
            );
            self.typed_list(operands.by_ref().take(size as usize))?;
            self.out.push(')');
        }
        self.out.push_str(when(!tags.is_empty() && !sizes.is_empty(), " ]"));
        Ok(())
    }
}
