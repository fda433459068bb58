"""Builtin types, attributes, affine structures and arrays."""

import io
import random

import numpy as np
import pytest

from stratir import ir

pytestmark = pytest.mark.usefixtures("context")


def test_types_come_back_as_the_class_that_made_them():
    f16, space = ir.F16Type.get(), ir.IntegerAttr.get(ir.IntegerType.get_signless(64), 2)
    for ty, text in [
        (ir.IntegerType.get(7, ir.IntegerType.UNSIGNED), "ui7"),
        (ir.Float8E4M3FNType.get(), "f8E4M3FN"),
        (ir.TupleType.get_tuple([f16, ir.IndexType.get()]), "tuple<f16, index>"),
        (ir.FunctionType.get([f16], []), "(f16) -> ()"),
        (ir.VectorType.get([2, 3], f16, scalable_dims=[1]), "vector<2x[3]xf16>"),
        (ir.RankedTensorType.get([ir.ShapedType.get_dynamic_size()], f16, space), "tensor<?xf16, 2 : i64>"),
        (ir.UnrankedTensorType.get_unchecked(ir.ComplexType.get(f16)), "tensor<*xcomplex<f16>>"),
        (ir.MemRefType.get([2], f16, ir.StridedLayoutAttr.get(1, [3])), "memref<2xf16, strided<[3], offset: 1>>"),
        (ir.UnrankedMemRefType.get(f16, space), "memref<*xf16, 2>"),
        (ir.OpaqueType.get("a", "b<c>"), "!a.b<c>"),
    ]:
        parsed = ir.Type.parse(text)
        assert (str(ty), parsed, hash(parsed), type(parsed)) == (text, ty, hash(ty), type(ty))
        assert type(ty).static_typeid == ty.typeid and type(ty)(ir.Type(ty)) == ty


def test_invalid_types_and_casts_raise():
    with pytest.raises(ir.MLIRError, match="Invalid type"):
        ir.VectorType.get([0], ir.F32Type.get())
    with pytest.raises(ir.MLIRError):
        ir.IntegerType.get_signless(1 << 24)
    with pytest.raises(ValueError, match="Cannot cast type to MemRefType"):
        ir.MemRefType(ir.NoneType.get())
    with pytest.raises(IndexError):
        ir.Type.parse("tensor<1xi1>").get_dim_size(1)


def test_dialect_types_by_name_and_parameters():
    array = ir.DynamicType(ir.Type.parse("!llvm.array<4 x i8>"))
    assert array.type_name == "llvm.array" and array.typeid == ir.DynamicType.lookup_typeid("llvm.array")
    assert ir.DynamicType.get("llvm.array", array.params) == array


def test_integers_of_any_width_keep_their_value():
    generator = random.Random(1)
    for width in [2, 8, 63, 64, 65, 127, 128, 129, 1000]:
        for bits in [0, 2 ** (width - 1), 2**width - 1, generator.getrandbits(width)]:
            signed = bits - (bits >> (width - 1) << width)
            assert ir.IntegerAttr.get(ir.IntegerType.get_unsigned(width), bits).value == bits
            attribute = ir.IntegerAttr.get(ir.IntegerType.get_signless(width), bits)
            assert int(attribute) == signed and str(attribute) == f"{signed} : i{width}"
            assert ir.IntegerAttr.get(attribute.type, signed) == attribute


def test_collections():
    unit, flag = ir.UnitAttr.get(), ir.BoolAttr.get(True)
    array = ir.ArrayAttr.get([unit]) + [flag]
    assert list(array) == [unit, flag] and array[-1].value is True
    table = ir.DictAttr.get({"z": array, "a": unit})
    assert [entry.name for entry in table] == ["a", "z"] and table["z"] == array and "b" not in table
    assert list(ir.DenseI8ArrayAttr.get([-128]) + [127]) == [-128, 127]
    assert str(ir.DenseBoolArrayAttr.get([1, 0])) == "array<i1: true, false>"
    with pytest.raises(OverflowError):
        ir.DenseI8ArrayAttr.get([128])
    assert str(ir.AttrBuilder.get("I32ArrayAttr")([1, 2], context=None)) == "[1 : i32, 2 : i32]"


@pytest.mark.parametrize("dtype", "? i1 u1 i2 u2 i4 u4 i8 u8 f2 f4 f8 c8 c16".split())
def test_arrays_of_any_layout_come_back_equal(dtype):
    grid = (np.arange(24) % 5).astype(dtype).reshape(2, 3, 4)
    for array in [grid, grid.T, grid[:, ::-1, 1::2], grid[:0], grid[0, 0, 1, ...], np.ones((2, 2), dtype)]:
        back = np.asarray(ir.DenseElementsAttr.get(array, signless=False))
        assert back.dtype == array.dtype and back.shape == array.shape and np.array_equal(back, array)


def test_elements_are_lent_without_a_copy_and_outlive_their_attribute():
    attribute = ir.DenseElementsAttr.get(np.arange(9), context=ir.Context())
    first, second = np.asarray(attribute), np.asarray(attribute)
    del attribute
    assert np.shares_memory(first, second) and not first.flags.writeable and first.sum() == 36


def test_a_splat_is_written_out_only_for_a_reader_that_needs_it():
    assert np.asarray(ir.Attribute.parse("dense<3> : tensor<100000x100000xi64>"))[-1, -1] == 3
    file = io.BytesIO()
    file.write(ir.Attribute.parse("dense<7> : tensor<3xi8>"))
    assert file.getvalue() == b"\7\7\7"


def test_arrays_that_would_be_misread_are_refused():
    for array in [np.arange(2, dtype=">i4"), np.array(["a"]), np.array([None])]:
        with pytest.raises(ValueError):
            ir.DenseElementsAttr.get(array)


def test_resources_hold_a_copy():
    ty = ir.Type.parse("tensor<2xi16>")
    blob = ir.DenseResourceElementsAttr.get_from_buffer(np.array([1, 2], "i2"), "weights", ty)
    assert 'weights: "0x0200000001000200"' in str(ir.Operation.create("a.b", attributes={"w": blob}))


def test_affine_structures():
    i, j, s = ir.AffineDimExpr.get(0), ir.AffineDimExpr.get(1), ir.AffineSymbolExpr.get(1)
    expr = (2 * i + j - 1) % 4
    assert str(expr) == "(d0 * 2 + d1 - 1) mod 4" and expr.rhs.value == 4
    assert str(expr.compose(ir.AffineMap.get_permutation([1, 0])).shift_dims(2, 1)) == "(d2 * 2 + d1 - 1) mod 4"
    (compressed,) = ir.AffineMap.compress_unused_symbols([ir.AffineMap.get(2, 2, [i + s, j])])
    assert str(compressed) == "(d0, d1)[s0] -> (d0 + s0, d1)" and compressed.get_minor_submap(1).results == [j]
    triangle = ir.IntegerSet.get(2, 0, [i - j, j], [False, True])
    assert triangle.n_equalities == 1 and triangle.constraints[0].expr == i - j
    with pytest.raises(ValueError):
        ir.AffineMap.get(1, 0, [j])
