//! The table and the typed view of a type or an attribute that a dialect defines.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use stratir_schema::ParameterShape;
use syn::{Error, Ident, LitStr, Result};

use crate::accessors::{reader, transparent_wrapper};
use crate::model::{Field, Parametric, Trait};
use crate::names::{getter, local};
use crate::output::{Output, format_error, format_text};
use crate::{hooks, traits};

/// Emits `def`, and gives the name of its table.
pub fn generate(out: &mut Output<'_>, def: &Parametric) -> Result<Ident> {
    let table = format_ident!("__DEF_{}", def.ident.to_string().to_uppercase());
    let entry = table_entry(out, def, &table)?;
    let view = view(def, &table);
    out.items.extend(quote!(static #table: __rt::ParametricDef = #entry; #view));
    Ok(table)
}

impl Parametric {
    /// `Type` or `Attribute`.
    fn handle(&self) -> TokenStream {
        if self.is_type { quote!(__rt::Type) } else { quote!(__rt::Attribute) }
    }

    /// The view of the type or attribute whose `parameters` have been verified.
    fn known(&self, table: &Ident, cx: impl ToTokens, parameters: TokenStream) -> TokenStream {
        let (ident, make) = (&self.ident, if self.is_type { quote!(known_type) } else { quote!(known_attribute) });
        quote!(#ident { handle: __rt::#make(#cx, &#table, #parameters) })
    }
}

fn is_self_type(field: &Field) -> bool {
    field.constraint.to_token_stream().to_string().ends_with("SelfType")
}

fn directives(out: &mut Output<'_>, def: &Parametric) -> Result<TokenStream> {
    let (body, parse) = (&def.body, hooks::find(&def.body.hooks, "parse"));
    hooks::check_pair(parse, hooks::find(&body.hooks, "print"))?;
    if let Some(field) = body.attributes.iter().rev().skip(usize::from(!def.is_type)).find(|field| is_self_type(field))
    {
        return Err(Error::new(field.name.span(), "only the last parameter of an attribute can be its `SelfType`"));
    }
    if let Some(field) = body.attributes.iter().find(|field| field.optional && field.default.is_some()) {
        return Err(Error::new(field.name.span(), "a parameter is either `optional` or has a default"));
    }
    if parse.is_some() {
        return Ok(quote!(&[]));
    }
    let spelled = body.attributes.iter().filter(|field| !is_self_type(field));
    let spelled: Vec<_> = spelled.map(|field| (field.name.to_string(), !field.is_required())).collect();
    let shapes: Vec<_> = spelled.iter().map(|(name, optional)| ParameterShape { name, optional: *optional }).collect();
    let format = body.format.clone().unwrap_or_else(|| LitStr::new("", def.ident.span()));
    let program = stratir_schema::compile_parametric(&format.value(), &shapes);
    Ok(out.directives(&format, &program.map_err(|error| format_error(&format, error))?))
}

fn hook_table(def: &Parametric, table: &Ident) -> TokenStream {
    let (ident, cx, values, hook) = (&def.ident, local("cx"), local("values"), local("hook"));
    let fields = def.body.hooks.iter().filter_map(|crate::model::Hook { name, value }| {
        let function = match &*name.to_string() {
            "parse" if def.is_type => quote! {|p, _| {
                let #hook: fn(&mut __rt::Parser<'_>) -> __rt::Result<_> = #value;
                let ty = Into::<__rt::Type>::into(#hook(p)?);
                Ok(__rt::Attribute::from_type(p.context(), ty))
            }},
            "parse" => quote! {|p, ty| {
                let #hook: fn(&mut __rt::Parser<'_>, Option<__rt::Type>) -> __rt::Result<_> = #value;
                #hook(p, ty).map(Into::into)
            }},
            "print" => {
                let view = def.known(table, quote!(p.context()), quote!(#values));
                quote!(|p, #values| { let #hook: fn(&mut __rt::Printer<'_>, #ident) = #value; let view = #view; #hook(p, view) })
            }
            "verify" => {
                let parameters = &def.body.attributes;
                let arguments = parameters.iter().enumerate().map(|(slot, field)| field.read(quote!(#values[#slot])));
                let types = parameters.iter().map(Field::read_type);
                quote!(|#cx, #values| {
                    let #hook: fn(&__rt::Context #(, #types)*) -> __rt::Result<()> = #value;
                    #hook(#cx #(, #arguments)*)
                })
            }
            "alias" if matches!(value, syn::Expr::Lit(_)) => quote!(|_, _| Some(__rt::Cow::Borrowed(#value))),
            "alias" => {
                let view = def.known(table, &cx, quote!(#values));
                quote!(|#cx, #values| {
                    let #hook: fn(&__rt::Context, #ident) -> Option<_> = #value;
                    #hook(#cx, #view).map(Into::into)
                })
            }
            _ => return None,
        };
        Some(quote!(#name: Some(#function)))
    });
    quote!(__rt::ParametricHooks { #(#fields,)* ..__rt::ParametricHooks::NONE })
}

fn table_entry(out: &mut Output<'_>, def: &Parametric, table: &Ident) -> Result<TokenStream> {
    let (body, ident, mnemonic, doc) = (&def.body, &def.ident, &def.mnemonic, def.docs.summary());
    let (directives, format, hooks) =
        (directives(out, def)?, format_text(body.format.as_ref()), hook_table(def, table));
    let parameters: Vec<_> = body.attributes.iter().map(|field| field.table(out)).collect();
    let classes = body.attributes.iter().map(|field| match &field.described_as {
        Some(class) => class.value(),
        None => field.constraint.to_token_stream().to_string().replace(' ', ""),
    });
    let entry = |entry: &Trait| match entry {
        Trait::Interface(path) => traits::interface(out, path, def.handle(), &[ident]),
        Trait::Value(expr) => expr.to_token_stream(),
    };
    let traits: Vec<_> = body.traits.iter().map(entry).collect();
    let record =
        hooks::find(&body.hooks, "record").map_or(ident.to_string().to_token_stream(), ToTokens::to_token_stream);
    Ok(quote! {
        __rt::ParametricDef {
            mnemonic: #mnemonic, doc: #doc, dialect: &DIALECT, parameters: &[#(#parameters),*], record: #record,
            parameter_classes: &[#(#classes),*], traits: &[#(#traits),*], format: #format, directives: #directives,
            hooks: #hooks, cache: __rt::ParametricCache::empty(),
        }
    })
}

fn view(def: &Parametric, table: &Ident) -> TokenStream {
    let (ident, handle, parameters, cx) = (&def.ident, def.handle(), &def.body.attributes, local("cx"));
    let getters = parameters.iter().enumerate().map(|(slot, field)| {
        let stored = quote!(__rt::parameter(self.handle.as_parametric(#cx), #slot));
        reader(&field.docs, &field.name, field.read_type(), field.read(stored))
    });
    let constructor = if parameters.is_empty() {
        let value = def.known(table, &cx, quote!(&[]));
        quote!(pub fn get(#cx: &__rt::Context) -> Self { #value })
    } else {
        let names: Vec<_> = parameters.iter().map(|field| getter(&field.name)).collect();
        let types = parameters.iter().map(Field::write_type);
        let values = parameters.iter().zip(&names).map(|(field, name)| field.write(name));
        let kind = if def.is_type { quote!(TypeKind) } else { quote!(AttributeKind) };
        quote! {
            pub fn get<'v>(#cx: &__rt::Context #(, #names: #types)*) -> __rt::Result<Self> {
                #handle::get(#cx, __rt::#kind::Dialect { def: &#table, parameters: &[#(#values),*] }).map(|handle| Self { handle })
            }
        }
    };
    let summary = hooks::find(&def.body.hooks, "summary").map_or(quote!(""), ToTokens::to_token_stream);
    let constraint = if def.is_type {
        let build = parameters.is_empty().then(|| quote!(.buildable(|cx| #ident::get(cx).handle)));
        quote! {
            /// The constraint that admits the types of this kind.
            #[allow(non_upper_case_globals, dead_code)]
            pub const #ident: __rt::TypeConstraint =
                __rt::TypeConstraint::new(#summary, |cx, ty| ty.is::<#ident>(cx)).of_dialect(&#table) #build;
        }
    } else {
        quote! {
            impl __rt::AttrConstraint for #ident {
                type Value<'c> = Self;
                const SUMMARY: &'static str = #summary;
                const SYNTAX: __rt::AttrSyntax = __rt::AttrSyntax::Dialect(&#table);
                #[inline] fn get(cx: &__rt::Context, attribute: __rt::Attribute) -> Option<Self> { attribute.cast(cx) }
                #[inline] fn make(_: &__rt::Context, value: Self) -> __rt::Attribute { value.handle }
            }
        }
    };
    let docs = def.docs.or(|| format!("A typed view of `{}`.", def.mnemonic.value()));
    let transparent =
        def.body.traits.iter().any(|entry| matches!(entry, Trait::Interface(_))).then(transparent_wrapper);
    quote! {
        #docs
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        #transparent
        pub struct #ident { handle: #handle }
        #[allow(dead_code, clippy::too_many_arguments, clippy::wrong_self_convention, clippy::extra_unused_lifetimes)]
        impl #ident {
            /// The one with these parameters.
            #constructor
            #(#getters)*
        }
        impl __rt::View<#handle> for #ident {
            #[inline] fn definition() -> &'static __rt::ParametricDef { &#table }
            #[inline] fn from_unchecked(handle: #handle) -> Self { Self { handle } }
        }
        impl ::std::ops::Deref for #ident {
            type Target = #handle;
            #[inline] fn deref(&self) -> &#handle { &self.handle }
        }
        impl From<#ident> for #handle { #[inline] fn from(view: #ident) -> Self { view.handle } }
        #constraint
    }
}
