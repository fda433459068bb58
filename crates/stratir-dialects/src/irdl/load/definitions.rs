//! Makes the tables of a dialect from its `irdl.dialect` op.
//!
//! IRDL's constraints tie values together, so one closure checks a whole op, type or attribute. The tables get the names
//! and arities, and as much of the constraints as lets formats and builders leave types out.

use std::collections::{BTreeMap, HashMap};

use stratir_core::define::runtime::{AttrSpec, DialectSpec, OpSpec, ParametricSpec, PropertySpec, TypeSpec, ValueSpec};
use stratir_core::define::{
    AnyAttr, AnyRegion, AnyType, ArrayAttr, AttrConstraint, BytesAttr, DialectDef, SymbolRefAttr, TypedOp,
};
use stratir_core::symbols::SymbolTables;
use stratir_core::{Context, Error, Op, Result};

use super::checks::{Group, OpChecks, RegionChecks, needs_sizes};
use super::extras;
use super::solver::{Constraint, Item, Solver, Variable};
use super::variables::Variables;
use crate::irdl::ops::*;
use crate::irdl::verify::names_in;

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into()
}

pub(super) fn dialect(cx: &Context, tables: &mut SymbolTables, op: DialectOp) -> Result<&'static DialectDef> {
    let name = text(op.sym_name(cx).bytes(cx));
    let mut dialect = extras::of_dialect(cx, op, DialectSpec::new(&name).dynamic())?;
    let mut origins = HashMap::new();
    for definition in op.body(cx).ops(cx).filter_map(|child| child.cast::<DefinitionOp>(cx)) {
        let (variables, mnemonic) = (Variables::read(cx, tables, definition)?, text(definition.mnemonic(cx)));
        let sigil;
        (sigil, dialect) = if definition.is::<OperationOp>(cx) {
            ("", dialect.op(operation(cx, definition, &mnemonic, variables)?))
        } else if definition.is::<TypeOp>(cx) {
            ("!", dialect.ty(parametric(cx, definition, &mnemonic, variables)?))
        } else {
            ("#", dialect.attribute(parametric(cx, definition, &mnemonic, variables)?))
        };
        origins.insert(format!("{sigil}{name}.{mnemonic}"), *definition);
    }
    dialect
        .build()
        .map_err(|error| Error::at(cx, origins.get(error.definition()).unwrap_or(&op).location(cx), error.to_string()))
}

fn child<T: TypedOp>(cx: &Context, definition: DefinitionOp) -> Option<T> {
    definition.body(cx).ops(cx).find_map(|op| op.cast(cx))
}

/// Any attribute, unless a format has to know the kind: then ` : i32` after a string is not the type of that string.
fn spelling(cx: &Context, definition: DefinitionOp, constraint: &Constraint) -> AttrSpec {
    let kind = match constraint {
        Constraint::Base(base) if !base.is_type && extras::has_format(cx, definition) => &*base.name,
        _ => "",
    };
    match kind {
        "builtin.string" => AttrSpec::of::<BytesAttr>(),
        "builtin.array" => AttrSpec::of::<ArrayAttr>(),
        "builtin.symbol_ref" => AttrSpec::of::<SymbolRefAttr>(),
        _ => AttrSpec::of::<AnyAttr>(),
    }
}

fn parametric(cx: &Context, definition: DefinitionOp, mnemonic: &str, variables: Variables) -> Result<ParametricSpec> {
    let mut spec = extras::of_parametric(cx, definition, ParametricSpec::new(mnemonic))?;
    let Some(list) = child::<ParametersOp>(cx, definition) else { return Ok(spec) };
    let parameters = variables.operands_of(cx, *list)?;
    for (name, &variable) in names_in(cx, *list).zip(&parameters) {
        spec = spec.parameter(PropertySpec::new(&text(name), spelling(cx, definition, variables.leader(variable))));
    }
    let constraints = variables.constraints;
    Ok(spec.verify(move |cx, values| {
        let mut solver = Solver::new(cx, &constraints);
        let mut pairs = parameters.iter().zip(values.iter().flatten());
        pairs.try_for_each(|(&variable, &value)| solver.check(variable, Item::of(cx, value))).map_err(Error::new)
    }))
}

fn operation(cx: &Context, definition: DefinitionOp, mnemonic: &str, variables: Variables) -> Result<OpSpec> {
    let operands = groups(cx, child::<OperandsOp>(cx, definition).map(|list| *list), &variables)?;
    let results = groups(cx, child::<ResultsOp>(cx, definition).map(|list| *list), &variables)?;
    let (attributes, regions) = (attributes(cx, definition, &variables)?, regions(cx, definition, &variables)?);

    let mut spec = OpSpec::new(mnemonic);
    spec = operands.iter().fold(spec, |spec, group| spec.operand(value(group, &variables)));
    spec = results.iter().fold(spec, |spec, group| spec.result(value(group, &variables)));
    spec = regions.iter().fold(spec, |spec, region| spec.region(&region.name, AnyRegion));
    for (name, variable) in &attributes {
        let is_implied = (name == "operandSegmentSizes" && needs_sizes(&operands))
            || (name == "resultSegmentSizes" && needs_sizes(&results));
        if !is_implied {
            spec = spec.property(PropertySpec::new(name, spelling(cx, definition, variables.leader(*variable))));
        }
    }
    spec = shared_types(&operands, &results).fold(spec, OpSpec::same_types);

    let checks = OpChecks { constraints: variables.constraints, operands, results, attributes, regions };
    extras::of_op(cx, definition, spec.verify_first(move |cx, op| checks.verify(cx, op)))
}

fn groups(cx: &Context, list: Option<ValueListOp>, variables: &Variables) -> Result<Vec<Group>> {
    let Some(list) = list else { return Ok(Vec::new()) };
    let variadicities = list.variadicity(cx).value(cx).iter().filter_map(|&it| Variadicity::get(cx, it));
    let entries = names_in(cx, *list).zip(variables.operands_of(cx, *list)?).zip(variadicities);
    Ok(entries.map(|((name, variable), variadicity)| Group { name: text(name), variable, variadicity }).collect())
}

fn value(group: &Group, variables: &Variables) -> ValueSpec {
    let value = match variables.leader(group.variable) {
        Constraint::Is(only) => ValueSpec::new(&group.name, TypeSpec::is(only.clone())),
        _ => ValueSpec::new(&group.name, AnyType),
    };
    match group.variadicity {
        Variadicity::Single => value,
        Variadicity::Optional => value.optional(),
        Variadicity::Variadic => value.variadic(),
    }
}

/// The names of the groups that share a variable. Only written types can say how many results a group has.
fn shared_types<'a>(operands: &'a [Group], results: &'a [Group]) -> impl Iterator<Item = Vec<&'a str>> {
    let mut by_variable = BTreeMap::<Variable, Vec<&str>>::new();
    for group in operands.iter().chain(results.iter().filter(|group| group.variadicity == Variadicity::Single)) {
        by_variable.entry(group.variable).or_default().push(&group.name);
    }
    by_variable.into_values().filter(|names| names.len() > 1)
}

/// Of two entries with one name, the later counts.
fn attributes(cx: &Context, definition: DefinitionOp, variables: &Variables) -> Result<Vec<(String, Variable)>> {
    let Some(list) = child::<AttributesOp>(cx, definition) else { return Ok(Vec::new()) };
    let mut by_name = BTreeMap::new();
    for (name, variable) in list.attribute_value_names(cx).iter().zip(variables.operands_of(cx, *list)?) {
        let name = name.as_str(cx).ok_or_else(|| list.op_error(cx, "has a name that is not UTF-8"))?;
        by_name.insert(name.to_owned(), variable);
    }
    Ok(by_name.into_iter().collect())
}

fn regions(cx: &Context, definition: DefinitionOp, variables: &Variables) -> Result<Vec<RegionChecks>> {
    let Some(list) = child::<RegionsOp>(cx, definition) else { return Ok(Vec::new()) };
    let list: Op = *list;
    let checks = |(name, value): (&[u8], stratir_core::Value)| {
        let region = value.defined_by::<RegionOp>(cx);
        let region = region.ok_or_else(|| list.op_error(cx, "has an operand that is not an 'irdl.region'"))?;
        let arguments = region.constrained_arguments(cx).then(|| variables.operands_of(cx, *region)).transpose()?;
        let block_count = region.number_of_blocks(cx).map(|count| count as usize);
        Ok(RegionChecks { name: text(name), arguments, block_count })
    };
    names_in(cx, list).zip(list.operands(cx)).map(checks).collect()
}
