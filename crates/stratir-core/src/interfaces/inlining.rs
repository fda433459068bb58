//! What may be inlined, and where.
//!
//! A dialect states its [`InliningRules`] once, and single ops add to them through [`Inlining`] and [`InlinedReturn`].
//! Nothing is inlined unless its dialect agrees, so unregistered ops stay where they are.

use crate::define::Interface;
use crate::{Block, Context, Ir, Op, Region, Result, Value};

/// A proposal to put the body of a function in place of a call.
#[derive(Clone, Copy, Debug)]
pub struct InlineSite {
    call: Op,
    source: Region,
    destination: Region,
    arguments: usize,
}

impl InlineSite {
    /// The site of `call`, whose callee has the body `source`. `None` if it is no [`Call`](super::Call) in a region.
    pub fn new(cx: &Context, call: Op, source: Region) -> Option<Self> {
        let arguments = call.interface::<dyn super::Call>(cx)?.call_arguments(cx).indices().start;
        Some(Self { call, source, destination: call.parent_region(cx)?, arguments })
    }

    /// The call.
    pub fn call(&self) -> Op {
        self.call
    }

    /// The body of the callee.
    pub fn source(&self) -> Region {
        self.source
    }

    /// The region that holds the call.
    pub fn destination(&self) -> Region {
        self.destination
    }

    /// What the call passes for `value`, if that is an argument of the callee.
    pub fn passed_for(&self, cx: &Context, value: Value) -> Option<Value> {
        let is_argument = value.is_argument(cx) && value.defining_block(cx) == self.source.entry_block(cx);
        self.call.operands(cx).get(self.arguments + value.index(cx)).filter(|_| is_argument)
    }
}

/// What a dialect lets the inliner do. In `dialect!` it is the line `extensions: [InliningRules::OPS]`.
#[derive(Clone, Copy, Debug)]
pub struct InliningRules {
    op: fn(&Context, Op, &InlineSite) -> bool,
    region: fn(&Context, &InlineSite) -> bool,
}

impl InliningRules {
    /// Its ops are never inlined, and nothing is inlined into their regions. This is the default.
    pub const NONE: Self = Self { op: |_, _, _| false, region: |_, _| false };
    /// All its ops may be inlined, but nothing is inlined into their regions.
    pub const OPS: Self = Self::NONE.for_ops(|_, _, _| true);
    /// All its ops may be inlined, and so may the calls in their regions.
    pub const ALL: Self = Self::OPS.for_regions(|_, _| true);

    /// Lets `rule` decide whether an op of the dialect, at any depth in the callee, may go to a site.
    pub const fn for_ops(self, rule: fn(&Context, Op, &InlineSite) -> bool) -> Self {
        Self { op: rule, ..self }
    }

    /// Lets `rule` decide about the sites that are directly in a region of an op of the dialect.
    pub const fn for_regions(self, rule: fn(&Context, &InlineSite) -> bool) -> Self {
        Self { region: rule, ..self }
    }

    /// The rules of the dialect of `op`.
    pub fn of(cx: &Context, op: Op) -> Self {
        op.def(cx).and_then(|def| def.dialect().extension().copied()).unwrap_or(Self::NONE)
    }

    /// Whether `op` may go to `site`.
    pub fn allow_op(&self, cx: &Context, op: Op, site: &InlineSite) -> bool {
        (self.op)(cx, op, site)
    }

    /// Whether the destination of `site` may take the callee's body.
    pub fn allow_region(&self, cx: &Context, site: &InlineSite) -> bool {
        (self.region)(cx, site)
    }
}

/// A call or a function that can be inlined. Both ends of a call need this interface.
#[allow(unused_variables)]
pub trait Inlining {
    /// Whether this call, or calls to this function, may be inlined. An attribute such as `no_inline` says no.
    fn may_inline(&self, cx: &Context, site: &InlineSite) -> bool {
        true
    }

    /// Lets a function change what the call passes, just before its body is inlined there.
    fn adjust_arguments(&self, ir: &mut Ir<'_>, site: &InlineSite) -> Result<()> {
        Ok(())
    }

    /// Lets a function adjust the copy of its body. `blocks` are in the caller, but not yet joined to the call's block.
    fn adjust_inlined_body(&self, ir: &mut Ir<'_>, site: &InlineSite, blocks: &[Block]) -> Result<()> {
        Ok(())
    }
}

impl Interface for dyn Inlining {}

/// A terminator that returns its operands from a function, and knows what takes its place in an inlined body.
pub trait InlinedReturn {
    /// Makes a branch at the insertion point that gives this op's operands to `target`.
    fn create_branch(&self, ir: &mut Ir<'_>, target: Block) -> Result<()>;
}

impl Interface for dyn InlinedReturn {}
