//! `mlir-c/IR.h`: locations.

use stratir::LocationKind as Kind;

use crate::prelude::*;

fn file_name(cx: Cx, name: &[u8]) -> Identifier {
    Identifier::new(cx, if name.is_empty() { b"-" } else { name })
}

/// The file, and the line and column of the start and then of the end.
fn range(cx: Cx, location: Location) -> Result<(Identifier, [u32; 4])> {
    view!(location.kind(cx), "a location in a file",
        Kind::File { file, line, column, end_line, end_column } => (file, [line, column, end_line, end_column]))
}

fn call_site(cx: Cx, location: Location) -> Result<(Location, Location)> {
    view!(location.kind(cx), "a call site", Kind::CallSite { callee, caller } => (callee, caller))
}

fn fused(cx: Cx, location: Location) -> Result<(&'static [Location], Option<Attribute>)> {
    view!(location.kind(cx), "a fused location", Kind::Fused { locations, metadata } => (locations, metadata))
}

fn named(cx: Cx, location: Location) -> Result<(Identifier, Location)> {
    view!(location.kind(cx), "a named location", Kind::Name { name, child } => (name, child))
}

api! { cx;
    /// A location as an attribute, and back.
    fn mlirLocationGetAttribute(location: Location) -> Attribute { location.into() }
    fn mlirLocationFromAttribute(attribute: Attribute) -> Option<Location> { attribute.as_location(cx) }
    /// A point in a file. An empty file name becomes `-`.
    fn mlirLocationFileLineColGet(_context: Cx, file: &[u8], line: u32, column: u32) -> Location {
        Location::file_line_column(cx, file_name(cx, file), line, column)
    }
    /// A range in a file, and its parts. A point is a range too.
    fn mlirLocationFileLineColRangeGet(
        _context: Cx, file: &[u8], line: u32, column: u32, end_line: u32, end_column: u32,
    ) -> Location {
        Location::file_range(cx, file_name(cx, file), (line, column), (end_line, end_column))
    }
    fn mlirLocationFileLineColRangeGetFilename(location: Location) -> Identifier { range(cx, location)?.0 }
    fn mlirLocationFileLineColRangeGetTypeID() -> Raw<TypeID> { TypeID::named("#file_line_range") }
    fn mlirLocationIsAFileLineColRange(location: Location) -> bool { matches!(location.kind(cx), Kind::File { .. }) }
    /// The ends of a range, or -1 for another kind of location.
    fn mlirLocationFileLineColRangeGetStartLine(at: Location) -> i32 { range(cx, at).map_or(-1, |it| it.1[0] as i32) }
    fn mlirLocationFileLineColRangeGetStartColumn(at: Location) -> i32 { range(cx, at).map_or(-1, |it| it.1[1] as i32) }
    fn mlirLocationFileLineColRangeGetEndLine(at: Location) -> i32 { range(cx, at).map_or(-1, |it| it.1[2] as i32) }
    fn mlirLocationFileLineColRangeGetEndColumn(at: Location) -> i32 { range(cx, at).map_or(-1, |it| it.1[3] as i32) }
    /// A place in a callee together with the call, and those two parts.
    fn mlirLocationCallSiteGet(callee: Location, caller: Location) -> Location {
        Location::call_site(cx, callee, caller)
    }
    fn mlirLocationCallSiteGetCallee(location: Location) -> Location { call_site(cx, location)?.0 }
    fn mlirLocationCallSiteGetCaller(location: Location) -> Location { call_site(cx, location)?.1 }
    fn mlirLocationCallSiteGetTypeID() -> Raw<TypeID> { TypeID::named("#call_site_loc") }
    fn mlirLocationIsACallSite(location: Location) -> bool { matches!(location.kind(cx), Kind::CallSite { .. }) }
    /// Several locations as one. The metadata may be null, and then the result may be of a simpler kind.
    fn mlirLocationFusedGet(
        _context: Cx, count: usize, locations: Array<Location>, metadata: Option<Attribute>,
    ) -> Location {
        Location::fused(cx, &locations.read(cx, count)?, metadata)
    }
    fn mlirLocationFusedGetMetadata(location: Location) -> Option<Attribute> { fused(cx, location)?.1 }
    fn mlirLocationFusedGetTypeID() -> Raw<TypeID> { TypeID::named("#fused_loc") }
    fn mlirLocationIsAFused(location: Location) -> bool { matches!(location.kind(cx), Kind::Fused { .. }) }
    /// Counts the parts of a fused location, and stores that many in `parts`. Another kind of location has none.
    fn mlirLocationFusedGetNumLocations(location: Location) -> u32 {
        fused(cx, location).map_or(0, |(parts, _)| parts.len() as u32)
    }
    fn mlirLocationFusedGetLocations(location: Location, parts: ArrayMut<Location>) {
        parts.write(cx, fused(cx, location).map_or(&[], |(parts, _)| parts))?
    }
    /// A location with a name, and its parts. A null child stands for the unknown location.
    fn mlirLocationNameGet(_context: Cx, name: &[u8], child: Option<Location>) -> Location {
        Location::name(cx, Identifier::new(cx, name), child.unwrap_or(Location::unknown(cx)))
    }
    fn mlirLocationNameGetName(location: Location) -> Identifier { named(cx, location)?.0 }
    fn mlirLocationNameGetChildLoc(location: Location) -> Location { named(cx, location)?.1 }
    fn mlirLocationNameGetTypeID() -> Raw<TypeID> { TypeID::named("#name_loc") }
    fn mlirLocationIsAName(location: Location) -> bool { matches!(location.kind(cx), Kind::Name { .. }) }
    /// The location that says nothing.
    fn mlirLocationUnknownGet(_context: Cx) -> Location { Location::unknown(cx) }
    /// What any location has: a context, an identity and a text.
    fn mlirLocationGetContext(_location: Location) -> Cx { cx }
    fn mlirLocationEqual(first: Raw<Location>, second: Raw<Location>) -> bool { first == second }
    fn mlirLocationPrint(location: Location, callback: MlirStringCallback, data: UserData) {
        Printer(callback, data).print(location.to_text(cx))
    }
}
