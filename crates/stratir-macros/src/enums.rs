//! The table and the Rust type of an enum or a set of flags.

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};
use syn::{Error, Expr, Ident, Result};

use crate::model::Enum;
use crate::output::Output;
use crate::{hooks, names};

/// Emits `def`, and gives the name of its table.
pub fn generate(out: &mut Output<'_>, def: &Enum) -> Result<Ident> {
    let (ident, is_flags, dialect) = (&def.ident, def.is_flags, out.dialect.name.value());
    let width: u32 = def.width.as_ref().and_then(|width| width.to_string()[1..].parse().ok()).unwrap_or(32);
    for (at, case) in def.cases.iter().enumerate() {
        if def.cases[..at].iter().any(|earlier| earlier.keyword.value() == case.keyword.value()) {
            return Err(Error::new(case.keyword.span(), "an earlier case is spelled the same"));
        }
        if case.value.checked_shr(width).is_some_and(|excess| excess != 0) {
            return Err(Error::new(case.ident.span(), format!("the value does not fit in {width} bits")));
        }
    }
    let option =
        |name, default: String| hooks::find(&def.options, name).map_or(quote!(#default), |given| quote!(#given));
    let (separator, class) = (option("separator", "|".into()), option("class", format!("::mlir::{dialect}::{ident}")));
    let record = option("record", format!("{}_{ident}Attr", names::camel_case(&dialect)));
    let is_bracketed = match hooks::find(&def.options, "format") {
        None => true,
        Some(Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. })) if text.value() == "$value" => false,
        Some(Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. })) if text.value() == "`<` $value `>`" => true,
        Some(other) => return Err(Error::new_spanned(other, "expected \"$value\" or \"`<` $value `>`\"")),
    };
    let summary = def.summary.as_ref().map(syn::LitStr::value).unwrap_or_else(|| {
        let values: Vec<_> = def.cases.iter().map(|case| case.value.to_string()).collect();
        format!("allowed {width}-bit signless integer cases: {}", values.join(", "))
    });
    let mnemonic = def.mnemonic.as_ref().map_or(quote!(None), |mnemonic| quote!(Some(#mnemonic)));
    let cases = def.cases.iter().map(|case| {
        let (keyword, doc, value) = (&case.keyword, case.docs.summary(), case.value);
        quote!(__rt::EnumCase { keyword: #keyword, doc: #doc, value: #value })
    });
    let (name, doc) = (ident.to_string(), def.docs.summary());
    let table = format_ident!("__ENUM_{}", name.to_uppercase());
    let (rust_type, bits, from_bits) = if is_flags { flags_type(def) } else { enum_type(def) };
    let docs = def.docs.or(|| format!("The values of `{ident}`."));
    out.items.extend(quote! {
        static #table: __rt::EnumDef = __rt::EnumDef {
            name: #name, doc: #doc, dialect: &DIALECT, summary: #summary, cases: &[#(#cases),*], is_flags: #is_flags,
            width: #width, mnemonic: #mnemonic, is_bracketed: #is_bracketed, separator: #separator, class: #class,
            record: #record,
        };
        #docs
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        #rust_type
        impl __rt::Generated for #ident {}
        impl __rt::EnumValue for #ident {
            #[inline] fn definition() -> &'static __rt::EnumDef { &#table }
            #[inline] fn bits(self) -> u64 { #bits }
            #[inline] fn from_bits(bits: u64) -> Option<Self> { #from_bits }
        }
        impl __rt::AttrConstraint for #ident {
            type Value<'c> = Self;
            const SUMMARY: &'static str = #summary;
            const SYNTAX: __rt::AttrSyntax = __rt::AttrSyntax::Enum(&#table);
            #[inline]
            fn get(cx: &__rt::Context, attribute: __rt::Attribute) -> Option<Self> {
                __rt::EnumValue::from_bits(#table.value_of(cx, attribute)?)
            }
            #[inline]
            fn make(cx: &__rt::Context, value: Self) -> __rt::Attribute {
                __rt::enum_attribute(cx, &#table, __rt::EnumValue::bits(value))
            }
        }
    });
    Ok(table)
}

fn cases(def: &Enum) -> (Vec<TokenStream>, Vec<&Ident>, Vec<Literal>) {
    let docs = def.cases.iter().map(|case| case.docs.or(|| format!("`{}`", case.keyword.value())));
    let values = def.cases.iter().map(|case| Literal::u64_unsuffixed(case.value));
    (docs.collect(), def.cases.iter().map(|case| &case.ident).collect(), values.collect())
}

/// The declaration of the type, and the bodies of `bits` and `from_bits`.
fn enum_type(def: &Enum) -> (TokenStream, TokenStream, TokenStream) {
    let (ident, (docs, names, values)) = (&def.ident, cases(def));
    let non_exhaustive = &def.non_exhaustive;
    (
        quote!(#non_exhaustive pub enum #ident { #(#docs #names = #values),* }),
        quote!(self as u64),
        quote!(match bits { #(#values => Some(Self::#names),)* _ => None }),
    )
}

fn flags_type(def: &Enum) -> (TokenStream, TokenStream, TokenStream) {
    let (ident, (docs, names, values)) = (&def.ident, cases(def));
    let known = def.cases.iter().fold(0, |all, case| all | case.value);
    let declaration = quote! {
        #[derive(Default)]
        pub struct #ident(u64);
        #[allow(dead_code)]
        impl #ident {
            #(#docs pub const #names: Self = Self(#values);)*
            /// Whether all of `flags` are set.
            #[inline] pub const fn contains(self, flags: Self) -> bool { self.0 & flags.0 == flags.0 }
            /// The same without `flags`.
            #[inline] #[must_use] pub const fn without(self, flags: Self) -> Self { Self(self.0 & !flags.0) }
        }
        impl ::std::ops::BitOr for #ident {
            type Output = Self;
            #[inline] fn bitor(self, other: Self) -> Self { Self(self.0 | other.0) }
        }
        impl ::std::ops::BitAnd for #ident {
            type Output = Self;
            #[inline] fn bitand(self, other: Self) -> Self { Self(self.0 & other.0) }
        }
    };
    (declaration, quote!(self.0), quote!((bits & !#known == 0).then_some(Self(bits))))
}
