//! Folding one op, and turning the constants that a fold gives into ops.

use smallvec::SmallVec;

use crate::define::{FoldResult, Folded, TraitFlags, TypedOp};
use crate::limits::MAX_REWRITES_PER_OP;
use crate::{Attribute, InsertionPoint, Ir, Op, Result, Value, ensure_op};

/// The traits that may fold an op whose constant operands come last.
const FOLDING_TRAITS: TraitFlags = TraitFlags::IDEMPOTENT.union(TraitFlags::INVOLUTION).union(TraitFlags::CAST);

type Values = SmallVec<[Value; 2]>;

impl Folded {
    /// What stands for each result of the op; nothing if it was folded in place.
    pub fn results(&self) -> &[FoldResult] {
        match self {
            Self::InPlace => &[],
            Self::One(result) => std::slice::from_ref(result),
            Self::Many(results) => results,
        }
    }
}

impl Ir<'_> {
    /// Folds an op with its hook, or else by its traits. It may change the op in place, but makes and erases nothing.
    ///
    /// A [`Constant`](crate::interfaces::Constant) folds to its constant.
    pub fn fold(&mut self, op: Op) -> Result<Option<Folded>> {
        let cx = self.context();
        op.check(cx)?;
        let constants: SmallVec<[_; 4]> = op.operands(cx).map(|operand| operand.as_constant(cx)).collect();
        self.fold_with(op, &constants)
    }

    /// Like [`fold`](Self::fold), taking each operand to have the value in `constants`, where that has one.
    #[inline]
    pub fn fold_with(&mut self, op: Op, constants: &[Option<Attribute>]) -> Result<Option<Folded>> {
        let cx = self.context();
        let record = op.try_record(cx)?;
        let (given, operand_count) = (constants.len(), record.operand_count.get() as usize);
        ensure_op!(cx, op, given == operand_count, "has {operand_count} operands, but is folded with {given}");
        if record.has_flags(TraitFlags::CONSTANT)
            && let Some(constant) = op.as_constant(cx)
        {
            return Ok(Some(constant.into()));
        }
        let Some(def) = cx.op_names.def(record.name.get()) else { return Ok(None) };
        let has_folding_traits = record.flags.get() & FOLDING_TRAITS.0 != 0;
        match def.fold(self, op, constants) {
            Some(folded) => self.checked_fold(op, folded),
            None if !has_folding_traits && constants.is_sorted_by_key(Option::is_some) => Ok(None),
            None => self.fold_by_traits(op, constants)?.map_or(Ok(None), |folded| self.checked_fold(op, folded)),
        }
    }

    #[inline(never)]
    fn checked_fold(&self, op: Op, folded: Folded) -> Result<Option<Folded>> {
        Ok((folded == Folded::InPlace || self.can_replace(op, folded.results())?).then_some(folded))
    }

    /// An op that uses its own result, as it may in a graph region or in unreachable code, can fold to that result.
    fn can_replace(&self, op: Op, results: &[FoldResult]) -> Result<bool> {
        let cx = self.context();
        let (given, result_count) = (results.len(), op.result_count(cx));
        ensure_op!(cx, op, given == result_count, "has {result_count} results, but its fold gave {given}");
        for (result, ty) in results.iter().zip(op.result_types(cx)) {
            let FoldResult::Value(value) = *result else { continue };
            value.check(cx)?;
            if value.defining_op(cx) == Some(op) {
                return Ok(false);
            }
            ensure_op!(cx, op, value.ty(cx) == ty, "folded a result of type {} to one of type {}", ty, value.ty(cx));
        }
        Ok(true)
    }

    #[inline(never)]
    fn fold_by_traits(&mut self, op: Op, constants: &[Option<Attribute>]) -> Result<Option<Folded>> {
        let cx = self.context();
        let (operands, flags) = (op.operands(cx), TraitFlags(op.record(cx).flags.get()));
        if flags.contains(TraitFlags::COMMUTATIVE) && !constants.is_sorted_by_key(Option::is_some) {
            let part = |is_constant: bool| {
                operands.clone().zip(constants).filter(move |(_, constant)| constant.is_some() == is_constant)
            };
            let constants_last: Values = part(false).chain(part(true)).map(|(operand, _)| operand).collect();
            self.set_operands(op, &constants_last)?;
            return Ok(Some(Folded::InPlace));
        }
        let same_op_before = || operands.get(0)?.defining_op(cx).filter(|inner| inner.name(cx) == op.name(cx));
        if flags.contains(TraitFlags::IDEMPOTENT) {
            let repeats =
                if operands.len() == 1 { same_op_before().is_some() } else { operands.get(0) == operands.get(1) };
            if repeats {
                return Ok(operands.get(0).map(Folded::from));
            }
        }
        if flags.contains(TraitFlags::INVOLUTION)
            && let Some(inner) = same_op_before()
        {
            return Ok(inner.operands(cx).get(0).map(Folded::from));
        }
        let keeps_types = || !operands.is_empty() && operands.types().eq(op.result_types(cx));
        if flags.contains(TraitFlags::CAST) && op.result_count(cx) == operands.len() && keeps_types() {
            return Ok(Some(Folded::Many(operands.map(FoldResult::Value).collect())));
        }
        Ok(None)
    }

    /// Replaces an op with what it has folded to, making constants just before it. Gives false, and leaves the IR as it
    /// was, if the fold was in place or the op's dialect cannot make one of the constants.
    pub fn replace_with_folded(&mut self, op: Op, folded: &Folded) -> Result<bool> {
        op.check(self)?;
        Ok(self.substitute(op, folded)?.is_some())
    }

    /// Folds an op that has just been made, as MLIR's `createOrFold` does, and gives the values that stand for its
    /// results. If those are not its own, it has been erased.
    pub fn fold_created(&mut self, op: impl TypedOp) -> Result<Vec<Value>> {
        let (cx, op) = (self.context(), op.op());
        op.check(cx)?;
        if op.as_constant(cx).is_none() && op.result_count(cx) != 0 {
            let mut folded = self.fold(op)?;
            for _ in 0..MAX_REWRITES_PER_OP {
                if folded != Some(Folded::InPlace) {
                    break;
                }
                folded = self.fold(op)?;
            }
            if let Some(values) = folded.map(|folded| self.substitute(op, &folded)).transpose()?.flatten() {
                return Ok(values.into_vec());
            }
        }
        Ok(op.results(cx).collect())
    }

    /// [`fold_created`](Self::fold_created), for an op with one result.
    pub fn fold_created_value(&mut self, op: impl TypedOp) -> Result<Value> {
        let (cx, op) = (self.context(), op.op());
        op.check(cx)?;
        ensure_op!(cx, op, op.result_count(cx) == 1, "does not have exactly one result");
        Ok(self.fold_created(op)?[0])
    }

    fn substitute(&mut self, op: Op, folded: &Folded) -> Result<Option<Values>> {
        let cx = self.context();
        let Some(def) = op.def(cx).filter(|_| *folded != Folded::InPlace) else { return Ok(None) };
        let (mut values, mut made) = (Values::new(), SmallVec::<[Op; 2]>::new());
        for (result, ty) in folded.results().iter().zip(op.result_types(cx)) {
            let constant = match *result {
                FoldResult::Value(value) => {
                    values.push(value);
                    continue;
                }
                FoldResult::Attribute(constant) => constant,
            };
            let point = op.parent_block(cx).map(|_| InsertionPoint::Before(op));
            match self.at(point, |ir| def.dialect().materialize_constant(ir, constant, ty, op.location(cx))) {
                Some(constant) => {
                    values.extend(constant.results(cx));
                    made.push(constant);
                }
                None => return self.erase_ops(&made).map(|()| None),
            }
        }
        self.replace_op(op, &values)?;
        Ok(Some(values))
    }
}
