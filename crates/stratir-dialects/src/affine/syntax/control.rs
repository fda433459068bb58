//! The syntax of loops and conditionals.

use stratir_core::define::{AttrConstraint, BytesAttr, EnumValue, IndexAttr, IntegerSetAttr, TypedOp};
use stratir_core::text::{Argument, ArgumentSyntax, Delimiter, Parser, Printer, RegionStyle, UnresolvedOperand};
use stratir_core::{
    AffineExpr, AffineMap, Attribute, HashMap, Op, OpState, Operands, Region, Result, Type, Value, message,
};

use super::{add_indices, add_operand, ensure, parse_inputs, parse_kind, print_inputs};
use crate::affine::bound_map::GroupedBounds;
use crate::affine::{ForOp, IfOp, ParallelOp};
use crate::arith::AtomicRMWKind;

/// One end of a loop's range.
#[derive(Clone, Copy)]
struct Side {
    name: &'static str,
    /// The word before a bound that has several results.
    keyword: &'static str,
    for_map: &'static str,
    parallel_map: &'static str,
    parallel_groups: &'static str,
}

const LOWER: Side = Side {
    name: "lower",
    keyword: "max",
    for_map: "lowerBoundMap",
    parallel_map: "lowerBoundsMap",
    parallel_groups: "lowerBoundsGroups",
};
const UPPER: Side = Side {
    name: "upper",
    keyword: "min",
    for_map: "upperBoundMap",
    parallel_map: "upperBoundsMap",
    parallel_groups: "upperBoundsGroups",
};

fn parse_body(p: &mut Parser<'_>, state: &mut OpState, arguments: &[Argument]) -> Result<()> {
    let region = p.parse_region(arguments)?;
    state.add_region(region);
    p.ensure_terminator(state, region, "affine.yield")
}

fn print_body(p: &mut Printer<'_>, op: Op, region: Region) {
    let has_results = op.result_count(p.context()) != 0;
    p.text(" ").region(region, RegionStyle::new(false, has_results));
}

fn parse_result_types(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let mut types = Vec::new();
    p.parse_optional_arrow_type_list(&mut types)?;
    state.add_results(types);
    Ok(())
}

/// Reads the inputs of a map or a set, as `what` says, that has these numbers of dimensions and symbols.
fn parse_exact_inputs(p: &mut Parser<'_>, state: &mut OpState, what: &str, expected: (usize, usize)) -> Result<()> {
    let found = parse_inputs(p, state)?;
    if found == expected {
        return Ok(());
    }
    let kind = if found.0 == expected.0 { "symbol" } else { "dim" };
    Err(p.error_at(p.name_position(), format!("{kind} operand count and {what} {kind} count must match")))
}

/// Reads a bound of `affine.for`, and gives the number of its operands.
fn parse_bound(p: &mut Parser<'_>, state: &mut OpState, side: Side) -> Result<usize> {
    let cx = p.context();
    let has_keyword = p.consume(side.keyword);
    let map = if p.at_operand() {
        let operands = p.parse_operand_list(Delimiter::None)?;
        ensure(p, operands.len() == 1, "expected only one loop bound operand")?;
        add_indices(p, state, &operands)?;
        AffineMap::get(cx, 0, 1, &[AffineExpr::symbol(cx, 0)])?
    } else {
        let position = p.position();
        let bound = p.parse_attribute_with_type(Some(Type::index(cx)))?;
        if let Some(map) = bound.as_affine_map(cx) {
            parse_exact_inputs(p, state, "affine map", (map.dim_count(cx), map.symbol_count(cx)))?;
            if map.result_count(cx) > 1 && !has_keyword {
                let Side { name, keyword, .. } = side;
                let message = format!("{name} loop bound affine map with multiple results requires '{keyword}' prefix");
                return Err(p.error_at(position, message));
            }
            map
        } else {
            let constant = bound.as_i64(cx);
            ensure(p, constant.is_some(), "expected valid affine map representation for loop bounds")?;
            AffineMap::constants(cx, constant.as_slice())
        }
    };
    state.set_attribute(cx, side.for_map, map);
    Ok(map.input_count(cx))
}

fn print_bound(p: &mut Printer<'_>, map: AffineMap, inputs: Operands<'_>, side: Side) {
    let cx = p.context();
    match (map.results(cx), inputs.len()) {
        ([result], 0) if let Some(constant) = result.as_constant(cx) => _ = p.print(constant),
        ([result], 1) if result.as_symbol(cx).is_some() => _ = p.print(inputs),
        (results, _) => {
            p.print_if(results.len() != 1, (side.keyword, " ")).attribute(map);
            print_inputs(p, inputs, map.dim_count(cx));
        }
    }
}

fn parse_step(p: &mut Parser<'_>) -> Result<Attribute> {
    let cx = p.context();
    if !p.consume("step") {
        return Ok(Attribute::index(cx, 1));
    }
    let position = p.position();
    let step = parse_kind::<IndexAttr>(p, Some(Type::index(cx)))?;
    if step < 0 {
        return Err(p.error_at(position, "expected step to be representable as a positive signed integer"));
    }
    Ok(Attribute::index(cx, step))
}

pub(in crate::affine) fn parse_for(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let cx = p.context();
    let mut arguments = vec![p.parse_argument(ArgumentSyntax::Name)?.with_type(Type::index(cx))];
    p.expect("=")?;
    let lower = parse_bound(p, state, LOWER)?;
    p.expect_in("to", " between bounds")?;
    let upper = parse_bound(p, state, UPPER)?;
    state.set_attribute(cx, "step", parse_step(p)?);
    let (mut inits, mut types) = (Vec::new(), Vec::new());
    if p.consume("iter_args") {
        p.parse_assignment_list(&mut arguments, &mut inits)?;
        p.parse_arrow_type_list(&mut types)?;
        for ((argument, &init), &ty) in arguments[1..].iter_mut().zip(&inits).zip(&types) {
            argument.set_type(ty);
            add_operand(p, state, init, ty)?;
        }
    }
    ensure(p, inits.len() == types.len(), "mismatch between the number of loop-carried values and results")?;
    state.add_results(types).set_operand_segments(cx, &[lower, upper, inits.len()]);
    parse_body(p, state, &arguments)?;
    p.parse_optional_attr_dict(state)
}

pub(in crate::affine) fn print_for(p: &mut Printer<'_>, op: ForOp) {
    let cx = p.context();
    let mut arguments = op.region(cx).arguments(cx);
    if let Some(counter) = arguments.next() {
        p.text(" ").region_argument_without_type(counter);
    }
    print_bound(p.text(" = "), op.lower_bound_map(cx), op.lower_bound_operands(cx), LOWER);
    print_bound(p.text(" to "), op.upper_bound_map(cx), op.upper_bound_operands(cx), UPPER);
    p.print_if(op.step(cx) != 1, (" step ", op.step(cx)));
    if !op.inits(cx).is_empty() {
        p.text(" iter_args(").list(arguments.zip(op.inits(cx)).map(|(argument, init)| (argument, " = ", init)));
        p.text(") -> (").types(op.result_types(cx)).text(")");
    }
    print_body(p, op.op(), op.region(cx));
    p.attr_dict(op.op(), &[LOWER.for_map, UPPER.for_map, "step", "operandSegmentSizes"]);
}

pub(in crate::affine) fn parse_if(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let cx = p.context();
    let set = parse_kind::<IntegerSetAttr>(p, None)?;
    state.set_attribute(cx, "condition", set);
    parse_exact_inputs(p, state, "integer set", (set.dim_count(cx), set.symbol_count(cx)))?;
    parse_result_types(p, state)?;
    parse_body(p, state, &[])?;
    if p.consume("else") {
        parse_body(p, state, &[])?;
    } else {
        state.add_region(p.create_region()?);
    }
    p.parse_optional_attr_dict(state)
}

pub(in crate::affine) fn print_if(p: &mut Printer<'_>, op: IfOp) {
    let cx = p.context();
    let set = op.condition(cx);
    print_inputs(p.text(" ").attribute(set), op.set_operands(cx), set.dim_count(cx));
    print_body(p.optional_arrow_types(op.result_types(cx)), op.op(), op.then_region(cx));
    if !op.else_region(cx).is_empty(cx) {
        print_body(p.text(" else"), op.op(), op.else_region(cx));
    }
    p.attr_dict(op.op(), &["condition"]);
}

/// The distinct values that the bounds of a parallel loop use as dimensions, or as symbols.
#[derive(Default)]
struct DistinctInputs {
    values: Vec<Value>,
    positions: HashMap<Value, usize>,
}

impl DistinctInputs {
    /// The position of each of `operands`, which is added if it is new.
    fn add(&mut self, p: &mut Parser<'_>, operands: &[UnresolvedOperand]) -> Result<Vec<usize>> {
        let position = |&operand| {
            let value = p.resolve_operand(operand, Type::index(p.context()))?;
            Ok(*self.positions.entry(value).or_insert_with(|| {
                self.values.push(value);
                self.values.len() - 1
            }))
        };
        operands.iter().map(position).collect()
    }
}

/// Reads `(0, max(%a, %b))` as one map and the sizes of its groups of results.
fn parse_grouped_bounds(p: &mut Parser<'_>, state: &mut OpState, side: Side) -> Result<()> {
    let cx = p.context();
    let groups = p.collect_list(Delimiter::Paren, |p| {
        if p.consume(side.keyword) {
            p.parse_affine_map_of_operands(Delimiter::Paren).map(|(map, inputs)| (map.results(cx).to_vec(), inputs))
        } else {
            p.parse_affine_expr_of_operands().map(|(expr, inputs)| (vec![expr], inputs))
        }
    })?;
    let (mut dims, mut symbols, mut results) = (DistinctInputs::default(), DistinctInputs::default(), Vec::new());
    for (exprs, inputs) in &groups {
        let dims: Vec<_> = dims.add(p, inputs.dims())?.into_iter().map(|at| AffineExpr::dim(cx, at)).collect();
        let symbols = symbols.add(p, inputs.symbols())?;
        let symbols: Vec<_> = symbols.into_iter().map(|at| AffineExpr::symbol(cx, at)).collect();
        results.extend(exprs.iter().map(|expr| expr.replace_dims_and_symbols(cx, &dims, &symbols)));
    }
    let sizes: Vec<_> = groups.iter().map(|(exprs, _)| exprs.len() as i64).collect();
    let ty = Type::tensor(cx, &[sizes.len() as i64], Type::integer(cx, 32))?;
    state.set_attribute(cx, side.parallel_map, AffineMap::get(cx, dims.values.len(), symbols.values.len(), &results)?);
    state.set_attribute(cx, side.parallel_groups, Attribute::dense_i64s(cx, ty, &sizes)?);
    state.add_operands(dims.values).add_operands(symbols.values);
    Ok(())
}

fn print_grouped_bounds(p: &mut Printer<'_>, GroupedBounds { bounds, groups }: GroupedBounds, side: Side) {
    let cx = p.context();
    let (dims, symbols) = bounds.dims_and_symbols(cx);
    p.text("(").list_with(groups, |p, group| {
        let exprs = &bounds.map.results(cx)[group];
        p.print_if(exprs.len() != 1, (side.keyword, "("));
        p.list_with(exprs, |p, &expr| p.affine_expr_of_operands(expr, dims, symbols)).print_if(exprs.len() != 1, ")")
    });
    p.text(")");
}

fn parse_reduction(p: &mut Parser<'_>) -> Result<Attribute> {
    let (cx, position) = (p.context(), p.position());
    let name = parse_kind::<BytesAttr>(p, Some(Type::none(cx)))?;
    match AtomicRMWKind::from_keyword(name) {
        Some(kind) => Ok(AtomicRMWKind::make(cx, kind)),
        None => Err(p.error_at(position, message!(cx, "invalid reduction value: {}", Attribute::string(cx, name)))),
    }
}

pub(in crate::affine) fn parse_parallel(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let cx = p.context();
    let mut counters = p.parse_argument_list(Delimiter::Paren, ArgumentSyntax::Name)?;
    counters.iter_mut().for_each(|counter| counter.set_type(Type::index(cx)));
    p.expect("=")?;
    parse_grouped_bounds(p, state, LOWER)?;
    p.expect("to")?;
    parse_grouped_bounds(p, state, UPPER)?;
    let steps = match p.consume("step") {
        true => p.parse_affine_map_of_operands(Delimiter::Paren)?.0.constant_results(cx),
        false => Some(vec![1; counters.len()]),
    };
    ensure(p, steps.is_some(), "steps must be constant integers")?;
    state.set_attribute(cx, "steps", Attribute::array_of_i64(cx, &steps.unwrap_or_default()));
    let mut reductions = Vec::new();
    if p.consume("reduce") {
        p.expect("(")?;
        reductions = p.collect_list(Delimiter::None, parse_reduction)?;
        p.expect(")")?;
    }
    state.set_attribute(cx, "reductions", Attribute::array(cx, &reductions));
    parse_result_types(p, state)?;
    parse_body(p, state, &counters)?;
    p.parse_optional_attr_dict(state)
}

pub(in crate::affine) fn print_parallel(p: &mut Printer<'_>, op: ParallelOp) {
    let cx = p.context();
    let [lower, upper] = op.bounds(cx);
    print_grouped_bounds(p.text(" (").operands(op.region(cx).arguments(cx)).text(") = "), lower, LOWER);
    print_grouped_bounds(p.text(" to "), upper, UPPER);
    if op.step_sizes(cx).any(|step| step != 1) {
        p.text(" step (").list(op.step_sizes(cx)).text(")");
    }
    if op.result_count(cx) != 0 {
        p.text(" reduce (").list_with(op.reduction_kinds(cx), |p, kind| p.string(kind.keyword()));
        p.text(") -> (").types(op.result_types(cx)).text(")");
    }
    print_body(p, op.op(), op.region(cx));
    let [lower, upper] = [LOWER, UPPER].map(|side| (side.parallel_map, side.parallel_groups));
    p.attr_dict(op.op(), &["reductions", "steps", lower.0, lower.1, upper.0, upper.1]);
}
