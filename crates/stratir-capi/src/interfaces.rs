//! `mlir-c/Interfaces.h`.

use stratir::define::OpDef;
use stratir::{OpName, OpState};

use crate::prelude::*;

const INFER_TYPE: &str = "InferTypeOpInterface";

/// MLIR does not give the interface to an op that never has results.
fn infers(def: &OpDef) -> bool {
    def.infers_results() && !def.results().is_empty()
}

fn implements(def: Option<&OpDef>, interface: Raw<TypeID>) -> bool {
    interface == TypeID::named(INFER_TYPE) && def.is_some_and(infers)
}

pub(crate) fn infer_results(cx: Cx, state: &OpState) -> Result<Vec<Type>> {
    let why = match state.name().def(cx) {
        Some(def) if infers(def) => {
            return def.infer_results(cx, state).map_err(|error| error.or_at(cx, state.location(cx)));
        }
        Some(_) => "the operation does not support type inference; result types must be specified explicitly",
        None => "the operation was not registered; ensure that its dialect is registered with the context",
    };
    let message = format!("type inference was requested for the operation {}, but {why}", state.name().as_str(cx));
    Err(Error::at(cx, state.location(cx), message))
}

api! { cx;
    /// Whether an op, or any op of a name, has the interface with this id.
    fn mlirOperationImplementsInterface(op: Op, interface_id: Raw<TypeID>) -> bool {
        implements(op.def(cx), interface_id)
    }
    fn mlirOperationImplementsInterfaceStatic(name: &str, _context: Cx, interface_id: Raw<TypeID>) -> bool {
        implements(OpName::new(cx, name).def(cx), interface_id)
    }
    /// The id of the interface of ops whose result types follow from their other parts.
    fn mlirInferTypeOpInterfaceTypeID() -> Raw<TypeID> { TypeID::named(INFER_TYPE) }
    /// Gives the callback the result types of an op with these parts. The location and the dictionary of attributes
    /// may be null, and `properties` has to be. Only with a location does a failure give a diagnostic.
    fn mlirInferTypeOpInterfaceInferReturnTypes(
        name: &str, _context: Cx, location: Option<Location>, operand_count: usize, operands: ArrayMut<Value>,
        attributes: Option<Attribute>, properties: *mut c_void, region_count: usize, regions: ArrayMut<Region>,
        callback: MlirTypesCallback, data: UserData,
    ) -> MlirLogicalResult {
        expect(properties.is_null(), "null properties, with inherent attributes in the dictionary")?;
        let mut state = OpState::new(OpName::new(cx, name), location.unwrap_or(Location::unknown(cx)));
        let entries = attributes.map_or(Some(&[][..]), |all| all.as_dictionary(cx)).expected("a dictionary")?;
        state.add_operands(operands.read(cx, operand_count)?).add_attributes(entries.iter().copied());
        regions.read(cx, region_count)?.into_iter().for_each(|region| _ = state.add_region(region));
        let is_loud = location.is_some() && state.name().def(cx).is_some_and(infers);
        let types = infer_results(cx, &state).map_err(|error| if is_loud { error } else { Host::silent_error() })?;
        let mut types: Vec<_> = types.into_iter().map(|ty| ty.to_c(cx)).collect();
        callback(types.len() as isize, types.as_mut_ptr(), data.pointer());
        MlirLogicalResult::SUCCESS
    }
}
