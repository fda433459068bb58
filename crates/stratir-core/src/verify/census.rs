//! What the verifier learns about symbols on its way, which spares most symbol tables a walk of their own.

use crate::Context;
use crate::define::{KnownAttribute, KnownAttributes, TraitFlags};
use crate::storage::records::OpRecord;

/// Of some sibling ops.
#[derive(Clone, Copy, Default)]
pub(super) struct Census {
    /// How many of them may have a symbol name.
    named: u32,
    /// How many ops refer to symbols, among them and within those that are not symbol tables.
    symbol_users: u32,
}

impl Census {
    /// That of one op, given that of the ops directly inside it.
    #[inline(always)]
    pub(super) fn of(cx: &Context, record: &OpRecord, inside: Self) -> Self {
        let is_named = record.attributes.get() != 0
            || record.has_flags(TraitFlags::NAME_PROPERTY)
                && KnownAttributes::of(cx, record).get(KnownAttribute::SymbolName).is_some();
        let inner_users = if record.has_flags(TraitFlags::SYMBOL_TABLE) { 0 } else { inside.symbol_users };
        Self {
            named: is_named.into(),
            symbol_users: inner_users + u32::from(record.has_flags(TraitFlags::SYMBOL_USER)),
        }
    }

    /// Whether no names can clash, and there is no reference to check.
    #[inline]
    pub(super) fn is_uneventful(self) -> bool {
        self.named <= 1 && self.symbol_users == 0
    }
}

impl std::ops::AddAssign for Census {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.named += other.named;
        self.symbol_users += other.symbol_users;
    }
}
