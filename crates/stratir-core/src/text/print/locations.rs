//! Locations, in the form that parses and in the pretty form.

use super::Printer;
use super::attributes::TypeSuffix;
use crate::attributes::Nested;
use crate::limits::with_stack;
use crate::{Location, LocationKind};

fn item(location: Location) -> Nested {
    Nested::Attribute(location.into())
}

impl Printer<'_> {
    /// Prints ` loc(...)` if the options ask for locations.
    pub fn optional_location(&mut self, location: Location) -> &mut Self {
        if self.is_collecting() {
            // MLIR gives it an alias even when it is not printed.
            self.attribute(location);
        } else if self.options.debug_info {
            self.trailing_location(location, true);
        }
        self
    }

    /// Prints the location that follows an op or an argument. That of an argument is never an alias.
    pub(super) fn trailing_location(&mut self, location: Location, may_be_alias: bool) {
        self.text(" ");
        let may_be_alias = may_be_alias && !self.options.pretty_debug_info;
        if self.is_collecting() {
            self.attribute(location);
        } else if may_be_alias && self.aliases.is_some_and(|aliases| aliases.contains(item(location))) {
            self.text("loc(").nested_location(location).text(")");
        } else {
            self.within_expansion_limit(item(location), |p| p.body(item(location), TypeSuffix::Always));
        }
    }

    pub(super) fn location_body(&mut self, location: Location) -> &mut Self {
        let is_plain = !self.options.pretty_debug_info;
        self.print_if(is_plain, "loc(").bare_location(location).print_if(is_plain, ")")
    }

    fn nested_location(&mut self, location: Location) -> &mut Self {
        if !self.alias_of(item(location), TypeSuffix::Always) {
            self.flush_if_full();
            with_stack(|| self.bare_location(location));
        }
        self
    }

    fn bare_location(&mut self, location: Location) -> &mut Self {
        let (cx, is_pretty) = (self.cx, self.options.pretty_debug_info);
        match location.kind(cx) {
            LocationKind::Unknown => self.text(if is_pretty { "[unknown]" } else { "unknown" }),
            LocationKind::File { file, line, column, end_line, end_column } => {
                if is_pretty { self.text(file.bytes(cx)) } else { self.attribute(file) }
                    .print((":", line, ":", column));
                let is_range = (line, column) != (end_line, end_column);
                self.print_if(is_range, (" to ", (line != end_line).then_some(end_line), ":", end_column))
            }
            LocationKind::Name { name, child } => {
                self.string(name.bytes(cx));
                if child == Location::unknown(cx) { self } else { self.text("(").nested_location(child).text(")") }
            }
            LocationKind::CallSite { callee, caller } if is_pretty => {
                let fits_one_line = matches!(callee.kind(cx), LocationKind::Name { .. })
                    && matches!(caller.kind(cx), LocationKind::File { .. });
                self.nested_location(callee).print_if(!fits_one_line, "\n").text(" at ").nested_location(caller)
            }
            LocationKind::CallSite { callee, caller } => {
                self.text("callsite(").nested_location(callee).text(" at ").nested_location(caller).text(")")
            }
            LocationKind::Fused { locations, metadata } => {
                self.print_if(!is_pretty, "fused").print(metadata.map(|metadata| ("<", metadata, ">")));
                self.text("[").list_with(locations, |p, &part| p.nested_location(part)).text("]")
            }
        }
    }
}
