//! Regions, blocks and their arguments.

use smallvec::SmallVec;

use super::{INDENT_WIDTH, Printer, dialects};
use crate::limits::with_stack;
use crate::{Block, NamedAttribute, Op, Region, Value};

/// Which parts of a region are printed, where the syntax of its op implies the others.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct RegionStyle {
    entry_arguments: bool,
    terminator: bool,
    empty_entry_header: bool,
}

impl RegionStyle {
    /// The entry block has a header if it has arguments, and keeps its terminator.
    pub const FULL: Self = Self::new(true, true);
    /// The entry block has no header, because the op prints its arguments; it keeps its terminator.
    pub const NO_ENTRY_ARGUMENTS: Self = Self::new(false, true);
    /// The entry block has neither its header nor its terminator.
    pub const BARE: Self = Self::new(false, false);
    pub(super) const GENERIC: Self = Self::FULL.with_empty_entry_header();

    /// Says whether the entry block's arguments, and its terminator, are printed.
    pub const fn new(entry_arguments: bool, terminator: bool) -> Self {
        Self { entry_arguments, terminator, empty_entry_header: false }
    }

    /// Also prints the header of an entry block that has no ops, which tells it from an empty region.
    #[must_use]
    pub const fn with_empty_entry_header(self) -> Self {
        Self { empty_entry_header: true, ..self }
    }
}

impl Printer<'_> {
    /// Prints a region in braces.
    pub fn region(&mut self, region: Region, style: RegionStyle) -> &mut Self {
        if self.options.skip_regions {
            return self.text("{...}");
        }
        let (cx, arena) = (self.cx, &self.cx.arena);
        let region = region.record(cx);
        // The null record has the null name, which has no definition.
        let parent = cx.op_names.def(arena.ops.at(region.op.get()).name.get());
        let inner_dialect = parent.map_or("", dialects::default_dialect);
        let outer_dialect = std::mem::replace(&mut self.default_dialect, inner_dialect);
        self.text("{\n").flush_if_full();
        with_stack(|| {
            let Some(entry) = arena.linked_block(&region.first_block) else { return };
            let record = arena.blocks.at(entry.id());
            let has_header = (style.entry_arguments && record.arguments.len.get() != 0)
                || (style.empty_entry_header && record.first_op.get() == 0);
            self.block(entry, has_header, style.terminator);
            let others = std::iter::successors(arena.linked_block(&record.next), |block| block.next(cx));
            others.for_each(|block| self.block(block, true, true));
        });
        self.default_dialect = outer_dialect;
        self.indentation().text("}")
    }

    /// Prints the declaration of a region's argument: `%arg0: i32 {attributes} loc(...)`.
    pub fn region_argument(&mut self, argument: Value, attributes: &[NamedAttribute]) -> &mut Self {
        // MLIR does not look for aliases in the attributes.
        let attributes = if self.is_collecting() { &[] } else { attributes };
        self.print((argument, ": ", argument.ty(self.cx)));
        self.optional_dictionary(attributes.iter().copied(), &[]).argument_location(argument)
    }

    /// Prints the declaration of a region's argument whose type the op implies: `%arg0 loc(...)`.
    pub fn region_argument_without_type(&mut self, argument: Value) -> &mut Self {
        let visited_type = self.is_collecting().then(|| argument.ty(self.cx));
        self.print((argument, visited_type)).argument_location(argument)
    }

    fn argument_location(&mut self, argument: Value) -> &mut Self {
        if self.options.debug_info {
            self.trailing_location(argument.location(self.cx), false);
        }
        self
    }

    pub(super) fn block(&mut self, block: Block, has_header: bool, with_terminator: bool) {
        let (cx, record) = (self.cx, block.record(self.cx));
        cx.arena.look_past_block(block.id(), record);
        if has_header {
            self.block_header(block);
        }
        let end = if with_terminator { None } else { block.last_op(cx).filter(|last| last.is_terminator(cx)) };
        let first = cx.arena.linked_op(&record.first_op);
        self.indent += INDENT_WIDTH;
        if self.is_collecting() {
            self.collect_in_block(record, end);
        } else {
            if self.options.value_users {
                block.arguments(cx).for_each(|argument| self.argument_users_comment(argument));
            }
            if self.may_fork && self.should_fork(block) {
                self.ops_in_parallel(first, end)
            } else {
                self.ops(first, end)
            }
        }
        self.indent = self.indent.saturating_sub(INDENT_WIDTH);
    }

    /// Prints the ops from `first` up to but not including `end`, one to a line.
    #[inline(always)]
    pub(super) fn ops(&mut self, first: Option<Op>, end: Option<Op>) {
        let arena = &self.cx.arena;
        for (op, record) in arena.ops_from(first.map_or(0, Op::id)) {
            if Some(op) == end || self.has_failed() {
                break;
            }
            arena.look_past(op, record);
            self.op_line(op).text("\n").flush_if_full();
        }
    }

    fn block_header(&mut self, block: Block) {
        let cx = self.cx;
        self.indentation().successor(block);
        if block.argument_count(cx) != 0 {
            self.text("(").list_with(block.arguments(cx), |p, argument| p.region_argument(argument, &[])).text(")");
        }
        self.text(":");
        if !self.is_collecting() {
            self.predecessors_comment(block);
        }
        self.text("\n").flush_if_full();
    }

    fn predecessors_comment(&mut self, block: Block) -> &mut Self {
        let cx = self.cx;
        if block.parent_region(cx).is_none() {
            return self.text("  // block is not in a region!");
        }
        let mut predecessors: SmallVec<[Block; 4]> = block.predecessors(cx).collect();
        predecessors.sort_by_key(|&predecessor| self.block_position(predecessor));
        match predecessors[..] {
            [] => self.print_if(!block.is_entry(cx), "  // no predecessors"),
            [only] => self.print(("  // pred: ", only)),
            ref all => self.print(("  // ", all.len(), " preds: ", all)),
        }
    }
}
