"""NumPy arrays as the memref descriptors that compiled code takes: what `mlir.runtime` has."""

from __future__ import annotations

import ctypes
import functools
import importlib
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

__all__ = [
    "BF16",
    "C64",
    "C128",
    "F8E3M4",
    "F8E4M3",
    "F8E5M2",
    "F16",
    "UnrankedMemRefDescriptor",
    "as_ctype",
    "get_ranked_memref_descriptor",
    "get_unranked_memref_descriptor",
    "make_nd_memref_descriptor",
    "make_zero_d_memref_descriptor",
    "move_aligned_ptr_by_offset",
    "ranked_memref_to_numpy",
    "to_numpy",
    "unranked_memref_to_numpy",
]


class C128(ctypes.Structure):
    """A `complex<f64>`."""

    _fields_ = [("real", ctypes.c_double), ("imag", ctypes.c_double)]


class C64(ctypes.Structure):
    """A `complex<f32>`."""

    _fields_ = [("real", ctypes.c_float), ("imag", ctypes.c_float)]


class F16(ctypes.Structure):
    """The bits of an `f16`."""

    _fields_ = [("f16", ctypes.c_int16)]


class BF16(ctypes.Structure):
    """The bits of a `bf16`."""

    _fields_ = [("bf16", ctypes.c_int16)]


class F8E5M2(ctypes.Structure):
    """The bits of an `f8E5M2`."""

    _fields_ = [("f8E5M2", ctypes.c_int8)]


class F8E3M4(ctypes.Structure):
    """The bits of an `f8E3M4`."""

    _fields_ = [("f8E3M4", ctypes.c_int8)]


class F8E4M3(ctypes.Structure):
    """The bits of an `f8E4M3`."""

    _fields_ = [("f8E4M3", ctypes.c_int8)]


class UnrankedMemRefDescriptor(ctypes.Structure):
    """A rank, and the address of a descriptor of that rank."""

    _fields_ = [("rank", ctypes.c_longlong), ("descriptor", ctypes.c_void_p)]


# The dtypes that ctypes has no type for. NumPy has the first three, and the package ml_dtypes the rest.
_STRUCTURES: dict[str, type[ctypes.Structure]] = {
    "complex128": C128,
    "complex64": C64,
    "float16": F16,
    "bfloat16": BF16,
    "float8_e5m2": F8E5M2,
    "float8_e3m4": F8E3M4,
    "float8_e4m3": F8E4M3,
}


def _dtype_named(name: str) -> np.dtype[Any]:
    scalar: type[np.generic] = getattr(np, name, None) or getattr(importlib.import_module("ml_dtypes"), name)
    return np.dtype(scalar)


def as_ctype(dtp: DTypeLike) -> Any:
    """The `ctypes` type for the elements of a dtype."""
    dtype: Any = np.dtype(dtp)
    if not dtype.isnative:
        raise ValueError(f"the byte order of {dtype} is not this machine's")
    return _STRUCTURES.get(dtype.name) or np.ctypeslib.as_ctypes_type(dtype)


def to_numpy(array: NDArray[Any]) -> NDArray[Any]:
    """An array of one of this module's structures as one of numbers. Any other is returned as it is."""
    names = (name for name, structure in _STRUCTURES.items() if array.dtype == np.dtype(structure))
    name = next(names, None)
    return array if name is None else array.view(_dtype_named(name))


@functools.cache
def make_nd_memref_descriptor(rank: int, dtype: Any) -> Any:
    """The structure for a memref of this rank, whose elements have the `ctypes` type `dtype`."""
    fields = [("allocated", ctypes.c_longlong), ("aligned", ctypes.POINTER(dtype)), ("offset", ctypes.c_longlong)]
    if rank:
        fields += [("shape", ctypes.c_longlong * rank), ("strides", ctypes.c_longlong * rank)]
    return type("MemRefDescriptor", (ctypes.Structure,), {"_fields_": fields})


def make_zero_d_memref_descriptor(dtype: Any) -> Any:
    """The structure for a memref of one element."""
    return make_nd_memref_descriptor(0, dtype)


def get_ranked_memref_descriptor(nparray: NDArray[Any]) -> Any:
    """A descriptor of an array's own memory, which keeps the array alive."""
    if any(stride % nparray.itemsize for stride in nparray.strides):
        raise ValueError("the strides of the array are not multiples of the size of its elements")
    element = as_ctype(nparray.dtype)
    descriptor = make_nd_memref_descriptor(nparray.ndim, element)()
    descriptor.allocated = nparray.ctypes.data
    descriptor.aligned = ctypes.cast(descriptor.allocated, ctypes.POINTER(element))
    if nparray.ndim:
        descriptor.shape[:] = nparray.shape
        descriptor.strides[:] = [stride // nparray.itemsize for stride in nparray.strides]
    descriptor._array = nparray
    return descriptor


def get_unranked_memref_descriptor(nparray: NDArray[Any]) -> UnrankedMemRefDescriptor:
    """An unranked descriptor of an array's own memory, which keeps the array alive."""
    ranked = get_ranked_memref_descriptor(nparray)
    descriptor = UnrankedMemRefDescriptor(nparray.ndim, ctypes.addressof(ranked))
    descriptor._ranked = ranked
    return descriptor


def move_aligned_ptr_by_offset(aligned_ptr: Any, offset: int) -> Any:
    """The pointer that is `offset` elements further on."""
    address = ctypes.cast(aligned_ptr, ctypes.c_void_p).value or 0
    return ctypes.cast(address + offset * ctypes.sizeof(aligned_ptr._type_), type(aligned_ptr))


class _Memory:
    """What a descriptor points to, in the form that NumPy takes."""

    def __init__(self, descriptor: Any) -> None:
        self.descriptor = descriptor
        start = move_aligned_ptr_by_offset(descriptor.aligned, descriptor.offset)
        size = ctypes.sizeof(start._type_)
        self.__array_interface__ = {
            "version": 3,
            "data": (ctypes.cast(start, ctypes.c_void_p).value or 0, False),
            "typestr": f"|V{size}",
            "shape": tuple(getattr(descriptor, "shape", ())),
            "strides": tuple(stride * size for stride in getattr(descriptor, "strides", ())),
        }


def _view(descriptor: Any) -> NDArray[Any]:
    memory, dtype = _Memory(descriptor), np.dtype(descriptor.aligned._type_)
    shape = getattr(descriptor, "shape", ())
    # An empty memref may point nowhere, which NumPy refuses.
    return to_numpy(np.empty(tuple(shape), dtype) if 0 in shape else np.asarray(memory).view(dtype))


def ranked_memref_to_numpy(ranked_memref: Any) -> NDArray[Any]:
    """The memory behind a pointer to a ranked descriptor, as an array. It is not copied."""
    return _view(ranked_memref[0])


def unranked_memref_to_numpy(unranked_memref: Any, np_dtype: DTypeLike) -> NDArray[Any]:
    """The memory behind a pointer to an unranked descriptor, as an array. It is not copied."""
    unranked = unranked_memref[0]
    ranked = make_nd_memref_descriptor(unranked.rank, as_ctype(np_dtype)).from_address(unranked.descriptor)
    ranked._unranked = unranked
    return _view(ranked)
