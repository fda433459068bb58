//! Everything that a new op is made from.

use smallvec::SmallVec;

use crate::storage::source_map::PackedLocation;
use crate::{Attribute, Block, Context, Location, NamedAttribute, OpName, Region, Type, Value};

/// The parts of an op that is about to be made by [`Ir::create`](crate::Ir::create).
#[derive(Clone, Debug)]
pub struct OpState {
    pub(crate) name: OpName,
    pub(crate) location: StateLocation,
    pub(crate) operands: SmallVec<[Value; 4]>,
    pub(crate) result_types: SmallVec<[Type; 2]>,
    pub(crate) successors: SmallVec<[Block; 2]>,
    /// Regions that no op holds yet.
    pub(crate) regions: SmallVec<[Region; 2]>,
    /// By slot. It may be shorter than the op's list of properties.
    pub(crate) properties: SmallVec<[Option<Attribute>; 4]>,
    /// In any order. Those that are named like a property become that property.
    pub(crate) attributes: SmallVec<[NamedAttribute; 2]>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum StateLocation {
    /// From a user, so it may belong to another context.
    Given(Location),
    Packed(PackedLocation),
}

impl OpState {
    /// The state of an op with no operands, results or anything else yet.
    #[inline]
    pub fn new(name: OpName, location: Location) -> Self {
        Self::at(name, StateLocation::Given(location))
    }

    #[inline]
    pub(crate) fn with_packed_location(name: OpName, location: PackedLocation) -> Self {
        Self::at(name, StateLocation::Packed(location))
    }

    #[inline]
    pub(crate) fn at(name: OpName, location: StateLocation) -> Self {
        Self {
            name,
            location,
            operands: SmallVec::new(),
            result_types: SmallVec::new(),
            successors: SmallVec::new(),
            regions: SmallVec::new(),
            properties: SmallVec::new(),
            attributes: SmallVec::new(),
        }
    }

    /// The name of the op.
    #[inline]
    pub fn name(&self) -> OpName {
        self.name
    }

    /// The location of the op.
    pub fn location(&self, cx: &Context) -> Location {
        match self.location {
            StateLocation::Given(location) => location,
            StateLocation::Packed(location) => location.unpack(cx),
        }
    }

    /// The operands so far.
    #[inline]
    pub fn operands(&self) -> &[Value] {
        &self.operands
    }

    /// The result types so far.
    #[inline]
    pub fn result_types(&self) -> &[Type] {
        &self.result_types
    }

    /// The regions so far.
    #[inline]
    pub fn regions(&self) -> &[Region] {
        &self.regions
    }

    /// The property at this position in the op's definition, if it has been set by position.
    #[inline]
    pub fn property(&self, slot: usize) -> Option<Attribute> {
        self.properties.get(slot).copied().flatten()
    }

    /// The property or attribute of this name, however it was set.
    pub fn attribute(&self, cx: &Context, name: &str) -> Option<Attribute> {
        let named = self.attributes.iter().rev().find(|entry| entry.name.bytes(cx) == name.as_bytes());
        named.map(|entry| entry.value).or_else(|| self.property(self.name.info(cx).property_slot(name.as_bytes())?))
    }

    /// Appends operands.
    #[inline]
    pub fn add_operands(&mut self, operands: impl IntoIterator<Item = Value>) -> &mut Self {
        operands.into_iter().for_each(|operand| self.operands.push(operand));
        self
    }

    /// Appends results of these types.
    #[inline]
    pub fn add_results(&mut self, types: impl IntoIterator<Item = Type>) -> &mut Self {
        types.into_iter().for_each(|ty| self.result_types.push(ty));
        self
    }

    /// Appends successors.
    #[inline]
    pub fn add_successors(&mut self, successors: impl IntoIterator<Item = Block>) -> &mut Self {
        self.successors.extend(successors);
        self
    }

    /// Appends a region from [`Ir::create_region`](crate::Ir::create_region), which the op will hold.
    #[inline]
    pub fn add_region(&mut self, region: Region) -> &mut Self {
        self.regions.push(region);
        self
    }

    /// Sets the property of this name if the op's definition has one, and else a discardable attribute.
    #[inline]
    pub fn set_attribute(&mut self, cx: &Context, name: &str, value: impl Into<Attribute>) -> &mut Self {
        match self.name.info(cx).property_slot(name.as_bytes()) {
            Some(slot) => {
                // An entry by name would win over the slot.
                self.attributes.retain(|entry| entry.name.bytes(cx) != name.as_bytes());
                self.set_property(slot, Some(value.into()))
            }
            None => self.add_attributes([NamedAttribute::new(cx, name, value)]),
        }
    }

    /// Sets each of these as [`set_attribute`](Self::set_attribute) does.
    #[inline]
    pub fn add_attributes(&mut self, attributes: impl IntoIterator<Item = NamedAttribute>) -> &mut Self {
        self.attributes.extend(attributes);
        self
    }

    /// Sets the property at this position in the op's definition. An unregistered op has only position 0, which takes
    /// any attribute.
    #[inline]
    pub fn set_property(&mut self, slot: usize, value: Option<Attribute>) -> &mut Self {
        while self.properties.len() <= slot {
            self.properties.push(None);
        }
        self.properties[slot] = value;
        self
    }
}
