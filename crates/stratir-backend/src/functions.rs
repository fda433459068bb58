//! The first line of a function.

use stratir_dialects::llvm::{CConv, FramePointerKind, FuncOp};

use crate::attributes::Attributes;
use crate::globals::{linkage_words, unnamed_addr};
use crate::prelude::*;
use crate::types::in_space;

/// The strings and booleans of a function that become string attributes, whose names have `-` for `_`.
const SETTINGS: [&str; 12] = [
    "target_cpu",
    "tune_cpu",
    "reciprocal_estimates",
    "prefer_vector_width",
    "no_infs_fp_math",
    "no_nans_fp_math",
    "no_signed_zeros_fp_math",
    "denormal_fp_math",
    "denormal_fp_math_f32",
    "fp_contract",
    "instrument_function_entry",
    "instrument_function_exit",
];

/// The calling convention of a function or a call and a space, unless it is C's.
pub(crate) fn calling_convention(cx: &Context, op: Op) -> String {
    use CConv::*;
    let convention = op.read::<CConv>(cx, "CConv").unwrap_or(C);
    let keyword = convention.keyword();
    let name = match convention {
        C => "",
        Ghc => "ghccc",
        Aarch64Vectorcall => "aarch64_vector_pcs",
        Aarch64SveVectorcall => "aarch64_sve_vector_pcs",
        PtxKernel | PtxDevice | SpirFunc | SpirKernel | AmdgpuVs | AmdgpuGs | AmdgpuCs | AmdgpuKernel | AmdgpuHs
        | AmdgpuLs | AmdgpuEs | AmdgpuGfx => &keyword[..keyword.len() - 2],
        Hipe | Hhvm | HhvmC | AvrBuiltin | Msp430Builtin | WasmEmscriptenInvoke | M68kIntr => {
            return format!("cc{} ", convention.bits());
        }
        _ => keyword,
    };
    Word(name).to_string()
}

fn function_attributes(cx: &Context, function: Op) -> Result<Attributes> {
    let mut attributes = Attributes::default();
    attributes.add_common(cx, function)?;
    for name in SETTINGS {
        let Some(value) = function.field(cx, name) else { continue };
        let boolean = if value.as_bool(cx) == Some(true) { "true" } else { "false" };
        attributes.add_string(name.replace('_', "-").as_bytes(), value.as_bytes(cx).unwrap_or(boolean.as_bytes()));
    }
    if let Some(features) = function.field(cx, "target_features") {
        let features: Vec<_> = features.list(cx, "features").iter().filter_map(|it| it.as_bytes(cx)).collect();
        attributes.add_string(b"target-features", &features.join(&b','));
    }
    if let Some(kind) = function.read::<FramePointerKind>(cx, "frame_pointer") {
        attributes.add_string(b"frame-pointer", kind.keyword().as_bytes());
    }
    if let Some(range) = function.field(cx, "vscale_range") {
        let bound = |name| range.number(cx, name).unwrap_or(0) & 0xffff_ffff;
        attributes.add_number("vscale_range", bound("minRange") << 32 | bound("maxRange"))?;
    }
    attributes.add_number("uwtable", function.number(cx, "uwtable_kind").unwrap_or(0))?;
    attributes.add_listed(cx, function, "passthrough")?;
    Ok(attributes)
}

/// The comment in which LLVM repeats the attributes of a function.
pub(crate) fn write_summary(out: &mut String, summary: &str) {
    out.push('\n');
    if !summary.is_empty() {
        put!(out, "; Function Attrs: {summary}\n");
    }
}

impl Writer<'_> {
    pub(crate) fn write_function(&mut self, out: &mut String, function: Op) -> Result<()> {
        let cx = self.cx;
        let signature = function.cast::<FuncOp>(cx).and_then(|function| function.signature(cx));
        let signature = signature.ok_or_else(|| untranslatable(cx, function))?;
        let has_body = !function.region(cx, 0).is_empty(cx);
        let attributes = function_attributes(cx, function)?;
        write_summary(out, &attributes.summary());
        let subprogram = self.subprogram(function)?;
        let attachments = self.function_attachments(function, subprogram)?;
        put!(
            out,
            "{}{} {}{}{}{} {}(",
            if has_body { "define" } else { "declare" },
            when(!has_body, &attachments),
            linkage_words(cx, function),
            calling_convention(cx, function),
            Word(&self.parameter_attributes(function, "res_attrs", 0)?.text()),
            self.ty(signature.return_type(cx))?,
            self.own_name(function)?
        );
        for (index, ty) in signature.inputs(cx).enumerate() {
            let own = self.parameter_attributes(function, "arg_attrs", index)?.text();
            put!(out, "{}{}{}{own}", comma(index), self.ty(ty)?, when(!own.is_empty(), " "));
            if has_body {
                put!(out, " %{index}");
            }
        }
        if signature.is_variadic(cx) {
            put!(out, "{}...", comma(signature.inputs(cx).len()));
        }
        let (address, space) = (unnamed_addr(cx, function), in_space(self.layout.program_space));
        let group = self.groups.of_global(&attributes.group_text());
        put!(out, "){}{address}{space}{group}", when(!address.is_empty(), " "));
        self.write_placement(out, function, " ")?;
        if let Some(collector) = function.string(cx, "garbageCollector") {
            put!(out, " gc {}", Quoted(collector));
        }
        if has_body {
            if let Some(personality) = function.field(cx, "personality") {
                put!(out, " personality ptr{space} {}", self.symbol_name(personality)?);
            }
            put!(out, "{attachments} {{\n");
            self.write_body(out, function, subprogram)?;
            out.push('}');
        }
        out.push('\n');
        Ok(())
    }
}
