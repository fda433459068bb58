//! Keeping one op for each constant, at the start of the region where constants are gathered.

use std::collections::hash_map::Entry;

use stratir_core::define::DialectDef;
use stratir_core::side_table::HandleSet;
use stratir_core::{Attribute, Block, Context, HashMap, InsertionPoint, Ir, Location, Op, Result, Type, Value};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    home: Block,
    dialect: &'static DialectDef,
    constant: Attribute,
    ty: Type,
}

/// Hoists and uniques constants, as MLIR's `OperationFolder` does.
///
/// A constant belongs in the entry block of the nearest region whose op is isolated from above, unregistered or
/// outermost. One that stands for several, or has left its block, gets the unknown location.
#[derive(Default)]
pub struct ConstantPool {
    ops: HashMap<Key, Op>,
    members: HandleSet<Op>,
}

impl ConstantPool {
    /// A pool that knows no constants.
    pub fn new() -> Self {
        Self::default()
    }

    /// Forgets all constants.
    pub fn clear(&mut self) {
        self.ops.clear();
        self.members.clear();
    }

    /// Hoists a constant op, or replaces it with an equal one that is known. Gives the op that stands for the constant
    /// then. Any other op is left alone.
    pub fn insert(&mut self, ir: &mut Ir<'_>, op: Op) -> Result<Op> {
        op.check(ir)?;
        match op.as_constant(ir) {
            Some(constant) => self.insert_known(ir, op, constant).map(|(kept, _)| kept),
            None => Ok(op),
        }
    }

    /// Also tells whether the IR has changed.
    pub(super) fn insert_known(&mut self, ir: &mut Ir<'_>, op: Op, constant: Attribute) -> Result<(Op, bool)> {
        let cx = ir.context();
        let (Some(block), Some(def), Some(result)) = (op.parent_block(cx), op.def(cx), op.results(cx).next()) else {
            return Ok((op, false));
        };
        let key = Key::new(cx, block, def.dialect(), constant, result.ty(cx));
        match self.ops.entry(key) {
            Entry::Occupied(known) if *known.get() != op && known.get().is_live(cx) => {
                let known = *known.get();
                ir.replace_op_with(op, known)?;
                erase_location(ir, known)?;
                return Ok((known, true));
            }
            entry => drop(entry.insert_entry(op)),
        }
        self.members.insert(op);
        if block == key.home && op.previous(cx).is_none_or(|previous| self.members.contains(previous)) {
            return Ok((op, false));
        }
        ir.move_op(op, InsertionPoint::Start(key.home))?;
        if block != key.home {
            erase_location(ir, op)?;
        }
        Ok((op, true))
    }

    /// The value of a constant that the ops of `block` can use. `dialect` makes it if it is not known.
    /// `None` if the dialect has no op for such a constant.
    pub fn get_or_create(
        &mut self,
        ir: &mut Ir<'_>,
        block: Block,
        dialect: &'static DialectDef,
        constant: Attribute,
        ty: Type,
    ) -> Result<Option<Value>> {
        let cx = ir.context();
        block.check(cx)?;
        let key = Key::new(cx, block, dialect, constant, ty);
        if let Some(known) = self.ops.get(&key).filter(|known| known.is_live(cx)) {
            return Ok(Some(known.result(cx, 0)));
        }
        let create = |ir: &mut Ir<'_>| dialect.materialize_constant(ir, constant, ty, Location::unknown(cx));
        let Some(made) = ir.at(InsertionPoint::Start(key.home), create) else {
            return Ok(None);
        };
        // The op may be of another dialect, which may have this constant already.
        let (kept, _) = self.insert_known(ir, made, constant)?;
        self.ops.insert(key, kept);
        Ok(Some(kept.result(cx, 0)))
    }
}

impl Key {
    fn new(cx: &Context, block: Block, dialect: &'static DialectDef, constant: Attribute, ty: Type) -> Self {
        Self { home: home(cx, block), dialect, constant, ty }
    }
}

/// Where the constants of `block` are gathered.
fn home(cx: &Context, mut block: Block) -> Block {
    loop {
        let is_open = |op: &Op| op.def(cx).is_some() && !op.is_isolated_from_above(cx);
        match block.parent_op(cx).filter(is_open).and_then(|op| op.parent_block(cx)) {
            Some(outer) => block = outer,
            None => return block.parent_region(cx).and_then(|region| region.entry_block(cx)).unwrap_or(block),
        }
    }
}

fn erase_location(ir: &mut Ir<'_>, op: Op) -> Result<()> {
    ir.set_location(op, Location::unknown(ir))
}
