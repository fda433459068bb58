//! Constant propagation: folding each op as if its operands were the constants that they are known to be.

use smallvec::SmallVec;
use stratir_core::define::{DialectDef, FoldResult};
use stratir_core::{Attribute, Context, Ir, NamedAttribute, Op, Result, Type, Value};

use super::{ForwardAnalysis, Lattice, Transfer};

/// What [`ConstantPropagation`] knows about a value: that it is always one constant, or that it may vary.
#[derive(Clone, Copy)]
pub struct ConstantValue(Option<(Attribute, &'static DialectDef)>);

impl ConstantValue {
    /// The constant, unless the value may vary.
    pub fn constant(&self) -> Option<Attribute> {
        self.0.map(|(constant, _)| constant)
    }

    /// The dialect of the op that folded to the constant, which is the one to make an op for it.
    pub fn dialect(&self) -> Option<&'static DialectDef> {
        self.0.map(|(_, dialect)| dialect)
    }
}

impl std::fmt::Debug for ConstantValue {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("ConstantValue").field(&self.constant()).finish()
    }
}

impl Lattice for ConstantValue {
    fn join(&mut self, other: &Self) -> bool {
        self.0.take_if(|(constant, _)| Some(*constant) != other.constant()).is_some()
    }
}

/// Finds the values that are constant, and with them the code that cannot run.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ConstantPropagation;

impl ForwardAnalysis for ConstantPropagation {
    type Fact = ConstantValue;

    fn unknown(&mut self, _: &Context, _: Value) -> ConstantValue {
        ConstantValue(None)
    }

    fn transfer(&mut self, ir: &mut Ir<'_>, op: Op, facts: &mut Transfer<'_, ConstantValue>) -> Result<()> {
        let cx = ir.context();
        // What a fold does to regions could not be undone.
        let Some(def) = op.def(cx).filter(|_| op.region_count(cx) == 0) else { return Ok(()) };
        let constants: SmallVec<[_; 4]> = facts.operands().iter().map(ConstantValue::constant).collect();
        let snapshot = Snapshot::of(cx, op, def.properties().len());
        // The constants are only guesses so far, so what a fold makes of the op itself must not stay or be heard of.
        let listener = ir.set_listener(None);
        let folded = ir.fold_with(op, &constants);
        let restored = snapshot.restore(ir, op);
        ir.set_listener(listener);
        for (index, result) in restored.and(folded)?.iter().flat_map(|folded| folded.results()).enumerate() {
            match *result {
                FoldResult::Value(value) => facts.forward_to_result(index, value),
                FoldResult::Attribute(it) => facts.set_result(index, ConstantValue(Some((it, def.dialect())))),
            }
        }
        Ok(())
    }

    fn constant(&self, _: &Context, _: Value, fact: &ConstantValue) -> Option<Attribute> {
        fact.constant()
    }
}

/// What a fold may change in place.
struct Snapshot<'c> {
    operands: SmallVec<[Value; 4]>,
    result_types: SmallVec<[Type; 2]>,
    properties: SmallVec<[Option<Attribute>; 4]>,
    attributes: &'c [NamedAttribute],
}

impl<'c> Snapshot<'c> {
    fn of(cx: &'c Context, op: Op, property_count: usize) -> Self {
        Self {
            operands: op.operands(cx).collect(),
            result_types: op.result_types(cx).collect(),
            properties: (0..property_count).map(|slot| op.property(cx, slot)).collect(),
            attributes: op.discardable_attributes(cx),
        }
    }

    fn restore(self, ir: &mut Ir<'_>, op: Op) -> Result<()> {
        let cx = ir.context();
        if !op.operands(cx).eq(self.operands.iter().copied()) {
            ir.set_operands(op, &self.operands)?;
        }
        for (result, ty) in op.results(cx).zip(self.result_types).filter(|&(result, ty)| result.ty(cx) != ty) {
            ir.set_type(result, ty)?;
        }
        for (slot, value) in self.properties.into_iter().enumerate().filter(|&(slot, it)| op.property(cx, slot) != it) {
            ir.set_property(op, slot, value)?;
        }
        if op.discardable_attributes(cx) != self.attributes {
            ir.set_discardable_attributes(op, self.attributes.iter().copied())?;
        }
        Ok(())
    }
}
