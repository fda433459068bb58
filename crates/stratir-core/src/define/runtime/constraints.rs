//! Constraints that are put together at run time.

use std::sync::Arc;

use super::dialect::Scope;
use super::{Fault, KindName, Portable, leak, leak_text};
use crate::define::{
    AnyAttr, AnyType, AttrConstraint, AttrDef, AttrSyntax, EnumDef, ParametricDef, PropertyDef, TypeConstraint,
};
use crate::limits::with_stack;
use crate::{Attribute, Context, Type};

type Test<T> = Arc<dyn Fn(&Context, T) -> bool + Send + Sync>;

/// A constraint `S` on values `T`, where `C` is what a table holds.
#[derive(Clone)]
enum Form<S, C, T> {
    Stock(C),
    Is(Portable),
    Kind(Arc<str>),
    Definition(&'static ParametricDef),
    AnyOf(Arc<[S]>),
    AllOf(Arc<[S]>),
    Test(Test<T>),
}

/// What the type of an operand or a result must be like. Any [`TypeConstraint`] converts into one.
#[derive(Clone)]
pub struct TypeSpec {
    summary: String,
    form: Form<TypeSpec, TypeConstraint, Type>,
    is_qualified: bool,
}

/// What a property or a parameter must be like.
#[derive(Clone)]
pub struct AttrSpec {
    summary: String,
    form: Form<AttrSpec, &'static AttrDef, Attribute>,
    /// How a format spells it, if that does not follow from the form.
    syntax: Option<AttrSyntax>,
}

macro_rules! combinators {
    ($($spec:ident $value:ident $sigil:literal;)*) => {$(
        impl $spec {
            /// Admits what `test` holds for. Messages call it `summary`.
            pub fn new(summary: &str, test: impl Fn(&Context, $value) -> bool + Send + Sync + 'static) -> Self {
                Self::of_form(summary.into(), Form::Test(Arc::new(test)))
            }

            /// Admits only `value`. A type that is fixed so can be left out of a format.
            pub fn is(value: Portable) -> Self {
                Self::of_form(value.text().into(), Form::Is(value))
            }

            /// Admits those of one kind, such as `builtin.integer`. It may be of the dialect that is being
            /// built, and formats then leave out its prefix, as they do for [`of_definition`](Self::of_definition).
            pub fn of_kind(name: &str) -> Self {
                Self::of_form(format!("{}{name}", $sigil), Form::Kind(name.into()))
            }

            /// Admits those that `def` defines.
            pub fn of_definition(def: &'static ParametricDef) -> Self {
                Self::of_form(format!("{}{}.{}", $sigil, def.dialect.name, def.mnemonic), Form::Definition(def))
            }

            /// Admits what one of `choices` admits.
            pub fn any_of(choices: impl IntoIterator<Item = Self>) -> Self {
                let choices: Arc<[_]> = choices.into_iter().collect();
                Self::of_form(Self::join(&choices, " or "), Form::AnyOf(choices))
            }

            /// Admits what each of `parts` admits. Formats spell it as they spell the first.
            pub fn all_of(parts: impl IntoIterator<Item = Self>) -> Self {
                let parts: Arc<[_]> = parts.into_iter().collect();
                Self::of_form(Self::join(&parts, " and "), Form::AllOf(parts))
            }

            /// The same constraint under another summary.
            #[must_use]
            pub fn with_summary(self, summary: &str) -> Self {
                Self { summary: summary.into(), ..self }
            }

            /// What messages call it.
            pub fn summary(&self) -> &str {
                &self.summary
            }

            fn join(all: &[Self], word: &str) -> String {
                all.iter().map(Self::summary).collect::<Vec<_>>().join(word)
            }
        }

        impl std::fmt::Debug for $spec {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&self.summary)
            }
        }
    )*};
}

combinators! {
    TypeSpec Type "!";
    AttrSpec Attribute "#";
}

impl From<TypeConstraint> for TypeSpec {
    fn from(constraint: TypeConstraint) -> Self {
        Self::of_form(constraint.summary().into(), Form::Stock(constraint))
    }
}

impl TypeSpec {
    fn of_form(summary: String, form: Form<Self, TypeConstraint, Type>) -> Self {
        Self { summary, form, is_qualified: false }
    }

    /// The same constraint, but formats read any type for it, and print a dialect's type with its prefix.
    #[must_use]
    pub fn qualified(self) -> Self {
        Self { is_qualified: true, ..self }
    }

    /// Whether `ty` satisfies it.
    pub fn admits(&self, cx: &Context, ty: Type) -> bool {
        match &self.form {
            Form::Stock(constraint) => constraint.admits(cx, ty),
            Form::Is(wanted) => wanted.ty(cx) == Some(ty),
            Form::Kind(name) => KindName::of_type(cx, ty).is(name),
            Form::Definition(wanted) => ty.as_parametric(cx).is_some_and(|(def, _)| def == *wanted),
            Form::AnyOf(choices) => with_stack(|| choices.iter().any(|choice| choice.admits(cx, ty))),
            Form::AllOf(parts) => with_stack(|| parts.iter().all(|part| part.admits(cx, ty))),
            Form::Test(test) => test(cx, ty),
        }
    }

    /// Checks the kinds that it names, and gives a stock constraint that a format treats as it should treat this one.
    fn syntax(&self, scope: &Scope<'_>) -> Result<TypeConstraint, Fault> {
        let of_dialect = |def: &'static ParametricDef| {
            let only = || leak(Portable::unchecked(&format!("!{}.{}", def.dialect.name, def.mnemonic)));
            let constraint = AnyType.of_dialect(def);
            if def.parameters.is_empty() { constraint.built_as(only()) } else { constraint }
        };
        let syntax = match &self.form {
            Form::Stock(constraint) => *constraint,
            Form::Is(only) => AnyType.built_as(leak(only.clone())),
            Form::Kind(name) => scope.find_type(KindName::new(name))?.map_or(AnyType, of_dialect),
            Form::Definition(def) => of_dialect(def),
            Form::AnyOf(all) | Form::AllOf(all) => {
                let each: Vec<_> = with_stack(|| all.iter().map(|it| it.syntax(scope)).collect::<Result<_, _>>())?;
                each.first().copied().filter(|_| matches!(self.form, Form::AllOf(_))).unwrap_or(AnyType)
            }
            Form::Test(_) => AnyType,
        };
        Ok(if self.is_qualified { syntax.qualified() } else { syntax })
    }

    pub(super) fn build(self, scope: &Scope<'_>) -> Result<&'static TypeConstraint, Fault> {
        let constraint = self.syntax(scope)?.with_summary(leak_text(&self.summary));
        Ok(leak(match &self.form {
            Form::Stock(_) => constraint,
            // Comparing two addresses is quicker than comparing two names.
            Form::Kind(name) => match scope.find_type(KindName::new(name))? {
                Some(def) => constraint.tested_by(leak(Self::of_definition(def))),
                None => constraint.tested_by(leak(self)),
            },
            _ => constraint.tested_by(leak(self)),
        }))
    }
}

impl AttrSpec {
    fn of_form(summary: String, form: Form<Self, &'static AttrDef, Attribute>) -> Self {
        Self { summary, form, syntax: None }
    }

    /// The constraint `C`, as in `AttrSpec::of::<I64Attr>()`.
    pub fn of<C: AttrConstraint>() -> Self {
        Self::of_form(C::SUMMARY.into(), Form::Stock(C::DEF))
    }

    /// The constraint that `property` has.
    pub fn like(property: &PropertyDef) -> Self {
        Self::of_form(property.summary().into(), Form::Stock(property.constraint))
    }

    /// Admits the values of an enum.
    pub fn of_enum(def: &'static EnumDef) -> Self {
        let spec = Self::new(def.summary, move |cx, attribute| def.value_of(cx, attribute).is_some());
        Self { syntax: Some(AttrSyntax::Enum(def)), ..spec }
    }

    /// Admits a type attribute whose type satisfies `constraint`.
    pub fn type_of(constraint: impl Into<TypeSpec>) -> Self {
        let constraint = constraint.into();
        let summary = format!("type attribute of {}", constraint.summary);
        let spec = Self::new(&summary, move |cx, it| it.as_type(cx).is_some_and(|ty| constraint.admits(cx, ty)));
        Self { syntax: Some(AttrSyntax::Type), ..spec }
    }

    /// Admits an array whose elements satisfy `element`.
    pub fn array_of(element: Self) -> Self {
        let summary = format!("array of {}", element.summary);
        let spec = Self::new(&summary, move |cx, array| {
            array.as_array(cx).is_some_and(|all| with_stack(|| all.iter().all(|&it| element.admits(cx, it))))
        });
        Self { syntax: Some(AttrSyntax::Starting(b'[')), ..spec }
    }

    /// Whether `attribute` satisfies it.
    pub fn admits(&self, cx: &Context, attribute: Attribute) -> bool {
        match &self.form {
            Form::Stock(constraint) => constraint.admits(cx, attribute),
            Form::Is(wanted) => wanted.attribute(cx) == Some(attribute),
            Form::Kind(name) => KindName::of_attribute(cx, attribute).is(name),
            Form::Definition(wanted) => attribute.as_parametric(cx).is_some_and(|(def, _)| def == *wanted),
            Form::AnyOf(choices) => with_stack(|| choices.iter().any(|choice| choice.admits(cx, attribute))),
            Form::AllOf(parts) => with_stack(|| parts.iter().all(|part| part.admits(cx, attribute))),
            Form::Test(test) => test(cx, attribute),
        }
    }

    /// Checks the kinds that it names, and tells how a format spells it.
    fn syntax(&self, scope: &Scope<'_>) -> Result<AttrSyntax, Fault> {
        Ok(match &self.form {
            Form::Stock(constraint) => constraint.syntax,
            Form::Kind(name) => scope.attribute_syntax(KindName::new(name))?,
            Form::Definition(def) => AttrSyntax::Dialect(def),
            Form::AnyOf(all) | Form::AllOf(all) => {
                let each: Vec<_> = with_stack(|| all.iter().map(|it| it.syntax(scope)).collect::<Result<_, _>>())?;
                each.first().copied().filter(|_| matches!(self.form, Form::AllOf(_))).unwrap_or(AttrSyntax::Full)
            }
            Form::Is(_) | Form::Test(_) => self.syntax.unwrap_or(AttrSyntax::Full),
        })
    }

    pub(super) fn build(self, scope: &Scope<'_>) -> Result<&'static AttrDef, Fault> {
        let (summary, syntax) = (leak_text(&self.summary), self.syntax(scope)?);
        Ok(leak(match self.form {
            Form::Stock(constraint) => AttrDef { summary, ..*constraint },
            _ => AttrDef { summary, syntax, spec: Some(leak(self)), ..*AnyAttr::DEF },
        }))
    }
}
