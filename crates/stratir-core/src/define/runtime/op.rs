//! A kind of op that is defined at run time.

use stratir_schema::{Arity, OpShape};

use super::dialect::Scope;
use super::hooks::{CONSTANT, MEMORY_EFFECTS, SYMBOL};
use super::{
    AttrSpec, BuildError, Fault, OpClosures, PropertySpec, ValueSpec, check_names, check_part_count, leak, leak_all,
    leak_text,
};
use crate::define::op::{OpCache, OpHooks};
use crate::define::relations::{Aspect, Derivation, Transform};
use crate::define::{
    AnyAttr, AttrConstraint, AttrSizedOperandSegments, AttrSizedResultSegments, Folded, HasParent, OpDef, OpTrait,
    PatternResult, PropertyDef, PropertyKind, Pure, RegionConstraint, RegionDef, SameVariadicOperandSize,
    SameVariadicResultSize, SingleBlockImplicitTerminator, SuccessorDef, SymbolNameAttr, ValueEffect, support,
};
use crate::symbols::NAME_ATTRIBUTE;
use crate::{Attribute, Context, Ir, Op, OpState, Result, Type};

/// A kind of op. Its parts, traits and hooks mean what they mean in [`dialect!`](crate::dialect).
///
/// Two operand or result groups of variable length imply `operandSegmentSizes` or `resultSegmentSizes`, unless the op
/// has `SameVariadicOperandSize` or `SameVariadicResultSize`. Hooks may run on several threads at once.
#[derive(Default)]
#[must_use]
pub struct OpSpec {
    pub(super) name: String,
    doc: String,
    operands: Vec<ValueSpec>,
    results: Vec<ValueSpec>,
    properties: Vec<PropertySpec>,
    regions: Vec<(String, RegionConstraint, bool)>,
    successors: Vec<(String, bool)>,
    traits: Vec<OpTrait>,
    relations: Vec<Relation>,
    format: Option<String>,
    default_dialect: Option<String>,
    constant: Option<String>,
    is_symbol: bool,
    closures: OpClosures,
}

/// A rule that ties the types of named parts together.
enum Relation {
    Same(Aspect, &'static str, Vec<String>),
    Derived { summary: String, from: String, to: String, function: Box<Derivation> },
}

fn owned<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> Vec<String> {
    names.into_iter().map(|name| name.as_ref().into()).collect()
}

impl OpSpec {
    /// An op with no parts. `name` is what follows the name of the dialect and a dot.
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Says in a sentence what it does.
    pub fn doc(self, doc: &str) -> Self {
        Self { doc: doc.into(), ..self }
    }

    fn change(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    /// Adds an operand group.
    pub fn operand(self, group: ValueSpec) -> Self {
        self.change(|op| op.operands.push(group))
    }

    /// Adds a result group.
    pub fn result(self, group: ValueSpec) -> Self {
        self.change(|op| op.results.push(group))
    }

    /// Adds a property.
    pub fn property(self, property: PropertySpec) -> Self {
        self.change(|op| op.properties.push(property))
    }

    /// Adds a region.
    pub fn region(self, name: &str, constraint: RegionConstraint) -> Self {
        self.change(|op| op.regions.push((name.into(), constraint, false)))
    }

    /// Adds any number of regions, after all others.
    pub fn variadic_region(self, name: &str, constraint: RegionConstraint) -> Self {
        self.change(|op| op.regions.push((name.into(), constraint, true)))
    }

    /// Adds a successor.
    pub fn successor(self, name: &str) -> Self {
        self.change(|op| op.successors.push((name.into(), false)))
    }

    /// Adds any number of successors, after all others.
    pub fn variadic_successor(self, name: &str) -> Self {
        self.change(|op| op.successors.push((name.into(), true)))
    }

    /// Adds traits. [`OpTrait::named`] finds the stock ones by name.
    pub fn traits(self, traits: impl IntoIterator<Item = OpTrait>) -> Self {
        self.change(|op| op.traits.extend(traits))
    }

    /// Adds `HasParent`: the op around it has one of these whole names.
    pub fn parents<S: AsRef<str>>(self, names: impl IntoIterator<Item = S>) -> Self {
        self.traits([HasParent(leak_all(owned(names).into_iter().map(leak_text)))])
    }

    /// Adds `SingleBlockImplicitTerminator` with this whole name.
    pub fn implicit_terminator(self, name: &str) -> Self {
        self.traits([SingleBlockImplicitTerminator(leak_text(name))])
    }

    /// Adds `AllTypesMatch` for these operands, results and typed properties. A format needs only one of their types.
    pub fn same_types<S: AsRef<str>>(self, names: impl IntoIterator<Item = S>) -> Self {
        self.change(|op| op.relations.push(Relation::Same(Aspect::Type, "type", owned(names))))
    }

    /// Adds `AllElementTypesMatch`.
    pub fn same_element_types<S: AsRef<str>>(self, names: impl IntoIterator<Item = S>) -> Self {
        self.change(|op| op.relations.push(Relation::Same(Aspect::ElementType, "element type", owned(names))))
    }

    /// Adds `AllShapesMatch`.
    pub fn same_shapes<S: AsRef<str>>(self, names: impl IntoIterator<Item = S>) -> Self {
        self.change(|op| op.relations.push(Relation::Same(Aspect::Shape, "shape", owned(names))))
    }

    /// Adds `TypesMatchWith`: `function` gives the type of `to` from that of `from`, so a format can leave it out.
    pub fn derived_type(
        self,
        summary: &str,
        from: &str,
        to: &str,
        function: impl Fn(&Context, Type) -> Option<Type> + Send + Sync + 'static,
    ) -> Self {
        let (summary, from, to, function) = (summary.into(), from.into(), to.into(), Box::new(function));
        self.change(|op| op.relations.push(Relation::Derived { summary, from, to, function }))
    }

    /// Adds an effect on memory that none of its values names. It then has no effects but those that it lists.
    pub fn effect(self, effect: ValueEffect) -> Self {
        self.change(|op| op.closures.effects.push(effect))
    }

    /// Makes it a pure op whose one result is the constant in `property`: MLIR's `ConstantLike`.
    pub fn constant(self, property: &str) -> Self {
        Self { constant: Some(property.into()), ..self }
    }

    /// Makes it define a symbol. It gets the property `sym_name` unless it has it.
    pub fn symbol(self) -> Self {
        Self { is_symbol: true, ..self }
    }

    /// Gives it a declarative assembly format. All directives but `custom` are available.
    pub fn format(self, format: &str) -> Self {
        Self { format: Some(format.into()), ..self }
    }

    /// Names the dialect of the ops in its regions whose names have no dot.
    pub fn default_dialect(self, name: &str) -> Self {
        Self { default_dialect: Some(name.into()), ..self }
    }

    /// Sets the check that runs after those of its parts and traits.
    pub fn verify(self, hook: impl Fn(&Context, Op) -> Result<()> + Send + Sync + 'static) -> Self {
        self.change(|op| op.closures.verify = Some(Box::new(hook)))
    }

    /// Sets a check that runs before all others, and so can take nothing about the op for granted. Like a constraint, it may
    /// look only at the op's types, attributes and regions: it is skipped for an op that repeats one that has passed.
    pub fn verify_first(self, hook: impl Fn(&Context, Op) -> Result<()> + Send + Sync + 'static) -> Self {
        self.change(|op| op.closures.verify_first = Some(Box::new(hook)))
    }

    /// Sets the check that runs after the ops inside it are verified.
    pub fn verify_regions(self, hook: impl Fn(&Context, Op) -> Result<()> + Send + Sync + 'static) -> Self {
        self.change(|op| op.closures.verify_regions = Some(Box::new(hook)))
    }

    /// Sets its fold. See [`Folded`].
    pub fn fold(
        self,
        hook: impl Fn(&mut Ir<'_>, Op, &[Option<Attribute>]) -> Option<Folded> + Send + Sync + 'static,
    ) -> Self {
        self.change(|op| op.closures.fold = Some(Box::new(hook)))
    }

    /// Adds a canonicalization pattern. They are tried in order.
    pub fn canonicalize(self, pattern: impl Fn(&mut Ir<'_>, Op) -> PatternResult + Send + Sync + 'static) -> Self {
        self.change(|op| op.closures.patterns.push(Box::new(pattern)))
    }

    /// Sets the function that gives its result types. Parsers call it before verification.
    pub fn infer(self, hook: impl Fn(&Context, &OpState) -> Result<Vec<Type>> + Send + Sync + 'static) -> Self {
        self.change(|op| op.closures.infer = Some(Box::new(hook)))
    }
}

impl OpSpec {
    pub(super) fn build(self, scope: &Scope<'_>) -> Result<OpDef, BuildError> {
        let name = leak_text(format!("{}.{}", scope.dialect.name, self.name));
        let def = self.table(name, scope).map_err(|fault| BuildError::new(name, fault))?;
        if let Some(format) = def.format {
            let compiled = stratir_schema::compile_op(format, &def.format_shape());
            if scope.dialect.is_dynamic() && compiled.as_ref().is_ok_and(|compiled| compiled.has_prop_dict) {
                return Err(BuildError::new(name, "is of a dynamic dialect, so it cannot have 'prop-dict'".into()));
            }
            BuildError::check_format(name, format, compiled.map(|compiled| compiled.program))?;
        }
        Ok(def)
    }

    fn table(mut self, name: &'static str, scope: &Scope<'_>) -> Result<OpDef, Fault> {
        self.add_interfaces()?;
        let segments = self.segment_properties(scope);
        self.check_parts(&segments, scope)?;
        let values = |groups: Vec<ValueSpec>| -> Result<Vec<_>, Fault> {
            groups.into_iter().map(|group| group.build(scope)).collect()
        };
        let properties = self.properties.into_iter().map(|property| property.build(scope));
        let regions = self.regions.into_iter().map(|(name, constraint, is_variadic)| RegionDef {
            name: leak_text(name),
            doc: "",
            is_variadic,
            constraint,
        });
        let successors = self.successors.into_iter();
        let default_dialect = self.default_dialect.map(leak_text);
        let def = OpDef {
            name,
            doc: leak_text(self.doc),
            dialect: scope.dialect,
            template: None,
            operands: leak_all(values(self.operands)?),
            results: leak_all(values(self.results)?),
            properties: leak_all(properties.chain(segments.into_iter().map(Ok)).collect::<Result<Vec<_>, _>>()?),
            regions: leak_all(regions),
            successors: leak_all(successors.map(|(name, is_variadic)| SuccessorDef {
                name: leak_text(name),
                doc: "",
                is_variadic,
            })),
            traits: &[],
            format: self.format.map(leak_text),
            directives: &[],
            hooks: leak(OpHooks { default_dialect, ..leak(self.closures).hooks() }),
            cache: OpCache::empty(),
        };
        let shape = def.shape(&[]);
        for relation in self.relations {
            self.traits.push(relation.build(&shape)?);
        }
        Ok(OpDef { traits: leak_all(self.traits), ..def })
    }

    fn add_interfaces(&mut self) -> Result<(), Fault> {
        if self.is_symbol {
            self.traits.push(SYMBOL);
            if !self.properties.iter().any(|property| property.name == NAME_ATTRIBUTE) {
                self.properties.push(PropertySpec::new(NAME_ATTRIBUTE, AttrSpec::of::<SymbolNameAttr>()));
            }
        }
        if let Some(name) = &self.constant {
            let slot = self.properties.iter().position(|property| property.name == *name);
            self.closures.constant = Some(slot.ok_or_else(|| format!("has no property '{name}' for its constant"))?);
            let has_one_result = matches!(self.results[..], [ValueSpec { arity: Arity::One, .. }]);
            if !has_one_result || !self.operands.is_empty() || !self.regions.is_empty() || !self.successors.is_empty() {
                return Err("is a constant, so it must have one result, and no operands, regions or successors".into());
            }
            self.traits.extend([Pure, CONSTANT]);
        }
        if !self.closures.effects.is_empty() {
            self.traits.push(MEMORY_EFFECTS);
        }
        Ok(())
    }

    fn segment_properties(&self, scope: &Scope<'_>) -> Vec<PropertyDef> {
        let has = |wanted: OpTrait| self.traits.iter().any(|other| other.name() == wanted.name());
        let needs_sizes = |groups: &[ValueSpec], asked, declined| {
            has(asked) || (groups.iter().filter(|group| group.arity != Arity::One).count() > 1 && !has(declined))
        };
        let operands = needs_sizes(&self.operands, AttrSizedOperandSegments, SameVariadicOperandSize)
            .then(|| support::segments("operandSegmentSizes", PropertyKind::OperandSegments(self.operands.len())));
        let results = needs_sizes(&self.results, AttrSizedResultSegments, SameVariadicResultSize)
            .then(|| support::segments("resultSegmentSizes", PropertyKind::ResultSegments(self.results.len())));
        // Ordinary attributes are not checked while they are read.
        let loosen = |sizes| PropertyDef { constraint: AnyAttr::DEF, ..sizes };
        let both = operands.into_iter().chain(results);
        both.map(|sizes| if scope.dialect.is_dynamic() { loosen(sizes) } else { sizes }).collect()
    }

    fn check_parts(&self, segments: &[PropertyDef], scope: &Scope<'_>) -> Result<(), Fault> {
        let properties = self.properties.iter().map(|it| &*it.name).chain(segments.iter().map(|it| it.name));
        let values = self.operands.iter().chain(&self.results).map(|group| &*group.name);
        let lists = self.regions.iter().map(|it| &*it.0).chain(self.successors.iter().map(|it| &*it.0));
        let all = values.chain(properties.clone()).chain(lists);
        check_part_count(all.clone().count() + self.relations.len())?;
        check_names("properties", properties)?;
        // IRDL lets an attribute have the name of an operand, which only a format cannot tell apart.
        if self.format.is_some() || !scope.dialect.is_dynamic() {
            check_names("parts", all)?;
        }
        if self.regions.iter().rev().skip(1).any(|it| it.2) || self.successors.iter().rev().skip(1).any(|it| it.1) {
            return Err("has a variadic region or successor that is not the last".into());
        }
        Ok(())
    }
}

impl Relation {
    fn build(self, shape: &OpShape<'_>) -> Result<OpTrait, Fault> {
        let subject =
            |name: &String| shape.subject(name).ok_or_else(|| format!("has no operand, result or property '{name}'"));
        Ok(match self {
            Self::Same(aspect, words, names) => {
                let subjects = names.iter().map(subject).collect::<Result<Vec<_>, _>>()?;
                let summary = format!("all of {{{}}} have same {words}", names.join(", "));
                support::all_match(leak_text(summary), aspect, leak_all(subjects))
            }
            Self::Derived { summary, from, to, function } => {
                let transform = Transform::Closure(Box::leak(function));
                support::derived(leak_text(summary), subject(&from)?, subject(&to)?, transform)
            }
        })
    }
}
