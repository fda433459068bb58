//! `mlir-c/IR.h`: gathering the parts of an op, and making it.

use std::ptr::null_mut;

use stratir::{OpName, OpState};

use crate::interfaces::infer_results;
use crate::prelude::*;

impl MlirOperationState {
    pub(crate) const EMPTY: Self = Self {
        name: MlirStringRef::EMPTY,
        location: Raw::NULL,
        nResults: 0,
        results: null_mut(),
        nOperands: 0,
        operands: null_mut(),
        nRegions: 0,
        regions: null_mut(),
        nSuccessors: 0,
        successors: null_mut(),
        nAttributes: 0,
        attributes: null_mut(),
        enableResultTypeInference: false,
    };

    fn create(&self, cx: Cx) -> Result<Op> {
        let name = OpName::new(cx, <&str>::from_c(cx, self.name)?);
        let mut state = OpState::new(name, Location::from_c(cx, self.location)?);
        each(cx, self.results, self.nResults, |ty| _ = state.add_results([ty]))?;
        each(cx, self.operands, self.nOperands, |value| _ = state.add_operands([value]))?;
        each(cx, self.successors, self.nSuccessors, |block| _ = state.add_successors([block]))?;
        each(cx, self.attributes, self.nAttributes, |entry| _ = state.add_attributes([entry]))?;
        each(cx, self.regions, self.nRegions, |region| _ = state.add_region(region))?;
        if self.enableResultTypeInference {
            expect(state.result_types().is_empty(), "no result types, since they are to be inferred")?;
            state.add_results(infer_results(cx, &state)?);
        }
        cx.ir().create(&state)
    }

    /// The state owns its regions, so they go when no op has taken them.
    fn erase_regions(&self, cx: Cx) {
        // The failure that led here is the one to report.
        let _ = each(cx, self.regions, self.nRegions, |region| _ = cx.ir().erase_region(region));
    }

    fn free(&mut self) {
        free_array(&mut self.results, &mut self.nResults);
        free_array(&mut self.operands, &mut self.nOperands);
        free_array(&mut self.regions, &mut self.nRegions);
        free_array(&mut self.successors, &mut self.nSuccessors);
        free_array(&mut self.attributes, &mut self.nAttributes);
    }
}

fn each<T: FromC>(cx: Cx, array: *mut T::Raw, count: isize, mut take: impl FnMut(T)) -> Result<()> {
    let items = Array::<T>::from_c(cx, array)?.slice(usize::from_c(cx, count)?)?;
    items.iter().try_for_each(|&raw| T::from_c(cx, raw).map(&mut take))
}

api! { cx;
    /// The state of an op with nothing but a name and a location. The name is not copied.
    fn mlirOperationStateGet(name: MlirStringRef, location: Raw<Location>) -> MlirOperationState {
        MlirOperationState { name, location, ..MlirOperationState::EMPTY }
    }
    /// Appends parts to a state, which then owns the regions.
    fn mlirOperationStateAddResults(state: &mut MlirOperationState, count: usize, types: Array<Type>) {
        append(&mut state.results, &mut state.nResults, types.slice(count)?)?
    }
    fn mlirOperationStateAddOperands(state: &mut MlirOperationState, count: usize, values: Array<Value>) {
        append(&mut state.operands, &mut state.nOperands, values.slice(count)?)?
    }
    fn mlirOperationStateAddOwnedRegions(state: &mut MlirOperationState, count: usize, regions: Array<Region>) {
        append(&mut state.regions, &mut state.nRegions, regions.slice(count)?)?
    }
    fn mlirOperationStateAddSuccessors(state: &mut MlirOperationState, count: usize, blocks: Array<Block>) {
        append(&mut state.successors, &mut state.nSuccessors, blocks.slice(count)?)?
    }
    fn mlirOperationStateAddAttributes(state: &mut MlirOperationState, count: usize, entries: Array<NamedAttribute>) {
        append(&mut state.attributes, &mut state.nAttributes, entries.slice(count)?)?
    }
    /// Asks for the result types to be worked out from the other parts. The state must then have none.
    fn mlirOperationStateEnableResultTypeInference(state: &mut MlirOperationState) {
        state.enableResultTypeInference = true
    }
    /// Makes a detached op that the caller owns, or gives null after a diagnostic. Either way the state is used up.
    fn mlirOperationCreate(state: &mut MlirOperationState) -> Op {
        let op = state.create(cx).inspect_err(|_| state.erase_regions(cx));
        state.free();
        op?
    }
}
