//! The walk that finds the types and attributes that get an alias, in the order of their first use.

use std::borrow::Cow;
use std::num::NonZeroU32;
use std::ops::Range;

use super::attributes::TypeSuffix;
use super::id_map::NestedMap;
use super::survey::{Survey, op_may_use_alias};
use super::{PrintOptions, Printer, RegionStyle, dialects};
use crate::attributes::Nested;
use crate::define::TraitFlags;
use crate::limits::with_stack;
use crate::storage::prefetch::prefetch;
use crate::storage::records::BlockRecord;
use crate::types::storage::LONGEST_INLINE_TUPLE;
use crate::{Attribute, AttributeKind, Context, HashMap, Location, LocationKind, Op, TypeKind, parallel};

pub(super) const LOCATION_STEM: &str = "loc";

/// A type or an attribute in one word, since a file can have millions of aliases.
#[derive(Clone, Copy)]
pub(super) struct Item(u32);

impl Item {
    const TYPE_BIT: u32 = 1 << 31;

    fn new(item: Nested) -> Self {
        match item {
            Nested::Type(ty) => Self(ty.id() | Self::TYPE_BIT),
            Nested::Attribute(attribute) => Self(attribute.id()),
        }
    }

    pub(super) fn is_type(self) -> bool {
        self.0 & Self::TYPE_BIT != 0
    }

    pub(super) fn unpack(self, cx: &Context) -> Nested {
        let id = self.0 & !Self::TYPE_BIT;
        if self.is_type() { Nested::Type(cx.type_by_id(id)) } else { Nested::Attribute(cx.attribute_by_id(id)) }
    }
}

/// A type or an attribute that has an alias, or may have one inside.
pub(super) struct Visited {
    pub(super) item: Item,
    /// One more than an index into [`Collector::stems`].
    pub(super) stem: Option<NonZeroU32>,
    /// The length of the longest path down to an alias, counting both ends; 0 if there is none.
    pub(super) depth: u32,
    pub(super) is_deferred: bool,
    /// A range of [`Collector::parts`].
    parts: Range<u32>,
}

/// The state of the walk that looks for aliases.
#[derive(Default)]
pub(super) struct Collector {
    /// In the order of first use.
    pub(super) visited: Vec<Visited>,
    /// One more than the index into `visited`.
    numbers: NestedMap<u32>,
    /// The direct parts of all visited items, as indices into `visited`.
    parts: Vec<u32>,
    /// The parts found so far of the items that are being visited.
    open_parts: Vec<u32>,
    open_count: usize,
    /// The names that aliases have before they are numbered.
    pub(super) stems: HashMap<Cow<'static, str>, NonZeroU32>,
    location_stem: Option<NonZeroU32>,
    /// Whether the walk is inside the location of an op.
    may_defer: bool,
    /// Present on a worker, which only lists what the syntax of its ops mentions, for the first thread to visit.
    mentions: Option<Vec<Mention>>,
}

/// A type, an attribute or a location that the syntax of an op has.
#[derive(Clone, Copy)]
pub(super) enum Mention {
    Any { item: Item, suffix: TypeSuffix, may_defer: bool },
    Deferred(PlainLocation),
}

/// A location that has no parts but a name and a position, as nearly all have. Its text need not be printed to learn
/// what it mentions, nor its strings read.
#[derive(Clone, Copy)]
pub(super) struct PlainLocation {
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
    /// Makes room for two locations of each op, since growing step by step would touch twice the memory.
    fn expect_locations(&mut self, cx: &Context) {
        const MOST_OPS: u32 = 1 << 20;
        let op_count = cx.arena.ops.len().min(MOST_OPS) as usize;
        self.visited.reserve((2 * op_count).saturating_sub(self.visited.len()));
        self.parts.reserve(op_count.saturating_sub(self.parts.len()));
    }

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

impl Printer<'_> {
    pub(super) fn visit(&mut self, item: Nested, suffix: TypeSuffix) {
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
            region_count +=
                if survey.and_then(|survey| survey.mentions_in(op)).is_some() { 0 } else { op.region_count(cx) };
            self.collect_in_op(op);
        }
        self.collect_in_parallel(&mut ops);
    }

    #[inline(never)]
    fn collect_in_parallel(&mut self, ops: &mut dyn Iterator<Item = Op>) {
        const RUN_LEN: usize = 32;
        /// Batches double from the first of these numbers of runs to the second, since the first is not overlapped.
        const RUNS_AT_A_TIME: (usize, usize) = (4, 256);
        let (cx, options, default_dialect, survey) = (self.cx, self.options.clone(), self.default_dialect, self.survey);
        if options.debug_info {
            self.collector.iter_mut().for_each(|collector| collector.expect_locations(cx));
        }
        let list = |run: &&[Op]| {
            list_mentions(cx, &options, survey, |p| {
                p.default_dialect = default_dialect;
                run.iter().for_each(|&op| p.collect_in_op(op));
            })
        };
        let (mut run_count, mut lists) = (RUNS_AT_A_TIME.0, Vec::<Vec<Mention>>::new());
        loop {
            let batch: Vec<Op> = ops.take(RUN_LEN * run_count).collect();
            let list_batch = || parallel::map(cx, &batch.chunks(RUN_LEN).collect::<Vec<_>>(), list);
            let overlaps = !batch.is_empty() && !lists.is_empty();
            (lists, ()) = parallel::beside(cx, overlaps, list_batch, || lists.iter().for_each(|it| self.replay(it)));
            if batch.is_empty() {
                return;
            }
            run_count = RUNS_AT_A_TIME.1.min(2 * run_count);
        }
    }

    /// Visits what another thread has listed.
    fn replay(&mut self, mentions: &[Mention]) {
        let cx = self.cx;
        for (index, &mention) in mentions.iter().enumerate() {
            const DISTANCE: usize = 16;
            prefetch(mentions, index + 4 * DISTANCE);
            if let Some(Mention::Deferred(PlainLocation { child: Some(child), .. })) = mentions.get(index + DISTANCE) {
                self.collector.iter().for_each(|collector| collector.numbers.prefetch(child.unpack(cx)));
            }
            match mention {
                Mention::Any { item, suffix, may_defer } => {
                    self.deferring(may_defer, |p| p.visit(item.unpack(cx), suffix));
                    self.flush_if_full();
                }
                Mention::Deferred(location) => self.collector.iter_mut().for_each(|it| it.defer(cx, location)),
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
    pub(super) fn collect_in_op(&mut self, op: Op) {
        let cx = self.cx;
        if self.options.debug_info {
            self.collect_deferred(op.location(cx));
        }
        let record = op.record(cx);
        match self.survey {
            Some(survey) if only_its_region_matters(cx, op, survey) => match survey.mentions_in(op) {
                Some(mentions) => self.replay(mentions),
                None => _ = self.region(op.region(cx, 0), RegionStyle::FULL),
            },
            None if !record.has_regions() && !op_may_use_alias(cx, record) => {}
            _ => _ = self.name_and_syntax(op),
        }
        self.flush_if_full();
    }
}

/// Modules and functions print all of their region, so their own syntax matters only if it has aliases.
fn only_its_region_matters(cx: &Context, op: Op, survey: &Survey) -> bool {
    op.has_flags(cx, TraitFlags::SYMBOL.union(TraitFlags::ISOLATED_FROM_ABOVE))
        && op.region_count(cx) == 1
        && !survey.of(op).may_have_own_aliases()
}

fn list_mentions<'a>(
    cx: &'a Context,
    options: &PrintOptions,
    survey: Option<&'a Survey>,
    walk: impl FnOnce(&mut Printer<'a>),
) -> Vec<Mention> {
    let collector = Some(Box::new(Collector { mentions: Some(Vec::new()), ..Collector::default() }));
    let mut p = Printer { collector, survey, ..Printer::new(cx, options) };
    walk(&mut p);
    p.collector.and_then(|collector| collector.mentions).unwrap_or_default()
}

/// Does ahead the part of the search that is inside an op that has just been surveyed, and so is still in the cache.
pub(super) fn search_ahead(cx: &Context, op: Op, options: &PrintOptions, survey: &mut Survey) {
    if survey.of(op).may_have_aliases()
        && only_its_region_matters(cx, op, survey)
        && !op_may_use_alias(cx, op.record(cx))
    {
        let mentions = list_mentions(cx, options, Some(survey), |p| _ = p.region(op.region(cx, 0), RegionStyle::FULL));
        survey.set_mentions_in(op, mentions);
    }
}
