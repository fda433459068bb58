//! The syntax that all function-like ops share: `private @name(%x: i32 {attributes} loc(...)) -> (f32 {attributes})`.

use smallvec::SmallVec;

use super::{Argument, ArgumentSyntax, Delimiter, Parser, Printer, RegionStyle};
use crate::attributes::storage::Hashed;
use crate::define::KnownAttribute::{self, ArgumentAttributes, FunctionType, ResultAttributes, SymbolName, Visibility};
use crate::interfaces::FunctionLike;
use crate::{Attribute, Context, NamedAttribute, Op, OpState, Region, Result, Type, TypeKind};

/// The arguments and results of a function, as they were written.
#[derive(Clone, Debug, Default)]
pub struct Signature {
    arguments: Vec<Argument>,
    is_variadic: bool,
    results: SmallVec<[(Type, Option<Attribute>); 2]>,
}

impl Signature {
    /// The arguments, with their locations, to be given to [`Parser::parse_function_body`].
    pub fn arguments(&self) -> &[Argument] {
        &self.arguments
    }

    /// The types of the arguments.
    pub fn input_types(&self) -> Vec<Type> {
        self.arguments.iter().filter_map(Argument::ty).collect()
    }

    /// The types of the results.
    pub fn output_types(&self) -> Vec<Type> {
        self.results.iter().map(|&(ty, _)| ty).collect()
    }

    /// Whether the arguments end in `...`.
    pub fn is_variadic(&self) -> bool {
        self.is_variadic
    }

    /// Sets `arg_attrs` if any argument has attributes, and `res_attrs` if any result has.
    pub fn set_attributes(&self, cx: &Context, state: &mut OpState) {
        if self.arguments.iter().all(|it| it.attributes().is_none()) && self.results.iter().all(|it| it.1.is_none()) {
            return;
        }
        let empty = Attribute::dictionary(cx, []);
        let mut set = |which, dictionaries: &mut dyn Iterator<Item = Option<Attribute>>| {
            let dictionaries: Vec<Attribute> = dictionaries.map(|dictionary| dictionary.unwrap_or(empty)).collect();
            if dictionaries.iter().any(|&dictionary| dictionary != empty) {
                state.set_known_attribute(cx, which, Attribute::array(cx, &dictionaries));
            }
        };
        set(ArgumentAttributes, &mut self.arguments.iter().map(Argument::attributes));
        set(ResultAttributes, &mut self.results.iter().map(|&(_, attributes)| attributes));
    }
}

impl Parser<'_> {
    /// Reads the whole of a function op whose `function_type` is a builtin function type, as `func.func` is.
    pub fn parse_function_op(&mut self, state: &mut OpState) -> Result<()> {
        let cx = self.context();
        self.parse_optional_visibility(state);
        // The name and the type are seldom in the cache, so they are fetched now and interned after the body.
        let name = self.parse_symbol_text()?;
        let name = Hashed::string(cx, &name);
        let mut signature = self.parse_function_signature(false)?;
        let attributes_position = self.position();
        self.parse_optional_attr_dict_with_keyword(state)?;
        for inferred in [Visibility, SymbolName, FunctionType].map(KnownAttribute::name) {
            if state.attributes.iter().any(|entry| entry.name.bytes(cx) == inferred.as_bytes()) {
                let advice =
                    "is an inferred attribute and should not be specified in the explicit attribute dictionary";
                return Err(self.error_at(attributes_position, format!("'{inferred}' {advice}")));
            }
        }
        let mut types = SmallVec::<[Type; 16]>::new();
        signature.arguments.iter().filter_map(Argument::ty).for_each(|ty| types.push(ty));
        let input_count = types.len();
        signature.results.iter().for_each(|&(ty, _)| types.push(ty));
        let (inputs, results) = types.split_at(input_count);
        Type::prefetch(cx, TypeKind::Function { inputs, results });
        name.prefetch_match(cx);
        state.add_region(self.parse_function_body(signature.arguments())?);
        state.set_known_attribute(cx, SymbolName, name.intern(cx));
        state.set_known_attribute(cx, FunctionType, Attribute::from_type(cx, Type::function(cx, inputs, results)));
        signature.set_attributes(cx, state);
        signature.arguments.clear();
        self.spare_arguments = signature.arguments;
        Ok(())
    }

    /// Reads `public`, `private` or `nested` into `sym_visibility`, if one of them comes next.
    pub fn parse_optional_visibility(&mut self, state: &mut OpState) {
        const KEYWORDS: [&str; 3] = ["public", "private", "nested"];
        if let Some(index) = self.consume_one_of(&KEYWORDS) {
            let cx = self.context();
            state.set_known_attribute(cx, Visibility, Attribute::string(cx, KEYWORDS[index]));
        }
    }

    /// Reads the arguments in parentheses, all named or all unnamed, and then the results if `->` follows.
    pub fn parse_function_signature(&mut self, allow_variadic: bool) -> Result<Signature> {
        let mut signature = Signature { arguments: std::mem::take(&mut self.spare_arguments), ..Signature::default() };
        self.parse_list(Delimiter::Paren, |p| {
            if signature.is_variadic {
                return Err(p.error("variadic arguments must be in the end of the argument list"));
            }
            if allow_variadic && p.consume("...") {
                signature.is_variadic = true;
                return Ok(());
            }
            let (position, follows_named) =
                (p.position(), signature.arguments.last().map(|last| last.name().is_some()));
            let argument = match p.parse_optional_argument(ArgumentSyntax::TypedWithAttributes)? {
                Some(_) if follows_named == Some(false) => {
                    Err(p.error_at(position, "expected type instead of SSA identifier"))
                }
                Some(argument) => Ok(argument),
                None if follows_named == Some(true) => Err(p.error_at(position, "expected SSA identifier")),
                None => p.parse_unnamed_argument(ArgumentSyntax::TypedWithAttributes),
            };
            signature.arguments.push(argument?);
            Ok(())
        })?;
        if self.consume("->") {
            self.parse_each_function_result(|result| signature.results.push(result))?;
        }
        Ok(signature)
    }

    /// Reads one type, or a list in parentheses in which each type may have a dictionary.
    pub fn parse_function_results(&mut self) -> Result<Vec<(Type, Option<Attribute>)>> {
        let mut results = Vec::new();
        self.parse_each_function_result(|result| results.push(result)).map(|()| results)
    }

    #[inline]
    fn parse_each_function_result(&mut self, mut add: impl FnMut((Type, Option<Attribute>))) -> Result<()> {
        if !self.consume("(") {
            return self.parse_type().map(|ty| add((ty, None)));
        }
        let mut has_more = !self.at(")");
        while has_more {
            add((self.parse_type()?, self.at("{").then(|| self.parse_dictionary()).transpose()?));
            has_more = self.consume(",");
        }
        self.expect(")")
    }

    /// Reads a function's body if one comes next, and else gives an empty region.
    pub fn parse_function_body(&mut self, arguments: &[Argument]) -> Result<Region> {
        let position = self.position();
        match self.parse_optional_region(arguments)? {
            Some(body) if body.is_empty(self.context()) => {
                Err(self.error_at(position, "expected non-empty function body"))
            }
            Some(body) => Ok(body),
            None => self.create_region(),
        }
    }
}

impl Printer<'_> {
    /// Prints what [`Parser::parse_function_op`] reads, for an op that is [`FunctionLike`].
    pub fn function_op(&mut self, op: Op) -> &mut Self {
        let cx = self.context();
        let Some(function) = op.interface::<dyn FunctionLike>(cx) else { return self.generic_op_after_name(op) };
        let known = op.known_attributes(cx);
        let bytes = |string: Option<Attribute>| string?.as_bytes(cx);
        if let Some(visibility) = bytes(known.get(Visibility)) {
            self.text(" ").text(visibility);
        }
        self.text(" ").symbol_name(bytes(known.get(SymbolName)).unwrap_or_default());
        match known.get(FunctionType).and_then(|ty| ty.as_type(cx)?.as_function(cx)) {
            Some((inputs, outputs)) => self.function_signature(op, inputs, false, outputs),
            None => self.function_signature(op, &function.input_types(cx), false, &function.output_types(cx)),
        };
        self.function_attributes(op, &[Visibility.name()]).function_body(op)
    }

    /// Prints the arguments and results of a function op, with their attributes. Arguments are named if it has a body.
    pub fn function_signature(&mut self, op: Op, inputs: &[Type], is_variadic: bool, outputs: &[Type]) -> &mut Self {
        let cx = self.context();
        let entry = op.regions(cx).next().and_then(|body| body.entry_block(cx));
        let known = op.known_attributes(cx);
        let argument_attributes = attributes_by_position(cx, known.get(ArgumentAttributes));
        let result_attributes = attributes_by_position(cx, known.get(ResultAttributes));
        self.text("(");
        for (index, &ty) in inputs.iter().enumerate() {
            self.print_if(index != 0, ", ");
            match entry.filter(|entry| index < entry.argument_count(cx)) {
                Some(entry) => self.region_argument(entry.argument(cx, index), argument_attributes(index)),
                None => self.ty(ty).optional_dictionary(argument_attributes(index).iter().copied(), &[]),
            };
        }
        self.print_if(is_variadic && !inputs.is_empty(), ", ").print_if(is_variadic, "...").text(")");

        let Some(first) = outputs.first() else { return self };
        let needs_parentheses =
            outputs.len() > 1 || first.as_function(cx).is_some() || !result_attributes(0).is_empty();
        self.text(" -> ").print_if(needs_parentheses, "(");
        for (index, &ty) in outputs.iter().enumerate() {
            self.print_if(index != 0, ", ").ty(ty).optional_dictionary(result_attributes(index).iter().copied(), &[]);
        }
        self.print_if(needs_parentheses, ")")
    }

    /// Prints `attributes {...}` with what is neither in `elided` nor part of the function's name or signature.
    pub fn function_attributes(&mut self, op: Op, elided: &[&str]) -> &mut Self {
        const SHOWN: [KnownAttribute; 4] = [SymbolName, FunctionType, ArgumentAttributes, ResultAttributes];
        let (cx, mut all) = (self.context(), SmallVec::<[&str; 8]>::new());
        if let Some(def) = op.def(cx).filter(|_| op.discardable_dictionary(cx).is_none()) {
            let (slots, record) = (&def.prepared().known_slots, op.record(cx));
            let is_shown = |slot: usize| SHOWN.iter().any(|&which| slots.get(which) == Some(slot));
            if record.property_ids(cx).enumerate().all(|(slot, id)| id == 0 || is_shown(slot)) {
                return self;
            }
        }
        SHOWN.map(KnownAttribute::name).iter().chain(elided).for_each(|name| all.push(name));
        self.attr_dict_with_keyword(op, &all)
    }

    /// Prints the body of a function op, if it has one.
    pub fn function_body(&mut self, op: Op) -> &mut Self {
        let cx = self.context();
        match op.regions(cx).next().filter(|body| !body.is_empty(cx)) {
            Some(body) => self.text(" ").region(body, RegionStyle::NO_ENTRY_ARGUMENTS),
            None => self,
        }
    }
}

#[inline]
fn attributes_by_position<'c>(cx: &'c Context, all: Option<Attribute>) -> impl Fn(usize) -> &'c [NamedAttribute] {
    let all = all.and_then(|all| all.as_array(cx)).unwrap_or_default();
    move |index| all.get(index).and_then(|dictionary| dictionary.as_dictionary(cx)).unwrap_or_default()
}
