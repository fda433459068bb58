//! What makes entries, and the `dlti.` attributes of an op, valid.

use std::collections::HashSet;

use stratir_core::{Attribute, Context, Error, NamedAttribute, Op, Result, Type, TypeKind, ensure_at, message};

use super::*;

const KNOWN_KEYS: [&str; 8] = [
    "default_memory_space",
    "alloca_memory_space",
    "program_memory_space",
    "global_memory_space",
    "stack_alignment",
    "function_pointer_alignment",
    "legal_int_widths",
    "mangling_mode",
];

pub(super) fn keys(cx: &Context, entries: &[Attribute], allows_types: bool) -> Result<()> {
    let mut seen = HashSet::new();
    for key in entries_in(cx, entries).map(|entry| entry.key(cx)) {
        let fault = match (key.as_type(cx), key.as_bytes(cx)) {
            (None, None) => "contained invalid DLTI key".into(),
            (Some(_), _) if !allows_types => "type as DLTI key is not allowed".into(),
            (_, Some([])) => "empty string as DLTI key is not allowed".into(),
            _ if seen.insert(key) => continue,
            _ => format!("repeated DLTI key: {}", key.to_text(cx)),
        };
        return Err(Error::new(fault));
    }
    Ok(())
}

pub(super) fn devices(cx: &Context, entries: &[Attribute]) -> Result<()> {
    let mut seen = HashSet::new();
    for entry in entries_in(cx, entries) {
        let key = entry.key(cx);
        let fault = match key.as_bytes(cx) {
            None => "non-string key of DLTI system spec".into(),
            _ if !entry.value(cx).is::<TargetDeviceSpecAttr>(cx) => {
                message!(cx, "value associated with key {} is not a DLTI device spec", key)
            }
            _ if seen.insert(key) => continue,
            _ => message!(cx, "repeated device ID in dlti.target_system_spec: {}", key),
        };
        return Err(Error::new(fault));
    }
    Ok(())
}

pub(super) fn on_op(cx: &Context, op: Op, entry: NamedAttribute) -> Result<()> {
    let name = entry.name.text(cx);
    let is_right_kind = match &*name {
        "dlti.dl_spec" => entry.value.is::<DataLayoutSpecAttr>(cx),
        "dlti.target_system_spec" => entry.value.is::<TargetSystemSpecAttr>(cx),
        "dlti.map" => entry.value.is::<MapAttr>(cx),
        _ => return Err(op.error(cx, format!("attribute '{name}' not supported by dialect"))),
    };
    ensure_at!(cx, op, is_right_kind, "'{name}' is expected to be a #{name} attribute");
    let layout = entry.value.cast::<DataLayoutSpecAttr>(cx).filter(|_| op.is::<stratir_core::builtin::ModuleOp>(cx));
    let mut entries = layout.into_iter().flat_map(|layout| entries_in(cx, layout.entries(cx)));
    let contradicts = |inner| {
        op.parent_op(cx).is_some_and(|parent| layout_entries(cx, parent).any(|outer| !can_refine(cx, outer, inner)))
    };
    let combines = !entries.clone().any(contradicts);
    ensure_at!(cx, op, combines, "data layout does not combine with layouts of enclosing ops");
    entries.find_map(|entry| layout_fault(cx, entry)).map_or(Ok(()), |fault| Err(op.error(cx, fault)))
}

/// An inner layout may override builtin types. It must keep named entries, and the sizes of pointers.
fn can_refine(cx: &Context, outer: DataLayoutEntryAttr, inner: DataLayoutEntryAttr) -> bool {
    let size = |entry: DataLayoutEntryAttr| entry.value(cx).as_dense_elements(cx)?.get(0);
    let is_pointer = |ty: Type| ty.as_parametric(cx).is_some_and(|(def, _)| def.mnemonic() == "ptr");
    outer == inner
        || outer.key(cx) != inner.key(cx)
        || inner.key(cx).as_type(cx).is_some_and(|ty| !is_pointer(ty) || size(outer) == size(inner))
}

fn layout_fault(cx: &Context, entry: DataLayoutEntryAttr) -> Option<String> {
    let (key, value) = (entry.key(cx), entry.value(cx));
    if let Some(ty) = key.as_type(cx) {
        return type_fault(cx, ty, entry);
    }
    match key.as_str(cx)?.strip_prefix("dlti.")? {
        "endianness" if matches!(value.as_str(cx), Some("big" | "little")) => None,
        "endianness" => Some("'dlti.endianness' data layout entry is expected to be either 'big' or 'little'".into()),
        name if KNOWN_KEYS.contains(&name) => None,
        name => Some(format!("unknown data layout entry name: dlti.{name}")),
    }
}

/// Checks the sizes and alignments that a layout gives a type.
fn type_fault(cx: &Context, ty: Type, entry: DataLayoutEntryAttr) -> Option<String> {
    let value = entry.value(cx);
    let numbers = value.as_dense_elements(cx).filter(|numbers| numbers.ty().element_type(cx).is_int_or_index(cx));
    let count = numbers.map_or(0, |numbers| numbers.count());
    let is_i64 = numbers.is_some_and(|numbers| numbers.ty().element_type(cx) == Type::integer(cx, 64));
    let number = |index| numbers?.int(index)?.to_u64();
    let is_misordered = |abi| number(abi + 1).is_some_and(|preferred| Some(preferred) < number(abi));
    let layout_is = |what| message!(cx, "expected layout attribute for {} to be a dense integer elements {what}", ty);
    let misordered = "preferred alignment is expected to be";
    match ty.kind(cx) {
        TypeKind::Index if value.as_ap_int(cx).is_some() => None,
        TypeKind::Index => Some(message!(cx, "expected integer attribute in the data layout entry for {}", ty)),
        TypeKind::Integer { .. } | TypeKind::Float(_) => match count {
            _ if !is_i64 => {
                Some(message!(cx, "expected a dense i64 elements attribute in the data layout entry {}", *entry))
            }
            1 | 2 => is_misordered(0).then(|| {
                format!(
                    "{misordered} greater than or equal to the abi alignment in data layout entry {}",
                    entry.to_text(cx)
                )
            }),
            _ => Some(message!(cx, "expected 1 or 2 elements in the data layout entry {}", *entry)),
        },
        TypeKind::Dialect { def, parameters } => match (def.dialect().name(), def.mnemonic()) {
            ("llvm", "ptr") if !matches!(count, 3 | 4) => Some(layout_is("attribute with 3 or 4 elements")),
            ("llvm", "ptr") if !is_i64 => Some(message!(cx, "expected i64 parameters for {}", ty)),
            ("llvm", "ptr") => is_misordered(1).then(|| format!("{misordered} at least as large as ABI alignment")),
            ("llvm", "struct") if !matches!(count, 1 | 2) => Some(layout_is("attribute of 1 or 2 elements")),
            ("llvm", "struct") if !is_i64 => Some(message!(cx, "expected i64 entries for {}", ty)),
            ("llvm", "struct") if !matches!(parameters, [None, Some(fields), _] if fields.as_array(cx) == Some(&[])) => {
                Some(message!(cx, "unexpected layout attribute for struct {}", ty))
            }
            ("llvm", "struct") => is_misordered(0).then(|| format!("{misordered} at least as large as ABI alignment")),
            ("llvm", "array") => None,
            _ => Some(message!(cx, "data layout specified for a type that does not support it: {}", ty)),
        },
        TypeKind::Opaque { .. } => None,
        _ => Some("unexpected data layout for a built-in type".into()),
    }
}
