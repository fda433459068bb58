//! The `dialect!` macro: reads declarations, checks them, and emits static tables and thin typed views.
//!
//! This crate is a detail of `stratir`, whose own `dialect!` passes the path of the runtime first. The code that comes
//! out is kept small, because hundreds of ops use it: equal tables are emitted once, and accessors are single calls.

mod accessors;
mod enums;
mod fields;
mod hooks;
mod model;
mod names;
mod op_table;
mod output;
mod parametric;
mod read;
mod traits;

/// Defines a dialect. Use it through `stratir::dialect!`.
#[proc_macro]
pub fn dialect(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand(input.into()).unwrap_or_else(syn::Error::into_compile_error).into()
}

fn expand(input: proc_macro2::TokenStream) -> syn::Result<proc_macro2::TokenStream> {
    output::generate(&syn::parse2(input)?)
}
