//! Symbols: ops that are referred to by name, from attributes, within the nearest symbol table around them.

mod table;
mod uses;
mod verify;

pub use table::{SymbolTable, SymbolTables};
pub use uses::{SymbolUse, replace_all_symbol_uses, symbol_references, symbol_uses, uses_of_symbol};
pub(crate) use verify::verify_symbol_table;

use crate::define::{Interface, KnownAttribute, TraitFlags};
use crate::{Attribute, Context, Identifier, Ir, Op, Result};

/// The attribute that holds a symbol's name.
pub const NAME_ATTRIBUTE: &str = "sym_name";
/// The attribute that holds a symbol's visibility, unless that is public.
pub const VISIBILITY_ATTRIBUTE: &str = "sym_visibility";

/// Who may refer to a symbol.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Visibility {
    /// Anyone, even from outside the IR.
    Public,
    /// Only what is in its own symbol table.
    Private,
    /// Anything in the IR, by a nested reference.
    Nested,
}

impl Visibility {
    /// Its keyword.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Public => "public",
            Self::Private => "private",
            Self::Nested => "nested",
        }
    }

    /// The visibility with this keyword.
    pub fn from_keyword(keyword: &str) -> Option<Self> {
        [Self::Public, Self::Private, Self::Nested].into_iter().find(|visibility| visibility.as_str() == keyword)
    }
}

/// An op that defines a symbol. It has the attribute `sym_name`, and may have `sym_visibility`.
#[allow(unused_variables)]
pub trait Symbol {
    /// Whether the op may go without a name, and is then no symbol.
    fn is_name_optional(&self) -> bool {
        false
    }

    /// Whether it only declares what is defined elsewhere. A declaration cannot be public.
    fn is_declaration(&self, cx: &Context) -> bool {
        false
    }

    /// Whether it may be erased when it is not public and nothing refers to it.
    fn can_discard_when_unused(&self, cx: &Context) -> bool {
        true
    }
}

impl Interface for dyn Symbol {
    fn verify(cx: &Context, op: Op) -> Result<()> {
        verify::verify_symbol(cx, op)
    }
}

/// An op whose references to symbols have to be checked. That happens once the symbol table around it is verified.
pub trait SymbolUser {
    /// Checks the references. `tables` makes each look-up take constant time.
    fn verify_symbol_uses(&self, cx: &Context, tables: &mut SymbolTables) -> Result<()>;
}

impl Interface for dyn SymbolUser {}

impl Op {
    /// Whether it is registered as an op that holds a symbol table.
    pub fn is_symbol_table(self, cx: &Context) -> bool {
        self.has_flags(cx, TraitFlags::SYMBOL_TABLE)
    }

    /// Whether it is unregistered and has one region, so that it might hold a symbol table.
    #[doc(hidden)] // For stratir-passes.
    pub fn might_be_unknown_symbol_table(self, cx: &Context) -> bool {
        self.region_count(cx) == 1 && self.name(cx).dialect(cx).is_none()
    }

    /// The op, this or one around it, that holds the nearest symbol table. None if an unknown op might.
    pub fn nearest_symbol_table(self, cx: &Context) -> Option<Op> {
        let mut known = self.ancestors(cx).take_while(|op| !op.might_be_unknown_symbol_table(cx));
        known.find(|op| op.is_symbol_table(cx))
    }

    /// Its `sym_name`.
    pub fn symbol_name(self, cx: &Context) -> Option<Identifier> {
        self.known_attribute(cx, KnownAttribute::SymbolName)?.as_identifier(cx)
    }

    /// Its visibility as a symbol.
    pub fn symbol_visibility(self, cx: &Context) -> Visibility {
        let keyword = self.known_attribute(cx, KnownAttribute::Visibility).and_then(|keyword| keyword.as_str(cx));
        keyword.and_then(Visibility::from_keyword).unwrap_or(Visibility::Public)
    }
}

impl Ir<'_> {
    /// Changes the visibility of a symbol.
    pub fn set_symbol_visibility(&mut self, symbol: Op, visibility: Visibility) -> Result<()> {
        match visibility {
            Visibility::Public => self.remove_attribute(symbol, VISIBILITY_ATTRIBUTE).map(drop),
            _ => self.set_attribute(symbol, VISIBILITY_ATTRIBUTE, Attribute::string(self, visibility.as_str())),
        }
    }
}
