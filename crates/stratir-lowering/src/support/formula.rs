//! Writing arithmetic as nested expressions, such as `f.add(f.mul(a, b)?, c)`.

use std::cell::RefCell;

use stratir_core::define::{AttrConstraint, DefinedOp, EnumValue};
use stratir_core::{
    ApInt, Attribute, Context, Error, Ir, Location, NamedAttribute, Op, OpName, OpState, Result, Type, Value,
};
use stratir_dialects::arith::{self, CmpFPredicate, CmpIPredicate, FastMathFlags};
use stratir_dialects::llvm::{self, FastmathFlags};
use stratir_dialects::math;

use super::{Builder, OpKind};

/// Makes ops of arith and math, or else of llvm, on scalars or elementwise. Each gets the formula's fast-math flags.
#[derive(Clone, Copy)]
pub(crate) struct Formula<'f, 'i, 'c> {
    ir: &'f RefCell<&'i mut Ir<'c>>,
    pub(crate) cx: &'c Context,
    location: Location,
    is_llvm: bool,
    flags: FastMathFlags,
}

impl Builder<'_, '_, '_> {
    /// Runs `build` with a formula that has the fast-math flags of `op`.
    pub(crate) fn formula<R>(&mut self, op: Op, build: impl FnOnce(Formula) -> R) -> R {
        let (cx, location) = (self.cx, self.location);
        build(Formula { ir: &RefCell::new(&mut **self), cx, location, is_llvm: false, flags: fast_math_of(cx, op) })
    }
}

pub(crate) fn fast_math_of(cx: &Context, op: Op) -> FastMathFlags {
    op.attribute(cx, "fastmath").and_then(|flags| FastMathFlags::get(cx, flags)).unwrap_or(FastMathFlags::NONE)
}

/// The same flags as the llvm dialect stores them, unless there are none.
pub(crate) fn llvm_fast_math(cx: &Context, flags: FastMathFlags) -> Option<NamedAttribute> {
    // The two differ only in that `reassoc` is the first bit of one and the last of the other.
    let bits =
        flags.bits() >> 1 | if flags.contains(FastMathFlags::REASSOC) { FastmathFlags::REASSOC.bits() } else { 0 };
    let flags = FastmathFlags::from_bits(bits).filter(|_| bits != 0)?;
    Some(NamedAttribute::new(cx, "fastmathFlags", FastmathFlags::make(cx, flags)))
}

/// `element`, or the type with the shape of `like` that holds it.
pub(crate) fn shaped_like(cx: &Context, like: Type, element: Type) -> Result<Type> {
    if like.is_shaped(cx) { like.with_element_type(cx, element) } else { Ok(element) }
}

macro_rules! operations {
    ($($name:ident($($operand:ident),*) => $standard:ty $(| $llvm:ty)?;)*) => {$(
        pub(crate) fn $name(self, $($operand: Value),*) -> Result<Value> {
            let kind = [<$standard>::definition as OpKind $(, <$llvm>::definition)?];
            let operands = [$($operand),*];
            self.value(kind[usize::from(self.is_llvm) % kind.len()], operands[0].ty(self.cx), &operands)
        }
    )*};
}

impl Formula<'_, '_, '_> {
    // Those with no second kind are of the standard dialects in any formula.
    operations! {
        addf(a, b) => arith::AddFOp | llvm::FAddOp;
        subf(a, b) => arith::SubFOp | llvm::FSubOp;
        mulf(a, b) => arith::MulFOp | llvm::FMulOp;
        divf(a, b) => arith::DivFOp | llvm::FDivOp;
        negf(a) => arith::NegFOp | llvm::FNegOp;
        maximumf(a, b) => arith::MaximumFOp;
        minimumf(a, b) => arith::MinimumFOp;
        absf(a) => math::AbsFOp | llvm::FAbsOp;
        copysign(a, b) => math::CopySignOp | llvm::CopySignOp;
        sqrt(a) => math::SqrtOp | llvm::SqrtOp;
        exp(a) => math::ExpOp | llvm::ExpOp;
        log(a) => math::LogOp | llvm::LogOp;
        rsqrt(a) => math::RsqrtOp;
        expm1(a) => math::ExpM1Op;
        log1p(a) => math::Log1pOp;
        sin(a) => math::SinOp;
        cos(a) => math::CosOp;
        atan2(a, b) => math::Atan2Op;
        powf(a, b) => math::PowFOp;
        fma(a, b, c) => math::FmaOp;
        add(a, b) => arith::AddIOp | llvm::AddOp;
        sub(a, b) => arith::SubIOp | llvm::SubOp;
        mul(a, b) => arith::MulIOp | llvm::MulOp;
        divs(a, b) => arith::DivSIOp | llvm::SDivOp;
        divu(a, b) => arith::DivUIOp | llvm::UDivOp;
        and(a, b) => arith::AndIOp | llvm::AndOp;
        or(a, b) => arith::OrIOp | llvm::OrOp;
        shl(a, b) => arith::ShLIOp | llvm::ShlOp;
        shru(a, b) => arith::ShRUIOp | llvm::LShrOp;
    }

    /// The formula that makes ops of the llvm dialect.
    pub(crate) fn in_llvm(self) -> Self {
        Self { is_llvm: true, ..self }
    }

    /// The formula with no fast-math flags.
    pub(crate) fn strict(self) -> Self {
        Self { flags: FastMathFlags::NONE, ..self }
    }

    /// The formula for steps that may give an infinity or a NaN, though the operands and the result are none.
    pub(crate) fn non_finite(self) -> Self {
        Self { flags: self.flags.without(FastMathFlags::NNAN | FastMathFlags::NINF), ..self }
    }

    /// Whether the operands and the result are promised to be neither infinite nor NaN.
    pub(crate) fn is_finite(self) -> bool {
        self.flags.contains(FastMathFlags::NNAN | FastMathFlags::NINF)
    }

    fn pick(self, standard: OpKind, llvm: OpKind) -> OpKind {
        if self.is_llvm { llvm } else { standard }
    }

    /// Makes an op of any kind that has one result.
    pub(crate) fn value(self, kind: OpKind, ty: Type, operands: &[Value]) -> Result<Value> {
        self.value_with(kind, ty, operands, None)
    }

    pub(crate) fn value_with(
        self,
        kind: OpKind,
        ty: Type,
        operands: &[Value],
        attribute: Option<(&str, Attribute)>,
    ) -> Result<Value> {
        let (cx, def) = (self.cx, kind());
        let mut state = OpState::new(OpName::of(cx, def), self.location);
        state.add_operands(operands.iter().copied()).add_results([ty]);
        attribute.map(|(name, value)| state.set_attribute(cx, name, value));
        let has = |name| self.flags != FastMathFlags::NONE && def.properties().iter().any(|it| it.name() == name);
        if has("fastmath") {
            state.set_attribute(cx, "fastmath", FastMathFlags::make(cx, self.flags));
        } else if has("fastmathFlags") {
            state.add_attributes(llvm_fast_math(cx, self.flags));
        }
        Ok(self.ir.borrow_mut().create(&state)?.result(cx, 0))
    }

    /// Casts to `element`, keeping the shape.
    pub(crate) fn cast(self, kind: OpKind, value: Value, element: Type) -> Result<Value> {
        self.value(kind, shaped_like(self.cx, value.ty(self.cx), element)?, &[value])
    }

    pub(crate) fn bitcast(self, value: Value, element: Type) -> Result<Value> {
        self.cast(arith::BitcastOp::definition, value, element)
    }

    /// Truncates integers, or extends them with zeros, to `width` bits.
    pub(crate) fn resize(self, value: Value, width: u32) -> Result<Value> {
        let (from, element) = (self.width(value), Type::integer(self.cx, width));
        let kind = if width < from { arith::TruncIOp::definition } else { arith::ExtUIOp::definition };
        if width == from { Ok(value) } else { self.cast(kind, value, element) }
    }

    /// Truncates or extends floats to `element`, unless they have that type.
    pub(crate) fn resize_float(self, value: Value, element: Type) -> Result<Value> {
        let from = value.ty(self.cx).element_type(self.cx);
        if from != element && from.bit_width(self.cx) == element.bit_width(self.cx) {
            // No cast joins two floats of one width, and `f64` holds every value of those that come in pairs.
            let wide =
                self.cast(arith::ExtFOp::definition, value, Type::float(self.cx, stratir_core::FloatKind::F64))?;
            return self.cast(arith::TruncFOp::definition, wide, element);
        }
        let is_narrower = element.bit_width(self.cx) < Some(self.width(value));
        let kind = if is_narrower { arith::TruncFOp::definition } else { arith::ExtFOp::definition };
        if from == element { Ok(value) } else { self.cast(kind, value, element) }
    }

    /// How many bits each element of `value` has.
    pub(crate) fn width(self, value: Value) -> u32 {
        value.ty(self.cx).element_type(self.cx).bit_width(self.cx).unwrap_or(64)
    }

    /// A constant of type `ty`, each of whose elements is `element`.
    pub(crate) fn constant(self, ty: Type, element: Attribute) -> Result<Value> {
        let value = if ty.is_shaped(self.cx) { Attribute::splat(self.cx, ty, element)? } else { element };
        let kind = self.pick(arith::ConstantOp::definition, llvm::ConstantOp::definition);
        self.value_with(kind, ty, &[], Some(("value", value)))
    }

    /// An integer constant of type `ty`, with the low bits of `value`.
    pub(crate) fn int(self, ty: Type, value: i64) -> Result<Value> {
        let element = ty.element_type(self.cx);
        let value = ApInt::from_i64(64, value).sext_or_trunc(element.integer_storage_width(self.cx).unwrap_or(64));
        self.constant(ty, Attribute::ap_int(self.cx, element, &value)?)
    }

    /// An integer constant with the type of `like`.
    pub(crate) fn int_like(self, like: Value, value: i64) -> Result<Value> {
        self.int(like.ty(self.cx), value)
    }

    pub(crate) fn float(self, ty: Type, value: f64) -> Result<Value> {
        let kind = ty.element_type(self.cx).float_kind(self.cx).ok_or_else(|| Error::new("expected a float type"))?;
        self.constant(ty, Attribute::float(self.cx, kind, value))
    }

    pub(crate) fn select(self, condition: Value, if_true: Value, if_false: Value) -> Result<Value> {
        let kind = self.pick(arith::SelectOp::definition, llvm::SelectOp::definition);
        self.strict().value(kind, if_true.ty(self.cx), &[condition, if_true, if_false])
    }

    pub(crate) fn cmpi(self, predicate: CmpIPredicate, a: Value, b: Value) -> Result<Value> {
        self.compare(self.pick(arith::CmpIOp::definition, llvm::ICmpOp::definition), predicate.bits(), a, b)
    }

    pub(crate) fn cmpf(self, predicate: CmpFPredicate, a: Value, b: Value) -> Result<Value> {
        self.compare(self.pick(arith::CmpFOp::definition, llvm::FCmpOp::definition), predicate.bits(), a, b)
    }

    /// Both dialects number their predicates alike.
    fn compare(self, kind: OpKind, predicate: u64, a: Value, b: Value) -> Result<Value> {
        let ty = shaped_like(self.cx, a.ty(self.cx), Type::bool(self.cx))?;
        self.value_with(kind, ty, &[a, b], Some(("predicate", Attribute::i64(self.cx, predicate as i64))))
    }
}
