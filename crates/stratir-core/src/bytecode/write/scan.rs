//! The walk over the IR, which turns it into tokens without touching anything that threads share.

use hashbrown::HashTable;

use crate::bytecode::format::{has, since};
use crate::define::TraitFlags;
use crate::ir::use_list;
use crate::limits::with_stack;
use crate::storage::source_map::{PackedLocation, Place};
use crate::storage::table::Word;
use crate::{Attribute, Block, Context, HashMap, Location, Op, Region, Result, Type, Value};

/// How many functions, or other ops that stand alone, make one task at most.
const LONGEST_RUN: usize = 32;

/// Runs are shorter where they would be fewer than this, since few functions may well be large.
const FEWEST_RUNS: usize = 16;

/// Where one location is out of order, as in a file that MLIR wrote, most are. This bounds the room made for them.
const LIKELY_OTHER_LOCATIONS: usize = 1 << 14;

const RECENT_HEADS: usize = 128;

/// What a [`Token`]'s number means.
#[derive(Clone, Copy)]
pub(super) enum Tag {
    Number,
    Byte,
    /// An index into [`Scanned::heads`], for the op's name. Its mask and its location follow.
    Op,
    /// An index into [`Scanned::types`].
    Type,
    /// The same, shifted to make room for a flag.
    FlaggedType,
    /// An index into [`Scanned::locations`].
    Location,
    /// An index into [`Scanned::positions`].
    Position,
    /// One of [`mark`].
    Mark,
}

pub(super) mod mark {
    pub(crate) const SECTION_START: u32 = 0;
    pub(crate) const SECTION_END: u32 = 1;
    /// The place of the next run of ops that was left for a task.
    pub(crate) const RUN: u32 = 2;
}

/// A tag and a number of 29 bits, which is room for any count of IR entities with a flag.
#[derive(Clone, Copy)]
pub(super) struct Token(u32);

impl Token {
    #[inline(always)]
    pub(super) fn parts(self) -> (Tag, u32) {
        use Tag::*;
        ([Number, Byte, Op, Type, FlaggedType, Location, Position, Mark][self.0 as usize % 8], self.0 >> 3)
    }
}

/// Some ops as tokens, and what those refer to in the order of first use.
#[derive(Default)]
pub(super) struct Scanned {
    pub(super) tokens: Vec<Token>,
    /// One op for each combination of name, properties and attributes.
    pub(super) heads: Vec<Op>,
    pub(super) types: Vec<Type>,
    pub(super) locations: Vec<Attribute>,
    /// The locations that are plain positions.
    pub(super) positions: Vec<Place>,
}

/// A number for each op, value and block, by id. Each is written by the one thread that scans it.
pub(super) struct Numbers {
    /// In pre-order, from 1. Only those of ops that one thread numbered can be compared.
    ops: Box<[Word]>,
    values: Box<[Word]>,
    blocks: Box<[Word]>,
}

impl Numbers {
    /// The system gives zeroed pages on first touch, so a small op of a large context stays cheap.
    pub(super) fn new(cx: &Context) -> Self {
        let table = |len: u32| bytemuck::zeroed_slice_box(len as usize);
        let arena = &cx.arena;
        Self { ops: table(arena.ops.len()), values: table(arena.values.len()), blocks: table(arena.blocks.len()) }
    }
}

struct Scanner<'a> {
    cx: &'a Context,
    numbers: &'a Numbers,
    version: u32,
    root: Option<Op>,
    out: Scanned,
    heads: HashTable<(u64, u32)>,
    /// By the name, the attributes and the only property, if it has no more. A place holds the latest of its hash.
    recent_heads: [([u32; 3], u32); RECENT_HEADS],
    types: HashMap<Type, u32>,
    /// The last type that was numbered.
    last_type: Option<(Type, u32)>,
    /// The locations that were each larger than all before them, as nearly all positions are.
    rising_locations: Vec<(u32, Token)>,
    other_locations: HashMap<u32, Token>,
    positions: Vec<PackedLocation>,
    op_count: u32,
    /// The ids of the values of the open regions.
    values: Vec<u32>,
    /// Where those of the closest isolated op start.
    first_visible: usize,
    /// The ops that are left for tasks. Only the scanner of the root leaves any.
    runs: Vec<Vec<Op>>,
}

/// Scans the top-level op, and gives the runs of ops inside it that are still to be scanned.
pub(super) fn root(cx: &Context, numbers: &Numbers, version: u32, op: Op) -> Result<(Scanned, Vec<Vec<Op>>)> {
    let mut scanner = Scanner::new(cx, numbers, version, Some(op));
    scanner.flagged(1, false);
    scanner.number_ops(op);
    scanner.reserve();
    scanner.op(op)?;
    let runs = std::mem::take(&mut scanner.runs);
    Ok((scanner.finish(), runs))
}

pub(super) fn run(cx: &Context, numbers: &Numbers, version: u32, ops: &[Op]) -> Result<Scanned> {
    let mut scanner = Scanner::new(cx, numbers, version, None);
    ops.iter().for_each(|&op| scanner.number_ops(op));
    scanner.reserve();
    ops.iter().try_for_each(|&op| scanner.op(op))?;
    Ok(scanner.finish())
}

impl<'a> Scanner<'a> {
    fn new(cx: &'a Context, numbers: &'a Numbers, version: u32, root: Option<Op>) -> Self {
        Self {
            cx,
            numbers,
            version,
            root,
            out: Scanned::default(),
            heads: HashTable::new(),
            recent_heads: [Default::default(); _],
            types: HashMap::default(),
            last_type: None,
            rising_locations: Vec::new(),
            other_locations: HashMap::default(),
            positions: Vec::new(),
            op_count: 0,
            values: Vec::new(),
            first_visible: 0,
            runs: Vec::new(),
        }
    }

    /// Makes room for what the ops that have been numbered usually need.
    fn reserve(&mut self) {
        const TOKENS_PER_OP: usize = 10;
        let op_count = self.op_count as usize;
        self.out.tokens.reserve(op_count * TOKENS_PER_OP);
        self.positions.reserve(op_count + op_count / 4);
    }

    fn finish(self) -> Scanned {
        Scanned { positions: self.cx.sources.places(self.cx, &self.positions), ..self.out }
    }

    #[inline(always)]
    fn token(tag: Tag, number: u32) -> Token {
        Token(number << 3 | tag as u32)
    }

    #[inline(always)]
    fn push(&mut self, tag: Tag, number: u32) {
        self.out.tokens.push(Self::token(tag, number));
    }

    #[inline(always)]
    fn number(&mut self, number: usize) {
        self.push(Tag::Number, number as u32);
    }

    #[inline(always)]
    fn flagged(&mut self, number: usize, flag: bool) {
        self.number(number << 1 | usize::from(flag));
    }

    #[inline]
    fn type_number(&mut self, ty: Type) -> u32 {
        if let Some((_, number)) = self.last_type.filter(|&(last, _)| last == ty) {
            return number;
        }
        let number = *self.types.entry(ty).or_insert_with(|| {
            self.out.types.push(ty);
            self.out.types.len() as u32 - 1
        });
        self.last_type = Some((ty, number));
        number
    }

    #[inline]
    fn location(&mut self, location: PackedLocation) {
        // Whether a position happens to be interned must not show, or a file would change when it is read and written.
        let is_position = |location: Location| {
            matches!(location.kind(self.cx), crate::LocationKind::File { line, column, end_line, end_column, .. }
                if (line, column) == (end_line, end_column))
        };
        let mut add = || match location.interned(self.cx) {
            Some(interned) if !is_position(interned) => {
                self.out.locations.push(interned.into());
                Self::token(Tag::Location, self.out.locations.len() as u32 - 1)
            }
            _ => {
                self.positions.push(location);
                Self::token(Tag::Position, self.positions.len() as u32 - 1)
            }
        };
        let rising = &mut self.rising_locations;
        let is_hashed = rising.is_empty() && !self.other_locations.is_empty();
        let token = if is_hashed {
            *self.other_locations.entry(location.0).or_insert_with(add)
        } else if rising.last().is_none_or(|&(last, _)| last < location.0) {
            rising.push_mut((location.0, add())).1
        } else if let Ok(at) = rising.binary_search_by_key(&location.0, |&(key, _)| key) {
            rising[at].1
        } else {
            if self.other_locations.is_empty() {
                self.other_locations.reserve(LIKELY_OTHER_LOCATIONS.min(self.op_count as usize));
            }
            // If disorder comes this early, it is likely to be the rule.
            if rising.len() < self.op_count as usize / 8 {
                self.other_locations.extend(rising.drain(..));
            }
            *self.other_locations.entry(location.0).or_insert_with(add)
        };
        self.out.tokens.push(token);
    }

    #[inline(always)]
    fn head(&mut self, op: Op) {
        let record = op.record(self.cx);
        let key = [record.name.get(), record.attributes.get(), record.properties.get()];
        let place = key[0].wrapping_add(key[1]).wrapping_add(key[2].wrapping_mul(11)) as usize % RECENT_HEADS;
        let index = match self.recent_heads[place] {
            (other, index) if other == key && record.property_count(self.cx) <= 1 => index,
            _ => self.find_head(op),
        };
        self.recent_heads[place] = (key, index);
        self.push(Tag::Op, index);
    }

    #[inline(never)]
    fn find_head(&mut self, op: Op) -> u32 {
        let (cx, heads) = (self.cx, &mut self.out.heads);
        let hash = op.record(cx).head_hash(cx);
        let matches = |&(_, index): &(u64, u32)| heads[index as usize].has_same_name_and_attributes(cx, op);
        let entry = self.heads.entry(hash, matches, |&(hash, _)| hash).or_insert_with(|| {
            heads.push(op);
            (hash, heads.len() as u32 - 1)
        });
        entry.get().1
    }

    /// Whether an op is left for a task: it has nothing to do with the ops around it, and is not itself a module.
    #[inline]
    fn is_left_for_task(&self, op: Op) -> bool {
        let cx = self.cx;
        self.root.is_some_and(|root| root != op)
            && op.is_isolated_from_above(cx)
            && !op.has_flags(cx, TraitFlags::SYMBOL_TABLE)
            && op.operand_count(cx) + op.result_count(cx) + op.successor_count(cx) == 0
    }

    fn number_ops(&mut self, op: Op) {
        let (arena, record) = (&self.cx.arena, op.record(self.cx));
        self.op_count += 1;
        self.numbers.ops[op.id() as usize].set(self.op_count);
        if !record.has_regions() || self.is_left_for_task(op) {
            return;
        }
        for (handle, block) in arena.blocks_in(record) {
            arena.look_past_block(handle.id(), block);
            for (inner, record) in arena.ops_in(block) {
                arena.look_past(inner, record);
                if record.has_regions() {
                    with_stack(|| self.number_ops(inner));
                } else {
                    self.op_count += 1;
                    self.numbers.ops[inner.id() as usize].set(self.op_count);
                }
            }
        }
    }

    fn op(&mut self, op: Op) -> Result<()> {
        let cx = self.cx;
        let (results, operands, successors) = (op.results(cx), op.operands(cx), op.successors(cx));
        // The users of the root's results are not in the file.
        let has_orders = self.root != Some(op) && results.clone().any(|result| self.needs_use_order(result));
        let bit = |part: u8, is_there: bool| if is_there { u32::from(part) } else { 0 };
        let mask = bit(has::RESULTS, !results.is_empty())
            | bit(has::OPERANDS, !operands.is_empty())
            | bit(has::SUCCESSORS, successors.len() != 0)
            | bit(has::USE_ORDERS, has_orders)
            | bit(has::REGIONS, op.region_count(cx) != 0);
        self.head(op);
        self.push(Tag::Byte, mask);
        self.location(op.packed_location(cx));
        if !results.is_empty() {
            self.number(results.len());
            for ty in results.types() {
                let ty = self.type_number(ty);
                self.push(Tag::Type, ty);
            }
        }
        if !operands.is_empty() {
            self.number(operands.len());
            for operand in operands {
                let number = self.numbers.values[operand.id() as usize].get() as usize;
                if self.values.get(self.first_visible + number) != Some(&operand.id()) {
                    return Err(op.op_error(cx, "cannot be written as bytecode: it uses a value from outside"));
                }
                self.number(number);
            }
        }
        if successors.len() != 0 {
            self.number(successors.len());
            for successor in successors {
                if self.root == Some(op) || successor.parent_region(cx) != op.parent_region(cx) {
                    return Err(op.op_error(cx, "cannot be written as bytecode: it refers to a block outside"));
                }
                self.number(self.numbers.blocks[successor.id() as usize].get() as usize);
            }
        }
        if has_orders {
            self.use_orders(results);
        }
        if op.region_count(cx) == 0 { Ok(()) } else { with_stack(|| self.regions(op)) }
    }

    #[inline(never)]
    fn regions(&mut self, op: Op) -> Result<()> {
        let is_isolated = op.is_isolated_from_above(self.cx) || self.root == Some(op);
        let is_section = is_isolated && self.version >= since::REGION_SECTIONS;
        self.flagged(op.region_count(self.cx), is_isolated);
        let outer = self.first_visible;
        if is_isolated {
            self.first_visible = self.values.len();
        }
        if is_section {
            self.push(Tag::Mark, mark::SECTION_START);
        }
        op.regions(self.cx).try_for_each(|region| self.region(region))?;
        if is_section {
            self.push(Tag::Mark, mark::SECTION_END);
        }
        self.first_visible = outer;
        Ok(())
    }

    fn region(&mut self, region: Region) -> Result<()> {
        let (cx, first_value) = (self.cx, self.values.len());
        let mut op_counts = smallvec::SmallVec::<[usize; 4]>::new();
        for block in region.blocks(cx) {
            self.numbers.blocks[block.id() as usize].set(op_counts.len() as u32);
            let mut add = |id: u32| {
                self.numbers.values[id as usize].set((self.values.len() - self.first_visible) as u32);
                self.values.push(id);
            };
            let block = block.record(cx);
            cx.arena.elements(&block.arguments).for_each(&mut add);
            op_counts.push(cx.arena.ops_in(block).map(|(_, op)| op.result_ids().for_each(&mut add)).count());
        }
        self.number(op_counts.len());
        if !op_counts.is_empty() {
            self.number(self.values.len() - first_value);
        }
        region.blocks(cx).zip(op_counts).try_for_each(|(block, op_count)| self.block(block, op_count))?;
        self.values.truncate(first_value);
        Ok(())
    }

    fn block(&mut self, block: Block, op_count: usize) -> Result<()> {
        let has_arguments = block.argument_count(self.cx) != 0;
        self.flagged(op_count, has_arguments);
        if has_arguments {
            self.arguments(block);
        }
        let (mut is_in_run, run_len) = (false, LONGEST_RUN.min(op_count / FEWEST_RUNS));
        for op in block.ops(self.cx) {
            if !self.is_left_for_task(op) {
                is_in_run = false;
                self.op(op)?;
            } else if let Some(run) = self.runs.last_mut().filter(|run| is_in_run && run.len() < run_len) {
                run.push(op);
            } else {
                is_in_run = true;
                self.runs.push(vec![op]);
                self.push(Tag::Mark, mark::RUN);
            }
        }
        Ok(())
    }

    fn arguments(&mut self, block: Block) {
        let (cx, arguments) = (self.cx, block.arguments(self.cx));
        self.number(arguments.len());
        for argument in arguments.clone() {
            let (ty, location) = (self.type_number(argument.ty(cx)), argument.packed_location(cx));
            if self.version < since::OPTIONAL_ARGUMENT_LOCATIONS {
                self.push(Tag::Type, ty);
            } else if location == Location::unknown(cx).into() {
                self.push(Tag::FlaggedType, ty << 1);
                continue;
            } else {
                self.push(Tag::FlaggedType, ty << 1 | 1);
            }
            self.location(location);
        }
        if self.version >= since::USE_ORDERS {
            let has_orders = arguments.clone().any(|argument| self.needs_use_order(argument));
            self.push(Tag::Byte, if has_orders { has::USE_ORDERS.into() } else { 0 });
            if has_orders {
                self.use_orders(arguments);
            }
        }
    }

    /// Where each use of a value is in the file.
    #[inline]
    fn use_ranks(&self, value: Value) -> impl Iterator<Item = (u32, u32)> + use<'a> {
        // The slots of an op's operands are in their order.
        let (ops, uses) = (&self.numbers.ops, use_list(self.cx, value.record(self.cx).first_use.get()));
        uses.map(|(slot, record)| (ops[record.owner.get() as usize].get(), slot))
    }

    /// A reader gets the uses last to first unless it is told otherwise. One that is not in the file has no rank.
    #[inline]
    fn needs_use_order(&self, value: Value) -> bool {
        self.version >= since::USE_ORDERS
            && !value.has_one_use(self.cx)
            && !self.use_ranks(value).filter(|&(op, _)| op != 0).is_sorted_by(|a, b| a > b)
    }

    #[cold]
    fn use_orders(&mut self, values: impl ExactSizeIterator<Item = Value>) {
        let has_several = values.len() > 1;
        let shuffled = Vec::from_iter(values.enumerate().filter(|&(_, value)| self.needs_use_order(value)));
        if has_several {
            self.number(shuffled.len());
        }
        for (index, value) in shuffled {
            if has_several {
                self.number(index);
            }
            let mut places = Vec::from_iter(self.use_ranks(value).filter(|&(op, _)| op != 0).enumerate());
            places.sort_unstable_by_key(|&(_, rank)| std::cmp::Reverse(rank));
            // The shorter form, with pairs, is never used: MLIR 22 reads it as the inverse of what it writes.
            self.flagged(places.len(), false);
            places.into_iter().for_each(|(place, _)| self.number(place));
        }
    }
}
