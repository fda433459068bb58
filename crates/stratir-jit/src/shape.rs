//! How values of LLVM's types lie in memory and in registers.
//!
//! Memory has LLVM's layout for 64-bit hosts, so that code agrees with C. In registers an aggregate is the run of its
//! parts' registers, a vector is a run of 128-bit *packs* if it divides into them and of single lanes otherwise, and a
//! number of more than 64 bits is a run of 64-bit words, least significant first.
//!
//! A [`Shape`] refers to no context, so an engine can still compile a wrapper when the IR is gone.

use std::sync::Arc;

use cranelift_codegen::ir::{self as clif, types};
use stratir_core::{Context, FloatKind, HashMap, Type, TypeKind, message};
use stratir_dialects::llvm::{ArrayType, StructType, is_float, is_pointer};

/// How many registers one value, or the arguments of one block or call, may take.
pub(crate) const MAX_REGISTERS: u64 = 1 << 15;

/// How deeply arrays and structs may nest.
const MAX_DEPTH: usize = 128;

/// The size of the largest type, in bytes. Offsets in bits stay far from overflowing.
const MAX_SIZE: u64 = 1 << 48;

/// The type of a number. A pointer is a 64-bit integer.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Kind {
    Int(u32),
    Float(FloatKind),
}

impl Kind {
    pub(crate) const BOOL: Self = Self::Int(1);
    pub(crate) const WORD: Self = Self::Int(64);
    pub(crate) const F32: Self = Self::Float(FloatKind::F32);
    pub(crate) const F64: Self = Self::Float(FloatKind::F64);

    fn of(cx: &Context, ty: Type) -> Option<Self> {
        if is_pointer(cx, ty) {
            Some(Self::WORD)
        } else if is_float(cx, ty) {
            ty.float_kind(cx).map(Self::Float)
        } else {
            ty.bit_width(cx).filter(|&width| ty.is_integer(cx) && width > 0).map(Self::Int)
        }
    }

    pub(crate) fn bits(self) -> u32 {
        match self {
            Self::Int(width) => width,
            Self::Float(kind) => kind.width(),
        }
    }

    pub(crate) fn is_float(self) -> bool {
        matches!(self, Self::Float(_))
    }

    /// Whether it takes several registers.
    pub(crate) fn is_wide(self) -> bool {
        self.bits() > 64
    }

    pub(crate) fn is_half(self) -> bool {
        self.is_float() && self.bits() == 16
    }

    /// Whether its bits are exactly those of one register.
    pub(crate) fn fills_register(self) -> bool {
        self.register().bits() == self.bits()
    }

    pub(crate) fn word_count(self) -> usize {
        self.bits().div_ceil(64) as usize
    }

    /// The type of its registers. Their spare bits are zero, and a float that the processor lacks is kept as its bits.
    pub(crate) fn register(self) -> clif::Type {
        match (self, self.bits()) {
            (Self::F32, _) => types::F32,
            (Self::F64, _) => types::F64,
            (_, ..=8) => types::I8,
            (_, ..=16) => types::I16,
            (_, ..=32) => types::I32,
            _ => types::I64,
        }
    }

    /// The type of the packs of a vector of `length` of these, if it is kept in packs.
    pub(crate) fn pack(self, length: usize) -> Option<clif::Type> {
        let lanes = 128 / self.register().bits();
        let divides = self.fills_register() && !self.is_half() && length > 0 && length.is_multiple_of(lanes as usize);
        self.register().by(lanes).filter(|_| divides)
    }

    fn alignment(self) -> u64 {
        u64::from(self.bits().div_ceil(8).next_power_of_two().min(16))
    }

    /// The distance between two of them in an array.
    pub(crate) fn stride(self) -> u64 {
        u64::from(self.bits().div_ceil(8)).next_multiple_of(self.alignment())
    }
}

#[derive(Debug)]
pub(crate) struct Shape {
    pub(crate) form: Form,
    /// The distance between two of them in an array, in bytes.
    pub(crate) size: u64,
    pub(crate) alignment: u64,
    /// It saturates: a type that is too large for registers can still be in memory.
    pub(crate) register_count: u64,
    depth: usize,
}

#[derive(Debug)]
pub(crate) enum Form {
    /// A vector and its length, or a number with the length 1. In memory the lanes' bits follow with no gaps.
    Lanes(Kind, usize),
    Array(Arc<Shape>, u64),
    Struct(Vec<Part>),
}

/// A field or an element, and where it starts in the whole.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub(crate) shape: Arc<Shape>,
    pub(crate) offset: u64,
    pub(crate) first_register: u64,
}

impl Shape {
    /// Its alignment, or the one that an op asks for if that is stricter.
    pub(crate) fn alignment_with(&self, asked: Option<i64>) -> Result<u64, String> {
        match u32::try_from(asked.unwrap_or(0)) {
            Ok(asked) if asked == 0 || asked.is_power_of_two() => Ok(self.alignment.max(asked.into())),
            _ => Err("its alignment is not a power of two below 2^32".into()),
        }
    }

    pub(crate) fn part(&self, index: u64) -> Option<Part> {
        match &self.form {
            Form::Lanes(..) => None,
            Form::Array(element, length) => (index < *length).then(|| Part {
                shape: element.clone(),
                offset: index * element.size,
                first_register: index.saturating_mul(element.register_count),
            }),
            Form::Struct(fields) => fields.get(usize::try_from(index).ok()?).cloned(),
        }
    }

    /// The part at a position of `extractvalue` or `insertvalue`.
    pub(crate) fn part_at(self: &Arc<Self>, position: &[i64]) -> Option<Part> {
        position.iter().try_fold(Part { shape: self.clone(), offset: 0, first_register: 0 }, |outer, &index| {
            let inner = outer.shape.part(index.try_into().ok()?)?;
            let first_register = outer.first_register.saturating_add(inner.first_register);
            Some(Part { shape: inner.shape, offset: outer.offset + inner.offset, first_register })
        })
    }

    /// Calls `visit` with the offset, kind and length of each number or vector in it, in the order of their registers.
    pub(crate) fn for_each_leaf(&self, offset: u64, visit: &mut dyn FnMut(u64, Kind, usize)) {
        match &self.form {
            _ if self.register_count == 0 => {}
            Form::Lanes(kind, length) => visit(offset, *kind, *length),
            Form::Array(element, length) => {
                (0..*length).for_each(|index| element.for_each_leaf(offset + index * element.size, visit));
            }
            Form::Struct(fields) => {
                fields.iter().for_each(|field| field.shape.for_each_leaf(offset + field.offset, visit));
            }
        }
    }

    pub(crate) fn register_types(&self) -> Vec<clif::Type> {
        let mut types = Vec::new();
        self.for_each_leaf(0, &mut |_, kind, length| {
            let ty = kind.pack(length).unwrap_or(kind.register());
            types.extend(std::iter::repeat_n(ty, register_count(kind, length)));
        });
        types
    }
}

/// How many registers `length` lanes take.
pub(crate) fn register_count(kind: Kind, length: usize) -> usize {
    kind.pack(length).map_or(length.saturating_mul(kind.word_count()), |pack| length / pack.lane_count() as usize)
}

/// The shapes of the types met so far. An error is the reason that a type has none.
#[derive(Default)]
pub(crate) struct Shapes(HashMap<Type, Arc<Shape>>);

impl Shapes {
    pub(crate) fn in_memory(&mut self, cx: &Context, ty: Type) -> Result<Arc<Shape>, String> {
        self.nested(cx, ty, 0)
    }

    pub(crate) fn in_registers(&mut self, cx: &Context, ty: Type) -> Result<Arc<Shape>, String> {
        let shape = self.in_memory(cx, ty)?;
        if shape.register_count > MAX_REGISTERS {
            return Err(message!(cx, "a value of type {} takes more than {MAX_REGISTERS} registers", ty));
        }
        Ok(shape)
    }

    fn nested(&mut self, cx: &Context, ty: Type, level: usize) -> Result<Arc<Shape>, String> {
        if let Some(shape) = self.0.get(&ty) {
            return Ok(shape.clone());
        }
        let shape = if level > MAX_DEPTH { None } else { Some(self.compute(cx, ty, level)?) };
        let Some(shape) = shape.filter(|shape| shape.depth <= MAX_DEPTH).map(Arc::new) else {
            return Err(format!("its types nest more than {MAX_DEPTH} deep"));
        };
        self.0.insert(ty, shape.clone());
        Ok(shape)
    }

    fn compute(&mut self, cx: &Context, ty: Type, level: usize) -> Result<Shape, String> {
        let limited = |size: Option<u64>| {
            size.filter(|&size| size <= MAX_SIZE).ok_or_else(|| message!(cx, "the type {} is too large", ty))
        };
        if let Some(array) = ty.cast::<ArrayType>(cx) {
            let (element, length) = (self.nested(cx, array.element(cx), level + 1)?, array.length(cx));
            return Ok(Shape {
                size: limited(element.size.checked_mul(length))?,
                alignment: element.alignment,
                register_count: element.register_count.saturating_mul(length),
                depth: element.depth + 1,
                form: Form::Array(element, length),
            });
        }
        if let Some(record) = ty.cast::<StructType>(cx).filter(|record| !record.is_opaque(cx)) {
            let (mut fields, mut end, mut alignment, mut register_count, mut depth) = (Vec::new(), 0u64, 1, 0u64, 0);
            for field in record.fields(cx) {
                let shape = self.nested(cx, field, level + 1)?;
                let own_alignment = if record.is_packed(cx) { 1 } else { shape.alignment };
                let (offset, first_register) = (end.next_multiple_of(own_alignment), register_count);
                end = limited(Some(offset + shape.size))?;
                register_count = register_count.saturating_add(shape.register_count);
                (alignment, depth) = (alignment.max(own_alignment), depth.max(shape.depth + 1));
                fields.push(Part { shape, offset, first_register });
            }
            let size = end.next_multiple_of(alignment);
            return Ok(Shape { form: Form::Struct(fields), size, alignment, register_count, depth });
        }
        // `vscale` is 1, so a scalable vector has its least length.
        let (element, length) = match ty.kind(cx) {
            TypeKind::Vector { shape: &[length], element, .. } => (element, Some(length as u64)),
            _ => (ty, None),
        };
        let kind = Kind::of(cx, element).ok_or_else(|| message!(cx, "the type {} is not supported", ty))?;
        let (size, alignment) = match length {
            None => (kind.stride(), kind.alignment()),
            Some(length) => {
                let size = limited(length.checked_mul(kind.bits().into()))?.div_ceil(8).next_power_of_two();
                (size, size)
            }
        };
        let length = length.unwrap_or(1) as usize;
        let register_count = register_count(kind, length) as u64;
        Ok(Shape { form: Form::Lanes(kind, length), size, alignment, register_count, depth: 0 })
    }
}
