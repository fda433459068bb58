//! Constant addresses: a base and an offset in bytes, which is the form that LLVM brings `getelementptr` into.

use stratir_dialects::llvm::GEPNoWrapFlags;

use super::{Constant, Kind, sequence};
use crate::instructions::{GepIndex, gep_flags, gep_indices};
use crate::prelude::*;

#[derive(Clone)]
pub(crate) struct Address {
    /// A symbol or an expression. Without one, the offset is from null.
    base: Option<Rc<str>>,
    /// The size of the global that the base is, if that is known to exist.
    size: Option<u64>,
    offset: i64,
    flags: GEPNoWrapFlags,
}

/// `value` as a signed integer of `width` bits.
fn wrapped(value: i64, width: u32) -> i64 {
    if width >= 64 { value } else { value << (64 - width) >> (64 - width) }
}

impl Address {
    /// Every promise holds of an offset of zero.
    fn new(base: Option<Rc<str>>, size: Option<u64>) -> Self {
        Self { base, size, offset: 0, flags: GEPNoWrapFlags::INBOUNDS | GEPNoWrapFlags::NUW }
    }

    fn into_constant(self, ty: Type) -> Constant {
        let is_null = self.base.is_none() && self.offset == 0;
        Constant { ty, kind: if is_null { Kind::Zero } else { Kind::Address(Rc::new(self)) } }
    }
}

impl Writer<'_> {
    pub(crate) fn address_of(&mut self, symbol: Attribute, ty: Type) -> Result<Constant> {
        let (cx, global) = (self.cx, self.symbol(symbol)?);
        let exists = global.read::<llvm::Linkage>(cx, "linkage") != Some(llvm::Linkage::ExternWeak);
        let held = global.field(cx, "global_type").and_then(|held| held.as_type(cx)).filter(|_| exists);
        let size = held.and_then(|held| self.layout.extent(cx, held)).map(|extent| extent.size);
        Ok(Address::new(Some(self.symbol_name(symbol)?.into()), size).into_constant(ty))
    }

    pub(super) fn write_address(&mut self, out: &mut String, address: &Address, ty: Type) -> Result<()> {
        let (pointer, width, offset) = (self.ty(ty)?, self.layout.index_width(self.cx, ty), address.offset);
        match &address.base {
            None => put!(out, "inttoptr (i{width} {offset} to {pointer})"),
            Some(base) if offset == 0 => out.push_str(base),
            Some(base) => {
                put!(out, "getelementptr {}(i8, {pointer} {base}, i{width} {offset})", gep_flags(address.flags));
            }
        }
        Ok(())
    }

    /// Folds `getelementptr`, if it works on one pointer and the offset is a known number.
    pub(super) fn fold_gep(&mut self, op: Op, operands: &[Constant]) -> Option<Constant> {
        let (cx, base) = (self.cx, &operands[0]);
        let mut address = match &base.kind {
            _ if op.result(cx, 0).ty(cx).is_vector(cx) => return None,
            Kind::Undef | Kind::Poison => return Some(base.clone()),
            Kind::Zero => Address::new(None, None),
            Kind::Address(address) => (**address).clone(),
            Kind::Expression(text) => Address::new(Some(text.clone()), None),
            _ => return None,
        };
        let (mut ty, mut offset) = (op.field(cx, "elem_type")?.as_type(cx)?, 0i64);
        for (depth, index) in gep_indices(cx, op).enumerate() {
            let index = match index {
                GepIndex::Constant(index) => index.into(),
                GepIndex::Operand(number) => operands.get(number)?.as_int()?.to_i64()?,
            };
            let step = if let Some(record) = ty.cast::<StructType>(cx).filter(|_| depth > 0) {
                ty = record.field(cx, index)?;
                self.layout.field_offset(cx, *record, index as usize)? as i64
            } else {
                ty = if depth == 0 { ty } else { sequence(cx, ty)?.0 };
                let extent = self.layout.extent(cx, ty).filter(|extent| !extent.is_scalable || index == 0)?;
                index.wrapping_mul(extent.stride() as i64)
            };
            offset = offset.wrapping_add(step);
        }
        let own = op.read::<GEPNoWrapFlags>(cx, "noWrapFlags").unwrap_or(GEPNoWrapFlags::NONE);
        let mut flags = address.flags & own;
        // Two steps that each do not overflow can overflow together, unless both stay inside one object.
        if address.offset != 0 && !flags.contains(GEPNoWrapFlags::INBOUNDS) {
            flags = flags.without(GEPNoWrapFlags::NUSW);
        }
        address.offset = wrapped(address.offset.wrapping_add(offset), self.layout.index_width(cx, base.ty));
        if let Ok(offset) = u64::try_from(address.offset) {
            if address.size.is_some_and(|size| size > 0 && offset <= size) {
                flags = flags | GEPNoWrapFlags::INBOUNDS;
            }
            if flags.contains(GEPNoWrapFlags::NUSW) {
                flags = flags | GEPNoWrapFlags::NUW;
            }
        }
        Some(Address { flags, ..address }.into_constant(base.ty))
    }

    /// Folds `inttoptr` and `ptrtoint` of a scalar, where that gives something simpler than the cast.
    pub(super) fn fold_address_cast(&mut self, value: &Constant, ty: Type) -> Option<Constant> {
        let cx = self.cx;
        let width = self.layout.bits(cx, ty)?;
        let kind = match &value.kind {
            Kind::Int(number) if number.width() == self.layout.index_width(cx, ty) => {
                return Some(Address { offset: number.to_i64()?, ..Address::new(None, None) }.into_constant(ty));
            }
            Kind::Int(_) => return None,
            Kind::AddressAsInt(address) => {
                return (address.ty == ty && self.layout.bits(cx, value.ty)? >= width).then(|| (**address).clone());
            }
            _ if !ty.is_integer(cx) => return None,
            Kind::Address(address) if address.base.is_none() => {
                let number = ApInt::from_i64(self.layout.index_width(cx, value.ty), address.offset);
                Kind::Int(number.zext_or_trunc(width as u32))
            }
            _ => Kind::AddressAsInt(Rc::new(value.clone())),
        };
        Some(Constant { ty, kind })
    }
}
