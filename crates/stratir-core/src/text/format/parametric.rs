//! Runs the programs of the types and attributes that dialects define.

use smallvec::SmallVec;
use stratir_schema::{Field, Item, ParameterShape, ParseStep, PrintStep, Program};

use super::directive::{Origin, Target};
use super::{ParsedArguments, PrintedArguments, accept, attributes, enums, expect};
use crate::define::{AttrSyntax, DialectDef, ParametricDef, View};
use crate::limits::with_stack;
use crate::text::{Parser, Printer};
use crate::{Attribute, AttributeKind, Context, Result, Type, TypeKind, message};

type Parameters = SmallVec<[Option<Attribute>; 8]>;

impl ParametricDef {
    /// The compiled format. One that has none is only its mnemonic.
    fn program(&self) -> &Result<Program, String> {
        self.cache.0.get_or_init(|| {
            Box::new(self.compile().map_err(|error| error.to_string()).and_then(|program| {
                let is_complete = program.calls.len() == self.directives.len();
                if is_complete { Ok(program) } else { Err("each use of 'custom' needs a directive".into()) }
            }))
        })
    }

    pub(crate) fn compile(&self) -> Result<Program, stratir_schema::FormatError> {
        let shape = |def: &crate::define::PropertyDef| ParameterShape {
            name: def.name,
            optional: !def.is_required() || matches!(def.constraint.syntax, AttrSyntax::SelfType),
        };
        // The attribute's own type is the last parameter, and is no part of `params`.
        let spelled = &self.parameters[..self.self_type_slot().unwrap_or(self.parameters.len())];
        let shapes: Vec<_> = spelled.iter().map(shape).collect();
        stratir_schema::compile_parametric(self.format.unwrap_or_default(), &shapes)
    }
}

/// Reads a dialect's type, from its mnemonic on.
pub(crate) fn parse_dialect_type(p: &mut Parser<'_>, dialect: &'static DialectDef) -> Result<Type> {
    let (position, name) = (p.position(), dialect.name);
    if dialect.types().next().is_none() && !dialect.is_dynamic() {
        return Err(p.error(format!("dialect '{name}' provides no type parsing hook")));
    }
    let mnemonic = p.parse_keyword()?;
    match dialect.types().find(|def| def.mnemonic == mnemonic) {
        Some(def) if def.is_plain_list() => {
            let parameters = &def.parse_plain_list(p, position)?;
            Type::get(p.context(), TypeKind::Dialect { def, parameters }).map_err(|error| p.place(position, error))
        }
        Some(def) => p.parse_type_body(def),
        None if dialect.is_dynamic() => Err(p
            .error_at(position, "expected dynamic type")
            .with_suggestion(mnemonic, dialect.types().map(|def| def.mnemonic))),
        None => Err(p
            .error_at(position, format!("unknown  type `{mnemonic}` in dialect `{name}`"))
            .with_suggestion(mnemonic, dialect.types().map(|def| def.mnemonic))),
    }
}

/// Reads a dialect's attribute, from its mnemonic on. `ty` is the type that follows it, or that the syntax implies.
pub(crate) fn parse_dialect_attribute(
    p: &mut Parser<'_>,
    dialect: &'static DialectDef,
    ty: Option<Type>,
) -> Result<Attribute> {
    let (position, name) = (p.position(), dialect.name);
    let mnemonics =
        || dialect.attributes().map(|def| def.mnemonic).chain(dialect.enums().filter_map(|def| def.mnemonic));
    if mnemonics().next().is_none() && !dialect.is_dynamic() {
        return Err(p.error(format!("dialect '{name}' provides no attribute parsing hook")));
    }
    let mnemonic = p.parse_keyword()?;
    if let Some(def) = dialect.enums().find(|def| def.mnemonic == Some(mnemonic)) {
        return enums::parse_attribute_body(p, def);
    }
    match dialect.attributes().find(|def| def.mnemonic == mnemonic) {
        Some(def) if def.is_plain_list() => {
            let parameters = &def.parse_plain_list(p, position)?;
            Attribute::get(p.context(), AttributeKind::Dialect { def, parameters }).map_err(|e| p.place(position, e))
        }
        Some(def) => parse_attribute_body(p, def, ty),
        None if dialect.is_dynamic() => {
            Err(p.error_at(position, "expected dynamic attribute").with_suggestion(mnemonic, mnemonics()))
        }
        None => Err(p
            .error_at(position, format!("unknown attribute `{mnemonic}` in dialect `{name}`"))
            .with_suggestion(mnemonic, mnemonics())),
    }
}

impl Parser<'_> {
    /// Reads what follows the mnemonic of a dialect's type.
    pub fn parse_type_body(&mut self, def: &'static ParametricDef) -> Result<Type> {
        let (cx, position) = (self.context(), self.position());
        if let Some(parse) = def.hooks.parse {
            let parsed = parse(self, None).map_err(|error| error.or_at(cx, self.location_of(position)))?;
            return parsed.as_type(cx).ok_or_else(|| self.error_at(position, "invalid kind of type specified"));
        }
        let parameters = &parse_parameters(self, def, None)?;
        Type::get(cx, TypeKind::Dialect { def, parameters }).map_err(|error| self.place(position, error))
    }

    /// Reads a dialect's type of the kind `T`, whose prefix and mnemonic may be left out.
    pub fn parse_stripped_type<T: View<Type>>(&mut self) -> Result<T> {
        parse_stripped_type(self, T::definition()).map(T::from_unchecked)
    }
}

pub(super) fn parse_stripped_type(p: &mut Parser<'_>, def: &'static ParametricDef) -> Result<Type> {
    let position = p.position();
    let ty = if p.at_type_name() { p.parse_type() } else { p.nested(|p| p.parse_type_body(def)) }?;
    if ty.as_parametric(p.context()).is_some_and(|(found, _)| found == def) {
        return Ok(ty);
    }
    let (dialect, mnemonic) = (def.dialect.name, def.mnemonic);
    let fault =
        message!(p.context(), "invalid kind of type specified: expected {dialect}.{mnemonic}, but found {}", ty);
    Err(p.error_at(position, fault))
}

pub(super) fn parse_attribute_body(
    p: &mut Parser<'_>,
    def: &'static ParametricDef,
    ty: Option<Type>,
) -> Result<Attribute> {
    let (cx, position) = (p.context(), p.position());
    if let Some(parse) = def.hooks.parse {
        return parse(p, ty).map_err(|error| error.or_at(cx, p.location_of(position)));
    }
    let parameters = &parse_parameters(p, def, ty)?;
    Attribute::get(cx, AttributeKind::Dialect { def, parameters }).map_err(|error| p.place(position, error))
}

fn parse_parameters(p: &mut Parser<'_>, def: &'static ParametricDef, ty: Option<Type>) -> Result<Parameters> {
    let cx = p.context();
    let program = def.program().as_ref().map_err(|fault| p.error(format!("invalid format: {fault}")))?;
    let mut reader = Reader { def, program, values: SmallVec::from_elem(None, def.parameters.len()) };
    reader.run(p)?;
    let mut values = reader.values;
    if let Some(slot) = def.self_type_slot() {
        values[slot] = Some(Attribute::from_type(cx, ty.unwrap_or(Type::none(cx))));
    }
    for (value, parameter) in values.iter_mut().zip(def.parameters) {
        *value = value.or_else(|| parameter.default_value(cx));
    }
    Ok(values)
}

struct Reader<'a> {
    def: &'static ParametricDef,
    program: &'a Program,
    values: Parameters,
}

impl Reader<'_> {
    fn run(&mut self, p: &mut Parser<'_>) -> Result<()> {
        let (program, mut next) = (self.program, 0);
        while let Some(step) = program.parse.get(next) {
            next += 1;
            match *step {
                ParseStep::Expect(ref literal) => expect(p, literal)?,
                ParseStep::Accept { ref literal, otherwise } => {
                    next = if accept(p, literal) { next } else { otherwise };
                }
                ParseStep::Parse { item: Item::Parameter(slot), optional, qualified } => {
                    self.parameter(p, slot, optional, qualified)?;
                }
                ParseStep::Custom(call) => self.custom(p, call)?,
                ParseStep::Fields { ref fields, keyed: true } => self.keyed_fields(p, fields)?,
                ParseStep::Fields { ref fields, keyed: false } => self.listed_fields(p, fields)?,
                ParseStep::JumpIfAbsent { ref items, to } => {
                    let is_present =
                        items.iter().any(|item| matches!(*item, Item::Parameter(slot) if self.values[slot].is_some()));
                    next = if is_present { next } else { to };
                }
                ParseStep::Jump(to) => next = to,
                // The rest is for ops.
                _ => {}
            }
        }
        Ok(())
    }

    fn parameter(&mut self, p: &mut Parser<'_>, slot: usize, optional: bool, qualified: bool) -> Result<()> {
        let (def, parameter) = (self.def, &self.def.parameters[slot]);
        let value = if optional {
            attributes::parse_optional_parameter(p, parameter.constraint, qualified)
        } else {
            attributes::parse_parameter(p, parameter.constraint, qualified).map(Some)
        };
        self.values[slot] = value.map_err(|error| {
            // Once is enough when many levels of nesting would each add it.
            if error.diagnostics().len() > 8 {
                return error;
            }
            let (record, name) = (def.record, parameter.name);
            let class = def.parameter_classes.get(slot).copied().unwrap_or(parameter.summary());
            error.and(p.error(format!("failed to parse {record} parameter '{name}' which is to be a `{class}`")))
        })?;
        Ok(())
    }

    fn custom(&mut self, p: &mut Parser<'_>, call: usize) -> Result<()> {
        let arguments = &self.program.calls[call].arguments;
        (self.def.directives[call].parse)(
            p,
            &mut ParsedArguments { arguments, target: Target::Parameters(&mut self.values) },
        )
    }

    fn is_required(&self, field: &Field) -> bool {
        self.def.parameters[field.parameter].is_required()
    }

    /// Reads `a, b, c`. Optional parameters at the end may be left out.
    fn listed_fields(&mut self, p: &mut Parser<'_>, fields: &[Field]) -> Result<()> {
        for (index, field) in fields.iter().enumerate() {
            let may_end = !fields[index..].iter().any(|field| self.is_required(field));
            if index > 0 && !p.consume(",") {
                return if may_end { Ok(()) } else { p.expect(",") };
            }
            self.parameter(p, field.parameter, index == 0 && may_end, field.qualified)?;
            if self.values[field.parameter].is_none() {
                break;
            }
        }
        Ok(())
    }

    /// Reads `key = value` pairs in any order.
    fn keyed_fields(&mut self, p: &mut Parser<'_>, fields: &[Field]) -> Result<()> {
        let all_required = fields.iter().all(|field| self.is_required(field));
        let mut unseen: SmallVec<[&Field; 8]> = fields.iter().collect();
        let mut has_more = all_required || p.peek_keyword().is_some();
        while has_more {
            let key = p.parse_keyword().map_err(|error| error.and(p.error("expected a parameter name in struct")))?;
            p.expect("=")?;
            let name = |field: &&Field| self.def.parameters[field.parameter].name;
            let Some(position) = unseen.iter().position(|field| name(field) == key) else {
                let error = p.error(format!("duplicate or unknown struct parameter name: {key}"));
                return Err(error.with_suggestion(key, unseen.iter().map(name)));
            };
            match *unseen.remove(position) {
                Field { call: Some(call), .. } => self.custom(p, call)?,
                Field { parameter, qualified, .. } => self.parameter(p, parameter, false, qualified)?,
            }
            has_more = match all_required {
                true if unseen.is_empty() => false,
                true => p.expect(",").map(|()| true)?,
                false => p.consume(","),
            };
        }
        match unseen.iter().find(|field| self.is_required(field)) {
            Some(field) => {
                let name = self.def.parameters[field.parameter].name;
                Err(p.error(format!("struct is missing required parameter: {name}")))
            }
            None => Ok(()),
        }
    }
}

/// Prints a whole type or attribute, from its sigil on.
pub(crate) fn print_parametric(
    p: &mut Printer<'_>,
    sigil: &str,
    def: &ParametricDef,
    parameters: &[Option<Attribute>],
) {
    p.dialect_symbol(sigil, def.dialect.name, |p| print_body(p.text(def.mnemonic), def, parameters));
}

impl Printer<'_> {
    /// Prints what follows the mnemonic of a dialect's type. Prints nothing for any other type.
    pub fn type_after_mnemonic(&mut self, ty: Type) -> &mut Self {
        if let Some((def, parameters)) = ty.as_parametric(self.context()) {
            with_stack(|| print_body(self, def, parameters));
        }
        self
    }

    /// Prints a dialect's type without its prefix and mnemonic, unless it has an alias or nothing would be left.
    pub fn stripped_type(&mut self, ty: impl Into<Type>) -> &mut Self {
        let ty = ty.into();
        if !self.type_alias(ty) && self.position() == self.type_after_mnemonic(ty).position() {
            self.ty(ty);
        }
        self
    }

    /// Prints a dialect's attribute without its prefix and mnemonic, unless it has an alias or nothing would be left.
    pub fn stripped_attribute(&mut self, attribute: impl Into<Attribute>) -> &mut Self {
        let (attribute, start) = (attribute.into(), self.position());
        if self.attribute_alias(attribute) {
            return self;
        }
        match attribute.kind(self.context()) {
            AttributeKind::Dialect { def, parameters } => with_stack(|| print_body(self, def, parameters)),
            AttributeKind::Enum { def, value } => enums::print_stripped(self, def, value),
            _ => {}
        }
        if self.position() == start { self.attribute(attribute) } else { self }
    }
}

fn print_body(p: &mut Printer<'_>, def: &ParametricDef, values: &[Option<Attribute>]) {
    if let Some(print) = def.hooks.print {
        return print(p, values);
    }
    let Ok(program) = def.program() else { return };
    let cx = p.context();
    let custom = |p: &mut Printer<'_>, call: usize| {
        let arguments = &program.calls[call].arguments;
        (def.directives[call].print)(p, &PrintedArguments { arguments, origin: Origin::Parameters(values) });
    };
    let parameter = |p: &mut Printer<'_>, slot: usize, qualified: bool| {
        if let Some(value) = values[slot] {
            attributes::print_property(p, def.parameters[slot].constraint, value, qualified);
        }
    };
    let mut next = 0;
    while let Some(step) = program.print.get(next) {
        next += 1;
        match *step {
            PrintStep::Text(ref text) => _ = p.text(&**text),
            PrintStep::Newline => _ = p.newline(),
            PrintStep::Print { item: Item::Parameter(slot), qualified } => parameter(p, slot, qualified),
            PrintStep::Custom(call) => custom(p, call),
            PrintStep::Fields { ref fields, keyed } => {
                let is_shown = |field: &Field| is_notable(cx, def, values, field.parameter);
                // Without keys, a default has to be spelled out if anything follows it.
                let end = fields.iter().rposition(is_shown).map_or(0, |last| last + 1);
                let shown = fields[..end]
                    .iter()
                    .filter(|field| if keyed { is_shown(field) } else { values[field.parameter].is_some() });
                p.list_with(shown, |p, field| {
                    p.print_if(keyed, (def.parameters[field.parameter].name, " = "));
                    match field.call {
                        Some(call) => custom(p, call),
                        None => parameter(p, field.parameter, field.qualified),
                    }
                    p
                });
            }
            PrintStep::JumpIfAbsent { ref items, to } => {
                let is_present = items
                    .iter()
                    .any(|item| matches!(*item, Item::Parameter(slot) if is_notable(cx, def, values, slot)));
                next = if is_present { next } else { to };
            }
            PrintStep::Jump(to) => next = to,
            // The rest is for ops.
            _ => {}
        }
    }
}

/// Whether a parameter is present and differs from its default.
fn is_notable(cx: &Context, def: &ParametricDef, values: &[Option<Attribute>], slot: usize) -> bool {
    values[slot].is_some() && values[slot] != def.parameters[slot].default_value(cx)
}
