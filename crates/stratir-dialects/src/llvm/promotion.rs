//! How `mem2reg` turns an `alloca` into values. A load or a store may use fewer bits than the slot has.

use stratir_core::define::TypedOp;
use stratir_core::interfaces::{MemorySlot, PromotableAccess, PromotableAllocation, PromotableUser};
use stratir_core::{ApInt, Attribute, Context, Ir, Location, Op, Result, Type, Use, Value};

use super::types::layout::DataLayout;
use super::*;

/// The widest integer through which the bits of a slot are taken apart.
const MAX_BITS: u64 = 1 << 16;

impl PromotableAllocation for AllocaOp {
    fn promotable_slots(&self, cx: &Context) -> Vec<MemorySlot> {
        let is_once = self.parent_block(cx).is_some_and(|block| block.is_entry(cx));
        Vec::from_iter(is_once.then(|| MemorySlot::new(self.res(cx), self.elem_type(cx))))
    }

    fn create_default_value(&self, ir: &mut Ir<'_>, slot: MemorySlot) -> Result<Value> {
        let cx = ir.context();
        Ok(UndefOp::create(ir, self.location(cx), slot.element_type())?.to_value(cx))
    }

    fn argument_added(&self, ir: &mut Ir<'_>, slot: MemorySlot, argument: Value) -> Result<()> {
        let cx = ir.context();
        let declarations: Vec<DbgDeclareOp> = slot.pointer().users(cx).filter_map(|user| user.cast(cx)).collect();
        declarations.iter().try_for_each(|declaration| declaration.value_stored(ir, argument))
    }

    fn remove_slot(&self, ir: &mut Ir<'_>, _: MemorySlot) -> Result<()> {
        ir.erase_op(self.op())
    }
}

/// Makes the ops that move bits between the types of a slot and of an access to it.
struct Bits<'a, 'c> {
    ir: &'a mut Ir<'c>,
    cx: &'c Context,
    at: Location,
    layout: DataLayout<'c>,
}

/// Creates an op, and gives the value that it folds to.
macro_rules! folded {
    ($bits:ident, $op:ident $(, $argument:expr)*) => {
        $op::create($bits.ir, $bits.at $(, $argument)*).and_then(|op| $bits.ir.fold_created_value(op))
    };
}

impl<'a, 'c> Bits<'a, 'c> {
    fn new(ir: &'a mut Ir<'c>, access: Op) -> Self {
        let cx = ir.context();
        Self { ir, cx, at: access.location(cx), layout: DataLayout::at(cx, access) }
    }

    fn width(&self, ty: Type) -> u32 {
        self.layout.bits(ty).unwrap_or(0) as u32
    }

    fn constant(&mut self, value: ApInt) -> Result<Value> {
        let (cx, ty) = (self.cx, Type::integer(self.cx, value.width()));
        Ok(ConstantOp::create(self.ir, self.at, ty, Attribute::ap_int(cx, ty, &value)?)?.to_value(cx))
    }

    fn integer_of(&mut self, value: Value) -> Result<Value> {
        let (own, ty) = (value.ty(self.cx), Type::integer(self.cx, self.width(value.ty(self.cx))));
        match own {
            _ if own == ty => Ok(value),
            _ if types::is_pointer(self.cx, own) => folded!(self, PtrToIntOp, ty, value),
            _ => folded!(self, BitcastOp, ty, value),
        }
    }

    /// `value` as another type of the same width.
    fn reinterpret(&mut self, value: Value, ty: Type) -> Result<Value> {
        let (cx, own) = (self.cx, value.ty(self.cx));
        if own == ty {
            return Ok(value);
        }
        if types::is_pointer(cx, own) && types::is_pointer(cx, ty) {
            return folded!(self, AddrSpaceCastOp, ty, value);
        }
        match self.integer_of(value)? {
            bits if ty.is_integer(cx) => Ok(bits),
            bits if types::is_pointer(cx, ty) => folded!(self, IntToPtrOp, ty, bits),
            bits => folded!(self, BitcastOp, ty, bits),
        }
    }

    /// What a load of `ty` reads from a slot that holds `whole`.
    fn extract(&mut self, whole: Value, ty: Type) -> Result<Value> {
        let (wide, narrow) = (self.width(whole.ty(self.cx)), self.width(ty));
        if wide == narrow {
            return self.reinterpret(whole, ty);
        }
        let mut bits = self.integer_of(whole)?;
        if self.layout.is_big_endian() {
            let distance = self.constant(ApInt::from_u64(wide, (wide - narrow).into()))?;
            bits = folded!(self, LShrOp, bits, distance)?;
        }
        let part = folded!(self, TruncOp, Type::integer(self.cx, narrow), bits)?;
        self.reinterpret(part, ty)
    }

    /// What a slot that holds `whole` holds once the narrower `part` is stored at its start.
    fn insert(&mut self, whole: Value, part: Value) -> Result<Value> {
        let (wide, narrow) = (self.width(whole.ty(self.cx)), self.width(part.ty(self.cx)));
        let (old, new) = (self.integer_of(whole)?, self.integer_of(part)?);
        let (mut new, mut covered) = (folded!(self, ZExtOp, old.ty(self.cx), new)?, ApInt::all_ones(narrow).zext(wide));
        if self.layout.is_big_endian() {
            let distance = self.constant(ApInt::from_u64(wide, (wide - narrow).into()))?;
            (new, covered) = (folded!(self, ShlOp, new, distance)?, covered.shl(wide - narrow));
        }
        let mask = self.constant(covered.not())?;
        let kept = folded!(self, AndOp, old, mask)?;
        let joined = folded!(self, OrOp, kept, new)?;
        self.reinterpret(joined, whole.ty(self.cx))
    }

    /// An integer of `width` bits, each byte of which is `byte`.
    fn repeat(&mut self, byte: Value, width: u32) -> Result<Value> {
        let cx = self.cx;
        if width == 8 {
            return Ok(byte);
        }
        if let Some(byte) = fold::integer(cx, byte.as_constant(cx), byte.ty(cx)) {
            return self.constant(ApInt::from_le_bytes(width, &vec![byte.low_word() as u8; width as usize / 8]));
        }
        let mut value = ZExtOp::create(self.ir, self.at, Type::integer(cx, width), byte)?.to_value(cx);
        for filled in (3..).map(|power| 1 << power).take_while(|&filled| filled < width) {
            let distance = self.constant(ApInt::from_u64(width, filled.into()))?;
            let shifted = ShlOp::create(self.ir, self.at, value, distance)?.to_value(cx);
            value = OrOp::create(self.ir, self.at, value, shifted)?.to_value(cx);
        }
        Ok(value)
    }
}

/// Whether an access of type `ty` reaches only bits of the slot, in a way that casts can express.
fn fits(cx: &Context, access: Op, slot: MemorySlot, ty: Type) -> bool {
    ty == slot.element_type() || {
        let layout = DataLayout::at(cx, access);
        let bits = |ty: Type| {
            let has_pointers = ty.is_vector(cx) && types::is_pointer(cx, ty.element_type(cx));
            layout
                .bits(ty)
                .filter(|bits| (1..=MAX_BITS).contains(bits) && !has_pointers && types::is_compatible(cx, ty))
        };
        let are_pointers = types::is_pointer(cx, ty) && types::is_pointer(cx, slot.element_type());
        bits(ty)
            .zip(bits(slot.element_type()))
            .is_some_and(|(part, whole)| part == whole || (part < whole && !are_pointers))
    }
}

impl PromotableAccess for LoadOp {
    fn loads_from(&self, cx: &Context, slot: MemorySlot) -> bool {
        self.addr(cx) == slot.pointer()
    }

    fn stores_to(&self, _: &Context, _: MemorySlot) -> bool {
        false
    }

    fn can_promote(&self, cx: &Context, slot: MemorySlot, _: &[Use]) -> bool {
        self.loads_from(cx, slot) && !self.volatile(cx) && fits(cx, self.op(), slot, self.res(cx).ty(cx))
    }

    fn promote(&self, ir: &mut Ir<'_>, slot: MemorySlot, current: Option<Value>) -> Result<Option<Value>> {
        let (Some(mut value), ty) = (current, self.res(ir).ty(ir)) else { return Ok(None) };
        if ty != slot.element_type() {
            value = Bits::new(ir, self.op()).extract(value, ty)?;
        }
        ir.replace_all_op_uses_with(self.op(), &[value]).map(|()| None)
    }
}

impl PromotableAccess for StoreOp {
    fn loads_from(&self, cx: &Context, slot: MemorySlot) -> bool {
        let ty = self.value(cx).ty(cx);
        ty != slot.element_type() && {
            let layout = DataLayout::at(cx, self.op());
            layout.bits(ty) != layout.bits(slot.element_type())
        }
    }

    fn stores_to(&self, cx: &Context, slot: MemorySlot) -> bool {
        self.addr(cx) == slot.pointer()
    }

    fn can_promote(&self, cx: &Context, slot: MemorySlot, blocking: &[Use]) -> bool {
        blocking.len() == 1
            && self.stores_to(cx, slot)
            && !self.volatile(cx)
            && fits(cx, self.op(), slot, self.value(cx).ty(cx))
    }

    fn promote(&self, ir: &mut Ir<'_>, slot: MemorySlot, current: Option<Value>) -> Result<Option<Value>> {
        let (cx, value) = (ir.context(), self.value(ir));
        match current.filter(|_| self.loads_from(cx, slot)) {
            Some(whole) => Bits::new(ir, self.op()).insert(whole, value).map(Some),
            None if value.ty(cx) == slot.element_type() => Ok(Some(value)),
            None => Bits::new(ir, self.op()).reinterpret(value, slot.element_type()).map(Some),
        }
    }
}

/// Whether a copy or a fill is plain, and as long as the slot.
fn covers(cx: &Context, op: BulkWriteIntrinsic, slot: MemorySlot) -> bool {
    let length = match op.op().operands(cx).get(2) {
        Some(length) => fold::integer(cx, length.as_constant(cx), length.ty(cx)),
        None => op.attribute(cx, "len").and_then(|length| length.as_ap_int(cx).cloned()),
    };
    let length = length.and_then(|length| length.to_u64());
    !op.is_volatile(cx) && length.is_some() && length == DataLayout::at(cx, op.op()).size(slot.element_type())
}

impl PromotableAccess for FillIntrinsic {
    fn loads_from(&self, _: &Context, _: MemorySlot) -> bool {
        false
    }

    fn stores_to(&self, cx: &Context, slot: MemorySlot) -> bool {
        self.dst(cx) == slot.pointer()
    }

    fn can_promote(&self, cx: &Context, slot: MemorySlot, _: &[Use]) -> bool {
        let ty = slot.element_type();
        let has_bytes = ty.bit_width(cx).is_some_and(|width| width % 8 == 0 && (1..=MAX_BITS).contains(&width.into()));
        has_bytes
            && !ty.is_vector(cx)
            && types::is_compatible(cx, ty)
            && self.stores_to(cx, slot)
            && covers(cx, **self, slot)
    }

    fn promote(&self, ir: &mut Ir<'_>, slot: MemorySlot, _: Option<Value>) -> Result<Option<Value>> {
        let (cx, ty) = (ir.context(), slot.element_type());
        let bits = Bits::new(ir, self.op()).repeat(self.val(cx), ty.bit_width(cx).unwrap_or(8))?;
        Ok(Some(if ty.is_integer(cx) {
            bits
        } else {
            BitcastOp::create(ir, self.location(cx), ty, bits)?.to_value(cx)
        }))
    }
}

impl PromotableAccess for CopyIntrinsic {
    fn loads_from(&self, cx: &Context, slot: MemorySlot) -> bool {
        self.src(cx) == slot.pointer()
    }

    fn stores_to(&self, cx: &Context, slot: MemorySlot) -> bool {
        self.dst(cx) == slot.pointer()
    }

    fn can_promote(&self, cx: &Context, slot: MemorySlot, blocking: &[Use]) -> bool {
        blocking.len() == 1 && self.loads_from(cx, slot) != self.stores_to(cx, slot) && covers(cx, **self, slot)
    }

    fn promote(&self, ir: &mut Ir<'_>, slot: MemorySlot, current: Option<Value>) -> Result<Option<Value>> {
        let (cx, location) = (ir.context(), self.location(ir));
        match current.filter(|_| self.loads_from(cx, slot)) {
            Some(value) => StoreOp::create(ir, location, value, self.dst(cx)).map(|_| None),
            None => Ok(Some(LoadOp::create(ir, location, slot.element_type(), self.src(cx))?.to_value(cx))),
        }
    }
}

/// For ops that go away with the slot, once the uses of their results have.
macro_rules! removable {
    ($($op:ty),*) => {$(
        impl PromotableUser for $op {
            fn can_remove_uses(&self, cx: &Context, _: &[Use]) -> Option<Vec<Use>> {
                Some(self.uses(cx).collect())
            }
        }
    )*};
}

removable!(BitcastOp, AddrSpaceCastOp, LifetimeIntrinsic, InvariantGroupIntrinsic, InvariantStartOp, InvariantEndOp);

impl PromotableUser for GEPOp {
    fn can_remove_uses(&self, cx: &Context, _: &[Use]) -> Option<Vec<Use>> {
        self.raw_constant_indices(cx).iter().all(|&index| index == 0).then(|| self.uses(cx).collect())
    }
}

impl PromotableUser for DbgDeclareOp {
    fn can_remove_uses(&self, _: &Context, _: &[Use]) -> Option<Vec<Use>> {
        Some(Vec::new())
    }

    fn value_stored(&self, ir: &mut Ir<'_>, value: Value) -> Result<()> {
        let cx = ir.context();
        DbgValueOp::build(ir, self.location(cx), value, self.var_info(cx))
            .location_expr(self.location_expr(cx))
            .finish()
            .map(drop)
    }
}

impl PromotableUser for DbgValueOp {
    fn can_remove_uses(&self, _: &Context, _: &[Use]) -> Option<Vec<Use>> {
        Some(Vec::new())
    }

    /// The variable held the address of the slot, and is unknown from here.
    fn remove_uses(&self, ir: &mut Ir<'_>, _: &[Use]) -> Result<()> {
        let (cx, pointer) = (ir.context(), self.value(ir));
        let unknown = UndefOp::create(ir, pointer.location(cx), pointer.ty(cx))?;
        self.set_value(ir, unknown.to_value(cx))
    }
}
