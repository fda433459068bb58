//! What a `dialect!` invocation says, as read and before any code is made from it.

use proc_macro2::TokenTree;
use syn::{Attribute, Expr, Ident, LitStr, Path, Type};

pub struct Dialect {
    /// The path of the crate that holds the runtime.
    pub runtime: TokenTree,
    pub docs: Docs,
    pub name: LitStr,
    /// The name of the part, if the invocation adds to a dialect that is declared elsewhere.
    pub part: Option<Ident>,
    pub hooks: Vec<Hook>,
    pub enums: Vec<Enum>,
    /// Ops and templates, each after its template.
    pub ops: Vec<Op>,
    pub parametrics: Vec<Parametric>,
}

/// Doc comments.
#[derive(Clone, Default)]
pub struct Docs(pub Vec<Attribute>);

/// `name: expression`.
#[derive(Clone)]
pub struct Hook {
    pub name: Ident,
    pub value: Expr,
}

pub struct Enum {
    pub docs: Docs,
    pub ident: Ident,
    pub is_flags: bool,
    /// `#[non_exhaustive]`, if it is given.
    pub non_exhaustive: Option<Attribute>,
    /// The integer type, such as `i64`.
    pub width: Option<Ident>,
    /// The mnemonic of the dialect attribute that stores it.
    pub mnemonic: Option<LitStr>,
    pub summary: Option<LitStr>,
    pub options: Vec<Hook>,
    pub cases: Vec<Case>,
}

pub struct Case {
    pub docs: Docs,
    pub ident: Ident,
    pub value: u64,
    pub keyword: LitStr,
}

/// An op or a template.
pub struct Op {
    pub docs: Docs,
    /// The name without the dialect's; a template has none.
    pub name: Option<LitStr>,
    pub ident: Ident,
    /// The position of its template in [`Dialect::ops`].
    pub base: Option<usize>,
    /// Its own parts, without those of its template.
    pub body: Body,
}

#[derive(Clone, Default)]
pub struct Body {
    pub operands: Vec<ValueGroup>,
    pub results: Vec<ValueGroup>,
    pub attributes: Vec<Field>,
    pub regions: Vec<Region>,
    pub successors: Vec<Successor>,
    pub traits: Vec<Trait>,
    pub format: Option<LitStr>,
    pub hooks: Vec<Hook>,
}

#[derive(Clone)]
pub struct ValueGroup {
    pub docs: Docs,
    pub name: Ident,
    pub arity: stratir_schema::Arity,
    /// The attribute that holds the lengths of a nested group's lists.
    pub segments: Option<Ident>,
    pub exact: bool,
    pub constraint: Expr,
    pub effects: Vec<Ident>,
}

/// An attribute of an op, or a parameter of a type or an attribute.
#[derive(Clone)]
pub struct Field {
    pub docs: Docs,
    pub name: Ident,
    pub optional: bool,
    pub constraint: Type,
    pub default: Option<Expr>,
    /// What messages call the type of a parameter.
    pub described_as: Option<LitStr>,
}

#[derive(Clone)]
pub struct Region {
    pub docs: Docs,
    pub name: Ident,
    pub variadic: bool,
    pub constraint: Expr,
}

#[derive(Clone)]
pub struct Successor {
    pub docs: Docs,
    pub name: Ident,
    pub variadic: bool,
}

#[derive(Clone)]
pub enum Trait {
    /// `dyn Trait`.
    Interface(Path),
    /// A constant of type `OpTrait`, or one of the forms that the macro reads itself.
    Value(Expr),
}

/// A dialect type or attribute.
pub struct Parametric {
    pub docs: Docs,
    pub is_type: bool,
    pub mnemonic: LitStr,
    pub ident: Ident,
    pub body: Body,
}

impl Docs {
    /// The first paragraph, on one line.
    pub fn summary(&self) -> String {
        let line = |attribute: &Attribute| match &attribute.meta.require_name_value().ok()?.value {
            Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }) => Some(text.value().trim().to_owned()),
            _ => None,
        };
        self.0.iter().filter_map(line).take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// The comments, or `fallback` if there are none.
    pub fn or(&self, fallback: impl FnOnce() -> String) -> proc_macro2::TokenStream {
        let comments = &self.0;
        let fallback = comments.is_empty().then(fallback).into_iter();
        quote::quote!(#(#comments)* #(#[doc = #fallback])*)
    }
}

impl Field {
    pub fn is_unit(&self) -> bool {
        matches!(&self.constraint, Type::Path(ty) if ty.path.segments.last().is_some_and(|last| last.ident == "UnitAttr"))
    }

    pub fn may_be_absent(&self) -> bool {
        self.optional || self.is_unit()
    }

    pub fn is_required(&self) -> bool {
        !self.may_be_absent() && self.default.is_none()
    }
}

impl Dialect {
    /// `op` and its templates, outermost template first.
    pub fn lineage<'d>(&'d self, op: &'d Op) -> Vec<&'d Op> {
        let mut all: Vec<_> = std::iter::successors(Some(op), |op| op.base.map(|base| &self.ops[base])).collect();
        all.reverse();
        all
    }
}
