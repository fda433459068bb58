//! Builds the bodies that the syntax of named ops leaves out.

use stratir_core::{
    Attribute, BlockPosition, Error, FloatKind, InsertionPoint, Ir, Location, OpName, OpState, Region, Result, Type,
    Value, message,
};

use crate::linalg::structured::scalar_type;
use crate::linalg::{ElementwiseKind as Kind, IndexOp, YieldOp};

/// What the body of a named op computes. The last argument of each is the element of the init.
#[derive(Clone, Copy)]
pub(in crate::linalg) enum Body {
    /// The input, as the type of the init.
    Convert,
    /// A function of the inputs, which are not converted.
    Apply(Kind),
    /// `init + a * b`.
    MultiplyAdd,
    /// `init + (a - zero_a) * (b - zero_b)`.
    Quantized,
    /// A function of the init and the first input. The second input only gives the window its shape.
    Pool(Kind),
    /// A number between two bounds, from a seed and the position.
    Random,
}

impl Body {
    pub(in crate::linalg) fn argument_count(self) -> usize {
        match self {
            Self::Convert => 2,
            Self::Apply(kind) => kind.arity() + 1,
            Self::MultiplyAdd | Self::Pool(_) => 3,
            Self::Random => 4,
            Self::Quantized => 5,
        }
    }
}

impl Kind {
    /// How many inputs the function has.
    pub(in crate::linalg) fn arity(self) -> usize {
        use Kind::*;
        match self {
            Exp | Log | Abs | Ceil | Floor | NegF | Reciprocal | Round | Sqrt | Rsqrt | Square | Tanh | Erf => 1,
            Add | Sub | Mul | Div | DivUnsigned | MaxSigned | MinSigned | MaxUnsigned | MinUnsigned | PowF => 2,
            Select => 3,
        }
    }
}

/// Makes scalar ops, choosing each by the types of its operands. All have the unknown location, as in MLIR.
pub(in crate::linalg) struct BodyBuilder<'a, 'c> {
    ir: &'a mut Ir<'c>,
    location: Location,
    is_unsigned: bool,
}

impl<'a, 'c> BodyBuilder<'a, 'c> {
    /// `is_unsigned` says how conversions read integers.
    pub(in crate::linalg) fn new(ir: &'a mut Ir<'c>, is_unsigned: bool) -> Self {
        Self { location: Location::unknown(ir), ir, is_unsigned }
    }

    /// Fills the empty `region` of an op with these operands, of which `body` must take as many.
    pub(in crate::linalg) fn fill(mut self, region: Region, body: Body, operands: &[Value]) -> Result<()> {
        let (cx, location) = (self.ir.context(), self.location);
        let arguments = operands.iter().map(|operand| (scalar_type(cx, operand.ty(cx)), location));
        let block = self.ir.create_block(BlockPosition::End(region), arguments)?;
        let outer = self.ir.insertion_point();
        self.ir.set_insertion_point(InsertionPoint::End(block));
        let element = self.compute(body, &block.arguments(cx).collect::<Vec<_>>());
        let ended = element.and_then(|element| YieldOp::create(self.ir, location, &[element]));
        self.ir.set_insertion_point(outer);
        ended.map(drop)
    }

    fn compute(&mut self, body: Body, arguments: &[Value]) -> Result<Value> {
        let (inputs, init) = match arguments.split_last() {
            Some((&init, inputs)) if arguments.len() == body.argument_count() => (inputs, init),
            _ => {
                return Err(Error::new(format!(
                    "expected {} operands, got {}",
                    body.argument_count(),
                    arguments.len()
                )));
            }
        };
        let ty = init.ty(self.ir);
        match body {
            Body::Convert => self.convert(inputs[0], ty),
            Body::Apply(kind) => match *inputs {
                [input] => self.unary(kind, input),
                [lhs, rhs] => self.binary(kind, lhs, rhs),
                _ => self.emit("arith.select", inputs, inputs[1].ty(self.ir)),
            },
            Body::MultiplyAdd | Body::Quantized => {
                let lhs = self.factor(inputs[0], inputs.get(2).copied(), ty)?;
                let rhs = self.factor(inputs[1], inputs.get(3).copied(), ty)?;
                let product = self.binary(Kind::Mul, lhs, rhs)?;
                self.binary(Kind::Add, init, product)
            }
            Body::Pool(kind) => {
                self.is_unsigned = matches!(kind, Kind::MaxUnsigned | Kind::MinUnsigned);
                let element = self.convert(inputs[0], ty)?;
                self.binary(kind, init, element)
            }
            Body::Random => self.random(inputs[0], inputs[1], inputs[2], ty),
        }
    }

    fn factor(&mut self, element: Value, zero_point: Option<Value>, ty: Type) -> Result<Value> {
        let element = self.convert(element, ty)?;
        let Some(zero_point) = zero_point else { return Ok(element) };
        let zero_point = self.convert(zero_point, ty)?;
        self.binary(Kind::Sub, element, zero_point)
    }

    /// Runs a linear congruential generator once for each of the two indices, and scales the outcome.
    fn random(&mut self, low: Value, high: Value, seed: Value, ty: Type) -> Result<Value> {
        let cx = self.ir.context();
        let (i32, f64) = (Type::integer(cx, 32), Type::float(cx, FloatKind::F64));
        let offset = self.constant(Attribute::i64(cx, i32::MAX.into()), f64)?;
        let mut indices = Vec::new();
        for dim in [1, 0] {
            let index = IndexOp::create(self.ir, self.location, dim)?.to_value(cx);
            indices.push(self.convert(index, i32)?);
        }
        let mut state = seed;
        for index in indices.into_iter().rev() {
            state = self.binary(Kind::Add, index, state)?;
            for (kind, constant) in [(Kind::Mul, 1_103_515_245), (Kind::Add, 12_345)] {
                let constant = self.constant(Attribute::i64(cx, constant), i32)?;
                state = self.binary(kind, state, constant)?;
            }
        }
        let signed = self.convert(state, f64)?;
        let drawn = self.binary(Kind::Add, offset, signed)?;
        let width = self.binary(Kind::Sub, high, low)?;
        let inverse_range = self.constant(Attribute::float(cx, FloatKind::F64, 2.328_306_4e-10), f64)?;
        let scale = self.binary(Kind::Mul, width, inverse_range)?;
        let scaled = self.binary(Kind::Mul, drawn, scale)?;
        let number = self.binary(Kind::Add, scaled, low)?;
        self.convert(number, ty)
    }

    fn unary(&mut self, kind: Kind, input: Value) -> Result<Value> {
        let ty = input.ty(self.ir);
        let float_kind = ty.float_kind(self.ir).ok_or_else(|| Error::new("unsupported non numeric type"))?;
        let name = match kind {
            Kind::Exp => "math.exp",
            Kind::Log => "math.log",
            Kind::Abs => "math.absf",
            Kind::Ceil => "math.ceil",
            Kind::Floor => "math.floor",
            Kind::NegF => "arith.negf",
            Kind::Round => "math.round",
            Kind::Sqrt => "math.sqrt",
            Kind::Rsqrt => "math.rsqrt",
            Kind::Tanh => "math.tanh",
            Kind::Erf => "math.erf",
            Kind::Square => return self.binary(Kind::Mul, input, input),
            Kind::Reciprocal => {
                let one = self.constant(Attribute::float(self.ir, float_kind, 1.0), ty)?;
                return self.binary(Kind::Div, one, input);
            }
            _ => return Err(Error::new("unsupported unary function")),
        };
        self.emit(name, &[input], ty)
    }

    fn binary(&mut self, kind: Kind, lhs: Value, rhs: Value) -> Result<Value> {
        enum Domain {
            Bool,
            Integer,
            Float,
            Complex,
        }
        use Domain::*;
        let cx = self.ir.context();
        let (a, b) = (lhs.ty(cx), rhs.ty(cx));
        let domain = if a.is_float(cx) && b.is_float(cx) {
            Float
        } else if a.is_integer(cx) && b.is_integer(cx) {
            if a.bit_width(cx) == Some(1) && b.bit_width(cx) == Some(1) { Bool } else { Integer }
        } else if a.is_complex(cx) && b.is_complex(cx) {
            Complex
        } else {
            let expected = "expects allComplex, allFloatingPoint, or allInteger";
            return Err(Error::new(message!(
                cx,
                "Cannot build binary Linalg operation: {expected}, got {} and {}",
                a,
                b
            )));
        };
        let unsupported = |what: &str| Err(Error::new(format!("unsupported operation: {what}")));
        let name = match (kind, domain) {
            (Kind::Add, Bool) => "arith.ori",
            (Kind::Add, Integer) => "arith.addi",
            (Kind::Add, Float) => "arith.addf",
            (Kind::Add, Complex) => "complex.add",
            (Kind::Sub, Bool) => return unsupported("sub with bools"),
            (Kind::Sub, Integer) => "arith.subi",
            (Kind::Sub, Float) => "arith.subf",
            (Kind::Sub, Complex) => "complex.sub",
            (Kind::Mul, Bool) => "arith.andi",
            (Kind::Mul, Integer) => "arith.muli",
            (Kind::Mul, Float) => "arith.mulf",
            (Kind::Mul, Complex) => "complex.mul",
            (Kind::Div, Bool) => return unsupported("div with bools"),
            (Kind::Div, Integer) => "arith.divsi",
            (Kind::Div, Float) => "arith.divf",
            (Kind::Div, Complex) => "complex.div",
            (Kind::DivUnsigned, Integer) => "arith.divui",
            (Kind::DivUnsigned, _) => return unsupported("unsigned div not on uint"),
            (Kind::MaxSigned, Float) => "arith.maximumf",
            (Kind::MaxSigned, _) => "arith.maxsi",
            (Kind::MinSigned, Float) => "arith.minimumf",
            (Kind::MinSigned, _) => "arith.minsi",
            (Kind::MaxUnsigned, Integer) => "arith.maxui",
            (Kind::MaxUnsigned, _) => return unsupported("unsigned max not on uint"),
            (Kind::MinUnsigned, Integer) => "arith.minui",
            (Kind::MinUnsigned, _) => return unsupported("unsigned min not on uint"),
            (Kind::PowF, _) => "math.powf",
            _ => return Err(Error::new("unsupported binary function")),
        };
        self.emit(name, &[lhs, rhs], a)
    }

    /// Converts a scalar. Where no op does that, it leaves the mismatch to the verifier.
    fn convert(&mut self, value: Value, to: Type) -> Result<Value> {
        let cx = self.ir.context();
        let from = value.ty(cx);
        if from == to {
            return Ok(value);
        }
        if let Some(name) = self.conversion(from, to) {
            return self.emit(name, &[value], to);
        }
        match to.complex_element(cx).filter(|part| part.is_float(cx)) {
            Some(part) if from.is_int_or_float(cx) => {
                let real = self.convert(value, part)?;
                let zero = Attribute::float(cx, part.float_kind(cx).unwrap_or(FloatKind::F32), 0.0);
                let imaginary = self.constant(zero, part)?;
                return self.emit("complex.create", &[real, imaginary], to);
            }
            Some(part) if let Some(old) = from.complex_element(cx).filter(|old| old.is_float(cx)) => {
                let parts = [self.emit("complex.re", &[value], old)?, self.emit("complex.im", &[value], old)?];
                let parts = [self.convert(parts[0], part)?, self.convert(parts[1], part)?];
                return self.emit("complex.create", &parts, to);
            }
            _ => {}
        }
        Ok(value)
    }

    /// The op that converts between two real types.
    fn conversion(&self, from: Type, to: Type) -> Option<&'static str> {
        use std::cmp::Ordering::{Greater, Less};
        let cx = self.ir.context();
        let by_sign = |signed, unsigned| if self.is_unsigned { unsigned } else { signed };
        if from.is_index(cx) {
            return to.is_integer(cx).then_some("arith.index_cast");
        }
        if !from.is_int_or_float(cx) || !to.is_int_or_float(cx) {
            return None;
        }
        Some(match (from.is_float(cx), to.is_float(cx), from.bit_width(cx).cmp(&to.bit_width(cx))) {
            (true, false, _) => by_sign("arith.fptosi", "arith.fptoui"),
            (false, true, _) => by_sign("arith.sitofp", "arith.uitofp"),
            (false, false, Less) => by_sign("arith.extsi", "arith.extui"),
            (false, false, Greater) => "arith.trunci",
            (true, true, Less) => "arith.extf",
            (true, true, Greater) => "arith.truncf",
            _ => return None,
        })
    }

    /// A constant, converted to `ty`.
    fn constant(&mut self, value: Attribute, ty: Type) -> Result<Value> {
        let cx = self.ir.context();
        let mut state = OpState::new(OpName::new(cx, "arith.constant"), self.location);
        let constant = self.ir.create(state.set_attribute(cx, "value", value).add_results(value.ty(cx)))?;
        self.convert(constant.to_value(cx), ty)
    }

    fn emit(&mut self, name: &str, operands: &[Value], ty: Type) -> Result<Value> {
        let cx = self.ir.context();
        let mut state = OpState::new(OpName::new(cx, name), self.location);
        Ok(self.ir.create(state.add_operands(operands.iter().copied()).add_results([ty]))?.to_value(cx))
    }
}
