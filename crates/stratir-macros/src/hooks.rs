//! Turns the hooks of a declaration into the function pointers of its table.

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Error, Expr, Ident, Pat, Result};

use crate::model::{Dialect, Hook, Op};
use crate::names::local;
use crate::output::Output;

/// The elements of `name: [a, b]`.
fn list(hook: &Hook) -> Result<Vec<&Expr>> {
    match &hook.value {
        Expr::Array(array) => Ok(array.elems.iter().collect()),
        other => Err(Error::new_spanned(other, format!("`{}` takes a list in square brackets", hook.name))),
    }
}

pub fn find<'h>(hooks: &'h [Hook], name: &str) -> Option<&'h Expr> {
    hooks.iter().find(|hook| hook.name == name).map(|hook| &hook.value)
}

/// Checks that hand-written syntax goes both ways.
pub fn check_pair(parse: Option<&Expr>, print: Option<&Expr>) -> Result<()> {
    match (parse, print) {
        (Some(only), None) | (None, Some(only)) => {
            Err(Error::new_spanned(only, "hand-written syntax needs both `parse` and `print`"))
        }
        _ => Ok(()),
    }
}

/// The further parts of the dialect, and its table of hooks.
pub fn dialect_hooks(dialect: &Dialect) -> Result<(Vec<&Expr>, TokenStream)> {
    let (mut parts, mut fields) = (Vec::new(), Vec::new());
    for hook @ Hook { name, value } in &dialect.hooks {
        match &*name.to_string() {
            "parts" => parts = list(hook)?,
            "extensions" => fields.push(list(hook).map(|all| quote!(extensions: &[#(&#all),*]))?),
            _ => fields.push(quote!(#name: Some(#value))),
        }
    }
    Ok((parts, quote!(__rt::DialectHooks { #(#fields,)* ..__rt::DialectHooks::NONE })))
}

/// A closure that takes `first`, a plain op and `rest`, and hands `function` whichever view of the op it asks for.
/// A closure that does not say gets `own`.
pub fn adapter(function: &Expr, own: &Ident, first: TokenStream, rest: &[TokenStream]) -> TokenStream {
    let view = match function {
        Expr::Closure(closure) if !matches!(closure.inputs.get(1), Some(Pat::Type(_))) => quote!(#own),
        _ => quote!(_),
    };
    let (hook, head, op) = (local("hook"), local("first"), local("op"));
    let tail: Vec<_> = (0..rest.len()).map(|at| local(&format!("argument{at}"))).collect();
    let binding = quote_spanned!(function.span()=> let #hook: fn(#first, #view #(, #rest)*) -> _ = #function;);
    quote!(|#head, #op #(, #tail)*| { #binding #hook(#head, __rt::TypedOp::from_op_unchecked(#op) #(, #tail)*) })
}

/// The name of the constant that holds the hooks of an op or a template, inherited ones too.
pub fn table_name(dialect: &Dialect, op: &Op) -> Option<Ident> {
    let owner = dialect.lineage(op).into_iter().rfind(|op| !op.body.hooks.is_empty())?;
    Some(format_ident!("__HOOKS_{}", owner.ident.to_string().to_uppercase()))
}

/// Emits that constant, if the op or template has hooks of its own.
pub fn op_hooks(out: &mut Output<'_>, op: &Op) -> Result<()> {
    let (dialect, own) = (out.dialect, &op.ident);
    if op.body.hooks.is_empty() {
        return Ok(());
    }
    let (context, ir) = (quote!(&__rt::Context), quote!(&mut __rt::Ir<'_>));
    let mut fields = Vec::new();
    for hook @ Hook { name, value } in &op.body.hooks {
        let function = match &*name.to_string() {
            "canonicalize" => {
                let patterns = list(hook)?.into_iter().map(|pattern| adapter(pattern, own, ir.clone(), &[]));
                fields.push(quote!(canonicalize: &[#(#patterns),*]));
                continue;
            }
            "print" => adapter(value, own, quote!(&mut __rt::Printer<'_>), &[]),
            "verify" | "verify_regions" => adapter(value, own, context.clone(), &[]),
            "fold" => adapter(value, own, ir.clone(), &[quote!(&[Option<__rt::Attribute>])]),
            "result_names" => match value {
                Expr::Lit(text) => quote!(|cx, op, name| op.results(cx).take(1).for_each(|result| name(result, #text))),
                _ => adapter(value, own, context.clone(), &[quote!(__rt::Namer<'_, __rt::Value>)]),
            },
            "argument_names" => {
                adapter(value, own, context.clone(), &[quote!(__rt::Region), quote!(__rt::Namer<'_, __rt::Value>)])
            }
            "block_names" => adapter(value, own, context.clone(), &[quote!(__rt::Namer<'_, __rt::Block>)]),
            _ => quote!(#value),
        };
        fields.push(quote!(#name: Some(#function)));
    }
    let inherited = op.base.and_then(|base| table_name(dialect, &dialect.ops[base]));
    let rest = inherited.map_or(quote!(__rt::OpHooks::NONE), |name| quote!(*#name));
    let name = table_name(dialect, op);
    out.items.extend(quote!(const #name: &__rt::OpHooks = &__rt::OpHooks { #(#fields,)* ..#rest };));
    Ok(())
}
