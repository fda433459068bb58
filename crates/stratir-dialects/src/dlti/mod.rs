//! The `dlti` dialect: attributes that describe data layouts and targets.

mod syntax;
mod verify;

use stratir_core::define::*;
use stratir_core::{Attribute, Context, Op};

stratir_core::dialect! {
    /// Data layouts and descriptions of targets.
    dialect dlti { verify_attribute: verify::on_op }

    /// A key, which is a type or a string, and its value.
    attribute dl_entry => DataLayoutEntryAttr {
        parameters { key: AnyAttr, value: AnyAttr }
        parse: syntax::parse_entry
        print: syntax::print_entry
    }

    /// The data layout of an op and everything in it.
    attribute dl_spec => DataLayoutSpecAttr {
        parameters { entries: ArrayOf<DataLayoutEntryAttr> }
        parse: |p, _| DataLayoutSpecAttr::get(p.context(), &syntax::parse_entries(p, true)?)
        print: |p, spec| syntax::print_entries(p, spec.entries(p.context()))
        verify: |cx, entries| verify::keys(cx, entries, true)
    }

    /// Any entries.
    attribute map => MapAttr {
        parameters { entries: ArrayOf<DataLayoutEntryAttr> }
        parse: |p, _| MapAttr::get(p.context(), &syntax::parse_entries(p, true)?)
        print: |p, map| syntax::print_entries(p, map.entries(p.context()))
        verify: |cx, entries| verify::keys(cx, entries, true)
    }

    /// The devices of a system, by name.
    attribute target_system_spec => TargetSystemSpecAttr {
        parameters { entries: ArrayOf<DataLayoutEntryAttr> }
        parse: |p, _| TargetSystemSpecAttr::get(p.context(), &syntax::parse_entries(p, false)?)
        print: |p, spec| syntax::print_entries(p, spec.entries(p.context()))
        verify: verify::devices
    }

    /// The properties of one device.
    attribute target_device_spec => TargetDeviceSpecAttr {
        parameters { entries: ArrayOf<DataLayoutEntryAttr> }
        parse: |p, _| TargetDeviceSpecAttr::get(p.context(), &syntax::parse_entries(p, false)?)
        print: |p, spec| syntax::print_entries(p, spec.entries(p.context()))
        verify: |cx, entries| verify::keys(cx, entries, false)
    }

    /// How pointers to functions are aligned.
    attribute function_pointer_alignment => FunctionPointerAlignmentAttr {
        parameters { alignment: UI64Attr "uint64_t", function_dependent: BoolAttr "bool" }
        format: "`<` $alignment `,` `function_dependent` `=` $function_dependent `>`"
    }
}

fn entries_in<'c>(cx: &'c Context, list: &'c [Attribute]) -> impl Iterator<Item = DataLayoutEntryAttr> + Clone + 'c {
    list.iter().filter_map(|entry| entry.cast(cx))
}

/// The entries of the layouts that hold inside `op`, innermost first.
pub(crate) fn layout_entries(cx: &Context, op: Op) -> impl Iterator<Item = DataLayoutEntryAttr> {
    let holders = std::iter::successors(Some(op), |op| op.parent_op(cx));
    let specs = holders.filter_map(|op| op.discardable_attribute(cx, "dlti.dl_spec")?.cast::<DataLayoutSpecAttr>(cx));
    specs.flat_map(|spec| entries_in(cx, spec.entries(cx)))
}
