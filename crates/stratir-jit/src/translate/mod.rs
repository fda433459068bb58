//! Translating the ops of one function, or of one global's initialiser, to Cranelift IR.
//!
//! Ops are told apart by name, so that a family such as `add`, `intr.vp.add` and `intr.vector.reduce.add` shares one
//! rule. The verifier says little about the types of intrinsics, so each rule checks what it relies on.

mod calls;
mod control;
mod elementwise;
mod initializer;
mod memory;
mod scalar;
mod vector;

use std::sync::Arc;

use cranelift_codegen::ir as clif;
use stratir_core::{Attribute, Block, Context, Error, HashMap, Op, Result, Value};

use crate::compile::Symbols;
use crate::constant;
use crate::emit::{Emitter, Lane, Registers, Signature};
use crate::shape::{Form, Kind, Part, Shape, Shapes};
pub(crate) use calls::signature_of;

/// Why an op cannot be compiled.
pub(crate) enum Refusal {
    Because(String),
    /// An op inside it, or one that it refers to, is at fault.
    Elsewhere(Error),
}

impl<T: Into<String>> From<T> for Refusal {
    fn from(why: T) -> Self {
        Self::Because(why.into())
    }
}

impl Refusal {
    pub(crate) fn at(self, cx: &Context, op: Op) -> Error {
        match self {
            Self::Because(why) => op.op_error(cx, format!("cannot be compiled: {why}")),
            Self::Elsewhere(error) => error,
        }
    }
}

type Translated<T = ()> = std::result::Result<T, Refusal>;

const MISFIT: &str = "its types do not fit together";
const UNSUPPORTED: &str = "the JIT does not support it";

fn require(holds: bool) -> Translated {
    if holds { Ok(()) } else { Err(MISFIT.into()) }
}

pub(crate) struct Translator<'a, 'f> {
    cx: &'a Context,
    symbols: &'a Symbols,
    emit: Emitter<'f>,
    shapes: Shapes,
    values: HashMap<Value, Registers>,
    blocks: HashMap<Block, clif::Block>,
    /// The blocks that a branch has reached, and that are still to be translated.
    pending: Vec<Block>,
    signature: Option<Signature>,
    /// The height of the side stack on entry, if the function allocates there.
    stack_mark: Option<clif::Value>,
    /// How many aliases are being looked through.
    alias_depth: usize,
    /// The numbers of the imports that the code needs, each with an op that does.
    used_imports: Vec<(usize, Op)>,
}

impl<'a, 'f> Translator<'a, 'f> {
    pub(crate) fn new(cx: &'a Context, symbols: &'a Symbols, emit: Emitter<'f>) -> Self {
        Self {
            cx,
            symbols,
            emit,
            shapes: Shapes::default(),
            values: HashMap::default(),
            blocks: HashMap::default(),
            pending: Vec::new(),
            signature: None,
            stack_mark: None,
            alias_depth: 0,
            used_imports: Vec::new(),
        }
    }

    /// Ends the function, and gives the imports that it uses.
    pub(crate) fn finish(self) -> Vec<(usize, Op)> {
        self.emit.finish();
        self.used_imports
    }

    fn translate(&mut self, op: Op) -> Result<()> {
        let outcome = self.dispatch(op).and_then(|()| self.emit.take_refusal().map_or(Ok(()), |why| Err(why.into())));
        outcome.map_err(|refusal| refusal.at(self.cx, op))
    }

    fn dispatch(&mut self, op: Op) -> Translated {
        let cx = self.cx;
        let name = op.name(cx).as_str(cx).strip_prefix("llvm.").filter(|_| op.def(cx).is_some()).ok_or(UNSUPPORTED)?;
        match name {
            "mlir.constant" | "mlir.zero" | "mlir.undef" | "mlir.poison" => self.constant(op),
            "extractvalue" | "insertvalue" => self.aggregate_access(op),
            "mlir.addressof" | "dso_local_equivalent" => self.address_of(op),
            "call" => self.call(op),
            "br" | "cond_br" | "switch" | "return" | "unreachable" | "intr.trap" | "intr.debugtrap"
            | "intr.ubsantrap" => self.control(op, name),
            "alloca" | "intr.stacksave" | "intr.stackrestore" => self.stack(op, name),
            "getelementptr" => self.element_address(op),
            "load" | "store" => self.access(op),
            "atomicrmw" | "cmpxchg" | "fence" => self.atomic(op, name),
            "intr.memcpy" | "intr.memcpy.inline" | "intr.memmove" | "intr.memset" | "intr.memset.inline" => {
                self.bulk_write(op, name)
            }
            "bitcast" => self.bitcast(op),
            "select" if !op.operand(cx, 0).ty(cx).is_vector(cx) => {
                let (condition, [yes, no]) = (self.scalar(op, 0)?, [1, 2].map(|index| op.operand(cx, index)));
                let chosen = self.emit.select_registers(condition, &self.values[&yes], &self.values[&no]);
                self.set_result(op, chosen)
            }
            "freeze"
            | "addrspacecast"
            | "intr.ssa.copy"
            | "intr.expect"
            | "intr.expect.with.probability"
            | "intr.annotation"
            | "intr.ptr.annotation"
            | "intr.launder.invariant.group"
            | "intr.strip.invariant.group"
            | "intr.invariant.start" => self.set_result(op, self.operand(op, 0)?.into()),
            // These only tell an optimiser or a debugger something.
            "intr.assume"
            | "intr.prefetch"
            | "intr.lifetime.start"
            | "intr.lifetime.end"
            | "intr.invariant.end"
            | "intr.var.annotation"
            | "intr.experimental.noalias.scope.decl"
            | "intr.dbg.declare"
            | "intr.dbg.value"
            | "intr.dbg.label"
            | "blocktag" => Ok(()),
            "intr.vscale" | "intr.is.constant" => {
                let (kind, _) = self.lane_type(op.result(cx, 0))?;
                let answer = self.emit.int(kind, (name == "intr.vscale").into());
                self.set_lanes(op, &[answer])
            }
            _ => self.vector_op(op, name.strip_prefix("intr.").unwrap_or(name)),
        }
    }

    fn shape(&mut self, value: Value) -> Translated<Arc<Shape>> {
        Ok(self.shapes.in_registers(self.cx, value.ty(self.cx))?)
    }

    /// The kind and the number of the lanes of a scalar or a vector.
    fn lane_type(&mut self, value: Value) -> Translated<(Kind, usize)> {
        let Form::Lanes(kind, length) = self.shape(value)?.form else { return Err(MISFIT.into()) };
        Ok((kind, length))
    }

    fn registers(&self, value: Value) -> Translated<&[clif::Value]> {
        Ok(self.values.get(&value).ok_or("an operand is defined outside its function")?)
    }

    fn operand(&self, op: Op, index: usize) -> Translated<&[clif::Value]> {
        self.registers(op.operand(self.cx, index))
    }

    /// The lanes of an operand.
    fn lanes(&mut self, op: Op, index: usize) -> Translated<Vec<Lane>> {
        let value = op.operand(self.cx, index);
        let (kind, length) = self.lane_type(value)?;
        Ok(self.emit.unpack(kind, length, &self.values[&value]))
    }

    fn scalar(&mut self, op: Op, index: usize) -> Translated<Lane> {
        let [lane] = self.lanes(op, index)?[..] else { return Err(MISFIT.into()) };
        Ok(lane)
    }

    /// The register of an operand that is a pointer.
    fn pointer(&self, op: Op, index: usize) -> Translated<clif::Value> {
        Ok(self.operand(op, index)?[0])
    }

    fn set_result(&mut self, op: Op, registers: Registers) -> Translated {
        let result = op.result(self.cx, 0);
        let wanted = self.shape(result)?.register_types();
        require(registers.iter().map(|&register| self.emit.type_of(register)).eq(wanted))?;
        self.values.insert(result, registers);
        Ok(())
    }

    fn set_lanes(&mut self, op: Op, lanes: &[Lane]) -> Translated {
        let (kind, length) = self.lane_type(op.result(self.cx, 0))?;
        require(lanes.len() == length && lanes.iter().all(|lane| lane.kind == kind))?;
        let registers = self.emit.pack(lanes);
        self.values.insert(op.result(self.cx, 0), registers);
        Ok(())
    }

    fn attribute(&self, op: Op, name: &str) -> Translated<Attribute> {
        op.attribute(self.cx, name).ok_or_else(|| format!("it has no '{name}'").into())
    }

    /// An attribute that is a count, a size or a position.
    fn number(&self, op: Op, name: &str) -> Translated<usize> {
        let number = self.attribute(op, name)?.as_i64(self.cx).and_then(|number| u32::try_from(number).ok());
        Ok(number.ok_or_else(|| format!("its '{name}' is out of range"))? as usize)
    }

    /// The shape in memory of the type that an attribute holds.
    fn shape_in(&mut self, attribute: Attribute) -> Translated<Arc<Shape>> {
        Ok(self.shapes.in_memory(self.cx, attribute.as_type(self.cx).ok_or(MISFIT)?)?)
    }

    /// Undefined values and poison are zero.
    fn constant(&mut self, op: Op) -> Translated {
        let shape = self.shape(op.result(self.cx, 0))?;
        let mut bytes = vec![0; shape.size as usize];
        if let Some(value) =
            op.attribute(self.cx, "value").filter(|_| op.is::<stratir_dialects::llvm::ConstantOp>(self.cx))
        {
            constant::write(self.cx, value, &shape, &mut bytes).ok_or("its value does not fit its type")?;
        }
        let registers = self.emit.materialize(&shape, &bytes);
        self.set_result(op, registers)
    }

    /// The part of `whole` that an `extractvalue` or an `insertvalue` names.
    fn accessed_part(&self, op: Op, whole: &Arc<Shape>) -> Translated<Part> {
        let position = self.attribute(op, "position")?.as_dense_i64_array(self.cx);
        Ok(position.and_then(|position| whole.part_at(position)).ok_or(MISFIT)?)
    }

    fn aggregate_access(&mut self, op: Op) -> Translated {
        let whole = self.shape(op.operand(self.cx, 0))?;
        let Part { shape, first_register, .. } = self.accessed_part(op, &whole)?;
        let range = first_register as usize..(first_register + shape.register_count) as usize;
        let registers = if op.operand_count(self.cx) == 1 {
            self.operand(op, 0)?[range].into()
        } else {
            let mut registers = Registers::from(self.operand(op, 0)?);
            registers[range].copy_from_slice(self.operand(op, 1)?);
            registers
        };
        self.values.insert(op.result(self.cx, 0), registers);
        Ok(())
    }

    fn bitcast(&mut self, op: Op) -> Translated {
        let ((from, count), (kind, length)) =
            (self.lane_type(op.operand(self.cx, 0))?, self.lane_type(op.result(self.cx, 0))?);
        require(count * from.bits() as usize == length * kind.bits() as usize)?;
        if let Some(ty) = from.pack(count).and(kind.pack(length)) {
            let packs = Registers::from(self.operand(op, 0)?);
            let packs = packs.into_iter().map(|pack| self.emit.cast_register(pack, ty)).collect();
            return self.set_result(op, packs);
        }
        let lanes = self.lanes(op, 0)?;
        let lanes = self.emit.bitcast(&lanes, kind, length);
        self.set_lanes(op, &lanes)
    }
}
