//! Constraints on types and attributes, from their records.

use stratir::define::runtime::{AttrSpec, Portable, TypeSpec};
use stratir::define::*;

use crate::prelude::*;

/// `Constraint` of `stratir.define._records`.
#[derive(FromPyObject)]
pub(super) struct Constraint {
    form: String,
    text: String,
    parts: Vec<Constraint>,
}

macro_rules! stock {
    (types: $($ty:ident)*; attributes: $($attribute:ident)*;) => {
        fn stock_type(name: &str) -> Option<TypeSpec> {
            match name {
                $(stringify!($ty) => Some($ty.into()),)*
                _ => None,
            }
        }

        fn stock_attribute(name: &str) -> Option<AttrSpec> {
            match name {
                $(stringify!($attribute) => Some(AttrSpec::of::<$attribute>()),)*
                _ => None,
            }
        }
    };
}

stock! {
    types: AnyType I1 I8 I16 I32 I64 Index BF16 F16 F32 F64 NoneType AnyInteger AnySignlessInteger AnyFloat AnyComplex
        AnyTuple FunctionType AnyShaped AnyVectorOfAnyRank AnyRankedTensor AnyUnrankedTensor AnyMemRef
        AnyUnrankedMemRef SignlessIntegerLike FloatLike;
    attributes: AnyAttr UnitAttr BoolAttr APIntAttr I64Attr F64Attr StrAttr SymbolNameAttr SymbolRefAttr
        FlatSymbolRefAttr TypeAttr ArrayAttr DictionaryAttr AffineMapAttr IntegerSetAttr DenseBoolArrayAttr
        DenseI32ArrayAttr DenseI64ArrayAttr;
}

impl Constraint {
    fn unknown(&self) -> PyErr {
        value_error(format!("unknown constraint: {} '{}'", self.form, self.text))
    }

    fn each<T>(&self, convert: fn(&Self) -> PyResult<T>) -> PyResult<Vec<T>> {
        self.parts.iter().map(convert).collect()
    }

    pub(super) fn on_types(&self) -> PyResult<TypeSpec> {
        Ok(match (self.form.as_str(), &self.parts[..]) {
            ("stock", _) => stock_type(&self.text).ok_or_else(|| self.unknown())?,
            ("is", _) => TypeSpec::is(Portable::parse(&self.text).or_value_error()?),
            ("kind", _) => TypeSpec::of_kind(&self.text),
            ("any", _) => TypeSpec::any_of(self.each(Self::on_types)?),
            ("elements", [shaped, element]) => {
                let (shaped, element) = (shaped.on_types()?, element.on_types()?);
                let kind = shaped.summary().replace(" of any type values", "");
                TypeSpec::new(&format!("{kind} of {} values", element.summary()), move |cx, ty| {
                    ty.is_shaped(cx) && shaped.admits(cx, ty) && element.admits(cx, ty.element_type(cx))
                })
            }
            _ => return Err(self.unknown()),
        })
    }

    pub(super) fn on_attributes(&self) -> PyResult<AttrSpec> {
        Ok(match (self.form.as_str(), &self.parts[..]) {
            ("stock", _) => stock_attribute(&self.text).ok_or_else(|| self.unknown())?,
            ("kind", _) => AttrSpec::of_kind(&self.text),
            ("any", _) => AttrSpec::any_of(self.each(Self::on_attributes)?),
            ("type", [ty]) => AttrSpec::type_of(ty.on_types()?),
            ("array", [element]) => AttrSpec::array_of(element.on_attributes()?),
            _ => return Err(self.unknown()),
        })
    }
}
