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
use super::survey::{Survey, op_may_use_alias};
use super::{PrintOptions, Printer, RegionStyle, append_number, dialects};
use crate::attributes::Nested;
use crate::define::TraitFlags;
use crate::limits::with_stack;
use crate::storage::records::BlockRecord;
use crate::types::storage::LONGEST_INLINE_TUPLE;
use crate::{Attribute, AttributeKind, Context, HashMap, HashSet, Location, LocationKind, Op, Type, TypeKind};

const LOCATION_STEM: &str = "loc";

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
    location_stem: Option<NonZeroU32>,
    /// Whether the walk is inside the location of an op.
    may_defer: bool,
    /// Present on a worker, which only lists what the syntax of its ops mentions, for the first thread to visit.
    mentions: Option<Vec<Mention>>,
}

enum Mention {
    Any { item: Item, suffix: TypeSuffix, may_defer: bool },
    Deferred(PlainLocation),
}

/// A location that has no parts but a name and a position, as nearly all have. Its text need not be printed to learn
/// what it mentions, nor its strings read.
#[derive(Clone, Copy)]
struct PlainLocation {
    item: Item,
    /// The position that it names.
    child: Option<Item>,
}

impl PlainLocation {
    #[inline]
    fn of(cx: &Context, location: Location) -> Option<Self> {
        let item = |location: Location| Item::new(Nested::Attribute(location.into()));
        let child = location.0.named_position(cx).map(item);
        match location.kind(cx) {
            LocationKind::File { .. } => {}
            LocationKind::Name { child: written, .. } if child.is_some() || written == Location::unknown(cx) => {}
            _ => return None,
        }
        Some(Self { item: item(location), child })
    }
}

impl Collector {
    /// Whether the walk is in the syntax of an op, and not inside a type or an attribute.
    pub(super) fn is_outermost(&self) -> bool {
        self.open_count == 0
    }

    fn stem_number(&mut self, stem: Cow<'static, str>) -> NonZeroU32 {
        let next = NonZeroU32::MIN.saturating_add(self.stems.len() as u32);
        *self.stems.entry(stem).or_insert(next)
    }

    /// Does what a visit of an op's location does, without looking into the context.
    #[inline]
    fn defer(&mut self, cx: &Context, location: PlainLocation) {
        if let Some(mentions) = &mut self.mentions {
            return mentions.push(Mention::Deferred(location));
        }
        if self.numbers.get(location.item.unpack(cx)) != 0 {
            return;
        }
        let stem = self.location_stem.or_else(|| Some(self.stem_number(LOCATION_STEM.into())));
        self.location_stem = stem;
        let add = |this: &mut Self, item: Item, depth, parts| {
            this.visited.push(Visited { item, stem, depth, is_deferred: true, parts });
            this.numbers.set(item.unpack(cx), this.visited.len() as u32);
            this.visited.len() as u32 - 1
        };
        let Some(child) = location.child else {
            add(self, location.item, 1, 0..0);
            return;
        };
        let part = self.parts.len() as u32;
        add(self, location.item, 2, part..part + 1);
        let child = self.numbers.get(child.unpack(cx)).checked_sub(1).unwrap_or_else(|| add(self, child, 1, 0..0));
        self.parts.push(child);
    }

    fn open(&mut self, cx: &Context, item: Nested) -> u32 {
        let stem = stem_of(cx, item).map(|stem| self.stem_number(stem));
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
        let mut groups = BTreeMap::<u64, Vec<u32>>::new();
        for (index, visited) in (0..).zip(&self.visited) {
            if let Some(stem) = visited.stem {
                // By depth, types first, and then by name.
                let rank = ranks[stem.get() as usize - 1] as u64;
                let key = u64::from(visited.depth) << 33 | u64::from(!visited.item.is_type()) << 32 | rank;
                groups.entry(key).or_default().push(index);
            }
        }

        // Numbering alone keeps names apart, unless one stem is the start of another: `a1` may be `a` numbered.
        let may_clash = stems.iter().any(|stem| stem.last().is_some_and(u8::is_ascii_digit))
            || stems.iter().collect::<HashSet<_>>().len() < stems.len();
        let (mut counts, mut taken) = (vec![0u32; stems.len()], HashSet::default());
        let mut aliases = Aliases::default();
        for &Visited { item, stem, is_deferred, .. } in groups.values().flatten().map(|&at| &self.visited[at as usize])
        {
            let stem = stem.map_or(0, |stem| stem.get() as usize - 1);
            let mut is_free = |number: &u32| {
                let mut text = Vec::new();
                spell(&stems[stem], *number, &mut text);
                taken.insert(text)
            };
            let number = (counts[stem]..).find(|number| !may_clash || is_free(number)).unwrap_or_default();
            counts[stem] = number + 1;
            aliases.names.set(item.unpack(cx), (stem as u32 + 1, number));
            aliases.items[usize::from(is_deferred)].push(item);
        }
        Aliases { stems, ..aliases }
    }
}

/// Appends the name of an alias, without its sigil.
#[inline]
fn spell(stem: &[u8], number: u32, out: &mut Vec<u8>) {
    if stem == LOCATION_STEM.as_bytes() {
        // A copy of a known length needs no call.
        out.extend_from_slice(LOCATION_STEM.as_bytes());
    } else {
        out.extend_from_slice(stem);
    }
    if number != 0 {
        if stem.last().is_some_and(u8::is_ascii_digit) {
            out.push(b'_');
        }
        append_number(out, number);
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
            AttributeKind::Location(_) => LOCATION_STEM,
            AttributeKind::Distinct { referenced, .. } if referenced != Attribute::unit(cx) => "distinct",
            AttributeKind::Dialect { def, parameters } => return dialects::alias(cx, def, parameters),
            _ => return None,
        },
    };
    Some(stem.into())
}

/// The aliases of one output.
#[derive(Default)]
pub(super) struct Aliases {
    /// Those that are defined before the IR and those that are deferred, each in the order of their definitions.
    items: [Vec<Item>; 2],
    /// One more than an index into `stems`, and the number that follows the stem.
    names: NestedMap<(u32, u32)>,
    stems: Vec<Vec<u8>>,
}

impl Aliases {
    /// Finds the aliases that printing `op` uses. A `survey` lets it skip the ops that hold none.
    pub(super) fn collect(cx: &Context, op: Op, options: &PrintOptions, survey: Option<&Survey>) -> Self {
        let mut printer = Printer { survey, ..Printer::new(cx, options) };
        (printer.collector, printer.may_fork) = (Some(Box::default()), crate::parallel::is_worthwhile(cx));
        printer.collect_in_op(op);
        printer.collector.map(|collector| collector.finish(cx)).unwrap_or_default()
    }

    #[inline]
    pub(super) fn contains(&self, item: Nested) -> bool {
        self.names.get(item).0 != 0
    }

    /// Appends the alias of an item, and tells whether it has one.
    #[inline]
    fn append_name(&self, item: Nested, out: &mut Vec<u8>) -> bool {
        let (stem, number) = self.names.get(item);
        if stem != 0 {
            out.push(if matches!(item, Nested::Type(_)) { b'!' } else { b'#' });
            spell(&self.stems[stem as usize - 1], number, out);
        }
        stem != 0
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
        self.aliases.is_some_and(|aliases| aliases.append_name(item, &mut self.out))
    }

    fn visit(&mut self, item: Nested, suffix: TypeSuffix) {
        let Some(collector) = &mut self.collector else { return };
        if let Some(mentions) = &mut collector.mentions {
            return mentions.push(Mention::Any { item: Item::new(item), suffix, may_defer: collector.may_defer });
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
                with_stack(|| self.visit(Nested::Attribute(child.into()), suffix));
            }
            _ => self.body(item, suffix),
        }
    }

    /// Looks for aliases in the ops of a block before `end`. If many of them have regions, other threads run their printers.
    pub(super) fn collect_in_block(&mut self, block: &BlockRecord, end: Option<Op>) {
        const SERIAL_REGIONS: usize = 64;
        let (cx, survey, mut region_count) = (self.cx, self.survey, 0);
        let all = cx.arena.ops_in(block).inspect(|&(op, record)| cx.arena.look_past(op, record)).map(|(op, _)| op);
        let mut ops = all
            .take_while(|&op| Some(op) != end)
            .filter(|&op| survey.is_none_or(|survey| survey.of(op).may_have_aliases()));
        while !(self.may_fork && region_count >= SERIAL_REGIONS) {
            let Some(op) = ops.next() else { return };
            region_count += op.region_count(cx);
            self.collect_in_op(op);
        }
        self.collect_in_parallel(&mut ops);
    }

    #[inline(never)]
    fn collect_in_parallel(&mut self, ops: &mut dyn Iterator<Item = Op>) {
        const RUN_LEN: usize = 32;
        const RUNS_AT_A_TIME: usize = 256;
        let (cx, options, default_dialect, survey) = (self.cx, self.options.clone(), self.default_dialect, self.survey);
        loop {
            let batch: Vec<Op> = ops.take(RUN_LEN * RUNS_AT_A_TIME).collect();
            if batch.is_empty() {
                return;
            }
            let lists = crate::parallel::map(cx, &batch.chunks(RUN_LEN).collect::<Vec<_>>(), |run| {
                let collector = Some(Box::new(Collector { mentions: Some(Vec::new()), ..Collector::default() }));
                let mut p = Printer { collector, default_dialect, survey, ..Printer::new(cx, &options) };
                run.iter().for_each(|&op| p.collect_in_op(op));
                p.collector.and_then(|collector| collector.mentions).unwrap_or_default()
            });
            for mention in lists.into_iter().flatten() {
                match mention {
                    Mention::Any { item, suffix, may_defer } => {
                        self.deferring(may_defer, |p| p.visit(item.unpack(cx), suffix));
                        self.flush_if_full();
                    }
                    Mention::Deferred(location) => self.collector.iter_mut().for_each(|it| it.defer(cx, location)),
                }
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
        match PlainLocation::of(self.cx, location).zip(self.collector.as_mut()) {
            Some((location, collector)) => collector.defer(self.cx, location),
            None => self.deferring(true, |p| p.visit(Nested::Attribute(location.into()), TypeSuffix::Always)),
        }
    }

    /// Looks for aliases in what [`op_line`](Self::op_line) would print.
    fn collect_in_op(&mut self, op: Op) {
        let cx = self.cx;
        if self.options.debug_info {
            self.collect_deferred(op.location(cx));
        }
        let record = op.record(cx);
        // Modules and functions print all of their region, so their own syntax matters only if it has aliases.
        let shows_its_region =
            record.has_flags(TraitFlags::SYMBOL.union(TraitFlags::ISOLATED_FROM_ABOVE)) && op.region_count(cx) == 1;
        match self.survey.map(|survey| survey.of(op)) {
            Some(contents) if shows_its_region && !contents.may_have_own_aliases() => {
                self.region(op.region(cx, 0), RegionStyle::FULL)
            }
            None if !record.has_regions() && !op_may_use_alias(cx, record) => return,
            _ => self.name_and_syntax(op),
        }
        .flush_if_full();
    }

    /// Prints the definitions that come after the IR, or those that come before it.
    pub(super) fn alias_definitions(&mut self, deferred: bool) {
        let Some(aliases) = self.aliases else { return };
        const RUN_LEN: usize = 4096;
        const RUNS_AT_A_TIME: usize = 16;
        let define = |p: &mut Printer<'_>, run: &[Item]| {
            for item in run.iter().map(|item| item.unpack(p.cx)) {
                aliases.append_name(item, &mut p.out);
                p.text(" = ");
                p.within_expansion_limit(item, |p| p.body(item, TypeSuffix::Always));
                p.text("\n").flush_if_full();
            }
        };
        let wanted = &aliases.items[usize::from(deferred)];
        // Only locations are deferred, and only they come in such numbers.
        if !(deferred && self.may_fork) {
            return define(self, wanted);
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
