//! Ops, blocks and regions.
//!
//! An op is made before what is in its regions, so uses are made in pre-order, which is the order that the file's
//! use-list orders are relative to. The regions of an isolated op are a section with a length. In a large file they are
//! skipped at first, and then read on several threads.

use std::collections::hash_map::Entry;

use rayon::prelude::*;

use super::Decoder;
use super::cursor::{Cursor, error_at};
use super::file::File;
use super::properties::{Head, HeadKey};
use crate::builtin::ModuleOp;
use crate::bytecode::format::{has, section, since};
use crate::define::{DefinedOp, TraitFlags};
use crate::ir::StateLocation;
use crate::limits::{MAX_NESTING, with_stack};
use crate::{Block, Context, Error, HashMap, Ir, Location, Op, OpName, OpState, Region, Result, Type, Use, Value};

/// How many bytes of regions are worth a task.
const TASK_LEN: usize = 64 << 10;

pub(super) struct Failure {
    pub(super) error: Error,
    /// The values that stand in for those that were never defined. They can be freed once the IR is.
    pub(super) placeholders: Vec<Value>,
}

/// The regions of an isolated op, left for later.
struct Deferred<'a> {
    op: Op,
    contents: Cursor<'a>,
    depth: usize,
}

/// The order of one value's uses, if it is not the usual one.
struct UseOrder {
    offset: usize,
    /// An index into [`OpReader::values`].
    value: usize,
    is_pairs: bool,
    numbers: Vec<u64>,
}

/// The part of [`OpReader::values`] and [`OpReader::blocks`] that belongs to one region.
struct RegionScope {
    /// Where the values of the closest isolated op start. Operands count from there.
    first_visible: usize,
    next_value: usize,
    first_block: usize,
}

struct OpReader<'a> {
    ir: Ir<'a>,
    decoder: Decoder<'a>,
    names: HashMap<u64, OpName>,
    heads: HashMap<HeadKey, Head>,
    /// Of the open regions. Before its definition a value is absent, or a placeholder.
    values: Vec<Option<Value>>,
    blocks: Vec<Block>,
    use_orders: Vec<UseOrder>,
    depth: usize,
    /// How many more values, blocks and regions the bytes could hold. They are announced before they are read.
    room: usize,
    /// Absent if this reader has to read all that it meets.
    deferred: Option<Vec<Deferred<'a>>>,
}

/// Reads the file's ops into `body`. Of several faults, the first in the file is reported.
pub(super) fn read_top_level<'a>(ir: Ir<'a>, file: &'a File<'a>, body: Block) -> Result<(), Failure> {
    let mut reader = OpReader::new(ir, file);
    // One thread takes the same way, so that it finds the same fault in a damaged file.
    reader.deferred = (file.ir.rest().len() >= 2 * TASK_LEN).then(Vec::new);
    let outcome = reader.top_level(body);
    let deferred = reader.deferred.take().unwrap_or_default();
    let outcome = reader.finish(outcome);

    let mut len = 0;
    let tasks = Vec::from_iter(deferred.split_inclusive(|regions| {
        len = if len >= TASK_LEN { 0 } else { len } + regions.contents.rest().len();
        len >= TASK_LEN
    }));
    let run = |task: &&[Deferred<'a>]| {
        let mut reader = OpReader::new(Ir::new(file.cx), file);
        let outcome = task.iter().try_for_each(|regions| {
            (reader.depth, reader.room) = (regions.depth, regions.contents.rest().len());
            reader.isolated_regions(regions.op, regions.contents)
        });
        reader.finish(outcome).err()
    };
    let failures: Vec<Failure> = if tasks.len() > 1 && file.cx.is_multithreading_enabled() {
        tasks.par_iter().with_max_len(1).filter_map(run).collect()
    } else {
        tasks.iter().filter_map(run).collect()
    };
    let merge = |mut first: Failure, later: Failure| {
        first.placeholders.extend(later.placeholders);
        first
    };
    failures.into_iter().chain(outcome.err()).reduce(merge).map_or(Ok(()), Err)
}

impl<'a> OpReader<'a> {
    fn new(ir: Ir<'a>, file: &'a File<'a>) -> Self {
        Self {
            ir,
            decoder: Decoder::new(file),
            names: HashMap::default(),
            heads: HashMap::default(),
            values: Vec::new(),
            blocks: Vec::new(),
            use_orders: Vec::new(),
            depth: 0,
            room: file.ir.rest().len(),
            deferred: None,
        }
    }

    fn finish(self, outcome: Result<()>) -> Result<(), Failure> {
        let cx = self.ir.context();
        let is_placeholder = |value: &Value| !value.is_argument(cx) && value.defining_op(cx).is_none();
        let placeholders = self.values.into_iter().flatten().filter(is_placeholder);
        outcome.map_err(|error| Failure { error, placeholders: placeholders.collect() })
    }

    #[inline(always)]
    fn cursor(&mut self) -> &mut Cursor<'a> {
        &mut self.decoder.cursor
    }

    #[inline]
    fn is_since(&self, version: u32) -> bool {
        self.decoder.file.header.version >= version
    }

    /// Checks the number of values, blocks or regions that are to come.
    #[inline]
    fn announced(&mut self, count: u64) -> Result<usize> {
        if count > self.room as u64 {
            return Err(self
                .cursor()
                .error(format_args!("the data is too short for {count} values, blocks or regions")));
        }
        self.room -= count as usize;
        Ok(count as usize)
    }

    fn top_level(&mut self, body: Block) -> Result<()> {
        self.decoder.cursor = self.decoder.file.ir;
        let (count, has_arguments) = self.cursor().flagged()?;
        if has_arguments {
            return Err(self.cursor().error("the top level cannot have arguments"));
        }
        self.ops(body, count, &mut RegionScope { first_visible: 0, next_value: 0, first_block: 0 })?;
        self.cursor().expect_end("the last op")
    }

    fn isolated_regions(&mut self, op: Op, contents: Cursor<'a>) -> Result<()> {
        let outer = std::mem::replace(self.cursor(), contents);
        self.regions(op, self.values.len())?;
        std::mem::replace(self.cursor(), outer).expect_end("the regions")
    }

    fn regions(&mut self, op: Op, first_visible: usize) -> Result<()> {
        // The file itself is a region, and may have a module around it when it is written.
        if self.depth > MAX_NESTING {
            return Err(self.cursor().error(format_args!("nesting is deeper than the limit of {MAX_NESTING} levels")));
        }
        self.depth += 1;
        with_stack(|| op.regions(self.ir.context()).try_for_each(|region| self.region(region, first_visible)))?;
        self.depth -= 1;
        Ok(())
    }

    fn region(&mut self, region: Region, first_visible: usize) -> Result<()> {
        let block_count = self.cursor().number()?;
        if block_count == 0 {
            return Ok(());
        }
        let value_count = self.cursor().number()?;
        let (block_count, value_count) = (self.announced(block_count)?, self.announced(value_count)?);
        let (first_value, first_block, first_order) = (self.values.len(), self.blocks.len(), self.use_orders.len());
        self.values.resize(first_value + value_count, None);
        for _ in 0..block_count {
            let block = self.ir.create_empty_block()?;
            self.ir.place_block(block, region, None);
            self.blocks.push(block);
        }
        let mut scope = RegionScope { first_visible, next_value: first_value, first_block };
        for index in first_block..first_block + block_count {
            let (block, (count, has_arguments)) = (self.blocks[index], self.cursor().flagged()?);
            if has_arguments {
                self.arguments(block, &mut scope)?;
            }
            self.ops(block, count, &mut scope)?;
        }
        if scope.next_value != self.values.len() {
            return Err(self.cursor().error(format_args!("the region defines fewer than its {value_count} values")));
        }
        for order in self.use_orders.drain(first_order..) {
            self.values[order.value].map_or(Ok(()), |value| order.apply(&mut self.ir, value))?;
        }
        self.values.truncate(first_value);
        self.blocks.truncate(first_block);
        Ok(())
    }

    fn arguments(&mut self, block: Block, scope: &mut RegionScope) -> Result<()> {
        let (first, count) = (scope.next_value, self.cursor().count()?);
        for _ in 0..count {
            let (ty, has_location) = if self.is_since(since::OPTIONAL_ARGUMENT_LOCATIONS) {
                self.cursor().flagged()?
            } else {
                (self.cursor().number()?, true)
            };
            let ty = self.decoder.type_at(ty)?;
            let location =
                if has_location { self.decoder.packed_location()? } else { Location::unknown(&self.ir).into() };
            let argument = self.ir.add_argument_unchecked(block, ty, location)?;
            self.define(argument, scope)?;
        }
        if self.is_since(since::USE_ORDERS) && self.cursor().byte()? != 0 {
            self.read_use_orders(first, count)?;
        }
        Ok(())
    }

    #[inline]
    fn define(&mut self, value: Value, scope: &mut RegionScope) -> Result<()> {
        let Some(place) = self.values.get_mut(scope.next_value) else {
            return Err(self.cursor().error("the region defines more values than it says"));
        };
        scope.next_value += 1;
        if let Some(placeholder) = place.replace(value) {
            let uses = Vec::from_iter(placeholder.uses(&self.ir));
            self.ir.relink_uses(value, &uses);
            self.ir.discard_placeholder(placeholder);
        }
        Ok(())
    }

    fn ops(&mut self, block: Block, count: u64, scope: &mut RegionScope) -> Result<()> {
        let cx = self.ir.context();
        // Each op fills in its own name and location.
        let mut state = OpState::new(OpName::of(cx, ModuleOp::definition()), Location::unknown(cx));
        (0..count).try_for_each(|_| self.op(block, &mut state, scope))
    }

    #[inline]
    fn op(&mut self, block: Block, state: &mut OpState, scope: &mut RegionScope) -> Result<()> {
        let cx = self.ir.context();
        let (name, mask) = (self.cursor().number()?, self.cursor().byte()?);
        let has = |part: u8| mask & part != 0;
        state.location = StateLocation::Packed(self.decoder.packed_location()?);
        let attributes = if has(has::ATTRIBUTES) { Some(self.cursor().number()?) } else { None };
        let properties = if has(has::PROPERTIES) { Some(self.cursor().number()?) } else { None };
        let attributes = self.apply_head(HeadKey { name, attributes, properties }, state)?;

        state.result_types.clear();
        for _ in 0..self.count_if(has(has::RESULTS))? {
            state.result_types.push(self.decoder.ty()?);
        }
        state.operands.clear();
        for _ in 0..self.count_if(has(has::OPERANDS))? {
            state.operands.push(self.operand(scope)?);
        }
        state.successors.clear();
        for _ in 0..self.count_if(has(has::SUCCESSORS))? {
            let index = self.decoder.cursor.index(self.blocks.len() - scope.first_block, "successor")?;
            state.successors.push(self.blocks[scope.first_block + index]);
        }
        if has(has::USE_ORDERS) {
            self.read_use_orders(scope.next_value, state.result_types.len())?;
        }
        state.regions.clear();
        let (region_count, is_isolated) = if has(has::REGIONS) { self.cursor().flagged()? } else { (0, false) };
        for _ in 0..self.announced(region_count)? {
            state.regions.push(self.ir.create_region()?);
        }

        let op = self.ir.append_unchecked(block, state)?;
        if let Some(dictionary) = attributes {
            self.ir.set_dictionary_unchecked(op, dictionary);
        }
        // The top level has no numbers for values, so nothing can use its results.
        if self.depth != 0 {
            op.results(cx).try_for_each(|result| self.define(result, scope))?;
        }
        if region_count == 0 { Ok(()) } else { self.regions_of_new_op(op, is_isolated, scope) }
    }

    #[inline(always)]
    fn count_if(&mut self, is_present: bool) -> Result<usize> {
        if is_present { self.cursor().count() } else { Ok(0) }
    }

    /// Puts the name and the properties in `state`, and gives the discardable attributes.
    #[inline]
    fn apply_head(&mut self, key: HeadKey, state: &mut OpState) -> Result<Option<crate::Attribute>> {
        let head = match self.heads.entry(key) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let decoder = &mut self.decoder;
                let index = decoder.cursor.checked_index(key.name, decoder.file.op_names.len(), "operation name")?;
                let name = match self.names.entry(key.name) {
                    Entry::Occupied(known) => *known.get(),
                    Entry::Vacant(place) => *place.insert(decoder.op_name(index)?),
                };
                place.insert(decoder.head(name, key)?)
            }
        };
        state.name = head.name;
        state.properties.clear();
        head.properties.iter().for_each(|&property| state.properties.push(property));
        Ok(head.attributes)
    }

    #[inline(always)]
    fn operand(&mut self, scope: &RegionScope) -> Result<Value> {
        let index = self.decoder.cursor.index(self.values.len() - scope.first_visible, "value")?;
        match &mut self.values[scope.first_visible + index] {
            Some(value) => Ok(*value),
            place => {
                let cx = self.ir.context();
                Ok(*place.insert(self.ir.create_placeholder(Type::none(cx), Location::unknown(cx).into())?))
            }
        }
    }

    #[inline(never)]
    fn regions_of_new_op(&mut self, op: Op, is_isolated: bool, scope: &RegionScope) -> Result<()> {
        if !is_isolated || !self.is_since(since::REGION_SECTIONS) {
            return self.regions(op, if is_isolated { self.values.len() } else { scope.first_visible });
        }
        let (cx, contents) = (self.ir.context(), self.cursor().section_of(section::IR)?);
        let (len, total) = (contents.rest().len(), self.decoder.file.ir.rest().len());
        match &mut self.deferred {
            Some(deferred) if !holds_many_tasks(cx, op, len, total) => {
                deferred.push(Deferred { op, contents, depth: self.depth });
                Ok(())
            }
            _ => self.isolated_regions(op, contents),
        }
    }

    /// Reads the orders for some of the `count` values from `first` on. They apply when their region ends.
    #[cold]
    fn read_use_orders(&mut self, first: usize, count: usize) -> Result<()> {
        let (cursor, mut seen) = (&mut self.decoder.cursor, crate::HashSet::default());
        for _ in 0..if count > 1 { cursor.count()? } else { 1 } {
            let offset = cursor.offset();
            let index = if count == 1 { 0 } else { cursor.index(count, "value")? };
            let (len, is_pairs) = cursor.flagged()?;
            let numbers = (0..cursor.checked_count(len)?).map(|_| cursor.number()).collect::<Result<_>>()?;
            // Applying an order takes a step for each use, so many for one value would take quadratic time.
            if !seen.insert(index) {
                return Err(error_at(offset, "the value has two use-list orders"));
            }
            self.use_orders.push(UseOrder { offset, value: first + index, is_pairs, numbers });
        }
        Ok(())
    }
}

/// Whether it is better to look for tasks inside an op than to make it one.
fn holds_many_tasks(cx: &Context, op: Op, len: usize, total: usize) -> bool {
    len > total / 2 || (len > TASK_LEN && op.has_flags(cx, TraitFlags::SYMBOL_TABLE))
}

impl UseOrder {
    /// The numbers give each use, newest first, its place in the list. Pairs are a place and a use that moves there.
    fn apply(mut self, ir: &mut Ir<'_>, value: Value) -> Result<()> {
        let invalid = || error_at(self.offset, "invalid use-list order");
        let uses = Vec::from_iter(value.uses(ir));
        if self.is_pairs {
            let (pairs, []) = self.numbers.as_chunks() else { return Err(invalid()) };
            let mut places = Vec::from_iter(0..uses.len() as u64);
            for &[place, index] in pairs {
                *places.get_mut(index as usize).ok_or_else(invalid)? = place;
            }
            self.numbers = places;
        }
        let mut ordered: Vec<Option<Use>> = vec![None; uses.len()];
        for (&place, &operand) in self.numbers.iter().zip(&uses) {
            *ordered.get_mut(place as usize).ok_or_else(invalid)? = Some(operand);
        }
        let ordered = ordered.into_iter().collect::<Option<Vec<_>>>().filter(|_| self.numbers.len() == uses.len());
        ir.relink_uses(value, &ordered.ok_or_else(invalid)?);
        Ok(())
    }
}
