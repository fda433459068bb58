//! `expand-strided-metadata`: spells out, as `affine.apply` ops, what views do to offsets, sizes and strides.

use std::ops::Range;

use stratir_core::define::{FoldResult, Matched, PatternResult, require};
use stratir_core::{AffineExpr, Context, DYNAMIC, Ir, Op, Result, Value};
use stratir_dialects::internal::shape::shape;
use stratir_dialects::internal::{dropped_dims, groups_of, join};
use stratir_dialects::memref::*;
use stratir_passes::rewrite::{GreedyDriver, PatternSet};
use stratir_passes::{Changed, Pass, PassInfo, PassRun};

use super::{View, fixed, known_or};
use crate::emit::{Emitter, canonicalize, emit, replace, replace_results};

/// The `expand-strided-metadata` pass: turns subviews and reshapes into arithmetic and a `memref.reinterpret_cast`.
#[derive(Clone, Debug, Default)]
pub(super) struct ExpandStridedMetadata;

impl Pass for ExpandStridedMetadata {
    fn info(&self) -> PassInfo {
        PassInfo::new("expand-strided-metadata", "Spell out the offsets, sizes and strides of views")
            .with_display_name("ExpandStridedMetadataPass")
    }

    fn run(&self, ir: &mut Ir, op: Op, _: &mut PassRun) -> Result<Changed> {
        let mut patterns = PatternSet::new();
        patterns
            .add(|ir, op: SubViewOp| to_reinterpret_cast(ir, *op))
            .add(|ir, op: ExpandShapeOp| to_reinterpret_cast(ir, *op))
            .add(|ir, op: CollapseShapeOp| to_reinterpret_cast(ir, *op))
            .add(canonicalize::<ExtractStridedMetadataOp>)
            .add(metadata_of_view)
            .add(metadata_of_same_layout)
            .add(pointer_of_view);
        Ok(GreedyDriver::new().run(ir, op, &patterns)?.changed().into())
    }
}

fn to_reinterpret_cast(ir: &mut Ir<'_>, op: Op) -> PatternResult {
    let view = resolve(&mut Emitter::before(ir, op), op)?;
    replace(ir, op, |e| view.cast_to(e, op.result(e.cx, 0).ty(e.cx)))
}

/// The view that a subview or a reshape gives. It makes no op unless it matches.
fn resolve(e: &mut Emitter, op: Op) -> PatternResult<View> {
    let cx = e.cx;
    if let Some(op) = op.cast::<SubViewOp>(cx) {
        let dropped = dropped_dims(cx, op).matched()?;
        let source = metadata(e, op.source(cx))?;
        return Ok(subview(e, op, source, &dropped)?);
    }
    require(op.is::<ExpandShapeOp>(cx) || op.is::<CollapseShapeOp>(cx))?;
    let source = metadata(e, op.operand(cx, 0))?;
    let mut view = View { sizes: Vec::new(), strides: Vec::new(), ..source };
    if let Some(op) = op.cast::<ExpandShapeOp>(cx) {
        let sizes = join(cx, op.static_output_shape(cx), op.output_shape(cx));
        for (dim, group) in groups_of(cx, *op).into_iter().enumerate() {
            let known = &shape(cx, op.to_value(cx))[group.clone()];
            expand_dim(e, &mut view, [source.sizes[dim], source.strides[dim]], known, &sizes[group])?;
        }
        // Expanding a single element gives dimensions of size one.
        view.sizes.resize(sizes.len(), fixed(cx, 1));
        view.strides.resize(sizes.len(), fixed(cx, 1));
    } else {
        for group in groups_of(cx, op) {
            collapse_group(e, &mut view, &source, shape(cx, op.operand(cx, 0)), group)?;
        }
    }
    Ok(view)
}

/// Takes a strided memref apart, and uses constants for what its type knows.
fn metadata(e: &mut Emitter, memref: Value) -> PatternResult<View> {
    let cx = e.cx;
    let (strides, offset) = memref.ty(cx).strides_and_offset(cx).matched()?;
    let parts = ExtractStridedMetadataOp::create(e.ir, e.location, memref)?;
    Ok(View {
        base: parts.base_buffer(cx),
        offset: known_or(cx, offset, parts.offset(cx)),
        sizes: shape(cx, memref).iter().zip(parts.sizes(cx)).map(|(&known, size)| known_or(cx, known, size)).collect(),
        strides: strides.iter().zip(parts.strides(cx)).map(|(&known, stride)| known_or(cx, known, stride)).collect(),
    })
}

fn product(e: &mut Emitter, factors: &[FoldResult]) -> Result<FoldResult> {
    let cx = e.cx;
    let symbols = (0..factors.len()).map(|position| AffineExpr::symbol(cx, position));
    e.affine(symbols.fold(AffineExpr::constant(cx, 1), |product, symbol| product.mul(cx, symbol)), factors)
}

fn subview(e: &mut Emitter, op: SubViewOp, source: View, dropped: &[bool]) -> Result<View> {
    let cx = e.cx;
    let symbol = |position| AffineExpr::symbol(cx, position);
    let (starts, steps) =
        (join(cx, op.static_offsets(cx), op.offsets(cx)), join(cx, op.static_strides(cx), op.strides(cx)));
    let (mut offset, mut operands, mut strides) = (symbol(0), vec![source.offset], Vec::new());
    for ((start, step), stride) in starts.into_iter().zip(steps).zip(source.strides) {
        strides.push(product(e, &[step, stride])?);
        offset = offset.add(cx, symbol(operands.len()).mul(cx, symbol(operands.len() + 1)));
        operands.extend([start, stride]);
    }
    let kept =
        |all: Vec<FoldResult>| all.into_iter().zip(dropped).filter(|(_, gone)| !**gone).map(|(x, _)| x).collect();
    let sizes = kept(join(cx, op.static_sizes(cx), op.sizes(cx)));
    Ok(View { base: source.base, offset: e.affine(offset, &operands)?, sizes, strides: kept(strides) })
}

/// Adds the dimensions that one is split into. `known` has their sizes in the type, and `given` those in the op.
fn expand_dim(
    e: &mut Emitter,
    view: &mut View,
    [size, stride]: [FoldResult; 2],
    known: &[i64],
    given: &[FoldResult],
) -> Result<()> {
    let cx = e.cx;
    let static_product =
        |sizes: &[i64]| sizes.iter().filter(|&&size| size != DYNAMIC).fold(1i64, |a, &b| a.wrapping_mul(b));
    let (symbol, divisor) = (|position| AffineExpr::symbol(cx, position), static_product(known));
    // One dynamic size follows from the size that is split. Only the op's operands can tell several apart.
    if known.iter().filter(|&&size| size == DYNAMIC).count() > 1 || divisor == 0 {
        view.sizes.extend(given);
        for dim in 0..given.len() {
            view.strides.push(product(e, &[&given[dim + 1..], &[stride]].concat())?);
        }
        return Ok(());
    }
    let divisor = AffineExpr::constant(cx, divisor);
    for &known in known {
        let is_dynamic = known == DYNAMIC;
        view.sizes.push(if is_dynamic {
            e.affine(symbol(0).floor_div(cx, divisor), &[size])?
        } else {
            fixed(cx, known)
        });
    }
    for inner in (1..=known.len()).map(|start| &known[start..]) {
        let scaled = symbol(0).mul_constant(cx, static_product(inner));
        view.strides.push(match inner.contains(&DYNAMIC) {
            true => e.affine(scaled.floor_div(cx, divisor).mul(cx, symbol(1)), &[size, stride])?,
            false => e.affine(scaled, &[stride])?,
        });
    }
    Ok(())
}

/// Adds the dimension that a group is joined into. A dimension of size one has no say in its stride.
fn collapse_group(e: &mut Emitter, view: &mut View, source: &View, known: &[i64], group: Range<usize>) -> Result<()> {
    view.sizes.push(product(e, &source.sizes[group.clone()])?);
    let innermost = group.clone().rfind(|&dim| known[dim] != 1);
    let dynamic = || group.clone().find(|&dim| matches!(source.strides[dim], FoldResult::Value(_)));
    view.strides.push(source.strides[innermost.or_else(dynamic).unwrap_or(group.end - 1)]);
    Ok(())
}

/// The view of a whole buffer that has just been allocated, or is a global.
fn whole_buffer(e: &mut Emitter, op: ExtractStridedMetadataOp, origin: Op) -> PatternResult<View> {
    let (cx, mut base) = (e.cx, op.source(e.cx));
    require(base.ty(cx).has_identity_layout(cx))?;
    let (offset, sizes) = (fixed(cx, 0), join(cx, shape(cx, base), origin.operands(cx)));
    let mut strides = (1..=sizes.len()).rev().map(|start| product(e, &sizes[start..])).collect::<Result<Vec<_>>>()?;
    strides.reverse();
    let ty = op.base_buffer(cx).ty(cx);
    if base.ty(cx) != ty {
        base = View { base, offset, sizes: Vec::new(), strides: Vec::new() }.cast_to(e, ty)?;
    }
    Ok(View { base, offset, sizes, strides })
}

/// Answers from the operands of the op that made the memref.
fn metadata_of_view(ir: &mut Ir<'_>, op: ExtractStridedMetadataOp) -> PatternResult {
    let (cx, e) = (ir.context(), &mut Emitter::before(ir, *op));
    let (source, origin) = (op.source(cx), earlier_definition(cx, *op).matched()?);
    let view = if origin.is::<AllocOp>(cx) || origin.is::<AllocaOp>(cx) || origin.is::<GetGlobalOp>(cx) {
        whole_buffer(e, op, origin)?
    } else if origin.is::<ExtractStridedMetadataOp>(cx) {
        View { base: source, offset: fixed(cx, 0), sizes: Vec::new(), strides: Vec::new() }
    } else if let Some(cast) = origin.cast::<ReinterpretCastOp>(cx) {
        View {
            base: metadata(e, cast.source(cx))?.base,
            offset: join(cx, cast.static_offsets(cx), cast.offsets(cx))[0],
            sizes: join(cx, cast.static_sizes(cx), cast.sizes(cx)),
            strides: join(cx, cast.static_strides(cx), cast.strides(cx)),
        }
    } else {
        resolve(e, origin)?
    };
    replace_results(ir, *op, |e| {
        let numbers = std::iter::once(view.offset).chain(view.sizes).chain(view.strides);
        std::iter::once(Ok(view.base)).chain(numbers.map(|number| e.index_value(number))).collect::<Result<Vec<_>>>()
    })
}

/// The op that defines the first operand, unless a graph region lets it come later, which could be a cycle.
fn earlier_definition(cx: &Context, op: Op) -> Option<Op> {
    let is_earlier = |user: Op, definition: Op| definition != user && !user.is_before(cx, definition);
    let definition = op.operand(cx, 0).defining_op(cx).filter(|&definition| is_earlier(op, definition))?;
    let mut inputs = definition.operands(cx).filter_map(|operand| operand.defining_op(cx));
    inputs.all(|input| is_earlier(definition, input)).then_some(definition)
}

/// Looks through the ops that change neither sizes nor strides.
fn metadata_of_same_layout(ir: &mut Ir<'_>, op: ExtractStridedMetadataOp) -> PatternResult {
    let cx = ir.context();
    let origin = earlier_definition(cx, *op).matched()?;
    require(origin.is::<MemorySpaceCastOp>(cx) || origin.is::<AssumeAlignmentOp>(cx))?;
    replace_results(ir, *op, |e| {
        let mut parts =
            (*ExtractStridedMetadataOp::create(e.ir, e.location, origin.operand(cx, 0))?).results(cx).to_vec();
        let ty = op.base_buffer(cx).ty(cx);
        if parts[0].ty(cx) != ty {
            parts[0] = emit!(e, MemorySpaceCastOp(ty, parts[0]));
        }
        Ok(parts)
    })
}

/// Looks through the views that keep the pointer of their source. `memref.view`, for one, moves it.
fn pointer_of_view(ir: &mut Ir<'_>, op: ExtractAlignedPointerAsIndexOp) -> PatternResult {
    let view = earlier_definition(ir, *op).matched()?;
    require(view.is::<SubViewOp>(ir) || view.is::<ReinterpretCastOp>(ir))?;
    let source = view.operand(ir, 0);
    Ok(op.set_source(ir, source)?)
}
