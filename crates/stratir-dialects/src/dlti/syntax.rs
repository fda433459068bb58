//! The syntax of entries: `#dlti.dl_entry<key, value>` anywhere, and `key = value` in a list.

use stratir_core::text::{Delimiter, Parser, Printer};
use stratir_core::{Attribute, Result, Type};

use super::{DataLayoutEntryAttr, entries_in};

fn parse_optional_key(p: &mut Parser<'_>) -> Result<Option<Attribute>> {
    let cx = p.context();
    Ok(match p.parse_optional_type()? {
        Some(ty) => Some(Attribute::from_type(cx, ty)),
        None => p.parse_optional_string().map(|text| Attribute::string(cx, text)),
    })
}

pub(super) fn parse_entry(p: &mut Parser<'_>, _: Option<Type>) -> Result<DataLayoutEntryAttr> {
    p.expect("<")?;
    let key = parse_optional_key(p)?.ok_or_else(|| p.error("expected a type or a quoted string"))?;
    p.expect(",")?;
    let value = p.parse_attribute()?;
    p.expect(">")?;
    DataLayoutEntryAttr::get(p.context(), key, value)
}

pub(super) fn print_entry(p: &mut Printer<'_>, entry: DataLayoutEntryAttr) {
    let cx = p.context();
    p.print(("<", entry.key(cx), ", ", entry.value(cx), ">"));
}

/// Only a layout or a map may be empty.
pub(super) fn parse_entries(p: &mut Parser<'_>, may_be_empty: bool) -> Result<Vec<Attribute>> {
    let (cx, start) = (p.context(), p.position());
    let entries = p.collect_list(Delimiter::Angle, |p| match parse_optional_key(p)? {
        Some(key) => {
            p.expect("=")?;
            DataLayoutEntryAttr::get(cx, key, p.parse_attribute()?).map(Attribute::from)
        }
        None => {
            let (position, entry) = (p.position(), p.parse_attribute()?);
            let is_entry = entry.is::<DataLayoutEntryAttr>(cx);
            if is_entry { Ok(entry) } else { Err(p.error_at(position, "invalid kind of attribute specified")) }
        }
    })?;
    if entries.is_empty() && !may_be_empty { Err(p.error_at(start, "no DLTI entries provided")) } else { Ok(entries) }
}

pub(super) fn print_entries(p: &mut Printer<'_>, entries: &[Attribute]) {
    let cx = p.context();
    p.text("<")
        .list_with(entries_in(cx, entries), |p, entry| p.print((entry.key(cx), " = ", entry.value(cx))))
        .text(">");
}
