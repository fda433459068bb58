//! Looking symbols up by name.

use super::{NAME_ATTRIBUTE, replace_all_symbol_uses};
use crate::{
    Attribute, AttributeKind, Context, HashMap, Identifier, InsertionPoint, Ir, Op, Result, bail_op, ensure_op,
};

/// An index of the symbols directly in one op. Make changes through it to keep it true.
#[derive(Debug)]
pub struct SymbolTable {
    op: Op,
    symbols: HashMap<Identifier, Op>,
    /// The next number to try when a name is taken.
    next_suffix: u64,
}

impl SymbolTable {
    /// Indexes the symbols in `op`, which must hold a symbol table.
    pub fn new(cx: &Context, op: Op) -> Result<Self> {
        op.check(cx)?;
        ensure_op!(cx, op, op.is_symbol_table(cx), "is not a symbol table");
        Ok(Self::index(cx, op))
    }

    fn index(cx: &Context, op: Op) -> Self {
        // Backwards, so that of two symbols with one name the first stays.
        let ops = op.regions(cx).take(1).flat_map(|region| region.ops(cx).rev());
        Self { op, symbols: ops.filter_map(|op| Some((op.symbol_name(cx)?, op))).collect(), next_suffix: 0 }
    }

    /// The op that holds the table.
    pub fn op(&self) -> Op {
        self.op
    }

    /// The symbol of this name.
    pub fn lookup(&self, cx: &Context, name: Identifier) -> Option<Op> {
        self.symbols.get(&name).copied().filter(|symbol| symbol.is_live(cx))
    }

    /// The symbol with this text as its name.
    pub fn lookup_str(&self, cx: &Context, name: &str) -> Option<Op> {
        self.lookup(cx, Identifier::find(cx, name)?)
    }

    /// Adds a symbol, and gives the name that it ends up with: one that is taken gets a suffix such as `_0`.
    ///
    /// A detached op is appended to the table's block, before the terminator if there is one.
    pub fn insert(&mut self, ir: &mut Ir<'_>, symbol: Op) -> Result<Identifier> {
        let cx = ir.context();
        self.op.check(cx).and(symbol.check(cx))?;
        let Some(wanted) = symbol.symbol_name(cx) else { bail_op!(cx, symbol, "has no symbol name") };
        if symbol.parent_block(cx).is_none() {
            let body = self.op.regions(cx).next().and_then(|region| region.entry_block(cx));
            let Some(body) = body else { bail_op!(cx, self.op, "has no block to insert a symbol in") };
            let terminator = body.last_op(cx).filter(|last| last.is_terminator(cx));
            ir.move_op(symbol, terminator.map_or(InsertionPoint::End(body), InsertionPoint::Before))?;
        }
        ensure_op!(cx, symbol, symbol.parent_op(cx) == Some(self.op), "is already in another op");
        let mut name = wanted;
        while self.lookup(cx, name).is_some_and(|other| other != symbol) {
            name = Identifier::new(cx, [wanted.bytes(cx), format!("_{}", self.next_suffix).as_bytes()].concat());
            self.next_suffix += 1;
        }
        if name != wanted {
            ir.set_attribute(symbol, NAME_ATTRIBUTE, name)?;
        }
        self.symbols.insert(name, symbol);
        Ok(name)
    }

    /// Renames a symbol, and the references to it from within the table's op.
    pub fn rename(&mut self, ir: &mut Ir<'_>, symbol: Op, name: Identifier) -> Result<()> {
        let cx = ir.context();
        let old_name = self.name_of(cx, symbol)?;
        name.0.check(cx)?;
        let is_free = self.lookup(cx, name).is_none_or(|other| other == symbol);
        ensure_op!(cx, symbol, is_free, "cannot be renamed to '{}', which is taken", name);
        replace_all_symbol_uses(ir, symbol, name, self.op)?;
        ir.set_attribute(symbol, NAME_ATTRIBUTE, name)?;
        self.symbols.remove(&old_name);
        self.symbols.insert(name, symbol);
        Ok(())
    }

    /// Erases a symbol. References to it are left as they are.
    pub fn erase(&mut self, ir: &mut Ir<'_>, symbol: Op) -> Result<()> {
        let name = self.name_of(ir, symbol)?;
        ir.erase_op(symbol)?;
        self.symbols.remove(&name);
        Ok(())
    }

    fn name_of(&self, cx: &Context, symbol: Op) -> Result<Identifier> {
        self.op.check(cx).and(symbol.check(cx))?;
        let name = symbol.symbol_name(cx).filter(|_| symbol.parent_op(cx) == Some(self.op));
        name.ok_or_else(|| symbol.op_error(cx, "is not a symbol of this table"))
    }
}

/// Resolves symbol references, indexing each table when it is first needed.
#[derive(Default, Debug)]
pub struct SymbolTables {
    tables: HashMap<Op, SymbolTable>,
}

impl SymbolTables {
    /// A collection that has indexed nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The index of the symbols in `op`.
    pub fn table(&mut self, cx: &Context, op: Op) -> &mut SymbolTable {
        self.tables.entry(op).or_insert_with(|| SymbolTable::index(cx, op))
    }

    /// Forgets the index of `op`, whose symbols have changed.
    pub fn invalidate(&mut self, op: Op) {
        self.tables.remove(&op);
    }

    /// The symbol that a reference or a plain name stands for in the nearest table at or around `from`.
    pub fn lookup_nearest(&mut self, cx: &Context, from: Op, reference: impl Into<Attribute>) -> Option<Op> {
        self.lookup_in(cx, from.nearest_symbol_table(cx)?, reference)
    }

    /// The symbol that a reference or a plain name stands for in `table`.
    pub fn lookup_in(&mut self, cx: &Context, table: Op, reference: impl Into<Attribute>) -> Option<Op> {
        let reference = reference.into();
        let (root, nested) = match reference.kind(cx) {
            AttributeKind::SymbolRef { root, nested } => (root, nested),
            _ => (reference.as_identifier(cx)?, &[][..]),
        };
        [root].iter().chain(nested).try_fold(table, |table, &name| {
            table.is_symbol_table(cx).then(|| self.table(cx, table).lookup(cx, name))?
        })
    }
}
