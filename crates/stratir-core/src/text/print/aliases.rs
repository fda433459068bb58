//! Aliases such as `#map` and `#loc1`: which types and attributes get one, their names, and their definitions.
//!
//! Definitions are sorted by depth, so that each follows those it uses. Locations that only ops have are *deferred*:
//! defined after the IR, where they are out of the reader's way.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::ops::Range;

use super::attributes::TypeSuffix;
use super::id_map::NestedMap;
use super::lexical::sanitize;
use super::{PrintOptions, Printer, dialects};
use crate::attributes::Nested;
use crate::types::storage::LONGEST_INLINE_TUPLE;
use crate::{Attribute, AttributeKind, Context, HashMap, HashSet, Location, LocationKind, Op, Type, TypeKind};

/// A type or an attribute in one word, since a file can have millions of aliases.
#[derive(Clone, Copy)]
struct Item(u32);

impl Item {
    const TYPE_BIT: u32 = 1 << 31;

    fn new(item: Nested) -> Self {
        match item {
            Nested::Type(ty) => Self(ty.id() | Self::TYPE_BIT),
            Nested::Attribute(attribute) => Self(attribute.id()),
        }
    }

    fn is_type(self) -> bool {
        self.0 & Self::TYPE_BIT != 0
    }

    fn unpack(self, cx: &Context) -> Nested {
        let id = self.0 & !Self::TYPE_BIT;
        if self.is_type() { Nested::Type(cx.type_by_id(id)) } else { Nested::Attribute(cx.attribute_by_id(id)) }
    }
}

/// A type or an attribute that has an alias, or may have one inside.
struct Visited {
    item: Item,
    /// One more than an index into [`Collector::stems`].
    stem: Option<NonZeroU32>,
    /// The length of the longest path down to an alias, counting both ends; 0 if there is none.
    depth: u32,
    is_deferred: bool,
    /// A range of [`Collector::parts`].
    parts: Range<u32>,
}

/// The state of the walk that looks for aliases.
#[derive(Default)]
pub(super) struct Collector {
    /// In the order of first use.
    visited: Vec<Visited>,
    /// One more than the index into `visited`.
    numbers: NestedMap<u32>,
    /// The direct parts of all visited items, as indices into `visited`.
    parts: Vec<u32>,
    /// The parts found so far of the items that are being visited.
    open_parts: Vec<u32>,
    open_count: usize,
    /// The names that aliases have before they are numbered.
    stems: HashMap<Cow<'static, str>, NonZeroU32>,
    /// Whether the walk is inside the location of an op.
    may_defer: bool,
    /// Present on a worker, which only lists what the syntax of its ops mentions, for the first thread to visit.
    mentions: Option<Vec<Mention>>,
}

struct Mention {
    item: Nested,
    suffix: TypeSuffix,
    may_defer: bool,
}

impl Collector {
    /// Whether the walk is in the syntax of an op, and not inside a type or an attribute.
    pub(super) fn is_outermost(&self) -> bool {
        self.open_count == 0
    }

    fn open(&mut self, cx: &Context, item: Nested) -> u32 {
        let stem = stem_of(cx, item).map(|stem| {
            let next = NonZeroU32::MIN.saturating_add(self.stems.len() as u32);
            *self.stems.entry(stem).or_insert(next)
        });
        let depth = stem.is_some().into();
        self.visited.push(Visited { item: Item::new(item), stem, depth, is_deferred: self.may_defer, parts: 0..0 });
        self.numbers.set(item, self.visited.len() as u32);
        self.open_count += 1;
        self.visited.len() as u32 - 1
    }

    fn close(&mut self, index: u32, first_part: usize) {
        let deepest = self.open_parts[first_part..].iter().map(|&part| self.visited[part as usize].depth).max();
        let start = self.parts.len() as u32;
        self.parts.extend(self.open_parts.drain(first_part..));
        let visited = &mut self.visited[index as usize];
        visited.parts = start..self.parts.len() as u32;
        if let Some(deepest @ 1..) = deepest {
            visited.depth = deepest + 1;
        }
        self.open_count -= 1;
    }

    /// Moves the definitions of an item and of all its parts before the IR.
    fn stop_deferring(&mut self, index: u32) {
        let (mut next, mut pending) = (Some(index), Vec::new());
        while let Some(index) = next {
            let visited = &mut self.visited[index as usize];
            if std::mem::take(&mut visited.is_deferred) {
                pending.extend_from_slice(&self.parts[visited.parts.start as usize..visited.parts.end as usize]);
            }
            next = pending.pop();
        }
    }

    fn finish(self, cx: &Context) -> Aliases {
        let mut stems = vec![Vec::new(); self.stems.len()];
        for (stem, number) in &self.stems {
            sanitize(stem.as_bytes(), b"$_-", &mut stems[number.get() as usize - 1]);
        }
        let mut sorted_stems: Vec<&Vec<u8>> = stems.iter().collect();
        sorted_stems.sort_unstable();
        let ranks: Vec<usize> = stems.iter().map(|stem| sorted_stems.partition_point(|other| *other < stem)).collect();
        let mut groups = BTreeMap::<_, Vec<u32>>::new();
        for (index, visited) in (0..).zip(&self.visited) {
            if let Some(stem) = visited.stem {
                let key = (visited.depth, !visited.item.is_type(), ranks[stem.get() as usize - 1]);
                groups.entry(key).or_default().push(index);
            }
        }

        // Numbering alone keeps names apart, unless one stem is the start of another: `a1` may be `a` numbered.
        let may_clash = stems.iter().any(|stem| stem.last().is_some_and(u8::is_ascii_digit))
            || stems.iter().collect::<HashSet<_>>().len() < stems.len();
        let (mut counts, mut taken) = (vec![0u32; stems.len()], HashSet::default());
        // The numbers of the visited items give way to those of the aliases.
        let list = Vec::with_capacity(groups.values().map(Vec::len).sum());
        let mut aliases = Aliases { list, numbers: self.numbers, text: Vec::new() };
        for visited in self.visited.iter().filter(|visited| visited.stem.is_none()) {
            aliases.numbers.set(visited.item.unpack(cx), 0);
        }
        for &Visited { item, stem, is_deferred, .. } in groups.values().flatten().map(|&at| &self.visited[at as usize])
        {
            let (start, stem) = (aliases.text.len(), stem.map_or(0, |stem| stem.get() as usize - 1));
            loop {
                aliases.text.truncate(start);
                aliases.push_name(item, &stems[stem], counts[stem]);
                counts[stem] += 1;
                if !may_clash || taken.insert(aliases.text[start + 1..].to_vec()) {
                    break;
                }
            }
            aliases.list.push(Alias { item, name_end: aliases.text.len(), is_deferred });
            aliases.numbers.set(item.unpack(cx), aliases.list.len() as u32);
        }
        aliases
    }
}

/// The name of an item's alias before it is numbered, if it gets one.
fn stem_of(cx: &Context, item: Nested) -> Option<Cow<'static, str>> {
    let stem = match item {
        Nested::Type(ty) => match ty.kind(cx) {
            TypeKind::Tuple(types) if types.len() > LONGEST_INLINE_TUPLE => "tuple",
            TypeKind::Dialect { def, parameters } => return dialects::alias(cx, def, parameters),
            _ => return None,
        },
        Nested::Attribute(attribute) => match attribute.kind(cx) {
            AttributeKind::AffineMap { .. } => "map",
            AttributeKind::IntegerSet { .. } => "set",
            AttributeKind::Location(_) => "loc",
            AttributeKind::Distinct { referenced, .. } if referenced != Attribute::unit(cx) => "distinct",
            AttributeKind::Dialect { def, parameters } => return dialects::alias(cx, def, parameters),
            _ => return None,
        },
    };
    Some(stem.into())
}

struct Alias {
    item: Item,
    /// Where its name, with the sigil, ends in [`Aliases::text`]. It starts where the one before it ends.
    name_end: usize,
    is_deferred: bool,
}

/// The aliases of one output.
#[derive(Default)]
pub(super) struct Aliases {
    /// In the order of their definitions.
    list: Vec<Alias>,
    /// One more than the index into `list`.
    numbers: NestedMap<u32>,
    text: Vec<u8>,
}

impl Aliases {
    /// Finds the aliases that printing `op` uses.
    pub(super) fn collect(cx: &Context, op: Op, options: &PrintOptions) -> Self {
        let mut printer = Printer::new(cx, options);
        (printer.collector, printer.may_fork) = (Some(Box::default()), crate::parallel::is_worthwhile(cx));
        printer.collect_in_op(op);
        printer.collector.map(|collector| collector.finish(cx)).unwrap_or_default()
    }

    fn push_name(&mut self, item: Item, stem: &[u8], number: u32) {
        self.text.push(if item.is_type() { b'!' } else { b'#' });
        self.text.extend_from_slice(stem);
        if number != 0 {
            self.text.extend(stem.last().is_some_and(u8::is_ascii_digit).then_some(b'_'));
            self.text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
        }
    }

    pub(super) fn contains(&self, item: Nested) -> bool {
        self.numbers.get(item) != 0
    }

    #[inline]
    fn name(&self, item: Nested) -> Option<&[u8]> {
        self.numbers.get(item).checked_sub(1).map(|index| self.name_at(index))
    }

    #[inline]
    fn name_at(&self, index: u32) -> &[u8] {
        let start = index.checked_sub(1).map_or(0, |previous| self.list[previous as usize].name_end);
        &self.text[start..self.list[index as usize].name_end]
    }
}

impl Printer<'_> {
    /// Prints the alias of an attribute, if it has one. If this gives false, the caller prints the attribute itself.
    pub fn attribute_alias(&mut self, attribute: Attribute) -> bool {
        self.alias_of(Nested::Attribute(attribute), TypeSuffix::Always)
    }

    /// Prints the alias of a type, if it has one. If this gives false, the caller prints the type itself.
    pub fn type_alias(&mut self, ty: Type) -> bool {
        self.alias_of(Nested::Type(ty), TypeSuffix::Always)
    }

    /// Prints an item's alias and gives true, if it has one. While collecting, visits the item and gives true.
    #[inline]
    pub(super) fn alias_of(&mut self, item: Nested, suffix: TypeSuffix) -> bool {
        if self.is_collecting() {
            if item.summary(self.cx).has_alias {
                self.visit(item, suffix);
            }
            // Some syntax depends on whether an item printed anything.
            self.text("#");
            return true;
        }
        self.aliases.and_then(|aliases| aliases.name(item)).map(|name| self.text(name)).is_some()
    }

    fn visit(&mut self, item: Nested, suffix: TypeSuffix) {
        let Some(collector) = &mut self.collector else { return };
        if let Some(mentions) = &mut collector.mentions {
            return mentions.push(Mention { item, suffix, may_defer: collector.may_defer });
        }
        let index = if let Some(index) = collector.numbers.get(item).checked_sub(1) {
            if !collector.may_defer {
                collector.stop_deferring(index);
            }
            index
        } else {
            let (index, first_part) = (collector.open(self.cx, item), collector.open_parts.len());
            self.visit_parts(item, suffix);
            self.collector.iter_mut().for_each(|collector| collector.close(index, first_part));
            index
        };
        if let Some(collector) = self.collector.as_mut().filter(|collector| !collector.is_outermost()) {
            collector.open_parts.push(index);
        }
    }

    /// Visits what an item's text mentions. The usual locations need not be printed for that, nor their strings read.
    fn visit_parts(&mut self, item: Nested, suffix: TypeSuffix) {
        let cx = self.cx;
        let location = if let Nested::Attribute(attribute) = item { attribute.as_location(cx) } else { None };
        match location.map(|location| location.kind(cx)) {
            Some(LocationKind::File { .. }) => {}
            Some(LocationKind::Name { child, .. }) if child == Location::unknown(cx) => {}
            Some(LocationKind::Name { child, .. }) => {
                crate::limits::with_stack(|| self.visit(Nested::Attribute(child.into()), suffix));
            }
            _ => self.body(item, suffix),
        }
    }

    /// Looks for aliases in the ops of a block. If many of them have regions, other threads run their printers.
    pub(super) fn collect_in_ops(&mut self, ops: &mut dyn Iterator<Item = Op>) {
        const SERIAL_REGIONS: usize = 64;
        const RUN_LEN: usize = 32;
        const RUNS_AT_A_TIME: usize = 64;
        let (cx, mut region_count) = (self.cx, 0);
        while !(self.may_fork && region_count >= SERIAL_REGIONS) {
            let Some(op) = ops.next() else { return };
            region_count += op.region_count(cx);
            self.collect_in_op(op);
            self.flush_if_full();
        }
        let (options, default_dialect) = (self.options.clone(), self.default_dialect);
        loop {
            let batch: Vec<Op> = ops.take(RUN_LEN * RUNS_AT_A_TIME).collect();
            if batch.is_empty() {
                return;
            }
            let lists = crate::parallel::map(cx, &batch.chunks(RUN_LEN).collect::<Vec<_>>(), |run| {
                let collector = Some(Box::new(Collector { mentions: Some(Vec::new()), ..Collector::default() }));
                let mut p = Printer { collector, default_dialect, ..Printer::new(cx, &options) };
                p.collect_in_ops(&mut run.iter().copied());
                p.collector.and_then(|collector| collector.mentions).unwrap_or_default()
            });
            for Mention { item, suffix, may_defer } in lists.into_iter().flatten() {
                self.deferring(may_defer, |p| p.visit(item, suffix));
                self.flush_if_full();
            }
        }
    }

    fn deferring(&mut self, may_defer: bool, visit: impl FnOnce(&mut Self)) {
        self.collector.iter_mut().for_each(|collector| collector.may_defer = may_defer);
        visit(self);
        self.collector.iter_mut().for_each(|collector| collector.may_defer = false);
    }

    /// Visits the location of an op.
    pub(super) fn collect_deferred(&mut self, location: Location) {
        self.deferring(true, |p| p.visit(Nested::Attribute(location.into()), TypeSuffix::Always));
    }

    /// Prints the definitions that come after the IR, or those that come before it.
    pub(super) fn alias_definitions(&mut self, deferred: bool) {
        let Some(aliases) = self.aliases else { return };
        const RUN_LEN: usize = 4096;
        const RUNS_AT_A_TIME: usize = 16;
        let define = |p: &mut Printer<'_>, run: &[u32]| {
            for &index in run {
                let item = aliases.list[index as usize].item.unpack(p.cx);
                p.text(aliases.name_at(index)).text(" = ");
                p.within_expansion_limit(item, |p| p.body(item, TypeSuffix::Always));
                p.text("\n").flush_if_full();
            }
        };
        let wanted = (0..).zip(&aliases.list).filter(|(_, alias)| alias.is_deferred == deferred);
        let wanted: Vec<u32> = wanted.map(|(index, _)| index).collect();
        // Only locations are deferred, and only they come in such numbers.
        if !(deferred && self.may_fork) {
            return define(self, &wanted);
        }
        let (cx, options) = (self.cx, self.options.clone());
        for batch in wanted.chunks(RUN_LEN).collect::<Vec<_>>().chunks(RUNS_AT_A_TIME) {
            let texts = crate::parallel::map(cx, batch, |run| {
                let mut p = Printer { aliases: Some(aliases), ..Printer::new(cx, &options) };
                define(&mut p, run);
                (!p.has_failed()).then_some(p.out)
            });
            for (run, text) in batch.iter().zip(texts) {
                match text {
                    Some(text) => self.text(text).flush_if_full(),
                    // This thread meets the same failure, and reports it.
                    None => define(self, run),
                }
            }
        }
    }
}
