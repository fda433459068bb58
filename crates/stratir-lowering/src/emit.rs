//! Making ops of the standard dialects at one location, for the lowerings that stay above the llvm dialect.

use stratir_core::define::{FoldResult, Matched, PatternError, PatternResult, TypedOp};
use stratir_core::{
    AffineExpr, AffineMap, Attribute, BlockPosition, Context, InsertionPoint, Ir, Location, Op, Region, Result, Type,
    Value,
};
use stratir_dialects::arith::{self, CmpIPredicate};
use stratir_dialects::{internal, memref, scf, tensor, ub};

/// Makes ops at the insertion point of an [`Ir`].
pub(crate) struct Emitter<'a, 'c> {
    pub ir: &'a mut Ir<'c>,
    pub cx: &'c Context,
    pub location: Location,
}

/// `emit!(e, SomeOp(arguments))` makes an op that has one result, and gives that result. It leaves on an error.
macro_rules! emit {
    ($emitter:ident, $($op:ident)::+($($argument:expr),*)) => {
        $($op)::+::create($emitter.ir, $emitter.location, $($argument),*)?.to_value($emitter.cx)
    };
}
pub(crate) use emit;

/// Replaces an op that has one result with what `build` makes just before it.
pub(crate) fn replace<'c>(
    ir: &mut Ir<'c>,
    op: Op,
    build: impl FnOnce(&mut Emitter<'_, 'c>) -> Result<Value>,
) -> PatternResult {
    replace_results(ir, op, |e| build(e).map(|value| [value]))
}

/// Replaces an op with what `build` makes just before it.
pub(crate) fn replace_results<'c, Values: AsRef<[Value]>>(
    ir: &mut Ir<'c>,
    op: Op,
    build: impl FnOnce(&mut Emitter<'_, 'c>) -> Result<Values>,
) -> PatternResult {
    let values = build(&mut Emitter::before(ir, op))?;
    Ok(ir.replace_op(op, values.as_ref())?)
}

/// The canonicalization patterns of one kind of op, as one pattern.
pub(crate) fn canonicalize<T: TypedOp>(ir: &mut Ir<'_>, op: T) -> PatternResult {
    let op = op.op();
    let mut outcomes = op.def(ir).matched()?.patterns().iter().map(|pattern| pattern(ir, op));
    outcomes.find(|outcome| !matches!(outcome, Err(PatternError::NoMatch))).matched()?
}

impl<'a, 'c> Emitter<'a, 'c> {
    /// Makes ops just before `op`, with its location.
    pub fn before(ir: &'a mut Ir<'c>, op: Op) -> Self {
        ir.set_insertion_point(InsertionPoint::Before(op));
        Self { cx: ir.context(), location: op.location(ir), ir }
    }

    /// Runs `build` with another insertion point.
    pub fn at<R>(&mut self, point: InsertionPoint, build: impl FnOnce(&mut Emitter<'_, 'c>) -> R) -> R {
        let (cx, location) = (self.cx, self.location);
        self.ir.at(point, |ir| build(&mut Emitter { ir, cx, location }))
    }

    pub fn constant(&mut self, value: Attribute) -> Result<Value> {
        Ok(emit!(self, arith::ConstantOp(value)))
    }

    pub fn index(&mut self, value: i64) -> Result<Value> {
        self.constant(Attribute::index(self.cx, value))
    }

    /// The value itself, or an `index` constant for an integer attribute.
    pub fn index_value(&mut self, entry: FoldResult) -> Result<Value> {
        match entry {
            FoldResult::Value(value) => Ok(value),
            FoldResult::Attribute(constant) => self.index(constant.as_i64(self.cx).unwrap_or_default()),
        }
    }

    /// A value to overwrite piece by piece: zero, or poison for the types that `arith.constant` cannot have.
    pub fn blank(&mut self, ty: Type) -> Result<Value> {
        let element = ty.element_type(self.cx);
        if element.is_signless_int_or_index(self.cx) || element.is_float(self.cx) {
            internal::constant_int(self.ir, self.location, ty, 0)
        } else {
            self.poison(ty)
        }
    }

    pub fn poison(&mut self, ty: Type) -> Result<Value> {
        Ok(emit!(self, ub::PoisonOp(ty)))
    }

    pub fn compare(&mut self, predicate: CmpIPredicate, lhs: Value, rhs: Value) -> Result<Value> {
        Ok(emit!(self, arith::CmpIOp(lhs, rhs, predicate)))
    }

    /// Both conditions, or the second if there is no first.
    pub fn and(&mut self, first: Option<Value>, second: Value) -> Result<Value> {
        first.map_or(Ok(second), |first| Ok(emit!(self, arith::AndIOp(first, second))))
    }

    /// Converts between `index` and an integer type, unless the value has the type already.
    pub fn index_cast(&mut self, ty: Type, value: Value) -> Result<Value> {
        Ok(if value.ty(self.cx) == ty { value } else { emit!(self, arith::IndexCastOp(ty, value)) })
    }

    /// The size of a dimension of a memref or a tensor, folded.
    pub fn dim(&mut self, shaped: Value, dim: usize) -> Result<Value> {
        let index = self.index(dim as i64)?;
        let op = match shaped.ty(self.cx).is_tensor(self.cx) {
            true => tensor::DimOp::create(self.ir, self.location, shaped, index)?.op(),
            false => memref::DimOp::create(self.ir, self.location, shaped, index)?.op(),
        };
        self.ir.fold_created_value(op)
    }

    /// `lhs + rhs` as a composed `affine.apply`.
    pub fn affine_sum(&mut self, lhs: Value, rhs: Value) -> Result<Value> {
        let cx = self.cx;
        let map = AffineMap::get(cx, 2, 0, &[AffineExpr::dim(cx, 0).add(cx, AffineExpr::dim(cx, 1))])?;
        Ok(internal::composed_apply(self.ir, self.location, map, &[lhs.into(), rhs.into()])?.to_value(cx))
    }

    /// An expression with a symbol for each operand, as a composed and folded `affine.apply`.
    pub fn affine(&mut self, expr: AffineExpr, operands: &[FoldResult]) -> Result<FoldResult> {
        let map = AffineMap::get(self.cx, 0, operands.len(), &[expr])?;
        internal::composed_folded_apply(self.ir, self.location, map, operands)
    }

    /// Gives a region one block, which yields what `body` makes of the block's arguments.
    fn fill(
        &mut self,
        region: Region,
        arguments: impl Iterator<Item = Type>,
        body: impl FnOnce(&mut Emitter<'_, 'c>, &[Value]) -> Result<Option<Value>>,
    ) -> Result<()> {
        let location = self.location;
        let block = self.ir.create_block(BlockPosition::End(region), arguments.map(|ty| (ty, location)))?;
        self.at(InsertionPoint::End(block), |e| {
            let yielded = body(e, &block.arguments(e.cx).collect::<Vec<_>>())?;
            scf::YieldOp::create(e.ir, location, yielded.as_slice()).map(drop)
        })
    }

    /// An `scf.for` that may carry one value. `body` takes the induction variable and that value.
    pub fn for_loop(
        &mut self,
        [lower, upper, step]: [Value; 3],
        init: Option<Value>,
        body: impl FnOnce(&mut Emitter<'_, 'c>, Value, Option<Value>) -> Result<Option<Value>>,
    ) -> Result<Option<Value>> {
        let (cx, carried) = (self.cx, init.map(|init| init.ty(self.cx)));
        let op = scf::ForOp::create(self.ir, self.location, carried.as_slice(), lower, upper, step, init.as_slice())?;
        let arguments = std::iter::once(lower.ty(cx)).chain(carried);
        self.fill(op.op().region(cx, 0), arguments, |e, values| body(e, values[0], values.get(1).copied()))?;
        Ok(op.op().results(cx).next())
    }

    /// An `scf.if` with no result and no else.
    pub fn when(&mut self, condition: Value, then: impl FnOnce(&mut Emitter<'_, 'c>) -> Result<()>) -> Result<()> {
        let op = scf::IfOp::create(self.ir, self.location, &[], condition)?;
        self.fill(op.then_region(self.cx), std::iter::empty(), |e, _| then(e).map(|()| None))
    }

    /// An `scf.if` that may have one result.
    pub fn if_else(
        &mut self,
        condition: Value,
        result: Option<Type>,
        then: impl FnOnce(&mut Emitter<'_, 'c>) -> Result<Option<Value>>,
        otherwise: impl FnOnce(&mut Emitter<'_, 'c>) -> Result<Option<Value>>,
    ) -> Result<Option<Value>> {
        let op = scf::IfOp::create(self.ir, self.location, result.as_slice(), condition)?;
        self.fill(op.then_region(self.cx), std::iter::empty(), |e, _| then(e))?;
        self.fill(op.else_region(self.cx), std::iter::empty(), |e, _| otherwise(e))?;
        Ok(op.op().results(self.cx).next())
    }
}
