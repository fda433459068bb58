//! The walk that gives values and blocks their names.
//!
//! A region is numbered whole before any region inside it, and those are numbered last to first. Each starts from the
//! counters that its parent ended with, so that siblings reuse numbers; with unique ids, the counters just go on.

use std::hash::{BuildHasher, Hasher};

use hashbrown::HashTable;

use super::collector::search_ahead;
use super::lexical::sanitize;
use super::names::{BlockName, Label, Names, ValueName};
use super::survey::{
    Contents, attributes_may_use_alias, op_may_use_alias, operands_may_use_alias, values_may_use_alias,
};
use super::{PrintOptions, dialects};
use crate::define::TraitFlags;
use crate::limits::with_stack;
use crate::storage::records::OpRecord;
use crate::text::window::is_same_name;
use crate::{Block, Context, HashMap, Location, LocationKind, Op, Region, Value};

/// For how many arguments the word is remembered.
const KNOWN_ARGUMENTS: usize = 1024;

/// How many sibling regions are worth more than one thread.
const FEWEST_REGIONS: usize = 256;

const PUNCTUATION: &[u8] = b"$._-";

impl Names {
    /// Names the results of `root` and everything inside it. While the ops are at hand, it can also find those that
    /// may use aliases.
    pub(super) fn assign(cx: &Context, root: Op, options: &PrintOptions, finds_aliases: bool) -> Self {
        let mut numbering = Numbering::new(cx, options, finds_aliases);
        numbering.pending.extend(root.regions(cx).map(|region| (root, region)));
        numbering.name_op(root, root.record(cx));
        numbering.sees_aliased_values = options.generic || !root.is_isolated_from_above(cx);
        if finds_aliases && op_may_use_alias(cx, root.record(cx)) {
            numbering.names.survey.add_own_aliases(root, &mut Contents::default());
        }
        numbering.name_pending_regions(0, Counters::default());
        numbering.names
    }
}

#[derive(Clone, Copy, Default)]
struct Counters {
    value: u32,
    argument: u32,
    /// The next suffix for a word that is taken.
    conflict: u32,
}

struct Numbering<'a> {
    cx: &'a Context,
    options: &'a PrintOptions,
    names: Names,
    next: Counters,
    /// Finds the index of a word by its text. Holds hashes too, so that growing need not read the words.
    words: HashTable<(u32, u32)>,
    hasher: foldhash::fast::RandomState,
    /// For each word, whether a value of this region or of one around it has it.
    is_taken: Vec<bool>,
    /// The words `arg0`, `arg1` and so on.
    argument_words: Vec<u32>,
    /// The words that are taken, innermost last.
    taken: Vec<u32>,
    /// The regions that wait for their turn, with their ops.
    pending: Vec<(Op, Region)>,
    /// Whether sibling regions may be named on other threads.
    may_fork: bool,
    finds_aliases: bool,
    /// Whether the type of a value in this region, or in one around it, may use an alias. If not, no operand's does.
    sees_aliased_values: bool,
    scratch: Vec<u8>,
    /// The name inside each compound location that has been searched.
    location_names: HashMap<Location, Option<&'a [u8]>>,
}

impl<'a> Numbering<'a> {
    fn new(cx: &'a Context, options: &'a PrintOptions, finds_aliases: bool) -> Self {
        Self {
            finds_aliases,
            sees_aliased_values: false,
            cx,
            options,
            names: Names::default(),
            next: Counters::default(),
            words: HashTable::new(),
            hasher: Default::default(),
            is_taken: Vec::new(),
            argument_words: Vec::new(),
            taken: Vec::new(),
            pending: Vec::new(),
            may_fork: !options.unique_ssa_ids && !options.generic && crate::parallel::is_worthwhile(cx),
            scratch: Vec::new(),
            location_names: HashMap::default(),
        }
    }

    /// Names the pending regions past the first `kept`, and tells what is in them.
    fn name_pending_regions(&mut self, kept: usize, start: Counters) -> Contents {
        let mut total = if self.pending.len() - kept >= FEWEST_REGIONS {
            self.name_in_parallel(kept, start)
        } else {
            Contents::default()
        };
        let restarts = !self.options.unique_ssa_ids && !self.options.generic;
        if restarts {
            // The order does not show then, and memory is quicker to read forwards.
            self.pending[kept..].reverse();
        }
        while let Some(&(op, region)) = self.pending[kept..].last() {
            self.pending.pop();
            if restarts {
                self.next = start;
            }
            total.add(self.name_and_survey(op, region));
        }
        total
    }

    #[inline(never)]
    fn name_and_survey(&mut self, op: Op, region: Region) -> Contents {
        let contents = self.name_region(op, region);
        self.names.survey.add_region(op, contents);
        contents
    }

    /// Does what [`name_pending_regions`](Self::name_pending_regions) does, if they need nothing from
    /// this numbering but its counters.
    #[inline(never)]
    fn name_in_parallel(&mut self, kept: usize, start: Counters) -> Contents {
        const PARTS_PER_THREAD: usize = 12;
        let (cx, options, regions) = (self.cx, self.options, &self.pending[kept..]);
        if !self.may_fork || !self.taken.is_empty() {
            return Contents::default();
        }
        let Self { finds_aliases, sees_aliased_values, .. } = *self;
        // The regions of one op stay together, so that one part counts what it holds.
        let part_len = regions.len().div_ceil(rayon::current_num_threads() * PARTS_PER_THREAD);
        let (mut rest, mut parts) = (regions, Vec::new());
        while let Some(&(last, _)) = rest.get(part_len - 1).or(rest.last()) {
            let len = rest.iter().skip(part_len).take_while(|(op, _)| *op == last).count() + part_len.min(rest.len());
            parts.extend(rest.split_off(..len));
        }
        let mut parts = crate::parallel::map(cx, &parts, |part| {
            let mut numbering =
                Numbering { may_fork: false, sees_aliased_values, ..Numbering::new(cx, options, finds_aliases) };
            let mut total = Contents::default();
            for &(op, region) in *part {
                numbering.next = start;
                total.add(numbering.name_and_survey(op, region));
                search_ahead(cx, op, options, &mut numbering.names.survey);
            }
            (total, numbering.names)
        });
        self.pending.truncate(kept);
        let mut total = Contents::default();
        let mut word_count = self.names.words.len();
        rayon::in_place_scope(|scope| {
            for (contents, names) in &mut parts {
                total.add(*contents);
                let before = word_count;
                word_count += names.words.len();
                scope.spawn(move |_| names.skip_words(before));
            }
        });
        parts.into_iter().for_each(|(_, names)| self.names.absorb(names));
        self.is_taken.resize(self.names.words.len(), false);
        total
    }

    fn name_region(&mut self, parent: Op, region: Region) -> Contents {
        let (cx, outer_pending, outer_taken) = (self.cx, self.pending.len(), self.taken.len());
        if parent.has_flags(cx, TraitFlags::NAMES_ARGUMENTS)
            && !self.options.generic
            && let Some(def) = parent.def(cx)
        {
            dialects::name_arguments(cx, def, parent, region, &mut |argument, name| {
                self.suggest(argument, name.as_bytes())
            });
        }
        let (mut contents, outer_sees_aliased_values) = (Contents::default(), self.sees_aliased_values);
        for (position, (block, record)) in (0..).zip(cx.arena.blocks_from(region.record(cx).first_block.get())) {
            let suggested = self.names.blocks.get(block.id()).label;
            let label = if suggested == Label::NONE { Label::number(position) } else { suggested };
            self.names.blocks.set(block.id(), BlockName { label, position });
            cx.arena.look_past_block(block.id(), record);
            if record.arguments.len.get() != 0 {
                self.name_arguments(block, position == 0);
                if self.finds_aliases && values_may_use_alias(cx, cx.arena.elements(&record.arguments)) {
                    self.sees_aliased_values = true;
                    self.names.survey.add_own_aliases(parent, &mut contents);
                }
            }
            for (op, record) in cx.arena.ops_in(record) {
                cx.arena.look_past(op, record);
                self.name_op(op, record);
                cx.arena.elements(&record.regions).for_each(|region| self.pending.push((op, cx.arena.region(region))));
                contents.add_op();
                if self.finds_aliases {
                    let has_aliased_results = values_may_use_alias(cx, record.result_ids());
                    self.sees_aliased_values |= has_aliased_results;
                    if has_aliased_results | attributes_may_use_alias(cx, record) {
                        self.names.survey.add_own_aliases(op, &mut contents);
                    }
                }
            }
        }
        if self.finds_aliases && self.sees_aliased_values {
            self.survey_operands(region, &mut contents);
        }
        if self.pending.len() > outer_pending {
            contents.add(with_stack(|| self.name_pending_regions(outer_pending, self.next)));
        }
        self.sees_aliased_values = outer_sees_aliased_values;
        self.taken[outer_taken..].iter().for_each(|&word| self.is_taken[word as usize] = false);
        self.taken.truncate(outer_taken);
        contents
    }

    #[inline(never)]
    fn survey_operands(&mut self, region: Region, contents: &mut Contents) {
        let cx = self.cx;
        for op in region.ops(cx).filter(|op| operands_may_use_alias(cx, op.record(cx))) {
            self.names.survey.add_own_aliases(op, contents);
        }
    }

    fn name_arguments(&mut self, block: Block, is_entry: bool) {
        for argument in block.arguments(self.cx) {
            if self.names.values.get(argument.id()).label != Label::NONE {
                continue;
            }
            if is_entry { self.name_entry_argument(argument) } else { self.suggest(argument, b"") }
        }
    }

    fn name_entry_argument(&mut self, argument: Value) {
        let number = self.next.argument as usize;
        self.next.argument += 1;
        let spell = |number: usize| [b"arg", itoa::Buffer::new().format(number).as_bytes()].concat();
        while self.argument_words.len() <= number.min(KNOWN_ARGUMENTS - 1) {
            self.scratch = spell(self.argument_words.len());
            let word = self.intern_scratch();
            self.argument_words.push(word);
        }
        match self.argument_words.get(number).filter(|_| !self.options.name_location_as_prefix) {
            Some(&word) if !std::mem::replace(&mut self.is_taken[word as usize], true) => {
                self.taken.push(word);
                self.names.values.set(argument.id(), ValueName { label: Label::word(word), member: 0 });
            }
            _ => self.suggest(argument, &spell(number)),
        }
    }

    #[inline(always)]
    fn name_op(&mut self, op: Op, record: &OpRecord) {
        let options = self.options;
        let has_names = record.has_flags(TraitFlags::NAMES_RESULTS_OR_BLOCKS) && !options.generic;
        match record.result_count.get() {
            _ if has_names || options.value_users || options.name_location_as_prefix => self.name_any_op(op, has_names),
            0 => {}
            1 if self.names.values.get(record.first_result.get()).label == Label::NONE => {
                let label = self.next_number();
                self.names.values.set(record.first_result.get(), ValueName { label, member: 0 });
            }
            _ => self.name_any_op(op, has_names),
        }
    }

    fn name_any_op(&mut self, op: Op, has_names: bool) {
        let cx = self.cx;
        if let Some(def) = op.def(cx).filter(|_| has_names) {
            dialects::name_blocks(cx, def, op, &mut |block, name| self.suggest_for_block(block, name.as_bytes()));
            dialects::name_results(cx, def, op, &mut |result, name| self.suggest(result, name.as_bytes()));
        }
        let mut results = op.results(cx);
        let Some(mut leader) = results.next() else {
            if self.options.value_users {
                let label = self.next_number();
                self.names.ops.set(op.id(), label);
            }
            return;
        };
        if self.names.values.get(leader.id()).label == Label::NONE {
            self.suggest(leader, b"");
        }
        // Each result that has a name leads a group of those that follow it and have none.
        let mut last = self.names.values.get(leader.id());
        for result in results {
            let own = self.names.values.get(result.id());
            if own.label != Label::NONE {
                (leader, last) = (result, own);
                continue;
            }
            if last.member == 0 {
                last.member = 1;
                self.names.values.set(leader.id(), last);
            }
            last.member += 1;
            self.names.values.set(result.id(), last);
        }
    }

    fn next_number(&mut self) -> Label {
        self.next.value += 1;
        Label::number(self.next.value - 1)
    }

    /// Names a value after `name`, or numbers it if that is empty.
    #[inline]
    fn suggest(&mut self, value: Value, name: &[u8]) {
        let from_location = self.options.name_location_as_prefix.then(|| self.name_in(value.location(self.cx)));
        let name = from_location.flatten().unwrap_or(name);
        let label = if name.is_empty() { self.next_number() } else { self.take_word(name) };
        self.names.values.set(value.id(), ValueName { label, member: 0 });
    }

    fn suggest_for_block(&mut self, block: Block, name: &[u8]) {
        // Another thread would not see this name.
        self.may_fork = false;
        self.scratch.clear();
        sanitize(name, PUNCTUATION, &mut self.scratch);
        let label = Label::word(self.intern_scratch());
        self.names.blocks.set(block.id(), BlockName { label, position: 0 });
    }

    /// The first name inside a location.
    fn name_in(&mut self, location: Location) -> Option<&'a [u8]> {
        let parts = match location.kind(self.cx) {
            LocationKind::Name { name, .. } => return Some(name.bytes(self.cx)),
            LocationKind::Unknown | LocationKind::File { .. } => return None,
            LocationKind::CallSite { callee, caller } => &[callee, caller],
            LocationKind::Fused { locations, .. } => locations,
        };
        if let Some(&known) = self.location_names.get(&location) {
            return known;
        }
        let found = with_stack(|| parts.iter().find_map(|&part| self.name_in(part)));
        self.location_names.insert(location, found);
        found
    }

    /// Claims `name` for the current region, with a suffix if it is taken.
    fn take_word(&mut self, name: &[u8]) -> Label {
        self.scratch.clear();
        sanitize(name, PUNCTUATION, &mut self.scratch);
        let (stem_len, mut word) = (self.scratch.len(), self.intern_scratch());
        while std::mem::replace(&mut self.is_taken[word as usize], true) {
            self.scratch.truncate(stem_len);
            self.scratch.push(b'_');
            self.scratch.extend_from_slice(itoa::Buffer::new().format(self.next.conflict).as_bytes());
            self.next.conflict += 1;
            word = self.intern_scratch();
        }
        self.taken.push(word);
        Label::word(word)
    }

    fn intern_scratch(&mut self) -> u32 {
        let spread = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let mut hasher = self.hasher.build_hasher();
        hasher.write(&self.scratch);
        let (hash, names) = (hasher.finish() as u32, &mut self.names);
        let is_same =
            |&(other, word): &(u32, u32)| other == hash && is_same_name(names.words.text(word), &self.scratch);
        if let Some(&(_, word)) = self.words.find(spread(hash), is_same) {
            return word;
        }
        let word = names.words.push(&self.scratch);
        self.is_taken.push(false);
        self.words.insert_unique(spread(hash), (hash, word), |&(hash, _)| spread(hash));
        word
    }
}
