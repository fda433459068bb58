//! Folds the instructions whose operands are all constants, as LLVM's builder does.
//!
//! In a function, what is not folded is written as an instruction. In the initializer of a global it is an error.

use std::cmp::Ordering;

use stratir_core::RoundingMode::{NearestTiesToEven, TowardZero};
use stratir_dialects::llvm::{FCmpPredicate, ICmpPredicate};

use super::{Constant, Kind};
use crate::instructions::{Class, class, flags};
use crate::prelude::*;

/// The longest expression that is made. One that uses another twice would otherwise double with each op.
const MAX_EXPRESSION_BYTES: usize = 1 << 14;

/// Applies `fold` to scalars, or to each lane of vectors.
fn each_lane(
    cx: &Context,
    operands: &[Constant],
    ty: Type,
    fold: &mut dyn FnMut(&[Constant], Type) -> Option<Constant>,
) -> Option<Constant> {
    if !ty.is_vector(cx) {
        return fold(operands, ty);
    }
    let element = ty.element_type(cx);
    if let Some(lane) = operands.iter().map(|operand| operand.repeated_part(cx)).collect::<Option<Vec<_>>>() {
        return Some(Constant::repeated(cx, ty, fold(&lane, element)?));
    }
    let vectors = operands.iter().map(|operand| operand.parts(cx)).collect::<Option<Vec<_>>>()?;
    let lanes = (0..vectors[0].len()).map(|index| {
        fold(&vectors.iter().map(|vector| vector.get(index).cloned()).collect::<Option<Vec<_>>>()?, element)
    });
    Some(Constant::from_parts(cx, ty, lanes.collect::<Option<_>>()?))
}

/// The result of an op on two integers, or nothing if that is poison.
fn int_binary(opcode: &str, a: &ApInt, b: &ApInt) -> Option<ApInt> {
    let amount = || b.to_u64().filter(|&amount| amount < a.width().into()).map(|amount| amount as u32);
    match opcode {
        "add" => Some(a.wrapping_add(b)),
        "sub" => Some(a.wrapping_sub(b)),
        "mul" => Some(a.wrapping_mul(b)),
        "and" => Some(a.and(b)),
        "or" => Some(a.or(b)),
        "xor" => Some(a.xor(b)),
        "shl" => Some(a.shl(amount()?)),
        "lshr" => Some(a.lshr(amount()?)),
        "ashr" => Some(a.ashr(amount()?)),
        "udiv" => a.udiv(b),
        "urem" => a.urem(b),
        _ if a.is_signed_min() && b.is_all_ones() => None,
        "sdiv" => a.sdiv(b),
        _ => a.srem(b),
    }
}

fn float_binary(opcode: &str, a: ApFloat, b: ApFloat) -> ApFloat {
    match opcode {
        "fadd" => a.add(b, NearestTiesToEven),
        "fsub" => a.sub(b, NearestTiesToEven),
        "fmul" => a.mul(b, NearestTiesToEven),
        "fdiv" => a.div(b, NearestTiesToEven),
        _ => a.fmod(b),
    }
    .value()
}

/// Whether a predicate that ends in `relation`, such as `le`, holds of two ordered numbers.
fn holds(relation: &str, order: Ordering) -> bool {
    match &relation[relation.len() - 2..] {
        "eq" => order.is_eq(),
        "ne" => order.is_ne(),
        "lt" => order.is_lt(),
        "le" => order.is_le(),
        "gt" => order.is_gt(),
        _ => order.is_ge(),
    }
}

fn compare(cx: &Context, op: Op, a: &Kind, b: &Kind) -> Option<bool> {
    if let (Kind::Float(a), Kind::Float(b)) = (a, b) {
        return Some(match (op.read::<FCmpPredicate>(cx, "predicate")?.keyword(), a.compare(*b)) {
            ("ord", Some(_)) => true,
            ("uno", Some(_)) => false,
            (predicate, None) => predicate.starts_with('u'),
            (predicate, Some(order)) => holds(predicate, order),
        });
    }
    let predicate = op.read::<ICmpPredicate>(cx, "predicate").filter(|_| opcode(cx, op) == "icmp")?.keyword();
    let order = match (a, b) {
        (Kind::Int(a), Kind::Int(b)) if predicate.starts_with('s') => a.signed_cmp(b),
        (Kind::Int(a), Kind::Int(b)) => a.unsigned_cmp(b),
        (Kind::Zero, Kind::Zero) => Ordering::Equal,
        _ => return None,
    };
    Some(holds(predicate, order))
}

fn cast_number(cx: &Context, opcode: &str, value: &Kind, ty: Type) -> Option<Kind> {
    let width = ty.bit_width(cx)?;
    Some(match (opcode, value, ty.float_kind(cx)) {
        ("trunc" | "zext", Kind::Int(value), None) => Kind::Int(value.zext_or_trunc(width)),
        ("sext", Kind::Int(value), None) => Kind::Int(value.sext_or_trunc(width)),
        ("sitofp" | "uitofp", Kind::Int(value), Some(kind)) => {
            Kind::Float(ApFloat::from_int(kind, value, opcode == "sitofp", NearestTiesToEven).value())
        }
        ("fptosi" | "fptoui", Kind::Float(value), None) => {
            let rounded = value.to_int(width, opcode == "fptosi", TowardZero);
            let is_invalid = rounded.status().contains(stratir_core::Status::INVALID);
            if is_invalid { Kind::Poison } else { Kind::Int(rounded.value()) }
        }
        ("fpext" | "fptrunc", Kind::Float(value), Some(kind)) => {
            Kind::Float(value.convert(kind, NearestTiesToEven).value())
        }
        _ => return None,
    })
}

impl Writer<'_> {
    /// The value of `op`, if it is a constant when its operands are these.
    pub(crate) fn fold(&mut self, op: Op, mut operands: Vec<Constant>) -> Result<Option<Constant>> {
        let cx = self.cx;
        let (opcode, ty) = (opcode(cx, op), op.result(cx, 0).ty(cx));
        if operands.is_empty() {
            return self.leaf_constant(op, opcode, ty);
        }
        let position = || op.field(cx, "position")?.as_dense_i64_array(cx);
        let lane = |index: &Constant| index.as_int().map(|index| index.to_u64().unwrap_or(u64::MAX));
        let is_outside =
            |vector: &Constant, lane| !vector.ty.is_scalable(cx) && super::part_type(cx, vector.ty, lane).is_none();
        Ok(match (opcode, &operands[..]) {
            ("getelementptr", _) => self.fold_gep(op, &operands).or_else(|| self.gep_expression(op, &operands)),
            ("extractvalue", [container]) => position().and_then(|position| {
                position.iter().try_fold(container.clone(), |container, &index| container.part(cx, index as u64))
            }),
            ("insertvalue", [_, _]) => {
                let (value, container) = (operands.remove(1), operands.remove(0));
                position().and_then(|position| container.with_part(cx, position, value))
            }
            ("extractelement" | "insertelement", [vector, .., index])
                if lane(index).is_some_and(|lane| is_outside(vector, lane)) =>
            {
                Some(Constant::poison(ty))
            }
            ("extractelement", [vector, index]) => lane(index).and_then(|lane| vector.part(cx, lane)),
            ("insertelement", [_, _, index]) => lane(index).and_then(|lane| {
                let (value, vector) = (operands.remove(1), operands.remove(0));
                vector.with_part(cx, &[lane as i64], value)
            }),
            ("shufflevector", [a, b]) => shuffle(cx, op, a, b, ty),
            ("select", [Constant { kind: Kind::Int(condition), .. }, a, b]) => {
                Some(if condition.is_zero() { b } else { a }.clone())
            }
            ("select", _) => each_lane(cx, &operands, ty, &mut |lane, _| {
                Some(lane[if lane[0].as_int()?.is_zero() { 2 } else { 1 }].clone())
            }),
            ("bitcast", [value]) => self.bitcast(value, ty),
            _ if class(opcode).is_some() => {
                each_lane(cx, &operands, ty, &mut |lane, ty| self.fold_scalar(op, opcode, lane, ty))
            }
            _ => None,
        })
    }

    fn fold_scalar(&mut self, op: Op, opcode: &str, operands: &[Constant], ty: Type) -> Option<Constant> {
        let cx = self.cx;
        let predicate = op.read::<FCmpPredicate>(cx, "predicate").filter(|_| opcode == "fcmp");
        if let Some(fixed @ (FCmpPredicate::True | FCmpPredicate::False)) = predicate {
            return Some(Constant { ty, kind: Kind::Int(ApInt::from_bool(fixed == FCmpPredicate::True)) });
        }
        if operands.iter().any(|operand| matches!(operand.kind, Kind::Poison)) {
            return Some(Constant::poison(ty));
        }
        let (a, b) = (&operands[0], &operands[operands.len() - 1]);
        let kind = match (class(opcode)?, &a.kind, &b.kind) {
            (Class::Negation, Kind::Float(value), _) => Kind::Float(value.neg()),
            (Class::Comparison, a, b) => Kind::Int(ApInt::from_bool(compare(cx, op, a, b)?)),
            (Class::Binary, Kind::Int(a), Kind::Int(b)) => int_binary(opcode, a, b).map_or(Kind::Poison, Kind::Int),
            (Class::Binary, Kind::Float(a), Kind::Float(b)) => Kind::Float(float_binary(opcode, *a, *b)),
            (Class::Binary, Kind::Undef, _) | (Class::Binary, _, Kind::Undef) if matches!(opcode, "add" | "sub") => {
                Kind::Undef
            }
            (Class::Binary, ..) if matches!(opcode, "add" | "sub" | "xor") => {
                if b.is_zero(cx) {
                    return Some(a.clone());
                }
                let (a, b) = (self.typed_constant(a).ok()?, self.typed_constant(b).ok()?);
                expression(format!("{opcode} ({a}, {b})"))?
            }
            (Class::Cast, ..) => return self.cast(opcode, a, ty),
            _ => return None,
        };
        Some(Constant { ty, kind })
    }

    fn cast(&mut self, opcode: &str, value: &Constant, ty: Type) -> Option<Constant> {
        let cx = self.cx;
        let kind = match (opcode, &value.kind) {
            ("zext" | "sext" | "sitofp" | "uitofp", Kind::Undef) => return Some(Constant::zero(cx, ty)),
            (_, Kind::Undef) => Kind::Undef,
            _ if value.is_zero(cx) && opcode != "addrspacecast" => return Some(Constant::zero(cx, ty)),
            ("trunc", Kind::AddressAsInt(_)) => value.kind.clone(),
            ("inttoptr" | "ptrtoint", _) => {
                return self.fold_address_cast(value, ty).or_else(|| self.cast_expression(opcode, value, ty));
            }
            ("addrspacecast", _) | ("trunc", Kind::Expression(_)) => return self.cast_expression(opcode, value, ty),
            (_, value) => cast_number(cx, opcode, value, ty)?,
        };
        Some(Constant { ty, kind })
    }

    fn cast_expression(&mut self, opcode: &str, value: &Constant, ty: Type) -> Option<Constant> {
        let text = format!("{opcode} ({} to {})", self.typed_constant(value).ok()?, self.ty(ty).ok()?);
        Some(Constant { ty, kind: expression(text)? })
    }

    fn gep_expression(&mut self, op: Op, operands: &[Constant]) -> Option<Constant> {
        let operands: Vec<_> = operands.iter().map(|it| self.typed_constant(it).ok()).collect::<Option<_>>()?;
        let text = format!("getelementptr {}({})", flags(self.cx, op), self.gep_operands(op, &operands).ok()?);
        Some(Constant { ty: op.result(self.cx, 0).ty(self.cx), kind: expression(text)? })
    }

    fn bitcast(&mut self, value: &Constant, ty: Type) -> Option<Constant> {
        match value.kind {
            Kind::Undef | Kind::Poison => Some(Constant { ty, kind: value.kind.clone() }),
            _ if ty.is::<llvm::X86AmxType>(self.cx) => None,
            _ if value.is_zero(self.cx) => Some(Constant::zero(self.cx, ty)),
            _ => self.reinterpret(value, ty).or_else(|| self.cast_expression("bitcast", value, ty)),
        }
    }

    /// Reads the bits of numbers as other numbers.
    fn reinterpret(&self, value: &Constant, ty: Type) -> Option<Constant> {
        let cx = self.cx;
        let (from, to) = (value.ty.element_type(cx).bit_width(cx)?, ty.element_type(cx).bit_width(cx)?);
        let bits = |number: &Constant| match &number.kind {
            Kind::Float(value) => Some(value.bitcast_to_int()),
            _ => number.as_int().cloned(),
        };
        let number = |bits: ApInt, ty: Type| match ty.float_kind(cx) {
            Some(kind) => Constant { ty, kind: Kind::Float(ApFloat::bitcast_from_int(kind, &bits)) },
            None => Constant { ty, kind: Kind::Int(bits) },
        };
        if from == to && value.ty.shape(cx) == ty.shape(cx) {
            return each_lane(cx, std::slice::from_ref(value), ty, &mut |lane, ty| Some(number(bits(&lane[0])?, ty)));
        }
        let lanes = |ty: Type| super::part_count(cx, ty).unwrap_or(1);
        let width = lanes(ty).checked_mul(to.into()).filter(|&width| width <= 1 << 12 && !ty.is_scalable(cx))?;
        if lanes(value.ty).checked_mul(from.into()) != Some(width) {
            return None;
        }
        let width = width as u32;
        let place = |lane: u32, size| if self.layout.is_big_endian { width - (lane + 1) * size } else { lane * size };
        let parts = if value.ty.is_vector(cx) { value.parts(cx)? } else { vec![value.clone()] };
        let whole = parts.iter().zip(0..).try_fold(ApInt::zero(width), |whole, (part, lane)| {
            Some(whole.or(&bits(part)?.zext_or_trunc(width).shl(place(lane, from))))
        })?;
        let part = |lane| number(whole.lshr(place(lane, to)).zext_or_trunc(to), ty.element_type(cx));
        Some(if ty.is_vector(cx) { Constant::from_parts(cx, ty, (0..width / to).map(part).collect()) } else { part(0) })
    }
}

fn expression(text: String) -> Option<Kind> {
    (text.len() <= MAX_EXPRESSION_BYTES).then(|| Kind::Expression(text.into()))
}

fn shuffle(cx: &Context, op: Op, a: &Constant, b: &Constant, ty: Type) -> Option<Constant> {
    let length = super::part_count(cx, a.ty)?;
    let lane = |&index: &i32| match u64::try_from(index) {
        Ok(index) if index < length => a.part(cx, index),
        Ok(index) => b.part(cx, index - length),
        Err(_) => Some(Constant::poison(ty.element_type(cx))),
    };
    let mask = op.field(cx, "mask")?.as_dense_i32_array(cx)?;
    if ty.is_scalable(cx) {
        return Some(Constant::repeated(cx, ty, lane(mask.first()?)?));
    }
    Some(Constant::from_parts(cx, ty, mask.iter().map(lane).collect::<Option<_>>()?))
}
