//! Making an op from the values of its groups.

use smallvec::SmallVec;
use stratir_schema::{Subject, TypeSource};

use super::OpDef;
use super::groups::{Layout, segment_sizes};
use crate::{
    Attribute, Block, BlockPosition, Context, Error, InsertionPoint, Ir, Location, Op, OpName, OpState, Region, Result,
    Type, Value,
};

/// What every typed builder wraps.
#[doc(hidden)]
pub struct Builder<'a, 'c> {
    ir: &'a mut Ir<'c>,
    def: &'static OpDef,
    pub state: OpState,
    infers_results: bool,
    region_count: usize,
}

impl<'a, 'c> Builder<'a, 'c> {
    /// With no `results`, they are inferred.
    pub fn new(
        ir: &'a mut Ir<'c>,
        def: &'static OpDef,
        location: Location,
        results: Option<&[&[Type]]>,
        operands: &[&[Value]],
        successors: &[&[Block]],
    ) -> Self {
        let (cx, prepared) = (ir.context(), def.prepared());
        let mut state = OpState::new(OpName::of(cx, def), location);
        operands.iter().for_each(|group| state.operands.extend_from_slice(group));
        successors.iter().for_each(|group| state.successors.extend_from_slice(group));
        results.into_iter().flatten().for_each(|group| state.result_types.extend_from_slice(group));
        if let Layout::Segments(slot) = prepared.operands {
            state.set_property(slot, Some(segment_sizes(cx, operands.iter().map(|group| group.len()))));
        }
        if let (Layout::Segments(slot), Some(results)) = (prepared.results, results) {
            state.set_property(slot, Some(segment_sizes(cx, results.iter().map(|group| group.len()))));
        }
        let region_count = def.regions.iter().filter(|region| !region.is_variadic).count();
        Self { ir, def, state, infers_results: results.is_none(), region_count }
    }

    #[inline]
    pub fn context(&self) -> &'c Context {
        self.ir.context()
    }

    pub fn set_lengths(&mut self, slot: usize, lists: &[&[Value]]) {
        self.state.set_property(slot, Some(segment_sizes(self.ir, lists.iter().map(|list| list.len()))));
    }

    pub fn set_attribute(&mut self, name: &str, value: Attribute) {
        self.state.set_attribute(self.ir, name, value);
    }

    pub fn set_result_types(&mut self, types: &[Type]) {
        (self.state.result_types, self.infers_results) = (types.into(), false);
    }

    pub fn set_region_count(&mut self, count: usize) {
        self.region_count = count;
    }

    pub fn finish(mut self) -> Result<Op> {
        let cx = self.context();
        if self.infers_results {
            self.ir.check_state(&self.state)?;
            if self.def.hooks.infer.is_some() {
                self.state.result_types = self.def.infer_results(cx, &self.state)?.into();
            } else {
                self.state.result_types = self.def.planned_results(cx, &self.state)?;
            }
        }
        while self.state.regions.len() < self.region_count {
            self.state.regions.push(self.ir.create_region()?);
        }
        self.ir.create(&self.state)
    }
}

impl OpDef {
    /// The result types of an op of this kind that has the operands, attributes and regions of `state`.
    ///
    /// It is an error if they do not follow, or the kind [never infers](Self::infers_results) them.
    pub fn infer_results(&self, cx: &Context, state: &OpState) -> Result<Vec<Type>> {
        match self.hooks.infer {
            Some(infer) => infer(cx, state),
            None => self.planned_results(cx, state).map(SmallVec::into_vec),
        }
    }

    fn planned_results(&self, cx: &Context, state: &OpState) -> Result<SmallVec<[Type; 2]>> {
        let failure = || Error::new(format!("the result types of '{}' cannot be inferred", self.name));
        let mut types = SmallVec::from_elem(Type::none(cx), self.results.len());
        for step in self.prepared().result_plan.as_ref().ok_or_else(failure)? {
            let Subject::Result(target) = step.target else { continue };
            let type_of = |subject| match subject {
                Subject::Operand(group) => state.operand_group(cx, group).first().map(|value| value.ty(cx)),
                Subject::Result(group) => Some(types[group]),
                Subject::Attribute(slot) => self.property_in(cx, state, slot)?.ty(cx),
            };
            let ty = match step.source {
                TypeSource::Buildable => self.results[target].constraint.build(cx),
                TypeSource::Same(subject) => type_of(subject),
                TypeSource::Derived { from, function } => {
                    type_of(from).and_then(|from| self.derive(cx, function, from).ok()).map(|(ty, _)| ty)
                }
            };
            types[target] = ty.ok_or_else(failure)?;
        }
        Ok(types)
    }

    /// The property that an op made from `state` would have in `slot`.
    pub(crate) fn property_in(&self, cx: &Context, state: &OpState, slot: usize) -> Option<Attribute> {
        let property = &self.properties[slot];
        let given = if state.attributes.is_empty() { state.property(slot) } else { state.attribute(cx, property.name) };
        given.or_else(|| property.default_value(cx))
    }
}

/// Gives `region` a block if it has none, and ends its last block with an op named `terminator` unless it already ends
/// in a terminator.
pub fn ensure_terminator(ir: &mut Ir<'_>, region: Region, terminator: &str, location: Location) -> Result<()> {
    ensure_terminator_with(ir, region, |cx| OpState::new(OpName::new(cx, terminator), location))
}

pub(crate) fn ensure_terminator_with(
    ir: &mut Ir<'_>,
    region: Region,
    terminator: impl FnOnce(&Context) -> OpState,
) -> Result<()> {
    let cx = ir.context();
    region.check(cx)?;
    let block = match region.last_block(cx) {
        Some(block) => block,
        None => ir.create_block(BlockPosition::End(region), [])?,
    };
    if block.last_op(cx).is_some_and(|last| last.is_terminator(cx)) {
        return Ok(());
    }
    ir.at(InsertionPoint::End(block), |ir| ir.create(&terminator(cx))).map(drop)
}
