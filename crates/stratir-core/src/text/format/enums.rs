//! The spellings of enums and flags. Each place where one can stand has its own messages in MLIR.

use crate::define::EnumDef;
use crate::text::{Parser, Printer};
use crate::{Attribute, Result};

fn all_keywords(def: &EnumDef) -> String {
    def.cases.iter().map(|case| case.keyword).collect::<Vec<_>>().join(", ")
}

/// The value of a keyword, or of a string with separators between its flags.
fn value_of(def: &EnumDef, text: &[u8]) -> Option<u64> {
    if !def.is_flags {
        return Some(def.case(text)?.value);
    }
    let mut flags = str::from_utf8(text).ok()?.split(def.separator.trim());
    flags.try_fold(0, |bits, flag| Some(bits | def.case(flag.trim())?.value))
}

/// Reads a property of an op that is stored as an integer.
pub(super) fn parse_property(
    p: &mut Parser<'_>,
    def: &'static EnumDef,
    name: &str,
    optional: bool,
) -> Result<Option<Attribute>> {
    let (cx, position) = (p.context(), p.position());
    if let Some(case) = def.case(p.spelling()).filter(|_| p.peek_keyword().is_some()) {
        p.advance();
        return Ok(Some(def.store(cx, case.value)));
    }
    let fault = match p.parse_optional_string() {
        Some(text) => match value_of(def, &text) {
            Some(value) => return Ok(Some(def.store(cx, value))),
            None => format!("invalid {name} attribute specification: \"{}\"", String::from_utf8_lossy(&text)),
        },
        None if optional => return Ok(None),
        None => format!(
            "expected string or keyword containing one of the following enum values for attribute '{name}' [{}]",
            all_keywords(def)
        ),
    };
    Err(p.error_at(position, fault))
}

/// Reads a parameter of a type or an attribute.
pub(super) fn parse_parameter(p: &mut Parser<'_>, def: &EnumDef) -> Result<u64> {
    let (position, summary) = (p.position(), def.summary);
    let text =
        p.parse_optional_keyword_or_string().ok_or_else(|| p.error(format!("expected keyword for {summary}")))?;
    value_of(def, &text).ok_or_else(|| {
        let (keywords, text) = (all_keywords(def), String::from_utf8_lossy(&text));
        p.error_at(position, format!("expected one of [{keywords}] for {summary}, got: {text}"))
    })
}

/// Reads what follows the mnemonic of an enum's own attribute.
pub(super) fn parse_attribute_body(p: &mut Parser<'_>, def: &'static EnumDef) -> Result<Attribute> {
    if def.is_bracketed {
        p.expect("<")?;
    }
    let value = parse_flags(p, def).map_err(|error| {
        let (record, class) = (def.record, def.class);
        error.and(p.error(format!("failed to parse {record} parameter 'value' which is to be a `{class}`")))
    })?;
    if def.is_bracketed {
        p.expect(">")?;
    }
    Ok(def.store(p.context(), value))
}

fn parse_flags(p: &mut Parser<'_>, def: &EnumDef) -> Result<u64> {
    let (position, mut bits) = (p.position(), 0);
    loop {
        let text = p.parse_keyword_or_string()?;
        bits |= value_of(def, &text).ok_or_else(|| {
            p.error_at(position, format!("expected {} to be one of: {}", def.class, all_keywords(def)))
        })?;
        if !(def.is_flags && p.consume(def.separator.trim())) {
            return Ok(bits);
        }
    }
}

fn print_flags(p: &mut Printer<'_>, def: &EnumDef, value: u64) {
    p.separated(def.separator, def.keywords(value), |p, keyword| p.keyword_or_string(keyword));
}

/// Prints a value without the prefix and the mnemonic of its attribute.
pub(super) fn print_stripped(p: &mut Printer<'_>, def: &EnumDef, value: u64) {
    if def.mnemonic.is_some() {
        p.text(if def.is_bracketed { "<" } else { " " });
        print_flags(p, def, value);
        p.print_if(def.is_bracketed, ">");
    } else if let Some(keyword) = def.keyword(value) {
        p.keyword_or_string(keyword);
    } else {
        p.string(def.keywords(value).collect::<Vec<_>>().join(def.separator));
    }
}

/// Prints an enum's own attribute, from `#` on.
pub(crate) fn print_enum_attribute(p: &mut Printer<'_>, def: &EnumDef, value: u64) {
    p.dialect_symbol("#", def.dialect.name, |p| print_stripped(p.text(def.mnemonic.unwrap_or(def.name)), def, value));
}
