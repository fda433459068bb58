//! A compiled module: its code, its data, and what it still needs from outside.

use std::mem::ManuallyDrop;
use std::sync::atomic::AtomicUsize;

use cranelift_codegen::control::ControlPlane;
use cranelift_codegen::ir::{self as clif, InstBuilder, types};
use cranelift_codegen::isa::{OwnedTargetIsa, TargetIsa};
use cranelift_codegen::settings::{self, Configurable};
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};
use cranelift_jit::{JITBuilder, JITModule};
use cranelift_module::{FuncId, Module, ModuleReloc, default_libcall_names};
use stratir_core::{Error, HashMap, Result};

use crate::emit::{ACCESS, Emitter, Registers, Signature};
use crate::libraries;
use crate::runtime::buffer::Buffer;

pub(crate) struct Program {
    pub(crate) code: Code,
    pub(crate) functions: HashMap<String, Function>,
    pub(crate) globals: HashMap<String, Buffer>,
    /// Those that the code uses, in the order of their declarations.
    pub(crate) imports: Vec<Import>,
    /// The code loads the address of an import from here, so it can be compiled before that is known.
    pub(crate) slots: Box<[AtomicUsize]>,
    /// The functions that fill in globals.
    pub(crate) initializers: Vec<FuncId>,
    /// In the order in which they run, as are the destructors.
    pub(crate) constructors: Vec<FuncId>,
    pub(crate) destructors: Vec<FuncId>,
}

pub(crate) struct Function {
    pub(crate) id: FuncId,
    pub(crate) signature: Signature,
    /// The wrapper that takes an array of pointers, once somebody has asked for it.
    pub(crate) packed: Option<FuncId>,
}

pub(crate) struct Import {
    pub(crate) name: String,
    pub(crate) slot: usize,
    /// The error for when it is nowhere. A weak symbol has none, and is then null.
    pub(crate) missing: Option<Error>,
}

/// The machine code of one function, before it has a place.
pub(crate) struct Compiled {
    id: FuncId,
    bytes: Vec<u8>,
    alignment: u32,
    relocations: Vec<ModuleReloc>,
}

impl Compiled {
    /// Compiles the function that `write` emits, and passes on its result. `fault` makes Cranelift's complaints errors.
    pub(crate) fn new<T>(
        isa: &dyn TargetIsa,
        id: FuncId,
        signature: clif::Signature,
        write: impl FnOnce(Emitter<'_>) -> Result<T>,
        fault: impl Fn(String) -> Error,
    ) -> Result<(Self, T)> {
        let mut function = clif::Function::with_name_signature(clif::UserFuncName::user(0, id.as_u32()), signature);
        let written =
            write(Emitter::new(FunctionBuilder::new(&mut function, &mut FunctionBuilderContext::new()), isa))?;
        // Once, and not after each of Cranelift's passes: this catches intrinsics with types that make no sense.
        cranelift_codegen::verify_function(&function, isa).map_err(|errors| fault(errors.to_string()))?;
        let mut context = cranelift_codegen::Context::for_function(function);
        context.compile(isa, &mut ControlPlane::default()).map_err(|error| fault(error.inner.to_string()))?;
        let buffer = &context.compiled_code().expect("it has just been compiled").buffer;
        let relocations =
            buffer.relocs().iter().map(|each| ModuleReloc::from_mach_reloc(each, &context.func, id)).collect();
        Ok((Self { id, bytes: buffer.data().to_vec(), alignment: buffer.alignment, relocations }, written))
    }
}

/// Executable memory, and the functions in it.
pub(crate) struct Code {
    pub(crate) isa: OwnedTargetIsa,
    module: ManuallyDrop<JITModule>,
}

fn backend_error(error: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot make code for this machine: {error}"))
}

impl Code {
    pub(crate) fn new(optimizes: bool) -> Result<Self> {
        let mut flags = settings::builder();
        for (name, value) in [
            ("opt_level", if optimizes { "speed" } else { "none" }),
            ("enable_verifier", "false"),
            // A large frame must hit the guard page, not jump over it.
            ("enable_probestack", "true"),
            ("probestack_strategy", "inline"),
            ("unwind_info", "false"),
        ] {
            flags.set(name, value).map_err(backend_error)?;
        }
        let isa = cranelift_native::builder().map_err(backend_error)?.finish(settings::Flags::new(flags));
        let isa = isa.map_err(backend_error)?;
        let mut builder = JITBuilder::with_isa(isa.clone(), default_libcall_names());
        builder.symbol_lookup_fn(Box::new(|name| libraries::in_process(name).map(|address| address as *const u8)));
        Ok(Self { isa, module: ManuallyDrop::new(JITModule::new(builder)) })
    }

    /// Each call states its own signature, so a declaration needs none.
    pub(crate) fn declare(&mut self) -> Result<FuncId> {
        self.module.declare_anonymous_function(&Signature::of_pointers(&*self.isa, 0)).map_err(backend_error)
    }

    /// Places functions, and makes them executable.
    pub(crate) fn define(&mut self, functions: impl IntoIterator<Item = Compiled>) -> Result<()> {
        for Compiled { id, bytes, alignment, relocations } in functions {
            self.module.define_function_bytes(id, alignment.into(), &bytes, &relocations).map_err(backend_error)?;
        }
        self.module.finalize_definitions().map_err(backend_error)
    }

    pub(crate) fn address(&self, function: FuncId) -> usize {
        self.module.get_finalized_function(function) as usize
    }

    /// The address of the wrapper of `function` that takes a pointer to each argument, and then one to the result.
    pub(crate) fn packed_address(&mut self, function: &mut Function) -> Result<usize> {
        if let Some(wrapper) = function.packed {
            return Ok(self.address(wrapper));
        }
        let (wrapper, signature) = (self.declare()?, &function.signature);
        let write = |mut emit: Emitter<'_>| {
            let pointers = emit.enter()[0];
            let pointer =
                |emit: &mut Emitter<'_>, index: usize| emit.ins().load(types::I64, ACCESS, pointers, 8 * index as i32);
            let mut arguments = Registers::new();
            for (index, (shape, _)) in signature.inputs.iter().enumerate() {
                let address = pointer(&mut emit, index);
                arguments.extend(emit.load(shape, address));
            }
            let target = emit.function_address(function.id);
            let result = emit.call(target, signature, None, &arguments);
            if let Some(shape) = &signature.output {
                let address = pointer(&mut emit, signature.inputs.len());
                emit.store(shape, &result, address);
            }
            emit.ins().return_(&[]);
            emit.finish();
            Ok(())
        };
        let (compiled, ()) =
            Compiled::new(&*self.isa, wrapper, Signature::of_pointers(&*self.isa, 1), write, backend_error)?;
        self.define([compiled])?;
        function.packed = Some(wrapper);
        Ok(self.address(wrapper))
    }
}

impl Drop for Code {
    #[allow(unsafe_code, reason = "Cranelift would leak the memory otherwise")]
    fn drop(&mut self) {
        // SAFETY: the module is not used again, and the engine's addresses are documented to end with it.
        unsafe { ManuallyDrop::take(&mut self.module).free_memory() }
    }
}
