//! Putting the body of a function in place of one call. The `inline` pass decides which calls.

use stratir_core::define::SingleBlock;
use stratir_core::interfaces::{Call, FunctionLike, InlineSite, InlinedReturn, Inlining, InliningRules};
use stratir_core::{
    Block, BlockPosition, Context, HashMap, InsertionPoint, Ir, Location, LocationKind, Mapping, Op, Region, Result,
    Value,
};

/// What becomes of the body of a function that is inlined.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum CalleeBody {
    /// It stays, and the caller gets a clone.
    Clone,
    /// It moves to the caller, which is cheaper. The function is left without a body, for you to erase.
    Move,
}

/// Why a call cannot be inlined.
pub(crate) enum Refusal {
    /// The call, its place or the function as a whole.
    Site,
    /// This op of the callee.
    Op(Op),
}

/// Whether the dialects and ops that are involved allow [`inline_call`].
pub fn can_inline_call(cx: &Context, call: Op, callee: Op) -> bool {
    call.is_live(cx) && callee.is_live(cx) && check(cx, call, callee, None).is_ok()
}

/// Replaces `call` with the body of the function `callee`, and erases it. What is inlined gets call-site locations.
///
/// A body of several blocks splits the block of the call, and either half may be the new block.
pub fn inline_call(ir: &mut Ir<'_>, call: Op, callee: Op, body: CalleeBody) -> Result<()> {
    let cx = ir.context();
    call.check(cx).and(callee.check(cx))?;
    match check(cx, call, callee, None) {
        Ok(site) => inline_at(ir, &site, body, |_| ()).map(drop),
        Err(Refusal::Site) => Err(call.op_error(cx, "cannot be replaced with the body of this callee")),
        Err(Refusal::Op(op)) => Err(op.op_error(cx, "cannot be inlined").with_note(cx, call.location(cx), "the call")),
    }
}

/// `suspect` is an op of the callee that was refused at another call. Trying it first saves a walk for each call.
pub(crate) fn check(cx: &Context, call: Op, callee: Op, suspect: Option<Op>) -> Result<InlineSite, Refusal> {
    let site = check_site(cx, call, callee).ok_or(Refusal::Site)?;
    let is_refused = |op: Op| !InliningRules::of(cx, op).allow_op(cx, op, &site);
    let mut refused = suspect.filter(|&op| op.is_live(cx) && callee.is_ancestor_of(cx, op) && is_refused(op));
    if refused.is_none() {
        site.source().walk(cx).pre_order().any_op(|op| {
            refused = is_refused(op).then_some(op);
            refused.is_some()
        });
    }
    refused.map_or(Ok(site), |op| Err(Refusal::Op(op)))
}

fn check_site(cx: &Context, call: Op, callee: Op) -> Option<InlineSite> {
    let (function, source) = (callee.interface::<dyn FunctionLike>(cx)?, callee.regions(cx).next()?);
    let (site, entry, holder) = (InlineSite::new(cx, call, source)?, source.entry_block(cx)?, call.parent_op(cx)?);
    let mut arguments = call.interface::<dyn Call>(cx)?.call_arguments(cx);
    let agrees = |op: Op| op.interface::<dyn Inlining>(cx).is_some_and(|it| it.may_inline(cx, &site));
    let takes_blocks = || !holder.might_have_trait(cx, SingleBlock) && site.destination().has_ssa_dominance(cx);
    // A function that is half lowered may end in the return of another dialect, which no verifier compares with it.
    let mut returns = source.blocks(cx).filter_map(|block| block.last_op(cx));
    let fits = |last: Op| {
        last.interface::<dyn InlinedReturn>(cx).is_none() || last.operand_types(cx).eq(call.result_types(cx))
    };
    let is_legal = agrees(call)
        && agrees(callee)
        && !call.is_terminator(cx)
        && !callee.is_ancestor_of(cx, call)
        && arguments.types().eq(entry.argument_types(cx))
        && call.result_types(cx).eq(function.output_types(cx).iter().copied())
        && returns.all(fits)
        // Unreachable code may pass a call its own result, which would then replace itself.
        && arguments.all(|argument| argument.defining_op(cx) != Some(call))
        && (only_return(cx, source).is_some() || takes_blocks())
        && InliningRules::of(cx, holder).allow_region(cx, &site);
    is_legal.then_some(site)
}

/// The return of a body that is one block, which needs no branches.
fn only_return(cx: &Context, body: Region) -> Option<Op> {
    body.single_block(cx)?.last_op(cx).filter(|last| last.interface::<dyn InlinedReturn>(cx).is_some())
}

/// Inlines at a site that [`check`] gave. `inspect` sees the new blocks before they are joined to their surroundings.
///
/// Gives the number of call-site locations that it made.
pub(crate) fn inline_at(
    ir: &mut Ir<'_>,
    site: &InlineSite,
    body: CalleeBody,
    inspect: impl FnOnce(&[Block]),
) -> Result<usize> {
    let (cx, call, source) = (ir.context(), site.call(), site.source());
    let callee = source.parent_op(cx);
    let callee = callee.as_ref().and_then(|callee| callee.interface::<dyn Inlining>(cx));
    callee.map_or(Ok(()), |callee| callee.adjust_arguments(ir, site))?;
    let is_straight = only_return(cx, source).is_some();
    let tail = if is_straight { None } else { Some(split_after(ir, call)?) };
    let Some(head) = call.parent_block(cx) else { return Err(call.op_error(cx, "is not in a block")) };
    let next = head.next(cx);
    let passed: Vec<Value> = source.arguments(cx).filter_map(|argument| site.passed_for(cx, argument)).collect();
    let still_passed = match body {
        CalleeBody::Clone => {
            let mut mapping = Mapping::new();
            mapping.map_values(source.arguments(cx), passed);
            ir.clone_blocks(source, BlockPosition::After(head), &mut mapping).map(|()| Vec::new())?
        }
        CalleeBody::Move => ir.move_blocks(source, BlockPosition::After(head)).map(|()| passed)?,
    };
    let following = std::iter::successors(head.next(cx), |block| block.next(cx));
    let blocks: Vec<Block> = following.take_while(|&block| Some(block) != next).collect();
    let location_count = add_call_site(ir, &blocks, call.location(cx))?;
    callee.map_or(Ok(()), |callee| callee.adjust_inlined_body(ir, site, &blocks))?;
    inspect(&blocks);

    let Some(tail) = tail else {
        ir.inline_block(blocks[0], InsertionPoint::Before(call), &still_passed)?;
        let Some(ret) = call.previous(cx) else { return Ok(location_count) };
        ir.replace_op(call, &ret.operands(cx).to_vec())?;
        return ir.erase_op(ret).map(|()| location_count);
    };
    for last in blocks.iter().filter_map(|block| block.last_op(cx)) {
        if let Some(ret) = last.interface::<dyn InlinedReturn>(cx) {
            ir.at(InsertionPoint::Before(last), |ir| ret.create_branch(ir, tail))?;
            ir.erase_op(last)?;
        }
    }
    ir.inline_block(blocks[0], InsertionPoint::End(head), &still_passed)?;
    let results = call.results(cx).map(|result| ir.add_argument(tail, result.ty(cx), result.location(cx)));
    let results = results.collect::<Result<Vec<_>>>()?;
    ir.replace_op(call, &results).map(|()| location_count)
}

/// Makes `call` the last op of its block, and gives the block with no arguments that holds what followed it.
///
/// Of a long block it moves the shorter side, so that many calls in one block do not take quadratic time.
fn split_after(ir: &mut Ir<'_>, call: Op) -> Result<Block> {
    const SHORT_TAIL: usize = 32;
    let cx = ir.context();
    let mut after = std::iter::successors(Some(call), |op| op.next(cx)).skip(SHORT_TAIL);
    let is_head_shorter = std::iter::successors(Some(call), |op| op.previous(cx)).all(|_| after.next().is_some());
    let Some((tail, first)) =
        call.parent_block(cx).filter(|_| is_head_shorter).and_then(|it| Some((it, it.first_op(cx)?)))
    else {
        return ir.split_block(InsertionPoint::After(call));
    };
    let arguments = tail.arguments(cx).map(|argument| (argument.ty(cx), argument.location(cx)));
    let head = ir.create_block(BlockPosition::Before(tail), arguments)?;
    ir.move_ops(first, call, InsertionPoint::End(head))?;
    tail.arguments(cx).zip(head.arguments(cx)).try_for_each(|(old, new)| ir.replace_all_uses_with(old, new))?;
    ir.erase_arguments(tail, |_| true)?;
    ir.replace_all_block_uses_with(tail, head)?;
    Ok(tail)
}

/// Adds a call to each location in `blocks`, at any depth. Gives the number of locations that it made.
fn add_call_site(ir: &mut Ir<'_>, blocks: &[Block], caller: Location) -> Result<usize> {
    let cx = ir.context();
    if caller == Location::unknown(cx) {
        return Ok(0);
    }
    let mut stacks = CallStacks { caller, extended: HashMap::default() };
    let mut pending = blocks.to_vec();
    while let Some(block) = pending.pop() {
        for argument in block.arguments(cx) {
            ir.set_argument_location(argument, stacks.extend(cx, argument.location(cx)))?;
        }
        for op in block.ops(cx) {
            ir.set_location(op, stacks.extend(cx, op.location(cx)))?;
            pending.extend(op.regions(cx).flat_map(|region| region.blocks(cx)));
        }
    }
    Ok(stacks.extended.len())
}

/// Puts a caller at the outer end of call stacks: `a at b` becomes `a at (b at caller)`.
struct CallStacks {
    caller: Location,
    /// Stacks share their outer ends, which are extended once.
    extended: HashMap<Location, Location>,
}

impl CallStacks {
    fn extend(&mut self, cx: &Context, mut rest: Location) -> Location {
        let mut frames = Vec::new();
        while let LocationKind::CallSite { callee, caller } = rest.kind(cx)
            && !self.extended.contains_key(&rest)
        {
            frames.push((rest, callee));
            rest = caller;
        }
        let mut stack = *self.extended.entry(rest).or_insert_with(|| Location::call_site(cx, rest, self.caller));
        for (original, callee) in frames.into_iter().rev() {
            stack = Location::call_site(cx, callee, stack);
            self.extended.insert(original, stack);
        }
        stack
    }
}
