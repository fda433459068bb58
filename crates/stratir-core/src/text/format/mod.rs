//! The custom syntax of what dialects define: the parser's ways into their tables.

use super::Parser;
use crate::define::{DialectDef, OpDef};
use crate::{Attribute, Context, Error, OpState, Result, Type};

/// Reads an op's custom form, from just after its name.
pub(crate) fn parse_op(p: &mut Parser<'_>, _def: &'static OpDef, _state: &mut OpState) -> Result<()> {
    Err(p.error_at(p.name_position(), "has no custom assembly form"))
}

/// Reads a dialect's type, from its mnemonic on.
pub(crate) fn parse_dialect_type(p: &mut Parser<'_>, dialect: &'static DialectDef) -> Result<Type> {
    Err(p.error(format!("dialect '{}' provides no type parsing hook", dialect.name())))
}

/// Reads a dialect's attribute, from its mnemonic on. `_ty` is the type that follows it, or that the syntax implies.
pub(crate) fn parse_dialect_attribute(
    p: &mut Parser<'_>,
    dialect: &'static DialectDef,
    _ty: Option<Type>,
) -> Result<Attribute> {
    Err(p.error(format!("dialect '{}' provides no attribute parsing hook", dialect.name())))
}

/// Sets the properties that a generic op has in `<...>`. They win over entries of `state.attributes` with their names.
/// The parser places the error, and puts `invalid properties ... for op ...: ` before it.
pub(crate) fn set_properties(cx: &Context, def: &OpDef, properties: Attribute, state: &mut OpState) -> Result<()> {
    if def.properties().is_empty() {
        return Err(Error::new("this operation does not support properties"));
    }
    let entries =
        properties.as_dictionary(cx).ok_or_else(|| Error::new("expected DictionaryAttr to set properties"))?;
    let info = state.name.info(cx);
    state.attributes.extend(entries.iter().copied().filter(|entry| info.property_names.contains(&entry.name)));
    Ok(())
}
