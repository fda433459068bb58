//! Reads the tokens of a `dialect!` invocation into the model.

use stratir_schema::Arity;
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Attribute, Error, Ident, LitInt, LitStr, Result, Token, braced, bracketed, parenthesized, token};

use crate::model::*;

const DIALECT_HOOKS: &[&str] = &[
    "materialize_constant",
    "verify_attribute",
    "verify_argument_attribute",
    "verify_result_attribute",
    "extensions",
    "parts",
];
const ENUM_OPTIONS: &[&str] = &["separator", "format", "class", "record"];
const OP_SECTIONS: &[&str] = &["operands", "results", "attributes", "regions", "successors", "traits"];
const OP_HOOKS: &[&str] = &[
    "format",
    "parse",
    "print",
    "verify",
    "verify_regions",
    "fold",
    "canonicalize",
    "infer",
    "compatible_results",
    "result_names",
    "argument_names",
    "block_names",
    "default_dialect",
];
const PARAMETRIC_SECTIONS: &[&str] = &["parameters", "traits"];
const PARAMETRIC_HOOKS: &[&str] = &["format", "parse", "print", "verify", "alias", "summary", "record"];

impl Parse for Dialect {
    fn parse(input: ParseStream) -> Result<Self> {
        let runtime = input.parse()?;
        let docs = input.parse()?;
        let mut part = None;
        if one_of(input, &["dialect", "part"])? == "part" {
            part = Some(input.parse()?);
            one_of(input, &["of"])?;
        }
        let name = read_name(input)?;
        let mut hooks = Vec::new();
        if part.is_none() && input.peek(token::Brace) {
            let inside;
            braced!(inside in input);
            hooks = read_hooks(&inside, DIALECT_HOOKS)?;
        }
        let mut dialect = Dialect { runtime, docs, name, part, hooks, enums: vec![], ops: vec![], parametrics: vec![] };
        while !input.is_empty() {
            let mut attributes = Attribute::parse_outer(input)?;
            let kind = one_of(input, &["op", "template", "enum", "flags", "type", "attribute"])?.to_string();
            let non_exhaustive = attributes.pop_if(|last| kind == "enum" && last.path().is_ident("non_exhaustive"));
            let docs = only_docs(attributes)?;
            match &*kind {
                kind @ ("enum" | "flags") => {
                    dialect.enums.push(read_enum(input, docs, non_exhaustive, kind == "flags")?);
                }
                kind @ ("op" | "template") => dialect.ops.push(read_op(input, docs, kind == "op", &dialect.ops)?),
                kind => {
                    let (mnemonic, _, ident) = (read_name(input)?, input.parse::<Token![=>]>()?, input.parse()?);
                    let body = read_body(input, PARAMETRIC_SECTIONS, PARAMETRIC_HOOKS)?;
                    dialect.parametrics.push(Parametric { docs, is_type: kind == "type", mnemonic, ident, body });
                }
            }
        }
        Ok(dialect)
    }
}

impl Parse for Docs {
    fn parse(input: ParseStream) -> Result<Self> {
        only_docs(Attribute::parse_outer(input)?)
    }
}

fn only_docs(all: Vec<Attribute>) -> Result<Docs> {
    match all.iter().find(|attribute| !attribute.path().is_ident("doc")) {
        Some(other) => Err(Error::new_spanned(other, "only doc comments can appear here")),
        None => Ok(Docs(all)),
    }
}

fn one_of(input: ParseStream, words: &[&str]) -> Result<Ident> {
    let span = input.span();
    match Ident::parse_any(input) {
        Ok(word) if words.iter().any(|known| word == known) => Ok(word),
        _ => Err(Error::new(span, format!("expected one of: {}", words.join(", ")))),
    }
}

/// Consumes `word` if it comes next.
fn accept(input: ParseStream, word: &str) -> bool {
    input.cursor().ident().is_some_and(|(ident, _)| ident == word) && Ident::parse_any(input).is_ok()
}

/// A name in the IR: an identifier, a Rust keyword or a string.
fn read_name(input: ParseStream) -> Result<LitStr> {
    if input.peek(LitStr) {
        return input.parse();
    }
    let ident = Ident::parse_any(input)?;
    Ok(LitStr::new(&ident.unraw().to_string(), ident.span()))
}

/// `name:`, after its doc comments.
fn read_label(input: ParseStream) -> Result<(Docs, Ident)> {
    let label = (input.parse()?, Ident::parse_any(input)?.unraw());
    input.parse::<Token![:]>()?;
    Ok(label)
}

fn read_list<T: Parse>(input: ParseStream) -> Result<impl Iterator<Item = T> + use<T>> {
    let inside;
    braced!(inside in input);
    Ok(Punctuated::<T, Token![,]>::parse_terminated(&inside)?.into_iter())
}

fn read_hook(input: ParseStream, name: Ident, earlier: &mut Vec<Hook>) -> Result<()> {
    if earlier.iter().any(|hook| hook.name == name) {
        return Err(Error::new(name.span(), format!("`{name}` is given twice")));
    }
    input.parse::<Token![:]>()?;
    earlier.push(Hook { name, value: input.parse()? });
    Ok(())
}

fn read_hooks(input: ParseStream, known: &[&str]) -> Result<Vec<Hook>> {
    let mut hooks = Vec::new();
    while !input.is_empty() {
        read_hook(input, one_of(input, known)?, &mut hooks)?;
        input.parse::<Option<Token![,]>>()?;
    }
    Ok(hooks)
}

fn read_enum(input: ParseStream, docs: Docs, non_exhaustive: Option<Attribute>, is_flags: bool) -> Result<Enum> {
    let ident = input.parse()?;
    let width = match input.parse::<Option<Token![:]>>()? {
        Some(_) => Some(one_of(input, &["i8", "i16", "i32", "i64"])?),
        None => None,
    };
    let mnemonic = if accept(input, "in") { Some(read_name(input)?) } else { None };
    let summary = input.parse()?;
    let mut options = Vec::new();
    if input.peek(token::Paren) {
        let inside;
        parenthesized!(inside in input);
        options = read_hooks(&inside, ENUM_OPTIONS)?;
    }
    let cases = read_list(input)?.collect();
    Ok(Enum { docs, ident, is_flags, non_exhaustive, width, mnemonic, summary, options, cases })
}

fn read_op(input: ParseStream, docs: Docs, is_op: bool, earlier: &[Op]) -> Result<Op> {
    let mut name = None;
    if is_op {
        let own = read_name(input)?;
        if earlier.iter().filter_map(|op| op.name.as_ref()).any(|other| other.value() == own.value()) {
            return Err(Error::new(own.span(), "an op of this name is already defined"));
        }
        name = Some(own);
        input.parse::<Token![=>]>()?;
    }
    let ident = input.parse()?;
    let mut base = None;
    if input.parse::<Option<Token![:]>>()?.is_some() {
        let wanted: Ident = input.parse()?;
        let position = earlier.iter().position(|op| op.name.is_none() && op.ident == wanted);
        base = Some(position.ok_or_else(|| Error::new(wanted.span(), "no template of this name comes earlier"))?);
    }
    Ok(Op { docs, name, ident, base, body: read_body(input, OP_SECTIONS, OP_HOOKS)? })
}

fn read_body(outer: ParseStream, sections: &[&str], hooks: &[&str]) -> Result<Body> {
    let input;
    braced!(input in outer);
    let (known, mut body) = ([sections, hooks].concat(), Body::default());
    while !input.is_empty() {
        let word = one_of(&input, &known)?;
        match &*word.to_string() {
            "operands" => body.operands.extend(read_list(&input)?),
            "results" => body.results.extend(read_list(&input)?),
            "attributes" | "parameters" => body.attributes.extend(read_list(&input)?),
            "regions" => body.regions.extend(read_list(&input)?),
            "successors" => body.successors.extend(read_list(&input)?),
            "traits" => body.traits.extend(read_list(&input)?),
            "format" => {
                input.parse::<Token![:]>()?;
                if body.format.replace(input.parse()?).is_some() {
                    return Err(Error::new(word.span(), "`format` is given twice"));
                }
            }
            _ => read_hook(&input, word, &mut body.hooks)?,
        }
        input.parse::<Option<Token![,]>>()?;
    }
    Ok(body)
}

impl Parse for Case {
    fn parse(input: ParseStream) -> Result<Self> {
        let (docs, ident) = (input.parse()?, input.parse()?);
        input.parse::<Token![=]>()?;
        Ok(Case { docs, ident, value: input.parse::<LitInt>()?.base10_parse()?, keyword: input.parse()? })
    }
}

impl Parse for ValueGroup {
    fn parse(input: ParseStream) -> Result<Self> {
        let (docs, name) = read_label(input)?;
        let (mut arity, mut segments, mut effects) = (Arity::One, None, Vec::new());
        if accept(input, "optional") {
            arity = Arity::Optional;
        } else if accept(input, "variadic") {
            arity = Arity::Variadic;
            if input.peek(token::Paren) {
                let inside;
                parenthesized!(inside in input);
                (arity, segments) = (Arity::Nested, Some(inside.parse()?));
            }
        }
        if input.peek(token::Bracket) {
            let inside;
            bracketed!(inside in input);
            let effect = |input: ParseStream| one_of(input, &["read", "write", "allocate", "free"]);
            effects.extend(inside.parse_terminated(effect, Token![,])?);
        }
        let exact = accept(input, "exact");
        Ok(ValueGroup { docs, name, arity, segments, exact, constraint: input.parse()?, effects })
    }
}

impl Parse for Field {
    fn parse(input: ParseStream) -> Result<Self> {
        let (docs, name) = read_label(input)?;
        let (optional, constraint, described_as) = (accept(input, "optional"), input.parse()?, input.parse()?);
        let default = input.parse::<Option<Token![=]>>()?.map(|_| input.parse()).transpose()?;
        Ok(Field { docs, name, optional, constraint, default, described_as })
    }
}

impl Parse for Region {
    fn parse(input: ParseStream) -> Result<Self> {
        let (docs, name) = read_label(input)?;
        Ok(Region { docs, name, variadic: accept(input, "variadic"), constraint: input.parse()? })
    }
}

impl Parse for Successor {
    fn parse(input: ParseStream) -> Result<Self> {
        let (docs, name) = (input.parse()?, Ident::parse_any(input)?.unraw());
        let variadic = input.parse::<Option<Token![:]>>()?.map(|_| one_of(input, &["variadic"])).transpose()?.is_some();
        Ok(Successor { docs, name, variadic })
    }
}

impl Parse for Trait {
    fn parse(input: ParseStream) -> Result<Self> {
        if accept(input, "dyn") { input.parse().map(Trait::Interface) } else { input.parse().map(Trait::Value) }
    }
}
