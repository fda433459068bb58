//! The attributes that a definition declares: the properties of an op, and the parameters of a type or an attribute.

use super::runtime::{AttrSpec, Portable};
use super::{EnumDef, ParametricDef, getters, segment_sizes};
use crate::text::{Parser, Printer};
use crate::{Attribute, Context, Result, Type};

/// What an attribute must be like, and the Rust value that accessors give for it.
///
/// [`attr_constraint!`](crate::attr_constraint) refines an existing constraint in one line.
pub trait AttrConstraint: 'static {
    /// What getters give and setters take.
    type Value<'c>;
    /// What messages call it.
    const SUMMARY: &'static str;
    /// How a format spells it.
    const SYNTAX: AttrSyntax = AttrSyntax::Full;
    /// Whether a property of this kind is no attribute in MLIR. An entry with its name in an op's attribute dictionary
    /// does not set it, but is a discardable attribute.
    const IS_NATIVE: bool = false;

    /// The value of `attribute`, or `None` if it is of the wrong kind.
    fn get(cx: &Context, attribute: Attribute) -> Option<Self::Value<'_>>;

    /// The attribute that holds `value`.
    fn make(cx: &Context, value: Self::Value<'_>) -> Attribute;

    /// Whether the parser accepts `attribute` here, and leaves the rest to the verifier.
    fn is_right_kind(cx: &Context, attribute: Attribute) -> bool {
        Self::get(cx, attribute).is_some()
    }

    /// Whether `attribute` satisfies the constraint. If so, [`get`](Self::get) must succeed.
    fn admits(cx: &Context, attribute: Attribute) -> bool {
        Self::get(cx, attribute).is_some()
    }

    /// What is stored when the `<{...}>` of an op gives `attribute`, for a property with a second spelling.
    fn normalized(_cx: &Context, attribute: Attribute) -> Attribute {
        attribute
    }

    #[doc(hidden)]
    const DEF: &'static AttrDef = &AttrDef {
        summary: Self::SUMMARY,
        syntax: Self::SYNTAX,
        is_right_kind: Self::is_right_kind,
        admits: Self::admits,
        normalized: Self::normalized,
        spec: None,
        is_native: Self::IS_NATIVE,
    };
}

/// How an assembly format spells an attribute.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum AttrSyntax {
    /// As anywhere else, with its type.
    Full,
    /// Without its type, which is this one.
    Typed(fn(&Context) -> Type),
    /// With no type, and starting with this character, so that a format can tell whether it comes next.
    Starting(u8),
    /// An integer without its type, which is this one.
    Integer(fn(&Context) -> Type),
    /// A flag. Usually a keyword stands for it.
    Unit,
    /// A type.
    Type,
    /// The type that follows a dialect's attribute after a colon. The format has no place for it.
    SelfType,
    /// `@name`, for a string.
    SymbolName,
    /// `[1, 2]`, for a dense array of this element type.
    DenseArray(fn(&Context) -> Type),
    /// An array, as elements with commas between them and no brackets.
    #[doc(hidden)]
    List(&'static AttrDef),
    /// The keyword of a case, or the enum's attribute without its prefix.
    Enum(&'static EnumDef),
    /// A dialect's attribute without its prefix.
    Dialect(&'static ParametricDef),
    /// Whatever these functions parse and print.
    Custom(fn(&mut Parser<'_>) -> Result<Attribute>, fn(&mut Printer<'_>, Attribute)),
}

/// An [`AttrConstraint`] as data.
#[doc(hidden)]
pub struct AttrDef {
    pub(crate) summary: &'static str,
    pub(crate) syntax: AttrSyntax,
    pub(crate) is_right_kind: fn(&Context, Attribute) -> bool,
    pub(super) admits: fn(&Context, Attribute) -> bool,
    pub(crate) is_native: bool,
    pub(crate) normalized: fn(&Context, Attribute) -> Attribute,
    /// A second test, for a constraint that is made at run time.
    pub(super) spec: Option<&'static AttrSpec>,
}

impl AttrDef {
    #[inline]
    pub(crate) fn admits(&self, cx: &Context, value: Attribute) -> bool {
        (self.admits)(cx, value) && self.spec.is_none_or(|spec| spec.admits(cx, value))
    }
}

/// One property of a kind of op, or one parameter of a kind of type or attribute.
pub struct PropertyDef {
    #[doc(hidden)]
    pub name: &'static str,
    #[doc(hidden)]
    pub doc: &'static str,
    #[doc(hidden)]
    pub constraint: &'static AttrDef,
    #[doc(hidden)]
    pub kind: PropertyKind,
    #[doc(hidden)]
    pub default: Option<DefaultValue>,
}

#[doc(hidden)]
#[derive(Clone, Copy)]
pub enum DefaultValue {
    Function(fn(&Context) -> Attribute),
    Portable(&'static Portable),
}

#[doc(hidden)]
#[derive(Clone, Copy, PartialEq)]
pub enum PropertyKind {
    Plain,
    Optional,
    /// The sizes of this many operand groups.
    OperandSegments(usize),
    /// The sizes of this many result groups.
    ResultSegments(usize),
}

impl PropertyDef {
    getters! {
        /// Its name.
        name: &'static str;
        /// The first paragraph of its documentation.
        doc: &'static str;
    }

    /// The summary of its constraint.
    pub fn summary(&self) -> &'static str {
        self.constraint.summary
    }

    /// How a format spells it.
    pub fn syntax(&self) -> AttrSyntax {
        self.constraint.syntax
    }

    /// The enum whose values it holds, if it holds those of one.
    pub fn enum_def(&self) -> Option<&'static EnumDef> {
        if let AttrSyntax::Enum(def) = self.constraint.syntax { Some(def) } else { None }
    }

    /// Whether it has a [default value](Self::default_value).
    pub fn has_default(&self) -> bool {
        self.default.is_some()
    }

    /// Whether `value` satisfies its constraint.
    pub fn admits(&self, cx: &Context, value: Attribute) -> bool {
        self.constraint.admits(cx, value)
    }

    /// Whether it stays unset unless it is given.
    #[inline]
    pub fn is_optional(&self) -> bool {
        self.kind == PropertyKind::Optional || matches!(self.constraint.syntax, AttrSyntax::Unit)
    }

    /// Whether it has to be given.
    pub fn is_required(&self) -> bool {
        self.kind == PropertyKind::Plain && !self.is_optional() && self.default.is_none()
    }

    /// Whether it is `operandSegmentSizes` or `resultSegmentSizes`.
    pub fn is_segment_sizes(&self) -> bool {
        self.segment_count().is_some()
    }

    /// The value that it stands for when it is not given, if there is one.
    pub fn default_value(&self, cx: &Context) -> Option<Attribute> {
        match self.default? {
            DefaultValue::Function(make) => Some(make(cx)),
            DefaultValue::Portable(value) => value.attribute(cx),
        }
    }

    pub(crate) fn segment_count(&self) -> Option<usize> {
        match self.kind {
            PropertyKind::OperandSegments(count) | PropertyKind::ResultSegments(count) => Some(count),
            _ => None,
        }
    }

    /// What a new op gets if it is given nothing.
    pub(crate) fn initial_value(&self, cx: &Context, owner: &super::OpDef) -> Option<Attribute> {
        match self.segment_count() {
            Some(_) if owner.dialect.is_dynamic() => None,
            Some(count) => Some(segment_sizes(cx, std::iter::repeat_n(0, count))),
            None => self.default_value(cx).filter(|_| !self.is_optional()),
        }
    }
}

/// Declares attribute constraints that refine others.
///
/// ```
/// # use stratir_core as stratir;
/// use stratir::define::*;
///
/// stratir::attr_constraint! {
///     /// A condition on the value.
///     pub Percent: I32Attr = "32-bit signless integer attribute up to 100" where |_, value| value <= 100;
///     /// An array whose elements satisfy a constraint.
///     pub Percents: ArrayOf<Percent> = "array of percentages";
///     /// Both.
///     pub Pair: ArrayOf<Percent> = "two percentages" where |_, elements| elements.len() == 2;
/// }
/// ```
#[macro_export]
macro_rules! attr_constraint {
    ($($(#[$doc:meta])* $vis:vis $name:ident: $base:ty = $summary:literal $(where $test:expr)?;)*) => {$(
        $(#[$doc])*
        $vis enum $name {}

        const _: () = {
            use $crate::define::AttrConstraint as Constraint;
            use $crate::define::support::{Attribute, Context};

            impl Constraint for $name {
                type Value<'c> = <$base as Constraint>::Value<'c>;
                const SUMMARY: &'static str = $summary;
                const SYNTAX: $crate::define::AttrSyntax = <$base as Constraint>::SYNTAX;

                #[inline]
                fn get(cx: &Context, attribute: Attribute) -> Option<Self::Value<'_>> {
                    <$base as Constraint>::get(cx, attribute)
                }

                #[inline]
                fn make(cx: &Context, value: Self::Value<'_>) -> Attribute {
                    <$base as Constraint>::make(cx, value)
                }

                fn is_right_kind(cx: &Context, attribute: Attribute) -> bool {
                    <$base as Constraint>::is_right_kind(cx, attribute)
                }

                fn admits(cx: &Context, attribute: Attribute) -> bool {
                    <$base as Constraint>::admits(cx, attribute) $(&& {
                        let test: for<'c> fn(&'c Context, Self::Value<'c>) -> bool = $test;
                        Self::get(cx, attribute).is_some_and(|value| test(cx, value))
                    })?
                }
            }
        };
    )*};
}
