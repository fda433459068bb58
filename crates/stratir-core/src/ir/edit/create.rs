//! Making ops and regions.

use smallvec::SmallVec;

use super::links::{Target, count};
use crate::handle::Handle;
use crate::ir::state::StateLocation;
use crate::storage::records::OpRecord;
use crate::storage::slots::begin_life;
use crate::storage::source_map::PackedLocation;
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
        let cx = self.cx;
        let (arena, info) = (&cx.arena, cx.op_names.get(state.name.id()));
        let location = match state.location {
            StateLocation::Given(location) => location.into(),
            StateLocation::Packed(location) => location,
        };
        let (successor_count, region_count) = (count(state.successors.len()), count(state.regions.len()));
        let regions = self.allocate_list(region_count)?;
        let (id, record) = self.allocate_op(
            (state.name, info.record_flags()),
            info.property_count,
            location,
            &state.operands,
            successor_count,
            &state.result_types,
        )?;
        record.regions.head.set(regions);
        record.regions.len.set(region_count);
        for (slot, successor) in (record.first_operand.get() - successor_count..).zip(&state.successors) {
            arena.link_use(Target::Block, slot, id, successor.id());
        }
        for (index, region) in (0..).zip(&state.regions) {
            arena.element(&record.regions.head, region_count, index).set(region.id());
            arena.regions.at(region.id()).op.set(id);
        }

        let property = |slot: usize| arena.element(&record.properties, info.property_count, slot as u32);
        let (given, defaults) = (&state.properties[..], &info.property_defaults[..]);
        for slot in 0..info.property_count as usize {
            let value = given.get(slot).copied().flatten().or_else(|| *defaults.get(slot)?);
            property(slot).set(value.map_or(0, Attribute::id));
        }
        record.attributes.set(0);
        if !state.attributes.is_empty() {
            let mut discardable = SmallVec::<[NamedAttribute; 8]>::new();
            for entry in &state.attributes {
                match state.name.slot_of_entry(cx, entry.name) {
                    Some(slot) => property(slot).set(entry.value.id()),
                    None => discardable.push(*entry),
                }
            }
            if !discardable.is_empty() {
                record.attributes.set(Attribute::dictionary(cx, discardable).id());
            }
        }
        Ok(Op(Handle::new(id, begin_life(&record.tag, cx.tag))))
    }

    /// Fills in a new record, but for its regions, successors, attributes and the values of its properties.
    #[inline(always)]
    fn allocate_op(
        &mut self,
        (name, flags): (OpName, u32),
        property_count: u32,
        location: PackedLocation,
        operands: &[Value],
        successor_count: u32,
        result_types: &[Type],
    ) -> Result<(u32, &'c OpRecord)> {
        let arena = &self.cx.arena;
        let (operand_count, result_count) = (count(operands.len()), count(result_types.len()));
        let slots = self.slots();
        let id = slots.ops.allocate(&arena.ops, 1)?;
        let first_use = slots.uses.allocate(&arena.uses, operand_count.saturating_add(successor_count))?;
        let first_result = slots.values.allocate(&arena.values, result_count)?;
        let record = arena.ops.at(id);
        record.properties.set(self.allocate_list(property_count)?);
        record.name.set(name.id());
        record.flags.set(flags);
        record.location.set(location.0);
        record.first_operand.set(first_use + successor_count);
        record.operand_count.set(operand_count);
        record.successor_count.set(successor_count);
        record.first_result.set(first_result);
        record.result_count.set(result_count);
        for (slot, operand) in (first_use + successor_count..).zip(operands) {
            arena.link_use(Target::Value, slot, id, operand.id());
        }
        for (position, ty) in (0..).zip(result_types) {
            self.define_value(first_result + position, ty.id(), id, position);
        }
        Ok((id, record))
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
        let (id, record) =
            self.allocate_op((*name, *flags), properties.len() as u32, location, operands, 0, result_types)?;
        record.regions.len.set(0);
        record.attributes.set(*attributes);
        for (slot, &property) in (0..).zip(properties) {
            cx.arena.element(&record.properties, properties.len() as u32, slot).set(property);
        }
        cx.arena.link_op(id, block.id(), 0);
        Ok(Op(Handle::new(id, begin_life(&record.tag, cx.tag))))
    }

    /// Makes an op from a reader's own state, and appends it to `block`. The listener is not told.
    #[inline]
    pub(crate) fn append_unchecked(&mut self, block: crate::Block, state: &OpState) -> Result<Op> {
        let op = self.create_unchecked(state)?;
        self.cx.arena.link_op(op.id(), block.id(), 0);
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
