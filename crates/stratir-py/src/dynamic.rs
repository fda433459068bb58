//! The types and attributes of dialects, by name and parameters.

use stratir::define::ParametricDef;

use crate::convert::for_each;
use crate::prelude::*;

/// The definition of the type (`!`) or attribute (`#`) of this full name.
pub(crate) fn definition(context: &Bound<'_, Context>, sigil: char, name: &str) -> PyResult<&'static ParametricDef> {
    let found = name.split_once('.').and_then(|(dialect, mnemonic)| {
        let (dialect, is_it) = (context.get().raw.dialect(dialect)?, |def: &&ParametricDef| def.mnemonic() == mnemonic);
        if sigil == '!' { dialect.types().find(is_it) } else { dialect.attributes().find(is_it) }
    });
    found.ok_or_else(|| value_error(format!("no dialect defines '{sigil}{name}'")))
}

pub(crate) fn parameters(
    given: &Bound<'_, PyAny>,
    context: &Bound<'_, Context>,
) -> PyResult<Vec<Option<raw::Attribute>>> {
    let mut parameters = Vec::new();
    for_each(given, |_, item| {
        parameters.push((!item.is_none()).then(|| raw::Attribute::unwrap(item, context)).transpose()?);
        Ok(())
    })?;
    Ok(parameters)
}
