//! The records of `stratir.define._records`, and the definitions that they stand for.

use stratir::define::runtime::{DialectSpec, EnumSpec, OpSpec, ParametricSpec, Portable, PropertySpec, ValueSpec};
use stratir::define::{AnyRegion, MemRefElement, OpTrait, SizedRegion, ValueEffect, VectorElement};
use stratir::interfaces::InliningRules;

use super::constraints::Constraint;
use super::hooks;
use crate::prelude::*;

#[derive(FromPyObject)]
pub(super) struct Dialect {
    name: String,
    doc: String,
    inlinable: bool,
    ops: Vec<Definition>,
    types: Vec<Definition>,
    attributes: Vec<Definition>,
    enums: Vec<Enumeration>,
}

#[derive(FromPyObject)]
struct Enumeration {
    name: String,
    cases: Vec<(String, u64)>,
    is_flags: bool,
}

/// An op, a type or an attribute.
#[derive(FromPyObject)]
struct Definition {
    name: String,
    doc: String,
    format: Option<String>,
    parts: Vec<Part>,
    /// Each with its arguments.
    traits: Vec<(String, Vec<String>)>,
    hooks: Vec<(String, Py<PyAny>)>,
}

#[derive(FromPyObject)]
struct Part {
    role: String,
    name: String,
    constraint: Constraint,
    is_optional: bool,
    is_variadic: bool,
    is_single_block: bool,
    default: Option<String>,
    effects: Vec<String>,
}

fn unknown(what: &str, name: &str) -> PyErr {
    value_error(format!("unknown {what} '{name}'"))
}

fn effect(name: &str) -> PyResult<ValueEffect> {
    Ok(match name {
        "Read" => ValueEffect::Read,
        "Write" => ValueEffect::Write,
        "Allocate" => ValueEffect::Allocate,
        "Free" => ValueEffect::Free,
        _ => return Err(unknown("trait", name)),
    })
}

impl Dialect {
    pub(super) fn spec(self) -> PyResult<DialectSpec> {
        let rules = if self.inlinable { InliningRules::ALL } else { InliningRules::NONE };
        let mut spec = DialectSpec::new(&self.name).doc(&self.doc).extension(rules);
        for Enumeration { name, cases, is_flags } in self.enums {
            let cases = cases.iter().fold(EnumSpec::new(&name), |all, (keyword, value)| all.case(keyword, *value));
            spec = spec.enumeration(if is_flags { cases.flags() } else { cases });
        }
        spec = self.types.into_iter().try_fold(spec, |spec, ty| ty.parametric().map(|ty| spec.ty(ty)))?;
        spec = self.attributes.into_iter().try_fold(spec, |spec, it| it.parametric().map(|it| spec.attribute(it)))?;
        self.ops.into_iter().try_fold(spec, |spec, op| op.op().map(|op| spec.op(op)))
    }
}

impl Definition {
    fn parametric(self) -> PyResult<ParametricSpec> {
        let mut spec = ParametricSpec::new(&self.name).doc(&self.doc);
        for part in &self.parts {
            spec = spec.parameter(part.property()?);
        }
        for (name, _) in &self.traits {
            let found = [VectorElement, MemRefElement].into_iter().find(|marker| marker.name() == name);
            spec = spec.traits([found.ok_or_else(|| unknown("trait", name))?]);
        }
        for (_, hook) in self.hooks {
            spec = spec.verify(move |cx, parameters| hooks::verify_parameters(&hook, cx, parameters));
        }
        Ok(self.format.iter().fold(spec, |spec, format| spec.format(format)))
    }

    fn op(self) -> PyResult<OpSpec> {
        let mut spec = OpSpec::new(&self.name).doc(&self.doc);
        for part in &self.parts {
            let (name, blocks) = (&part.name, if part.is_single_block { SizedRegion(1) } else { AnyRegion });
            spec = match (part.role.as_str(), part.is_variadic) {
                ("operand", _) => spec.operand(part.values()?),
                ("result", _) => spec.result(part.values()?),
                ("attribute", _) => spec.property(part.property()?),
                ("region", false) => spec.region(name, blocks),
                ("region", true) => spec.variadic_region(name, blocks),
                ("successor", false) => spec.successor(name),
                ("successor", true) => spec.variadic_successor(name),
                (role, _) => return Err(unknown("role", role)),
            };
        }
        for (name, arguments) in &self.traits {
            spec = match (name.as_str(), &arguments[..]) {
                ("AllTypesMatch", names) => spec.same_types(names),
                ("AllElementTypesMatch", names) => spec.same_element_types(names),
                ("AllShapesMatch", names) => spec.same_shapes(names),
                ("HasParent", names) => spec.parents(names),
                ("SingleBlockImplicitTerminator", [terminator]) => spec.implicit_terminator(terminator),
                ("ConstantLike", [property]) => spec.constant(property),
                ("Symbol", _) => spec.symbol(),
                _ => match OpTrait::named(name) {
                    Some(stock) => spec.traits([stock]),
                    None => spec.effect(effect(name)?),
                },
            };
        }
        for (name, hook) in self.hooks {
            spec = match name.as_str() {
                "verify" => spec.verify(move |cx, op| hooks::verify_op(&hook, cx, op)),
                "verify_regions" => spec.verify_regions(move |cx, op| hooks::verify_op(&hook, cx, op)),
                "fold" => spec.fold(move |ir, op, constants| hooks::fold(&hook, ir, op, constants)),
                "canonicalize" => spec.canonicalize(move |ir, op| hooks::canonicalize(&hook, ir, op)),
                _ => return Err(unknown("hook", &name)),
            };
        }
        Ok(self.format.iter().fold(spec, |spec, format| spec.format(format)))
    }
}

impl Part {
    fn values(&self) -> PyResult<ValueSpec> {
        let spec = ValueSpec::new(&self.name, self.constraint.on_types()?);
        let spec = match (self.is_variadic, self.is_optional) {
            (true, _) => spec.variadic(),
            (_, true) => spec.optional(),
            _ => spec,
        };
        self.effects.iter().try_fold(spec, |spec, name| Ok(spec.effect(effect(name)?)))
    }

    fn property(&self) -> PyResult<PropertySpec> {
        let spec = PropertySpec::new(&self.name, self.constraint.on_attributes()?);
        Ok(match &self.default {
            Some(text) => spec.default(Portable::parse(text).or_value_error()?),
            None if self.is_optional => spec.optional(),
            None => spec,
        })
    }
}
