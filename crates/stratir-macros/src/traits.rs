//! The entries of `traits { ... }`: interfaces, the relations that the macro reads itself, and plain constants.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use stratir_schema::{OpShape, Relation, Subject};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Error, Expr, Ident, Path, Result};

use crate::hooks::adapter;
use crate::model::Trait;
use crate::output::Output;

/// The last name in a path, or in the path of a called function.
pub fn name_of(expr: &Expr) -> Option<&Ident> {
    match expr {
        Expr::Path(path) => path.path.segments.last().map(|last| &last.ident),
        Expr::Call(call) => name_of(&call.func),
        Expr::Group(group) => name_of(&group.expr),
        _ => None,
    }
}

/// What a trait says about types, as far as the macro needs to know.
pub enum Rule<'t> {
    Plain,
    SameTypes { with_results: bool },
    AllMatch { aspect: &'static str, words: &'static str, names: Vec<String>, subjects: Vec<Subject> },
    Derived { summary: &'t Expr, from: Subject, to: Subject, function: &'t Expr, ranged: bool },
    Predicate { summary: &'t Expr, function: &'t Expr },
}

/// An operand, result or attribute, named by an identifier, or by a string if its name is a keyword.
fn subject(shape: &OpShape<'_>, expr: &Expr) -> Result<(String, Subject)> {
    let name = match expr {
        Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }) => text.value(),
        _ => name_of(expr).map(|ident| ident.unraw().to_string()).unwrap_or_default(),
    };
    let found = shape.subject(&name).map(|subject| (name, subject));
    found.ok_or_else(|| Error::new_spanned(expr, "there is no operand, result or attribute of this name"))
}

impl<'t> Rule<'t> {
    pub fn of(expr: &'t Expr, shape: &OpShape<'_>) -> Result<Self> {
        let arguments: Vec<_> = if let Expr::Call(call) = expr { call.args.iter().collect() } else { Vec::new() };
        let all_match = |aspect, words| {
            let all = arguments.iter().map(|argument| subject(shape, argument)).collect::<Result<Vec<_>>>()?;
            let (names, subjects) = all.into_iter().unzip();
            Ok(Rule::AllMatch { aspect, words, names, subjects })
        };
        let name = name_of(expr).map(Ident::to_string).unwrap_or_default();
        match (&*name, &arguments[..]) {
            ("SameOperandsAndResultType", _) => Ok(Rule::SameTypes { with_results: true }),
            ("SameTypeOperands", _) => Ok(Rule::SameTypes { with_results: false }),
            ("AllTypesMatch", _) => all_match("Type", "type"),
            ("AllElementTypesMatch", _) => all_match("ElementType", "element type"),
            ("AllShapesMatch", _) => all_match("Shape", "shape"),
            ("AllRanksMatch", _) => all_match("Rank", "rank"),
            ("TypesMatchWith" | "OptionalTypesMatchWith" | "RangedTypesMatchWith", &[summary, from, to, function]) => {
                let (from, to) = (subject(shape, from)?.1, subject(shape, to)?.1);
                Ok(Rule::Derived { summary, from, to, function, ranged: name.starts_with("Ranged") })
            }
            ("TypesMatchWith" | "OptionalTypesMatchWith" | "RangedTypesMatchWith", _) => {
                Err(Error::new_spanned(expr, "expected (\"summary\", from, to, function)"))
            }
            ("Predicate", &[summary, function]) => Ok(Rule::Predicate { summary, function }),
            ("Predicate", _) => Err(Error::new_spanned(expr, "expected (\"summary\", function)")),
            _ => Ok(Rule::Plain),
        }
    }

    pub fn relation(&self, shape: &OpShape<'_>) -> Option<Relation> {
        match *self {
            Rule::SameTypes { with_results } => Some(shape.same_types(with_results)),
            Rule::AllMatch { aspect: "Type", ref subjects, .. } => Some(Relation::Same(subjects.clone())),
            Rule::Derived { from, to, .. } => Some(Relation::Derived { from, to, function: 0 }),
            _ => None,
        }
    }
}

fn subject_tokens(subject: Subject) -> TokenStream {
    match subject {
        Subject::Operand(index) => quote!(__rt::Subject::Operand(#index)),
        Subject::Result(index) => quote!(__rt::Subject::Result(#index)),
        Subject::Attribute(index) => quote!(__rt::Subject::Attribute(#index)),
    }
}

/// The entry for `dyn interface`. `views` lead from `handle` to the view that implements it.
pub fn interface(out: &mut Output<'_>, interface: &Path, handle: TokenStream, views: &[&Ident]) -> TokenStream {
    // With this span, a missing `impl` is reported where the interface is listed.
    let span = interface.span();
    let wrap = |inner, view| quote_spanned!(span=> <#view as __rt::bytemuck::TransparentWrapper<_>>::wrap_ref(#inner));
    let cast = views.iter().fold(quote!(handle), wrap);
    let cast = quote_spanned!(span=> #cast as &(dyn #interface + 'static));
    let entry = quote!(&__rt::InterfaceEntry::new::<#handle, dyn #interface>(&__rt::Caster(|handle| #cast)));
    let entry = out.constant(quote!(&__rt::InterfaceEntry), entry);
    let name = interface.segments.last().map(|last| last.ident.to_string());
    quote!(__rt::interface(#name, #entry))
}

/// The entry for a trait of an op. `views` lead to the op or the template that lists it.
pub fn entry(out: &mut Output<'_>, op_trait: &Trait, shape: &OpShape<'_>, views: &[&Ident]) -> Result<TokenStream> {
    let expr = match op_trait {
        Trait::Interface(path) => return Ok(interface(out, path, quote!(__rt::Op), views)),
        Trait::Value(expr) => expr,
    };
    let value = match Rule::of(expr, shape)? {
        Rule::Plain | Rule::SameTypes { .. } => return Ok(expr.to_token_stream()),
        Rule::AllMatch { aspect, words, names, subjects } => {
            let summary = format!("all of {{{}}} have same {words}", names.join(", "));
            let (aspect, subjects) = (Ident::new(aspect, expr.span()), subjects.into_iter().map(subject_tokens));
            quote!(__rt::all_match(#summary, __rt::Aspect::#aspect, &[#(#subjects),*]))
        }
        Rule::Derived { summary, from, to, function, ranged } => {
            let (from, to) = (subject_tokens(from), subject_tokens(to));
            let form = if ranged { quote!(Ranged) } else { quote!(Each) };
            quote!(__rt::derived(#summary, #from, #to, __rt::Transform::#form(#function)))
        }
        Rule::Predicate { summary, function } => {
            let function = adapter(function, views[views.len() - 1], quote!(&__rt::Context), &[]);
            quote!(__rt::predicate(#summary, #function))
        }
    };
    Ok(out.constant(quote!(__rt::OpTrait), value).to_token_stream())
}
