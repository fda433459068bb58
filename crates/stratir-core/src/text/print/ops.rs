//! Ops: their results, their generic form, and the way into their custom form.

use super::{Printer, RegionStyle, dialects};
use crate::builtin::is_plain_module;
use crate::define::OpDef;
use crate::text::window::is_same_name;
use crate::{Block, Op, Results, Value};

/// The name of an op, ready to be printed with one copy.
pub(crate) struct OpSpelling {
    padded: [u8; 48],
    /// The default dialect under which it has a short name. With a dot, that name would seem to have a dialect.
    dialect: &'static str,
}

impl OpSpelling {
    pub(crate) fn of(name: &'static str) -> Self {
        let padded = std::array::from_fn(|index| name.as_bytes().get(index).copied().unwrap_or(0));
        Self { padded, dialect: name.rsplit_once('.').map_or("", |(dialect, _)| dialect) }
    }
}

impl Printer<'_> {
    /// Prints a whole op as a line of a block: indented, with its results, location and users.
    pub(super) fn op_line(&mut self, op: Op) -> &mut Self {
        self.indentation().results(op).name_and_syntax(op);
        if self.options.debug_info {
            self.trailing_location(op.location(self.cx), true);
        }
        if self.options.value_users {
            self.op_users_comment(op);
        }
        self
    }

    /// Prints `%0, %name:2 = `.
    #[inline(always)]
    fn results(&mut self, op: Op) -> &mut Self {
        let results = op.results(self.cx);
        match (results.len(), results.get(0).and_then(|first| self.packed_name(first))) {
            (0, _) => self,
            (1, Some((bytes, len))) => self.padded_text(&bytes, len).text(" = "),
            _ => self.result_groups(results),
        }
    }

    #[inline(never)]
    fn result_groups(&mut self, results: Results<'_>) -> &mut Self {
        let mut results = results.peekable();
        while let Some(leader) = results.next() {
            let mut count = 1;
            while results.next_if(|&result| self.value_name(result).continues_group()).is_some() {
                count += 1;
            }
            self.group_name(self.value_name(leader)).print_if(count > 1, (":", count));
            if results.peek().is_some() {
                self.text(", ")
            } else {
                self.text(" = ")
            };
        }
        self
    }

    /// Prints an op without its results and location, in custom form if it has one and the options allow it.
    pub fn op_body(&mut self, op: Op) -> &mut Self {
        // MLIR gives the location an alias even though it does not print it.
        if self.options.debug_info && self.collector.is_some() {
            self.collect_deferred(op.location(self.cx));
        }
        self.name_and_syntax(op)
    }

    pub(super) fn name_and_syntax(&mut self, op: Op) -> &mut Self {
        match op.def(self.cx).filter(|def| !self.options.generic && dialects::has_custom_syntax(def)) {
            Some(def) => {
                self.custom_op_name(def);
                match def.hooks.print {
                    Some(print) => print(self, op),
                    None if is_plain_module(self.cx, def, op.record(self.cx)) => {
                        let body = op.region(self.cx, 0);
                        self.text(" ").region(body, RegionStyle::FULL);
                    }
                    None => self.repeat_or(op, false, |p| dialects::print_op(p, def, op)),
                }
            }
            None => self.repeat_or(op, true, |p| _ = p.generic_op(op)),
        }
        self
    }

    #[inline(always)]
    fn custom_op_name(&mut self, def: &OpDef) {
        let OpSpelling { padded, dialect } = &def.prepared().spelling;
        let is_short = !dialect.is_empty() && is_same_name(dialect.as_bytes(), self.default_dialect.as_bytes());
        let start = if is_short { dialect.len() + 1 } else { 0 };
        match padded.get(start..).and_then(<[u8]>::first_chunk::<32>).zip(Some(def.name().len() - start)) {
            Some((bytes, len @ ..=32)) => self.padded_text(bytes, len),
            _ => self.text(&def.name()[start..]),
        };
    }

    /// Prints an op in generic form, from its name on.
    pub fn generic_op(&mut self, op: Op) -> &mut Self {
        self.string(op.name(self.cx).as_str(self.cx)).generic_op_after_name(op)
    }

    /// Prints what follows the name in an op's generic form.
    pub fn generic_op_after_name(&mut self, op: Op) -> &mut Self {
        let cx = self.cx;
        if self.is_collecting() {
            return self.collect_in_generic_op(op);
        }
        self.text("(").operands(op.operands(cx)).text(")");
        if op.successor_count(cx) != 0 {
            self.text("[").list(op.successors(cx)).text("]");
        }
        let is_dynamic = op.def(cx).is_some_and(|def| def.dialect.is_dynamic());
        if !is_dynamic {
            self.generic_properties(op);
        }
        if op.region_count(cx) != 0 {
            self.text(" (").list_with(op.regions(cx), |p, region| p.region(region, RegionStyle::GENERIC)).text(")");
        }
        if is_dynamic {
            self.attr_dict(op, &[]);
        } else {
            self.print(op.discardable_dictionary(cx).map(|dictionary| (" ", dictionary)));
        }
        self.text(" : ").op_functional_type(op)
    }

    fn generic_properties(&mut self, op: Op) {
        let cx = self.cx;
        if op.def(cx).is_none() {
            self.print(op.properties(cx).map(|properties| (" <", properties, ">")));
            return;
        }
        let start = self.position();
        self.entries(" <{", op.named_properties(cx), &[]);
        self.print_if(self.position() != start, ">");
    }

    /// Prints `(operand types) -> result types`.
    pub fn op_functional_type(&mut self, op: Op) -> &mut Self {
        self.functional_type(op.operand_types(self.cx), op.result_types(self.cx))
    }

    /// Prints ` {name = value, ...}` for an op's properties and discardable attributes, in the order of their names
    /// and without those that are `elided`. Prints nothing if none is left.
    pub fn attr_dict(&mut self, op: Op, elided: &[&str]) -> &mut Self {
        self.merged_attributes(" {", op, elided)
    }

    /// As [`attr_dict`](Self::attr_dict), with ` attributes` before the brace.
    pub fn attr_dict_with_keyword(&mut self, op: Op, elided: &[&str]) -> &mut Self {
        self.merged_attributes(" attributes {", op, elided)
    }

    #[inline]
    fn merged_attributes(&mut self, open: &str, op: Op, elided: &[&str]) -> &mut Self {
        match op.discardable_dictionary(self.cx) {
            Some(_) => self.entries(open, op.attributes(self.cx), elided),
            None => self.entries(open, op.named_properties(self.cx), elided),
        }
    }

    /// Prints `^bb1(%0, %1 : i32, f32)`, or only the block's name if there are no operands.
    pub fn successor_with_operands(
        &mut self,
        block: Block,
        operands: impl IntoIterator<Item = Value, IntoIter: Clone>,
    ) -> &mut Self {
        let operands = operands.into_iter();
        self.successor(block);
        // MLIR does not look for aliases here.
        if self.is_collecting() || operands.clone().next().is_none() {
            return self;
        }
        self.text("(").operands(operands.clone()).text(" : ").types_of(operands).text(")")
    }

    /// Aliases are numbered in this order, which is not that of the text. The properties of an unregistered op get none.
    fn collect_in_generic_op(&mut self, op: Op) -> &mut Self {
        let cx = self.cx;
        self.list_with(op.regions(cx), |p, region| p.region(region, RegionStyle::GENERIC));
        self.types_of(op.operands(cx).chain(op.results(cx))).attr_dict(op, &[])
    }
}
