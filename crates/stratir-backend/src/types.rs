//! The spelling of types, in the IR and in the names of intrinsics.

use stratir_core::FloatKind;

use crate::prelude::*;

/// The longest spelling of one type. Aliases let a short input describe a type of any size.
const MAX_TYPE_BYTES: usize = 1 << 24;

/// The types that have been written.
#[derive(Default)]
pub(crate) struct Types {
    spellings: HashMap<Type, Rc<str>>,
    named: HashSet<Type>,
    /// A line for each identified struct, in the order of first use.
    pub(crate) definitions: Vec<String>,
}

pub(crate) fn address_space(cx: &Context, ty: Type) -> u32 {
    ty.element_type(cx).cast::<PointerType>(cx).map_or(0, |pointer| pointer.address_space(cx))
}

/// ` addrspace(n)`, unless that is the default.
pub(crate) fn in_space(space: u64) -> String {
    if space == 0 { String::new() } else { format!(" addrspace({space})") }
}

/// The spelling and the mangled name of a type that has no parts.
fn simple(cx: &Context, ty: Type) -> Result<(&'static str, &'static str)> {
    let kind = ty.kind(cx);
    let own = match kind {
        TypeKind::Dialect { def, .. } if def.dialect() == &llvm::DIALECT => def.mnemonic,
        _ => "",
    };
    Ok(match (kind, own) {
        (TypeKind::Float(FloatKind::F16), _) => ("half", "f16"),
        (TypeKind::Float(FloatKind::BF16), _) => ("bfloat", "bf16"),
        (TypeKind::Float(FloatKind::F32), _) => ("float", "f32"),
        (TypeKind::Float(FloatKind::F64), _) => ("double", "f64"),
        (TypeKind::Float(FloatKind::F80), _) => ("x86_fp80", "f80"),
        (TypeKind::Float(FloatKind::F128), _) => ("fp128", "f128"),
        (_, "ppc_fp128") => (own, "ppcf128"),
        (_, "x86_amx") => (own, "x86amx"),
        (_, "void") => (own, "isVoid"),
        (_, "metadata") => (own, "Metadata"),
        (_, "token" | "label") => (own, own),
        _ => return Err(Error::new(message!(cx, "LLVM IR has no type {}", ty))),
    })
}

fn target_types(cx: &Context, ty: llvm::TargetExtType) -> impl Iterator<Item = Type> {
    ty.type_parameters(cx).iter().filter_map(|parameter| parameter.as_type(cx))
}

fn check_length(text: &str) -> Result<()> {
    let fault = || Error::new(format!("a type takes more than {MAX_TYPE_BYTES} bytes of LLVM IR"));
    if text.len() > MAX_TYPE_BYTES { Err(fault()) } else { Ok(()) }
}

impl Writer<'_> {
    /// The spelling of `ty`.
    pub(crate) fn ty(&mut self, ty: Type) -> Result<Rc<str>> {
        if let Some(text) = self.types.spellings.get(&ty) {
            return Ok(text.clone());
        }
        let mut text = String::new();
        self.write_type(&mut text, ty)?;
        Ok(self.types.spellings.entry(ty).or_insert(text.into()).clone())
    }

    fn write_type(&mut self, out: &mut String, ty: Type) -> Result<()> {
        check_length(out)?;
        with_stack(|| self.write_type_here(out, ty))
    }

    fn write_type_here(&mut self, out: &mut String, ty: Type) -> Result<()> {
        let cx = self.cx;
        if let TypeKind::Integer { width: width @ 1..=0x80_0000, .. } = ty.kind(cx) {
            put!(out, "i{width}");
        } else if let Some(pointer) = ty.cast::<PointerType>(cx) {
            put!(out, "ptr{}", in_space(pointer.address_space(cx).into()));
        } else if let TypeKind::Vector { shape: [length @ ..=0xffff_ffff], element, .. } = ty.kind(cx) {
            put!(out, "<{}{length} x {}>", when(ty.is_scalable(cx), "vscale x "), self.ty(element)?);
        } else if let Some(array) = ty.cast::<ArrayType>(cx) {
            put!(out, "[{} x ", array.length(cx));
            self.write_type(out, array.element(cx))?;
            out.push(']');
        } else if let Some(record) = ty.cast::<StructType>(cx) {
            self.write_struct(out, record)?;
        } else if let Some(function) = ty.cast::<FuncType>(cx) {
            self.write_type(out, function.return_type(cx))?;
            out.push_str(" (");
            self.write_types(out, function.inputs(cx))?;
            if function.is_variadic(cx) {
                put!(out, "{}...", comma(function.inputs(cx).len()));
            }
            out.push(')');
        } else if let Some(target) = ty.cast::<llvm::TargetExtType>(cx) {
            put!(out, "target({}", Quoted(target.name(cx)));
            for parameter in target_types(cx, target) {
                out.push_str(", ");
                self.write_type(out, parameter)?;
            }
            target.int_parameters(cx).iter().for_each(|parameter| put!(out, ", {parameter}"));
            out.push(')');
        } else {
            out.push_str(simple(cx, ty)?.0);
        }
        Ok(())
    }

    fn write_types(&mut self, out: &mut String, types: impl Iterator<Item = Type>) -> Result<()> {
        types.enumerate().try_for_each(|(index, ty)| {
            out.push_str(comma(index));
            self.write_type(out, ty)
        })
    }

    fn write_struct(&mut self, out: &mut String, record: StructType) -> Result<()> {
        let Some(own_name) = record.name(self.cx) else { return self.write_fields(out, record) };
        // LLVM numbers the structs that have no name, and only one can have the empty name here.
        let own_name = if own_name.is_empty() { "%0".into() } else { name('%', own_name)? };
        out.push_str(&own_name);
        if self.types.named.insert(*record) {
            let (place, mut line) = (self.types.definitions.len(), format!("{own_name} = type "));
            self.types.definitions.push(String::new());
            self.write_fields(&mut line, record)?;
            self.types.definitions[place] = line + "\n";
        }
        Ok(())
    }

    fn write_fields(&mut self, out: &mut String, record: StructType) -> Result<()> {
        let cx = self.cx;
        if record.is_opaque(cx) {
            out.push_str("opaque");
            return Ok(());
        }
        let space = when(record.fields(cx).len() > 0, " ");
        put!(out, "{}{{{space}", when(record.is_packed(cx), "<"));
        self.write_types(out, record.fields(cx))?;
        put!(out, "{space}}}{}", when(record.is_packed(cx), ">"));
        Ok(())
    }
}

/// Appends the name by which an overloaded intrinsic knows `ty`.
pub(crate) fn mangle(cx: &Context, out: &mut String, ty: Type) -> Result<()> {
    check_length(out)?;
    let inner = |out: &mut String, ty| with_stack(|| mangle(cx, out, ty));
    if let TypeKind::Integer { width, .. } = ty.kind(cx) {
        put!(out, "i{width}");
    } else if let Some(pointer) = ty.cast::<PointerType>(cx) {
        put!(out, "p{}", pointer.address_space(cx));
    } else if let TypeKind::Vector { shape: [length], element, .. } = ty.kind(cx) {
        put!(out, "{}v{length}", when(ty.is_scalable(cx), "nx"));
        inner(out, element)?;
    } else if let Some(array) = ty.cast::<ArrayType>(cx) {
        put!(out, "a{}", array.length(cx));
        inner(out, array.element(cx))?;
    } else if let Some(record) = ty.cast::<StructType>(cx) {
        if let Some(name) = record.name(cx) {
            put!(out, "s_{}", String::from_utf8_lossy(name));
        } else {
            out.push_str("sl_");
            record.fields(cx).try_for_each(|field| inner(out, field))?;
        }
        out.push('s');
    } else if let Some(target) = ty.cast::<llvm::TargetExtType>(cx) {
        put!(out, "t{}", String::from_utf8_lossy(target.name(cx)));
        for parameter in target_types(cx, target) {
            out.push('_');
            inner(out, parameter)?;
        }
        target.int_parameters(cx).iter().for_each(|parameter| put!(out, "_{parameter}"));
        out.push('t');
    } else {
        out.push_str(simple(cx, ty)?.1);
    }
    Ok(())
}
