"""`stratir.jit`, and the execution engine below it."""

import ctypes

import numpy as np
import pytest

import stratir
from stratir import ir, runtime
from stratir.execution_engine import ExecutionEngine

SOURCE = """
!view = memref<?x?xf32, strided<[?, ?], offset: ?>>
memref.global "private" constant @primes : memref<3xi32> = dense<[2, 3, 5]>
func.func @matmul(%a: !view, %b: memref<?x2xf32>, %c: memref<?x2xf32>) {
  linalg.matmul ins(%a, %b : !view, memref<?x2xf32>) outs(%c : memref<?x2xf32>)
  return
}
func.func @mix(%n: i8, %x: f64, %flag: i1) -> (i1, f64, i8) { return %flag, %x, %n : i1, f64, i8 }
func.func @same(%z: complex<f32>) -> complex<f32> { return %z : complex<f32> }
func.func @second(%m: memref<2xi64, strided<[2], offset: 5>>) -> i64 {
  %one = arith.constant 1 : index
  %v = memref.load %m[%one] : memref<2xi64, strided<[2], offset: 5>>
  return %v : i64
}
func.func @three(%given: memref<i32>) -> (memref<3xi32>, memref<3xi32>, memref<3xi32>, memref<i32>) {
  %global = memref.get_global @primes : memref<3xi32>
  %new = memref.alloc() : memref<3xi32>
  memref.copy %global, %new : memref<3xi32> to memref<3xi32>
  return %global, %new, %new, %given : memref<3xi32>, memref<3xi32>, memref<3xi32>, memref<i32>
}
"""


@pytest.fixture(scope="module")
def compiled():
    return stratir.jit(SOURCE)


def test_a_strided_memref_takes_any_view(compiled):
    grid, b = np.arange(18, dtype="f").reshape(3, 6), np.arange(6, dtype="f").reshape(3, 2)
    for a in [grid[:, :3], grid.T, grid[::-1, ::2]]:
        c = np.zeros((len(a), 2), "f")
        assert compiled.matmul(a, b, c) is None and np.array_equal(c, a @ b)


def test_arrays_that_do_not_fit_are_refused(compiled):
    good = np.zeros((2, 2), "f")
    for bad, error, reason in [
        (good.T, ValueError, "strides"),
        (good.astype("d"), TypeError, "dtype is float64"),
        (good.astype(">f"), TypeError, "dtype"),
        (np.zeros((2, 3), "f"), ValueError, "shape"),
        (good[0], ValueError, "shape"),
        (np.broadcast_to(good, (2, 2)), ValueError, "read-only"),
        (good.tolist(), TypeError, "NumPy array"),
    ]:
        with pytest.raises(error, match=f"argument 1 of @matmul .*{reason}"):
            compiled.matmul(good, bad, good)
    with pytest.raises(TypeError, match="takes 3 arguments"):
        compiled.matmul(good)
    with pytest.raises(AttributeError, match="only: matmul"):
        compiled.matmull()


def test_numbers_and_static_layouts(compiled):
    assert compiled.mix(255, 0.5, True) == (True, 0.5, -1)
    assert compiled["same"](1 - 2j) == 1 - 2j
    assert compiled.second(np.arange(10, 14)[::2]) == 12
    with pytest.raises(ValueError, match="does not fit"):
        compiled.mix(256, 0.5, True)
    with pytest.raises(TypeError):
        compiled.mix(1.5, 0.5, True)


def test_returned_memrefs_are_copies_whoever_owns_the_memory(compiled):
    results = compiled.three(np.array(7, "i"))
    assert [result.tolist() for result in results] == [[2, 3, 5]] * 3 + [7]


def test_the_engine_calls_back_with_descriptors(context):
    module = ir.Module.parse("""
        func.func private @look(memref<*xf16>) attributes {llvm.emit_c_interface}
        func.func @show(%m: memref<*xf16>) attributes {llvm.emit_c_interface} {
          call @look(%m) : (memref<*xf16>) -> ()
          return
        }""")
    engine, seen, array = ExecutionEngine(module), [], np.arange(6, dtype="e").reshape(2, 3).T
    argument = ctypes.pointer(ctypes.pointer(runtime.get_unranked_memref_descriptor(array)))
    with pytest.raises(RuntimeError, match="look"):
        engine.invoke("show", argument)
    callback_type = ctypes.CFUNCTYPE(None, ctypes.POINTER(runtime.UnrankedMemRefDescriptor))
    engine.register_runtime(
        "look", callback_type(lambda m: seen.append(runtime.unranked_memref_to_numpy(m, "e").copy()))
    )
    engine.invoke("show", argument)
    assert np.array_equal(seen[0], array)
    with pytest.raises(RuntimeError):
        engine.invoke("show")
    with pytest.raises(RuntimeError, match="Unknown function"):
        engine.invoke("hide")


SIZED = """
!row = memref<?xf32>
!view = memref<?xf32, strided<[1]>>
func.func private @like(%a: !row) -> !row {
  %zero = arith.constant 0 : index
  %size = memref.dim %a, %zero : !row
  %new = memref.alloc(%size) : !row
  memref.copy %a, %new : !row to !row
  return %new : !row
}
func.func @add(%a: !row, %b: !row, %c: !row) {
  %copy = call @like(%a) : (!row) -> !row
  linalg.add ins(%copy, %b : !row, !row) outs(%c : !row)
  memref.dealloc %copy : !row
  return
}
func.func @convolve(%a: !row, %filter: !row, %c: !row) {
  linalg.conv_1d ins(%a, %filter : !row, !row) outs(%c : !row)
  return
}
func.func @prefix(%a: !row, %b: !row, %c: !row) {
  %zero = arith.constant 0 : index
  %size = memref.dim %b, %zero : !row
  %part = memref.subview %a[0] [%size] [1] : !row to !view
  memref.copy %part, %c : !view to !row
  return
}
func.func @four(%a: !row) {
  %fixed = memref.cast %a : !row to memref<4xf32>
  return
}
func.func @maybe(%go: i1, %a: !row, %b: !row) {
  scf.if %go { memref.copy %a, %b : !row to !row }
  return
}
"""


def test_dynamic_sizes_that_disagree_are_refused(compiled):
    sized = stratir.jit(SIZED)
    for function, good, bad, culprit in [
        (compiled.matmul, [(4, 3), (3, 2), (4, 2)], [(4, 3), (2, 2), (4, 2)], "'linalg.matmul' .* 4x3, 2x2, 4x2"),
        (compiled.matmul, [(4, 0), (0, 2), (4, 2)], [(4, 3), (0, 2), (4, 2)], "linalg.matmul"),
        (sized.add, [5, 5, 5], [4, 5, 5], "linalg.add"),
        (sized.convolve, [7, 3, 5], [6, 3, 5], "linalg.conv_1d"),
        (sized.prefix, [9, 2, 2], [9, 3, 2], "memref.copy"),
        (sized.four, [4], [3], "memref.cast"),
    ]:
        for _ in range(2):
            function(*(np.ones(shape, "f") for shape in good))
            with pytest.raises(ValueError, match=f"disagree: .*{culprit}"):
                function(*(np.ones(shape, "f") for shape in bad))
    untouched = np.zeros(2, "f")
    sized.maybe(False, np.ones(3, "f"), untouched)
    assert not untouched.any()
