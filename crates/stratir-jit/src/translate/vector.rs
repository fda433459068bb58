//! Ops that move lanes, combine them, or access memory under a mask. Names have neither `llvm.` nor `intr.` in front.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{self as clif, InstBuilder};
use stratir_core::Op;
use stratir_dialects::llvm::{FastmathFlags, ReduceFAddOp, ReduceFMulOp};

use super::{MISFIT, Translated, Translator, require};
use crate::emit::{Lane, Registers};
use crate::shape::{Kind, MAX_REGISTERS};

/// Where the lanes of a masked access are.
enum Places {
    Each(Vec<Lane>),
    /// From an address on, so many bytes apart.
    Strided(clif::Value, Lane),
    /// From an address on, with no room for the lanes that are off.
    Compressed(clif::Value),
}

impl Translator<'_, '_> {
    /// Translates an op on vectors or, failing that, one that works on each lane.
    pub(super) fn vector_op(&mut self, op: Op, name: &str) -> Translated {
        let count = op.operand_count(self.cx);
        let lanes = match name {
            "extractelement" => vec![self.extract_element(op)?],
            "insertelement" => return self.insert_element(op),
            "shufflevector" => self.shuffle(op)?,
            "stepvector" => {
                let (kind, length) = self.lane_type(op.result(self.cx, 0))?;
                (0..length as i64).map(|index| self.emit.int(kind, index)).collect()
            }
            "get.active.lane.mask" => self.active_lanes(op)?,
            "vector.extract" => {
                let (start, (_, length)) = (self.number(op, "pos")?, self.lane_type(op.result(self.cx, 0))?);
                self.lanes(op, 0)?.get(start..start + length).ok_or(MISFIT)?.to_vec()
            }
            "vector.insert" => {
                let (start, mut whole, part) = (self.number(op, "pos")?, self.lanes(op, 0)?, self.lanes(op, 1)?);
                whole.get_mut(start..start + part.len()).ok_or(MISFIT)?.copy_from_slice(&part);
                whole
            }
            "vector.interleave2" => {
                self.lanes(op, 0)?.into_iter().zip(self.lanes(op, 1)?).flat_map(<[_; 2]>::from).collect()
            }
            "vector.deinterleave2" => {
                let lanes = self.lanes(op, 0)?;
                let (even, odd): (Vec<_>, Vec<_>) = lanes.chunks_exact(2).map(|pair| (pair[0], pair[1])).unzip();
                return self.set_pair(op, &even, &odd);
            }
            "matrix.transpose" => {
                let (rows, columns, lanes) =
                    (self.number(op, "rows")?, self.number(op, "columns")?, self.lanes(op, 0)?);
                require(lanes.len() == rows * columns)?;
                (0..lanes.len()).map(|index| lanes[index % columns * rows + index / columns]).collect()
            }
            "matrix.multiply" => self.matrix_product(op)?,
            "matrix.column.major.load" | "matrix.column.major.store" => return self.matrix_access(op),
            "masked.load" | "masked.gather" | "masked.expandload" => {
                let (places, mask) = (self.places(op, name, 0, op.result(self.cx, 0))?, self.lanes(op, 1)?);
                let otherwise = (count > 2).then(|| self.lanes(op, 2)).transpose()?;
                self.masked_load(op, places, &mask, otherwise)?
            }
            "masked.store" | "masked.scatter" | "masked.compressstore" => {
                let (places, mask) = (self.places(op, name, 1, op.operand(self.cx, 0))?, self.lanes(op, 2)?);
                return self.masked_store(op, places, &mask);
            }
            "vp.load" | "experimental.vp.strided.load" => {
                let (places, mask) = (self.places(op, name, 0, op.result(self.cx, 0))?, self.predicate(op, count - 2)?);
                self.masked_load(op, places, &mask, None)?
            }
            "vp.store" | "experimental.vp.strided.store" => {
                let (places, mask) =
                    (self.places(op, name, 1, op.operand(self.cx, 0))?, self.predicate(op, count - 2)?);
                return self.masked_store(op, places, &mask);
            }
            "vp.select" => return self.elementwise(op, "select", 3),
            "vp.merge" => {
                let (mask, yes, no) = (self.predicate(op, 0)?, self.lanes(op, 1)?, self.lanes(op, 2)?);
                require(yes[0].kind == no[0].kind)?;
                mask.into_iter().zip(yes).zip(no).map(|((is_on, yes), no)| self.emit.select(is_on, yes, no)).collect()
            }
            // The lanes that are off may hold anything, but must not divide by zero.
            "vp.sdiv" | "vp.udiv" | "vp.srem" | "vp.urem" => {
                let (mask, dividends, divisors) = (self.predicate(op, 2)?, self.lanes(op, 0)?, self.lanes(op, 1)?);
                let one = self.emit.int(divisors[0].kind, 1);
                let divide = |((is_on, a), b): ((Lane, Lane), Lane)| {
                    let b = self.emit.select(is_on, b, one);
                    self.compute(op, &name[3..], &[a, b], a.kind)
                };
                mask.into_iter().zip(dividends).zip(divisors).map(divide).collect::<Translated<_>>()?
            }
            _ if let Some(combiner) = name.strip_prefix("vector.reduce.") => vec![self.reduce(op, combiner)?],
            _ if let Some(combiner) = name.strip_prefix("vp.reduce.") => vec![self.reduce_masked(op, combiner)?],
            _ if let Some(plain) = name.strip_prefix("vp.") => return self.elementwise(op, plain, count - 2),
            _ => return self.elementwise(op, name, count),
        };
        self.set_lanes(op, &lanes)
    }

    /// Whether `position` is `index`, for each index below `length`.
    fn matches(&mut self, position: Lane, length: usize) -> Vec<Lane> {
        let position = Lane::word(self.emit.index(position, false));
        (0..length as i64).map(|index| self.emit.compare_with(IntCC::Equal, position, index)).collect()
    }

    fn extract_element(&mut self, op: Op) -> Translated<Lane> {
        let (vector, position) = (op.operand(self.cx, 0), self.scalar(op, 1)?);
        let (kind, length) = self.lane_type(vector)?;
        if let Some(index) = self.emit.known(position) {
            return Ok(self.emit.lane_at(kind, &self.values[&vector], (index as usize).min(length - 1)));
        }
        if kind.fills_register() && length > 2 {
            let shape = self.shape(vector)?;
            let (copy, last) = (self.emit.scratch(shape.size), self.emit.word(length as i64 - 1));
            self.emit.store(&shape, &self.values[&vector], copy);
            let position = self.emit.index(position, false);
            let bounded = Lane::word(self.emit.ins().umin(position, last));
            let address = self.advance(copy, bounded, kind.stride());
            return Ok(self.emit.load_lane(kind, address));
        }
        let (lanes, matches) = (self.lanes(op, 0)?, self.matches(position, length));
        Ok(lanes.iter().zip(matches).fold(lanes[0], |other, (&lane, is_it)| self.emit.select(is_it, lane, other)))
    }

    fn insert_element(&mut self, op: Op) -> Translated {
        let (value, position) = (self.scalar(op, 1)?, self.scalar(op, 2)?);
        let (_, length) = self.lane_type(op.operand(self.cx, 0))?;
        if let Some(index) = self.emit.known(position) {
            let mut registers = Registers::from(self.operand(op, 0)?);
            self.emit.set_lane_at(&mut registers, (index as usize).min(length - 1), value);
            self.values.insert(op.result(self.cx, 0), registers);
            return Ok(());
        }
        let pairs = self.lanes(op, 0)?.into_iter().zip(self.matches(position, length));
        let lanes: Vec<_> = pairs.map(|(lane, is_it)| self.emit.select(is_it, value, lane)).collect();
        self.set_lanes(op, &lanes)
    }

    fn shuffle(&mut self, op: Op) -> Translated<Vec<Lane>> {
        let mask = self.attribute(op, "mask")?.as_dense_i32_array(self.cx).ok_or(MISFIT)?;
        let (kind, length) = self.lane_type(op.operand(self.cx, 0))?;
        let mut taken = vec![None; 2 * length];
        let pick = |&index: &i32| {
            // A negative index asks for poison.
            let index = index.max(0) as usize;
            let known = taken.get_mut(index).ok_or("its mask is out of range")?;
            let source = &self.values[&op.operand(self.cx, index / length)];
            Ok(*known.get_or_insert_with(|| self.emit.lane_at(kind, source, index % length)))
        };
        mask.iter().map(pick).collect()
    }

    fn active_lanes(&mut self, op: Op) -> Translated<Vec<Lane>> {
        let (base, end, (_, length)) =
            (self.scalar(op, 0)?, self.scalar(op, 1)?, self.lane_type(op.result(self.cx, 0))?);
        let remaining = self.compute(op, "usub.sat", &[end, base], end.kind)?;
        let remaining = self.emit.resize(remaining, Kind::Int(end.bits().max(64)), false);
        Ok((0..length as i64)
            .map(|index| self.emit.compare_with(IntCC::UnsignedGreaterThan, remaining, index))
            .collect())
    }

    /// The lanes that are on in the mask at `index`, and below the length that the last operand gives.
    fn predicate(&mut self, op: Op, index: usize) -> Translated<Vec<Lane>> {
        let (mut mask, length) = (self.lanes(op, index)?, self.scalar(op, op.operand_count(self.cx) - 1)?);
        for (is_on, index) in mask.iter_mut().zip(0..) {
            let is_below = self.emit.compare_with(IntCC::UnsignedGreaterThan, length, index);
            *is_on = self.emit.and(*is_on, is_below);
        }
        Ok(mask)
    }

    /// Combines the lanes in order, after the start value if there is one. Where the order is free it folds the vector
    /// in halves first, as LLVM does: that is faster, and rounds the same.
    fn reduce(&mut self, op: Op, combiner: &str) -> Translated<Lane> {
        let (cx, count) = (self.cx, op.operand_count(self.cx));
        let mut lanes = self.lanes(op, count - 1)?;
        let flags = (op.cast::<ReduceFAddOp>(cx).map(|op| op.fastmath_flags(cx)))
            .or_else(|| Some(op.cast::<ReduceFMulOp>(cx)?.fastmath_flags(cx)));
        while flags.is_none_or(|flags| flags.contains(FastmathFlags::REASSOC)) && lanes.len().is_multiple_of(2) {
            let upper = lanes.split_off(lanes.len() / 2);
            for (lane, other) in lanes.iter_mut().zip(upper) {
                *lane = self.compute(op, combiner, &[*lane, other], other.kind)?;
            }
        }
        if count > 1 {
            lanes.insert(0, self.scalar(op, 0)?);
        }
        lanes[1..].iter().try_fold(lanes[0], |sum, &lane| self.compute(op, combiner, &[sum, lane], sum.kind))
    }

    fn reduce_masked(&mut self, op: Op, combiner: &str) -> Translated<Lane> {
        let (mut sum, lanes, mask) = (self.scalar(op, 0)?, self.lanes(op, 1)?, self.predicate(op, 2)?);
        require(lanes.len() == mask.len())?;
        for (lane, is_on) in lanes.into_iter().zip(mask) {
            let combined = self.compute(op, combiner, &[sum, lane], sum.kind)?;
            sum = self.emit.select(is_on, combined, sum);
        }
        Ok(sum)
    }

    /// Matrices are stored column by column.
    fn matrix_product(&mut self, op: Op) -> Translated<Vec<Lane>> {
        let (rows, inner) = (self.number(op, "lhs_rows")?, self.number(op, "lhs_columns")?);
        let (columns, left, right) = (self.number(op, "rhs_columns")?, self.lanes(op, 0)?, self.lanes(op, 1)?);
        require(left.len() == rows * inner && right.len() == inner * columns)?;
        if (left.len() * columns) as u64 > 8 * MAX_REGISTERS {
            return Err(format!("it takes more than {} multiplications", 8 * MAX_REGISTERS).into());
        }
        let kind = left[0].kind;
        let (add, mul) = if kind.is_float() { ("fadd", "fmul") } else { ("add", "mul") };
        let element = |index: usize| {
            let factors = |step| [left[step * rows + index % rows], right[index / rows * inner + step]];
            (1..inner).try_fold(self.compute(op, mul, &factors(0), kind)?, |sum, step| {
                let product = self.compute(op, mul, &factors(step), kind)?;
                self.compute(op, add, &[sum, product], kind)
            })
        };
        (0..rows * columns).map(element).collect()
    }

    fn matrix_access(&mut self, op: Op) -> Translated {
        let (rows, columns, is_load) =
            (self.number(op, "rows")?, self.number(op, "columns")?, op.result_count(self.cx) > 0);
        let first = usize::from(!is_load);
        let (mut column, stride) = (self.pointer(op, first)?, self.scalar(op, first + 1)?);
        let (kind, length) = self.lane_type(if is_load { op.result(self.cx, 0) } else { op.operand(self.cx, 0) })?;
        require(length == rows * columns)?;
        let mut addresses = Vec::new();
        for _ in 0..columns {
            addresses.extend((0..rows as u64).map(|row| self.emit.offset(column, row * kind.stride())));
            column = self.advance(column, stride, kind.stride());
        }
        if is_load {
            let lanes: Vec<_> = addresses.into_iter().map(|address| self.emit.load_lane(kind, address)).collect();
            return self.set_lanes(op, &lanes);
        }
        self.lanes(op, 0)?.into_iter().zip(addresses).for_each(|(lane, address)| self.emit.store_lane(lane, address));
        Ok(())
    }

    /// The places of the lanes of `data`, which the operand at `index` points to.
    fn places(&mut self, op: Op, name: &str, index: usize, data: stratir_core::Value) -> Translated<Places> {
        let (kind, _) = self.lane_type(data)?;
        Ok(match name {
            "masked.gather" | "masked.scatter" => Places::Each(self.lanes(op, index)?),
            "masked.expandload" | "masked.compressstore" => Places::Compressed(self.pointer(op, index)?),
            _ if name.contains("strided") => Places::Strided(self.pointer(op, index)?, self.scalar(op, index + 1)?),
            _ => Places::Strided(self.pointer(op, index)?, self.emit.int(Kind::WORD, kind.stride() as i64)),
        })
    }

    /// The address of each lane. One that is off gets a harmless place in the frame, which saves a branch.
    fn guarded(&mut self, mut places: Places, kind: Kind, mask: &[Lane]) -> Translated<Vec<clif::Value>> {
        let harmless = self.emit.scratch(kind.stride());
        let guard = |(index, &is_on): (usize, &Lane)| {
            let address = match &mut places {
                Places::Each(addresses) => addresses.get(index).ok_or(MISFIT)?.low,
                Places::Strided(next, stride) => std::mem::replace(next, self.advance(*next, *stride, 1)),
                Places::Compressed(next) => {
                    let steps = Lane::word(self.emit.index(is_on, false));
                    std::mem::replace(next, self.advance(*next, steps, kind.stride()))
                }
            };
            Ok(self.emit.ins().select(is_on.low, address, harmless))
        };
        mask.iter().enumerate().map(guard).collect()
    }

    fn masked_load(
        &mut self,
        op: Op,
        places: Places,
        mask: &[Lane],
        otherwise: Option<Vec<Lane>>,
    ) -> Translated<Vec<Lane>> {
        let (kind, _) = self.lane_type(op.result(self.cx, 0))?;
        let otherwise = otherwise.unwrap_or_else(|| vec![self.emit.zero(kind); mask.len()]);
        require(otherwise.len() == mask.len() && otherwise[0].kind == kind)?;
        let addresses = self.guarded(places, kind, mask)?;
        let load = |((address, &is_on), otherwise)| {
            let loaded = self.emit.load_lane(kind, address);
            self.emit.select(is_on, loaded, otherwise)
        };
        Ok(addresses.into_iter().zip(mask).zip(otherwise).map(load).collect())
    }

    fn masked_store(&mut self, op: Op, places: Places, mask: &[Lane]) -> Translated {
        let lanes = self.lanes(op, 0)?;
        require(lanes.len() == mask.len())?;
        let addresses = self.guarded(places, lanes[0].kind, mask)?;
        lanes.into_iter().zip(addresses).for_each(|(lane, address)| self.emit.store_lane(lane, address));
        Ok(())
    }
}
