//! `mlir-c/IR.h`: symbol tables.

use stratir::limits::with_stack;
use stratir::symbols::{self, Visibility};

use crate::prelude::*;

pub(crate) struct SymbolTable(Mutex<symbols::SymbolTable>);

/// The symbol tables at or in `op`, innermost first, each with whether all uses of its symbols are visible.
fn gather_tables(cx: Cx, op: Op, are_visible: bool, tables: &mut Vec<(Op, bool)>) {
    let is_table = op.is_symbol_table(cx);
    let is_hidden = !is_table || op.symbol_name(cx).is_none() || op.symbol_visibility(cx) == Visibility::Private;
    let are_visible = are_visible || is_hidden;
    let inner = op.regions(cx).flat_map(|region| region.ops(cx));
    with_stack(|| inner.for_each(|inner| gather_tables(cx, inner, are_visible, tables)));
    tables.extend(is_table.then_some((op, are_visible)));
}

fn rename_references(cx: Cx, from: Op, old: Identifier, new: Identifier) -> Result<bool> {
    let Some(inner) = symbols::symbol_uses(cx, from) else { return Ok(false) };
    let own = symbols::symbol_references(cx, from).into_iter().map(|reference| (from, reference));
    for (user, reference) in own.chain(inner.iter().map(|found| (found.user(), found.reference()))) {
        if let AttributeKind::SymbolRef { root, nested } = reference.kind(cx)
            && root == old
        {
            cx.ir().replace_symbol_references(user, [(reference, Attribute::symbol_ref(cx, new, nested))])?;
        }
    }
    Ok(true)
}

api! { cx;
    /// The names of the attributes that hold a symbol's name and its visibility.
    fn mlirSymbolTableGetSymbolAttributeName() -> &'static str { symbols::NAME_ATTRIBUTE }
    fn mlirSymbolTableGetVisibilityAttributeName() -> &'static str { symbols::VISIBILITY_ATTRIBUTE }
    /// An index of the symbols in an op, which the caller owns. It is null if the op is no symbol table.
    fn mlirSymbolTableCreate(op: Op) -> Option<New<SymbolTable>> {
        symbols::SymbolTable::new(cx, op).ok().map(|table| New(SymbolTable(Mutex::new(table))))
    }
    fn mlirSymbolTableDestroy(_table: Owned<SymbolTable>) {}
    /// The symbol of this name, or null.
    fn mlirSymbolTableLookup(table: Object<SymbolTable>, name: &[u8]) -> Option<Op> {
        lock(&table.0).lookup(cx, Identifier::new(cx, name))
    }
    /// Adds a symbol, moving it into the table's op if it is detached. It gives the name, which has a suffix if it
    /// was taken.
    fn mlirSymbolTableInsert(table: Object<SymbolTable>, symbol: Op) -> Attribute {
        lock(&table.0).insert(&mut cx.ir(), symbol)?.into()
    }
    /// Erases a symbol.
    fn mlirSymbolTableErase(table: Object<SymbolTable>, symbol: Op) { lock(&table.0).erase(&mut cx.ir(), symbol)? }
    /// Renames the references to a symbol at and in `from`, but not in nested tables. It fails, and changes nothing,
    /// if an unregistered op there might be a table.
    fn mlirSymbolTableReplaceAllSymbolUses(old: &[u8], replacement: &[u8], from: Op) -> MlirLogicalResult {
        MlirLogicalResult::of(rename_references(cx, from, Identifier::new(cx, old), Identifier::new(cx, replacement))?)
    }
    /// Visits the symbol tables at and in `from`, innermost first.
    fn mlirSymbolTableWalkSymbolTables(from: Op, are_visible: bool, callback: MlirSymbolTableCallback, data: UserData) {
        let mut tables = Vec::new();
        gather_tables(cx, from, are_visible, &mut tables);
        let live = tables.into_iter().filter(|(table, _)| table.is_live(cx));
        live.for_each(|(table, are_visible)| callback(table.to_c(cx), are_visible, data.pointer()))
    }
}
