//! `mlir-c/IR.h`: the attributes of an op. Inherent attributes are what the Rust API calls properties.

use crate::prelude::*;

/// The entries between `<{` and `}>`, if the op is not registered.
fn loose_properties(cx: Cx, op: Op) -> Option<&'static [NamedAttribute]> {
    op.def(cx).is_none().then(|| op.properties(cx).and_then(|all| all.as_dictionary(cx)).unwrap_or_default())
}

fn is_inherent(cx: Cx, op: Op, name: &[u8]) -> bool {
    match op.def(cx) {
        Some(def) => def.properties().iter().any(|property| property.name().as_bytes() == name),
        None => op.properties(cx).is_some_and(|all| all.lookup(cx, name).is_some()),
    }
}

fn get(cx: Cx, op: Op, name: &[u8]) -> Option<Attribute> {
    let loose = loose_properties(cx, op).and_then(|_| op.properties(cx)?.lookup(cx, name));
    loose.or_else(|| op.attribute(cx, name))
}

fn set_inherent(cx: Cx, op: Op, name: &[u8], value: Option<Attribute>) -> Result<()> {
    if let Some(entries) = loose_properties(cx, op) {
        let others = entries.iter().copied().filter(|entry| entry.name.bytes(cx) != name);
        let entries = others.chain(value.map(|value| NamedAttribute::new(cx, name, value)));
        return cx.ir().set_property(op, 0, Some(Attribute::dictionary(cx, entries)));
    }
    expect(is_inherent(cx, op, name), "the name of an attribute that the op's definition has")?;
    match value {
        Some(value) => cx.ir().set_attribute(op, name, value),
        None => cx.ir().remove_attribute(op, name).map(drop),
    }
}

/// Sets or removes an attribute of either sort, and tells whether there was one.
fn set(cx: Cx, op: Op, name: &[u8], value: Option<Attribute>) -> Result<bool> {
    let was_set = get(cx, op, name).is_some();
    match value {
        _ if is_inherent(cx, op, name) => set_inherent(cx, op, name, value)?,
        Some(value) => cx.ir().set_attribute(op, name, value)?,
        None => _ = cx.ir().remove_attribute(op, name)?,
    }
    Ok(was_set)
}

api! { cx;
    /// Whether the op's definition has an attribute of this name, whether or not it is set. For an
    /// unregistered op, whether its properties have one.
    fn mlirOperationHasInherentAttributeByName(op: Op, name: &[u8]) -> bool { is_inherent(cx, op, name) }
    /// An attribute that the op's definition has. Null stands for one that is not set.
    fn mlirOperationGetInherentAttributeByName(op: Op, name: &[u8]) -> Option<Attribute> {
        get(cx, op, name).filter(|_| is_inherent(cx, op, name))
    }
    fn mlirOperationSetInherentAttributeByName(op: Op, name: &[u8], value: Option<Attribute>) {
        set_inherent(cx, op, name, value)?
    }
    /// The attributes that the op's definition does not have, in the order of their names.
    fn mlirOperationGetNumDiscardableAttributes(op: Op) -> usize { op.discardable_attributes(cx).len() }
    fn mlirOperationGetDiscardableAttribute(op: Op, position: usize) -> NamedAttribute {
        *nth(op.discardable_attributes(cx), position)?
    }
    /// Gets, sets or removes one of those. Getting gives null, and removing false, if it is not there.
    fn mlirOperationGetDiscardableAttributeByName(op: Op, name: &[u8]) -> Option<Attribute> {
        op.discardable_attribute(cx, name)
    }
    fn mlirOperationSetDiscardableAttributeByName(op: Op, name: &[u8], value: Attribute) {
        let others = op.discardable_attributes(cx).iter().copied();
        cx.ir().set_discardable_attributes(op, others.chain([NamedAttribute::new(cx, name, value)]))?
    }
    fn mlirOperationRemoveDiscardableAttributeByName(op: Op, name: &[u8]) -> bool {
        let all = op.discardable_attributes(cx);
        cx.ir().set_discardable_attributes(op, all.iter().copied().filter(|entry| entry.name.bytes(cx) != name))?;
        op.discardable_attributes(cx).len() < all.len()
    }
    /// The same for the attributes of both sorts together.
    fn mlirOperationGetNumAttributes(op: Op) -> usize { op.attributes(cx).len() }
    fn mlirOperationGetAttribute(op: Op, position: usize) -> NamedAttribute { nth(op.attributes(cx), position)? }
    fn mlirOperationGetAttributeByName(op: Op, name: &[u8]) -> Option<Attribute> { get(cx, op, name) }
    fn mlirOperationSetAttributeByName(op: Op, name: &[u8], value: Attribute) { set(cx, op, name, Some(value))?; }
    fn mlirOperationRemoveAttributeByName(op: Op, name: &[u8]) -> bool { set(cx, op, name, None)? }
}
