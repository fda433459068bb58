//! Patterns that get a [`Builder`], and running them.

use std::cell::RefCell;

use stratir_core::builtin::UnrealizedConversionCastOp;
use stratir_core::define::{PatternResult, TypedOp};
use stratir_core::symbols::SymbolTables;
use stratir_core::{Context, Ir, Op, Result, verify_shallow};
use stratir_passes::conversion::{Adaptor, Conversion, ConversionPatterns, ConversionTarget, TypeConverter};
use stratir_passes::mending::Mendable;

use super::{Builder, LlvmTypes};

/// Adds the patterns of one dialect.
pub(crate) type AddPatterns = fn(&mut Patterns<'_>);

/// What the patterns of one conversion share.
pub(crate) struct Lowering {
    pub(super) types: LlvmTypes,
    converter: TypeConverter<'static>,
    pub(super) symbols: RefCell<SymbolTables>,
}

impl Lowering {
    pub(crate) fn new(types: LlvmTypes) -> Self {
        Self { types, converter: types.converter(), symbols: RefCell::new(SymbolTables::new()) }
    }

    /// Runs a partial conversion of `root` with the patterns that `add` adds, and tells whether the IR has changed.
    pub(crate) fn apply(
        &self,
        ir: &mut Ir<'_>,
        root: Op,
        target: &ConversionTarget<'_>,
        add: impl FnOnce(&mut Patterns<'_>),
    ) -> Result<bool> {
        let has_changed = Conversion::new(target, &self.converter, &self.patterns(ir, add)?).apply_partial(ir, root)?;
        if has_changed {
            root.walk(ir).collect_ops().into_iter().try_for_each(|op| refuse_early_lowering(ir, op))?;
        }
        Ok(has_changed)
    }

    /// Like [`apply`](Self::apply), but any op that does not become legal is an error.
    pub(crate) fn apply_full(
        &self,
        ir: &mut Ir<'_>,
        root: Op,
        target: &ConversionTarget<'_>,
        add: impl FnOnce(&mut Patterns<'_>),
    ) -> Result<bool> {
        Conversion::new(target, &self.converter, &self.patterns(ir, add)?).apply_full(ir, root)
    }

    fn patterns(&self, ir: &Ir<'_>, add: impl FnOnce(&mut Patterns<'_>)) -> Result<ConversionPatterns<'_>> {
        // Patterns make ops of dialects that the input need not use.
        stratir_dialects::all().try_for_each(|dialect| ir.register_dialect(dialect))?;
        let mut patterns = Patterns { set: ConversionPatterns::new(), lowering: self };
        add(&mut patterns);
        Ok(patterns.set)
    }
}

/// Affine ops check where their indices come from, and contractions what their bodies hold, so they must go first.
fn refuse_early_lowering(cx: &Context, op: Op) -> Result<()> {
    let pass = match op.name(cx).dialect_name(cx) {
        "affine" => "lower-affine",
        "linalg" => "linalg-generalize-named-ops",
        _ => return Ok(()),
    };
    if op.interface::<dyn Mendable>(cx).is_some() {
        return Ok(());
    }
    verify_shallow(cx, op).map_err(|error| {
        let text = format!("depends on ops that this pass lowers, so '{pass}' has to run first");
        op.op_error(cx, text).with_note(cx, None, error.message())
    })
}

/// The target to which the llvm dialect and casts are legal.
pub(crate) fn llvm_target<'t>() -> ConversionTarget<'t> {
    let mut target = ConversionTarget::new();
    target.legal_dialect("llvm").legal_op::<UnrealizedConversionCastOp>();
    target
}

/// Conversion patterns whose builder starts just before their op, with its location.
pub(crate) struct Patterns<'p> {
    set: ConversionPatterns<'p>,
    lowering: &'p Lowering,
}

impl<'p> Patterns<'p> {
    /// Adds a pattern that gets the operands with their LLVM types.
    pub(crate) fn add<T: TypedOp>(
        &mut self,
        pattern: impl Fn(&mut Builder, T, &Adaptor) -> PatternResult + 'p,
    ) -> &mut Self {
        let lowering = self.lowering;
        self.set.add(move |rewriter, op: T, operands| {
            pattern(&mut Builder::converting(rewriter, lowering, op.op()), op, operands)
        });
        self
    }

    /// Adds a pattern that works with the op's own operands and types. The ops that it makes are converted in turn.
    pub(crate) fn add_rewrite<T: TypedOp>(
        &mut self,
        pattern: impl Fn(&mut Builder, T) -> PatternResult + 'p,
    ) -> &mut Self {
        let lowering = self.lowering;
        self.set.add_rewrite(move |rewriter, op: T| pattern(&mut Builder::converting(rewriter, lowering, op.op()), op));
        self
    }
}
