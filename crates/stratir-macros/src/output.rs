//! Puts together the code of one invocation.

use std::collections::HashMap;

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote};
use stratir_schema::{FormatError, Program};
use syn::{Error, Ident, LitStr, Result};

use crate::model::Dialect;
use crate::{accessors, enums, hooks, names, op_table, parametric};

/// The code so far. In it, `__rt` is the module that supports generated code.
pub struct Output<'d> {
    pub dialect: &'d Dialect,
    pub items: TokenStream,
    constants: HashMap<String, Ident>,
}

impl Output<'_> {
    /// The name of a constant with this type and value, which is emitted only once.
    pub fn constant(&mut self, ty: TokenStream, value: TokenStream) -> Ident {
        let next = self.constants.len();
        let name = self.constants.entry(format!("{ty} {value}")).or_insert_with(|| {
            let name = format_ident!("__C{next}");
            self.items.extend(quote!(const #name: #ty = #value;));
            name
        });
        name.clone()
    }

    /// A static slice of `entries`, which have the runtime's type `element`.
    pub fn slice(&mut self, element: &str, entries: &[TokenStream]) -> TokenStream {
        if entries.is_empty() {
            return quote!(&[]);
        }
        let element = Ident::new(element, Span::call_site());
        let name = self.constant(quote!(&[__rt::#element]), quote!(&[#(#entries),*]));
        quote!(#name)
    }

    /// The directives that a compiled format calls, which are constants in the scope of the invocation.
    pub fn directives(&mut self, format: &LitStr, program: &Program) -> TokenStream {
        let names = program.calls.iter().map(|call| Ident::new(&call.name, format.span()));
        self.slice("Directive", &names.map(|name| quote!(#name)).collect::<Vec<_>>())
    }

    /// The type that `build` gives for the ops of this invocation.
    pub fn builder(&self) -> Ident {
        let name = self.dialect.part.as_ref().map_or(self.dialect.name.value(), Ident::to_string);
        format_ident!("{}Builder", names::camel_case(&name))
    }
}

/// A format as the table keeps it: on one line.
pub fn format_text(format: Option<&LitStr>) -> TokenStream {
    let Some(format) = format else { return quote!(None) };
    let text = format.value().replace("`\n`", "`\\n`").split_whitespace().collect::<Vec<_>>().join(" ");
    quote!(Some(#text))
}

/// A compile error that shows where in `format` the mistake is, since a span cannot point inside a string.
pub fn format_error(format: &LitStr, error: FormatError) -> Error {
    let text = format.value();
    let (before, after) = text.split_at(error.offset);
    let before = before.rsplit('\n').next().unwrap_or_default().trim_start();
    let after = after.split('\n').next().unwrap_or_default();
    Error::new(format.span(), format!("{}\n{before}{after}\n{}^", error.message, " ".repeat(before.chars().count())))
}

pub fn generate(dialect: &Dialect) -> Result<TokenStream> {
    let mut out = Output { dialect, items: TokenStream::new(), constants: HashMap::new() };
    let enums = dialect.enums.iter().map(|def| enums::generate(&mut out, def)).collect::<Result<Vec<_>>>()?;
    let (mut types, mut attributes, mut ops) = (Vec::new(), Vec::new(), Vec::new());
    for def in &dialect.parametrics {
        if def.is_type { &mut types } else { &mut attributes }.push(parametric::generate(&mut out, def)?);
    }
    for op in &dialect.ops {
        let merged = op_table::Merged::new(dialect, op)?;
        accessors::generate(&mut out, &merged, ops.len());
        hooks::op_hooks(&mut out, op)?;
        if let Some(name) = &op.name {
            ops.push(merged.table(&mut out, name)?);
        }
    }
    if !ops.is_empty() {
        accessors::builder_type(&mut out);
    }

    let (runtime, name, op_count) = (&dialect.runtime, &dialect.name, ops.len());
    let docs = dialect.docs.or(|| format!("The definitions of `{}`.", name.value()));
    let part = quote! {
        __rt::DialectPart { ops: &__OPS, types: &[#(&#types),*], attributes: &[#(&#attributes),*], enums: &[#(&#enums),*] }
    };
    let header = match &dialect.part {
        Some(ident) => {
            let ident = Ident::new(&ident.to_string().to_uppercase(), ident.span());
            quote!(#docs pub(crate) static #ident: __rt::DialectPart = #part;)
        }
        None => {
            let (doc, (parts, hooks)) = (dialect.docs.summary(), hooks::dialect_hooks(dialect)?);
            quote! {
                #docs
                pub static DIALECT: __rt::DialectDef =
                    __rt::DialectDef { name: #name, doc: #doc, parts: &[&#part #(, &#parts)*], hooks: #hooks };
            }
        }
    };
    let items = out.items;
    Ok(quote! {
        use #runtime::define::support as __rt;
        #header
        static __OPS: [__rt::OpDef; #op_count] = [#(#ops),*];
        #items
    })
}
