//! Locations as `!DILocation`, and the records that tell a debugger about variables.

use stratir_core::{Location, LocationKind};

use super::debug_info::expression;
use crate::body::Body;
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Place {
    line: u32,
    column: u32,
    scope: Node,
    inlined_at: Option<Node>,
}

/// A location, and the scope and the call that it is read in.
pub(super) type Query = (Location, Option<Node>, Option<Node>);

impl Place {
    /// What is true of both.
    fn merged(self, other: Self) -> Self {
        let is_same_line = (self.line, self.scope, self.inlined_at) == (other.line, other.scope, other.inlined_at);
        match is_same_line {
            true if self.column == other.column => self,
            true => Self { column: 0, ..self },
            false => Self { line: 0, column: 0, ..self },
        }
    }
}

impl Writer<'_> {
    /// The `!DISubprogram` that the location of a function is fused with.
    pub(crate) fn subprogram(&mut self, function: Op) -> Result<Option<Node>> {
        let cx = self.cx;
        let found = function.location(cx).find(cx, |kind| match kind {
            LocationKind::Fused { metadata, .. } => metadata.filter(|it| it.is::<llvm::DISubprogramAttr>(cx)),
            _ => None,
        });
        found.map(|subprogram| self.debug_node(subprogram)).transpose()
    }

    pub(super) fn location_node(&mut self, location: Location, scope: Option<Node>) -> Result<Option<Node>> {
        Ok(self.place((location, scope, None))?.map(|place| self.place_node(place)))
    }

    fn place_node(&mut self, Place { line, column, scope, inlined_at }: Place) -> Node {
        let mut text = format!("!DILocation(line: {line}");
        // LLVM keeps 16 bits of a column.
        if (1..1 << 16).contains(&column) {
            put!(text, ", column: {column}");
        }
        put!(text, ", scope: {scope}");
        inlined_at.inspect(|call| put!(text, ", inlinedAt: {call}"));
        self.metadata.unique(&(text + ")"))
    }

    fn place(&mut self, query: Query) -> Result<Option<Place>> {
        let (location, scope, inlined_at) = query;
        if let LocationKind::File { line, column, .. } = location.kind(self.cx) {
            return Ok(scope.map(|scope| Place { line, column, scope, inlined_at }));
        }
        if let Some(&place) = self.metadata.debug.places.get(&query) {
            return Ok(place);
        }
        let place = with_stack(|| self.compound_place(query))?;
        self.metadata.debug.places.insert(query, place);
        Ok(place)
    }

    fn compound_place(&mut self, (location, scope, inlined_at): Query) -> Result<Option<Place>> {
        let cx = self.cx;
        match location.kind(cx) {
            LocationKind::Name { child, .. } => self.place((child, scope, inlined_at)),
            LocationKind::CallSite { callee, caller } => {
                let call = self.place((caller, scope, inlined_at))?;
                let Some(node) = call.map(|call| self.place_node(call)).or(inlined_at) else { return Ok(None) };
                // The callee has to bring its own scope.
                Ok(self.place((callee, None, Some(node)))?.or(call))
            }
            LocationKind::Fused { locations, metadata } => {
                let is_scope =
                    |it| matches!(mnemonic(cx, it), "di_subprogram" | "di_lexical_block" | "di_lexical_block_file");
                let own = metadata.filter(|&it| is_scope(it)).map(|it| self.debug_node(it)).transpose()?;
                let places = locations.iter().map(|&location| self.place((location, own.or(scope), inlined_at)));
                let places: Option<Vec<_>> = places.collect::<Result<_>>()?;
                Ok(places.and_then(|places| places.into_iter().reduce(Place::merged)))
            }
            _ => Ok(None),
        }
    }
}

impl Body<'_, '_> {
    /// Writes `!dbg`. In a function without a subprogram, LLVM makes no use of it.
    pub(crate) fn write_location(&mut self, location: impl FnOnce() -> Location) -> Result<()> {
        if self.subprogram.is_some()
            && let Some(node) = self.writer.location_node(location(), self.subprogram)?
        {
            put!(self.out, ", !dbg {node}");
        }
        Ok(())
    }

    pub(crate) fn write_debug_record(&mut self, op: Op) -> Result<()> {
        let cx = self.cx;
        let Some(location) = self.writer.location_node(op.location(cx), self.subprogram)? else {
            warn(cx, op, "the debug intrinsic was not translated, because its location has no line in a subprogram");
            return Ok(());
        };
        put!(self.out, "    #dbg_{}(", opcode(cx, op).trim_start_matches("intr.dbg."));
        if let Some(value) = op.operands(cx).get(0) {
            self.typed("", value)?;
            let variable = self.writer.debug_node(op.required(cx, "varInfo")?)?;
            put!(self.out, ", {variable}, {}", expression(cx, op.field(cx, "locationExpr"))?);
        } else {
            put!(self.out, "{}", self.writer.debug_node(op.required(cx, "label")?)?);
        }
        put!(self.out, ", {location})\n");
        Ok(())
    }
}
