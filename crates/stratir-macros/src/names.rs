//! Rust names for what a dialect names.

use syn::Ident;

/// `overflowFlags` as `overflow_flags`, and `volatile_` as `volatile`.
pub fn snake_case(name: &Ident) -> String {
    let letters: Vec<char> = name.to_string().trim_end_matches('_').chars().collect();
    let mut text = String::new();
    for (at, &letter) in letters.iter().enumerate() {
        let starts_word = letter.is_ascii_uppercase()
            && at > 0
            && letters[at - 1] != '_'
            && (!letters[at - 1].is_ascii_uppercase() || letters.get(at + 1).is_some_and(char::is_ascii_lowercase));
        text.extend(starts_word.then_some('_'));
        text.push(letter.to_ascii_lowercase());
    }
    text
}

/// `some_name` as `SomeName`.
pub fn camel_case(name: &str) -> String {
    let capitalized = |word: &str| {
        let mut letters = word.chars();
        letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect::<String>()
    };
    name.split(|c: char| !c.is_ascii_alphanumeric()).map(capitalized).collect()
}

/// The name of the getter, and of the argument of a builder. It is raw if it has to be.
pub fn getter(name: &Ident) -> Ident {
    match &*snake_case(name) {
        text @ ("self" | "super" | "crate" | "") => Ident::new(&format!("{text}_"), name.span()),
        text if text == "gen" || syn::parse_str::<Ident>(text).is_err() => Ident::new_raw(text, name.span()),
        text => Ident::new(text, name.span()),
    }
}

pub fn setter(name: &Ident) -> Ident {
    Ident::new(&format!("set_{}", snake_case(name)), name.span())
}

/// A name for a variable of generated code, which the names of a dialect cannot clash with.
pub fn local(name: &str) -> Ident {
    Ident::new(name, proc_macro2::Span::mixed_site())
}
