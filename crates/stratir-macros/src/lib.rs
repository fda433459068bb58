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

#[cfg(test)]
mod tests {
    #[test]
    fn mistakes_are_named() {
        for (declaration, message) in [
            ("op a => A { operand { } }", "expected one of: operands"),
            ("op a => A: Missing {}", "no template of this name"),
            ("op a => A {} op a => B {}", "already defined"),
            ("op a => A { operands { x: I1, x: I1 } }", "`x` is already"),
            ("op a => A { operands { x: I1 } format: \"attr-dict\" }", "no place for '$x'"),
            ("op a => A { operands { x: AnyType } format: \"$x attr-dict\" }", "type of '$x' is unknown"),
            ("op a => A { traits { AllTypesMatch(x, y) } }", "no operand, result or attribute"),
            ("op a => A { operands { x: variadic(sizes) I1 } }", "DenseI32ArrayAttr"),
            ("op a => A { regions { x: variadic AnyRegion, y: AnyRegion } }", "only the last"),
            ("op a => A { parse: f }", "both `parse` and `print`"),
            ("type t => T { parameters { x: I64Attr } }", "no place for '$x'"),
            ("enum E { A = 0 \"a\", B = 1 \"a\" }", "spelled the same"),
        ] {
            let error = super::expand(format!("runtime dialect d {declaration}").parse().unwrap()).unwrap_err();
            assert!(error.to_string().contains(message), "{declaration}: {error}");
        }
    }
}
