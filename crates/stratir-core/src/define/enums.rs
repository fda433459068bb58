//! The table of an enum, or of a set of flags.

use super::attr_constraints::integer_from_bits;
use super::{DialectDef, getters, identified_by_address};
use crate::memo::AttributeMemo;
use crate::{Attribute, AttributeKind, Context, Error, Result, Type};

/// An enum that a dialect defines. It is stored as an attribute of its own if it has a mnemonic, and else as an integer.
pub struct EnumDef {
    #[doc(hidden)]
    pub name: &'static str,
    #[doc(hidden)]
    pub doc: &'static str,
    #[doc(hidden)]
    pub dialect: &'static DialectDef,
    #[doc(hidden)]
    pub summary: &'static str,
    #[doc(hidden)]
    pub cases: &'static [EnumCase],
    #[doc(hidden)]
    pub is_flags: bool,
    #[doc(hidden)]
    pub width: u32,
    #[doc(hidden)]
    pub mnemonic: Option<&'static str>,
    /// Whether its attribute has `<` and `>` around the value.
    #[doc(hidden)]
    pub is_bracketed: bool,
    #[doc(hidden)]
    pub separator: &'static str,
    /// What MLIR's messages call the enum and its attribute.
    #[doc(hidden)]
    pub class: &'static str,
    #[doc(hidden)]
    pub record: &'static str,
}

identified_by_address!(EnumDef, name);

/// A case of an enum; a flag, or a name for several.
pub struct EnumCase {
    #[doc(hidden)]
    pub keyword: &'static str,
    #[doc(hidden)]
    pub doc: &'static str,
    #[doc(hidden)]
    pub value: u64,
}

impl EnumCase {
    getters! {
        /// How it is spelled.
        keyword: &'static str;
        /// The first paragraph of its documentation.
        doc: &'static str;
        /// Its number, or its bits.
        value: u64;
    }
}

/// The Rust type of an enum or a set of flags that `dialect!` defines.
///
/// Only [`dialect!`](crate::dialect) may implement it.
pub trait EnumValue: Copy + super::support::Generated {
    /// Its table.
    fn definition() -> &'static EnumDef;

    /// Its number, or its bits.
    fn bits(self) -> u64;

    /// The value with this number or these bits, if there is one.
    fn from_bits(bits: u64) -> Option<Self>;

    /// The case that is spelled so.
    fn from_keyword(keyword: impl AsRef<[u8]>) -> Option<Self> {
        Self::from_bits(Self::definition().case(keyword)?.value)
    }

    /// How it is spelled. It is empty for a combination of flags that has no name of its own.
    fn keyword(self) -> &'static str {
        Self::definition().keyword(self.bits()).unwrap_or_default()
    }

    /// How it is spelled, with separators between flags.
    fn to_text(self) -> String {
        Self::definition().keywords(self.bits()).collect::<Vec<_>>().join(Self::definition().separator)
    }
}

impl EnumDef {
    getters! {
        /// The name of its Rust type.
        name: &'static str;
        /// The first paragraph of its documentation.
        doc: &'static str;
        /// Its dialect.
        dialect: &'static DialectDef;
        /// What messages call it.
        summary: &'static str;
        /// Its cases.
        cases: &'static [EnumCase];
        /// Whether its cases are bits that combine.
        is_flags: bool;
        /// The width of the integer that holds it.
        width: u32;
        /// The name of its attribute within the dialect, if it has one.
        mnemonic: Option<&'static str>;
    }

    /// The case that is spelled so.
    pub fn case(&self, keyword: impl AsRef<[u8]>) -> Option<&'static EnumCase> {
        self.cases.iter().find(|case| case.keyword.as_bytes() == keyword.as_ref())
    }

    /// The spelling of the case with exactly this value.
    pub fn keyword(&self, value: u64) -> Option<&'static str> {
        self.cases.iter().find(|case| case.value == value).map(|case| case.keyword)
    }

    /// The keywords that spell `value`. Names for several flags come first, the last declared before the others.
    pub fn keywords(&self, value: u64) -> impl Iterator<Item = &'static str> + use<> {
        let whole = if self.is_flags && value != 0 { None } else { self.keyword(value) };
        let mut rest = if self.is_flags { value } else { 0 };
        let groups = self.cases.iter().rev().filter(|case| case.value.count_ones() > 1);
        let flags = groups.chain(self.cases.iter().filter(|case| case.value.is_power_of_two()));
        let present = flags.filter(move |case| {
            let is_present = rest & case.value == case.value;
            rest &= if is_present { !case.value } else { u64::MAX };
            is_present
        });
        whole.into_iter().chain(present.map(|case| case.keyword))
    }

    /// Whether `value` is a case, or made of known flags.
    #[inline]
    pub fn is_valid(&self, value: u64) -> bool {
        if self.is_flags {
            self.cases.iter().fold(value, |rest, case| rest & !case.value) == 0
        } else {
            self.cases.iter().any(|case| case.value == value)
        }
    }

    /// The value that `attribute` stores, if it stores one of this enum's.
    #[inline]
    pub fn value_of(&self, cx: &Context, attribute: Attribute) -> Option<u64> {
        match attribute.kind(cx) {
            AttributeKind::Enum { def, value } if def == self => Some(value),
            AttributeKind::Integer { value, ty } if self.mnemonic.is_none() && ty == Type::integer(cx, self.width) => {
                value.to_u64().filter(|&value| self.is_valid(value))
            }
            _ => None,
        }
    }

    /// The attribute that stores `value`. It is an error if that is not [valid](Self::is_valid).
    pub fn attribute(&'static self, cx: &Context, value: u64) -> Result<Attribute> {
        self.verify_value(value).map(|()| self.store(cx, value))
    }

    pub(crate) fn store(&'static self, cx: &Context, value: u64) -> Attribute {
        thread_local!(static VALUES: AttributeMemo<(*const EnumDef, u64)> = const { AttributeMemo::new() });
        let make = || match self.mnemonic {
            Some(_) => Attribute::intern(cx, AttributeKind::Enum { def: self, value }),
            None => integer_from_bits(cx, |cx| Type::integer(cx, self.width), value),
        };
        VALUES.with(|memo| memo.get(cx, (self, value), make))
    }

    pub(crate) fn verify_value(&self, value: u64) -> Result<()> {
        if self.is_valid(value) { Ok(()) } else { Err(Error::new(format!("{value} is not a value of {}", self.name))) }
    }
}
