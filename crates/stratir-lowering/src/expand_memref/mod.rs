//! Passes that turn the more involved `memref` ops into simpler ones.

mod reshape_realloc;
mod strided_metadata;

use reshape_realloc::{ExpandRealloc, MemRefExpand};
use stratir_core::define::FoldResult;
use stratir_core::{Attribute, Context, DYNAMIC, Ir, Op, Result, Type, Value};
use stratir_dialects::internal::split;
use stratir_dialects::memref::ReinterpretCastOp;
use stratir_passes::{Pass, PassRegistry, PassRun};
use strided_metadata::ExpandStridedMetadata;

use crate::emit::{Emitter, emit};

pub(crate) fn register_passes(registry: &mut PassRegistry) {
    registry.add(ExpandRealloc::default).add(ExpandStridedMetadata::default).add(MemRefExpand::default);
}

/// Rewrites the ops inside `root` that `finalize-memref-to-llvm` does not lower.
pub(crate) fn expand_for_llvm(ir: &mut Ir<'_>, root: Op, run: &mut PassRun) -> Result<()> {
    ExpandRealloc::default().run(ir, root, run)?;
    ExpandStridedMetadata.run(ir, root, run).map(drop)
}

/// Where the elements of a view are in its buffer.
struct View {
    base: Value,
    offset: FoldResult,
    sizes: Vec<FoldResult>,
    strides: Vec<FoldResult>,
}

fn fixed(cx: &Context, value: i64) -> FoldResult {
    Attribute::index(cx, value).into()
}

/// What a type says, unless that is dynamic.
fn known_or(cx: &Context, known: i64, otherwise: impl Into<FoldResult>) -> FoldResult {
    if known == DYNAMIC { otherwise.into() } else { fixed(cx, known) }
}

impl View {
    /// A `memref.reinterpret_cast` to `ty`, whose static entries win, as the verifier demands.
    fn cast_to(&self, e: &mut Emitter, ty: Type) -> Result<Value> {
        let (cx, dynamic) = (e.cx, std::iter::repeat(&DYNAMIC));
        // A constant below `least` is allowed only as an operand.
        let mut list = |known: &[i64], entries: &[FoldResult], least: i64| -> Result<_> {
            let entries =
                entries.iter().zip(known.iter().chain(dynamic.clone())).map(|(&entry, &known)| {
                    match known_or(cx, known, entry) {
                        FoldResult::Attribute(low) if low.as_i64(cx) < Some(least) => e.constant(low).map(Into::into),
                        entry => Ok(entry),
                    }
                });
            Ok(split(cx, &entries.collect::<Result<Vec<_>>>()?))
        };
        let (strides, offset) = ty.strides_and_offset(cx).unwrap_or((Vec::new(), DYNAMIC));
        let (offset, strides) = (list(&[offset], &[self.offset], 0)?, list(&strides, &self.strides, DYNAMIC + 1)?);
        let sizes = list(ty.shape(cx).unwrap_or_default(), &self.sizes, 0)?;
        Ok(emit!(e, ReinterpretCastOp(ty, self.base, &offset.1, &sizes.1, &strides.1, &offset.0, &sizes.0, &strides.0)))
    }
}
