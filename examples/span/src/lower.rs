//! The pass that turns each range into two floats, and span into arith.

use stratir::conversion::{Conversion, ConversionPatterns, ConversionTarget, Rewriter, TypeConverter};
use stratir::dialects::{arith, func};
use stratir::pass::{Pass, PassInfo};
use stratir::rewrite::{Matched, PatternResult};
use stratir::{Attribute, FloatKind, Op, OpName, OpState, Type, Value};

use crate::dialect::{ConstantOp, Monotone, RangeType, WidthOp};

const LOW: usize = 0;
const HIGH: usize = 1;

fn lower_constant(rewriter: &mut Rewriter, constant: ConstantOp, _: &[Vec<Value>]) -> PatternResult {
    let (cx, mut ends) = (rewriter.context(), Vec::new());
    for end in [constant.value(cx).low(cx), constant.value(cx).high(cx)] {
        let end = Attribute::float(cx, FloatKind::F64, end);
        ends.push(arith::ConstantOp::create(rewriter, constant.location(cx), end)?.to_value(cx));
    }
    Ok(rewriter.replace_op_with_many(constant, &[ends])?)
}

/// One pattern serves every op that has the interface.
fn lower_monotone(rewriter: &mut Rewriter, op: Op, operands: &[Vec<Value>]) -> PatternResult {
    let (cx, mut ends) = (rewriter.context(), Vec::new());
    let monotone = op.interface::<dyn Monotone>(cx).matched()?;
    for end in if monotone.is_falling() { [HIGH, LOW] } else { [LOW, HIGH] } {
        let mut state = OpState::new(OpName::new(cx, monotone.on_floats()), op.location(cx));
        state.add_operands(operands.iter().map(|range| range[end])).add_results([Type::float(cx, FloatKind::F64)]);
        ends.push(rewriter.create(&state)?.to_value(cx));
    }
    Ok(rewriter.replace_op_with_many(op, &[ends])?)
}

fn lower_width(rewriter: &mut Rewriter, width: WidthOp, operands: &[Vec<Value>]) -> PatternResult {
    let location = width.location(rewriter);
    let difference = arith::SubFOp::create(rewriter, location, operands[0][HIGH], operands[0][LOW])?;
    Ok(rewriter.replace_op_with(width, difference)?)
}

/// `--lower-span`.
pub fn lower_span() -> impl Pass {
    PassInfo::new("lower-span", "Turn each range into two floats").with_body(|ir, module, _| {
        let mut types = TypeConverter::identity();
        types.add_one_to_many(|cx, _, ty| ty.is::<RangeType>(cx).then(|| vec![Type::float(cx, FloatKind::F64); 2]));

        let mut target = ConversionTarget::new();
        target.illegal_dialect("span").legal_otherwise_if(|cx, op| types.is_legal_op(cx, op));

        let mut patterns = ConversionPatterns::new();
        patterns.add_one_to_many(lower_constant).add_one_to_many(lower_monotone).add_one_to_many(lower_width);
        patterns.add_signature_conversion::<func::FuncOp>().add_type_conversion::<Op>();

        Ok(Conversion::new(&target, &types, &patterns).apply_full(ir, module)?.into())
    })
}
