//! The ops and neutral elements that go with each [`AtomicRMWKind`].

use stratir_core::{ApFloat, ApInt, Attribute, Context, Error, Ir, Location, Result, Type, Value};

use super::*;

impl AtomicRMWKind {
    /// The scalar of type `ty` that leaves any other unchanged when they are combined. `assign` has none.
    pub(crate) fn identity(self, cx: &Context, ty: Type) -> Option<Attribute> {
        if let Some(kind) = ty.float_kind(cx) {
            let greatest = ApFloat::infinity(kind).unwrap_or(ApFloat::largest(kind));
            let value = match self {
                Self::AddF => ApFloat::zero(kind),
                Self::MulF => ApFloat::one(kind),
                Self::MaximumF => greatest.neg(),
                Self::MinimumF => greatest,
                Self::MaxNumF => ApFloat::nan(kind).unwrap_or(greatest).neg(),
                Self::MinNumF => ApFloat::nan(kind).unwrap_or(greatest),
                _ => return None,
            };
            return Some(Attribute::ap_float(cx, value));
        }
        let make = match self {
            Self::AddI | Self::OrI | Self::XOrI | Self::MaxU => ApInt::zero,
            Self::MulI => ApInt::one,
            Self::AndI | Self::MinU => ApInt::all_ones,
            Self::MaxS => ApInt::signed_min,
            Self::MinS => ApInt::signed_max,
            _ => return None,
        };
        Attribute::ap_int(cx, ty, &make(ty.integer_storage_width(cx)?)).ok()
    }

    /// Creates the op that combines two values in this way. `assign` has none.
    pub(crate) fn combine(self, ir: &mut Ir<'_>, location: Location, lhs: Value, rhs: Value) -> Result<Value> {
        Ok(match self {
            Self::AddF => AddFOp::create(ir, location, lhs, rhs)?.to_value(ir),
            Self::AddI => AddIOp::create(ir, location, lhs, rhs)?.to_value(ir),
            Self::AndI => AndIOp::create(ir, location, lhs, rhs)?.to_value(ir),
            Self::MaximumF => MaximumFOp::create(ir, location, lhs, rhs)?.to_value(ir),
            Self::MaxNumF => MaxNumFOp::create(ir, location, lhs, rhs)?.to_value(ir),
            Self::MaxS => MaxSIOp::create(ir, location, lhs, rhs)?.to_value(ir),
            Self::MaxU => MaxUIOp::create(ir, location, lhs, rhs)?.to_value(ir),
            Self::MinimumF => MinimumFOp::create(ir, location, lhs, rhs)?.to_value(ir),
            Self::MinNumF => MinNumFOp::create(ir, location, lhs, rhs)?.to_value(ir),
            Self::MinS => MinSIOp::create(ir, location, lhs, rhs)?.to_value(ir),
            Self::MinU => MinUIOp::create(ir, location, lhs, rhs)?.to_value(ir),
            Self::MulF => MulFOp::create(ir, location, lhs, rhs)?.to_value(ir),
            Self::MulI => MulIOp::create(ir, location, lhs, rhs)?.to_value(ir),
            Self::OrI => OrIOp::create(ir, location, lhs, rhs)?.to_value(ir),
            Self::XOrI => XOrIOp::create(ir, location, lhs, rhs)?.to_value(ir),
            Self::Assign => return Err(Error::at(ir, location, "Reduction operation type not supported")),
        })
    }
}
