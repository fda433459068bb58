//! Types, attributes and enums that are defined at run time.

use smallvec::SmallVec;

use super::dialect::Scope;
use super::{BuildError, Fault, PropertySpec, check_names, check_part_count, leak, leak_all, leak_text};
use crate::define::parametric::{ParametricCache, ParametricHooks};
use crate::define::{AttrSyntax, DialectDef, EnumCase, EnumDef, OpTrait, ParametricDef};
use crate::text::{Delimiter, Parser, Position};
use crate::{Attribute, Context, Result};

type Check = Box<dyn Fn(&Context, &[Option<Attribute>]) -> Result<()> + Send + Sync>;

/// What the hooks of a kind of type or attribute that is made at run time need.
#[doc(hidden)]
#[derive(Default)]
pub struct ParametricClosures {
    pub(in crate::define) verify: Option<Check>,
    /// It has no format of its own, and is of a dynamic dialect.
    is_plain_list: bool,
}

/// A kind of type or attribute. Without a format it is spelled `name<a, b>`, or `name` if it has no parameters.
///
/// One is made with `Type::get(cx, TypeKind::Dialect { def, parameters })`, or its like for attributes.
#[derive(Default)]
#[must_use]
pub struct ParametricSpec {
    pub(super) mnemonic: String,
    doc: String,
    parameters: Vec<PropertySpec>,
    traits: Vec<OpTrait>,
    format: Option<String>,
    verify: Option<Check>,
}

impl ParametricSpec {
    /// One with no parameters. `mnemonic` is what follows the name of the dialect and a dot.
    pub fn new(mnemonic: &str) -> Self {
        Self { mnemonic: mnemonic.into(), ..Self::default() }
    }

    /// Says in a sentence what it is.
    pub fn doc(self, doc: &str) -> Self {
        Self { doc: doc.into(), ..self }
    }

    /// Adds a parameter. A type is stored as a type attribute.
    pub fn parameter(mut self, parameter: PropertySpec) -> Self {
        self.parameters.push(parameter);
        self
    }

    /// Adds traits, such as `VectorElement` and `MemRefElement`.
    pub fn traits(mut self, traits: impl IntoIterator<Item = OpTrait>) -> Self {
        self.traits.extend(traits);
        self
    }

    /// Gives it a declarative assembly format. All directives but `custom` are available.
    pub fn format(self, format: &str) -> Self {
        Self { format: Some(format.into()), ..self }
    }

    /// Sets the check that runs after those of its parameters.
    pub fn verify(self, hook: impl Fn(&Context, &[Option<Attribute>]) -> Result<()> + Send + Sync + 'static) -> Self {
        Self { verify: Some(Box::new(hook)), ..self }
    }

    pub(super) fn build(self, sigil: char, scope: &Scope<'_>) -> Result<&'static ParametricDef, BuildError> {
        let name = format!("{sigil}{}.{}", scope.dialect.name, self.mnemonic);
        let def = self.table(sigil == '#', scope).map_err(|fault| BuildError::new(&name, fault))?;
        BuildError::check_format(&name, def.format.unwrap_or_default(), def.compile())?;
        Ok(leak(def))
    }

    fn table(self, is_attribute: bool, scope: &Scope<'_>) -> Result<ParametricDef, Fault> {
        check_mnemonic(&self.mnemonic, scope.dialect)?;
        check_part_count(self.parameters.len())?;
        check_names("parameters", self.parameters.iter().map(|parameter| &*parameter.name))?;
        if let Some(both) = self.parameters.iter().find(|it| it.is_optional && it.default.is_some()) {
            return Err(format!("has a parameter '{}' that is optional and also has a default", both.name));
        }
        let parameters = self.parameters.into_iter().map(|it| it.build(scope)).collect::<Result<Vec<_>, _>>()?;
        let is_self_type = |it: &&crate::define::PropertyDef| matches!(it.syntax(), AttrSyntax::SelfType);
        if parameters.iter().rev().skip(usize::from(is_attribute)).any(|it| is_self_type(&it)) {
            return Err("has a 'SelfType' that is not the last parameter of an attribute".into());
        }
        let is_plain_list = self.format.is_none() && scope.dialect.is_dynamic();
        let list = parameters.iter().any(|it| !is_self_type(&it)).then_some("`<` params `>`");
        let (mnemonic, closures) =
            (leak_text(self.mnemonic), ParametricClosures { verify: self.verify, is_plain_list });
        Ok(ParametricDef {
            mnemonic,
            doc: leak_text(self.doc),
            dialect: scope.dialect,
            parameters: leak_all(parameters),
            record: mnemonic,
            parameter_classes: &[],
            traits: leak_all(self.traits),
            format: self.format.map(leak_text).or(list),
            directives: &[],
            hooks: ParametricHooks { closures: Some(leak(closures)), ..ParametricHooks::NONE },
            cache: ParametricCache::empty(),
        })
    }
}

fn is_keyword(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && text.bytes().all(|c| c.is_ascii_alphanumeric() || b"_$.".contains(&c))
}

/// IRDL also allows names that start with a digit, though no text can name them.
fn check_mnemonic(mnemonic: &str, dialect: &DialectDef) -> Result<(), Fault> {
    if dialect.is_dynamic() || is_keyword(mnemonic) { Ok(()) } else { Err("has a name that is no identifier".into()) }
}

impl ParametricDef {
    pub(crate) fn is_plain_list(&self) -> bool {
        self.hooks.closures.is_some_and(|closures| closures.is_plain_list)
    }

    /// Reads the parameters as MLIR does for a dynamic type or attribute, whose mnemonic was at `start`.
    pub(crate) fn parse_plain_list(
        &self,
        p: &mut Parser<'_>,
        start: Position,
    ) -> Result<SmallVec<[Option<Attribute>; 8]>> {
        let mut values = SmallVec::new();
        p.parse_list(Delimiter::OptionalAngle, |p| p.parse_attribute().map(|value| values.push(Some(value))))?;
        let (wanted, found) = (self.parameters.len(), values.len());
        if wanted != found {
            return Err(p.error_at(start, format!("expected {wanted} type arguments, but had {found}")));
        }
        Ok(values)
    }
}

/// An enum, or a set of flags, with an attribute of its own: `#dialect.mnemonic<case>`, and `<case>` in formats.
#[derive(Clone, Debug)]
#[must_use]
pub struct EnumSpec {
    pub(super) mnemonic: String,
    doc: String,
    cases: Vec<(String, u64)>,
    is_flags: bool,
}

impl EnumSpec {
    /// One with no cases.
    pub fn new(mnemonic: &str) -> Self {
        Self { mnemonic: mnemonic.into(), doc: String::new(), cases: Vec::new(), is_flags: false }
    }

    /// Says in a sentence what it is.
    pub fn doc(self, doc: &str) -> Self {
        Self { doc: doc.into(), ..self }
    }

    /// Adds a case, with its number or its bits.
    pub fn case(mut self, keyword: &str, value: u64) -> Self {
        self.cases.push((keyword.into(), value));
        self
    }

    /// Makes its cases bits that combine, with `|` between them. One of them has to be 0.
    pub fn flags(self) -> Self {
        Self { is_flags: true, ..self }
    }

    pub(super) fn build(self, dialect: &'static DialectDef) -> Result<&'static EnumDef, BuildError> {
        self.check(dialect).map_err(|fault| BuildError::new(&format!("#{}.{}", dialect.name, self.mnemonic), fault))?;
        let keywords: Vec<_> = self.cases.iter().map(|case| &*case.0).collect();
        let (name, summary) = (leak_text(self.mnemonic), leak_text(format!("one of {}", keywords.join(", "))));
        let cases =
            self.cases.iter().map(|&(ref keyword, value)| EnumCase { keyword: leak_text(keyword), doc: "", value });
        Ok(leak(EnumDef {
            name,
            doc: leak_text(self.doc),
            dialect,
            summary,
            cases: leak_all(cases),
            is_flags: self.is_flags,
            width: 64,
            mnemonic: Some(name),
            is_bracketed: true,
            separator: "|",
            class: name,
            record: name,
        }))
    }

    fn check(&self, dialect: &DialectDef) -> Result<(), Fault> {
        check_mnemonic(&self.mnemonic, dialect)?;
        check_part_count(self.cases.len())?;
        check_names("cases", self.cases.iter().map(|case| &*case.0))?;
        let single_flags = self.cases.iter().map(|case| case.1).filter(|bits| bits.is_power_of_two());
        let single_flags = single_flags.fold(0, |all, bit| all | bit);
        for (index, (keyword, value)) in self.cases.iter().enumerate() {
            let fault = match () {
                _ if !is_keyword(keyword) => "is no identifier",
                _ if self.cases[..index].iter().any(|earlier| earlier.1 == *value) => "has the value of another",
                _ if self.is_flags && value & !single_flags != 0 => "has a bit that has no name",
                _ => continue,
            };
            return Err(format!("has a case '{keyword}' that {fault}"));
        }
        if self.is_flags && self.cases.iter().all(|case| case.1 != 0) {
            return Err("has no case with the value 0, which names the empty set of flags".into());
        }
        Ok(())
    }
}
