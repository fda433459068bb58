//! Which functions have callers that an analysis cannot see.

use stratir_core::interfaces::{Call, Callee, FunctionLike};
use stratir_core::symbols::{SymbolTables, Visibility, symbol_references};
use stratir_core::{AttributeKind, Context, HashSet, Op, Visit};

/// Resolves the calls inside a root op.
pub(super) struct Callers {
    root: Op,
    tables: SymbolTables,
    /// The symbols that are referred to other than by being called.
    escaped: HashSet<Op>,
    /// An unregistered op might be a symbol table, so what the references in it mean is not known.
    has_unknown_table: bool,
}

impl Callers {
    pub(super) fn new(cx: &Context, root: Op) -> Self {
        let mut this =
            Self { root, tables: SymbolTables::new(), escaped: HashSet::default(), has_unknown_table: false };
        let walked = root.walk(cx).pre_order().ops(|user| {
            if user.might_be_unknown_symbol_table(cx) {
                return Visit::Interrupt;
            }
            let called = user.interface::<dyn Call>(cx).map(|call| call.called(cx));
            for reference in symbol_references(cx, user) {
                if called != Some(Callee::Symbol(reference)) {
                    let table = user.parent_op(cx).and_then(|parent| this.table_around(cx, parent));
                    let symbol = table.and_then(|table| this.tables.lookup_in(cx, table, reference));
                    this.escaped.extend(symbol);
                }
            }
            Visit::Advance
        });
        this.has_unknown_table = walked.is_interrupted();
        this
    }

    /// Tables outside the root are left alone: other threads may be changing what they hold.
    fn table_around(&self, cx: &Context, op: Op) -> Option<Op> {
        op.nearest_symbol_table(cx).filter(|&table| self.root.is_ancestor_of(cx, table))
    }

    /// The function with a body, inside the root, that `call` calls.
    pub(super) fn callee(&mut self, cx: &Context, call: Op) -> Option<Op> {
        let Callee::Symbol(reference) = call.interface::<dyn Call>(cx)?.called(cx) else { return None };
        let table = call.nearest_symbol_table(cx)?;
        let callee = if self.root.is_ancestor_of(cx, table) {
            self.tables.lookup_in(cx, table, reference)?
        } else {
            let AttributeKind::SymbolRef { root: name, nested: [] } = reference.kind(cx) else { return None };
            (self.root.symbol_name(cx) == Some(name)).then_some(self.root)?
        };
        callee.interface::<dyn FunctionLike>(cx)?;
        callee.regions(cx).next()?.entry_block(cx).map(|_| callee)
    }

    /// Whether only the calls inside the root can call `function`.
    pub(super) fn are_all_known(&self, cx: &Context, function: Op) -> bool {
        is_hidden_in(cx, function, self.root) && !self.has_unknown_table && !self.escaped.contains(&function)
    }
}

/// Whether `symbol` is inside `root`, and nothing outside `root` can refer to it.
pub(crate) fn is_hidden_in(cx: &Context, symbol: Op, root: Op) -> bool {
    let Some(table) = symbol.parent_op(cx).filter(|table| symbol != root && table.is_symbol_table(cx)) else {
        return false;
    };
    let stops_references = |op: Op| {
        !op.is_symbol_table(cx) || op.symbol_name(cx).is_none() || op.symbol_visibility(cx) == Visibility::Private
    };
    match symbol.symbol_visibility(cx) {
        Visibility::Public => false,
        Visibility::Private => true,
        Visibility::Nested => {
            root.parent_block(cx).is_none()
                || table.ancestors(cx).take_while(|&op| op != root).chain([root]).any(stops_references)
        }
    }
}
