//! LLVM's constants, which are written where they are used.

mod address;
mod convert;
mod fold;
mod write;

use crate::prelude::*;

/// The most parts that an aggregate is taken apart into in order to fold an op.
const MAX_FOLDED_PARTS: u64 = 1 << 24;

#[derive(Clone)]
pub(crate) struct Constant {
    pub(crate) ty: Type,
    pub(crate) kind: Kind,
}

#[derive(Clone)]
pub(crate) enum Kind {
    Int(ApInt),
    Float(ApFloat),
    /// Of any type but an integer or a float.
    Zero,
    Undef,
    Poison,
    /// An array or a vector whose parts are all this one, which is none of the three above.
    Repeated(Rc<Constant>),
    /// An aggregate or a vector whose parts are not all zero, all undefined or all poison.
    Parts(Rc<Parts>),
    /// The numbers of a dense attribute from `start` on, which can be too many to keep one by one.
    Dense {
        elements: Attribute,
        start: u64,
    },
    Address(Rc<address::Address>),
    /// The integer that an address is, which LLVM can narrow and turn back.
    AddressAsInt(Rc<Constant>),
    /// Any other expression, spelled out.
    Expression(Rc<str>),
}

#[derive(Clone, Default)]
pub(crate) struct Parts {
    parts: Vec<Constant>,
    /// How many are zero, undefined and poison, so that replacing one part need not look at the others.
    counts: [usize; 3],
}

impl Parts {
    fn count(&mut self, cx: &Context, index: usize, change: isize) {
        let part = &self.parts[index];
        let class = match part.kind {
            Kind::Undef => 1,
            Kind::Poison => 2,
            _ if part.is_zero(cx) => 0,
            _ => return,
        };
        self.counts[class] = self.counts[class].wrapping_add_signed(change);
    }

    fn into_constant(self, ty: Type) -> Constant {
        let mut uniform = [Kind::Zero, Kind::Undef, Kind::Poison].into_iter().zip(self.counts);
        let kind = uniform.find(|(_, count)| *count == self.parts.len()).map(|(kind, _)| kind);
        Constant { ty, kind: kind.unwrap_or_else(|| Kind::Parts(Rc::new(self))) }
    }
}

/// The element type and the length of an array or a vector.
fn sequence(cx: &Context, ty: Type) -> Option<(Type, u64)> {
    match ty.cast::<ArrayType>(cx) {
        Some(array) => Some((array.element(cx), array.length(cx))),
        None if ty.is_vector(cx) => Some((ty.element_type(cx), ty.element_count(cx)? as u64)),
        None => None,
    }
}

/// The scalar inside arrays and vectors, and how many there are.
fn flattened(cx: &Context, mut ty: Type) -> (Type, u64) {
    let mut count = 1u64;
    while let Some((element, length)) = sequence(cx, ty) {
        (ty, count) = (element, count.saturating_mul(length));
    }
    (ty, count)
}

fn part_count(cx: &Context, ty: Type) -> Option<u64> {
    ty.cast::<StructType>(cx).map(|record| record.fields(cx).len() as u64).or_else(|| Some(sequence(cx, ty)?.1))
}

fn part_type(cx: &Context, ty: Type, index: u64) -> Option<Type> {
    match ty.cast::<StructType>(cx) {
        Some(record) => record.field(cx, index.try_into().ok()?),
        None => sequence(cx, ty).filter(|&(_, length)| index < length).map(|(element, _)| element),
    }
}

impl Constant {
    pub(crate) fn zero(cx: &Context, ty: Type) -> Self {
        let kind = match ty.kind(cx) {
            TypeKind::Integer { width, .. } => Kind::Int(ApInt::zero(width)),
            TypeKind::Float(kind) => Kind::Float(ApFloat::zero(kind)),
            _ => Kind::Zero,
        };
        Self { ty, kind }
    }

    pub(crate) fn poison(ty: Type) -> Self {
        Self { ty, kind: Kind::Poison }
    }

    pub(crate) fn from_parts(cx: &Context, ty: Type, parts: Vec<Self>) -> Self {
        let mut parts = Parts { parts, counts: [0; 3] };
        (0..parts.parts.len()).for_each(|index| parts.count(cx, index, 1));
        parts.into_constant(ty)
    }

    fn repeated(cx: &Context, ty: Type, part: Self) -> Self {
        let kind = match part.kind {
            _ if part.is_zero(cx) || part_count(cx, ty) == Some(0) => Kind::Zero,
            Kind::Undef | Kind::Poison => part.kind,
            _ => Kind::Repeated(Rc::new(part)),
        };
        Self { ty, kind }
    }

    fn as_int(&self) -> Option<&ApInt> {
        if let Kind::Int(value) = &self.kind { Some(value) } else { None }
    }

    pub(crate) fn is_zero(&self, cx: &Context) -> bool {
        match &self.kind {
            Kind::Zero => true,
            Kind::Int(value) => value.is_zero(),
            Kind::Float(value) => value.bits() == 0,
            &Kind::Dense { elements, start } => {
                let (scalar, count) = flattened(cx, self.ty);
                let is_zero = |index| convert::element(cx, elements, index, scalar).is_some_and(|it| it.is_zero(cx));
                (start..start + count).all(is_zero)
            }
            _ => false,
        }
    }

    /// One field or element, unless this is an expression or has no such part.
    fn part(&self, cx: &Context, index: u64) -> Option<Self> {
        let ty = part_type(cx, self.ty, index)?;
        match &self.kind {
            Kind::Zero => Some(Self::zero(cx, ty)),
            Kind::Undef | Kind::Poison => Some(Self { ty, kind: self.kind.clone() }),
            Kind::Repeated(part) => Some((**part).clone()),
            Kind::Parts(parts) => parts.parts.get(index as usize).cloned(),
            &Kind::Dense { elements, start } if sequence(cx, ty).is_some() => {
                Some(Self { ty, kind: Kind::Dense { elements, start: start + index * flattened(cx, ty).1 } })
            }
            &Kind::Dense { elements, start } => convert::element(cx, elements, start + index, ty),
            _ => None,
        }
    }

    /// The part that an array or a vector is known to repeat.
    fn repeated_part(&self, cx: &Context) -> Option<Self> {
        self.part(cx, 0).filter(|_| matches!(self.kind, Kind::Zero | Kind::Undef | Kind::Poison | Kind::Repeated(_)))
    }

    /// All its parts, if they are not too many.
    fn parts(&self, cx: &Context) -> Option<Vec<Self>> {
        let count = part_count(cx, self.ty).filter(|&count| count <= MAX_FOLDED_PARTS && !self.ty.is_scalable(cx))?;
        (0..count).map(|index| self.part(cx, index)).collect()
    }

    /// The same with `value` at `position`. What has no other owner is changed in place.
    fn with_part(self, cx: &Context, position: &[i64], value: Self) -> Option<Self> {
        let Some((&index, rest)) = position.split_first() else { return Some(value) };
        let (ty, index) = (self.ty, usize::try_from(index).ok()?);
        let mut parts = match self.kind {
            Kind::Parts(parts) => Rc::unwrap_or_clone(parts),
            _ => {
                let mut parts = Parts { parts: self.parts(cx)?, counts: [0; 3] };
                (0..parts.parts.len()).for_each(|index| parts.count(cx, index, 1));
                parts
            }
        };
        parts.parts.get(index)?;
        parts.count(cx, index, -1);
        let old = std::mem::replace(&mut parts.parts[index], Self::poison(ty));
        parts.parts[index] = with_stack(|| old.with_part(cx, rest, value))?;
        parts.count(cx, index, 1);
        Some(parts.into_constant(ty))
    }
}
