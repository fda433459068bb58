//! Turns `irdl.dialect` ops into dialects.

mod checks;
mod definitions;
mod extras;
mod solver;
mod variables;

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use stratir_core::define::DialectDef;
use stratir_core::define::runtime::KindName;
use stratir_core::symbols::SymbolTables;
use stratir_core::text::{ParseOptions, PrintOptions, Source, parse_source};
use stratir_core::{Context, Ir, Op, Result, ensure_at, verify};

use super::{BaseOp, DIALECT, DialectOp};

/// What has been loaded, by its text. Definitions are never freed, so the same text must not make new ones.
static LOADED: Mutex<BTreeMap<String, Vec<&'static DialectDef>>> = Mutex::new(BTreeMap::new());

/// Registers in `cx` the dialects that the `irdl.dialect` ops in `root` define, and gives them.
///
/// They can be registered in other contexts too, and `root` is not needed afterwards. They live until the process ends,
/// and loading the same IR again, in any context, gives the same definitions. On an error nothing is registered; it is
/// one if `cx` has another dialect of the same name.
pub fn load(cx: &Context, root: Op) -> Result<Vec<&'static DialectDef>> {
    verify(cx, root)?;
    let all = root.walk(cx).collect_ops();
    let ops: Vec<DialectOp> = all.iter().filter_map(|op| op.cast(cx)).collect();
    all.iter().filter_map(|op| op.cast(cx)).try_for_each(|base| check_base_name(cx, base))?;

    let text = root.to_text_with(cx, &PrintOptions::new().generic(true));
    let known = || LOADED.lock().unwrap_or_else(PoisonError::into_inner);
    let cached = known().get(&text).cloned();
    let dialects = match cached {
        Some(dialects) => dialects,
        None => {
            let tables = &mut SymbolTables::new();
            let built = ops.iter().map(|&op| definitions::dialect(cx, tables, op)).collect::<Result<_>>()?;
            known().entry(text).or_insert(built).clone()
        }
    };

    let mut names = std::collections::HashSet::new();
    for (op, &dialect) in ops.iter().zip(&dialects) {
        let name = dialect.name();
        let is_free = names.insert(name) && cx.dialect(name).is_none_or(|other| other == dialect);
        ensure_at!(cx, op, is_free, "another dialect is named '{name}'");
    }
    dialects.iter().try_for_each(|dialect| cx.register_dialect(dialect))?;
    Ok(dialects)
}

/// Reads IRDL from `source` and [loads](load) it. This also registers the irdl dialect.
pub fn load_source(cx: &Context, source: &Source<'_>) -> Result<Vec<&'static DialectDef>> {
    cx.register_dialect(&DIALECT)?;
    let mut ir = Ir::new(cx);
    let module = parse_source(&mut ir, source, &ParseOptions::new().verify(false))?;
    // An error refers to the ops, so they stay then.
    let dialects = load(cx, module)?;
    ir.erase_op(module).map(|()| dialects)
}

fn check_base_name(cx: &Context, op: BaseOp) -> Result<()> {
    let Some(name) = op.base_name(cx) else { return Ok(()) };
    let kind = KindName::new(&name[1..]);
    let (noun, is_known) = if name.starts_with('!') {
        ("type", kind.is_known_type(cx))
    } else {
        ("attribute", kind.is_known_attribute(cx))
    };
    if is_known {
        Ok(())
    } else {
        Err(stratir_core::Error::at(cx, op.location(cx), format!("no registered {noun} with name {name}")))
    }
}
