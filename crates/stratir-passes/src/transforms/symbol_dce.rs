//! The `symbol-dce` pass.
//!
//! Whatever is not a symbol is live, and so is each symbol that can be seen from outside the op that the pass runs on.
//! Liveness spreads along references, and the symbols that it does not reach are erased.

use std::collections::VecDeque;

use stratir_core::symbols::{Symbol, SymbolTables, Visibility, symbol_references};
use stratir_core::{Attribute, AttributeKind, Context, HashMap, HashSet, Ir, Op, Result, Visit, ensure_op};

use crate::{Changed, Pass, PassInfo, PassRun};

const ERASED: &str = "num-dce'd";

/// Erases the symbols that nothing live refers to, and that nothing outside can refer to.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SymbolDce;

impl Pass for SymbolDce {
    fn info(&self) -> PassInfo {
        PassInfo::new("symbol-dce", "Erase unused symbols")
            .with_display_name("SymbolDCE")
            .statistic(ERASED, "Symbols erased")
    }

    fn run(&self, ir: &mut Ir, root: Op, run: &mut PassRun) -> Result<Changed> {
        let cx = ir.context();
        // The text has two spaces after "op" in MLIR too.
        ensure_op!(
            cx,
            root,
            root.is_symbol_table(cx),
            " was scheduled to run under SymbolDCE, but does not define a symbol table"
        );
        let dead = Liveness::new(cx).dead_symbols(root);
        ir.erase_ops(&dead)?;
        run.count(ERASED, dead.len());
        Ok((!dead.is_empty()).into())
    }
}

fn is_symbol(cx: &Context, op: Op) -> bool {
    op.interface::<dyn Symbol>(cx).is_some() && op.symbol_name(cx).is_some()
}

/// Whether nothing outside its own table can name `op`, or anything inside it.
fn is_unreachable_by_name(cx: &Context, op: Op) -> bool {
    !is_symbol(cx, op) || op.symbol_visibility(cx) == Visibility::Private
}

struct Liveness<'c> {
    cx: &'c Context,
    tables: SymbolTables,
    live: HashSet<Op>,
    /// Live ops that have not been looked into, each with its table. A table is looked into before what it holds.
    pending: VecDeque<(Op, Op)>,
    /// For each live table, whether all the references into it are inside the root.
    is_hidden: HashMap<Op, bool>,
    /// The symbols of live tables that need a reference to be live.
    discardable: Vec<Op>,
}

impl<'c> Liveness<'c> {
    fn new(cx: &'c Context) -> Self {
        let (live, pending, is_hidden) = Default::default();
        Self { cx, tables: SymbolTables::new(), live, pending, is_hidden, discardable: Vec::new() }
    }

    fn dead_symbols(mut self, root: Op) -> Vec<Op> {
        self.open_table(root, root.parent_op(self.cx).is_none() || is_unreachable_by_name(self.cx, root));
        while let Some((op, table)) = self.pending.pop_front() {
            self.look_into(op, table);
        }
        self.discardable.retain(|symbol| !self.live.contains(symbol));
        self.discardable
    }

    fn open_table(&mut self, table: Op, is_hidden: bool) {
        let cx = self.cx;
        self.is_hidden.insert(table, is_hidden);
        for op in table.regions(cx).flat_map(|region| region.ops(cx)) {
            let is_out_of_sight = match op.symbol_visibility(cx) {
                Visibility::Public => false,
                Visibility::Nested => is_hidden,
                Visibility::Private => true,
            };
            let may_discard = op.interface::<dyn Symbol>(cx).is_some_and(|symbol| symbol.can_discard_when_unused(cx));
            if is_out_of_sight && may_discard && is_symbol(cx, op) && !op.is_used(cx) {
                self.discardable.push(op);
            } else {
                self.mark(op, table);
            }
        }
    }

    fn mark(&mut self, op: Op, table: Op) {
        if self.live.insert(op) {
            self.pending.push_back((op, table));
        }
    }

    /// An unregistered op may be a symbol table of its own. Its references are taken to mean our symbols all the same,
    /// which can only keep more.
    fn look_into(&mut self, op: Op, table: Op) {
        let cx = self.cx;
        op.walk(cx).pre_order().ops(|inner| {
            symbol_references(cx, inner).into_iter().for_each(|reference| self.follow(reference, table));
            if !inner.is_symbol_table(cx) {
                return Visit::Advance;
            }
            // A path into an unregistered op cannot be followed, so what is below one may be used by anything.
            let is_hidden = if inner == op {
                self.is_hidden[&table] || is_unreachable_by_name(cx, inner)
            } else {
                op.def(cx).is_some()
            };
            self.open_table(inner, is_hidden);
            Visit::Skip
        });
    }

    /// Marks each part of a reference, as far as it resolves.
    fn follow(&mut self, reference: Attribute, mut table: Op) {
        let cx = self.cx;
        let AttributeKind::SymbolRef { root, nested } = reference.kind(cx) else { return };
        for &name in [root].iter().chain(nested) {
            let Some(symbol) = self.tables.lookup_in(cx, table, name) else { return };
            self.mark(symbol, table);
            table = symbol;
        }
    }
}
