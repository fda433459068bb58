//! `mlir-c/ExecutionEngine.h`.

use stratir::jit::{self, EngineOptions};

use crate::prelude::*;

/// An engine does not need its context, which may be destroyed before it.
pub(crate) struct ExecutionEngine(jit::ExecutionEngine);

api! { cx;
    /// Compiles a module, which stays the caller's, and gives an engine that the caller owns, or null after a
    /// diagnostic. Symbols are also looked for in the libraries. The last two arguments are about object files, which
    /// this engine does not write.
    fn mlirExecutionEngineCreate(
        module: ModuleOp, opt_level: i32, library_count: i32, libraries: Array<&str>, _dumps_objects: bool,
        _is_position_independent: bool,
    ) -> New<ExecutionEngine> {
        let libraries = libraries.read(cx, usize::from_c(cx, library_count as isize)?)?;
        let options = EngineOptions::new().opt_level(opt_level.max(0) as u32);
        let options = libraries.into_iter().fold(options, EngineOptions::shared_library);
        // SAFETY: the caller answers for the code that it asks to have run.
        New(ExecutionEngine(unsafe { jit::ExecutionEngine::new(cx, module.into(), &options) }?))
    }
    fn mlirExecutionEngineDestroy(_engine: Owned<ExecutionEngine>) {}
    /// Runs the module's constructors, unless they have run.
    fn mlirExecutionEngineInitialize(engine: Object<ExecutionEngine>) { engine.0.initialize()? }
    /// Calls a function that has the attribute `llvm.emit_c_interface`, given a pointer to each argument and then one
    /// to room for the result.
    fn mlirExecutionEngineInvokePacked(
        engine: Object<ExecutionEngine>, name: &str, arguments: *mut *mut c_void,
    ) -> MlirLogicalResult {
        let function = engine.0.lookup_packed(&format!("_mlir_ciface_{name}"))?;
        engine.0.initialize()?;
        // SAFETY: the caller promises the pointers that the function takes.
        unsafe { function(arguments) };
        MlirLogicalResult::SUCCESS
    }
    /// The address of a function's packed form, or of the function or global itself. It is null if there is none.
    fn mlirExecutionEngineLookupPacked(engine: Object<ExecutionEngine>, name: &str) -> Option<*mut c_void> {
        engine.0.lookup_packed(name).ok().map(|function| function as *mut c_void)
    }
    fn mlirExecutionEngineLookup(engine: Object<ExecutionEngine>, name: &str) -> Option<*mut c_void> {
        engine.0.lookup(name).ok().map(<*const c_void>::cast_mut)
    }
    /// Gives an address to a function or a global that the module only declares.
    fn mlirExecutionEngineRegisterSymbol(engine: Object<ExecutionEngine>, name: &str, address: *mut c_void) {
        // SAFETY: the caller promises that what is at the address fits the declaration.
        unsafe { engine.0.register_symbol(name, address) }
    }
}
