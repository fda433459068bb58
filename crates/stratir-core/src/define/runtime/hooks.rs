//! Lets the function pointers of an op's table reach closures, by way of the op's own definition.

use bytemuck::TransparentWrapper;

use crate::define::interface::{Caster, InterfaceEntry};
use crate::define::op::OpHooks;
use crate::define::support::interface;
use crate::define::{Folded, OpDef, OpTrait, Pattern, PatternError, PatternResult, ValueEffect};
use crate::interfaces::{Constant, Effect, MemoryEffects};
use crate::symbols::Symbol;
use crate::{Attribute, Context, Ir, Op, OpState, Result, Type};

type Check = Box<dyn Fn(&Context, Op) -> Result<()> + Send + Sync>;
type Fold = Box<dyn Fn(&mut Ir<'_>, Op, &[Option<Attribute>]) -> Option<Folded> + Send + Sync>;
type Rewrite = Box<dyn Fn(&mut Ir<'_>, Op) -> PatternResult + Send + Sync>;
type Infer = Box<dyn Fn(&Context, &OpState) -> Result<Vec<Type>> + Send + Sync>;

/// What the hooks and interfaces of a kind of op that is made at run time need.
#[doc(hidden)]
#[derive(Default)]
pub struct OpClosures {
    pub(in crate::define) verify_first: Option<Check>,
    pub(super) verify: Option<Check>,
    pub(super) verify_regions: Option<Check>,
    pub(super) fold: Option<Fold>,
    pub(super) patterns: Vec<Rewrite>,
    pub(super) infer: Option<Infer>,
    /// The slot of the property that a constant stands for.
    pub(super) constant: Option<usize>,
    pub(super) effects: Vec<ValueEffect>,
}

fn closures(def: Option<&OpDef>) -> Option<&'static OpClosures> {
    def?.hooks.closures
}

fn run_check(cx: &Context, op: Op, pick: fn(&OpClosures) -> &Option<Check>) -> Result<()> {
    closures(op.def(cx)).and_then(|all| pick(all).as_ref()).map_or(Ok(()), |check| check(cx, op))
}

fn run_patterns(ir: &mut Ir<'_>, op: Op) -> PatternResult {
    let patterns = closures(op.def(ir)).into_iter().flat_map(|all| &all.patterns);
    let mut outcomes = patterns.map(|pattern| pattern(ir, op));
    outcomes.find(|outcome| !matches!(outcome, Err(PatternError::NoMatch))).unwrap_or(Err(PatternError::NoMatch))
}

fn run_infer(cx: &Context, state: &OpState) -> Result<Vec<Type>> {
    closures(state.name.def(cx)).and_then(|all| all.infer.as_ref()).map_or(Ok(Vec::new()), |infer| infer(cx, state))
}

impl OpClosures {
    /// A table that has a hook only where there is a closure, so that the others cost nothing.
    pub(super) fn hooks(&'static self) -> OpHooks {
        const PATTERNS: &[Pattern] = &[run_patterns];
        let mut hooks = OpHooks { closures: Some(self), ..OpHooks::NONE };
        if self.verify.is_some() {
            hooks.verify = Some(|cx, op| run_check(cx, op, |all| &all.verify));
        }
        if self.verify_regions.is_some() {
            hooks.verify_regions = Some(|cx, op| run_check(cx, op, |all| &all.verify_regions));
        }
        if self.fold.is_some() {
            hooks.fold = Some(|ir, op, constants| closures(op.def(ir))?.fold.as_ref()?(ir, op, constants));
        }
        if !self.patterns.is_empty() {
            hooks.canonicalize = PATTERNS;
        }
        if self.infer.is_some() {
            hooks.infer = Some(run_infer);
        }
        hooks
    }
}

/// The view through which all such ops implement interfaces.
#[derive(TransparentWrapper)]
#[repr(transparent)]
struct RuntimeOp(Op);

impl Constant for RuntimeOp {
    fn constant(&self, cx: &Context) -> Option<Attribute> {
        let (def, slot) = (self.0.def(cx)?, closures(self.0.def(cx))?.constant?);
        self.0.property(cx, slot).or_else(|| def.properties[slot].default_value(cx))
    }
}

impl MemoryEffects for RuntimeOp {
    fn collect_effects(&self, cx: &Context, add: &mut dyn FnMut(Effect)) {
        let effects = closures(self.0.def(cx)).into_iter().flat_map(|all| &all.effects);
        effects.for_each(|&kind| add(Effect::new(kind, None)));
    }
}

impl Symbol for RuntimeOp {}

macro_rules! interfaces {
    ($($name:ident: $interface:ident;)*) => {$(
        pub(super) const $name: OpTrait = {
            const ENTRY: &InterfaceEntry = &InterfaceEntry::new::<Op, dyn $interface>(&Caster(|op| {
                RuntimeOp::wrap_ref(op) as &(dyn $interface + 'static)
            }));
            interface(stringify!($interface), ENTRY)
        };
    )*};
}

interfaces! {
    CONSTANT: Constant;
    MEMORY_EFFECTS: MemoryEffects;
    SYMBOL: Symbol;
}
