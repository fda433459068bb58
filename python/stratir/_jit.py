"""Calling compiled functions on numbers and NumPy arrays, with each argument checked against its type."""

from __future__ import annotations

import ctypes
import functools
import operator
import os
from collections.abc import Sequence
from typing import Any

import numpy as np

from . import ir, runtime
from ._sizes import SizeCheck
from .execution_engine import _C_INTERFACE, ExecutionEngine

_DYNAMIC = ir.ShapedType.get_dynamic_size()
# What the lowerings put in the `allocated` field of a memref that is a global.
_NOT_ALLOCATED = 0xDEADBEEF
_DTYPE_NAMES = {
    "i1": "bool_",
    "index": "int64",
    "f16": "float16",
    "bf16": "bfloat16",
    "f32": "float32",
    "f64": "float64",
    "complex<f32>": "complex64",
    "complex<f64>": "complex128",
    **{
        f"{mlir}{bits}": f"{numpy}{bits}"
        for bits in (8, 16, 32, 64)
        for mlir, numpy in (("i", "int"), ("si", "int"), ("ui", "uint"))
    },
}

_free = (ctypes.cdll.ucrtbase if os.name == "nt" else ctypes.CDLL(None)).free
_free.argtypes, _free.restype = [ctypes.c_void_p], None


class _Scalar:
    """A number, as an argument, a result or an element."""

    def __init__(self, ty: ir.Type) -> None:
        if str(ty) not in _DTYPE_NAMES:
            hint = ": bufferize the module first" if ir.ShapedType.isinstance(ty) and "tensor" in str(ty) else ""
            raise TypeError(f"{ty} cannot be passed to or from Python{hint}")
        self.dtype = runtime._dtype_named(_DTYPE_NAMES[str(ty)])
        self.ctype = runtime.as_ctype(self.dtype)
        # A signless integer has the same bits whichever way NumPy reads them.
        is_signless = str(ty).startswith("i") and self.dtype.kind == "i"
        self.dtypes = (self.dtype, np.dtype(f"u{self.dtype.itemsize}")) if is_signless else (self.dtype,)

    def pack(self, value: Any) -> Any:
        if self.dtype.kind in "biu":
            number = operator.index(bool(value) if isinstance(value, np.bool_) else value)
            low, high = (0, 1) if self.dtype.kind == "b" else (np.iinfo(self.dtype).min, np.iinfo(self.dtypes[-1]).max)
            if not low <= number <= high:
                raise ValueError(f"{number} does not fit in {self.dtype}")
            return self.ctype(number)
        if isinstance(value, str | bytes) or np.ndim(value) != 0:
            raise TypeError(f"expected a number, got {type(value).__name__}")
        inexact = complex(value) if self.dtype.kind == "c" else float(value)
        return self.ctype.from_buffer_copy(np.array(inexact, self.dtype).tobytes())

    def unpack(self, packed: Any) -> Any:
        # Only the lowest bit of an `i1` in memory is defined.
        return bool(bytes(packed)[0] & 1) if self.dtype.kind == "b" else np.frombuffer(packed, self.dtype)[0].item()


class _MemRef:
    """A ranked memref with a strided layout, as an argument or a result."""

    def __init__(self, ty: ir.MemRefType) -> None:
        self.element, self.shape = _Scalar(ty.element_type), ty.shape
        try:
            self.strides, self.offset = ty.get_strides_and_offset()
        except RuntimeError:
            raise TypeError(f"{ty} cannot be passed to or from Python: its layout has no strides") from None
        self.is_row_major = ty == ir.MemRefType.get(ty.shape, ty.element_type, None, ty.memory_space)
        self.ctype = runtime.make_nd_memref_descriptor(ty.rank, self.element.ctype)

    def _check(self, array: Any) -> None:
        if not isinstance(array, np.ndarray):
            raise TypeError(f"expected a NumPy array, got {type(array).__name__}")
        if array.dtype not in self.element.dtypes:
            raise TypeError(f"the array's dtype is {array.dtype}, not {self.element.dtype}")
        if array.ndim != len(self.shape) or any(
            wanted not in (_DYNAMIC, size) for wanted, size in zip(self.shape, array.shape, strict=True)
        ):
            raise ValueError(f"the array's shape is {array.shape}")
        if not array.flags.writeable or not array.flags.aligned:
            raise ValueError("the array is read-only or misaligned: pass a copy")
        fits = all(
            size <= 1 or wanted == _DYNAMIC or wanted * array.itemsize == stride
            for wanted, size, stride in zip(self.strides, array.shape, array.strides, strict=True)
        )
        if not (array.flags.c_contiguous if self.is_row_major else fits or array.size == 0):
            advice = "pass np.ascontiguousarray(...), or give the memref the layout strided<[?, ...]>"
            raise ValueError(f"the array's strides are {array.strides} bytes: {advice}")

    def pack(self, array: Any) -> Any:
        self._check(array)
        descriptor = runtime.get_ranked_memref_descriptor(array)
        # NumPy's stride for a dimension of one element is arbitrary, and the code may read it.
        row_major = 1
        for dim in reversed(range(array.ndim)):
            if self.is_row_major or self.strides[dim] != _DYNAMIC:
                descriptor.strides[dim] = row_major if self.is_row_major else self.strides[dim]
            row_major *= array.shape[dim]
        if self.offset not in (0, _DYNAMIC):
            descriptor.aligned = runtime.move_aligned_ptr_by_offset(descriptor.aligned, -self.offset)
            descriptor.offset = self.offset
        return descriptor

    def unpack(self, descriptor: Any) -> Any:
        return runtime._view(descriptor).copy()


def _passing(ty: ir.Type) -> _Scalar | _MemRef:
    return _MemRef(ir.MemRefType(ty)) if ir.MemRefType.isinstance(ty) else _Scalar(ty)


class CompiledFunction:
    """A function of a `CompiledModule`. It returns nothing, a value or a tuple, with a new array for a memref."""

    def __init__(self, engine: ExecutionEngine, name: str, ty: ir.FunctionType, bodies: dict[str, ir.Block]) -> None:
        self._engine, self._name, self._type = engine, name, ty
        self._check_sizes = functools.lru_cache(256)(lambda shapes: SizeCheck(bodies).call(name, shapes))
        self._inputs, self._results = [_passing(t) for t in ty.inputs], [_passing(t) for t in ty.results]
        fields = [(f"_{index}", result.ctype) for index, result in enumerate(self._results)]
        self._has_dynamic_sizes = any(isinstance(how, _MemRef) and _DYNAMIC in how.shape for how in self._inputs)
        self._result_type = type("Results", (ctypes.Structure,), {"_fields_": fields})
        # The C interface takes room for a result that is a structure as its first argument.
        self._returns_structure = len(fields) > 1 or any(
            isinstance(result, _MemRef) or result.dtype.kind == "c" for result in self._results
        )

    def __repr__(self) -> str:
        return f"<compiled function @{self._name} : {self._type}>"

    def _pack(self, index: int, argument: object) -> Any:
        try:
            return self._inputs[index].pack(argument)
        except (TypeError, ValueError) as error:
            kind = TypeError if isinstance(error, TypeError) else ValueError
            raise kind(f"argument {index} of @{self._name} is {self._type.inputs[index]}, but {error}") from None

    def __call__(self, *arguments: object) -> Any:
        if len(arguments) != len(self._inputs):
            raise TypeError(f"@{self._name} takes {len(self._inputs)} arguments, but {len(arguments)} were given")
        packed = [self._pack(index, argument) for index, argument in enumerate(arguments)]
        if self._has_dynamic_sizes:
            try:
                self._check_sizes(tuple(a.shape if isinstance(a, np.ndarray) and a.ndim else None for a in arguments))
            except ValueError as error:
                raise ValueError(f"the sizes of the arguments of @{self._name} disagree: {error}") from None
        slots = [
            ctypes.pointer(p) if isinstance(how, _MemRef) else p for how, p in zip(self._inputs, packed, strict=True)
        ]
        room = self._result_type()
        if self._results:
            slots = [ctypes.pointer(room), *slots] if self._returns_structure else [*slots, room]
        self._engine._engine.invoke(_C_INTERFACE + self._name, [ctypes.addressof(slot) for slot in slots])

        fields = [
            result.ctype.from_buffer(room, getattr(self._result_type, f"_{index}").offset)
            for index, result in enumerate(self._results)
        ]
        values = tuple(result.unpack(field) for result, field in zip(self._results, fields, strict=True))
        # By MLIR's convention, the caller owns what a function returns.
        for address in _allocations(fields) - _allocations(packed) - {_NOT_ALLOCATED}:
            _free(address)
        return values if len(values) > 1 else next(iter(values), None)


def _allocations(packed: Sequence[Any]) -> set[int]:
    return {item.allocated for item in packed if hasattr(item, "allocated")}


class CompiledModule:
    """The public functions of a module, by attribute or by index."""

    def __init__(
        self, module: ir.Module | ir._OperationBase | str, opt_level: int, shared_libs: Sequence[str | os.PathLike[str]]
    ) -> None:
        if isinstance(module, str):
            module = ir.Module.parse(module, ir.Context.current or ir.Context())
        module.operation.verify()
        if module.operation.name != "builtin.module":
            raise ValueError(f"expected a module, got '{module.operation.name}'")
        copy = module.operation.clone(ip=False)
        self._types: dict[str, ir.FunctionType] = {}
        self._bodies: dict[str, ir.Block] = {}
        for op in copy.regions[0].blocks[0]:
            attributes = op.operation.attributes
            if op.operation.name == "func.func" and op.regions[0].blocks:
                name = ir.StringAttr(attributes["sym_name"]).value
                self._bodies[name] = op.regions[0].blocks[0]
                if str(attributes.get("sym_visibility", '"public"')) == '"public"':
                    attributes["llvm.emit_c_interface"] = ir.UnitAttr.get(copy.context)
                    self._types[name] = ir.FunctionType(ir.TypeAttr(attributes["function_type"]).value)
        self._engine = ExecutionEngine(copy, opt_level, shared_libs)
        self._functions: dict[str, CompiledFunction] = {}

    def __getitem__(self, name: str) -> CompiledFunction:
        if name not in self._functions:
            self._functions[name] = CompiledFunction(self._engine, name, self._types[name], self._bodies)
        return self._functions[name]

    def __getattr__(self, name: str) -> CompiledFunction:
        known = vars(self).get("_types", {})
        if name not in known:
            raise AttributeError(f"the module has no public function @{name}, only: {', '.join(known) or 'none'}")
        return self[name]

    def __dir__(self) -> list[str]:
        return list(self._types)
