//! `Type`, and the classes of the builtin types.

mod shaped;
mod unshaped;

use stratir::{FloatKind, TypeKind};

use crate::memo::Memo;
use crate::prelude::*;
use crate::type_id::{TypeId, has_casters};

family! {
    /// The type of a value. Calling a subclass with a type casts it, or raises `ValueError`.
    Type, "type"
}

subclasses! {
    Type, '!', type_name, |ty, cx|
    /// An integer of any width, which is signless, signed or unsigned.
    IntegerType(Type) = "integer" if matches!(ty.kind(cx), TypeKind::Integer { .. });
    /// `index`, an integer of the target's word size.
    IndexType(Type) = "index" if matches!(ty.kind(cx), TypeKind::Index);
    /// `none`.
    NoneType(Type) = "none" if matches!(ty.kind(cx), TypeKind::None);
    /// A float of any format.
    FloatType(Type) if ty.float_kind(cx).is_some();
    /// `bf16`.
    BF16Type(FloatType) = "bf16" if ty.float_kind(cx) == Some(FloatKind::BF16);
    /// `f16`.
    F16Type(FloatType) = "f16" if ty.float_kind(cx) == Some(FloatKind::F16);
    /// `tf32`.
    FloatTF32Type(FloatType) = "tf32" if ty.float_kind(cx) == Some(FloatKind::TF32);
    /// `f32`.
    F32Type(FloatType) = "f32" if ty.float_kind(cx) == Some(FloatKind::F32);
    /// `f64`.
    F64Type(FloatType) = "f64" if ty.float_kind(cx) == Some(FloatKind::F64);
    /// `f4E2M1FN`.
    Float4E2M1FNType(FloatType) = "f4E2M1FN" if ty.float_kind(cx) == Some(FloatKind::F4E2M1FN);
    /// `f6E2M3FN`.
    Float6E2M3FNType(FloatType) = "f6E2M3FN" if ty.float_kind(cx) == Some(FloatKind::F6E2M3FN);
    /// `f6E3M2FN`.
    Float6E3M2FNType(FloatType) = "f6E3M2FN" if ty.float_kind(cx) == Some(FloatKind::F6E3M2FN);
    /// `f8E3M4`.
    Float8E3M4Type(FloatType) = "f8E3M4" if ty.float_kind(cx) == Some(FloatKind::F8E3M4);
    /// `f8E4M3`.
    Float8E4M3Type(FloatType) = "f8E4M3" if ty.float_kind(cx) == Some(FloatKind::F8E4M3);
    /// `f8E4M3B11FNUZ`.
    Float8E4M3B11FNUZType(FloatType) = "f8E4M3B11FNUZ" if ty.float_kind(cx) == Some(FloatKind::F8E4M3B11FNUZ);
    /// `f8E4M3FN`.
    Float8E4M3FNType(FloatType) = "f8E4M3FN" if ty.float_kind(cx) == Some(FloatKind::F8E4M3FN);
    /// `f8E4M3FNUZ`.
    Float8E4M3FNUZType(FloatType) = "f8E4M3FNUZ" if ty.float_kind(cx) == Some(FloatKind::F8E4M3FNUZ);
    /// `f8E5M2`.
    Float8E5M2Type(FloatType) = "f8E5M2" if ty.float_kind(cx) == Some(FloatKind::F8E5M2);
    /// `f8E5M2FNUZ`.
    Float8E5M2FNUZType(FloatType) = "f8E5M2FNUZ" if ty.float_kind(cx) == Some(FloatKind::F8E5M2FNUZ);
    /// `f8E8M0FNU`.
    Float8E8M0FNUType(FloatType) = "f8E8M0FNU" if ty.float_kind(cx) == Some(FloatKind::F8E8M0FNU);
    /// A complex number.
    ComplexType(Type) = "complex" if matches!(ty.kind(cx), TypeKind::Complex(_));
    /// A fixed list of types.
    TupleType(Type) = "tuple" if matches!(ty.kind(cx), TypeKind::Tuple(_));
    /// The inputs and results of a function.
    FunctionType(Type) = "function" if matches!(ty.kind(cx), TypeKind::Function { .. });
    /// A type of an unregistered dialect, kept as text.
    OpaqueType(Type) = "opaque" if matches!(ty.kind(cx), TypeKind::Opaque { .. });
    /// Any type that a dialect defines, seen as its name and parameters.
    DynamicType(Type) if matches!(ty.kind(cx), TypeKind::Dialect { .. });
    /// A vector, a tensor or a memref.
    ShapedType(Type) if ty.is_shaped(cx);
    /// A vector.
    VectorType(ShapedType) = "vector" if matches!(ty.kind(cx), TypeKind::Vector { .. });
    /// A tensor with a known number of dimensions.
    RankedTensorType(ShapedType) = "tensor" if matches!(ty.kind(cx), TypeKind::RankedTensor { .. });
    /// A tensor with an unknown number of dimensions.
    UnrankedTensorType(ShapedType) = "unranked_tensor" if matches!(ty.kind(cx), TypeKind::UnrankedTensor(_));
    /// A reference to memory with a known number of dimensions.
    MemRefType(ShapedType) = "memref" if matches!(ty.kind(cx), TypeKind::MemRef { .. });
    /// A reference to memory with an unknown number of dimensions.
    UnrankedMemRefType(ShapedType) = "unranked_memref" if matches!(ty.kind(cx), TypeKind::UnrankedMemRef { .. });
}

macro_rules! float_classes {
    ($($class:ident: $kind:ident),* $(,)?) => {
        $(
            #[pymethods]
            impl $class {
                /// The type.
                #[staticmethod]
                #[pyo3(signature = (context = None))]
                fn get<'py>(py: Python<'py>, context: MaybeContext<'py>) -> Object<'py> {
                    build(py, context, TypeKind::Float(FloatKind::$kind))
                }
            }
        )*

        fn wrap_float<'py>(ty: raw::Type, kind: FloatKind, context: &Bound<'py, Context>) -> Object<'py> {
            match kind {
                $(FloatKind::$kind => $class::make(ty, context),)*
                _ => FloatType::make(ty, context),
            }
        }
    };
}

float_classes! {
    BF16Type: BF16,
    F16Type: F16,
    FloatTF32Type: TF32,
    F32Type: F32,
    F64Type: F64,
    Float4E2M1FNType: F4E2M1FN,
    Float6E2M3FNType: F6E2M3FN,
    Float6E3M2FNType: F6E3M2FN,
    Float8E3M4Type: F8E3M4,
    Float8E4M3Type: F8E4M3,
    Float8E4M3B11FNUZType: F8E4M3B11FNUZ,
    Float8E4M3FNType: F8E4M3FN,
    Float8E4M3FNUZType: F8E4M3FNUZ,
    Float8E5M2Type: F8E5M2,
    Float8E5M2FNUZType: F8E5M2FNUZ,
    Float8E8M0FNUType: F8E8M0FNU,
}

/// An object of the most specific class that fits a type, before any caster has seen it.
fn plain_object<'py>(ty: raw::Type, context: &Bound<'py, Context>) -> Object<'py> {
    match ty.kind(&context.get().raw) {
        TypeKind::Integer { .. } => IntegerType::make(ty, context),
        TypeKind::Index => IndexType::make(ty, context),
        TypeKind::Float(kind) => wrap_float(ty, kind, context),
        TypeKind::None => NoneType::make(ty, context),
        TypeKind::Function { .. } => FunctionType::make(ty, context),
        TypeKind::Tuple(_) => TupleType::make(ty, context),
        TypeKind::Complex(_) => ComplexType::make(ty, context),
        TypeKind::Vector { .. } => VectorType::make(ty, context),
        TypeKind::RankedTensor { .. } => RankedTensorType::make(ty, context),
        TypeKind::UnrankedTensor(_) => UnrankedTensorType::make(ty, context),
        TypeKind::MemRef { .. } => MemRefType::make(ty, context),
        TypeKind::UnrankedMemRef { .. } => UnrankedMemRefType::make(ty, context),
        TypeKind::Opaque { .. } => OpaqueType::make(ty, context),
        _ => Type::make(ty, context),
    }
}

impl Wrap for raw::Type {
    fn wrap<'py>(self, context: &Bound<'py, Context>) -> Object<'py> {
        TypeId::of_type(&context.get().raw, self).cast(plain_object(self, context)?)
    }
}

/// The object for each type that a value has been asked for. Values have few types, and these objects cannot change.
#[derive(Default)]
pub(crate) struct TypeObjects(Memo<TypeObject>);

struct TypeObject {
    ty: raw::Type,
    is_builtin: bool,
    plain: Py<PyAny>,
}

impl TypeObjects {
    /// Like [`Wrap::wrap`].
    #[inline]
    pub(crate) fn wrap<'py>(&self, ty: raw::Type, context: &Bound<'py, Context>) -> Object<'py> {
        let (hash, id) = (hash_of(ty), || TypeId::of_type(&context.get().raw, ty));
        let known = match self.0.find(hash, |known| known.ty == ty) {
            Some(known) => known,
            None => {
                let plain = plain_object(ty, context)?.unbind();
                self.0.insert(hash, TypeObject { ty, is_builtin: id().is_builtin(), plain })
            }
        };
        let plain = known.plain.bind(context.py()).clone();
        if known.is_builtin && !has_casters() { Ok(plain) } else { id().cast(plain) }
    }
}

/// The type of this kind. One that breaks a rule is an `MLIRError`.
fn make<'py>(context: &Bound<'py, Context>, kind: TypeKind<'_>) -> Object<'py> {
    raw::Type::get(&context.get().raw, kind).or_mlir_error(context, "Invalid type")?.wrap(context)
}

fn build<'py>(py: Python<'py>, context: MaybeContext<'py>, kind: TypeKind<'_>) -> Object<'py> {
    make(&context_or_current(py, context)?, kind)
}

#[pymethods]
impl Type {
    /// Reads a type. A failure is an `MLIRError`.
    #[staticmethod]
    #[pyo3(signature = (asm, context = None))]
    fn parse<'py>(py: Python<'py>, asm: Text<'_>, context: MaybeContext<'py>) -> Object<'py> {
        let context = context_or_current(py, context)?;
        raw::Type::parse(&context.get().raw, asm.0).or_mlir_error(&context, "Unable to parse type")?.wrap(&context)
    }

    /// The identity of its kind.
    #[getter]
    fn typeid(&self) -> TypeId {
        TypeId::of_type(self.cx(), self.raw)
    }
}

pub(crate) fn add_classes(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_subclasses(module)?;
    shaped::add_unchecked_makers(module)?;
    let (class, signedness) = (module.getattr("IntegerType")?, unshaped::signedness_class(module.py())?);
    class.setattr("Signedness", signedness)?;
    ["SIGNLESS", "SIGNED", "UNSIGNED"].into_iter().try_for_each(|name| class.setattr(name, signedness.get_item(name)?))
}
