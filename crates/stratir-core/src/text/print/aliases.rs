//! Aliases such as `#map` and `#loc1`: which types and attributes get one, their names, and their definitions.
//!
//! Definitions are sorted by depth, so that each follows those it uses. Locations that only ops have are *deferred*:
//! defined after the IR, where they are out of the reader's way.

use std::borrow::Cow;
use std::ops::Range;

use super::attributes::TypeSuffix;
use super::id_map::NestedMap;
use super::lexical::sanitize;
use super::{PrintOptions, Printer, dialects};
use crate::attributes::Nested;
use crate::types::storage::LONGEST_INLINE_TUPLE;
use crate::{Attribute, AttributeKind, Context, HashMap, HashSet, Location, LocationKind, Op, Type, TypeKind};

/// A type or an attribute that has an alias, or may have one inside.
struct Visited {
    item: Nested,
    /// An index into [`Collector::stems`].
    stem: Option<u32>,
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
    stems: HashMap<Cow<'static, str>, u32>,
    /// Whether the walk is inside the location of an op.
    may_defer: bool,
}

impl Collector {
    /// Whether the walk is in the syntax of an op, and not inside a type or an attribute.
    pub(super) fn is_outermost(&self) -> bool {
        self.open_count == 0
    }

    fn open(&mut self, cx: &Context, item: Nested) -> u32 {
        let stem = stem_of(cx, item).map(|stem| {
            let next = self.stems.len() as u32;
            *self.stems.entry(stem).or_insert(next)
        });
        let depth = stem.is_some().into();
        self.visited.push(Visited { item, stem, depth, is_deferred: self.may_defer, parts: 0..0 });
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

    fn finish(self) -> Aliases {
        let mut stems = vec![Vec::new(); self.stems.len()];
        for (stem, &index) in &self.stems {
            sanitize(stem.as_bytes(), b"$_-", &mut stems[index as usize]);
        }
        let mut named: Vec<_> = self.visited.iter().filter_map(|visited| Some((visited, visited.stem?))).collect();
        let mut sorted_stems: Vec<&Vec<u8>> = stems.iter().collect();
        sorted_stems.sort_unstable();
        let ranks: Vec<usize> = stems.iter().map(|stem| sorted_stems.partition_point(|other| *other < stem)).collect();
        named.sort_by_key(|&(visited, stem)| {
            (visited.depth, matches!(visited.item, Nested::Attribute(_)), ranks[stem as usize])
        });

        // Numbering alone keeps names apart, unless one stem is the start of another: `a1` may be `a` numbered.
        let may_clash = stems.iter().any(|stem| stem.last().is_some_and(u8::is_ascii_digit))
            || stems.iter().collect::<HashSet<_>>().len() < stems.len();
        let (mut counts, mut taken) = (vec![0u32; stems.len()], HashSet::default());
        let mut aliases = Aliases::default();
        for (visited, stem) in named {
            let start = aliases.text.len();
            loop {
                aliases.text.truncate(start);
                aliases.push_name(visited.item, &stems[stem as usize], counts[stem as usize]);
                counts[stem as usize] += 1;
                if !may_clash || taken.insert(aliases.text[start + 1..].to_vec()) {
                    break;
                }
            }
            let name = start..aliases.text.len();
            aliases.list.push(Alias { item: visited.item, name, is_deferred: visited.is_deferred });
            aliases.numbers.set(visited.item, aliases.list.len() as u32);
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
    item: Nested,
    /// A range of [`Aliases::text`], with the sigil.
    name: Range<usize>,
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
        printer.collector = Some(Box::default());
        printer.collect_in_op(op);
        printer.collector.map(|collector| collector.finish()).unwrap_or_default()
    }

    fn push_name(&mut self, item: Nested, stem: &[u8], number: u32) {
        self.text.push(if matches!(item, Nested::Type(_)) { b'!' } else { b'#' });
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
        let index = self.numbers.get(item).checked_sub(1)?;
        Some(&self.text[self.list[index as usize].name.clone()])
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

    /// Visits the location of an op.
    pub(super) fn collect_deferred(&mut self, location: Location) {
        self.collector.iter_mut().for_each(|collector| collector.may_defer = true);
        self.attribute(location);
        self.collector.iter_mut().for_each(|collector| collector.may_defer = false);
    }

    /// Prints the definitions that come after the IR, or those that come before it.
    pub(super) fn alias_definitions(&mut self, deferred: bool) {
        let Some(aliases) = self.aliases else { return };
        const RUN_LEN: usize = 4096;
        const RUNS_AT_A_TIME: usize = 16;
        let define = |p: &mut Printer<'_>, run: &[&Alias]| {
            for alias in run {
                p.text(&aliases.text[alias.name.clone()]).text(" = ");
                p.within_expansion_limit(alias.item, |p| p.body(alias.item, TypeSuffix::Always));
                p.text("\n").flush_if_full();
            }
        };
        let wanted: Vec<&Alias> = aliases.list.iter().filter(|alias| alias.is_deferred == deferred).collect();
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
