//! Compiling a module of the llvm dialect: giving each symbol a place, and then translating each body.

use std::sync::atomic::AtomicUsize;

use cranelift_module::FuncId;
use stratir_core::define::TypedOp;
use stratir_core::{Context, Error, HashMap, Identifier, Op, Result, parallel};
use stratir_dialects::llvm::{FuncOp, GlobalOp, Linkage};

use crate::constant;
use crate::emit::{Emitter, Signature};
use crate::program::{Code, Compiled, Function, Import, Program};
use crate::runtime::buffer::Buffer;
use crate::shape::Shapes;
use crate::translate::{Refusal, Translator, signature_of};

/// Where the address of a symbol comes from.
#[derive(Clone, Copy)]
pub(crate) enum Definition {
    Function(FuncId),
    Data(usize),
    /// From the slot with this number.
    Import(usize),
    /// From the region of an alias, or the resolver of an `ifunc`.
    Computed,
}

#[derive(Default)]
pub(crate) struct Symbols {
    definitions: HashMap<Identifier, (Op, Definition)>,
    slots: Box<[AtomicUsize]>,
}

impl Symbols {
    pub(crate) fn get(&self, name: Identifier) -> Result<(Op, Definition), &'static str> {
        self.definitions.get(&name).copied().ok_or("its symbol is not a function or a global of the module")
    }

    pub(crate) fn slot_address(&self, number: usize) -> usize {
        self.slots[number].as_ptr() as usize
    }
}

/// Something to make code for.
enum Body {
    Function(Signature),
    /// The region of the global at this address.
    Initializer(usize),
}

struct Compiler<'c> {
    cx: &'c Context,
    program: Program,
    symbols: Symbols,
    shapes: Shapes,
    /// The declaration for each slot, and whether it is weak.
    declarations: Vec<(Identifier, bool)>,
    bodies: Vec<(Op, FuncId, Body)>,
}

pub(crate) fn compile(cx: &Context, module: Op, optimizes: bool) -> Result<Program> {
    let program = Program {
        code: Code::new(optimizes)?,
        functions: HashMap::default(),
        globals: HashMap::default(),
        imports: Vec::new(),
        slots: Box::default(),
        initializers: Vec::new(),
        constructors: Vec::new(),
        destructors: Vec::new(),
    };
    let (symbols, shapes) = Default::default();
    let mut compiler = Compiler { cx, program, symbols, shapes, declarations: Vec::new(), bodies: Vec::new() };
    let ops = module.region(cx, 0).ops(cx);
    ops.clone().try_for_each(|op| compiler.declare(op).map_err(|refusal| refusal.at(cx, op)))?;
    compiler.program.constructors = compiler.by_priority(ops.clone(), "llvm.mlir.global_ctors", "ctors")?;
    compiler.program.destructors = compiler.by_priority(ops, "llvm.mlir.global_dtors", "dtors")?;
    compiler.program.destructors.reverse();
    compiler.finish()
}

impl Compiler<'_> {
    fn declare(&mut self, op: Op) -> Result<(), Refusal> {
        let cx = self.cx;
        let (name, definition) = match (op.name(cx).as_str(cx), op.symbol_name(cx)) {
            (_, Some(name)) if let Some(function) = op.cast(cx) => (name, self.function(function, name)?),
            (_, Some(name)) if let Some(global) = op.cast(cx) => (name, self.global(global, name)?),
            ("llvm.mlir.alias" | "llvm.mlir.ifunc", Some(name)) => (name, Definition::Computed),
            ("llvm.mlir.global_ctors" | "llvm.mlir.global_dtors", _) => return Ok(()),
            // These speak to a linker.
            ("llvm.comdat" | "llvm.linker_options" | "llvm.module_flags", _) => return Ok(()),
            _ => return Err("only functions and globals can be at the top of the module".into()),
        };
        self.symbols.definitions.insert(name, (op, definition));
        Ok(())
    }

    fn import(&mut self, name: Identifier, linkage: Linkage) -> Definition {
        self.declarations.push((name, linkage == Linkage::ExternWeak));
        Definition::Import(self.declarations.len() - 1)
    }

    fn add_body(&mut self, op: Op, body: Body) -> Result<FuncId, Refusal> {
        let id = self.program.code.declare().map_err(Refusal::Elsewhere)?;
        self.bodies.push((op, id, body));
        Ok(id)
    }

    fn function(&mut self, function: FuncOp, name: Identifier) -> Result<Definition, Refusal> {
        let (cx, op) = (self.cx, function.op());
        let Some(ty) = function.signature(cx).filter(|_| !op.region(cx, 0).is_empty(cx)) else {
            return Ok(self.import(name, function.linkage(cx)));
        };
        let signature = signature_of(cx, &mut self.shapes, ty.inputs(cx), ty.output(cx), &[op])?;
        let id = self.add_body(op, Body::Function(signature.clone()))?;
        self.program.functions.insert(name.text(cx).into(), Function { id, signature, packed: None });
        Ok(Definition::Function(id))
    }

    fn global(&mut self, global: GlobalOp, name: Identifier) -> Result<Definition, Refusal> {
        let (cx, op) = (self.cx, global.op());
        if op.attribute(cx, "thread_local_").is_some() {
            return Err("thread-local globals are not supported".into());
        }
        let (value, has_region) = (op.attribute(cx, "value"), !op.region(cx, 0).is_empty(cx));
        if value.is_none() && !has_region && matches!(global.linkage(cx), Linkage::External | Linkage::ExternWeak) {
            return Ok(self.import(name, global.linkage(cx)));
        }
        let shape = self.shapes.in_memory(cx, global.global_type(cx))?;
        let alignment = shape.alignment_with(op.attribute(cx, "alignment").and_then(|asked| asked.as_i64(cx)))?;
        let mut buffer = Buffer::zeroed(shape.size, alignment)
            .ok_or_else(|| format!("there is no memory for its {} bytes", shape.size))?;
        if let Some(value) = value {
            constant::write(cx, value, &shape, buffer.bytes()).ok_or("its value does not fit its type")?;
        } else if has_region {
            let initializer = self.add_body(op, Body::Initializer(buffer.address()))?;
            self.program.initializers.push(initializer);
        }
        let definition = Definition::Data(buffer.address());
        self.program.globals.insert(name.text(cx).into(), buffer);
        Ok(definition)
    }

    /// The functions that the ops of this name list in this attribute, the lowest priority first.
    fn by_priority(&self, ops: impl Iterator<Item = Op>, op_name: &str, attribute: &str) -> Result<Vec<FuncId>> {
        let (cx, mut functions) = (self.cx, Vec::new());
        for op in ops.filter(|op| op.name(cx).as_str(cx) == op_name) {
            let list = |name| op.attribute(cx, name).and_then(|list| list.as_array(cx)).unwrap_or_default();
            for (name, priority) in list(attribute).iter().zip(list("priorities")) {
                match name.as_flat_symbol_ref(cx).map(|name| self.symbols.get(name)) {
                    Some(Ok((_, Definition::Function(id)))) => functions.push((priority.as_i64(cx), id)),
                    _ => return Err(Refusal::from("it names a function that has no body").at(cx, op)),
                }
            }
        }
        functions.sort_by_key(|&(priority, _)| priority);
        Ok(functions.into_iter().map(|(_, id)| id).collect())
    }

    fn finish(self) -> Result<Program> {
        let Self { cx, mut program, mut symbols, declarations, bodies, .. } = self;
        symbols.slots = declarations.iter().map(|_| AtomicUsize::new(0)).collect();
        let isa = &*program.code.isa;
        let compiled = parallel::map(cx, &bodies, |&(op, id, ref body)| {
            let signature = match body {
                Body::Function(signature) => signature.lowered(isa),
                Body::Initializer(_) => Signature::of_pointers(isa, 0),
            };
            let write = |emit: Emitter<'_>| {
                let mut translator = Translator::new(cx, &symbols, emit);
                match body {
                    Body::Function(signature) => translator.function(op, signature)?,
                    Body::Initializer(address) => translator.initializer(op, *address)?,
                }
                Ok(translator.finish())
            };
            Compiled::new(isa, id, signature, write, |why| Refusal::from(why).at(cx, op))
        });
        let (functions, uses): (Vec<_>, Vec<_>) = compiled.into_iter().collect::<Result<_>>()?;
        program.code.define(functions)?;
        let mut first_users = vec![None; declarations.len()];
        for (slot, user) in uses.into_iter().flatten() {
            first_users[slot].get_or_insert(user);
        }
        for (slot, ((name, is_weak), user)) in declarations.into_iter().zip(first_users).enumerate() {
            let Some(user) = user else { continue };
            let name = String::from(name.text(cx));
            let missing = (!is_weak).then(|| Error::at(cx, user.location(cx), format!("symbol not found: '{name}'")));
            program.imports.push(Import { name, slot, missing });
        }
        program.slots = symbols.slots;
        Ok(program)
    }
}
