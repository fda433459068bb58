//! Formatting of messages that mention types, attributes and ops, which need their context to be printed.

use std::borrow::Cow;
use std::fmt;

use crate::{AffineExpr, AffineMap, ApInt, Attribute, Context, Identifier, Location, Op, OpName, Type, Value};

/// Something that can be an argument of [`message!`](crate::message!).
///
/// As in MLIR's diagnostics, a type is put in single quotes and the elements of a list are separated by commas.
pub trait MessagePart {
    /// Writes it as it reads in a diagnostic.
    fn write(&self, cx: &Context, f: &mut fmt::Formatter<'_>) -> fmt::Result;
}

#[doc(hidden)]
pub struct InContext<'a>(pub &'a Context, pub &'a dyn MessagePart);

impl fmt::Display for InContext<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.1.write(self.0, f)
    }
}

macro_rules! parts {
    ($($($ty:ty),+ => |$this:ident, $cx:pat_param, $f:ident| $write:expr;)*) => {$($(
        impl MessagePart for $ty {
            fn write(&self, $cx: &Context, $f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let $this = self;
                $write
            }
        }
    )+)*};
}

parts! {
    str, String, Cow<'_, str>, char, bool, f32, f64 => |this, _, f| fmt::Display::fmt(this, f);
    i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize => |this, _, f| fmt::Display::fmt(this, f);
    Type => |this, cx, f| write!(f, "'{}'", this.to_text(cx));
    Attribute, Location, AffineMap, AffineExpr => |this, cx, f| f.write_str(&this.to_text(cx));
    Identifier => |this, cx, f| f.write_str(&this.text(cx));
    OpName => |this, cx, f| f.write_str(this.as_str(cx));
    Op => |this, cx, f| f.write_str(&crate::text::op_in_message(cx, *this));
    Value => |this, cx, f| f.write_str(&crate::text::value_in_message(cx, *this));
    ApInt => |this, _, f| {
        let mut digits = Vec::new();
        this.write_decimal(true, &mut digits);
        f.write_str(&String::from_utf8_lossy(&digits))
    };
}

impl<T: MessagePart + ?Sized> MessagePart for &T {
    fn write(&self, cx: &Context, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).write(cx, f)
    }
}

impl<T: MessagePart> MessagePart for [T] {
    fn write(&self, cx: &Context, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().enumerate().try_for_each(|(index, element)| {
            f.write_str(if index == 0 { "" } else { ", " })?;
            element.write(cx, f)
        })
    }
}

impl<T: MessagePart> MessagePart for Vec<T> {
    fn write(&self, cx: &Context, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self[..].write(cx, f)
    }
}

/// Like `format!`, but the positional arguments may be types, attributes, ops and lists of them.
///
/// ```
/// # use stratir_core::{Context, Type, message};
/// let cx = Context::new();
/// assert_eq!(message!(&cx, "expected {}", Type::index(&cx)), "expected 'index'");
/// ```
#[macro_export]
macro_rules! message {
    ($cx:expr, $format:literal $(, $part:expr)* $(,)?) => {
        ::std::format!($format $(, $crate::define::support::InContext($cx, &$part))*)
    };
}

/// Returns an error about an op, whose text begins `'dialect.name' op `. The arguments after the op are those of
/// [`message!`].
#[macro_export]
macro_rules! bail_op {
    ($cx:expr, $op:expr, $($message:tt)+) => {
        return ::std::result::Result::Err($op.op_error($cx, $crate::message!($cx, $($message)+)).into())
    };
}

/// Returns an error about an op, as [`bail_op!`] does, unless a condition holds.
#[macro_export]
macro_rules! ensure_op {
    ($cx:expr, $op:expr, $condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            $crate::bail_op!($cx, $op, $($message)+);
        }
    };
}

/// Returns an error at an op's location, without the op's name before it, unless a condition holds.
#[macro_export]
macro_rules! ensure_at {
    ($cx:expr, $op:expr, $condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return ::std::result::Result::Err($op.error($cx, $crate::message!($cx, $($message)+)).into());
        }
    };
}
