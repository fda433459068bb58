//! A dialect that is defined at run time.

use std::any::Any;
use std::sync::OnceLock;

use super::{BuildError, EnumSpec, Fault, KindName, OpSpec, ParametricSpec, check_names, leak, leak_all, leak_text};
use crate::define::dialect::DialectHooks;
use crate::define::{AttrSyntax, DialectDef, DialectPart, EnumDef, OpDef, ParametricDef};
use crate::{Attribute, Context, Ir, Location, Op, OpName, OpState, Result, Type};

type Materializer = Box<dyn Fn(&mut Ir<'_>, Attribute, Type, Location) -> Option<Op> + Send + Sync>;

/// What a dialect that is made at run time has beside its table.
#[doc(hidden)]
pub struct RuntimeDialect {
    /// Its definitions point to the dialect, so they come after it.
    parts: OnceLock<&'static [&'static DialectPart]>,
    materialize_constant: Option<Materializer>,
    pub(in crate::define) is_dynamic: bool,
}

impl RuntimeDialect {
    pub(in crate::define) fn parts(&self) -> &'static [&'static DialectPart] {
        self.parts.get().copied().unwrap_or_default()
    }

    pub(in crate::define) fn materialize_constant(
        &self,
        ir: &mut Ir<'_>,
        value: Attribute,
        ty: Type,
        location: Location,
    ) -> Option<Op> {
        if let Some(materialize) = &self.materialize_constant {
            return materialize(ir, value, ty, location);
        }
        let cx = ir.context();
        value.ty(cx).is_none_or(|own| own == ty || own == Type::none(cx)).then_some(())?;
        let can_hold = |def: &'static OpDef| {
            let slot = def.hooks.closures?.constant?;
            let needs_more = def.properties.iter().enumerate().any(|(other, it)| other != slot && it.is_required());
            let fits = def.properties[slot].admits(cx, value) && def.results[0].constraint.admits(cx, ty);
            (fits && !needs_more).then_some((def, slot))
        };
        self.parts().iter().flat_map(|part| part.ops).filter_map(can_hold).find_map(|(def, slot)| {
            let mut state = OpState::new(OpName::of(cx, def), location);
            let op = ir.create(state.set_property(slot, Some(value)).add_results([ty])).ok()?;
            // Only its hooks know the rest of what it accepts.
            if def.verify_op(cx, op, op.record(cx), false).is_ok() {
                return Some(op);
            }
            ir.erase_op(op).ok().and(None)
        })
    }
}

/// A dialect. See the [module](super) for an example.
#[derive(Default)]
#[must_use]
pub struct DialectSpec {
    name: String,
    doc: String,
    ops: Vec<OpSpec>,
    types: Vec<ParametricSpec>,
    attributes: Vec<ParametricSpec>,
    enums: Vec<EnumSpec>,
    extensions: Vec<Box<dyn Any + Send + Sync>>,
    materialize_constant: Option<Materializer>,
    is_dynamic: bool,
}

impl DialectSpec {
    /// An empty dialect.
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Says in a sentence what it is for.
    pub fn doc(self, doc: &str) -> Self {
        Self { doc: doc.into(), ..self }
    }

    /// Adds a kind of op.
    pub fn op(mut self, op: OpSpec) -> Self {
        self.ops.push(op);
        self
    }

    /// Adds a kind of type.
    pub fn ty(mut self, ty: ParametricSpec) -> Self {
        self.types.push(ty);
        self
    }

    /// Adds a kind of attribute.
    pub fn attribute(mut self, attribute: ParametricSpec) -> Self {
        self.attributes.push(attribute);
        self
    }

    /// Adds an enum, which `AttrSpec::of_kind("dialect.mnemonic")` admits.
    pub fn enumeration(mut self, cases: EnumSpec) -> Self {
        self.enums.push(cases);
        self
    }

    /// Adds a value that [`DialectDef::extension`] finds, such as `InliningRules::ALL`.
    pub fn extension(mut self, extension: impl Any + Send + Sync) -> Self {
        self.extensions.push(Box::new(extension));
        self
    }

    /// Sets the function that makes an op for the constant that a fold gives. Without one, that is the first
    /// [constant](OpSpec::constant) op of the dialect that admits the value and the type.
    pub fn materialize_constant(
        self,
        hook: impl Fn(&mut Ir<'_>, Attribute, Type, Location) -> Option<Op> + Send + Sync + 'static,
    ) -> Self {
        Self { materialize_constant: Some(Box::new(hook)), ..self }
    }

    /// Makes it [dynamic](DialectDef::is_dynamic), as the dialects are that MLIR loads from IRDL.
    pub fn dynamic(self) -> Self {
        Self { is_dynamic: true, ..self }
    }

    /// Checks all definitions and formats, and makes the tables, which live until the process ends.
    pub fn build(self) -> Result<&'static DialectDef, BuildError> {
        self.check().map_err(|fault| BuildError::new(&self.name, fault))?;
        let Self { materialize_constant, is_dynamic, .. } = self;
        let runtime = leak(RuntimeDialect { parts: OnceLock::new(), materialize_constant, is_dynamic });
        let extensions = leak_all(self.extensions.into_iter().map(|it| &*Box::leak(it) as &(dyn Any + Sync)));
        let hooks = DialectHooks { extensions, runtime: Some(runtime), ..DialectHooks::NONE };
        let dialect = leak(DialectDef { name: leak_text(self.name), doc: leak_text(self.doc), parts: &[], hooks });

        let attribute_names: Vec<_> = self.attributes.iter().map(|it| it.mnemonic.clone()).collect();
        let enums = self.enums.into_iter().map(|it| it.build(dialect)).collect::<Result<_, _>>()?;
        let mut scope =
            Scope { dialect, types: Vec::new(), attributes: Vec::new(), enums, attribute_names: &attribute_names };
        for attribute in self.attributes {
            scope.attributes.push(attribute.build('#', &scope)?);
        }
        for ty in self.types {
            scope.types.push(ty.build('!', &scope)?);
        }
        let ops = self.ops.into_iter().map(|op| op.build(&scope)).collect::<Result<Vec<_>, _>>()?;
        let part = DialectPart {
            ops: leak_all(ops),
            types: leak_all(scope.types),
            attributes: leak_all(scope.attributes),
            enums: leak_all(scope.enums),
        };
        runtime.parts.get_or_init(|| leak_all([leak(part)]));
        Ok(dialect)
    }

    fn check(&self) -> Result<(), Fault> {
        let is_valid = self.name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
            && self.name.bytes().all(|c| c.is_ascii_alphanumeric() || b"_$".contains(&c));
        if !is_valid {
            return Err("is not a valid dialect name".into());
        }
        check_names("ops", self.ops.iter().map(|op| &*op.name))?;
        check_names("types", self.types.iter().map(|ty| &*ty.mnemonic))?;
        let enums = self.enums.iter().map(|it| &*it.mnemonic);
        check_names("attributes", self.attributes.iter().map(|it| &*it.mnemonic).chain(enums))
    }
}

/// Among the `extensions` of a dialect whose ops define other dialects, so that a tool can load those.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)] // For the irdl dialect and stratir-driver.
pub struct DialectLoader(fn(&Context, Op) -> Result<Vec<&'static DialectDef>>);

impl DialectLoader {
    /// Takes a function that verifies an op, registers the dialects that are defined in it, and gives them.
    pub const fn new(load: fn(&Context, Op) -> Result<Vec<&'static DialectDef>>) -> Self {
        Self(load)
    }

    /// Calls that function.
    pub fn load(&self, cx: &Context, root: Op) -> Result<Vec<&'static DialectDef>> {
        self.0(cx, root)
    }
}

/// The dialect that is being built, with what it has so far. Types are built before anything asks for one.
pub(super) struct Scope<'a> {
    pub(super) dialect: &'static DialectDef,
    types: Vec<&'static ParametricDef>,
    attributes: Vec<&'static ParametricDef>,
    enums: Vec<&'static EnumDef>,
    /// Of those that are still to come too.
    attribute_names: &'a [String],
}

impl Scope<'_> {
    /// The definition of a kind of this dialect. The kinds of other dialects are not known until a context has them.
    pub(super) fn find_type(&self, kind: KindName<'_>) -> Result<Option<&'static ParametricDef>, Fault> {
        let is_own = kind.dialect() == self.dialect.name;
        match self.types.iter().find(|def| is_own && def.mnemonic == kind.mnemonic()) {
            None if is_own || (is_checked(kind) && !kind.is_builtin_type()) => {
                Err(format!("names an unknown kind of type '{kind}'"))
            }
            found => Ok(found.copied()),
        }
    }

    /// How formats spell the attributes of a kind.
    pub(super) fn attribute_syntax(&self, kind: KindName<'_>) -> Result<AttrSyntax, Fault> {
        let (mnemonic, unknown) = (kind.mnemonic(), || format!("names an unknown kind of attribute '{kind}'"));
        if kind.dialect() != self.dialect.name {
            return if is_checked(kind) && !kind.is_builtin_attribute() {
                Err(unknown())
            } else {
                Ok(AttrSyntax::Full)
            };
        }
        let built = self.attributes.iter().find(|def| def.mnemonic == mnemonic).map(|&def| AttrSyntax::Dialect(def));
        let cases = || self.enums.iter().find(|def| def.name == mnemonic).map(|&def| AttrSyntax::Enum(def));
        let later = || self.attribute_names.iter().any(|name| name == mnemonic).then_some(AttrSyntax::Full);
        built.or_else(cases).or_else(later).ok_or_else(unknown)
    }
}

/// Whether a mistake in the name can be told without a context.
fn is_checked(kind: KindName<'_>) -> bool {
    kind.dialect() == "builtin" || kind.mnemonic().is_empty()
}
