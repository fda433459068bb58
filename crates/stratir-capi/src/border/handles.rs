//! Handles of the IR. C holds the bits of the Rust handle where upstream has a pointer.

use std::marker::PhantomData;

use stratir::builtin::ModuleOp;
use stratir::{
    AffineExpr, AffineMap, Attribute, Block, Context, Error, Identifier, IntegerSet, Location, Op, Region, Result,
    Type, Use, Value,
};

use super::unbound::{self, Bindable};
use super::{Cx, Expected, FromC, Host, ToC};

const _: () = assert!(size_of::<usize>() == 8, "a handle needs a pointer of 64 bits");

/// A struct of one pointer, as C has for a `T`. As an argument it is not checked, so it may be null or stale.
#[repr(C)]
pub(crate) struct Raw<T> {
    pub(crate) bits: u64,
    kind: PhantomData<fn() -> T>,
}

/// Where a handle that this crate makes up has the serial number of its context.
const SERIAL_SHIFT: u32 = 44;

impl<T> Raw<T> {
    pub(crate) const NULL: Self = Self::new(0);

    pub(crate) const fn new(bits: u64) -> Self {
        Self { bits, kind: PhantomData }
    }

    /// A handle for something that the Rust API has none for, from its context and a number.
    pub(crate) fn numbered(cx: Cx, number: u64) -> Self {
        Self::new(u64::from(cx.serial()) << SERIAL_SHIFT | number)
    }

    /// The context of a [numbered](Self::numbered) handle, unless that has been destroyed.
    pub(crate) fn host(self) -> Option<Cx> {
        Host::find((self.bits >> SERIAL_SHIFT) as u32)
    }

    pub(crate) fn number(self) -> u64 {
        self.bits & ((1 << SERIAL_SHIFT) - 1)
    }
}

impl<T> Clone for Raw<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Raw<T> {}

impl<T> PartialEq for Raw<T> {
    fn eq(&self, other: &Self) -> bool {
        self.bits == other.bits
    }
}

impl<T> FromC for Raw<T> {
    type Raw = Self;

    fn from_c(_: Cx, raw: Self) -> Result<Self> {
        Ok(raw)
    }
}

/// An argument that may be null.
impl<T: FromC<Raw = Raw<T>>> FromC for Option<T> {
    type Raw = Raw<T>;

    fn context(raw: &Raw<T>) -> Option<Cx> {
        T::context(raw)
    }

    fn from_c(cx: Cx, raw: Raw<T>) -> Result<Self> {
        (raw.bits != 0).then(|| T::from_c(cx, raw)).transpose()
    }
}

/// Says why a handle was refused, where the Rust API cannot know.
#[cold]
fn refusal(bits: u64, noun: &str, error: Option<Error>) -> Error {
    Error::new(match error {
        _ if bits == 0 => format!("expected {noun}, not null"),
        _ if Host::find(Context::serial_of(bits)).is_none() => format!("got {noun} whose context has been destroyed"),
        Some(error) => return error,
        None => format!("the handle is not that of {noun}, or no longer"),
    })
}

/// `$from` gives `None` for bits that are no such handle, and an error for a stale or foreign one.
macro_rules! handles {
    ($($ty:ty, $noun:expr, $context:expr, $from:expr, $to:expr;)*) => {$(
        impl FromC for $ty {
            type Raw = Raw<Self>;

            #[inline]
            fn context(raw: &Raw<Self>) -> Option<Cx> {
                $context(raw.bits)
            }

            #[inline]
            fn from_c(cx: Cx, raw: Raw<Self>) -> Result<Self> {
                let from: fn(Cx, u64) -> Option<Result<Self>> = $from;
                match from(cx, raw.bits) {
                    Some(Ok(handle)) => Ok(handle),
                    refused => Err(refusal(raw.bits, $noun, refused.and_then(Result::err))),
                }
            }
        }

        impl ToC for $ty {
            type Raw = Raw<Self>;
            const FAILED: Raw<Self> = Raw::NULL;

            #[inline]
            fn to_c(self, cx: Cx) -> Raw<Self> {
                let to: fn(Cx, Self) -> u64 = $to;
                Raw::new(to(cx, self))
            }
        }
    )*};
}

#[inline]
fn owner(bits: u64) -> Option<Cx> {
    Host::find(Context::serial_of(bits))
}

macro_rules! checked {
    ($ty:ty) => {
        |cx, bits| <$ty>::from_bits(bits).map(|handle| handle.check(cx).map(|()| handle))
    };
    ($ty:ty, $view:ident) => {
        |cx, bits| {
            let handle = <$ty>::from_bits(bits)?;
            handle.check(cx).map(|()| handle.$view(cx)).transpose()
        }
    };
}

fn attribute_bits(_: Cx, attribute: impl Into<Attribute>) -> u64 {
    attribute.into().to_bits()
}

fn bindable<T: Bindable>(cx: Cx, bits: u64) -> Option<Result<T>> {
    T::of_bits(bits).map(|handle| unbound::resolve(cx, handle))
}

handles! {
    Op, "an operation", owner, checked!(Op), |_, op| op.to_bits();
    ModuleOp, "a module", owner, checked!(Op, cast), |_, module| Op::from(module).to_bits();
    Value, "a value", owner, checked!(Value), |_, value| value.to_bits();
    Use, "an operand", owner, |cx, bits| Use::from_bits(cx, bits).map(Ok), |cx, operand| operand.to_bits(cx);
    Block, Block::NOUN, unbound::context::<Block>, bindable, unbound::alias;
    Region, Region::NOUN, unbound::context::<Region>, bindable, unbound::alias;
    Type, "a type", owner, checked!(Type), |_, ty| ty.to_bits();
    Attribute, "an attribute", owner, checked!(Attribute), attribute_bits;
    Location, "a location", owner, checked!(Attribute, as_location), attribute_bits;
    Identifier, "an identifier", owner, checked!(Attribute, as_identifier), attribute_bits;
    AffineExpr, "an affine expression", owner, checked!(AffineExpr), |_, expr| expr.to_bits();
    AffineMap, "an affine map", owner, checked!(Attribute, as_affine_map), attribute_bits;
    IntegerSet, "an integer set", owner, checked!(Attribute, as_integer_set), attribute_bits;
}

impl FromC for Cx {
    type Raw = Raw<Self>;

    #[inline]
    fn context(raw: &Raw<Self>) -> Option<Cx> {
        raw.host()
    }

    #[inline]
    fn from_c(cx: Cx, raw: Raw<Self>) -> Result<Self> {
        let named = raw.host().expected("a context that is not null and has not been destroyed")?;
        std::ptr::eq(named, cx).then_some(cx).expected("the context of the other arguments")
    }
}

impl ToC for Cx {
    type Raw = Raw<Self>;
    const FAILED: Raw<Self> = Raw::NULL;

    fn to_c(self, _: Cx) -> Raw<Self> {
        Raw::numbered(self, 0)
    }
}
