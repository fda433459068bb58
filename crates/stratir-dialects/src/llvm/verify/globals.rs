//! Checks of what a module holds, and of references to it.

use stratir_core::Identifier;

use super::prelude::*;
use crate::llvm::Linkage::*;

pub(crate) fn module_level(cx: &Context, op: Op) -> Result<()> {
    let is_module = |op: Op| op.is_symbol_table(cx) && op.is_isolated_from_above(cx);
    ensure_op!(cx, op, op.parent_op(cx).is_none_or(is_module), "must appear at the module level");
    Ok(())
}

pub(crate) fn flags(cx: &Context, op: ModuleFlagsOp) -> Result<()> {
    module_level(cx, op.op())?;
    ensure_op!(
        cx,
        op,
        op.flags(cx).iter().all(|flag| flag.is::<ModuleFlagAttr>(cx)),
        "expected a module flag attribute"
    );
    Ok(())
}

fn can_be_global(cx: &Context, ty: Type) -> bool {
    let is_abstract =
        ty.is::<VoidType>(cx) || ty.is::<TokenType>(cx) || ty.is::<MetadataType>(cx) || ty.is::<LabelType>(cx);
    types::is_compatible_outside(cx, ty) && !is_abstract
}

fn is_zero(cx: &Context, value: Attribute) -> bool {
    let (mut pending, mut seen) = (vec![value], std::collections::HashSet::new());
    while let Some(value) = pending.pop() {
        if let Some(parts) = value.as_array(cx) {
            pending.extend(parts.iter().filter(|&&part| seen.insert(part)));
        } else if let Some(elements) = value.as_dense_elements(cx) {
            let count = if elements.is_splat() { 1 } else { usize::MAX };
            pending.extend(elements.attributes().take(count).filter(|&part| seen.insert(part)));
        } else if !value.as_ap_int(cx).is_some_and(|it| it.is_zero())
            && !value.as_ap_float(cx).is_some_and(|it| it.is_zero())
        {
            return false;
        }
    }
    true
}

pub(crate) fn global(cx: &Context, op: GlobalOp) -> Result<()> {
    let (ty, value) = (op.global_type(cx), op.value(cx));
    ensure_op!(cx, op, can_be_global(cx, ty), "expects type to be a valid element type for an LLVM global");
    module_level(cx, op.op())?;
    let fits = value.and_then(|value| value.as_bytes(cx)).is_none_or(|text| super::constants::holds_text(cx, ty, text));
    ensure_op!(cx, op, fits, "requires an i8 array type of the length equal to that of the string attribute");
    if let Some(target) = ty.cast::<TargetExtType>(cx) {
        ensure_op!(cx, op, target.has_zero(cx), "this target extension type cannot be used in a global");
        let fault = "global with target extension type can only be initialized with zero-initializer";
        ensure_op!(cx, op, value.is_none(), "{fault}");
    }
    let is_valid = op.linkage(cx) != Common || value.is_none_or(|value| is_zero(cx, value));
    ensure_op!(cx, op, is_valid, "expected zero value for 'common' linkage");
    ensure_op!(
        cx,
        op,
        op.linkage(cx) != Appending || ty.is::<ArrayType>(cx),
        "expected array type for 'appending' linkage"
    );
    ensure_at!(
        cx,
        op,
        op.alignment(cx).is_none_or(|it| it.count_ones() == 1),
        "alignment attribute is not a power of 2"
    );
    Ok(())
}

/// The type that the region of a global or an alias returns, if it has a block.
fn returned_type(cx: &Context, op: Op) -> Result<Option<Type>> {
    let Some(last) = op.region(cx, 0).entry_block(cx).and_then(|block| block.last_op(cx)) else { return Ok(None) };
    last.operand_types(cx).next().map(Some).ok_or_else(|| op.op_error(cx, "initializer region cannot return void"))
}

fn has_no_effects(cx: &Context, op: Op, fault: &str) -> Result<()> {
    op.region(cx, 0).ops(cx).find(|op| !op.is_effect_free(cx)).map_or(Ok(()), |op| Err(op.error(cx, fault)))
}

pub(crate) fn initializer(cx: &Context, op: GlobalOp) -> Result<()> {
    let (Some(given), wanted) = (returned_type(cx, op.op())?, op.global_type(cx)) else { return Ok(()) };
    ensure_op!(cx, op, given == wanted, "initializer region type {} does not match global type {}", given, wanted);
    has_no_effects(cx, op.op(), "ops with side effects not allowed in global initializers")?;
    ensure_op!(cx, op, op.value(cx).is_none(), "cannot have both initializer value and region");
    Ok(())
}

pub(crate) fn alias(cx: &Context, op: AliasOp) -> Result<()> {
    let is_valid = can_be_global(cx, op.alias_type(cx));
    ensure_op!(cx, op, is_valid, "expects type to be a valid element type for an LLVM global alias");
    ensure_op!(
        cx,
        op,
        !matches!(op.linkage(cx), Appending | ExternWeak | Common),
        "'{}' linkage not supported in aliases, available options: private, internal, linkonce, weak, linkonce_odr, \
         weak_odr, external or available_externally",
        op.linkage(cx).keyword()
    );
    Ok(())
}

pub(crate) fn aliasee(cx: &Context, op: AliasOp) -> Result<()> {
    let is_pointer = returned_type(cx, op.op()).ok().flatten().is_some_and(|ty| types::is_pointer(cx, ty));
    ensure_op!(cx, op, is_pointer, "initializer region must always return a pointer");
    has_no_effects(cx, op.op(), "ops with side effects are not allowed in alias initializers")
}

pub(crate) fn ifunc(cx: &Context, op: IFuncOp) -> Result<()> {
    ensure_op!(
        cx,
        op,
        !matches!(op.linkage(cx), Appending | ExternWeak | Common | AvailableExternally),
        "'{}' linkage not supported in ifuncs, available options: private, internal, linkonce, weak, linkonce_odr, \
         weak_odr, or external linkage",
        op.linkage(cx).keyword()
    );
    Ok(())
}

pub(crate) fn selectors(cx: &Context, op: ComdatOp) -> Result<()> {
    let other = op.body(cx).ops(cx).find(|inner| !inner.is::<ComdatSelectorOp>(cx));
    other.map_or(Ok(()), |other| Err(other.error(cx, "only comdat selector symbols can appear in a comdat region")))
}

fn list<'c>(cx: &'c Context, op: Op, name: &str) -> &'c [Attribute] {
    op.attribute(cx, name).and_then(|all| all.as_array(cx)).unwrap_or_default()
}

/// `kind` is `ctors` or `dtors`.
pub(crate) fn structors(cx: &Context, op: Op, kind: &str) -> Result<()> {
    let (count, data) = (list(cx, op, kind).len(), list(cx, op, "data"));
    let is_valid = data.iter().all(|item| item.as_flat_symbol_ref(cx).is_some() || item.is::<ZeroAttr>(cx));
    ensure_at!(cx, op, is_valid, "data element must be symbol or #llvm.zero");
    let is_aligned = list(cx, op, "priorities").len() == count && data.len() == count;
    ensure_at!(cx, op, is_aligned, "{kind}, priorities, and data must have the same number of elements");
    Ok(())
}

fn lookup(cx: &Context, tables: &mut SymbolTables, op: Op, name: Identifier) -> Option<Op> {
    tables.lookup_nearest(cx, op, Attribute::flat_symbol_ref(cx, name))
}

fn structor_uses(cx: &Context, op: Op, tables: &mut SymbolTables, kind: &str) -> Result<()> {
    for name in list(cx, op, kind).iter().filter_map(|name| name.as_flat_symbol_ref(cx)) {
        let Some(function) = lookup(cx, tables, op, name).and_then(|found| found.cast::<FuncOp>(cx)) else {
            bail_op!(cx, op, "'{}' does not reference a valid LLVM function", name)
        };
        ensure_op!(cx, op, !function.body(cx).is_empty(cx), "'{}' does not have a definition", name);
    }
    Ok(())
}

fn comdat_use(cx: &Context, op: Op, tables: &mut SymbolTables) -> Result<()> {
    let is_selector = |name| tables.lookup_nearest(cx, op, name).is_some_and(|found| found.is::<ComdatSelectorOp>(cx));
    ensure_at!(cx, op, op.attribute(cx, "comdat").is_none_or(is_selector), "expected comdat symbol");
    Ok(())
}

fn address_use(cx: &Context, op: AddressOfOp, tables: &mut SymbolTables) -> Result<()> {
    let is_global = |found: &Op| found.is::<GlobalValueOp>(cx) || found.is::<FuncOp>(cx);
    let Some(target) = lookup(cx, tables, op.op(), op.global_name(cx)).filter(is_global) else {
        let kinds = "'llvm.mlir.global', 'llvm.mlir.alias' or 'llvm.func' or 'llvm.mlir.ifunc'";
        bail_op!(cx, op, "must reference a global defined by {kinds}")
    };
    let space_of = |ty: Type| ty.cast::<PointerType>(cx).map(|pointer| pointer.address_space(cx));
    let space = match target.cast::<GlobalOp>(cx) {
        Some(global) => Some(global.addr_space(cx) as u32),
        None if target.is::<AliasOp>(cx) => returned_type(cx, target)?.and_then(space_of),
        None => None,
    };
    let fault = "pointer address space must match address space of the referenced global or alias";
    ensure_op!(cx, op, space.is_none() || space == space_of(op.res(cx).ty(cx)), "{fault}");
    Ok(())
}

/// What the first `addressof` in an alias refers to.
fn alias_target(cx: &Context, alias: AliasOp, tables: &mut SymbolTables) -> Option<Op> {
    let address = alias.initializer(cx).ops(cx).find_map(|inner| inner.cast::<AddressOfOp>(cx))?;
    lookup(cx, tables, alias.op(), address.global_name(cx))
}

fn resolver_use(cx: &Context, op: IFuncOp, tables: &mut SymbolTables) -> Result<()> {
    let (mut target, mut seen) = (lookup(cx, tables, op.op(), op.resolver(cx)), std::collections::HashSet::new());
    while let Some(alias) = target.and_then(|it| it.cast::<AliasOp>(cx)).filter(|alias| seen.insert(alias.op())) {
        target = alias_target(cx, alias, tables);
    }
    let Some(resolver) = target.and_then(|it| it.cast::<FuncOp>(cx)) else {
        bail_op!(cx, op, "must have a function resolver")
    };
    let is_defined = !resolver.body(cx).is_empty(cx) && resolver.linkage(cx) != AvailableExternally;
    ensure_op!(cx, op, is_defined, "resolver must be a definition");
    let gives_pointer = resolver.signature(cx).is_some_and(|ty| types::is_pointer(cx, ty.return_type(cx)));
    ensure_op!(cx, op, gives_pointer, "resolver must return a pointer");
    let space = op.resolver_type(cx).cast::<PointerType>(cx).map(|pointer| pointer.address_space(cx));
    ensure_op!(cx, op, space == Some(op.address_space(cx) as u32), "resolver has incorrect type");
    Ok(())
}

fn equivalent_use(cx: &Context, op: DSOLocalEquivalentOp, tables: &mut SymbolTables) -> Result<()> {
    let target = lookup(cx, tables, op.op(), op.function_name(cx));
    let linkage = if let Some(alias) = target.and_then(|it| it.cast::<AliasOp>(cx)) {
        let is_function = alias_target(cx, alias, tables).is_none_or(|it| !it.is::<GlobalOp>(cx));
        ensure_op!(cx, op, is_function, "must reference an alias to a function");
        alias.linkage(cx)
    } else if let Some(function) = target.and_then(|it| it.cast::<FuncOp>(cx)) {
        function.linkage(cx)
    } else {
        bail_op!(cx, op, "must reference a global defined by 'llvm.func' or 'llvm.mlir.alias'")
    };
    ensure_op!(cx, op, linkage != ExternWeak, "target function with 'extern_weak' linkage not allowed");
    Ok(())
}

/// Whether the block that `op` names exists. `None` if not even its function does.
pub(crate) fn has_target(cx: &Context, op: BlockAddressOp, tables: &mut SymbolTables) -> Option<bool> {
    let address = op.block_addr(cx);
    let function = lookup(cx, tables, op.op(), address.function(cx))?.cast::<FuncOp>(cx)?;
    let is_tag = |inner: Op| inner.cast::<BlockTagOp>(cx).is_some_and(|it| it.tag(cx) == address.tag(cx));
    Some(function.body(cx).walk(cx).any_op(is_tag))
}

fn block_use(cx: &Context, op: BlockAddressOp, tables: &mut SymbolTables) -> Result<()> {
    let Some(is_found) = has_target(cx, op, tables) else {
        bail_op!(cx, op, "must reference a function defined by 'llvm.func'")
    };
    ensure_op!(cx, op, is_found, "expects an existing block label target in the referenced function");
    Ok(())
}

macro_rules! symbol_users {
    ($($op:ty: $check:expr;)*) => {$(
        impl SymbolUser for $op {
            fn verify_symbol_uses(&self, cx: &Context, tables: &mut SymbolTables) -> Result<()> {
                let check: fn(&Context, Self, &mut SymbolTables) -> Result<()> = $check;
                check(cx, *self, tables)
            }
        }
    )*};
}

symbol_users! {
    FuncOp: |cx, op, tables| comdat_use(cx, op.op(), tables);
    GlobalOp: |cx, op, tables| comdat_use(cx, op.op(), tables);
    GlobalCtorsOp: |cx, op, tables| structor_uses(cx, op.op(), tables, "ctors");
    GlobalDtorsOp: |cx, op, tables| structor_uses(cx, op.op(), tables, "dtors");
    AddressOfOp: address_use;
    IFuncOp: resolver_use;
    DSOLocalEquivalentOp: equivalent_use;
    BlockAddressOp: block_use;
}
