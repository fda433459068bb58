//! The stock attribute constraints, with MLIR's names and summaries.

use std::marker::PhantomData;

use super::{AttrConstraint, AttrSyntax};
use crate::{
    AffineMap, ApInt, Attribute, AttributeKind, Context, FloatKind, Identifier, IntegerSet, Location, NamedAttribute,
    Signedness, Type, TypeKind, attr_constraint,
};

macro_rules! constraints {
    ($(
        $(#[$doc:meta])* $name:ident($value:ty) $summary:literal, $syntax:expr,
        |$cx:ident, $attribute:ident| $get:expr, $make:expr $(, kind: [$kind:pat])?;
    )*) => {$(
        #[doc = concat!("`", $summary, "`.")]
        $(#[$doc])*
        pub enum $name {}

        impl AttrConstraint for $name {
            type Value<'c> = $value;
            const SUMMARY: &'static str = $summary;
            const SYNTAX: AttrSyntax = $syntax;

            #[inline]
            #[allow(unused_variables, reason = "not every constraint needs the context")]
            fn get($cx: &Context, $attribute: Attribute) -> Option<Self::Value<'_>> {
                $get
            }

            #[inline]
            fn make(cx: &Context, value: Self::Value<'_>) -> Attribute {
                let make: fn(&Context, Self::Value<'_>) -> Attribute = $make;
                make(cx, value)
            }

            $(fn is_right_kind(cx: &Context, attribute: Attribute) -> bool {
                matches!(attribute.kind(cx), $kind)
            })?
        }
    )*};
}

macro_rules! integers {
    ($($name:ident($value:ty) $summary:literal, $ty:expr;)*) => {
        constraints! {$(
            $name($value) $summary, AttrSyntax::Integer($ty),
            |cx, attribute| integer_bits(cx, attribute, $ty).map(|bits| bits as $value),
            |cx, value| integer_from_bits(cx, $ty, value as u64),
            kind: [AttributeKind::Integer { .. }];
        )*}
    };
}

#[inline]
fn integer_bits(cx: &Context, attribute: Attribute, wanted: fn(&Context) -> Type) -> Option<u64> {
    match attribute.kind(cx) {
        AttributeKind::Integer { value, ty } if ty == wanted(cx) => value.to_u64(),
        _ => None,
    }
}

pub(super) fn integer_from_bits(cx: &Context, ty: impl FnOnce(&Context) -> Type, bits: u64) -> Attribute {
    let ty = ty(cx);
    let value = ApInt::from_u64(64, bits).zext_or_trunc(ty.integer_storage_width(cx).unwrap_or(64));
    Attribute::intern(cx, AttributeKind::Integer { value: &value, ty })
}

#[inline]
fn signless<const WIDTH: u32>(cx: &Context) -> Type {
    Type::integer(cx, WIDTH)
}

fn unsigned<const WIDTH: u32>(cx: &Context) -> Type {
    Type::intern(cx, TypeKind::Integer { width: WIDTH, signedness: Signedness::Unsigned })
}

fn signed<const WIDTH: u32>(cx: &Context) -> Type {
    Type::intern(cx, TypeKind::Integer { width: WIDTH, signedness: Signedness::Signed })
}

fn float_value(cx: &Context, attribute: Attribute, kind: FloatKind) -> Option<f64> {
    attribute.as_ap_float(cx).filter(|value| value.kind() == kind).map(|value| value.to_f64())
}

fn identifier(cx: &Context, attribute: Attribute) -> Option<Identifier> {
    attribute.as_identifier(cx).or_else(|| Some(Identifier::new(cx, attribute.as_bytes(cx)?)))
}

fn dense_integer_type(cx: &Context, attribute: Attribute) -> Option<Type> {
    let AttributeKind::DenseElements { ty, .. } = attribute.kind(cx) else { return None };
    Some(ty.element_type(cx)).filter(|element| element.is_int_or_index(cx))
}

/// For attributes that never print a type, and must not take one from the text that follows them.
const UNTYPED: AttrSyntax = AttrSyntax::Typed(Type::none);

integers! {
    I8Attr(i8) "8-bit signless integer attribute", signless::<8>;
    I16Attr(i16) "16-bit signless integer attribute", signless::<16>;
    I32Attr(i32) "32-bit signless integer attribute", signless::<32>;
    I64Attr(i64) "64-bit signless integer attribute", signless::<64>;
    SI32Attr(i32) "32-bit signed integer attribute", signed::<32>;
    SI64Attr(i64) "64-bit signed integer attribute", signed::<64>;
    UI8Attr(u8) "8-bit unsigned integer attribute", unsigned::<8>;
    UI16Attr(u16) "16-bit unsigned integer attribute", unsigned::<16>;
    UI32Attr(u32) "32-bit unsigned integer attribute", unsigned::<32>;
    UI64Attr(u64) "64-bit unsigned integer attribute", unsigned::<64>;
    IndexAttr(i64) "index attribute", Type::index;
}

constraints! {
    AnyAttr(Attribute) "any attribute", AttrSyntax::Full, |cx, a| Some(a), |_, a| a;
    /// Any attribute that has a type.
    TypedAttr(Attribute) "TypedAttr instance", AttrSyntax::Full, |cx, a| a.ty(cx).map(|_| a), |_, a| a;
    /// It is always optional, and its accessors use `bool`.
    UnitAttr(()) "unit attribute", AttrSyntax::Unit,
        |cx, a| (a == Attribute::unit(cx)).then_some(()), |cx, ()| Attribute::unit(cx);
    BoolAttr(bool) "bool attribute", AttrSyntax::Typed(Type::bool), |cx, a| a.as_bool(cx), Attribute::bool;
    I1Attr(bool) "1-bit signless integer attribute", AttrSyntax::Typed(Type::bool),
        |cx, a| a.as_bool(cx), Attribute::bool, kind: [AttributeKind::Integer { .. }];
    /// An integer of any type, which formats print too.
    APIntAttr(Attribute) "arbitrary integer attribute", AttrSyntax::Full, |cx, a| a.as_ap_int(cx).map(|_| a), |_, a| a;
    F32Attr(f32) "32-bit float attribute", AttrSyntax::Typed(|cx| Type::float(cx, FloatKind::F32)),
        |cx, a| float_value(cx, a, FloatKind::F32).map(|value| value as f32),
        |cx, value| Attribute::float(cx, FloatKind::F32, value.into()), kind: [AttributeKind::Float(_)];
    F64Attr(f64) "64-bit float attribute", AttrSyntax::Typed(|cx| Type::float(cx, FloatKind::F64)),
        |cx, a| float_value(cx, a, FloatKind::F64),
        |cx, value| Attribute::float(cx, FloatKind::F64, value), kind: [AttributeKind::Float(_)];
    /// A string that is not UTF-8 reads as one replacement character; [`BytesAttr`] gives its bytes.
    StrAttr(&'c str) "string attribute", AttrSyntax::Starting(b'"'),
        |cx, a| a.as_str(cx).or_else(|| a.as_bytes(cx).map(|_| "\u{fffd}")),
        |cx, text| Attribute::string(cx, text);
    /// [`StrAttr`], as bytes.
    BytesAttr(&'c [u8]) "string attribute", AttrSyntax::Starting(b'"'), |cx, a| a.as_bytes(cx), |cx, bytes| Attribute::string(cx, bytes);
    /// The name of a symbol, which formats spell `@name`.
    SymbolNameAttr(Identifier) "string attribute", AttrSyntax::SymbolName, |cx, a| identifier(cx, a), |_, name| name.into();
    SymbolRefAttr(Attribute) "symbol reference attribute", AttrSyntax::Starting(b'@'),
        |cx, a| matches!(a.kind(cx), AttributeKind::SymbolRef { .. }).then_some(a), |_, a| a;
    FlatSymbolRefAttr(Identifier) "flat symbol reference attribute", AttrSyntax::Starting(b'@'),
        |cx, a| a.as_flat_symbol_ref(cx), Attribute::flat_symbol_ref;
    TypeAttr(Type) "any type attribute", AttrSyntax::Type, |cx, a| a.as_type(cx), Attribute::from_type;
    /// As a parameter of a dialect's attribute, it is the type of that attribute, which follows it after a colon.
    SelfType(Type) "type of the attribute", AttrSyntax::SelfType, |cx, a| a.as_type(cx), Attribute::from_type;
    LocationAttr(Location) "location attribute", AttrSyntax::Full, |cx, a| a.as_location(cx), |_, a| a.into();
    AffineMapAttr(AffineMap) "AffineMap attribute", UNTYPED, |cx, a| a.as_affine_map(cx), |_, map| map.into();
    IntegerSetAttr(IntegerSet) "IntegerSet attribute", UNTYPED, |cx, a| a.as_integer_set(cx), |_, set| set.into();
    ArrayAttr(&'c [Attribute]) "array attribute", AttrSyntax::Starting(b'['), |cx, a| a.as_array(cx), Attribute::array;
    DictionaryAttr(&'c [NamedAttribute]) "dictionary of named attribute values", UNTYPED,
        |cx, a| a.as_dictionary(cx), |cx, entries| Attribute::dictionary(cx, entries.iter().copied());
    DenseBoolArrayAttr(&'c [bool]) "i1 dense array attribute", AttrSyntax::DenseArray(Type::bool),
        |cx, a| a.as_dense_bool_array(cx), Attribute::dense_bool_array;
    DenseI32ArrayAttr(&'c [i32]) "i32 dense array attribute", AttrSyntax::DenseArray(signless::<32>),
        |cx, a| a.as_dense_i32_array(cx), Attribute::dense_i32_array;
    DenseI64ArrayAttr(&'c [i64]) "i64 dense array attribute", AttrSyntax::DenseArray(signless::<64>),
        |cx, a| a.as_dense_i64_array(cx), Attribute::dense_i64_array;
    ElementsAttr(Attribute) "constant vector/tensor attribute", AttrSyntax::Full,
        |cx, a| a.is_elements(cx).then_some(a), |_, a| a;
    /// Dense elements of an integer type, or of `index`.
    DenseIntElementsAttr(Attribute) "dense integer elements attribute", AttrSyntax::Full,
        |cx, a| dense_integer_type(cx, a).map(|_| a), |_, a| a;
}

macro_rules! arrays {
    ($($(#[$doc:meta])* $name:ident $syntax:expr;)*) => {$(
        $(#[$doc])*
        pub struct $name<C>(PhantomData<C>);

        impl<C: AttrConstraint> AttrConstraint for $name<C> {
            type Value<'c> = &'c [Attribute];
            const SUMMARY: &'static str = "array attribute";
            const SYNTAX: AttrSyntax = $syntax;

            #[inline]
            fn get(cx: &Context, attribute: Attribute) -> Option<&[Attribute]> {
                attribute.as_array(cx)
            }

            fn make(cx: &Context, elements: &[Attribute]) -> Attribute {
                Attribute::array(cx, elements)
            }

            fn admits(cx: &Context, attribute: Attribute) -> bool {
                attribute.as_array(cx).is_some_and(|elements| elements.iter().all(|&element| C::admits(cx, element)))
            }
        }
    )*};
}

arrays! {
    /// An array whose elements satisfy `C`. [`attr_constraint!`](crate::attr_constraint) gives it a summary.
    ArrayOf AttrSyntax::Starting(b'[');
    /// [`ArrayOf`], which formats spell as one or more elements with commas between them and no brackets.
    ListOf AttrSyntax::List(C::DEF);
}

attr_constraint! {
    /// An array of booleans.
    pub BoolArrayAttr: ArrayOf<BoolAttr> = "1-bit boolean array attribute";
    /// An array of `i32`.
    pub I32ArrayAttr: ArrayOf<I32Attr> = "32-bit integer array attribute";
    /// An array of `i64`.
    pub I64ArrayAttr: ArrayOf<I64Attr> = "64-bit integer array attribute";
    /// An array of arrays of `i64`.
    pub IndexListArrayAttr: ArrayOf<I64ArrayAttr> = "Array of 64-bit integer array attributes";
    /// An array of strings.
    pub StrArrayAttr: ArrayOf<BytesAttr> = "string array attribute";
    /// An array of types.
    pub TypeArrayAttr: ArrayOf<TypeAttr> = "type array attribute";
    /// An array of dictionaries.
    pub DictArrayAttr: ArrayOf<DictionaryAttr> = "Array of dictionary attributes";
    /// An array of affine maps.
    pub AffineMapArrayAttr: ArrayOf<AffineMapAttr> = "AffineMap array attribute";
    /// An array of symbol references.
    pub SymbolRefArrayAttr: ArrayOf<SymbolRefAttr> = "symbol ref array attribute";
    /// An array of symbol references that are not nested.
    pub FlatSymbolRefArrayAttr: ArrayOf<FlatSymbolRefAttr> = "flat symbol ref array attribute";
    /// A function type.
    pub FunctionTypeAttr: TypeAttr = "type attribute of function type" where |cx, ty| ty.as_function(cx).is_some();
    /// A ranked memref type.
    pub MemRefTypeAttr: TypeAttr = "memref type attribute" where |cx, ty| ty.is_ranked_memref(cx);
    /// An `i64` that is a power of two.
    pub AlignmentAttr: I64Attr =
        "64-bit signless integer attribute whose value is positive and whose value is a power of two > 0"
        where |_, value| value > 0 && value.count_ones() == 1;
    /// Dense elements of any integer type.
    pub AnyIntElementsAttr: DenseIntElementsAttr = "integer elements attribute"
        where |cx, a| dense_integer_type(cx, a).is_some_and(|ty| ty.is_integer(cx));
    /// Dense elements of `i32`.
    pub I32ElementsAttr: DenseIntElementsAttr = "32-bit signless integer elements attribute"
        where |cx, a| dense_integer_type(cx, a) == Some(Type::integer(cx, 32));
    /// Dense elements of `i64`.
    pub I64ElementsAttr: DenseIntElementsAttr = "64-bit signless integer elements attribute"
        where |cx, a| dense_integer_type(cx, a) == Some(Type::integer(cx, 64));
    /// Dense elements of `index`.
    pub IndexElementsAttr: DenseIntElementsAttr = "index elements attribute"
        where |cx, a| dense_integer_type(cx, a) == Some(Type::index(cx));
}
