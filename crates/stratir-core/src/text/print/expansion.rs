//! The limit on writing out types, attributes and locations that share their parts.
//!
//! Forty locations that each name the one before twice are forty lines with aliases, and a terabyte without.

use std::io;

use super::Printer;
use crate::HashMap;
use crate::attributes::Nested;
use crate::limits::{MAX_EXPANDED_NODES, with_stack};

/// Nothing this shallow can blow up, and most locations are.
const SAFE_DEPTH: u16 = 3;

pub(super) struct Expansion {
    /// The most nodes that one item may be written out to.
    pub(super) limit: usize,
    /// Whether the printer is inside an item that is known to be within the limit.
    is_checked: bool,
    sizes: HashMap<Nested, usize>,
    /// The nodes in the bodies that the outermost recursive type has written out so far.
    body_nodes: usize,
}

impl Default for Expansion {
    fn default() -> Self {
        Self { limit: MAX_EXPANDED_NODES, is_checked: false, sizes: HashMap::default(), body_nodes: 0 }
    }
}

impl Printer<'_> {
    /// Runs `print`, which writes out `item`, unless the text would be too long. In that case the printer fails.
    #[inline]
    pub(super) fn within_expansion_limit(&mut self, item: Nested, print: impl FnOnce(&mut Self)) {
        if self.expansion.is_checked {
            return print(self);
        }
        if self.expands_too_far(item) {
            return self.refuse_expansion();
        }
        self.expansion.is_checked = true;
        print(self);
        self.expansion.is_checked = false;
    }

    /// The body of a recursive type is in no summary, so it is counted as it is written.
    pub(super) fn may_expand_body(&mut self, ty: crate::Type) -> bool {
        let before = if self.open_types.is_empty() { 0 } else { self.expansion.body_nodes };
        let nodes = ty.body(self.cx).map_or(1, |body| body.summary(self.cx).nodes as usize);
        self.expansion.body_nodes = before.saturating_add(nodes);
        let fits = self.expansion.body_nodes <= self.expansion.limit;
        if !fits && self.error.is_none() {
            self.refuse_expansion();
        }
        fits && self.error.is_none()
    }

    fn expands_too_far(&mut self, item: Nested) -> bool {
        let summary = item.summary(self.cx);
        // `nodes` is the size with all aliases in use, which readers have held to the size of their input.
        let limit = self.expansion.limit.max(summary.nodes as usize);
        summary.nodes == u32::MAX || (summary.has_alias && summary.depth > SAFE_DEPTH && self.body_size(item) > limit)
    }

    fn body_size(&mut self, item: Nested) -> usize {
        let (cx, mut size) = (self.cx, 1usize);
        let add = |part| size = size.saturating_add(self.part_size(part));
        match item {
            Nested::Type(ty) => ty.kind(cx).for_each_nested(add),
            Nested::Attribute(attribute) => attribute.kind(cx).for_each_nested(add),
        }
        size
    }

    fn part_size(&mut self, part: Nested) -> usize {
        let summary = part.summary(self.cx);
        if !summary.has_alias {
            return summary.nodes as usize;
        }
        if self.aliases.is_some_and(|aliases| aliases.contains(part)) {
            return 1;
        }
        if let Some(&size) = self.expansion.sizes.get(&part) {
            return size;
        }
        let size = with_stack(|| self.body_size(part));
        self.expansion.sizes.insert(part, size);
        size
    }

    #[cold]
    fn refuse_expansion(&mut self) {
        self.text("<<TOO LARGE TO PRINT>>");
        let limit = self.expansion.limit;
        let message = format!("a type, attribute or location has more than {limit} parts when printed without aliases");
        self.error.get_or_insert(io::Error::new(io::ErrorKind::InvalidData, message));
    }
}
