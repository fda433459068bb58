//! Which functions can be inlined, and what happens to their allocations, `byval` arguments and alias scopes.
//!
//! What `noalias` arguments promise ends with the call, so such functions are left alone.

use std::collections::HashMap;

use stratir_core::define::TypedOp;
use stratir_core::interfaces::{InlineSite, InlinedReturn, Inlining, InliningRules};
use stratir_core::symbols::SymbolTables;
use stratir_core::{Attribute, Block, Context, InsertionPoint, Ir, Op, Result, Type, Value};

use super::types::layout::DataLayout;
use super::*;

pub(super) const RULES: InliningRules = InliningRules::ALL.for_ops(may_move);

const SCOPED_ATTRIBUTES: [&str; 3] = ["alias_scopes", "noalias_scopes", "access_groups"];

fn may_move(cx: &Context, op: Op, site: &InlineSite) -> bool {
    let has_located_loop = op.attribute(cx, "loop_annotation").is_some()
        && site
            .call()
            .ancestors(cx)
            .any(|it| it.is::<FuncOp>(cx) && verify::calls::has_subprogram(cx, it.location(cx)));
    !(op.is::<VaStartOp>(cx) || op.is::<BlockTagOp>(cx) || has_located_loop)
}

impl Inlining for CallOp {
    fn may_inline(&self, cx: &Context, site: &InlineSite) -> bool {
        !self.no_inline(cx) && site.source().parent_op(cx).is_some_and(|callee| callee.is::<FuncOp>(cx))
    }
}

impl Inlining for FuncOp {
    fn may_inline(&self, cx: &Context, site: &InlineSite) -> bool {
        let is_special = |name| matches!(name, "noduplicate" | "presplitcoroutine" | "returns_twice" | "strictfp");
        let has_argument = |name| self.arg_attrs(cx).unwrap_or_default().iter().any(|it| it.lookup(cx, name).is_some());
        site.call().is::<CallOp>(cx)
            && !self.no_inline(cx)
            && self.personality(cx).is_none()
            && self.signature(cx).is_some_and(|ty| !ty.is_variadic(cx))
            && !["llvm.inalloca", "llvm.noalias"].into_iter().any(has_argument)
            && by_value(cx, *self).all(|(_, ty, _)| DataLayout::at(cx, site.call()).size(ty).is_some())
            && !self.passthrough(cx).unwrap_or_default().iter().filter_map(|it| it.as_str(cx)).any(is_special)
    }

    /// Passes a copy of each `byval` argument, unless the function only reads it and it is aligned well enough.
    fn adjust_arguments(&self, ir: &mut Ir<'_>, site: &InlineSite) -> Result<()> {
        let (cx, call) = (ir.context(), site.call());
        let only_reads =
            self.memory_effects(cx).is_some_and(|it| matches!(it.arg_mem(cx), ModRefInfo::None | ModRefInfo::Read));
        for (index, ty, wanted) in by_value(cx, *self) {
            let (layout, original, location) = (DataLayout::at(cx, call), call.operand(cx, index), call.location(cx));
            let Some(((size, natural), entry)) = layout.size_and_alignment(ty).zip(frame_entry(cx, call)) else {
                continue;
            };
            if only_reads && (wanted <= natural || align(ir, original, wanted, &layout)?) {
                continue;
            }
            let number = |ir: &mut Ir<'_>, value: u64| {
                ConstantOp::create(ir, location, Type::integer(cx, 64), Attribute::i64(cx, value as i64))
            };
            let one = ir.at(InsertionPoint::Start(entry), |ir| number(ir, 1))?;
            let copy = ir.at(InsertionPoint::After(one.op()), |ir| {
                let copy = AllocaOp::build(ir, location, original.ty(cx), one.to_value(cx), ty);
                copy.alignment(wanted.max(natural) as i64).finish()
            })?;
            ir.at(InsertionPoint::Before(call), |ir| {
                let size = number(ir, size)?.to_value(cx);
                MemcpyOp::create(ir, location, copy.to_value(cx), original, size, false)
            })?;
            ir.set_operand(call, index, copy.to_value(cx))?;
        }
        Ok(())
    }

    /// Moves allocations of fixed size to the caller's entry block, and frees the others where the body ends.
    fn adjust_inlined_body(&self, ir: &mut Ir<'_>, site: &InlineSite, blocks: &[Block]) -> Result<()> {
        let cx = ir.context();
        rescope(ir, site.call(), blocks)?;
        let (call, entry) = (site.call(), frame_entry(cx, site.call()));
        let Some((&first, start)) = blocks.first().zip(entry.and_then(|entry| entry.first_op(cx))) else {
            return Ok(());
        };
        let returns: Vec<Op> =
            blocks.iter().filter_map(|it| it.last_op(cx)).filter(|op| op.is::<ReturnOp>(cx)).collect();
        let allocas: Vec<AllocaOp> =
            blocks.iter().flat_map(|block| block.ops(cx)).filter_map(|op| op.cast(cx)).collect();
        let fixed_count = |alloca: AllocaOp| {
            let size = alloca.array_size(cx);
            // A body that was moved, not copied, still has its arguments.
            let is_argument = size.is_argument(cx) && size.defining_block(cx) == Some(first);
            let count = if is_argument { call.operand(cx, size.index(cx)) } else { size }.as_constant(cx);
            count.filter(|count| count.as_ap_int(cx).is_some() && alloca.parent_block(cx) == Some(first))
        };
        if allocas.iter().any(|&alloca| fixed_count(alloca).is_none()) {
            let location = call.location(cx);
            let top =
                ir.at(InsertionPoint::Start(first), |ir| StackSaveOp::create(ir, location, *PointerType::plain(cx)))?;
            for &end in &returns {
                ir.at(InsertionPoint::Before(end), |ir| StackRestoreOp::create(ir, location, top.to_value(cx)))?;
            }
        }
        for alloca in allocas {
            let Some(count) = fixed_count(alloca) else { continue };
            let (size, pointer, location) = (alloca.array_size(cx), alloca.res(cx), alloca.location(cx));
            if count.as_i64(cx) != Some(0) && !has_lifetime_marker(cx, pointer) {
                ir.at(InsertionPoint::Before(alloca.op()), |ir| LifetimeStartOp::create(ir, location, pointer))?;
                for &end in &returns {
                    ir.at(InsertionPoint::Before(end), |ir| LifetimeEndOp::create(ir, location, pointer))?;
                }
            }
            let count =
                ir.at(InsertionPoint::Before(start), |ir| ConstantOp::create(ir, location, size.ty(cx), count))?;
            ir.move_op(alloca.op(), InsertionPoint::After(count.op()))?;
            alloca.set_array_size(ir, count.to_value(cx))?;
        }
        Ok(())
    }
}

/// The position, the type and the alignment of each `byval` argument.
fn by_value(cx: &Context, function: FuncOp) -> impl Iterator<Item = (usize, Type, u64)> {
    function.arg_attrs(cx).unwrap_or_default().iter().enumerate().filter_map(|(index, attributes)| {
        Some((
            index,
            attributes.lookup(cx, "llvm.byval")?.as_type(cx)?,
            alignment(cx, attributes.lookup(cx, "llvm.align")),
        ))
    })
}

fn alignment(cx: &Context, attribute: Option<Attribute>) -> u64 {
    attribute.and_then(|it| it.as_ap_int(cx)?.to_u64()).unwrap_or(1)
}

/// Tells whether `pointer` is aligned to `wanted`, which an allocation is made to be if that costs nothing.
fn align(ir: &mut Ir<'_>, pointer: Value, wanted: u64, layout: &DataLayout<'_>) -> Result<bool> {
    let cx = ir.context();
    if let Some(alloca) = pointer.defined_by::<AllocaOp>(cx) {
        let current = alignment(cx, alloca.attribute(cx, "alignment"));
        let is_free = layout.stack_alignment().is_none_or(|stack| wanted <= stack || current > stack);
        if current < wanted && is_free {
            ir.set_attribute(alloca.op(), "alignment", Attribute::i64(cx, wanted as i64))?;
        }
        return Ok(current >= wanted || is_free);
    }
    if let Some(address) = pointer.defined_by::<AddressOfOp>(cx) {
        let name = Attribute::flat_symbol_ref(cx, address.global_name(cx));
        let global = SymbolTables::new().lookup_nearest(cx, address.op(), name).filter(|it| it.is::<GlobalOp>(cx));
        return Ok(alignment(cx, global.and_then(|global| global.attribute(cx, "alignment"))) >= wanted);
    }
    let entry = pointer.defining_block(cx).filter(|block| pointer.is_argument(cx) && block.is_entry(cx));
    let attributes =
        entry.and_then(|entry| entry.parent_op(cx)?.cast::<FuncOp>(cx)?.arg_attrs(cx)?.get(pointer.index(cx)));
    Ok(alignment(cx, attributes.and_then(|it| it.lookup(cx, "llvm.align"))) >= wanted)
}

/// Gives an inlined body alias scopes of its own, as they hold within one call, and adds those of the call.
fn rescope(ir: &mut Ir<'_>, call: Op, blocks: &[Block]) -> Result<()> {
    let (cx, mut copies) = (ir.context(), HashMap::new());
    let list = |op: Op, name: &str| op.attribute(cx, name).and_then(|all| all.as_array(cx)).unwrap_or_default();
    let can_hold = |op: &Op| op.is::<MemoryAccessOp>(cx) || op.is::<BulkWriteIntrinsic>(cx) || op.is::<CallOp>(cx);
    for op in blocks.iter().flat_map(|block| block.walk(cx).collect_ops()) {
        if let Some(declaration) = op.cast::<NoAliasScopeDeclOp>(cx) {
            ir.set_attribute(op, "scope", fresh_scope(cx, *declaration.scope(cx), &mut copies)?)?;
        }
        for name in SCOPED_ATTRIBUTES.into_iter().filter(|_| can_hold(&op)) {
            let own = list(op, name).iter().map(|&scope| fresh_scope(cx, scope, &mut copies));
            let all = own.chain(list(call, name).iter().copied().map(Ok)).collect::<Result<Vec<_>>>()?;
            if !all.is_empty() {
                ir.set_attribute(op, name, Attribute::array(cx, &all))?;
            }
        }
    }
    Ok(())
}

/// The copy of an alias scope or a domain. An access group stays as it is.
fn fresh_scope(cx: &Context, original: Attribute, copies: &mut HashMap<Attribute, Attribute>) -> Result<Attribute> {
    if let Some(&copy) = copies.get(&original) {
        return Ok(copy);
    }
    let id = || Attribute::distinct(cx, Attribute::unit(cx));
    let copy = if let Some(domain) = original.cast::<AliasScopeDomainAttr>(cx) {
        *AliasScopeDomainAttr::get(cx, id(), domain.description(cx))?
    } else if let Some(scope) = original.cast::<AliasScopeAttr>(cx) {
        let domain = fresh_scope(cx, *scope.domain(cx), copies)?.cast(cx).unwrap_or(scope.domain(cx));
        *AliasScopeAttr::get(cx, id(), domain, scope.description(cx))?
    } else {
        original
    };
    copies.insert(original, copy);
    Ok(copy)
}

/// The entry block of the region whose frame holds what is allocated at `op`.
fn frame_entry(cx: &Context, mut op: Op) -> Option<Block> {
    loop {
        let parent = op.parent_op(cx)?;
        if parent.might_have_trait(cx, stratir_core::define::IsolatedFromAbove)
            || parent.might_have_trait(cx, stratir_core::define::AutomaticAllocationScope)
        {
            return op.parent_region(cx)?.entry_block(cx);
        }
        op = parent;
    }
}

fn has_lifetime_marker(cx: &Context, pointer: Value) -> bool {
    let mut pending: Vec<Op> = pointer.users(cx).collect();
    while let Some(user) = pending.pop() {
        if user.is::<LifetimeIntrinsic>(cx) {
            return true;
        }
        if user.is::<BitcastOp>(cx) {
            pending.extend(user.users(cx));
        }
    }
    false
}

impl InlinedReturn for ReturnOp {
    fn create_branch(&self, ir: &mut Ir<'_>, target: Block) -> Result<()> {
        let cx = ir.context();
        BrOp::create(ir, self.location(cx), self.arg(cx).as_slice(), target).map(drop)
    }
}
