//! The public face of the JIT.
#![allow(unsafe_code, reason = "it calls compiled code")]

use std::ffi::c_void;
use std::fmt;
use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use cranelift_module::FuncId;
use stratir_core::builtin::ModuleOp;
use stratir_core::{Context, Error, HashMap, Ir, Mapping, Op, Result, verify};

use crate::compile::compile;
use crate::libraries::Libraries;
use crate::program::Program;
use crate::runtime::output;
use crate::shape::{Form, Kind};

/// How an [`ExecutionEngine`] compiles, and where it looks for symbols.
#[derive(Clone, Debug)]
pub struct EngineOptions {
    opt_level: u32,
    shared_libraries: Vec<PathBuf>,
    symbols: HashMap<String, usize>,
}

impl Default for EngineOptions {
    fn default() -> Self {
        Self { opt_level: 2, shared_libraries: Vec::new(), symbols: HashMap::default() }
    }
}

impl EngineOptions {
    /// Optimises, and knows only the built-in functions and those of this process.
    pub fn new() -> Self {
        Self::default()
    }

    /// Level 0 does not optimise. All higher levels are alike.
    #[must_use]
    pub fn opt_level(self, opt_level: u32) -> Self {
        Self { opt_level, ..self }
    }

    /// Adds a library to find symbols in. MLIR's own runner libraries need not exist, since they are built in.
    #[must_use]
    pub fn shared_library(mut self, path: impl Into<PathBuf>) -> Self {
        self.shared_libraries.push(path.into());
        self
    }

    /// Gives a symbol an address, as [`ExecutionEngine::register_symbol`] does later.
    #[must_use]
    pub fn symbol(mut self, name: impl Into<String>, address: *const c_void) -> Self {
        self.symbols.insert(name.into(), address as usize);
        self
    }
}

/// A function that takes an array of pointers: one to each argument, and then one to room for the result, if any.
pub type PackedFunction = unsafe extern "C" fn(arguments: *mut *mut c_void);

/// The result of [`ExecutionEngine::run`].
#[derive(Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
pub enum Returned {
    /// No result.
    Void,
    /// An `i32`.
    I32(i32),
    /// An `i64`, an `index` or a pointer.
    I64(i64),
    /// An `f32`.
    F32(f32),
    /// An `f64`.
    F64(f64),
}

/// A module, compiled for this machine.
///
/// ```
/// # use stratir_core::text::{ParseOptions, Source, parse_source};
/// # use stratir_core::{Context, Ir};
/// # use stratir_jit::{EngineOptions, ExecutionEngine};
/// # let cx = Context::new();
/// # stratir_dialects::all().try_for_each(|dialect| cx.register_dialect(dialect))?;
/// let text = "func.func @square(%x: f32) -> f32 {
///               %y = arith.mulf %x, %x : f32
///               return %y : f32
///             }";
/// let module = parse_source(&mut Ir::new(&cx), &Source::new("square.mlir", text), &ParseOptions::new())?;
/// let (mut x, mut y) = (1.5f32, 0f32);
/// // SAFETY: the module does nothing undefined, and the pointers are to its argument and its result.
/// unsafe {
///     let engine = ExecutionEngine::new(&cx, module, &EngineOptions::new())?;
///     engine.invoke_packed("square", &mut [(&raw mut x).cast(), (&raw mut y).cast()])?;
/// }
/// assert_eq!(y, 2.25);
/// # Ok::<(), stratir_core::Error>(())
/// ```
///
/// It needs neither the module nor the context once it is made, and threads can share it. The symbols that the module
/// only declares are bound on first use. They are looked for among the registered ones, in the shared libraries, among
/// the built-in functions of MLIR's runner libraries, and in this process, in that order.
///
/// Dropping it runs the module's destructors if its constructors have run, and ends every address that it gave out.
pub struct ExecutionEngine {
    state: Mutex<State>,
    constructed: Once,
    libraries: Libraries,
}

struct State {
    program: Program,
    registered: HashMap<String, usize>,
    is_linked: bool,
}

impl ExecutionEngine {
    /// Verifies a `builtin.module`, lowers a copy of it to the llvm dialect, and compiles that.
    ///
    /// # Safety
    /// The engine runs the code of the module, of the shared libraries and of the symbols in `options`. That code must
    /// have no undefined behaviour when it is loaded, initialised, destroyed or [`run`](Self::run).
    pub unsafe fn new(cx: &Context, module: Op, options: &EngineOptions) -> Result<Self> {
        module.check(cx)?;
        if !module.is::<ModuleOp>(cx) {
            return Err(module.op_error(cx, "cannot be compiled: it is not a 'builtin.module'"));
        }
        verify(cx, module)?;
        let mut ir = Ir::new(cx);
        let copy = ir.clone_op(module, &mut Mapping::default())?;
        // SAFETY: the caller vouches for the code.
        let engine = unsafe { Self::consuming(cx, copy, options) };
        ir.erase_op(copy)?;
        engine
    }

    /// The same for a verified module that may be lowered in place.
    pub(crate) unsafe fn consuming(cx: &Context, module: Op, options: &EngineOptions) -> Result<Self> {
        stratir_lowering::lower_to_llvm(&mut Ir::new(cx), module)?;
        let program = compile(cx, module, options.opt_level > 0)?;
        // SAFETY: the caller vouches for the libraries.
        let libraries = unsafe { Libraries::open(&options.shared_libraries) }?;
        let state = Mutex::new(State { program, registered: options.symbols.clone(), is_linked: false });
        Ok(Self { state, constructed: Once::new(), libraries })
    }

    /// Gives an address to a function or a global that the module only declares. Code that is already linked uses it
    /// from then on.
    ///
    /// # Safety
    /// What is at `address` has the type that the module declares, and stays there while the module's code can run.
    pub unsafe fn register_symbol(&self, name: &str, address: *const c_void) {
        let mut state = self.lock();
        state.registered.insert(name.into(), address as usize);
        if state.is_linked
            && let Some(import) = state.program.imports.iter().find(|import| import.name == name)
        {
            state.program.slots[import.slot].store(address as usize, Ordering::Release);
        }
    }

    /// The address of a function or a global that the module defines. `_mlir_NAME` is the packed form of `NAME`.
    ///
    /// Like every other use, this fails while a symbol that the module needs is missing.
    pub fn lookup(&self, name: &str) -> Result<*const c_void> {
        let state = self.linked()?;
        let Program { code, functions, globals, .. } = &state.program;
        let function = functions.get(name).map(|function| code.address(function.id));
        if let Some(address) = function.or_else(|| Some(globals.get(name)?.address())) {
            return Ok(address as *const c_void);
        }
        let wrapped = name.strip_prefix("_mlir_").filter(|&wrapped| functions.contains_key(wrapped));
        let wrapped = wrapped.ok_or_else(|| state.not_found(name))?;
        drop(state);
        self.lookup_packed(wrapped).map(|function| function as *const c_void)
    }

    /// The function `name` in packed form. Its arguments are those that it has in the llvm dialect: a memref is its
    /// descriptor's fields, and for `_mlir_ciface_NAME` a pointer to the descriptor.
    pub fn lookup_packed(&self, name: &str) -> Result<PackedFunction> {
        self.packed(name).map(|(function, _)| function)
    }

    /// Runs the module's constructors, unless they have run. [`invoke_packed`](Self::invoke_packed) and
    /// [`run`](Self::run) do so too, but a lookup does not.
    pub fn initialize(&self) -> Result<()> {
        if !self.constructed.is_completed() {
            // The lock is not held while they run, so that they can call back.
            let constructors = self.linked().map(|state| state.addresses(&state.program.constructors))?;
            self.constructed.call_once(|| call_each(constructors));
        }
        Ok(())
    }

    /// Calls a function in its [packed form](Self::lookup_packed). It is an error to give too few pointers.
    ///
    /// # Safety
    /// Each pointer is to a value of its argument's type, or to room for the result, and the function has no undefined
    /// behaviour for these arguments.
    pub unsafe fn invoke_packed(&self, name: &str, arguments: &mut [*mut c_void]) -> Result<()> {
        // SAFETY: the caller has promised the same.
        unsafe { self.invoke_unflushed(name, arguments) }.inspect(|()| output::flush())
    }

    unsafe fn invoke_unflushed(&self, name: &str, arguments: &mut [*mut c_void]) -> Result<()> {
        let (function, count) = self.packed(name)?;
        if arguments.len() < count {
            let given = arguments.len();
            return Err(Error::new(format!(
                "'{name}' takes {count} pointers to its arguments and result, not {given}"
            )));
        }
        self.initialize()?;
        // SAFETY: there are enough pointers, and the caller vouches for them.
        unsafe { function(arguments.as_mut_ptr()) };
        Ok(())
    }

    /// Calls a function that has no arguments.
    pub fn run(&self, name: &str) -> Result<Returned> {
        self.run_unflushed(name).inspect(|_| output::flush())
    }

    /// The same, but what the function prints may stay in the C library's buffer until the engine is dropped.
    pub(crate) fn run_unflushed(&self, name: &str) -> Result<Returned> {
        let mut result = self.entry_result(name)?;
        let place = match &mut result {
            Returned::Void => std::ptr::null_mut(),
            Returned::I32(value) => (&raw mut *value).cast(),
            Returned::I64(value) => (&raw mut *value).cast(),
            Returned::F32(value) => (&raw mut *value).cast(),
            Returned::F64(value) => (&raw mut *value).cast(),
        };
        // SAFETY: the place has the result's type, and the caller of `new` has vouched for the function.
        unsafe { self.invoke_unflushed(name, &mut [place]) }.map(|()| result)
    }

    /// The zero of the type that `name` returns, if it is a function that can be [`run`](Self::run).
    pub(crate) fn entry_result(&self, name: &str) -> Result<Returned> {
        let state = self.lock();
        let signature = &state.program.functions.get(name).ok_or_else(|| state.not_found(name))?.signature;
        if !signature.inputs.is_empty() {
            return Err(Error::new(format!("JIT can't invoke a main function expecting arguments, as '{name}' does")));
        }
        Ok(match signature.output.as_deref().map(|shape| &shape.form) {
            None => Returned::Void,
            Some(Form::Lanes(Kind::Int(32), 1)) => Returned::I32(0),
            Some(Form::Lanes(Kind::WORD, 1)) => Returned::I64(0),
            Some(Form::Lanes(Kind::F32, 1)) => Returned::F32(0.0),
            Some(Form::Lanes(Kind::F64, 1)) => Returned::F64(0.0),
            Some(_) => return Err(Error::new(format!("'{name}' must return nothing, or one i32, i64, f32 or f64"))),
        })
    }

    /// The packed form of a function, and how many pointers it takes.
    fn packed(&self, name: &str) -> Result<(PackedFunction, usize)> {
        let mut state = self.linked()?;
        let Program { code, functions, .. } = &mut state.program;
        let Some(function) = functions.get_mut(name) else { return Err(state.not_found(name)) };
        let count = function.signature.inputs.len() + usize::from(function.signature.output.is_some());
        let address = code.packed_address(function)?;
        // SAFETY: the wrapper was compiled with this signature.
        Ok((unsafe { std::mem::transmute::<usize, PackedFunction>(address) }, count))
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Binds the imports and fills in the globals, unless that is done. It can be tried again after an error.
    fn linked(&self) -> Result<MutexGuard<'_, State>> {
        let mut state = self.lock();
        if state.is_linked {
            return Ok(state);
        }
        let mut errors = Vec::new();
        for import in &state.program.imports {
            match state.registered.get(&import.name).copied().or_else(|| self.libraries.find(&import.name)) {
                Some(address) => state.program.slots[import.slot].store(address, Ordering::Release),
                None => errors.extend(import.missing.clone()),
            }
        }
        errors.into_iter().reduce(Error::and).map_or(Ok(()), Err)?;
        call_each(state.addresses(&state.program.initializers));
        state.is_linked = true;
        Ok(state)
    }
}

impl State {
    fn addresses(&self, functions: &[FuncId]) -> Vec<usize> {
        functions.iter().map(|&function| self.program.code.address(function)).collect()
    }

    fn not_found(&self, name: &str) -> Error {
        let mut known: Vec<_> = self.program.functions.keys().collect();
        known.sort_unstable();
        Error::new(format!("entry point not found: '{name}'")).with_suggestion(name, known)
    }
}

/// Calls an engine's initialisers, constructors or destructors.
fn call_each(functions: Vec<usize>) {
    for address in functions {
        // SAFETY: these take no arguments, and whoever made the engine has vouched for them.
        unsafe { std::mem::transmute::<usize, unsafe extern "C" fn()>(address)() }
    }
}

impl Drop for ExecutionEngine {
    fn drop(&mut self) {
        if self.constructed.is_completed() {
            let state = self.state.get_mut().unwrap_or_else(PoisonError::into_inner);
            call_each(state.addresses(&state.program.destructors));
            output::flush();
        }
    }
}

impl fmt::Debug for ExecutionEngine {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("ExecutionEngine").finish_non_exhaustive()
    }
}
