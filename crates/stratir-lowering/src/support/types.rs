//! The LLVM type of each builtin type.

use stratir_core::builtin::UnrealizedConversionCastOp;
use stratir_core::define::{Matched, PatternResult, require};
use stratir_core::limits::MAX_INTEGER_WIDTH;
use stratir_core::{Context, Error, Ir, Op, Result, Type, TypeKind, Value};
use stratir_dialects::dlti::{DataLayoutEntryAttr, DataLayoutSpecAttr};
use stratir_dialects::llvm::{self, ArrayType, FuncType, PointerType, StructType};
use stratir_passes::conversion::{Materialization, TypeConverter};

use super::{Builder, Descriptor, UnrankedDescriptor};

/// The choices that decide how types are lowered.
#[derive(Clone, Copy)]
pub(crate) struct LlvmTypes {
    /// The integer type for `index`.
    pub(crate) index: Type,
    /// Whether functions take and return a memref as one pointer.
    pub(crate) bare_pointers: bool,
}

impl LlvmTypes {
    /// With an `index_bitwidth` of 0, the data layout around `op` decides, and else it is 64.
    pub(crate) fn at(cx: &Context, op: Op, index_bitwidth: u32) -> Result<Self> {
        let width = if index_bitwidth == 0 { layout_index_width(cx, op).unwrap_or(64) } else { index_bitwidth.into() };
        match u32::try_from(width) {
            Ok(width @ 1..=MAX_INTEGER_WIDTH) => Ok(Self { index: Type::integer(cx, width), bare_pointers: false }),
            _ => Err(op.error(cx, format!("an index cannot have {width} bits"))),
        }
    }

    pub(crate) fn converter(self) -> TypeConverter<'static> {
        let mut converter = TypeConverter::new();
        converter
            .add_conversion(move |cx, converter, ty| self.convert(cx, converter, ty))
            .add_source_materialization(move |ir, request| Ok(self.materialize(ir, request)?[0]))
            .add_target_materialization(move |ir, request| self.materialize(ir, request));
        converter
    }

    fn convert(self, cx: &Context, converter: &TypeConverter<'_>, ty: Type) -> Option<Type> {
        let inner = |ty| converter.convert_type(cx, ty);
        match ty.kind(cx) {
            TypeKind::Index => Some(self.index),
            TypeKind::Integer { width, .. } => Some(Type::integer(cx, width)),
            TypeKind::Float(_) if llvm::is_float(cx, ty) => Some(ty),
            // LLVM can only move the small floats around.
            TypeKind::Float(_) => Some(Type::integer(cx, ty.bit_width(cx).filter(|&width| width <= 8)?)),
            TypeKind::Complex(element) => record(cx, &[inner(element)?; 2]).ok(),
            TypeKind::Function { .. } => Some(*PointerType::plain(cx)),
            TypeKind::Vector { shape, scalable, element } => vector(cx, shape, scalable, inner(element)?),
            TypeKind::MemRef { element, .. } | TypeKind::UnrankedMemRef { element, .. } => {
                inner(element).filter(|_| !ty.is_ranked_memref(cx) || ty.is_strided(cx))?;
                self.descriptor(cx, ty).ok()
            }
            _ if llvm::is_compatible(cx, ty) => Some(ty),
            _ => convert_inside(cx, converter, ty),
        }
    }

    /// The struct that describes a memref, ranked or not.
    pub(crate) fn descriptor(self, cx: &Context, memref: Type) -> Result<Type> {
        let pointer = pointer_to(cx, memref)?;
        match memref.rank(cx) {
            None => record(cx, &[self.index, *PointerType::plain(cx)]),
            Some(0) => record(cx, &[pointer, pointer, self.index]),
            Some(rank) => {
                let list = *ArrayType::get(cx, self.index, rank as u64)?;
                record(cx, &[pointer, pointer, self.index, list, list])
            }
        }
    }

    /// The fields of a memref's descriptor, as separate arguments of a function.
    pub(crate) fn descriptor_fields(self, cx: &Context, memref: Type) -> Result<Vec<Type>> {
        let Some(rank) = memref.rank(cx) else { return Ok(vec![self.index, *PointerType::plain(cx)]) };
        Ok([pointer_to(cx, memref)?; 2].into_iter().chain(std::iter::repeat_n(self.index, 1 + 2 * rank)).collect())
    }

    /// Packs the arguments that a memref was passed as, and leaves all else to a cast.
    fn materialize(self, ir: &mut Ir<'_>, request: &Materialization<'_>) -> PatternResult<Vec<Value>> {
        let (cx, original, wanted) = (ir.context(), request.original_type(), request.result_types());
        let mut b = Builder::new(ir, self, request.location());
        let given = |types: &[Type]| request.inputs().iter().map(|input| input.ty(cx)).eq(types.iter().copied());
        let packed = if !original.is_memref(cx) {
            None
        } else if given(&self.descriptor_fields(cx, original)?) {
            Some(match original.is_ranked_memref(cx) {
                true => Descriptor::pack(&mut b, original, request.inputs())?.value,
                false => UnrankedDescriptor::pack(&mut b, original, request.inputs())?.value,
            })
        } else if given(&[pointer_to(cx, original)?]) {
            let pointer = request.inputs()[0];
            Some(Descriptor::from_static_shape(&mut b, original, pointer, pointer)?.value)
        } else {
            None
        };
        let inputs = packed.as_ref().map_or(request.inputs(), std::slice::from_ref);
        if packed.is_some_and(|packed| wanted == [packed.ty(cx)]) {
            return Ok(inputs.to_vec());
        }
        require(inputs.len() == 1)?;
        let cast = UnrealizedConversionCastOp::create(&mut b, request.location(), wanted, inputs)?;
        Some(cast.results(cx).collect()).matched()
    }
}

fn layout_index_width(cx: &Context, op: Op) -> Option<i64> {
    let specs = op.ancestors(cx).filter_map(|op| op.attribute(cx, "dlti.dl_spec")?.cast::<DataLayoutSpecAttr>(cx));
    let mut entries = specs.flat_map(|spec| spec.entries(cx)).filter_map(|entry| entry.cast::<DataLayoutEntryAttr>(cx));
    entries.find(|entry| entry.key(cx).as_type(cx).is_some_and(|key| key.is_index(cx)))?.value(cx).as_i64(cx)
}

fn record(cx: &Context, fields: &[Type]) -> Result<Type> {
    Ok(*StructType::literal(cx, fields, false)?)
}

/// A vector for the last dimension, in an array for each of the others.
fn vector(cx: &Context, shape: &[i64], scalable: &[bool], element: Type) -> Option<Type> {
    let (&length, outer) = shape.split_last().unwrap_or((&1, &[]));
    let (&is_scalable, outer_scalable) = scalable.split_last().unwrap_or((&false, &[]));
    if outer_scalable.contains(&true) {
        return None;
    }
    let row = Type::get(cx, TypeKind::Vector { shape: &[length], scalable: &[is_scalable], element }).ok()?;
    outer.iter().rev().try_fold(row, |inner, &length| Some(*ArrayType::get(cx, inner, length as u64).ok()?))
}

/// Converts the builtin types inside one of the llvm dialect.
fn convert_inside(cx: &Context, converter: &TypeConverter<'_>, ty: Type) -> Option<Type> {
    if let Some(array) = ty.cast::<ArrayType>(cx) {
        return Some(*ArrayType::get(cx, converter.convert_type(cx, array.element(cx))?, array.length(cx)).ok()?);
    }
    if let Some(function) = ty.cast::<FuncType>(cx) {
        let inputs = converter.convert_types(cx, function.inputs(cx))?;
        let output = converter.convert_type(cx, function.return_type(cx))?;
        return Some(*FuncType::new(cx, &inputs, Some(output), function.is_variadic(cx)).ok()?);
    }
    let record = ty.cast::<StructType>(cx)?;
    let (fields, is_packed) = (converter.convert_types(cx, record.fields(cx))?, record.is_packed(cx));
    let Some(name) = record.name(cx) else { return Some(*StructType::literal(cx, &fields, is_packed).ok()?) };
    let converted = StructType::identified(cx, [b"_Converted.", name].concat());
    converted.define(cx, &fields, is_packed).ok().map(|()| *converted)
}

/// The address space of a memref, if its memory space is absent or a number.
pub(crate) fn address_space(cx: &Context, memref: Type) -> Option<u32> {
    memref.memory_space(cx).map_or(Some(0), |space| space.as_i64(cx)?.try_into().ok())
}

/// The type of a pointer to the elements of a memref.
pub(crate) fn pointer_to(cx: &Context, memref: Type) -> Result<Type> {
    let space = address_space(cx, memref).ok_or_else(|| Error::new("a memory space is not an LLVM address space"))?;
    Ok(*PointerType::get(cx, space)?)
}
