//! The table of a type or an attribute that a dialect defines.

use std::borrow::Cow;
use std::mem::ManuallyDrop;
use std::sync::OnceLock;

use super::op::Lazy;
use super::{AttrSyntax, DialectDef, Directive, OpTrait, PropertyDef, getters, identified_by_address};
use crate::text::{Parser, Printer};
use crate::{Attribute, Context, Error, Result, Type, message};

/// A type or an attribute that a dialect defines. Its parameters are stored as attributes.
pub struct ParametricDef {
    #[doc(hidden)]
    pub mnemonic: &'static str,
    #[doc(hidden)]
    pub doc: &'static str,
    #[doc(hidden)]
    pub dialect: &'static DialectDef,
    #[doc(hidden)]
    pub parameters: &'static [PropertyDef],
    /// What MLIR's messages call the definition, and the type of each parameter.
    #[doc(hidden)]
    pub record: &'static str,
    #[doc(hidden)]
    pub parameter_classes: &'static [&'static str],
    #[doc(hidden)]
    pub traits: &'static [OpTrait],
    #[doc(hidden)]
    pub format: Option<&'static str>,
    #[doc(hidden)]
    pub directives: &'static [Directive],
    #[doc(hidden)]
    pub hooks: ParametricHooks,
    #[doc(hidden)]
    pub cache: ParametricCache,
}

identified_by_address!(ParametricDef, mnemonic);

type Parameters<'a> = &'a [Option<Attribute>];

/// A type goes through these inside a type attribute, so that one table serves types and attributes.
#[doc(hidden)]
#[allow(clippy::type_complexity, reason = "these are the signatures of the hooks")]
pub struct ParametricHooks {
    pub parse: Option<fn(&mut Parser<'_>, Option<Type>) -> Result<Attribute>>,
    pub print: Option<fn(&mut Printer<'_>, Parameters<'_>)>,
    pub verify: Option<fn(&Context, Parameters<'_>) -> Result<()>>,
    pub alias: Option<fn(&Context, Parameters<'_>) -> Option<Cow<'static, str>>>,
    pub closures: Option<&'static super::runtime::ParametricClosures>,
}

impl ParametricHooks {
    pub const NONE: Self = Self { parse: None, print: None, verify: None, alias: None, closures: None };
}

#[doc(hidden)]
pub struct ParametricCache(pub(crate) Lazy<Result<stratir_schema::Program, String>>);

impl ParametricCache {
    pub const fn empty() -> Self {
        Self(ManuallyDrop::new(OnceLock::new()))
    }
}

/// Among the traits of a dialect's type: vectors may hold it.
#[allow(non_upper_case_globals, reason = "traits are named as in MLIR")]
pub const VectorElement: OpTrait = OpTrait::new("VectorElement");

/// Among the traits of a dialect's type: memrefs may hold it.
#[allow(non_upper_case_globals, reason = "traits are named as in MLIR")]
pub const MemRefElement: OpTrait = OpTrait::new("MemRefElement");

impl ParametricDef {
    getters! {
        /// Its name within its dialect.
        mnemonic: &'static str;
        /// The first paragraph of its documentation.
        doc: &'static str;
        /// Its dialect.
        dialect: &'static DialectDef;
        /// Its parameters.
        parameters: &'static [PropertyDef];
        /// Its traits and interfaces.
        traits: &'static [OpTrait];
        /// Its declarative assembly format, if it has one.
        format: Option<&'static str>;
    }

    /// Whether it has the trait. The checks of a trait apply only to ops.
    pub fn has_trait(&self, marker: OpTrait) -> bool {
        self.traits.iter().any(|other| other.name() == marker.name())
    }

    pub(crate) fn has_alias(&self) -> bool {
        self.hooks.alias.is_some()
    }

    pub(crate) fn is_vector_element(&self) -> bool {
        self.has_trait(VectorElement)
    }

    pub(crate) fn is_memref_element(&self) -> bool {
        self.has_trait(MemRefElement)
    }

    pub(crate) fn verify_parameters(&self, cx: &Context, parameters: Parameters<'_>) -> Result<()> {
        let fail = |fault: String| Err(Error::new(format!("'{}.{}' {fault}", self.dialect.name, self.mnemonic)));
        if parameters.len() != self.parameters.len() {
            return fail(format!("has {} parameters, but was given {}", self.parameters.len(), parameters.len()));
        }
        for (def, &value) in self.parameters.iter().zip(parameters) {
            match value {
                None if !def.is_optional() => return fail(format!("requires parameter '{}'", def.name)),
                Some(value) if !def.admits(cx, value) => {
                    return Err(Error::new(message!(cx, "failed to verify '{}': {}", def.name, def.summary())));
                }
                _ => {}
            }
        }
        if let Some(verify) = self.hooks.closures.and_then(|closures| closures.verify.as_ref()) {
            return verify(cx, parameters);
        }
        self.hooks.verify.map_or(Ok(()), |verify| verify(cx, parameters))
    }

    /// The position of the parameter that is the attribute's own type.
    pub(crate) fn self_type_slot(&self) -> Option<usize> {
        self.parameters.iter().position(|def| matches!(def.constraint.syntax, AttrSyntax::SelfType))
    }

    pub(crate) fn attribute_type(&self, cx: &Context, parameters: Parameters<'_>) -> Option<Type> {
        (*parameters.get(self.self_type_slot()?)?)?.as_type(cx)
    }
}
