//! The typed view of an op or a template: conversions, getters, setters and builders.

use proc_macro2::TokenStream;
use quote::quote;
use stratir_schema::Arity;
use syn::Ident;

use crate::model::{Docs, Trait, ValueGroup};
use crate::names::{getter, local, setter};
use crate::op_table::{Merged, template_name};
use crate::output::Output;

/// Emits the view of `merged`. If it is an op, `index` is its position in the table.
pub fn generate(out: &mut Output<'_>, merged: &Merged<'_>, index: usize) {
    let (ident, depth) = (&merged.op.ident, merged.lineage.len());
    let base = merged.lineage.iter().rev().nth(1).map(|base| &base.ident);
    let inner = base.map_or(quote!(__rt::Op), |base| quote!(#base));
    let wrapped = merged.lineage.iter().fold(quote!(op), |inner, view| {
        let view = &view.ident;
        quote!(#view(#inner))
    });
    let fields = std::iter::repeat_n(syn::Index::from(0), depth);
    let path = quote!(#(.#fields)*);

    let (test, identity) = match &merged.op.name {
        Some(_) => (
            quote!(__rt::is_of(cx, op, &__OPS[#index])),
            quote!(impl __rt::DefinedOp for #ident { #[inline] fn definition() -> &'static __rt::OpDef { &__OPS[#index] } }),
        ),
        None => {
            let (name, base) = (template_name(merged.op), merged.template());
            let identity = quote!(static #name: __rt::TemplateDef = __rt::TemplateDef { base: #base };);
            (quote!(__rt::derives_from(cx, op, &#name)), identity)
        }
    };
    // An interface is reached by casting a reference to the op into one to each view in turn.
    let has_interface = merged.op.body.traits.iter().any(|entry| matches!(entry, Trait::Interface(_)));
    let transparent = (has_interface || merged.op.name.is_none()).then(transparent_wrapper);
    let docs = merged.op.docs.or(|| format!("A typed view of an op: {ident}."));
    // Rustdoc lists no method that takes `self` under `Deref`.
    let inherited = base.map(|base| format!("It also has the accessors of [`{base}`].")).into_iter();
    let methods = methods(merged, &quote!(self #path));
    let (constructors, options) = match merged.op.name {
        Some(_) => builders(out, merged, index),
        None => Default::default(),
    };
    out.items.extend(quote! {
        #docs
        #(#[doc = ""] #[doc = #inherited])*
        #[derive(Clone, Copy, PartialEq, Eq, Debug)]
        #transparent
        pub struct #ident(#inner);
        #identity
        impl __rt::TypedOp for #ident {
            #[inline] fn from_op(cx: &__rt::Context, op: __rt::Op) -> Option<Self> { if #test { Some(#wrapped) } else { None } }
            #[inline] fn from_op_unchecked(op: __rt::Op) -> Self { #wrapped }
            #[inline] fn op(self) -> __rt::Op { self #path }
        }
        impl ::std::ops::Deref for #ident {
            type Target = #inner;
            #[inline] fn deref(&self) -> &#inner { &self.0 }
        }
        impl From<#ident> for __rt::Op { #[inline] fn from(view: #ident) -> Self { view #path } }
        #[allow(dead_code, clippy::too_many_arguments, clippy::wrong_self_convention, clippy::extra_unused_lifetimes)]
        impl #ident { #methods #constructors }
        #options
    });
}

pub fn transparent_wrapper() -> TokenStream {
    quote!(#[derive(__rt::bytemuck::TransparentWrapper)] #[bytemuck(crate = "__rt::bytemuck")] #[repr(transparent)])
}

fn method(docs: &Docs, fallback: impl FnOnce() -> String, definition: TokenStream) -> TokenStream {
    let docs = docs.or(fallback);
    quote!(#docs #[inline] pub #definition)
}

pub fn reader(docs: &Docs, name: &Ident, ty: TokenStream, body: TokenStream) -> TokenStream {
    let (method_name, cx) = (getter(name), local("cx"));
    method(docs, || format!("Its `{name}`."), quote!(fn #method_name(self, #cx: &__rt::Context) -> #ty { #body }))
}

/// The type in which a builder or a setter takes a group of `element`s, and the slice of all values in `name`.
fn group_argument(arity: Arity, element: TokenStream, name: &Ident) -> (TokenStream, TokenStream) {
    match arity {
        Arity::One => (element, quote!(&[#name])),
        Arity::Optional => (quote!(Option<#element>), quote!(#name.as_slice())),
        Arity::Variadic => (quote!(&[#element]), quote!(#name)),
        Arity::Nested => (quote!(&[&[#element]]), quote!(&#name.concat())),
    }
}

/// The accessors of the parts that the op or template itself declares.
fn methods(merged: &Merged<'_>, op: &TokenStream) -> TokenStream {
    let (all, own, mut methods) = (&merged.all, &merged.op.body, TokenStream::new());
    let (cx, ir, value) = (local("cx"), local("ir"), local("value"));
    let writer = |name: &Ident, arguments: TokenStream, body: TokenStream| {
        let method_name = setter(name);
        let definition =
            quote!(fn #method_name<'v>(self, #ir: &mut __rt::Ir<'_>, #arguments) -> __rt::Result<()> { #body });
        method(&Docs::default(), || format!("Sets its `{name}`."), definition)
    };
    let group_reader =
        |groups: &[ValueGroup], at: usize, single: TokenStream, whole: TokenStream, range: TokenStream| {
            let group = &groups[at];
            let (ty, body) = match group.arity {
                // A position that no group of variable length comes before is the same in every op.
                Arity::One if groups[..at].iter().all(|group| group.arity == Arity::One) => {
                    (quote!(__rt::Value), quote!(#op.#single(#cx, #at)))
                }
                Arity::One => (quote!(__rt::Value), quote!(#op.#whole(#cx, #at).at(0))),
                Arity::Optional => (quote!(Option<__rt::Value>), quote!(#op.#whole(#cx, #at).get(0))),
                Arity::Variadic => (quote!(__rt::#range<'_>), quote!(#op.#whole(#cx, #at))),
                Arity::Nested => (quote!(__rt::OperandLists<'_>), quote!(#op.operand_lists(#cx, #at))),
            };
            reader(&group.docs, &group.name, ty, body)
        };

    for (at, group) in all.operands.iter().enumerate().skip(all.operands.len() - own.operands.len()) {
        methods.extend(group_reader(&all.operands, at, quote!(operand), quote!(operand_group), quote!(Operands)));
        methods.extend(if group.arity == Arity::Nested {
            let arguments = quote!(list: usize, #value: &[__rt::Value]);
            writer(&group.name, arguments, quote!(#ir.set_operand_list(#op, #at, list, #value)))
        } else {
            let (ty, values) = group_argument(group.arity, quote!(__rt::Value), &value);
            writer(&group.name, quote!(#value: #ty), quote!(#ir.set_operand_group(#op, #at, #values)))
        });
    }
    for at in all.results.len() - own.results.len()..all.results.len() {
        methods.extend(group_reader(&all.results, at, quote!(result), quote!(result_group), quote!(Results)));
    }
    for (slot, field) in all.attributes.iter().enumerate().skip(all.attributes.len() - own.attributes.len()) {
        methods.extend(reader(
            &field.docs,
            &field.name,
            field.read_type(),
            field.read(quote!(#op.property(#cx, #slot))),
        ));
        let (ty, stored) = (field.write_type(), field.write(&value));
        let body = quote!(let #cx = #ir.context(); #ir.set_property(#op, #slot, #stored));
        methods.extend(writer(&field.name, quote!(#value: #ty), body));
    }
    let regions = all.regions.iter().enumerate().skip(all.regions.len() - own.regions.len());
    let regions =
        regions.map(|(at, r)| (at, &r.docs, &r.name, r.variadic, quote!(Region), quote!(region), quote!(regions)));
    let blocks = all.successors.iter().enumerate().skip(all.successors.len() - own.successors.len());
    let blocks =
        blocks.map(|(at, s)| (at, &s.docs, &s.name, s.variadic, quote!(Block), quote!(successor), quote!(successors)));
    for (at, docs, name, variadic, item, one, every) in regions.chain(blocks) {
        methods.extend(if variadic {
            let ty = quote!(impl DoubleEndedIterator<Item = __rt::#item> + ExactSizeIterator + Clone + '_);
            reader(docs, name, ty, quote!(#op.#every(#cx).skip(#at)))
        } else {
            reader(docs, name, quote!(__rt::#item), quote!(#op.#one(#cx, #at)))
        });
    }
    methods
}

/// `create` and `build`, and the builder's setters for what those do not take.
fn builders(out: &Output<'_>, merged: &Merged<'_>, index: usize) -> (TokenStream, TokenStream) {
    let (all, ident, builder_type) = (&merged.all, &merged.op.ident, out.builder());
    let (cx, ir, location, builder) = (local("cx"), local("ir"), local("location"), local("builder"));
    let (mut names, mut types, mut steps) = (Vec::new(), Vec::new(), Vec::new());
    let mut groups = |groups: &mut dyn Iterator<Item = (&Ident, Arity)>, element: TokenStream| {
        let slices = groups.map(|(name, arity)| {
            let name = getter(name);
            let (ty, slice) = group_argument(arity, element.clone(), &name);
            names.push(name);
            types.push(ty);
            slice
        });
        let slices: Vec<_> = slices.collect();
        quote!(&[#(#slices),*])
    };
    let results = if merged.infers_results {
        quote!(None)
    } else {
        let slices = groups(&mut all.results.iter().map(|group| (&group.name, group.arity)), quote!(__rt::Type));
        quote!(Some(#slices))
    };
    let operands = groups(&mut all.operands.iter().map(|group| (&group.name, group.arity)), quote!(__rt::Value));
    let arity = |variadic| if variadic { Arity::Variadic } else { Arity::One };
    let successors = groups(&mut all.successors.iter().map(|s| (&s.name, arity(s.variadic))), quote!(__rt::Block));

    let (mut position, mut options) = (names.len() - all.successors.len(), TokenStream::new());
    for (slot, field) in all.attributes.iter().enumerate() {
        let (name, ty) = (getter(&field.name), field.write_type());
        let stored = field.write(&name);
        if let Some(group) = all.operands.iter().find(|group| merged.lengths_slot(group) == Some(slot)) {
            let lists = getter(&group.name);
            steps.push(quote!(#builder.set_lengths(#slot, #lists);));
        } else if field.is_required() {
            steps.push(quote!(let #cx = #builder.context(); #builder.state.set_property(#slot, #stored);));
            names.insert(position, name);
            types.insert(position, ty);
            position += 1;
        } else {
            let body = quote!(let #cx = self.0.context(); self.0.state.set_property(#slot, #stored); self);
            let definition = quote!(fn #name<'v>(mut self, #name: #ty) -> Self { #body });
            options.extend(method(&Docs::default(), || format!("Sets `{}`.", field.name), definition));
        }
    }
    let mutable = (!steps.is_empty()).then(|| quote!(mut));
    let constructors = quote! {
        /// Makes the op at the insertion point, with empty regions. It is not verified.
        #[inline]
        pub fn create<'v>(#ir: &mut __rt::Ir<'_>, #location: __rt::Location #(, #names: #types)*) -> __rt::Result<Self> {
            Self::build(#ir, #location #(, #names)*).finish()
        }
        /// Like `create`, but gives a builder that sets what is optional.
        #[inline]
        pub fn build<'a, 'c, 'v>(#ir: &'a mut __rt::Ir<'c>, #location: __rt::Location #(, #names: #types)*) -> #builder_type<'a, 'c, Self> {
            let #mutable #builder = __rt::Builder::new(#ir, &__OPS[#index], #location, #results, #operands, #successors);
            #(#steps)*
            #builder_type(#builder, ::std::marker::PhantomData)
        }
    };
    if !options.is_empty() {
        options = quote! {
            #[allow(dead_code, clippy::wrong_self_convention, clippy::extra_unused_lifetimes)]
            impl #builder_type<'_, '_, #ident> { #options }
        };
    }
    (constructors, options)
}

/// Emits the one builder type of the invocation. Each op adds its setters to it, which is cheaper than a type for each.
pub fn builder_type(out: &mut Output<'_>) {
    let name = out.builder();
    out.items.extend(quote! {
        /// An op of the kind `T` that is about to be made.
        #[must_use = "nothing is made until `finish` is called"]
        pub struct #name<'a, 'c, T>(__rt::Builder<'a, 'c>, ::std::marker::PhantomData<T>);

        #[allow(dead_code)]
        impl<T: __rt::TypedOp> #name<'_, '_, T> {
            /// Sets the property of this name if there is one, and else a discardable attribute.
            #[inline]
            pub fn with_attribute(mut self, name: &str, value: impl Into<__rt::Attribute>) -> Self {
                self.0.set_attribute(name, value.into());
                self
            }
            /// Sets each of these in that way.
            #[inline]
            pub fn with_attributes(mut self, entries: impl IntoIterator<Item = __rt::NamedAttribute>) -> Self {
                self.0.state.add_attributes(entries);
                self
            }
            /// Gives the op these result types, and infers none.
            #[inline]
            pub fn with_result_types(mut self, types: &[__rt::Type]) -> Self {
                self.0.set_result_types(types);
                self
            }
            /// Gives the op a region that no op holds yet, in place of its next empty one.
            #[inline]
            pub fn with_region(mut self, region: __rt::Region) -> Self {
                self.0.state.add_region(region);
                self
            }
            /// Says how many regions the op has in all, if its last are variadic.
            #[inline]
            pub fn with_region_count(mut self, count: usize) -> Self {
                self.0.set_region_count(count);
                self
            }
            /// Makes the op at the insertion point. It is not verified.
            #[inline]
            pub fn finish(self) -> __rt::Result<T> {
                self.0.finish().map(T::from_op_unchecked)
            }
        }
    });
}
