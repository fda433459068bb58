//! Reads attributes by name, so that ops which share a name share the code, and tables can list them.

use stratir_core::define::AttrConstraint;
use stratir_core::{Attribute, AttributeKind, Context, Diagnostic, Error, Op, Result, Severity, Type};

/// An op, or an attribute with named parameters.
pub(crate) trait Fields: Copy {
    fn field(self, cx: &Context, name: &str) -> Option<Attribute>;

    /// Whether a unit attribute is there, or a boolean is true.
    fn flag(self, cx: &Context, name: &str) -> bool {
        self.field(cx, name).is_some_and(|value| value.as_bool(cx).unwrap_or(true))
    }

    /// An integer or the bits of an enum.
    fn number(self, cx: &Context, name: &str) -> Option<u64> {
        number_of(cx, self.field(cx, name)?)
    }

    fn string<'c>(self, cx: &'c Context, name: &str) -> Option<&'c [u8]> {
        self.field(cx, name)?.as_bytes(cx)
    }

    /// The elements of an array, of which there are none if it is missing.
    fn list<'c>(self, cx: &'c Context, name: &str) -> &'c [Attribute] {
        self.field(cx, name).and_then(|value| value.as_array(cx)).unwrap_or_default()
    }

    fn read<'c, C: AttrConstraint>(self, cx: &'c Context, name: &str) -> Option<C::Value<'c>> {
        C::get(cx, self.field(cx, name)?)
    }

    fn required(self, cx: &Context, name: &str) -> Result<Attribute> {
        self.field(cx, name).ok_or_else(|| Error::new(format!("requires attribute '{name}'")))
    }
}

impl Fields for Op {
    fn field(self, cx: &Context, name: &str) -> Option<Attribute> {
        self.attribute(cx, name)
    }
}

impl Fields for Attribute {
    fn field(self, cx: &Context, name: &str) -> Option<Attribute> {
        let (def, values) = self.as_parametric(cx)?;
        *values.get(def.parameters.iter().position(|parameter| parameter.name == name)?)?
    }
}

pub(crate) fn number_of(cx: &Context, attribute: Attribute) -> Option<u64> {
    match attribute.kind(cx) {
        AttributeKind::Integer { value, .. } => Some(value.low_word()),
        AttributeKind::Enum { value, .. } => Some(value),
        _ => None,
    }
}

/// The name of an attribute of a dialect, such as `di_file`.
pub(crate) fn mnemonic(cx: &Context, attribute: Attribute) -> &'static str {
    attribute.as_parametric(cx).map_or("", |(def, _)| def.mnemonic)
}

/// The name of an op of the llvm dialect, without `llvm.`. That of any other op is empty.
pub(crate) fn opcode(cx: &Context, op: Op) -> &str {
    op.name(cx).as_str(cx).strip_prefix("llvm.").filter(|_| op.def(cx).is_some()).unwrap_or_default()
}

/// Does the work for `op`, which gets the blame for an error that has no location yet.
pub(crate) fn at<T>(cx: &Context, op: Op, work: impl FnOnce() -> Result<T>) -> Result<T> {
    work().map_err(|error| {
        let is_located = error.diagnostics().iter().any(|diagnostic| diagnostic.location().is_some());
        if is_located { error } else { op.error(cx, error.message()) }
    })
}

/// The error for an op that has no translation where it is.
pub(crate) fn untranslatable(cx: &Context, op: Op) -> Error {
    let name = op.name(cx).as_str(cx);
    Error::new(match op.name(cx).dialect_name(cx) {
        "llvm" | "builtin" => format!("LLVM Translation failed for operation: {name}"),
        _ => format!(
            "cannot be converted to LLVM IR: missing `LLVMTranslationDialectInterface` registration for dialect for \
             op: {name}; only the llvm dialect is translated, which `stratir-opt --lower-to-llvm` lowers to"
        ),
    })
}

/// Refuses the attributes by which MLIR's dialects for targets change the LLVM IR of an op.
pub(crate) fn refuse_target_attributes(cx: &Context, op: Op) -> Result<()> {
    for entry in op.discardable_attributes(cx) {
        let name = entry.name.text(cx);
        if matches!(name.split_once('.'), Some(("nvvm" | "rocdl" | "xevm" | "omp", _))) {
            return Err(Error::new(format!("the attribute '{name}' is not supported in LLVM IR output")));
        }
    }
    Ok(())
}

pub(crate) fn type_field(cx: &Context, op: Op, name: &str) -> Result<Type> {
    op.required(cx, name)?.as_type(cx).ok_or_else(|| Error::new(format!("attribute '{name}' must be a type")))
}

/// Says that a hint, which changes nothing in what the program does, is left out.
pub(crate) fn warn(cx: &Context, op: Op, message: &str) {
    cx.emit(&Diagnostic::new(Severity::Warning, message).at(cx, op.location(cx)));
}
