//! Vectors, tensors and memrefs.
//!
//! A type is made in the context of its element type. Upstream's `get_unchecked` skips the checks, and here it does not.

use stratir::{DYNAMIC, TypeKind};

use super::*;
use crate::convert::position;

type Parameter<'a> = Option<&'a Attribute>;

/// Makes a type in the context of `element`, which that of `loc` or `context` must be.
fn around<'py>(
    element: &Bound<'py, Type>,
    loc: MaybeLocation<'py>,
    context: MaybeContext<'py>,
    kind: impl FnOnce(raw::Type, &Bound<'py, Context>) -> PyResult<raw::Result<raw::Type>>,
) -> Object<'py> {
    let (py, (ty, cx, owner)) = (element.py(), element.parts());
    context.map(|context| element.get().within(&context)).transpose()?;
    let location = loc.or_else(|| crate::stack::current_location(py).filter(|loc| loc.get().context.is(owner)));
    let location = location.map_or(Ok(raw::Location::unknown(cx)), |loc| loc.get().within(owner))?;
    kind(ty, owner)?.map_err(|error| error.or_at(cx, location)).or_mlir_error(owner, "Invalid type")?.wrap(owner)
}

fn parameter(given: Parameter<'_>, context: &Bound<'_, Context>) -> PyResult<Option<raw::Attribute>> {
    given.map(|attribute| attribute.within(context)).transpose()
}

fn shape_of<'a>(ty: &'a Bound<'_, ShapedType>) -> PyResult<&'a [i64]> {
    let (ty, cx, _) = ty.parts();
    ty.shape(cx).ok_or_else(|| value_error("calling this method requires that the type has a rank."))
}

#[pymethods]
impl ShapedType {
    /// The type of its elements.
    #[getter]
    fn element_type<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        let (ty, cx, context) = slf.parts();
        ty.element_type(cx).wrap(context)
    }

    /// Whether its number of dimensions is known.
    #[getter]
    fn has_rank(slf: &Bound<'_, Self>) -> bool {
        shape_of(slf).is_ok()
    }

    /// Its number of dimensions.
    #[getter]
    fn rank(slf: &Bound<'_, Self>) -> PyResult<usize> {
        Ok(shape_of(slf)?.len())
    }

    /// The size of each dimension, with `get_dynamic_size()` for an unknown one.
    #[getter]
    fn shape<'a>(slf: &'a Bound<'_, Self>) -> PyResult<&'a [i64]> {
        shape_of(slf)
    }

    /// Whether it has a rank and all its sizes are known.
    #[getter]
    fn has_static_shape(slf: &Bound<'_, Self>) -> bool {
        let (ty, cx, _) = slf.parts();
        ty.has_static_shape(cx)
    }

    /// The size of one dimension.
    fn get_dim_size(slf: &Bound<'_, Self>, dim: isize) -> PyResult<i64> {
        let shape = shape_of(slf)?;
        Ok(shape[position(dim, shape.len(), "the type has no such dimension")?])
    }

    /// Whether the size of a dimension is unknown.
    fn is_dynamic_dim(slf: &Bound<'_, Self>, dim: isize) -> PyResult<bool> {
        Ok(Self::get_dim_size(slf, dim)? == DYNAMIC)
    }

    /// Whether the size of a dimension is known.
    fn is_static_dim(slf: &Bound<'_, Self>, dim: isize) -> PyResult<bool> {
        Ok(Self::get_dim_size(slf, dim)? != DYNAMIC)
    }

    /// The number that stands for an unknown size.
    #[staticmethod]
    fn get_dynamic_size() -> i64 {
        DYNAMIC
    }

    /// The number that stands for an unknown stride or offset.
    #[staticmethod]
    fn get_dynamic_stride_or_offset() -> i64 {
        DYNAMIC
    }

    /// Whether a number stands for an unknown size.
    #[staticmethod]
    fn is_dynamic_size(dim_size: i64) -> bool {
        dim_size == DYNAMIC
    }

    /// Whether a number is a known size.
    #[staticmethod]
    fn is_static_size(dim_size: i64) -> bool {
        dim_size != DYNAMIC
    }

    /// Whether a number stands for an unknown stride or offset.
    #[staticmethod]
    fn is_dynamic_stride_or_offset(dim_size: i64) -> bool {
        dim_size == DYNAMIC
    }

    /// Whether a number is a known stride or offset.
    #[staticmethod]
    fn is_static_stride_or_offset(dim_size: i64) -> bool {
        dim_size != DYNAMIC
    }
}

fn vector(
    shape: &[i64],
    flags: Option<Vec<Bound<'_, PyAny>>>,
    dims: Option<Vec<isize>>,
) -> impl FnOnce(raw::Type, &Bound<'_, Context>) -> PyResult<raw::Result<raw::Type>> {
    move |element, context| {
        let mut scalable = vec![false; shape.len()];
        match (flags, dims) {
            (Some(_), Some(_)) => {
                return Err(value_error("'scalable' and 'scalable_dims' kwargs are mutually exclusive."));
            }
            (Some(flags), _) if flags.len() != shape.len() => {
                return Err(value_error("Expected len(scalable) == len(shape)."));
            }
            (Some(flags), _) => scalable = flags.iter().map(Bound::is_truthy).collect::<PyResult<_>>()?,
            (_, dims) => {
                for dim in dims.unwrap_or_default() {
                    let flag = usize::try_from(dim).ok().and_then(|dim| scalable.get_mut(dim));
                    *flag.ok_or_else(|| value_error("Scalable dimension index out of bounds."))? = true;
                }
            }
        }
        Ok(raw::Type::get(&context.get().raw, TypeKind::Vector { shape, scalable: &scalable, element }))
    }
}

#[pymethods]
impl VectorType {
    /// A vector type. `scalable` has a flag for each dimension, or `scalable_dims` lists the scalable ones.
    #[staticmethod]
    #[pyo3(signature = (shape, element_type, *, scalable = None, scalable_dims = None, loc = None, context = None))]
    fn get<'py>(
        shape: Vec<i64>,
        element_type: &Bound<'py, Type>,
        scalable: Option<Vec<Bound<'py, PyAny>>>,
        scalable_dims: Option<Vec<isize>>,
        loc: MaybeLocation<'py>,
        context: MaybeContext<'py>,
    ) -> Object<'py> {
        around(element_type, loc, context, vector(&shape, scalable, scalable_dims))
    }

    /// Whether any dimension is scalable.
    #[getter]
    fn scalable(slf: &Bound<'_, Self>) -> bool {
        let (ty, cx, _) = slf.parts();
        ty.is_scalable(cx)
    }

    /// For each dimension, whether it is scalable.
    #[getter]
    fn scalable_dims(slf: &Bound<'_, Self>) -> Vec<bool> {
        let (ty, cx, _) = slf.parts();
        (0..ty.rank(cx).unwrap_or(0)).map(|dim| ty.scalable_dims(cx).get(dim) == Some(&true)).collect()
    }
}

/// Upstream's `get` takes a location last and `get_unchecked` a context, and here they are one function.
fn loc_and_context<'py>(
    loc: Option<Bound<'py, PyAny>>,
    context: MaybeContext<'py>,
) -> PyResult<(MaybeLocation<'py>, MaybeContext<'py>)> {
    match loc {
        Some(last) if last.is_instance_of::<Context>() => Ok((None, last.extract()?)),
        Some(last) => Ok((last.extract()?, context)),
        None => Ok((None, context)),
    }
}

#[pymethods]
impl RankedTensorType {
    /// A tensor type, with `get_dynamic_size()` for an unknown size.
    #[staticmethod]
    #[pyo3(signature = (shape, element_type, encoding = None, loc = None, *, context = None))]
    fn get<'py>(
        shape: Vec<i64>,
        element_type: &Bound<'py, Type>,
        encoding: Parameter<'_>,
        loc: Option<Bound<'py, PyAny>>,
        context: MaybeContext<'py>,
    ) -> Object<'py> {
        let (loc, context) = loc_and_context(loc, context)?;
        around(element_type, loc, context, |element, context| {
            let kind = TypeKind::RankedTensor { shape: &shape, element, encoding: parameter(encoding, context)? };
            Ok(raw::Type::get(&context.get().raw, kind))
        })
    }

    /// Its encoding, if it has one.
    #[getter]
    fn encoding<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        let (ty, cx, context) = slf.parts();
        ty.encoding(cx).wrap(context)
    }
}

#[pymethods]
impl UnrankedTensorType {
    /// A tensor type of unknown rank.
    #[staticmethod]
    #[pyo3(signature = (element_type, loc = None, *, context = None))]
    fn get<'py>(
        element_type: &Bound<'py, Type>,
        loc: Option<Bound<'py, PyAny>>,
        context: MaybeContext<'py>,
    ) -> Object<'py> {
        let (loc, context) = loc_and_context(loc, context)?;
        around(element_type, loc, context, |element, context| {
            Ok(raw::Type::get(&context.get().raw, TypeKind::UnrankedTensor(element)))
        })
    }
}

#[pymethods]
impl MemRefType {
    /// A memref type, by default in row-major layout.
    #[staticmethod]
    #[pyo3(signature = (shape, element_type, layout = None, memory_space = None, loc = None, *, context = None))]
    fn get<'py>(
        shape: Vec<i64>,
        element_type: &Bound<'py, Type>,
        layout: Parameter<'_>,
        memory_space: Parameter<'_>,
        loc: Option<Bound<'py, PyAny>>,
        context: MaybeContext<'py>,
    ) -> Object<'py> {
        let (loc, context) = loc_and_context(loc, context)?;
        around(element_type, loc, context, |element, context| {
            let (layout, memory_space) = (parameter(layout, context)?, parameter(memory_space, context)?);
            Ok(raw::Type::get(&context.get().raw, TypeKind::MemRef { shape: &shape, element, layout, memory_space }))
        })
    }

    /// Its layout, which is the identity map if it states none.
    #[getter]
    fn layout<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        let (ty, cx, context) = slf.parts();
        ty.layout(cx).or_else(|| ty.layout_map(cx).map(Into::into)).wrap(context)
    }

    /// Its layout as a map.
    #[getter]
    fn affine_map<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        let (ty, cx, context) = slf.parts();
        ty.layout_map(cx).wrap(context)
    }

    /// Its strides and offset, in elements. It is a `RuntimeError` if its layout cannot be put that way.
    fn get_strides_and_offset(slf: &Bound<'_, Self>) -> PyResult<(Vec<i64>, i64)> {
        let (ty, cx, _) = slf.parts();
        let failure = || pyo3::exceptions::PyRuntimeError::new_err("Failed to extract strides and offset from memref.");
        ty.strides_and_offset(cx).ok_or_else(failure)
    }

    /// Its memory space, or `None` for the default one.
    #[getter]
    fn memory_space<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        let (ty, cx, context) = slf.parts();
        ty.memory_space(cx).wrap(context)
    }
}

#[pymethods]
impl UnrankedMemRefType {
    /// A memref type of unknown rank.
    #[staticmethod]
    #[pyo3(signature = (element_type, memory_space = None, loc = None, *, context = None))]
    fn get<'py>(
        element_type: &Bound<'py, Type>,
        memory_space: Parameter<'_>,
        loc: Option<Bound<'py, PyAny>>,
        context: MaybeContext<'py>,
    ) -> Object<'py> {
        let (loc, context) = loc_and_context(loc, context)?;
        around(element_type, loc, context, |element, context| {
            let kind = TypeKind::UnrankedMemRef { element, memory_space: parameter(memory_space, context)? };
            Ok(raw::Type::get(&context.get().raw, kind))
        })
    }

    /// Its memory space, or `None` for the default one.
    #[getter]
    fn memory_space<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        let (ty, cx, context) = slf.parts();
        ty.memory_space(cx).wrap(context)
    }
}

pub(super) fn add_unchecked_makers(module: &Bound<'_, PyModule>) -> PyResult<()> {
    ["VectorType", "RankedTensorType", "UnrankedTensorType", "MemRefType", "UnrankedMemRefType"]
        .into_iter()
        .try_for_each(|name| {
            crate::convert::alias(&module.getattr(name)?, "get_unchecked", &module.getattr(name)?, "get")
        })
}
