//! What [`Printer::print`] accepts.

use super::Printer;
use crate::{Attribute, Block, Identifier, Location, NamedAttribute, Operands, Region, Results, Type, Value};

/// Something that a [`Printer`] can print.
///
/// | Item | Text |
/// | --- | --- |
/// | strings, characters, integers, `bool` | as `Display` gives them |
/// | [`Value`], [`Block`] | the name: `%0`, `^bb1` |
/// | [`Type`], [`Attribute`], [`Location`], [`NamedAttribute`] | the usual syntax, or an alias |
/// | [`Identifier`] | a keyword, or a string if it is not one |
/// | [`Region`] | the braces and all blocks, with the entry block's arguments |
/// | a tuple | each part in turn |
/// | a slice, a `Vec`, [`Operands`], [`Results`], [`Commas`] | the elements, with commas between them |
/// | an `Option` | the content, or nothing |
pub trait Printable {
    /// Prints it.
    fn print_to(self, p: &mut Printer<'_>);
}

/// Prints the items of an iterator with commas between them.
#[derive(Clone, Copy, Debug)]
pub struct Commas<I>(pub I);

macro_rules! printables {
    ($($($ty:ty)|+ => |$this:ident, $p:ident| $print:expr;)*) => {$($(
        impl Printable for $ty {
            #[inline]
            fn print_to(self, $p: &mut Printer<'_>) {
                let $this = self;
                $print;
            }
        }
    )+)*};
}

printables! {
    &str | &String => |text, p| p.text(text);
    char => |character, p| p.text(character.encode_utf8(&mut [0; 4]));
    bool => |value, p| p.text(if value { "true" } else { "false" });
    i8 | i16 | i32 | i64 | i128 | isize | u8 | u16 | u32 | u64 | u128 | usize => |value, p| {
        p.text(itoa::Buffer::new().format(value))
    };
    Value => |value, p| p.operand(value);
    Operands<'_> | Results<'_> => |values, p| p.operands(values);
    Block => |block, p| p.successor(block);
    Region => |region, p| p.region(region, super::RegionStyle::FULL);
    Type => |ty, p| p.ty(ty);
    Attribute | Location => |attribute, p| p.attribute(attribute);
    NamedAttribute => |entry, p| p.named_attribute(entry);
    Identifier => |name, p| p.keyword_or_string(name.bytes(p.cx));
}

impl<T: Printable + Copy> Printable for &T {
    #[inline]
    fn print_to(self, p: &mut Printer<'_>) {
        (*self).print_to(p);
    }
}

impl<T: Printable> Printable for Option<T> {
    #[inline]
    fn print_to(self, p: &mut Printer<'_>) {
        if let Some(item) = self {
            item.print_to(p);
        }
    }
}

impl<T: Printable + Copy> Printable for &[T] {
    #[inline]
    fn print_to(self, p: &mut Printer<'_>) {
        p.list(self.iter().copied());
    }
}

impl<T: Printable + Copy> Printable for &Vec<T> {
    #[inline]
    fn print_to(self, p: &mut Printer<'_>) {
        p.list(self.iter().copied());
    }
}

impl<I: IntoIterator<Item: Printable>> Printable for Commas<I> {
    #[inline]
    fn print_to(self, p: &mut Printer<'_>) {
        p.list(self.0);
    }
}

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Printable, $($rest: Printable),*> Printable for ($first, $($rest),*) {
            #[inline]
            #[allow(non_snake_case, reason = "each part is named after its type")]
            fn print_to(self, p: &mut Printer<'_>) {
                let ($first, $($rest),*) = self;
                $first.print_to(p);
                $($rest.print_to(p);)*
            }
        }
        tuples!($($rest)*);
    };
}

tuples!(A B C D E F G H I J K L M N O P);
