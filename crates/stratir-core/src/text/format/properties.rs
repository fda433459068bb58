//! Reads the dictionaries that hold an op's properties.

use crate::define::{OpDef, PropertyDef, PropertyKind};
use crate::text::Parser;
use crate::text::Position;
use crate::{Attribute, Context, Error, NamedAttribute, OpState, Result, message};

/// Reads `attr-dict`, and checks those entries that are properties.
#[inline(never)]
pub(super) fn parse_attr_dict(p: &mut Parser<'_>, def: &OpDef, state: &mut OpState, with_keyword: bool) -> Result<()> {
    let (position, first) = (p.position(), state.attributes.len());
    if with_keyword { p.parse_optional_attr_dict_with_keyword(state) } else { p.parse_optional_attr_dict(state) }?;
    verify_entries(p, def, state, first, position)
}

/// Checks those of the attributes from `first` on that are properties.
fn verify_entries(p: &Parser<'_>, def: &OpDef, state: &OpState, first: usize, position: Position) -> Result<()> {
    let cx = p.context();
    for entry in &state.attributes[first..] {
        if let Some(slot) = state.name.slot_of_entry(cx, entry.name) {
            let checked = def.properties[slot].verify(cx, entry.value);
            checked.map_err(|fault| p.error_at(position, format!("'{}' op {fault}", def.name)))?;
        }
    }
    Ok(())
}

impl Parser<'_> {
    /// Checks the attributes read so far that are properties of the op, as `attr-dict` does in a format.
    pub fn verify_inherent_attributes(&self, state: &OpState, position: Position) -> Result<()> {
        state.name.def(self.context()).map_or(Ok(()), |def| verify_entries(self, def, state, 0, position))
    }
}

/// Reads `prop-dict`: `<{name = value}>`, if it comes next.
#[inline(never)]
pub(super) fn parse_prop_dict(p: &mut Parser<'_>, def: &OpDef, unplaced: &[usize], state: &mut OpState) -> Result<()> {
    let cx = p.context();
    let properties = if p.consume("<") {
        let written = p.parse_attribute()?;
        p.expect(">").map(|()| written)?
    } else {
        Attribute::dictionary(cx, [])
    };
    let names = &state.name.info(cx).property_names;
    let mut entries = properties.as_dictionary(cx).into_iter().flatten();
    let unknown = entries.find(|entry| !unplaced.iter().any(|&slot| names[slot] == entry.name));
    let mut required = unplaced.iter().map(|&slot| &def.properties[slot]).filter(|property| property.is_required());
    let missing = required.find(|property| properties.lookup(cx, property.name).is_none());
    let outcome = match (missing, unknown) {
        (Some(PropertyDef { name, .. }), _) if properties.as_dictionary(cx).is_some() => {
            Err(Error::new(format!("expected key entry for {name} in DictionaryAttr to set Properties.")))
        }
        (_, Some(entry)) => {
            Err(Error::new(message!(cx, "unknown key '\"{}\"' when parsing properties dictionary", entry.name)))
        }
        _ if def.properties.is_empty() => Ok(()),
        _ => set_properties(cx, def, properties, state),
    };
    outcome.map_err(|error| error.with_prefix(&message!(cx, "invalid properties {} for op {}: ", properties, def.name)))
}

/// Sets the properties that a generic op has in `<...>`. They win over entries of `state.attributes` with their names.
/// The parser places the error, and puts `invalid properties ... for op ...: ` before it.
pub(crate) fn set_properties(cx: &Context, def: &OpDef, properties: Attribute, state: &mut OpState) -> Result<()> {
    if def.dialect.is_dynamic() {
        return Err(Error::new("extensible Dialects don't support properties"));
    }
    if def.properties.is_empty() {
        return Err(Error::new("this operation does not support properties"));
    }
    let entries =
        properties.as_dictionary(cx).ok_or_else(|| Error::new("expected DictionaryAttr to set properties"))?;
    let names = &state.name.info(cx).property_names;
    for entry in entries {
        let slot = names.iter().position(|&name| name == entry.name).or_else(|| old_spelling(cx, def, entry));
        let Some(slot) = slot else { continue };
        let value = (def.properties[slot].constraint.normalized)(cx, entry.value);
        check_kind(cx, &def.properties[slot], value)?;
        if !def.properties[slot].constraint.is_native {
            state.attributes.retain(|other| other.name != names[slot]);
        }
        state.set_property(slot, Some(value));
    }
    Ok(())
}

/// The slot of the segment sizes, if `entry` has the name that older files give them.
fn old_spelling(cx: &Context, def: &OpDef, entry: &NamedAttribute) -> Option<usize> {
    def.properties.iter().position(|property| match property.kind {
        PropertyKind::OperandSegments(_) => entry.name.bytes(cx) == b"operand_segment_sizes",
        PropertyKind::ResultSegments(_) => entry.name.bytes(cx) == b"result_segment_sizes",
        _ => false,
    })
}

#[inline]
fn check_kind(cx: &Context, property: &PropertyDef, value: Attribute) -> Result<()> {
    let fault = match property.segment_count() {
        None if (property.constraint.is_right_kind)(cx, value) => return Ok(()),
        None => message!(cx, "Invalid attribute `{}` in property conversion: {}", property.name, value),
        Some(count) => match value.as_dense_i32_array(cx) {
            Some(sizes) if sizes.len() == count => return Ok(()),
            Some(sizes) => format!("size mismatch in attribute conversion: {} vs {count}", sizes.len()),
            None => "expected DenseI32ArrayAttr for key `value`".into(),
        },
    };
    Err(Error::new(fault))
}
