//! The definitions of dialects, ops and enums, for Python to read.

use stratir::define::{AttrSyntax, DialectDef, EnumDef, OpDef, PropertyDef, ValueDef};

use super::attributes::enum_attribute;
use crate::prelude::*;
use crate::type_id::TypeId;

/// The definition of a dialect.
#[pyclass(frozen, name = "_DialectTable", module = "stratir._native")]
pub(crate) struct DialectTable(pub(crate) &'static DialectDef);

#[pymethods]
impl DialectTable {
    /// The dialect of this name: one of the context's, or with no context one that comes with stratir.
    #[staticmethod]
    #[pyo3(signature = (namespace, context = None))]
    fn of(namespace: &str, context: MaybeContext<'_>) -> PyResult<Self> {
        let found = match context {
            Some(context) => context.get().raw.dialect(namespace),
            None => raw::dialects::all().find(|dialect| dialect.name() == namespace),
        };
        found.map(Self).ok_or_else(|| value_error(format!("Dialect '{namespace}' not found")))
    }

    /// Its namespace.
    #[getter]
    fn name(&self) -> &'static str {
        self.0.name()
    }

    /// What it is for.
    #[getter]
    fn doc(&self) -> &'static str {
        self.0.doc()
    }

    /// The full names of its ops.
    #[getter]
    fn op_names(&self) -> Vec<&'static str> {
        self.0.ops().map(OpDef::name).collect()
    }

    /// Its enums and sets of flags.
    #[getter]
    fn enums(&self) -> Vec<EnumTable> {
        self.0.enums().map(EnumTable).collect()
    }

    /// Its op of this full name.
    fn op(&self, name: &str) -> PyResult<OpTable> {
        self.0.op(name).map(OpTable).ok_or_else(|| value_error(format!("no dialect defines '{name}'")))
    }

    /// The identity of its type (`!name`) or attribute (`#name`).
    fn typeid(&self, mnemonic: &str) -> PyResult<TypeId> {
        let types = self.0.types().map(|def| ('!', def));
        let mut all = types.chain(self.0.attributes().map(|def| ('#', def)));
        let found = all.find(|(sigil, def)| mnemonic.strip_prefix(*sigil) == Some(def.mnemonic()));
        let (sigil, def) = found.ok_or_else(|| value_error(format!("{} has no '{mnemonic}'", self.0.name())))?;
        Ok(TypeId::of_definition(sigil, def))
    }
}

/// The definition of an op.
#[pyclass(frozen, name = "_OpTable", module = "stratir._native")]
pub(crate) struct OpTable(pub(crate) &'static OpDef);

/// The name, the documentation and the size of a part. As in `_ODS_OPERAND_SEGMENTS`, 1 is required, 0 is optional and
/// -1 is any number.
type Part = (&'static str, &'static str, i8);

fn group(def: &ValueDef) -> Part {
    (def.name(), def.doc(), if def.is_variadic() { -1 } else { (!def.is_optional()).into() })
}

fn list(name: &'static str, doc: &'static str, is_variadic: bool) -> Part {
    (name, doc, if is_variadic { -1 } else { 1 })
}

#[pymethods]
impl OpTable {
    /// Its full name.
    #[getter]
    fn name(&self) -> &'static str {
        self.0.name()
    }

    /// What it does.
    #[getter]
    fn doc(&self) -> &'static str {
        self.0.doc()
    }

    /// Whether its result types follow from its other parts.
    #[getter]
    fn infers_results(&self) -> bool {
        self.0.infers_results()
    }

    /// The name, documentation and size of each of its `operand`, `result`, `attribute`, `region` or `successor`
    /// parts. A size of 1 is required, 0 is optional and -1 is any number. Segment sizes are the last attributes.
    fn parts(&self, role: &str) -> PyResult<Vec<Part>> {
        let property = |def: &PropertyDef| (def.name(), def.doc(), def.is_required().into());
        Ok(match role {
            "operand" => self.0.operands().iter().map(group).collect(),
            "result" => self.0.results().iter().map(group).collect(),
            "attribute" => self.0.properties().iter().map(property).collect(),
            "region" => self.0.regions().iter().map(|def| list(def.name(), def.doc(), def.is_variadic())).collect(),
            "successor" => self.0.successors().iter().map(|to| list(to.name(), to.doc(), to.is_variadic())).collect(),
            _ => return Err(value_error(format!("an op has no '{role}' parts"))),
        })
    }

    /// For the attribute at a position: the kind of its syntax, the summary of its constraint, and whether it stays
    /// unset unless it is given.
    fn constraint(&self, slot: usize) -> PyResult<(&'static str, &'static str, bool)> {
        let property = self.0.properties().get(slot).ok_or_else(|| index_error("no such attribute"))?;
        let kind = match property.syntax() {
            AttrSyntax::Unit => "unit",
            AttrSyntax::Integer(_) => "integer",
            AttrSyntax::Enum(def) if def.mnemonic().is_none() => "integer enum",
            AttrSyntax::Enum(_) => "enum",
            AttrSyntax::Type => "type",
            AttrSyntax::SymbolName | AttrSyntax::Starting(b'"') => "string",
            AttrSyntax::Starting(b'@') => "symbol",
            AttrSyntax::Starting(b'[') | AttrSyntax::List(_) => "array",
            AttrSyntax::DenseArray(_) => "dense array",
            _ => "other",
        };
        Ok((kind, property.summary(), property.is_optional()))
    }
}

/// The definition of an enum, or of a set of flags.
#[pyclass(frozen, name = "_EnumTable", module = "stratir._native")]
pub(crate) struct EnumTable(pub(crate) &'static EnumDef);

#[pymethods]
impl EnumTable {
    /// Its name.
    #[getter]
    fn name(&self) -> &'static str {
        self.0.name()
    }

    /// What it stands for.
    #[getter]
    fn doc(&self) -> &'static str {
        self.0.doc()
    }

    /// Whether its cases are bits that combine.
    #[getter]
    fn is_flags(&self) -> bool {
        self.0.is_flags()
    }

    /// The keyword and the value of each case.
    #[getter]
    fn cases(&self) -> Vec<(&'static str, u64)> {
        self.0.cases().iter().map(|case| (case.keyword(), case.value())).collect()
    }

    /// The keywords that spell a value.
    fn keywords(&self, value: u64) -> Vec<&'static str> {
        self.0.keywords(value).collect()
    }

    /// The attribute for a number or a keyword.
    #[pyo3(signature = (x, context = None))]
    fn attribute<'py>(&self, x: &Bound<'py, PyAny>, context: MaybeContext<'py>) -> Object<'py> {
        let context = context_or_current(x.py(), context)?;
        enum_attribute(&context.get().raw, self.0, x)?.wrap(&context)
    }

    /// A number as an integer attribute of the enum's width.
    #[pyo3(signature = (x, context = None))]
    fn integer<'py>(&self, x: &Bound<'py, PyAny>, context: MaybeContext<'py>) -> Object<'py> {
        let context = context_or_current(x.py(), context)?;
        let cx = &context.get().raw;
        super::attributes::integer(cx, raw::Type::integer(cx, self.0.width()), x)?.wrap(&context)
    }
}
