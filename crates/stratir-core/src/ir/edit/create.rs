//! Making ops and regions.

use smallvec::SmallVec;

use super::links::{Target, count};
use crate::define::TraitFlags;
use crate::handle::Handle;
use crate::ir::state::StateLocation;
use crate::storage::records::OpRecord;
use crate::storage::slots::begin_life;
use crate::storage::source_map::PackedLocation;
use crate::storage::table::Word;
use crate::{Attribute, Context, Error, Ir, NamedAttribute, Op, OpName, OpState, Region, Result, Type, Value};

/// All that an op with no regions or successors is made of, but for its operands and location.
pub(crate) struct Blueprint {
    name: OpName,
    result_types: SmallVec<[Type; 2]>,
    // These are as the record has them.
    flags: u32,
    properties: SmallVec<[u32; 4]>,
    attributes: u32,
}

impl Blueprint {
    pub(crate) fn of(cx: &Context, op: Op) -> Self {
        Self {
            name: op.name(cx),
            flags: op.record(cx).flags.get(),
            result_types: op.result_types(cx).collect(),
            properties: op.property_slots(cx).map(|property| property.map_or(0, Attribute::id)).collect(),
            attributes: op.record(cx).attributes.get(),
        }
    }
}

impl<'c> Ir<'c> {
    /// Makes an op at the insertion point, or a detached one if there is none.
    ///
    /// Properties that have a default and were not given get it. The op is not verified.
    #[inline]
    pub fn create(&mut self, state: &OpState) -> Result<Op> {
        let place = self.insertion_point.map(|point| self.resolve(point)).transpose()?;
        self.check_state(state)?;
        if let Some((block, _)) = place.filter(|_| !state.regions.is_empty()) {
            let outermost = block.parent_op(self.cx).and_then(|op| op.ancestors(self.cx).last());
            let outermost = outermost.map_or(Some(block), |op| op.parent_block(self.cx));
            if outermost.and_then(|block| block.parent_region(self.cx)).is_some_and(|top| state.regions.contains(&top))
            {
                return Err(Error::new("an op cannot be put inside itself"));
            }
        }
        let op = self.create_unchecked(state)?;
        if let Some((block, next)) = place {
            self.cx.arena.link_op(op.id(), block.id(), next.map_or(0, Op::id));
            self.notify(|listener, cx| listener.op_inserted(cx, op));
        }
        Ok(op)
    }

    #[inline]
    pub(crate) fn check_state(&self, state: &OpState) -> Result<()> {
        let cx = self.cx;
        cx.check_interned(state.name.0, "op name")?;
        if let StateLocation::Given(location) = state.location {
            location.0.check(cx)?;
        }
        state.operands.iter().try_for_each(|&operand| self.writable_value(operand).map(drop))?;
        state.result_types.iter().try_for_each(|ty| ty.check(cx))?;
        state.successors.iter().try_for_each(|&successor| self.writable_block(successor).map(drop))?;
        state.properties.iter().flatten().try_for_each(|property| property.check(cx))?;
        state.attributes.iter().try_for_each(|entry| entry.name.0.check(cx).and(entry.value.check(cx)))?;
        if state.properties.len() > state.name.info(cx).property_count as usize {
            let (name, slot) = (state.name.as_str(cx), state.properties.len() - 1);
            return Err(Error::new(format!("'{name}' has no property #{slot}")));
        }
        if state.regions.is_empty() { Ok(()) } else { self.check_unowned(&state.regions) }
    }

    fn check_unowned(&self, regions: &[Region]) -> Result<()> {
        for region in regions {
            if region.try_record(self.cx)?.op.get() != 0 {
                return Err(Error::new("the region is already held by an op"));
            }
        }
        if regions.is_sorted_by(|a, b| a.id() < b.id()) {
            return Ok(());
        }
        let mut ids: SmallVec<[u32; 4]> = regions.iter().map(|region| region.id()).collect();
        ids.sort_unstable();
        if ids.is_sorted_by(|a, b| a < b) { Ok(()) } else { Err(Error::new("an op cannot hold one region twice")) }
    }

    /// Makes a detached op from a state whose handles are known to be good. It fails only if the context is full.
    pub(crate) fn create_unchecked(&mut self, state: &OpState) -> Result<Op> {
        let (cx, arena) = (self.cx, &self.cx.arena);
        let info = cx.op_names.get(state.name.id());
        let location = match state.location {
            StateLocation::Given(location) => location.into(),
            StateLocation::Packed(location) => location,
        };
        let (id, record) = self.allocate_op(state.name, info.record_flags, location)?;
        self.allocate_values(record, state.operands.len(), state.successors.len(), state.result_types.len())?;
        record.regions.len.set(count(state.regions.len()));
        record.regions.head.set(self.allocate_list(record.regions.len.get())?);

        let mut given = state.properties.iter();
        for (property, default) in
            self.allocate_properties(record, info.property_count)?.iter().zip(&info.property_defaults)
        {
            property.set(given.next().copied().flatten().or(*default).map_or(0, Attribute::id));
        }
        if !state.attributes.is_empty() {
            distribute_attributes(cx, state, record);
        }

        // Nothing can fail from here on.
        self.link_values(id, record, &state.operands, &state.result_types);
        for (slot, successor) in (record.first_operand.get() - record.successor_count.get()..).zip(&state.successors) {
            arena.link_use(Target::Block, slot, id, successor.id());
        }
        for (index, region) in (0..).zip(&state.regions) {
            arena.element(&record.regions.head, record.regions.len.get(), index).set(region.id());
            arena.regions.at(region.id()).op.set(id);
        }
        Ok(Op(Handle::new(id, begin_life(&record.tag, cx.tag))))
    }

    /// A record with no attributes, whose other parts are yet to be allocated.
    #[inline(always)]
    fn allocate_op(&mut self, name: OpName, flags: u32, location: PackedLocation) -> Result<(u32, &'c OpRecord)> {
        let ops = &self.cx.arena.ops;
        let id = self.slots().allocate_op(ops, TraitFlags(flags))?;
        let record = ops.at(id);
        record.name.set(name.id());
        record.flags.set(flags);
        record.location.set(location.0);
        record.attributes.set(0);
        Ok((id, record))
    }

    #[inline(always)]
    fn allocate_values(&mut self, record: &OpRecord, operands: usize, successors: usize, results: usize) -> Result<()> {
        let (arena, slots) = (&self.cx.arena, self.slots());
        let first_use = slots.uses.allocate(&arena.uses, count(operands + successors))?;
        record.first_operand.set(first_use + successors as u32);
        record.operand_count.set(operands as u32);
        record.successor_count.set(successors as u32);
        record.first_result.set(slots.values.allocate(&arena.values, count(results))?);
        record.result_count.set(results as u32);
        Ok(())
    }

    #[inline(always)]
    fn allocate_properties(&mut self, record: &'c OpRecord, count: u32) -> Result<&'c [Word]> {
        record.properties.set(self.allocate_list(count)?);
        Ok(self.cx.arena.short_list(&record.properties, count))
    }

    #[inline(always)]
    fn link_values(&self, id: u32, record: &OpRecord, operands: &[Value], result_types: &[Type]) {
        for (slot, operand) in (record.first_operand.get()..).zip(operands) {
            self.cx.arena.link_use(Target::Value, slot, id, operand.id());
        }
        for (position, ty) in (0..).zip(result_types) {
            self.define_value(record.first_result.get() + position, ty.id(), id, position);
        }
    }

    /// Appends an op with no regions or successors to `block`. The listener is not told.
    #[inline]
    pub(crate) fn append_from_blueprint(
        &mut self,
        block: crate::Block,
        blueprint: &Blueprint,
        operands: &[Value],
        location: PackedLocation,
    ) -> Result<Op> {
        let (cx, Blueprint { name, flags, result_types, properties, attributes }) = (self.cx, blueprint);
        let (id, record) = self.allocate_op(*name, *flags, location)?;
        self.allocate_values(record, operands.len(), 0, result_types.len())?;
        let words = self.allocate_properties(record, properties.len() as u32)?;
        words.iter().zip(properties).for_each(|(word, &property)| word.set(property));
        record.regions.len.set(0);
        record.attributes.set(*attributes);
        self.link_values(id, record, operands, result_types);
        cx.arena.append_op(id, record, block.id());
        Ok(Op(Handle::new(id, begin_life(&record.tag, cx.tag))))
    }

    /// Makes an op from a reader's own state, and appends it to `block`. The listener is not told.
    #[inline]
    pub(crate) fn append_unchecked(&mut self, block: crate::Block, state: &OpState) -> Result<Op> {
        let op = self.create_unchecked(state)?;
        self.cx.arena.append_op(op.id(), self.cx.arena.ops.at(op.id()), block.id());
        Ok(op)
    }

    #[inline(always)]
    pub(super) fn define_value(&self, id: u32, ty: u32, owner: u32, position: u32) -> Value {
        let record = self.cx.arena.values.at(id);
        record.ty.set(ty);
        record.first_use.set(0);
        record.owner.set(owner);
        record.position.set(position);
        Value(Handle::new(id, begin_life(&record.tag, self.cx.tag)))
    }

    /// A value that nothing defines, for a reader to use before it has seen the definition.
    pub(crate) fn create_placeholder(&mut self, ty: crate::Type, location: PackedLocation) -> Result<Value> {
        let values = &self.cx.arena.values;
        let id = self.slots().values.allocate(values, 1)?;
        values.at(id).location.set(location.0);
        Ok(self.define_value(id, ty.id(), 0, 0))
    }

    /// Makes an empty region, to be given to a new op with [`OpState::add_region`].
    pub fn create_region(&mut self) -> Result<Region> {
        let regions = &self.cx.arena.regions;
        let id = self.slots().regions.allocate(regions, 1)?;
        let record = regions.at(id);
        [&record.op, &record.first_block, &record.last_block].into_iter().for_each(|link| link.set(0));
        Ok(Region(Handle::new(id, begin_life(&record.tag, self.cx.tag))))
    }
}

/// Makes properties of the attributes that are named like one, and a dictionary of the others.
#[inline(never)]
fn distribute_attributes(cx: &Context, state: &OpState, record: &OpRecord) {
    let properties = cx.arena.short_list(&record.properties, record.property_count(cx));
    let mut discardable = SmallVec::<[NamedAttribute; 8]>::new();
    for entry in &state.attributes {
        match state.name.slot_of_entry(cx, entry.name) {
            Some(slot) => properties[slot].set(entry.value.id()),
            None => discardable.push(*entry),
        }
    }
    if !discardable.is_empty() {
        record.attributes.set(Attribute::dictionary(cx, discardable).id());
    }
}
