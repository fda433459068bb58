//! The syntax that formats cannot express.

use smallvec::{SmallVec, smallvec};
use stratir_core::define::{Directive, TypedOp};
use stratir_core::text::{
    Argument, ArgumentSyntax, Commas, Delimiter, Parser, Printer, RegionStyle, UnresolvedOperand,
};
use stratir_core::{Attribute, BlockPosition, DYNAMIC, Op, OpState, Operands, Result, Type, Value};

use super::structure::{BOUND_NAMES, FOR_CONTROL_OPERANDS, body, ensure_in_parallel};
use super::{ExecuteRegionOp, ForOp, ForallOp, IfOp, InParallelOp, ParallelOp, WhileOp};
use crate::common::mixed;

type List<T> = SmallVec<[T; 4]>;

fn parse_body(p: &mut Parser, state: &mut OpState, arguments: &[Argument], terminator: &str) -> Result<()> {
    let region = p.parse_region(arguments)?;
    state.add_region(region);
    p.ensure_terminator(state, region, terminator)
}

fn set_types(arguments: &mut [Argument], types: impl IntoIterator<Item = Type>) {
    arguments.iter_mut().zip(types).for_each(|(argument, ty)| argument.set_type(ty));
}

fn add_operands(
    p: &mut Parser,
    state: &mut OpState,
    operands: &[UnresolvedOperand],
    types: impl IntoIterator<Item = Type>,
) -> Result<()> {
    for (&operand, ty) in operands.iter().zip(types) {
        state.add_operands([p.resolve_operand(operand, ty)?]);
    }
    Ok(())
}

/// Prints `prefix(%argument = %initial, ...)`, unless there are no initial values.
fn print_assignments(p: &mut Printer, prefix: &str, arguments: impl Iterator<Item = Value>, initial: Operands) {
    if !initial.is_empty() {
        p.print((prefix, "(", Commas(arguments.zip(initial).map(|(argument, value)| (argument, " = ", value))), ")"));
    }
}

/// An `scf.yield` is left out if its parent has no results.
fn body_style(p: &Printer, op: Op) -> RegionStyle {
    RegionStyle::new(false, op.result_count(p.context()) != 0)
}

pub(super) fn parse_execute_region(p: &mut Parser, state: &mut OpState) -> Result<()> {
    let (cx, mut types) = (p.context(), List::new());
    p.parse_optional_arrow_type_list(&mut types)?;
    if p.consume("no_inline") {
        state.set_attribute(cx, "no_inline", Attribute::unit(cx));
    }
    state.add_results(types).add_region(p.parse_region(&[])?);
    p.parse_optional_attr_dict(state)
}

pub(super) fn print_execute_region(p: &mut Printer, op: ExecuteRegionOp) {
    let cx = p.context();
    p.optional_arrow_types(op.result_types(cx)).print(" ").print_if(op.no_inline(cx), "no_inline ");
    p.region(op.region(cx), RegionStyle::NO_ENTRY_ARGUMENTS).attr_dict(op.op(), &["no_inline"]);
}

pub(super) fn parse_for(p: &mut Parser, state: &mut OpState) -> Result<()> {
    let cx = p.context();
    if p.consume("unsigned") {
        state.set_attribute(cx, "unsignedCmp", Attribute::unit(cx));
    }
    let counter = p.parse_operand()?;
    p.expect("=")?;
    let lower = p.parse_operand()?;
    p.expect("to")?;
    let upper = p.parse_operand()?;
    p.expect("step")?;
    let step = p.parse_operand()?;

    let mut arguments: List<_> = smallvec![Argument::new(counter, Type::index(cx))];
    let (mut initial, mut types) = (List::new(), List::new());
    if p.consume("iter_args") {
        p.parse_assignment_list(&mut arguments, &mut initial)?;
        p.parse_arrow_type_list(&mut types)?;
    }
    if initial.len() != types.len() {
        return Err(p.error_at(p.name_position(), "mismatch in number of loop-carried values and defined values"));
    }
    let counter_type = if p.consume(":") { p.parse_type()? } else { Type::index(cx) };
    set_types(&mut arguments, [counter_type].into_iter().chain(types.iter().copied()));
    parse_body(p, state, &arguments, "scf.yield")?;
    add_operands(p, state, &[lower, upper, step], [counter_type; 3])?;
    add_operands(p, state, &initial, types.iter().copied())?;
    p.parse_optional_attr_dict(state.add_results(types))
}

pub(super) fn print_for(p: &mut Printer, op: ForOp) {
    let cx = p.context();
    let (counter, operands) = (op.induction_variable(cx), op.operands(cx));
    let initial = operands.slice(FOR_CONTROL_OPERANDS..usize::MAX);
    p.print_if(op.unsigned_cmp(cx), " unsigned");
    p.print((" ", counter, " = ", operands.at(0), " to ", operands.at(1), " step ", operands.at(2)));
    if !initial.is_empty() {
        print_assignments(p, " iter_args", op.body(cx).arguments(cx).skip(1), initial.clone());
        p.print((" -> (", Commas(initial.types()), ")"));
    }
    p.print(" ").print_if(!counter.ty(cx).is_index(cx), (" : ", counter.ty(cx), " "));
    p.region(op.region(cx), body_style(p, op.op())).attr_dict(op.op(), &["unsignedCmp"]);
}

fn print_bounds(p: &mut Printer, prefix: &str, integers: &[i64], values: Operands) {
    mixed::print_list(p.print((prefix, "(")), integers, values);
    p.print(")");
}

pub(super) fn parse_forall(p: &mut Parser, state: &mut OpState) -> Result<()> {
    let cx = p.context();
    let index = std::iter::repeat(Type::index(cx));
    let mut arguments = p.parse_argument_list(Delimiter::Paren, ArgumentSyntax::Name)?;
    let rank = arguments.len();
    let bounds = if p.consume("in") {
        let all = |value| (SmallVec::from_elem(value, rank), SmallVec::new());
        [all(0), mixed::parse_list(p, Delimiter::Paren)?, all(1)]
    } else {
        let mut after = |token| p.expect(token).and_then(|()| mixed::parse_list(p, Delimiter::Paren));
        [after("=")?, after("to")?, after("step")?]
    };
    for ((integers, values), name) in bounds.iter().zip(BOUND_NAMES) {
        add_operands(p, state, values, index.clone())?;
        state.set_attribute(cx, name, Attribute::dense_i64_array(cx, integers));
    }

    let (mut outputs, mut types, mut values, position) = (List::new(), List::new(), List::new(), p.position());
    if p.consume("shared_outs") {
        p.parse_assignment_list(&mut arguments, &mut outputs)?;
        p.parse_optional_arrow_type_list(&mut types)?;
        p.resolve_operands(&outputs, &types, position, &mut values)?;
    }
    set_types(&mut arguments, index.take(rank).chain(types.iter().copied()));
    let region = p.parse_region(&arguments)?;
    ensure_in_parallel(p.ir(), region, state.location(cx))?;
    let [lower, upper, step] = bounds.map(|(_, values)| values.len());
    state.add_operands(values).add_results(types).add_region(region);
    p.parse_optional_attr_dict(state.set_operand_segments(cx, &[lower, upper, step, outputs.len()]))
}

pub(super) fn print_forall(p: &mut Printer, op: ForallOp) {
    let cx = p.context();
    let (lower, step, rank) = (op.static_lower_bound(cx), op.static_step(cx), op.rank(cx));
    p.print((" (", Commas(op.body(cx).arguments(cx).take(rank))));
    let all_are = |integers: &[i64], mut values: Operands, wanted: i64| {
        integers.iter().all(|&integer| integer == wanted || integer == DYNAMIC)
            && values.all(|value| value.as_constant_i64(cx) == Some(wanted))
    };
    if all_are(lower, op.dynamic_lower_bound(cx), 0) && all_are(step, op.dynamic_step(cx), 1) {
        print_bounds(p, ") in ", op.static_upper_bound(cx), op.dynamic_upper_bound(cx));
    } else {
        print_bounds(p, ") = ", lower, op.dynamic_lower_bound(cx));
        print_bounds(p, " to ", op.static_upper_bound(cx), op.dynamic_upper_bound(cx));
        print_bounds(p, " step ", step, op.dynamic_step(cx));
    }
    print_assignments(p, " shared_outs", op.body(cx).arguments(cx).skip(rank), op.outputs(cx));
    p.print(" ").print_if(op.result_count(cx) != 0, ("-> (", Commas(op.result_types(cx)), ") "));
    p.region(op.region(cx), body_style(p, op.op()));
    p.attr_dict(op.op(), &["operandSegmentSizes", BOUND_NAMES[0], BOUND_NAMES[1], BOUND_NAMES[2]]);
}

pub(super) fn parse_in_parallel(p: &mut Parser, state: &mut OpState) -> Result<()> {
    let region = p.parse_region(&[])?;
    if region.is_empty(p.context()) {
        p.ir().create_block(BlockPosition::End(region), [])?;
    }
    p.parse_optional_attr_dict(state.add_region(region))
}

pub(super) fn print_in_parallel(p: &mut Printer, op: InParallelOp) {
    let region = op.region(p.context());
    p.print(" ").region(region, RegionStyle::BARE).attr_dict(op.op(), &[]);
}

pub(super) fn parse_if(p: &mut Parser, state: &mut OpState) -> Result<()> {
    let (condition, mut types) = (p.parse_operand()?, List::new());
    add_operands(p, state, &[condition], [Type::bool(p.context())])?;
    p.parse_optional_arrow_type_list(&mut types)?;
    parse_body(p, state.add_results(types), &[], "scf.yield")?;
    if p.consume("else") {
        parse_body(p, state, &[], "scf.yield")?;
    } else {
        state.add_region(p.create_region()?);
    }
    p.parse_optional_attr_dict(state)
}

pub(super) fn print_if(p: &mut Printer, op: IfOp) {
    let (cx, style) = (p.context(), body_style(p, op.op()));
    p.print((" ", op.condition(cx))).print_if(op.result_count(cx) != 0, (" -> (", Commas(op.result_types(cx)), ")"));
    p.print(" ").region(op.then_region(cx), style);
    if !op.else_region(cx).is_empty(cx) {
        p.print(" else ").region(op.else_region(cx), style);
    }
    p.attr_dict(op.op(), &[]);
}

pub(super) fn parse_parallel(p: &mut Parser, state: &mut OpState) -> Result<()> {
    let cx = p.context();
    let index = std::iter::repeat(Type::index(cx));
    let mut counters = p.parse_argument_list(Delimiter::Paren, ArgumentSyntax::Name)?;
    let rank = counters.len();
    for token in ["=", "to", "step"] {
        p.expect(token)?;
        let bounds = p.parse_exact_operand_list(Delimiter::Paren, rank)?;
        add_operands(p, state, &bounds, index.clone())?;
    }
    let initial = if p.consume("init") { p.parse_operand_list(Delimiter::Paren)? } else { Vec::new() };
    let (mut types, mut values) = (List::new(), List::new());
    p.parse_optional_arrow_type_list(&mut types)?;
    set_types(&mut counters, index);
    parse_body(p, state, &counters, "scf.reduce")?;
    p.parse_optional_attr_dict(state.set_operand_segments(cx, &[rank, rank, rank, initial.len()]))?;
    p.resolve_operands(&initial, &types, p.name_position(), &mut values)?;
    state.add_operands(values).add_results(types);
    Ok(())
}

pub(super) fn print_parallel(p: &mut Printer, op: ParallelOp) {
    let cx = p.context();
    p.print((" (", Commas(op.body(cx).arguments(cx)), ") = (", op.lower_bound(cx), ") to (", op.upper_bound(cx)));
    p.print((") step (", op.step(cx), ")")).print_if(!op.init_vals(cx).is_empty(), (" init (", op.init_vals(cx), ")"));
    p.optional_arrow_types(op.result_types(cx)).print(" ").region(op.region(cx), RegionStyle::NO_ENTRY_ARGUMENTS);
    p.attr_dict(op.op(), &["operandSegmentSizes"]);
}

pub(super) fn parse_while(p: &mut Parser, state: &mut OpState) -> Result<()> {
    let (cx, mut arguments, mut initial) = (p.context(), List::new(), List::new());
    p.parse_optional_assignment_list(&mut arguments, &mut initial)?;
    let position = p.position();
    p.expect(":")?;
    let ty = p.parse_type_of("builtin.function", |ty, cx| ty.as_function(cx).is_some())?;
    let (inputs, results) = ty.as_function(cx).unwrap_or_default();
    if inputs.len() != initial.len() {
        let (expected, given) = (initial.len(), inputs.len());
        let message = format!("expected as many input types as operands (expected {expected} got {given})");
        return Err(p.error_at(position, message));
    }
    add_operands(p, state, &initial, inputs.iter().copied())?;
    set_types(&mut arguments, inputs.iter().copied());
    state.add_results(results.iter().copied()).add_region(p.parse_region(&arguments)?);
    p.expect("do")?;
    state.add_region(p.parse_region(&[])?);
    p.parse_optional_attr_dict_with_keyword(state)
}

pub(super) fn print_while(p: &mut Printer, op: WhileOp) {
    let cx = p.context();
    print_assignments(p, " ", body(cx, op.before(cx)).arguments(cx), op.inits(cx));
    p.print(" : ").op_functional_type(op.op()).print(" ").region(op.before(cx), RegionStyle::NO_ENTRY_ARGUMENTS);
    p.print((" do ", op.after(cx))).attr_dict_with_keyword(op.op(), &[]);
}

/// `case 1 { ... }`, any number of times.
#[allow(non_upper_case_globals, reason = "formats name directives as MLIR does")]
pub(super) const SwitchCases: Directive = Directive::new(
    |p, arguments| {
        let mut cases = List::new();
        while p.consume("case") {
            cases.push(p.parse_integer()?);
            arguments.add_region(1, p.parse_region(&[])?);
        }
        arguments.set_attribute(0, Attribute::dense_i64_array(p.context(), &cases));
        Ok(())
    },
    |p, arguments| {
        let cx = p.context();
        let cases = arguments.attribute(0).and_then(|cases| cases.as_dense_i64_array(cx)).unwrap_or_default();
        for (case, region) in cases.iter().zip(arguments.regions(1)) {
            p.newline().print(("case ", case, " ")).region(region, RegionStyle::NO_ENTRY_ARGUMENTS);
        }
    },
);
