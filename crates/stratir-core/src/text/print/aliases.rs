//! Aliases such as `#map` and `#loc1`: their names and their definitions.
//!
//! Definitions are sorted by depth, so that each follows those it uses. Locations that only ops have are *deferred*:
//! defined after the IR, where they are out of the reader's way.

use std::collections::BTreeMap;

use super::attributes::TypeSuffix;
use super::collector::{Collector, Item, LOCATION_STEM, Visited};
use super::id_map::NestedMap;
use super::lexical::sanitize;
use super::survey::Survey;
use super::{PrintOptions, Printer, append_number};
use crate::attributes::Nested;
use crate::{Attribute, Context, HashSet, Op, Type, parallel};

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
        (printer.collector, printer.may_fork) = (Some(Box::default()), parallel::is_worthwhile(cx));
        printer.collect_in_op(op);
        printer.collector.map(|collector| collector.finish(cx)).unwrap_or_default()
    }

    #[inline]
    pub(super) fn contains(&self, item: Nested) -> bool {
        self.names.get(item).0 != 0
    }

    /// Starts to fetch what the definitions of some later `items` will read, which lies all over memory.
    #[inline]
    fn look_ahead(&self, cx: &Context, items: &[Item]) {
        const DISTANCE: usize = 8;
        let attribute_at = |index| match items.get(index).map(|item: &Item| item.unpack(cx)) {
            Some(Nested::Attribute(attribute)) => Some(attribute),
            _ => None,
        };
        if let Some(attribute) = attribute_at(2 * DISTANCE) {
            attribute.prefetch(cx);
            self.names.prefetch(Nested::Attribute(attribute));
        }
        if let Some(position) = attribute_at(DISTANCE).and_then(|attribute| attribute.named_position(cx)) {
            self.names.prefetch(Nested::Attribute(position.into()));
        }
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

impl Collector {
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

    /// Prints the definitions that come after the IR, or those that come before it.
    pub(super) fn alias_definitions(&mut self, deferred: bool) {
        let Some(aliases) = self.aliases else { return };
        const RUN_LEN: usize = 1024;
        const USUAL_LINE_LEN: usize = 64;
        const RUNS_AT_A_TIME: usize = 16;
        let define = |p: &mut Printer<'_>, run: &[Item]| {
            for (index, item) in run.iter().map(|item| item.unpack(p.cx)).enumerate() {
                aliases.look_ahead(p.cx, &run[index..]);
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
        let print = |run: &&[Item]| {
            let out = Vec::with_capacity(run.len() * USUAL_LINE_LEN);
            let mut p = Printer { out, aliases: Some(aliases), ..Printer::new(cx, &options) };
            define(&mut p, run);
            (!p.has_failed()).then_some(p.out)
        };
        let runs = Vec::from_iter(wanted.chunks(RUN_LEN));
        let mut printed: Vec<(&&[Item], Option<Vec<u8>>)> = Vec::new();
        // One batch is printed while the one before it is written.
        for batch in runs.chunks(RUNS_AT_A_TIME).chain([&[][..]]) {
            let overlaps = !batch.is_empty() && !printed.is_empty();
            let write = || {
                for (run, text) in printed {
                    match text {
                        Some(text) => self.text(text).flush_if_full(),
                        // This thread meets the same failure, and reports it.
                        None => define(self, run),
                    }
                }
            };
            let (texts, ()) = parallel::beside(cx, overlaps, || parallel::map(cx, batch, print), write);
            printed = batch.iter().zip(texts).collect();
        }
    }
}
