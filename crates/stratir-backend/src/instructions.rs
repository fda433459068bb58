//! The instructions that compute values and access memory.

use stratir_dialects::llvm::{
    AtomicBinOp, AtomicOrdering, FCmpPredicate, FastmathFlags, GEPNoWrapFlags, ICmpPredicate,
};

use crate::attributes::alignment;
use crate::body::Body;
use crate::prelude::*;
use crate::types::{address_space, in_space};

/// The instructions that work on each lane of a vector, by how they are written.
#[derive(Clone, Copy)]
pub(crate) enum Class {
    Binary,
    Negation,
    Comparison,
    Cast,
}

pub(crate) fn class(opcode: &str) -> Option<Class> {
    Some(match opcode {
        "add" | "sub" | "mul" | "udiv" | "sdiv" | "urem" | "srem" | "shl" | "lshr" | "ashr" | "and" | "or" | "xor"
        | "fadd" | "fsub" | "fmul" | "fdiv" | "frem" => Class::Binary,
        "fneg" => Class::Negation,
        "icmp" | "fcmp" => Class::Comparison,
        "trunc" | "zext" | "sext" | "fptrunc" | "fpext" | "fptosi" | "fptoui" | "sitofp" | "uitofp" | "ptrtoint"
        | "inttoptr" | "bitcast" | "addrspacecast" => Class::Cast,
        _ => return None,
    })
}

/// Whether an instruction that gives `ty` can have fast-math flags.
fn takes_fast_math(cx: &Context, mut ty: Type) -> bool {
    if let Some(record) = ty.cast::<StructType>(cx) {
        let first = record.field(cx, 0).filter(|&first| record.fields(cx).all(|field| field == first));
        return record.name(cx).is_none() && first.is_some_and(|first| llvm::is_float(cx, first.element_type(cx)));
    }
    while let Some(array) = ty.cast::<ArrayType>(cx) {
        ty = array.element(cx);
    }
    llvm::is_float(cx, ty.element_type(cx))
}

fn fast_math(cx: &Context, op: Op, flags: FastmathFlags) -> String {
    use FastmathFlags as F;
    if !(op.is::<llvm::FCmpOp>(cx) || op.result_types(cx).any(|ty| takes_fast_math(cx, ty))) {
        return String::new();
    }
    if flags.contains(F::FAST) {
        return "fast ".into();
    }
    let given = [F::REASSOC, F::NNAN, F::NINF, F::NSZ, F::ARCP, F::CONTRACT, F::AFN].into_iter();
    given.filter(|&flag| flags.contains(flag)).flat_map(|flag| [flag.keyword(), " "]).collect()
}

pub(crate) fn gep_flags(flags: GEPNoWrapFlags) -> String {
    let is_inbounds = flags.contains(GEPNoWrapFlags::INBOUNDS_FLAG);
    let signed = if is_inbounds { "inbounds " } else { when(flags.contains(GEPNoWrapFlags::NUSW), "nusw ") };
    [signed, when(flags.contains(GEPNoWrapFlags::NUW), "nuw ")].concat()
}

/// The words that follow the name of an instruction, each with a space after it.
pub(crate) fn flags(cx: &Context, op: Op) -> String {
    let mut text = String::new();
    for property in op.named_properties(cx) {
        let bits = || number_of(cx, property.value).unwrap_or(0);
        match property.name.bytes(cx) {
            b"isExact" => text.push_str("exact "),
            b"isDisjoint" => text.push_str("disjoint "),
            b"nonNeg" => text.push_str("nneg "),
            b"overflowFlags" => text.push_str(["", "nsw ", "nuw ", "nuw nsw "][bits() as usize & 3]),
            b"noWrapFlags" => text.extend(GEPNoWrapFlags::from_bits(bits()).map(gep_flags)),
            b"fastmathFlags" if bits() != 0 => {
                text.extend(FastmathFlags::from_bits(bits()).map(|it| fast_math(cx, op, it)))
            }
            _ => {}
        }
    }
    text
}

pub(crate) enum GepIndex {
    Constant(i32),
    /// The number of an operand.
    Operand(usize),
}

pub(crate) fn gep_indices(cx: &Context, op: Op) -> impl Iterator<Item = GepIndex> {
    let indices = op.field(cx, "rawConstantIndices").and_then(|indices| indices.as_dense_i32_array(cx));
    let mut operand = 0;
    indices.unwrap_or_default().iter().map(move |&index| {
        if index != llvm::DYNAMIC_INDEX {
            return GepIndex::Constant(index);
        }
        operand += 1;
        GepIndex::Operand(operand)
    })
}

impl Writer<'_> {
    /// What follows the flags of `getelementptr`, given each operand after its type.
    pub(crate) fn gep_operands(&mut self, op: Op, operands: &[String]) -> Result<String> {
        let mut text = format!("{}, {}", self.ty(type_field(self.cx, op, "elem_type")?)?, operands[0]);
        for index in gep_indices(self.cx, op) {
            match index {
                GepIndex::Constant(index) => put!(text, ", i32 {index}"),
                GepIndex::Operand(number) => put!(text, ", {}", operands[number]),
            }
        }
        Ok(text)
    }
}

impl Body<'_, '_> {
    /// Writes the instruction for `op`, between the name of its result and its metadata.
    pub(crate) fn write_instruction(&mut self, op: Op) -> Result<()> {
        let cx = self.cx;
        match opcode(cx, op) {
            opcode @ ("br" | "cond_br" | "switch" | "indirectbr") => self.write_branch(op, opcode),
            "return" if op.operand_count(cx) == 0 => self.text("ret void"),
            "return" => self.typed("ret ", op.operand(cx, 0)),
            "unreachable" => self.text("unreachable"),
            "call" | "invoke" => self.write_function_call(op),
            "inline_asm" => self.write_inline_asm(op),
            "call_intrinsic" => self.write_named_intrinsic(op),
            "landingpad" => self.write_landingpad(op),
            "alloca" => self.write_alloca(op),
            opcode @ ("load" | "store" | "atomicrmw" | "cmpxchg" | "fence") => self.write_access(op, opcode),
            opcode => match opcode.strip_prefix("intr.") {
                Some(name) => self.write_intrinsic_op(op, name),
                None => self.write_computation(op, opcode),
            },
        }
    }

    fn text(&mut self, text: &str) -> Result<()> {
        self.out.push_str(text);
        Ok(())
    }

    fn write_computation(&mut self, op: Op, opcode: &str) -> Result<()> {
        let cx = self.cx;
        let (operands, result_type) = (op.operands(cx), || op.result(cx, 0).ty(cx));
        self.out.extend([opcode, " ", &flags(cx, op)]);
        match (class(opcode), opcode) {
            (Some(Class::Binary | Class::Comparison), _) => {
                let predicate = match opcode {
                    "icmp" => op.read::<ICmpPredicate>(cx, "predicate").map(ICmpPredicate::keyword),
                    "fcmp" => op.read::<FCmpPredicate>(cx, "predicate").map(FCmpPredicate::keyword),
                    _ => None,
                };
                self.out.extend(predicate.into_iter().flat_map(|predicate| [predicate.trim_start_matches('_'), " "]));
                self.typed("", operands.at(0))?;
                self.out.push_str(", ");
                self.value(operands.at(1))
            }
            (Some(Class::Cast), _) | (_, "va_arg") => {
                self.typed("", operands.at(0))?;
                self.out.push_str(if opcode == "va_arg" { ", " } else { " to " });
                self.ty(result_type())
            }
            (_, "fneg" | "freeze" | "select" | "extractelement" | "insertelement" | "resume") => {
                self.typed_list(operands)
            }
            (_, "extractvalue" | "insertvalue") => {
                let position = op.required(cx, "position")?.as_dense_i64_array(cx).filter(|it| !it.is_empty());
                let position = position.ok_or_else(|| Error::new("LLVM IR needs at least one index here"))?;
                self.typed_list(operands)?;
                position.iter().for_each(|index| put!(self.out, ", {index}"));
                Ok(())
            }
            (_, "shufflevector") => {
                self.typed_list(operands)?;
                let mask = op.required(cx, "mask")?.as_dense_i32_array(cx).unwrap_or_default();
                self.write_mask(mask, result_type().is_scalable(cx));
                Ok(())
            }
            (_, "getelementptr") => {
                let operands = operands.map(|operand| self.captured(|body| body.typed("", operand)));
                let operands: Vec<_> = operands.collect::<Result<_>>()?;
                let text = self.writer.gep_operands(op, &operands)?;
                self.text(&text)
            }
            _ => Err(untranslatable(cx, op)),
        }
    }

    fn write_mask(&mut self, mask: &[i32], is_scalable: bool) {
        put!(self.out, ", <{}{} x i32> ", when(is_scalable, "vscale x "), mask.len());
        if mask.iter().all(|&lane| lane == 0) {
            self.out.push_str("zeroinitializer");
        } else if mask.iter().all(|&lane| lane < 0) {
            self.out.push_str("poison");
        } else {
            for (index, lane) in mask.iter().enumerate() {
                self.out.push_str(if index == 0 { "<i32 " } else { ", i32 " });
                if *lane < 0 { self.out.push_str("poison") } else { put!(self.out, "{lane}") }
            }
            self.out.push('>');
        }
    }

    fn write_landingpad(&mut self, op: Op) -> Result<()> {
        let cx = self.cx;
        self.out.push_str("landingpad ");
        self.ty(op.result(cx, 0).ty(cx))?;
        self.out.push_str(when(op.flag(cx, "cleanup"), "\n          cleanup"));
        op.operands(cx).try_for_each(|clause| {
            self.out.push_str("\n          ");
            self.typed(if clause.ty(cx).is::<ArrayType>(cx) { "filter " } else { "catch " }, clause)
        })
    }

    fn write_alloca(&mut self, op: Op) -> Result<()> {
        let cx = self.cx;
        let ty = type_field(cx, op, "elem_type")?;
        put!(self.out, "alloca {}{}", when(op.flag(cx, "inalloca"), "inalloca "), self.writer.ty(ty)?);
        let count = self.captured(|body| body.typed(", ", op.operand(cx, 0)))?;
        self.out.push_str(when(count != ", i32 1", &count));
        let preferred = self.writer.layout.sized(cx, ty)?.preferred_alignment;
        self.write_alignment(op, preferred)?;
        let space = in_space(address_space(cx, op.result(cx, 0).ty(cx)).into());
        self.out.extend([when(!space.is_empty(), ","), &space]);
        Ok(())
    }

    fn write_alignment(&mut self, op: Op, default: u64) -> Result<()> {
        let bytes = op.number(self.cx, "alignment").filter(|&bytes| bytes != 0).unwrap_or(default);
        put!(self.out, ", align {}", alignment(bytes)?);
        Ok(())
    }

    fn write_access(&mut self, op: Op, opcode: &str) -> Result<()> {
        let cx = self.cx;
        let names: &[_] = if opcode == "cmpxchg" { &["success_ordering", "failure_ordering"] } else { &["ordering"] };
        let orderings = names.iter().filter_map(|name| op.read::<AtomicOrdering>(cx, name));
        let orderings = orderings.filter(|&ordering| ordering != AtomicOrdering::NotAtomic);
        let (is_atomic, is_plain) = (orderings.clone().next().is_some(), matches!(opcode, "load" | "store"));
        self.out.extend([
            opcode,
            when(is_plain && is_atomic, " atomic"),
            when(op.flag(cx, "weak") && opcode == "cmpxchg", " weak"),
            when(op.flag(cx, "volatile_"), " volatile"),
        ]);
        let accessed = match opcode {
            "fence" => None,
            "load" => Some(op.result(cx, 0)),
            "store" => Some(op.operand(cx, 0)),
            _ => Some(op.operand(cx, 1)),
        };
        if let Some(operation) = op.read::<AtomicBinOp>(cx, "bin_op") {
            self.out.extend([" ", operation.keyword().trim_start_matches('_')]);
        }
        if let Some(loaded) = accessed.filter(|_| opcode == "load") {
            put!(self.out, " {},", self.writer.ty(loaded.ty(cx))?);
        }
        self.out.push_str(when(accessed.is_some(), " "));
        self.typed_list(op.operands(cx))?;
        if let Some(scope) = op.string(cx, "syncscope").filter(|scope| is_atomic && !scope.is_empty()) {
            put!(self.out, " syncscope({})", Quoted(scope));
        }
        self.out.extend(orderings.flat_map(|ordering| [" ", ordering.keyword()]));
        let Some(accessed) = accessed else { return Ok(()) };
        let extent = self.writer.layout.sized(cx, accessed.ty(cx))?;
        self.write_alignment(op, if is_plain { extent.alignment } else { extent.size })
    }
}
