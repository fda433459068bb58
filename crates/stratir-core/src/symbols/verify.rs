//! The checks of symbols and symbol tables.

use smallvec::SmallVec;

use super::{Symbol, SymbolTables, SymbolUser, Visibility};
use crate::define::{KnownAttribute, TraitFlags};
use crate::limits::with_stack;
use crate::storage::records::OpRecord;
use crate::{Context, HashMap, Op, Region, Result, bail_op, ensure_op};

pub(super) fn verify_symbol(cx: &Context, op: Op) -> Result<()> {
    let Some(symbol) = op.interface::<dyn Symbol>(cx) else { return Ok(()) };
    let known = op.known_attributes(cx);
    let name = known.get(KnownAttribute::SymbolName);
    if name.is_none() && symbol.is_name_optional() {
        return Ok(());
    }
    ensure_op!(cx, op, name.is_some_and(|name| name.as_bytes(cx).is_some()), "requires string attribute 'sym_name'");
    let visibility = known.get(KnownAttribute::Visibility);
    if let Some(visibility) = visibility {
        if visibility.as_bytes(cx).is_none() {
            bail_op!(
                cx,
                op,
                "requires visibility attribute 'sym_visibility' to be a string attribute, but got {}",
                visibility
            );
        }
        ensure_op!(
            cx,
            op,
            visibility.as_str(cx).and_then(Visibility::from_keyword).is_some(),
            "visibility expected to be one of [\"public\", \"private\", \"nested\"], but got {}",
            visibility
        );
    }
    let is_public = visibility.is_none() || op.symbol_visibility(cx) == Visibility::Public;
    ensure_op!(cx, op, !(is_public && symbol.is_declaration(cx)), "symbol declaration cannot have public visibility");
    let is_in_table = op.parent_op(cx).is_none_or(|parent| parent.is_symbol_table(cx) || parent.def(cx).is_none());
    ensure_op!(cx, op, is_in_table, "symbol's parent must have the SymbolTable trait");
    Ok(())
}

/// The check behind the `SymbolTable` trait. It runs after the ops inside are verified.
pub(crate) fn verify_symbol_table(cx: &Context, table: Op) -> Result<()> {
    ensure_op!(cx, table, table.region_count(cx) == 1, "Operations with a 'SymbolTable' must have exactly one region");
    let region = table.region(cx, 0);
    ensure_op!(
        cx,
        table,
        region.single_block(cx).is_some(),
        "Operations with a 'SymbolTable' must have exactly one block"
    );

    if region.entry_block(cx).is_some_and(|block| block.first_op(cx) != block.last_op(cx)) {
        verify_names_differ(cx, region)?;
    }
    let has_users = cx.op_names.any_has(TraitFlags::SYMBOL_USER) && holds_symbol_user(cx, table.record(cx));
    if has_users { verify_symbol_users(cx, region) } else { Ok(()) }
}

fn verify_names_differ(cx: &Context, region: Region) -> Result<()> {
    let (mut first_few, mut others) = (SmallVec::<[_; 8]>::new(), HashMap::default());
    let mut add = |name, op| {
        let earlier = first_few.iter().find(|&&(other, _)| other == name).map(|&(_, earlier)| earlier);
        if first_few.len() == first_few.inline_size() {
            return earlier.or_else(|| others.insert(name, op));
        }
        first_few.push((name, op));
        earlier
    };
    for op in region.ops(cx) {
        if let Some(name) = op.symbol_name(cx)
            && let Some(first) = add(name, op)
        {
            let error = op.error(cx, format!("redefinition of symbol named '{}'", name.text(cx)));
            return Err(error.with_note(cx, first.location(cx), "see existing symbol definition here"));
        }
    }
    Ok(())
}

/// A quick walk, which spares most tables the slower one.
fn holds_symbol_user(cx: &Context, parent: &OpRecord) -> bool {
    let is_or_holds = |op: &OpRecord| {
        op.has_flags(TraitFlags::SYMBOL_USER)
            || (op.has_regions() && !op.has_flags(TraitFlags::SYMBOL_TABLE) && with_stack(|| holds_symbol_user(cx, op)))
    };
    cx.arena.blocks_in(parent).any(|(_, block)| cx.arena.ops_in(block).any(|(_, op)| is_or_holds(op)))
}

fn verify_symbol_users(cx: &Context, region: Region) -> Result<()> {
    let (mut tables, mut pending) = (SymbolTables::new(), vec![region]);
    while let Some(region) = pending.pop() {
        for block in region.blocks(cx) {
            for op in block.ops(cx) {
                if op.has_flags(cx, TraitFlags::SYMBOL_USER)
                    && let Some(user) = op.interface::<dyn SymbolUser>(cx)
                {
                    user.verify_symbol_uses(cx, &mut tables)?;
                }
                if op.region_count(cx) != 0 && !op.is_symbol_table(cx) {
                    pending.extend(op.regions(cx));
                }
            }
        }
    }
    Ok(())
}
