//! An op together with what it inherits: its checks, and its entry in the table.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use stratir_schema::{Arity, AttributeShape, ListShape, OpShape, ValueShape};
use syn::{Error, Ident, LitStr, Result};

use crate::model::{Body, Dialect, Op, Trait, ValueGroup};
use crate::output::{Output, format_error, format_text};
use crate::traits::{self, Rule, name_of};
use crate::{hooks, names};

/// The stock constraints that admit one type.
const BUILDABLE: &[&str] = &["I1", "I8", "I16", "I32", "I64", "I128", "Index", "BF16", "F16", "F32", "F64", "NoneType"];

pub struct Merged<'d> {
    dialect: &'d Dialect,
    pub op: &'d Op,
    /// Its templates, outermost first, and then itself.
    pub lineage: Vec<&'d Op>,
    /// The parts of all of those, in that order.
    pub all: Body,
    /// Whether its builder needs no result types.
    pub infers_results: bool,
}

impl<'d> Merged<'d> {
    pub fn new(dialect: &'d Dialect, op: &'d Op) -> Result<Self> {
        let (lineage, mut all) = (dialect.lineage(op), Body::default());
        for Op { body, .. } in &lineage {
            all.operands.extend_from_slice(&body.operands);
            all.results.extend_from_slice(&body.results);
            all.attributes.extend_from_slice(&body.attributes);
            all.regions.extend_from_slice(&body.regions);
            all.successors.extend_from_slice(&body.successors);
            all.traits.extend_from_slice(&body.traits);
            all.hooks.splice(0..0, body.hooks.iter().cloned());
            all.format = body.format.clone().or(all.format);
        }
        let mut merged = Self { dialect, op, lineage, all, infers_results: false };
        merged.check()?;
        if op.name.is_some() {
            merged.infers_results = merged.with_shape(|shape| {
                let is_inferred = shape.has_infer_hook || stratir_schema::plan_results(shape).is_some();
                Ok(is_inferred && !shape.results.is_empty())
            })?;
        }
        Ok(merged)
    }

    fn names(&self) -> impl Iterator<Item = &Ident> {
        let all = &self.all;
        let values = all.operands.iter().chain(&all.results).map(|group| &group.name);
        let lists = all.regions.iter().map(|region| &region.name).chain(all.successors.iter().map(|block| &block.name));
        values.chain(all.attributes.iter().map(|field| &field.name)).chain(lists)
    }

    fn check(&self) -> Result<()> {
        let all = &self.all;
        for (at, name) in self.names().enumerate() {
            if self.names().take(at).any(|earlier| earlier == name) {
                return Err(Error::new(name.span(), format!("`{name}` is already the name of a part of this op")));
            }
        }
        let regions = all.regions.iter().rev().skip(1).map(|region| (&region.name, region.variadic));
        let successors = all.successors.iter().rev().skip(1).map(|block| (&block.name, block.variadic));
        if let Some((name, _)) = regions.chain(successors).find(|&(_, variadic)| variadic) {
            return Err(Error::new(name.span(), "only the last region or successor can be variadic"));
        }
        if let Some(segments) = all.results.iter().find_map(|group| group.segments.as_ref()) {
            return Err(Error::new(segments.span(), "only operands can form a list of lists"));
        }
        if self.op.name.is_none() {
            return Ok(());
        }
        if let Some(group) =
            all.operands.iter().find(|group| group.segments.is_some() && self.lengths_slot(group).is_none())
        {
            return Err(Error::new_spanned(
                &group.segments,
                "declare this among the attributes, as a DenseI32ArrayAttr",
            ));
        }
        hooks::check_pair(hooks::find(&all.hooks, "parse"), hooks::find(&all.hooks, "print"))
    }

    /// The slot of the attribute that holds the lengths of a nested group's lists.
    pub fn lengths_slot(&self, group: &ValueGroup) -> Option<usize> {
        self.all.attributes.iter().position(|field| Some(&field.name) == group.segments.as_ref())
    }

    fn is_buildable(&self, group: &ValueGroup) -> bool {
        let is_own_constant_type = |name: &Ident| {
            self.dialect
                .parametrics
                .iter()
                .any(|def| def.is_type && def.ident == *name && def.body.attributes.is_empty())
        };
        let is_known = |name: &Ident| BUILDABLE.iter().any(|known| name == known) || is_own_constant_type(name);
        group.exact || name_of(&group.constraint).is_some_and(is_known)
    }

    fn with_shape<T>(&self, then: impl FnOnce(&OpShape<'_>) -> Result<T>) -> Result<T> {
        let (all, texts) = (&self.all, self.names().map(Ident::to_string).collect::<Vec<_>>());
        let mut texts = texts.iter();
        let mut name = || texts.next().map_or("", String::as_str);
        let mut values = |groups: &[ValueGroup]| -> Vec<_> {
            groups
                .iter()
                .map(|g| ValueShape { name: name(), arity: g.arity, buildable: self.is_buildable(g) })
                .collect()
        };
        let (operands, results) = (values(&all.operands), values(&all.results));
        let attributes = all.attributes.iter().map(|field| AttributeShape {
            name: name(),
            optional: field.may_be_absent(),
            has_default: field.default.is_some(),
            unit: field.is_unit(),
        });
        let mut shape = OpShape {
            operands,
            results,
            attributes: attributes.collect(),
            regions: all.regions.iter().map(|region| ListShape { name: name(), variadic: region.variadic }).collect(),
            successors: all
                .successors
                .iter()
                .map(|block| ListShape { name: name(), variadic: block.variadic })
                .collect(),
            relations: Vec::new(),
            has_infer_hook: hooks::find(&all.hooks, "infer").is_some(),
        };
        for op_trait in &all.traits {
            if let Trait::Value(expr) = op_trait {
                shape.relations.extend(Rule::of(expr, &shape)?.relation(&shape));
            }
        }
        then(&shape)
    }

    fn has_trait(&self, name: &str) -> bool {
        self.all
            .traits
            .iter()
            .any(|entry| matches!(entry, Trait::Value(expr) if name_of(expr).is_some_and(|n| n == name)))
    }

    fn values(&self, out: &mut Output<'_>, groups: &[ValueGroup]) -> TokenStream {
        let mut entry = |group: &ValueGroup| {
            let (name, doc, constraint) = (group.name.to_string(), group.docs.summary(), &group.constraint);
            let constraint = if group.exact { quote!(&__rt::exact(#constraint)) } else { quote!(&#constraint) };
            let constraint = out.constant(quote!(&__rt::TypeConstraint), constraint);
            let arity = format_ident!("{}", format!("{:?}", group.arity));
            let slot = self.lengths_slot(group).unwrap_or(0) as u16;
            let effects =
                group.effects.iter().map(|effect| format_ident!("{}", names::camel_case(&effect.to_string())));
            quote! {
                __rt::ValueDef {
                    name: #name, doc: #doc, constraint: #constraint, arity: __rt::Arity::#arity, lengths_slot: #slot,
                    effects: &[#(__rt::ValueEffect::#effects),*],
                }
            }
        };
        let entries: Vec<_> = groups.iter().map(&mut entry).collect();
        out.slice("ValueDef", &entries)
    }

    fn properties(&self, out: &mut Output<'_>) -> TokenStream {
        let mut entries: Vec<_> = self.all.attributes.iter().map(|field| field.table(out)).collect();
        for (groups, noun) in [(&self.all.operands, "Operand"), (&self.all.results, "Result")] {
            let variable = groups.iter().filter(|group| group.arity != Arity::One).count();
            if self.has_trait(&format!("AttrSized{noun}Segments"))
                || (variable > 1 && !self.has_trait(&format!("SameVariadic{noun}Size")))
            {
                let name = format!("{}SegmentSizes", noun.to_lowercase());
                let (kind, count) = (format_ident!("{noun}Segments"), groups.len());
                entries.push(quote!(__rt::segments(#name, __rt::PropertyKind::#kind(#count))));
            }
        }
        out.slice("PropertyDef", &entries)
    }

    fn traits(&self, out: &mut Output<'_>, shape: &OpShape<'_>) -> Result<TokenStream> {
        let (mut entries, mut views) = (Vec::new(), Vec::new());
        for (depth, owner) in self.lineage.iter().enumerate() {
            views.push(&owner.ident);
            // An op that lists its template's interface again implements it itself.
            let is_overridden = |path: &syn::Path| {
                let name = |path: &syn::Path| path.segments.last().map(|last| last.ident.clone());
                let mut later = self.lineage[depth + 1..].iter().flat_map(|op| &op.body.traits);
                later.any(|other| matches!(other, Trait::Interface(other) if name(other) == name(path)))
            };
            for op_trait in &owner.body.traits {
                if !matches!(op_trait, Trait::Interface(path) if is_overridden(path)) {
                    entries.push(traits::entry(out, op_trait, shape, &views)?);
                }
            }
        }
        Ok(out.slice("OpTrait", &entries))
    }

    /// The op's `OpDef`.
    pub fn table(&self, out: &mut Output<'_>, name: &LitStr) -> Result<TokenStream> {
        let all = &self.all;
        let format = all.format.as_ref().filter(|_| hooks::find(&all.hooks, "parse").is_none());
        let (traits, directives) = self.with_shape(|shape| {
            let directives = match format {
                Some(format) => {
                    let compiled = stratir_schema::compile_op(&format.value(), shape);
                    out.directives(format, &compiled.map_err(|error| format_error(format, error))?.program)
                }
                None => quote!(&[]),
            };
            Ok((self.traits(out, shape)?, directives))
        })?;
        let regions = all.regions.iter().map(|region| {
            let (name, doc) = (region.name.to_string(), region.docs.summary());
            let (variadic, constraint) = (region.variadic, &region.constraint);
            quote!(__rt::RegionDef { name: #name, doc: #doc, is_variadic: #variadic, constraint: #constraint })
        });
        let successors = all.successors.iter().map(|block| {
            let (name, doc, variadic) = (block.name.to_string(), block.docs.summary(), block.variadic);
            quote!(__rt::SuccessorDef { name: #name, doc: #doc, is_variadic: #variadic })
        });
        let regions = out.slice("RegionDef", &regions.collect::<Vec<_>>());
        let successors = out.slice("SuccessorDef", &successors.collect::<Vec<_>>());
        let (operands, results) = (self.values(out, &all.operands), self.values(out, &all.results));
        let (properties, format) = (self.properties(out), format_text(format));
        let (name, doc) = (format!("{}.{}", self.dialect.name.value(), name.value()), self.op.docs.summary());
        let hooks = hooks::table_name(self.dialect, self.op).map_or(quote!(&__rt::OpHooks::NONE), |name| quote!(#name));
        let template = self.template();
        Ok(quote! {
            __rt::OpDef {
                name: #name, doc: #doc, dialect: &DIALECT, template: #template,
                operands: #operands, results: #results, properties: #properties, regions: #regions,
                successors: #successors, traits: #traits, format: #format, directives: #directives,
                hooks: #hooks, cache: __rt::OpCache::empty(),
            }
        })
    }

    /// The identity of its template, as an `Option`.
    pub fn template(&self) -> TokenStream {
        let name = self.op.base.map(|base| template_name(&self.dialect.ops[base]));
        name.map_or(quote!(None), |name| quote!(Some(&#name)))
    }
}

pub fn template_name(template: &Op) -> Ident {
    format_ident!("__TEMPLATE_{}", template.ident.to_string().to_uppercase())
}
