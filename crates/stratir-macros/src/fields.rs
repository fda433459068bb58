//! The code for one attribute of an op, or one parameter of a type or an attribute.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;

use crate::model::Field;
use crate::names::local;
use crate::output::Output;

impl Field {
    fn value_type(&self, lifetime: TokenStream) -> TokenStream {
        let constraint = &self.constraint;
        quote_spanned!(constraint.span()=> <#constraint as __rt::AttrConstraint>::Value<#lifetime>)
    }

    /// Whether getters give an `Option`.
    fn reads_as_option(&self) -> bool {
        self.optional && self.default.is_none()
    }

    /// Its entry in the table.
    pub fn table(&self, out: &mut Output<'_>) -> TokenStream {
        let (name, doc, constraint) = (self.name.to_string(), self.docs.summary(), &self.constraint);
        let kind = if self.optional { quote!(Optional) } else { quote!(Plain) };
        let default = self.default.as_ref().map_or(quote!(None), |default| {
            let default = in_context(default, &quote!(cx));
            let make = quote!(|cx| <#constraint as __rt::AttrConstraint>::make(cx, #default));
            let make = out.constant(quote!(fn(&__rt::Context) -> __rt::Attribute), make);
            quote!(Some(__rt::DefaultValue::Function(#make)))
        });
        let constraint = quote_spanned!(constraint.span()=> <#constraint as __rt::AttrConstraint>::DEF);
        quote! {
            __rt::PropertyDef { name: #name, doc: #doc, constraint: #constraint, kind: __rt::PropertyKind::#kind, default: #default }
        }
    }

    /// What its getter gives, which borrows from the context.
    pub fn read_type(&self) -> TokenStream {
        let value = self.value_type(quote!('_));
        match () {
            _ if self.is_unit() => quote!(bool),
            _ if self.reads_as_option() => quote!(Option<#value>),
            _ => value,
        }
    }

    /// The value of `stored`, which is an `Option<Attribute>`.
    pub fn read(&self, stored: TokenStream) -> TokenStream {
        let (constraint, name, cx) = (&self.constraint, self.name.to_string(), local("cx"));
        match self.default.as_ref().map(|default| in_context(default, &quote!(#cx))) {
            _ if self.is_unit() => quote!(#stored.is_some()),
            Some(default) => quote!(__rt::value::<#constraint>(#cx, #stored).unwrap_or_else(|| #default)),
            None if self.optional => quote!(__rt::value::<#constraint>(#cx, #stored)),
            None => quote!(__rt::required::<#constraint>(#cx, #stored, #name)),
        }
    }

    /// What its setters take.
    pub fn write_type(&self) -> TokenStream {
        match () {
            _ if self.is_unit() => quote!(bool),
            _ if self.optional => {
                let value = self.value_type(quote!('v));
                quote!(impl Into<Option<#value>>)
            }
            _ => self.value_type(quote!('v)),
        }
    }

    /// The `Option<Attribute>` that stores `value`.
    pub fn write(&self, value: impl ToTokens) -> TokenStream {
        let (constraint, cx) = (&self.constraint, local("cx"));
        match () {
            _ if self.is_unit() => quote!(__rt::flag(#cx, #value)),
            _ if self.optional => quote!(__rt::optional::<#constraint>(#cx, #value.into())),
            _ => quote!(Some(<#constraint as __rt::AttrConstraint>::make(#cx, #value))),
        }
    }
}

/// A default is a value, or a closure that makes one from the context.
fn in_context(default: &syn::Expr, cx: &TokenStream) -> TokenStream {
    match default {
        syn::Expr::Closure(_) => quote!({
            let make: fn(&__rt::Context) -> _ = #default;
            make(#cx)
        }),
        _ => quote!(#default),
    }
}
