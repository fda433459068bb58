//! The encodings that MLIR's bytecode has for debug information, loop annotations and flags.

use stratir_core::bytecode::{Decoder, DialectEncoding, Encoder, NativeProperty};
use stratir_core::define::*;
use stratir_core::{Attribute, AttributeKind, Error, Identifier, Result};

use super::{DIALECT, GEPNoWrapFlags, OverflowBits};

pub(super) const ENCODING: DialectEncoding = DialectEncoding::new().attributes(read, write).native_properties(&[
    NativeProperty::new("overflowFlags", read_flags::<OverflowBits, _>, write_flags::<OverflowBits, _>),
    NativeProperty::new("noWrapFlags", read_flags::<GEPNoWrapFlags, _>, write_flags::<GEPNoWrapFlags, _>),
]);

fn read_flags<C: for<'c> AttrConstraint<Value<'c> = F>, F: EnumValue>(d: &mut Decoder<'_>) -> Result<Attribute> {
    let bits = d.number()?;
    F::from_bits(bits).map(|flags| C::make(d.context(), flags)).ok_or_else(|| d.unknown(format_args!("flags {bits}")))
}

fn write_flags<C: for<'c> AttrConstraint<Value<'c> = F>, F: EnumValue>(
    e: &mut Encoder<'_, '_>,
    flags: Attribute,
) -> bool {
    C::get(e.context(), flags).map(|flags| e.number(flags.bits())).is_some()
}

/// How one parameter is stored.
#[derive(Clone, Copy)]
enum Field {
    /// A reference to an attribute, which may be absent if the parameter is optional.
    Ref,
    Text,
    Flag,
    U32,
    U64,
    /// A number with a flag in its lowest bit.
    MaybeU32,
    /// An enum or flags, by value. An optional one is absent if it is 0.
    Case,
    /// A truth value, and the elements if that is set. Each is stored as if it could be absent.
    Refs,
    /// The same, for numbers.
    Words,
    /// The encoding has no place for it, so an attribute that has it is stored as text.
    Missing,
}

use Field::*;

/// By code: the attribute, and how its parameters are stored, in their order.
#[rustfmt::skip]
const LAYOUTS: [(&str, &[Field]); 19] = [
    ("di_basic_type", &[U32, Text, U64, U32]),
    ("di_compile_unit", &[Ref, U32, Ref, Ref, Flag, Case, Case, Missing]),
    ("di_composite_type", &[Ref, Flag, U32, Ref, Ref, U32, Ref, Ref, Case, U64, U64, Ref, Ref, Ref, Ref, Refs]),
    ("di_derived_type", &[U32, Ref, Ref, U64, U32, U64, MaybeU32, Ref]),
    ("di_expression_elem", &[U32, Words]),
    ("di_expression", &[Refs]),
    ("di_file", &[Text, Text]),
    ("di_global_variable", &[Ref, Ref, Ref, Ref, U32, Ref, Flag, Flag, U32]),
    ("di_global_variable_expression", &[Ref, Ref]),
    ("di_imported_entity", &[U32, Ref, Ref, Ref, U32, Ref, Refs]),
    ("di_label", &[Ref, Ref, Ref, U32]),
    ("di_lexical_block", &[Ref, Ref, U32, U32]),
    ("di_lexical_block_file", &[Ref, Ref, U32]),
    ("di_local_variable", &[Ref, Ref, Ref, U32, U32, U32, Ref, Case]),
    ("di_namespace", &[Ref, Ref, Flag]),
    ("di_subprogram", &[Ref, Flag, Ref, Ref, Ref, Ref, Ref, Ref, U32, U32, Case, Ref, Refs, Refs]),
    ("di_subrange", &[Ref, Ref, Ref, Ref]),
    ("di_subroutine_type", &[U32, Refs]),
    ("loop_annotation", &[Ref, Ref, Ref, Ref, Ref, Ref, Ref, Ref, Ref, Ref, Ref, Ref, Ref, Ref, Refs]),
];

fn read(d: &mut Decoder<'_>) -> Result<Attribute> {
    let code = d.number()?;
    let layout = usize::try_from(code).ok().and_then(|code| LAYOUTS.get(code));
    let known =
        layout.and_then(|&(name, fields)| Some((DIALECT.attributes().find(|def| def.mnemonic() == name)?, fields)));
    let (def, fields) = known.ok_or_else(|| d.unknown(format_args!("an attribute with code {code}")))?;
    let parameters = def.parameters().iter().zip(fields).map(|(parameter, &field)| read_field(d, parameter, field));
    let parameters = &parameters.collect::<Result<Vec<_>>>()?;
    Attribute::get(d.context(), AttributeKind::Dialect { def, parameters })
}

fn read_field(d: &mut Decoder<'_>, parameter: &PropertyDef, field: Field) -> Result<Option<Attribute>> {
    let cx = d.context();
    let invalid = || Error::new(format!("invalid value for '{}'", parameter.name()));
    let narrow = |number: u64| u32::try_from(number).map(|number| UI32Attr::make(cx, number)).map_err(|_| invalid());
    Ok(Some(match field {
        Ref if parameter.is_optional() => return d.optional_attribute(),
        Ref => d.attribute()?,
        Text => d.string()?.into(),
        Flag => Attribute::bool(cx, d.bool()?),
        U32 => narrow(d.number()?)?,
        U64 => UI64Attr::make(cx, d.number()?),
        MaybeU32 => match d.number()? {
            number if number & 1 == 1 => narrow(number >> 1)?,
            _ => return Ok(None),
        },
        Case => match (d.number()?, parameter.syntax()) {
            (0, _) if parameter.is_optional() => return Ok(None),
            (value, AttrSyntax::Enum(def)) => def.attribute(cx, value)?,
            _ => return Err(invalid()),
        },
        Refs => {
            let element = |d: &mut Decoder<'_>| d.optional_attribute()?.ok_or_else(invalid);
            Attribute::array(cx, &if d.bool()? { d.list(element)? } else { Vec::new() })
        }
        Words => {
            let words = if d.bool()? { d.list(|d| d.number().map(u64::cast_signed))? } else { Vec::new() };
            Attribute::dense_i64_array(cx, &words)
        }
        Missing => return Ok(None),
    }))
}

fn write(e: &mut Encoder<'_, '_>, attribute: Attribute) -> bool {
    let AttributeKind::Dialect { def, parameters } = attribute.kind(e.context()) else { return false };
    let Some(code) = LAYOUTS.iter().position(|&(name, _)| name == def.mnemonic()) else { return false };
    e.number(code as u64);
    let mut fields = def.parameters().iter().zip(LAYOUTS[code].1).zip(parameters);
    fields.all(|((parameter, &field), &value)| write_field(e, parameter, field, value).is_some())
}

fn write_field(e: &mut Encoder<'_, '_>, parameter: &PropertyDef, field: Field, value: Option<Attribute>) -> Option<()> {
    let cx = e.context();
    let number = || value?.as_ap_int(cx)?.to_u64();
    match (field, parameter.syntax()) {
        (Ref, _) if parameter.is_optional() => e.optional_attribute(value),
        (Ref, _) => e.attribute(value?),
        (Text, _) => e.string(Identifier::new(cx, value?.as_bytes(cx)?)),
        (Flag, _) => e.bool(value?.as_bool(cx)?),
        (MaybeU32 | Case, _) if value.is_none() => e.number(0),
        (U32 | U64, _) => e.number(number()?),
        (MaybeU32, _) => e.number(number()? << 1 | 1),
        (Case, AttrSyntax::Enum(def)) => e.number(def.value_of(cx, value?)?),
        (Refs, _) => match value?.as_array(cx)? {
            [] => e.bool(false),
            elements => e.bool(true).list(elements, |e, element| e.optional_attribute(Some(element))),
        },
        (Words, _) => match value?.as_dense_i64_array(cx)? {
            [] => e.bool(false),
            words => e.bool(true).list(words, |e, word| e.number(word.cast_unsigned())),
        },
        (Missing, _) if value.is_none() => e,
        (Case | Missing, _) => return None,
    };
    Some(())
}
