//! The constants that attributes and ops without operands stand for.

use stratir_core::RoundingMode;

use super::{Constant, Kind, MAX_FOLDED_PARTS, flattened, part_count, part_type, sequence};
use crate::prelude::*;

/// An integer, cut or extended to the width of `ty`.
fn integer(cx: &Context, value: &ApInt, is_unsigned: bool, ty: Type) -> Option<Constant> {
    let width = ty.bit_width(cx).filter(|_| ty.is_integer(cx))?;
    let is_unsigned = is_unsigned || value.width() == 1;
    let value = if is_unsigned { value.zext_or_trunc(width) } else { value.sext_or_trunc(width) };
    Some(Constant { ty, kind: Kind::Int(value) })
}

/// A float. One that LLVM lacks is held in an integer of its width.
fn float(cx: &Context, value: ApFloat, ty: Type) -> Option<Constant> {
    let kind = match ty.kind(cx) {
        TypeKind::Float(kind) if kind == value.kind() => Kind::Float(value),
        TypeKind::Integer { width, .. } if width == value.kind().width() => Kind::Int(value.bitcast_to_int()),
        // The second double of the pair is zero.
        _ if ty.is::<llvm::PpcFp128Type>(cx) => {
            let high = value.convert(stratir_core::FloatKind::F64, RoundingMode::NearestTiesToEven).exact()?;
            Kind::Expression(format!("0xM{:016X}{:016X}", high.bits(), 0).into())
        }
        _ => return None,
    };
    Some(Constant { ty, kind })
}

/// One number of a dense attribute.
pub(super) fn element(cx: &Context, elements: Attribute, index: u64, ty: Type) -> Option<Constant> {
    let elements = elements.as_dense_elements(cx)?;
    match elements.int(index) {
        Some(value) => integer(cx, &value, elements.ty().element_type(cx).is_unsigned_integer(cx), ty),
        None => float(cx, elements.float(index)?, ty),
    }
}

/// Arrays and vectors of type `ty`, filled with one scalar.
fn splat(cx: &Context, ty: Type, scalar: Constant) -> Constant {
    let levels: Vec<_> = std::iter::successors(Some(ty), |&ty| Some(sequence(cx, ty)?.0)).collect();
    levels.iter().rev().skip(1).fold(scalar, |part, &ty| Constant::repeated(cx, ty, part))
}

/// Arrays and vectors of type `ty`, filled with the next of `scalars`.
fn nested(cx: &Context, ty: Type, scalars: &mut dyn Iterator<Item = Constant>) -> Option<Constant> {
    let Some((element, length)) = sequence(cx, ty) else { return scalars.next() };
    let parts = (0..length).map(|_| with_stack(|| nested(cx, element, scalars))).collect::<Option<_>>()?;
    Some(Constant::from_parts(cx, ty, parts))
}

impl Writer<'_> {
    /// The value of an op that has no operands, if it is a constant.
    pub(super) fn leaf_constant(&mut self, op: Op, opcode: &str, ty: Type) -> Result<Option<Constant>> {
        let cx = self.cx;
        let kind = match opcode {
            "mlir.constant" => return self.attribute_constant(op.required(cx, "value")?, ty).map(Some),
            "mlir.addressof" => return self.address_of(op.required(cx, "global_name")?, ty).map(Some),
            "mlir.zero" | "mlir.none" => return Ok(Some(Constant::zero(cx, ty))),
            "mlir.undef" => Kind::Undef,
            "mlir.poison" => Kind::Poison,
            "dso_local_equivalent" => {
                let function = self.symbol_name(op.required(cx, "function_name")?)?;
                Kind::Expression(format!("dso_local_equivalent {function}").into())
            }
            "blockaddress" => {
                let address = op.required(cx, "block_addr")?;
                let function = self.symbol_name(address.required(cx, "function")?)?;
                let label = crate::body::tag_label(cx, address.required(cx, "tag")?);
                Kind::Expression(format!("blockaddress({function}, %{label})").into())
            }
            _ => return Ok(None),
        };
        Ok(Some(Constant { ty, kind }))
    }

    /// The constant of type `ty` that `value` describes.
    pub(crate) fn attribute_constant(&mut self, value: Attribute, ty: Type) -> Result<Constant> {
        let cx = self.cx;
        let scalar = || flattened(cx, ty).0;
        let constant = match value.kind(cx) {
            AttributeKind::Integer { value, ty: own } if ty.is_integer(cx) => {
                integer(cx, value, own.is_unsigned_integer(cx), ty)
            }
            AttributeKind::Float(value) => float(cx, value, scalar()).map(|scalar| splat(cx, ty, scalar)),
            AttributeKind::String { bytes, .. } if sequence(cx, ty).is_some_and(|it| it.1 == bytes.len() as u64) => {
                let shaped = Type::tensor(cx, &[bytes.len() as i64], Type::integer(cx, 8))?;
                self.elements_constant(Attribute::dense_from_bytes(cx, shaped, bytes)?, ty)?
            }
            AttributeKind::SymbolRef { .. } if ty.is::<PointerType>(cx) => Some(self.address_of(value, ty)?),
            AttributeKind::Array(values) if part_count(cx, ty) == Some(values.len() as u64) => {
                let types = (0..).map_while(|index| part_type(cx, ty, index));
                let parts = values.iter().zip(types).map(|(&part, ty)| with_stack(|| self.shared_constant(part, ty)));
                Some(Constant::from_parts(cx, ty, parts.collect::<Result<_>>()?))
            }
            AttributeKind::DenseElements { .. } => self.elements_constant(value, ty)?,
            AttributeKind::SparseElements { .. } => self.sparse_constant(value, ty)?,
            AttributeKind::DenseResource { ty: shaped, resource } => {
                let bytes = resource.data(cx).ok_or_else(|| Error::new("resource does not exist"))?;
                self.elements_constant(Attribute::dense_from_bytes(cx, shaped, bytes)?, ty)?
            }
            _ if value.is::<llvm::ZeroAttr>(cx) => Some(Constant::zero(cx, ty)),
            _ if value.is::<llvm::UndefAttr>(cx) => Some(Constant { ty, kind: Kind::Undef }),
            _ if value.is::<llvm::PoisonAttr>(cx) => Some(Constant::poison(ty)),
            _ => None,
        };
        constant.ok_or_else(|| Error::new(message!(cx, "unsupported constant value for the type {}", ty)))
    }

    /// Converts a part of an array once, however often aliases repeat it.
    fn shared_constant(&mut self, value: Attribute, ty: Type) -> Result<Constant> {
        if let Some(known) = self.shared_constants.get(&(value, ty)) {
            return Ok(known.clone());
        }
        let constant = self.attribute_constant(value, ty)?;
        if value.as_array(self.cx).is_some() {
            self.shared_constants.insert((value, ty), constant.clone());
        }
        Ok(constant)
    }

    fn elements_constant(&mut self, value: Attribute, ty: Type) -> Result<Option<Constant>> {
        let cx = self.cx;
        let (scalar, count) = flattened(cx, ty);
        let Some(elements) = value.as_dense_elements(cx) else { return Ok(None) };
        if count == 0 {
            return Ok(Some(Constant::zero(cx, ty)));
        }
        if let Some(part) = elements.splat_value() {
            return Ok(Some(splat(cx, ty, self.attribute_constant(part, scalar)?)));
        }
        if elements.count() != count {
            return Ok(None);
        }
        if ty != scalar && element(cx, value, 0, scalar).is_some() {
            return Ok(Some(Constant { ty, kind: Kind::Dense { elements: value, start: 0 } }));
        }
        let scalars = elements.attributes().map(|part| self.attribute_constant(part, scalar));
        Ok(nested(cx, ty, &mut scalars.collect::<Result<Vec<_>>>()?.into_iter()))
    }

    fn sparse_constant(&mut self, value: Attribute, ty: Type) -> Result<Option<Constant>> {
        let cx = self.cx;
        let (scalar, count) = flattened(cx, ty);
        let Some(sparse) = value.as_sparse_elements(cx) else { return Ok(None) };
        let (shape, indices) = (sparse.ty().shape(cx).unwrap_or_default(), sparse.indices());
        if count > MAX_FOLDED_PARTS || sparse.values().count() > MAX_FOLDED_PARTS {
            return Err(Error::new(format!("a sparse constant has more than {MAX_FOLDED_PARTS} elements")));
        }
        if sparse.ty().element_count(cx) != Some(count as i64) {
            return Ok(None);
        }
        let mut scalars = vec![Constant::zero(cx, scalar); count as usize];
        // Of two values for one place, the first counts.
        for entry in (0..sparse.values().count()).rev() {
            let place = shape.iter().zip(entry * shape.len() as u64..).try_fold(0u64, |place, (&size, index)| {
                place.checked_mul(size as u64)?.checked_add(indices.int(index)?.low_word())
            });
            let slot = place.and_then(|place| scalars.get_mut(place as usize));
            let Some((slot, part)) = slot.zip(sparse.values().get(entry)) else { return Ok(None) };
            *slot = self.attribute_constant(part, scalar)?;
        }
        Ok(nested(cx, ty, &mut scalars.into_iter()))
    }
}
