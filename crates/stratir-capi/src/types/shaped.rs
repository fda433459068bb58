//! `mlir-c/BuiltinTypes.h`: vectors, tensors and memrefs.

use stratir::DYNAMIC;

use crate::prelude::*;

fn placed(cx: Cx, location: Location, ty: Result<Type>) -> Result<Type> {
    ty.map_err(|error| error.or_at(cx, location))
}

fn shape(cx: Cx, ty: Type) -> Result<&'static [i64]> {
    ty.shape(cx).expected("a shaped type that has a rank")
}

fn vector(cx: Cx, shape: &[i64], scalable: &[bool], element: Type) -> Result<Type> {
    Type::get(cx, TypeKind::Vector { shape, scalable, element })
}

fn tensor(cx: Cx, shape: &[i64], element: Type, encoding: Option<Attribute>) -> Result<Type> {
    Type::get(cx, TypeKind::RankedTensor { shape, element, encoding })
}

fn memref(cx: Cx, shape: &[i64], element: Type, layout: Option<Attribute>, space: Option<Attribute>) -> Result<Type> {
    Type::get(cx, TypeKind::MemRef { shape, element, layout, memory_space: space })
}

fn layout_map(cx: Cx, ty: Type) -> Result<AffineMap> {
    ty.layout_map(cx).expected("a ranked memref type")
}

fn memory_space(cx: Cx, ty: Type) -> Result<Option<Attribute>> {
    expect(ty.is_memref(cx), "a memref type").map(|()| ty.memory_space(cx))
}

api! { cx;
    /// What vectors, tensors and memrefs all have.
    fn mlirTypeIsAShaped(ty: Type) -> bool { ty.is_shaped(cx) }
    fn mlirShapedTypeGetElementType(ty: Type) -> Type {
        expect(ty.is_shaped(cx), "a shaped type").map(|()| ty.element_type(cx))?
    }
    fn mlirShapedTypeHasRank(ty: Type) -> bool { ty.rank(cx).is_some() }
    fn mlirShapedTypeGetRank(ty: Type) -> i64 { shape(cx, ty)?.len() as i64 }
    fn mlirShapedTypeHasStaticShape(ty: Type) -> bool { ty.has_static_shape(cx) }
    fn mlirShapedTypeIsDynamicDim(ty: Type, dim: usize) -> bool { *nth(shape(cx, ty)?, dim)? == DYNAMIC }
    fn mlirShapedTypeIsStaticDim(ty: Type, dim: usize) -> bool { *nth(shape(cx, ty)?, dim)? != DYNAMIC }
    fn mlirShapedTypeGetDimSize(ty: Type, dim: usize) -> i64 { *nth(shape(cx, ty)?, dim)? }
    /// The number that stands for `?` as a size, a stride or an offset.
    fn mlirShapedTypeGetDynamicSize() -> i64 { DYNAMIC }
    fn mlirShapedTypeIsDynamicSize(size: i64) -> bool { size == DYNAMIC }
    fn mlirShapedTypeIsStaticSize(size: i64) -> bool { size != DYNAMIC }
    fn mlirShapedTypeGetDynamicStrideOrOffset() -> i64 { DYNAMIC }
    fn mlirShapedTypeIsDynamicStrideOrOffset(value: i64) -> bool { value == DYNAMIC }
    fn mlirShapedTypeIsStaticStrideOrOffset(value: i64) -> bool { value != DYNAMIC }

    /// Vectors. Here and below, an invalid type gives null after a diagnostic, which a `Checked` function places.
    fn mlirVectorTypeGetTypeID() -> Raw<TypeID> { TypeID::named("!vector") }
    fn mlirVectorTypeGetName() -> &'static str { "builtin.vector" }
    fn mlirTypeIsAVector(ty: Type) -> bool { ty.is_vector(cx) }
    fn mlirVectorTypeGet(rank: usize, shape: Array<i64>, element: Type) -> Type {
        Type::vector(cx, shape.slice(rank)?, element)?
    }
    fn mlirVectorTypeGetChecked(at: Location, rank: usize, shape: Array<i64>, element: Type) -> Type {
        placed(cx, at, Type::vector(cx, shape.slice(rank)?, element))?
    }
    fn mlirVectorTypeGetScalable(rank: usize, shape: Array<i64>, scalable: Array<bool>, element: Type) -> Type {
        vector(cx, shape.slice(rank)?, scalable.slice(rank)?, element)?
    }
    fn mlirVectorTypeGetScalableChecked(
        at: Location, rank: usize, shape: Array<i64>, scalable: Array<bool>, element: Type,
    ) -> Type {
        placed(cx, at, vector(cx, shape.slice(rank)?, scalable.slice(rank)?, element))?
    }
    fn mlirVectorTypeIsScalable(ty: Type) -> bool { ty.is_scalable(cx) }
    fn mlirVectorTypeIsDimScalable(ty: Type, dim: usize) -> bool { *nth(ty.scalable_dims(cx), dim)? }

    /// Tensors, with a rank or without. An encoding may be null.
    fn mlirTypeIsATensor(ty: Type) -> bool { ty.is_tensor(cx) }
    fn mlirRankedTensorTypeGetTypeID() -> Raw<TypeID> { TypeID::named("!tensor") }
    fn mlirRankedTensorTypeGetName() -> &'static str { "builtin.tensor" }
    fn mlirTypeIsARankedTensor(ty: Type) -> bool { ty.is_ranked_tensor(cx) }
    fn mlirRankedTensorTypeGet(rank: usize, shape: Array<i64>, element: Type, encoding: Option<Attribute>) -> Type {
        tensor(cx, shape.slice(rank)?, element, encoding)?
    }
    fn mlirRankedTensorTypeGetChecked(
        at: Location, rank: usize, shape: Array<i64>, element: Type, encoding: Option<Attribute>,
    ) -> Type {
        placed(cx, at, tensor(cx, shape.slice(rank)?, element, encoding))?
    }
    fn mlirRankedTensorTypeGetEncoding(ty: Type) -> Option<Attribute> {
        expect(ty.is_ranked_tensor(cx), "a ranked tensor type").map(|()| ty.encoding(cx))?
    }
    fn mlirUnrankedTensorTypeGetTypeID() -> Raw<TypeID> { TypeID::named("!unranked_tensor") }
    fn mlirUnrankedTensorTypeGetName() -> &'static str { "builtin.unranked_tensor" }
    fn mlirTypeIsAUnrankedTensor(ty: Type) -> bool { matches!(ty.kind(cx), TypeKind::UnrankedTensor(_)) }
    fn mlirUnrankedTensorTypeGet(element: Type) -> Type { Type::get(cx, TypeKind::UnrankedTensor(element))? }
    fn mlirUnrankedTensorTypeGetChecked(at: Location, element: Type) -> Type {
        placed(cx, at, Type::get(cx, TypeKind::UnrankedTensor(element)))?
    }

    /// Memrefs with a rank. A null layout is the identity, and a null memory space is the default one.
    fn mlirMemRefTypeGetTypeID() -> Raw<TypeID> { TypeID::named("!memref") }
    fn mlirMemRefTypeGetName() -> &'static str { "builtin.memref" }
    fn mlirTypeIsAMemRef(ty: Type) -> bool { ty.is_ranked_memref(cx) }
    fn mlirMemRefTypeGet(
        element: Type, rank: usize, shape: Array<i64>, layout: Option<Attribute>, space: Option<Attribute>,
    ) -> Type {
        memref(cx, shape.slice(rank)?, element, layout, space)?
    }
    fn mlirMemRefTypeGetChecked(
        at: Location, element: Type, rank: usize, shape: Array<i64>, layout: Option<Attribute>,
        space: Option<Attribute>,
    ) -> Type {
        placed(cx, at, memref(cx, shape.slice(rank)?, element, layout, space))?
    }
    fn mlirMemRefTypeContiguousGet(element: Type, rank: usize, shape: Array<i64>, space: Option<Attribute>) -> Type {
        memref(cx, shape.slice(rank)?, element, None, space)?
    }
    fn mlirMemRefTypeContiguousGetChecked(
        at: Location, element: Type, rank: usize, shape: Array<i64>, space: Option<Attribute>,
    ) -> Type {
        placed(cx, at, memref(cx, shape.slice(rank)?, element, None, space))?
    }
    fn mlirMemRefTypeGetMemorySpace(ty: Type) -> Option<Attribute> { memory_space(cx, ty)? }
    /// The layout of a memref, which is never null, and the same as a map.
    fn mlirMemRefTypeGetLayout(ty: Type) -> Attribute {
        ty.layout(cx).map_or_else(|| layout_map(cx, ty).map(Attribute::from), Ok)?
    }
    fn mlirMemRefTypeGetAffineMap(ty: Type) -> AffineMap { layout_map(cx, ty)? }
    /// Stores a stride for each dimension, and the offset. It fails if the layout is not strided.
    fn mlirMemRefTypeGetStridesAndOffset(ty: Type, strides: ArrayMut<i64>, offset: ArrayMut<i64>) -> MlirLogicalResult {
        expect(ty.is_ranked_memref(cx), "a ranked memref type")?;
        let Some(found) = ty.strides_and_offset(cx) else { return Ok(MlirLogicalResult::FAILURE) };
        strides.write(cx, &found.0).and(offset.write(cx, &[found.1])).map(|()| MlirLogicalResult::SUCCESS)?
    }
    /// Memrefs without a rank.
    fn mlirUnrankedMemRefTypeGetTypeID() -> Raw<TypeID> { TypeID::named("!unranked_memref") }
    fn mlirUnrankedMemRefTypeGetName() -> &'static str { "builtin.unranked_memref" }
    fn mlirTypeIsAUnrankedMemRef(ty: Type) -> bool { matches!(ty.kind(cx), TypeKind::UnrankedMemRef { .. }) }
    fn mlirUnrankedMemRefTypeGet(element: Type, memory_space: Option<Attribute>) -> Type {
        Type::get(cx, TypeKind::UnrankedMemRef { element, memory_space })?
    }
    fn mlirUnrankedMemRefTypeGetChecked(at: Location, element: Type, memory_space: Option<Attribute>) -> Type {
        placed(cx, at, Type::get(cx, TypeKind::UnrankedMemRef { element, memory_space }))?
    }
    fn mlirUnrankedMemrefGetMemorySpace(ty: Type) -> Option<Attribute> { memory_space(cx, ty)? }
}
